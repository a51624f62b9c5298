"""The lecture's populations: the same patients, among more and more healthy people."""

import math
from functools import lru_cache

from metrics_core import Counts, Sweep, rare_positives, retested
from metrics_core.examples import NEEDLE_FOUND, guessing

TEST = NEEDLE_FOUND  # A test that finds all of a town's few patients.
RETEST = retested(TEST)

CROWDS = BALANCED, LARGER, RARE, RAREST = (50, 200, 950, 4950)  # Numbers of healthy people.
THRESHOLD = 1.2
SHARE = 0.4  # The share of everyone that a random guess flags.

_population = lru_cache(maxsize=8)(rare_positives)
MODEL = _population(RARE)
PATIENTS = MODEL.positives


def sweep_with(healthy: int) -> Sweep:
    """The model's scores for the patients and so many healthy people."""
    return _population(healthy)


def random_counts(healthy: int = BALANCED, share: float = SHARE) -> Counts:
    """The expected counts when that share of everyone is flagged at random."""
    return guessing(PATIENTS, healthy, share)


def log_size(healthy: int) -> float:
    """A driver's value for so many healthy people. A glide then grows the crowd at a steady rate."""
    return math.log(healthy)


def headcount(value: float) -> int:
    """The inverse of `log_size`."""
    return round(math.exp(value))


def sweep_at_log_size(value: float) -> Sweep:
    return sweep_with(headcount(value))
