import pytest

# Each beat lasts a little under seven seconds.
BEATS = "".join(f'say.{name} = "{"word " * 20}"\n' for name in "abc")
TWO_BEATS = """
spot = dot(at(500, 500), 20)
self.add(spot)
with self.beat("a"): pass
with self.beat("b") as beat: %s
with self.beat("c") as beat: self.clear()
"""


@pytest.mark.parametrize(
    "idle",
    [
        "pass",
        "beat.play(Tween(lambda x: None, spot), until=1)",
        "beat.play(spot.animate.shift(by(0.02)))",
        "beat.play(FadeIn(dot(at(900, 500), 20, Role.BACKGROUND)))",
        "self.remove(spot); self.add(spot := spot.copy())",
    ],
)
def test_a_still_is_counted_across_beats_and_through_plays_that_show_nothing(plant, faults_of, idle):
    [fault] = faults_of(plant(TWO_BEATS % idle, en=BEATS), captions=True)
    assert (fault.rule, fault.place, fault.seconds) == ("still", "one/a", 0)
    assert "13.6 s, until one/b" in fault.detail


@pytest.mark.parametrize(
    "motion",
    ["beat.play(hop(spot))", "self.add(Label('1', size=28))", "beat.play(spot.animate.shift(by(9)))"],
)
def test_any_visible_change_ends_a_still(plant, faults_of, motion):
    assert faults_of(plant(TWO_BEATS % motion, en=BEATS)) == []


def test_a_still_inside_one_long_play(plant, faults_of):
    body = """
        with self.beat("a"): pass
        self.play(Succession(FadeIn(dot(at(500, 500), 20)), Wait(12)))
    """
    [fault] = faults_of(plant(body, en='say.a = "Short."'))
    assert (fault.rule, fault.place) == ("still", "one, after a")


@pytest.mark.parametrize(("seconds", "expected"), [(2, []), (3, ["overrun"])])
def test_overrun(plant, faults_of, seconds, expected):
    body = f'with self.beat("a"): self.play(FadeIn(dot(at(500, 500), 20)), run_time={seconds})'
    faults = faults_of(plant(body, en='say.a = "Short."'))  # Two seconds, with its pause.
    assert [fault.rule for fault in faults] == expected
    assert all("1.00 s past" in fault.detail and fault.place == "one/a" for fault in faults)


def test_a_beat_spoken_twice(plant, faults_of):
    [fault] = faults_of(plant('with self.beat("a"): pass\nwith self.beat("a"): pass', en='say.a = "Short."'))
    assert (fault.rule, fault.place, fault.seconds) == ("repeated-beat", "one/a", 2)


@pytest.mark.parametrize(
    ("line", "cause"), [("1 / 0", "ZeroDivisionError"), ("raise SystemExit", "SystemExit")]
)
def test_a_crash_names_its_line_and_keeps_earlier_faults(plant, faults_of, line, cause):
    body = f'self.add(Label("tiny", size=9))\nwith self.beat("a"): pass\nwith self.beat("b"): {line}'
    small, crash = faults_of(plant(body, en=BEATS))  # The unspoken beat is not called unused.
    assert (small.rule, crash.rule, crash.place) == ("small-text", "crash", "one/b")
    assert cause in crash.detail
    assert crash.detail.endswith("one.py, line 14")


@pytest.mark.parametrize(("body", "detail"), [("def", "line 12"), ("pass", "has no frames")])
def test_a_chapter_that_cannot_start(plant, faults_of, body, detail):
    [fault] = faults_of(plant(body, en=""))
    assert (fault.rule, fault.place) == ("crash", "one")
    assert detail in fault.detail
