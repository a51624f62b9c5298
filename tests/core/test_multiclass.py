"""More than two classes, against counting by hand, scikit-learn, and what must hold for any data."""

from itertools import permutations
from statistics import mean

import numpy as np
import pytest
from pytest import approx
from sklearn import metrics

from metrics_core import Average, ClassCounts, ClassScores, Counts, Metric

SEEDS = range(12)


def random_scores(seed):
    """Two to six unequal classes, with many tied scores."""
    rng = np.random.default_rng(seed)
    size = int(rng.integers(2, 7))
    labels = np.append(np.arange(size), rng.choice(size, 50, p=rng.dirichlet(np.ones(size))))
    scores = np.array([rng.multinomial(8, (np.eye(size)[label] + 1) / (size + 1)) for label in labels]) / 8
    return ClassScores(labels, scores, range(size))


def share_in_order(positives, negatives):
    return mean((p > n) + (p == n) / 2 for p in map(float, positives) for n in map(float, negatives))


@pytest.mark.parametrize("seed", SEEDS)
def test_counts_and_their_averages_agree_with_scikit_learn(seed):
    data = random_scores(seed)
    said = [row.index(max(row)) for row in data.scores.tolist()]
    counts = data.counts()
    assert counts.table.tolist() == metrics.confusion_matrix(data.actual, said).tolist()
    assert counts.accuracy == approx(metrics.accuracy_score(data.actual, said))
    assert counts.balanced_accuracy == approx(metrics.balanced_accuracy_score(data.actual, said))
    assert counts.mcc == approx(metrics.matthews_corrcoef(data.actual, said))
    for how in Average:
        for metric, oracle in ((Metric.F1, metrics.f1_score), (Metric.RECALL, metrics.recall_score)):
            assert counts.average(metric, how) == approx(oracle(data.actual, said, average=how.value))
    for name, ((tn, fp), (fn, tp)) in zip(
        data.classes, metrics.multilabel_confusion_matrix(data.actual, said), strict=True
    ):
        assert counts.against_rest(name) == Counts(tp=tp, fn=fn, fp=fp, tn=tn)
    assert counts.average(Metric.F1, Average.MICRO) == approx(counts.accuracy)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_auc_is_a_share_of_pairs_in_order(seed):
    data = random_scores(seed)
    truth = np.eye(len(data.classes), dtype=bool)[data.actual]
    each = [share_in_order(s[t], s[~t]) for s, t in zip(data.scores.T, truth.T, strict=True)]
    assert data.aucs == approx(each)
    assert data.auc(Average.MACRO) == approx(mean(each))
    assert data.auc(Average.WEIGHTED) == approx(mean(each[k] for k in data.actual))
    assert data.auc(Average.MICRO) == approx(share_in_order(data.scores[truth], data.scores[~truth]))
    assert data.one_vs_one_auc == approx(
        mean(
            share_in_order(data.scores[truth[:, a], a], data.scores[truth[:, b], a])
            for a, b in permutations(range(len(data.classes)), 2)
        )
    )


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("how", Average)
def test_an_averaged_curve_climbs_from_corner_to_corner_over_the_averaged_area(seed, how):
    data = random_scores(seed)
    curve = data.roc(how)
    assert (curve.x[0], curve.y[0], curve.x[-1], curve.y[-1]) == approx((0, 0, 1, 1))
    assert np.diff(curve.y).min() >= -1e-12
    assert metrics.auc(curve.x, curve.y) == approx(data.auc(how))


@pytest.mark.parametrize("seed", SEEDS)
def test_copying_a_class_moves_neither_one_vs_one_nor_balanced_accuracy(seed):
    data = random_scores(seed)
    rows = np.repeat(np.arange(data.total), np.where(data.actual == 0, 7, 1))
    more = ClassScores(data.actual[rows], data.scores[rows], range(len(data.classes)))
    assert more.one_vs_one_auc == approx(data.one_vs_one_auc)
    assert more.counts().balanced_accuracy == approx(data.counts().balanced_accuracy)


def test_an_average_is_undefined_when_a_class_with_a_vote_is():
    never_says_c = ClassCounts([[2, 1, 0], [0, 3, 0], [1, 0, 0]], "abc")
    assert never_says_c.rates(Metric.PRECISION) == [approx(2 / 3), 0.75, None]
    assert [never_says_c.average(Metric.PRECISION, how) for how in Average] == [None, None, approx(5 / 7)]
    no_c = ClassScores(["a", "b"], [[0.6, 0.3, 0.1], [0.2, 0.7, 0.1]], "abc")
    assert no_c.aucs == (1, 1, None)
    assert [no_c.auc(how) for how in Average] == [None, 1, 1]
    assert (no_c.one_vs_one_auc, no_c.counts().balanced_accuracy, no_c.counts().worst_confusion) == (
        None,
    ) * 3
    assert ClassCounts([[3, 0], [2, 0]], "ab").mcc is None
    assert ClassCounts([[0, 0], [0, 0]], "ab").accuracy is None


def test_mcc_of_huge_counts_does_not_overflow():
    table = np.array([[5, 1], [2, 4]])
    assert ClassCounts(table * 10**10, "ab").mcc == approx(ClassCounts(table, "ab").mcc)


def test_weights_change_the_answer_and_a_tie_goes_to_the_first_class():
    data = ClassScores(["b"], [[0.4, 0.4, 0.2]], "abc")
    assert data.counts().worst_confusion == ("b", "a")
    assert data.counts([1, 1, 3])["b", "c"] == 1


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: ClassScores(["a", "z"], [[1, 0], [0, 1]], "ab"), r"labels\[1\] is 'z'"),
        (lambda: ClassScores([], [], "ab"), "not empty"),
        (lambda: ClassScores(["a"], [[1, 0, 0]], "ab"), "1 × 2 scores"),
        (lambda: ClassScores(["a"], [[1, np.nan]], "ab"), r"scores\[0\]\[1\] is nan"),
        (lambda: ClassScores(["a"], [[1, "x"]], "ab"), "table of numbers"),
        (lambda: ClassScores(["a"], [[1, 0]], "aa"), "each named once"),
        (lambda: ClassScores(["a"], [[1, 0]], "ab").counts([1, 0]), "positive weight"),
        (lambda: ClassScores(["a"], [[1, 0]], "ab").against_rest("z"), "no class 'z'"),
        (lambda: ClassScores(["a"], [[1, 0]], "ab").against("a", "a"), "two different"),
        (lambda: ClassCounts([[1, 2, 3]], "ab"), "2 × 2 table"),
        (lambda: ClassCounts([[1, -1], [0, 0]], "ab"), "cannot be negative"),
    ],
)
def test_bad_input_is_refused_with_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
