"""One named axis across a region, for the widgets that show how a number varies from draw to draw."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import Any

import numpy as np
from manim.typing import Point3D
from numpy.typing import ArrayLike

from metric_lectures.model.palette import Role
from metric_lectures.stage.drawing import outlines
from metric_lectures.stage.drawing.pen import Pen
from metric_lectures.stage.drawing.styles import Style
from metric_lectures.stage.drawing.theme import Layer, Weight
from metric_lectures.stage.layout import Region, by
from metric_lectures.stage.widget import Data, Widget, on_screen
from metric_lectures.stage.widgets.picture import draw_ticks
from metric_lectures.stage.widgets.plot import Span, every_nth
from metric_lectures.support.errors import LectureError


def draws_shown(value: float | None, total: int) -> int:
    """A driver's value counts the draws made so far. Without a driver, all have been."""
    return total if value is None else min(max(math.ceil(value - 1e-9), 0), total)


def covering(span: Span, values: ArrayLike) -> Span:
    """The span, widened if any of the values lies outside it."""
    given = np.asarray(values, dtype=float)
    if not np.isfinite(given).all():
        raise LectureError(f"The axis '{span.name}' was given a value that is not a finite number.")
    return replace(span, low=float(given.min(initial=span.low)), high=float(given.max(initial=span.high)))


class NumberLine(Widget[Data]):
    """The `axis` holds a `line`, `grid`, `numbers` and `name`. The `reference` is a dashed line."""

    def __init__(
        self, region: Region | None, data: Data, span: Span | None, reference: float | None, **options: Any
    ) -> None:
        self.span, self.reference = span or Span(""), reference
        super().__init__(region, data, **options)

    @property
    @on_screen
    def field(self) -> Region:
        """The region above the axis, in which the values are drawn."""
        return self.region.inset(bottom=Style.TICK.line * (2.25 if self.span.name else 1.25))

    @property
    def reach(self) -> tuple[float, float]:
        """The values at the field's two edges."""
        spare = (self.span.high - self.span.low) / 24
        return self.span.low - spare, self.span.high + spare

    def at(self, value: ArrayLike, up: ArrayLike = 0) -> Point3D:
        """The place of a value, `up` of the way to the field's top, or the places of arrays of them."""
        return self.field.points(self._share(value), up)

    def between(self, low: float, high: float) -> Region:
        """The part of the field between two values."""
        field, (start, end) = self.field, np.clip(self._share([low, high]), 0, 1).tolist()
        return field.inset(left=start * field.width, right=(1 - end) * field.width)

    def draw(self, pen: Pen) -> None:
        field, own = self.field, pen.within("axis")
        marks = self.span.marks(self.destination.width)
        grid = outlines.segments(self.at(marks, 0), self.at(marks, 1))
        own.shape("grid", grid, Role.LINE, weight=Weight.GRID, layer=Layer.PANEL)
        own.line("line", field.point(0, 0), field.point(1, 0), ink=Role.LINE, weight=Weight.LINE)
        texts = {mark: self.span.write(mark) for mark in marks}
        needed = max(map(Style.TICK.width, texts.values()), default=0) + 1.7 * Style.TICK.size
        stride = math.ceil(needed / (np.diff(self._share(marks)).min(initial=1) * field.width))
        numbered = every_nth(list(texts), max(stride, 1))
        draw_ticks(own, field, {float(self._share(mark)): texts[mark] for mark in numbered})
        if self.span.name:
            under = field.point(0.5, 0) + by(down=1.8 * Style.TICK.line)
            own.text("name", self.span.name, under, Style.TICK, Role.TEXT, room=field.width)
        if self.reference is not None:
            ends = self.at(self.reference, [0, 1])
            pen.line("reference", *ends, ink=Role.TEXT, weight=Weight.LINE, dashed=True, layer=Layer.TEXT)

    def _share(self, value: ArrayLike) -> np.ndarray:
        low, high = self.reach
        return (np.asarray(value, dtype=float) - low) / (high - low)
