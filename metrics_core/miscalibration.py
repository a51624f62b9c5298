"""Which way probabilities err, if the rows show it."""

import math
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from metrics_core.assessment import ENOUGH_PER_CLASS, SIGNIFICANCE
from metrics_core.reliability import Reliability, require_probabilities
from metrics_core.sweep import Floats, Sweep
from metrics_core.uncertainty import robust_auc_interval

ENOUGH_FORECASTS = 50
NEARLY_SURE = 0.99
_LEVEL = SIGNIFICANCE / 4  # Shared among the tests of the shift, the slope, the groups and the surprises.
# No forecast counts as surer than this many mistakes in all the rows, so 0 and 1 have finite log odds.
_FEWEST_MISTAKES = 0.2
_MOST_GROUPS = 10
_LEAST_VARIANCE = 3  # A group's count of positives needs about this much variance to be nearly normal.


class Miscalibration(StrEnum):
    """How probabilities differ from the real shares of positives.

    `INVERTED` probabilities rank worse than chance. `UNEVEN` ones err, in no clear direction overall.
    `CANNOT_TELL` is no proof that they are right.
    """

    TOO_HIGH = "too_high"
    TOO_LOW = "too_low"
    OVERCONFIDENT = "overconfident"
    UNDERCONFIDENT = "underconfident"
    INVERTED = "inverted"
    UNEVEN = "uneven"
    CANNOT_TELL = "cannot_tell"
    TOO_FEW = "too_few"
    NOT_INDEPENDENT = "not_independent"


@dataclass(frozen=True)
class Surprise:
    """The cases with forecasts from `low` to `high`, whose count of `positives` belies their `mean`.

    The `p_value` is two-sided, for this band alone, and None if the band was not tested.
    """

    low: float
    high: float
    mean: float
    cases: int
    positives: int
    p_value: float | None = None


def surprises_in(sweep: Sweep) -> list[Surprise]:
    """The bands that fail an exact binomial test, with Bonferroni's correction for their number.

    The bands are the tenths of a reliability diagram, and the nearly sure forecasts at each end.
    """
    from scipy.special import bdtr, bdtrc

    tenths, each = Reliability.by_bins(sweep), Reliability.by_score(sweep)
    members = [
        (each.mean >= low) & (each.mean <= high) for low, high in zip(tenths.low, tenths.high, strict=True)
    ]
    members += [tail for tail in (each.mean <= 1 - NEARLY_SURE, each.mean >= NEARLY_SURE) if tail.any()]
    found, floor = [], _FEWEST_MISTAKES / sweep.total
    for own in members:
        forecasts, cases, positives = (
            each.mean[own],
            int(each.cases[own].sum()),
            int(each.positives[own].sum()),
        )
        mean = float(np.average(forecasts, weights=each.cases[own]))
        chance = min(max(mean, floor), 1 - floor)
        p = 2 * float(min(bdtr(positives, cases, chance), bdtrc(positives - 1, cases, chance)))
        # Over one case from its mean, a binomial's tail bounds that of unequal forecasts (Hoeffding 1956).
        if abs(positives - cases * chance) > 1 and p * len(members) < _LEVEL:
            found.append(Surprise(float(forecasts[0]), float(forecasts[-1]), mean, cases, positives, p))
    return found


def miscalibration_of(sweep: Sweep, *, independent: bool = True) -> Miscalibration:
    """The clearer of two score tests: for a shift in the log odds, and for a slope once that shift is made.

    No direction is named if the two explain under half of how far groups of like forecasts still stray.
    These tests hardly weigh forecasts near 0 or 1, so any of `surprises_in` also counts as a fault.
    """
    require_probabilities(sweep)
    if not independent:
        return Miscalibration.NOT_INDEPENDENT
    if sweep.total < ENOUGH_FORECASTS or min(sweep.positives, sweep.negatives) < ENOUGH_PER_CLASS:
        return Miscalibration.TOO_FEW
    if (interval := robust_auc_interval(sweep)) and interval[1] < 0.5:
        return Miscalibration.INVERTED
    shift, slope, misfit = _test_statistics(sweep)
    is_clear = _is_clear(max(abs(shift), abs(slope)))
    if misfit and (not is_clear or shift**2 + slope**2 < misfit / 2):
        return Miscalibration.UNEVEN
    if not is_clear:
        return Miscalibration.UNEVEN if surprises_in(sweep) else Miscalibration.CANNOT_TELL
    if abs(shift) >= abs(slope):
        return Miscalibration.TOO_LOW if shift > 0 else Miscalibration.TOO_HIGH
    return Miscalibration.UNDERCONFIDENT if slope > 0 else Miscalibration.OVERCONFIDENT


