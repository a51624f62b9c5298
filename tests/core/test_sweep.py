import numpy as np
import pytest
from pytest import approx
from sklearn import metrics

from metrics_core import Counts, Metric, Sweep
from metrics_core.uncertainty import auc_variance


@pytest.fixture(params=range(12))
def sample(request):
    """Both classes, with anything from a few distinct scores to no ties."""
    random = np.random.default_rng(request.param)
    labels = np.append([1, 1, 0, 0], random.random(40) < random.random())
    return labels, random.normal(labels).round(request.param % 4)


def test_agrees_with_scikit_learn(sample):
    labels, scores = sample
    sweep = Sweep(labels, scores)
    assert sweep.auc == approx(metrics.roc_auc_score(labels, scores))
    assert sweep.ap == approx(metrics.average_precision_score(labels, scores))
    fpr, recall, _ = metrics.roc_curve(labels, scores, drop_intermediate=False)
    assert (sweep.roc.x, sweep.roc.y) == (approx(fpr), approx(recall))
    precision, _, _ = metrics.precision_recall_curve(labels, scores)
    assert sweep.pr.y[1:] == approx(precision[-2::-1])
    point, flagged = sweep.at(scores[0]), scores >= scores[0]
    assert [point.tn, point.fp, point.fn, point.tp] == list(metrics.confusion_matrix(labels, flagged).flat)
    assert point.fbeta(2) == approx(metrics.fbeta_score(labels, flagged, beta=2))


def test_auc_and_its_variance_agree_with_counting_pairs(sample):
    labels, scores = sample
    wins = (np.sign(scores[labels == 1, None] - scores[labels == 0]) + 1) / 2
    sweep = Sweep(labels, scores)
    assert sweep.ordered_pairs == wins.sum()
    variance = sum(means.var(ddof=1) / len(means) for means in (wins.mean(0), wins.mean(1)))
    assert auc_variance(sweep) == approx(variance)


def test_only_the_ranking_matters(sample):
    labels, scores = sample
    sweep, order = Sweep(labels, scores), np.random.default_rng(0).permutation(len(labels))
    mirrored = Sweep(labels, -scores, lower_is_positive=True)
    for other in (Sweep(labels[order], scores[order]), Sweep(labels, np.exp(scores)), mirrored):
        assert (list(other.tp), list(other.fp)) == (list(sweep.tp), list(sweep.fp))
    assert mirrored.cells(-scores[0]) == sweep.cells(scores[0])
    assert mirrored.best_youden().threshold == -sweep.best_youden().threshold


def test_best_points_are_the_strictest_of_an_exhaustive_search(sample):
    sweep = Sweep(*sample)
    points = sweep.points()
    assert sweep.best(Metric.F1) == max(points, key=lambda p: p.f1)
    assert sweep.best_youden() == max(points, key=lambda p: round(p.youden, 9))
    assert sweep.cheapest(miss=0.3, false_alarm=0.1) == min(points, key=lambda p: 3 * p.fn + p.fp)
    assert sweep.best_within(0.25) == max((p for p in points if p.fpr <= 0.25), key=lambda p: p.tp)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Sweep([], []), "empty"),
        (lambda: Sweep([1, 0], [1]), "2 labels but 1"),
        (lambda: Sweep([1, 0], [1, np.nan]), r"scores\[1\] is nan"),
        (lambda: Sweep([1, 2], [1, 2]), r"labels\[1\] is 2"),
        (lambda: Sweep([1, 0], ["high", 2]), "must be numbers"),
        (lambda: Sweep([0, 0], [1, 2]).roc, "both classes"),
        (lambda: Sweep([1, 1], [1, 2]).auc, "both classes"),
        (lambda: Sweep([1, 0], [1, 2]).cells(np.nan), "not a number"),
        (lambda: Counts(tp=-1, fn=0, fp=0, tn=0), "negative"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
