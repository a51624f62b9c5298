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
    fit_rescaled_logistic,
    holds_probabilities,
    roundest_between,
    ten_people,
)

CHEAP = 1  # The price of the cheaper kind of mistake.
BUDGET = 0.3  # A false positive rate.

_DEAR_PRICES = (5, 4, 3, 2, *range(6, 17))  # In order of preference.
_CLEARANCE = 0.15  # The share of a gap that a threshold keeps from the cases on either side.
_MARGIN = 0.1  # The share of the range of scores by which the ruler reaches past them.
_LOPSIDED = 0.3  # A gap between precision and recall that a beam can show.


@dataclass(frozen=True, eq=False)
class WorkedExample:
    """A few cases. With a `hidden` value for each, score / hidden ** power is a better score.

    A step is a position in their sweep, from 0, which flags no case, to `last`. A stop is a step at a round
    threshold, where the lecture can pause.
    """

    sweep: Sweep
    hidden: tuple[float, ...] = ()
    power: float = 1

    @property
    def last(self) -> int:
        """The step that flags every case."""
        return len(self.sweep.thresholds) - 1

    @property
    def are_fractions(self) -> bool:
        """Whether the scores could be mistaken for probabilities."""
        return holds_probabilities(self.sweep)

    def stop(self, step: int) -> OperatingPoint:
        """A step of the sweep, at a round threshold that stands clear of the cases. Of two, the lower."""
        scores, margin = self.sweep.thresholds[1:], _MARGIN * np.ptp(self.sweep.scores)
        above, below = map(float, [scores[0] + margin, *scores, scores[-1] - margin][step : step + 2])
        clearance = _CLEARANCE * (above - below)
        return self.sweep.at(roundest_between(below + clearance, above - 1.1 * clearance))

    @cached_property
    def stops(self) -> list[OperatingPoint]:
        """One in each gap between cases, from the highest to the lowest."""
        return [self.stop(step) for step in range(1, self.last)]

    def passing(self, start: int, end: int) -> list[float]:
        """The threshold of each stop after the step `start`, as far as the step `end`."""
        way = 1 if end > start else -1
        return [self.stop(step).threshold for step in range(start + way, end + way, way)]

    def cheapest(self, miss: float, false_alarm: float) -> OperatingPoint:
        """Flagging every case, or none, wins only if it costs less than any gap."""
        points = [*self.stops, self.stop(0), self.stop(self.last)]
        return min(points, key=lambda point: point.cost(miss=miss, false_alarm=false_alarm))

    def stretch(self, point: OperatingPoint) -> tuple[float, float] | None:
        """The two scores between which every threshold has this point's counts, unless it lies at an end."""
        scores = self.sweep.thresholds
        return (scores[point.step + 1], scores[point.step]) if 0 < point.step < self.last else None

    @cached_property
    def dear(self) -> int:
        """The price of the dearer mistake, chosen so that swapping the prices moves the cheapest threshold.

        If it can, it also leaves just one cheapest stretch each time, away from the ends.
        """
        sweep = self.sweep

        def merit(price: int) -> tuple[bool, int]:
            low, high = sweep.costs(miss=price, false_alarm=CHEAP), sweep.costs(miss=CHEAP, false_alarm=price)
            lows, highs = (np.flatnonzero(totals == totals.min()) for totals in (low, high))
            tilts = low[0] > low[-1] and high[0] < high[-1] and lows[0] > highs[-1]
            return bool(tilts), sum((len(own) == 1) + (0 < own[0] < self.last) for own in (lows, highs))

        return max(_DEAR_PRICES, key=merit)

    @cached_property
    def first(self) -> OperatingPoint:
        """The opening stop. It fills the most cells, with counts that cannot be mistaken for each other."""

        def merit(point: OperatingPoint) -> tuple[int, int, float, int]:
            counts = [point[cell] for cell in Cell]
            return sum(map(bool, counts)), len(set(counts)), point.accuracy or 0, point.tp

        return max(self.stops, key=merit)

    @cached_property
    def clean(self) -> OperatingPoint:
        """The lowest stop without a false alarm. It flags nothing if a negative has the top score."""
        return self.stop(self.sweep.best_within(0).step)

    @cached_property
    def cautious(self) -> OperatingPoint:
        """A stop that misses some positives and finds others, with no false alarm if that can be."""
        return self.clean if self.clean.tp else self.first

    @cached_property
    def eager(self) -> OperatingPoint:
        """The highest stop without a miss."""
        return self.stop(self.sweep.best_reaching(1).step)

    @cached_property
    def cheat(self) -> OperatingPoint | None:
        """The stop that flags only the top score, if that makes precision perfect."""
        return self.stops[0] if self.clean.tp else None

    @cached_property
    def lopsided(self) -> OperatingPoint:
        """A stop at which precision and recall lie far apart. The cheat comes first."""

        def gap(point: OperatingPoint) -> float:
            return abs((point.precision or 0) - (point.recall or 0))

        if self.cheat and gap(self.cheat) >= _LOPSIDED:
            return self.cheat
        return max([*self.stops, self.stop(self.last)], key=gap)

    @cached_property
    def drop(self) -> OperatingPoint:
        """The first stop at which precision falls."""
        return self.stop(1 + int(np.argmax(np.diff(self.sweep.pr.y) < 0)))

    @cached_property
    def tooth(self) -> OperatingPoint | None:
        """The first stop after the drop at which one positive lifts precision again."""
        later = range(self.drop.step + 1, self.last + 1)
        return next((self.stop(step) for step in later if self.met(step) == (1, 0)), None)

    @cached_property
    def equals(self) -> list[tuple[OperatingPoint, OperatingPoint]]:
        """Every pair of stops with one accuracy, each with its lower threshold first."""
        return [(low, high) for high, low in combinations(self.stops, 2) if low.accuracy == high.accuracy]

    @cached_property
    def nearest_equals(self) -> tuple[OperatingPoint, OperatingPoint] | None:
        """Of the `equals`, the pair that lies nearest to `first`."""
        return min(
            self.equals, key=lambda pair: sum(abs(own.step - self.first.step) for own in pair), default=None
        )

    @cached_property
    def opposite_equals(self) -> tuple[OperatingPoint, OperatingPoint] | None:
        """The widest pair in which one stop only raises false alarms and the other only misses."""
        opposite = [(low, high) for low, high in self.equals if low.fn == high.fp == 0]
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
        """The rows of the closest two cases of which the lower is negative and the higher positive.

        If it can, the pair leaves a positive below it, which a threshold between the two would miss.
        """
        scores, steps = self.sweep.scores, self.sweep.row_steps
        pairs = [
            (low, high)
            for low in self.rows(False)
            for high in self.rows(True)
            if steps[low] == steps[high] + 1
        ]
        return min(
            pairs, key=lambda pair: (scores[pair[0]] < self.overlap[0], scores[pair[1]] - scores[pair[0]])
        )

    @cached_property
    def model(self) -> Logistic:
        return fit_rescaled_logistic(self.sweep.labels, self.sweep.scores)

    @cached_property
    def better(self) -> Sweep:
        """The same cases, scored with the hidden variable too."""
        return Sweep(self.sweep.labels, self.sweep.scores / np.array(self.hidden) ** self.power)

    @property
    def can_improve(self) -> bool:
        """Whether there is a hidden variable, and it gives a better score."""
        return bool(self.hidden) and self.better.auc > self.sweep.auc

    @cached_property
    def stretches(self) -> np.ndarray | float:
        """How much taller or shorter each case is drawn to show its hidden value, which is written too."""
        if story().scores:  # A teacher's hidden variable need not be a size.
            return 1.0
        return np.interp(self.hidden, [min(self.hidden), max(self.hidden)], [0.8, 1.19])

    def rows(self, positive: bool) -> list[int]:
        """One class's rows, from the lowest score to the highest."""
        order = np.argsort(self.sweep.scores, kind="stable")
        return [int(row) for row in order if self.sweep.labels[row] == positive]

    def rows_at(self, step: int) -> list[int]:
        """The rows that a step of the sweep is the first to flag."""
        return [int(row) for row in np.flatnonzero(self.sweep.row_steps == step)]

    def met(self, step: int) -> tuple[int, int]:
        """How many positives and how many negatives a step is the first to flag."""
        return int(np.diff(self.sweep.tp)[step - 1]), int(np.diff(self.sweep.fp)[step - 1])

    def kind(self, step: int) -> str:
        """Whom a step meets: "positive", "negative", or "tie" for both at once."""
        positives, negatives = self.met(step)
        return "tie" if positives and negatives else "positive" if positives else "negative"

    def who(self, step: int) -> str:
        """Those cases in words: "a negative", or "2 positives and a negative"."""
        counts = zip(("some_positives", "some_negatives"), self.met(step), strict=True)
        return listed(words(name, n=n) for name, n in counts if n)

    def scores(self, rows: Iterable[int]) -> list[float]:
        return [float(self.sweep.scores[row]) for row in rows]

    def spoken(self, rows: Iterable[int]) -> str:
        """Their scores as a list in words: "48, 58 and 65"."""
        return listed(numerals.exact(score) for score in self.scores(rows))


def listed(texts: Iterable[str]) -> str:
    *most, last = texts
    return words("list", most=", ".join(most), last=last) if most else last


def example() -> WorkedExample:
    """The teacher's cases, or else the ten people. A story's hidden values replace their heights."""
    told = story()
    if told.sweep or told.hidden:
        return WorkedExample(told.sweep or ten_people(), told.hidden, told.power)
    return WorkedExample(ten_people(), tuple(person.metres for person in TEN_PEOPLE), power=2)
