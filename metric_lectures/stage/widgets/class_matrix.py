"""The confusion matrix of any number of classes: rows are the truth, and columns the model's answer."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import Any

import numpy as np
from manim import Animation

from metric_lectures.model.matrix_order import rows_are_actual
from metric_lectures.model.palette import CELL_TINT, SERIES, Role, series_ink
from metric_lectures.model.text.placeholders import written
from metric_lectures.stage.context import matrix_order, words
from metric_lectures.stage.declarations import state
from metric_lectures.stage.drawing.glyphs import Glyph
from metric_lectures.stage.drawing.pen import Pen
from metric_lectures.stage.drawing.styles import Style
from metric_lectures.stage.drawing.theme import Ink, Layer, mix
from metric_lectures.stage.layout import Region, at, by
from metric_lectures.stage.widget import Widget, on_screen
from metric_lectures.stage.widgets.matrix import cell_region
from metrics_core import Cell, ClassCounts, ClassScores

_MOST_STANDING = 24
_NAMES_SHARE = 0.3  # Of the width, at most.
_SLIDING_SHARE = 0.6  # Of a merge that ends in another order than the textbook's.


@lru_cache(maxsize=6)
def _counts_of(data: ClassScores, weights: tuple[float, ...]) -> ClassCounts:
    return data.counts(weights)


class ClassMatrix(Widget[ClassCounts | ClassScores]):
    """The counts of a `ClassCounts`, or of `ClassScores` under `weights`, shaded by their share of the row.

    With `glyphs`, a few cases also stand in their cells. As `merged` goes from 0 to 1, all classes but
    `positive` slide together into four cells. `titles` are words for the rows, the columns and those others.
    Merged cases take their cells' colours, or keep their own if `coloured` is 0.
    Columns are numbered if their names do not fit, and a count too long for its cell is left to the shading.
    A chapter's whole region has room for twenty classes. Parts: `titles`, `rows.<i>`, `columns.<j>`,
    `plates.<i>.<j>`, `counts.<i>.<j>`, `cases.<row>`, and `four.tp` and its like.

    >>> ClassMatrix(garden_photos(), region.fitted(1.2), ("actual", "said", "the rest"), glyphs=MARKERS)
    """

    merged: float = state(0.0)
    coloured: float = state(1.0)
    order: Sequence[str] = state(factory=matrix_order)  # Of the merged cells, as for a `Matrix`.
    optional_parts = ("four", "cases", "counts.0.0", "rows.rest", "columns.rest")
    _default_shape = (0.6, 1)

    def __init__(
        self,
        data: ClassCounts | ClassScores,
        region: Region | None = None,
        titles: tuple[str, str, str] | None = None,
        *,
        names: Sequence[str] | None = None,
        glyphs: Sequence[Glyph] = (),
        **options: Any,
    ) -> None:
        self.titles = titles or (words("actual"), words("predicted"), words("rest"))
        self.names, self.glyphs = names or data.classes, glyphs
        self.size = len(data.classes)
        self.weights, self.lights = np.ones(self.size), np.ones((self.size, self.size))
        self.positive = data.classes[0]
        super().__init__(region, data, **options)

    @property
    def tally(self) -> ClassCounts:
        """The counts that it now shows."""
        return self.data if isinstance(self.data, ClassCounts) else _counts_of(self.data, tuple(self.weights))

    @property
    @on_screen
    def grid(self) -> Region:
        """The cells, without their headings."""
        return self._headings()[0]

    @property
    def turns(self) -> bool:
        """Whether merging puts the answers in the rows, as the `clinical` order does."""
        return not rows_are_actual(self.order)

    def cell(self, row: int, column: int) -> Region:
        """Where a cell is while nothing is merged."""
        return self._cell_in(self.grid, row, column)

    def focus(self, lit: np.ndarray | None = None, run_time: float = 0.6) -> Animation:
        """Light the cells that are true in a K × K array and dim the rest. With none, light them all."""
        return self.to(run_time, lights=np.ones_like(self.lights) * (1 if lit is None else lit))

    def draw(self, pen: Pen) -> None:
        grid, rows, columns = self._headings()
        tally, chosen = self.tally, self.data.classes.index(self.positive)
        has_cases = isinstance(self.data, ClassScores) and len(self.glyphs) >= self.size
        has_cases &= tally.total <= _MOST_STANDING
        apart, sizes = pen.faded(1 - 3 * self._slid), tally.sizes
        self._draw_headings(pen, grid, rows, columns, chosen)
        for i, j in product(range(self.size), repeat=2):
            count = int(tally.table[i, j])
            cell, light = Cell.of(i == chosen, j == chosen), self.lights[i, j]
            region = self._cell_in(grid, i, j).toward(self._merged_cell(grid, cell), self._slid)
            heat = light * (0.08 if has_cases else 0.5 * (count / max(sizes[i], 1)) ** 0.5)
            tint = mix(Role.PANEL, Role.MUTED if i == j or has_cases else Role.FOURTH, heat)
            tint = mix(tint, mix(Role.BACKGROUND, cell, CELL_TINT), self._slid)
            radius = min(16, region.height / 10)
            pen.box(f"plates.{i}.{j}", region, tint, radius=radius, layer=Layer.PANEL)
            if count or self.size <= len(SERIES):
                own = apart.faded(0.25 + 0.75 * light)
                self._draw_count(own, f"counts.{i}.{j}", count, region, Role.TEXT, has_cases)
        if self.merged:
            self._draw_four(pen.within("four").faded(6 * self.merged - 5), grid, has_cases)
        if has_cases and isinstance(self.data, ClassScores):
            self._draw_cases(pen.within("cases"), self.data, grid, chosen)

    def _cell_in(self, grid: Region, row: int, column: int) -> Region:
        width, height = grid.width / self.size, grid.height / self.size
        cell = Region(grid.left + column * width, grid.top + row * height, width, height)
        return cell.grown(-min(6, height / 30))

    def _merged_cell(self, grid: Region, cell: Cell) -> Region:
        return cell_region(grid, cell).toward(cell_region(grid, cell, order=self.order), self._reordered)

    @property
    def _slid(self) -> float:
        """How far the classes have slid together. If the cells must then change places, this ends early."""
        return self.merged if tuple(self.order) == tuple(Cell) else min(1, self.merged / _SLIDING_SHARE)

    @property
    def _reordered(self) -> float:
        """How far the four cells have gone from the textbook's order, in which they form, to their own."""
        return max(0, (self.merged - _SLIDING_SHARE) / (1 - _SLIDING_SHARE))

    def _headings(self) -> tuple[Region, Sequence[str], Sequence[str]]:
        """The grid that they leave, and the words beside its rows and over its columns."""

        def grid_beside(rows: Sequence[str], region: Region) -> Region:
            widest = max(map(self._name_style.width, [*rows, self.titles[2]]))
            left = Style.TICK.line + min(widest, _NAMES_SHARE * region.width) + Style.TICK.size / 2
            return region.inset(left, Style.TICK.line + 1.1 * self._name_style.line)

        rows = columns = self.names
        column_width = grid_beside(rows, self.destination).width / self.size
        if max(map(self._name_style.width, rows)) > 0.95 * column_width:
            columns = [str(k + 1) for k in range(self.size)]
            rows = [f"{number} {name}" for number, name in zip(columns, rows, strict=True)]
        return grid_beside(rows, self.region), rows, columns

    @property
    def _name_style(self) -> Style:
        return Style.NAME.at_most(self.destination.height / self.size * 0.5)

    def _draw_headings(
        self, pen: Pen, grid: Region, rows: Sequence[str], columns: Sequence[str], chosen: int
    ) -> None:
        style, aside = self._name_style, Style.TICK.size / 2
        side, top = at(self.region.left + aside, grid.y), at(grid.x, self.region.top + aside)
        turn = self._reordered if self.turns else 0.0
        of_rows, of_columns = self.titles[1::-1] if turn > 0.5 else self.titles[:2]
        titles = pen.within("titles").faded(abs(1 - 2 * turn))
        titles.text("rows", of_rows, side, Style.TICK, turned=True, room=grid.height)
        titles.text("columns", of_columns, top, Style.TICK, room=grid.width)

        def head(pen: Pen, key: str, row: str, column: str, cell: Region, ink: Ink) -> None:
            room = grid.left - self.region.left - Style.TICK.line - aside
            pen.text(f"rows.{key}", row, at(grid.left - aside, cell.y), style, ink, align="right", room=room)
            above = at(cell.x, grid.top - 0.6 * style.line)
            pen.text(f"columns.{key}", column, above, style, ink, room=cell.width)

        for k in range(self.size):
            home = self._merged_cell(grid, Cell.TP if k == chosen else Cell.TN)
            cell = self._cell_in(grid, k, k).toward(home, self._slid)
            own = pen if k == chosen else pen.faded(1 - 3 * self._slid)
            head(own, str(k), rows[k], columns[k], cell, SERIES[k] if self.size <= len(SERIES) else Role.TEXT)
        if self.merged:
            rest, late = self.titles[2], pen.faded(6 * self.merged - 5)
            head(late, "rest", rest, rest, self._merged_cell(grid, Cell.TN), Role.TEXT)

    @staticmethod
    def _draw_count(pen: Pen, key: str, count: int, cell: Region, ink: Ink, is_aside: bool) -> None:
        text, style = written(count), Style.TITLE.at_most(cell.height * (0.26 if is_aside else 0.55))
        style = style.at_most(style.size * 0.9 * cell.width / style.width(text))
        if is_aside:
            corner = cell.point(1, 1) + by(-0.3 * style.size, 0.65 * style.size)
            pen.text(key, text, corner, style, ink, align="right")
        elif style.width(text) <= cell.width:
            pen.text(key, text, cell.center, style, ink)

    def _draw_four(self, pen: Pen, grid: Region, has_cases: bool) -> None:
        counts, style = self.tally.against_rest(self.positive), Style.NAME
        for cell in Cell:
            region, own = self._merged_cell(grid, cell), pen.within(cell)
            own.box("edge", region.grown(-1.5), cell, fill=0, weight=3, radius=16)
            corner = region.point(0, 1) + by(style.size / 2, style.size)
            own.text("name", cell.name, corner, style, cell, align="left")
            self._draw_count(own, "count", counts[cell], region, cell, has_cases)

    def _draw_cases(self, pen: Pen, cases: ClassScores, grid: Region, chosen: int) -> None:
        actual, said = cases.actual, cases.said(tuple(self.weights))
        most = max(*cases.sizes, self.tally.table.max())
        origin, extent = grid.point(0, 0), by(grid.width, -grid.height) + np.array([0, 0, 1])

        def seat(row: int, cell: Region, together: np.ndarray, least: int) -> tuple[np.ndarray, float]:
            """The case's place as shares of the grid, so that a walk goes on while the matrix moves."""
            floor = cell.part(0.92, 0.66, up=0.12)
            count = max(int(together.sum()), least)
            places, pitch = floor.grid(count, round((count * floor.width / floor.height) ** 0.5) or 1)
            return (places[together[:row].sum()] - origin) / extent, 0.88 * pitch

        for row, (i, j) in enumerate(zip(actual, said, strict=True)):
            cell = Cell.of(i == chosen, j == chosen)
            alike = ((actual == chosen) == cell.positive) & ((said == chosen) == cell.flagged)
            home, small = seat(row, self._cell_in(grid, i, j), (actual == i) & (said == j), most)
            away, large = seat(row, self._merged_cell(grid, cell), alike, most)
            share = self.echoes.eased(f"walk.{row}", home.round(2)) * (1 - self._slid) + away * self._slid
            pen.faded(0.25 + 0.75 * self.lights[i, j]).glyphs(
                str(row),
                self.glyphs[i],
                origin + share * extent,
                small + (large - small) * self._slid,
                mix(series_ink(i), cell, self.merged * self.coloured),
                solid=cell.positive or self.merged * self.coloured < 0.5,
            )
