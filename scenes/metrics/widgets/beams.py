"""An average as a balance point: precision and recall are two weights on a beam from 0 to 1."""

import math
from typing import Literal

import numpy as np
from manim.typing import Point3D

from metric_lectures.stage import (
    Glyph,
    Layer,
    Pen,
    Role,
    Style,
    Weight,
    Widget,
    by,
    outlines,
    state,
    words,
    written,
)
from metrics_core import Counts, Metric

INKS = {Metric.PRECISION: Role.SECOND, Metric.RECALL: Role.THIRD}

_STEEPEST = 0.16  # The beam's slope for each unit by which the pivot is out of balance.
_PILE_WIDTH = 132


class Beam(Widget[Counts]):
    """At first the two scores weigh the same, and the pivot stands at their plain average.

    As its `loaded` goes to 1, a score takes a dot for each case of its denominator, and recall's dots come
    `weight` times over. `balanced` slides the pivot to where the dots balance.
    """

    title: str = state()
    loaded: np.ndarray = state(factory=lambda: np.zeros(len(INKS)))
    balanced: float = state(0.0)
    weight: float = state(1.0)

    @property
    def pivot(self) -> float:
        mean, score = self.data.plain_mean or 0, self.data.fbeta(math.sqrt(self.weight)) or 0
        return mean + (score - mean) * self.balanced

    def on_beam(self, value: float) -> Point3D:
        rail = self.region.inset(left=280, right=90)
        slope = _STEEPEST * (self.pivot - (self.data.fbeta(math.sqrt(self.weight)) or 0)) * self.loaded.min()
        return rail.point(value, 0.33) + by(down=(self.pivot - value) * slope * rail.width)

    def draw(self, pen: Pen) -> None:
        pen.text("title", self.title, self.region.point(0, 0.55), Style.TITLE, align="left", room=270)
        pen.line("beam.line", self.on_beam(0), self.on_beam(1), ink=Role.MUTED, weight=Weight.CURVE)
        marks = np.array([self.on_beam(tenth / 10) for tenth in range(11)])
        pen.shape("beam.marks", outlines.segments(marks, marks + by(down=14)), Role.MUTED, weight=Weight.THIN)
        for end in (0, 1):
            pen.text(f"beam.{end}", str(end), self.on_beam(end) + by(down=44), Style.TICK)
        for metric, loaded in zip(INKS, self.loaded, strict=True):
            self._draw_weight(pen.within(metric), metric, loaded)
        tip = self.on_beam(self.pivot) + by(down=4)
        pen.shape("pivot.stand", outlines.polygon([tip, tip + by(-26, 48), tip + by(26, 48)]), fill=1)
        value = pen.text("pivot.value", written(self.pivot), tip + by(down=90), Style.TITLE)
        is_f = self.balanced == 1 and self.weight in (1, 4)
        name = (
            words("f_score", beta=math.sqrt(self.weight))
            if is_f
            else words("mean")
            if not self.balanced
            else ""
        )
        pen.text("pivot.name", name, value.point(1, 0.45) + by(18), Style.BODY, align="left")

    def _draw_weight(self, pen: Pen, metric: Metric, loaded: float) -> None:
        counts, ink, is_recall = self.data, INKS[metric], metric == Metric.RECALL
        value, size = counts.rate(metric) or 0, counts.fraction(metric)[1]
        foot = self.on_beam(value) + by(down=-Weight.CURVE / 2)
        pen.faded(1 - 4 * loaded).glyphs("block", Glyph.SQUARE, foot + by(down=-30), 60, ink)
        columns = 6 if self.weight < 1.5 else 9
        pitch, dots = _PILE_WIDTH / columns, round(size * (self.weight if is_recall else 1))
        row, column = np.divmod(np.arange(dots), columns)
        offsets = column - (np.minimum(dots - row * columns, columns) - 1) / 2
        places = foot + np.outer(offsets * pitch, by(1)) + np.outer((row + 0.5) * pitch, by(down=-1))
        pen.glyphs(
            "dots", Glyph.DOT, places[: math.ceil(loaded * dots)], 0.88 * pitch, ink, layer=Layer.FIGURE
        )
        # Names go between the two weights if there is room, and otherwise outside them.
        other = counts.rate(Metric.PRECISION if is_recall else Metric.RECALL) or 0
        side = math.copysign(1, other - value) * (1 if abs(other - value) > 0.5 else -1)
        start = foot + by(side * (_PILE_WIDTH / 2 + 16))
        align: Literal["left", "right"] = "left" if side > 0 else "right"
        pen.text("name", f"{words(metric)} {value:.1f}", start + by(down=-116), Style.BODY, ink, align=align)
        name = words("alarms", n=size)
        if is_recall:
            times = round(self.weight)
            name = words("positives_times", times=times, n=size) if times > 1 else words("positives", n=size)
        pen.faded(loaded).text("size", name, start + by(down=-58), Style.LABEL, ink, align=align)
