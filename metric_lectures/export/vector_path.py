"""A mobject's curves as a Cairo path that is short to write down."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import cairo
import numpy as np

_NEAR = 0.02  # A curve that bends by fewer pixels than this counts as straight.
_JOINED = 1e-3
_OUT_OF_SIGHT = 100  # Pixels beyond the frame, from where no stroke reaches in.


@dataclass(frozen=True, eq=False)
class VectorPath:
    """Each subpath is an array of cubic curves, in pixels. `boxes` has two corners of each one's bounds."""

    subpaths: list[np.ndarray]
    boxes: np.ndarray

    @classmethod
    def of(cls, points: np.ndarray, frame: tuple[float, float]) -> VectorPath | None:
        """The subpaths of these Bézier points that lie in or near the frame, or None if there are none."""
        curves = points[: len(points) // 4 * 4].reshape(-1, 4, 2)
        if not len(curves):
            return None
        breaks = np.flatnonzero(abs(curves[1:, 0] - curves[:-1, 3]).max(axis=1) > _JOINED) + 1
        starts = np.append(0, breaks)
        low = np.minimum.reduceat(curves.min(axis=1), starts)
        high = np.maximum.reduceat(curves.max(axis=1), starts)
        seen = ((high > -_OUT_OF_SIGHT) & (low < np.add(frame, _OUT_OF_SIGHT))).all(axis=1)
        subpaths = [
            subpath for subpath, is_seen in zip(np.split(curves, breaks), seen.flat, strict=True) if is_seen
        ]
        return cls(subpaths, np.stack([low, high], axis=1)[seen]) if subpaths else None

    @cached_property
    def cairo_path(self) -> cairo.Path:
        """Straight curves become lines, which take a third of the room in a file."""
        context = _scratch()
        curves = np.concatenate(self.subpaths)
        steps = zip(_are_straight(curves).tolist(), curves[:, 1:].reshape(-1, 6).tolist(), strict=True)
        for subpath in self.subpaths:
            context.move_to(*(start := subpath[0, 0].tolist()))
            for is_straight, ahead in islice(steps, len(subpath)):
                if is_straight:
                    context.line_to(*ahead[4:])
                else:
                    context.curve_to(*ahead)
            if math.dist(start, ahead[4:]) <= _JOINED:
                context.close_path()
        return context.copy_path()

    @property
    def is_clockwise(self) -> bool:
        """Whether the path as a whole winds clockwise on the screen."""
        x, y = np.concatenate(self.subpaths).transpose(2, 0, 1)
        return bool((x[:, :-1] * y[:, 1:] - x[:, 1:] * y[:, :-1]).sum() > 0)

    def meets(self, other: VectorPath, margin: float) -> bool:
        low, high = other._corners(margin)
        return bool(((self.boxes[:, 0] < high) & (self.boxes[:, 1] > low)).all(axis=1).any())

    def covers(self, other: VectorPath, margin: float) -> bool:
        """Whether this path, when filled, hides all of the other. It is False where that is hard to tell."""
        (left, top), (right, bottom) = other._corners(margin)
        if len(self.subpaths) > 1:
            return False
        context = _scratch()
        context.append_path(self.cairo_path)
        corners = self.subpaths[0][:, 0]
        pokes_in = ((corners > [left, top]) & (corners < [right, bottom])).all(axis=1).any()
        return not pokes_in and all(context.in_fill(x, y) for x in (left, right) for y in (top, bottom))

    def _corners(self, margin: float) -> tuple[np.ndarray, np.ndarray]:
        return self.boxes[:, 0].min(axis=0) - margin, self.boxes[:, 1].max(axis=0) + margin


def _are_straight(curves: np.ndarray) -> np.ndarray:
    """Whether going by way of both handles is no longer than going direct."""
    detour = np.linalg.norm(np.diff(curves, axis=1), axis=2).sum(axis=1)
    direct = np.linalg.norm(curves[:, 3] - curves[:, 0], axis=1)
    return detour**2 - direct**2 < _NEAR**2


def _scratch() -> cairo.Context:
    return cairo.Context(cairo.RecordingSurface(cairo.Content.ALPHA, None))
