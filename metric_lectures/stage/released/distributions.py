"""Both classes' scores as smooth hills over an axis: positives filled, negatives in outline."""

from __future__ import annotations

from manim import Animation

from metric_lectures.model.palette import Role
from metric_lectures.stage.drawing import outlines
from metric_lectures.stage.drawing.shapes import Shape
from metric_lectures.stage.drawing.theme import Layer
from metric_lectures.stage.motion import Tween
from metric_lectures.stage.released.basics import Scale
from metric_lectures.stage.released.movable import Movable, at_home
from metric_lectures.stage.widgets.hills import Hills
from metrics_core import Cell, OperatingPoint, Sweep


class Distributions(Movable):
    """Plain until a threshold is shown, then each hill is cut into its two cells.

    `bandwidth` is the smoothing, in score units. Both hills have the same area, unless `to_scale` makes
    area count people. The taller one fills nine tenths of the scale's box.
    """

    def __init__(self, sweep: Sweep, scale: Scale, bandwidth: float, *, to_scale: bool = False) -> None:
        self.axis_scale, self._threshold = scale, scale.high
        self._hills = Hills(scale.low, scale.high, bandwidth, realism=float(to_scale))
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
        self._draw()

    def rescale(self, *, to_scale: bool, run_time: float = 2) -> Animation:
        """Resize the hills to their classes' true sizes, or back to equal areas."""

        def weigh(realism: float) -> None:
            self._hills.realism = realism
            self._draw()

        return Tween(weigh, self, start=self._hills.realism, end=float(to_scale), run_time=run_time)

    def show(self, point: OperatingPoint) -> None:
        self._threshold = point.threshold
        self._draw()
        for cell, part in self.parts.items():
            part.paint(cell)

    @at_home
    def _draw(self) -> None:
        field = self.axis_scale.box.part(height=0.9, up=0)
        for cell, path in self._hills.paths(self.sweep, field, self._threshold).items():
            self.parts[cell].set_points(path)
