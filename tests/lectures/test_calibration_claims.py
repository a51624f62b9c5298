"""What the narration of `calibration` claims in words, at the inputs that its chapters really use."""

from dataclasses import astuple
from functools import partial

import numpy as np
import pytest
from pytest import approx

from metrics_core import Calibration, Reliability, Sweep, at_prevalence, hundred_days

from .inputs import inputs_of

inputs = partial(inputs_of, "calibration")
DATA = inputs("data")
CAREFUL, BOLD, LAZY, TIMID = DATA.CAREFUL, DATA.BOLD, DATA.LAZY, DATA.TIMID


@pytest.mark.parametrize(
    ("who", "auc", "scores", "cost"),
    [
        (CAREFUL, 0.82, (0.17, 0.513, 0, 0.08, 0.25), 40),
        (BOLD, 0.82, (0.1945, 0.7382, 0.0245, 0.08, 0.25), 50),
        (LAZY, 0.5, (0.25, 0.6931, 0, 0, 0.25), 50),
    ],
)
def test_each_forecasters_figures(who, auc, scores, cost):
    prices = inputs("widgets.costs")
    assert (who.days.auc, prices.cost(who.days.at(prices.BREAK_EVEN))) == (auc, cost)
    assert astuple(who.scores) == approx(scores, abs=5e-5)


def test_they_make_the_same_calls_and_on_the_dry_morning_neither_was_certain():
    weather = inputs("widgets.weather")
    assert CAREFUL.days.cells(weather.CALL_FROM) == BOLD.days.cells(weather.CALL_FROM)
    assert CAREFUL.days.at(weather.CALL_FROM).accuracy == 0.74
    said = [DATA.percent(who.days.scores[weather.DRY_DAY]) for who in (CAREFUL, BOLD)]
    assert said == ["90%", "99.9%"] and not DATA.RAINED[weather.DRY_DAY]
    assert (weather.one_in(CAREFUL), weather.one_in(BOLD)) == (10, 1000)


def test_the_careful_waterlines_are_on_the_diagonal():
    assert list(DATA.GROUPS.mean) == list(DATA.GROUPS.observed) == [0.1, 0.3, 0.5, 0.7, 0.9]
    assert (DATA.GROUPS.cases == 20).all() and DATA.RAINED.mean() == 0.5


def test_the_models_emptiest_bin_is_furthest_off_and_only_by_luck():
    chapter = inputs("ch02_stacks")
    bins, plenty = (Reliability.by_bins(sweep) for sweep in (chapter.MODEL, chapter.drawn_forecasts(10**6)))
    assert len(Reliability.by_score(chapter.MODEL)) == chapter.MODEL.total
    assert bins.cases.argmin() == abs(bins.observed - bins.mean).argmax() == len(bins) - 1
    assert plenty.observed == approx(plenty.mean, abs=0.02)


@pytest.mark.parametrize("boldness", np.linspace(TIMID.boldness, BOLD.boldness, 9))
def test_the_handle_moves_no_waterline_and_no_point_of_roc_but_tilts_the_curve(boldness):
    days, careful = hundred_days(boldness), CAREFUL.days
    groups = Reliability.by_score(days)
    assert list(groups.observed) == list(DATA.GROUPS.observed)
    assert (list(days.tp), list(days.fp)) == (list(careful.tp), list(careful.fp))
    assert (np.polyfit(groups.mean, groups.observed, 1)[0] < 1) == (boldness > 1)
    assert DATA.boldness_of(days) == approx(boldness)


def test_the_umbrella_breaks_even_where_a_true_forecast_is_cheapest():
    prices, chapter = inputs("widgets.costs"), inputs("ch04_umbrella")

    def saving(rainy):
        leave, take = map(prices.cost, prices.habits(rainy).values())
        return leave - take

    assert saving(chapter.FEW) < saving(round(prices.BREAK_EVEN * prices.DAYS)) == 0 < saving(chapter.SOME)
    assert prices.cost(CAREFUL.days.at(prices.BREAK_EVEN)) == min(map(prices.cost, CAREFUL.days.points()))
    assert prices.cost(BOLD.days.at(prices.BREAK_EVEN)) == prices.cost(BOLD.days.at(0))
    assert DATA.UNLIKELY == 1 and BOLD.says(1) < prices.BREAK_EVEN < CAREFUL.says(1)


def test_boldness_shrinks_most_squares_and_four_blunders_put_it_behind_the_lazy_forecaster():
    careful, bold = (abs(DATA.RAINED - who.days.scores) for who in (CAREFUL, BOLD))
    assert np.mean(bold < careful) > 0.5
    curves, worst = inputs("widgets.loss_curves"), inputs("ch05_squares").WORST
    for who in (CAREFUL, BOLD, LAZY):
        assert curves.daily_losses(who).mean() == approx(who.scores.log_loss)
    losses = curves.daily_losses(BOLD)
    assert worst == 4 and losses[-worst:] == approx(6.6, abs=0.05)
    assert losses[:-worst].mean() < LAZY.scores.log_loss < BOLD.scores.log_loss


