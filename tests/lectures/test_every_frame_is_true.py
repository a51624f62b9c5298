"""Runs the real chapters, and at every frame of a glide reads the picture back against the core."""

import re

import pytest
from manim import ManimColor

from metric_lectures.model.lecture import Lecture
from metric_lectures.model.palette import THEMES, Role
from metric_lectures.model.quality import Quality
from metric_lectures.narration.narrator import SilentNarrator
from metric_lectures.render.rehearsal import rehearse
from metric_lectures.stage import Box, ConfusionMatrix, MetricBars, PeopleAxis, PrPlane, RocPlane, Threshold
from metric_lectures.stage.production import Observer, Production
from metrics_core import Cell, ten_people

SWEEP = ten_people()


class EveryFrame(Observer):
    def beat_started(self, scene, beat_id):
        if not scene.updaters:
            scene.add_updater(lambda dt: None)  # A rehearsal skips no frame of a scene with an updater.


def cell_drawn(figure):
    return next((cell for cell in Cell if figure.color == ManimColor(THEMES["dark"][Role(cell)])), None)


def printed(rate):
    return "—" if rate is None else f"{rate:.2f}"


def read_back(widget, point):
    if isinstance(widget, PeopleAxis):
        assert [cell_drawn(figure) for figure in widget.lineup] == SWEEP.cells(point.threshold)
    if isinstance(widget, ConfusionMatrix):
        assert {cell: int(view.count.text) for cell, view in widget.cells.items()} == {
            c: point[c] for c in Cell
        }
        assert [cell_drawn(figure) for figure in widget.figures] == SWEEP.cells(point.threshold)
    if isinstance(widget, MetricBars):
        for metric, bar in widget.bars.items():
            assert bar.value.text == printed(point.rate(metric))
            assert bar.filled.width / bar.track.width == pytest.approx(point.rate(metric) or 0)
    if isinstance(widget, RocPlane | PrPlane):
        x, y = (point.fpr, point.recall) if isinstance(widget, RocPlane) else (point.recall, point.precision)
        if y is None:
            assert not widget.head.has_points()
        else:
            head, box = Box.around(widget.head), widget.box
            assert ((head.x - box.left) / box.width, (box.bottom - head.y) / box.height) == pytest.approx(
                (x, y), abs=1e-6
            )


@pytest.mark.parametrize(
    ("chapter", "widgets"),
    [
        ("sweep", {PeopleAxis, ConfusionMatrix, MetricBars}),
        ("roc", {PeopleAxis, ConfusionMatrix, RocPlane}),
        ("pr", {PeopleAxis, ConfusionMatrix, PrPlane}),
        ("recap", {PeopleAxis, ConfusionMatrix, MetricBars, RocPlane, PrPlane}),
    ],
)
def test_counts_colours_and_curve_heads_match_the_threshold_on_the_pill(chapter, widgets, monkeypatch):
    seen = {widget: set() for widget in widgets}
    step = Threshold.step

    def step_and_read(threshold, value, seconds):
        step(threshold, value, seconds)
        for people in (widget for widget in threshold.followers if isinstance(widget, PeopleAxis)):
            point = SWEEP.at(float(re.search(r"[\d.]+", people.handle.pill.label.text)[0]))
            for widget in threshold.followers:
                read_back(widget, point)
                seen.get(type(widget), set()).add(point.step)

    monkeypatch.setattr(Threshold, "step", step_and_read)
    lecture = Lecture.find("metrics")
    production = Production(chapter, lecture.catalogue("en"), SilentNarrator("en"), observer=EveryFrame())
    rehearse(lecture.chapter(chapter).file, production, Quality("test", 160, 90, 10))
    assert seen == {widget: set(range(len(SWEEP.thresholds))) for widget in widgets}
