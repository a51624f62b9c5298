"""Each group's measures, with their intervals, in columns."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from manim.typing import Point3D

from metric_lectures.stage import (
    Glyph,
    Layer,
    Pen,
    Region,
    Role,
    Style,
    Weight,
    Widget,
    by,
    numerals,
    outlines,
    own_data,
    state,
    words,
)
from metrics_core import Gap, GroupMetric

from data import most_decimals
from widgets.groups import NAMES, group_subsets
from widgets.split_lanes import TWO_LINES, draw_name

_HEAD, _FOOT = 64, 1.25 * Style.TICK.line
_TALL = 125
_WIDE = 420  # A column from this width on also writes each interval.


@dataclass(frozen=True)
class _Axis:
    """The values from `low` to `high`, across a `field`."""

    field: Region
    low: float
    high: float

    def x(self, value: float) -> float:
        return self.field.left + (value - self.low) / (self.high - self.low) * self.field.width

    def at(self, value: float, y: float) -> Point3D:
        return self.field.point(0, 1) + by(self.x(value) - self.field.left, y - self.field.top)

    def draw(self, pen: Pen, column: Region, levels: Sequence[float]) -> None:
        """A number at each end, and at tenths between. Lines rise from them, or run across at `levels`."""
        for place, y in enumerate(levels):
            pen.line(
                f"tracks.{place}",
                self.at(self.low, y),
                self.at(self.high, y),
                ink=Role.LINE,
                weight=Weight.LINE,
            )
        tenths = round(10 * (self.high - self.low))
        stride = next(
            (
                n
                for n in range(1, tenths)
                if not tenths % n and n / tenths * self.field.width > 90 + 40 * bool(levels)
            ),
            tenths,
        )
        for mark in np.linspace(self.low, self.high, tenths // stride + 1).round(1):
            place = round(10 * mark)  # Keyed by its value, a number stays true during a morph.
            top, foot = self.at(mark, self.field.top + 4), self.at(mark, self.field.bottom - 4)
            pen.line(
                f"grid.{place}",
                foot + by(down=-14) if levels else top,
                foot,
                ink=Role.LINE,
                layer=Layer.PANEL,
            )
            text = numerals.exact(mark)
            inward = min(0, column.right - 6 - self.x(mark) - Style.TICK.width(text) / 2)
            pen.text(f"ticks.{place}", text, foot + by(inward, 0.8 * Style.TICK.line), Style.TICK)

    def draw_estimate(self, pen: Pen, value: float, ends: Sequence[float], y: float, size: float) -> None:
        pen.glyphs("mark", Glyph.DOT, self.at(value, y), size, Role.CURVE)
        if ends:
            (left, right), cap = (self.at(end, y) for end in ends), by(down=0.45 * size)
            bar = outlines.segments([left, left - cap, right - cap], [right, left + cap, right + cap])
            opened = pen.faded((self.x(ends[1]) - self.x(ends[0])) / 4)
            opened.shape("bar", bar, Role.CURVE, weight=size / 4.5, layer=Layer.FIGURE)


class GroupMeasures(Widget[Sequence[GroupMetric]]):
    """A column for each measure, under its name, with a mark and an interval for each of the `places`.

    `grown` opens the intervals. Each of `gaps` is a band between two marks,
    whose key is `<measure>.gap`. With `named`, the groups' names stand on the left.
    """

    grown: float = state(1.0)

    def __init__(
        self,
        region: Region,
        measures: Sequence[GroupMetric],
        places: Sequence[int] = (),
        *,
        named: bool = True,
        gaps: Sequence[Gap] = (),
    ) -> None:
        self.groups, self.subsets = own_data().model.groups, group_subsets()
        self.places, self.named = list(places or range(len(self.groups))), named
        self.gaps = {gap.measure: gap for gap in gaps}
        self.values = {m: {n: self.groups[n].value(m) for n in self.places} for m in measures}
        self.intervals = {m: {n: self.groups[n].interval(m) for n in self.places} for m in measures}
        super().__init__(region, measures)

    @classmethod
    def beside(cls, rows: Region, measure: GroupMetric) -> "GroupMeasures":
        """One column without names, whose rows divide this region."""
        return cls(rows.inset(top=-_HEAD, bottom=-_FOOT), [measure], named=False)

    def others(self, *places: int) -> list[str]:
        """The keys of every row but these."""
        return [f"{measure}.rows.{n}" for measure in self.data for n in self.places if n not in places]

    def draw(self, pen: Pen) -> None:
        body = self.region.inset(left=NAMES * self.named, top=_HEAD, bottom=_FOOT)
        if self.named:
            names = Region(self.region.left, body.top, NAMES, body.height).rows(
                *[1] * len(self.places), gap=0
            )
            for place, room in zip(self.places, names, strict=True):
                draw_name(pen.within(f"rows.{place}"), self.subsets[place], room)
        for measure, column in zip(self.data, body.columns(*[1] * len(self.data), gap=0.4), strict=True):
            self._draw_column(pen.within(measure), measure, column)

    def _draw_column(self, pen: Pen, measure: GroupMetric, column: Region) -> None:
        values, intervals = self.values[measure], self.intervals[measure]
        rows = column.rows(*[1] * len(self.places), gap=0)
        is_wide = column.width >= _WIDE
        is_roomy = is_wide and rows[0].height >= TWO_LINES
        is_stacked = not is_wide and rows[0].height >= _TALL  # The value then stands over its mark.
        style = Style.NUMBER.at_most(
            min(
                rows[0].height / (2.6 if is_roomy or is_stacked else 1.7),
                column.width / (4 if is_stacked else 7),
            )
        )
        texts = {place: numerals.rate(value, self._decimals(measure)) for place, value in values.items()}
        ranges = {n: "–".join(numerals.rates(*ends)) for n, ends in intervals.items() if ends and is_roomy}
        taken = (
            0
            if is_stacked
            else max([*map(style.width, texts.values()), *map(Style.TICK.width, ranges.values())])
        )
        axis = _Axis(column.inset(left=taken + 30, right=24), *self._reach(measure))
        head = words(f"head__{measure}")
        pen.text("name", head, column.point(0.5, 1) + by(down=-_HEAD / 2), Style.NAME, room=column.width)
        pen.box("plate", column.inset(top=4, bottom=4), radius=12, layer=Layer.PANEL - 0.5)
        levels = {n: row.y + 0.6 * style.size * is_stacked for n, row in zip(self.places, rows, strict=True)}
        axis.draw(pen, column, list(levels.values()) if is_stacked else [])
        for place, row in zip(self.places, rows, strict=True):
            own, value = pen.within(f"rows.{place}"), values[place]
            start = row.point(0, 0.5) + by(14)
            lift = 0.45 * style.size if is_stacked else 0.5 * Style.TICK.size * (place in ranges)
            own.text("value", texts[place], start + by(down=-lift), style, align="left")
            if place in ranges:
                under = start + by(down=0.56 * style.size)
                own.faded(4 * self.grown - 3).text("range", ranges[place], under, Style.TICK, align="left")
            if value is not None:
                ends = [value + self.grown * (end - value) for end in intervals[place] or ()]
                axis.draw_estimate(
                    own, value, ends, levels[place], min(0.3 * style.size + 8, axis.field.width / 8)
                )
        if gap := self.gaps.get(measure):
            left, right = (axis.x(values[place] or 0) for place in (gap.lower, gap.higher))
            bands = [Region(left, levels[n] - 20, right - left, 40) for n in (gap.lower, gap.higher)]
            for place, band in enumerate(bands if is_stacked else [Region.around(*bands)]):
                pen.box(f"gap.{place}", band, Role.TEXT, fill=0.25, weight=Weight.THIN)

    def _decimals(self, measure: GroupMetric) -> int:
        """Enough to tell the highest value from the lowest, as the voice does."""
        known = [value for value in self.values[measure].values() if value is not None] or [0]
        return most_decimals(numerals.rates(min(known), max(known)))

    def _reach(self, measure: GroupMetric) -> tuple[float, float]:
        """The nearest tenths that hold every value and interval."""
        known = [value for value in self.values[measure].values() if value is not None]
        known += [end for ends in self.intervals[measure].values() for end in ends or ()]
        low = min(math.floor(10 * min(known, default=0)), 9)
        return low / 10, max(math.ceil(10 * max(known, default=1)), low + 1) / 10
