"""The lecture's data. Every draw is seeded, with a seed whose outcome is near the long-run figure."""

from functools import cache
from typing import TypeVar

import numpy as np
from scipy.stats import norm

from metric_lectures.stage import scattered
from metrics_core import (
    Sweep,
    auc_interval,
    bootstrap_aucs,
    breast_cancer_measurements,
    drawn_test_sets,
    every_order,
    normal_quantiles,
    placements,
    resampled_rows,
    shuffled,
    ten_people,
    true_auc,
)
from metrics_core.examples import TRIES

Result = TypeVar("Result")

TEN = ten_people()
ONE_PAIR = 1 / TEN.pairs  # The step between the AUCs that the ten people can have.
MIDDLE = 0.34, 0.66  # The AUCs "near one half", which must hold most of the shuffles.

DISTANCE = 1.2  # Between the two classes' mean scores, in standard deviations.
TRUTH = true_auc(DISTANCE)
TEST_SETS = 60
ROUNDS = 300
CONFIDENCE = 0.95
CONTESTS = 100
SIZES = (5, 5), (50, 50), (500, 500), (10, 990)  # The positives and negatives of each cloud's test sets.
COPIES = 10  # Of the hardest tumour, which are enough to see it move an AUC.
CLEAR_MISS = 0.03  # An interval that misses the truth by this much is seen to miss it.

# The ten people on the hills' scale. The change is linear, so their order and their AUC stay the same.
OURS = Sweep(TEN.labels, (TEN.scores - TEN.scores.mean()) / TEN.scores.std() * 1.2 + DISTANCE / 2)


def aucs(sweeps: list[Sweep]) -> np.ndarray:
    return np.array([sweep.auc for sweep in sweeps])


def orders() -> list[Sweep]:
    """Every order of the ten people, listed at random."""
    listed = every_order(TEN)
    return [listed[place] for place in scattered(len(listed), seed=11)]


def fresh_sets(positives: int, negatives: int, count: int = TEST_SETS, seed: int = 4) -> list[Sweep]:
    return drawn_test_sets(DISTANCE, positives, negatives, count, seed)


def margin_of(positives: int, negatives: int) -> float:
    """1.96 standard deviations of the AUC over all test sets of that size from the hills."""
    shared = norm.cdf(DISTANCE + normal_quantiles(5000)).var()
    variance = (TRUTH * (1 - TRUTH) + (positives + negatives - 2) * shared) / (positives * negatives)
    return float(norm.ppf((1 + CONFIDENCE) / 2) * np.sqrt(variance))


def defined(result: Result | None) -> Result:
    """Tells the type checker that a result is not None, as it would be for a class of under two cases."""
    assert result is not None
    return result


def resamples() -> list[np.ndarray]:
    return list(resampled_rows(TEN, ROUNDS, seed=5))


def resampled_aucs() -> np.ndarray:
    return bootstrap_aucs(TEN, rounds=ROUNDS, seed=5)[0]


def coverage_sets() -> list[Sweep]:
    """A hundred test sets on which to try out the intervals."""
    return fresh_sets(50, 50, count=100, seed=2)


def real_repeats() -> np.ndarray:
    """The AUCs of new test sets from the hills, which the bootstrap imitates."""
    return aucs(fresh_sets(50, 50, count=ROUNDS, seed=9))


def unlucky_interval() -> tuple[float, float]:
    """The first interval to clearly miss the truth, among test sets that are not in the record."""
    intervals = (defined(auc_interval(sweep)) for sweep in fresh_sets(50, 50, count=1000, seed=3))
    return next((low, high) for low, high in intervals if not low - CLEAR_MISS <= TRUTH <= high + CLEAR_MISS)


@cache
def tumours() -> dict[str, Sweep]:
    measured = breast_cancer_measurements()
    return {name: measured[f"mean {name}"] for name in ("perimeter", "radius", "concavity")}


@cache
def resampled_tumours(*names: str) -> np.ndarray:
    return bootstrap_aucs(*(tumours()[name] for name in names), rounds=ROUNDS)


@cache
def resampled_patients() -> list[np.ndarray]:
    """The rows of each resample that `resampled_tumours` scores."""
    return list(resampled_rows(tumours()["perimeter"], ROUNDS))


@cache
def hardest() -> int:
    """The row of the malignant tumour with the smallest perimeter."""
    sweep = tumours()["perimeter"]
    return int(np.where(sweep.labels, sweep.scores, np.inf).argmin())


def outranked(name: str) -> float:
    """The share of the benign tumours that a measurement ranks below the hardest one."""
    return float(placements(tumours()[name])[hardest()])


def auc_with_copies(name: str, copies: float) -> float:
    """A measurement's AUC if the test set held so many more copies of the hardest tumour."""
    sweep = tumours()[name]
    return (sweep.positives * sweep.auc + copies * outranked(name)) / (sweep.positives + copies)


def found_by(sweep: Sweep) -> np.ndarray:
    """The positives found with no false alarm, with at most one, and so on up to all but one."""
    return np.asarray(sweep.tp[np.searchsorted(sweep.fp, np.arange(sweep.negatives), side="right") - 1])


def on_resamples(name: str, count: int) -> list[Sweep]:
    sweep = tumours()[name]
    return [Sweep(sweep.labels[rows], sweep.scores[rows]) for rows in resampled_patients()[:count]]


@cache
def cancers_found() -> np.ndarray:
    """Perimeter's and radius's `found_by`."""
    return np.array([found_by(tumours()[name]) for name in ("perimeter", "radius")])


def contests() -> list[list[Sweep]]:
    """Many contests, each among models that rank the ten people at random."""
    models = shuffled(TEN, TRIES * CONTESTS, seed=7)
    return [models[start : start + TRIES] for start in range(0, len(models), TRIES)]


def winners_retested() -> list[Sweep]:
    """The contests' winners on new people, whom they put in a random order because they know nothing."""
    return shuffled(TEN, CONTESTS, seed=6)
