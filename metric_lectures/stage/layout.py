"""Positions in pixels of a 1920×1080 frame, from its top left corner, whatever the quality."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from manim import Mobject
from manim.typing import Point3D

WIDTH, HEIGHT = 1920, 1080
SIDE_MARGIN = 96
SUBTITLE_BAND = 130
MIN_TEXT_SIZE = 28

PX = 8 / HEIGHT  # One pixel in Manim's units.


def at(x: float, y: float) -> Point3D:
    return np.array([(x - WIDTH / 2) * PX, (HEIGHT / 2 - y) * PX, 0.0])


def pixels(point: Point3D) -> tuple[float, float]:
    """The inverse of `at`."""
    return float(point[0] / PX + WIDTH / 2), float(HEIGHT / 2 - point[1] / PX)


def by(right: float = 0, down: float = 0) -> Point3D:
    """A displacement in pixels."""
    return np.array([right * PX, -down * PX, 0.0])


def stroke(width: float) -> float:
    """A line width in pixels, as Manim's `stroke_width`."""
    return width * PX * 100


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, mobject: Mobject) -> Box:
        points = mobject.get_all_points()
        (left, bottom), (right, top) = pixels(points.min(axis=0)), pixels(points.max(axis=0))
        return cls(left, top, right - left, bottom - top)

    @classmethod
    def centered(cls, x: float, y: float, width: float, height: float) -> Box:
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def x(self) -> float:
        return self.left + self.width / 2

    @property
    def y(self) -> float:
        return self.top + self.height / 2

    @property
    def center(self) -> Point3D:
        return at(self.x, self.y)

    def grown(self, margin: float) -> Box:
        return Box(self.left - margin, self.top - margin, self.width + 2 * margin, self.height + 2 * margin)

    def joined(self, other: Box) -> Box:
        left, top = min(self.left, other.left), min(self.top, other.top)
        return Box(left, top, max(self.right, other.right) - left, max(self.bottom, other.bottom) - top)

    def point(self, across: float, up: float) -> Point3D:
        """(0, 0) is the bottom left corner and (1, 1) the top right."""
        return at(self.left + across * self.width, self.bottom - up * self.height)


FRAME = Box(0, 0, WIDTH, HEIGHT)
WITHIN_MARGINS = Box(SIDE_MARGIN, 0, WIDTH - 2 * SIDE_MARGIN, HEIGHT - SUBTITLE_BAND)


@dataclass(frozen=True)
class Scale:
    """Scores from `low` to `high`, laid along the bottom edge of a box."""

    box: Box
    low: float
    high: float

    def x(self, score: float) -> float:
        """Scores beyond either end stay at that end."""
        share = (score - self.low) / (self.high - self.low)
        return self.box.left + min(max(share, 0), 1) * self.box.width

    def point(self, score: float, above: float = 0) -> Point3D:
        return at(self.x(score), self.box.bottom - above)
