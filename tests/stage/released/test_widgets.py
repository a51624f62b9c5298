import math

import numpy as np
import pytest

from metric_lectures.stage import (
    Box,
    ConfusionMatrix,
    Distributions,
    FigureFraction,
    MetricBars,
    PeopleAxis,
    PopulationField,
    PrPlane,
    RocPlane,
    Scale,
    Threshold,
    color,
    pixels,
    rounded_up,
)
from metrics_core import Cell, Counts, Metric, Sweep, rare_positives, ten_people

BOX = Box(400, 300, 600, 500)
POINTS_PER_DOT = 16


def area_of(shape):
    x, y = np.array([pixels(point) for point in shape.points[::4]]).T
    return abs(np.dot(x, np.roll(y, 1)) - np.dot(y, np.roll(x, 1))) / 2


@pytest.mark.parametrize(
    "sweep",
    [ten_people(), rare_positives(950), Sweep([1, 1, 0, 1, 0, 0], [0.9, 0.5, 0.5, 0.5, 0.5, 0.1])],
    ids=repr,
)
def test_the_areas_drawn_are_auc_and_ap(sweep):
    square = BOX.width * BOX.height
    assert area_of(RocPlane(sweep, BOX).area()) / square == pytest.approx(sweep.auc, abs=2e-3)
    assert area_of(PrPlane(sweep, BOX).area()) / square == pytest.approx(sweep.ap, abs=2e-3)


@pytest.mark.parametrize("lower_is_positive", [False, True])
def test_figures_stand_apart_in_their_cells_for_any_data(lower_is_positive):
    scores = [3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8, 9]
    sweep = Sweep([row % 3 == 0 for row in range(len(scores))], scores, lower_is_positive=lower_is_positive)
    matrix = ConfusionMatrix(BOX, sweep)
    threshold = Threshold(sweep, 0, matrix)
    for value in range(11):
        threshold.jump(value)
        for cell, view in matrix.cells.items():
            feet = [pixels(figure.foot) for figure in matrix.figures if figure.color == color(cell)]
            assert len({round(x) for x, _ in feet}) == len(feet) == threshold.point[cell]
            assert all(
                view.box.left < x < view.box.right and view.box.top < y < view.box.bottom for x, y in feet
            )


def test_positives_are_solid_and_all_figures_equally_wide():
    sweep = ten_people()
    people = PeopleAxis(sweep)
    Threshold(sweep, 55, people)
    assert [figure.get_fill_opacity() for figure in people.lineup] == list(sweep.labels)
    assert np.ptp([figure.width for figure in people.lineup]) < 1e-9


@pytest.mark.parametrize("metric", Metric)
def test_a_fraction_of_figures_has_the_metric_s_counts(metric):
    point = ten_people().at(55)
    fraction = FigureFraction(metric, point, 900, 500, 50)
    assert (len(fraction.above), len(fraction.below)) == point.fraction(metric)


def test_the_printed_threshold_flags_the_same_people():
    sweep = ten_people()
    for value in np.arange(41, 82, 0.013):
        assert sweep.at(rounded_up(value)).step == sweep.at(round(value, 6)).step


def test_a_glide_slows_where_it_crosses_someone():
    threshold = Threshold(ten_people(), 78)
    glide, values = threshold.glide(66, run_time=10), []
    glide.begin()
    for alpha in np.linspace(0, 1, 1000):
        glide.interpolate(alpha)
        values.append(threshold.value)
    at_72, beside = (np.sum(np.abs(np.array(values) - kg) < 0.25) for kg in (72, 74))
    assert at_72 > 3 * beside
    assert values == sorted(values, reverse=True) and values[-1] == 66


def test_a_population_has_a_dot_per_person_within_its_box():
    point = rare_positives(4950).at(1.2)
    field = PopulationField(BOX, capacity=6500, flagged_share=0.23)
    field.show(point)
    for cell, crowd in field.crowds.items():
        assert len(crowd.get_all_points()) == POINTS_PER_DOT * point[cell]
        assert field.tanks[cell.flagged].joined(Box.around(crowd)).height == pytest.approx(BOX.height)


def test_hills_drawn_to_scale_have_areas_in_the_ratio_of_the_classes():
    sweep = rare_positives(200)
    hills = Distributions(sweep, Scale(BOX, -4, 5), bandwidth=0.2, to_scale=True)
    Threshold(sweep, math.inf, hills)
    assert area_of(hills.parts[Cell.TN]) / area_of(hills.parts[Cell.FN]) == pytest.approx(4, rel=0.05)


def test_a_bar_takes_more_decimals_rather_than_pass_for_zero_or_one():
    bars = MetricBars(Box(1060, 566, 740, 380), (Metric.RECALL, Metric.SPECIFICITY, Metric.FPR))
    bars.show(Counts(tp=2, fn=1, fp=1, tn=999_999))
    assert [bar.value.text for bar in bars.bars.values()] == ["0.67", "0.999999", "0.000001"]
    assert all(Box.around(bar.title).right < Box.around(bar.value).left for bar in bars.bars.values())
