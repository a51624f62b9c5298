"""The days in their glasses: the hundred that chapters hand on to each other, and a thousand in bins."""

import numpy as np
from manim.typing import Point3D_Array

from metric_lectures.stage import (
    MARKERS,
    Glyph,
    Ink,
    Layer,
    Pen,
    Region,
    Role,
    Style,
    Weight,
    by,
    state,
    words,
)
from metrics_core import Cell, Sweep

from data import BOLD, CAREFUL, DATES, GROUP_OF, GROUPS, LAZY, RAINED, TIMID, boldness_of, ink_for, percent
from widgets.glasses import Glasses, walls_of
from widgets.symbols import DROP, draw_days

ALL = np.ones(len(GROUPS))
_PER_GLASS = int(GROUPS.cases[0])  # All glasses hold the same number of days.
_BINS = 10


def _ranks(*keys: np.ndarray) -> np.ndarray:
    """Each day's place in line, when they are sorted by the first key and then by the next."""
    return np.argsort(np.lexsort(keys[::-1]))


class Diagram(Glasses):
    """The hundred days in their `stacks`, which stand two abreast when the diagram is wide.

    `landed` is how far each group's days have flown from `origins`, and `sunk` how far its rainy days have
    sunk. `merged` moves all the days into the lazy forecaster's `one` glass, and `settled` sinks them there.
    With a `threshold`, the days on which the forecast misleads take their cell's colour.
    """

    origins: Point3D_Array | None = state(None)
    landed: np.ndarray = state(ALL)
    sunk: np.ndarray = state(ALL)
    merged: float = state(0.0)
    settled: float = state(0.0)
    threshold: float | None = state(None)

    @property
    def ink(self) -> Ink:
        return ink_for(self.data)

    @property
    def marker(self) -> Glyph:
        nearest = min((CAREFUL, BOLD, TIMID), key=lambda who: abs(who.boldness - boldness_of(self.data)))
        return MARKERS[nearest.series]

    def presence(self, group: int) -> float:
        return super().presence(group) * (1 - self.merged)

    def places(self) -> Point3D_Array:
        mixed, sorted_ = (
            self._stacked(_ranks(GROUP_OF, key) % _PER_GLASS) for key in (DATES, ~self.data.labels)
        )
        seats = mixed + (sorted_ - mixed) * self.sunk[GROUP_OF, None]
        mixed, sorted_ = self._in_one_glass(np.asarray(DATES)), self._in_one_glass(_ranks(~RAINED, DATES))
        seats += (mixed + (sorted_ - mixed) * self.settled - seats) * self.merged
        if self.origins is None:
            return seats
        shares = np.clip((self.landed[GROUP_OF] - 0.4 * DATES / len(DATES)) / 0.6, 0, 1)[:, None]
        return self.origins + (seats - self.origins) * shares**2 * (3 - 2 * shares)

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        seats, width = self.places(), 23 + 15 * self.wideness
        for group, said in enumerate(self.groups.mean):
            own = pen.within(f"stacks.{group}").faded(super().presence(group))
            for name, glyph, rained, ink in (
                ("rainy", DROP, True, Role.TEXT),
                ("dry", Glyph.DOT, False, Role.MUTED),
            ):
                misled = self.threshold is not None and (said >= self.threshold) != rained
                days = seats[(group == GROUP_OF) & (rained == self.data.labels)]
                size = width * (0.9 if rained else 1)
                own.glyphs(
                    name, glyph, days, size, Cell.of(rained, not rained) if misled else ink, solid=rained
                )
        one, glass = pen.within("one").faded(self.merged), self.area.part(len(GROUPS) / _PER_GLASS)
        one.line("glass", *walls_of(glass), ink=LAZY.ink)
        one.text(
            "top",
            words("all_at", said=percent(LAZY.says(0))),
            glass.point(0.5, 1) + by(down=-30),
            Style.NAME,
            LAZY.ink,
        )
        water, wet = glass.part(height=self.data.prevalence, up=0), one.faded(3 * self.settled - 2)
        wet.box("water", water, LAZY.ink, fill=0.35)
        wet.line(
            "level", water.point(0, 1), water.point(1, 1), ink=LAZY.ink, weight=Weight.CURVE, layer=Layer.TEXT
        )

    def _stacked(self, ranks: np.ndarray) -> Point3D_Array:
        single, paired = (ranks + 0.5) / _PER_GLASS, (ranks // 2 + 0.5) * 2 / _PER_GLASS
        aside = np.outer(ranks % 2 - 0.5, by(48 * self.wideness))
        return self.at(self.data.scores, single + (paired - single) * self.wideness) + aside

    def _in_one_glass(self, ranks: np.ndarray) -> Point3D_Array:
        rows, columns = np.divmod(ranks, len(GROUPS))
        return self.at(
            LAZY.says(0) + (columns - (len(GROUPS) - 1) / 2) / _PER_GLASS, (rows + 0.5) / _PER_GLASS
        )


class Bins(Glasses):
    """Many `days`, each over its own forecast. A glass is a bin, and `sunk` sorts the days inside it."""

    lit: np.ndarray = state(np.ones(_BINS))
    sunk: float = state(0.0)

    def __init__(self, days: Sweep, region: Region) -> None:
        super().__init__(days, region, list(np.linspace(0, 1, 6)))

    @property
    def ink(self) -> Ink:
        return Role.SIXTH

    def glass(self, group: int) -> Region:
        return self.area.columns(*[1] * _BINS, gap=0)[group]

    def top(self, group: int) -> str:
        return str(self.groups.cases[group])

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        days, cases = self.data, self.groups.cases
        bins = np.searchsorted(self.groups.high, days.scores)
        mixed, sorted_ = (
            (_ranks(bins, key) - (np.cumsum(cases) - cases)[bins] + 0.5) / cases[bins]
            for key in (np.arange(days.total), ~days.labels)
        )
        places = self.at(days.scores, mixed + (sorted_ - mixed) * self.sunk)
        for group in range(_BINS):
            own = pen.within(f"days.{group}").faded(self.presence(group))
            draw_days(own.faded(1 - 0.6 * self.sunk), places[bins == group], days.labels[bins == group], 15)
        pen.text(
            "tops.name",
            words("days"),
            self.area.point(0, 1) + by(18, -30),
            Style.TICK,
            self.ink,
            align="right",
        )
