"""Both classes of any data along a score axis. No frame costs more for a million rows than for a thousand."""

from __future__ import annotations

from typing import Any

import numpy as np
from manim import Animation, VGroup
from manim.typing import Point3D_Array

from metric_lectures.model.palette import Role
from metric_lectures.model.ruler import Ruler
from metric_lectures.stage.drawing import outlines
from metric_lectures.stage.drawing.shapes import Shape
from metric_lectures.stage.drawing.text import Label
from metric_lectures.stage.drawing.theme import Layer
from metric_lectures.stage.layout import FRAME, PX, Region, at, stroke
from metric_lectures.stage.motion import Tween
from metric_lectures.stage.released.figure import HEIGHT_PER_WIDTH, Figure
from metric_lectures.stage.released.movable import Movable, at_home
from metric_lectures.stage.released.shapes import line
from metric_lectures.stage.widgets.case_layout import UNIT_SQUARE, Layout, Look, Seating, stamped
from metrics_core import Cell, Counts, OperatingPoint

_TICK_DROP = 36
_TICK_GAP = 28
_NOBODY = Counts(tp=0, fn=0, fp=0, tn=0)


class ScorePicture(Movable):
    """Figures, dots or bars: solid for positives and hollow for negatives, plain until a point is shown.

    It starts as `seating.by_score(smallest)`; `arrange_as` and `rearrange` take any other layout.
    """

    def __init__(self, ruler: Ruler, smallest: Region) -> None:
        self.seating = Seating(ruler, smallest)
        self._stamp = _stamp(self.seating.look)
        self._sweep, self._counts = ruler.sweep, _NOBODY
        hollow = 0.16 if self.seating.look is Look.BARS else 0
        self.parts = {
            cell: Shape(outlines.NOTHING, fill=1 if cell.positive else hollow, layer=Layer.FIGURE)
            for cell in Cell
        }
        super().__init__(*self.parts.values())
        self.arrange_as(self.seating.by_score(smallest))

    def of_class(self, positive: bool) -> VGroup:
        return VGroup(*(part for cell, part in self.parts.items() if cell.positive == positive))

    def arrange_as(self, layout: Layout) -> None:
        self._layout = layout
        self._forget_moves()  # A layout says where it is.
        self._draw(*Cell)

    def rearrange(self, layout: Layout, **options: Any) -> Animation:
        before = self._layout.carried(FRAME, self._moved(FRAME))
        return Tween(lambda share: self.arrange_as(before.toward(layout, share)), self, **options)

    def show(self, point: Counts) -> None:
        before = self._counts
        self._counts = self._sweep.at(point.threshold) if isinstance(point, OperatingPoint) else point
        for cell, part in self.parts.items():
            part.paint(cell)
            if cell.flagged and before[cell] != self._counts[cell]:
                self._draw(cell, Cell.of(cell.positive, False))

    def make_plain(self) -> None:
        self.show(_NOBODY)
        for part in self.parts.values():
            part.paint(Role.TEXT)

    @at_home
    def _draw(self, *cells: Cell) -> None:
        for cell in cells:
            width = self._layout.marks[cell.positive][0, 2]
            edge = 2 if self.seating.look is Look.BARS else float(np.clip(width / 10, 1.8, 4))
            marks = self.seating.marks_in(self._layout, cell, self._counts)
            self.parts[cell].set_points(stamped(marks, self._stamp)).set_stroke(width=stroke(edge))


def _stamp(look: Look) -> Point3D_Array:
    """One mark's outline, within the unit square."""
    if look is Look.BARS:
        return UNIT_SQUARE
    if look is Look.DOTS:
        return outlines.circles(np.array([[0.5, 0.5, 0]]), 0.45 / PX)
    points = Figure(True, np.array([16 * PX, 0, 0]), width=32).points
    return points / (32 * PX * np.array([1, HEIGHT_PER_WIDTH, 1]))


class RulerAxis(VGroup):
    """A floor under each lane, and as many of the ruler's numbers as have room."""

    def __init__(self, ruler: Ruler, layout: Layout) -> None:
        box = layout.lanes[False]
        self.floors = VGroup(
            *(
                line(lane.point(0, 0), lane.point(1, 0), ink=Role.LINE, width=3)
                for lane in layout.lanes.values()
            )
        )
        self.numbers = VGroup()
        taken: list[tuple[float, float]] = []
        for place, text in ruler.ticks().items():
            x, number = box.left + place * box.width, Label(text, size=28, ink=Role.MUTED)
            reach = (number.advance + _TICK_GAP) / 2
            middle = min(max(x, box.left + reach - 60), box.right - reach + 60)
            if all(abs(middle - other) >= reach + other_reach for other, other_reach in taken):
                taken.append((middle, reach))
                tick = line(at(x, box.bottom), at(x, box.bottom + 10), ink=Role.LINE, width=3)
                self.numbers.add(tick, number.place(at(middle, box.bottom + _TICK_DROP)))
        super().__init__(self.floors, self.numbers)
