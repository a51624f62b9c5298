"""A whole population as dots in two tanks, the flagged and the rest, which fill from the bottom."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any, Self, cast

import numpy as np
from manim import Animation
from manim.typing import Point3D_Array

from metric_lectures.model.text.placeholders import written
from metric_lectures.stage.context import words
from metric_lectures.stage.drawing.glyphs import Glyph
from metric_lectures.stage.drawing.pen import Pen
from metric_lectures.stage.drawing.smoothing import ECHO_SECONDS
from metric_lectures.stage.drawing.styles import Style
from metric_lectures.stage.drawing.theme import Weight
from metric_lectures.stage.layout import Region, by
from metric_lectures.stage.widget import Widget, on_screen
from metrics_core import Cell, Counts, Sweep

_MOST_DOTS = 6000
_BAND = 300  # A cell's dots are split into paths of this many, so that a full one is not drawn again.
_FILLED = 0.8  # Of the distance between neighbours.
_WALL = 7
_NOBODY = Counts(tp=0, fn=0, fp=0, tn=0)


class Tanks(Widget[Sweep | Counts]):
    """Every case as a dot in one of two tanks, the flagged and the rest, with positives at the bottom.

    The dots are sized so that one tank holds `room` cases, by default all of them. Past 6,000 cases a dot
    stands for ten, a hundred and so on, which the label `dot` says. `caption` turns a cell and its count into
    text. Parts: `walls`, `names`, `dots.<cell>` and `counts.<cell>`.

    >>> Driver(1.2, Tanks(rare_positives(950), region.part(width=0.5)))
    """

    optional_parts = ("scale",)
    _default_shape = (0.5, 1)

    def __init__(
        self,
        data: Sweep | Counts,
        region: Region | None = None,
        *,
        room: int | None = None,
        caption: Callable[[Cell, int], str] | None = None,
        **options: Any,
    ) -> None:
        region = region or self._default_region()
        self.caption = caption or (lambda cell, count: f"{cell.name} {written(count)}")
        self.columns = float(_columns_for((room or data.total) / _cases_per_dot(data.total), region))
        # For the newest dots of each cell: how far each has travelled, and whether it left the other tank.
        self._flights = {cell: np.empty((0, 2)) for cell in Cell}
        self._shown = _NOBODY
        super().__init__(region, data, **options)

    @property
    def counts(self) -> Counts:
        """The four counts. A sweep that has no threshold yet flags nobody."""
        if isinstance(self.data, Sweep) and self.value is None:
            return self.data.at_step(0)
        return cast(Counts, super().counts)

    @on_screen
    def tank(self, flagged: bool) -> Region:
        return _tank(self.region, flagged)

    def make_room(self, cases: int, run_time: float = 1.2) -> Animation:
        """Shrink or grow the dots until one tank holds this many cases."""
        columns = _columns_for(cases / _cases_per_dot(cases), self.destination)
        return self.to(run_time, columns=float(columns))

    def follow(self, value: float | None, seconds: float = math.inf) -> Self:
        self.value = value
        before, now = self._shown, _dots(self.counts)
        for cell, flights in self._flights.items():
            other = Cell.of(cell.positive, not cell.flagged)
            gained = now[cell] - before[cell]
            # Those who arrive together set off at slightly different times.
            new = np.column_stack([-0.1 * (np.arange(gained) * 0.618 % 1), np.zeros(max(gained, 0))])
            new[: max(before[other] - now[other], 0), 1] = 1
            flights = np.vstack([flights[: max(len(flights) + gained, 0)], new])
            flights[:, 0] += seconds / ECHO_SECONDS
            self._flights[cell] = flights[np.logical_or.accumulate(flights[:, 0] < 1)]
        return super().follow(value, seconds)

    def _prepare(self) -> None:
        self._shown = _dots(self.counts)

    def draw(self, pen: Pen) -> None:
        counts, style = self.counts, Style.NAME.at_most(self.region.width / 16)
        dots = self._shown
        columns = max(self.columns, _columns_for(max(dots.flagged, dots.total - dots.flagged), self.region))
        for cell in Cell:
            tank, first = self.tank(cell.flagged), 0 if cell.positive else dots[Cell.of(True, cell.flagged)]
            places = _seats(tank, first + np.arange(dots[cell]), columns)
            self._lift_newest(places, cell, columns)
            width = _FILLED * tank.width / columns
            for band, part in enumerate(np.split(places, range(_BAND, len(places), _BAND))):
                pen.glyphs(f"dots.{cell}.{band}", Glyph.DOT, part, width, cell, solid=cell.positive)
            above = tank.point(0.5, 1) + by(down=-(1.7 if cell.positive else 0.7) * Style.NAME.line)
            caption = self.caption(cell, counts[cell])
            pen.text(f"counts.{cell}", caption, above, style, cell, room=tank.width + 4 * _WALL)
        for flagged, name in ((True, "flagged"), (False, "not_flagged")):
            wall = self.tank(flagged).grown(_WALL)
            corners = wall.point(0, 1), wall.point(0, 0), wall.point(1, 0), wall.point(1, 1)
            pen.line(f"walls.{name}", *corners, weight=Weight.THIN + 1)
            under = wall.point(0.5, 0) + by(down=0.6 * Style.LABEL.line)
            pen.text(f"names.{name}", words(name), under, room=wall.width)
        if (each := _cases_per_dot(counts.total)) > 1:
            rim = self.tank(True).point(0.5, 1) + by(down=Style.TICK.line)
            pen.text("scale", words("dot", n=each), rim, Style.TICK, room=self.tank(True).width)

    def _lift_newest(self, places: Point3D_Array, cell: Cell, columns: float) -> None:
        """Moves the newest dots off their `places`, while they fall in or hop from the other tank."""
        flights, dots = self._flights[cell], self._shown
        if not 0 < len(flights) <= len(places):
            return
        share, has_crossed = np.clip(flights[:, :1], 0, 1), flights[:, 1:]
        seats, tank, other = places[-len(flights) :], self.tank(cell.flagged), self.tank(not cell.flagged)
        rim = tank.point(0, 1) + by(down=tank.width / columns / 2)
        level = _seats(
            other, np.array([dots.total - dots.flagged if cell.flagged else dots.flagged]), columns
        )
        falling = seats + (rim - seats) * [0, 1, 0] * (1 - share**2)
        start = (seats + by(other.left - tank.left)) * [1, 0, 0] + level * [0, 1, 0]
        hopping = start + (seats - start) * share + by(down=-tank.width) * share * (1 - share)
        hopping[:, 1] = np.minimum(hopping[:, 1], rim[1])
        seats[:] = np.where(has_crossed, hopping, falling)


def _tank(region: Region, flagged: bool) -> Region:
    inside = region.inset(_WALL + 2, 2.2 * Style.NAME.line, _WALL + 2, 1.1 * Style.LABEL.line + _WALL)
    return inside.columns(1, 1, gap=0.8)[not flagged]


def _columns_for(dots: float, region: Region) -> int:
    """The fewest columns in which that many dots fit into a tank."""
    tank = _tank(region, True)
    columns = max(math.ceil(math.sqrt(dots * tank.width / tank.height)), 1)
    while math.ceil(dots / columns) * tank.width / columns > tank.height:
        columns += 1
    return columns


def _seats(tank: Region, numbers: np.ndarray, columns: float) -> Point3D_Array:
    """The centres of these dots, counted from the bottom left.

    While `make_room` runs, `columns` is a fraction, which makes the dots shrink smoothly.
    """
    row, column = np.divmod(numbers[:, None], int(columns))
    pitch = tank.width / columns
    return np.asarray(tank.point(0, 0) + (column + 0.5) * by(pitch) + (row + 0.5) * by(down=-pitch))


def _cases_per_dot(total: int) -> int:
    return int(10 ** math.ceil(math.log10(max(total / _MOST_DOTS, 1))))


def _dots(counts: Counts) -> Counts:
    """The number of dots for each cell, rounded up so that no cell with a case in it looks empty."""
    each = _cases_per_dot(counts.total)
    return Counts(**{cell.value: math.ceil(counts[cell] / each) for cell in Cell})
