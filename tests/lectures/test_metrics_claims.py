"""What the narration claims in words, at the inputs that the chapters really use."""

from functools import cache
from types import SimpleNamespace

import numpy as np
import pytest

from metric_lectures.model.lecture import Lecture
from metric_lectures.model.quality import QUALITIES
from metric_lectures.rendering.loading import loaded_chapter
from metrics_core import (
    TEN_PEOPLE,
    Calibration,
    Cell,
    Metric,
    Sweep,
    examples,
    fit_logistic,
    rare_positives,
    separated_classes,
    ten_people,
)
from metrics_core.datasets import login_scores

PEOPLE = ten_people()
LECTURE = Lecture.find("metrics")
MODEL = fit_logistic(PEOPLE.labels, PEOPLE.scores)


@cache
def inputs(chapter):
    with loaded_chapter(LECTURE.chapter(chapter).file, QUALITIES["draft"]) as scene:
        return SimpleNamespace(**scene.construct.__globals__)


def test_someone_is_always_on_the_wrong_side():
    assert min(point.fn + point.fp for point in PEOPLE.points()) > 0


def test_the_two_stops_tie_on_accuracy_and_differ_in_their_mistakes():
    chapter = inputs("sweep")
    low, high = PEOPLE.at(chapter.LOW), PEOPLE.at(chapter.HIGH)
    assert low.accuracy == high.accuracy
    assert low.tp > high.tp and low.fp > high.fp and high.fn > low.fn


def test_the_last_stop_is_as_high_as_accuracy_gets_without_a_false_alarm():
    best = PEOPLE.at(inputs("sweep").BEST)
    assert (best.accuracy, best.fp, best.fn) == (PEOPLE.best(Metric.ACCURACY).accuracy, 0, 2)


def test_the_recap_s_stops_tie_on_accuracy_with_opposite_mistakes():
    chapter = inputs("recap")
    eager, cautious = PEOPLE.at(chapter.EAGER), PEOPLE.at(chapter.CAUTIOUS)
    assert eager.accuracy == cautious.accuracy
    assert eager.fn == cautious.fp == 0 < eager.fp == cautious.fn


def test_the_bill_falls_first_and_its_cheapest_cut_misses_nobody():
    chapter = inputs("cost")
    from_the_left = PEOPLE.costs(miss=chapter.DEAR, false_alarm=chapter.CHEAP)[::-1]
    assert from_the_left[1] < from_the_left[0] and min(from_the_left[2:]) > from_the_left[1]
    assert PEOPLE.cheapest(miss=chapter.DEAR, false_alarm=chapter.CHEAP).fn == 0


def test_the_person_just_short_of_one_half_is_a_miss():
    crossing = MODEL.value_at(inputs("sigmoid").DEFAULT)
    nearest = np.flatnonzero(PEOPLE.scores < crossing)[-1]
    assert PEOPLE.cells(crossing)[nearest] == Cell.FN and crossing - PEOPLE.scores[nearest] < 0.5


def test_the_sweep_meets_three_positives_a_negative_and_a_positive():
    assert list(np.diff(PEOPLE.tp)[:5]) == [1, 1, 1, 0, 1]


def hidden_and_better(story):
    if story is None:
        heights = np.array([person.metres for person in TEN_PEOPLE])
        return heights, Sweep(PEOPLE.labels, PEOPLE.scores / heights**2)
    told = LECTURE.retold(story).catalogue("en").story
    return np.array(told.hidden), Sweep(PEOPLE.labels, PEOPLE.scores / np.array(told.hidden) ** told.power)


@pytest.mark.parametrize("story", [None, *LECTURE.stories])
def test_the_hidden_variable_explains_the_mistakes_and_mends_them(story):
    hidden, better = hidden_and_better(story)
    short, *_, tall, tallest = np.argsort(hidden)
    assert PEOPLE.labels[short] and not PEOPLE.labels[[tall, tallest]].any()
    assert PEOPLE.scores[short] < PEOPLE.scores[[tall, tallest]].min()
    assert better.auc == better.ap == 1


