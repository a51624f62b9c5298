"""The two lanes taken apart, into a pair of lanes for each fold or group on the same axis."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from manim import Animation

from metric_lectures.stage import (
    Layer,
    Pen,
    Region,
    Role,
    Ruler,
    Style,
    Weight,
    Widget,
    by,
    mix,
    outlines,
    state,
    words,
)
from metrics_core import Cell, Sweep

from widgets.cases import CLASSES, ClassLanes

DIMMED = 0.3
TWO_LINES = 100  # Pixels. A lower row has room for one line of text.
_BARS, _BARS_IN_LOW_ROWS = 32, 20  # Across the axis.
_GAP = 8  # Pixels between rows.
_FILLS = {True: 1, False: 0.16}
_OF_THE_WHOLE = ("lanes", "rows", "cases", "floor", "names", "scale")


@dataclass(frozen=True)
class Subset:
    """Some of the cases, with a `name` and a `note` under it."""

    name: str
    sweep: Sweep
    note: str = ""


def draw_name(pen: Pen, subset: Subset, room: Region) -> None:
    """A subset's name, at the left of its row and as large as the row allows."""
    has_note = bool(subset.note) and room.height >= TWO_LINES
    style = Style.TITLE.at_most(min(room.height / (3 if has_note else 1.7), room.width / 6))
    start, width = room.point(0, 0.5), room.width - Style.TICK.size / 2
    pen.text(
        "name",
        subset.name,
        start + by(down=-0.5 * Style.TICK.size * has_note),
        style,
        align="left",
        room=width,
    )
    if has_note:
        pen.text("note", subset.note, start + by(down=0.6 * style.size), Style.TICK, align="left", room=width)


def binned(
    ruler: Ruler, sweeps: Sequence[Sweep], threshold: float | None
) -> tuple[np.ndarray, np.ndarray, dict[bool, np.ndarray]]:
    """The bars' edges on the axis, whether each bar is flagged, and for each class a row of counts per sweep.

    The threshold lies on an edge, so that each bar has one colour.
    """
    low, high = (0, 1) if ruler.levels else ruler.places([-np.inf, np.inf])
    cut = low if threshold is None else float(np.clip(ruler.cut_for(threshold).place, low, high))
    across = ruler.levels or (_BARS if len(sweeps) <= 4 else _BARS_IN_LOW_ROWS)
    width = (high - low) / across
    # The bars end where the scores do, unless a threshold at that very end needs one beyond it.
    reach = min(low, cut - width / 2), max(high, cut + width / 2)
    edges = np.clip(cut + np.arange(-across, across + 1) * width, *reach)
    is_flagged = (np.arange(2 * across) >= across) != ruler.sweep.lower_is_positive
    heights = {positive: np.zeros((len(sweeps), 2 * across)) for positive in CLASSES}
    for row, sweep in enumerate(sweeps):
        places = ruler.places(sweep.scores).clip(low + 1e-9, high - 1e-9)
        bars = np.floor((places - cut) / width).astype(int) + across
        if threshold is not None:  # A score on the line, or rounded onto it, goes to its own side.
            is_right = sweep.scores > threshold if sweep.lower_is_positive else sweep.scores >= threshold
            bars = np.where(is_right, bars.clip(min=across), bars.clip(max=across - 1))
        for positive in CLASSES:
            heights[positive][row] = np.bincount(bars[sweep.labels == positive], minlength=2 * across)
    return edges, is_flagged, heights


