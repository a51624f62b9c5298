"""Which way probabilities err, if the rows show it."""

import math
from enum import StrEnum

import numpy as np

from metrics_core.assessment import ENOUGH_PER_CLASS, SIGNIFICANCE
from metrics_core.reliability import Reliability, require_probabilities
from metrics_core.sweep import Floats, Sweep

ENOUGH_FORECASTS = 50
_LEVEL = SIGNIFICANCE / 3  # Shared among the tests of level, of boldness and of the bins.
_SUREST = 1e-3  # So that forecasts of exactly 0 and 1 have log odds, and a variance.
_LEAST_VARIANCE = 3  # Of a bin's count of positives, for it to be nearly normal.


class Lean(StrEnum):
    """`UNEVEN` errs in no one direction. `CANNOT_TELL` is no proof that the probabilities are right."""

    TOO_HIGH = "too_high"
    TOO_LOW = "too_low"
    OVERCONFIDENT = "overconfident"
    UNDERCONFIDENT = "underconfident"
    UNEVEN = "uneven"
    CANNOT_TELL = "cannot_tell"
    TOO_FEW = "too_few"


def lean_of(sweep: Sweep) -> Lean:
    """The clearer of two score tests, for a shift and for a slope in the log odds.

    No direction is named if the two explain under half of how far ten bins stray from their forecasts.
    """
    require_probabilities(sweep)
    if sweep.total < ENOUGH_FORECASTS or min(sweep.positives, sweep.negatives) < ENOUGH_PER_CLASS:
        return Lean.TOO_FEW
    each = Reliability.by_score(sweep)
    surplus, variance = _surplus(each)
    tempered = each.mean.clip(_SUREST, 1 - _SUREST)
    log_odds = np.log(tempered / (1 - tempered))
    boldness = log_odds - np.average(log_odds, weights=variance)
    shift = surplus.sum() / math.sqrt(variance.sum())
    slope = surplus @ boldness / math.sqrt(variance @ boldness**2) if np.ptp(log_odds) else 0.0
    is_clear = math.erfc(max(abs(shift), abs(slope)) / math.sqrt(2)) < _LEVEL
    straying = _straying(sweep)
    if straying and (not is_clear or shift**2 + slope**2 < straying / 2):
        return Lean.UNEVEN
    if not is_clear:
        return Lean.CANNOT_TELL
    if abs(shift) >= abs(slope):
        return Lean.TOO_LOW if shift > 0 else Lean.TOO_HIGH
    return Lean.UNDERCONFIDENT if slope > 0 else Lean.OVERCONFIDENT


def _surplus(groups: Reliability) -> tuple[Floats, Floats]:
    """Each group's positives beyond those forecast, and the variance of that if the forecasts are right."""
    tempered = groups.mean.clip(_SUREST, 1 - _SUREST)
    return groups.positives - groups.cases * groups.mean, groups.cases * tempered * (1 - tempered)


def _straying(sweep: Sweep) -> float:
    """The bins' chi-square beyond what chance would give, or 0 if it is not significant."""
    from scipy.special import chdtrc

    surplus, variance = _surplus(Reliability.by_bins(sweep))
    squares = (surplus**2 / variance)[variance >= _LEAST_VARIANCE]
    is_significant = len(squares) and chdtrc(len(squares), squares.sum()) < _LEVEL
    return float(squares.sum() - len(squares)) if is_significant else 0.0
