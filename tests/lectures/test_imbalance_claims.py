"""What the narration of `imbalance` claims in words, at the inputs that its chapters really use."""

from functools import partial
from itertools import pairwise

import numpy as np
import pytest

from metric_lectures.stage import Region
from metrics_core import Counts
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


def test_the_lottery_is_a_real_draw_that_flags_roughly_equal_shares():
    point = DATA.lottery().at(DATA.LOTTERY_THRESHOLD)
    assert 0 < abs(point.recall - point.fpr) < 0.11


@pytest.mark.parametrize("healthy", [DATA.BALANCED, DATA.RARE])
def test_each_lottery_wobbles_around_the_diagonal_and_settles_on_the_baseline(healthy):
    draws = [DATA.lottery(healthy, seed) for seed in range(1, 7)]
    assert min(draw.auc for draw in draws) < 0.5 < max(draw.auc for draw in draws)
    for draw in draws:
        assert 0.02 < np.abs(draw.roc.y - draw.roc.x).max() < 0.25
        assert draw.pr.y[draw.total // 2 :] == pytest.approx(draw.prevalence, rel=0.25)


def test_the_first_lottery_s_precision_jumps_about_at_first():
    assert np.ptp(DATA.lottery().pr.y[1:10]) > 0.3


def test_people_keep_their_tickets_and_are_the_crowd_that_the_model_scores():
    few, many = DATA.lottery(), DATA.lottery(DATA.RARE)
    assert (many.scores[: few.total] == few.scores).all() and (many.labels == MODEL.labels).all()
    assert (few.prevalence, many.prevalence) == (0.5, 0.05)


def test_the_healthy_pile_up_around_zero_and_the_patients_mostly_higher():
    assert np.median(MODEL.scores[~MODEL.labels]) == pytest.approx(0, abs=1e-6)
    assert MODEL.at(0).recall > 0.9


def test_a_patient_is_flagged_first_and_then_a_healthy_person_halves_precision():
    assert [MODEL.at(threshold).precision for threshold in MODEL.thresholds[1:3]] == [1, 0.5]


def test_columns_keep_dots_near_their_scores_apart_and_on_their_side_of_the_threshold():
    scores = MODEL.scores[~MODEL.labels]
    middles, rows = inputs("widgets.piles").stacked_in_columns(scores, 0.08)
    assert np.abs(middles - scores).max() <= 0.04 and len(set(zip(middles, rows, strict=True))) == len(scores)
    assert ((middles > DATA.THRESHOLD) == (scores >= DATA.THRESHOLD)).all()


def test_the_baseline_sinks_with_ap():
    assert [sweep.prevalence for sweep in SWEEPS] == [0.5, 0.05, 0.01]


def test_cutting_down_one_survivor_leaves_the_expected_false_alarms():
    assert 0 < len(DATA.FLAGGED_TWICE) - DATA.RETEST.fp < 1


def test_the_chance_of_being_ill_goes_from_the_baseline_to_about_two_in_three():
    before, once, twice = inputs("widgets.chances").CHANCES.values()
    assert [str(chance) for chance in (before, once, twice)] == ["1/200", "1/11", "2/3"]
    assert round(once / before) == 18 and float(twice) == pytest.approx(DATA.RETEST.precision, abs=0.005)


@pytest.mark.parametrize("weight", [1, 19])
def test_dots_stand_at_their_scores_apart_and_with_the_area_that_is_said(weight):
    region = Region(0, 0, 900, 800)
    seats = inputs("widgets.piles").dot_layout(MODEL, -3.5, 3.5, region, weight)
    assert seats["shares"] * 7 - 3.5 == pytest.approx(MODEL.scores)
    assert (seats["pitches"][0] / seats["pitches"][1]) ** 2 == pytest.approx(weight)
    for own, pitch in zip((MODEL.labels, ~MODEL.labels), seats["pitches"], strict=True):
        for row in np.unique(seats["rows"][own]):
            assert (
                np.diff(np.sort(seats["shares"][own & (seats["rows"] == row)])) * region.width >= pitch
            ).all()


def test_healthy_people_outscore_every_patient_only_in_the_largest_crowd():
    ahead = [(sweep.scores > sweep.scores[sweep.labels].max()).sum() for sweep in SWEEPS]
    assert ahead[:2] == [0, 0] and ahead[2] > 1 and SWEEPS[2].pr.y[1] == 0


def test_pr_ends_on_its_baseline():
    assert MODEL.pr.y[-1] == MODEL.prevalence


def test_the_model_beats_its_baseline():
    assert MODEL.ap > MODEL.prevalence


def test_the_sweep_s_low_end_flags_everyone():
    assert MODEL.at(inputs("widgets.piles").SCORES[0]).tn == 0


def test_most_alarms_are_false_at_the_named_threshold():
    assert MODEL.at(DATA.THRESHOLD).precision < 0.5


def test_roc_stands_still_all_the_way_while_pr_sinks():
    on_the_way = np.linspace(DATA.log_size(DATA.BALANCED), DATA.log_size(DATA.RAREST), 40)
    assert {round(DATA.sweep_at_log_size(value).auc, 2) for value in on_the_way} == {0.88}
    assert [round(sweep.ap, 2) for sweep in SWEEPS] == [0.87, 0.31, 0.09]


def test_the_same_patients_and_about_the_same_share_of_the_healthy_are_flagged():
    assert [(point.tp, point.fp) for point in POINTS] == [(32, 6), (32, 109), (32, 570)]
    assert np.ptp([point.fpr for point in POINTS]) < 0.006


def test_the_climb_is_steep_in_rates_and_gentle_in_people():
    point = MODEL.at(DATA.THRESHOLD)
    assert point.recall / point.fpr > 5 and point.tp / point.fp < 1 / 3


def test_false_alarms_are_few_beside_the_patients_on_balanced_classes():
    assert POINTS[0].fp < POINTS[0].tp / 5


def test_ap_over_its_baseline_climbs_as_the_quiz_says():
    lifts = [sweep.ap / sweep.prevalence for sweep in SWEEPS]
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
