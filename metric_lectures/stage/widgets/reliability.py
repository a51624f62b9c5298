"""The reliability diagram: the share of positives among the cases with each forecast."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

import numpy as np
from manim.typing import Point3D_Array
from numpy.typing import NDArray

from metric_lectures.model.palette import Role, series_ink
from metric_lectures.model.text import numerals
from metric_lectures.stage.context import words
from metric_lectures.stage.drawing import outlines
from metric_lectures.stage.drawing.glyphs import Glyph, series_marker
from metric_lectures.stage.drawing.pen import Pen
from metric_lectures.stage.drawing.theme import Ink, Layer, Weight
from metric_lectures.stage.layout import PX, Region, by
from metric_lectures.stage.widgets.plot import Plot, Span
from metrics_core import Reliability, Sweep

_ROWS = 20
_MOST_COLUMNS = 10  # In all the stacks together. Beyond that they are drawn as bars.


@lru_cache(maxsize=8)
def _grouped(sweep: Sweep, bins: int) -> tuple[Reliability, bool]:
    binned, each = Reliability.by_bins(sweep, bins), Reliability.by_score(sweep)
    return (binned, True) if len(each) > bins else (each, False)


class ReliabilityPlot(Plot[Sweep]):
    """The share of positives against the forecast, for a sweep of probabilities of any size.

    Up to `bins` distinct forecasts each have a point, and more are put in bins over a histogram. A group of
    under `fewest` cases has a grey point, which the curve skips. `forecast` and `observed` name the axes.
    Parts: `diagonal`, `curve`, `points.<n>` and `histogram`. Hidden at first are `stacks.<n>`, which show
    each group's cases with the positives as `glyph`, `levels.<n>` at the top of those positives, and
    `gaps.<n>` from each point to the diagonal.

    >>> ReliabilityPlot(hundred_days(2), region, "forecast", "share of rainy days").unhide("stacks", "levels")
    """

    optional_parts = ("histogram",)

    def __init__(
        self,
        data: Sweep,
        region: Region | None = None,
        forecast: str | None = None,
        observed: str | None = None,
        *,
        bins: int = 10,
        series: int = 0,
        glyph: Glyph = Glyph.DOT,
        fewest: int = 1,
        **options: Any,
    ) -> None:
        self.bins, self.series, self.glyph, self.fewest = bins, series, glyph, fewest
        x = Span(words("forecast_axis") if forecast is None else forecast, write=numerals.percent)
        y = Span(words("observed_axis") if observed is None else observed, write=numerals.percent)
        super().__init__(region, x, y, square=True, data=data, **options)
        self.hide("stacks", "levels", "gaps")

    @property
    def groups(self) -> Reliability:
        return _grouped(self.data, self.bins)[0]

    @property
    def is_joined(self) -> NDArray[np.bool_]:
        """Whether each group is on the curve."""
        return self.groups.cases >= self.fewest

    @property
    def ink(self) -> Ink:
        return series_ink(self.series)

    @property
    def pitch(self) -> float:
        """The room that one case has in a stack."""
        return self.area.height / _ROWS

    def stack(self, group: int) -> Region:
        """Where a group's cases stand."""
        area, columns = self.area, self._columns()
        width = self.pitch * (1 if columns is None else columns[group])
        return Region.centered(area.left + self.groups.mean[group] * area.width, area.y, width, area.height)

    def seats(self) -> Point3D_Array:
        """Each case's point in its stack, in the data's order. The positives are at the bottom."""
        groups, member, seats = self.groups, self._members(), np.zeros((self.data.total, 3))
        for group, (cases, positives) in enumerate(zip(groups.cases, groups.positives, strict=True)):
            rows, columns = np.flatnonzero(member == group), -(-cases // _ROWS)
            ranks = np.arange(cases)
            # Rows are level if the positives end between two of them, and slant otherwise.
            abreast = 1 if cases % columns or positives % columns else columns
            places = self.at(groups.mean[group], (ranks // abreast + 0.5) * abreast / cases)
            places[:, 0] += (ranks % columns - (columns - 1) / 2) * self.pitch * PX
            seats[rows[np.argsort(~self.data.labels[rows], kind="stable")]] = places
        return seats

    def ink_of(self, group: int, positive: bool) -> Ink:
        """Override this to colour the stacks."""
        return Role.TEXT if positive else Role.MUTED

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        groups, is_binned = _grouped(self.data, self.bins)
        points, reach = self.at(groups.mean, groups.observed), by(self.pitch / 2)
        pen.line(
            "diagonal", self.area.point(0, 0), self.area.point(1, 1), dashed=True, weight=Weight.THIN + 1
        )
        if is_binned:
            self._draw_histogram(pen.within("histogram"))
        self._draw_stacks(pen.within("stacks"))
        ink, marker, top = self.ink, series_marker(self.series), Layer.FIGURE + 0.5
        pen.shape("curve", outlines.polyline(points[self.is_joined]), ink, weight=Weight.CURVE, layer=top)
        for group, (point, share) in enumerate(zip(points, groups.observed, strict=True)):
            half = by(self.stack(group).width / 2) + reach
            pen.line(f"levels.{group}", point - half, point + half, ink=ink, weight=Weight.CURVE, layer=top)
            gap = self.at(share, share)
            pen.line(f"gaps.{group}", point, gap, ink=ink, weight=Weight.LINE, dashed=True, layer=top)
            own = ink if self.is_joined[group] else Role.MUTED
            pen.glyphs(f"points.{group}", marker, point, 0.8 * self.pitch, own, layer=top)

    def _members(self) -> NDArray[np.intp]:
        return np.searchsorted(self.groups.high, self.data.scores)

    def _columns(self) -> NDArray[np.int64] | None:
        columns = -(-self.groups.cases // _ROWS)
        return columns if columns.sum() <= _MOST_COLUMNS else None

    def _draw_stacks(self, pen: Pen) -> None:
        if self._columns() is None:
            for group, share in enumerate(self.groups.observed):
                stack = self.stack(group).part(width=0.6)
                lower, upper = stack.part(height=share, up=0), stack.part(height=1 - share, up=1)
                pen.box(f"{group}.positives", lower, self.ink_of(group, True), layer=Layer.FIGURE)
                pen.box(f"{group}.negatives", upper, self.ink_of(group, False), fill=0, weight=Weight.THIN)
            return
        seats, member = self.seats(), self._members()
        for group in range(len(self.groups)):
            for name, positive, glyph in (("positives", True, self.glyph), ("negatives", False, Glyph.DOT)):
                own, ink = (member == group) & (self.data.labels == positive), self.ink_of(group, positive)
                width = self.pitch * min(0.72, 0.88 / glyph.aspect)
                pen.glyphs(f"{group}.{name}", glyph, seats[own], width, ink, solid=positive)

    def _draw_histogram(self, pen: Pen) -> None:
        """Each bar is its bin's share of all the cases, so that it is true to the axis of shares."""
        groups, columns = self.groups, self.area.columns(*[1] * self.bins, gap=0)
        places = np.searchsorted(np.arange(1, self.bins) / self.bins, groups.high)
        for place, cases in zip(places, groups.cases, strict=True):
            bar = columns[place].part(0.9, cases / groups.cases.sum(), up=0)
            pen.box(str(place), bar, Role.MUTED, fill=0.45)
