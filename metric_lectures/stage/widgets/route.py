"""Distances along a ROC or precision-recall curve, so that it can be drawn up to any threshold."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from metrics_core import Sweep
from metrics_core.sweep import Floats

_MOST_POINTS_TO_MARK = 30
_MARKERS_ON_A_LINE = 4
_GRAIN = 900  # A step is not drawn if it stays within one square of a grid with this many a side.


@dataclass(frozen=True, eq=False)
class Route:
    """A curve as it is drawn.

    `points` has the curve's point at every step of the sweep, and `steps` lists those that are far enough
    apart to draw. The line runs through `corners`. `distances` says how far along the line each corner is,
    and `reached` says so for each of `steps`.
    """

    points: Floats
    steps: NDArray[np.intp]
    corners: Floats
    distances: Floats
    reached: Floats

    @property
    def is_few(self) -> bool:
        return len(self.points) <= _MOST_POINTS_TO_MARK

    @property
    def beneath(self) -> Floats:
        """The corners of the area under the curve."""
        return np.vstack([[0, 0], self.corners, [1, 0]])

    def distance_of(self, step: int) -> float:
        return float(self.reached[np.searchsorted(self.steps, step, side="right") - 1])

    def points_within(self, distance: float) -> Floats:
        reached = self.points[self.steps][self.reached <= distance + 1e-9]
        return reached[~np.isnan(reached).any(axis=1)]

    def spaced(self, distance: float, offset: float) -> Floats:
        """A few evenly spaced places within a distance. The first is `offset` of a space from the start."""
        stops = (np.arange(_MARKERS_ON_A_LINE) + offset) / _MARKERS_ON_A_LINE * self.distances[-1]
        return np.column_stack(
            [np.interp(stops[stops <= distance], self.distances, axis) for axis in self.corners.T]
        )

    def up_to(self, distance: float, start: float = 0) -> Floats:
        ends = [[np.interp(at, self.distances, axis) for axis in self.corners.T] for at in (start, distance)]
        return np.vstack(
            [ends[0], self.corners[(self.distances > start) & (self.distances < distance)], ends[1]]
        )


@lru_cache(maxsize=24)
def route_of(sweep: Sweep, is_pr: bool) -> Route:
    curve = sweep.pr if is_pr else sweep.roc
    points = np.column_stack([curve.x, curve.y])
    grid = np.nan_to_num(points * _GRAIN, nan=-1).round()
    steps = np.flatnonzero(np.concatenate([[True], np.diff(grid, axis=0)[:-1].any(axis=1), [True]]))
    corners, own = points[steps], np.arange(len(steps))
    if is_pr:  # Go to the new precision first and then across, so that the area beneath is exactly AP.
        kept, corners, own = corners, np.repeat(corners[1:], 2, axis=0), np.maximum(2 * own - 1, 0)
        corners[::2, 0] = kept[:-1, 0]
    distances = np.append(0, np.cumsum(np.linalg.norm(np.diff(corners, axis=0), axis=1)))
    return Route(points, steps, corners, distances, distances[own])
