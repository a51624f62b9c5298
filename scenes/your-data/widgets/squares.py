"""The Brier score as the average area of squares, whose sides are the gaps between forecasts and outcomes."""

import math

import numpy as np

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
    state,
    words,
)
from metrics_core import Calibration, Sweep

from data import fine_rate

EXAMPLE = 0.7  # A forecast that belongs to no case.
_SHOWN = 48  # Squares. They are evenly spaced by rank in each class, so that rare gaps stay rare.
_NARROWEST_SLOT, _GAP = 0.62, 0.12  # In lengths of the ruler.


class Squares(Widget[Calibration]):
    """A `ruler` from outcome 0 to outcome 1, on which gaps grow into squares.

    The `example` forecast has a square on its gap to each outcome, as high as `grown` says. `all` holds
    some cases' squares. On the same scale, `brier` is the average of all, and `fixed` a fixed forecast's.
    """

    grown: np.ndarray = state()

    def __init__(self, region: Region, sweep: Sweep, scores: Calibration) -> None:
        self.forecasts = []
        for outcome in (0, 1):
            own = sweep.scores[sweep.labels == outcome]
            count = min(len(own), math.ceil(_SHOWN * len(own) / sweep.total))
            self.forecasts.append(np.quantile(own, (np.arange(count) + 0.5) / count, method="inverted_cdf"))
        self.prevalence = numerals.percent(sweep.prevalence)
        super().__init__(region, scores, grown=np.zeros(2))

    def draw(self, pen: Pen) -> None:
        room = self.region.inset(left=Style.NAME.line, top=Style.TICK.size / 2, bottom=2.4 * Style.NAME.line)
        areas = {"brier": self.data.brier, "fixed": self.data.uncertainty}
        slots = [max(math.sqrt(area), _NARROWEST_SLOT) for area in areas.values()]
        length = 1 + sum(slots) + 3 * _GAP
        unit = min(room.height, room.width / length)
        plane = Region(room.x - (length - _GAP) * unit / 2, room.bottom - unit, unit, unit)
        self._draw_ruler(pen, plane)
        left, under = plane.right + _GAP * unit, by(down=0.8 * Style.NAME.line)
        names = words("brier"), words("uncertainty", share=self.prevalence)
        for (key, area), slot, name in zip(areas.items(), slots, names, strict=True):
            own = pen.within(key)
            side = math.sqrt(area) * unit
            ink = Role.CURVE if key == "brier" else Role.MUTED
            square = Region(left + (slot * unit - side) / 2, plane.bottom - side, side, side)
            own.box("square", square, ink, fill=0.5, weight=Weight.LINE)
            own.text("value", fine_rate(area), square.point(0.5, 0) + under, Style.TITLE, ink)
            own.text("name", name, square.point(0.5, 0) + 2.2 * under, Style.LABEL, room=(slot + _GAP) * unit)
            left += (slot + _GAP) * unit

    def _draw_ruler(self, pen: Pen, plane: Region) -> None:
        under = by(down=0.8 * Style.NAME.line)
        pen.line("ruler.line", plane.point(0, 0), plane.point(1, 0), weight=Weight.LINE)
        for outcome, name in enumerate(("negative", "positive")):
            end, gap = plane.point(outcome, 0), abs(outcome - EXAMPLE)
            pen.text(f"ruler.{outcome}.number", str(outcome), end + under, Style.NAME)
            pen.text(f"ruler.{outcome}.name", words(name), end + 2.2 * under, Style.LABEL)
            own = pen.within(f"example.{name}")
            square = plane.part(gap, gap * self.grown[outcome], outcome, 0)
            own.line("gap", plane.point(EXAMPLE, 0), end, ink=Role.CURVE, weight=Weight.CURVE)
            own.box("square", square, Role.CURVE, fill=0.35, weight=Weight.THIN)
            area = numerals.exact(round(gap**2, 9))
            own.faded(3 * self.grown[outcome] - 2).text("area", area, square.center, Style.TITLE)
            starts, ends = [], []
            for forecast in self.forecasts[outcome]:
                corner = plane.point(forecast, abs(outcome - forecast))
                starts += [plane.point(forecast, 0), corner]
                ends += [corner, plane.point(outcome, abs(outcome - forecast))]
            edges = outlines.segments(np.array(starts), np.array(ends))
            pen.faded(0.6).shape(
                f"all.{name}", edges, Role.CURVE if outcome else Role.TEXT, weight=Weight.THIN
            )
        place = plane.point(EXAMPLE, 0)
        pen.glyphs("example.forecast.dot", Glyph.DOT, place, Style.NAME.size, layer=Layer.HANDLE)
        pen.text("example.forecast.number", numerals.exact(EXAMPLE), place + under, Style.NAME)
