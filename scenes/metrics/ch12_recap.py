"""The whole dashboard, a tour of its parts, and the fraud model once more."""

from cast import FIRST_CUT, TEN
from fraud import ModelCard, Payments, field_and_margin
from manim import Animation
from pricing import CHEAP, DEAR

from metric_lectures.stage import (
    Bars,
    Chapter,
    Driver,
    Glyph,
    Matrix,
    Pen,
    Piece,
    PrPlot,
    Region,
    RocPlot,
    Role,
    ScoreAxis,
    Style,
    Tally,
    Text,
    Widget,
    staggered,
    words,
)
from metrics_core import Cell, Metric, rare_positives
from metrics_core.examples import FRAUD

EAGER, CAUTIOUS = 45, 76
NEGATIVES, DISTANCE, THRESHOLD = 4950, 2.5, 2.0


class Pile(Widget):
    """Every alarm at a threshold, the real ones first."""

    def draw(self, pen: Pen) -> None:
        heap, names = self.region.rows(5, 1, gap=0)
        (places, pitch), found = heap.grid(self.data.flagged), self.data.tp
        pen.glyphs("real", Glyph.DOT, places[:found], 0.75 * pitch, Cell.TP)
        pen.glyphs("false", Glyph.DOT, places[found:], 0.75 * pitch, Cell.FP, solid=False)
        counts: list[Piece] = [
            (words("found", n=found, of=self.data.positives), Cell.TP),
            "·",
            (words("false_alarms", n=self.data.fp), Cell.FP),
        ]
        pen.phrase("names", counts, names.center, Style.BODY)


