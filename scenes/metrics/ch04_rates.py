"""Accuracy, precision and recall: each answers what the one before it hides."""

from manim import Animation

from metric_lectures.stage import (
    Beat,
    Chapter,
    Driver,
    Lanes,
    Matrix,
    Readout,
    Region,
    Role,
    Style,
    Text,
    Widget,
    in_cut,
    morph,
    words,
    written,
)
from metrics_core import Cell, Metric
from metrics_core.examples import FRAUD, SCREENING_NARROW, SPAM_EAGER

from data import example
from widgets.fraud import SIDE, Payments, margin_beside
from widgets.uses import Actions, Mailbox, Screening
from widgets.working import Working
from widgets.world import lanes_of, matrix_alone, meanings, over_a_fraction


class Rates(Chapter):
    def construct(self) -> None:
        self.cases = cases = example()
        self.left, self.right = self.region.columns(5, 6)
        above, self.beneath = over_a_fraction(self.region)
        self.use, self.under_use = self.region.rows(4, 1, gap=0.6)
        self.matrix = Matrix(cases.sweep, matrix_alone(self.region), meanings=meanings())
        self.lanes = lanes_of(cases, above)
        self.threshold = Driver(cases.first.threshold, self.matrix, self.lanes)
        self.add(self.matrix)
        accuracy = self.accuracy()
        if in_cut("opening") and in_cut("rates/accuracy_use"):
            self.a_rare_class(accuracy)
        precision = self.precision()
        if in_cut("rates/spam"):
            self.a_spam_filter(precision)
        else:
            self.play(self.leave(), run_time=0.3)
        if cheats := bool(cases.cheat and in_cut("rates/precision_cheat")):
            self.cheat_at_precision(precision)
        else:
            self.play(self.leave(), self.lanes.enter(), run_time=0.4)
        recall = self.recall(precision, moved=cheats)
        if in_cut("rates/screening"):
            self.a_screening(recall)
        if in_cut("opening") and in_cut("rates/fraud"):
            self.the_fraud_model_again(recall)
        if in_cut("rates/recall_cheat"):
            self.cheat_at_recall(recall, again=cheats)
        self.close(keep=[self.lanes])

    def working(self, metric: Metric, source: Matrix | Lanes) -> Working:
        work = Working(metric, source, self.threshold, self.right if source is self.matrix else self.beneath)
        self.add(*work.widgets)
        return work

    def make_way(self, beat: Beat, work: Working, use: Widget, *more: Animation) -> None:
        """The formula stays, to be worked out for the use."""
        beat.play(
            work.source.leave(0.4), work.ratio.leave(0.4), work.equation.move(self.under_use, 0.6), *more
        )
        beat.play(use.enter(0.5))

    def accuracy(self) -> Working:
        work = self.working(Metric.ACCURACY, self.matrix)
        with self.beat("accuracy", **work.ratio.values) as beat:
            beat.play(self.headline("accuracy_question"))
            beat.play(self.matrix.move(self.left), by="below")
            beat.play(work.below(), at="below")
            beat.play(work.above(), at="above")
            beat.play(work.ratio.reveal("numbers"), by="numbers")
            beat.play(work.ratio.reveal("value"), by="value")
            beat.play(work.name(), at="name")
        self.keyframe("accuracy")
        self.linger()
        return work

    def a_rare_class(self, work: Working) -> None:
        payments = Payments(self.use.part(0.8, across=1), scanned=1, exposed=1)
        field = payments.region
        payments.corner = Region(
            field.right + Style.TICK.size / 2, field.top, field.width / SIDE, field.height
        )
        name = Text(
            f"← {words('the_frauds', n=FRAUD.fn)}",
            margin_beside(payments, self.use),
            Style.NAME,
            Cell.FN,
            align="left",
        )
        with self.beat("accuracy_use", lost=FRAUD.fn / FRAUD.total) as beat:
            beat.play(self.matrix.focus(Cell.FN, Cell.FP))
            beat.wait_for("rare")
            self.make_way(beat, work, payments, self.headline("rare"))
            beat.play(payments.to(gathered=1), at="payments", until="sliver")
            beat.play(name.enter(), work.restate(self.under_use, FRAUD))
        self.keyframe("sliver")
        self.linger()

    def precision(self) -> Working:
        self.play(self.leave(), self.matrix.focus(), run_time=0.3)
        work = self.working(Metric.PRECISION, self.matrix)
        with self.beat("precision", **work.ratio.values) as beat:
            beat.play(self.matrix.enter(), self.headline("precision_question"))
            beat.play(work.focus(), at="column")
            beat.play(work.below(), at="below")
            beat.play(work.above(), at="above")
            beat.play(work.evaluate(), by="value")
            beat.play(work.name(), at="name")
        self.keyframe("precision")
        self.linger()
        return work

    def a_spam_filter(self, work: Working) -> None:
        counts, actions = SPAM_EAGER, Actions(self.region.part(height=0.86))
        mailbox = Mailbox(self.use, counts)
        with self.beat(
            "spam", binned=counts.flagged, spam=counts.tp, real=counts.fp, precision=counts.precision
        ) as beat:
            self.make_way(beat, work, mailbox)
            beat.play(mailbox.to(2.2, sorted=1), at="sort")
            beat.play(work.restate(self.under_use, counts), by="value")
            beat.play(mailbox.to(regretted=1), by="loss")
        self.keyframe("contract")
        self.linger()
        with self.beat("cautious") as beat:
            beat.play(
                self.leave(keep=[mailbox]),
                morph(mailbox, actions, keys={"lost.mail": "0.mail"}),
                self.headline("actions"),
            )
            beat.play(actions.to(0.8, warned=1), at="tag")
            beat.play(actions.to(1.3, binned=1), at="bin")
            beat.play(actions.to(2.4, blocked=1), at="block")

    def cheat_at_precision(self, work: Working) -> None:
        surest, (left, right) = self.cases.stops[0], self.beneath.columns(1, 1)
        work.ratio.place(left)
        work.equation.hide("value").load(None).place(right)
        with self.beat("precision_cheat", n=surest.flagged, value=surest.precision, missed=surest.fn) as beat:
            entrances = (widget.enter() for widget in (self.lanes, *work.widgets))
            beat.play(self.leave(), self.lanes.focus(*Metric.PRECISION.denominator), run_time=0.25)
            beat.play(*entrances, self.headline("precision_cheat"))
            beat.play(self.threshold.glide(surest.threshold), at="raise", until="perfect")
            beat.play(self.lanes.focus(Cell.FN), by="hides")

    def recall(self, before: Working, moved: bool) -> Working:
        work, point = self.working(Metric.RECALL, self.lanes), self.cases.first
        blank = Text("?", self.beneath, Style.HERO)
        told = {"threshold": point.threshold, "found": point.tp, "missed": point.fn, "moved": moved}
        with self.ask("recall_question", **told) as beat:
            exits = [before.leave()] if moved else []
            beat.play(*exits, work.focus(), self.headline("recall_question"), run_time=0.4)
            beat.play(self.threshold.glide(point.threshold), until="there")
            beat.play(blank.enter(), at="really")
        with self.beat("recall", **work.ratio.values) as beat:
            beat.play(blank.leave(0.2), work.below(), at="below")
            beat.play(work.above(), at="above")
            beat.play(work.evaluate(), by="value")
            beat.play(work.name(), at="name")
        self.keyframe("recall")
        self.linger()
        return work

    def a_screening(self, work: Working) -> None:
        counts = SCREENING_NARROW
        town = Screening(self.use, counts).hide("costs")
        values = {
            "ill": counts.positives,
            "found": counts.tp,
            "alarms": counts.fp,
            "missed": counts.fn,
            "recall": counts.recall,
        }
        with self.beat("screening", total=counts.total, **values) as beat:
            self.make_way(beat, work, town)
            beat.play(town.to(0.6, marked=1), by="ill")
            beat.play(town.to(1.8, sorted=1), at="sort")
            beat.play(work.restate(self.under_use, counts), by="value")
            beat.play(town.reveal("costs.alarm"), at="alarm")
            beat.play(town.to(1.2, missed=1), by="miss")
            beat.play(town.reveal("costs.miss"))
        self.keyframe("screening")
        self.linger()

    def the_fraud_model_again(self, work: Working) -> None:
        payments = Payments(self.use.part(0.86, across=1), scanned=1, exposed=1)
        accuracy, recall = (
            Readout(words(metric), written(FRAUD.rate(metric), ".0%"), row, style=Style.HERO, ink=ink)
            for metric, ink, row in zip(
                (Metric.ACCURACY, Metric.RECALL),
                (None, Role.THIRD),
                margin_beside(payments, self.use).rows(1, 1),
                strict=True,
            )
        )
        with self.beat("fraud", found=FRAUD.tp, fraud=FRAUD.positives) as beat:
            exits = self.leave(keep=[work.equation]), work.equation.conceal("value")
            beat.play(*exits, work.equation.move(self.under_use), run_time=0.25)
            beat.play(payments.enter(), accuracy.enter(), self.headline("fraud_again"))
            beat.play(work.restate(self.under_use, FRAUD), recall.enter(), by="value")
        self.wait(0.5)

    def cheat_at_recall(self, work: Working, again: bool) -> None:
        lanes, equation = self.lanes, work.equation
        with self.beat("recall_cheat", again=again, alarms=self.cases.sweep.negatives) as beat:
            beat.play(self.leave(keep=[equation]), equation.conceal("value"), work.focus(), run_time=0.3)
            beat.play(work.restate(work.bottom), lanes.enter(), self.headline("recall_cheat", again=again))
            beat.play(work.ratio.enter(0.4))
            beat.play(self.threshold.glide(lanes.everybody), at="lower", until="perfect")
            beat.play(lanes.focus(Cell.FP), by="alarms")
        self.play(lanes.focus())
