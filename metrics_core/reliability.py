"""Groups of cases with like scores, and how many of each group were positive."""

from __future__ import annotations

from bisect import bisect_left
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from metrics_core.sweep import Floats, Sweep
from metrics_core.uncertainty import check_confidence


@dataclass(frozen=True, eq=False)
class Reliability:
    """One entry for each group, from the lowest scores up. No group is empty, and no tie is split.

    `low`, `high` and `mean` are of the group's scores. A reliability diagram plots `observed` over `mean`.
    """

    low: Floats
    high: Floats
    mean: Floats
    cases: NDArray[np.int64]
    positives: NDArray[np.int64]

    @classmethod
    def by_score(cls, sweep: Sweep) -> Reliability:
        """A group for each distinct score."""
        rising = slice(None, None, 1 if sweep.lower_is_positive else -1)
        scores = sweep.thresholds[1:][rising]
        return cls(scores, scores, scores, np.diff(sweep.tp + sweep.fp)[rising], np.diff(sweep.tp)[rising])

    @classmethod
    def by_bins(cls, sweep: Sweep, bins: int = 10) -> Reliability:
        """Groups of equal width from 0 to 1. A forecast on an edge joins the lower, as in scikit-learn."""
        require_probabilities(sweep)
        if bins < 1:
            raise ValueError(f"A reliability diagram needs at least one bin; got {bins}.")
        each = cls.by_score(sweep)
        return each._pooled(np.searchsorted(each.mean, np.arange(1, bins) / bins, side="right"))

    @classmethod
    def isotonic(cls, sweep: Sweep) -> Reliability:
        """Isotonic regression: neighbours are pooled until the share of positives rises at every step."""
        from scipy.optimize import isotonic_regression  # Slow to import, and only the fit needs it.

        each = cls.by_score(sweep)
        fit = isotonic_regression(each.observed, weights=each.cases, increasing=not sweep.lower_is_positive)
        pools = each._pooled(fit.blocks[:-1])
        # Rounding in the fit can leave two pools of one share apart.
        return pools._pooled(np.flatnonzero(np.diff(pools.observed)) + 1)

    def __len__(self) -> int:
        return len(self.cases)

    @property
    def observed(self) -> Floats:
        """The share of each group that is positive."""
        return self.positives / self.cases

    @property
    def calibration_error(self) -> float:
        """The mean gap between a group's forecast and its share of positives, weighted by size (the ECE)."""
        return float(np.average(np.abs(self.observed - self.mean), weights=self.cases))

    def consistency_band(self, confidence: float = 0.95) -> tuple[Floats, Floats]:
        """The lowest and highest share of positives that luck gives each group if its forecast is true."""
        check_confidence(confidence)
        low, high = (
            np.array([_binomial_quantile(share, *group) for group in zip(self.cases, self.mean, strict=True)])
            for share in ((1 - confidence) / 2, (1 + confidence) / 2)
        )
        return low / self.cases, high / self.cases

    def predict(self, scores: ArrayLike) -> Floats:
        """The observed share at these scores. It is constant within a group, and linear between groups."""
        corners = np.column_stack([self.low, self.high]).ravel()
        return np.interp(np.asarray(scores, dtype=float), corners, np.repeat(self.observed, 2))

    def _pooled(self, cuts: NDArray[np.intp]) -> Reliability:
        """Merge neighbouring groups, starting a new group at each index in `cuts`."""
        starts = np.union1d([0], cuts[cuts < len(self)])
        low, high = self.low[starts], self.high[np.append(starts[1:], len(self)) - 1]
        cases, positives = np.add.reduceat(self.cases, starts), np.add.reduceat(self.positives, starts)
        mean = np.add.reduceat(self.mean * self.cases, starts) / cases
        return Reliability(low, high, mean.clip(low, high), cases, positives)


def holds_probabilities(sweep: Sweep) -> bool:
    """Whether the scores lie within 0 to 1, with higher meaning positive."""
    return not sweep.lower_is_positive and bool(sweep.thresholds[-1] >= 0 and sweep.thresholds[1] <= 1)


def require_probabilities(sweep: Sweep) -> None:
    if sweep.lower_is_positive:
        raise ValueError("Calibration needs the probability of a positive, but here lower means positive.")
    if not holds_probabilities(sweep):
        low, high = sweep.thresholds[[-1, 1]]
        raise ValueError(f"Calibration needs scores within 0 to 1, but these run from {low} to {high}.")


def _binomial_quantile(share: float, trials: int, chance: float) -> int:
    """`scipy.stats` has this too, but importing that would add a third of a second to every worker."""
    from scipy.special import bdtr

    return bisect_left(range(trials), share, key=lambda successes: bdtr(successes, trials, chance))
