"""A person. Actual positives are solid and actual negatives hollow, so colour is never the only cue."""

from __future__ import annotations

from typing import Self

import numpy as np
from manim.typing import Point3D

from metric_lectures.model.palette import Role
from metric_lectures.stage.drawing import outlines
from metric_lectures.stage.drawing.shapes import Shape
from metric_lectures.stage.drawing.theme import Ink, Layer
from metric_lectures.stage.layout import Region, at, pixels

HEIGHT_PER_WIDTH = 2.45


class Figure(Shape):
    def __init__(
        self,
        positive: bool,
        foot: Point3D,
        width: float = 32,
        ink: Ink = Role.TEXT,
        height: float | None = None,
    ) -> None:
        x, y = pixels(foot)
        edge = max(2.0, width / 11)
        top = y - (height or width * HEIGHT_PER_WIDTH) + edge / 2
        head, body_width = 0.35 * width - edge / 4, width - edge
        shoulders = top + 2 * head + 0.12 * width + edge
        body = Region(x - body_width / 2, shoulders, body_width, y - edge / 2 - shoulders)
        parts = [outlines.circles([at(x, top + head)], head), outlines.rectangle(body, width / 2, 0)]
        super().__init__(np.concatenate(parts), ink, fill=float(positive), width=edge, layer=Layer.FIGURE)
        self.positive = bool(positive)
        self._first_point_to_foot = foot - self.points[0]

    @property
    def foot(self) -> Point3D:
        return self.points[0] + self._first_point_to_foot

    def stand_at(self, foot: Point3D) -> Self:
        return self.shift(foot - self.foot)
