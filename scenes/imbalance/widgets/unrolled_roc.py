"""A ROC plot whose axes count people, stretched until one person takes the same length on both."""

import numpy as np
from manim.typing import Point3D_Array
from numpy.typing import ArrayLike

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
    outlines,
    state,
    words,
    written,
)
from metrics_core import Cell, Sweep

from data import RARE

_THICKNESS = 3  # Of the bars that count the found and the false alarms, in people.
_NEAREST = 0.165  # The share of the healthy who stay in view when the corner fills the picture.


class UnrolledRoc(Widget[Sweep]):
    """It starts in `square`. From 0 to 1, `stretched` widens it and `zoomed` enlarges its left end.

    Parts: `panel`, `curve`, `head`, the `climb` and the `ray` to it, `x`, `y`, `legs.tp` and `legs.fp`.
    """

    square: Region = state()
    stretched: float = state(0.0)
    zoomed: float = state(0.0)

    @property
    def in_view(self) -> float:
        """How many healthy people the width holds."""
        return float(RARE * _NEAREST**self.zoomed)

    @property
    def area(self) -> Region:
        room = self.region.inset(2 * Style.TICK.size, Style.LABEL.line, Style.TICK.size, 2 * Style.LABEL.line)
        return self.square.toward(room.fitted(self.in_view / self.data.positives), self.stretched)

    def at(self, healthy: ArrayLike, patients: ArrayLike) -> Point3D_Array:
        return self.area.points(np.divide(healthy, self.in_view), np.divide(patients, self.data.positives))

    def draw(self, pen: Pen) -> None:
        sweep, area, in_view = self.data, self.area, self.in_view
        end = min(sweep.negatives, in_view)
        panel = area.part(end / in_view, across=0)
        pen.box("panel.fill", panel, layer=Layer.PANEL)
        pen.line("panel.axes", panel.point(0, 1), panel.point(0, 0), panel.point(1, 0), layer=Layer.AREA)
        self._draw_ticks(pen, panel)
        is_seen = sweep.fp <= end
        curve = self.at([*sweep.fp[is_seen], end], [*sweep.tp[is_seen], sweep.tp[is_seen][-1]])
        pen.line("curve.0.line", *curve, ink=Role.CURVE, weight=Weight.CURVE - 1, layer=Layer.FIGURE)
        if not (counts := self.counts):
            return
        origin, corner, head = self.at([0, counts.fp, counts.fp], [0, 0, counts.tp])
        climb = curve[: np.count_nonzero(sweep.tp + sweep.fp <= counts.flagged)]
        pen.glyphs("head", Glyph.DOT, head, 3 * Weight.CURVE, layer=Layer.HANDLE)
        pen.line("climb", *climb, ink=Role.TEXT, weight=Weight.CURVE, layer=Layer.FIGURE + 0.5)
        pen.line("ray", origin, head, ink=Role.TEXT, weight=Weight.LINE + 1, layer=Layer.FIGURE + 0.5)
        for cell, start, way in ((Cell.FP, origin, (1, 0)), (Cell.TP, corner, (0, 1))):
            along = counts[cell] * (self.at(*way) - origin)
            thick = _THICKNESS * (self.at(way[1], way[0]) - origin)
            bar = outlines.polygon([start, start + along, start + along + thick, start + thick])
            pen.shape(f"legs.{cell}.bar", bar, cell, fill=1)
        alarms, found = (words(f"count_{cell}", n=counts[cell]) for cell in (Cell.FP, Cell.TP))
        over = self.at(0.66 * counts.fp, _THICKNESS) + by(down=-0.5 * Style.TITLE.line)
        beside = self.at(counts.fp + _THICKNESS, counts.tp / 2) + by(Style.TITLE.size / 2)
        pen.text("legs.fp.name", alarms, over, Style.TITLE.at_most(Style.BODY.size), Cell.FP)
        pen.text("legs.tp.name", found, beside, Style.TITLE.at_most(Style.BODY.size), Cell.TP, align="left")

    def _draw_ticks(self, pen: Pen, area: Region) -> None:
        sweep, fine = self.data, self.data.positives
        for count in range(0, int(min(sweep.negatives, self.in_view)) + 1, fine):
            foot, key = self.at(count, 0), f"x.counts.{count}"
            # Numbers come in as the stretch makes room for them.
            is_end = count in (0, sweep.negatives)
            own = pen if is_end else pen.faded(8 * self.stretched - 7)
            own.text(key, written(count), foot + by(down=0.72 * Style.TICK.line), Style.TICK)
            grid = outlines.polyline([foot, self.at(count, sweep.positives)])
            pen.faded(self.stretched).shape(
                f"grid.{count}", grid, Role.LINE, weight=Weight.GRID + 0.5, layer=Layer.AREA
            )
        for count in (0, sweep.positives):
            side = self.at(0, count) + by(-Style.TICK.size / 2)
            pen.text(f"y.counts.{count}", written(count), side, Style.TICK, align="right")
        under = area.point(0, 0) + by(down=1.5 * Style.LABEL.line)
        pen.text("x.name", words("healthy_flagged"), under, align="left")
        pen.text(
            "y.title",
            words("patients_found"),
            area.point(0, 1) + by(down=-0.7 * Style.LABEL.line),
            align="left",
        )
