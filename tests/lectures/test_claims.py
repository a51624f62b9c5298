"""What the narration claims in words, at the inputs that the chapters really use."""

import runpy
from functools import cache
from types import SimpleNamespace

import numpy as np

from metric_lectures.model.lecture import Lecture
from metrics_core import (
    TEN_PEOPLE,
    Cell,
    Metric,
    examples,
    fit_logistic,
    separated_classes,
    ten_people,
)

PEOPLE = ten_people()


@cache
def inputs(lecture, chapter):
    return SimpleNamespace(**runpy.run_path(Lecture.find(lecture).chapter(chapter).file))


def test_someone_is_always_on_the_wrong_side():
    assert min(point.fn + point.fp for point in PEOPLE.points()) > 0


def test_the_shortest_is_a_light_positive_and_the_two_tallest_are_heavier_negatives():
    short, *_, tall, tallest = sorted(TEN_PEOPLE, key=lambda person: person.metres)
    assert short.positive and not tall.positive and not tallest.positive
    assert short.kg < min(tall.kg, tallest.kg)


def test_the_two_stops_tie_on_accuracy_and_differ_in_their_mistakes():
    chapter = inputs("metrics", "sweep")
    low, high = PEOPLE.at(chapter.LOW), PEOPLE.at(chapter.HIGH)
    assert low.accuracy == high.accuracy
    assert low.tp > high.tp and low.fp > high.fp and high.fn > low.fn


def test_the_last_stop_is_as_high_as_accuracy_gets_without_a_false_alarm():
    best = PEOPLE.at(inputs("metrics", "sweep").BEST)
    assert (best.accuracy, best.fp, best.fn) == (PEOPLE.best(Metric.ACCURACY).accuracy, 0, 2)


def test_the_recap_s_stops_tie_on_accuracy_with_opposite_mistakes():
    chapter = inputs("metrics", "recap")
    eager, cautious = PEOPLE.at(chapter.EAGER), PEOPLE.at(chapter.CAUTIOUS)
    assert eager.accuracy == cautious.accuracy
    assert eager.fn == cautious.fp == 0 < eager.fp == cautious.fn


def test_pooling_precision_and_recall_gives_f1():
    for point in PEOPLE.points():
        pooled = np.add(point.fraction(Metric.PRECISION), point.fraction(Metric.RECALL))
        assert tuple(pooled) == point.fraction(Metric.F1)


def test_the_cautious_filter_lets_spam_through_and_the_wide_screening_finds_everyone():
    assert examples.SPAM_CAUTIOUS.fp == 0 and examples.SPAM_CAUTIOUS.fn > examples.SPAM_EAGER.fn
    assert examples.SCREENING_WIDE.fn == 0 and examples.SCREENING_WIDE.fp > examples.SCREENING_NARROW.fp


def test_the_bill_falls_first_and_its_cheapest_cut_misses_nobody():
    chapter = inputs("metrics", "cost")
    from_the_left = PEOPLE.costs(miss=chapter.DEAR, false_alarm=chapter.CHEAP)[::-1]
    assert from_the_left[1] < from_the_left[0] and min(from_the_left[2:]) > from_the_left[1]
    assert PEOPLE.cheapest(miss=chapter.DEAR, false_alarm=chapter.CHEAP).fn == 0


def test_the_person_just_short_of_one_half_is_a_miss():
    crossing = fit_logistic(PEOPLE.labels, PEOPLE.scores).value_at(inputs("metrics", "sigmoid").DEFAULT)
    nearest = np.flatnonzero(PEOPLE.scores < crossing)[-1]
    assert PEOPLE.cells(crossing)[nearest] == Cell.FN and crossing - PEOPLE.scores[nearest] < 0.5


def test_the_sweep_meets_three_positives_a_negative_and_a_positive():
    assert list(np.diff(PEOPLE.tp)[:5]) == [1, 1, 1, 0, 1]


def test_the_two_areas_agree_wherever_the_narration_gives_one_number_for_both():
    chapter = inputs("metrics", "separation")
    for sweep in (
        ten_people(chapter.SHIFT),
        *map(separated_classes, (0, chapter.OVERLAPPING, chapter.APART)),
    ):
        assert round(sweep.auc, 2) == round(sweep.ap, 2)
