"""The whole dashboard, a tour of its parts, and the fraud model once more."""

from manim import Animation

from metric_lectures.stage import (
    Bars,
    Chapter,
    Driver,
    Glyph,
    Matrix,
    Pen,
    Piece,
    Region,
    RocPlot,
    Role,
    Style,
    Tally,
    Widget,
    in_cut,
    staggered,
    words,
)
from metrics_core import Cell, Counts, Metric, rare_positives
from metrics_core.examples import FRAUD

from data import example
from widgets.fraud import FIELD_ASPECT, ModelCard, Payments, margin_beside
from widgets.world import curves_in_the_cut, draw_band, free_place, lanes_of, over_the_bars, to_the_end

NEGATIVES, DISTANCE, THRESHOLD = 4950, 2.5, 2.0  # For the look ahead to rare positives.


class Pile(Widget[Counts]):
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
        self.cases = example()
        self.planes = curves_in_the_cut(self.cases.sweep, self.region)
        self.plots = list(self.planes.values())
        self.one_last_sweep()
        self.the_counts_and_their_metrics()
        if self.plots:
            self.the_curves()
        self.the_overlap()
        if in_cut("opening"):
            self.the_fraud_model_again()
        if in_cut("roc") and in_cut("recap/ahead"):
            self.look_ahead()
        self.close()

    def one_last_sweep(self) -> None:
        sweep, metrics = self.cases.sweep, list(Metric)
        above, below = over_the_bars(self.region) if self.plots else self.region.rows(5, 3, gap=0.2)
        self.lanes = lanes_of(self.cases, above)
        groups = [metrics[:3], metrics[3:]] if in_cut("balance") else [metrics[:3]]
        self.bars = [
            Bars(sweep, own, group)
            for own, group in zip(below.columns(*[1] * len(groups)), groups, strict=True)
        ]
        self.threshold = Driver(self.lanes.nobody, self.lanes, *self.bars, *self.plots)
        self.add(self.lanes, *self.plots)
        with self.beat("dashboard") as beat:
            beat.play(self.headline(), staggered((bars.enter() for bars in self.bars), 1.6))
        with self.clip("dashboard"), self.beat("last_sweep") as beat:
            beat.play(to_the_end(self.threshold, self.cases, self.lanes), until="end")
        for plot in self.plots:
            plot.whole = True
        self.play(self.threshold.glide(self.cases.first.threshold, 1.2))
        self.keyframe("dashboard")
        self.linger()

    def only(self, *metrics: Metric) -> list[Animation]:
        """These bars stay bright, and the others step back."""
        return [
            bars.reveal(own.name, run_time=0.3) if own.name in metrics else bars.mute(own.name, run_time=0.3)
            for bars in self.bars
            for own in bars.measures
        ]

    def the_counts_and_their_metrics(self) -> None:
        lanes, glide, (above, below) = self.lanes, self.threshold.glide, self.region.rows(5, 3, gap=0.2)
        with self.beat("counts") as beat:
            beat.play(self.headline("counts"))
            if self.plots:
                beat.play(*(plot.leave() for plot in self.plots))
            homes = below.columns(*[1] * len(self.bars), gap=2)
            beat.play(lanes.move(above), *map(Bars.move, self.bars, homes))
            for metric in (Metric.PRECISION, Metric.RECALL, *[Metric.SPECIFICITY] * in_cut("balance")):
                beat.play(lanes.focus(*metric.denominator, run_time=0.3), *self.only(metric), at=metric)
        if (pair := self.cases.opposite_equals) and in_cut("sweep"):
            low, high = pair
            with self.beat("equal", accuracy=low.accuracy, alarms=low.fp, misses=high.fn) as beat:
                beat.play(self.headline("equal"), *self.only(Metric.ACCURACY), lanes.focus(Cell.FP, Cell.FN))
                beat.play(glide(low.threshold), until="eager")
                beat.play(glide(high.threshold), at="move", until="cautious")
        with self.beat("trade") as beat:
            beat.play(self.headline("trade"), *self.only(Metric.PRECISION, Metric.RECALL), lanes.focus())
            beat.play(glide(self.cases.eager.threshold), until="end")

    def the_curves(self) -> None:
        plots = self.plots
        areas = [words(f"{name}_is", **{name: getattr(self.cases.sweep, name)}) for name in self.planes]
        homes = self.region.halves() if len(plots) > 1 else [self.region]
        with self.beat("curves") as beat:
            beat.play(
                self.leave(),
                self.headline("curves"),
                *(plot.hide("head").enter() for plot in plots),
                run_time=0.5,
            )
            beat.play(*(plot.move(half, 0.9) for plot, half in zip(plots, homes, strict=True)))
            notes = (
                plot.note("value", text, *free_place(plot, 0.56, 0.16, 0.55, 0.3), style=Style.NUMBER)
                for plot, text in zip(plots, areas, strict=True)
            )
            beat.play(*(plot.reveal("area") for plot in plots), *notes)
        self.keyframe("curves")
        self.linger()

    def the_overlap(self) -> None:
        lanes = self.lanes
        band = lanes.sketch("overlap", lambda pen: draw_band(pen, lanes, *self.cases.overlap, ""))
        with self.beat("feature") as beat:
            beat.play(self.leave(), run_time=0.25)
            beat.play(lanes.place(self.region).enter(), band, self.headline("feature"))
            beat.play(self.threshold.glide(self.cases.cautious.threshold), at="overlap", until="end")

    def the_fraud_model_again(self) -> None:
        payments = Payments(self.region, scanned=1, exposed=1)
        card = ModelCard(margin_beside(payments, self.region)).hide("secret", "verdict")
        above, below = payments.region.part(0.86).rows(2, 1, gap=0.3)
        rates = {words(metric): metric for metric in (Metric.RECALL, Metric.PRECISION)}
        tally = Tally(FRAUD, below.inset(left=Style.TICK.line), rates).hide("precision")
        matrix, counts = Matrix(FRAUD, above), [f"{cell}.count" for cell in Cell]
        with self.beat("fraud", accuracy=FRAUD.accuracy) as beat:
            beat.play(self.leave(), run_time=0.25)
            beat.play(self.headline("fraud"), payments.enter(), card.enter())
            payments.corner, payments.columns = matrix.cell(Cell.FN).grown(-30).fitted(FIELD_ASPECT), 10
            cleared = matrix.cell(Cell.TN).grown(-20).fitted(FIELD_ASPECT)
            beat.play(payments.to(1.4, region=cleared, gathered=1), matrix.hide(*counts).enter(1.4), by="ask")
            beat.play(payments.leave(0.6), matrix.reveal(*counts), at="ask")
            beat.play(matrix.focus(Cell.TP, Cell.FN), tally.enter(), at="frauds")
            beat.play(matrix.focus(Cell.TP, Cell.FP), tally.reveal("precision"), at="alarms")
            beat.play(matrix.focus(), at="none")
        self.keyframe("fraud")

    def look_ahead(self) -> None:
        sweep, (left, right) = rare_positives(NEGATIVES, DISTANCE), self.region.halves()
        roc, point = RocPlot(sweep, left, whole=True).follow(THRESHOLD), sweep.at(THRESHOLD)
        pile = Pile(right, point).hide("real", "false", "names")
        with self.beat("ahead") as beat:
            beat.play(self.leave(), run_time=0.25, at="rare")
            beat.play(self.headline("next"), roc.hide("curve", "head").enter())
            auc = roc.note(
                "auc", words("auc_is", auc=sweep.auc), 0.55, 0.4, style=Style.NUMBER, ink=Role.CURVE
            )
            beat.play(roc.trace("curve"), roc.reveal("head"), auc, at="roc")
            self.add(pile)
            beat.play(
                pile.arrive(["real", "false"], [Region.around(roc["head"])] * 2),
                pile.reveal("names", run_time=1.4),
                at="pile",
            )
        self.wait(2)