@pytest.mark.parametrize("truth", [0.2, 0.43, 0.7])
@pytest.mark.parametrize("name", ["brier", "log_loss"])
def test_the_head_lies_on_the_valley_as_the_true_chance_slides(truth, name):
    days, penalty = inputs("ch05_squares").honest_days(truth), inputs("widgets.loss_curves").penalty
    said, share = days.scores[0], days.prevalence
    assert said == approx(share)
    assert getattr(Calibration.of(days), name) == approx(
        share * penalty(name, said) + (1 - share) * penalty(name, 1 - said)
    )


def test_the_bold_curve_is_too_flat_only_in_the_middle():
    groups = Reliability.by_score(BOLD.days)
    assert list(np.diff(groups.observed) < np.diff(groups.mean)) == [False, True, True, False]


@pytest.mark.parametrize("rainy", [1, 7, 14, 19])
@pytest.mark.parametrize("name", ["brier", "log_loss"])
def test_honesty_pays_at_any_chance_of_rain(rainy, name):
    answers = np.arange(21) / 20
    penalties = [getattr(Calibration.of(Sweep(np.arange(20) < rainy, [say] * 20)), name) for say in answers]
    assert np.argmin(penalties) == rainy


def test_a_square_has_a_ceiling_and_log_loss_has_none():
    certain = Calibration.of(inputs("widgets.loss_curves").twenty_days(1))
    assert (certain.brier, certain.log_loss) == (approx(0.3), np.inf)


@pytest.mark.parametrize("boldness", [0, 1, 1.7, 3])
def test_the_parts_are_the_mean_squares_of_the_lines_that_are_drawn(boldness):
    days = hundred_days(boldness)
    groups, scores = Reliability.by_score(days), Calibration.of(days)
    assert scores.discrimination == approx(np.mean((groups.observed - days.prevalence) ** 2))
    assert scores.miscalibration == approx(np.mean((groups.observed - groups.mean) ** 2))


def test_the_stretch_with_the_least_log_loss_brings_the_bold_forecasts_home():
    chapter, stretched = inputs("ch07_mending"), inputs("widgets.recalibration").stretched
    assert astuple(chapter.PLATT) == approx((1 / 3, 0), abs=1e-7)
    assert stretched(chapter.PLATT.slope).scores == approx(CAREFUL.days.scores)
    far, best, start = (Calibration.of(stretched(times)).log_loss for times in (chapter.TOO_FAR, 1 / 3, 1))
    assert best < far < start


def test_pooling_the_second_and_third_glasses_is_the_whole_isotonic_fit():
    record = inputs("widgets.recalibration")
    assert (record.HIGHER, record.LOWER) == (1, 2)
    _, pooled = Reliability.by_score(record.SHORT_RECORD).pooling_stages()
    assert list(pooled) == list(record.POOLED) == [0.2, 0.3, 0.3, 0.6, 0.8]


def test_in_the_desert_ninety_percent_means_eight_until_the_odds_are_divided():
    chapter = inputs("ch08_drift")
    assert (chapter.DESERT.prevalence, chapter.DESERT.auc) == (0.01, CAREFUL.days.auc)
    assert chapter.DESERT_GROUPS.observed[DATA.SUREST] == approx(1 / 12)
    assert at_prevalence(0.9, learnt=0.5, actual=0.01) == approx(1 / 12)
    assert chapter.DESERT_GROUPS.observed[DATA.SUREST] == approx(9 / (9 + chapter.COPIES))
    before, after = chapter.DESERT_GROUPS.mean, Reliability.by_score(chapter.corrected(1)).mean
    assert after == approx(chapter.DESERT_GROUPS.observed)
    assert after / (1 - after) == approx(before / (1 - before) / chapter.COPIES)


@pytest.mark.parametrize("seed", range(6))
def test_naive_bayes_is_overconfident_and_the_repair_helps_on_other_splits_too(seed):
    raw, mended = inputs("widgets.tumours").diagnose(seed)
    before, after = (cases.is_wrong.sum() / cases.doubts.sum() for cases in (raw, mended))
    assert before > 4 and abs(np.log(after)) < np.log(before) / 2
    assert mended.sure < raw.sure


def test_the_figures_of_the_split_that_is_shown():
    chapter = inputs("ch09_verdict")
    assert (len(chapter.RAW.malignant), chapter.RAW.sure) == (189, 176)
    figures = [(round(cases.doubts.sum()), cases.is_wrong.sum()) for cases in (chapter.RAW, chapter.MENDED)]
    assert figures == [(2, 10), (12, 9)]
