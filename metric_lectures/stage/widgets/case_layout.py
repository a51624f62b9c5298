"""Works out where each glyph, dot or bar of `Stacks` stands. Positives have the upper lane."""

from __future__ import annotations

import math
from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from manim.typing import Point3D_Array

from metric_lectures.model.ruler import Ruler
from metric_lectures.stage.drawing import outlines
from metric_lectures.stage.layout import PX, Region, at
from metrics_core import Cell, Counts
from metrics_core.sweep import Floats

CLASSES = (True, False)
UNIT_SQUARE = outlines.polygon(np.array([[0.0, 0, 0], [1, 0, 0], [1, 1, 0], [0, 1, 0]]))

_BINS = 56
_PROBABILITY_BINS = 50  # Their edges are multiples of 0.02, so no bar reaches past 0 or 1.
# Pixels. A wide stack puts marks away from their scores, so only those that are small already get one.
_STACK, _WIDE_STACK, _SMALL_MARK = 36, 56, 12
_FILLED = 0.86  # Of the distance between neighbours.
LANE_GAP = 10
_LOWEST_BAR = 2
_MOST_LOPSIDED = 6  # Beyond this ratio of the tallest bars, one scale would flatten the smaller class.


class Look(StrEnum):
    """How stacked cases are drawn."""

    FIGURES = "figures"
    DOTS = "dots"
    BARS = "bars"


# The most rows, and the range of distances between neighbours in pixels.
_LIMITS = {Look.FIGURES: (60, range(56, 13, -1)), Look.DOTS: (1000, range(36, 6, -1))}


@dataclass(frozen=True)
class MarkLayout:
    """For each class, its lane, and a row of (left, bottom, width, height) for each mark."""

    lanes: dict[bool, Region]
    marks: dict[bool, Floats]

    def toward(self, other: MarkLayout, share: float, lag: float = 0) -> MarkLayout:
        """The layout `share` of the way to another. A class's last mark starts `lag` after its first."""
        lanes, marks = {c: self.lanes[c].toward(other.lanes[c], share) for c in CLASSES}, {}
        for positive, own in self.marks.items():
            shares = np.clip((share - np.linspace(0, lag, len(own))) / (1 - lag), 0, 1)
            marks[positive] = own + (other.marks[positive] - own) * shares[:, None]
        return MarkLayout(lanes, marks)

    def carried(self, old: Region, new: Region) -> MarkLayout:
        """The same layout, shifted and stretched as one region is into the other."""
        x, y = new.width / old.width, new.height / old.height
        scale, shift = (
            np.array([x, y, x, y]),
            np.array([new.left - old.left * x, new.top - old.top * y, 0, 0]),
        )
        lanes = {
            c: Region(*(np.array([*vars(lane).values()]) * scale + shift)) for c, lane in self.lanes.items()
        }
        return MarkLayout(lanes, {c: marks * scale + shift for c, marks in self.marks.items()})


