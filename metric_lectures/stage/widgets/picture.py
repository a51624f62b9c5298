"""What `Row`, `Stacks` and `Hills` share as ways to show the cases on a score axis."""

from __future__ import annotations

from typing import Protocol

from metric_lectures.model.palette import Role
from metric_lectures.stage.drawing.glyphs import Glyph
from metric_lectures.stage.drawing.pen import Pen
from metric_lectures.stage.drawing.smoothing import Echoes
from metric_lectures.stage.drawing.styles import Style
from metric_lectures.stage.drawing.theme import Ink, Weight, mix
from metric_lectures.stage.drawing.track import Track
from metric_lectures.stage.layout import Region, at
from metrics_core import Cell, Sweep


class Host(Protocol):
    """What a picture reads of its axis."""

    data: Sweep
    value: float | None
    glyph: Glyph
    coloured: float
    echoes: Echoes
    destination: Region

    @property
    def field(self) -> Region: ...

    def field_in(self, region: Region) -> Region: ...

    def paint_of(self, cell: Cell) -> tuple[Ink, float]: ...


class AxisPicture:
    """How a `ScoreAxis` shows its cases."""

    def arrange(self, axis: Host) -> None:
        """Work out where things stand, before each `draw`."""

    def track(self, sweep: Sweep) -> Track:
        raise NotImplementedError

    def draw(self, pen: Pen, axis: Host) -> None:
        """Draw the parts `cases` and `numbers`."""
        raise NotImplementedError

    def handle_place(self, axis: Host, threshold: float) -> float:
        return self.track(axis.data).place(threshold)


def ink_of(cell: Cell, axis: Host) -> Ink:
    return Role.TEXT if axis.value is None else mix(Role.TEXT, cell, axis.coloured)


def draw_ticks(pen: Pen, field: Region, ticks: dict[float, str]) -> None:
    """Draws numbers that are keyed by their places, skipping any that would touch an earlier one."""
    taken: list[tuple[float, float]] = []
    for place, text in ticks.items():
        x, half = field.left + place * field.width, Style.TICK.width(text) / 2
        middle = min(max(x, field.left + half), field.right - half)
        if all(abs(middle - other) >= half + reach + Style.TICK.size for other, reach in taken):
            key = f"numbers.{len(taken)}"
            taken.append((middle, half))
            pen.line(
                f"{key}.tick", at(x, field.bottom), at(x, field.bottom + 9), ink=Role.LINE, weight=Weight.LINE
            )
            pen.text(f"{key}.text", text, at(middle, field.bottom + 0.8 * Style.TICK.line), Style.TICK)
