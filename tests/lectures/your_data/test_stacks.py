"""The score axis that the lecture stands on, with scores of every awkward shape."""

import math

import numpy as np
import pytest

from metric_lectures.model.lecture import Lecture
from metric_lectures.model.quality import QUALITIES
from metric_lectures.narration.narrator import SilentNarrator
from metric_lectures.rendering.loading import configure
from metric_lectures.stage import Driver, Look, Region, Ruler, ScoreAxis, Stacks, context
from metrics_core import Sweep

LARGE, SMALL = Region(96, 146, 1728, 800), Region(96, 146, 600, 260)


@pytest.fixture(autouse=True)
def _on_stage():
    configure(QUALITIES["draft"])
    catalogue = Lecture.find("your-data").catalogue("en")
    context.begin(context.ChapterContext("sweep", catalogue, SilentNarrator("en")))


def axis_of(sweep, region=LARGE, **options):
    return ScoreAxis(sweep, region, picture=Stacks(**options), pill=str)


def printed(axis):
    return float(axis["handle.pill.text"].text.replace(",", "").replace("−", "-"))


def frames(animation, count):
    animation.begin()
    for alpha in np.linspace(0, 1, count):
        animation.interpolate(alpha)
        yield


def test_the_pill_gives_the_counts_all_the_way_from_one_infinity_to_the_other(awkward_sweep):
    axis, strictest = axis_of(awkward_sweep), awkward_sweep.thresholds[0]
    steps = []
    for _ in frames(Driver(strictest, axis).glide(-strictest, run_time=6), 30):
        steps.append(axis.counts.step)
        assert math.isfinite(printed(axis))
        assert awkward_sweep.at(printed(axis)).step == steps[-1]
    assert steps == sorted(steps)
    assert (steps[0], steps[-1]) == (0, len(awkward_sweep.thresholds) - 1)


@pytest.mark.parametrize("lower", [False, True])
@pytest.mark.parametrize("threshold", [1.1, 1.9, 2, 2.1, 2.9])
def test_the_line_stands_between_the_levels_that_it_parts(threshold, lower):
    axis = axis_of(Sweep([1, 0] * 9, [1, 2, 3] * 6, lower_is_positive=lower)).follow(threshold)
    left, right = (Region.around(axis[f"cases.{cell}"]) for cell in (("tp", "fn") if lower else ("fn", "tp")))
    assert left.right < Region.around(axis["handle.line"]).x < right.left


def test_no_bar_stands_beyond_a_probability_of_zero_or_one():
    axis = axis_of(Sweep(np.arange(2002) % 2, np.repeat(np.arange(1001) / 1000, 2))).follow(0.5)
    assert axis.point(0)[0] <= axis["cases.fn"].get_left()[0]
    assert axis["cases.tp"].get_right()[0] <= axis.point(1)[0]


def test_a_lone_case_stands_over_its_score():
    axis = axis_of(Sweep([0, 1, 0, 0], [0, 3.3, 7, 10])).follow(0)
    assert axis["cases.tp"].get_center()[0] == pytest.approx(axis.point(3.3)[0], abs=0.01)


def test_an_axis_too_small_for_its_dots_turns_to_bars_and_back(two_hills):
    axis = axis_of(Sweep(*two_hills(200, 300, 1)), names=("ill", "well")).follow(0.5)
    for region, look in ((SMALL, Look.BARS), (LARGE, Look.DOTS)):
        for _ in frames(axis.move(region), 5):
            assert axis.region.joined(Region.around(axis["cases"])).distance(axis.region) < 2
        assert axis.picture.look(axis) is look
        assert "cases.former" not in axis.keys("cases")


def test_blocks_are_as_long_as_their_classes_are_large(two_hills):
    axis = axis_of(Sweep(*two_hills(1000, 4000, 1)), spread=0.0)
    positives, negatives = (Region.around(axis[f"cases.{cell}"]) for cell in ("fn", "tn"))
    assert positives.width / negatives.width == pytest.approx(1 / 4)


def test_a_part_keeps_the_spacing_of_the_whole(awkward_sweep):
    whole = Ruler(awkward_sweep)
    part = Sweep(awkward_sweep.labels[::7], awkward_sweep.scores[::7])
    ruler = axis_of(part, whole=whole).picture.ruler(part)
    assert ruler.spacing is whole.spacing
    assert whole.levels or np.array_equal(ruler.places(part.scores), whole.places(part.scores))
