"""What the Shorts say in words, held to the core."""

import numpy as np
import pytest

from metrics_core import Counts, hundred_days
from metrics_core.examples import FOX_WEIGHT, FRAUD, NEEDLE_FOUND, TRIES
from metrics_core.luck import chance_of_reaching, every_order

from .inputs import inputs_of


def test_saying_that_all_is_fine_is_nearly_always_right_and_catches_nothing():
    payments = inputs_of("shorts", "widgets.payments")
    day = payments.DAY
    assert (day.accuracy, day.recall) == (FRAUD.accuracy, FRAUD.recall) == (0.99, 0)
    assert (day.flagged, day.total) == (0, payments.ROWS * payments.COLUMNS)


def test_the_rival_is_just_as_accurate_at_every_step_of_its_catch():
    payments = inputs_of("shorts", "data")
    steps = [payments.rival(caught) for caught in np.linspace(0, payments.CAUGHT, 30)]
    assert {(step.accuracy, step.positives, step.total) for step in steps} == {(0.99, 5, 500)}
    assert (steps[0], steps[-1]) == (payments.DAY, Counts(tp=4, fn=1, fp=4, tn=491))
    assert {step.fn + step.fp for step in steps} == {payments.DAY.fn}  # As many mistakes either way.


def test_a_positive_is_probably_false_until_a_second_test_clears_most_alarms():
    short = inputs_of("shorts", "data")
    test, again = short.TEST, short.RETEST
    for rate in ("accuracy", "recall", "fpr", "precision"):
        assert getattr(test, rate) == pytest.approx(getattr(NEEDLE_FOUND, rate))
    assert (test.accuracy, test.tp, test.fn, round(test.fpr, 2)) == (0.95, 2, 0, 0.05)
    assert round(test.precision, 2) == 0.09 and test.fp > test.positives
    assert (again.tp, round(again.fp, 1), round(again.precision, 2)) == (2, 1, 0.67)


@pytest.fixture(scope="module")
def short():
    return inputs_of("shorts", "data")


class TestFox:
    def test_it_calls_one_fox_a_cat_and_one_a_dog_with_fox_a_close_second(self, short):
        cat, dog, fox = short.PHOTOS.scores[short.PHOTO]
        assert short.PHOTOS.classes == ("cat", "dog", "fox") and short.PHOTOS.actual[short.PHOTO] == short.FOX
        assert cat < dog - 0.1 < fox < dog
        assert short.FOX not in short.answers(1) and short.answers(1)[short.FOXES[::-1]].tolist() == [0, 1]

    def test_only_one_photo_sits_higher_than_a_fox(self, short):
        heights = short.PHOTOS.scores[:, short.FOX]
        assert (np.delete(heights, short.FOXES) > heights[short.FOXES].min()).sum() == 1

    def test_doubling_finds_both_foxes_for_one_cat(self, short):
        called_fox = short.PHOTOS.actual[short.answers(FOX_WEIGHT) == short.FOX]
        assert FOX_WEIGHT == 2 and len(short.FOXES) == 2
        assert [short.PHOTOS.classes[k] for k in called_fox] == ["cat", "fox", "fox"]

    @pytest.mark.parametrize("weight", [1, 1.2, 1.3, 1.55, 1.65, 2])
    def test_the_answers_agree_with_the_core_while_the_border_moves(self, short, weight):
        table = short.PHOTOS.counts([1, 1, weight]).table
        assert (short.answers(weight)[short.FOXES] == short.FOX).sum() == table[short.FOX, short.FOX]


def test_the_rain_comes_up_to_every_line_until_the_forecaster_grows_bold():
    gauges, bold = inputs_of("shorts", "data"), inputs_of("shorts", "ch04_rain").BOLD
    groups, said = gauges.GROUPS, gauges.forecasts(bold)
    assert groups.cases.tolist() == [gauges.DAYS] * 5 and not (groups.positives % 2).any()  # Level rows.
    assert gauges.forecasts(1) == pytest.approx(groups.observed)
    assert (groups.positives[gauges.SUREST], groups.observed[gauges.SUREST]) == (18, 0.9)
    assert said == pytest.approx(np.unique(hundred_days(bold).scores))
    assert [inputs_of("shorts", "widgets.gauges").chance(share) for share in said] == [
        "0.1%",
        "7%",
        "50%",
        "93%",
        "99.9%",
    ]
    assert groups.observed[gauges.LIKELY] == 0.7


def test_the_winner_is_the_luckiest_shuffle():
    league = inputs_of("shorts", "data")
    first, *others = sorted((model.auc for model in league.MODELS), reverse=True)
    assert len(league.MODELS) == TRIES and first > max(others[0], 0.95)
    drawn = inputs_of("shorts", "widgets.league")
    shown = [drawn.auc_of(drawn.places_among(league.SHUFFLES, count)) for count in range(4)]
    assert league.MODELS[league.BEST].ordered_pairs == 24  # So there is one pair upside down.
    assert shown[0] == first and max(shown[1:]) < first - 0.25
    assert np.mean([order.auc < first - 0.25 for order in every_order(league.TEN)]) > 0.8


def test_on_new_groups_the_winner_scatters_about_a_coin_toss_and_never_repeats_its_score(short):
    aucs = np.array([order.auc for order in short.RETESTS])
    assert np.mean([order.auc for order in every_order(short.TEN)]) == pytest.approx(0.5)
    assert aucs.mean() == short.AVERAGE == pytest.approx(0.5, abs=0.02)
    assert np.ptp(aucs) > 0.5 and aucs.max() < short.MODELS[short.BEST].auc


def test_mine_was_extra_lucky_and_each_rerun_has_another_winner_ending_on_the_typical_one():
    league = inputs_of("shorts", "data")
    orders = {round(order.auc, 2): order for order in every_order(league.TEN)}
    reached = {auc: chance_of_reaching(orders[auc], TRIES) for auc in (0.84, 0.88, 0.96)}
    assert round(league.TYPICAL, 2) == 0.84 and reached[0.84] > 0.5 > reached[0.88]
    assert round(league.MODELS[league.BEST].auc, 2) == 0.96 and reached[0.96] < 0.2
    scores = np.array([[model.auc for model in contest] for contest in league.RERUNS])
    assert scores.max(axis=1) == pytest.approx([0.92, 0.88, league.TYPICAL])
    assert len({league.BEST, *scores.argmax(axis=1)}) == len(scores) + 1
