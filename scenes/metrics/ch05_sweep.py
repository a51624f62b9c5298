"""The threshold glides along the axis, and everything else follows."""

import math

from manim import Create, FadeIn, FadeOut, ReplacementTransform, Transform, VGroup

from metric_lectures.stage import (
    Box,
    Chapter,
    ConfusionMatrix,
    Label,
    Layer,
    Live,
    MetricBars,
    PeopleAxis,
    Pill,
    Role,
    Shape,
    Threshold,
    at,
    by,
    dashed,
    hop,
    outlines,
    ring,
    rise,
    spotlight,
    words,
    written,
)
from metrics_core import Cell, Metric, OperatingPoint, ten_people

METRICS = (Metric.ACCURACY, Metric.PRECISION, Metric.RECALL)
MATRIX, BARS = Box(240, 460, 700, 480), Box(1050, 450, 770, 500)
LOW, HIGH, BEST = 55, 59, 63


class Seesaw(Live):
    """Precision on one end and recall on the other. Whichever is higher rides higher."""

    def __init__(self) -> None:
        self.pivot, self.tilt, self.goal = at(BARS.x, 760), 0.0, 0.0
        stand = Shape(
            outlines.polygon([self.pivot, self.pivot + by(-56, 170), self.pivot + by(56, 170)]),
            Role.LINE,
            fill=1,
        )
        self.beam = Shape(outlines.NOTHING, width=12, layer=Layer.FIGURE)
        self.names = [Label(words(metric), size=40) for metric in METRICS[1:]]
        self.values = [Label("", size=72, bold=True) for _ in self.names]
        super().__init__(stand, self.beam, *self.names, *self.values)

    def show(self, point: OperatingPoint) -> None:
        for label, metric in zip(self.values, METRICS[1:], strict=True):
            label.set_text(written(point.rate(metric)))
        self.goal = 0.45 * ((point.recall or 0) - (point.precision or 0))

    def tick(self, seconds: float) -> None:
        self.tilt += (self.goal - self.tilt) * (1 - math.exp(-8 * seconds))
        arm = by(math.cos(self.tilt), -math.sin(self.tilt))
        self.beam.set_points(outlines.polyline([self.pivot - 360 * arm, self.pivot + 360 * arm]))
        for name, value, reach in zip(self.names, self.values, (-280, 280), strict=True):
            value.place(self.pivot + reach * arm + by(down=-76))
            name.place(self.pivot + reach * arm + by(down=-146))


