"""The bootstrap: new test sets drawn from the only one there is, with replacement and within each class.

It assumes independent rows, and is too narrow with few cases in a class. A seed fixes the draws.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike, NDArray

from metrics_core.sweep import Curve, Floats, Sweep
from metrics_core.thinning import thinned
from metrics_core.uncertainty import check_confidence, check_same_rows


def resampled_rows(sweep: Sweep, rounds: int, seed: int = 0) -> Iterator[NDArray[np.intp]]:
    """The rows of each resample, positives first. They are the ones that `bootstrap_aucs` scores."""
    positives, negatives = np.flatnonzero(sweep.labels), np.flatnonzero(~sweep.labels)
    for of_positives, of_negatives in _draws(sweep, rounds, seed):
        yield np.concatenate([positives[of_positives], negatives[of_negatives]])


def bootstrap_aucs(sweep: Sweep, *others: Sweep, rounds: int = 2000, seed: int = 0) -> Floats:
    """A row of `rounds` AUCs for each model. All models are scored on the same resamples."""
    check_same_rows(sweep, *others)
    draws = _draws(sweep, rounds, seed)
    models = [_RankedRows(model) for model in (sweep, *others)]
    return np.array([[model.auc(*draw) for model in models] for draw in draws]).T


def bootstrap_rocs(sweep: Sweep, rounds: int, seed: int = 0, points: int = 400) -> list[Curve]:
    """The ROC curves of the resamples that `bootstrap_aucs` scores, each thinned to `points` for drawing."""

    def rates(steps: NDArray[np.intp]) -> Floats:
        return np.cumsum(np.bincount(steps, minlength=len(sweep.thresholds))) / len(steps)

    drawn = (
        np.split(sweep.row_steps[rows], [sweep.positives]) for rows in resampled_rows(sweep, rounds, seed)
    )
    return [
        thinned(Curve(rates(negatives), rates(positives), sweep.thresholds), points)
        for positives, negatives in drawn
    ]


def percentile_interval(values: ArrayLike, confidence: float = 0.95) -> tuple[float, float]:
    """The ends of the middle `confidence` of the values."""
    check_confidence(confidence)
    given = np.asarray(values, dtype=float)
    if not given.size or not np.isfinite(given).all():
        raise ValueError("An interval needs at least one value, and all must be finite.")
    low, high = np.quantile(given, [(1 - confidence) / 2, (1 + confidence) / 2])
    return float(low), float(high)


def _draws(sweep: Sweep, rounds: int, seed: int) -> Iterator[tuple[NDArray[np.int64], NDArray[np.int64]]]:
    """For each resample, the indexes that it draws among the positives and among the negatives."""
    sweep.require_both_classes("A bootstrap")
    if rounds < 1:
        raise ValueError(f"A bootstrap needs at least one round; got {rounds}.")
    random = np.random.RandomState(seed)  # Unlike Generator, stable across versions.

    def draw(size: int) -> NDArray[np.int64]:
        return random.randint(size, size=size, dtype=np.int64)

    return ((draw(sweep.positives), draw(sweep.negatives)) for _ in range(rounds))


class _RankedRows:
    """Where each row stands among the ranked positives, so that a resample is counted and never sorted."""

    def __init__(self, sweep: Sweep) -> None:
        steps = sweep.row_steps
        self._ranks = sweep.tp[steps[sweep.labels]]
        self._beaten_by = sweep.tp[steps[~sweep.labels] - 1]
        self._matched_by = sweep.tp[steps[~sweep.labels]]

    def auc(self, positives: NDArray[np.int64], negatives: NDArray[np.int64]) -> float:
        drawn_up_to = np.cumsum(np.bincount(self._ranks[positives], minlength=len(positives) + 1))
        half_wins = drawn_up_to[self._beaten_by] + drawn_up_to[self._matched_by]
        return int(half_wins[negatives].sum()) / (2 * len(positives) * len(negatives))
