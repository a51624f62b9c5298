import textwrap

import pytest


@pytest.fixture
def in_a_beat(plant, faults_of):
    def run(body, entries=""):
        source = 'with self.beat("b") as beat:\n' + textwrap.indent(textwrap.dedent(body).strip(), "    ")
        return faults_of(plant(source, en=f'say.b = "{"A long enough sentence. " * 4}"\n{entries}'))

    return run


TWO = 'a, b = Label("first", at(500, 500)), Label("second", at(900, 500)); self.add(a, b)\n'
# The number is wide only part of the way, so both ends of the glide are clean.
GLIDE = """
wide = Text(lambda x: "8" * (9 if 55 < x < 65 else 1), Region(500, 400, 900, 200), Style(32), align="left")
self.add(wide, Label("neighbour", at(%d, 500), align="left"))
beat.play(Driver(40, wide).glide(80, run_time=3))
"""

FAULTY = {
    "text past the edge": ('self.add(Label("edge", at(1915, 500)))', "outside-frame", "“edge” (x 18"),
    "text left far outside": ('self.add(Label("lost", at(500, -300)))', "outside-frame", "“lost”"),
    "shape past the edge": ("self.add(dot(at(5, 500), 20))", "outside-frame", "(x -15 to 25, y 480 to 520)"),
    "text in the band": ('self.add(Label("low", at(500, 990)))', "subtitle-band", "“low”"),
    "crowd in the band": (
        "self.add(*(dot(at(200 + 30 * i, 945), 10) for i in range(20)))",
        "subtitle-band",
        "20 shapes",
    ),
    "small veil in the band": (
        "self.add(block(Region(200, 900, 200, 100), Role.PANEL).set_z_index(Layer.VEIL))",
        "subtitle-band",
        "y 900 to 1000",
    ),
    "left margin": ('self.add(Label("Left", at(80, 500), align="left"))', "margin", "px into"),
    "right margin": ('self.add(Label("right", at(1840, 500), align="right"))', "margin", "“right”"),
    "overlap": (TWO + "b.place(at(540, 510))", "overlap", "and “second”"),
    "overlap between two plays": (
        TWO + "beat.play(b.animate.shift(by(-380))); beat.play(b.animate.shift(by(380)))",
        "overlap",
        "“first”",
    ),
    "overlap with dimmed text": (
        TWO + "self.add(veil()); b.place(at(520, 500)).set_z_index(Layer.SPOTLIT)",
        "overlap",
        "“first”",
    ),
    "overlap with the heading": (
        'beat.play(self.headline()); self.add(Label("over", at(140, 90)))',
        "overlap",
        "“One”",
    ),
    "overlap only inside a glide": (GLIDE % 600, "overlap", "during an animation"),
    "margin only inside a tween": (
        'n = Label("1", at(1750, 500), align="left"); self.add(n)\n'
        'beat.play(Tween(lambda x: n.rewrite("8" * 7 if 0.2 < x < 0.8 else "1", n.anchor, 32), n))',
        "margin",
        "“8888888”",
    ),
    "small": ('self.add(Label("tiny", size=27))', "small-text", "27.0 px"),
    "scaled down": ('self.add(VGroup(Label("tiny", size=40)).scale(0.5))', "small-text", "20.0 px"),
    "transformed into small": (
        TWO + 'beat.play(Transform(a, Label("a much longer text", at(500, 300), size=20)))',
        "small-text",
        "“a much longer text”",
    ),
    "small and slanted": ('self.add(Label("coin toss", size=27).rotate(0.8))', "small-text", "27.0 px"),
    "glyph": ('self.add(Label("한글 \\U0001f600"))', "missing-glyph", "for U+1F600"),
}

CLEAN = {
    "at every limit": """
        self.add(Label("Left", at(94, 500), align="left", size=28))
        self.add(Label("right", at(1826, 500), align="right"))
        self.add(block(Region(0, 900, 1920, 50), Role.PANEL), Formula("1/(1 + e^(-z))"))
        self.add(Label("above", at(500, 300)), Label("noon", at(500, 324)))
    """,
    "beside slanted text": TWO + 'self.add(Label("a long slanted label", at(590, 560), size=28).rotate(0.8))',
    "morphed digit": 'self.play(Transform(Label("first"), Label("0", size=28)))',
    "veil": "beat.play(FadeIn(veil()))",
    "invisible": 'self.add(Label("a", at(-50, 990), size=9).set_opacity(0), Label("", at(0, 0)))',
    "handles beyond the curve": """
        arch = [at(200, 900), at(200, 960), at(400, 960), at(400, 900)]
        self.add(Shape(arch, width=2))
    """,
    "exit": TWO + "beat.play(a.animate.shift(by(-900))); self.remove(a)",
    "travelling past": TWO + "beat.play(a.animate.shift(by(800)), Tween(lambda x: None), run_time=3)",
    "carried past by a tween": TWO
    + "beat.play(Tween(lambda x: a.place(at(x, 500)), a, start=500, end=1300))",
    "cross-fade": TWO + 'beat.play(FadeOut(a), FadeIn(Label("new", at(500, 500))), Tween(lambda x: None))',
    "cross-fade by a tween": TWO
    + "b.place(at(500, 500)); beat.play(Tween(lambda x: (a.set_opacity(1 - x), b.set_opacity(x)), a, b))",
    "transformed into shorter": TWO + 'beat.play(Transform(b, Label("1", at(900, 500))))',
    "an ellipsis by itself": 'beat.play(self.headline()); self.add(Label("…"))',
    "copy on its original": TWO + "self.add(a.copy())",
    "hidden by a pill": 'self.add(Label("50", at(500, 500)), Pill(Region(400, 400, 200, 200), "50.0 kg"))',
    "glide with room": GLIDE % 800,
}


@pytest.mark.parametrize(("body", "rule", "detail"), FAULTY.values(), ids=FAULTY)
def test_a_planted_fault_is_reported_once(in_a_beat, body, rule, detail):
    [fault] = in_a_beat(body)
    assert (fault.rule, fault.place) == (rule, "one/b")
    assert detail in fault.detail


@pytest.mark.parametrize("body", CLEAN.values(), ids=CLEAN)
def test_no_false_alarm(in_a_beat, body):
    assert in_a_beat(body) == []


def test_a_label_cut_for_lack_of_room(in_a_beat):
    entries = 'show.long = "Far too long to fit"\nshow.dots = "Far too…"'
    [fault] = in_a_beat(
        'self.add(Label(words("long"), max_width=90), Label(words("dots"), at(500, 200)))', entries
    )
    assert fault.rule == "cut-text"
    assert "“Far too long to fit”" in fault.detail


def test_a_missing_glyph_in_the_narration(plant, faults_of):
    [fault] = faults_of(plant('with self.beat("b"): pass', en='say.b = "Well done \U0001f600"'))
    assert (fault.rule, fault.place) == ("missing-glyph", "one/b")
    assert "U+1F600" in fault.detail