class Stacking:
    """Chooses whether cases are glyphs, dots or bars, and lays those marks out in a box.

    Marks are listed in the order in which a loosening threshold flags them. `weights` holds the number of
    cases in each.
    """

    def __init__(self, ruler: Ruler, smallest: Region, aspect: float = 2.45, finest: float = 0) -> None:
        """Prefers glyphs to dots and dots to bars, as far as they are legible in the `smallest` box.

        `aspect` is a glyph's height over its width. No marks stand closer than `finest` pixels.
        """
        self._figure_aspect, self._finest = aspect, finest
        self._total, self._is_reversed = ruler.sweep.total, not ruler.sweep.lower_is_positive
        self._levels = ruler.levels
        self._places = {positive: ruler.places(ruler.scores_of(positive)) for positive in CLASSES}
        for look, (most, _) in _LIMITS.items():
            self.look = look
            if self._total <= most and self._stacked(smallest, 0):
                self.weights = {c: np.ones(len(places)) for c, places in self._places.items()}
                return
        self.look, self.weights = Look.BARS, {}
        origin, self._bin = _bins(ruler)
        for positive, places in self._places.items():
            counts = np.bincount(((places - origin) / self._bin).astype(int))
            used = np.flatnonzero(counts)[:: -1 if self._is_reversed else 1]
            self._places[positive] = origin + (used + 0.5) * self._bin
            self.weights[positive] = counts[used].astype(float)

    def lane_counts(self, same_scale: bool) -> dict[bool, float]:
        """For each class, the cases in a bar that fills its lane."""
        tallest = {positive: float(weights.max()) for positive, weights in self.weights.items()}
        low, high = sorted(tallest.values())
        return dict.fromkeys(CLASSES, high) if same_scale and high <= _MOST_LOPSIDED * low else tallest

    def by_score(self, box: Region, headroom: float = 0, same_scale: bool = False) -> MarkLayout:
        """Each lane leaves `headroom` pixels free for a label."""
        if self.look is not Look.BARS:
            layout = self._stacked(box, headroom)
            if layout is None:
                raise ValueError("The box is smaller than the smallest that was promised.")
            return layout
        lanes, marks = _lanes(box, 0, 0), {}
        width = min(self._bin * box.width * (0.6 if self._levels else _FILLED), 200 if self._levels else 64)
        for positive, lane in lanes.items():
            shares = self.weights[positive] / self.lane_counts(same_scale)[positive]
            heights = np.maximum(shares * (lane.height - headroom - LANE_GAP), _LOWEST_BAR)
            lefts = box.left + self._places[positive] * box.width - width / 2
            marks[positive] = _rows(lefts, lane.bottom - 2, width, heights)
        return MarkLayout(lanes, marks)

    def by_class(self, box: Region, headroom: float) -> MarkLayout:
        """Each class as a block whose length shows its size."""
        lanes, marks = _lanes(box, 0, 0), {}
        room = max(box.height / 2 - headroom - 4 * LANE_GAP, _LOWEST_BAR)
        most = max(weights.sum() for weights in self.weights.values())
        for positive, lane in lanes.items():
            weights, top = self.weights[positive], lane.top + headroom + 2 * LANE_GAP
            if self.look is Look.BARS:
                length = max(box.width * weights.sum() / most, _LOWEST_BAR)
                widths = np.full(len(weights), length / len(weights))
                before = np.cumsum(widths) - widths
                lefts = length - before - widths if self._is_reversed else before
                marks[positive] = _rows(box.left + lefts, top + room, widths, room)
                continue
            pitch, rows = max(
                (min(box.width / math.ceil(most / rows), room / rows / self._aspect, 84), -rows)
                for rows in range(1, 30)
            )
            column, row = np.divmod(np.arange(len(weights))[:: -1 if self._is_reversed else 1], -rows)
            marks[positive] = self._marks(
                box.left + (column + 0.5) * pitch, top + (row + 1) * pitch * self._aspect, pitch
            )
        return MarkLayout(lanes, marks)

    def marks_in(self, layout: MarkLayout, cell: Cell, counts: Counts) -> Floats:
        """The marks of one cell. A bar is split by how many of its cases are flagged, so ties stay true."""
        marks, weights = layout.marks[cell.positive], self.weights[cell.positive]
        flagged = np.clip(
            (counts[Cell.of(cell.positive, True)] - np.cumsum(weights) + weights) / weights, 0, 1
        )
        shares, pieces = flagged if cell.flagged else 1 - flagged, marks.copy()
        pieces[:, 2] *= shares
        if cell.flagged == self._is_reversed:
            pieces[:, 0] += marks[:, 2] - pieces[:, 2]
        return pieces[shares > 0]

    @property
    def _aspect(self) -> float:
        return self._figure_aspect if self.look is Look.FIGURES else 1

    def _marks(self, middles: Floats, bottoms: Floats, pitch: float) -> Floats:
        width = _FILLED * pitch
        return _rows(middles - width / 2, bottoms, width, width * self._aspect)

    def _stacked(self, box: Region, headroom: float) -> MarkLayout | None:
        """The largest marks that fit, in the narrowest stacks."""
        room = box.height - 2 * (headroom + LANE_GAP)
        slot = 0.8 * box.width / self._levels if self._levels else None
        for pitch in (pitch for pitch in _LIMITS[self.look][1] if pitch >= self._finest):
            widest = slot or (_WIDE_STACK if pitch < _SMALL_MARK else _STACK)
            for across in range(1, max(1, int(widest / pitch)) + 1):
                bins = self._levels or int(box.width / (across * pitch))
                stacks = {c: (places * bins).astype(int) for c, places in self._places.items()}
                tallest = [math.ceil(np.bincount(stacks[c]).max() / across) for c in CLASSES]
                if sum(tallest) * pitch * self._aspect <= room:
                    lanes = _lanes(box, *(rows * pitch * self._aspect for rows in tallest))
                    marks = {c: self._seated(self._places[c], bins, across, pitch, lanes[c]) for c in CLASSES}
                    return MarkLayout(lanes, marks)
        return None

    def _seated(self, places: Floats, bins: int, across: int, pitch: float, lane: Region) -> Floats:
        stacks = (places * bins).astype(int)
        middles, bottoms = np.empty(len(stacks)), np.empty(len(stacks))
        for stack in np.unique(stacks):
            members = np.flatnonzero(stacks == stack)
            row, column = np.divmod(np.arange(len(members)), across)
            # Those who are flagged first stand on the side that the threshold comes from.
            order = np.argsort(-column if self._is_reversed else column, kind="stable")
            offsets = (column[order] - column.max() / 2) * pitch
            # A stack moves toward its true scores, within its bin and the nearer half of an empty neighbour.
            center, slack = (stack + 0.5) / bins, (1 / bins - (column.max() + 1) * pitch / lane.width) / 2
            left, right = (0 <= beside < bins and beside not in stacks for beside in (stack - 1, stack + 1))
            place = np.clip(
                places[members].mean(), center - slack - left / bins / 2, center + slack + right / bins / 2
            )
            middles[members] = lane.left + place * lane.width + offsets
            bottoms[members] = lane.bottom - 3 - row[order] * pitch * self._aspect
        return self._marks(middles, bottoms, pitch)


