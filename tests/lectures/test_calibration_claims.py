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
    assert said == ["90%", "99.86%"] and not DATA.RAINED[weather.DRY_DAY]
    assert (weather.one_in(CAREFUL), weather.one_in(BOLD)) == (10, 730)


def test_the_careful_waterlines_are_on_the_diagonal():
    assert list(DATA.GROUPS.mean) == list(DATA.GROUPS.observed) == [0.1, 0.3, 0.5, 0.7, 0.9]
    assert (DATA.GROUPS.cases == 20).all() and DATA.RAINED.mean() == 0.5


def test_true_forecasts_wobble_and_most_in_the_emptiest_bins():
    chapter = inputs("ch02_stacks")
    low, high = DATA.GROUPS.consistency_band()
    assert (low[DATA.LIKELY], high[DATA.LIKELY]) == (0.5, 0.9)
    assert all(Reliability.by_score(chapter.fresh_days(seed)).calibration_error > 0.02 for seed in range(3))
    bins = Reliability.by_bins(chapter.MODEL)
    widths = np.ptp(bins.consistency_band(), axis=0)
    assert widths[bins.cases < 30].min() > widths[bins.cases > 100].max()


def test_cubing_the_odds_gives_the_bold_forecast():
    odds = inputs("widgets.odds")
    rainy, dry = odds.RAINY_PARTS**odds.POWER, odds.DRY_PARTS**odds.POWER
    assert (rainy, dry) == (343, 27) and rainy / (rainy + dry) == approx(BOLD.says(DATA.LIKELY))


def test_a_gap_costs_its_square_and_the_unsquared_error_rewards_certainty():
    curves, floor = inputs("widgets.loss_curves"), inputs("widgets.brier_parts").FLOOR
    records = [curves.twenty_days(said) for said in np.linspace(0, 1, 11)]
    for days in records:
        assert Calibration.of(days).brier == approx(floor + (days.scores[0] - curves.TRUTH) ** 2)
    assert (np.diff([abs(days.labels - days.scores).mean() for days in records]) < 0).all()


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


def test_the_temperature_with_the_least_log_loss_brings_the_bold_forecasts_home():
    best, repairs = inputs("ch07_mending").TEMPERATURE, inputs("widgets.recalibration")
    assert best == approx(3) and repairs.tempered(best).scores == approx(CAREFUL.days.scores)
    least, far, start = (
        Calibration.of(repairs.tempered(each)).log_loss for each in (best, repairs.HOTTEST, 1)
    )
    assert least < far < start
    for ends, direction in (((1, best), -1), ((best, repairs.HOTTEST), 1)):
        losses = [Calibration.of(repairs.tempered(each)).log_loss for each in np.linspace(*ends, 9)]
        assert (np.sign(np.diff(losses)) == direction).all()


def test_pooling_two_glasses_is_the_whole_isotonic_fit_and_it_partly_mends_the_bold_forecasts():
    record = inputs("widgets.recalibration")
    assert (record.HIGHER, record.LOWER) == (1, 2)
    assert list(record.POOLED) == [0.2, 0.3, 0.3, 0.6, 0.8]
    groups = Reliability.by_score(record.REPAIRED)
    assert abs(groups.observed - groups.mean) == approx([0.1] * 4)
    assert list(np.unique(record.SHORT_RECORD.scores)) == list(np.unique(BOLD.days.scores))
    assert CAREFUL.scores.brier < Calibration.of(record.REPAIRED).brier < BOLD.scores.brier
    assert record.REPAIRED.auc < BOLD.days.auc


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
    raw, mended = inputs("diagnoses").diagnose(seed)
    assert raw.groups.positives[0] > 2 * raw.expected(raw.bins == 0)
    assert Calibration.of(mended.sweep).log_loss < Calibration.of(raw.sweep).log_loss


def test_the_lowest_glass_is_beyond_luck_until_the_repair_and_then_none_is():
    tumours = inputs("diagnoses")
    raw, mended = tumours.RAW, tumours.MENDED
    assert (raw.sweep.total, raw.groups.cases[0], raw.groups.positives[0]) == (189, 119, 7)
    assert (
        raw.expected(tumours.SAFEST) < 1 and raw.groups.observed[0] > 3 * raw.groups.consistency_band()[1][0]
    )
    low, high = mended.groups.consistency_band()
    assert ((low <= mended.groups.observed) & (mended.groups.observed <= high)).all()
    for cases in (raw, mended):
        assert list(np.unique(cases.bins, return_counts=True)[1]) == list(cases.groups.cases)


def test_the_repair_expects_about_as_many_as_were_found_among_the_same_tumours():
    tumours = inputs("diagnoses")
    found = tumours.RAW.malignant[tumours.SAFEST].sum()
    assert tumours.MENDED.expected(tumours.SAFEST) == approx(found, abs=1.5)
    before, after = (tumours.forecasts(mended)[tumours.SAFEST] for mended in (0, 1))
    assert after.sum() == approx(tumours.MENDED.expected(tumours.SAFEST))
    assert (after > before).all()


def test_two_dry_days_in_twenty_are_rare_by_the_bold_numbers():
    chapter, rain = inputs("ch09_verdict"), BOLD.says(DATA.SUREST)
    assert (chapter.DRY, chapter.DAYS) == (2, 20)
    assert chapter.RARITY == round(1 / (1 - rain**20 - 20 * rain**19 * (1 - rain)), -2) == 2900
