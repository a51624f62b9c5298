import numpy as np
import pytest
from pytest import approx

from metric_lectures.stage import Measure, Region, ScoreAxis, ThresholdPlot
from metrics_core import Metric, Sweep, separated_classes, ten_people

ABOVE, BELOW = Region(300, 150, 1400, 380), Region(100, 560, 1600, 380)
TEN = ten_people()
COSTS = [Measure("alarms", lambda counts: counts.fp), Measure("misses", lambda counts: 5 * counts.fn)]


def height_at(plot, series, threshold):
    """What the drawn line says at a threshold."""
    (x, low, _), (_, high, _) = plot.at(plot.across(threshold), [0, 1])
    points = plot[f"curve.{series}"].points
    return (np.interp(x, points[:, 0], points[:, 1]) - low) / (high - low)


@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize("has_axis", [False, True])
def test_the_line_and_its_head_are_the_metric_between_any_two_scores(sign, has_axis):
    sweep = Sweep(TEN.labels, sign * TEN.scores, lower_is_positive=sign < 0)
    axis = ScoreAxis(sweep, ABOVE)
    plot = ThresholdPlot(axis if has_axis else sweep, BELOW, [Metric.PRECISION, Metric.RECALL])
    for threshold in (sweep.thresholds[1:-1] + sweep.thresholds[2:]) / 2:
        point = sweep.at(threshold)
        assert [height_at(plot, n, threshold) for n in (0, 1)] == approx([point.precision, point.recall])
    head = plot.follow(threshold)["head.0"].get_center()
    assert head == approx(plot.at(plot.across(threshold), point.precision))
    assert not has_axis or head[0] == approx(axis.point(threshold)[0])


def test_an_undefined_stretch_is_left_out_and_a_partial_line_ends_at_the_threshold():
    plot = ThresholdPlot(TEN, BELOW, [Metric.PRECISION], whole=False).follow(55)
    ends = plot["curve.0"].get_left()[0], plot["curve.0"].get_right()[0]
    assert ends == approx(plot.at([55, TEN.scores.max()], 0)[:, 0])
    assert not len(plot.follow(1000)["head.0"].points)


def test_stacked_costs_add_up_and_fit_the_plot():
    plot = ThresholdPlot(TEN, BELOW, COSTS, stacked=True)
    assert height_at(plot, 1, 63) == approx(TEN.at(63).cost(miss=5, false_alarm=1))
    assert plot.y.high > 5 * TEN.positives


def test_a_sampled_line_goes_through_a_given_peak():
    sweep = separated_classes(1, 3000)
    best = sweep.best(Metric.F1)
    plot = ThresholdPlot(sweep, BELOW, [Metric.F1], through=[best.threshold])
    assert plot["curve.0"].get_top()[1] == approx(plot.at(0, best.f1)[1], abs=1e-9)


def test_a_line_bends_into_another():
    plot, point = ThresholdPlot(TEN, BELOW, [Metric.RECALL]), TEN.at(55)
    bend, heights = plot.bend_into([Metric.FPR]), []
    bend.begin()
    for alpha in (0, 0.5, 1):
        bend.interpolate(alpha)
        heights.append(height_at(plot, 0, 55))
    assert heights == approx([point.recall, (point.recall + point.fpr) / 2, point.fpr])
