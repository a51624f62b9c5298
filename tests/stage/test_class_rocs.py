import numpy as np
import pytest
from pytest import approx

from metric_lectures.stage import SERIES, ClassRocPlot, Region, color
from metrics_core import ClassScores

REGION = Region(100, 150, 800, 790)


def scores_without_the_first(count):
    random, labels = np.random.RandomState(1), np.tile(np.arange(1, count), 6)
    return ClassScores(labels, random.rand(len(labels), count) + 0.4 * np.eye(count)[labels], range(count))


@pytest.mark.parametrize("count", [3, 9])
def test_only_the_active_class_follows_the_threshold_and_an_empty_class_has_no_curve(count):
    scores = scores_without_the_first(count)
    plot, point = ClassRocPlot(scores, REGION, active=2).follow(0.8), scores.against_rest("2").at(0.8)
    assert plot.keys("curve") == [f"curve.{k}" for k in range(1, count)]
    assert plot["curve.2.line"].points[-1] == approx(plot.at(point.fpr, point.recall))
    assert plot["curve.1.line"].points[-1] == approx(plot.at(1, 1))


def test_a_class_keeps_its_own_colour_and_auc_after_an_empty_one():
    scores = scores_without_the_first(3)
    plot = ClassRocPlot(scores, REGION)
    assert plot["curve.2.line"].get_stroke_color() == color(SERIES[2])
    assert f"{scores.aucs[2]:.2f}" in plot["aucs.2.note"].text