def _test_statistics(sweep: Sweep) -> tuple[float, float, float]:
    """The z of the shift, the z of the slope, and the groups' misfit."""
    from scipy.optimize import brentq  # SciPy is slow to import.
    from scipy.special import expit, logit

    each, floor = Reliability.by_score(sweep), _FEWEST_MISTAKES / sweep.total
    forecasts = each.mean.clip(floor, 1 - floor)
    shift = _score_z(each, forecasts, np.ones_like(forecasts))

    log_odds, reach = logit(forecasts), -2 * logit(floor)
    offset = brentq(lambda a: each.cases @ expit(log_odds + a) - sweep.positives, -reach, reach, xtol=1e-6)
    shifted = expit(log_odds + offset)
    surplus, variance = each.positives - each.cases * shifted, each.cases * shifted * (1 - shifted)
    centred = log_odds - np.average(log_odds, weights=variance)
    slope = _score_z(each, shifted, centred) if np.ptp(log_odds) else 0.0
    return shift, slope, _misfit(surplus, variance)


def _is_clear(z: float) -> bool:
    return math.erfc(abs(z) / math.sqrt(2)) < _LEVEL


def _score_z(each: Reliability, forecasts: Floats, direction: Floats) -> float:
    """The score test's z for moving the log odds along `direction`.

    Where few mistakes are expected, that z is far from normal, and one unlucky case makes it large.
    It is therefore clear only if the likelihood ratio's z is too, and otherwise gives way to that one.
    """
    from scipy.optimize import minimize_scalar
    from scipy.special import logit

    spread = math.sqrt(each.cases @ (forecasts * (1 - forecasts) * direction**2))
    z = float((each.positives - each.cases * forecasts) @ direction / spread)
    if not _is_clear(z):
        return z
    log_odds = logit(forecasts)

    def deviance(step: float) -> float:
        moved = log_odds + step * direction / spread
        return 2 * float(each.cases @ np.logaddexp(0, moved) - each.positives @ moved)

    ratio_z = math.sqrt(max(deviance(0) - minimize_scalar(deviance, bounds=sorted((0, 2 * z))).fun, 0))
    return z if _is_clear(ratio_z) else math.copysign(ratio_z, z)


def _misfit(surplus: Floats, variance: Floats) -> float:
    """The groups' chi-square beyond what chance would give, or 0 if it is not significant.

    The groups have about equal variance, so they suit forecasts of any size.
    """
    from scipy.special import chdtrc

    count = min(_MOST_GROUPS, int(variance.sum() / _LEAST_VARIANCE))
    middles = (np.cumsum(variance) - variance / 2) / variance.sum()
    starts = np.flatnonzero(np.diff(np.floor(middles * count), prepend=-1))
    # Ties can leave a group with too little variance, and then it joins a neighbour.
    while len(starts) > 1 and (sizes := np.add.reduceat(variance, starts)).min() < _LEAST_VARIANCE / 2:
        starts = np.delete(starts, max(int(sizes.argmin()), 1))
    squares = np.sum(np.add.reduceat(surplus, starts) ** 2 / np.add.reduceat(variance, starts))
    freedom = len(starts) - 1  # The shift was fitted to these rows.
    return float(squares - freedom) if freedom and chdtrc(freedom, squares) < _LEVEL else 0.0
