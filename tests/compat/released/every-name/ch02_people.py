"""A threshold, and the widgets that count people."""

from cast import SIX, assert_parts, near
from manim import FadeIn

from metric_lectures.stage import (
    Axis,
    Box,
    Chapter,
    ConfusionMatrix,
    Definition,
    Derivation,
    FigureFraction,
    Fraction,
    Handle,
    Label,
    Lineup,
    Live,
    LiveFraction,
    MetricBars,
    MiniMatrix,
    PeopleAxis,
    Readout,
    Scale,
    Threshold,
    at,
    dot,
    ring,
    rounded_up,
    words,
    written,
)
from metrics_core import Cell, Metric


class Marker(Live):
    """A widget of the lecture's own."""

    def __init__(self):
        self.mark, self.ticks = dot(at(0, 0), 8), 0
        super().__init__(self.mark)

    def show(self, point):
        self.mark.move_to(at(1400 + 50 * point.flagged, 900))

    def tick(self, seconds):
        self.ticks += 1


class People(Chapter):
    def construct(self):
        self.sweep_the_dashboard()
        self.build_an_axis()
        self.derive_precision()
        self.close()

    def sweep_the_dashboard(self):
        people = PeopleAxis(SIX)
        assert_parts(people, people.axis, people.lineup, people.handle)
        assert people.below_all < 20 and people.above_all > 70
        assert people.around(30).left < people.axis_scale.x(30) < people.around(30, 40).right
        matrix = ConfusionMatrix(Box(260, 470, 520, 440), SIX, footer=10)
        assert_parts(matrix, matrix.columns, matrix.rows, *matrix.figures)
        bars = MetricBars(Box(880, 430, 420, 300), [Metric.PRECISION, Metric.RECALL])
        recall = bars.bars[Metric.RECALL]
        assert_parts(bars, recall.title, recall.value, recall.track, recall.filled)
        fraction = LiveFraction(Metric.RECALL, words("recall"), 1420, 560)
        readout = Readout(Label("0", at(1100, 860)), lambda point: written(point.flagged))
        marker = Marker()
        threshold = Threshold(SIX, people.above_all, people, matrix)
        threshold.drive(bars, fraction, readout, marker)
        with self.beat("sweep") as beat:
            beat.play(FadeIn(*threshold.followers), until=0.2)
            beat.play(threshold.pass_next(run_time=1), until=0.5)
            assert threshold.point.flagged == 1
            beat.play(threshold.glide(45, run_time=1), until=1)
            beat.play(matrix.focus([Cell.TP, Cell.FN], run_time=0.3), at=1)
            beat.play(FadeIn(ring(matrix.around(Cell.TP, Cell.FN)), ring(bars.around(Metric.RECALL))))
        assert threshold.value == 45 and threshold.sweep is matrix.sweep is SIX
        assert [matrix.cells[cell].count.text for cell in (Cell.TP, Cell.FP)] == ["2", "1"]
        assert len(matrix.in_cell(Cell.TN)) == matrix.homes.count(Cell.TN) == 2 and matrix.box.left == 260
        assert (fraction.above.text, fraction.below.text, fraction.metric) == ("2", "3", Metric.RECALL)
        assert (fraction.value.text, recall.value.text, readout.label.text) == ("= 0.67", "0.67", "3")
        assert near(marker.mark.get_center(), at(1550, 900)) and marker.ticks > 2
        threshold.release(readout)
        threshold.step(35, 0.1)
        threshold.jump(25)
        assert (readout.label.text, recall.value.text) == ("3", "1.00")
        self.keyframe("sweep")

    def build_an_axis(self):
        scale = Scale(Box(200, 300, 1400, 200), 10, 80)
        assert (scale.low, scale.high, scale.x(45)) == (10, 80, 900)
        assert near(scale.point(45, above=10), at(900, scale.box.bottom - 10))
        axis = Axis(scale, words("axis"), marks=[20, 70], spec=".1f")
        assert_parts(axis, axis.line, axis.title, axis.numbers)
        assert axis.marks[20].text == "20.0"
        lineup = Lineup(SIX, scale, width=40, height=90)
        handle = Handle(scale, lambda value: written(rounded_up(value, decimals=0), "g"))
        assert_parts(handle, handle.zone, handle.line, handle.pill, handle.hint)
        Threshold(lineup.sweep, 44.2, lineup, handle)
        assert handle.pill.label.text == "45" and handle.axis_scale == scale
        assert lineup.in_cell(Cell.FN) == [lineup.scored(30)] and lineup.cells[1] == Cell.FN
        assert len(lineup.of_class(True)) == 3 and near(lineup.figures[0].foot, lineup.feet[0])
        sum_ = Fraction([("TP", Cell.TP)], [("TP", Cell.TP), "+", "FN"], 400, 760, size=40)
        assert_parts(sum_, sum_.above, sum_.rule, sum_.below)
        with self.beat("axis") as beat:
            beat.play(self.leave(), until=0.4)
            beat.play(FadeIn(axis, lineup, handle, sum_, MiniMatrix(Metric.F1, sum_.right + 100, 760, 80)))

    def derive_precision(self):
        counts = SIX.at(45)
        matrix = ConfusionMatrix(Derivation.MATRIX, SIX)
        matrix.show_counts(counts)
        Threshold(SIX, 45, matrix)
        matrix.light(Metric.PRECISION.denominator)
        steps = Derivation(Metric.PRECISION, matrix, counts, words("question"))
        symbols = steps.definition
        assert_parts(symbols, symbols.mini, symbols.title, symbols.fraction)
        assert steps.values == {"top": 2, "bottom": 3, "value": 2 / 3}
        with self.beat("derive", **steps.values) as beat:
            beat.play(self.leave(), until=0.2)
            beat.play(FadeIn(matrix, steps.question), until=0.4)
            beat.play(steps.gather_below(), until=0.7)
            beat.play(steps.gather_above(), until=1)
            beat.play(steps.evaluate(), until=1.3)
            beat.play(steps.abstract(), until=1.6)
            worked = Definition(steps.metric, Derivation.AREA.x, 780, size=44, counts=counts)
            beat.play(symbols.change_into(worked), until=2)
        people = FigureFraction(Metric.RECALL, counts, 1300, 500, pitch=60)
        assert_parts(people, people.above, people.rule, people.below)
        assert [len(row) for row, _ in people.rows()] == [len(steps.people.above), 3] == [2, 3]
        assert people.half_width > 60 and people.metric is Metric.RECALL
        with self.beat("recall") as beat:
            beat.play(self.leave(keep=[matrix]), until=0.3)
            beat.play(people.gather_below(matrix), until=0.6)
            beat.play(people.gather_above(matrix), until=1)
        self.keyframe("recall")