def frames_of(marks: Floats) -> tuple[Point3D_Array, Point3D_Array]:
    """Each mark's lower left corner and its size, in Manim's units."""
    left, bottom, width, height = marks.T
    corners = at(0, 0) + np.column_stack([left, -bottom, 0 * left]) * PX
    return corners, np.column_stack([width, height, 0 * left]) * PX


def stamped(marks: Floats, outline: Point3D_Array = UNIT_SQUARE) -> Point3D_Array:
    """An outline within the unit square, stretched over each mark."""
    corners, sizes = frames_of(marks)
    return (corners[:, None] + outline * sizes[:, None]).reshape(-1, 3)


def _bins(ruler: Ruler) -> tuple[float, float]:
    """The first bar's left edge, and a width that gives every bar as many whole-number scores as the next."""
    places = ruler.places(ruler.values)
    gap = float(np.diff(places).min(initial=1))
    offsets = (places - places[0]) / max(gap, 1e-6)
    is_continuous = np.abs(offsets - offsets.round()).max() > 0.01 or gap < 1e-6
    if ruler.is_unit_interval and (is_continuous or gap * _BINS < 0.1):
        return ruler.place(0), (ruler.place(1) - ruler.place(0)) / _PROBABILITY_BINS * (1 + 1e-9)
    if is_continuous:
        # The last bar ends on the last score, so that none reaches past a bound such as probability 1.
        span = places[-1] - places[0]
        return places[0], span / math.ceil(span * _BINS) * (1 + 1e-9) if span * _BINS > 1 else 1 / _BINS
    return places[0] - gap / 2, math.ceil(1 / _BINS / gap) * gap


def _lanes(box: Region, upper_need: float, lower_need: float) -> dict[bool, Region]:
    """Splits a box into two lanes, so that each has the same height to spare."""
    upper = (box.height + upper_need - lower_need) / 2
    return {
        True: Region(box.left, box.top, box.width, upper),
        False: Region(box.left, box.top + upper, box.width, box.height - upper),
    }


def _rows(*columns: Floats | float) -> Floats:
    return np.column_stack(np.broadcast_arrays(*columns)).astype(float)
