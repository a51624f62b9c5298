"""The 95% interval of an AUC."""

from itertools import product

import numpy as np
import pytest
from pytest import approx
from scipy.optimize import brentq
from scipy.special import expit, logit, ndtr, ndtri

from metrics_core import Sweep, assess, auc_interval, auc_margin, robust_auc_interval
from metrics_core.uncertainty import robust_ends

Z = ndtri(0.975)
ROUNDS = 2000
RATING_EDGES = np.array([-0.5, 0.5, 1.25, 2])


def simulated(auc, positives, negatives, spread, is_rated):
    """The true AUC of two bell curves, and the AUC and DeLong's variance of many samples of them."""
    random, distance = np.random.RandomState(0), ndtri(auc) * np.hypot(1, spread)
    ill = distance + spread * random.standard_normal((ROUNDS, positives, 1))
    well = random.standard_normal((ROUNDS, 1, negatives))
    if is_rated:
        ill, well = np.digitize(ill, RATING_EDGES), np.digitize(well, RATING_EDGES)
        edges = np.array([-np.inf, *RATING_EDGES, np.inf])
        of_well = np.diff(ndtr(edges))
        auc = np.diff(ndtr((edges - distance) / spread)) @ (np.cumsum(of_well) - of_well / 2)
    half_wins = (ill > well).astype(np.int8) + (ill >= well)
    shares = [half_wins.mean(axis) / 2 for axis in (1, 2)]
    return auc, shares[0].mean(1), sum(own.var(1, ddof=1) / own.shape[1] for own in shares)


def test_the_interval_covers_93_percent_where_delongs_falls_short():
    robust, plain = [], []
    for auc, sizes, spread, is_rated in product(
        (0.7, 0.95), ((15, 60), (30, 30)), (0.5, 1, 2), (False, True)
    ):
        truth, aucs, variances = simulated(auc, *sizes, spread, is_rated)
        low, high = robust_ends(aucs, variances, *sizes)
        robust.append(np.mean((low <= truth) & (truth <= high)))
        plain.append(np.mean(np.abs(aucs - truth) <= Z * np.sqrt(variances)))
    assert min(robust) >= 0.93 and min(plain) < 0.85


@pytest.mark.parametrize(("spread", "widest"), [(0.2, "score"), (6, "logit")])
def test_each_end_is_the_wider_of_two_intervals(spread, widest):
    labels = np.arange(132) < 12
    sweep = Sweep(labels, np.random.RandomState(1).randn(132) * np.where(labels, spread, 1) + labels)

    def excess(true):
        variance = true * (1 - true) * (1 + 65 * ((1 - true) / (2 - true) + true / (1 + true))) / (12 * 120)
        return (true - sweep.auc) ** 2 - Z**2 * variance

    ends = {
        "score": (brentq(excess, 0, sweep.auc), brentq(excess, sweep.auc, 1)),
        "logit": expit(
            logit(sweep.auc) + np.array([-1, 1]) * auc_margin(sweep) / sweep.auc / (1 - sweep.auc)
        ),
    }
    assert robust_auc_interval(sweep) == approx(ends[widest])


def test_a_perfect_ranking_is_not_certain():
    labels = np.arange(30) < 12
    low, high = robust_auc_interval(Sweep(labels, labels))
    assert 0.8 < low < 0.9 and high == 1
    assert robust_auc_interval(Sweep(labels, ~labels)) == approx((0, 1 - low))


def test_an_assessment_has_both_intervals_only_for_independent_rows():
    sweep = Sweep([1, 0, 1, 1, 0, 0], [6, 5, 4, 3, 2, 1])
    found, related = assess(sweep), assess(sweep, independent=False)
    assert (found.auc_interval, found.delong_interval) == (robust_auc_interval(sweep), auc_interval(sweep))
    assert (related.auc_interval, related.delong_interval) == (None, None)
