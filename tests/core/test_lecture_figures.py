import numpy as np
import pytest
from pytest import approx
from sklearn.metrics import log_loss

from metrics_core import Metric, fit_logistic, rare_positives, separated_classes, ten_people
from metrics_core import examples as ex

PEOPLE = ten_people()


def two(*values):
    return tuple(None if value is None else round(value, 2) for value in values)


@pytest.mark.parametrize(
    ("threshold", "expected"),
    [
        (81, (0, 5, 0, 5, 0.5, None, 0)),
        (63, (3, 2, 0, 5, 0.8, 1, 0.6)),
        (59, (3, 2, 1, 4, 0.7, 0.75, 0.6)),
        (58, (4, 1, 1, 4, 0.8, 0.8, 0.8)),
        (55, (4, 1, 2, 3, 0.7, 0.67, 0.8)),
        (42, (5, 0, 5, 0, 0.5, 0.5, 1)),
    ],
)
def test_ten_people(threshold, expected):
    p = PEOPLE.at(threshold)
    assert two(p.tp, p.fn, p.fp, p.tn, p.accuracy, p.precision, p.recall) == expected


def test_ten_people_at_55_and_overall():
    assert " ".join(PEOPLE.cells(55)) == "tn fn tn tn fp tp fp tp tp tp"
    assert two(PEOPLE.at(55).f1, PEOPLE.at(55).specificity, PEOPLE.at(55).fpr) == (0.73, 0.6, 0.4)
    assert (PEOPLE.ordered_pairs, PEOPLE.pairs, PEOPLE.auc, round(PEOPLE.ap, 4)) == (20, 25, 0.8, 0.8711)
    assert next(p.threshold for p in PEOPLE.points() if p.fp) == 62


@pytest.mark.parametrize(("miss", "false_alarm", "kg", "total"), [(5, 1, 48, 4), (1, 5, 65, 2)])
def test_cheapest_cut(miss, false_alarm, kg, total):
    point = PEOPLE.cheapest(miss=miss, false_alarm=false_alarm)
    assert (point.threshold, point.cost(miss=miss, false_alarm=false_alarm)) == (kg, total)


def test_logistic_fit():
    model = fit_logistic(PEOPLE.labels, PEOPLE.scores)
    assert (round(model.slope, 4), round(model.value_at(0.5), 2)) == (0.1357, 58.16)
    assert two(*map(model.probability, (42, 55, 58, 80))) == (0.1, 0.39, 0.49, 0.95)
    assert (round(model.value_at(0.2)), round(model.value_at(0.9))) == (48, 74)


def test_separation():
    assert (ten_people(15).auc, ten_people(15).ap) == (1, 1)
    for distance, area in ((0, 0.5), (1.2, 0.8), (4, 1)):
        assert two(separated_classes(distance).auc, separated_classes(distance).ap) == (area, area)


@pytest.mark.parametrize(
    ("negatives", "ap", "fp", "fpr", "precision"),
    [
        (50, 0.87, 6, 0.12, 0.84),
        (200, 0.65, 23, 0.115, 0.58),
        (950, 0.31, 109, 0.115, 0.23),
        (4950, 0.09, 570, 0.115, 0.05),
    ],
)
def test_imbalance_sinks_ap_and_leaves_auc(negatives, ap, fp, fpr, precision):
    sweep = rare_positives(negatives)
    point = sweep.at(1.2)
    assert two(sweep.auc, sweep.ap, point.tp, point.fp, point.precision) == (0.88, ap, 32, fp, precision)
    assert round(point.fpr, 3) == fpr


def test_worked_examples():
    assert (ex.FRAUD.total, ex.FRAUD.positives, ex.FRAUD.accuracy, ex.FRAUD.recall) == (10_000, 100, 0.99, 0)
    assert (ex.SPAM_EAGER.fraction(Metric.PRECISION), ex.SPAM_CAUTIOUS.precision) == ((18, 20), 1)
    assert {(c.total, c.positives) for c in (ex.SCREENING_NARROW, ex.SCREENING_WIDE)} == {(1000, 10)}
    for model, expected in ((ex.MODEL_A, (1, 0.1, 0.55, 0.18)), (ex.MODEL_B, (0.6, 0.7, 0.65, 0.65))):
        assert two(model.precision, model.recall, model.plain_mean, model.f1) == expected
    assert (ex.LOGINS.total, ex.LOGINS.fpr, ex.LOGINS_ON_BUDGET.fpr) == (10**6, 0.01, 0.001)
    assert ex.NEEDLE_IGNORED.accuracy == 0.995
    assert [ex.NEEDLE_FOUND.fraction(m) for m in (Metric.FPR, Metric.PRECISION)] == [(50, 995), (5, 55)]


def test_common_claims_that_are_wrong():
    assert {PEOPLE.at(kg).accuracy for kg in (57.01, 58, 63)} == {PEOPLE.best(Metric.ACCURACY).accuracy}
    assert PEOPLE.at(58).precision > PEOPLE.at(59).precision
    assert np.trapezoid(np.nan_to_num(PEOPLE.pr.y, nan=1), PEOPLE.pr.x) == approx(0.861, abs=5e-4)


def test_the_mean_surprise_is_the_log_loss():
    people = ten_people()
    model = fit_logistic(people.labels, people.scores)
    expected = log_loss(people.labels, [model.probability(kg) for kg in people.scores])
    assert model.surprises(people.labels, people.scores).mean() == pytest.approx(expected)
