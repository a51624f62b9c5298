"""One sweep draws both curves. Each area is then set against what guessing would give."""

import math
from functools import partial

from manim import Create, FadeIn, GrowFromPoint, Mobject, ReplacementTransform, Transform, VGroup
from strip import STRIP, ScoreStrip

from metric_lectures.stage import (
    Box,
    Chapter,
    Label,
    PrPlane,
    Readout,
    RocPlane,
    Role,
    Ruler,
    Slider,
    at,
    block,
    by,
    dot,
    hop,
    line,
    numerals,
    own_data,
    rise,
    words,
)
from metrics_core import Assessment, Balance, Counts, Metric

ROC, PR = Box(206, 570, 324, 324), Box(1090, 570, 324, 324)
PLANE, GAUGE = Box(206, 196, 680, 680), Box(1040, 640, 720, 16)
GUESS = 0.5


def verdict(assessment: Assessment, distinct_scores: int) -> str:
    if distinct_scores == 1:
        return "constant"
    return "too_few" if assessment.too_few else assessment.strength


def rate_at(metric: Metric, point: Counts) -> str:
    return numerals.rate(point.rate(metric))


class TwoCurves(Chapter):
    def construct(self) -> None:
        self.sweep, self.assessment = own_data().rows.sweep, own_data().assessment
        self.ruler = Ruler(self.sweep)
        self.trace_both()
        self.area_under_roc()
        self.how_sure()
        self.area_under_pr()
        self.close()

    def trace_both(self) -> None:
        strip, ruler = ScoreStrip(self.ruler), self.ruler
        self.roc = roc = RocPlane(self.sweep, ROC)
        pr = PrPlane(self.sweep, PR)
        slider = Slider(ruler, ruler.nobody, STRIP, own_data().unit)
        slider.drive(strip.picture, roc)
        with self.clip("curves"):
            with self.beat("roc") as beat:
                beside = self.beside(ROC, "roc", slider, Metric.RECALL, Metric.FPR)
                beat.play(self.headline(), FadeIn(strip, slider.handle, roc, beside))
                beat.play(slider.glide(ruler.everybody), until=3)
            roc.keep_whole()
            with self.beat("pr") as beat:
                beat.play(slider.glide(ruler.nobody), until=0.4)
                slider.drive(pr)
                beat.play(
                    FadeIn(pr, self.beside(PR, "pr", slider, Metric.PRECISION, Metric.RECALL)), run_time=0.5
                )
                beat.play(slider.glide(ruler.everybody), until=2)
        self.keyframe("curves")

    def beside(self, box: Box, name: str, slider: Slider, *metrics: Metric) -> VGroup:
        left = box.right + 50
        group = VGroup(Label(words(name), at(left, box.top + 30), size=48, bold=True, align="left"))
        for row, metric in enumerate(metrics):
            y = box.top + 130 + 64 * row
            group.add(Label(words(metric), at(left, y), size=34, ink=Role.MUTED, align="left"))
            value = Label("", at(left + 170, y), size=34, bold=True, align="left")
            readout = Readout(value, partial(rate_at, metric))
            slider.drive(readout)
            group.add(readout)
        return group

    def area_under_roc(self) -> None:
        self.interval = self.assessment.auc_interval or ()
        _, auc, *self.ends = numerals.rates(GUESS, self.assessment.auc, *self.interval)
        self.auc, small = auc, self.roc
        self.roc = roc = RocPlane(self.sweep, PLANE, whole=True)
        with self.beat("auc", auc=auc) as beat:
            beat.play(self.leave(keep=[small.plane, small.curve]), self.headline("auc"), run_time=0.5)
            grown = small.curve.copy().match_style(roc.curve).shift(PLANE.center - ROC.center)
            grown.scale(PLANE.width / ROC.width, about_point=PLANE.center)
            beat.play(ReplacementTransform(small.plane, roc.plane), Transform(small.curve, grown))
            self.remove(small.curve).add(roc)
            beat.play(FadeIn(roc.area()), rise(*self.result("auc", auc)))
            self.needle = dot(GAUGE.point(self.assessment.auc, 0.5), 17, Role.CURVE).set_z_index(3)
            beat.play(FadeIn(self.gauge(), self.needle), at=1.3)
            beat.play(Create(roc.guess), rise(self.landmark(GUESS, words("guessing", level="0.5"))), at=2)

    def how_sure(self) -> None:
        if len(set(self.interval)) == 2:
            low, high = self.ends
            left, right = (GAUGE.left + GAUGE.width * end for end in self.interval)
            span = block(Box(left, GAUGE.y - 28, right - left, 56), Role.CURVE, fill=0.4, radius=8, width=3)
            text = words("interval__known", low=low, high=high)
            caption = Label(text, at(GAUGE.left, 500), size=40, align="left", max_width=GAUGE.width)
            with self.beat("interval__known", low=low, high=high) as beat:
                beat.play(GrowFromPoint(span, self.needle.get_center()), at=0.4)
                beat.play(rise(caption), at=1)
        else:
            with self.beat("interval__none") as beat:
                beat.play(hop(self.needle))
        kind = verdict(self.assessment, len(self.ruler.values))
        fewest = min(self.sweep.positives, self.sweep.negatives)
        with self.beat(f"verdict__{kind}", fewest=fewest) as beat:
            beat.play(self.headline(f"verdict__{kind}"))
            beat.play(hop(self.needle), at=1)
        self.keyframe("auc", auc=self.auc)

    def area_under_pr(self) -> None:
        area, level = self.assessment.ap, self.assessment.ap_baseline
        ap, baseline = numerals.rates(area, level)
        pr = PrPlane(self.sweep, PLANE, whole=True)
        needle = dot(GAUGE.point(area, 0.5), 17, Role.CURVE).set_z_index(3)
        with self.beat("ap", ap=ap, baseline=baseline) as beat:
            beat.play(self.leave(keep=[self.roc.plane.square]), self.headline("ap"), run_time=0.5)
            beat.play(FadeIn(pr.plane, run_time=0.5), Create(pr.curve, run_time=1.2))
            self.add(pr)
            beat.play(FadeIn(pr.area()), rise(*self.result("ap", ap)))
            mark = self.landmark(level, words("baseline", level=baseline))
            beat.play(Create(pr.guess), FadeIn(self.gauge()), rise(mark), at=1)
        is_above = area > level and not math.isclose(area, level)
        is_rare = self.assessment.balance is Balance.RARE_POSITIVES
        kind = "level" if not is_above else "rare" if is_rare else "above"
        with self.beat(f"ap__{kind}") as beat:
            beat.play(FadeIn(needle, shift=GAUGE.point(area, 0) - GAUGE.point(level, 0)), run_time=1.5)
        self.keyframe("ap", ap=ap, baseline=baseline)

    def result(self, name: str, number: str) -> list[Mobject]:
        return [
            Label(words(f"{name}_short"), at(GAUGE.left, 240), size=48, ink=Role.MUTED, align="left"),
            Label(
                number,
                at(GAUGE.left - 6, 366),
                size=150,
                ink=Role.CURVE,
                bold=True,
                align="left",
                max_width=GAUGE.width,
            ),
        ]

    def gauge(self) -> VGroup:
        ends = (
            Label(str(end), GAUGE.point(end, 0.5) + by(96 * end - 48), size=28, ink=Role.MUTED)
            for end in (0, 1)
        )
        return VGroup(block(GAUGE, Role.LINE, radius=8), *ends)

    def landmark(self, level: float, text: str) -> VGroup:
        name = Label(text, size=34, ink=Role.MUTED)
        x = GAUGE.left + GAUGE.width * level
        middle = min(max(x, GAUGE.left + name.advance / 2 - 20), GAUGE.right - name.advance / 2 + 20)
        tick = line(at(x, GAUGE.top - 30), at(x, GAUGE.bottom + 50), ink=Role.TEXT, width=4)
        return VGroup(tick, name.place(at(middle, GAUGE.bottom + 86)))
