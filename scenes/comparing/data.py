"""The lecture's data. Every draw is seeded, with a seed whose outcome is near the long-run figure."""

from functools import cache
from typing import TypeVar

import numpy as np

from metric_lectures.stage import scattered
from metrics_core import (
    Sweep,
    bootstrap_aucs,
    breast_cancer_measurements,
    drawn_test_sets,
    every_order,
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


def aucs(sweeps: list[Sweep]) -> np.ndarray:
    return np.array([sweep.auc for sweep in sweeps])


def orders() -> list[Sweep]:
    """Every order of the ten people, listed at random."""
    listed = every_order(TEN)
    return [listed[place] for place in scattered(len(listed), seed=11)]


def fresh_sets(positives: int, negatives: int, count: int = TEST_SETS, seed: int = 4) -> list[Sweep]:
    return drawn_test_sets(DISTANCE, positives, negatives, count, seed)


def defined(result: Result | None) -> Result:
    """Tells the type checker that a result is not None, as it would be for a class of under two cases."""
    assert result is not None
    return result


def resamples() -> list[np.ndarray]:
    return list(resampled_rows(TEN, ROUNDS, seed=5))


def resampled_aucs() -> np.ndarray:
    return bootstrap_aucs(TEN, rounds=ROUNDS, seed=5)[0]


def coverage_sets(size: int) -> list[Sweep]:
    """A hundred test sets with so many in each class, on which to try out the intervals."""
    return fresh_sets(size, size, count=100, seed=2)


@cache
def tumours() -> dict[str, Sweep]:
    measured = breast_cancer_measurements()
    return {name: measured[f"mean {name}"] for name in ("perimeter", "radius", "concavity")}


def resampled_tumours(*names: str) -> np.ndarray:
    return bootstrap_aucs(*(tumours()[name] for name in names), rounds=ROUNDS)


def contests() -> list[list[Sweep]]:
    """Many contests, each among models that rank the ten people at random."""
    models = shuffled(TEN, TRIES * CONTESTS, seed=7)
    return [models[start : start + TRIES] for start in range(0, len(models), TRIES)]


def winners_retested() -> list[Sweep]:
    """The contests' winners on new people, whom they put in a random order because they know nothing."""
    return shuffled(TEN, CONTESTS, seed=6)


def tuning_sets() -> list[Sweep]:
    return fresh_sets(10, 10, count=2, seed=0)
