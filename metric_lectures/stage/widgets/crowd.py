"""Thousands of people as dots. A mobject each would crawl, so dots of one colour share a path."""

from __future__ import annotations

import math

import numpy as np
from manim.typing import Point3D_Array

from metric_lectures.stage import outlines
from metric_lectures.stage.layout import PX, Box, at, stroke
from metric_lectures.stage.shapes import Shape
from metric_lectures.stage.theme import Ink, Layer
from metric_lectures.stage.threshold import Live
from metrics_core import Cell, Counts


class Crowd(Shape):
    """Solid dots for actual positives, hollow ones for actual negatives."""

    def __init__(self, centers: Point3D_Array, radius: float, ink: Ink, *, positive: bool) -> None:
        super().__init__(outlines.NOTHING, ink, fill=float(positive), layer=Layer.FIGURE)
        self.positive = positive
        self.arrange_at(centers, radius)

    def arrange_at(self, centers: Point3D_Array, radius: float) -> None:
        self.centers = centers
        edge = 0 if self.positive else min(max(radius / 4, 1.2), 3)
        self.set_points(outlines.circles(centers, radius - edge / 2))
        self.set_stroke(width=stroke(edge))


def grid(box: Box, rows: int, count: int) -> Point3D_Array:
    """`count` places in columns of `rows`, filled from the top left. The box's height sets the spacing."""
    pitch = box.height / rows
    column, row = np.divmod(np.arange(count), rows)
    offsets = np.column_stack([column, -row, np.zeros(count)]) * pitch * PX
    return at(box.left + pitch / 2, box.top + pitch / 2) + offsets


def scattered(count: int, seed: int = 0) -> np.ndarray:
    """A fixed shuffle of `range(count)`, for hiding a few among many."""
    return np.random.RandomState(seed).permutation(count)  # Unlike Generator, stable across versions.


class PopulationField(Live):
    """Everyone as a dot: the flagged in a block on the left, the rest beside them.

    The dots are sized so that `capacity` of them fill the box.
    """

    def __init__(self, box: Box, capacity: int) -> None:
        self.box = box
        self.crowds = {cell: Crowd(outlines.NOTHING, 1, cell, positive=cell.positive) for cell in Cell}
        super().__init__(*self.crowds.values())
        self.resize(capacity)

    def resize(self, capacity: int) -> None:
        """Follow with `show`."""
        self.rows = 1
        # Two spare columns: the gap between the blocks, and the flagged block's ragged edge.
        while (math.ceil(capacity / self.rows) + 2) * self.box.height / self.rows > self.box.width:
            self.rows += 1
        self._shown: tuple[int, ...] = ()

    def show(self, point: Counts) -> None:
        counts = tuple(point[cell] for cell in Cell)
        if counts == self._shown:
            return
        self._shown = counts
        rest = (math.ceil(point.flagged / self.rows) + 1) * self.rows if point.flagged else 0
        places = grid(self.box, self.rows, rest + point.fn + point.tn)
        starts = {Cell.TP: 0, Cell.FP: point.tp, Cell.FN: rest, Cell.TN: rest + point.fn}
        for cell, start in starts.items():
            self.crowds[cell].arrange_at(
                places[start : start + point[cell]], 0.4 * self.box.height / self.rows
            )
