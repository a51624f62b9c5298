import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from metric_lectures.stage import Intervals
from metric_lectures.stage.context import Observer
from metrics_core import Sweep, compare_aucs

LABELS = np.arange(200) < 80


def model(seed, distance, spread=1):
    return np.random.RandomState(seed).randn(200) * np.where(LABELS, spread, 1) + distance * LABELS


STRONG, WEAK, USELESS = model(0, 2.5), model(1, 0.6), model(2, 0)


class Rows(Observer):
    def keyframe_reached(self, scene, keyframe):
        (intervals,) = (widget for widget in scene.mobjects if isinstance(widget, Intervals))
        self.last = intervals.data


def verdict(said):
    ((beat, text),) = ((beat, text) for beat, text in said.items() if beat.startswith("verdict__"))
    return beat.removeprefix("verdict__"), text


def test_a_winner_beats_every_other_wherever_it_stands_in_the_file(staged):
    scene = staged("comparison", LABELS, USELESS, others={"b": WEAK, "a": STRONG}, observer=(rows := Rows()))
    said = {beat.id: beat.text for beat in scene.record.beats}
    assert f"a has the largest area, {roc_auc_score(LABELS, STRONG):.2f}" in said["leader__lead"]
    assert "3 possible pairs" in said["holm__many"] and "crossing__none" in said
    assert verdict(said)[0] == "winner" and "a ranks better than all the others" in verdict(said)[1]
    for name, scores in (("b", WEAK), ("risk", USELESS)):
        found = compare_aucs(Sweep(LABELS, STRONG), Sweep(LABELS, scores))
        assert rows.last[f"against {name}"].interval == pytest.approx(found.interval)


def test_curves_that_cross_with_like_areas_cannot_be_told_apart(told):
    # One puts half the positives first and half last, and the other puts them all in the middle.
    negatives = np.linspace(0, 1, 120)
    bold, steady = (np.append(np.repeat(scores, 40), negatives) for scores in ([2, -1], [0.55, 0.5]))
    said = told("comparison", LABELS, bold, others={"steady": steady})
    assert "crossing__some" in said and "holm__many" not in said
    assert verdict(said)[0] == "cannot_tell" and "no proof of a tie" in verdict(said)[1]


def test_a_lead_that_passes_alone_is_lost_among_three(told):
    closers = (model(5, distance) for distance in np.arange(1.5, 2.5, 0.02))
    close = next(s for s in closers if 0.03 < compare_aucs(Sweep(LABELS, STRONG), Sweep(LABELS, s)).p < 0.05)
    assert verdict(told("comparison", LABELS, STRONG, others={"close": close}))[0] == "winner"
    said = told("comparison", LABELS, STRONG, others={"close": close, "twin": close * 2})
    assert "some intervals miss zero" in said["holm__lost"]
    assert verdict(said)[0] == "cannot_tell"


def test_a_twin_is_not_beaten_and_leaves_no_winner(told):
    said = told("comparison", LABELS, STRONG, others={"twin": np.exp(STRONG), "coin": USELESS})
    assert {"crossing__same", "leader__tie"} < set(said)
    assert "twin ranks better than coin. It isn't shown to beat risk" in said["verdict__some"]


def test_identical_models_are_the_same_and_not_merely_close(told):
    said = told("comparison", LABELS, WEAK, others={"copy": WEAK}, lang="ko")
    assert list(said) == ["welcome__models", "curves", "crossing__same", "verdict__same", "focus__leader"]
    assert f"{roc_auc_score(LABELS, WEAK):.2f}" in said["verdict__same"]


def test_one_positive_gives_no_interval_and_no_winner(told):
    said = told("comparison", [1, 0, 0, 0], [4, 3, 2, 1], others={"x": [1, 2, 3, 4], "y": [3, 4, 1, 2]})
    assert "can't say how sure" in said["leader__lead"]
    assert verdict(said)[0] == "too_few" and "holm__many" not in said
