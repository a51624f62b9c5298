"""The confusion matrix: rows are the truth, positive on top; columns the prediction, flagged on the left."""

from __future__ import annotations

from collections.abc import Collection

from manim import Animation, VGroup, interpolate_color
from manim.typing import Point3D

from metric_lectures.model.palette import Role
from metric_lectures.model.text.placeholders import written
from metric_lectures.stage.context import words
from metric_lectures.stage.drawing import outlines
from metric_lectures.stage.drawing.parts import Parts
from metric_lectures.stage.drawing.pen import Pen
from metric_lectures.stage.drawing.shapes import Shape
from metric_lectures.stage.drawing.text import Label
from metric_lectures.stage.drawing.theme import Layer, color
from metric_lectures.stage.layout import SIDE_MARGIN, Region, at, by, stroke
from metric_lectures.stage.measure import AnyMetric, Measure
from metric_lectures.stage.motion import Tween
from metric_lectures.stage.released.figure import HEIGHT_PER_WIDTH, Figure
from metric_lectures.stage.released.live import Echo
from metric_lectures.stage.released.movable import Movable, at_home
from metric_lectures.stage.widgets.matrix import cell_region, draw_miniature, queue
from metrics_core import Cell, Counts, OperatingPoint, Sweep

_PADDING = 20


class MatrixCell(VGroup):
    """`light` runs from 0, dimmed, to 1, lit in the cell's colour."""

    def __init__(self, cell: Cell, box: Region) -> None:
        self.cell, self.box = cell, box
        self.light, self.echo = 1.0, Echo()
        size = min(64, box.height * 0.28)
        row = box.top + _PADDING + size * 0.42
        self.plate = Shape(outlines.rectangle(box, 16), fill=1, layer=Layer.PANEL)
        self.title = Label(
            cell.name, at(box.left + _PADDING, row), size=max(30, size * 0.58), bold=True, align="left"
        )
        self.count = Label("0", at(box.right - _PADDING, row), size=size, bold=True, align="right")
        super().__init__(self.plate, self.title, self.count)
        self.redraw()

    def redraw(self) -> None:
        own, swell = color(self.cell), self.echo.swell
        tint = interpolate_color(color(Role.BACKGROUND), own, 0.14 + 0.26 * swell)
        self.plate.set_fill(interpolate_color(color(Role.PANEL), tint, self.light))
        self.plate.set_stroke(own, stroke(3 + 4 * swell), opacity=self.light)
        for label in (self.title, self.count):
            label.set_fill(interpolate_color(color(Role.MUTED), own, self.light))


class ConfusionMatrix(Movable):
    """Four counts. Given a sweep, it also holds a figure per row, which walks over when its cell changes."""

    def __init__(self, box: Region, sweep: Sweep | None = None, *, footer: float = 0) -> None:
        """`footer` is room to leave under the figures, in pixels."""
        self.box, self.sweep, self._footer = box, sweep, footer
        self.cells = {cell: MatrixCell(cell, cell_region(box, cell)) for cell in Cell}
        self.columns, self.rows = VGroup(), VGroup()
        for name, cell in (("flagged", Cell.TP), ("not_flagged", Cell.FN)):
            over = self.cells[cell].box
            anchor = at(over.x, box.top - 28)
            self.columns.add(Label(words(name), anchor, size=28, ink=Role.MUTED, max_width=over.width))
        room = box.left - 18 - SIDE_MARGIN
        for name, cell in (("positive", Cell.TP), ("negative", Cell.FP)):
            anchor = at(box.left - 18, self.cells[cell].box.y)
            self.rows.add(Label(words(name), anchor, size=28, ink=Role.MUTED, align="right", max_width=room))
        self.figures: list[Figure] = []
        if sweep is not None:
            inner = self.cells[Cell.TP].box.grown(-_PADDING)
            self._pitch = min(72, inner.width / max(sweep.positives, sweep.negatives))
            width = min(self._pitch * 0.74, (inner.height * 0.62 - footer * 0.6) / HEIGHT_PER_WIDTH)
            self.figures = [Figure(positive, box.center, width) for positive in sweep.labels]
        self.homes: list[Cell | None] = [None] * len(self.figures)
        self._walks = [(figure.foot, figure.foot, Echo()) for figure in self.figures]
        super().__init__(*self.cells.values(), self.columns, self.rows, *self.figures)

    @at_home
    def show_counts(self, counts: Counts) -> None:
        for cell, view in self.cells.items():
            view.count.set_text(written(counts[cell]))

    def show(self, point: OperatingPoint) -> None:
        self.show_counts(point if self.sweep is None else self.sweep.at(point.threshold))
        if self.sweep is not None:
            self._rehouse(self.sweep, point.threshold)

    @at_home
    def _rehouse(self, sweep: Sweep, threshold: float) -> None:
        for row, cell in enumerate(sweep.cells(threshold)):
            if cell != self.homes[row]:
                self.homes[row] = cell
                self._paint(row)
                self._walks[row] = (self.figures[row].foot, self._slot(sweep, row, cell), Echo())
                self._walks[row][2].restart()
                self.cells[cell].echo.restart()

    @at_home
    def tick(self, seconds: float) -> None:
        for figure, (start, end, echo) in zip(self.figures, self._walks, strict=True):
            if echo.tick(seconds):
                figure.stand_at(start + (end - start) * echo.eased + by(down=-24 * echo.swell))
        for view in self.cells.values():
            if view.echo.tick(seconds):
                view.redraw()

    def in_cell(self, cell: Cell) -> list[Figure]:
        """From left to right."""
        inside = [figure for figure, home in zip(self.figures, self.homes, strict=True) if home == cell]
        return sorted(inside, key=lambda figure: figure.foot[0])

    def around(self, first: Cell, last: Cell | None = None) -> Region:
        return self._moved(self.cells[first].box.joined(self.cells[last or first].box)).grown(6)

    def light(self, cells: Collection[Cell]) -> None:
        """Light these cells and dim the rest, at once."""
        self._set_lights({cell: float(cell in cells) for cell in Cell})

    def focus(self, cells: Collection[Cell] = tuple(Cell), run_time: float = 0.6) -> Animation:
        """The same, as an animation."""
        before = {cell: view.light for cell, view in self.cells.items()}

        def blend(share: float) -> None:
            self._set_lights({cell: old + ((cell in cells) - old) * share for cell, old in before.items()})

        return Tween(blend, self, run_time=run_time)

    def _set_lights(self, lights: dict[Cell, float]) -> None:
        for cell, view in self.cells.items():
            view.light = lights[cell]
            view.redraw()
        for row in range(len(self.figures)):
            self._paint(row)

    def _paint(self, row: int) -> None:
        if cell := self.homes[row]:
            self.figures[row].set_color(
                interpolate_color(color(Role.LINE), color(cell), self.cells[cell].light)
            )

    def _slot(self, sweep: Sweep, row: int, cell: Cell) -> Point3D:
        place = queue(sweep, cell).index(row)
        inner = self.cells[cell].box.grown(-_PADDING)
        return at(inner.left + (place + 0.5) * self._pitch, inner.bottom - self._footer)


class MiniMatrix(VGroup):
    """A metric at a glance: its numerator's cells filled, the rest of its denominator outlined."""

    def __init__(self, metric: AnyMetric, x: float, y: float, size: float = 52) -> None:
        super().__init__()
        draw_miniature(Pen(Parts(self)), Measure.of(metric), Region.centered(x, y, size, size))
