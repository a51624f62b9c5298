"""The lecture's data. Every draw is seeded, with a seed whose outcome is near the long-run figure."""

from functools import cache
from typing import TypeVar

import numpy as np

from metric_lectures.stage import scattered
from metrics_core import Sweep, auc_margin, bootstrap_aucs, separated_classes, ten_people
from metrics_core.breast_cancer import breast_cancer_measurements
from metrics_core.examples import TRIES
from metrics_core.luck import drawn_test_sets, every_order, shuffled, true_auc
from metrics_core.resampling import resampled_rows

Result = TypeVar("Result")

TEN = ten_people()
ONE_PAIR = 1 / TEN.pairs  # The step between the AUCs that the ten people can have.
MIDDLE = 0.34, 0.66  # The AUCs "near one half", which must hold most of the shuffles.

DISTANCE = 1.2
TRUTH = true_auc(DISTANCE)
TEST_SETS = 60
ROUNDS = 300
CONFIDENCE = 0.95
CONTESTS = 100


def aucs(sweeps: list[Sweep]) -> np.ndarray:
    return np.array([sweep.auc for sweep in sweeps])


def orders() -> list[Sweep]:
    """Every order of the ten people, itself in a shuffled order."""
    listed = every_order(TEN)
    return [listed[place] for place in scattered(len(listed), seed=11)]


def fresh_sets(positives: int, negatives: int, count: int = TEST_SETS, seed: int = 4) -> list[Sweep]:
    return drawn_test_sets(DISTANCE, positives, negatives, count, seed)


def typical_margin(positives: int, negatives: int) -> float:
    """DeLong's ± on an ideal sample of the two hills, which no single draw's luck has touched."""
    of_positives, of_negatives = (separated_classes(DISTANCE, size) for size in (positives, negatives))
    scores = [*of_positives.scores[of_positives.labels], *of_negatives.scores[~of_negatives.labels]]
    return known(auc_margin(Sweep(np.repeat([True, False], [positives, negatives]), scores)))


def known(result: Result | None) -> Result:
    """The core gives None where a class is too small for an interval, which none of these is."""
    assert result is not None
    return result


def resamples() -> list[np.ndarray]:
    return list(resampled_rows(TEN, ROUNDS, seed=5))


def resampled_aucs() -> np.ndarray:
    return bootstrap_aucs(TEN, rounds=ROUNDS, seed=5)[0]


def records(size: int) -> list[Sweep]:
    """A hundred test sets with so many in each class, on which to try out the intervals."""
    return fresh_sets(size, size, count=100, seed=2)


@cache
def tumours() -> dict[str, Sweep]:
    measured = breast_cancer_measurements()
    return {name: measured[f"mean {name}"] for name in ("perimeter", "radius", "concavity")}


def resampled_tumours(*names: str) -> np.ndarray:
    return bootstrap_aucs(*(tumours()[name] for name in names), rounds=ROUNDS)


def contests() -> list[list[Sweep]]:
    models = shuffled(TEN, TRIES * CONTESTS, seed=7)
    return [models[start : start + TRIES] for start in range(0, len(models), TRIES)]


def winners_retested() -> list[Sweep]:
    """A model that knows nothing puts new people in a random order too, whatever it has won."""
    return shuffled(TEN, CONTESTS, seed=6)


def tuning_sets() -> list[Sweep]:
    return fresh_sets(10, 10, count=2, seed=0)
