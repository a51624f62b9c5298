"""The reliability diagram of the hundred days, which chapters hand on to each other."""

import math
from dataclasses import replace
from typing import Self

import numpy as np
from manim import Animation
from manim.typing import Point3D_Array

from metric_lectures.stage import Glyph, Ink, Pen, Region, ReliabilityPlot, Role, Style, state, words
from metrics_core import Cell, Sweep

from data import BOLD, CAREFUL, DATES, GROUP_OF, GROUPS, TIMID, Forecaster, boldness_of, ink_for

DROP = Glyph.named("drop")


def beside_diagram(region: Region) -> tuple[Region, Region]:
    """The room on the left of the diagram, and the diagram's own region."""
    plane = region.fitted(1.11, across=1)
    return region.inset(right=plane.width + Style.LABEL.line), plane


def draw_days(pen: Pen, places: Point3D_Array, rained: np.ndarray, width: float) -> None:
    pen.glyphs("rainy", DROP, places[rained], 0.9 * width)
    pen.glyphs("dry", Glyph.DOT, places[~rained], width, Role.MUTED, solid=False)


class Diagram(ReliabilityPlot):
    """The hundred days in their stacks.

    `landed` and `sunk` hold a share from 0 to 1 for each group. The first is how far its days have flown from
    `origins`, and the second how far its rainy days have sunk to the bottom. With a threshold, the days on
    which the forecast misleads take their cell's colour.
    """

    origins: Point3D_Array | None = state(None)
    landed: np.ndarray = state(np.ones(len(GROUPS)))
    sunk: np.ndarray = state(np.ones(len(GROUPS)))

    def __init__(self, days: Sweep, region: Region) -> None:
        names = words("forecast_axis"), words("observed_axis")
        super().__init__(days, region, *names, glyph=DROP, series=_nearest_forecaster(days).series)
        self.x, self.y = (replace(span, ticks=list(GROUPS.mean)) for span in (self.x, self.y))
        self.unhide("stacks")

    @property
    def ink(self) -> Ink:
        return ink_for(self.data)

    def ink_of(self, group: int, positive: bool) -> Ink:
        if self.value is not None and (flagged := self.groups.mean[group] >= self.value) != positive:
            return Cell.of(positive, flagged)
        return super().ink_of(group, positive)

    def seats(self) -> Point3D_Array:
        seats = super().seats()
        if (self.sunk < 1).any():
            unsorted = seats[np.argsort(np.lexsort((-DATES, self.data.scores)))]
            seats = unsorted + (seats - unsorted) * self.sunk[GROUP_OF, None]
        if self.origins is None:
            return seats
        delays = 0.4 * DATES / len(DATES)
        shares = np.clip((self.landed[GROUP_OF] - delays) / 0.6, 0, 1)[:, None]
        return self.origins + (seats - self.origins) * shares**2 * (3 - 2 * shares)

    def name_curve(self, name: str, ink: Ink, x: float = 0.8, y: float = 0.3) -> Animation:
        """Name the curve, on a pill that hides the stacks behind it."""
        return self.sketch(name, lambda pen: pen.pill("", words(name), self.at(x, y), ink, within=self.area))

    def load(self, data: Sweep, seconds: float = math.inf) -> Self:
        """The points take the marker of the forecaster whom the new forecasts are most like."""
        self.series = _nearest_forecaster(data).series
        return super().load(data, seconds)


def _nearest_forecaster(days: Sweep) -> Forecaster:
    return min((CAREFUL, BOLD, TIMID), key=lambda who: abs(who.boldness - boldness_of(days)))
