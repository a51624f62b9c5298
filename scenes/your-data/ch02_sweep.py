"""A threshold crosses the scores from the strict end to the loose one, and the counts follow."""

import numpy as np

from metric_lectures.stage import (
    Chapter,
    Driver,
    Measure,
    Pen,
    Role,
    Span,
    Style,
    ThresholdPlot,
    Weight,
    morph,
    numerals,
    own_data,
    words,
)
from metrics_core import Cell, Metric, OperatingPoint

from asides import Aside, has_time_for
from goals import Goal
from widgets.cases import ClassLanes, close_on_the_lanes
from widgets.goal_plot import GoalPlot
from widgets.labels import direction, rule
from widgets.layout import GoalLayout
from widgets.rates import Rates

RATES = (Metric.RECALL, Metric.PRECISION, Metric.FPR)
NPV = Measure.ratio("npv", [Cell.TN], [Cell.TN, Cell.FN])


class SweepTheThreshold(Chapter):
    def construct(self) -> None:
        self.cases, self.layout = ClassLanes(self.region), GoalLayout(self.region)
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
        close_on_the_lanes(self, self.cases)

    def finding(self, positives: float) -> OperatingPoint:
        return self.cases.stop(int(np.searchsorted(self.sweep.tp, positives)))

    def draw_a_threshold(self) -> None:
        self.first = self.finding(self.sweep.positives * 0.7)  # This fills all four cells on most data.
        with self.beat(f"rule__{direction()}") as beat:
            beat.play(self.headline())
            beat.play(self.cases.reveal("handle"), self.cases.conceal("names"), by="threshold")
            beat.play(self.threshold.glide(self.first.threshold), until="flagged")

    def four_outcomes(self) -> None:
        counts = {cell.value: self.first[cell] for cell in Cell}
        with self.beat("cells", rule=rule(self.first), **counts) as beat:
            beat.play(self.headline("outcomes"))
            for cell in Cell:
                beat.play(self.cases.flood(cell), at=cell.value)
        self.keyframe("outcomes")
        self.linger()

    def three_rates(self) -> None:
        cases, said = self.cases, {rate.value: numerals.rate(self.first.rate(rate)) for rate in RATES}
        self.rates = rates = Rates(cases, self.layout.side, RATES).hide(*RATES)
        self.threshold.drive(rates)
        self.add(rates)
        with self.beat("rates", **said) as beat:
            beat.play(self.headline("matrix"))
            beat.play(self.headline("rates"), cases.move(self.layout.main), at="three")
            for rate in RATES:
                beat.play(cases.focus(*rate.denominator), *rates.gather(rate, cases), at=rate.value)
                beat.play(rates.reveal(f"{rate}.value", run_time=0.3), by=f"{rate}_is")
            beat.play(cases.focus())
        self.keyframe("dashboard")
        self.linger()

    def predictive_values(self) -> None:
        """The four rates that a clinic quotes take the place of the three, for one beat."""
        cases, first, prevalence = self.cases, self.first, numerals.percent(self.sweep.prevalence)
        four = Rates(cases, self.layout.side, [*RATES[:2], Metric.SPECIFICITY, NPV]).hide("npv")
        self.threshold.drive(four)
        said = {
            "specificity": numerals.rate(first.specificity),
            "npv": words("npv__undefined") if NPV(first) is None else NPV.written(first),
        }
        with self.beat("predictive__clinical", prevalence=prevalence, **said) as beat:
            beat.play(self.headline("predictive__clinical"), cases.focus(Cell.FP, Cell.TN))
            beat.play(morph(self.rates, four, keys={"fpr": "specificity"}), at="specificity")
            beat.play(cases.focus(*NPV.below), four.reveal("npv"), at="npv")
            beat.play(cases.focus(), four.focus("precision", "npv"), at="mix")
            beat.play(self.headline("prevalence__clinical", prevalence=prevalence), at="prevalence")
        self.keyframe("predictive__clinical", prevalence=prevalence)
        self.play(morph(four, self.rates, keys={"specificity": "fpr"}, run_time=0.6))
        self.threshold.release(four)

    def flag_nobody(self) -> None:
        cases = self.cases
        with self.ask("never") as beat:
            beat.play(self.headline("never"), self.threshold.glide(cases.nobody), until="strict")
            beat.play(cases.move(self.layout.lanes, run_time=0.9))
            inks, y = (Role.CURVE, Role.TEXT), Span("", 0, 1, (0, 0.5, 1))
            trails = ThresholdPlot(cases, self.layout.plot, RATES[:2], y=y, inks=inks, whole=False)
            self.threshold.drive(trails)
            beat.play(trails.enter(), self.rates.focus("recall", "precision"), at="which")

    def loosen(self) -> None:
        glide, positives = self.threshold.glide, self.sweep.positives
        with self.beat("recall") as beat:
            arrow = "→" if self.sweep.lower_is_positive else "←"
            beat.play(self.headline("recall_rises", arrow=arrow), self.rates.focus("recall"))
            beat.play(glide(self.finding(positives / 2).threshold), until="precision")
            beat.play(self.rates.focus("precision"))
            beat.play(glide(self.finding(positives * 0.9).threshold), until="end")

    def find_every_positive(self) -> None:
        glide, every = self.threshold.glide, self.finding(self.sweep.positives)
        price = "free" if not every.fp else "everybody" if not every.tn else "alarms"
        with self.beat(f"every__{price}", rule=rule(every), fp=every.fp) as beat:
            beat.play(self.headline("every"), self.rates.focus())
            beat.play(glide(every.threshold), until="all")
            beat.play(self.cases.focus(Cell.FP), at="price")
        self.keyframe("every", fp=every.fp)
        self.linger()
        self.play(self.cases.focus(run_time=0.4))

    def flag_everybody(self) -> None:
        with self.beat("everybody", precision=numerals.rate(self.sweep.prevalence)) as beat:
            beat.play(self.threshold.glide(self.cases.everybody), until="precision")
            beat.play(self.rates.focus("precision"))

    def best_accuracy(self) -> None:
        cases, layout, best = self.cases, self.layout, self.cases.stop(self.sweep.best(Metric.ACCURACY).step)
        majority = max(self.sweep.positives, self.sweep.negatives)
        level, outcome = majority / self.sweep.total, "gain" if best.tp + best.tn > majority else "none"
        accuracy = numerals.percent(best.accuracy or 0)
        lazy = numerals.percent(level)
        name = words("accuracy")
        goal = Goal("", name, name, lambda counts: counts.accuracy or 0, best.step, write=numerals.percent)
        two = Rates(cases, layout.cards, RATES[:2])
        self.threshold.drive(two)

        def baseline(pen: Pen) -> None:
            pen.line("line", *plot.at([0, 1], level), ink=Role.TEXT, weight=Weight.LINE, dashed=True)
            far_end = float(cases.track.place(best.threshold) < 0.5)
            # Under a high line the curve climbs through the label's place, so there it sits on the line.
            place = plot.at(far_end, level if level > 0.75 else level - 0.2)
            name, room = words("no_scores", lazy=lazy), plot.area.grown(-Style.TICK.size / 2)
            pen.pill("name", name, place, Role.MUTED, within=room, style=Style.LABEL)

        with self.beat(f"accuracy__{outcome}", rule=rule(best), accuracy=accuracy, lazy=lazy) as beat:
            leaving = self.leave(keep=[cases, self.rates])
            beat.play(
                self.headline("lazy", lazy=lazy),
                leaving,
                cases.move(layout.lanes, run_time=0.6),
                morph(self.rates, two, run_time=0.6),
            )
            self.threshold.drive(plot := GoalPlot(cases, layout, [goal]))
            beat.play(plot.enter(0.4))
            beat.play(self.threshold.glide(best.threshold), until="peak")
            beat.play(plot.sketch("baseline", baseline), by="lazy")
        self.keyframe("accuracy", accuracy=accuracy, lazy=lazy)
        self.linger()
