"""A slider, for a value that is not a threshold."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from metric_lectures.model.palette import Role
from metric_lectures.model.text import numerals
from metric_lectures.stage.drawing.pen import Pen
from metric_lectures.stage.drawing.styles import Style
from metric_lectures.stage.drawing.theme import Weight
from metric_lectures.stage.layout import Region
from metric_lectures.stage.widget import Widget


def _tenths(value: float) -> str:
    return numerals.fixed(value, 1)


class Knob(Widget[None]):
    """A slider that shows a driver's value between `low` and `high`, for a value that is not a threshold.

    >>> Driver(1.2, Knob("separation", 0, 4, region.part(0.7, 0.2)))
    """

    optional_parts = ("pill",)
    _default_shape = (0.6, 0.15)

    def __init__(
        self,
        title: str,
        low: float,
        high: float,
        region: Region | None = None,
        write: Callable[[float], str] = _tenths,
        **options: Any,
    ) -> None:
        self.title, self.low, self.high, self.write = title, low, high, write
        super().__init__(region, **options)

    def draw(self, pen: Pen) -> None:
        region = self.region
        name = pen.text("name", self.title, region.point(0, 0.5), align="left", room=region.width / 2)
        reach = max(Style.NAME.width(self.write(end)) for end in (self.low, self.high)) / 2 + Style.NAME.size
        rail = region.inset(left=name.width + reach + 8, right=reach)
        pen.line("rail", rail.point(0, 0.5), rail.point(1, 0.5), ink=Role.LINE, weight=Weight.CURVE)
        if self.value is not None:
            share = (self.value - self.low) / (self.high - self.low)
            pen.pill("pill", self.write(self.value), rail.point(share, 0.5))
