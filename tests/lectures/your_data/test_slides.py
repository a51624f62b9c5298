"""What the key frames of `operating-point` show, read back from the picture."""

import numpy as np
import pytest

from metric_lectures.stage import Region, Widget
from metric_lectures.stage.context import Observer
from metrics_core import Goals, Prices

# One half flags five, the best F1 four, the lowest cost seven, and the budget the same four as F1.
LABELS, SCORES = [1, 1, 0, 1, 0, 0, 1, 0, 0, 0], np.arange(9, -1, -1) / 10
GOALS = Goals(prices=Prices(miss=5, false_alarm=1), max_fpr=0.2)


class Reader(Observer):
    """Applies `read` to the widgets on stage, by class name, at each key frame and at each beat's end."""

    def __init__(self, read):
        self.read, self.seen = read, []

    def keyframe_reached(self, scene, moment):
        widgets = {}
        for widget in (mobject for mobject in scene.mobjects if isinstance(mobject, Widget)):
            widgets.setdefault(type(widget).__name__, []).append(widget)
        if (reading := self.read(widgets)) is not None:
            self.seen.append((moment.id, reading))

    def beat_ended(self, scene, beat, overrun):
        self.keyframe_reached(scene, beat)


@pytest.mark.parametrize("shape", [np.exp, np.round], ids=["skewed", "levels"])
@pytest.mark.parametrize("lower", [False, True])
def test_each_best_cut_stands_at_the_extreme_of_the_curve_that_is_drawn(staged, two_hills, shape, lower):
    def read(widgets):
        for plot in widgets.get("GoalPlot", ()):
            curve = Region.around(plot["curve"])
            return Region.around(plot["head.0"]).y, curve.top, curve.bottom
        return None

    labels, scores = two_hills(9, 900, -2 if lower else 2)
    options = {"goals": Goals(prices=Prices(miss=50, false_alarm=1)), "rows": {"lower_is_positive": lower}}
    staged("operating-point", labels, shape(scores), **options, observer=(reader := Reader(read)))
    seen = dict(reader.seen)
    for beat, extreme in (("start__youden", 1), ("f1", 1), ("cost__best", 2)):
        assert seen[beat][0] == pytest.approx(seen[beat][extreme], abs=0.5)


@pytest.mark.parametrize("sizes", [(20, 30, 1), (10, 10, 20)])
def test_the_threshold_is_chosen_on_one_half_and_judged_on_the_other(staged, two_hills, sizes):
    def read(widgets):
        halves = [cases for cases in widgets.get("ClassLanes", ()) if cases.value is not None]
        return [
            (cases.data, cases["handle.pill.text"].text)
            for cases in sorted(halves, key=lambda own: own.region.left)
        ]

    labels, scores = two_hills(*sizes)
    scene = staged("operating-point", labels, scores, observer=(reader := Reader(read)))
    (first, pill), (second, same_pill) = dict(reader.seen)["tuned"]
    assert pill == same_pill
    assert sorted([*first.scores, *second.scores]) == sorted(scores)
    threshold = float(pill[2:].replace("−", "-"))
    chosen, tested = (half.at(threshold).f1 for half in (first, second))
    assert chosen == max(point.f1 for point in first.points())
    said = {beat.id: beat.text for beat in scene.record.beats}
    assert f"{pill[2:]} and above, where it reaches {chosen:.3f}" in said["split__choose"]
    assert f"{tested:.3f}" in said["split__worse" if tested < chosen else "split__held"]


def test_goals_that_agree_say_so_and_each_price_has_its_card(staged):
    def read(widgets):
        for table in widgets.get("Choices", ()):
            return [(table[f"{card}.name"].text, table[f"{card}.cut"].text) for card in table.keys("cards")]
        return None

    scene = staged("operating-point", LABELS, SCORES, goals=GOALS, observer=(reader := Reader(read)))
    titles = [keyframe.title for keyframe in scene.record.keyframes]
    assert "FPR ≤ 0.2 chooses the same threshold: ≥ 0.6" in titles
    assert [keyframe.id for keyframe in scene.record.keyframes][:2] == ["start", "best"]
    assert dict(reader.seen)["table"] == [
        ("A miss costs 5 false alarms", "≥ 0.3"),
        ("Best F1", "≥ 0.6"),
        ("A false alarm costs 5 misses", "≥ 0.8"),
    ]
