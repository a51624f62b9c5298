"""A real model: naive Bayes on the bundled tumours, and Platt scaling fitted on other tumours."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.special import expit
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import GaussianNB

from metrics_core import Reliability, Sweep

BINS = 5


@dataclass(frozen=True)
class Diagnoses:
    """The test tumours, and the log odds of malignancy that a model gave them."""

    malignant: np.ndarray
    log_odds: np.ndarray

    @cached_property
    def sweep(self) -> Sweep:
        return Sweep(self.malignant, expit(self.log_odds))

    @cached_property
    def groups(self) -> Reliability:
        """The bins that are not empty."""
        return Reliability.by_bins(self.sweep, BINS)

    @property
    def bins(self) -> np.ndarray:
        return np.minimum(BINS * expit(self.log_odds), BINS - 1).astype(int)

    def expected(self, among: np.ndarray) -> float:
        """How many of these tumours are malignant, by the model's own numbers."""
        return float(expit(self.log_odds[among]).sum())


def diagnose(seed: int = 0) -> tuple[Diagnoses, Diagnoses]:
    """Train on a random third and fit the repair on another. Returns the last third, raw and mended."""
    features, benign = load_breast_cancer(return_X_y=True)
    malignant = benign == 0
    train, fit, test = np.array_split(np.random.RandomState(seed).permutation(len(benign)), 3)
    model = GaussianNB().fit(features[train], malignant[train])
    # Many of its probabilities round to exactly 1, so the repair works from the log odds.
    odds = np.diff(model.predict_joint_log_proba(features))
    platt = LogisticRegression(C=1e9, solver="newton-cholesky", tol=1e-10).fit(odds[fit], malignant[fit])
    mended = platt.decision_function(odds[test])
    return Diagnoses(malignant[test], odds[test, 0]), Diagnoses(malignant[test], mended)


RAW, MENDED = diagnose()
SAFEST = RAW.bins == 0  # The tumours of the lowest bin before the repair.


def forecasts(mended: float) -> np.ndarray:
    """Each tumour's chance of being malignant, that share of the way through the repair."""
    return expit(RAW.log_odds) + (expit(MENDED.log_odds) - expit(RAW.log_odds)) * mended
