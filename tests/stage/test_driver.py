"""One driver, and the numbers that its widgets draw."""

import re

import numpy as np
import pytest

from metric_lectures.stage import (
    Driver,
    Hills,
    Knob,
    Lanes,
    Matrix,
    PrPlot,
    Region,
    RocPlot,
    ScoreAxis,
    Stacks,
)
from metric_lectures.support.errors import LectureError
from metrics_core import Cell, Sweep, rare_positives, separated_classes, ten_people

TEN = ten_people()
TIED = Sweep([1, 1, 0, 1, 0, 0], [0.9, 0.5, 0.5, 0.5, 0.5, 0.1])
LOWER = Sweep(TEN.labels, -TEN.scores, lower_is_positive=True)
CLOSE = Sweep([0, 1, 0, 1], [0.1, 0.52, 0.5201, 0.9])
TINY = Sweep(np.arange(40) % 2, np.geomspace(1e-9, 0.9, 40))
PLANE = Region(300, 150, 900, 780)


def counts_in(matrix):
    return {cell: int(matrix[f"{cell}.count"].text.replace(",", "")) for cell in Cell}


def counted(sweep, threshold):
    return {cell: sweep.cells(threshold).count(cell) for cell in Cell}


def values_at(plot, points):
    """Read off the drawn panel, not through the plot's own arithmetic."""
    panel = Region.around(plot["panel.fill"])
    origin, corner = panel.point(0, 0)[:2], panel.point(1, 1)[:2]
    return (points[..., :2] - origin) / (corner - origin)


def test_one_driver_serves_two_sweeps(scene):
    other = Sweep(np.arange(9) % 2, np.linspace(45, 77, 9))
    left, right = scene.region.halves()
    matrices = Matrix(TEN, left), Matrix(other, right)
    plot = RocPlot({"ten": TEN, "other": other}, PLANE)
    threshold, seen = Driver(85, *matrices, plot), set()

    def watch():
        for series, (matrix, sweep) in enumerate(zip(matrices, (TEN, other), strict=True)):
            point = sweep.at(threshold.value)
            assert counts_in(matrix) == counted(sweep, threshold.value)
            head = values_at(plot, plot[f"head.{series}.halo"].get_center())
            assert head == pytest.approx([point.fpr, point.recall], abs=1e-6)
        seen.add((TEN.at(threshold.value).step, other.at(threshold.value).step))

    scene.watch = watch
    scene.play(threshold.glide(40))
    assert any(one != two for one, two in seen) and len(seen) > 10


@pytest.mark.parametrize(
    ("sweep", "picture"),
    [
        *((sweep, None) for sweep in (TEN, TIED, LOWER, CLOSE, TINY, rare_positives(950))),
        (TEN, Stacks()),
        (separated_classes(2), Hills(-4, 6)),
    ],
    ids=["ten", "tied", "lower", "close", "tiny", "rare", "ten in stacks", "hills"],
)
def test_the_pill_s_number_always_gives_the_counts_shown(scene, sweep, picture):
    above, below = scene.region.rows(1, 1)
    axis, matrix = ScoreAxis(sweep, above, picture=picture, pill=str), Matrix(sweep, below)
    threshold, seen = Driver(axis.nobody, axis, matrix), []

    def watch():
        number = float(re.sub(",", "", axis["handle.pill.text"].text).replace("−", "-"))
        assert counts_in(matrix) == counted(sweep, number)
        seen.append(sweep.at(number).step)

    scene.watch = watch
    scene.play(threshold.glide(axis.everybody))
    assert seen == sorted(seen) and (seen[0], seen[-1]) == (0, len(sweep.thresholds) - 1)
    for score in sweep.thresholds[1:6]:
        for value in np.nextafter(score, [-np.inf, score, np.inf]):
            threshold.jump(value)
            watch()


def test_a_typed_threshold_is_printed_as_typed(scene):
    axis = ScoreAxis(Sweep([0, 1, 0, 1], [0.1, 0.3, 0.7, 0.9]), scene.region, pill=str)
    assert axis.follow(0.52)["handle.pill.text"].text == "0.52"


@pytest.mark.parametrize("sweep", [TEN, LOWER], ids=["higher", "lower"])
def test_pass_next_flags_one_more_each_time_and_then_says_that_none_is_left(scene, sweep):
    axis = ScoreAxis(sweep, scene.region)
    threshold = Driver(axis.nobody, axis)
    for flagged in range(1, sweep.total + 1):
        scene.play(threshold.pass_next(0.1))
        assert axis.counts.flagged == flagged
    with pytest.raises(LectureError, match="no score left"):
        scene.play(threshold.pass_next())


def test_a_driver_feeds_data_while_another_holds_the_threshold(scene):
    above, below = scene.region.rows(1, 3)
    knob, matrix = Knob("separation", 0, 4, above), Matrix(separated_classes(0), below)
    threshold, separation = Driver(1, matrix), Driver(0, knob).feed(separated_classes, matrix)
    scene.play(separation.glide(3, 0.3))
    assert knob["pill.text"].text == "3.0" and counts_in(matrix) == counted(separated_classes(3), 1)
    threshold.release(matrix)
    threshold.jump(2)
    assert counts_in(matrix) == counted(separated_classes(3), 1)


@pytest.mark.parametrize(
    "sweep", [TEN, TIED, LOWER, rare_positives(950), separated_classes(1, size=5000)], ids=repr
)
def test_the_areas_drawn_are_auc_and_ap(scene, sweep):
    for plot, area in ((RocPlot(sweep, PLANE), sweep.auc), (PrPlot(sweep, PLANE), sweep.ap)):
        x, y = values_at(plot, plot["area"].points).T
        assert abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2 == pytest.approx(area, abs=2e-3)
        x, y = values_at(plot, plot["curve.0.line"].points).T
        assert np.diff(x) @ (y[1:] + y[:-1]) / 2 == pytest.approx(area, abs=2e-3)


def test_a_short_animation_beside_a_glide_leaves_the_rest_of_the_glide_alone(scene):
    def heights(*others):
        lanes, seen = Lanes(TEN), []
        scene.watch = lambda: seen.append([lanes[f"cases.{row}"].height for row in range(10)])
        scene.play(Driver(85, lanes).glide(40), *(other(lanes) for other in others))
        return np.array(seen[len(seen) // 2 :])

    alone = heights()
    assert np.ptp(alone, axis=0).max() > 0.01  # Cases swell as the threshold crosses them.
    assert heights(lambda lanes: lanes.focus(run_time=0.2)) == pytest.approx(alone)


def test_a_crossing_in_the_middle_of_a_brief_glide_ends_its_motion_in_time(scene):
    lanes, heights = Lanes(TEN), []
    scene.watch = lambda: heights.append([lanes[f"cases.{row}"].height for row in range(10)])
    scene.play(Driver(63, lanes).glide(60, run_time=0.5))
    assert np.ptp(heights, axis=0).max() > 0.01
    assert heights[-1] == pytest.approx(heights[0])