class SweepTheThreshold(Chapter):
    def construct(self) -> None:
        self.build_the_dashboard()
        self.flag_nobody()
        with self.clip("sweep"):
            self.slide_down()
        self.seesaw()
        self.same_accuracy()
        self.side_by_side()
        self.the_top_score_misses_people()
        self.close()

    def build_the_dashboard(self) -> None:
        self.sweep = ten_people()
        self.people = PeopleAxis(self.sweep)
        self.matrix = ConfusionMatrix(MATRIX, self.sweep)
        self.bars = MetricBars(BARS, METRICS)
        self.threshold = Threshold(self.sweep, LOW, self.people, self.matrix, self.bars)
        with self.beat("setup") as beat:
            beat.play(self.headline(), rise(self.people, self.matrix, run_time=1.2))
            beat.play(rise(*self.bars, run_time=1))
            beat.play(self.threshold.glide(self.people.above_all), at=1, until=2)

    def flag_nobody(self) -> None:
        mark = ring(self.bars.around(Metric.RECALL))
        with self.beat("top") as beat:
            beat.play(Create(mark), at=0.55)
            beat.play(Transform(mark, ring(self.bars.around(Metric.PRECISION))), at=1)
        self.keyframe("nobody")
        self.mark = mark

    def slide_down(self) -> None:
        glide = self.threshold.glide
        with self.beat("down", precision=self.sweep.at_step(-1).precision) as beat:
            beat.play(Transform(self.mark, ring(self.bars.around(Metric.RECALL))), run_time=0.5)
            beat.play(glide(BEST), until=2)
            to_precision = Transform(self.mark, ring(self.bars.around(Metric.PRECISION)))
            beat.play(to_precision, glide(49, run_time=6), until=3)
            both = Transform(self.mark, ring(self.bars.around(Metric.PRECISION, Metric.RECALL)))
            beat.play(both, glide(self.people.below_all, run_time=3), until=3.6)
        self.keyframe("everybody")

    def seesaw(self) -> None:
        seesaw = Seesaw()
        self.threshold.drive(seesaw)
        with self.beat("seesaw") as beat:
            beat.play(FadeOut(self.bars, self.mark), run_time=0.4)
            beat.play(FadeIn(seesaw), run_time=0.5)
            beat.play(self.threshold.glide(75), at=1, until=3)
        with self.beat("seesaw_back") as beat:
            beat.play(self.threshold.glide(46), until=2)
        self.keyframe("seesaw")
        self.threshold.release(seesaw)
        self.play(FadeOut(seesaw), run_time=0.3)
        self.play(FadeIn(self.bars, self.mark), run_time=0.4)

    def same_accuracy(self) -> None:
        with self.ask("same", low=LOW, high=HIGH, accuracy=self.sweep.at(LOW).accuracy) as beat:
            to_accuracy = Transform(self.mark, ring(self.bars.around(Metric.ACCURACY)))
            beat.play(to_accuracy, self.threshold.glide(LOW), until=0.55)
            scale = self.people.axis_scale
            self.ghost = dashed(scale.point(LOW), scale.point(LOW, scale.box.height - 8), Role.TEXT, 3)
            self.add(self.ghost)
            beat.play(self.threshold.glide(HIGH), at=1, until=1.55)

    def side_by_side(self) -> None:
        low_matrix, low_bars, low_pill = self.dashboard_at(LOW, 240)
        high_matrix, high_bars, high_pill = self.dashboard_at(HIGH, 1180)
        marks = VGroup(ring(low_matrix.around(Cell.TP, Cell.FP)))
        with self.beat("compare") as beat:
            beat.play(
                FadeOut(self.people, self.mark, self.ghost, run_time=0.5),
                ReplacementTransform(self.matrix.copy(), high_matrix),
                ReplacementTransform(self.bars.copy(), high_bars),
                FadeOut(self.matrix, self.bars, run_time=0.1),
                rise(high_pill),
                until=0.7,
            )
            beat.play(rise(VGroup(low_matrix, low_bars, low_pill)), until=1.15)
            beat.play(Create(marks[0]), at=1.2)
            beat.play(Transform(marks[0], ring(high_matrix.around(Cell.FN, Cell.TN))), at=2)
            accuracies = [ring(bars.around(Metric.ACCURACY)) for bars in (low_bars, high_bars)]
            mistakes = [matrix.focus([Cell.FN, Cell.FP]) for matrix in (low_matrix, high_matrix)]
            beat.play(FadeOut(marks), *map(Create, accuracies), *mistakes, self.headline("compare"), at=3)
        self.keyframe("compare")
        self.compared = high_matrix, high_bars

    def dashboard_at(self, value: float, left: float) -> tuple[ConfusionMatrix, MetricBars, Pill]:
        matrix = ConfusionMatrix(Box(left, 270, 600, 376), self.sweep)
        bars = MetricBars(Box(left, 680, 600, 264), METRICS)
        Threshold(self.sweep, value, matrix, bars)
        return matrix, bars, Pill(words("threshold", value=value), at(left + 300, 186), size=34)

    def the_top_score_misses_people(self) -> None:
        point = self.sweep.at(BEST)
        cells = zip(self.sweep.scores, self.sweep.cells(BEST), strict=True)
        first, second = (score for score, cell in cells if cell == Cell.FN)
        mark = ring(self.bars.around(Metric.ACCURACY))
        veil = spotlight(
            self.people.around(first),
            self.people.around(second),
            self.matrix.around(Cell.FN),
            self.bars.around(Metric.ACCURACY),
        )
        self.play(self.leave(keep=self.compared), self.headline(), run_time=0.5)
        self.play(*map(ReplacementTransform, self.compared, (self.matrix, self.bars)), FadeIn(self.people))
        with self.beat("best", threshold=BEST, accuracy=point.accuracy, first=first, second=second) as beat:
            beat.play(self.threshold.glide(BEST), until=1.1)
            beat.play(Create(mark), run_time=0.6)
            beat.play(Transform(mark, ring(self.matrix.around(Cell.FP))), at=1.65)
            beat.play(FadeOut(mark), FadeIn(veil), self.headline("best"), at=2)
            beat.play(hop(*self.people.lineup.in_cell(Cell.FN), run_time=1.6), at=2.5)
            beat.play(hop(*self.matrix.in_cell(Cell.FN)), at=3.5)
        self.keyframe("best", threshold=BEST, missed=point.fn)
