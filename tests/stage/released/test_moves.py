"""A widget that Manim has moved goes on drawing where it now is."""

import numpy as np
import pytest
from manim import ORIGIN, VGroup

from metric_lectures.stage import (
    Box,
    ConfusionMatrix,
    Distributions,
    MetricBars,
    PeopleAxis,
    PopulationField,
    PrPlane,
    RocPlane,
    Ruler,
    Scale,
    ScorePicture,
    SigmoidPlot,
    Threshold,
    TwoScaleHandle,
    by,
    rise,
)
from metrics_core import Cell, Logistic, Metric, ten_people

SWEEP, BOX, STEP = ten_people(), Box(400, 300, 600, 500), by(120, -70)
SCALE = Scale(BOX, 35, 90)

WIDGETS = {
    "people": lambda: PeopleAxis(SWEEP),
    "matrix": lambda: ConfusionMatrix(BOX, SWEEP),
    "bars": lambda: MetricBars(BOX),
    "roc": lambda: RocPlane(SWEEP, BOX),
    "pr": lambda: PrPlane(SWEEP, BOX, whole=True),
    "hills": lambda: Distributions(SWEEP, SCALE, 4),
    "tanks": lambda: PopulationField(BOX, 40),
    "picture": lambda: ScorePicture(Ruler(SWEEP), BOX),
    "sigmoid": lambda: TwoScaleHandle(SigmoidPlot(Logistic(0.1, -6), SCALE), "{:.0f}".format, 100),
}
MOVES = {
    "shift": lambda scene, widget: widget.shift(STEP),
    "animate": lambda scene, widget: scene.play(widget.animate.shift(STEP), run_time=0.2),
    "in a group": lambda scene, widget: VGroup(widget).scale(0.5, about_point=ORIGIN).shift(STEP),
}


def assert_alike(widget, other):
    assert np.allclose(widget.get_all_points(), other.get_all_points(), atol=1e-6)


@pytest.mark.parametrize("move", MOVES)
@pytest.mark.parametrize("name", WIDGETS)
def test_moving_and_then_driving_is_driving_and_then_moving(name, move, scene):
    moved, still = WIDGETS[name](), WIDGETS[name]()
    threshold = Threshold(SWEEP, 70, moved, still)
    for value in (55, 49):
        MOVES[move](scene, moved)
        threshold.jump(value)
    for _ in range(2):
        MOVES[move](scene, still)
    assert_alike(moved, still)


def test_an_entrance_during_a_glide_is_no_move(scene):
    risen, still = PeopleAxis(SWEEP).handle, PeopleAxis(SWEEP).handle
    threshold = Threshold(SWEEP, 70, risen, still)
    scene.play(rise(risen, run_time=0.5), threshold.glide(55, run_time=1))
    threshold.jump(49)
    assert_alike(risen, still)


def test_moving_some_parts_leaves_the_rest():
    roc = RocPlane(SWEEP, BOX)
    threshold = Threshold(SWEEP, 70, roc)
    roc.plane.shift(STEP)
    threshold.jump(0)
    assert roc.head.get_center() == pytest.approx(BOX.point(1, 1))


def test_what_is_placed_by_a_widget_moves_with_it():
    def places(roc, matrix, bars):
        boxes = matrix.around(Cell.TP), bars.around(Metric.RECALL)
        return np.array(
            [
                *(m.get_center() for m in (roc.area(), roc.guess, roc.titled("ROC"))),
                *(b.center for b in boxes),
            ]
        )

    widgets = VGroup(*(WIDGETS[name]() for name in ("roc", "matrix", "bars")))
    before = places(*widgets)
    assert np.allclose(places(*widgets.shift(STEP)), before + STEP)


def test_a_layout_takes_a_moved_picture_to_its_own_place(scene):
    moved, still = WIDGETS["picture"]().shift(STEP), WIDGETS["picture"]()
    start = moved.get_center()
    walk = moved.rearrange(moved.seating.by_score(BOX))
    walk.begin()
    assert moved.get_center() == pytest.approx(start)
    walk.finish()
    Threshold(SWEEP, 55, moved, still)
    assert_alike(moved, still)
