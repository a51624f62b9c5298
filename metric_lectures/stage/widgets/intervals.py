"""Estimates with their intervals, one above the other on a shared axis."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np

from metric_lectures.model.palette import SERIES, Role, series_ink
from metric_lectures.model.text.placeholders import written
from metric_lectures.stage.drawing import outlines
from metric_lectures.stage.drawing.glyphs import series_marker
from metric_lectures.stage.drawing.pen import Pen
from metric_lectures.stage.drawing.styles import Style
from metric_lectures.stage.drawing.theme import Layer, Weight
from metric_lectures.stage.layout import Region, by
from metric_lectures.stage.widget import on_screen
from metric_lectures.stage.widgets.number_line import NumberLine, covering, draws_shown
from metric_lectures.stage.widgets.plot import Span

_FIRST_RUNGS = 10


@dataclass(frozen=True)
class Estimate:
    """A value, and its interval if it has one. `series` chooses a colour and marker other than its row's."""

    value: float
    interval: tuple[float, float] | None = None
    series: int | None = None

    @property
    def ends(self) -> tuple[float, float]:
        return self.interval or (self.value, self.value)

    def holds(self, value: float) -> bool:
        return self.ends[0] <= value <= self.ends[1]


Estimates = TypeVar("Estimates", bound=Mapping[str, Estimate] | Sequence[Estimate])


def _low_to_high(low: float, high: float) -> str:
    return f"({written(low)}, {written(high)})"


class Intervals(NumberLine[Estimates]):
    """Estimates with their intervals on one axis: a few by name, or a list of any length as thin lines.

    A driver's value is how many rows are shown, and `grown` from 0 to 1 opens the intervals. In a list, those
    that miss the `reference` stand out. `write` turns an interval's ends into text, which follows a value of
    so many `decimals`. Parts: `axis`, `reference`, and either `rows.<n>` with its `name`, `value`, `range`,
    `mark` and `bar`, or `hits` and `misses`.

    >>> Intervals({"A": Estimate(0.8, (0.71, 0.89)), "B": Estimate(0.7)}, region, Span("AUC", 0.5, 1))
    """

    optional_parts = ("reference", "axis.name", "rows", "rows.0.range", "rows.0.bar")

    def __init__(
        self,
        estimates: Estimates,
        region: Region | None = None,
        span: Span | None = None,
        *,
        reference: float | None = None,
        decimals: int = 2,
        write: Callable[[float, float], str] = _low_to_high,
        grown: float = 1,
        **options: Any,
    ) -> None:
        self.decimals, self.write, self.grown = decimals, write, float(grown)
        super().__init__(region, estimates, span, reference, **options)

    @property
    def shown(self) -> list[Estimate]:
        return self._estimates[: draws_shown(self.value, len(self.data))]

    @property
    @on_screen
    def field(self) -> Region:
        return super().field.inset(left=self._column + Style.TICK.size if self._is_named else 0)

    def around(self, row: int) -> Region:
        """The part of the field that one interval takes, to point at."""
        across, height = self.between(*self._estimates[row].ends), self.field.height / self._rows
        return across.inset(top=row * height, bottom=across.height - (row + 1) * height)

    def _prepare(self) -> None:
        self.span = covering(self.span, [(row.value, *row.ends) for row in self._estimates])

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        ups = 1 - (np.arange(len(self.shown)) + 0.5) / self._rows
        if self._is_named:
            for place, (name, up) in enumerate(zip(self._names, ups, strict=False)):
                self._draw_row(pen.within(f"rows.{place}"), place, name, up)
            return
        ends = np.reshape([self._spread(row) for row in self.shown], (-1, 2))
        is_hit = np.array([self.reference is None or row.holds(self.reference) for row in self.shown], bool)
        pitch = min(self.field.height / self._rows, 3 * Weight.CURVE)
        for key, own, ink, share in (("hits", is_hit, Role.MUTED, 0.45), ("misses", ~is_hit, SERIES[1], 1.1)):
            low, high = (self.at(end[own], ups[own]) for end in ends.T)
            # An interval of no width is still drawn long enough to see.
            bars = outlines.segments(low, np.maximum(high, low + by(Weight.CURVE)))
            pen.shape(key, bars, ink, weight=share * pitch, layer=Layer.FIGURE)

    def _draw_row(self, pen: Pen, place: int, name: str, up: float) -> None:
        row = self._estimates[place]
        series = place if row.series is None else row.series
        ink, (label, number) = series_ink(series), self._styles
        left = self.field.point(0, up) + by(self.region.left - self.field.left)
        pen.text(
            "name", name, left + by(down=-0.56 * number.size), label, ink, align="left", room=self._column
        )
        (value, spread), start = self._texts(row), left + by(down=0.62 * label.size)
        taken = pen.text("value", value, start, number, ink, align="left")
        pen.glyphs("mark", series_marker(series), self.at(row.value, up), 0.55 * number.size + 8, ink)
        if row.interval:
            after = start + by(taken.width + 0.3 * label.size, 0.365 * (number.size - label.size))
            pen.faded(4 * self.grown - 3).text("range", spread, after, label, ink, align="left")
            ends, cap = self.at(self._spread(row), up), by(down=0.3 * number.size * min(1, 4 * self.grown))
            bar = outlines.segments([ends[0], *(ends - cap)], [ends[1], *(ends + cap)])
            pen.faded(20 * self.grown).shape("bar", bar, ink, weight=Weight.CURVE, layer=Layer.FIGURE)

    def _spread(self, row: Estimate) -> list[float]:
        return [row.value + (end - row.value) * self.grown for end in row.ends]

    def _texts(self, row: Estimate) -> tuple[str, str]:
        return written(row.value, f".{self.decimals}f"), self.write(*row.interval) if row.interval else ""

    @property
    def _rows(self) -> float:
        """How many rows to leave room for. A list starts widely spaced, and closes up as it grows."""
        total = max(len(self.data), 1)
        return (
            total if self._is_named or self.value is None else min(max(self.value + 1, _FIRST_RUNGS), total)
        )

    @property
    def _is_named(self) -> bool:
        return isinstance(self.data, Mapping)

    @property
    def _names(self) -> list[str]:
        return list(self.data) if isinstance(self.data, Mapping) else []

    @property
    def _estimates(self) -> list[Estimate]:
        return list(self.data.values() if isinstance(self.data, Mapping) else self.data)

    @property
    def _styles(self) -> tuple[Style, Style]:
        """The styles of a name and of a value, as large as the rows allow."""
        size = min(super().field.height / max(len(self.data), 1) / 2.4, self.region.width / 14)
        return Style.TITLE.at_most(0.62 * size), Style.NUMBER.at_most(size)

    @property
    def _column(self) -> float:
        """The width of the words, left of the field. A name that is longer than the numbers may shrink."""
        label, number = self._styles
        texts = map(self._texts, self._estimates)
        numbers = (
            number.width(value) + 0.3 * label.size + label.width(spread or " ") for value, spread in texts
        )
        return max([*numbers, *(min(label.width(name), 0.4 * self.region.width) for name in self._names), 0])
