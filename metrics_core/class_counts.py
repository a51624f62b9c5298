"""The confusion matrix of any number of classes, and the three ways to average over them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from enum import StrEnum

import numpy as np
from numpy.typing import ArrayLike, NDArray

from metrics_core.counts import Cell, Counts, Metric


class Average(StrEnum):
    """How to average over classes: equally (macro), by size (weighted), or by pooling counts (micro)."""

    MACRO = "macro"
    WEIGHTED = "weighted"
    MICRO = "micro"


def checked_class_names(classes: Sequence[object]) -> tuple[str, ...]:
    names = tuple(str(name) for name in classes)
    if len(names) < 2 or len(set(names)) < len(names):
        raise ValueError(f"There must be two or more classes, each named once; got {list(names)}.")
    return names


def class_index(classes: Sequence[str], name: str) -> int:
    if name not in classes:
        raise ValueError(f"There is no class {name!r}. The classes are {', '.join(classes)}.")
    return classes.index(name)


def voted(values: Sequence[float | None], votes: Sequence[int]) -> float | None:
    """The mean of the values weighted by `votes`, or `None` if a value that has any weight is `None`."""
    total = 0.0
    for value, vote in zip(values, votes, strict=True):
        if vote:
            if value is None:
                return None
            total += value * vote
    return total / sum(votes) if any(votes) else None


class ClassCounts:
    """`table[i, j]` counts the rows of class i that the model called class j."""

    def __init__(self, table: ArrayLike, classes: Sequence[object]) -> None:
        self.classes = checked_class_names(classes)
        given, size = np.asarray(table), len(self.classes)
        if given.shape != (size, size):
            raise ValueError(f"{size} classes need a {size} × {size} table; got the shape {given.shape}.")
        if given.dtype.kind not in "iu" or given.min() < 0:
            raise ValueError("Counts must be whole numbers, and cannot be negative.")
        self.table: NDArray[np.int64] = given.astype(np.int64)
        self.table.flags.writeable = False

    def __repr__(self) -> str:
        return f"ClassCounts({self.table.tolist()}, {self.classes})"

    def __getitem__(self, actual_and_said: tuple[str, str]) -> int:
        actual, said = (class_index(self.classes, name) for name in actual_and_said)
        return int(self.table[actual, said])

    @property
    def total(self) -> int:
        return int(self.table.sum())

    @property
    def correct(self) -> int:
        return int(self.table.trace())

    @property
    def sizes(self) -> list[int]:
        """How many rows each class really has."""
        return [int(size) for size in self.table.sum(axis=1)]

    def against_rest(self, name: str) -> Counts:
        """The four cells when this class is positive and all the others are negative."""
        k = class_index(self.classes, name)
        tp, actual, said = int(self.table[k, k]), int(self.table[k].sum()), int(self.table[:, k].sum())
        return Counts(tp=tp, fn=actual - tp, fp=said - tp, tn=self.total - actual - said + tp)

    @property
    def pooled(self) -> Counts:
        """Every class's four cells, added up. Its rates are the micro averages."""
        each = [self.against_rest(name) for name in self.classes]
        return Counts(**{cell.value: sum(counts[cell] for counts in each) for cell in Cell})

    def rates(self, metric: Metric) -> list[float | None]:
        """Each class's rate against the rest."""
        return [self.against_rest(name).rate(metric) for name in self.classes]

    def average(self, metric: Metric, how: Average) -> float | None:
        if Average(how) is Average.MICRO:
            return self.pooled.rate(metric)
        return voted(self.rates(metric), self.sizes if how == Average.WEIGHTED else [1] * len(self.classes))

    @property
    def accuracy(self) -> float | None:
        return self.correct / self.total if self.total else None

    @property
    def balanced_accuracy(self) -> float | None:
        """The macro average of recall."""
        return self.average(Metric.RECALL, Average.MACRO)

    @property
    def mcc(self) -> float | None:
        """Matthews' correlation, in Gorodkin's form. Undefined if labels or answers are all alike."""
        actual, said = self.sizes, self.table.sum(axis=0).tolist()  # Python's integers cannot overflow.

        def beyond_chance(agreeing: int, first: list[int], second: list[int]) -> int:
            return agreeing * self.total - sum(a * b for a, b in zip(first, second, strict=True))

        spread = beyond_chance(self.total, actual, actual) * beyond_chance(self.total, said, said)
        return beyond_chance(self.correct, actual, said) / math.sqrt(spread) if spread else None

    @property
    def worst_confusion(self) -> tuple[str, str] | None:
        """The actual and the said class of the fullest cell off the diagonal, or of the first such."""
        mistakes = self.table - np.diag(self.table.diagonal())
        actual, said = divmod(int(mistakes.argmax()), len(self.classes))
        return (self.classes[actual], self.classes[said]) if mistakes.any() else None
