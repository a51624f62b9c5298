"""The folds of a cross-validation, and whether their scores can be pooled."""

import math
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from metrics_core.partition import Partition
from metrics_core.score_data import ScoreFileError
from metrics_core.scorefile import names
from metrics_core.scorefile.repeats import Repeats
from metrics_core.scorefile.table import Codes, Column
from metrics_core.scorefile.wording import quoted, where_option
from metrics_core.sweep import Floats, Sweep
from metrics_core.uncertainty import auc_variance

_SLIGHT_GAP = 0.02  # In AUC. A smaller gap changes no conclusion, however many rows show it.
_LARGE_GAP = 0.1  # In AUC. A larger gap misleads even if some fold is as far out as the pooled figure.
_STANDARD_ERRORS = 3.5  # Chance alone hardly ever moves the folds' mean further than this.
_SHUFFLES = 60  # These give the standard error to within about a tenth.
_ROWS_TESTED = 10_000  # Of each class. These show a slight gap clearly, and more would only take longer.
_NO_FOLD = "(none)"


@dataclass(frozen=True, eq=False)
class FoldColumn:
    """`codes` holds each row's index into `names`."""

    column: Column
    names: list[str]
    codes: Codes


@dataclass(frozen=True, eq=False)
class Scorings:
    """The fold and the case of each time that a case was scored. `rows` merges the rows of one such time."""

    parts: Partition
    cases: Codes
    rows: Repeats


@dataclass(frozen=True)
class Splitting:
    """What is known of folds that were made here, and not read.

    `test_to_train` is a fold's size over its training set's. If the data have related rows, every split kept
    them on one side.
    """

    test_to_train: float | None = None
    has_related_rows: bool = False


def find_folds(given: Column | None, others: list[Column]) -> FoldColumn | None:
    """The given column, or the finest of the others that holds folds. Leave-one-out has no folds to show."""
    found = [given] if given else [column for column in others if column.holds_folds]
    found = [column for column in found if not column.cells.is_unique]
    if not found:
        return None
    column = max(found, key=lambda column: len(column.levels.names))
    values, codes = column.levels.names, column.levels.codes
    if (codes < 0).any():
        values, codes = [*values, _NO_FOLD], np.where(codes < 0, len(values), codes)
    return FoldColumn(column, values, codes) if len(values) > 1 else None


def scorings_of(folds: FoldColumn, repeats: Repeats, others: list[Column]) -> Scorings | None:
    """Each time that a case was scored, where cases are in several folds.

    Every repeat may number its folds anew, and one of the `others` must then say which repeat a row is of.
    Without it, a case would be in one fold more often than in another, and the answer is `None`.
    """
    assert repeats.cases is not None
    fold_names, codes = folds.names, folds.codes
    for column in others:
        if column.position != folds.column.position and marks_repeats(column):
            pairs, codes = np.unique(column.levels.codes * len(fold_names) + codes, return_inverse=True)
            of_repeat = [*column.levels.names, _NO_FOLD]
            fold_names = [
                f"{of_repeat[r]}/{fold_names[f]}" for r, f in (divmod(p, len(fold_names)) for p in pairs)
            ]
            break
    scorings = Repeats(pd.factorize(repeats.cases * len(fold_names) + codes)[0])
    assert scorings.cases is not None
    if not repeats.agree_on(np.bincount(scorings.cases)[scorings.cases]):
        return None
    parts = Partition.in_order(folds.column.name, fold_names, scorings.first(codes))
    return Scorings(parts, scorings.first(repeats.cases), scorings)


def marks_repeats(column: Column) -> bool:
    """Whether it names two or more repeats of a resampling."""
    if not (column.holds_folds or names.states_repeat(column.name) or column.is_identifier):
        return False
    return len({names.repeat_number(column.name, value) for value in set(column.sample)} - {None}) > 1


def refuse_contradiction(folds: FoldColumn, labels: NDArray[np.bool_], scores: Floats, name: str) -> None:
    """Refuse scores whose pooled AUC is not what their folds show."""
    random = np.random.default_rng(0)
    members = [np.flatnonzero(labels == side) for side in (True, False)]
    rows = np.concatenate([random.choice(own, min(len(own), _ROWS_TESTED), replace=False) for own in members])
    if _contradict(folds.codes[rows], Sweep(labels[rows], scores[rows]), random):
        aucs = _aucs(folds.codes, labels, scores)
        raise ScoreFileError(
            f"The folds in {quoted(folds.column.name)} contradict the pooled result of {quoted(name)}. Their "
            f"AUCs run from {aucs.min():.3f} to {aucs.max():.3f}, with a mean of {aucs.mean():.3f}, but "
            f"pooled they give {Sweep(labels, scores).auc:.3f}, because the folds differ in their scale of "
            "scores or their share of each class. Use stratified folds and calibrated probabilities, or "
            f"judge one fold at a time, as with {where_option(folds.column.name, '=', folds.names[0])}."
        )


def _contradict(folds: Codes, pooled: Sweep, random: np.random.Generator) -> bool:
    """Pooling ranks cases of different folds against each other, which is only fair on a shared scale.

    The folds contradict the pooled AUC if it lies beyond every fold or far from their mean, and the gap
    exceeds both its own standard error and what shuffling the scores within each class would give.
    """
    labels, scores = pooled.labels, pooled.scores
    aucs = _aucs(folds, labels, scores)
    if not len(aucs):
        return False
    least = _LARGE_GAP if aucs.min() <= pooled.auc <= aucs.max() else _SLIGHT_GAP
    gap = abs(aucs.mean() - pooled.auc)
    if gap < max(least, math.sqrt(auc_variance(pooled) or 0)):
        return False
    shuffled, means = scores.copy(), []
    for _ in range(_SHUFFLES):
        for side in (labels, ~labels):
            shuffled[side] = random.permutation(scores[side])
        means.append(_aucs(folds, labels, shuffled).mean())
    return bool(gap > _STANDARD_ERRORS * np.std(means))


def _aucs(folds: Codes, labels: NDArray[np.bool_], scores: Floats) -> Floats:
    """The AUC of each fold that has both classes, from the sum of its positives' ranks."""
    ranks = pd.Series(scores).groupby(folds).rank().to_numpy()
    positives = np.bincount(folds, labels)
    pairs = positives * (np.bincount(folds) - positives)
    wins = np.bincount(folds, ranks * labels) - positives * (positives + 1) / 2
    return np.asarray(wins[pairs > 0] / pairs[pairs > 0])
