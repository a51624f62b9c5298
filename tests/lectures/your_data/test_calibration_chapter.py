import numpy as np
import pytest
from scipy.special import expit, logit
from scipy.stats import binom
from sklearn.metrics import brier_score_loss

from metric_lectures.model.own_data import OwnData
from metric_lectures.stage import Region
from metric_lectures.stage.context import Observer

# A hundred cases at each of five true chances, with exactly that share positive.
CHANCES = np.repeat([0.1, 0.3, 0.5, 0.7, 0.9], 100)
LABELS = np.tile(np.arange(100), 5) < np.round(100 * CHANCES)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("forecasts", "beat", "words"),
    [
        (CHANCES, "lean__cannot_tell", "That's no proof"),
        (
            np.repeat([0.16, 0.42, 0.64, 0.83, 0.95], 100),
            "lean__too_high",
            "promise 60%, and only 50% are positive",
        ),
        (
            np.repeat([0.05, 0.17, 0.36, 0.58, 0.84], 100),
            "lean__too_low",
            "promise 40%, yet 50% are positive",
        ),
        (np.repeat([0.02, 0.1, 0.5, 0.9, 0.98], 100), "lean__overconfident", "about 11 percentage points"),
        (expit(logit(CHANCES) / 100), "lean__underconfident", "about 24 percentage points"),
        (
            np.repeat([0.15, 0.15, 0.7, 0.55, 0.95], 100),
            "lean__band",
            "promise 55% positives, and deliver 70%",
        ),
    ],
)
def test_the_verdict_and_the_brier_score_follow_the_forecasts(told, forecasts, beat, words):
    said = told("calibration", LABELS, forecasts)
    assert words in said[beat]
    assert f"here it's {brier_score_loss(LABELS, forecasts):.3f}" in said["brier"]
    assert "worth__no_more" not in said


def test_the_first_group_and_the_fixed_forecast_are_those_counted_by_hand(told):
    said = told("calibration", LABELS, CHANCES + 0.1)
    assert "forecast is 60%. The share of that band that really is positive is 50%" in said["promise"]
    assert "give 0.250" in said["brier"]


def test_a_few_wrong_certainties_are_too_few_and_no_better_than_a_fixed_forecast(told):
    said = told("calibration", [1, 0, 1, 0], [0, 1, 0, 1], lang="ko")
    assert {"lean__too_few", "worth__no_more"} < set(said)


def test_a_group_of_one_is_neither_the_example_nor_on_the_curve(staged):
    class Curve(Observer):
        def keyframe_reached(self, scene, keyframe):
            self.lowest = Region.around(scene.plot["curve"]).bottom
            self.first = Region.around(scene.plot["points.0"]).y

    labels = [*(np.arange(90) < 9), False, *(np.arange(50) < 45)]
    forecasts = [0.001] * 90 + [0.45] + [0.9999] * 50
    record = staged("calibration", labels, forecasts, observer=(curve := Curve())).record
    assert "that really is positive is 10%" in record.beats[0].text
    assert curve.lowest == pytest.approx(curve.first, abs=1)


def test_backward_forecasts_are_not_called_overconfident(told):
    assert "lean__inverted" in told("calibration", LABELS, 1 - CHANCES)


def test_a_group_of_one_does_not_give_its_score_away(told):
    assert "forecast is about 40%." in told("calibration", [1, 0, 1], [0.873, 0.121, 0.4471])["promise"]


def test_the_example_is_faulted_for_its_lowest_band(played):
    said = {beat.id: beat.text for beat in played("calibration", OwnData()).record.beats}
    rows = OwnData().rows
    lowest = rows.scores <= 0.1
    assert 2 * binom.cdf(rows.labels[lowest].sum(), lowest.sum(), rows.scores[lowest].mean()) < 0.001
    assert f"about {rows.scores[lowest].sum():.0f} positives, and there is 1" in said["close__band"]
    assert "so few positives less than once in 1,000 tries" in said["odds__high"]
    shares = f"{rows.scores[lowest].mean():.1%}", f"{rows.labels[lowest].mean():.1%}"
    assert all(share in said[beat] for share in shares for beat in ("lean__band", "farewell__band"))
    assert "0.5 and above" not in said["farewell__open"]


def test_nearly_sure_forecasts_that_fail_get_a_close_look(told):
    said = told("calibration", [*LABELS, *[1] * 47, 0, 0, 0], [*CHANCES, *[0.999] * 50])
    assert "50 cases" in " ".join(text for beat, text in said.items() if beat.startswith("close__"))
    assert "deliver 94%" in said["lean__band"]
