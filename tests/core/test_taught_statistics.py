"""The smaller statistics that lectures show, each against an independent way to reach it."""

from itertools import product

import numpy as np
import pytest
from pytest import approx
from scipy.stats import binom

from metrics_core import (
    Counts,
    Reliability,
    Sweep,
    bootstrap_aucs,
    bootstrap_rocs,
    break_even_probability,
    drawn_test_sets,
    every_order,
    log_odds,
    median_best_auc,
    sigmoid,
    ten_people,
    typical_margin,
)


def test_at_the_break_even_probability_flagging_and_leaving_cost_the_same():
    prices = {"miss": 7, "false_alarm": 3}
    ill = round(100 * break_even_probability(**prices))
    flagged, left = Counts(tp=ill, fn=0, fp=100 - ill, tn=0), Counts(tp=0, fn=ill, fp=0, tn=100 - ill)
    assert flagged.cost(**prices) == left.cost(**prices) == 210


@pytest.mark.parametrize(("miss", "false_alarm"), [(0, 0), (-1, 2), (np.inf, 1)])
def test_some_prices_have_no_break_even_probability(miss, false_alarm):
    with pytest.raises(ValueError, match=r"free|Prices"):
        break_even_probability(miss=miss, false_alarm=false_alarm)


def test_the_calibration_error_weighs_groups_by_size_and_lets_no_gaps_cancel():
    groups = Reliability.by_score(Sweep([1, 1, 0, 0, 0], [0.25] * 4 + [0.75]))
    assert groups.calibration_error == approx((4 * 0.25 + 0.75) / 5)


def test_the_consistency_band_is_the_middle_of_a_binomial():
    """Ten fair coins give under 2 heads 1.1% of the time, under 3 heads 5.5%, and under 4 heads 17%."""
    groups = Reliability.by_score(Sweep([0] * 13, [0] * 3 + [0.5] * 10))
    assert np.array(groups.consistency_band()).tolist() == [[0, 0.2], [0, 0.8]]
    assert np.array(groups.consistency_band(0.8)).tolist() == [[0, 0.3], [0, 0.7]]


@pytest.mark.parametrize("rows", [7, 300, 200_000])
def test_the_consistency_band_is_that_of_scipy(rows):
    scores = np.random.default_rng(rows).choice([0, 1e-6, 0.03, 0.5, 0.77, 0.9999, 1], rows)
    groups = Reliability.by_score(Sweep(scores > 0.5, scores))
    expected = np.array(binom.interval(0.95, groups.cases, groups.mean)) / groups.cases
    assert np.array_equal(groups.consistency_band(), expected)


@pytest.mark.parametrize("lower_is_positive", [False, True])
def test_bootstrap_curves_enclose_the_bootstrap_aucs(lower_is_positive):
    (drawn,) = drawn_test_sets(1, 12, 30, 1)
    sweep = Sweep(drawn.labels[::-1], drawn.scores[::-1].round(1), lower_is_positive=lower_is_positive)
    areas = [np.trapezoid(curve.y, curve.x) for curve in bootstrap_rocs(sweep, 8, seed=3)]
    assert areas == approx(bootstrap_aucs(sweep, rounds=8, seed=3)[0])
    assert all(len(curve.x) <= 10 for curve in bootstrap_rocs(sweep, 2, points=10))


@pytest.mark.parametrize("tries", [1, 2, 3])
def test_the_median_best_auc_is_that_of_every_possible_contest(tries):
    sweep = Sweep([1, 1, 0, 0, 0], range(5))
    winners = sorted(map(max, product([order.auc for order in every_order(sweep)], repeat=tries)))
    assert median_best_auc(sweep, tries) == winners[(len(winners) - 1) // 2]


def test_the_typical_margin_matches_the_spread_of_drawn_test_sets():
    spread = np.std([sweep.auc for sweep in drawn_test_sets(1.2, 30, 120, 400)])
    assert typical_margin(1.2, 30, 120) == approx(1.96 * spread, rel=0.1)


@pytest.mark.parametrize("recall", [0, 0.2, 0.5, 0.8, 1])
def test_the_best_point_reaching_a_recall_is_the_strictest_that_does(recall):
    sweep = ten_people()
    assert sweep.best_reaching(recall) == next(point for point in sweep.points() if point.recall >= recall)


def test_log_odds_undo_the_sigmoid():
    assert log_odds(sigmoid(-2.5)) == approx(-2.5)
    with pytest.raises(ValueError, match="strictly between"):
        log_odds(1)
