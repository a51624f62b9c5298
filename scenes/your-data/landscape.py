"""What a goal is worth at every threshold, drawn under the axis."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from manim import Animation, Create, FadeIn, VGroup

from metric_lectures.stage import (
    Box,
    Cut,
    Label,
    Layer,
    Live,
    Role,
    Ruler,
    Shape,
    Tween,
    at,
    dot,
    line,
    outlines,
    panel,
    rise,
    staggered,
)
from metrics_core import OperatingPoint

PLOT = Box(150, 632, 1620, 300)
READOUT_Y = 588

_SAMPLES = 541
_PADDING = 0.08  # Of the plot's height, above the highest value and below the lowest.


@dataclass(frozen=True)
class Goal:
    """`reading` is the text for a value, and `best` the cut at which the value is best."""

    value: Callable[[OperatingPoint], float]
    reading: Callable[[float], str]
    best: Cut


class Landscape(Live):
    """The curve of one goal after another. Its head stands at the threshold."""

    def __init__(self, ruler: Ruler, goals: list[Goal]) -> None:
        # Each goal's best cut is among the samples, so that no peak is drawn too low.
        cuts = [*map(ruler.cut_at, np.linspace(0, 1, _SAMPLES)), *(goal.best for goal in goals)]
        self._cuts = sorted(cuts, key=lambda cut: cut.place)
        self.panel = panel(PLOT, radius=0)
        self.curve = Shape(outlines.NOTHING, Role.CURVE, width=5)
        self.area = Shape(outlines.NOTHING, Role.CURVE, fill=0.2, layer=Layer.AREA)
        self.zero = VGroup(
            line(PLOT.point(0, 0), PLOT.point(1, 0)),
            Label("0", at(PLOT.left - 14, PLOT.bottom), size=28, ink=Role.MUTED, align="right"),
        )
        self.plumb = Shape(outlines.NOTHING, Role.MUTED, width=2)
        self.head = dot(PLOT.point(0, 0), 12)
        self.readout = Label("", at(PLOT.left, READOUT_Y), size=40, ink=Role.CURVE, bold=True, align="left")
        super().__init__(self.panel, self.area, self.zero, self.curve, self.plumb, self.head, self.readout)
        self._draw(self._adopt(goals[0]))
        self.show(ruler.nobody)

    def enter(self) -> Animation:
        frame = FadeIn(self.panel, self.zero)
        return staggered(
            [frame, Create(self.curve), FadeIn(self.area, self.plumb, self.head), rise(self.readout)]
        )

    def become_goal(self, goal: Goal) -> Animation:
        """The curve bends into the new goal's, and the head rides on it."""
        before, after = self._heights, self._adopt(goal)
        head_before, head_after = self._head_height, self._height(goal.value(self._cut))

        def blend(share: float) -> None:
            self._draw(before + (after - before) * share)
            self._place_head(head_before + (head_after - head_before) * share)
            self.readout.set_text(goal.reading(goal.value(self._cut)))

        return Tween(blend, self, run_time=1.5)

    def show(self, point: OperatingPoint) -> None:
        assert isinstance(point, Cut)
        self._cut, value = point, self._goal.value(point)
        self._place_head(self._height(value))
        self.readout.set_text(self._goal.reading(value))

    def _adopt(self, goal: Goal) -> np.ndarray:
        """Scale to the goal, and give the height of zero followed by those of the samples."""
        values = [0, *map(goal.value, self._cuts)]
        self._goal, self._low, self._span = goal, min(values), max(values) - min(values) or 1
        return np.array([self._height(value) for value in values])

    def _height(self, value: float) -> float:
        return _PADDING + (1 - 2 * _PADDING) * (value - self._low) / self._span

    def _draw(self, heights: np.ndarray) -> None:
        self._heights, zero = heights, heights[0]
        corners = [PLOT.point(cut.place, up) for cut, up in zip(self._cuts, heights[1:], strict=True)]
        self.curve.set_points(outlines.polyline(corners))
        self.area.set_points(outlines.polygon([PLOT.point(0, zero), *corners, PLOT.point(1, zero)]))
        self.zero.shift(PLOT.point(0, zero) - self.zero[0].get_start())

    def _place_head(self, height: float) -> None:
        self._head_height, place = height, self._cut.place
        self.head.move_to(PLOT.point(place, min(max(height, 0), 1)))
        self.plumb.set_points(outlines.dashes(PLOT.point(place, 1), PLOT.point(place, 0)))
