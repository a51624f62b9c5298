"""The geometry of a VMobject at one moment, and where it differs from that of another."""

from __future__ import annotations

import math
from functools import cached_property
from typing import Any

import cairo
import numpy as np
from manim import VMobject

from metric_lectures.rendering.damage import Rect

# Interpolating between equal points, as a fade does, leaves rounding errors far below this.
_SAME_PLACE = 1e-9
# Below this many curves, drawing the whole path is quicker than working out which parts matter.
_MANY_CURVES = 1500
_MOST_SEPARATE_CHANGES = 12
_FAR = 1e8  # Pixels. Keeps the bounds of stray points within an integer.
_FLAT = np.array([0, 1, 3, 4, 6, 7, 9, 10])  # The x and y among a curve's twelve numbers.
_HASH_WEIGHTS = np.random.default_rng(0).uniform(1e6, 1e7, 12)


class Outline:
    """A copy of a mobject's points. `matrix` is the camera's, from Manim's units to pixels."""

    def __init__(self, mobject: VMobject, matrix: cairo.Matrix) -> None:
        points = np.ascontiguousarray(mobject.points, dtype=float)
        self._bytes = bytearray(points.data)
        self._points = np.frombuffer(self._bytes).reshape(-1, 3)
        self._curves = self._points[: len(points) // 4 * 4].reshape(-1, 12)
        self._tolerance = mobject.tolerance_for_point_equality
        self._matrix = matrix
        self._path: cairo.Path | None = None

    def matches(self, points: np.ndarray) -> bool:
        if points.shape != self._points.shape:
            return False
        if points.flags.c_contiguous and self._bytes == points.data:  # A memcmp, with no copy.
            return True
        if abs(points[0, 0] - self._points[0, 0]) > _SAME_PLACE:
            return False
        difference = points - self._points
        return bool(difference.max() < _SAME_PLACE and difference.min() > -_SAME_PLACE)

    @cached_property
    def bounds(self) -> Rect | None:
        """None if there is nothing to draw, which is also how Manim treats points that are not finite."""
        if not len(self._curves):
            return None
        axes = self._points.T.copy()
        (left, bottom, near), (right, top, far) = axes.min(axis=1).tolist(), axes.max(axis=1).tolist()
        is_finite = math.isfinite(left + top + right + bottom + near + far)
        return self._to_pixels(left, top, right, bottom) if is_finite else None

    def differences(self, other: Outline) -> list[Rect]:
        """Where the two differ. In a crowd that is only around the dots that came or went."""
        if not (self.bounds and other.bounds and self._is_intricate and other._is_intricate):
            return [bounds for bounds in (self.bounds, other.bounds) if bounds]
        boxes = np.concatenate([self._boxes_missing_from(other), other._boxes_missing_from(self)])
        if len(boxes) > _MOST_SEPARATE_CHANGES:
            return [Rect(*boxes[:, :2].min(axis=0).tolist(), *boxes[:, 2:].max(axis=0).tolist())]
        return [Rect(*box) for box in boxes.tolist()]

    def trace(self, context: cairo.Context, region: Rect | None = None) -> None:
        """Make this the context's path, leaving out subpaths that lie wholly outside `region`."""
        context.new_path()
        if region and self._is_intricate:
            left, top, right, bottom = self._boxes.T
            near = (
                (left < region.right) & (right > region.left) & (top < region.bottom) & (bottom > region.top)
            )
            if not near.all():
                self._trace_curves(context, self._curves[near.repeat(np.diff(self._edges))])
                return
        if self._path is None:
            self._trace_curves(context, self._curves)
            self._path = context.copy_path()
        else:
            context.append_path(self._path)

    def _trace_curves(self, context: cairo.Context, curves: np.ndarray) -> None:
        """In plain floats, since most paths are so short that each call to NumPy would count."""
        curve_to, joins = context.curve_to, self._joins
        start = end = None
        for x0, y0, x1, y1, x2, y2, x3, y3 in zip(*curves.T[_FLAT].tolist(), strict=True):
            if end != (x0, y0) and not (end and joins(*end, x0, y0)):
                if start and end and (start == end or joins(*start, *end)):
                    context.close_path()
                context.move_to(*(start := (x0, y0)))
            curve_to(x1, y1, x2, y2, x3, y3)
            end = x3, y3
        if start and end and joins(*start, *end):
            context.close_path()

    @property
    def _is_intricate(self) -> bool:
        return len(self._curves) >= _MANY_CURVES

    @cached_property
    def _edges(self) -> np.ndarray:
        """The index of each subpath's first curve, and lastly the number of curves."""
        breaks = ~self._joins(*self._curves[:-1, 9:11].T, *self._curves[1:, :2].T)
        return np.concatenate([[0], np.flatnonzero(breaks) + 1, [len(self._curves)]])

    @cached_property
    def _boxes(self) -> np.ndarray:
        """Each subpath's left, top, right and bottom, in pixels."""
        starts = self._edges[:-1] * 4
        x = self._points[:, 0] * self._matrix.xx + self._matrix.x0
        y = self._points[:, 1] * self._matrix.yy + self._matrix.y0
        lows = [np.floor(np.minimum.reduceat(values, starts)) for values in (x, y)]
        highs = [np.floor(np.maximum.reduceat(values, starts)) + 1 for values in (x, y)]
        return np.stack([*lows, *highs], axis=1).clip(-_FAR, _FAR).astype(int)

    @cached_property
    def _hashes(self) -> np.ndarray:
        """A hash of each subpath's curves and of how often it occurs, by which two outlines are compared."""
        curves = np.rint(np.einsum("ij,j->i", self._curves, _HASH_WEIGHTS)).astype(np.int64)
        hashes = np.add.reduceat(curves * curves * curves + curves, self._edges[:-1])
        _, which, counts = np.unique(hashes, return_inverse=True, return_counts=True)
        return hashes + counts[which]

    def _boxes_missing_from(self, other: Outline) -> np.ndarray:
        theirs = np.sort(other._hashes)
        return self._boxes[theirs.take(theirs.searchsorted(self._hashes), mode="clip") != self._hashes]

    def _joins(self, x0: Any, y0: Any, x1: Any, y1: Any) -> Any:
        """Manim's rule for whether two points are one. It takes numbers or arrays."""
        tolerance = self._tolerance
        return (abs(x0 - x1) <= tolerance + 1e-5 * abs(x1)) & (abs(y0 - y1) <= tolerance + 1e-5 * abs(y1))

    def _to_pixels(self, left: float, top: float, right: float, bottom: float) -> Rect:
        corners = (*self._matrix.transform_point(left, top), *self._matrix.transform_point(right, bottom))
        x0, y0, x1, y1 = [math.floor(max(-_FAR, min(_FAR, value))) for value in corners]
        return Rect(x0, y0, x1 + 1, y1 + 1)
