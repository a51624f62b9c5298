"""Any number of cases on a score axis, stacked in a lane for each class."""

from __future__ import annotations

import numpy as np

from metric_lectures.model.palette import Role
from metric_lectures.model.ruler import Ruler
from metric_lectures.stage import outlines
from metric_lectures.stage.glyphs import Glyph
from metric_lectures.stage.layout import PX, Region, at
from metric_lectures.stage.pen import Pen
from metric_lectures.stage.theme import Layer, Weight
from metric_lectures.stage.track import Track
from metric_lectures.stage.widgets.picture import Host, Picture, draw_ticks, ink_of
from metric_lectures.stage.widgets.seating import Layout, Look, Seating
from metrics_core import Cell, Sweep
from metrics_core.sweep import Floats


class Stacks(Picture):
    """Positives in the upper lane and negatives in the lower, as glyphs, dots or bars, whichever is legible.

    No frame costs more for a million rows than for a thousand. If the axis is going to shrink, `smallest`
    is the least region that it will have. The parts are `cases.tp`, `cases.fn`, `cases.fp` and `cases.tn`.

    >>> Driver(1, ScoreAxis(separated_classes(1.2), region, picture=Stacks(), pill=str))
    """

    def __init__(self, smallest: Region | None = None) -> None:
        self._smallest = smallest
        self._ruler: Ruler | None = None
        self._seating: Seating | None = None
        self._settled: tuple[Region, Layout] | None = None
        self._heading_for: tuple[Region, Layout] | None = None

    def ruler(self, sweep: Sweep) -> Ruler:
        if self._ruler is None or self._ruler.sweep is not sweep:
            self._ruler, self._seating, self._settled = Ruler(sweep), None, None
            self._track = Track(*self._ruler.knots)
        return self._ruler

    def track(self, sweep: Sweep) -> Track:
        self.ruler(sweep)
        return self._track

    def handle_place(self, sweep: Sweep, threshold: float) -> float:
        """A level's stack is flagged whole, so the line stands beside it."""
        levels = self.ruler(sweep).levels
        aside = (0.5 if sweep.lower_is_positive else -0.5) / levels if levels else 0
        place = self.track(sweep).place(threshold)
        return place if place in (0, 1) else min(max(place + aside, 0), 1)

    def draw(self, pen: Pen, axis: Host) -> None:
        ruler, field = self.ruler(axis.data), axis.field
        if self._seating is None:
            smallest = axis.field_in(self._smallest or axis.destination)
            self._seating = Seating(ruler, smallest, axis.glyph.aspect)
        layout = self._layout(self._seating, field, axis.field_in(axis.destination))
        lane = layout.lanes[True]
        pen.line("floor", lane.point(0, 0), lane.point(1, 0), ink=Role.LINE, weight=Weight.LINE)
        draw_ticks(pen, field, ruler.ticks())
        point = axis.data.at_step(0) if axis.value is None else axis.data.at(axis.value)
        for cell in Cell:
            marks = self._seating.marks_in(layout, cell, point)
            self._draw_marks(pen, f"cases.{cell}", self._seating.look, marks, cell, axis)

    def _layout(self, seating: Seating, field: Region, goal: Region) -> Layout:
        """Seating is a search, so it is done for the two ends of a move and blended between them."""
        if self._heading_for is None or self._settled is None or self._heading_for[0].distance(goal) > 0.5:
            self._heading_for = goal, seating.by_score(goal)
        if self._settled is None or field.distance(goal) < 0.5:
            self._settled = self._heading_for
        (start, first), (end, last) = self._settled, self._heading_for
        if self._settled is self._heading_for:  # Also where Manim has shifted or scaled the axis.
            return last.carried(end, field)
        return first.toward(last, field.distance(start) / end.distance(start))

    def _draw_marks(self, pen: Pen, key: str, look: Look, marks: Floats, cell: Cell, axis: Host) -> None:
        left, bottom, width, height = marks.T
        corners = at(0, 0) + np.column_stack([left, -bottom, 0 * left]) * PX
        sizes = np.column_stack([width, height, 0 * left]) * PX
        if look is Look.BARS:
            unit = outlines.polygon(np.array([[0.0, 0, 0], [1, 0, 0], [1, 1, 0], [0, 1, 0]]))
            bars = (corners[:, None] + unit * sizes[:, None]).reshape(-1, 3)
            fill = 1 if cell.positive else 0.16
            pen.shape(key, bars, ink_of(cell, axis), fill=fill, weight=Weight.THIN, layer=Layer.FIGURE)
        else:
            glyph, size = axis.glyph if look is Look.FIGURES else Glyph.DOT, float(width.max(initial=1))
            pen.glyphs(key, glyph, corners + sizes / 2, size, ink_of(cell, axis), solid=cell.positive)
