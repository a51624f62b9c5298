"""The ROC and precision-recall planes, with a curve that grows as the threshold moves."""

from __future__ import annotations

import numpy as np
from manim import PI, VGroup
from manim.typing import Point3D_Array

from metric_lectures.model.palette import Role
from metric_lectures.stage.context import words
from metric_lectures.stage.drawing import outlines
from metric_lectures.stage.drawing.shapes import Shape
from metric_lectures.stage.drawing.text import Label
from metric_lectures.stage.drawing.theme import Layer
from metric_lectures.stage.layout import PX, Region, at
from metric_lectures.stage.released.live import Echo
from metric_lectures.stage.released.movable import Movable, at_home
from metric_lectures.stage.released.shapes import line, panel
from metric_lectures.stage.widgets.route import route_of
from metrics_core import OperatingPoint, Sweep
from metrics_core.sweep import Floats


class Plane(VGroup):
    """A unit square with named axes. Its labels need 56 pixels to the left and below."""

    def __init__(self, box: Region, x_name: str, y_name: str) -> None:
        under, beside, room = box.bottom + 34, box.left - 40, box.width - 60
        self.square = VGroup(panel(box, 0), line(box.point(0, 1), box.point(0, 0), box.point(1, 0)))
        self.x_name = Label(x_name, at(box.x, under), size=28, ink=Role.MUTED, max_width=room)
        self.y_name = Label(y_name, at(beside, box.y), size=28, ink=Role.MUTED, max_width=room).rotate(PI / 2)
        ends = (("0", beside, under), ("1", box.right - 6, under), ("1", beside, box.top + 10))
        self.ends = VGroup(*(Label(text, at(x, y), size=28, ink=Role.MUTED) for text, x, y in ends))
        super().__init__(self.square, self.x_name, self.y_name, self.ends)


class CurvePlane(Movable):
    """The head is always at the threshold's own point; the line runs up to it.

    With `whole`, the entire curve stays drawn and only the head moves. `guess`, the line that guessing
    would draw, and `area()` are not part of the group: add them when the story reaches them.
    """

    _is_pr = False

    def __init__(self, sweep: Sweep, box: Region, x_name: str, y_name: str, whole: bool) -> None:
        self.box, self.whole = box, whole
        self.plane = Plane(box, x_name, y_name)
        self._weight = min(max(box.width / 75, 4.5), 8)
        self.curve = Shape(outlines.NOTHING, Role.CURVE, width=self._weight, layer=Layer.FIGURE)
        self.marks = Shape(outlines.NOTHING, Role.CURVE, fill=1, layer=Layer.FIGURE)
        self.halo = Shape(outlines.NOTHING, fill=0.22, layer=Layer.HANDLE)
        self.head = Shape(outlines.NOTHING, fill=1, layer=Layer.HANDLE)
        self._guess = Shape(outlines.NOTHING, Role.MUTED, width=2)
        self._echo = Echo()
        self._drawn = self._from = self._to = 0.0
        super().__init__(self.plane, self.curve, self.marks, self.halo, self.head)
        self.load(sweep)

    @property
    def guess(self) -> Shape:
        if (box := self._moved(self.box)).distance(self._guess_box) > 0.01:
            self._draw_guess(box)
        return self._guess

    def load(self, sweep: Sweep) -> None:
        """Switch to other data. Follow with `show` if there is a head."""
        self.sweep, self._route, self._step = sweep, route_of(sweep, self._is_pr), -1
        self._draw_guess(self._moved(self.box))
        if self.whole:
            self.keep_whole()

    def show(self, point: OperatingPoint) -> None:
        if (step := self.sweep.at(point.threshold).step) != self._step:
            self._step, self._heads = step, self._route.points[[step]]
            self._from, self._to = self._drawn, self._route.distance_of(step)
            self._echo.restart()

    @at_home
    def tick(self, seconds: float) -> None:
        if not self._echo.tick(seconds * 1.5):
            return
        if not self.whole:
            is_growing = self._route.is_few and self._to > self._from
            self._draw_up_to(self._from + (self._to - self._from) * (self._echo.eased if is_growing else 1))
        centers = _placed(self._heads[~np.isnan(self._heads).any(axis=1)], self.box)
        swell = self._echo.swell * self._route.is_few
        self.head.set_points(outlines.circles(centers, self._weight * 2))
        self.halo.set_points(outlines.circles(centers, self._weight * (3.6 + 2 * swell)))

    def titled(self, name: str) -> Label:
        box = self._moved(self.box)
        return Label(name, at(box.x, box.top - 46), size=38, bold=True, max_width=box.width)

    @at_home
    def keep_whole(self) -> None:
        """From now on, leave the entire curve drawn."""
        self.whole = True
        self._draw_up_to(self._route.distances[-1])

    def area(self) -> Shape:
        corners = _placed(self._route.beneath, self._moved(self.box))
        return Shape(outlines.polygon(corners), Role.CURVE, fill=0.3, layer=Layer.AREA)

    def _draw_up_to(self, distance: float) -> None:
        self._drawn, route = distance, self._route
        corners = _placed(route.up_to(distance), self.box)
        self.curve.set_points(outlines.polyline(corners) if distance else outlines.NOTHING)
        centers = _placed(route.points_within(distance), self.box) if route.is_few else outlines.NOTHING
        self.marks.set_points(outlines.circles(centers, self._weight * 1.35))

    def _draw_guess(self, box: Region) -> None:
        start, end = (self.sweep.prevalence,) * 2 if self._is_pr else (0, 1)
        self._guess.set_points(outlines.dashes(box.point(0, start), box.point(1, end)))
        self._guess_box = box


def _placed(values: Floats, box: Region) -> Point3D_Array:
    return box.point(0, 0) + np.pad(values * [box.width, box.height], ((0, 0), (0, 1))) * PX


class RocPlane(CurvePlane):
    def __init__(self, sweep: Sweep, box: Region, *, whole: bool = False) -> None:
        super().__init__(sweep, box, words("fpr"), words("tpr_axis"), whole)


class PrPlane(CurvePlane):
    _is_pr = True

    def __init__(self, sweep: Sweep, box: Region, *, whole: bool = False) -> None:
        super().__init__(sweep, box, words("recall"), words("precision"), whole)
