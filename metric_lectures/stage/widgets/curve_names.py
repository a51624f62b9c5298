"""Where the names of several curves go: each by its own curve if all can be, and otherwise in a legend."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from metric_lectures.model.palette import series_ink
from metric_lectures.stage.drawing.glyphs import series_marker
from metric_lectures.stage.drawing.pen import Pen
from metric_lectures.stage.drawing.styles import Style
from metric_lectures.stage.layout import Region, by
from metrics_core.sweep import Floats

_CELLS = 128  # The plane is searched on a grid of this many a side.
_CLEARANCE = 14  # From a name to the middle of any line.
_FURTHEST = 36  # From a name to its own curve.
_RIVAL_RATIO = 2  # How many times further than its own any other curve must be.
_LONGEST = 0.6  # Of the plane's side.
_LEGEND = Style(Style.TICK.size, bold=True)
_MARKER_ROOM = 1.15 * _LEGEND.size


@dataclass(frozen=True)
class Naming:
    """Where the names of a plot's curves go.

    `spots` are the centres of the names, in shares of the plane's side. With `is_legend`, the one spot is the
    legend's centre. A legend without a spot stands outside: above the plane in so many `columns`, or on its
    right if that is 0.
    """

    names: tuple[str, ...]
    room: float
    spots: tuple[tuple[float, float], ...] = ()
    is_legend: bool = True
    columns: int = 0

    @property
    def entry_width(self) -> float:
        return _MARKER_ROOM + min(max(map(_LEGEND.width, self.names)), self.room)

    def spare(self, region: Region) -> Region:
        """What is left of a region for the plot itself."""
        if self.spots:
            return region
        if self.columns:
            return region.inset(top=math.ceil(len(self.names) / self.columns) * _LEGEND.line)
        return region.inset(right=self.entry_width + _CLEARANCE)

    def draw(self, pen: Pen, area: Region) -> None:
        for series, name in enumerate(self.names):
            ink, key = series_ink(series), f"{series}.text"
            if not self.is_legend:
                pen.text(key, name, area.point(*self.spots[series]), Style.NAME, ink, room=self.room)
                continue
            start, size = self._entry(series, area).point(0, 0.5), 0.7 * _LEGEND.size
            pen.glyphs(f"{series}.marker", series_marker(series), start + by(size / 2), size, ink)
            pen.text(key, name, start + by(_MARKER_ROOM), _LEGEND, ink, align="left", room=self.room)

    def _entry(self, series: int, area: Region) -> Region:
        width, line, count = self.entry_width, _LEGEND.line, len(self.names)
        row, column = divmod(series, self.columns or 1)
        if self.spots:
            across, up = self.spots[0]
            left, top = area.left + across * area.width - width / 2, area.bottom - up * area.height
            top -= count * line / 2
        elif self.columns:
            left, top = area.left, area.top - _CLEARANCE - math.ceil(count / self.columns) * line
        else:
            left, top = area.right + 2 * _CLEARANCE, area.y - count * line / 2
        return Region(left + column * (width + _CLEARANCE), top + row * line, width, line)


def name_curves(curves: dict[str, Floats], guess: Floats, room: Region) -> Naming:
    """Places the names for curves given as corners from 0 to 1, on the largest square plane in `room`."""
    names, side = tuple(curves), min(room.width, room.height)
    distances = np.array([_distances(line, side) for line in (*curves.values(), guess)])
    if spots := _beside_curves(names, distances, side):
        return Naming(names, _LONGEST * side, spots, is_legend=False)
    outside = Naming(names, max(_LONGEST * side, 8 * _LEGEND.size))
    clear = _box_distances(distances.min(axis=0), outside.entry_width, len(names) * _LEGEND.line, side)
    if clear.max() >= _CLEARANCE:
        return Naming(names, outside.room, (_best(-clear),))
    above = Naming(names, outside.room, columns=max(1, int(side // (outside.entry_width + _CLEARANCE))))
    return max(outside, above, key=lambda naming: naming.spare(room).square().width)


def _beside_curves(names: Sequence[str], distances: Floats, side: float) -> tuple[tuple[float, float], ...]:
    """A spot beside each curve, or none at all if any name could be mistaken for another curve's."""
    widths = [min(Style.NAME.width(name), _LONGEST * side) for name in names]
    costs = []
    for series, width in enumerate(widths):
        others = np.delete(distances[:-1], series, axis=0).min(axis=0)
        own, rival, guess = (
            _box_distances(field, width, Style.NAME.size, side)
            for field in (distances[series], others, distances[-1])
        )
        fits = (np.minimum(own, guess) >= _CLEARANCE) & (own <= _FURTHEST) & (rival >= _RIVAL_RATIO * own)
        costs.append(np.where(fits, 4 * own - rival, np.inf))
    spots, places = {}, np.linspace(0, 1, _CELLS)
    for series in np.argsort([np.isfinite(cost).sum() for cost in costs]):  # The hardest to place first.
        if not np.isfinite(costs[series]).any():
            return ()
        across, up = spots[series] = _best(costs[series])
        for cost, width in zip(costs, widths, strict=True):
            reach = (width + widths[series]) / 2 + 2 * _CLEARANCE
            too_near = np.ix_(abs(places - across) * side < reach, abs(places - up) * side < Style.NAME.line)
            cost[too_near] = np.inf
    return tuple(spots[series] for series in sorted(spots))


def _distances(corners: Floats, side: float) -> Floats:
    """The distance in pixels from each point of the grid to a line."""
    from scipy.ndimage import distance_transform_edt  # Slow to import, and most chapters name no curves.

    along = np.append(0, np.cumsum(np.linalg.norm(np.diff(corners, axis=0), axis=1)))
    stops = np.linspace(0, along[-1], math.ceil(2 * _CELLS * along[-1]) + 1)
    is_free = np.ones((_CELLS, _CELLS), dtype=bool)
    across, up = (np.rint(np.interp(stops, along, axis) * (_CELLS - 1)).astype(int) for axis in corners.T)
    is_free[across, up] = False
    return np.asarray(distance_transform_edt(is_free)) * side / (_CELLS - 1)


def _box_distances(distances: Floats, width: float, height: float, side: float) -> Floats:
    """The distance to the line from a box around each point, or 0 where the box touches the plane's edge."""
    from scipy.ndimage import minimum_filter

    reach = [math.ceil(length / 2 / side * (_CELLS - 1)) for length in (width, height)]
    inside = np.pad(distances[2:-2, 2:-2], 2)
    return np.asarray(minimum_filter(inside, [2 * cells + 1 for cells in reach], mode="constant"))


def _best(costs: Floats) -> tuple[float, float]:
    across, up = np.unravel_index(np.argmin(costs), costs.shape)
    return float(across) / (_CELLS - 1), float(up) / (_CELLS - 1)
