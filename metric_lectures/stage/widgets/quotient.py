"""A division worked out: its name, what is above and below the line, and the result."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from metric_lectures.model.palette import Role
from metric_lectures.model.text.placeholders import written
from metric_lectures.stage.context import words
from metric_lectures.stage.declarations import state
from metric_lectures.stage.drawing.pen import Pen, Piece
from metric_lectures.stage.drawing.styles import Style
from metric_lectures.stage.drawing.theme import Weight
from metric_lectures.stage.layout import Region, by
from metric_lectures.stage.measure import AnyMetric, Measure
from metric_lectures.stage.widget import Widget
from metric_lectures.stage.widgets.ratio import terms
from metrics_core import Counts


@dataclass(frozen=True)
class Division:
    """What a `Quotient` shows. `above` and `below` are pieces of text, as for `Pen.phrase`.

    `result` is a number, its text, or None where the division is undefined.
    """

    name: str
    above: Sequence[Piece]
    below: Sequence[Piece]
    result: float | str | None

    @classmethod
    def of(cls, metric: AnyMetric, counts: Counts) -> Division:
        """A ratio of cells in numbers, with each count in its cell's colour."""
        measure = Measure.countable(metric)
        return cls(measure.title, terms(measure.above, counts), terms(measure.below, counts), measure(counts))


class Quotient(Widget[Division | Mapping[str, Division]]):
    """A fraction in words or numbers, with its name and value. To make it live, `feed` it from a driver.

    It stands in a column, and closes up as its region gets wide and low. With `inline` it is one line in
    `style`, and several divisions, given by key, line up on their equals signs.
    Parts, under the key if there is one: `name`, `fraction` with `above`, `rule` and `below`, and `value`.

    >>> left, right = region.halves()
    >>> worded = Quotient(Division("recall", [("4 found", Cell.TP)], ["5 patients"], 4 / 5), left)
    >>> counted = Quotient(Division.of(Metric.PRECISION, ten_people().at(55)), right, inline=True)
    """

    inline: bool = state(False)
    style: Style = state(Style.TITLE)
    optional_parts = ()
    _default_shape = (0.45, 1)

    def __init__(
        self, data: Division | Mapping[str, Division], region: Region | None = None, **options: Any
    ) -> None:
        super().__init__(region, data, **options)

    def draw(self, pen: Pen) -> None:
        divisions = {"": self.data} if isinstance(self.data, Division) else self.data
        indent = max(self.style.width(f"{division.name} =") for division in divisions.values())
        rows = self.region.rows(*[1] * len(divisions), gap=0)
        for (key, division), row in zip(divisions.items(), rows, strict=True):
            if self.inline:
                self._draw_line(pen.within(key), division, row, indent)
            else:
                self._draw_block(pen.within(key), division, row)

    def _draw_line(self, pen: Pen, division: Division, row: Region, indent: float) -> None:
        style, left, gap = self.style, row.point(0, 0.5), 0.35 * self.style.size
        pen.text("name", f"{division.name} =", left + by(indent), style, align="right")
        width = pen.fraction("fraction", division.above, division.below, left + by(indent + gap), style).width
        start, (text, ink) = indent + width + 2 * gap, _result(division)
        pen.text("value", text, left + by(start), style, ink, align="left", room=row.width - start)

    def _draw_block(self, pen: Pen, division: Division, region: Region) -> None:
        if self.destination.width > 3 * self.destination.height:
            fraction, beside = region.columns(1, 1, gap=0)
            name, value = beside.point(0.5, 0.88), beside.point(0.5, 0.36)
            style, large = Style.NAME, Style.NUMBER
        else:
            fraction = region.part(height=0.3, up=0.64)
            name, value = region.point(0.5, 0.86), region.point(0.5, 0.27)
            style, large = Style.TITLE, Style.HERO
        pen.text("name", division.name, name, Style.BODY.at_most(style.size), room=fraction.width)
        step, widest = by(down=0.62 * style.line), 0.0
        for key, pieces, side in (("above", division.above, -1), ("below", division.below, 1)):
            fitting = style.at_most(style.size * fraction.width / pen.width(pieces, style))
            widest = max(
                widest, pen.phrase(f"fraction.{key}", pieces, fraction.center + side * step, fitting).width
            )
        ends = fraction.center - by(widest / 2), fraction.center + by(widest / 2)
        pen.line("fraction.rule", *ends, ink=Role.TEXT, weight=Weight.LINE)
        text, ink = _result(division)
        pen.text("value", text, value, large, ink, room=0.96 * region.width)


def _result(division: Division) -> tuple[str, Role]:
    if division.result is None:
        return words("undefined"), Role.MUTED
    return f"= {written(division.result)}", Role.TEXT
