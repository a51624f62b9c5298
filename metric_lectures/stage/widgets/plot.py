"""A plane to read values from: named axes, ticks, a faint grid, and curves named beside themselves."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np
from manim import Animation
from manim.typing import Point3D
from numpy.typing import ArrayLike

from metric_lectures.model.palette import Role, series_ink
from metric_lectures.model.ruler import round_numbers
from metric_lectures.model.text import numerals
from metric_lectures.stage.drawing import outlines
from metric_lectures.stage.drawing.pen import Pen
from metric_lectures.stage.drawing.styles import Style
from metric_lectures.stage.drawing.text import Align
from metric_lectures.stage.drawing.theme import Ink, Layer, Weight
from metric_lectures.stage.layout import Region, Side, by
from metric_lectures.stage.widget import Data, Widget, on_screen, once_per_draw

_BESIDE: dict[Side | None, tuple[float, float, Align]] = {
    None: (0, 0, "center"),
    "left": (-0.55, 0, "right"),
    "right": (0.55, 0, "left"),
    "above": (0, -0.95, "center"),
    "below": (0, 0.95, "center"),
}


@dataclass(frozen=True)
class Span:
    """One axis of a plot. Without `ticks` it takes round numbers, as many as have room."""

    name: str
    low: float = 0
    high: float = 1
    ticks: Sequence[float] | None = None
    write: Callable[[float], str] = numerals.exact

    def marks(self, length: float) -> Sequence[float]:
        if self.ticks is not None:
            return self.ticks
        marks = round_numbers(self.low, self.high)
        if length / len(marks) >= 76:
            return marks
        return (0, 0.5, 1) if (self.low, self.high) == (0, 1) else every_nth(marks, 2)


def every_nth(marks: Sequence[float], stride: int) -> Sequence[float]:
    """Every `stride`th mark, chosen so that zero is kept if it is among them."""
    return marks[(marks.index(0) % stride if 0 in marks else 0) :: stride]


class Plot(Widget[Data]):
    """A plane that fills its region, labels included, or with `square` the largest square part of it.

    `at` turns values into places. Parts: `panel`, `grid`, and for `x` and `y` their `ticks` and `name`.

    >>> plot = Plot(region, Span("score z", -4, 4), Span("probability"))
    >>> z = np.linspace(-4, 4, 80)
    >>> plot.curve("sigmoid", z, 1 / (1 + np.exp(-z)), name="sigmoid", name_at=0.85, side="below")
    """

    optional_parts: ClassVar[tuple[str, ...]] = ()

    def __init__(
        self,
        region: Region | None = None,
        x: Span | None = None,
        y: Span | None = None,
        *,
        square: bool = False,
        data: Data | None = None,
        **options: Any,
    ) -> None:
        self.x, self.y, self._is_square = x or Span("x"), y or Span("y"), square
        self._curves = 0
        super().__init__(region, data, **options)

    @property
    @once_per_draw
    @on_screen
    def area(self) -> Region:
        """The region inside the axes."""
        return self.area_in(self.region)

    def area_in(self, region: Region) -> Region:
        room = self.room_in(region)
        return room.square() if self._is_square else room

    def room_in(self, region: Region) -> Region:
        """What is left of a region after the axes' numbers and names."""
        numbers = max((Style.TICK.width(self.y.write(mark)) for mark in self.y.marks(np.inf)), default=0)
        overhang = Style.TICK.width(self.x.write(self.x.high)) / 2 + 4
        left, bottom = numbers + 18 + Style.LABEL.line, Style.TICK.line + Style.LABEL.line + 4
        return region.inset(left, Style.TICK.size / 2, overhang, bottom)

    def at(self, x: ArrayLike, y: ArrayLike) -> Point3D:
        """The Manim point of a pair of values, or the points of two arrays of them."""
        across = (np.asarray(x, dtype=float) - self.x.low) / (self.x.high - self.x.low)
        up = (np.asarray(y, dtype=float) - self.y.low) / (self.y.high - self.y.low)
        return self.area.points(across, up)

    def curve(
        self,
        key: str,
        x: ArrayLike,
        y: ArrayLike,
        *,
        name: str = "",
        ink: Ink | None = None,
        name_at: float = 0.5,
        side: Side = "right",
        run_time: float = 1.4,
    ) -> Animation:
        """Add a series in the next colour, named `name_at` of the way along it. Play this to draw it.

        Whatever lies beyond the axes is left out, and a value that is not finite leaves a gap.
        """
        xs, ys, own = np.asarray(x), np.asarray(y), series_ink(self._curves) if ink is None else ink
        self._curves += 1

        def draw(pen: Pen) -> None:
            points = outlines.clipped(self.at(xs, ys), self.area)
            pen.shape("line", points, own, weight=Weight.CURVE, layer=Layer.FIGURE)
            if name and len(points):
                self.write(pen, "name", name, outlines.partial(points, max(name_at, 1e-6))[-1], side, ink=own)

        self.sketch(key, draw)
        return self.trace(key, run_time=run_time)

    def note(
        self,
        key: str,
        text: str,
        x: float,
        y: float,
        side: Side | None = None,
        style: Style = Style.NAME,
        ink: Ink | None = None,
    ) -> Animation:
        """Add words on a pair of values, or to one side of it. Play this to show them."""
        return self.sketch(key, lambda pen: self.write(pen, "", text, self.at(x, y), side, style, ink))

    @staticmethod
    def write(
        pen: Pen,
        key: str,
        text: str,
        point: Point3D,
        side: Side | None,
        style: Style = Style.NAME,
        ink: Ink | None = None,
    ) -> Region:
        right, down, align = _BESIDE[side]
        return pen.text(key, text, point + by(right, down) * style.size, style, ink, align=align)

    def draw(self, pen: Pen) -> None:
        area, settled = self.area, self.area_in(self.destination)
        xs, ys = self.x.marks(settled.width), self.y.marks(settled.height)
        feet, sides = self.at(xs, self.y.low), self.at(self.x.low, ys)
        pen.box("panel.fill", area, layer=Layer.PANEL)
        pen.line("panel.axes", area.point(0, 1), area.point(0, 0), area.point(1, 0), layer=Layer.AREA)
        lines = (
            outlines.segments(feet, feet + by(down=-area.height)),
            outlines.segments(sides, sides + by(area.width)),
        )
        pen.shape("grid", np.concatenate(lines), Role.LINE, weight=Weight.GRID + 0.5, layer=Layer.PANEL + 0.5)
        for place, (mark, foot) in enumerate(zip(xs, feet, strict=True)):
            pen.text(
                f"x.ticks.{place}", self.x.write(mark), foot + by(down=0.72 * Style.TICK.line), Style.TICK
            )
        widest = 0.0
        for place, (mark, side) in enumerate(zip(ys, sides, strict=True)):
            taken = pen.text(
                f"y.ticks.{place}", self.y.write(mark), side + by(-20), Style.TICK, align="right"
            )
            widest = max(widest, taken.width)
        style = Style.LABEL.at_most(area.height / 12)
        under = area.point(0.5, 0) + by(down=Style.TICK.line + 0.62 * Style.LABEL.line)
        pen.text("x.name", self.x.name, under, style, room=area.width + 40)
        beside = area.point(0, 0.5) + by(-widest - 18 - 0.62 * Style.LABEL.line)
        pen.text("y.name", self.y.name, beside, style, room=area.height + 40, turned=True)
