"""What `comparing` says in words and figures, on the very draws that it shows."""

import numpy as np
import pytest
from pytest import approx
from scipy.stats import spearmanr

from metrics_core import (
    Sweep,
    auc_interval,
    auc_margin,
    bootstrap_aucs,
    compare_aucs,
    percentile_interval,
)
from metrics_core.datasets import crossing_models
from metrics_core.luck import chance_of_reaching
from metrics_core.uncertainty import placements

from .inputs import inputs_of

lecture = inputs_of("comparing", "data")
TEN, TRUTH, aucs = lecture.TEN, lecture.TRUTH, lecture.aucs


def rounded(*values, digits=2):
    return [round(float(value), digits) for value in values]


def test_nineteen_of_252_orders_reach_the_ten_peoples_auc():
    scores = aucs(lecture.orders())
    assert (TEN.total, TEN.pairs - TEN.ordered_pairs, TEN.auc) == (10, 5, 0.8)
    assert lecture.OURS.auc == TEN.auc
    assert (len(scores), np.sum(scores >= TEN.auc)) == (252, 19)
    assert chance_of_reaching(TEN) == approx(0.075, abs=5e-4)


def test_most_shuffles_land_near_a_half():
    scores, (low, high) = aucs(lecture.orders()), lecture.MIDDLE
    assert scores.mean() == approx(0.5) and np.mean((low < scores) & (scores < high)) > 0.5
    assert scores[0] != scores[1]


def test_a_hundred_times_the_data_buys_a_tenth_of_the_width():
    few, many = (lecture.margin_of(size, size) for size in (5, 500))
    assert rounded(TRUTH, few) == [0.8, 0.29] and 0.93 < 10 * many / few < 1


@pytest.mark.parametrize("sizes", lecture.SIZES)
def test_about_19_in_20_aucs_are_within_the_margin(sizes):
    errors = abs(aucs(lecture.fresh_sets(*sizes, count=600)) - TRUTH)
    assert np.mean(errors <= lecture.margin_of(*sizes)) == approx(0.95, abs=0.025)


def test_the_smaller_class_is_what_counts():
    assert lecture.margin_of(10, 990) > 1.5 * lecture.margin_of(50, 50)
    assert aucs(lecture.fresh_sets(10, 990)).std() > aucs(lecture.fresh_sets(50, 50)).std()


def test_the_bootstrap_is_as_wide_as_the_real_thing_and_loses_as_many_at_each_end():
    sweep = lecture.coverage_sets()[0]
    resampled = bootstrap_aucs(sweep, rounds=lecture.ROUNDS)[0]
    low, high = percentile_interval(resampled)
    assert resampled.std() == approx(lecture.real_repeats().std(), rel=0.15)
    assert resampled.mean() == approx(sweep.auc, abs=0.006)
    assert np.sum(resampled < low) == np.sum(resampled > high) == 8


def test_ten_people_are_too_few_for_the_bootstrap():
    resampled = (bootstrap_aucs(sweep, rounds=100)[0] for sweep in lecture.fresh_sets(5, 5, count=200))
    assert np.mean([low <= TRUTH <= high for low, high in map(percentile_interval, resampled)]) < 0.92


def test_your_interval_clearly_misses():
    low, high = lecture.unlucky_interval()
    assert max(low - TRUTH, TRUTH - high) > 0.03 and high < 1


def test_in_the_first_resample_some_come_twice_and_some_stay_home():
    rows = lecture.resamples()[0]
    assert set(np.bincount(rows, minlength=TEN.total)) == {0, 1, 2}
    assert list(TEN.labels[rows]) == [True] * 5 + [False] * 5
    assert lecture.resampled_aucs()[0] != TEN.auc


def test_ten_people_in_perfect_order_score_one_in_every_resample():
    perfect = Sweep(np.arange(10) >= 5, np.arange(10.0))
    assert set(bootstrap_aucs(perfect, rounds=100)[0]) == {1}


def test_on_a_hundred_cases_the_bootstrap_and_delong_nearly_agree_without_clipping():
    for sweep in lecture.coverage_sets()[:10]:
        low, high = auc_interval(sweep)
        assert percentile_interval(bootstrap_aucs(sweep, rounds=lecture.ROUNDS)[0]) == approx(
            (low, high), abs=0.025
        )
        assert high < 1 and high - low < 0.25


def test_the_intervals_record_is_near_95_percent():
    def held(sweeps):
        return np.mean([low <= TRUTH <= high for low, high in map(auc_interval, sweeps)])

    assert held(lecture.coverage_sets()) == 0.94
    assert held(lecture.fresh_sets(50, 50, count=2000)) == approx(0.95, abs=0.02)


