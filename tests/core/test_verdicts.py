"""What may be said of several models, of probabilities and of several classes."""

import numpy as np
import pytest

from metrics_core import (
    AverageGap,
    ClassAssessment,
    ClassCounts,
    Confusion,
    Contest,
    Miscalibration,
    Sweep,
    Verdict,
    miscalibration_of,
    rescaled,
    roc_crossings,
    surprises_in,
)
from metrics_core.pairwise import holm


def models(separations, rows=200, seed=0):
    random, labels = np.random.default_rng(seed), np.arange(rows) % 2
    return [Sweep(labels, random.normal(apart * labels)) for apart in separations]


def test_holm_steps_down_and_never_lets_a_larger_p_pass_a_smaller():
    # By itself, 0.035 × 3 would come out below 0.03 × 4.
    assert holm([0.035, 0.01, None, 0.03, 0.9]) == pytest.approx([0.12, 0.05, None, 0.12, 1])


def test_a_winner_beats_every_other_model():
    clear, close = Contest.of(models([0.3, 3, 0.4])), Contest.of(models([0.3, 2, 2]))
    assert (clear.winner, clear.beaten) == (1, [0, 2])
    assert (close.winner, close.beaten, close.matches[2].verdict) == (None, [0], Verdict.CANNOT_TELL)


def test_six_equal_models_seldom_seem_to_differ():
    contests = [Contest.of(models([1] * 6, seed=seed)) for seed in range(100)]
    assert sum(bool(contest.judged(Verdict.DIFFERENT)) for contest in contests) <= 8
    assert sum(any(m.is_lost_to_correction for m in contest.matches) for contest in contests) > 20


def test_a_copy_ranks_alike_and_few_rows_tell_nothing():
    (one,) = models([1])
    assert Contest.of([one, Sweep(one.labels, np.exp(one.scores))]).matches[0].verdict is Verdict.SAME_RANKING
    assert Contest.of(models([-3, 3], rows=18)).matches[0].verdict is Verdict.TOO_FEW


def test_curves_cross_only_where_the_lead_changes():
    labels = np.repeat([1, 0], 100)
    negatives = np.linspace(0, 1, 100)
    half_sure = Sweep(labels, [*[2] * 50, *[-1] * 50, *negatives])
    diagonal = Sweep(labels, [*negatives, *negatives])
    assert roc_crossings(half_sure, diagonal) == [pytest.approx((0.5, 0.5), abs=0.005)]
    assert roc_crossings(*(Sweep(labels, [*(negatives + lead), *negatives]) for lead in (0.1, 0.4))) == []


def forecasts(distort, rows=3000, seed=0):
    random = np.random.default_rng(seed)
    truth = random.random(rows)
    return Sweep(random.random(rows) < truth, distort(truth))


@pytest.mark.parametrize(
    ("distort", "verdict"),
    [
        (lambda p: rescaled(p, intercept=0.5), Miscalibration.TOO_HIGH),
        (lambda p: rescaled(p, intercept=-0.5), Miscalibration.TOO_LOW),
        (lambda p: rescaled(p, slope=2), Miscalibration.OVERCONFIDENT),
        (lambda p: p.round(), Miscalibration.OVERCONFIDENT),
        (lambda p: rescaled(p, slope=0.5), Miscalibration.UNDERCONFIDENT),
        (lambda p: p + p * (1 - p) * np.cos(6 * np.pi * p) * 0.7, Miscalibration.UNEVEN),
        (lambda p: 1 - p, Miscalibration.INVERTED),
        (lambda p: rescaled(p, intercept=-12), Miscalibration.TOO_LOW),
        (lambda p: np.full(len(p), 0.5), Miscalibration.CANNOT_TELL),
    ],
)
def test_which_way_probabilities_err(distort, verdict):
    assert miscalibration_of(forecasts(distort)) is verdict


