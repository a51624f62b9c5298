"""The 8 × 8 digits: a few in full shades of grey, or hundreds as plain strokes."""

import numpy as np

from metric_lectures.stage import (
    ClassMatrix,
    Layer,
    Pen,
    Region,
    Role,
    Weight,
    Widget,
    by,
    outlines,
    scattered,
    state,
)
from metrics_core import Digits

_SIDE = 8
_SHADES = 8
_RIGHT, _DOWN = by(right=1), by(down=1)


def draw_images(pen: Pen, images: np.ndarray, centers: np.ndarray, size: float) -> None:
    """Draw the images with one path for each shade of grey, which stays quick however many there are."""
    pixel, shades = size / _SIDE, np.ceil(images * _SHADES)
    square = outlines.polygon(np.array([by(x, y) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))]) * pixel)
    for shade in range(1, _SHADES + 1):
        image, row, column = np.nonzero(shades == shade)
        corners = (
            centers[image] + (np.outer(column - _SIDE / 2, _RIGHT) + np.outer(row - _SIDE / 2, _DOWN)) * pixel
        )
        points = (corners[:, None] + square).reshape(-1, 3)
        pen.shape(str(shade), points, Role.TEXT, fill=shade / _SHADES, layer=Layer.FIGURE)


class Images(Widget[np.ndarray]):
    """Images in a grid, each a part: `images.<n>`."""

    columns: int = state(1)

    def draw(self, pen: Pen) -> None:
        places, pitch = self.region.grid(len(self.data), self.columns)
        for n in range(len(places)):
            frame = Region.centered(self.region.x, self.region.y, 0.9 * pitch, 0.9 * pitch)
            edge = outlines.rectangle(frame, 0) + places[n] - self.region.center
            pen.shape(f"images.{n}.frame", edge, Role.LINE, weight=Weight.THIN)
            draw_images(pen.within(f"images.{n}"), self.data[n : n + 1], places[n : n + 1], 0.88 * pitch)


class SortedImages(Widget[None]):
    """Every test image in a grid. As `flown` goes to 1, each flies to its cell of the matrix."""

    flown: float = state(0.0)

    def __init__(self, digits: Digits, region: Region, matrix: ClassMatrix) -> None:
        actual, said, total = digits.scores.actual, digits.scores.said(), digits.scores.total
        self.wall, self.large = region.grid(total)
        self.seats, self.small = np.zeros((total, 3)), np.zeros(total)
        for cell in set(zip(actual, said, strict=True)):
            rows = np.flatnonzero((actual == cell[0]) & (said == cell[1]))
            self.seats[rows], pitch = matrix.cell(*cell).grid(len(rows))
            self.small[rows] = min(pitch, self.large)
        self.delays = scattered(total) / total
        # Each upright run of inked pixels is one stroke.
        edges = np.diff(digits.images.transpose(0, 2, 1) > 0.45, axis=2, prepend=False, append=False)
        image, column, row = np.nonzero(edges)
        self.owners = image[::2]
        self.ends = [
            (np.outer(column[::2] - 3.5, _RIGHT) + np.outer(rows - 4, _DOWN)) / _SIDE
            for rows in (row[::2] + 0.4, row[1::2] - 0.4)
        ]
        super().__init__(region)

    def draw(self, pen: Pen) -> None:
        share = (1 - np.cos(np.pi * np.clip(2 * self.flown - self.delays, 0, 1))) / 2
        centers = self.wall + (self.seats - self.wall) * share[:, None]
        sizes = 0.85 * (self.large + (self.small - self.large) * share)
        weights = np.maximum(np.round(sizes / _SIDE), 1)[self.owners]
        starts, ends = (centers[self.owners] + end * sizes[self.owners, None] for end in self.ends)
        for weight in np.unique(weights):
            strokes = outlines.segments(starts[weights == weight], ends[weights == weight])
            pen.shape(f"strokes.{weight:.0f}", strokes, Role.TEXT, weight=weight, layer=Layer.FIGURE)
