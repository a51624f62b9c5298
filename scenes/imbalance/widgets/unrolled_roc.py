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

_NEAREST = 0.165  # The share of the healthy who stay in view when the corner fills the picture.


class UnrolledRoc(Widget[Sweep]):
    """It starts in `square`. From 0 to 1, `stretched` widens it and `zoomed` enlarges its left end.

    Parts: `panel`, `curve`, `head`, `x`, `y`, and the two legs to the head, `legs.tp` and `legs.fp`.
    """

    square: Region = state()
    stretched: float = state(0.0)
    zoomed: float = state(0.0)

    @property
    def in_view(self) -> float:
        """How many healthy people the width holds."""
        return float(self.data.negatives * _NEAREST**self.zoomed)

    @property
    def area(self) -> Region:
        room = self.region.inset(2 * Style.TICK.size, Style.LABEL.line, Style.TICK.size, 2 * Style.LABEL.line)
        return self.square.toward(room.fitted(self.in_view / self.data.positives), self.stretched)

    def at(self, healthy: ArrayLike, patients: ArrayLike) -> Point3D_Array:
        area = self.area
        across = np.asarray(healthy)[..., None] / self.in_view * by(area.width)
        return np.asarray(
            area.point(0, 0)
            + across
            + np.asarray(patients)[..., None] / self.data.positives * by(down=-area.height)
        )

    def draw(self, pen: Pen) -> None:
        sweep, area, in_view = self.data, self.area, self.in_view
        pen.box("panel.fill", area, layer=Layer.PANEL)
        pen.line("panel.axes", area.point(0, 1), area.point(0, 0), area.point(1, 0), layer=Layer.AREA)
        self._draw_ticks(pen)
        is_seen = sweep.fp <= in_view
        curve = self.at([*sweep.fp[is_seen], in_view], [*sweep.tp[is_seen], sweep.tp[is_seen][-1]])
        pen.line("curve.0.line", *curve, ink=Role.CURVE, weight=Weight.CURVE - 1, layer=Layer.FIGURE)
        if not (counts := self.counts):
            return
        pen.glyphs("head", Glyph.DOT, self.at(counts.fp, counts.tp), 3 * Weight.CURVE, layer=Layer.HANDLE)
        width = 0.9 * area.width / in_view
        across, up = np.arange(counts.fp) + 0.5, np.arange(counts.tp) + 0.5
        pen.glyphs("legs.fp.dots", Glyph.DOT, self.at(across, 0 * across + 0.5), width, Cell.FP, solid=False)
        pen.glyphs("legs.tp.dots", Glyph.DOT, self.at(0 * up + counts.fp + 0.5, up), width, Cell.TP)
        corner = self.at(counts.fp, 0)
        pen.line(
            "legs.fp.line", self.at(0, 0), corner, ink=Cell.FP, weight=Weight.LINE + 1, layer=Layer.FIGURE
        )
        alarms, found = (words(f"count_{cell}", n=counts[cell]) for cell in (Cell.FP, Cell.TP))
        over = self.at(0.6 * counts.fp, 0) + by(down=-0.7 * Style.TITLE.line)
        beside = self.at(counts.fp, counts.tp / 2) + by(Style.TITLE.size / 2)
        pen.text("legs.fp.name", alarms, over, Style.TITLE.at_most(Style.BODY.size), Cell.FP)
        pen.text("legs.tp.name", found, beside, Style.TITLE.at_most(Style.BODY.size), Cell.TP, align="left")

    def _draw_ticks(self, pen: Pen) -> None:
        sweep, area, fine = self.data, self.area, self.data.positives
        for count in range(0, int(self.in_view) + 1, fine):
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
        pen.text("x.name", words("healthy_flagged"), area.point(0.5, 0) + by(down=1.5 * Style.LABEL.line))
        pen.text(
            "y.title",
            words("patients_found"),
            area.point(0, 1) + by(down=-0.7 * Style.LABEL.line),
            align="left",
        )
