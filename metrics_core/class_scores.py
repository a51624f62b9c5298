"""A score for each class in each row. Every curve and area is a `Sweep` of some part of that table."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from itertools import combinations

import numpy as np
from numpy.typing import ArrayLike, NDArray

from metrics_core.class_counts import Average, ClassCounts, checked_class_names, class_index, voted
from metrics_core.sweep import Curve, Floats, Sweep


class ClassScores:
    """Each row's true class, and an n × K table of scores whose columns are in the order of `classes`.

    Labels are matched to `classes` by equality, and classes are then known by their names as text.
    Higher scores mean likelier, and need not add up to 1. `answers` gives the column that the model answers
    in each row, for a model that does not always answer its highest score.
    """

    def __init__(
        self,
        labels: ArrayLike,
        scores: ArrayLike,
        classes: Sequence[object],
        *,
        answers: ArrayLike | None = None,
    ) -> None:
        self.classes = checked_class_names(classes)
        self.actual = _columns_of(labels, classes)
        self.scores = _checked_table(scores, len(self.actual), len(self.classes))
        self.answers = None if answers is None else _checked_answers(answers, *self.scores.shape)
        self.sizes = [int(size) for size in np.bincount(self.actual, minlength=len(self.classes))]

    def __repr__(self) -> str:
        return f"ClassScores({dict(zip(self.classes, self.sizes, strict=True))})"

    def __deepcopy__(self, memo: dict[int, object]) -> ClassScores:
        return self  # Immutable, and possibly millions of rows.

    @property
    def total(self) -> int:
        return len(self.actual)

    def said(self, weights: Sequence[float] | None = None) -> NDArray[np.intp]:
        """The column that is answered in each row: its `answers`, or else the first with the highest score.

        With `weights`, which multiply the columns, the highest score always wins.
        """
        if weights is None:
            return np.asarray(self.scores.argmax(axis=1)) if self.answers is None else self.answers
        if len(weights) != len(self.classes) or not all(0 < weight < np.inf for weight in weights):
            raise ValueError(
                f"Each of the {len(self.classes)} classes needs a positive weight; got {weights}."
            )
        return np.asarray((self.scores * weights).argmax(axis=1))

    @cached_property
    def tied_rows(self) -> int:
        """How many rows are answered by the order of the classes, because their highest score is shared."""
        if self.answers is not None:
            return 0
        return int(np.sum(np.sum(self.scores == self.scores.max(axis=1, keepdims=True), axis=1) > 1))

    def counts(self, weights: Sequence[float] | None = None) -> ClassCounts:
        """The confusion matrix of `said`."""
        size = len(self.classes)
        cells = np.bincount(self.actual * size + self.said(weights), minlength=size * size)
        return ClassCounts(cells.reshape(size, size), self.classes)

    def against_rest(self, name: str) -> Sweep:
        k = class_index(self.classes, name)
        return Sweep(self.actual == k, self.scores[:, k])

    def against(self, name: str, rival: str) -> Sweep:
        """The rows of these two classes alone, scored for the first, which is the positive class."""
        k, other = class_index(self.classes, name), class_index(self.classes, rival)
        if k == other:
            raise ValueError(f"A pair needs two different classes; got {name!r} twice.")
        rows = np.concatenate([self._rows[k], self._rows[other]])
        return Sweep(self.actual[rows] == k, self.scores[rows, k])

    def pooled(self) -> Sweep:
        """Every score as a case of its own, positive if it is for the row's true class."""
        return Sweep((self.actual[:, None] == np.arange(len(self.classes))).ravel(), self.scores.ravel())

    @cached_property
    def aucs(self) -> tuple[float | None, ...]:
        """Each class's AUC against the rest. Undefined for a class that has no rows, or all of them."""
        return tuple(
            self.against_rest(name).auc if 0 < size < self.total else None
            for name, size in zip(self.classes, self.sizes, strict=True)
        )

    def auc(self, how: Average) -> float | None:
        """The one-vs-rest AUC."""
        return self.pooled().auc if Average(how) is Average.MICRO else voted(self.aucs, self._votes(how))

    def roc(self, how: Average) -> Curve:
        """The curve whose area is `auc(how)`. An average of curves has NaN for its thresholds."""
        if Average(how) is Average.MICRO:
            return self.pooled().roc
        votes = {name: vote for name, vote in zip(self.classes, self._votes(how), strict=True) if vote}
        return _mean_curve([self.against_rest(name).roc for name in votes], list(votes.values()))

    def pair_auc(self, first: str, second: str) -> float | None:
        """The mean of the pair's two AUCs, one by each class's score."""
        if not all(self.sizes[class_index(self.classes, name)] for name in (first, second)):
            return None
        return (self.against(first, second).auc + self.against(second, first).auc) / 2

    @cached_property
    def one_vs_one_auc(self) -> float | None:
        """Hand and Till's AUC: the mean over all pairs, which the sizes of the classes do not affect."""
        pairs = [self.pair_auc(*pair) for pair in combinations(self.classes, 2)]
        return voted(pairs, [1] * len(pairs))

    @cached_property
    def _rows(self) -> list[NDArray[np.intp]]:
        return [np.flatnonzero(self.actual == k) for k in range(len(self.classes))]

    def _votes(self, how: Average) -> list[int]:
        return self.sizes if how == Average.WEIGHTED else [1] * len(self.classes)


