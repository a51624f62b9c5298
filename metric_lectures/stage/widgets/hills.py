"""The two classes on a score axis, smoothed into hills."""

from __future__ import annotations

import numpy as np
from manim.typing import Point3D, Point3D_Array

from metric_lectures.model.ruler import round_numbers
from metric_lectures.model.text import numerals
from metric_lectures.stage import outlines
from metric_lectures.stage.layout import PX, Region
from metric_lectures.stage.pen import Pen
from metric_lectures.stage.theme import Layer, Weight
from metric_lectures.stage.track import Track
from metric_lectures.stage.widgets.picture import Host, Picture, draw_ticks, ink_of
from metric_lectures.stage.widgets.seating import CLASSES
from metrics_core import Cell, Sweep
from metrics_core.sweep import Floats

_HILL_SAMPLES = 240
_TALLEST = 0.92  # Of the field.


class Hills(Picture):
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

    def draw(self, pen: Pen, axis: Host) -> None:
        field, (low, high) = axis.field, self._track.scores
        draw_ticks(pen, field, {self._track.place(n): numerals.exact(n) for n in round_numbers(low, high)})
        for cell, path in self.paths(axis.data, field.part(height=_TALLEST, up=0), axis.value).items():
            key, ink = f"cases.{cell}", ink_of(cell, axis)
            if cell.positive:
                pen.shape(key, path, ink, fill=0.75, layer=Layer.AREA + 0.5)
                continue
            # Hollow, but with a tint, because it is the areas that are compared.
            area = _closed(path.reshape(-1, 4, 3)[:, ::3].reshape(-1, 3), field) if len(path) else path
            pen.shape(f"{key}.area", area, ink, fill=0.25 if cell.flagged else 0.1, layer=Layer.AREA)
            pen.shape(f"{key}.ridge", path, ink, weight=Weight.LINE + 1)

    def above(self, axis: Host, positive: bool, score: float) -> Point3D:
        """The place on a class's hill over a score, to put a name beside."""
        height = float(np.interp(score, self._scores, self._heights(axis.data)[positive]))
        return axis.field.point(self._track.place(score), _TALLEST * min(height, 1))

    def paths(self, sweep: Sweep, field: Region, threshold: float | None) -> dict[Cell, Point3D_Array]:
        """Each cell's piece of its hill, closed for the positives. The taller hill fills the field."""
        (low, high), paths = self._track.scores, {}
        hills = self._heights(sweep)
        strictest = low if sweep.lower_is_positive else high
        cut = min(max(strictest if threshold is None else threshold, low), high)
        for cell in Cell:
            start, end = (cut, high) if cell.flagged != sweep.lower_is_positive else (low, cut)
            scores = np.array([start, *self._scores[(self._scores > start) & (self._scores < end)], end])
            heights = np.minimum(np.interp(scores, self._scores, hills[cell.positive]), 1) * field.height
            across, is_seen = (scores - low) / (high - low) * field.width, heights > 0.5
            ridge = (field.point(0, 0) + np.column_stack([across, heights, 0 * scores]) * PX)[is_seen]
            if len(ridge) < 2:
                paths[cell] = outlines.NOTHING
            elif cell.positive:
                paths[cell] = _closed(ridge, field)
            else:
                is_cut = heights[is_seen] == field.height
                kept = ~(is_cut[1:] & is_cut[:-1])
                paths[cell] = outlines.segments(ridge[:-1][kept], ridge[1:][kept])
        return paths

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
    floor = ridge[[-1, 0]] * [1, 0, 0] + field.point(0, 0) * [0, 1, 0]
    return outlines.polygon(np.vstack([ridge, floor]))
