import numpy as np
import pytest

from metrics_core import Goals, Prices, Sweep, assess, roundest_between


@pytest.mark.parametrize(
    ("start", "end", "roundest"),
    [
        (0.30900655, 0.2871, 0.3),
        (0.41, 0.59, 0.5),
        (61.7, 68.2, 65),
        (66.1, 69.9, 68),
        (-3.2, 870, 0),
        (-1.26e-9, -1.17e-9, -1.2e-9),
        (4.25, 4.25, 4.25),
    ],
)
def test_the_roundest_number(start, end, roundest):
    assert roundest_between(start, end) == roundest


def test_a_threshold_may_be_the_last_flagged_score_but_never_the_next():
    ratings = [1, 2, 3, 4, 5]
    for is_lower, expected in ((False, [5, 4, 3, 2, 0]), (True, [1, 2, 3, 4, 10])):
        sweep = Sweep([0, 0, 1, 0, 1], ratings, lower_is_positive=is_lower)
        assert [sweep.round_threshold(step) for step in range(1, 6)] == expected


@pytest.mark.parametrize("is_lower", [False, True])
def test_a_round_threshold_gives_the_same_counts_at_any_scale(is_lower):
    drawn = np.random.default_rng(0).normal(size=30)
    neighbours = 1 + np.arange(4) * 2.0**-52
    scores = np.concatenate([drawn, drawn * 1e-12, drawn + 1e9, neighbours, [0, 5e-324, 1.7e308, -1.7e308]])
    sweep = Sweep(np.arange(len(scores)) % 2, scores, lower_is_positive=is_lower)
    steps = list(range(len(sweep.thresholds)))
    assert [sweep.at(sweep.round_threshold(step)).step for step in steps] == steps


def test_no_best_threshold_is_a_cases_score():
    labels = np.arange(200) % 2
    sweep = Sweep(labels, np.random.default_rng(1).normal(labels))
    found = assess(sweep, Goals(prices=Prices(miss=3, false_alarm=1), max_fpr=0.1))
    for point in (found.at, found.best_f1, found.best_youden, found.cheapest, found.within_budget):
        assert point.threshold == round(point.threshold, 5)
    assert found.best_f1.step == sweep.best("f1").step
