"""A metric as a value, so that a teacher's own goes wherever the built-in ones do."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from metric_lectures.model.text import numerals
from metric_lectures.stage.context import has_words, words
from metric_lectures.support.errors import LectureError
from metrics_core import Cell, Counts, Metric


@dataclass(frozen=True)
class Measure:
    """A metric of your own: a name, and a function of the four counts that gives None where it is undefined.

    `name` is looked up in the catalogue's labels, and shown as it is if none has it. `formula` is Typst.
    Widgets take a `Measure`, a built-in `Metric`, or just a function.
    """

    name: str
    function: Callable[[Counts], float | None]
    formula: str | None = None
    low: float = 0
    high: float = 1
    above: tuple[Cell, ...] = ()
    below: tuple[Cell, ...] = ()

    @classmethod
    def ratio(cls, name: str, above: Sequence[Cell], below: Sequence[Cell]) -> Measure:
        """A metric that divides the sum of some cells by the sum of others, which `Ratio` can draw."""

        def share(counts: Counts) -> float:
            return _total(above, counts) / _total(below, counts)

        return cls(name, share, above=tuple(above), below=tuple(below))

    @classmethod
    def of(cls, metric: AnyMetric) -> Measure:
        """Turn a built-in `Metric` or a function of the counts into a `Measure`."""
        if isinstance(metric, Measure):
            return metric
        if callable(metric):
            return cls(getattr(metric, "__name__", "metric"), metric)
        if metric not in list(Metric):
            raise LectureError(
                f"{metric!r} is not a metric. Give one of {', '.join(Metric)}, "
                "a function of the counts, or a Measure."
            )
        metric = Metric(metric)
        return cls.ratio(metric.value, metric.numerator, metric.denominator)

    @classmethod
    def countable(cls, metric: AnyMetric) -> Measure:
        """Like `of`, but refuses a metric that is not a ratio of cells."""
        if (measure := cls.of(metric)).below:
            return measure
        raise LectureError(
            f"'{measure.name}' is not some cells over some cells, so it has no fraction of cases. "
            "Make it with Measure.ratio, or show it with Equation or Bars."
        )

    @property
    def title(self) -> str:
        return words(self.name) if has_words(self.name) else self.name

    def __call__(self, counts: Counts | None) -> float | None:
        try:
            value = None if counts is None else self.function(counts)
        except ZeroDivisionError:
            return None
        return None if value is None or math.isnan(value) else float(value)

    def fraction(self, counts: Counts) -> tuple[int, int]:
        """A ratio's numerator and denominator."""
        return _total(self.above, counts), _total(self.below, counts)

    def reaching(self, value: float | None) -> Measure:
        """The same measure, with its range widened from 0 down to −1 if the value is negative."""
        return replace(self, low=-1) if value is not None and value < self.low == 0 else self

    def written(self, counts: Counts | None) -> str:
        return numerals.rate(self(counts))


def _total(cells: Sequence[Cell], counts: Counts) -> int:
    return sum(counts[cell] for cell in cells)


AnyMetric = Metric | Measure | Callable[[Counts], Any]
