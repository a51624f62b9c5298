"""The score axis, the people who stand on it, and the threshold's handle."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable

import numpy as np
from manim import VGroup

from metric_lectures.model.palette import Role
from metric_lectures.model.text.placeholders import written
from metric_lectures.model.text.rounding import Unrounded
from metric_lectures.stage.context import words
from metric_lectures.stage.drawing import outlines
from metric_lectures.stage.drawing.shapes import Shape
from metric_lectures.stage.drawing.text import Align, Label
from metric_lectures.stage.drawing.theme import Layer
from metric_lectures.stage.layout import WITHIN_MARGINS, Region, at, by
from metric_lectures.stage.released.basics import Scale
from metric_lectures.stage.released.figure import Figure
from metric_lectures.stage.released.live import Echo, Live
from metric_lectures.stage.released.movable import Movable, at_home
from metric_lectures.stage.released.shapes import Pill, line
from metric_lectures.stage.widgets.row import spread
from metrics_core import Cell, OperatingPoint, Sweep

_LABEL_DROP = 34
_STANDING_ROOM = 5


def rounded_up(threshold: float, decimals: int = 1) -> float:
    """The value to print for a threshold. Plain rounding would print 57.0 while 57 is still unflagged."""
    return float(math.ceil(round(threshold * 10**decimals, 6)) / 10**decimals)


def _printable(threshold: float, sweep: Sweep) -> float:
    """With the fewest decimals that stay beside the threshold on its axis, and flag the same people."""
    sign, step = -1 if sweep.lower_is_positive else 1, sweep.at(threshold).step
    for decimals in range(1, 16):
        number = sign * rounded_up(sign * threshold, decimals)
        if abs(number - threshold) <= np.ptp(sweep.scores) / 200 and sweep.at(number).step == step:
            return Unrounded(number)
    return Unrounded(threshold)


class Axis(VGroup):
    """A named line, with a number under each of `marks`. Numbers that would touch are nudged apart."""

    def __init__(self, scale: Scale, name: str, marks: Iterable[float] = (), spec: str = "g") -> None:
        box, y = scale.box, scale.box.bottom + _LABEL_DROP
        self.line = line(box.point(0, 0), box.point(1, 0), ink=Role.LINE, width=3)
        self.title = Label(name, size=28, ink=Role.MUTED, align="right", max_width=box.width / 3)
        self.title.place(at(min(box.right + 54, WITHIN_MARGINS.right), y))
        self.marks = {
            mark: Label(written(mark, spec), size=28, ink=Role.MUTED) for mark in sorted(set(marks))
        }
        labels = list(self.marks.values())
        places = spread(
            np.array([scale.x(mark) for mark in self.marks], float),
            np.array([label.advance + 12 for label in labels]),
        )
        for label, x in zip(labels, places, strict=True):
            label.place(at(x, y))
        self.numbers = VGroup(*labels)
        super().__init__(self.line, self.title, self.numbers)


class FlaggedZone(Movable):
    """The shade over the scores that are flagged."""

    def __init__(self, scale: Scale, lower_is_positive: bool = False) -> None:
        self.axis_scale, self.lower_is_positive = scale, lower_is_positive
        self.shade = Shape(outlines.NOTHING, fill=0.06, layer=Layer.PANEL)
        super().__init__(self.shade)

    @at_home
    def show(self, point: OperatingPoint) -> None:
        box, x = self.axis_scale.box, self.axis_scale.x(point.threshold)
        left, right = (box.left, x) if self.lower_is_positive else (x, box.right)
        self.shade.set_points(outlines.rectangle(Region(left, box.top, right - left, box.height)))


class Handle(Movable):
    """The threshold itself: a line, its value on a pill, and the shade on the flagged side."""

    def __init__(self, scale: Scale, text: Callable[[float], str], lower_is_positive: bool = False) -> None:
        self.axis_scale, self._text = scale, text
        self.zone = FlaggedZone(scale, lower_is_positive)
        self.line = Shape(outlines.NOTHING, width=4)
        self.pill = Pill("0", scale.box.center)
        hint = f"← {words('flagged')}" if lower_is_positive else f"{words('flagged')} →"
        align: Align = "right" if lower_is_positive else "left"
        self.hint = Label(hint, size=28, ink=Role.MUTED, align=align)
        super().__init__(self.zone, self.hint, self.line, self.pill)

    @at_home
    def show(self, point: OperatingPoint) -> None:
        box, x = self.axis_scale.box, self.axis_scale.x(point.threshold)
        self.zone.show(point)
        self.line.set_points(outlines.polyline([at(x, box.top - 6), at(x, box.bottom + 10)]))
        self.pill.show(self._text(point.threshold), at(x, box.top - 28), WITHIN_MARGINS)
        # The hint rides beside the pill, and fades before it would leave the axis.
        pill = Region.around(self.pill.capsule)
        if self.zone.lower_is_positive:
            start = max(pill.left - 16, box.left + self.hint.advance)
            overshoot = start - (pill.left - 16)
        else:
            start = min(pill.right + 16, box.right - self.hint.advance)
            overshoot = pill.right + 16 - start
        self.hint.place(at(start, pill.y)).set_fill(opacity=float(np.clip(1 - overshoot / 14, 0, 1)))


class Lineup(Movable):
    """A figure for each row of the sweep, standing at its score. It hops when it changes cell."""

    def __init__(self, sweep: Sweep, scale: Scale, width: float = 32, height: float | None = None) -> None:
        self.sweep = sweep
        self.feet = [scale.point(score, _STANDING_ROOM) for score in sweep.scores]
        rows = zip(sweep.labels, self.feet, strict=True)
        self.figures = [Figure(positive, foot, width, height=height) for positive, foot in rows]
        self.cells: list[Cell | None] = [None] * len(self.figures)
        self._echoes = [Echo() for _ in self.figures]
        super().__init__(*self.figures)

    def scored(self, score: float) -> Figure:
        return self.figures[list(self.sweep.scores).index(score)]

    def of_class(self, positive: bool) -> list[Figure]:
        return [figure for figure in self.figures if figure.positive == positive]

    def in_cell(self, cell: Cell) -> list[Figure]:
        return [figure for figure, own in zip(self.figures, self.cells, strict=True) if own == cell]

    def show(self, point: OperatingPoint) -> None:
        for row, cell in enumerate(self.sweep.cells(point.threshold)):
            if cell != self.cells[row]:
                self.cells[row] = cell
                self.figures[row].paint(cell)
                self._echoes[row].restart()

    @at_home
    def tick(self, seconds: float) -> None:
        for figure, foot, echo in zip(self.figures, self.feet, self._echoes, strict=True):
            if echo.tick(seconds):
                figure.stand_at(foot + by(down=-18 * echo.swell))


STRIP = Region(150, 196, 1620, 124)


class PeopleAxis(Live):
    """Axis, figures and handle together. The catalogue's `axis` names it, and `threshold` is the pill."""

    def __init__(
        self,
        sweep: Sweep,
        box: Region = STRIP,
        *,
        text: Callable[[float], str] | None = None,
        figure_height: float | None = None,
    ) -> None:
        low, high = float(sweep.scores.min()), float(sweep.scores.max())
        self.axis_scale = scale = Scale(box, low - 0.05 * (high - low), high + 0.09 * (high - low))
        self.axis = Axis(scale, words("axis"), sweep.scores)
        self.lineup = Lineup(sweep, scale, height=figure_height)
        text = text or (lambda value: words("threshold", value=_printable(value, sweep)))
        self.handle = Handle(scale, text, sweep.lower_is_positive)
        # Thresholds just clear of every score, where a whole sweep starts and ends.
        self.above_all, self.below_all = high + 0.05 * (high - low), low - 0.03 * (high - low)
        super().__init__(self.axis, self.lineup, self.handle)

    def show(self, point: OperatingPoint) -> None:
        self.lineup.show(point)
        self.handle.show(point)

    def tick(self, seconds: float) -> None:
        self.lineup.tick(seconds)

    def around(self, *scores: float) -> Region:
        """The box that holds the figures with these scores, and their numbers."""
        parts = [part for score in scores for part in (self.lineup.scored(score), self.axis.marks[score])]
        box = Region.around(VGroup(*parts))
        return Region.centered(box.x, box.y - 6, box.width + 4, box.height + 44)
