"""A logistic curve over a score axis, and a threshold that can be read on either scale."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
from manim import VGroup
from manim.typing import Point3D

from metric_lectures.model.palette import Role
from metric_lectures.stage.context import words
from metric_lectures.stage.drawing import outlines
from metric_lectures.stage.drawing.shapes import Shape
from metric_lectures.stage.drawing.text import Label
from metric_lectures.stage.drawing.theme import color
from metric_lectures.stage.layout import WITHIN_MARGINS, at, by, pixels
from metric_lectures.stage.released.axis import FlaggedZone
from metric_lectures.stage.released.basics import Scale
from metric_lectures.stage.released.live import Live
from metric_lectures.stage.released.movable import Movable, at_home
from metric_lectures.stage.released.shapes import Pill, dot, line
from metrics_core import Logistic, OperatingPoint, Sweep


class SigmoidPlot(VGroup):
    def __init__(self, model: Logistic, scale: Scale) -> None:
        self.model, self.axis_scale = model, scale
        box = scale.box
        self.frame = VGroup(
            line(box.point(0, 1), box.point(0, 0), box.point(1, 0)),
            Label("0", at(box.left - 30, box.bottom - 8), size=28, ink=Role.MUTED),
            Label("1", at(box.left - 30, box.top + 8), size=28, ink=Role.MUTED),
            Label(
                words("probability"), at(box.left - 34, box.top - 36), size=28, ink=Role.MUTED, align="left"
            ),
        )
        along = [self.on_curve(score) for score in np.linspace(scale.low, scale.high, 90)]
        self.curve = line(*along, ink=Role.CURVE, width=7)
        super().__init__(self.frame, self.curve)

    def on_curve(self, score: float) -> Point3D:
        return self.axis_scale.point(score, self.model.probability(score) * self.axis_scale.box.height)

    def on_probability_axis(self, score: float) -> Point3D:
        return self.axis_scale.box.point(0, self.model.probability(score))


class ScoreDots(Live):
    """A dot per row of the sweep, wherever `place` puts its score, in the colour of its cell."""

    def __init__(self, sweep: Sweep, place: Callable[[float], Point3D], radius: float = 12) -> None:
        self.sweep = sweep
        rows = zip(sweep.scores, sweep.labels, strict=True)
        self.dots = [dot(place(score), radius, solid=positive) for score, positive in rows]
        super().__init__(*self.dots)

    def show(self, point: OperatingPoint) -> None:
        for mark, cell in zip(self.dots, self.sweep.cells(point.threshold), strict=True):
            mark.set_stroke(color(cell))
            if cell.positive:
                mark.set_fill(color(cell))


class TwoScaleHandle(Movable):
    """Dashes from the score's pill, `drop` pixels under the axis, by the curve to the probability's pill."""

    def __init__(self, plot: SigmoidPlot, score_text: Callable[[float], str], drop: float) -> None:
        self._plot, self._score_text, self._drop = plot, score_text, drop
        self.zone = FlaggedZone(plot.axis_scale)
        self.riser = Shape(outlines.NOTHING, width=3)
        self.runner = Shape(outlines.NOTHING, width=3)
        self.score_pill = Pill("0", plot.axis_scale.box.center, size=32)
        self.probability_pill = Pill("0", plot.axis_scale.box.center, size=32)
        super().__init__(self.zone, self.riser, self.runner, self.score_pill, self.probability_pill)

    @at_home
    def show(self, point: OperatingPoint) -> None:
        plot, score = self._plot, point.threshold
        foot, side = plot.axis_scale.point(score, -self._drop), plot.on_probability_axis(score)
        self.zone.show(point)
        # The riser skips the row of numbers just above the pill, rather than strike one out.
        stub = outlines.polyline([foot + by(down=-26), foot + by(down=-40)])
        self.riser.set_points(
            np.concatenate([stub, outlines.dashes(foot + by(down=-84), plot.on_curve(score))])
        )
        self.runner.set_points(outlines.dashes(plot.on_curve(score), side + by(-20)))
        self.score_pill.show(self._score_text(score), foot, WITHIN_MARGINS)
        text = words("probability_is", p=plot.model.probability(score))
        self.probability_pill.show(text, at(0, pixels(side)[1]), WITHIN_MARGINS)
