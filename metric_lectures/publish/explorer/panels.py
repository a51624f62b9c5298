"""The plots and lists of bars that the page can draw. A plot's items are in the units of its axes."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from metric_lectures.model.palette import Role
from metric_lectures.model.text.numerals import exact

# One for each of the first series, so that colour is not the only cue.
MARKERS = ("dot", "square", "triangle")

Point = tuple[float, float]


class LineStyle(StrEnum):
    BOLD = "bold"
    THIN = "thin"
    GHOST = "ghost"
    DASHED = "dashed"
    FILLED = "filled"


@dataclass(frozen=True)
class Polyline:
    strokes: tuple[tuple[Point, ...], ...]
    colour: Role
    look: LineStyle


@dataclass(frozen=True)
class Marker:
    """A built-in glyph, centred on a point. `size` is its width, as a share of the plot's shorter side."""

    x: float
    y: float
    colour: Role
    glyph: str = "dot"
    size: float = 0.04
    solid: bool = True


@dataclass(frozen=True)
class Annotation:
    """`side` is the side of the point on which the text stands."""

    x: float
    y: float
    colour: Role
    text: str
    side: Literal["left", "centre", "right"] = "centre"


PlotItem = Polyline | Marker | Annotation


@dataclass(frozen=True)
class Axis:
    name: str
    low: float
    high: float
    ticks: Sequence[tuple[float, str]] = ()
    grid: Sequence[float] = ()


@dataclass(frozen=True, kw_only=True)
class PlotPanel:
    """`note` stands beside the title. Lines are drawn in the order given, under the figures and labels."""

    title: str
    x: Axis
    y: Axis
    items: Sequence[PlotItem] = ()
    note: str = ""


@dataclass(frozen=True)
class BarRow:
    """`parts` lie end to end. They and the `interval` are in shares of the whole track."""

    name: str
    text: str
    parts: Sequence[tuple[float, Role]] = ()
    interval: tuple[float, float] | None = None
    aside: str = ""


@dataclass(frozen=True, kw_only=True)
class BarPanel:
    title: str
    bars: Sequence[BarRow]
    note: str = ""


def axis(
    name: str, low: float, high: float, ticks: Sequence[float], text: Callable[[float], str] = exact
) -> Axis:
    """An axis with a number and a grid line at each tick."""
    return Axis(name, low, high, [(tick, text(tick)) for tick in ticks], ticks)


def line(x: ArrayLike, y: ArrayLike, colour: Role, look: LineStyle) -> Polyline:
    """One stroke. A single number for `x` or `y` makes it upright or level."""
    return Polyline((stroke(x, y),), colour, look)


def stroke(x: ArrayLike, y: ArrayLike) -> tuple[Point, ...]:
    points = np.column_stack(np.broadcast_arrays(x, y)).round(3)
    return tuple((across, up) for across, up in points.tolist())


def legend(entries: Sequence[tuple[str, Role]], *, x: float, top: float, gap: float) -> list[PlotItem]:
    """A column of names for the first series, each in its colour and after its marker."""
    items: list[PlotItem] = []
    for place, (text, colour) in enumerate(entries):
        y = round(top - place * gap, 3)
        items += [
            Marker(x, y, colour, MARKERS[place], 0.03),
            Annotation(x, y, colour, "\N{EN SPACE}" + text, "right"),
        ]
    return items


def spread(heights: Iterable[float], gap: float) -> list[float]:
    """The nearest heights that keep their order and are at least `gap` apart, so that labels do not touch."""
    given = np.array(list(heights))
    order, room = np.argsort(given, kind="stable"), gap * np.arange(len(given))
    slack = given[order] - room
    pushed_up, pushed_down = np.maximum.accumulate(slack), np.minimum.accumulate(slack[::-1])[::-1]
    return [round(float(height), 3) for height in ((pushed_up + pushed_down) / 2 + room)[np.argsort(order)]]
