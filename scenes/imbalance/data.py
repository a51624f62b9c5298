"""The lecture's populations: the same patients, among more and more healthy people."""

import math
from functools import lru_cache

import numpy as np

from metrics_core import OperatingPoint, Sweep, rare_positives, retested
from metrics_core.examples import NEEDLE_FOUND

TEST = NEEDLE_FOUND  # A test that finds all of a town's few patients.
RETEST = retested(TEST)
FLAGGED_TWICE = np.flatnonzero(np.random.default_rng(11).random(TEST.fp) < (TEST.fpr or 0))  # False alarms.

CROWDS = BALANCED, RARE, RAREST = (50, 950, 4950)  # Numbers of healthy people.
THRESHOLD = 1.2
LOTTERY_THRESHOLD = 0.6

sweep_with = lru_cache(maxsize=8)(rare_positives)
MODEL = sweep_with(RARE)
PATIENTS = MODEL.positives


def point_with(healthy: int) -> OperatingPoint:
    return sweep_with(healthy).at(THRESHOLD)


@lru_cache(maxsize=16)
def lottery(healthy: int = BALANCED, seed: int = 1) -> Sweep:
    """Everyone's score is a random number from 0 to 1, which they keep when more people join."""
    everyone = np.arange(PATIENTS + healthy)
    return Sweep(everyone < PATIENTS, np.random.default_rng(seed).random(len(everyone)))


def log_size(healthy: int) -> float:
    """A driver's value for so many healthy people. A glide then grows the crowd at a steady rate."""
    return math.log(healthy)


def headcount(value: float) -> int:
    """The inverse of `log_size`."""
    return round(math.exp(value))


def sweep_at_log_size(value: float) -> Sweep:
    return sweep_with(headcount(value))
