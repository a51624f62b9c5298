"""The folds of a cross-validation, and whether their scores can be pooled."""

import math
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from metrics_core.score_data import ScoreFileError
from metrics_core.scorefile.table import Codes, Column
from metrics_core.scorefile.wording import quoted, where_option
from metrics_core.sweep import Floats, Sweep
from metrics_core.uncertainty import auc_variance

_SLIGHT_GAP = 0.02  # In AUC. A smaller gap changes no conclusion, however many rows show it.
_LARGE_GAP = 0.1  # In AUC. A larger gap misleads even if some fold is as far out as the pooled figure.
_STANDARD_ERRORS = 3.5
_SHUFFLES = 60
_ROWS_SHUFFLED = 10_000
_NO_FOLD = "(none)"


@dataclass(frozen=True, eq=False)
class Folds:
    """`codes` holds each row's index into `names`."""

    column: Column
    names: list[str]
    codes: Codes


def find_folds(given: Column | None, others: list[Column]) -> Folds | None:
    """The given column, or the finest of the others that holds folds. Leave-one-out has no folds to show."""
    found = [given] if given else [column for column in others if column.holds_folds]
    if not found:
        return None
    column = max(found, key=lambda column: len(column.groups.names))
    names, codes = column.groups.names, column.groups.codes
    if (codes < 0).any():
        names, codes = [*names, _NO_FOLD], np.where(codes < 0, len(names), codes)
    return Folds(column, names, codes) if 1 < len(names) < len(codes) else None


def refuse_contradiction(folds: Folds, labels: NDArray[np.bool_], scores: Floats, name: str) -> None:
    """Refuse scores whose pooled AUC is not what their folds show.

    Pooling also ranks cases of different folds against each other, which is only fair if the folds share a
    scale. They contradict the pooled AUC if it lies beyond every fold or far from their mean, and the
    gap exceeds both its own standard error and what dealing the cases to the folds at random would give.
    """
    aucs, pooled = _aucs(folds.codes, labels, scores), _aucs(np.zeros_like(folds.codes), labels, scores)[0]
    if not len(aucs):
        return
    gap = abs(aucs.mean() - pooled)
    if gap < (_LARGE_GAP if aucs.min() <= pooled <= aucs.max() else _SLIGHT_GAP):
        return
    own_error = math.sqrt(auc_variance(Sweep(labels, scores)) or 0)
    if gap > max(own_error, _STANDARD_ERRORS * _error_by_chance(folds.codes, labels, scores)):
        raise ScoreFileError(
            f"The folds in {quoted(folds.column.name)} contradict the pooled result of {quoted(name)}. Their "
            f"AUCs run from {aucs.min():.3f} to {aucs.max():.3f}, with a mean of {aucs.mean():.3f}, but "
            f"pooled they give {pooled:.3f}, because the folds differ in their scale of scores or their "
            "share of each class. Use stratified folds and calibrated probabilities, or judge one fold at "
            f"a time, as with {where_option(folds.column.name, '=', folds.names[0])}."
        )


def _aucs(folds: Codes, labels: NDArray[np.bool_], scores: Floats) -> Floats:
    """The AUC of each fold that has both classes, from the sum of its positives' ranks."""
    ranks = pd.Series(scores).groupby(folds).rank().to_numpy()
    positives = np.bincount(folds, labels)
    pairs = positives * (np.bincount(folds) - positives)
    wins = np.bincount(folds, ranks * labels) - positives * (positives + 1) / 2
    return np.asarray(wins[pairs > 0] / pairs[pairs > 0])


def _error_by_chance(folds: Codes, labels: NDArray[np.bool_], scores: Floats) -> float:
    """How much the folds' mean AUC varies when the scores are shuffled within each class."""
    random = np.random.default_rng(0)
    members = [random.permutation(np.flatnonzero(labels == side))[:_ROWS_SHUFFLED] for side in (True, False)]
    rows = np.concatenate(members)
    shuffles = (np.concatenate([random.permutation(own) for own in members]) for _ in range(_SHUFFLES))
    aucs = np.array([_aucs(folds[rows], labels[rows], scores[shuffled]) for shuffled in shuffles])
    return float(aucs.mean(axis=1).std()) if aucs.size else np.inf
