"""The confusion matrix of two classes."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

import numpy as np
from manim import Animation, Mobject

from metric_lectures.model.matrix_order import rows_are_actual
from metric_lectures.model.palette import CELL_TINT, Role
from metric_lectures.model.text.placeholders import written
from metric_lectures.stage.context import matrix_order, words
from metric_lectures.stage.declarations import state
from metric_lectures.stage.drawing.glyphs import Glyph
from metric_lectures.stage.drawing.pen import Pen
from metric_lectures.stage.drawing.styles import Style
from metric_lectures.stage.drawing.theme import Layer, mix
from metric_lectures.stage.layout import Region, at, by
from metric_lectures.stage.measure import Measure
from metric_lectures.stage.widget import Widget, on_screen
from metric_lectures.support.errors import LectureError
from metrics_core import Cell, Counts, Sweep

_MOST_IN_A_CELL = 14
_MOST_ABREAST = 7
_GAP = 12

Counted = TypeVar("Counted", bound=Sweep | Counts)


def cell_region(region: Region, cell: Cell, gap: float = _GAP, order: Sequence[str] = tuple(Cell)) -> Region:
    width, height = (region.width - gap) / 2, (region.height - gap) / 2
    row, column = divmod(order.index(cell), 2)
    return Region(region.left + column * (width + gap), region.top + row * (height + gap), width, height)


def _queue(sweep: Sweep, cell: Cell) -> list[int]:
    """The rows of one class in the order in which they stand in a cell.

    The case nearest to the threshold is last, so that it leaves no gap when it changes cells.
    """
    classmates = np.flatnonzero(sweep.labels == cell.positive)
    order = classmates[np.argsort(sweep.scores[classmates], kind="stable")].tolist()
    return list(order[::-1] if cell.flagged != sweep.lower_is_positive else order)


def draw_miniature(pen: Pen, measure: Measure, square: Region, order: Sequence[str]) -> None:
    """Draws a ratio as a tiny matrix, with the numerator's cells filled and the denominator's outlined."""
    edge, radius = max(2.5, square.width / 28), square.width / 14
    for cell in Cell:
        region = cell_region(square, cell, square.width / 12, order)
        if cell in measure.below:
            fill = float(cell in measure.above)
            pen.box(cell, region.grown(-edge / 2), cell, fill=fill, weight=edge, radius=radius)
            if (times := measure.above.count(cell)) > 1 and region.width >= 1.5 * Style.TICK.size:
                pen.text(f"{cell}.times", f"{times}×", region.center, Style.NAME.at_most(0), Role.BACKGROUND)
        else:
            pen.box(cell, region, Role.LINE, fill=0.55, radius=radius)


class Matrix(Widget[Counted]):
    """The four counts of a `Sweep` at its driver's threshold, or of fixed `Counts`.

    A few cases also stand in their cells, and walk over when the threshold passes them. `meanings` are words
    to go beside the cells' names. `order` lists the cells row by row, and follows `--matrix` by default.
    Parts: `columns` (the predictions' headings), `rows` (the true classes'), `cases.<row>`, and for each of
    `tp`, `fn`, `fp` and `tn` its `plate`, `name`, `meaning` and `count`.

    >>> Driver(55, Matrix(ten_people(), region.fitted(1.5)))
    """

    lights: np.ndarray = state(np.ones(len(Cell)))
    order: Sequence[str] = state(factory=matrix_order)
    optional_parts = ("cases", "tp.meaning", "fn.meaning", "fp.meaning", "tn.meaning")
    _default_shape = (0.5, 0.8)

    def __init__(
        self,
        data: Counted,
        region: Region | None = None,
        *,
        glyph: Glyph | None = None,
        meanings: Mapping[Cell, str] | None = None,
        **options: Any,
    ) -> None:
        self.glyph, self.meanings = glyph or Glyph.of_story(), meanings or {}
        self.columns = words("flagged"), words("not_flagged")
        self.rows = words("positive"), words("negative")
        super().__init__(region, data, **options)

    @property
    @on_screen
    def grid(self) -> Region:
        """The four cells, without their headings."""
        return self.region.inset(left=1.1 * Style.TICK.line, top=1.1 * Style.TICK.line)

    @on_screen
    def cell(self, cell: Cell) -> Region:
        return cell_region(self.grid, cell, order=self.order)

    def around(self, *cells: Cell) -> Region:
        """The region of these cells, to point at."""
        return Region.around(*map(self.cell, cells)).grown(-14)

    def focus(self, *cells: Cell, run_time: float = 0.6) -> Animation:
        """Light these cells and dim the rest. With none, light all four."""
        return self.to(run_time, lights=np.array([float(cell in cells or not cells) for cell in Cell]))

    def rows_in(self, cell: Cell) -> list[int]:
        """The data's rows that are now in a cell, as they stand from left to right."""
        if not isinstance(self.data, Sweep) or self.value is None:
            raise LectureError("This matrix has no cases in its cells. Give it a Sweep and a threshold.")
        cells = self.data.cells(self.value)
        return [row for row in _queue(self.data, cell) if cells[row] == cell]

    def in_cell(self, cell: Cell) -> list[Mobject]:
        return [self[f"cases.{row}"] for row in self.rows_in(cell)]

    def draw(self, pen: Pen) -> None:
        counts, are_rows_true = self.counts, rows_are_actual(self.order)
        for place, cell in enumerate((Cell.TP, Cell.TN)):
            self._draw_heading(pen, f"columns.{place}", self.columns[place], cell, is_above=are_rows_true)
            self._draw_heading(pen, f"rows.{place}", self.rows[place], cell, is_above=not are_rows_true)
        has_cases = (
            isinstance(self.data, Sweep) and max(self.data.positives, self.data.negatives) <= _MOST_IN_A_CELL
        )
        for cell, light in zip(Cell, self.lights, strict=True):
            self._draw_cell(pen.within(cell), cell, light, counts, has_cases)
        if has_cases and isinstance(self.data, Sweep) and self.value is not None:
            self._draw_cases(pen.within("cases"), self.data, self.value)

    def _draw_heading(self, pen: Pen, key: str, text: str, cell: Cell, is_above: bool) -> None:
        grid, region, aside = self.grid, self.cell(cell), 0.62 * Style.TICK.line
        if is_above:
            pen.text(key, text, at(region.x, grid.top - aside), Style.TICK, room=region.width)
        else:
            pen.text(key, text, at(grid.left - aside, region.y), Style.TICK, room=region.height, turned=True)

    def _draw_cell(self, pen: Pen, cell: Cell, light: float, counts: Counts | None, has_cases: bool) -> None:
        region, ink = self.cell(cell), mix(Role.MUTED, cell, light)
        swell = self.echoes.pulse(cell, counts[cell]) if counts and has_cases else 0
        tint = mix(Role.PANEL, mix(Role.BACKGROUND, cell, CELL_TINT + 0.2 * swell), light)
        pen.box("plate.fill", region, tint, radius=16, layer=Layer.PANEL)
        pen.faded(light).box("plate.edge", region.grown(-1.5), cell, fill=0, weight=3 + 4 * swell, radius=16)
        inner, name, number = self._inner(cell), Style.NAME, Style.NUMBER.at_most(region.height * 0.24)
        row, count = inner.top + number.size * 0.42, written(counts[cell]) if counts else ""
        taken = pen.text(
            "name", cell.name, at(inner.left, row), name.at_most(number.size * 0.75), ink, align="left"
        )
        end = inner.right
        if has_cases or region.height < 130:
            room = inner.right - taken.right - 10
            counted = pen.text("count", count, at(inner.right, row), number, ink, align="right", room=room)
            end = counted.left - 14
        else:
            below = inner.inset(top=number.size * 0.8)
            pen.text(
                "count", count, below.center, Style.NUMBER.at_most(below.height * 0.8), ink, room=inner.width
            )
        if meaning := self.meanings.get(cell):
            start = at(taken.right + 14, row)
            pen.text("meaning", meaning, start, Style.TICK, ink, align="left", room=end - taken.right - 14)

    def _draw_cases(self, pen: Pen, sweep: Sweep, threshold: float) -> None:
        grid, inner, most = self.grid, self._inner(Cell(self.order[0])), max(sweep.positives, sweep.negatives)
        room = inner.height - Style.NUMBER.at_most(self.cell(Cell.TP).height * 0.24).size
        # Many cases stand in two rows, if that makes them larger.
        half = math.ceil(most / 2) if most > _MOST_ABREAST else most
        width, abreast = max(
            (min(inner.width / most * 0.76, room / self.glyph.aspect), most),
            (min(inner.width / half * 0.76, room / self.glyph.aspect / 2.15), half),
        )
        width, lights = max(4, width), dict(zip(Cell, self.lights, strict=True))
        pitch = min(inner.width / abreast, width * 1.4)
        for row, cell in enumerate(sweep.cells(threshold)):
            # Eased as a share of the grid, so that a walk goes on while the matrix moves.
            seat = divmod(_queue(sweep, cell).index(row), abreast)
            goal = np.array([*divmod(self.order.index(cell), 2), *seat], dtype=float)
            down, across, tier, place = self.echoes.eased(f"walk.{row}", goal)
            x = inner.left + across * (grid.width + _GAP) / 2 + (place + 0.5) * pitch
            y = inner.bottom + down * (grid.height + _GAP) / 2 - 1.15 * tier * width * self.glyph.aspect
            hop = 24 * self.echoes.pulse(f"hop.{row}", cell.flagged)
            center = at(x, y) + by(down=-hop - width * self.glyph.aspect / 2)
            ink = mix(Role.LINE, cell, 0.25 + 0.75 * lights[cell])
            pen.glyphs(str(row), self.glyph, center, width, ink, solid=cell.positive)

    def _inner(self, cell: Cell) -> Region:
        region = self.cell(cell)
        return region.grown(-min(22, region.height * 0.09))
