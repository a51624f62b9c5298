"""The two classes on a score axis, smoothed into hills."""

from __future__ import annotations

import numpy as np
from manim.typing import Point3D, Point3D_Array

from metric_lectures.model.ruler import round_numbers
from metric_lectures.model.text import numerals
from metric_lectures.stage.drawing import outlines
from metric_lectures.stage.drawing.pen import Pen
from metric_lectures.stage.drawing.theme import Layer, Weight
from metric_lectures.stage.drawing.track import Track
from metric_lectures.stage.layout import PX, Region
from metric_lectures.stage.widgets.case_layout import CLASSES
from metric_lectures.stage.widgets.picture import AxisPicture, Host, draw_ticks, ink_of
from metrics_core import Cell, Sweep
from metrics_core.sweep import Floats

_HILL_SAMPLES = 240
_TALLEST = 0.92  # Of the field.


class Hills(AxisPicture):
    """Each class's scores smoothed into a hill, on an axis from `low` to `high` that stays as data changes.

    `bandwidth` is the smoothing, in score units. `realism` runs from 0, equal areas, to 1, where area counts
    cases. `magnified` above 1 stretches both upward, to show the foot of a hill whose top is then cut off.
    The parts are `cases.tp`, `cases.fn`, `cases.fp` and `cases.tn`.

    >>> Driver(1, ScoreAxis(separated_classes(2), region, picture=Hills(-3, 5), pill=str))
    """

    def __init__(self, low: float, high: float, bandwidth: float | None = None, realism: float = 0.0) -> None:
        self.realism, self.magnified = realism, 1.0
        self._track, self._bandwidth = Track.linear(low, high), bandwidth or (high - low) / 40
        self._scores = np.linspace(low, high, _HILL_SAMPLES)
        self._smoothed: tuple[Sweep, dict[bool, Floats]] | None = None

    def track(self, sweep: Sweep) -> Track:
        return self._track

    def arrange(self, axis: Host) -> None:
        self._densities(axis.data)

    def draw(self, pen: Pen, axis: Host) -> None:
        field, (low, high) = axis.field, self._track.scores
        draw_ticks(pen, field, {self._track.place(n): numerals.exact(n) for n in round_numbers(low, high)})
        room = field.part(height=_TALLEST, up=0)
        for cell, ridge in self._ridges(axis.data, room, axis.value).items():
            key, ink = f"cases.{cell}", ink_of(cell, axis)
            if cell.positive:
                pen.shape(key, _closed(ridge, room), ink, fill=0.65, layer=Layer.AREA + 0.5)
            else:  # Hollow, but with a tint, because it is the areas that are compared.
                tint = 0.3 if cell.flagged else 0.12
                pen.shape(f"{key}.area", _closed(ridge, room), ink, fill=tint, layer=Layer.AREA)
                pen.shape(f"{key}.ridge", _open(ridge, room), ink, weight=Weight.LINE + 1)

    def above(self, axis: Host, positive: bool, score: float) -> Point3D:
        """The place on a class's hill over a score, to put a name beside."""
        height = float(np.interp(score, self._scores, self._heights(axis.data)[positive]))
        return axis.field.point(self._track.place(score), _TALLEST * min(height, 1))

    def paths(self, sweep: Sweep, field: Region, threshold: float | None) -> dict[Cell, Point3D_Array]:
        """Each cell's piece of its hill, closed for the positives. The taller hill fills the field."""
        ridges = self._ridges(sweep, field, threshold)
        return {cell: (_closed if cell.positive else _open)(ridges[cell], field) for cell in Cell}

    def _ridges(self, sweep: Sweep, field: Region, threshold: float | None) -> dict[Cell, Point3D_Array]:
        (low, high), ridges = self._track.scores, {}
        hills = self._heights(sweep)
        strictest = low if sweep.lower_is_positive else high
        cut = min(max(strictest if threshold is None else threshold, low), high)
        for cell in Cell:
            start, end = (cut, high) if cell.flagged != sweep.lower_is_positive else (low, cut)
            scores = np.array([start, *self._scores[(self._scores > start) & (self._scores < end)], end])
            heights = np.minimum(np.interp(scores, self._scores, hills[cell.positive]), 1) * field.height
            offsets = np.column_stack([(scores - low) / (high - low) * field.width, heights, 0 * scores])
            ridges[cell] = (field.point(0, 0) + offsets * PX)[heights > 0.5]
        return ridges

    def _heights(self, sweep: Sweep) -> dict[bool, Floats]:
        """As shares of the room for them."""
        densities, odds = self._densities(sweep), sweep.positives / sweep.negatives
        hills = {True: densities[True] * (1 + (odds - 1) * self.realism), False: densities[False]}
        stretch = self.magnified / max(hill.max() for hill in hills.values())
        return {positive: hill * stretch for positive, hill in hills.items()}

    def _densities(self, sweep: Sweep) -> dict[bool, Floats]:
        if self._smoothed is None or self._smoothed[0] is not sweep:
            densities = {}
            for positive in CLASSES:
                # Binned finely first, so that the cost does not grow with the rows.
                counts, edges = np.histogram(sweep.scores[sweep.labels == positive], 4 * _HILL_SAMPLES)
                used = counts > 0
                distances = (self._scores[:, None] - ((edges[1:] + edges[:-1]) / 2)[used]) / self._bandwidth
                densities[positive] = np.exp(-(distances**2) / 2) @ counts[used] / counts.sum()
            self._smoothed = sweep, densities
        return self._smoothed[1]


def _closed(ridge: Point3D_Array, field: Region) -> Point3D_Array:
    if len(ridge) < 2:
        return outlines.NOTHING
    floor = ridge[[-1, 0]] * [1, 0, 0] + field.point(0, 0) * [0, 1, 0]
    return outlines.polygon(np.vstack([ridge, floor]))


def _open(ridge: Point3D_Array, field: Region) -> Point3D_Array:
    """Without the stretch where a magnified hill is cut off."""
    is_cut = np.isclose(ridge[:, 1], field.point(0, 1)[1], rtol=0, atol=1e-9)
    kept = ~(is_cut[1:] & is_cut[:-1])
    return outlines.segments(ridge[:-1][kept], ridge[1:][kept])
