"""Both classes' scores as smooth hills over an axis: positives filled, negatives in outline."""

from __future__ import annotations

import numpy as np
from manim import Animation
from manim.typing import Point3D_Array

from metric_lectures.model.palette import Role
from metric_lectures.stage import outlines
from metric_lectures.stage.layout import PX
from metric_lectures.stage.motion import Tween
from metric_lectures.stage.released.basics import Scale
from metric_lectures.stage.released.threshold import Live
from metric_lectures.stage.shapes import Shape
from metric_lectures.stage.theme import Layer
from metrics_core import Cell, OperatingPoint, Sweep

_SAMPLES = 240


class Distributions(Live):
    """Plain until a threshold is shown, then each hill is cut into its two cells.

    `bandwidth` is the smoothing, in score units. Both hills have the same area, unless `to_scale` makes
    area count people. The taller one fills nine tenths of the scale's box.
    """

    def __init__(self, sweep: Sweep, scale: Scale, bandwidth: float, *, to_scale: bool = False) -> None:
        self.axis_scale, self._bandwidth = scale, bandwidth
        self._realism, self._threshold = float(to_scale), scale.high
        self._scores = np.linspace(scale.low, scale.high, _SAMPLES)
        self.parts = {
            cell: Shape(
                outlines.NOTHING,
                Role.TEXT,
                fill=0.55 * cell.positive,
                width=0 if cell.positive else 4,
                layer=Layer.AREA if cell.positive else Layer.LINE,
            )
            for cell in Cell
        }
        super().__init__(*self.parts.values())
        self.load(sweep)

    def load(self, sweep: Sweep) -> None:
        """Switch to other data. Follow with `show` if there is a threshold."""
        self.sweep = sweep
        self._densities = {}
        for positive in (True, False):
            distances = (self._scores[:, None] - sweep.scores[sweep.labels == positive]) / self._bandwidth
            self._densities[positive] = np.exp(-(distances**2) / 2).mean(axis=1)
        self._weigh(self._realism)

    def rescale(self, *, to_scale: bool, run_time: float = 2) -> Animation:
        """Resize the hills to their classes' true sizes, or back to equal areas."""
        return Tween(self._weigh, self, start=self._realism, end=float(to_scale), run_time=run_time)

    def _weigh(self, realism: float) -> None:
        self._realism = realism
        odds = self.sweep.positives / self.sweep.negatives
        hills = {True: self._densities[True] * (1 + (odds - 1) * realism), False: self._densities[False]}
        stretch = 0.9 * self.axis_scale.box.height / max(hill.max() for hill in hills.values())
        self._heights = {positive: hill * stretch for positive, hill in hills.items()}
        self._cut(self._threshold)

    def show(self, point: OperatingPoint) -> None:
        self._cut(point.threshold)
        for cell, part in self.parts.items():
            part.paint(cell)

    def _cut(self, threshold: float) -> None:
        scale, self._threshold = self.axis_scale, threshold
        cut = min(max(threshold, scale.low), scale.high)
        for cell, part in self.parts.items():
            is_upper = cell.flagged != self.sweep.lower_is_positive
            part.set_points(self._hill(cell.positive, *((cut, scale.high) if is_upper else (scale.low, cut))))

    def _hill(self, positive: bool, start: float, end: float) -> Point3D_Array:
        scale = self.axis_scale
        scores = np.concatenate([[start], self._scores[(self._scores > start) & (self._scores < end)], [end]])
        heights = np.interp(scores, self._scores, self._heights[positive])
        across = (scores - scale.low) / (scale.high - scale.low) * scale.box.width
        ridge = scale.box.point(0, 0) + np.column_stack([across, heights, np.zeros(len(scores))]) * PX
        ridge = ridge[heights > 0.5]
        if len(ridge) < 2:
            return outlines.NOTHING
        if not positive:
            return outlines.polyline(ridge)
        floor = ridge[[-1, 0]] * [1, 0, 0] + scale.box.point(0, 0) * [0, 1, 0]
        return outlines.polygon(np.vstack([ridge, floor]))
