"""One dry day, the days that had the same forecast, and a rain gauge of days for every forecast."""

import numpy as np
from manim.typing import Point3D

from metric_lectures.stage import (
    SERIES,
    Glyph,
    Ink,
    Layer,
    Pen,
    Region,
    Role,
    Style,
    Weight,
    Widget,
    by,
    mix,
    outlines,
    scattered,
    state,
    written,
)

from data import DAYS, GROUPS, SUREST, forecasts

SAID, SUN, RAIN = SERIES[:3]

_DROP, _RAYS = Glyph.named("drop"), 12
_TICK = [[(0.24, 0.5), (0.43, 0.3), (0.77, 0.72)]]
_CROSS = [[(0.28, 0.28), (0.72, 0.72)], [(0.28, 0.72), (0.72, 0.28)]]
# Each day's place in the calendar. The days are numbered with the rainy ones first.
_DATES = scattered(DAYS, seed=5)
_TODAY = DAYS - 1


def chance(share: float) -> str:
    """A whole percentage, with a decimal only where rounding would make it 0% or 100%."""
    return written(share, ".0%" if 0.005 < share < 0.995 else ".1%")


class Gauges(Widget[None]):
    """A rain gauge of days for each forecast, as `gauges.<group>`. A driver's value is the boldness.

    The `chosen` group starts as a single day. All the numbers but `counted` run from 0 to 1.
    """

    chosen: int = state(SUREST)
    turned: float = state(0.0)  # The sun's rays turn.
    spread: float = state(0.0)  # The single day shrinks into a calendar.
    counted: float = state(0.0)  # How many rainy days of the calendar are highlighted.
    lifted: float = state(0.0)  # The calendar's dry days stand out.
    poured: float = state(0.0)  # The calendar's days move into their gauge.
    graded: float = state(0.0)  # Rain and sun turn into an AI's right and wrong answers.

    def draw(self, pen: Pen) -> None:
        said = forecasts(self.value or 1)
        scale, field = self.region.columns(1, 8, gap=0.1)
        for share in (0, 0.5, 1):
            level = scale.rows(9, 1, gap=0.2)[0].point(1, share)
            ticks = pen.within("scale").faded(3 * self.poured - 2)
            ticks.text(f"{share:.0%}", written(share, ".0%"), level, Style.TICK, align="right")
        for group, column in enumerate(field.columns(*[1] * len(GROUPS), gap=0.3)):
            own, (tube, foot) = pen.within(f"gauges.{group}"), column.rows(9, 1, gap=0.2)
            poured = self.poured if group == self.chosen else 1
            self._draw_gauge(own.faded(3 * poured - 2), tube, foot, said[group], GROUPS.observed[group])
            for day in range(DAYS):
                self._draw_day(own.within(f"days.{day}"), group, day, tube, poured)

    def _draw_day(self, pen: Pen, group: int, day: int, tube: Region, poured: float) -> None:
        row, side = divmod(day, 2)
        place = self._tile(day).toward(tube.part(0.5, 2 / DAYS, side, row / (DAYS / 2 - 1)), poured)
        is_rainy = day < GROUPS.positives[group]
        pen = pen.faded(1 if day == _TODAY else 3 * self.spread - 2).faded(1 - 0.7 * self.lifted * is_rainy)
        if poured < 1:
            earlier = (_DATES[: GROUPS.positives[group]] < _DATES[day]).sum()
            ink = mix(Role.PANEL, RAIN, 0.3 * (is_rainy and earlier < round(self.counted)))
            pen.faded(1 - 3 * poured).box("tile", place, ink, radius=Style.TICK.size / 2)
        size, weather = min(place.width, place.height), pen.faded(1 - 2 * self.graded)
        if is_rainy:
            weather.glyphs("rain", _DROP, place.center, 0.52 * size, RAIN)
        else:
            radius = (0.42 + 0.06 * self.lifted) * size
            self._draw_sun(weather, place.center, radius, mix(SUN, Role.MUTED, poured))
        if self.graded:
            self._draw_grade(pen.faded(2 * self.graded - 1), place.square(), is_rainy)

    def _tile(self, day: int) -> Region:
        row, column = divmod(int(_DATES[day]), 5)
        tile = self.region.part(1 / 5, 1 / 4, column / 4, 1 - row / 3).grown(-Weight.LINE)
        return self.region.toward(tile, self.spread) if day == _TODAY else tile

    def _draw_sun(self, pen: Pen, middle: Point3D, radius: float, ink: Ink) -> None:
        turns = (np.arange(_RAYS) + 4 * self.turned) * 2 * np.pi / _RAYS
        rays, weight = np.array([by(np.cos(turn), np.sin(turn)) for turn in turns]) * radius, radius / 11
        lines = (
            outlines.circles([middle], 0.5 * radius),
            outlines.segments(middle + 0.72 * rays, middle + rays),
        )
        pen.shape("sun", np.concatenate(lines), ink, weight=weight, layer=Layer.FIGURE)

    @staticmethod
    def _draw_grade(pen: Pen, box: Region, is_right: bool) -> None:
        strokes = [
            outlines.polyline([box.point(*at) for at in way]) for way in (_TICK if is_right else _CROSS)
        ]
        ink = RAIN if is_right else SUN
        pen.shape("grade", np.concatenate(strokes), ink, weight=box.width / 10, layer=Layer.FIGURE)

    @staticmethod
    def _draw_gauge(pen: Pen, tube: Region, foot: Region, said: float, rained: float) -> None:
        low, high = sorted((said, rained))
        pen.box("glass", tube, layer=Layer.PANEL)
        pen.box("water", tube.part(height=low, up=0), RAIN, fill=0.28)
        gap = tube.inset(top=(1 - high) * tube.height, bottom=low * tube.height)
        pen.faded(100 * (high - low)).box("gap", gap, SUN, fill=0.45, layer=Layer.LINE)
        ends = tube.point(0, said), tube.point(1, said)
        pen.line("line", *ends, ink=SAID, weight=1.5 * Weight.CURVE, layer=Layer.TEXT)
        pen.text("said", chance(said), foot.center, Style.TITLE, SAID, room=0.9 * foot.width)
