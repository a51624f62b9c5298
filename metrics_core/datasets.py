"""The lectures' populations. None uses random numbers, so every render shows the same figures."""

from dataclasses import dataclass
from functools import lru_cache
from statistics import NormalDist

import numpy as np

from metrics_core.recalibration import rescaled
from metrics_core.sweep import Floats, Sweep

_OBESE_BMI = 30
_DAYS_IN_A_GROUP, _RAINY_DAYS = 20, (2, 6, 10, 14, 18)


@dataclass(frozen=True)
class Person:
    """An invented person. Height is the hidden variable that weight alone cannot reveal."""

    kg: int
    metres: float

    @property
    def positive(self) -> bool:
        return self.kg / self.metres**2 >= _OBESE_BMI


TEN_PEOPLE = (
    Person(42, 1.38),
    Person(48, 1.22),
    Person(50, 1.45),
    Person(53, 1.61),
    Person(57, 1.85),
    Person(58, 1.27),
    Person(62, 1.83),
    Person(65, 1.31),
    Person(72, 1.45),
    Person(80, 1.62),
)


def ten_people(shift: float = 0.0) -> Sweep:
    """The ten people scored by weight, with `shift` kilograms added to each positive."""
    return Sweep(
        [person.positive for person in TEN_PEOPLE],
        [person.kg + shift * person.positive for person in TEN_PEOPLE],
    )


@lru_cache(maxsize=16)
def normal_quantiles(n: int) -> Floats:
    """An ideal sample of the standard normal distribution: its quantiles at (i + ½) / n."""
    if n < 1:
        raise ValueError(f"A sample needs at least one member; got {n}.")
    normal = NormalDist()
    quantiles = np.array([normal.inv_cdf((i + 0.5) / n) for i in range(n)])
    quantiles.flags.writeable = False
    return quantiles


def _two_classes(positives: Floats, negatives: Floats) -> Sweep:
    labels = np.repeat([True, False], [len(positives), len(negatives)])
    return Sweep(labels, np.concatenate([positives, negatives]))


def separated_classes(distance: float, size: int = 200) -> Sweep:
    """Two equal bell curves whose centres lie `distance` standard deviations apart."""
    return _two_classes(distance + normal_quantiles(size), normal_quantiles(size))


def crossing_models(size: int = 200) -> tuple[Sweep, Sweep]:
    """Two models of nearly one AUC. The second spreads the positives twice as wide, so the curves cross."""
    return separated_classes(1.2, size), _two_classes(
        1.9 + 2 * normal_quantiles(size), normal_quantiles(size)
    )


def rare_positives(negatives: int, distance: float = 1.5) -> Sweep:
    """50 positives among any number of negatives, centred `distance` of their standard deviations higher."""
    return _two_classes(distance + 0.8 * normal_quantiles(50), normal_quantiles(negatives))


def hundred_days(boldness: float = 1.0) -> Sweep:
    """Five groups of twenty days, and a forecast of rain whose log odds are `boldness` times the true ones.

    The days are listed group by group, with each group's rainy ones first.
    """
    rainy = np.array(_RAINY_DAYS)
    labels = (np.arange(_DAYS_IN_A_GROUP) < rainy[:, None]).ravel()
    # Rounded, so that an honest 0.3 is on the same side of a threshold as one that is typed.
    return Sweep(labels, np.repeat(rescaled(rainy / _DAYS_IN_A_GROUP, boldness).round(14), _DAYS_IN_A_GROUP))


@lru_cache(maxsize=1)
def login_scores() -> Sweep:
    """A day's million honest logins and a thousand break-ins, scored by how suspicious they look."""
    return _two_classes(3.5 + normal_quantiles(1_000), normal_quantiles(1_000_000))
