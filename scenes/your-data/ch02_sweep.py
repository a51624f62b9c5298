"""A threshold crosses the scores from the strict end to the loose one, and the counts follow."""

import numpy as np
from manim import AnimationGroup, Create, FadeIn, FadeToColor, ReplacementTransform, Transform, smooth
from strip import HEADROOM, LARGE, STRIP, ScoreStrip
from wording import rule

from metric_lectures.stage import (
    Box,
    Chapter,
    ConfusionMatrix,
    Cut,
    Label,
    MetricBars,
    Role,
    Ruler,
    Slider,
    at,
    color,
    numerals,
    own_data,
    ring,
    rise,
    words,
)
from metrics_core import Cell, Metric

METRICS = (Metric.RECALL, Metric.PRECISION, Metric.FPR, Metric.ACCURACY)
MATRIX, BARS = Box(240, 604, 720, 336), Box(1060, 566, 740, 380)


class SweepTheThreshold(Chapter):
    def construct(self) -> None:
        self.sweep = own_data().rows.sweep
        self.ruler = Ruler(self.sweep)
        self.draw_a_threshold()
        self.four_outcomes()
        self.three_rates()
        self.flag_nobody()
        with self.clip("sweep"):
            self.loosen()
        self.best_accuracy()
        self.close()

    def draw_a_threshold(self) -> None:
        large, strip = ScoreStrip(self.ruler, LARGE, HEADROOM), ScoreStrip(self.ruler)
        self.slider = slider = Slider(self.ruler, self.ruler.nobody, STRIP, own_data().unit)
        self.add(large.picture, large.axis, large.title)
        with self.beat("rule__lower" if self.sweep.lower_is_positive else "rule__higher") as beat:
            beat.play(
                self.headline(),
                large.picture.rearrange(strip.layout, run_time=1.4, rate_func=smooth),
                ReplacementTransform(large.axis, strip.axis, run_time=1.4),
                ReplacementTransform(large.title, strip.title, run_time=1.4),
            )
            slider.drive(large.picture)
            beat.play(FadeIn(slider.handle, strip.legend), run_time=0.6)
            beat.play(slider.glide(self.flagging(self.sweep.total / 2)), at=1, until=2)

    def flagging(self, rows: float) -> Cut:
        return self.ruler.cut(int(np.searchsorted(self.sweep.tp + self.sweep.fp, rows)))

    def finding(self, positives: float) -> Cut:
        return self.ruler.cut(int(np.searchsorted(self.sweep.tp, positives)))

    def four_outcomes(self) -> None:
        self.matrix = matrix = ConfusionMatrix(MATRIX)
        self.meanings = {}
        for cell, view in matrix.cells.items():
            corner = at(view.box.left + 20, view.box.bottom - 34)
            self.meanings[cell] = Label(words(f"meaning_{cell}"), corner, size=32, ink=cell, align="left")
        self.slider.drive(matrix)
        with self.beat("cells") as beat:
            beat.play(rise(matrix))
            for place, meaning in zip((0.25, 0.65, 1.2, 1.65), self.meanings.values(), strict=True):
                beat.play(rise(meaning, run_time=0.5), at=place)

    def three_rates(self) -> None:
        self.bars = MetricBars(BARS, METRICS)
        self.slider.drive(self.bars)
        with self.beat("rates") as beat:
            for place, metric in enumerate(METRICS[:3]):
                beat.play(rise(self.bars.bars[metric]), self.focus(metric.denominator), at=place)
        self.keyframe("dashboard")

    def flag_nobody(self) -> None:
        self.mark = ring(self.bars.around(Metric.RECALL, Metric.PRECISION))
        with self.ask("never") as beat:
            beat.play(self.focus(tuple(Cell)), rise(self.bars.bars[Metric.ACCURACY]), run_time=0.5)
            self.add(self.bars)
            beat.play(self.slider.glide(self.ruler.nobody), until=1)
            beat.play(Create(self.mark), at=1.4)

    def loosen(self) -> None:
        glide, positives = self.slider.glide, self.sweep.positives
        half, every = self.finding(positives / 2), self.finding(positives)
        with self.beat("recall") as beat:
            beat.play(self.look_at(Metric.RECALL))
            beat.play(glide(half), until=2)
        price = "free" if not every.fp else "everybody" if not every.tn else "alarms"
        with self.beat(f"every__{price}", rule=rule(every), fp=every.fp) as beat:
            beat.play(glide(every), until=1)
            beat.play(Transform(self.mark, ring(self.matrix.around(Cell.FP))))
        self.keyframe("every", fp=every.fp)
        with self.beat("everybody", precision=numerals.rate(self.sweep.prevalence)) as beat:
            beat.play(glide(self.ruler.everybody), self.look_at(Metric.PRECISION), until=0.6)

    def best_accuracy(self) -> None:
        best = self.ruler.cut(self.sweep.best(Metric.ACCURACY).step)
        majority = max(self.sweep.positives, self.sweep.negatives)
        accuracy, lazy = numerals.rates(best.accuracy or 0, majority / self.sweep.total)
        outcome = "gain" if best.tp + best.tn > majority else "none"
        with self.beat(f"accuracy__{outcome}", rule=rule(best), accuracy=accuracy, lazy=lazy) as beat:
            beat.play(self.slider.glide(best), self.look_at(Metric.ACCURACY), until=0.6)
            beat.play(self.focus(Metric.ACCURACY.numerator), at=1)
        self.keyframe("accuracy", accuracy=accuracy, lazy=lazy)

    def focus(self, cells: tuple[Cell, ...]) -> AnimationGroup:
        fades = (
            FadeToColor(label, color(cell if cell in cells else Role.MUTED).to_hex(), run_time=0.6)
            for cell, label in self.meanings.items()
        )
        return AnimationGroup(self.matrix.focus(cells), *fades)

    def look_at(self, metric: Metric) -> Transform:
        return Transform(self.mark, ring(self.bars.around(metric)), run_time=0.5)