class Recap(Chapter):
    def construct(self) -> None:
        self.one_last_sweep()
        self.visit_each_part()
        self.the_fraud_model_again()
        self.look_ahead()
        self.close()

    def one_last_sweep(self) -> None:
        left, right = self.region.columns(4, 7)
        (matrix, bars), (axis, planes) = left.rows(1, 1, gap=0.5), right.rows(4, 7, gap=0.5)
        roc, pr = planes.columns(1, 1, gap=0.3)
        self.people, self.matrix, self.bars = (
            ScoreAxis(TEN, axis),
            Matrix(TEN, matrix),
            Bars(TEN, bars, list(Metric)),
        )
        self.roc, self.pr = RocPlot(TEN, roc), PrPlot(TEN, pr)
        self.board: tuple[Widget, ...] = self.people, self.matrix, self.bars, self.roc, self.pr
        self.threshold = Driver(self.people.nobody, *self.board)
        with self.beat("dashboard") as beat:
            beat.play(self.headline(), staggered((widget.enter() for widget in self.board), 1.6))
        with self.clip("dashboard"), self.beat("last_sweep") as beat:
            beat.play(self.threshold.glide(self.people.everybody), until="end")
        self.roc.whole = self.pr.whole = True
        self.play(self.threshold.glide(FIRST_CUT, 1.6))
        self.keyframe("dashboard")
        self.linger()

    def visit(self, takeaway: str, *subjects: Widget, view: Region | None = None) -> list[Animation]:
        """The camera goes to the subjects, and whatever it would cut in half steps aside."""
        fades = [widget.reveal("") if widget in subjects else widget.conceal("") for widget in self.board]
        return [self.headline(takeaway), self.look_at(view or Region.around(*subjects), run_time=1.4), *fades]

    def visit_each_part(self) -> None:
        glide, people, bars = self.threshold.glide, self.people, self.bars
        with self.beat("counts") as beat:
            beat.play(*self.visit("counts", self.matrix), by="counts")
            beat.play(self.point_at(self.matrix.around(*Metric.PRECISION.denominator)), at="question")
            beat.play(self.point_at(self.matrix.around(*Metric.RECALL.denominator)), by="end")
        self.keyframe("counts")
        self.linger()
        cut = Text(self.written_cut, self.region.part(0.16, 0.2, across=0, up=0.5), Style.TITLE).pin()
        self.threshold.drive(cut)
        others = [metric for metric in Metric if metric != Metric.ACCURACY]
        with self.beat("equal", accuracy=TEN.at(EAGER).accuracy) as beat:
            visit = self.visit("equal", self.matrix, bars, view=Region.around(self.matrix, bars["accuracy"]))
            beat.play(*visit, bars.conceal(*others), cut.enter(), glide(EAGER), until="eager")
            beat.play(self.point_at(bars["accuracy"], self.matrix.around(Cell.FP)))
            beat.play(glide(CAUTIOUS), at="move", until="cautious")
            beat.play(self.point_at(bars["accuracy"], self.matrix.around(Cell.FN)))
        self.keyframe("equal")
        self.linger()
        with self.beat("trade") as beat:
            beat.play(*self.visit("trade", bars), bars.reveal(*others), until="trade")
            beat.play(
                glide(TEN.cheapest(miss=DEAR, false_alarm=CHEAP).threshold),
                self.point_at(Region.around(bars["precision"], bars["recall"])),
                until="end",
            )
        self.keyframe("trade")
        self.linger()
        with self.beat("curves") as beat:
            beat.play(*self.visit("curves", self.roc, self.pr), cut.leave(), at="areas")
            areas = ((self.roc, words("auc_is", auc=TEN.auc)), (self.pr, words("ap_is", ap=TEN.ap)))
            beat.play(
                *(plot.reveal("area") for plot, _ in areas),
                *(plot.note("value", text, 0.5, 0.3) for plot, text in areas),
            )
            beat.wait_for("end")
        self.keyframe("curves")
        self.linger()
        overlapping = TEN.scores[TEN.labels].min(), TEN.scores[~TEN.labels].max()
        with self.beat("feature") as beat:
            beat.play(*self.visit("feature", people), until="overlap")
            beat.play(self.point_at(Region.around(*map(people.case, overlapping))), glide(60), until="end")
        self.keyframe("feature")
        self.linger()
        self.play(self.leave())
        self.play(self.look_at(run_time=0.1))

    def written_cut(self, value: float) -> str:
        return words("cut", value=self.people.track.written(value, TEN, padded=True))

    def the_fraud_model_again(self) -> None:
        field, margin = field_and_margin(self.region)
        card = ModelCard(margin).hide("secret", "verdict")
        above, below = field.part(0.8).rows(2, 1, gap=0.3)
        rates = {words(metric): metric for metric in (Metric.RECALL, Metric.PRECISION)}
        tally = Tally(FRAUD, below.inset(left=Style.TICK.line), rates).hide("precision")
        payments = Payments(field, progress=1)
        matrix = Matrix(FRAUD, above)
        with self.beat("fraud", accuracy=FRAUD.accuracy) as beat:
            beat.play(self.headline("fraud"), payments.enter(), card.enter())
            beat.play(payments.leave(0.4), matrix.enter(), at="ask")
            beat.play(matrix.focus(Cell.TP, Cell.FN), tally.enter(), at="frauds")
            beat.play(matrix.focus(Cell.TP, Cell.FP), tally.reveal("precision"), at="alarms")
            beat.play(matrix.focus(), self.point_at(matrix.around(Cell.TP)), at="none")
        self.keyframe("fraud")

    def look_ahead(self) -> None:
        sweep, (left, right) = rare_positives(NEGATIVES, DISTANCE), self.region.halves()
        roc = RocPlot(sweep, left, whole=True).follow(THRESHOLD)
        with self.beat("ahead") as beat:
            beat.play(self.leave(), self.headline("next"), roc.hide("curve", "head").enter(), at="rare")
            beat.wait_for("roc")
            beat.play(
                roc.trace("curve"),
                roc.reveal("head"),
                roc.note(
                    "auc", words("auc_is", auc=sweep.auc), 0.55, 0.4, style=Style.NUMBER, ink=Role.CURVE
                ),
            )
            beat.play(Pile(right, sweep.at(THRESHOLD)).enter(), at="pile")
        self.wait(2)
