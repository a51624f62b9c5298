"""Every figure and every claim in words of the lecture `multiclass`, by chapter."""

from itertools import combinations

import numpy as np
import pytest
from pytest import approx

from metrics_core import Average, ClassScores, Counts, Metric, garden_photos, handwritten_digits
from tests.lectures.inputs import inputs_of

PHOTOS, MANY = garden_photos(), garden_photos(10)
COUNTS = PHOTOS.counts()
CAT, DOG, FOX = range(3)


def near(figures):
    return approx(figures, abs=6e-5)


@pytest.fixture(scope="module")
def closing():
    return inputs_of("multiclass", "ch08_hen_house")


def test_garden_never_says_fox_and_is_best_at_foxes():
    assert PHOTOS.sizes == [6, 4, 2]
    assert PHOTOS.said()[PHOTOS.actual == FOX].tolist() == [DOG, CAT]
    assert FOX not in PHOTOS.said()
    assert PHOTOS.aucs == near([0.9167, 0.9063, 0.95])


def test_triangle_likeliest_is_the_nearest_corner_and_foxes_are_high_but_short_of_it():
    assert PHOTOS.scores.sum(axis=1) == approx(1)
    distances = np.linalg.norm(PHOTOS.scores[:, None] - np.eye(3), axis=2)
    assert distances.argmin(axis=1).tolist() == PHOTOS.said().tolist()
    rightward = PHOTOS.scores[:, DOG] - PHOTOS.scores[:, CAT]
    cats, dogs, foxes = (rightward[PHOTOS.actual == k].mean() for k in range(3))
    assert cats < 0 < dogs and cats < foxes < dogs
    assert PHOTOS.scores[PHOTOS.actual == FOX, FOX].min() > np.median(PHOTOS.scores[:, FOX])


def test_triangle_springs_as_stiff_as_the_probabilities_balance_at_the_photos_place():
    corners = np.array([[0, 0], [1, 0], [0.5, 1]])
    for scores in PHOTOS.scores:
        place = scores @ corners
        assert scores @ (corners - place) == approx(0) and place[1] == approx(scores[FOX])


def test_matrix_rows_give_recall_and_columns_precision():
    assert COUNTS.table.tolist() == [[5, 1, 0], [1, 3, 0], [1, 1, 0]]
    assert (COUNTS.correct, COUNTS.total) == (8, 12)
    assert COUNTS.against_rest("cat") == Counts(tp=5, fn=1, fp=2, tn=4)
    assert COUNTS.rates(Metric.RECALL) == approx([5 / 6, 0.75, 0])
    assert COUNTS.rates(Metric.PRECISION) == [approx(5 / 7), 0.6, None]


def test_one_vs_rest_meets_a_fox_a_cat_and_the_other_fox():
    alarm_at = inputs_of("multiclass", "data").ALARM_AT
    sweep = PHOTOS.against_rest("fox")
    assert PHOTOS.actual[np.argsort(-sweep.scores)[:3]].tolist() == [FOX, CAT, FOX]
    assert not any(point.tp == 2 and point.fp == 0 for point in sweep.points())
    assert (sweep.positives, sweep.negatives, sweep.ordered_pairs, sweep.pairs) == (2, 10, 19, 20)
    assert sweep.scores[np.argsort(-sweep.scores)[:3]] == approx([0.38, 0.32, 0.28])
    assert (sweep.at(alarm_at).tp, sweep.at(alarm_at).fp) == (2, 1)


@pytest.mark.parametrize(
    ("photos", "f1", "auc"),
    [
        (PHOTOS, [0.4786, 0.6068, 0.6667], [0.9243, 0.9188, 0.9253]),
        (MANY, [0.4087, 0.8319, 0.8030], [0.9180, 0.9167, 0.9655]),
    ],
)
def test_averages_before_and_after_the_cats(photos, f1, auc):
    counts = photos.counts()
    assert [counts.average(Metric.F1, how) for how in Average] == near(f1)
    assert [photos.auc(how) for how in Average] == near(auc)
    assert counts.pooled.fn == counts.pooled.fp == counts.total - counts.correct
    assert counts.pooled.f1 == approx(counts.accuracy)
    assert counts["fox", "fox"] == 0


def test_averages_macro_falls_because_most_dog_answers_become_cats():
    many = MANY.counts()
    assert COUNTS.rates(Metric.F1) == near([0.7692, 0.6667, 0])
    assert np.sign(np.subtract(many.rates(Metric.F1), COUNTS.rates(Metric.F1))).tolist() == [1, -1, 0]
    assert many["cat", "dog"] > many.against_rest("dog").flagged / 2
    assert (many["cat", "dog"], many.against_rest("dog").flagged) == (10, 14)
    assert many.against_rest("dog").f1 == approx(1 / 3)
    assert many.rates(Metric.RECALL) == COUNTS.rates(Metric.RECALL)


