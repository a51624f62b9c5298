"""How a widget learns where Manim has put it, and at what size."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from functools import lru_cache

import numpy as np
from manim import VMobject
from manim.typing import Point3D, Point3D_Array

from metric_lectures.stage.layout import PX, Region, pixels

_UNIT = np.array([1.0, 1.0, 0.0]) * PX / 2  # Short enough to stay within any region.
_SMALLEST_SCALE = 1e-6  # Manim grows things from nothing, and the scale is divided by.


class Footprint(VMobject):
    """Invisible points that Manim shifts and scales along with a widget's parts.

    They are two corners of the widget's region, and a third point whose distance from the first gives the
    scale. They count toward the widget's bounds only while it has drawn nothing else.
    """

    def __init__(self, region: Region) -> None:
        super().__init__(stroke_width=0)
        self.is_alone = True
        self.cover(region, 1)

    def cover(self, region: Region, scale: float) -> None:
        corner = region.point(0, 0)
        self.points = np.repeat([corner, corner + _UNIT * scale, region.point(1, 1)], 4, axis=0)

    def measure(self) -> tuple[Region, float]:
        """The region on the screen, and the scale."""
        return _measured(*self.points[::4, :2].ravel().tolist()[:6])

    def get_anchors(self) -> list[Point3D]:
        return list(self._bounds())

    def get_merged_array(self, array_attr: str) -> np.ndarray:
        return self._bounds() if array_attr == "points" else super().get_merged_array(array_attr)

    def reduce_across_dimension(
        self, reduce_func: Callable[[Iterable[float]], float], dim: int
    ) -> float | None:
        return reduce_func(self._bounds()[:, dim]) if self.is_alone else None

    def _bounds(self) -> Point3D_Array:
        return self.points[[0, -1]] if self.is_alone else self.points[:0]


@lru_cache(maxsize=256)
def _measured(
    x0: float, y0: float, unit_x: float, unit_y: float, x1: float, y1: float
) -> tuple[Region, float]:
    left, top = pixels(np.array([min(x0, x1), max(y0, y1)]))
    region = Region(*(round(length, 6) for length in (left, top, abs(x1 - x0) / PX, abs(y1 - y0) / PX)))
    return region, max(round(math.hypot(unit_x - x0, unit_y - y0) / math.hypot(*_UNIT), 8), _SMALLEST_SCALE)


def scaled(region: Region, factor: float, about: Region | None = None) -> Region:
    """The region enlarged about its own centre, or about another's."""
    if factor == 1:
        return region
    about = about or region
    x, y = about.x + (region.x - about.x) * factor, about.y + (region.y - about.y) * factor
    return Region.centered(x, y, region.width * factor, region.height * factor)