class SplitLanes(Widget[Sequence[Subset]]):
    """A histogram of each subset's positives over one of its negatives, in the field of `cases`.

    That widget goes on drawing the axis and the threshold. At an `apart` of 0 the subsets' bars are stacked
    into those of the whole, and at 1 each subset fills a row, `rows.<n>`, with its name on the left. A row's
    two lanes share a scale until they are `stretched` to fill their heights. `lit` has a share for each row,
    and `emphasis` one for each cell.
    """

    apart: float = state(0.0)
    stretched: float = state(0.0)
    coloured: float = state(0.0)
    lit: np.ndarray = state()
    emphasis: np.ndarray = state(factory=lambda: np.ones(len(Cell)))

    def __init__(self, cases: ClassLanes, subsets: Sequence[Subset], threshold: float | None = None) -> None:
        self.cases = cases
        self.edges, self.is_flagged, self.heights = binned(
            cases.ruler, [own.sweep for own in subsets], threshold
        )
        tallest = {positive: own.sum(axis=0).max() for positive, own in self.heights.items()}
        self.tallest = tallest if cases.is_lopsided else dict.fromkeys(CLASSES, max(tallest.values()))
        super().__init__(cases.region, subsets, lit=np.ones(len(subsets)))

    def take_over(self) -> list[Animation]:
        """The stacked bars replace the cases."""
        return [self.cases.conceal("cases", "scale", run_time=0.6), self.enter(0.6)]

    def pull_apart(self, axis: Region) -> list[Animation]:
        """The subsets slide into their rows, while the axis moves to make room for their names."""
        self.cases.notes_scales = self.stretched == 1
        fading = self.cases.conceal(*_OF_THE_WHOLE, run_time=0.4)
        return [fading, self.cases.move(axis, run_time=2.0), self.to(2.0, apart=1.0)]

    def stand_apart(self, axis: Region) -> None:
        """Be as `pull_apart` leaves it, at once."""
        self.cases.notes_scales = False
        self.cases.hide(*_OF_THE_WHOLE).place(axis)
        self.apart = 1.0
        self.redraw()

    def join(self) -> list[Animation]:
        return [self.cases.move(self.region, run_time=2.0), self.to(2.0, apart=0.0)]

    def hand_back(self) -> list[Animation]:
        self.cases.notes_scales = True
        return [self.leave(0.6), *(self.cases.reveal(key) for key in _OF_THE_WHOLE)]

    def slide(self, axis: Region) -> list[Animation]:
        return [self.cases.move(axis, run_time=0.9), self.to(0.9, apart=1.0)]

    def focus(self, *cells: Cell) -> Animation:
        """Dim all but these cells. With none, bring all four back."""
        return self.to(0.5, emphasis=np.array([float(cell in cells or not cells) for cell in Cell]))

    def light(self, *rows: int, run_time: float = 0.5) -> Animation:
        """Dim all but these rows. With none, bring them all back."""
        return self.to(
            run_time, lit=np.array([float(row in rows or not rows) for row in range(len(self.data))])
        )

    @property
    def rows(self) -> list[Region]:
        field = self.cases.field
        return [row.inset(top=_GAP / 2, bottom=_GAP / 2) for row in field.rows(*[1] * len(self.data), gap=0)]

    def draw(self, pen: Pen) -> None:
        self._draw_key(pen.within("key").faded(3 * self.apart - 2))
        for place, (subset, row) in enumerate(zip(self.data, self.rows, strict=True)):
            own = pen.within(f"rows.{place}").faded(DIMMED + (1 - DIMMED) * self.lit[place])
            settled = own.faded(3 * self.apart - 2)
            settled.box("plate", row, radius=12, layer=Layer.PANEL - 0.5)
            if self.apart > 2 / 3:
                draw_name(
                    settled,
                    subset,
                    Region(self.region.left, row.top, row.left - self.region.left, row.height),
                )
            fuller = max(heights[place].max() for heights in self.heights.values())
            for positive, lane in zip(CLASSES, row.inset(top=2, bottom=2).rows(1, 1, gap=0.06), strict=True):
                whole, heights = self.cases.stacks.lanes[positive], self.heights[positive]
                before = 0.94 * whole.height / self.tallest[positive]
                filling = (1 - self.stretched) / fuller + self.stretched / max(heights[place].max(), 1)
                after = 0.96 * lane.height * filling
                floor = whole.bottom - before * heights[:place].sum(axis=0)
                floor += self.apart * (lane.bottom - floor)
                tops = floor - heights[place] * (before + self.apart * (after - before))
                for flagged in (True, False):
                    drawn = (heights[place] > 0) & (self.is_flagged == flagged)
                    self._draw_bars(own, Cell.of(positive, flagged), drawn, floor, tops)

    def _draw_key(self, pen: Pen) -> None:
        field, size = self.cases.field, Style.TICK.size
        for place, positive in enumerate(CLASSES):
            line = Region(self.region.left, field.bottom + (place + 0.4) * Style.TICK.line, size, size)
            own = pen.within(str(positive))
            own.box(
                "bar", line.part(0.6, 0.8, across=0), Role.TEXT, fill=_FILLS[positive], weight=Weight.THIN
            )
            name = words("positive" if positive else "negative")
            own.text("name", name, line.point(0.9, 0.5), Style.TICK, align="left")

    def _draw_bars(
        self, pen: Pen, cell: Cell, drawn: np.ndarray, floor: np.ndarray, tops: np.ndarray
    ) -> None:
        field = self.cases.field
        left, right = (field.left + edges[drawn] * field.width for edges in (self.edges[:-1], self.edges[1:]))
        margin = (right - left) * (0.2 if self.cases.ruler.levels else 0.09)
        xs = np.column_stack([left + margin, left + margin, right - margin, right - margin])
        ys = np.column_stack([floor, tops, tops, floor])[drawn]
        corners = field.points((xs - field.left) / field.width, (field.bottom - ys) / field.height)
        bars = outlines.segments(corners, np.roll(corners, -1, axis=1))
        own = pen.faded(DIMMED + (1 - DIMMED) * self.emphasis[list(Cell).index(cell)])
        ink, fill = mix(Role.TEXT, cell, self.coloured), _FILLS[cell.positive]
        own.shape(cell, bars, ink, fill=fill, weight=Weight.THIN, layer=Layer.FIGURE)