def test_the_high_try_only_misses_and_the_low_one_only_flags_negatives():
    high, low = (PEOPLE.at(cut) for cut in (inputs("people").HIGH, inputs("people").LOW))
    assert high.fp == low.fn == 0 and high.fn > 1 and low.fp > 1


def test_the_first_cut_has_a_single_miss():
    assert PEOPLE.at(inputs("matrix").FIRST_CUT).fn == 1


def test_each_cheat_is_perfect_at_its_own_metric():
    surest = PEOPLE.at(inputs("rates").SUREST)
    assert (surest.flagged, surest.precision) == (1, 1)
    assert PEOPLE.at_step(-1).recall == 1 and examples.FRAUD.recall == 0


def test_the_tie_has_the_top_accuracy_and_one_mistake_of_each_kind():
    tied = PEOPLE.at(inputs("sweep").TIED)
    assert (tied.accuracy, tied.fp, tied.fn) == (PEOPLE.best(Metric.ACCURACY).accuracy, 1, 1)


def test_each_negative_passed_lowers_precision_and_each_positive_raises_recall():
    is_negative = np.diff(PEOPLE.fp)[1:] == 1
    assert (np.diff(PEOPLE.pr.y)[1:][is_negative] < 0).all()
    assert (np.diff(PEOPLE.pr.x)[1:][~is_negative] > 0).all()


@pytest.mark.parametrize("counts", [examples.MODEL_A, examples.MODEL_B, PEOPLE.at(55)])
@pytest.mark.parametrize("beta", [1, 2])
def test_turning_over_averaging_and_turning_back_gives_the_f_score(counts, beta):
    average = np.average([1 / counts.precision, 1 / counts.recall], weights=[1, beta**2])
    assert 1 / average == pytest.approx(counts.fbeta(beta))


def test_the_cheat_loses_by_f1_while_the_decent_model_keeps_its_average():
    a, b = examples.MODEL_A, examples.MODEL_B
    assert a.precision == 1 and a.f1 < a.plain_mean / 2
    assert round(b.f1, 2) == round(b.plain_mean, 2)


def test_the_budget_is_a_share_of_the_honest_logins_that_are_drawn():
    assert login_scores().negatives == examples.LOGINS.negatives == examples.LOGINS_ON_BUDGET.negatives


def test_at_equal_prices_the_cheapest_cut_is_the_most_accurate():
    assert PEOPLE.cheapest(miss=1, false_alarm=1).accuracy == PEOPLE.best(Metric.ACCURACY).accuracy


def test_the_probability_at_which_the_prices_balance_flags_the_same_people_as_the_cheapest_cut():
    dear, cheap = inputs("sigmoid").DEAR, inputs("sigmoid").CHEAP
    balance = MODEL.value_at(cheap / (dear + cheap))
    assert cheap == 1 and balance == pytest.approx(46.3, abs=0.05)
    assert PEOPLE.at(balance).step == PEOPLE.cheapest(miss=dear, false_alarm=cheap).step


def test_the_two_areas_agree_wherever_the_narration_gives_one_number_for_both():
    for sweep in map(separated_classes, (0, inputs("separation").OVERLAPPING)):
        assert round(sweep.auc, 2) == round(sweep.ap, 2)


def test_the_last_curve_is_splendid_and_most_of_its_alarms_are_false():
    chapter = inputs("recap")
    sweep = rare_positives(chapter.NEGATIVES, chapter.DISTANCE)
    assert sweep.prevalence == examples.FRAUD.prevalence
    assert sweep.auc > 0.95 and sweep.at(chapter.THRESHOLD).precision < 1 / 3


def test_the_slide_and_then_the_stretch_each_lower_the_penalty():
    chapter, centre = inputs("sigmoid"), MODEL.value_at(0.5)
    steps = (
        (chapter.GUESSED_CENTRE, chapter.GUESSED_SLOPE),
        (centre, chapter.GUESSED_SLOPE),
        (centre, MODEL.slope),
    )
    guess, slid, fitted = (
        Calibration.of(Sweep(PEOPLE.labels, 1 / (1 + np.exp(slope * (zero - PEOPLE.scores))))).log_loss
        for zero, slope in steps
    )
    assert guess > slid > fitted
