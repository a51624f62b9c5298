"""Two crowds in two lanes, which are seen first as dots and then as hills."""

import numpy as np
from manim.typing import Point3D_Array

from metric_lectures.stage import (
    Glyph,
    Lanes,
    Layer,
    Pen,
    Region,
    Role,
    Style,
    Weight,
    by,
    mix,
    numerals,
    outlines,
    state,
    words,
)
from metrics_core import Cell, Sweep, separated_classes

SIZE = 200

_BIN = 0.2  # In standard deviations.
_OFFSETS = np.linspace(-3.2, 3.2, 81)  # From the top of a hill, in standard deviations.


class Crowds(Lanes):
    """Both crowds have the same bell shape, and the positives' stands `distance` further along the ruler.

    Each dot sets out from one of the `parents` as `born` goes to 1, and `smoothed` fades the dots into hills.
    `judged` fades in the threshold, and gives the hills the colours of its four cells.
    """

    born: float = state(1.0)
    smoothed: float = state(0.0)
    judged: float = state(0.0)
    parents: dict[bool, Point3D_Array] = state(factory=dict)
    most_figures = 2 * SIZE

    def __init__(self, sweep: Sweep, region: Region) -> None:
        super().__init__(sweep, region, pill=str, low=-3.5, high=7.5)

    @property
    def distance(self) -> float:
        return float(self.data.scores[self.data.labels].mean())

    def draw(self, pen: Pen) -> None:
        self.draw_lanes(pen)
        self.draw_ruler(pen)
        for positive in (True, False):
            own = pen.within("positives" if positive else "negatives")
            self._draw_dots(own.faded(1 - self.smoothed), positive)
            self._draw_hill(own.within("hill").faded(self.smoothed), positive)
        tops = [self._on_hill(positive, np.zeros(1))[0] for positive in (True, False)]
        level = self.field.point(0, 1) * [0, 1, 0] + by(down=-14)
        ends = [top * [1, 0, 0] + level for top in tops]
        for place, (top, end) in enumerate(zip(tops, ends, strict=True)):
            pen.line(f"distance.{place}", end, top, ink=Role.TEXT, dashed=True)
        pen.line("distance.bar", *ends, ink=Role.TEXT, weight=Weight.CURVE)
        name = words("distance", distance=numerals.fixed(self.distance, 1))
        pen.text("distance.name", name, ends[0] + by(24, -12), Style.NAME, align="left")
        if self.value is not None:
            ends = [self.point(self.value, 1), self.point(self.value)]
            pen.faded(self.judged).line("threshold", *ends, ink=Role.TEXT, weight=Weight.LINE + 2)

    def _height_of_one(self) -> float:
        """The height of one dot in a stack, such that the tallest stack nearly fills its lane."""
        return 0.86 * self.lane(True).height / (SIZE * _BIN / np.sqrt(2 * np.pi))

    def _at(self, positive: bool, offsets: np.ndarray, heights: np.ndarray) -> Point3D_Array:
        lane, places = self.lane(positive), self.places(offsets + positive * self.distance)
        return lane.point(0, 0) + np.outer(places, by(lane.width)) + np.outer(heights + 6, by(down=-1))

    def _on_hill(self, positive: bool, offsets: np.ndarray) -> Point3D_Array:
        expected = SIZE * _BIN * np.exp(-(offsets**2) / 2) / np.sqrt(2 * np.pi)
        return self._at(positive, offsets, expected * self._height_of_one())

    def _draw_dots(self, pen: Pen, positive: bool) -> None:
        if self.smoothed == 1:
            return
        crowd = separated_classes(0, SIZE)
        bins = np.round(np.sort(crowd.scores[crowd.labels]) / _BIN)
        levels, pitch = np.arange(SIZE) - np.searchsorted(bins, bins), self._height_of_one()
        places = self._at(positive, bins * _BIN, (levels + 0.5) * pitch)
        if self.born < 1:
            parents = self.parents[positive]
            starts = parents[np.arange(SIZE) * len(parents) // SIZE]
            shares = np.clip(2 * self.born - levels / levels.max(), 0, 1)[:, None]
            places = (starts + (places - starts) * shares)[shares[:, 0] > 0]
        width = 0.86 * min(pitch, _BIN / (self.high - self.low) * self.field.width)
        pen.glyphs("dots", Glyph.DOT, places, width, solid=positive)

    def _draw_hill(self, pen: Pen, positive: bool) -> None:
        threshold = np.inf if self.value is None else self.value - positive * self.distance
        for flagged in (False, True):
            offsets = np.unique(
                _OFFSETS.clip(min=min(threshold, _OFFSETS[-1])) if flagged else _OFFSETS.clip(max=threshold)
            )
            ridge = self._on_hill(positive, offsets)
            ink = mix(Role.TEXT, Cell.of(positive, flagged), self.judged)
            feet = self._at(positive, offsets[[-1, 0]], np.zeros(2))
            area = outlines.polygon(np.vstack([ridge, feet]))
            pen.shape(f"{flagged:d}.area", area, ink, fill=0.8 if positive else 0.1, layer=Layer.AREA)
            pen.shape(f"{flagged:d}.ridge", outlines.polyline(ridge), ink, weight=Weight.LINE)


def two_crowds(distance: float) -> Sweep:
    return separated_classes(distance, SIZE)
