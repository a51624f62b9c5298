"""What the narration claims in words, at the inputs that the chapters really use."""

from functools import cache

import numpy as np
import pytest

from metric_lectures.model.lecture import Lecture
from metrics_core import (
    TEN_PEOPLE,
    Cell,
    Logistic,
    Metric,
    break_even_probability,
    examples,
    rare_positives,
    separated_classes,
    ten_people,
)

from .inputs import inputs_of

PEOPLE = ten_people()
LECTURE = Lecture.find("metrics")
inputs = cache(lambda name: inputs_of("metrics", name))
CASES = inputs("data").WorkedExample(PEOPLE, tuple(person.metres for person in TEN_PEOPLE), power=2)
MODEL = CASES.model


def cells(point):
    return point.threshold, *(point[cell] for cell in Cell)


def test_the_rules_choose_these_thresholds():
    assert cells(CASES.first) == (55, 4, 1, 2, 3)
    assert (cells(CASES.cautious), cells(CASES.eager)) == ((63, 3, 2, 0, 5), (45, 5, 0, 4, 1))
    assert [cells(point) for point in CASES.nearest_equals] == [(55, 4, 1, 2, 3), (60, 3, 2, 1, 4)]
    assert cells(CASES.most_accurate) == (63, 3, 2, 0, 5)
    assert [cells(point) for point in CASES.opposite_equals] == [(45, 5, 0, 4, 1), (75, 1, 4, 0, 5)]
    assert (CASES.overlap, CASES.scores(CASES.neighbours)) == ((48, 62), [57, 58])


def test_someone_is_always_on_the_wrong_side():
    assert min(point.fn + point.fp for point in PEOPLE.points()) > 0


@pytest.mark.parametrize("story", [None, *LECTURE.stories])
def test_the_hidden_variable_explains_the_mistakes_and_mends_them(story):
    told = story and LECTURE.retold(story).catalogue("en").story
    cases = inputs("data").WorkedExample(PEOPLE, told.hidden, told.power) if told else CASES
    short, *_, tall, tallest = np.argsort(cases.hidden)
    assert short == cases.rows(True)[0] and sorted([tall, tallest]) == cases.rows(False)[-2:]
    better = cases.better
    gap = better.scores[better.labels].min() - better.scores[~better.labels].max()
    assert better.auc == better.ap == 1 and gap > np.ptp(better.scores) / 4


def test_each_cheat_is_perfect_at_its_own_metric():
    assert (CASES.stops[0].flagged, CASES.stops[0].precision) == (1, 1)
    assert PEOPLE.at_step(-1).recall == 1 and examples.FRAUD.recall == 0


def test_each_negative_passed_lowers_precision_and_each_later_positive_lifts_it():
    is_negative, changes = np.diff(PEOPLE.fp)[1:] == 1, np.diff(PEOPLE.pr.y)[1:]
    assert (changes[is_negative] < 0).all() and (changes[2:][~is_negative[2:]] > 0).all()
    assert list(np.diff(PEOPLE.tp)[:5]) == [1, 1, 1, 0, 1]


@pytest.mark.parametrize("point", CASES.stops)
def test_f1_is_where_the_two_denominators_balance_and_the_worse_score_has_the_larger(point):
    scores, weights = [point.precision, point.recall], [point.flagged, point.positives]
    assert np.average(scores, weights=weights) == pytest.approx(point.f1)
    assert weights[np.argmin(scores)] == max(weights)


def test_the_cheat_loses_by_f1():
    cheat = CASES.stops[0]
    assert cheat.f1 < 0.6 * cheat.plain_mean and cheat.f1 < CASES.first.f1


def test_more_negatives_leave_roc_alone_and_lower_precision():
    more = inputs("widgets.precision").crowded(PEOPLE)
    assert np.allclose([more.roc.x, more.roc.y], [PEOPLE.roc.x, PEOPLE.roc.y])
    assert more.at(55).precision < 0.5 < PEOPLE.at(55).precision and more.ap < PEOPLE.ap - 0.1


def test_the_cheapest_threshold_follows_the_prices():
    dear, cheap = CASES.dear, inputs("data").CHEAP
    low, high = PEOPLE.cheapest(miss=dear, false_alarm=cheap), PEOPLE.cheapest(miss=cheap, false_alarm=dear)
    assert (low.threshold, high.threshold) == (48, 65)
    assert PEOPLE.cheapest(miss=1, false_alarm=1).accuracy == PEOPLE.best(Metric.ACCURACY).accuracy
    balance = break_even_probability(miss=dear, false_alarm=cheap)
    assert cheap == 1 and MODEL.value_at(balance) == pytest.approx(46.3, abs=0.05)
    assert 42 < MODEL.value_at(balance) <= low.threshold and MODEL.value_at(1 - balance) > high.threshold


def test_each_wrong_sigmoid_is_surprised_by_whom_the_narration_says():
    chapter, start = inputs("ch08_fitting"), 57.5

    def surprises(centre, multiple):
        slope = multiple * MODEL.slope
        return Logistic(slope, -slope * centre).surprises(PEOPLE.labels, PEOPLE.scores)

    slide, fitted = chapter.SLIDE * np.ptp(PEOPLE.scores), MODEL.surprises(PEOPLE.labels, PEOPLE.scores)
    left, middle, right = (surprises(start + side * slide, chapter.FIRST) for side in (-1, 0, 1))
    steep, flat = (surprises(start, multiple) for multiple in (chapter.STEEP, chapter.FLAT))
    assert left[~PEOPLE.labels].sum() > 3 * left[PEOPLE.labels].sum()
    assert right[PEOPLE.labels].sum() > 3 * right[~PEOPLE.labels].sum()
    assert fitted.mean() < middle.mean() < min(own.mean() for own in (left, right, steep, flat))
    assert np.sort(steep)[-2:].sum() > 0.8 * steep.sum() and flat.min() > 0.4


def test_the_person_just_short_of_one_half_is_a_miss():
    crossing = MODEL.value_at(inputs("ch08_sigmoid").DEFAULT)
    nearest = np.flatnonzero(PEOPLE.scores < crossing)[-1]
    assert PEOPLE.cells(crossing)[nearest] == Cell.FN and crossing - PEOPLE.scores[nearest] < 0.5


def test_both_areas_are_one_half_without_separation_and_nearly_one_far_apart():
    together, apart = map(separated_classes, (0, inputs("ch11_separation").APART))
    assert round(together.auc, 2) == round(together.ap, 2) == 0.5 and min(apart.auc, apart.ap) > 0.99


def test_the_last_curve_is_splendid_and_most_of_its_alarms_are_false():
    chapter = inputs("ch12_recap")
    sweep = rare_positives(chapter.NEGATIVES, chapter.DISTANCE)
    assert sweep.prevalence == examples.FRAUD.prevalence
    assert sweep.auc > 0.95 and sweep.at(chapter.THRESHOLD).precision < 1 / 3
