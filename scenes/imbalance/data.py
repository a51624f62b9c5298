"""The lecture's populations, and the places where chapters hand them on to each other."""

import math
from functools import lru_cache
from typing import NamedTuple

from metric_lectures.stage import Region, Style, words
from metrics_core import Cell, Counts, Sweep, rare_positives
from metrics_core.examples import guessing

CROWDS = BALANCED, LARGER, RARE, RAREST = (50, 200, 950, 4950)  # Healthy people, beside the same patients.
THRESHOLD = 1.2
SHARE = 0.4  # Of everyone, whom a guess flags.

_population = lru_cache(maxsize=8)(rare_positives)
MODEL = _population(RARE)
PATIENTS = MODEL.positives


def among(healthy: int) -> Sweep:
    return _population(healthy)


def guess(healthy: int = BALANCED, share: float = SHARE) -> Counts:
    return guessing(PATIENTS, healthy, share)


def size(healthy: int) -> float:
    """A crowd as a driver's value, so that it grows by equal factors in equal times."""
    return math.log(healthy)


def headcount(value: float) -> int:
    return round(math.exp(value))


def of_size(value: float) -> Sweep:
    return among(headcount(value))


def in_words(cell: Cell, count: int) -> str:
    return words(f"count_{cell}", n=count)


def town_and_side(region: Region) -> list[Region]:
    return region.columns(2.2, 1)


class ThreeUp(NamedTuple):
    """People on the left, then both planes, each over a number."""

    people: Region
    roc: Region
    pr: Region
    under_roc: Region
    under_pr: Region


def three_up(region: Region) -> ThreeUp:
    people, *others = region.columns(1, 1.02, 1.02, gap=0.5)
    (roc, under_roc), (pr, under_pr) = (column.rows(5.4, 1, gap=0.3) for column in others)
    indent = 2 * Style.LABEL.line
    return ThreeUp(people, roc, pr, under_roc.inset(left=indent), under_pr.inset(left=indent))
