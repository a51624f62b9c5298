"""Changing probabilities along a straight line in their log odds.

Fit on held-out cases, and judge the result on others. The fit has no penalty and no smoothing.
"""

import math

import numpy as np
from numpy.typing import ArrayLike

from metrics_core.logistic import Logistic, fit_to_counts
from metrics_core.reliability import Reliability, require_probabilities
from metrics_core.sweep import Floats, Sweep


def rescaled(forecasts: ArrayLike, slope: float = 1.0, intercept: float = 0.0) -> Floats:
    """sigmoid(slope × log odds + intercept). A slope above 1 is bolder. Exactly 0 and 1 never move."""
    from scipy.special import expit, logit

    given = np.asarray(forecasts, dtype=float)
    for outside in given[~((given >= 0) & (given <= 1))][:1]:
        raise ValueError(f"A probability must lie within 0 to 1; got {outside}.")
    is_certain = (given == 0) | (given == 1)
    return np.where(is_certain, given, expit(slope * logit(np.where(is_certain, 0.5, given)) + intercept))


def at_prevalence(forecasts: ArrayLike, *, learnt: float, actual: float) -> Floats:
    """Move forecasts from the prevalence they were `learnt` at to the `actual` one, by Bayes' rule."""
    for prevalence in (learnt, actual):
        if not 0 < prevalence < 1:
            raise ValueError(f"A prevalence must lie strictly between 0 and 1; got {prevalence}.")
    return rescaled(forecasts, intercept=math.log(actual / (1 - actual) * (1 - learnt) / learnt))


def fit_platt(sweep: Sweep) -> Logistic:
    """Platt scaling: the likeliest slope and intercept for `rescaled`. Forecasts of 0 or 1 are left out."""
    require_probabilities(sweep)
    each = Reliability.by_score(sweep)
    movable = (each.mean > 0) & (each.mean < 1)
    forecasts, positives = each.mean[movable], each.positives[movable]
    negatives = each.cases[movable] - positives
    ones, zeros = forecasts[positives > 0], forecasts[negatives > 0]
    if not (len(ones) and len(zeros) and ones[0] < zeros[-1] and zeros[0] < ones[-1]):
        raise ValueError(
            "Platt scaling needs positives and negatives whose forecasts overlap, strictly between 0 and 1. "
            "Without that, no one slope is best."
        )
    from scipy.special import logit

    return fit_to_counts(logit(forecasts), positives, each.cases[movable])
