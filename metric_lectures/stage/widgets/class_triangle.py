"""Three probabilities that add up to 1 are one place in a triangle."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from manim import Animation
from manim.typing import Point3D, Point3D_Array
from numpy.typing import ArrayLike

from metric_lectures.model.palette import SERIES, Role
from metric_lectures.stage.declarations import state
from metric_lectures.stage.drawing import outlines
from metric_lectures.stage.drawing.glyphs import MARKERS, Glyph
from metric_lectures.stage.drawing.pen import Pen
from metric_lectures.stage.drawing.styles import Style
from metric_lectures.stage.drawing.theme import Layer, Weight, mix
from metric_lectures.stage.drawing.track import Track
from metric_lectures.stage.layout import Region, by, scattered
from metric_lectures.stage.widget import Widget, on_screen
from metric_lectures.support.errors import LectureError
from metrics_core import Cell, ClassScores, Sweep

_MOST_APART = 60
_MOST_DRAWN = 2000
_ROUNDING = 0.02  # How far from 1 a row may add up.
_CORNERS = np.eye(3)


@lru_cache(maxsize=6)
def _sweep_of(data: ClassScores, positive: str) -> Sweep:
    return data.against_rest(positive)


@lru_cache(maxsize=6)
def _rows_drawn(data: ClassScores) -> np.ndarray:
    return np.sort(scattered(data.total)[:_MOST_DRAWN])


class ClassTriangle(Widget[ClassScores]):
    """Each case of three classes, nearer to a corner the likelier the model finds that class.

    `weights` multiply the probabilities before the likeliest is chosen, which moves the borders. With a class
    as `positive`, a driver's value is a line across its corner, and `coloured` from 0 to 1 gives the cases
    their cells' colours. `presence` fades whole classes. Of more than 2,000 cases, a fixed sample is drawn.
    Parts: `plate`, `corners.<k>`, `regions.<k>`, `borders`, `cut`, and `cases.<row>` for up to 60 cases.

    >>> Driver(0.25, ClassTriangle(garden_photos(), region, positive="fox"))
    """

    weights: np.ndarray = state(np.ones(3))
    presence: np.ndarray = state(np.ones(3))
    coloured: float = state(1.0)
    lifts: np.ndarray = state(np.zeros(_MOST_APART))
    optional_parts = ("cut",)

    def __init__(
        self,
        data: ClassScores,
        region: Region | None = None,
        *,
        names: Sequence[str] | None = None,
        glyphs: Sequence[Glyph] = MARKERS,
        positive: str | None = None,
        **options: Any,
    ) -> None:
        if len(data.classes) != len(_CORNERS):
            raise LectureError(f"A triangle shows three classes, but the data has {len(data.classes)}.")
        if data.scores.min() < 0 or np.abs(data.scores.sum(axis=1) - 1).max() > _ROUNDING:
            raise LectureError("A triangle needs probabilities that add up to 1 in every row.")
        self.names, self.glyphs, self.positive = names or data.classes, glyphs, positive
        super().__init__(region, data, **options)

    @property
    @on_screen
    def area(self) -> Region:
        """The triangle's own bounds, without the names."""
        return self.region.inset(top=Style.NAME.line / 2, bottom=1.2 * Style.NAME.line).fitted(2 / 3**0.5)

    @property
    def case_width(self) -> float:
        return self.area.width * min(0.062, 0.45 / math.sqrt(len(_rows_drawn(self.data))))

    @property
    def track(self) -> Track | None:
        """The probabilities at which the line crosses a case, where a driver's glide slows down."""
        if self.positive is None:
            return None
        ends = np.array([0.0, 1.0])
        return Track(ends, ends, _sweep_of(self.data, self.positive).thresholds[1:])

    def at(self, probabilities: ArrayLike) -> Point3D:
        """The place of three probabilities, or the places of many rows of them."""
        shares, area = np.asarray(probabilities, dtype=float), self.area
        corners = np.array([area.point(0, 0), area.point(1, 0), area.point(0.5, 1)])
        return np.asarray(shares / shares.sum(axis=-1, keepdims=True) @ corners)

    def level(self, k: int, probability: float) -> Point3D_Array:
        """The two ends of the line on which class k has that probability."""
        return self.at(probability * _CORNERS[k] + (1 - probability) * np.delete(_CORNERS, k, axis=0))

    def territory(self, k: int) -> Point3D_Array:
        """The corners of the region in which class k is the answer."""
        ties = np.array([_CORNERS[k], 1 - _CORNERS[k - 1], np.ones(3), 1 - _CORNERS[k - 2]])
        return self.at(ties / self.weights)

    def lift(self, rows: Sequence[int] = (), run_time: float = 0.5) -> Animation:
        """Enlarge these cases, of up to 60, and dim the others. With none, put them all back."""
        return self.to(run_time, lifts=np.isin(range(_MOST_APART), rows).astype(float))

    def draw(self, pen: Pen) -> None:
        edge = outlines.polygon(self.at(_CORNERS))
        pen.shape("plate.fill", edge, Role.PANEL, fill=1, layer=Layer.PANEL)
        pen.shape("plate.edge", edge, Role.MUTED, weight=Weight.THIN + 1)
        for k in range(3):
            territory = self.territory(k)
            pen.shape(f"regions.{k}", outlines.polygon(territory), SERIES[k], fill=0.2, layer=Layer.AREA)
            pen.line(f"borders.{k}", *territory[[2, 1]], weight=Weight.LINE)
            self._draw_corner(pen.within(f"corners.{k}").faded(0.25 + 0.75 * self.presence[k]), k)
        if self.positive is not None and self.value is not None:
            self._draw_cut(pen.within("cut"), self.positive, self.value)
        self._draw_cases(pen.within("cases"))

    def _draw_corner(self, pen: Pen, k: int) -> None:
        style, inward = Style.NAME, -1 if k == 1 else 1
        offset = by(1.2 * style.size) if k == 2 else by(inward * style.size / 2, 0.75 * style.line)
        place = self.at(_CORNERS[k]) + offset
        pen.glyphs("glyph", self.glyphs[k], place, style.size, SERIES[k])
        start, room = place + by(inward * 0.8 * style.size), self.area.width / 2 - 2 * style.size
        pen.text(
            "name", self.names[k], start, style, SERIES[k], align="right" if k == 1 else "left", room=room
        )

    def _draw_cut(self, pen: Pen, positive: str, threshold: float) -> None:
        k, sweep = self.data.classes.index(positive), _sweep_of(self.data, positive)
        ends = self.level(k, min(max(threshold, 0), 1))
        flagged = outlines.polygon([self.at(_CORNERS[k]), *ends])
        pen.shape("flagged", flagged, Role.TEXT, fill=0.1, layer=Layer.AREA)
        along = np.diff(self.level(k, 0), axis=0)[0] * 0.025
        pen.line("line", ends[0] - along, ends[1] + along, ink=Role.TEXT, weight=Weight.LINE + 1)
        short = math.ceil(threshold * 100 - 1e-9) / 100
        is_same = sweep.at(short).step == sweep.at(threshold).step
        number = f"{short:.2f}" if is_same else Track.linear(0, 1).written(threshold, sweep)
        fits = Style.NAME.width(self.names[k]) < self.area.width / 5
        text = f"{self.names[k] if fits else ''} ≥ {number}".strip()
        pen.pill("pill", text, self.area.point(0, 0.88), within=self.area)

    def _draw_cases(self, pen: Pen) -> None:
        rows = _rows_drawn(self.data)
        scores, actual = self.data.scores[rows], self.data.actual[rows]
        places, flagged, chosen = self.at(scores), np.zeros(len(rows), dtype=bool), None
        if self.positive is not None and self.value is not None:
            chosen = self.data.classes.index(self.positive)
            flagged = scores[:, chosen] >= self.value
        is_few = len(rows) <= _MOST_APART
        groups = np.arange(len(rows)) if is_few else 2 * actual + flagged
        for group in np.unique(groups):
            members = np.flatnonzero(groups == group)
            k, is_flagged = actual[members[0]], bool(flagged[members[0]])
            coloured = 0 if chosen is None else self.coloured
            swell = self.echoes.pulse(f"case.{group}", is_flagged) * is_few * coloured
            lift = self.lifts[group]
            pen.faded(self.presence[k] * (1 - 0.7 * (self.lifts.max() - lift))).glyphs(
                str(group) if is_few else f"crowd.{group}",
                self.glyphs[k],
                places[members],
                self.case_width * (1 + 0.35 * swell + 0.3 * lift),
                mix(SERIES[k], Cell.of(k == chosen, is_flagged), coloured),
                solid=k == chosen or coloured < 0.5,
            )
