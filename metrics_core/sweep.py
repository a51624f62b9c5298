"""One sort and one cumulative count, from which every matrix, curve and area derives."""

from __future__ import annotations

import math
import sys
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

from metrics_core.counts import Cell, Counts, Metric, check_prices
from metrics_core.rounding import roundest_between
from metrics_core.samples import checked_samples

Floats = NDArray[np.float64]


@dataclass(frozen=True, kw_only=True)
class OperatingPoint(Counts):
    """The counts at one threshold. `step` indexes the arrays and curves of its sweep."""

    threshold: float
    step: int


@dataclass(frozen=True, eq=False)
class Curve:
    """Three arrays of equal length, one entry for each step of the sweep."""

    x: Floats
    y: Floats
    thresholds: Floats


class Sweep:
    """Every way to cut a set of scores, from flagging nobody (step 0) to flagging everybody.

    The rule is `score >= threshold`, or `<=` with `lower_is_positive`. Tied scores are one step.
    Where several thresholds are equally good, the `best` methods return the strictest.
    """

    def __init__(self, labels: ArrayLike, scores: ArrayLike, *, lower_is_positive: bool = False) -> None:
        self.labels, self.scores = checked_samples(labels, scores)
        self.lower_is_positive = lower_is_positive
        self._sign = 1.0 if lower_is_positive else -1.0
        keys = self._sign * self.scores
        order = np.argsort(keys)
        keys = keys[order]
        last_of_tie = np.flatnonzero(np.append(keys[1:] != keys[:-1], True))
        self._keys = keys[last_of_tie]
        self.thresholds: Floats = self._sign * np.append(-np.inf, self._keys)
        self.tp: NDArray[np.int64] = np.append(0, np.cumsum(self.labels[order])[last_of_tie])
        self.fp: NDArray[np.int64] = np.append(0, last_of_tie + 1) - self.tp
        self.positives = int(self.tp[-1])
        self.negatives = int(self.fp[-1])
        for array in (self.thresholds, self.tp, self.fp):
            array.flags.writeable = False

    def __repr__(self) -> str:
        return f"Sweep({self.positives} positives, {self.negatives} negatives)"

    def __deepcopy__(self, memo: dict[int, object]) -> Sweep:
        return self  # Immutable, and possibly millions of rows.

    @property
    def total(self) -> int:
        return self.positives + self.negatives

    @property
    def prevalence(self) -> float:
        return self.positives / self.total

    def at(self, threshold: float) -> OperatingPoint:
        return self._point(int(self._keys.searchsorted(self._key(threshold), side="right")), threshold)

    def at_step(self, step: int) -> OperatingPoint:
        step = range(len(self.thresholds))[step]
        return self._point(step, self.thresholds[step])

    def round_threshold(self, step: int) -> float:
        """The roundest threshold that gives this step's counts. It is infinite for step 0.

        Show this in place of `thresholds[step]`, which is some case's exact score.
        """
        step = range(len(self.thresholds))[step]
        score = float(self.thresholds[step])
        if step == 0:
            return score
        if step + 1 < len(self.thresholds):
            return roundest_between(score, self.thresholds[step + 1], include_end=False)
        beyond = score + self._sign * 2 * abs(score)
        return roundest_between(score, min(max(beyond, -sys.float_info.max), sys.float_info.max))

    def points(self) -> list[OperatingPoint]:
        return [self.at_step(step) for step in range(len(self.thresholds))]

    def cells(self, threshold: float) -> list[Cell]:
        """The cell of each row, in the order the rows were given."""
        flagged = self._sign * self.scores <= self._key(threshold)
        return [Cell.of(label, flag) for label, flag in zip(self.labels, flagged, strict=True)]

    @cached_property
    def row_steps(self) -> NDArray[np.intp]:
        """The step at which each row is first flagged, in the order the rows were given."""
        steps = np.empty(self.total, dtype=np.intp)
        sizes = np.diff(self.tp + self.fp)
        steps[np.argsort(self._sign * self.scores)] = np.repeat(np.arange(1, len(sizes) + 1), sizes)
        steps.flags.writeable = False
        return steps

    def rates(self, metric: Metric) -> Floats:
        """The metric at every step; NaN where it is undefined."""
        metric = Metric(metric)
        above = np.sum([self._counts(cell) for cell in metric.numerator], axis=0)
        below = np.sum([self._counts(cell) for cell in metric.denominator], axis=0)
        return np.divide(above, below, out=np.full(len(below), np.nan), where=below > 0)

    def costs(self, *, miss: float, false_alarm: float) -> Floats:
        """The total price of the mistakes at every step."""
        check_prices(miss, false_alarm)
        return float(miss) * self._counts(Cell.FN) + float(false_alarm) * self.fp

    @cached_property
    def roc(self) -> Curve:
        """FPR against recall, from (0, 0) to (1, 1). Join the points with straight lines."""
        self.require_both_classes("A ROC curve")
        return Curve(self.rates(Metric.FPR), self.rates(Metric.RECALL), self.thresholds)

    @cached_property
    def pr(self) -> Curve:
        """Recall against precision, which is NaN at step 0. Join the points with steps."""
        self.require_both_classes("A precision-recall curve")
        return Curve(self.rates(Metric.RECALL), self.rates(Metric.PRECISION), self.thresholds)

    @property
    def pairs(self) -> int:
        """How many pairs of one positive and one negative there are."""
        return self.positives * self.negatives

    @cached_property
    def ordered_pairs(self) -> float:
        """How many of those pairs the scores rank correctly. A tie counts half."""
        return int(np.sum(np.diff(self.fp) * (self.tp[1:] + self.tp[:-1]))) / 2

    @property
    def auc(self) -> float:
        self.require_both_classes("AUC")
        return self.ordered_pairs / self.pairs

    @cached_property
    def ap(self) -> float:
        """Average precision: the area under the steps of the precision-recall curve."""
        return float(np.sum(np.diff(self.tp) * self.pr.y[1:]) / self.positives)

    def best(self, metric: Metric) -> OperatingPoint:
        """The point with the highest value of the metric, or the lowest for FPR."""
        rates = self.rates(metric)
        if np.isnan(rates).all():
            self.require_both_classes(f"The best {metric}")
        return self.at_step(int(np.nanargmin(rates) if metric == Metric.FPR else np.nanargmax(rates)))

    def best_youden(self) -> OperatingPoint:
        """The point with the largest recall − FPR."""
        self.require_both_classes("Youden's J")
        # Whole numbers, so that rounding cannot break a tie.
        return self.at_step(int(np.argmax(self.tp * self.negatives - self.fp * self.positives)))

    def best_within(self, max_fpr: float) -> OperatingPoint:
        """The point with the highest recall among those whose FPR is at most `max_fpr`."""
        if not 0 <= max_fpr <= 1:
            raise ValueError(f"An FPR budget must lie between 0 and 1; got {max_fpr}.")
        return self.at_step(int(np.argmax(self.tp[self.roc.x <= max_fpr])))

    def best_reaching(self, min_recall: float) -> OperatingPoint:
        """The point with the fewest false alarms among those whose recall is at least `min_recall`."""
        if not 0 <= min_recall <= 1:
            raise ValueError(f"A recall must lie between 0 and 1; got {min_recall}.")
        return self.at_step(int(np.searchsorted(self.roc.y, min_recall)))

    def cheapest(self, *, miss: float, false_alarm: float) -> OperatingPoint:
        costs = self.costs(miss=miss, false_alarm=false_alarm)
        # Prices such as 0.1 and 0.3 tie only up to rounding.
        return self.at_step(int(np.argmax(costs <= costs.min() * (1 + 1e-12))))

    def require_both_classes(self, what: str) -> None:
        """Raise a `ValueError` that says `what` needs them, unless both classes are present."""
        if not self.pairs:
            found = "positive" if self.positives else "negative"
            raise ValueError(f"{what} needs both classes, but all {self.total} labels are {found}.")

    def _key(self, threshold: float) -> float:
        if math.isnan(threshold):
            raise ValueError("The threshold is not a number.")
        return self._sign * threshold

    def _counts(self, cell: Cell) -> NDArray[np.int64]:
        flagged, size = (self.tp, self.positives) if cell.positive else (self.fp, self.negatives)
        return flagged if cell.flagged else size - flagged

    def _point(self, step: int, threshold: float) -> OperatingPoint:
        tp, fp = int(self.tp[step]), int(self.fp[step])
        return OperatingPoint(
            tp=tp,
            fn=self.positives - tp,
            fp=fp,
            tn=self.negatives - fp,
            threshold=float(threshold),
            step=step,
        )
