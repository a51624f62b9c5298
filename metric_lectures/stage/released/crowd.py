"""Thousands of people as dots. A mobject each would crawl, so dots of one colour share a path."""

from __future__ import annotations

import numpy as np
from manim.typing import Point3D_Array

from metric_lectures.stage.drawing import outlines
from metric_lectures.stage.drawing.shapes import Shape
from metric_lectures.stage.drawing.theme import Ink, Layer
from metric_lectures.stage.layout import PX, Region, at, stroke


class Crowd(Shape):
    """Solid dots for actual positives, hollow ones for actual negatives."""

    def __init__(self, centers: Point3D_Array, radius: float, ink: Ink, *, positive: bool) -> None:
        super().__init__(outlines.NOTHING, ink, fill=float(positive), layer=Layer.FIGURE)
        self.positive = positive
        self.arrange_at(centers, radius)

    @property
    def centers(self) -> Point3D_Array:
        return self.points.reshape(-1, len(outlines.circles([at(0, 0)], 1)), 3).mean(axis=1)

    def arrange_at(self, centers: Point3D_Array, radius: float) -> None:
        edge = 0 if self.positive else min(max(radius / 4, 1.2), 3)
        self.set_points(outlines.circles(centers, radius - edge / 2))
        self.set_stroke(width=stroke(edge))


def grid(box: Region, rows: int, count: int) -> Point3D_Array:
    """`count` places in columns of `rows`, filled from the top left. The box's height sets the spacing."""
    pitch = box.height / rows
    column, row = np.divmod(np.arange(count), rows)
    offsets = np.column_stack([column, -row, np.zeros(count)]) * pitch * PX
    return at(box.left + pitch / 2, box.top + pitch / 2) + offsets
