"""The logistic model of one feature, and its inverse."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from metrics_core.samples import checked_samples
from metrics_core.sweep import Floats

_Counts = NDArray[np.integer]


def sigmoid(z: float) -> float:
    """1 / (1 + e^−z), without overflow at either end."""
    small = math.exp(-abs(z))
    return 1 / (1 + small) if z >= 0 else small / (1 + small)


def log_odds(probability: float) -> float:
    """The inverse of `sigmoid`."""
    if not 0 < probability < 1:
        raise ValueError(f"The probability must lie strictly between 0 and 1; got {probability}.")
    return math.log(probability / (1 - probability))


@dataclass(frozen=True)
class Logistic:
    """probability = sigmoid(slope × value + intercept)."""

    slope: float
    intercept: float

    def z(self, value: float) -> float:
        return self.slope * value + self.intercept

    def probability(self, value: float) -> float:
        return sigmoid(self.z(value))

    def surprises(self, labels: ArrayLike, values: ArrayLike) -> Floats:
        """For each case, minus the log of the probability given to its class. Their mean is the log loss."""
        positive, feature = checked_samples(labels, values)
        return np.logaddexp(0, np.where(positive, -1, 1) * (self.slope * feature + self.intercept))

    def value_at(self, probability: float) -> float:
        """The feature value that the model maps to this probability."""
        if self.slope == 0:
            raise ValueError("The model is flat, so no one value has that probability.")
        return (log_odds(probability) - self.intercept) / self.slope


def fit_logistic(labels: ArrayLike, values: ArrayLike) -> Logistic:
    """The model of scikit-learn's `LogisticRegression()`, with its default L2 penalty, on the raw values."""
    positive, feature = checked_samples(labels, values)
    if positive.all() or not positive.any():
        raise ValueError("A logistic fit needs both classes, but the labels hold only one.")
    return fit_to_counts(feature, positive.astype(int), np.ones(len(feature), int), penalty=1)


def fit_to_counts(values: Floats, positives: _Counts, cases: _Counts, *, penalty: float = 0) -> Logistic:
    """The model with the least total surprise plus `penalty` × slope² / 2, from the counts at each value.

    scikit-learn finds the same, but importing it would add a second and a half to every edit of a chapter.
    """
    from scipy.optimize import minimize
    from scipy.special import expit

    # On standardised values, one tolerance suits any unit.
    centre, spread, total = values.mean(), values.std() or 1, cases.sum()
    design = np.stack([(values - centre) / spread, np.ones(len(values))])
    ridge = np.diag([penalty / spread**2, 0])

    def loss_and_gradient(weights: Floats) -> tuple[float, Floats]:
        z = weights @ design
        loss = cases @ np.logaddexp(0, z) - positives @ z + weights @ ridge @ weights / 2
        return loss / total, (design @ (cases * expit(z) - positives) + ridge @ weights) / total

    def hessian(weights: Floats) -> Floats:
        z = weights @ design
        return (design * cases * expit(z) * expit(-z) @ design.T + ridge) / total

    best = minimize(loss_and_gradient, np.zeros(2), jac=True, hess=hessian, method="trust-exact", tol=1e-12)
    slope = float(best.x[0] / spread)
    return Logistic(slope, float(best.x[1] - slope * centre))


def fit_rescaled_logistic(labels: ArrayLike, values: ArrayLike) -> Logistic:
    """`fit_logistic` in a unit that makes the values span 10 to 100, so that the penalty is slight.

    On raw values that span less than 1, such as probabilities, the penalty would all but flatten the curve.
    """
    positive, feature = checked_samples(labels, values)
    unit = 10.0 ** (math.floor(math.log10(np.ptp(feature) or 1)) - 1)
    origin = 100 * unit * math.floor(feature.min() / (100 * unit))
    fitted = fit_logistic(positive, (feature - origin) / unit)
    return Logistic(fitted.slope / unit, fitted.intercept - fitted.slope * origin / unit)
