"""Ten people on a weight axis, and why no cut can separate them."""

from manim import Animation, Create, FadeIn, FadeOut, ReplacementTransform, Transform, VGroup

from metric_lectures.stage import (
    Box,
    Chapter,
    Figure,
    Label,
    Layer,
    Live,
    PeopleAxis,
    Readout,
    Role,
    Shape,
    Threshold,
    arrow,
    at,
    block,
    bracket,
    by,
    hop,
    line,
    outlines,
    rise,
    rounded_up,
    scattered,
    staggered,
    words,
)
from metrics_core import TEN_PEOPLE, Cell, OperatingPoint, ten_people

STAGE = Box(150, 330, 1620, 330)
FIGURE_HEIGHT = 112
PIXELS_PER_METRE = 130


class Crosses(Live):
    """A cross over everyone on the wrong side of the threshold."""

    def __init__(self, people: PeopleAxis) -> None:
        self.sweep = people.lineup.sweep
        self.crosses = []
        for foot in people.lineup.feet:
            middle = foot + by(down=-FIGURE_HEIGHT - 40)
            arms = [by(13, 13), by(13, -13)]
            points = outlines.segments([middle - arm for arm in arms], [middle + arm for arm in arms])
            self.crosses.append(Shape(points, width=5))
        super().__init__(*self.crosses)

    def show(self, point: OperatingPoint) -> None:
        for cross, cell in zip(self.crosses, self.sweep.cells(point.threshold), strict=True):
            cross.set_stroke(opacity=float(cell in (Cell.FN, Cell.FP)))


