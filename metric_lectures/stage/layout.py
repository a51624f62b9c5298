"""Regions of the frame, and the conversion between their pixels and Manim's units."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np
from manim import Mobject, config
from manim.typing import Point3D, Point3D_Array
from numpy.typing import ArrayLike

WIDTH, HEIGHT = 1920, 1080
SIDE_MARGIN = 96
SUBTITLE_BAND = 130
MIN_TEXT_SIZE = 28  # What any lecture must keep. The named styles start at LEGIBLE_SIZE.
LEGIBLE_SIZE = 34
GAP = 48

Side = Literal["left", "right", "above", "below"]

PX = 8 / HEIGHT  # One pixel in Manim's units.


def at(x: float, y: float) -> Point3D:
    """The Manim point at these pixels, counted right and down from the top left of a 1920 × 1080 frame."""
    return np.array([(x - WIDTH / 2) * PX, (HEIGHT / 2 - y) * PX, 0.0])


def pixels(point: Point3D) -> tuple[float, float]:
    """The inverse of `at`."""
    return float(point[0] / PX + WIDTH / 2), float(HEIGHT / 2 - point[1] / PX)


def by(right: float = 0, down: float = 0) -> Point3D:
    """A Manim vector that goes so many pixels right and down, to add to a point."""
    return np.array([right * PX, -down * PX, 0.0])


def stroke(width: float) -> float:
    """A line width in pixels, as Manim's `stroke_width`."""
    return width * PX * 100


