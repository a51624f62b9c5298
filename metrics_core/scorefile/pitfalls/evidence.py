"""A reading of a file, and the measures by which the rules judge it."""

import math
from dataclasses import dataclass
from functools import cached_property
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from metrics_core.assessment import SIGNIFICANCE
from metrics_core.score_data import ScoreData
from metrics_core.scorefile.cases import Cases
from metrics_core.scorefile.classes import classes_of
from metrics_core.scorefile.table import Column, Levels
from metrics_core.sweep import Floats, Sweep

_ROWS_COMPARED = 20_000  # A sample of this size is quick, and precise enough for a doubt.
_LEAST_SEPARATION = 0.1  # An AUC nearer than this to one half is slight, however certain.


@dataclass(frozen=True, eq=False)
class Reading:
    """One model's `data`, which still have an entry for each usable row of `cases`."""

    data: ScoreData
    cases: Cases

    @cached_property
    def two_valued(self) -> dict[Column, Levels]:
        """The unused columns that have two values, as a label or a prediction has."""
        found = {column: classes_of(column) for column in self.cases.others}
        return {column: levels for column, levels in found.items() if levels and len(levels.names) == 2}

    def has_label_classes(self, levels: Levels) -> bool:
        """Whether a column's two values are the two classes."""
        return set(levels.keys) == {self.data.positive.casefold(), self.data.negative.casefold()}


@dataclass(frozen=True)
class Separation:
    """An AUC, and the standard error that it would have if the values were unrelated to the classes."""

    auc: float
    error: float

    @property
    def size(self) -> float:
        return abs(self.auc - 0.5)

    def is_clear(self, among: int = 1) -> bool:
        """Whether it is neither slight, nor likely by chance when so many columns are tried."""
        return self.size >= max(
            _LEAST_SEPARATION, -NormalDist().inv_cdf(SIGNIFICANCE / 2 / among) * self.error
        )


def separation(classes: NDArray[np.bool_] | NDArray[np.intp], values: Floats) -> Separation:
    """How well the values tell class 1 from class 0. −1 and NaN are missing."""
    if len(values) > _ROWS_COMPARED:
        rows = np.random.default_rng(0).integers(len(values), size=_ROWS_COMPARED)
        classes, values = classes[rows], values[rows]
    known = (classes >= 0) & np.isfinite(values)
    ones, zeros = int((classes[known] == 1).sum()), int((classes[known] == 0).sum())
    if not ones or not zeros:
        return Separation(0.5, math.inf)
    auc = Sweep(classes[known], values[known]).auc
    return Separation(auc, math.sqrt((ones + zeros + 1) / (12 * ones * zeros)))  # After Mann and Whitney.


def _lies_above(upper: Floats, lower: Floats) -> bool:
    """Whether one threshold parts them. Rounded scores may leave its own value on both sides."""
    return bool(len(upper) and len(lower) and upper.min() >= lower.max() and upper.max() > lower.min())


def is_cut(classes: NDArray[np.bool_] | NDArray[np.intp], values: Floats) -> bool:
    """Whether the two classes are just the values on either side of a threshold."""
    ones, zeros = (values[(classes == code) & ~np.isnan(values)] for code in (1, 0))
    return _lies_above(ones, zeros) or _lies_above(zeros, ones)


def is_graded(values: Floats) -> bool:
    """Whether there are more than two different values."""
    known = values[~np.isnan(values)]
    return bool(len(known) and ((known > known.min()) & (known < known.max())).any())


def are_probabilities(values: Floats) -> bool:
    return is_graded(values) and bool(np.nanmin(values) >= 0 and np.nanmax(values) <= 1)
