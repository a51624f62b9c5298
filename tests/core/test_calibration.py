import math
from dataclasses import astuple
from fractions import Fraction

import numpy as np
import pytest
from pytest import approx
from sklearn import metrics
from sklearn.calibration import calibration_curve
from sklearn.isotonic import IsotonicRegression

from metrics_core import (
    Calibration,
    Reliability,
    Sweep,
    at_prevalence,
    fit_platt,
    holds_probabilities,
    hundred_days,
    rescaled,
)


@pytest.fixture(params=range(12))
def sweep(request):
    """Miscalibrated forecasts, with anything from a few distinct ones to no ties."""
    random = np.random.default_rng(request.param)
    forecasts = random.uniform(0.06, 0.94, 50).round(1 + request.param % 4)
    return Sweep(random.random(50) < forecasts ** random.uniform(0.5, 2), forecasts)


def slow_isotonic(sweep):
    """Each case's fit by the max-min formula, in exact fractions."""

    def share(low, high):
        labels = sweep.labels[(sweep.scores >= low) & (sweep.scores <= high)]
        return Fraction(int(labels.sum()), len(labels))

    scores = np.unique(sweep.scores)
    shares = {(low, high): share(low, high) for low in scores for high in scores[scores >= low]}
    fit = {
        score: max(min(shares[a, b] for b in scores[scores >= score]) for a in scores[scores <= score])
        for score in scores
    }
    return np.array([float(fit[score]) for score in sweep.scores])


def test_the_scores_and_parts_agree_with_their_definitions(sweep):
    found, labels, fit = Calibration.of(sweep), sweep.labels, slow_isotonic(sweep)
    assert found.brier == approx(metrics.brier_score_loss(labels, sweep.scores))
    assert found.log_loss == approx(metrics.log_loss(labels, sweep.scores))
    assert found.uncertainty == approx(np.var(labels))
    assert found.discrimination == approx(np.var(fit))
    assert found.miscalibration == approx(found.brier - np.mean((fit - labels) ** 2))
    pools = Reliability.isotonic(sweep)
    assert pools.predict(sweep.scores) == approx(fit)
    assert list(pools.observed) == sorted(set(fit))


def test_the_isotonic_fit_takes_any_scores_and_predicts_between_them(sweep):
    scores, unseen = 100 * sweep.scores, np.linspace(-5, 105, 57)
    expected = IsotonicRegression(out_of_bounds="clip").fit(scores, sweep.labels).predict(unseen)
    assert Reliability.isotonic(Sweep(sweep.labels, scores)).predict(unseen) == approx(expected)
    mirrored = Sweep(sweep.labels, -scores, lower_is_positive=True)
    assert Reliability.isotonic(mirrored).predict(-unseen) == approx(expected)


@pytest.mark.parametrize("bins", [1, 4, 64])
def test_bins_agree_with_scikit_learn(sweep, bins):
    observed, mean = calibration_curve(sweep.labels, sweep.scores, n_bins=bins)
    found = Reliability.by_bins(sweep, bins)
    assert (found.observed, found.mean) == (approx(observed), approx(mean))
    assert found.cases.sum() == sweep.total


def test_a_forecast_on_an_edge_goes_to_the_lower_bin():
    found = Reliability.by_bins(Sweep([0, 0, 1, 0, 1], [0, 0.1, 0.3, 0.31, 1]))
    assert (list(found.low), list(found.high)) == ([0, 0.3, 0.31, 1], [0.1, 0.3, 0.31, 1])


def test_stretching_changes_only_the_miscalibration_and_mending_removes_it(sweep):
    before = Calibration.of(sweep)
    bolder = Calibration.of(Sweep(sweep.labels, rescaled(sweep.scores, 3, 0.5)))
    assert (bolder.discrimination, bolder.uncertainty) == approx((before.discrimination, before.uncertainty))
    mended = Calibration.of(Sweep(sweep.labels, Reliability.isotonic(sweep).predict(sweep.scores)))
    assert (mended.miscalibration, mended.discrimination) == approx((0, before.discrimination))


def test_certainty_costs_nothing_when_right_and_infinite_log_loss_when_wrong():
    assert astuple(Calibration.of(Sweep([0, 1], [0, 1]))) == (0, 0, 0, 0.25, 0.25)
    for forecasts in ([0, 0], [1, 1]):
        found = Calibration.of(Sweep([0, 1], forecasts))
        assert (found.brier, found.log_loss) == (0.5, math.inf)


def test_one_class_is_all_miscalibration():
    assert astuple(Calibration.of(Sweep([1, 1], [0.5, 0.5]))) == approx((0.25, math.log(2), 0.25, 0, 0))


def test_platt_scaling_solves_the_likelihood_equations(sweep):
    fit = fit_platt(sweep)
    errors = sweep.labels - rescaled(sweep.scores, fit.slope, fit.intercept)
    assert (errors.sum(), errors @ np.log(sweep.scores / (1 - sweep.scores))) == approx((0, 0), abs=1e-6)


def test_platt_scaling_undoes_a_stretch_and_leaves_certainty_alone():
    days = hundred_days(3)
    fit = fit_platt(Sweep([*days.labels, 1, 0], [*days.scores, 0, 1]))
    assert astuple(fit) == approx((1 / 3, 0), abs=1e-7)
    assert list(rescaled([0, 0.9, 1], 0)) == [0, 0.5, 1]


def test_a_shifted_forecast_is_the_share_counted_among_more_negatives():
    days = hundred_days()
    copies = np.where(days.labels, 1, 7)
    drier = Sweep(np.repeat(days.labels, copies), np.repeat(days.scores, copies))
    groups = Reliability.by_score(drier)
    shifted = at_prevalence(groups.mean, learnt=days.prevalence, actual=drier.prevalence)
    assert shifted == approx(groups.observed)
    assert at_prevalence(shifted, learnt=drier.prevalence, actual=days.prevalence) == approx(groups.mean)


def test_which_scores_are_probabilities():
    assert holds_probabilities(Sweep([0, 1], [0, 1]))
    assert not holds_probabilities(Sweep([0, 1], [-0.1, 1]))
    assert not holds_probabilities(Sweep([0, 1], [0, 1], lower_is_positive=True))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Calibration.of(Sweep([0, 1], [20, 90])), "run from 20.0 to 90.0"),
        (lambda: Calibration.of(Sweep([0, 1], [0, 1], lower_is_positive=True)), "lower means positive"),
        (lambda: Reliability.by_bins(hundred_days(), 0), "at least one bin"),
        (lambda: fit_platt(Sweep([0, 0, 1, 1], [0.2, 0.5, 0.5, 0.8])), "overlap"),
        (lambda: fit_platt(Sweep([1, 1], [0.2, 0.8])), "overlap"),
        (lambda: rescaled([0.5, math.nan]), "got nan"),
        (lambda: at_prevalence(0.9, learnt=0.5, actual=0), "strictly between"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
