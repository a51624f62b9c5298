"""The three forecasters, their hundred days, and the diagram that chapters hand on to each other."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from manim import Animation, ManimColor
from manim.typing import Point3D, Point3D_Array

from metric_lectures.stage import (
    MARKERS,
    SERIES,
    Glyph,
    Pen,
    Region,
    ReliabilityPlot,
    Role,
    Style,
    by,
    mix,
    scattered,
    words,
    written,
)
from metrics_core import Calibration, Cell, Reliability, Sweep, hundred_days

Ink = Role | Cell | ManimColor

DROP = Glyph.named("drop")


@dataclass(frozen=True)
class Forecaster:
    key: str
    boldness: float
    series: int

    @cached_property
    def days(self) -> Sweep:
        return hundred_days(self.boldness)

    @cached_property
    def scores(self) -> Calibration:
        return Calibration.of(self.days)

    @property
    def ink(self) -> Role:
        return SERIES[self.series]

    def says(self, group: int) -> float:
        return float(self.days.scores[group == GROUP_OF][0])

    def sign(self, pen: Pen, left: Point3D, style: Style = Style.NAME) -> None:
        """The marker and the name."""
        pen.glyphs("marker", MARKERS[self.series], left + by(0.3 * style.size), 0.6 * style.size, self.ink)
        pen.text("name", words(self.key), left + by(0.9 * style.size), style, self.ink, align="left")


CAREFUL, BOLD, LAZY = Forecaster("careful", 1, 0), Forecaster("bold", 3, 1), Forecaster("lazy", 0, 2)
TIMID = Forecaster("timid", 0.4, 2)

RAINED = CAREFUL.days.labels
GROUPS = Reliability.by_score(CAREFUL.days)
GROUP_OF = np.searchsorted(GROUPS.high, CAREFUL.days.scores)
UNLIKELY, LIKELY, SUREST = 1, 3, 4  # The groups that are spoken of.
DATES = scattered(len(RAINED), 4)


def percent(chance: float) -> str:
    """Whole, unless that would look like certainty."""
    return written(chance, ".0%")


def boldness_of(days: Sweep) -> float:
    said, true = days.scores.max(), GROUPS.observed[SUREST]
    return float(np.log(said / (1 - said)) / np.log(true / (1 - true)))


def ink_for(days: Sweep) -> Ink:
    """The careful forecaster's, shading into another's as the forecasts are stretched or squeezed."""
    stretch = boldness_of(days) - CAREFUL.boldness
    other = BOLD if stretch > 0 else TIMID
    return mix(CAREFUL.ink, other.ink, stretch / (other.boldness - CAREFUL.boldness))


def sides(region: Region) -> tuple[Region, Region]:
    """What is left beside the diagram, and the diagram's own place."""
    plane = region.fitted(1.11, across=1)
    return region.inset(right=plane.width + Style.LABEL.line), plane


def draw_days(pen: Pen, places: Point3D_Array, rained: np.ndarray, width: float) -> None:
    pen.glyphs("rainy", DROP, places[rained], 0.9 * width)
    pen.glyphs("dry", Glyph.DOT, places[~rained], width, Role.MUTED, solid=False)


class Diagram(ReliabilityPlot):
    """The hundred days in their stacks.

    Each group has `landed` that share of the way from `origins`, and its rain has `sunk` that far from the
    order of the calendar. With a threshold, the days on which it misleads take their cell's colour.
    """

    def __init__(self, days: Sweep, region: Region) -> None:
        self.origins: Point3D_Array | None = None
        self.landed, self.sunk = np.ones(len(GROUPS)), np.ones(len(GROUPS))
        super().__init__(days, region, words("forecast_axis"), words("observed_axis"), glyph=DROP)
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

    def call(self, name: str, ink: Ink, x: float = 0.8, y: float = 0.3) -> Animation:
        """Name the curve, on a pill that hides the stacks behind it."""
        return self.sketch(name, lambda pen: pen.pill("", words(name), self.at(x, y), ink, within=self.area))

    def draw(self, pen: Pen) -> None:
        boldness = boldness_of(self.data)
        self.series = min((CAREFUL, BOLD, TIMID), key=lambda who: abs(who.boldness - boldness)).series
        super().draw(pen)
