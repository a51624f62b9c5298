"""The ROC and precision-recall planes, with a curve that grows as the threshold moves."""

from __future__ import annotations

import numpy as np
from manim import PI, VGroup
from manim.typing import Point3D, Point3D_Array

from metric_lectures.model.palette import Role
from metric_lectures.stage import outlines
from metric_lectures.stage.layout import PX, Region, at
from metric_lectures.stage.production import words
from metric_lectures.stage.released.shapes import line, panel
from metric_lectures.stage.released.threshold import Echo, Live
from metric_lectures.stage.shapes import Shape
from metric_lectures.stage.text import Label
from metric_lectures.stage.theme import Layer
from metrics_core import Curve, OperatingPoint, Sweep

_MOST_POINTS_TO_MARK = 30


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


class CurvePlane(Live):
    """The head is always at the threshold's own point; the line runs up to it.

    With `whole`, the entire curve stays drawn and only the head moves. `guess`, the line that guessing
    would draw, and `area()` are not part of the group: add them when the story reaches them.
    """

    def __init__(self, sweep: Sweep, box: Region, x_name: str, y_name: str, whole: bool) -> None:
        self.box, self.whole = box, whole
        self.plane = Plane(box, x_name, y_name)
        self._weight = min(max(box.width / 75, 4.5), 8)
        self.curve = Shape(outlines.NOTHING, Role.CURVE, width=self._weight, layer=Layer.FIGURE)
        self.marks = Shape(outlines.NOTHING, Role.CURVE, fill=1, layer=Layer.FIGURE)
        self.halo = Shape(outlines.NOTHING, fill=0.22, layer=Layer.HANDLE)
        self.head = Shape(outlines.NOTHING, fill=1, layer=Layer.HANDLE)
        self.guess = Shape(outlines.NOTHING, Role.MUTED, width=2)
        self._echo = Echo()
        self._head_at: Point3D | None = None
        self._drawn = self._from = self._to = 0.0
        super().__init__(self.plane, self.curve, self.marks, self.halo, self.head)
        self.load(sweep)

    def load(self, sweep: Sweep) -> None:
        """Switch to other data. Follow with `show` if there is a head."""
        self.sweep = sweep
        curve = self._curve_of(sweep)
        self._xy = np.column_stack([curve.x, curve.y, np.zeros(len(curve.x))])
        # Steps that stay within one pixel of their predecessor add nothing to the drawing.
        grid = np.nan_to_num(self._xy[:, :2] * self.box.width, nan=-1).round()
        self._steps = np.flatnonzero(np.concatenate([[True], np.diff(grid, axis=0)[:-1].any(axis=1), [True]]))
        self._corners, self._corner_of_step = self._route(self._xy[self._steps])
        self._corners = self._placed(self._corners)
        travelled = np.linalg.norm(np.diff(self._corners, axis=0), axis=1)
        self._distance = np.append(0, np.cumsum(travelled))
        start, end = self._guess_ends(sweep)
        self.guess.set_points(outlines.dashes(self.box.point(*start), self.box.point(*end)))
        self._step = -1
        if self.whole:
            self._draw_up_to(self._distance[-1])

    def show(self, point: OperatingPoint) -> None:
        if point.step == self._step:
            return
        self._step = point.step
        head = self._placed(self._xy[point.step])
        self._head_at = None if np.isnan(head).any() else head
        corner = self._corner_of_step[np.searchsorted(self._steps, point.step, side="right") - 1]
        self._from, self._to = self._drawn, self._distance[corner]
        self._echo.restart()

    def tick(self, seconds: float) -> None:
        if not self._echo.tick(seconds * 1.5):
            return
        is_stepwise = len(self._xy) <= _MOST_POINTS_TO_MARK
        if not self.whole:
            is_growing = is_stepwise and self._to > self._from
            self._draw_up_to(self._from + (self._to - self._from) * (self._echo.eased if is_growing else 1))
        centers = [] if self._head_at is None else [self._head_at]
        self.head.set_points(outlines.circles(centers, self._weight * 2))
        self.halo.set_points(
            outlines.circles(centers, self._weight * (3.6 + 2 * self._echo.swell * is_stepwise))
        )

    def titled(self, name: str) -> Label:
        return Label(name, at(self.box.x, self.box.top - 46), size=38, bold=True, max_width=self.box.width)

    def keep_whole(self) -> None:
        """From now on, leave the entire curve drawn."""
        self.whole = True
        self._draw_up_to(self._distance[-1])

    def area(self) -> Shape:
        corners = [self.box.point(0, 0), *self._corners, self.box.point(1, 0)]
        return Shape(outlines.polygon(corners), Role.CURVE, fill=0.3, layer=Layer.AREA)

    def _draw_up_to(self, distance: float) -> None:
        self._drawn = distance
        tip = np.array([np.interp(distance, self._distance, self._corners[:, axis]) for axis in range(3)])
        self.curve.set_points(outlines.polyline(np.vstack([self._corners[self._distance < distance], tip])))
        if len(self._xy) <= _MOST_POINTS_TO_MARK:
            reached = self._xy[self._steps][self._distance[self._corner_of_step] <= distance + 1e-9]
            defined = reached[~np.isnan(reached).any(axis=1)]
            self.marks.set_points(outlines.circles(self._placed(defined), self._weight * 1.35))
        else:
            self.marks.set_points(outlines.NOTHING)

    def _placed(self, xy: Point3D_Array) -> Point3D_Array:
        return self.box.point(0, 0) + xy * [self.box.width * PX, self.box.height * PX, 0]

    def _curve_of(self, sweep: Sweep) -> Curve:
        raise NotImplementedError

    def _route(self, points: Point3D_Array) -> tuple[Point3D_Array, np.ndarray]:
        """The corners of the line through these points, and the index of each point among them."""
        raise NotImplementedError

    def _guess_ends(self, sweep: Sweep) -> tuple[tuple[float, float], tuple[float, float]]:
        raise NotImplementedError


class RocPlane(CurvePlane):
    def __init__(self, sweep: Sweep, box: Region, *, whole: bool = False) -> None:
        super().__init__(sweep, box, words("fpr"), words("tpr_axis"), whole)

    def _curve_of(self, sweep: Sweep) -> Curve:
        return sweep.roc

    def _route(self, points: Point3D_Array) -> tuple[Point3D_Array, np.ndarray]:
        return points, np.arange(len(points))

    def _guess_ends(self, sweep: Sweep) -> tuple[tuple[float, float], tuple[float, float]]:
        return (0, 0), (1, 1)


class PrPlane(CurvePlane):
    def __init__(self, sweep: Sweep, box: Region, *, whole: bool = False) -> None:
        super().__init__(sweep, box, words("recall"), words("precision"), whole)

    def _curve_of(self, sweep: Sweep) -> Curve:
        return sweep.pr

    def _route(self, points: Point3D_Array) -> tuple[Point3D_Array, np.ndarray]:
        # Go to the new precision first and then across, so that the area beneath is exactly AP.
        corners = np.repeat(points[1:], 2, axis=0)
        corners[::2, 0] = points[:-1, 0]
        return corners, np.maximum(2 * np.arange(len(points)) - 1, 0)

    def _guess_ends(self, sweep: Sweep) -> tuple[tuple[float, float], tuple[float, float]]:
        return (0, sweep.prevalence), (1, sweep.prevalence)