def test_each_real_score_lies_inside_the_others_interval():
    perimeter, radius, concavity = lecture.tumours().values()
    assert (perimeter.total, perimeter.positives) == (569, 212)
    figures = [rounded(model.auc, auc_margin(model), digits=3) for model in (perimeter, radius, concavity)]
    assert figures == [[0.947, 0.018], [0.938, 0.020], [0.938, 0.020]]
    assert perimeter.auc - radius.auc < min(auc_margin(perimeter), auc_margin(radius))


def test_hard_tumours_are_hard_for_perimeter_and_radius_but_others_for_concavity():
    perimeter, radius, concavity = lecture.tumours().values()
    assert (
        spearmanr(perimeter.scores, radius.scores)[0]
        > 0.99
        > 0.75
        > spearmanr(perimeter.scores, concavity.scores)[0]
    )
    alike = np.corrcoef([placements(model) for model in (perimeter, radius, concavity)])[0]
    assert alike[1] > 0.95 and alike[2] < 0.3


@pytest.mark.parametrize(
    ("first", "second", "figures", "is_clear"),
    [
        ("perimeter", "radius", [0.009, 0.004], True),
        ("perimeter", "concavity", [0.009, 0.025], False),
    ],
)
def test_a_streak_on_one_side_is_a_clear_lead_and_a_round_cloud_is_none(first, second, figures, is_clear):
    result = compare_aucs(lecture.tumours()[first], lecture.tumours()[second])
    across, up = lecture.resampled_tumours(first, second)
    assert rounded(result.difference, result.margin, digits=3) == figures
    together, wins = np.corrcoef(across, up)[0, 1], np.mean(across > up)
    if is_clear:
        assert result.interval[0] > 0 and wins == 1 and together > 0.98
    else:
        assert result.interval[0] < 0 < result.interval[1] and 0.2 < wins < 0.8 and together < 0.3


def test_copies_of_the_hard_tumour_sink_perimeter_and_radius_together_but_not_concavity():
    rows = np.r_[np.arange(569), [lecture.hardest()] * lecture.COPIES]
    falls = []
    for name, model in lecture.tumours().items():
        with_copies = Sweep(model.labels[rows], model.scores[rows]).auc
        assert lecture.auc_with_copies(name, lecture.COPIES) == approx(with_copies)
        falls.append(model.auc - with_copies)
    assert rounded(*falls) == [0.03, 0.03, 0]
    assert 0 < falls[1] - falls[0] < falls[0] / 10
    assert rounded(*map(lecture.outranked, lecture.tumours())) == [0.29, 0.23, 0.94]


def test_the_patients_shown_in_a_resample_give_its_dot():
    model, rows = lecture.tumours()["radius"], lecture.resampled_patients()[29]
    assert Sweep(model.labels[rows], model.scores[rows]).auc == approx(
        lecture.resampled_tumours("perimeter", "radius")[1, 29]
    )


def test_the_real_lead_is_two_cancers_on_average_and_radius_is_ahead_at_some_thresholds():
    perimeter, radius, _ = lecture.tumours().values()
    first, second = lecture.cancers_found()
    gaps = first - second
    assert first[10] == perimeter.best_within(10 / 357).tp
    assert round(gaps.mean()) == 2 and gaps.mean() == approx(212 * (perimeter.auc - radius.auc), abs=0.1)
    assert (gaps.min(), gaps.max()) == (-1, 11)


def test_the_crossing_models_have_one_area_and_each_wins_somewhere():
    a, b = crossing_models()
    assert rounded(a.auc, b.auc) == [0.8, 0.8]
    found = {allowed: [model.best_within(allowed / 200).tp for model in (a, b)] for allowed in (10, 60, 100)}
    assert found[10] == [67, 111] and found[60][0] == found[60][1] and found[100][0] > found[100][1]
    assert [model.fp[model.tp >= 190].min() for model in (a, b)] == [133, 182]
    of_a, of_b = (model.scores[model.labels] for model in (a, b))
    assert of_b.min() < of_a.min() and of_b.max() > of_a.max()


def test_the_best_of_twenty_usually_reaches_the_auc_and_then_falls_back():
    winners = np.array([aucs(models).max() for models in lecture.contests()])
    assert rounded(chance_of_reaching(TEN, lecture.TRIES)) == [0.79]
    assert np.mean(winners >= TEN.auc) == approx(0.79, abs=0.02) and winners[0] > TEN.auc
    assert rounded(aucs(lecture.winners_retested()).mean()) == [0.5]


def test_the_three_measurements_are_picked_from_thirty():
    assert len(lecture.breast_cancer_measurements()) == 30
