"""Bézier points of simple shapes, built with array arithmetic so that they can be rebuilt every frame."""

from collections.abc import Sequence

import numpy as np
from manim.typing import Point3D, Point3D_Array
from manim.utils.bezier import partial_bezier_points
from numpy.typing import ArrayLike

from metric_lectures.stage.layout import PX, Region, at

__all__ = ["NOTHING", "arrow", "circles", "dashes", "partial", "polygon", "polyline", "rectangle", "segments"]

Points = Sequence[Point3D] | Point3D_Array

NOTHING = np.empty((0, 3))
_THIRDS = np.linspace(0, 1, 4)[None, :, None]
_KAPPA = 0.5523  # The handle length at which a cubic is closest to a quarter circle.
_QUARTER = np.array([1, 1 + _KAPPA * 1j, _KAPPA + 1j, 1j])
_TURNS = np.concatenate([_QUARTER * 1j**turn for turn in range(4)])
_CIRCLE = np.column_stack([_TURNS.real, _TURNS.imag, np.zeros(16)])


def segments(starts: Points, ends: Points) -> Point3D_Array:
    first, last = (np.asarray(points, dtype=float).reshape(-1, 1, 3) for points in (starts, ends))
    return (first + (last - first) * _THIRDS).reshape(-1, 3)


def polyline(corners: Points) -> Point3D_Array:
    return segments(corners[:-1], corners[1:])


def clipped(corners: Point3D_Array, region: Region) -> Point3D_Array:
    """The pieces of a polyline that lie within a region. A corner that is not finite leaves a gap."""
    is_finite = np.asarray(np.isfinite(corners).all(axis=1))
    starts, ends = (own[is_finite[:-1] & is_finite[1:]] for own in (corners[:-1], corners[1:]))
    reach, steps = region.grown(1e-3), ends - starts  # A line along an edge is inside.
    with np.errstate(divide="ignore", invalid="ignore"):
        # How far along each piece it meets the lines through the region's four edges.
        meets = np.array([(reach.point(side, side) - starts)[:, :2] / steps[:, :2] for side in (0, 1)])
    enters, exits = meets.min(axis=0).max(axis=1).clip(min=0), meets.max(axis=0).min(axis=1).clip(max=1)
    kept = enters < exits
    return segments(*(starts[kept] + steps[kept] * share[kept, None] for share in (enters, exits)))


def polygon(corners: Points) -> Point3D_Array:
    return segments(corners, np.roll(np.asarray(corners), -1, axis=0))


def dashes(start: Point3D, end: Point3D, dash: float = 10, gap: float = 9) -> Point3D_Array:
    length = float(np.linalg.norm(end - start)) / PX
    if length < 1:
        return NOTHING
    begins = np.arange(0, length, dash + gap)[:, None]
    along = (end - start) / length
    return segments(start + begins * along, start + np.minimum(begins + dash, length) * along)


def circles(centers: Points, radius: float) -> Point3D_Array:
    return copies(_CIRCLE * radius * PX, centers)


def copies(outline: Point3D_Array, places: ArrayLike) -> Point3D_Array:
    """One path with the outline shifted to each place."""
    points = np.asarray(places, dtype=float).reshape(-1, 3).repeat(len(outline), axis=0)
    # NumPy adds a whole copy at a time three times as fast as it adds a point at a time.
    rows = points.reshape(-1, outline.size)
    rows += outline.ravel()
    return points


def rectangle(box: Region, radius: float = 0, bottom_radius: float | None = None) -> Point3D_Array:
    """Always eight curves, whatever the radii, so that any rectangle morphs cleanly into any other."""
    top = min(radius, box.width / 2, box.height / 2)
    low = top if bottom_radius is None else bottom_radius
    (left, upper, _), (right, lower, _) = at(box.left, box.top).tolist(), at(box.right, box.bottom).tolist()
    return _RECTANGLE @ np.array([right, upper, left, lower, top * PX, low * PX])


def _rectangle_weights() -> np.ndarray:
    """A rounded rectangle's points are linear in its four edges and two radii, so one product draws it."""

    def outline(
        right: float, top: float, left: float, bottom: float, upper: float, lower: float
    ) -> np.ndarray:
        corners = (
            (right - upper, top - upper, upper),
            (left + upper, top - upper, upper),
            (left + lower, bottom + lower, lower),
            (right - lower, bottom + lower, lower),
        )
        arcs = np.array([_CIRCLE[4 * i : 4 * i + 4] * r + [x, y, 0] for i, (x, y, r) in enumerate(corners)])
        sides = segments(arcs[:, -1], np.roll(arcs[:, 0], -1, axis=0)).reshape(4, 4, 3)
        return np.concatenate([arcs, sides], axis=1).reshape(-1, 3)

    return np.stack([outline(*unit) for unit in np.eye(6)], axis=-1)


_RECTANGLE = _rectangle_weights()


def arrow(start: Point3D, end: Point3D, width: float) -> Point3D_Array:
    length = float(np.linalg.norm(start - end))
    if length < PX:
        return NOTHING
    back = (start - end) / length * min((8 + 2.5 * width) * PX, length)
    side = np.array([-back[1], back[0], 0]) * 0.7
    return np.concatenate([polyline([start, end]), polyline([end + back + side, end, end + back - side])])


def partial(points: Point3D_Array, share: float) -> Point3D_Array:
    """The first part of a path, by length."""
    curves = points.reshape(-1, 4, 3)
    lengths = np.linalg.norm(curves[:, 3] - curves[:, 0], axis=1)
    if share >= 1 or not lengths.any():
        return points
    if share <= 0:
        return NOTHING
    ends = np.cumsum(lengths)
    last = int(np.searchsorted(ends, share * ends[-1]))
    tip = partial_bezier_points(curves[last], 0, 1 - (ends[last] - share * ends[-1]) / lengths[last])
    return np.concatenate([points[: 4 * last], tip])
