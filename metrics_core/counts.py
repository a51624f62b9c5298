"""The four counts of a confusion matrix, and every rate made from them."""

from __future__ import annotations

import math
from dataclasses import dataclass
from enum import StrEnum


class Cell(StrEnum):
    """A cell of the confusion matrix. Members are in reading order, positives on top."""

    TP = "tp"
    FN = "fn"
    FP = "fp"
    TN = "tn"

    @classmethod
    def of(cls, positive: bool, flagged: bool) -> Cell:
        if positive:
            return cls.TP if flagged else cls.FN
        return cls.FP if flagged else cls.TN

    @property
    def positive(self) -> bool:
        return self in (Cell.TP, Cell.FN)

    @property
    def flagged(self) -> bool:
        return self in (Cell.TP, Cell.FP)


class Metric(StrEnum):
    """A rate, defined by the cells that it adds up above and below the fraction line."""

    ACCURACY = "accuracy"
    PRECISION = "precision"
    RECALL = "recall"
    F1 = "f1"
    SPECIFICITY = "specificity"
    FPR = "fpr"

    @property
    def numerator(self) -> tuple[Cell, ...]:
        """A cell that counts twice is listed twice."""
        return _FRACTIONS[self][0]

    @property
    def denominator(self) -> tuple[Cell, ...]:
        return _FRACTIONS[self][1]


_FRACTIONS = {
    Metric.ACCURACY: ((Cell.TP, Cell.TN), (Cell.TP, Cell.TN, Cell.FP, Cell.FN)),
    Metric.PRECISION: ((Cell.TP,), (Cell.TP, Cell.FP)),
    Metric.RECALL: ((Cell.TP,), (Cell.TP, Cell.FN)),
    Metric.F1: ((Cell.TP, Cell.TP), (Cell.TP, Cell.TP, Cell.FP, Cell.FN)),
    Metric.SPECIFICITY: ((Cell.TN,), (Cell.TN, Cell.FP)),
    Metric.FPR: ((Cell.FP,), (Cell.TN, Cell.FP)),
}


def _ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def check_prices(miss: float, false_alarm: float) -> None:
    if not all(math.isfinite(price) and price >= 0 for price in (miss, false_alarm)):
        raise ValueError(f"Prices must be finite and not negative; got {miss} and {false_alarm}.")


@dataclass(frozen=True, kw_only=True)
class Counts:
    """A confusion matrix. A rate whose denominator is zero is `None`, never 0."""

    tp: int
    fn: int
    fp: int
    tn: int

    def __post_init__(self) -> None:
        if min(self.tp, self.fn, self.fp, self.tn) < 0:
            raise ValueError(f"Counts cannot be negative; got {self}.")

    def __getitem__(self, cell: Cell) -> int:
        return int(getattr(self, Cell(cell).value))

    @property
    def total(self) -> int:
        return self.positives + self.negatives

    @property
    def positives(self) -> int:
        return self.tp + self.fn

    @property
    def negatives(self) -> int:
        return self.fp + self.tn

    @property
    def flagged(self) -> int:
        return self.tp + self.fp

    @property
    def prevalence(self) -> float | None:
        return _ratio(self.positives, self.total)

    def fraction(self, metric: Metric) -> tuple[int, int]:
        """The metric's numerator and denominator, unreduced."""
        metric = Metric(metric)
        return sum(self[cell] for cell in metric.numerator), sum(self[cell] for cell in metric.denominator)

    def rate(self, metric: Metric) -> float | None:
        return _ratio(*self.fraction(metric))

    @property
    def accuracy(self) -> float | None:
        return self.rate(Metric.ACCURACY)

    @property
    def precision(self) -> float | None:
        return self.rate(Metric.PRECISION)

    @property
    def recall(self) -> float | None:
        return self.rate(Metric.RECALL)

    @property
    def f1(self) -> float | None:
        return self.rate(Metric.F1)

    @property
    def specificity(self) -> float | None:
        return self.rate(Metric.SPECIFICITY)

    @property
    def fpr(self) -> float | None:
        return self.rate(Metric.FPR)

    @property
    def youden(self) -> float | None:
        """Youden's J: recall minus FPR."""
        return None if self.recall is None or self.fpr is None else self.recall - self.fpr

    @property
    def plain_mean(self) -> float | None:
        """The arithmetic mean of precision and recall, which F1 improves on."""
        if self.precision is None or self.recall is None:
            return None
        return (self.precision + self.recall) / 2

    def fbeta(self, beta: float) -> float | None:
        """The harmonic mean of precision and recall, with weight beta² on recall."""
        if not (math.isfinite(beta) and beta > 0):
            raise ValueError(f"beta must be a positive number; got {beta}.")
        weight = beta**2
        return _ratio((1 + weight) * self.tp, (1 + weight) * self.tp + weight * self.fn + self.fp)

    def cost(self, *, miss: float, false_alarm: float) -> float:
        """The total price of the mistakes."""
        check_prices(miss, false_alarm)
        return miss * self.fn + false_alarm * self.fp
