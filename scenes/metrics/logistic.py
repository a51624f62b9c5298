"""The sigmoid over a score axis, the z ruler under it, and a threshold that reads on both scales."""

import math
from collections.abc import Callable

import numpy as np
from cast import TEN
from manim.typing import Point3D
from numpy.typing import ArrayLike
from pricing import CHEAP, DEAR

from metric_lectures.stage import (
    Glyph,
    Layer,
    Pen,
    Plot,
    Region,
    Role,
    ScoreAxis,
    Span,
    Style,
    Weight,
    by,
    numerals,
    outlines,
    words,
    written,
)
from metrics_core import Calibration, Cell, Logistic, Sweep

_TALLEST_PENALTY = 6.5


class Sigmoid(Plot):
    """z is exp(`log_slope`) × (score − `centre`). `bent` lifts its ruler into the curve, `risen` the dots.

    Lines and dots keep their size on screen under the camera's `zoom`.
    """

    def __init__(self, axis: ScoreAxis, region: Region, zoom: Callable[[], float]) -> None:
        self.axis, self.zoom = axis, zoom
        self.centre = self.log_slope = self.bent = self.risen = 0.0
        self.decimals = 2
        low, *_, high = axis.track.scores
        super().__init__(
            region,
            Span("", low, high, (), lambda mark: ""),
            Span(words("probability"), ticks=(0, 0.25, 0.5, 0.75, 1)),
            data=TEN,
        )

    @property
    def model(self) -> Logistic:
        return Logistic(math.exp(self.log_slope), -math.exp(self.log_slope) * self.centre)

    def area_in(self, region: Region) -> Region:
        return Region(
            self.axis.region.left,
            region.top + Style.TICK.size / 2,
            self.axis.region.width,
            region.height - Style.TICK.size / 2,
        )

    def on_curve(self, score: float) -> Point3D:
        return self.at(score, self.bent * self.model.probability(score))

    def on_ruler(self, scores: ArrayLike) -> Point3D:
        level = self.axis.region.point(0, 0) + by(down=Style.TICK.size / 2)
        return self.at(scores, 0) * [1, 0, 0] + level * [0, 1, 0]

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        self._draw_ruler(pen.within("ruler"))
        fine = 1 / self.zoom()
        scores = np.linspace(self.x.low, self.x.high, 120)
        curve = self.at(scores, [self.model.probability(score) for score in scores])
        flat = self.on_ruler(scores)
        pen.line(
            "curve",
            *(flat + (curve - flat) * self.bent),
            ink=Role.CURVE,
            weight=Weight.CURVE * fine,
            layer=Layer.FIGURE,
        )
        cells = TEN.cells(math.inf if self.value is None else self.value)
        self._draw_penalties(pen.within("penalty"))
        for row, (score, cell) in enumerate(zip(TEN.scores, cells, strict=True)):
            head, goal = Region.around(self.axis.case(score)).point(0.5, 1), self.on_curve(score)
            place, ink = head + (goal - head) * self.risen, Role.TEXT if self.value is None else cell
            pen.glyphs(
                f"dots.{row}.ground",
                Glyph.DOT,
                place,
                3.4 * Weight.CURVE * fine,
                Role.PANEL,
                layer=Layer.TEXT,
            )
            pen.glyphs(
                f"dots.{row}.dot",
                Glyph.DOT,
                place,
                3.4 * Weight.CURVE * fine,
                ink,
                solid=cell.positive,
                layer=Layer.TEXT,
            )
        if self.value is not None:
            self._draw_handle(pen.within("handle"), self.value, fine)
            self._draw_costs(pen.within("costs"), self.model.probability(self.value))

    def _draw_penalties(self, pen: Pen) -> None:
        """Each case's log loss. The bars have a scale of their own, so the tallest carries its number."""
        chances = Sweep(TEN.labels, [self.model.probability(score) for score in TEN.scores])
        penalties = np.logaddexp(
            0, [self.model.z(score) for score in TEN.scores] * np.where(TEN.labels, -1, 1)
        )
        half = by(1.6 * Weight.CURVE)
        for row, (score, penalty) in enumerate(zip(TEN.scores, penalties, strict=True)):
            foot, top = self.at(score, [0, min(penalty / _TALLEST_PENALTY, 1)])
            bar = outlines.polygon([foot - half, top - half, top + half, foot + half])
            pen.shape(str(row), bar, Role.SECOND, fill=0.85, layer=Layer.AREA)
            if row == penalties.argmax():
                self.write(pen, "tallest", written(penalty, ".1f"), top, "above", ink=Role.SECOND)
        mean = words("penalty", value=Calibration.of(chances).log_loss)
        pen.text(
            "mean",
            mean,
            self.area.point(0.99, 0.24),
            Style.TITLE.at_most(Style.BODY.size),
            Role.SECOND,
            align="right",
        )

    def _draw_ruler(self, pen: Pen) -> None:
        model = self.model
        low, high = model.z(self.x.low), model.z(self.x.high)
        step = next(step for step in (1, 2, 5, 10) if (high - low) / step < 9)
        pen.line("line", *self.on_ruler([self.x.low, self.x.high]), ink=Role.CURVE, weight=Weight.LINE)
        for z in range(math.ceil(low / step) * step, math.floor(high) + 1, step):
            foot = self.on_ruler(self.centre + z / model.slope)
            pen.line(
                f"ticks.{z}.mark", foot, foot + by(down=Weight.CURVE), ink=Role.CURVE, weight=Weight.LINE
            )
            pen.text(
                f"ticks.{z}.number",
                numerals.exact(z),
                foot + by(down=Style.LABEL.size),
                Style.NAME if z == 0 else Style.LABEL,
                Role.CURVE,
            )
        pen.text(
            "name", words("z"), self.on_ruler(self.x.low) + by(-Style.TITLE.line), Style.TITLE, Role.CURVE
        )

    def _draw_handle(self, pen: Pen, score: float, fine: float) -> None:
        p, corner = self.model.probability(score), self.on_curve(score)
        pen.line("riser", self.at(score, 0), corner, ink=Role.TEXT, weight=Weight.LINE * fine)
        pen.line("runner", corner, self.at(self.x.low, p), ink=Role.TEXT, weight=Weight.LINE * fine)
        pen.pill(
            "pill",
            words("probability_is", p=written(p, f".{self.decimals}f")),
            self.at(self.x.low, p),
            within=self.area.inset(left=-Weight.CURVE),
        )

    def _draw_costs(self, pen: Pen, p: float) -> None:
        """What each decision costs on average, for someone right at the threshold."""
        rows = self.area.part(0.36, 0.46, across=0.97, up=0.06).rows(1, 1, gap=0.1)
        passing = "pass", words("pass_costs", miss=DEAR), Cell.FN, DEAR * p
        flagging = "flag", words("flag_costs"), Cell.FP, CHEAP * (1 - p)
        for (name, text, ink, cost), row in zip((passing, flagging), rows, strict=True):
            heading, bar = row.rows(3, 2, gap=0)
            pen.text(f"{name}.name", text, heading.point(0, 0.5), ink=ink, align="left")
            pen.text(f"{name}.value", written(cost), heading.point(1, 0.5), Style.TITLE, ink, align="right")
            pen.box(f"{name}.bar", bar.part(min(2 * cost / DEAR, 1), 0.7, across=0), ink, radius=6)
