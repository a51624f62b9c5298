"""The lecture's cases, and the rules by which it chooses each threshold and each case that it speaks of."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import numpy as np

from metric_lectures.stage import numerals, story, words
from metrics_core import (
    TEN_PEOPLE,
    Cell,
    Logistic,
    OperatingPoint,
    Sweep,
    fit_logistic,
    roundest_between,
    ten_people,
)

DEAR, CHEAP = 5, 1
BUDGET = 0.3  # A false positive rate.

_CLEARANCE = 0.15  # The share of a gap that a threshold keeps from the cases on either side.


@dataclass(frozen=True, eq=False)
class Example:
    """A few cases. With a `hidden` value for each, score / hidden ** power is a better score."""

    sweep: Sweep
    hidden: tuple[float, ...] = ()
    power: float = 1

    def stop(self, step: int) -> OperatingPoint:
        """A step of the sweep, at a round threshold that stands clear of the cases. Of two, the lower."""
        scores = self.sweep.thresholds
        above, below = float(scores[step]), float(scores[step + 1])
        clearance = _CLEARANCE * (above - below)
        return self.sweep.at(roundest_between(below + clearance, above - 1.1 * clearance))

    @cached_property
    def stops(self) -> list[OperatingPoint]:
        """One in each gap between cases, from the highest to the lowest."""
        return [self.stop(step) for step in range(1, len(self.sweep.thresholds) - 1)]

    def passing(self, start: int, end: int) -> list[float]:
        """The threshold of each stop after the step `start`, as far as the step `end`."""
        way = 1 if end > start else -1
        return [self.stop(step).threshold for step in range(start + way, end + way, way)]

    def cheapest(self, miss: float, false_alarm: float) -> OperatingPoint:
        return min(self.stops, key=lambda point: point.cost(miss=miss, false_alarm=false_alarm))

    @cached_property
    def first(self) -> OperatingPoint:
        """The stop that fills the most cells, with counts that cannot be mistaken for each other."""

        def merit(point: OperatingPoint) -> tuple[int, int, float, int]:
            counts = [point[cell] for cell in Cell]
            return sum(map(bool, counts)), len(set(counts)), point.accuracy or 0, point.tp

        return max(self.stops, key=merit)

    @cached_property
    def cautious(self) -> OperatingPoint:
        """The stop that finds the most positives with the fewest false alarms."""
        return min(self.stops, key=lambda point: (point.fp, point.fn))

    @cached_property
    def eager(self) -> OperatingPoint:
        """The stop that clears the most negatives with the fewest misses."""
        return min(self.stops, key=lambda point: (point.fn, point.fp))

    @cached_property
    def equals(self) -> list[tuple[OperatingPoint, OperatingPoint]]:
        """Every pair of stops with one accuracy, each with its lower threshold first."""
        return [(low, high) for high, low in combinations(self.stops, 2) if low.accuracy == high.accuracy]

    @cached_property
    def nearest_equals(self) -> tuple[OperatingPoint, OperatingPoint] | None:
        """The pair that lies nearest to the first stop."""
        return min(
            self.equals, key=lambda pair: sum(abs(own.step - self.first.step) for own in pair), default=None
        )

    @cached_property
    def opposite_equals(self) -> tuple[OperatingPoint, OperatingPoint] | None:
        """The widest pair in which one stop mostly raises false alarms and the other mostly misses."""
        opposite = [(low, high) for low, high in self.equals if low.fp > low.fn and high.fn > high.fp]
        return max(opposite, key=lambda pair: pair[0].step - pair[1].step, default=None)

    @cached_property
    def most_accurate(self) -> OperatingPoint:
        return self.cheapest(miss=1, false_alarm=1)

    @cached_property
    def overlap(self) -> tuple[float, float]:
        """From the lowest positive to the highest negative."""
        return float(self.scores(self.rows(True))[0]), float(self.scores(self.rows(False))[-1])

    @cached_property
    def neighbours(self) -> tuple[int, int]:
        """The rows of the closest two cases of which the lower is negative and the higher positive."""
        scores = self.sweep.scores
        pairs = [
            (low, high) for low in self.rows(False) for high in self.rows(True) if scores[low] < scores[high]
        ]
        return min(pairs, key=lambda pair: scores[pair[1]] - scores[pair[0]])

    @cached_property
    def model(self) -> Logistic:
        return fit_logistic(self.sweep.labels, self.sweep.scores)

    @cached_property
    def better(self) -> Sweep:
        """The same cases, scored with the hidden variable too."""
        return Sweep(self.sweep.labels, self.sweep.scores / np.array(self.hidden) ** self.power)

    @cached_property
    def stretches(self) -> np.ndarray:
        """How much taller or shorter each case is drawn to show its hidden value."""
        return np.interp(self.hidden, [min(self.hidden), max(self.hidden)], [0.8, 1.19])

    def rows(self, positive: bool) -> list[int]:
        """One class's rows, from the lowest score to the highest."""
        order = np.argsort(self.sweep.scores, kind="stable")
        return [int(row) for row in order if self.sweep.labels[row] == positive]

    def rows_at(self, step: int) -> list[int]:
        """The rows that a step of the sweep is the first to flag."""
        return [int(row) for row in np.flatnonzero(self.sweep.row_steps == step)]

    def scores(self, rows: Iterable[int]) -> list[float]:
        return [float(self.sweep.scores[row]) for row in rows]

    def spoken(self, rows: Iterable[int]) -> str:
        """Their scores as a list in words: "48, 58 and 65"."""
        return listed(numerals.exact(score) for score in self.scores(rows))

    def class_name(self, row: int) -> str:
        return words("a_positive" if self.sweep.labels[row] else "a_negative")


def listed(texts: Iterable[str]) -> str:
    *most, last = texts
    return words("list", most=", ".join(most), last=last) if most else last


def example() -> Example:
    """The ten people, with the story's hidden values if it has any, and otherwise with their heights."""
    if story().hidden:
        return Example(ten_people(), story().hidden, story().power)
    return Example(ten_people(), tuple(person.metres for person in TEN_PEOPLE), power=2)
