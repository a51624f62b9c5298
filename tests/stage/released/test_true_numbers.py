"""Whatever drives a released widget, it shows what the core counts."""

import numpy as np
import pytest

from metric_lectures.stage import (
    Box,
    ConfusionMatrix,
    Definition,
    Label,
    Measure,
    MetricBars,
    PeopleAxis,
    PrPlane,
    Readout,
    RocPlane,
    Ruler,
    ScorePicture,
    Threshold,
    color,
)
from metrics_core import Cell, Counts, Metric, Sweep, ten_people

BOX = Box(400, 300, 600, 500)
PROBABILITIES = [0.05, 0.2, 0.33, 0.51, 0.524, 0.58, 0.9]
LABELS = [0, 0, 1, 0, 1, 1, 1]


def counts_in(matrix):
    return Counts(**{cell.value: int(view.count.text) for cell, view in matrix.cells.items()})


def pill_of(people):
    return people.handle.pill.label.text.removeprefix("θ = ")


def test_every_frame_of_a_glide_matches_the_pill(scene):
    sweep, seen = ten_people(), set()
    people, matrix, bars, roc = (
        PeopleAxis(sweep),
        ConfusionMatrix(BOX, sweep),
        MetricBars(BOX),
        RocPlane(sweep, BOX),
    )

    def read_back(_):
        point = sweep.at(float(pill_of(people)))
        seen.add(point.step)
        for figures in (people.lineup, matrix.figures):
            assert [figure.color for figure in figures] == [color(c) for c in sweep.cells(point.threshold)]
        assert [counts_in(matrix)[cell] for cell in Cell] == [point[cell] for cell in Cell]
        for metric, bar in bars.bars.items():
            assert bar.filled.width / bar.track.width == pytest.approx(point.rate(metric) or 0)
        assert roc.head.get_center() == pytest.approx(BOX.point(point.fpr, point.recall))
        return ""

    threshold = Threshold(sweep, people.above_all, people, matrix, bars, roc, Readout(Label(""), read_back))
    scene.play(threshold.glide(people.below_all, run_time=6))
    assert seen == set(range(len(sweep.thresholds))) and threshold.value == people.below_all


def test_a_widget_looks_the_threshold_up_in_its_own_sweep():
    own = Sweep([1, 0, 1, 0, 1, 0], [90, 85, 80, 75, 60, 10])
    roc, pr, matrix = RocPlane(own, BOX), PrPlane(own, BOX), ConfusionMatrix(BOX, own)
    picture, alone = ScorePicture(Ruler(own), BOX), ScorePicture(Ruler(own), BOX)
    Threshold(ten_people(), 70, roc, pr, matrix, picture)
    assert roc.head.get_center() == pytest.approx(BOX.point(2 / 3, 2 / 3))
    assert pr.head.get_center() == pytest.approx(BOX.point(2 / 3, 1 / 2))
    assert counts_in(matrix) == Counts(tp=2, fn=1, fp=2, tn=1)
    alone.show(Counts(tp=2, fn=1, fp=2, tn=1))
    assert np.array_equal(picture.get_all_points(), alone.get_all_points())


@pytest.mark.parametrize(
    ("sweep", "value", "text"),
    [
        (Sweep(LABELS, PROBABILITIES), 0.52, "0.52"),
        (Sweep(LABELS, PROBABILITIES), 0.5, "0.5"),
        (Sweep(LABELS, PROBABILITIES), 0.5238, "0.524"),
        (ten_people(), 55, "55.0"),
        (ten_people(), 57.04, "57.1"),
    ],
)
def test_the_pill_has_the_decimals_that_its_axis_needs(sweep, value, text):
    Threshold(sweep, value, people := PeopleAxis(sweep))
    assert pill_of(people) == text


@pytest.mark.parametrize("lower_is_positive", [False, True])
@pytest.mark.parametrize("unit", [0.01, 1, 100])
def test_the_number_on_the_pill_flags_the_people_shown(unit, lower_is_positive):
    sweep = Sweep(LABELS, np.array(PROBABILITIES) * unit, lower_is_positive=lower_is_positive)
    threshold = Threshold(sweep, 0, people := PeopleAxis(sweep))
    for value in (*sweep.scores, *np.linspace(0.5, 0.53, 17) * unit):
        threshold.jump(value)
        assert sweep.at(float(pill_of(people))).step == threshold.point.step


def youden(counts):
    return counts.recall - counts.fpr


def test_bars_take_a_function_of_the_counts():
    bars = MetricBars(BOX, [Metric.RECALL, youden])
    bar = bars.bars[youden]
    bars.show(Counts(tp=3, fn=1, fp=1, tn=3))
    assert (bar.title.text, bar.value.text) == ("youden", "0.50")
    assert bar.filled.width / bar.track.width == pytest.approx(0.5)
    bars.show(Counts(tp=1, fn=3, fp=3, tn=1))
    assert bar.value.text == "−0.50" and bar.filled.get_right() == pytest.approx(bar.track.get_center())


@pytest.mark.parametrize(
    ("metric", "texts"),
    [
        (youden, ["youden", "= 0.50"]),
        (Measure("J", youden, formula="r - f"), ["J =", "r - f", "= 0.50"]),
        (Measure.ratio("NPV", [Cell.TN], [Cell.TN, Cell.FN]), ["NPV =", "3", "3", "+", "1", "= 0.75"]),
    ],
)
def test_a_definition_takes_a_metric_of_one_s_own(metric, texts):
    definition = Definition(metric, 900, 500, counts=Counts(tp=3, fn=1, fp=1, tn=3))
    assert [part.text for part in definition.get_family() if isinstance(part, Label)] == texts
    assert Box.around(definition).x == pytest.approx(900, abs=1)
