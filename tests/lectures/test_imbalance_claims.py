"""What the narration of `imbalance` claims in words, at the inputs that its chapters really use."""

from functools import partial
from itertools import pairwise

import numpy as np
import pytest

from metrics_core import Counts, Metric
from metrics_core.examples import NEEDLE_FOUND, NEEDLE_IGNORED
from metrics_core.retest import retested

from .inputs import inputs_of

inputs = partial(inputs_of, "imbalance")
DATA = inputs("data")
MODEL, SWEEPS = DATA.MODEL, [DATA.sweep_with(healthy) for healthy in DATA.CROWDS]
POINTS = [sweep.at(DATA.THRESHOLD) for sweep in SWEEPS]


def test_the_lazy_test_misses_every_patient_and_the_better_one_none_in_the_same_town():
    assert (NEEDLE_IGNORED.accuracy, NEEDLE_IGNORED.tp, NEEDLE_FOUND.fn) == (0.995, 0, 0)
    assert (NEEDLE_IGNORED.positives, NEEDLE_IGNORED.total) == (NEEDLE_FOUND.positives, NEEDLE_FOUND.total)


def test_the_better_test_is_beside_roc_s_corner_and_near_pr_s_floor():
    test = NEEDLE_FOUND
    assert (test.recall, round(test.fpr, 2), round(test.precision, 2)) == (1, 0.05, 0.09)
    assert test.fp == 10 * test.tp and test.total % test.fp == 0


@pytest.mark.parametrize("share", [0.2, DATA.SHARE, 1])
@pytest.mark.parametrize(("healthy", "baseline"), [(DATA.BALANCED, 0.5), (DATA.RARE, 0.05)])
def test_guessing_lies_on_the_diagonal_and_the_baseline(healthy, baseline, share):
    random_counts = DATA.random_counts(healthy, share)
    assert random_counts.recall == random_counts.fpr == share
    assert random_counts.precision == random_counts.prevalence == baseline


def test_the_guessed_crowd_is_the_one_that_the_model_scores():
    random_counts = DATA.random_counts(DATA.RARE)
    assert (
        (random_counts.positives, random_counts.negatives)
        == (MODEL.positives, MODEL.negatives)
        == (50, 19 * 50)
    )


def test_the_patient_of_a_pair_scores_higher_as_often_as_auc_says():
    higher = MODEL.scores[MODEL.labels, None] > MODEL.scores[~MODEL.labels]
    assert higher.mean() == pytest.approx(MODEL.auc)


def test_nearly_every_alarm_is_false_when_all_are_found_and_pr_ends_on_its_baseline():
    assert MODEL.best(Metric.RECALL).precision < 0.1
    assert MODEL.pr.y[-1] == MODEL.prevalence


def test_the_model_is_weaker_than_the_town_s_test_but_beats_its_baseline():
    assert MODEL.roc.y[MODEL.roc.x <= NEEDLE_FOUND.fpr].max() < NEEDLE_FOUND.recall
    assert MODEL.ap > MODEL.prevalence


def test_the_sweep_s_low_end_flags_everyone():
    assert MODEL.at(inputs("widgets.score_hills").LOW).tn == 0


def test_false_alarms_knock_precision_down_and_patients_lift_it():
    steps, is_patient = np.diff(MODEL.pr.y[1:]), np.diff(MODEL.pr.x[1:]) > 0
    assert list(is_patient[:2]) == [False, True]
    assert (steps[is_patient] > 0).all() and (steps[~is_patient] < 0).all()


def test_most_alarms_are_false_at_the_named_threshold():
    assert MODEL.at(DATA.THRESHOLD).precision < 0.5


def test_roc_stands_still_all_the_way_while_pr_sinks():
    on_the_way = np.linspace(DATA.log_size(DATA.BALANCED), DATA.log_size(DATA.RAREST), 40)
    assert {round(DATA.sweep_at_log_size(value).auc, 2) for value in on_the_way} == {0.88}
    assert [round(sweep.ap, 2) for sweep in SWEEPS] == [0.87, 0.65, 0.31, 0.09]


def test_the_same_patients_and_about_the_same_share_of_the_healthy_are_flagged():
    assert [(point.tp, point.fp) for point in POINTS] == [(32, 6), (32, 23), (32, 109), (32, 570)]
    assert np.ptp([point.fpr for point in POINTS]) < 0.006


def test_the_climb_is_steep_in_rates_and_gentle_in_people():
    point = MODEL.at(DATA.THRESHOLD)
    assert point.recall / point.fpr > 5 and point.tp / point.fp < 1 / 3
    assert round(point.negatives * round(point.fpr, 3)) == point.fp


def test_the_areas_agree_on_balanced_classes():
    assert abs(SWEEPS[0].auc - SWEEPS[0].ap) < 0.02


def test_ap_over_its_baseline_climbs_while_ap_collapses():
    lifts = [*map(inputs("ch06_choosing").lift, SWEEPS)]
    assert (round(lifts[0], 1), round(lifts[-1], 1)) == (1.7, 8.7)
    assert all(before < after for before, after in pairwise(lifts))


def test_a_second_test_leaves_every_patient_and_few_false_alarms():
    again = retested(NEEDLE_FOUND)
    assert (again.tp, round(again.fp, 1), round(again.precision, 2)) == (5, 2.5, 0.67)


def test_a_retest_agrees_with_a_simulation_of_two_independent_tests():
    first, random = Counts(tp=80, fn=20, fp=90, tn=810), np.random.default_rng(0)
    twice = [
        (random.random((2, 2000, size)) < rate).all(axis=0).sum(axis=1).mean()
        for size, rate in ((100, 0.8), (900, 0.1))
    ]
    assert [retested(first).tp, retested(first).fp] == pytest.approx(twice, rel=0.03)
    assert retested(NEEDLE_IGNORED).precision is None
