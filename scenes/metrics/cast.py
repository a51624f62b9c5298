"""The ten cases, and the places where chapters hand them on to each other."""

import numpy as np
from numpy.typing import NDArray

from metric_lectures.stage import Region, story
from metrics_core import TEN_PEOPLE, Sweep, ten_people

TEN = ten_people()
FIRST_CUT = 55


def hidden_values() -> list[float]:
    """What the score cannot see: the story's own values, or else the people's heights."""
    return list(story().hidden or (person.metres for person in TEN_PEOPLE))


def better_scores() -> Sweep:
    """The same cases, scored with the hidden variable too."""
    power = story().power if story().hidden else 2  # Weight over height squared.
    return Sweep(
        TEN.labels, [score / hidden**power for score, hidden in zip(TEN.scores, hidden_values(), strict=True)]
    )


def strip_and_below(region: Region) -> list[Region]:
    """As a `Dashboard` divides it."""
    return region.rows(2, 3, gap=0.5)


def beside_a_plane(region: Region) -> tuple[Region, Region, Region]:
    """The axis, the space under it, and a plane that takes the whole height."""
    left, plane = region.columns(1, 1, gap=0.5)
    axis, under = left.rows(1, 1)
    return axis, under, plane.fitted(1.03, across=1)


def centre_stage(region: Region) -> Region:
    """For the cases at their largest, with a row free above them."""
    return region.part(height=0.72, up=0.24)


def beside_the_matrix(region: Region) -> list[Region]:
    return region.columns(5, 6)


def stretches() -> NDArray[np.float64]:
    """Each case's height on screen, from its hidden value."""
    hidden = hidden_values()
    return np.interp(hidden, [min(hidden), max(hidden)], [0.78, 1.23])
