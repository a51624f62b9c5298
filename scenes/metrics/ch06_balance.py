"""One number that neither cheat can win, and the two rates of the bottom row."""

from cast import FIRST_CUT, TEN, beside_the_matrix
from harmonic import MODELS, TwoModels
from logins import Budget, Million
from working import Working

from metric_lectures.stage import (
    Chapter,
    Dashboard,
    Driver,
    Equation,
    Hills,
    Maths,
    Matrix,
    Pen,
    Region,
    ScoreAxis,
    Style,
    Text,
    words,
    written,
)
from metrics_core import Cell, Metric, login_scores
from metrics_core.examples import LOGINS, LOGINS_ON_BUDGET, MODEL_A, MODEL_B

BETA = 2


def both(*parts: str) -> list[str]:
    return [f"{model}.{part}" for model in MODELS for part in parts]


class Balance(Chapter):
    def construct(self) -> None:
        self.turn_the_fractions_over()
        self.f1_of_our_people()
        self.the_bottom_row()
        self.a_small_rate_is_many_people()
        self.spend_a_budget()
        self.six_bars()

    def turn_the_fractions_over(self) -> None:
        models = TwoModels(self.region).hide(*both("mean", "average", "back", "name"))
        means = {"mean_a": MODEL_A.plain_mean, "mean_b": MODEL_B.plain_mean}
        with self.beat("means", recall_a=MODEL_A.recall, **means) as beat:
            beat.play(self.headline("one_number"), models.enter())
            beat.play(self.point_at(models["a.precision"], models["a.recall"]), at="a")
            beat.play(self.point_at(models["b.precision"], models["b.recall"]), at="b")
            beat.play(self.point_at(), models.reveal(*both("mean")), at="mean")
        with self.beat("turn", positives=MODEL_A.positives / MODEL_A.tp) as beat:
            beat.play(models.conceal(*both("mean")), by="turn")
            beat.play(models.to(3, turned=1))
            beat.play(self.point_at(models["a.recall.turned"]), at="ten")
            beat.play(self.point_at(models["a.recall.waste"]), at="sticks")
        with self.beat("harmonic", f1_a=MODEL_A.f1, f1_b=MODEL_B.f1) as beat:
            beat.play(models.reveal(*both("average")), at="mean")
            beat.play(models.reveal(*both("back")), at="back")
            beat.play(models.reveal(*both("name")), by="name")
            beat.play(self.point_at(models["a.back.value"]), by="a")
            beat.play(self.point_at(models["b.back.value"]), by="b")
        self.keyframe("harmonic")
        with self.beat("beta", beta=BETA, weight=BETA**2) as beat:
            beat.play(models.to(weight=BETA**2), at="tilt", until="two")
            beat.play(self.point_at(*map(models.__getitem__, both("name"))), at="name")
        self.play(models.leave())

    def working(self, metric: Metric) -> Working:
        work = Working(metric, self.matrix, self.threshold, beside_the_matrix(self.region)[1])
        self.add(*work.widgets)
        return work

    def f1_of_our_people(self) -> None:
        self.matrix = Matrix(TEN, beside_the_matrix(self.region)[0])
        self.threshold = Driver(FIRST_CUT, self.matrix)
        self.f1 = work = self.working(Metric.F1)
        point, values = TEN.at(FIRST_CUT), work.ratio.values
        halves = f"{point.flagged}/{point.tp} + {point.positives}/{point.tp}"
        mean = Maths(f"1/2 ({halves}) = {values['bottom']}/{values['top']}", work.bottom, Style.NUMBER)
        with self.beat(
            "f1",
            threshold=FIRST_CUT,
            flagged=point.flagged,
            positives=point.positives,
            found=point.tp,
            **values,
        ) as beat:
            beat.play(self.headline("f1_heading", threshold=FIRST_CUT), self.matrix.enter())
            beat.play(self.point_at(self.matrix.around(*Metric.PRECISION.denominator)), at="alarms")
            beat.play(self.point_at(self.matrix.around(*Metric.RECALL.denominator)), at="positives")
            beat.play(self.point_at(), mean.enter(), by="mean")
            beat.play(work.above(), work.focus(), at="above")
            beat.play(work.below(), mean.leave(), at="below")
            beat.play(work.name())
            beat.play(work.evaluate(), by="value")
        self.keyframe("f1")

    def the_bottom_row(self) -> None:
        matrix, work = self.matrix, self.working(Metric.SPECIFICITY)
        with self.beat(
            "specificity", **{name: work.ratio.values[name] for name in ("bottom", "value")}
        ) as beat:
            beat.play(self.point_at(matrix.around(Cell.TN)), at="unseen")
            beat.play(
                self.f1.leave(),
                work.focus(),
                self.point_at(),
                self.headline("specificity_question"),
                at="row",
            )
            beat.play(work.below(), at="below")
            beat.play(work.above(), at="above")
            beat.play(work.evaluate(), by="value")
            beat.play(work.name(), by="name")
        self.keyframe("specificity")
        self.linger()
        names = [
            Text(words(name), row, Style.TITLE)
            for name, row in zip(("sensitivity", "is_recall", "is_tpr"), work.top.rows(1, 1, 1), strict=True)
        ]
        with self.beat("sensitivity") as beat:
            beat.play(work.ratio.leave(0.3), work.equation.leave(0.3), by="sensitivity")
            beat.play(matrix.focus(Cell.TP, Cell.FN), names[0].enter(), self.headline("three_names"))
            beat.play(names[1].enter(), Equation(Metric.RECALL, work.bottom).enter(), by="recall")
            beat.play(names[2].enter(), by="tpr")
        self.play(self.leave(keep=[matrix]), self.headline("fpr_question"), run_time=0.5)
        work = self.working(Metric.FPR)
        work.equation.place(work.bottom.part(height=0.7, up=1))
        complement = Text(words("complement"), work.bottom.part(height=0.3, up=0), Style.TITLE)
        with self.beat("fpr", **{name: work.ratio.values[name] for name in ("top", "bottom")}) as beat:
            beat.play(work.focus(), work.below(), at="below", run_time=0.8)
            beat.play(work.above(), at="above")
            beat.play(work.evaluate())
            beat.play(work.name(), at="name")
            beat.play(complement.enter(), by="complement")
        self.keyframe("fpr")
        self.linger()
        self.play(self.leave())

    def a_small_rate_is_many_people(self) -> None:
        million = Million(self.region).hide("all.name", "corner")
        corner, margin = million.corner, self.region.part(0.24, across=1)
        rate = Text.beside(corner, "← " + words("fpr_is", fpr=LOGINS.fpr), "right", Style.TITLE, Cell.FP)
        count = Text(written(LOGINS.fp), margin.part(height=0.2, up=0.6), Style.NUMBER, Cell.FP).pin()
        locked = Text(words("locked"), margin.part(height=0.1, up=0.42), Style.BODY, Cell.FP).pin()
        close_up = Region(corner.left, corner.top, 1.36 * corner.width, corner.height)
        with self.beat("logins", fpr=LOGINS.fpr, logins=LOGINS.total, locked=LOGINS.fp) as beat:
            beat.play(self.headline("small_rate"), million.enter(), million.reveal("corner"), rate.enter())
            beat.play(million.reveal("all.name"), at="million")
            beat.play(self.point_at(corner), at="sliver")
            beat.play(self.look_at(close_up), rate.leave(0.3), self.point_at(run_time=0.3), at="closer")
            beat.play(million.to(0.6, detail=1), count.enter(), locked.enter(), by="locked")
        self.keyframe("logins", fpr=LOGINS.fpr, locked=LOGINS.fp)
        self.linger()
        self.play(self.leave())
        self.play(self.look_at(run_time=0.1))

    def spend_a_budget(self) -> None:
        scores, (above, below) = login_scores(), self.region.rows(4, 3, gap=0.4)
        hills = ScoreAxis(
            scores, above, picture=Hills(-4, 7), title=words("suspicion"), pill=lambda _: words("threshold")
        )
        budget = Budget(below, scores).hide("gauge", "locked", "caught")
        threshold = Driver(6, hills, budget)

        def names(pen: Pen) -> None:
            pen.text("honest", words("honest"), hills.point(-1.3, 0.7), Style.NAME, Cell.TN, align="right")
            pen.text("break_ins", words("break_ins"), hills.point(4.6, 0.75), Style.NAME, align="left")

        self.add(budget)
        with self.beat("budget", budget=LOGINS_ON_BUDGET.fpr, allowed=LOGINS_ON_BUDGET.fp) as beat:
            beat.play(self.headline("budget_heading"), hills.enter(), hills.sketch("names", names))
            beat.play(budget.reveal("gauge", "locked", "caught"), at="budget")
            beat.play(self.point_at(hills["names.honest"], hills["names.break_ins"]), at="hills")
            last = scores.thresholds[scores.fp <= LOGINS_ON_BUDGET.fp][-1]
            beat.play(threshold.glide(last), self.point_at(), at="lower", until="spent")
        self.keyframe("budget")
        self.linger()
        self.play(self.leave())

    def six_bars(self) -> None:
        board = Dashboard(TEN, self.region, FIRST_CUT, list(Metric))
        with self.beat("six") as beat:
            beat.play(self.headline("six_heading"), board.enter(0.8))
            beat.play(board.threshold.glide(70, 2.5), at="six", until="moves")
            beat.play(board.threshold.glide(FIRST_CUT), until="end")
        self.keyframe("six")
        self.linger()
        self.close(keep=[board.axis])