def test_averages_each_mistake_counts_twice_and_the_aucs_take_the_same_votes():
    each = [COUNTS.against_rest(name) for name in PHOTOS.classes]
    assert [(own.tp, own.fn, own.fp) for own in each] == [(5, 1, 2), (3, 1, 2), (0, 2, 0)]
    assert PHOTOS.auc(Average.MACRO) == approx(np.mean(PHOTOS.aucs))
    assert PHOTOS.auc(Average.WEIGHTED) == approx(np.average(PHOTOS.aucs, weights=PHOTOS.sizes))
    assert [(own.tp + own.tp) / (own.positives + own.flagged) for own in each] == approx(
        COUNTS.rates(Metric.F1)
    )
    assert COUNTS.pooled.recall == COUNTS.pooled.precision == approx(8 / 12)


def test_one_vs_one_ignores_the_mix_that_moves_the_foxes_auc():
    assert MANY.aucs[FOX] == near(0.9219)
    assert (MANY.against("fox", "cat").ordered_pairs, MANY.against("fox", "cat").pairs) == (110, 120)
    assert MANY.sizes[CAT] / MANY.against_rest("fox").negatives > 0.9
    assert PHOTOS.against("fox", "cat").ordered_pairs == PHOTOS.against("cat", "fox").ordered_pairs == 11
    assert PHOTOS.against("fox", "dog").auc == 1 != PHOTOS.against("dog", "fox").auc
    assert PHOTOS.against("dog", "fox").ordered_pairs == 7
    for photos in (PHOTOS, MANY):
        pairs = [photos.pair_auc(*pair) for pair in combinations(photos.classes, 2)]
        assert pairs == near([0.9167, 0.9167, 0.9375]) and photos.one_vs_one_auc == near(0.9236)


def test_digits_worst_cell_and_weakest_row_differ_and_no_average_shows_them():
    digits = handwritten_digits()
    counts = digits.scores.counts()
    assert (counts.correct, counts.total) == (710, 797)
    assert max(counts.sizes) < 1.1 * min(counts.sizes)
    assert {round(counts.average(Metric.F1, how), 2) for how in Average} == {0.89}
    assert (counts.worst_confusion, counts["1", "9"]) == (("1", "9"), 12)
    recalls = counts.rates(Metric.RECALL)
    assert (np.argmin(recalls), round(min(recalls), 2)) == (8, 0.76)
    assert np.count_nonzero(counts.table[8]) == 7

    # The hook is ink in the upper left, and the stem is the centre of the ink in the lowest rows.
    misread = digits.images[(digits.scores.actual == 1) & (digits.scores.said() == 9)]
    assert misread[:, 2:5, :3].max(axis=(1, 2)).min() > 0.5
    to_one, to_nine = (np.linalg.norm(misread - digits.means[k], axis=(1, 2)) for k in (1, 9))
    assert (to_nine < to_one).all()
    feet = np.array([*misread, digits.means[1]])[:, 5:].sum(axis=1)
    *stems, usual = feet @ np.arange(8) / feet.sum(axis=1)
    assert min(stems) > usual and usual == approx(3.5, abs=0.5)


def test_hen_house_a_weight_finds_both_foxes(closing):
    doubled = closing.AFTER
    assert doubled.accuracy > closing.BEFORE.accuracy
    assert closing.FOX_WEIGHT == 2 and doubled.table.tolist() == [[4, 1, 1], [1, 3, 0], [0, 0, 2]]
    assert (doubled.accuracy, doubled.average(Metric.F1, Average.MACRO)) == near((0.75, 0.7591))


def test_hen_house_the_answer_with_most_at_stake_is_the_cheapest(closing):
    prices = np.array(closing.COSTS)[:, None] * (1 - np.eye(3))
    assert (PHOTOS.scores @ prices).argmin(axis=1).tolist() == PHOTOS.said(closing.COSTS).tolist()
    assert PHOTOS.scores[closing.FIRST_FOX] * closing.COSTS == approx([0.15, 0.47, 0.76])
    assert [closing.cost_of(counts) for counts in (closing.BEFORE, closing.AFTER)] == [6, 3]
    assert MANY.counts(closing.COSTS).accuracy < MANY.counts().accuracy


def test_hen_house_the_shortest_stack_changes_from_dog_to_fox(closing):
    plain, priced = (PHOTOS.scores[closing.FIRST_FOX] * costs for costs in (1, closing.COSTS))
    assert plain.sum() - plain == approx([0.85, 0.53, 0.62])
    assert priced.sum() - priced == approx([1.23, 0.91, 0.62])
    assert (priced.sum() - priced - priced[CAT])[[DOG, FOX]] == approx([2 * plain[FOX], plain[DOG]])
    assert (PHOTOS.said(closing.COSTS) == FOX).tolist() == (PHOTOS.scores[:, FOX] >= 0.25).tolist()


def test_hen_house_a_steeper_price_only_adds_false_alarms(closing):
    assert closing.STEEP.against_rest("fox") == Counts(tp=2, fn=0, fp=4, tn=6)
    assert closing.STEEP.accuracy == 0.5
    alarms = [PHOTOS.counts([1, 1, price]).against_rest("fox").fp for price in np.linspace(1, 10, 37)]
    assert alarms == sorted(alarms)


def test_hen_house_auc_sees_only_the_order():
    rescaled = ClassScores(PHOTOS.actual, PHOTOS.scores**3 * [1, 1, 2], range(3))
    assert rescaled.aucs == PHOTOS.aucs
