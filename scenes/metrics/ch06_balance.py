"""One number that neither cheat can win, and the two rates of the negatives' lane."""

import numpy as np

from metric_lectures.stage import (
    Chapter,
    Driver,
    Equation,
    Measure,
    Ratio,
    Readout,
    Region,
    Style,
    Text,
    morph,
    words,
    written,
)
from metrics_core import Cell, Metric
from metrics_core.examples import LOGINS, LOGINS_ON_BUDGET, MODEL_A, MODEL_B

from data import example
from widgets.beams import INKS, Beam
from widgets.logins import Million
from widgets.working import Working
from widgets.world import lanes_of, over_a_fraction, over_a_plot

BETA = 2
TWO_RATES = Metric.PRECISION, Metric.RECALL


class Balance(Chapter):
    def construct(self) -> None:
        self.cases = example()
        self.above, self.beneath = over_a_fraction(self.region)
        self.lanes = lanes_of(self.cases, over_a_plot(self.region).lanes)
        self.threshold = Driver(self.cases.first.threshold, self.lanes)
        self.add(self.lanes)
        self.plain_averages()
        self.merge_the_fractions()
        self.weigh_the_scores()
        self.the_lane_of_negatives()
        self.a_rate_for_each_lane()
        self.a_small_rate_is_many_people()

    def plain_averages(self) -> None:
        self.beams = a, b = [
            Beam(row, counts, title=words(name)).hide(*TWO_RATES, "pivot")
            for row, counts, name in zip(
                self.region.rows(1, 1), (MODEL_A, MODEL_B), ("model_a", "model_b"), strict=True
            )
        ]
        values = {
            f"{name}_{model}": getattr(counts, "plain_mean" if name == "mean" else name)
            for model, counts in (("a", MODEL_A), ("b", MODEL_B))
            for name in (*TWO_RATES, "mean")
        }
        with self.beat("means", **values) as beat:
            beat.play(self.headline("one_number"), self.lanes.move(self.region))
            beat.play(self.lanes.leave(0.3), by="a")
            beat.play(a.enter(0.5), a.reveal("precision"))
            beat.play(a.reveal("recall"), by="recall_a")
            beat.play(b.enter(), b.reveal(*TWO_RATES, run_time=2.5), at="b")
            beat.play(a.reveal("pivot"), b.reveal("pivot"), at="mean")

    def merge_the_fractions(self) -> None:
        point, lanes = self.cases.first, self.lanes.place(self.above)
        halves = [half.rows(1, 4, gap=0) for half in self.beneath.columns(1, 1)]
        names = [
            Text(words(metric), half[0], Style.NAME, INKS[metric])
            for metric, half in zip(TWO_RATES, halves, strict=True)
        ]
        precision, recall = ratios = [
            Ratio(metric, point, half[1]).hide("above", "rule", "below", "numbers", "value")
            for metric, half in zip(TWO_RATES, halves, strict=True)
        ]
        both = Measure.ratio(
            Metric.F1,
            [cell for metric in TWO_RATES for cell in metric.numerator],
            [cell for metric in TWO_RATES for cell in metric.denominator],
        )
        top, bottom = self.region.rows(3, 2, gap=0)
        merged, equation = Ratio(both, point, top).hide("numbers", "value"), Equation(both, bottom)
        after_precision = {"above": point.tp, "below": point.flagged}
        keys = {
            f"1.{half}.{place}": f"{half}.{start + place}"
            for half, start in after_precision.items()
            for place in range(len(recall.keys(half)))
        }
        counts = {"found": point.tp, "flagged": point.flagged, "positives": point.positives}
        self.add(*ratios)
        with self.beat("merge", threshold=point.threshold, **counts, **merged.values) as beat:
            beat.play(*(beam.leave(0.4) for beam in self.beams), self.headline("f1_heading"), run_time=0.4)
            beat.play(lanes.enter())
            for ratio, name, metric in zip(ratios, names, TWO_RATES, strict=True):
                gathering = [ratio.gather(half, lanes, 1.1) for half in ("above", "below")]
                beat.play(
                    lanes.focus(*metric.denominator),
                    name.enter(),
                    *gathering,
                    ratio.reveal("rule", "numbers"),
                    at=metric,
                )
            moves = (ratio.move(half, 0.7) for ratio, half in zip(ratios, top.columns(1, 1), strict=True))
            beat.play(self.leave(keep=ratios), *moves, at="slide")
            beat.play(morph([precision, recall], merged, keys=keys), until="slid")
            beat.play(merged.reveal("numbers"), by="numbers")
            beat.play(merged.reveal("value"), by="value")
            self.add(equation.hide("icon", "name", "formula"))
            beat.play(equation.reveal("icon", "name"), equation.condense(merged), at="name")
        self.keyframe("f1")

    def weigh_the_scores(self) -> None:
        a, b = self.beams
        counts = {"flagged": MODEL_A.flagged, "positives": MODEL_A.positives}
        with self.beat("weights", f1_a=MODEL_A.f1, f1_b=MODEL_B.f1, **counts) as beat:
            beat.play(self.headline("weights_heading"))
            beat.play(self.leave(), run_time=0.3, by="model")
            beat.play(a.enter(), b.enter())
            beat.play(a.to(0.5, loaded=np.array([1.0, 0])), b.mute(), by="alarms")
            beat.play(a.to(1.6, loaded=np.ones(2)), at="positives")
            beat.play(a.to(balanced=1), at="slide", until="a")
            beat.play(b.reveal(""), b.to(loaded=np.ones(2), balanced=1), at="other", until="b")
            beat.play(self.headline("harmonic"), by="name")
        self.keyframe("harmonic")
        with self.beat("beta", beta=BETA, weight=BETA**2) as beat:
            beat.play(a.to(weight=BETA**2), b.to(weight=BETA**2), at="tilt", until="two")
            beat.play(self.headline("beta_heading", weight=BETA**2), by="name")
        self.wait(0.5)

    def the_lane_of_negatives(self) -> None:
        lanes = self.lanes
        self.play(self.leave(), lanes.focus(*Metric.F1.denominator), run_time=0.3)
        self.work = work = Working(Metric.SPECIFICITY, lanes, self.threshold, self.beneath)
        self.add(*work.widgets)
        with self.beat("specificity", **work.ratio.values) as beat:
            beat.play(self.headline("specificity_question"), lanes.enter())
            beat.play(lanes.focus(Cell.TN), by="unseen")
            beat.play(work.below(), at="below")
            beat.play(work.above(), at="above")
            beat.play(work.evaluate(), by="value")
            beat.play(work.name(), at="name")
        self.keyframe("specificity")
        self.linger()

    def a_rate_for_each_lane(self) -> None:
        lanes, point, specificity = self.lanes, self.cases.first, self.work.ratio
        left, right = self.region.columns(1, 1)
        upper, lower = (
            row.rows(1, 4, gap=0.4) for row in right.inset(top=Style.LABEL.line).rows(1, 1, gap=0.8)
        )
        recall, fpr = Ratio(Metric.RECALL, point, upper[1]), Ratio(Metric.FPR, point, lower[1])
        names = Text([words("sensitivity"), words("is_recall"), words("is_tpr")], upper[0], Style.BODY).hide(
            "text"
        )
        name = Text(words(Metric.SPECIFICITY), lower[0], Style.BODY)
        self.add(recall.hide("above", "rule", "below", "numbers", "value"), names)
        with self.beat("sensitivity") as beat:
            moves = lanes.move(left), specificity.move(lower[1]), self.work.equation.leave(0.3)
            beat.play(*moves, self.headline("three_names"), until="sensitivity")
            gathering = [recall.gather(half, lanes) for half in ("above", "below")]
            beat.play(
                lanes.focus(),
                name.enter(),
                names.reveal("text.0"),
                *gathering,
                recall.reveal("rule", "numbers", "value"),
            )
            beat.play(names.reveal("text.1"), by="recall")
            beat.play(names.reveal("text.2"), at="tpr")
        complement = Text([words(Metric.FPR), words("complement")], lower[0], Style.BODY).hide("text")
        self.add(complement)
        with self.beat("fpr", **fpr.values) as beat:
            fpr.hide("above", "numbers", "value")
            beat.play(morph(specificity, fpr, run_time=0.6), name.leave(), self.headline("fpr_question"))
            beat.play(fpr.gather("above", lanes), at="above")
            beat.play(complement.reveal("text.0"), by="name")
            beat.play(fpr.reveal("numbers", "value"), by="value")
            beat.play(complement.reveal("text.1"), by="complement")
        self.keyframe("fpr")
        self.linger()

    def a_small_rate_is_many_people(self) -> None:
        million = Million(self.region)
        corner, margin = million.corner, self.region.part(0.24, across=1)
        rate = Text.beside(corner, "← " + words("fpr_is", fpr=LOGINS.fpr), "right", Style.TITLE, Cell.FP)
        locked = Readout(words("locked"), lambda n: written(Million.drawn(n)), margin, ink=Cell.FP).pin()
        budget = Text(
            words("budget", budget=LOGINS_ON_BUDGET.fpr), margin.part(height=0.2, up=0.2), Style.BODY
        ).pin()
        people = Driver(LOGINS.fp, locked, million)
        whole_corner = Region(corner.left, corner.top, 1.4 * corner.width, corner.height)
        with self.beat("logins", fpr=LOGINS.fpr, logins=LOGINS.total, locked=LOGINS.fp) as beat:
            beat.play(self.leave(), run_time=0.25)
            beat.play(self.headline("small_rate"), million.enter(), rate.enter())
            beat.play(rate.leave(0.2), by="closer")
            beat.play(self.look_at(whole_corner), million.to(detail=1), until="locked")
            beat.play(locked.enter(0.4))
            beat.play(self.look_at(whole_corner.part(0.15, 0.15, across=0.715), run_time=2), at="each")
        self.keyframe("logins", fpr=LOGINS.fpr, locked=LOGINS.fp)
        self.linger()
        allowed = LOGINS_ON_BUDGET.fp
        with self.beat("budget", budget=LOGINS_ON_BUDGET.fpr, allowed=allowed) as beat:
            beat.play(self.headline("budget_heading"), self.look_at(whole_corner), until="budget")
            beat.play(people.glide(allowed), until="allowed")
            beat.play(budget.enter())
        self.wait(1)
        self.play(locked.leave(), budget.leave(), self.look_at(), million.to(detail=0), run_time=1.2)
        self.play(
            morph(
                million,
                self.lanes.place(self.region),
                keys={"all.field": "tn.plate.fill", "corner.block": "fp.plate.fill"},
            )
        )
        self.close(keep=[self.lanes])