def _columns_of(labels: ArrayLike, classes: Sequence[object]) -> NDArray[np.intp]:
    given = np.asarray(labels, dtype=object)
    if given.ndim != 1 or not len(given):
        raise ValueError("Labels must be a flat sequence, one entry per row, and not empty.")
    column = {name: k for k, name in enumerate(classes)}
    columns = np.array([column.get(label, -1) for label in given], dtype=np.intp)
    for row in np.flatnonzero(columns < 0)[:1]:
        raise ValueError(f"labels[{row}] is {given[row]!r}, which is not among the classes {list(classes)}.")
    columns.flags.writeable = False
    return columns


def _checked_table(scores: ArrayLike, rows: int, columns: int) -> Floats:
    try:
        table = np.array(scores, dtype=np.float64, order="F")  # Read a column at a time.
    except (TypeError, ValueError) as error:
        raise ValueError(f"Scores must be a table of numbers: {error}.") from error
    if table.shape != (rows, columns):
        raise ValueError(
            f"{rows} labels and {columns} classes need {rows} × {columns} scores; got {table.shape}."
        )
    for row, column in np.argwhere(~np.isfinite(table))[:1]:
        raise ValueError(f"Scores must be finite, but scores[{row}][{column}] is {table[row, column]}.")
    table.flags.writeable = False
    return table


def _checked_answers(answers: ArrayLike, rows: int, columns: int) -> NDArray[np.intp]:
    given = np.asarray(answers)
    if given.shape != (rows,) or not np.isin(given, range(columns)).all():
        raise ValueError(f"Answers must give each of the {rows} rows a column from 0 to {columns - 1}.")
    checked = given.astype(np.intp)
    checked.flags.writeable = False
    return checked


def _mean_curve(curves: Sequence[Curve], votes: Sequence[int]) -> Curve:
    """The mean height at every corner of any curve, both before and after a vertical step there."""
    x = np.unique(np.concatenate([curve.x for curve in curves]))
    y = np.zeros((len(x), 2))
    for curve, vote in zip(curves, votes, strict=True):
        # On a vertical step `interp` takes the last point, so the mirrored curve gives the first.
        y[:, 0] += vote * np.interp(-x, -curve.x[::-1], curve.y[::-1])
        y[:, 1] += vote * np.interp(x, curve.x, curve.y)
    return Curve(np.repeat(x, 2), y.ravel() / sum(votes), np.full(y.size, np.nan))