@dataclass(frozen=True)
class Region:
    """A rectangle of the frame, which splits into others. A chapter's whole picture is `self.region`.

    Its lengths are pixels of a 1920 × 1080 frame, whatever the quality of the render. `left` and `top` count
    from that frame's top left corner, so `top` grows downward. A portrait frame has the same centre. One
    Manim unit is 135 pixels. `center`, `point` and `grid` give Manim points, and `x` and `y` are the centre
    in pixels.
    """

    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, mobject: Mobject | Region, *others: Mobject | Region) -> Region:
        """The smallest region that holds them all.

        A widget counts with the whole of its region. For only what it has drawn, give `widget[""]`.
        """
        if others:
            return cls.around(mobject).joined(cls.around(*others))
        if isinstance(mobject, Region):
            return mobject
        points = np.concatenate([member.points for member in mobject.get_family()])
        (left, bottom), (right, top) = pixels(points.min(axis=0)), pixels(points.max(axis=0))
        return cls(left, top, right - left, bottom - top)

    @classmethod
    def centered(cls, x: float, y: float, width: float, height: float) -> Region:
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

    def grown(self, margin: float) -> Region:
        """The region with so many pixels added on every side."""
        return Region(
            self.left - margin, self.top - margin, self.width + 2 * margin, self.height + 2 * margin
        )

    def joined(self, other: Region) -> Region:
        left, top = min(self.left, other.left), min(self.top, other.top)
        return Region(left, top, max(self.right, other.right) - left, max(self.bottom, other.bottom) - top)

    def point(self, across: float, up: float) -> Point3D:
        """The Manim point at these shares: (0, 0) is the bottom left corner and (1, 1) the top right."""
        return at(self.left + across * self.width, self.bottom - up * self.height)

    def points(self, across: ArrayLike, up: ArrayLike) -> Point3D_Array:
        """Like `point`, for arrays of shares."""
        shares = np.zeros((*np.broadcast(across, up).shape, 3))
        shares[..., 0], shares[..., 1] = across, up
        return np.asarray(self.point(0, 0) + shares * (self.width * PX, self.height * PX, 0))

    def rows(self, *weights: float, gap: float = 1) -> list[Region]:
        """Split it into rows from the top, with heights in these proportions. A `gap` of 1 is 48 pixels."""
        spans = _split(self.top, self.height, weights, gap * GAP)
        return [Region(self.left, top, self.width, height) for top, height in spans]

    def columns(self, *weights: float, gap: float = 1) -> list[Region]:
        """Split it into columns from the left, as `rows` does."""
        spans = _split(self.left, self.width, weights, gap * GAP)
        return [Region(left, self.top, width, self.height) for left, width in spans]

    def halves(self, first: float = 1, second: float = 1) -> list[Region]:
        """Split it in two: side by side if it is wide, and one above the other if it is tall."""
        return (self.columns if self.width >= self.height else self.rows)(first, second)

    def part(self, width: float = 1, height: float = 1, across: float = 0.5, up: float = 0.5) -> Region:
        """A smaller region with these shares of its width and height.

        `across` slides that from the left edge at 0 to the right at 1, and `up` from the bottom to the top.
        """
        left, top = self.width * (1 - width) * across, self.height * (1 - height) * (1 - up)
        return Region(self.left + left, self.top + top, self.width * width, self.height * height)

    def fitted(self, aspect: float, across: float = 0.5, up: float = 0.5) -> Region:
        """The largest part that is `aspect` times as wide as it is high."""
        own = max(self.width, 1e-9) / max(self.height, 1e-9)
        return self.part(min(1, aspect / own), min(1, own / aspect), across, up)

    def square(self, across: float = 0.5, up: float = 0.5) -> Region:
        return self.fitted(1, across, up)

    def inset(self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> Region:
        """What is left after cutting so many pixels off each side."""
        width, height = self.width - left - right, self.height - top - bottom
        return Region(self.left + left, self.top + top, max(width, 1), max(height, 1))

    def grid(self, count: int, columns: int | None = None) -> tuple[Point3D_Array, float]:
        """That many evenly spaced Manim points in reading order, and the pixels between neighbours."""
        if columns is None:
            columns = math.ceil(math.sqrt(max(count, 1) * self.width / self.height))
        rows = math.ceil(max(count, 1) / columns)
        pitch = min(self.width / columns, self.height / rows)
        row, column = np.divmod(np.arange(count), columns)
        offsets = np.column_stack([column - (columns - 1) / 2, (rows - 1) / 2 - row, np.zeros(count)])
        return self.center + offsets * pitch * PX, pitch

    def distance(self, other: Region) -> float:
        return math.dist(vars(self).values(), vars(other).values())

    def toward(self, other: Region, share: float) -> Region:
        """The region that is `share` of the way from this one to the other."""
        pairs = zip(vars(self).values(), vars(other).values(), strict=True)
        return Region(*(start * (1 - share) + end * share for start, end in pairs))


def _split(start: float, length: float, weights: tuple[float, ...], gap: float) -> list[tuple[float, float]]:
    sizes = np.array(weights) / sum(weights) * (length - gap * (len(weights) - 1))
    starts = start + np.cumsum(sizes + gap) - sizes - gap
    return list(zip(starts.tolist(), sizes.tolist(), strict=True))


def scattered(count: int, seed: int = 0) -> np.ndarray:
    """The numbers below `count` in a shuffled order that is the same in every render."""
    return np.random.RandomState(seed).permutation(count)  # Unlike Generator, stable across versions.


@dataclass(frozen=True)
class Frame:
    """The areas of a landscape or portrait frame.

    `content` is where a chapter's picture goes, and `safe` is that with the heading's row. `covered` names
    the areas over which a video app draws its own controls.
    """

    whole: Region
    safe: Region
    content: Region
    heading_y: float
    covered: tuple[tuple[str, Region], ...] = ()


FRAME = Region(0, 0, WIDTH, HEIGHT)
WITHIN_MARGINS = Region(SIDE_MARGIN, 0, WIDTH - 2 * SIDE_MARGIN, HEIGHT - SUBTITLE_BAND)
LANDSCAPE = Frame(FRAME, WITHIN_MARGINS, WITHIN_MARGINS.inset(top=146, bottom=4), heading_y=84)

# Both frames have the same middle, which is Manim's origin.
_UPRIGHT = Region.centered(FRAME.x, FRAME.y, HEIGHT, WIDTH)
_APP_TOP, _APP_BOTTOM, _APP_COLUMN = 200, WIDTH / 4, 120  # The column's width is our estimate.
_PHRASE_BAND = 180
_UPRIGHT_SAFE = _UPRIGHT.inset(64, _APP_TOP, 64, _APP_BOTTOM + _PHRASE_BAND)
PORTRAIT = Frame(
    _UPRIGHT,
    _UPRIGHT_SAFE,
    # As far from the left edge as the buttons keep it from the right, so that the picture is centred.
    _UPRIGHT.inset(_APP_COLUMN, _APP_TOP + 126, _APP_COLUMN, _APP_BOTTOM + _PHRASE_BAND + 4),
    heading_y=_UPRIGHT_SAFE.top + 54,
    covered=(
        ("top bar", _UPRIGHT.inset(bottom=WIDTH - _APP_TOP)),
        ("title and description", _UPRIGHT.inset(top=WIDTH - _APP_BOTTOM)),
        ("column of buttons", _UPRIGHT.inset(left=HEIGHT - _APP_COLUMN, top=WIDTH / 2)),
    ),
)


def frame() -> Frame:
    return PORTRAIT if config.pixel_height > config.pixel_width else LANDSCAPE
