"""A threshold crosses the scores from the strict end to the loose one, and the counts follow."""

from functools import partial

import numpy as np

from metric_lectures.stage import (
    Bars,
    Chapter,
    Driver,
    Matrix,
    Measure,
    Region,
    Style,
    Text,
    numerals,
    own_data,
    words,
)
from metrics_core import Cell, Metric, OperatingPoint

from data import Aside, has_time_for
from widgets.cases import Cases, hand_on, lane_gutter
from widgets.labels import direction, rule
from widgets.rates import draw_lead, worked

RATES = (Metric.RECALL, Metric.PRECISION, Metric.FPR)
NPV = Measure.ratio("npv", [Cell.TN], [Cell.TN, Cell.FN])


class SweepTheThreshold(Chapter):
    def construct(self) -> None:
        self.cases = Cases(self.region).plain()
        self.sweep = self.cases.data
        self.threshold = Driver(self.cases.nobody, self.cases)
        self.add(self.cases)
        self.draw_a_threshold()
        self.four_outcomes()
        self.three_rates()
        if own_data().vocabulary == "clinical":
            self.predictive_values()
        if is_asked := has_time_for(Aside.WHICH_NEVER_FALLS):
            self.flag_nobody()
        with self.clip("sweep"):
            if is_asked:
                self.loosen()
            self.find_every_positive()
            if has_time_for(Aside.FLAGGING_EVERYBODY):
                self.flag_everybody()
        if has_time_for(Aside.IGNORING_THE_SCORES):
            self.best_accuracy()
        self.play(self.cases.conceal("lanes", run_time=0.2))
        hand_on(self, self.cases)

    def finding(self, positives: float) -> OperatingPoint:
        return self.cases.stop(int(np.searchsorted(self.sweep.tp, positives)))

    def draw_a_threshold(self) -> None:
        self.first = self.finding(self.sweep.positives * 0.7)  # This fills all four cells on most data.
        with self.beat(f"rule__{direction()}") as beat:
            beat.play(self.headline())
            beat.play(*self.cases.bring_threshold(), by="threshold")
            beat.play(self.threshold.glide(self.first.threshold), until="flagged")

    def four_outcomes(self) -> None:
        cases = self.cases
        with self.beat("cells", **{cell.value: self.first[cell] for cell in Cell}) as beat:
            beat.play(self.headline("outcomes"), cases.conceal("names"))
            for cell in Cell:
                count = f"counts.{cell}"
                beat.play(
                    cases.reveal(count, run_time=0.3), self.point_at(cases[f"{count}.text"]), at=cell.value
                )
        self.keyframe("outcomes")
        self.linger()

    def three_rates(self) -> None:
        cases, first = self.cases, self.first
        above, below = self.region.rows(8, 7, gap=0.2)
        left, right = below.halves()
        counts = [f"{cell}.count" for cell in Cell]
        self.matrix = matrix = Matrix(self.sweep, left, meanings={c: words(f"meaning_{c}") for c in Cell})
        self.bars = bars = Bars(self.sweep, right, [*RATES, Metric.ACCURACY]).hide(*RATES, "accuracy")
        self.threshold.drive(matrix.hide(*counts, "cases"), bars)
        self.spare_row = right.rows(3, 1, gap=0)[1]  # Until accuracy takes it.
        self.add(bars)
        with self.beat(
            "rates", **{metric.value: numerals.rate(first.rate(metric)) for metric in RATES}
        ) as beat:
            beat.play(self.headline("rates"), cases.move(above.inset(left=lane_gutter()), run_time=0.9))
            beat.play(matrix.enter(0.3), cases.name_lanes())
            flights = matrix.arrive(counts, [cases[f"counts.{cell}"] for cell in Cell])
            beat.play(flights, cases.conceal("counts"), matrix.reveal("cases"))
            beat.play(self.point_at(*(matrix[f"{cell}.name"] for cell in Cell)), at="initials")
            sums = [Text(worked(metric, first), self.spare_row, Style.TITLE) for metric in RATES]
            for place, metric in enumerate(RATES):
                gone = [sums[place - 1].leave(0.3)] if place else [self.point_at()]
                beat.play(matrix.focus(*metric.denominator), bars.reveal(metric), *gone, at=metric.value)
                beat.play(sums[place].enter(0.4))
            beat.play(matrix.focus(), sums[-1].leave(), at="each")
        self.keyframe("dashboard")

    def predictive_values(self) -> None:
        """The four rates that a clinic quotes take the place of the three, for one beat."""
        matrix, first, prevalence = self.matrix, self.first, numerals.percent(self.sweep.prevalence)
        four = Bars(first, self.bars.region, [Metric.RECALL, Metric.PRECISION, Metric.SPECIFICITY, NPV])
        said = {
            "specificity": numerals.rate(first.specificity),
            "npv": words("npv__undefined") if NPV(first) is None else NPV.written(first),
        }
        self.add(four.hide("specificity", "npv"))  # Its first two bars lie on those that are there.
        self.bars.hide("recall", "precision")
        with self.beat("predictive__clinical", prevalence=prevalence, **said) as beat:
            beat.play(self.headline("predictive__clinical"), self.point_at(self.bars["fpr"]))
            beat.play(self.bars.conceal("fpr", run_time=0.3), self.point_at(), by="specificity")
            beat.play(matrix.focus(*Metric.SPECIFICITY.denominator), four.reveal("specificity"))
            beat.play(matrix.focus(*NPV.below), four.reveal("npv"), at="npv")
            beat.play(matrix.focus(), self.point_at(four["precision"], four["npv"]), at="mix")
            beat.play(self.headline("prevalence__clinical", prevalence=prevalence), at="prevalence")
        self.keyframe("predictive__clinical", prevalence=prevalence)
        self.play(four.conceal("specificity", "npv", run_time=0.3))
        self.remove(four)
        self.play(self.bars.unhide("recall", "precision").reveal("fpr", run_time=0.3))

    def flag_nobody(self) -> None:
        self.undefined = Text(words("undefined"), self.spare_row, Style.LABEL)
        with self.ask("never") as beat:
            beat.play(self.headline("never"), self.threshold.glide(self.cases.nobody), until="strict")
            beat.play(self.undefined.enter())
            beat.play(self.point_at(self.bars["recall"], self.bars["precision"]), at="which")

    def loosen(self) -> None:
        glide, bars, positives = self.threshold.glide, self.bars, self.sweep.positives
        with self.beat("recall") as beat:
            beat.play(self.headline("recall_rises"), self.point_at(bars["recall"]), self.undefined.leave())
            beat.play(glide(self.finding(positives / 2).threshold), until="precision")
            beat.play(self.point_at(bars["precision"]), run_time=0.4)
            beat.play(glide(self.finding(positives * 0.9).threshold), until="end")

    def find_every_positive(self) -> None:
        glide, every = self.threshold.glide, self.finding(self.sweep.positives)
        price = "free" if not every.fp else "everybody" if not every.tn else "alarms"
        with self.beat(f"every__{price}", rule=rule(every), fp=every.fp) as beat:
            beat.play(self.headline("every"), glide(every.threshold), until="all")
            beat.play(self.point_at(self.matrix.around(Cell.FP)), at="price")
        self.keyframe("every", fp=every.fp)
        self.linger()

    def flag_everybody(self) -> None:
        with self.beat("everybody", precision=numerals.rate(self.sweep.prevalence)) as beat:
            beat.play(self.threshold.glide(self.cases.everybody), until="precision")
            beat.play(self.point_at(self.bars["precision"]))

    def best_accuracy(self) -> None:
        best = self.cases.stop(self.sweep.best(Metric.ACCURACY).step)
        majority = max(self.sweep.positives, self.sweep.negatives)
        accuracy, lazy = numerals.rates(best.accuracy or 0, majority / self.sweep.total)
        outcome = "gain" if best.tp + best.tn > majority else "none"
        track = Region.around(self.bars["accuracy.bar.track"])
        lead = partial(
            draw_lead, track, majority / self.sweep.total, best.accuracy or 0, words("no_scores", lazy=lazy)
        )
        with self.beat(f"accuracy__{outcome}", rule=rule(best), accuracy=accuracy, lazy=lazy) as beat:
            beat.play(self.headline("lazy", lazy=lazy), self.bars.reveal("accuracy"))
            beat.play(self.threshold.glide(best.threshold), until="peak")
            beat.play(self.point_at(self.bars["accuracy"]))
            beat.play(self.bars.sketch("lead", lead), by="lazy")
        self.keyframe("accuracy", accuracy=accuracy, lazy=lazy)
        self.linger()
