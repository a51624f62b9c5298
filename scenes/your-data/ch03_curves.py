"""One sweep draws each curve. Its area is then set against what guessing would give."""

import math
from functools import partial

import numpy as np
from manim import linear

from metric_lectures.stage import (
    Bars,
    Chapter,
    DotPile,
    Driver,
    Glyph,
    Layer,
    Pen,
    PrPlot,
    RocPlot,
    Role,
    Span,
    Style,
    Tally,
    Weight,
    Widget,
    by,
    morph,
    numerals,
    own_data,
    words,
)
from metrics_core import Balance, Cell, Metric, auc_margin, bootstrap_aucs, bootstrap_rocs

from data import most_decimals, ranking_verdict
from widgets.auc import SLOW_PAIRS, Gauge, Pairs, draw_samples
from widgets.cases import ClassLanes
from widgets.layout import beside_a_plane

GUESS = 0.5
PAIRS, SAMPLES, AREAS = 1000, 14, 100
MOST_TO_COUNT_OUT = 999


class TwoCurves(Chapter):
    def construct(self) -> None:
        self.cases = ClassLanes(self.region)
        self.sweep, self.assessment = self.cases.data, own_data().assessment
        column, self.plane = beside_a_plane(self.region)
        self.above, self.under = column.rows(2.3, 1, gap=0.4)
        self.threshold = Driver(self.cases.nobody, self.cases)
        self.add(self.cases)
        self.trace_roc()
        self.area_under_roc()
        self.how_sure()
        self.judge_the_ranking()
        self.trace_pr()
        self.area_under_pr()
        self.play(self.leave(), (cases := ClassLanes(self.region)).enter())
        self.close(keep=[cases])

    def read_out(self, rates: dict[str, Metric]) -> Widget:
        """The rates as counts, such as "4 of 5", or as bars if the counts would be too long."""
        if self.sweep.total <= MOST_TO_COUNT_OUT:
            return Tally(self.sweep, self.under, dict(rates))
        return Bars(self.sweep, self.under, list(rates.values()))

    def trace_roc(self) -> None:
        cases = self.cases
        self.roc = roc = RocPlot(self.sweep, self.plane)
        self.tally = self.read_out({words("up"): Metric.RECALL, words("across"): Metric.FPR})
        self.threshold.drive(roc, self.tally.hide("recall", "fpr"))
        self.add(self.tally)
        ties = "ties" if cases.ruler.levels else "steps"

        def corner(pen: Pen) -> None:
            pen.line(
                "line", *roc.at([0, 0, 1], [0, 1, 1]), ink=Role.TEXT, weight=Weight.CURVE, layer=Layer.HANDLE
            )
            pen.glyphs("mark", Glyph.DIAMOND, roc.at(0, 1), Style.NAME.size, layer=Layer.HANDLE)

        with self.clip("curves"), self.beat("roc", path=words(f"path__{ties}")) as beat:
            beat.play(self.headline(), cases.move(self.above))
            beat.play(roc.enter(), *cases.bring_threshold())
            beat.play(self.tally.reveal("recall"), cases.focus(Cell.TP, Cell.FN), at="up")
            beat.play(self.tally.reveal("fpr"), cases.focus(Cell.FP, Cell.TN), at="across")
            beat.play(cases.focus(), by="sweep")
            beat.play(self.threshold.glide(cases.everybody), until="name")
            beat.play(self.headline("roc"), roc.to(whole=True))
            beat.play(self.tally.leave(), roc.conceal("head"), *cases.drop_threshold(), at="perfect")
            roc.sketch("corner", corner)
            beat.play(roc.trace("corner"))
        self.keyframe("curves")
        self.play(roc.conceal("corner", run_time=0.2))

    def area_under_roc(self) -> None:
        roc, cases, area = self.roc, self.cases, self.assessment.auc
        self.interval = self.assessment.auc_interval or ()
        values = (GUESS, area, *self.interval)
        decimals = most_decimals(numerals.rates(*values)[:3])
        _, self.auc, *self.ends = numerals.rates(*values, decimals=decimals)
        self.gauge = gauge = Gauge(
            self.under, words("auc_is", auc=self.auc), area, (GUESS, words("guessing"))
        )
        gauge.hide("baseline", "interval")
        pairs = Pairs(cases, PAIRS, self.auc)
        with self.beat("auc", auc=self.auc, pairs=numerals.exact(PAIRS)) as beat:
            beat.play(self.headline("area"))
            beat.play(roc.reveal("area"), at="area")
            beat.play(gauge.enter(), by="value")
            beat.play(self.headline("auc"), pairs.enter(0.4), cases.conceal("names", "scale"), at="pick")
            beat.play(pairs.to(drawn=SLOW_PAIRS - 0.01, rate_func=linear), until="many")
            beat.play(pairs.to(drawn=SLOW_PAIRS + PAIRS - 0.01), until="settled")
            beat.play(pairs.to(0.1, drawn=SLOW_PAIRS + PAIRS), at="all")
            beat.play(roc.trace("guess"), gauge.reveal("baseline"), at="guess")
            beat.play(gauge.to(0.8, lead=1.0))
        self.play(pairs.leave(0.3), cases.reveal("names", "scale", run_time=0.3))

    def how_sure(self) -> None:
        roc, gauge = self.roc, self.gauge
        if self.interval:
            low, high = self.ends
            gauge.caption = words("interval__known", low=low, high=high)
            # If the classes are wholly apart or all scores tie, every resample draws the same curve.
            is_resampled = bool(auc_margin(self.sweep))
            if is_resampled:
                roc.sketch("samples", partial(draw_samples, roc, bootstrap_rocs(self.sweep, SAMPLES)))
                pile = self.pile_of_areas()
            with self.beat(
                "interval__known" if is_resampled else "interval__rigid", low=low, high=high
            ) as beat:
                beat.play(self.headline("sure"), roc.conceal("area"))
                if is_resampled:
                    beat.play(self.cases.leave(0.3), roc.mute("curve"), at="again")
                    beat.play(pile.enter(0.3))
                    beat.play(roc.trace(*roc.keys("samples")), Driver(0, pile).glide(AREAS), until="interval")
                    beat.play(pile.reveal("band", run_time=0.3), roc.reveal("curve", run_time=0.3))
                else:
                    beat.wait_for("interval")
                beat.play(gauge.reveal("interval"), gauge.to(interval=np.array(self.interval)))
        else:
            key = "interval__none" if self.assessment.independent else "interval__dependent"
            gauge.caption = words(key)
            with self.beat(key) as beat:
                beat.play(self.headline("sure"), gauge.reveal("interval.caption"))
        self.keyframe("auc", auc=self.auc)
        self.linger()

    def pile_of_areas(self) -> DotPile:
        """The resamples' AUCs, on a ruler that is enlarged to fit them."""
        areas = bootstrap_aucs(self.sweep, rounds=AREAS)[0]
        ends = [*areas, *self.interval]
        margin = np.ptp(ends) / 8
        span = Span(words("resampled__axis"), max(min(ends) - margin, 0), min(max(ends) + margin, 1))
        return DotPile(areas, self.above, span, band=self.assessment.auc_interval).hide("band").follow(0)

    def judge_the_ranking(self) -> None:
        kind, fewest = ranking_verdict(), min(self.sweep.positives, self.sweep.negatives)
        if kind == "strong" and own_data().rows.groups:
            kind = "overall"
        with self.beat(f"verdict__{kind}", fewest=fewest) as beat:
            beat.play(self.headline(f"verdict__{kind}"), self.roc.conceal("samples"), self.roc.reveal("area"))
            self.show_alone(self.roc, self.gauge.reading, self.gauge.caption)
        self.keyframe("roc_alone", auc=self.auc)
        self.linger()

    def show_alone(self, plot: RocPlot | PrPlot, reading: str, remark: str) -> None:
        """The plot takes the middle of the stage, with its area beside it, as a figure for a paper."""

        def note(pen: Pen) -> None:
            room = self.region.inset(left=plot.area.right + Style.NAME.size - self.region.left)
            top = room.point(0, 0.62)
            pen.text("reading", reading, top, Style.NUMBER, Role.CURVE, align="left", room=room.width)
            for place, line in enumerate(remark.splitlines()):
                start = top + by(down=Style.NUMBER.size + place * Style.LABEL.line)
                pen.text(f"remark.{place}", line, start, align="left", room=room.width)

        self.play(self.leave(keep=[plot]), plot.move(self.region.part(0.5, across=0.36), run_time=1.0))
        self.play(plot.sketch("note", note, run_time=0.4))

    def trace_pr(self) -> None:
        cases, rates = self.cases, {words("pr_up"): Metric.PRECISION, words("pr_across"): Metric.RECALL}
        self.threshold.release(self.roc, self.tally)
        self.pr, self.tally = PrPlot(self.sweep, self.plane), self.read_out(rates)
        self.threshold.drive(self.pr, self.tally).jump(cases.nobody)
        with self.clip("pr"), self.beat("pr") as beat:
            beat.play(self.headline("pr"), self.roc.conceal("area", "note"))
            beat.play(morph(self.roc, self.pr.hide("curve"), run_time=1.0), at="swap")
            beat.play(cases.enter(0.4))
            beat.play(self.tally.enter(), *cases.bring_threshold())
            beat.wait_for("sweep")
            self.pr.unhide("curve")
            beat.play(self.threshold.glide(cases.everybody), until="end")
            beat.play(self.pr.to(whole=True, run_time=0.2))

    def area_under_pr(self) -> None:
        pr, area, level = self.pr, self.assessment.ap, self.assessment.ap_baseline
        ap, baseline = numerals.rates(area, level)
        gauge = Gauge(self.under, words("ap_is", ap=ap), area, (level, words("baseline", level=baseline)))
        with self.beat("ap", ap=ap, baseline=baseline) as beat:
            beat.play(
                self.headline("ap"), self.tally.leave(), pr.reveal("area"), *self.cases.drop_threshold()
            )
            beat.play(gauge.hide("baseline", "interval").enter(), pr.conceal("head"), by="value")
            beat.play(pr.trace("guess"), at="guess")
            beat.play(gauge.reveal("baseline"), by="baseline")
        self.keyframe("ap", ap=ap, baseline=baseline)
        self.linger()
        is_above = area > level and not math.isclose(area, level)
        is_rare = self.assessment.balance is Balance.RARE_POSITIVES
        with self.beat(f"ap__{'level' if not is_above else 'rare' if is_rare else 'above'}") as beat:
            beat.play(gauge.to(1.5, lead=1.0), self.cases.mute("cases"))
        self.show_alone(pr, gauge.reading, words("dashed", level=baseline))
        self.keyframe("pr_alone", ap=ap)
        self.linger()