@pytest.mark.parametrize(
    ("distort", "verdict"),
    [
        (lambda p: p, Miscalibration.CANNOT_TELL),
        (lambda p: p * 1.7, Miscalibration.TOO_HIGH),
        (lambda p: p / 1.7, Miscalibration.TOO_LOW),
        (lambda p: 2e-4 + (p - 2e-4) / 10, Miscalibration.UNDERCONFIDENT),
    ],
)
def test_forecasts_of_rare_events(distort, verdict):
    truth = np.repeat([4e-5, 1e-4, 4.6e-4], 100_000)
    labels = np.tile(np.arange(100_000), 3) < np.round(truth * 100_000)
    assert miscalibration_of(Sweep(labels, distort(truth))) is verdict


@pytest.mark.parametrize(
    ("forecast", "cases", "positives", "is_fault"),
    [
        (0.999, 30, 27, True),
        (0.001, 30, 3, True),
        (0.04, 250, 0, True),
        (0.04, 250, 6, False),
    ],
)
def test_a_fault_at_one_end_is_not_lost_among_right_forecasts(forecast, cases, positives, is_fault):
    middle = np.repeat([0.3, 0.5, 0.7], 1000)
    labels = [*(np.tile(np.arange(1000), 3) < np.round(1000 * middle)), *(np.arange(cases) < positives)]
    sweep = Sweep(labels, [*middle, *[forecast] * cases])
    assert (miscalibration_of(sweep) is not Miscalibration.CANNOT_TELL) == is_fault
    assert {band.positives for band in surprises_in(sweep)} == ({positives} if is_fault else set())


def test_one_wrong_certainty_is_no_surprise():
    assert surprises_in(Sweep([*(np.arange(1000) % 2), 0], [*[0.5] * 1000, 1])) == []


def test_right_probabilities_are_seldom_faulted():
    verdicts = [miscalibration_of(forecasts(lambda p: p, rows=200, seed=seed)) for seed in range(200)]
    assert verdicts.count(Miscalibration.CANNOT_TELL) >= 184
    assert miscalibration_of(forecasts(lambda p: p**4, rows=40)) is Miscalibration.TOO_FEW


def test_what_is_said_of_several_classes():
    found = ClassAssessment(ClassCounts([[90, 10, 0], [12, 8, 0], [1, 2, 0]], "abc"))
    assert found.confusions[:2] == [Confusion("b", "a", 12, 0.6), Confusion("a", "b", 10, 0.1)]
    assert (found.too_few, found.never_said, found.ranked) == (["c"], ["c"], ["b", "a"])
    assert (found.gap, found.majority_accuracy) == (AverageGap.SMALL_CLASSES_WORSE, 100 / 123)
    assert ClassAssessment(ClassCounts([[8, 1, 1], [1, 8, 1], [1, 1, 8]], "abc")).gap is AverageGap.AGREE


def test_a_class_with_no_rows_is_not_one_that_the_model_fails_to_answer():
    assert ClassAssessment(ClassCounts([[5, 0, 0], [5, 0, 0], [0, 0, 0]], "abc")).never_said == ["b"]


def test_a_lead_of_one_positive_is_no_crossing():
    labels, negatives = np.repeat([1, 0], [4, 10]), np.arange(10)
    spread, bunched = (Sweep(labels, [*own, *negatives]) for own in ([10, 4.5, 4.5, -1], [4.5] * 4))
    assert roc_crossings(spread, bunched) == []


def test_many_rows_with_few_positives_are_too_few_to_judge_probabilities():
    assert miscalibration_of(Sweep(np.arange(500) < 9, np.full(500, 0.3))) is Miscalibration.TOO_FEW


@pytest.mark.parametrize(
    ("chances", "cases"),
    [([0.5, 0.998], [300, 50]), ([0.002, 0.3, 0.6], [50, 150, 150]), ([0.005, 0.995], [60, 60])],
)
def test_right_probabilities_with_heavy_ties_are_seldom_faulted(chances, cases):
    scores, random = np.repeat(chances, cases), np.random.default_rng(0)
    verdicts = [miscalibration_of(Sweep(random.random(len(scores)) < scores, scores)) for _ in range(300)]
    assert verdicts.count(Miscalibration.CANNOT_TELL) >= 285