class People(Chapter):
    def construct(self) -> None:
        self.sweep = ten_people()
        self.people = PeopleAxis(
            self.sweep,
            STAGE,
            figure_height=FIGURE_HEIGHT,
            text=lambda kg: words("kilograms", value=rounded_up(kg)),
        )
        self.take_their_places()
        self.positive_and_negative()
        self.try_a_cut()
        self.reveal_height()
        self.the_groups_overlap()

    def take_their_places(self) -> None:
        axis, lineup = self.people.axis, self.people.lineup
        spots = zip(TEN_PEOPLE, scattered(len(TEN_PEOPLE), seed=3), strict=True)
        crowd = [Figure(person.positive, at(285 + 150 * spot, 660), 96) for person, spot in spots]
        self.note = Label(words("toy"), at(1824, 92), size=28, ink=Role.MUTED, align="right")
        with self.beat("meet", n=self.sweep.total) as beat:
            beat.play(self.headline(), rise(*sorted(crowd, key=lambda figure: figure.get_x()), run_time=1.2))
            beat.play(Create(axis.line), FadeIn(axis.title), at=1, run_time=0.7)
            walks = staggered(map(ReplacementTransform, crowd, lineup.figures), run_time=2.4)
            beat.play(walks, rise(*axis.numbers, run_time=2.4))
            beat.play(rise(self.note), at=2)

    def positive_and_negative(self) -> None:
        lineup = self.people.lineup
        self.legend = VGroup(key(True, words("obese"), 440), key(False, words("not_obese"), 1040))
        positives, negatives = lineup.of_class(True), lineup.of_class(False)
        lens = magnifier().shift(positives[0].get_center())
        with self.beat("truth", positives=self.sweep.positives) as beat:
            beat.play(hop(*positives, run_time=1.4), *dim(negatives), rise(self.legend[0]), at=0.1)
            beat.play(
                *dim(positives), *(f.animate.paint(Role.TEXT) for f in negatives), rise(self.legend[1]), at=1
            )
            beat.play(
                *(f.animate.paint(Role.TEXT) for f in positives),
                FadeOut(self.note),
                FadeIn(lens),
                at=2,
                run_time=0.6,
            )
            beat.play(lens.animate.shift(positives[-2].get_center() - positives[0].get_center()), until=3)
        self.lens = lens
        self.keyframe("lineup")

    def try_a_cut(self) -> None:
        handle, crosses = self.people.handle, Crosses(self.people)
        wrong = Readout(
            Label("", at(1824, 200), size=48, bold=True, align="right"),
            lambda point: words("wrong", n=point.fn + point.fp),
        )
        threshold = Threshold(self.sweep, 68, handle, crosses, wrong)
        flagged = [
            f for f, cell in zip(self.people.lineup, self.sweep.cells(68), strict=True) if cell.flagged
        ]
        with self.beat("cut") as beat:
            beat.play(FadeOut(self.lens))
            beat.play(FadeIn(VGroup(handle.line, handle.pill), shift=by(down=80)), at=0.4)
            beat.play(FadeIn(handle.zone, handle.hint), hop(*flagged), at=1.2)
        with self.beat("tries", missed=threshold.point.fn) as beat:
            beat.play(FadeIn(crosses), rise(wrong))
            beat.play(threshold.glide(45), at=1, until=2)
            beat.play(threshold.glide(60), until=3)
        self.keyframe("threshold")
        self.cut = VGroup(handle, crosses, wrong)

    def reveal_height(self) -> None:
        lineup = self.people.lineup
        grown, tags = [], {}
        for person, foot in zip(TEN_PEOPLE, lineup.feet, strict=True):
            height = person.metres * PIXELS_PER_METRE
            grown.append(Figure(person.positive, foot, height=height))
            tags[person] = Label(
                words("metres", height=person.metres),
                foot + by(-14 * person.positive, -height - 34),
                bold=True,
            )
        short, *_, second_tallest, tallest = sorted(TEN_PEOPLE, key=lambda person: person.metres)
        tall = [second_tallest, tallest]
        with self.beat("height", short=short.kg) as beat:
            beat.play(FadeOut(self.cut), self.headline("hidden"))
            beat.play(staggered(map(Transform, lineup.figures, grown)), at=0.6, until=1)
            others = [lineup.scored(person.kg) for person in TEN_PEOPLE if person != short]
            beat.play(*dim(others), rise(tags[short]), at=1)
            lit = (lineup.scored(person.kg).animate.paint(Role.TEXT) for person in tall)
            beat.play(*lit, rise(*(tags[person] for person in tall)), at=2)
        self.keyframe("height")

    def the_groups_overlap(self) -> None:
        scale, sweep = self.people.axis_scale, self.sweep
        first, last = sweep.scores[sweep.labels].min(), sweep.scores[~sweep.labels].max()
        left, right = scale.x(first) - 72, scale.x(last) + 60
        band = VGroup(
            block(Box(left, STAGE.top, right - left, STAGE.height), Role.TEXT, fill=0.08),
            bracket(at(right, STAGE.top - 12), at(left, STAGE.top - 12), Role.TEXT),
            Label(words("overlap"), at((left + right) / 2, STAGE.top - 50), size=40, bold=True),
        )
        axis, lineup = self.people.axis, self.people.lineup
        plain = PeopleAxis(sweep, STAGE, figure_height=FIGURE_HEIGHT)
        mistakes = [
            VGroup(
                Label(words(name), at(scale.x(kg), 400), size=40, bold=True),
                arrow(at(scale.x(kg), 440), at(scale.x(kg), 524), Role.TEXT),
            )
            for name, kg in (("miss_this", first), ("flag_this", last))
        ]
        with self.beat("overlap") as beat:
            beat.play(FadeIn(band), *(figure.animate.paint(Role.TEXT) for figure in lineup))
            beat.play(self.leave(keep=[axis, lineup, self.legend]), Transform(lineup, plain.lineup), at=1.5)
            beat.play(rise(*mistakes, run_time=1.4), at=2.1)
        self.wait(0.8)
        self.close(keep=[axis, lineup])


def dim(figures: list[Figure]) -> list[Animation]:
    return [Transform(figure, figure.copy().paint(Role.LINE)) for figure in figures]


def magnifier() -> VGroup:
    """Centred on the origin, ready to be shifted over someone."""
    glass = Shape(outlines.circles([by()], 68), Role.CURVE, fill=0.12, width=7)
    grip = line(by(50, -50), by(112, -112), ink=Role.CURVE, width=12)
    name = Label(words("looking_for"), by(0, -170), size=44, ink=Role.CURVE, bold=True)
    return VGroup(glass, grip, name).set_z_index(Layer.HANDLE)


def key(positive: bool, text: str, x: float) -> VGroup:
    return VGroup(Figure(positive, at(x, 890), 36), Label(text, at(x + 44, 850), size=42, align="left"))
