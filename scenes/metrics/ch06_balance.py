"""One number that neither cheat can win, and the two rates of the negatives' lane."""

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
    in_cut,
    morph,
    words,
    written,
)
from metrics_core import Cell, Metric
from metrics_core.examples import LOGINS, LOGINS_ON_BUDGET

from data import example
from widgets.beams import Beam
from widgets.logins import Million
from widgets.rate import INKS
from widgets.working import RATIO_PARTS, Working
from widgets.world import lanes_of, over_a_fraction, over_a_plot

# F1, with precision's cases first and recall's after them.
MERGED_F1 = Measure.ratio(
    Metric.F1,
    [cell for metric in INKS for cell in metric.numerator],
    [cell for metric in INKS for cell in metric.denominator],
)
BEAM_PARTS = "beam", "blocks", "names", "pivot"


class Balance(Chapter):
    def construct(self) -> None:
        self.cases = example()
        self.above, self.beneath = over_a_fraction(self.region)
        self.cheats = self.cases.lopsided is self.cases.cheat and in_cut("rates/precision_cheat")
        self.lanes = lanes_of(self.cases, over_a_plot(self.region).lanes)
        self.threshold = Driver(self.cases.first.threshold, self.lanes)
        self.add(self.lanes)
        self.plain_averages()
        self.merge_the_fractions()
        self.weigh_the_scores()
        self.f1_without_cheating()
        self.the_lane_of_negatives()
        self.a_rate_for_each_lane()
        if in_cut("balance/logins"):
            self.a_small_rate_is_many_people()
        self.close(keep=[self.lanes])

    def plain_averages(self) -> None:
        point, lanes = self.cases.lopsided, self.lanes
        self.top, bottom = self.region.rows(1, 1.1, gap=0.2)
        homes = [half.rows(1, 4, gap=0) for half in self.beneath.columns(1, 1)]
        names = [
            Text(words(metric), home[0], Style.NAME, INKS[metric])
            for metric, home in zip(INKS, homes, strict=True)
        ]
        self.ratios = [
            Ratio(metric, point, home[1]).hide(*RATIO_PARTS) for metric, home in zip(INKS, homes, strict=True)
        ]
        self.beam = beam = Beam(bottom, point).hide("cases", "pivot")
        self.add(*self.ratios)
        counts = {"found": point.tp, "flagged": point.flagged, "positives": point.positives}
        claims = {"cheats": self.cheats, "perfect": not point.fp, "strict": point.flagged < point.positives}
        with self.beat("means", threshold=point.threshold, mean=point.plain_mean, **counts, **claims) as beat:
            beat.play(self.headline("one_number"), lanes.move(self.above))
            beat.play(self.threshold.glide(point.threshold), at="cheat", until="there")
            for ratio, name, metric in zip(self.ratios, names, INKS, strict=True):
                gathering = [ratio.gather(half, lanes, 1.1) for half in ("above", "below")]
                results = ratio.reveal("rule", "numbers", "value")
                beat.play(lanes.focus(*metric.denominator), name.enter(), *gathering, results, at=metric)
            beat.play(lanes.leave(0.3), *(name.leave(0.3) for name in names), at="beam")
            # Each fraction stands over its own end of the beam.
            halves = self.top.columns(1, 1)[:: -1 if claims["strict"] else 1]
            beat.play(*(ratio.move(half, 1) for ratio, half in zip(self.ratios, halves, strict=True)))
            beat.play(beam.enter())
            beat.play(beam.reveal("pivot"), by="mean")

    def merge_the_fractions(self) -> None:
        point, (left, right) = self.cases.lopsided, self.top.columns(3, 2)
        self.merged = merged = Ratio(MERGED_F1, self.cases.sweep, left).hide("numbers", "value")
        self.threshold.drive(merged)
        self.equation = equation = Equation(MERGED_F1, right).hide("icon")
        keys = {
            f"1.{half}.{place}": f"{half}.{start + place}"
            for half, start in (("above", point.tp), ("below", point.flagged))
            for place in range(len(self.ratios[1].keys(half)))
        }
        with self.beat("merge", **merged.values) as beat:
            beat.play(self.headline("f1_heading"), self.beam.mute(*BEAM_PARTS))
            beat.play(*(ratio.conceal("numbers", "value", run_time=0.3) for ratio in self.ratios), by="slide")
            beat.play(morph(self.ratios, merged, keys=keys), until="slid")
            beat.play(merged.reveal("numbers"), by="numbers")
            beat.play(merged.reveal("value"), by="value")
            beat.play(equation.enter(), by="name")
        self.keyframe("f1")

    def weigh_the_scores(self) -> None:
        point, beam, merged = self.cases.lopsided, self.beam, self.merged
        sources = iter(merged.keys("below"))
        with self.beat("weights", f1=point.f1, flagged=point.flagged, positives=point.positives) as beat:
            beat.play(self.headline("weights_heading"), beam.reveal(*BEAM_PARTS))
            for metric in INKS:
                keys = beam.keys(f"cases.{metric}")
                arrivals = beam.arrive(keys, [merged[next(sources)] for _ in keys], 1)
                beat.play(arrivals, beam.conceal(f"blocks.{metric}"), by=metric)
            beat.play(beam.to(0.7, loaded=1))
            beat.play(beam.to(balanced=1), at="slide", until="balanced")
            beat.play(self.headline("harmonic"), by="name")
        self.keyframe("harmonic", cheats=self.cheats)
        self.linger()

    def f1_without_cheating(self) -> None:
        point, (left, right) = self.cases.first, self.beneath.columns(3, 2)
        pays = self.cheats and (point.f1 or 0) > (self.cases.lopsided.f1 or 0)
        with self.beat("f1_honest", threshold=point.threshold, f1=point.f1, honesty_pays=pays) as beat:
            beat.play(self.beam.leave(0.3), self.lanes.focus(run_time=0.3))
            beat.play(self.merged.move(left, 0.7), self.equation.move(right, 0.7))
            beat.play(self.lanes.enter(0.3))
            beat.play(self.threshold.glide(point.threshold), until="there")

    def the_lane_of_negatives(self) -> None:
        lanes = self.lanes
        self.work = work = Working(Metric.SPECIFICITY, lanes, self.threshold, self.beneath)
        self.add(*work.widgets)
        with self.beat("specificity", **work.ratio.values) as beat:
            beat.play(lanes.focus(*Metric.F1.denominator), by="unseen")
            exits = self.merged.leave(0.3), self.equation.leave(0.3)
            beat.play(*exits, self.headline("specificity_question"), by="below")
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
        names = Text([words("sensitivity"), words("is_recall"), words("is_tpr")], upper[0], Style.BODY)
        name = Text(words(Metric.SPECIFICITY), lower[0], Style.BODY)
        self.add(recall.hide(*RATIO_PARTS), names.hide("text"))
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
            beat.play(self.headline("budget_heading"), self.look_at(), million.to(detail=0), until="budget")
            beat.play(people.glide(allowed), until="allowed")
            beat.play(budget.enter())
        self.play(locked.leave(), budget.leave())
        keys = {"all.field": "tn.plate.fill", "corner.block": "fp.plate.fill"}
        self.play(morph(million, self.lanes.place(self.region), keys=keys))
