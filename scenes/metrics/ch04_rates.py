"""Accuracy, precision and recall: each answers what the one before it hides."""

from cast import FIRST_CUT, TEN, beside_the_matrix
from fraud import Payments, Verdict
from manim import LEFT, Animation
from uses import Shares, Stairs, Trays
from working import Working

from metric_lectures.stage import (
    Beat,
    Chapter,
    Driver,
    Equation,
    Glyph,
    Matrix,
    Pen,
    Region,
    ScoreAxis,
    Style,
    Text,
    by,
    words,
)
from metrics_core import Cell, Counts, Metric
from metrics_core.examples import FRAUD, SCREENING_NARROW, SPAM_EAGER

SUREST = 76


class Rates(Chapter):
    def construct(self) -> None:
        left, self.right = beside_the_matrix(self.region)
        self.example, self.under_example = self.region.rows(7, 2, gap=0.4)
        self.matrix = Matrix(TEN, left)
        self.people = ScoreAxis(TEN, self.right.part(height=0.38, up=0))
        self.threshold = Driver(FIRST_CUT, self.matrix, self.people)
        self.add(self.matrix)
        self.accuracy()
        precision = self.precision()
        self.a_spam_filter(precision)
        self.cheat_at_precision(precision)
        recall = self.recall(precision)
        self.a_screening(recall)
        self.cheat_at_recall(recall)
        self.close(keep=[self.matrix, self.people])

    def working(self, metric: Metric) -> Working:
        work = Working(metric, self.matrix, self.threshold, self.right)
        self.add(*work.widgets)
        return work

    def accuracy(self) -> None:
        work = self.working(Metric.ACCURACY)
        with self.beat("accuracy", **work.ratio.values) as beat:
            beat.play(self.headline("accuracy_question"))
            beat.play(work.below(), at="below")
            beat.play(self.matrix.focus(Cell.TP, Cell.TN), work.above(), at="above")
            beat.play(work.ratio.reveal("numbers"), at="numbers")
            beat.play(work.ratio.reveal("value"), by="value")
            beat.play(work.name(), by="name")
        self.keyframe("accuracy")
        self.linger()
        first, second = work.top.rows(1, 1, gap=1.4)
        ours = Shares(words("our_people", n=TEN.total), TEN.at(FIRST_CUT), first)
        payments = Shares(words("payments", n=FRAUD.total), FRAUD, second)
        frauds = Text.beside(payments["fn"], f"↑ {words('the_frauds')}", "below", ink=Cell.FN)
        frauds.align_to(payments, direction=LEFT)
        with self.beat("accuracy_use") as beat:
            beat.play(work.ratio.leave(0.3), at="ours")
            beat.play(ours.enter(), self.matrix.focus())
            beat.play(payments.enter(), by="payments")
            beat.play(frauds.enter(), self.point_at(payments["fn"]), by="sliver")
        self.keyframe("sliver")
        self.play(self.leave(keep=[self.matrix]))

    def precision(self) -> Working:
        work = self.working(Metric.PRECISION)
        with self.beat("precision", **work.ratio.values) as beat:
            beat.play(self.headline("precision_question"))
            beat.play(work.focus(), at="column")
            beat.play(work.below(), at="below")
            beat.play(work.above(), at="above")
            beat.play(work.evaluate(), by="value")
            beat.play(work.name(), by="name")
        self.keyframe("precision")
        with self.beat("icon") as beat:
            beat.play(self.point_at(work.equation["icon"]), at="icon")
        return work

    def a_spam_filter(self, work: Working) -> None:
        counts, names = SPAM_EAGER, (words("example_passed"), words("example_flagged"))
        trays = Trays(counts, self.example, Glyph.named(words("example_glyph")), names, share=0.5)
        with self.beat(
            "spam", binned=counts.flagged, spam=counts.tp, real=counts.fp, precision=counts.precision
        ) as beat:
            self.make_way(beat, work, trays)
            beat.play(trays.to(2, sorted=1), at="sort")
            beat.play(*self.work_out(work.equation, counts), by="value")
            loss = trays[f"fp.{counts.fp - 1}"]
            tag = Text.beside(
                Region.around(loss).grown(Style.TICK.size / 2), words("example_loss"), "below", ink=Cell.FP
            )
            beat.play(self.point_at(loss), tag.enter(), by="loss")
        self.keyframe("contract")
        self.linger()
        with self.beat("cautious") as beat:
            beat.play(trays.conceal("tn", "names.0", run_time=0.3))
            stairs = Stairs(trays.trays[0].grown(-Style.TICK.size)).hide("steps")
            beat.play(stairs.enter(), stairs.reveal(*stairs.keys("steps"), run_time=2))
        self.wait(1)
        self.play(self.leave())

    def make_way(self, beat: Beat, work: Working, example: Trays) -> None:
        """The formula stays, to be worked out for the example."""
        beat.play(self.matrix.leave(0.3), work.ratio.leave(0.3))
        beat.play(example.enter(), work.equation.move(self.under_example, 0.7))

    @staticmethod
    def work_out(equation: Equation, counts: Counts) -> list[Animation]:
        equation.hide("value")
        return [equation.to(0.1, data=counts, worked=True), equation.reveal("value")]

    def cheat_at_precision(self, work: Working) -> None:
        with self.beat("precision_cheat", value=TEN.at(SUREST).precision) as beat:
            beat.play(
                self.matrix.enter(), work.ratio.enter(), self.people.enter(), self.headline("precision_cheat")
            )
            beat.play(self.threshold.glide(SUREST), at="raise", until="perfect")
            beat.play(self.point_at(work.ratio["value"]))
            beat.play(self.matrix.focus(), self.point_at(self.matrix.around(Cell.FN)), at="hides")

    def recall(self, before: Working) -> Working:
        work = self.working(Metric.RECALL)
        blank = Text("?", work.top, Style.HERO)
        with self.ask("recall_question") as beat:
            beat.play(
                before.ratio.leave(),
                self.threshold.glide(FIRST_CUT),
                self.headline("recall_question"),
                at="back",
            )
            beat.play(blank.enter(), at="really")
        with self.beat("recall", **work.ratio.values) as beat:
            beat.play(work.focus(), blank.leave(), self.people.leave(), at="row")
            beat.play(work.below(), at="below")
            beat.play(work.above(), by="above")
            beat.play(work.evaluate(), by="value")
            beat.play(work.name(), by="name")
        self.keyframe("recall")
        self.linger()
        return work

    def a_screening(self, work: Working) -> None:
        counts, names = SCREENING_NARROW, (words("town", n=SCREENING_NARROW.total), words("called_back"))
        trays = Trays(counts, self.example, Glyph.DOT, names, share=0.66).hide("tp", "fn")
        right = trays.trays[1]
        alarm = Text(words("alarm_costs"), right.part(height=0.16, up=0), Style.NAME, Cell.FP)

        def name_the_misses(pen: Pen) -> None:
            above = Region.around(trays["fn"]).point(0.5, 1) + by(down=-Style.TITLE.line)
            pen.pill("", words("miss_costs"), above, Cell.FN)

        with self.beat("screening", total=counts.total, ill=counts.positives) as beat:
            self.make_way(beat, work, trays)
            beat.play(trays.reveal("tp", "fn"), by="ill")
            beat.play(trays.to(1.6, sorted=1), at="sort")
            beat.play(alarm.enter(), at="alarm")
            missed = map(trays.__getitem__, trays.keys("fn"))
            beat.play(
                trays.sketch("misses", name_the_misses),
                self.point_at(*missed),
                *self.work_out(work.equation, counts),
                at="miss",
            )
        self.keyframe("screening")
        with self.beat("fraud", found=FRAUD.tp, fraud=FRAUD.positives) as beat:
            payments = Payments(self.example, progress=1)
            beat.play(
                self.leave(keep=[work.equation]),
                work.equation.conceal("value"),
                payments.enter(),
                self.headline("fraud_again"),
            )
            sides = (self.example.part(0.2, 0.4, across=across) for across in (0, 1))
            verdicts = map(Verdict, (Metric.ACCURACY, Metric.RECALL), sides)
            beat.play(*self.work_out(work.equation, FRAUD), *(own.enter() for own in verdicts), by="value")
        self.linger()
        self.play(self.leave())

    def cheat_at_recall(self, work: Working) -> None:
        with self.beat("recall_cheat") as beat:
            beat.play(
                self.matrix.enter(), work.ratio.enter(), self.people.enter(), self.headline("recall_cheat")
            )
            beat.play(self.threshold.glide(self.people.everybody), at="lower", until="perfect")
            beat.play(self.point_at(work.ratio["value"]))
            beat.play(self.matrix.focus(), self.point_at(self.matrix.around(Cell.FP)), at="alarms")
