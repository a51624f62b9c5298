"""Runs every chapter of every lecture, and while a driver moves reads the picture back against the core."""

from pathlib import Path

import pytest
from manim import tempconfig

from metric_lectures import cli
from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import Lecture, bundled_names
from metric_lectures.model.quality import Quality
from metric_lectures.rendering import renderer
from metric_lectures.rendering.dry_run import dry_run
from metric_lectures.stage import (
    Bars,
    Hills,
    Lanes,
    Matrix,
    Measure,
    PrPlot,
    RocPlot,
    Row,
    Tally,
    Tanks,
)
from metric_lectures.stage.context import ChapterContext
from metric_lectures.stage.drawing.track import Track
from metric_lectures.stage.widgets import row as row_module
from metric_lectures.stage.widgets.case_layout import Stacking
from metrics_core import Cell

from .read_back import READERS, Watch

# The Shorts draw their own pictures, which `Watch` cannot read.
LECTURES = {name: Lecture.find(name) for name in bundled_names() if name != "shorts"}
LECTURES["starter"] = Lecture.load(Path(cli.__file__).parent / "starter")


@pytest.fixture
def readings_of(monkeypatch):
    def run(lecture, fps):
        watch = Watch(monkeypatch)
        # Step through every frame of a play in which a driver moves, and skip through the others.
        monkeypatch.setattr(renderer, "_depends_on_every_step", watch.is_driven)
        for chapter in Edition(lecture).chapters:
            with tempconfig({}):
                dry_run(
                    chapter.file, ChapterContext.of(Edition(lecture), chapter), Quality("test", 160, 90, fps)
                )
        return +watch.readings

    return run


# The quick run of the bundled lectures is read back in test_bundled_lectures.py, while they are checked.
RUNS = [pytest.param(one, 30, id=name, marks=pytest.mark.slow) for name, one in LECTURES.items()]


@pytest.mark.parametrize(("lecture", "fps"), [pytest.param(LECTURES["starter"], 4, id="starter-4"), *RUNS])
def test_pills_colours_counts_bars_and_heads_agree_with_the_core(readings_of, lecture, fps):
    assert readings_of(lecture, fps).total() > 20, (
        "too little follows a Driver for this test to mean anything"
    )


EVERY_WIDGET = """
from metric_lectures.stage import Chapter, Dashboard, Driver, Hills, PrPlot, RocPlot, ScoreAxis, Tally, Tanks
from metric_lectures.stage import Lanes
from metrics_core import Metric, separated_classes, ten_people

class EveryWidget(Chapter):
    def construct(self):
        ten, many, region = ten_people(), separated_classes(1), self.region
        few = [*Dashboard(ten, region, 85).widgets, Tally(ten, region, {"found": Metric.RECALL})]
        few += [RocPlot(ten, region), PrPlot(ten, region), Tanks(ten, region), Lanes(ten, region)]
        large = [ScoreAxis(many, region), ScoreAxis(many, region, picture=Hills(-4, 5))]
        large += [ScoreAxis(separated_classes(1, size=5000), region)]
        self.add(*few, *large)
        self.play(Driver(85, *few).glide(40), Driver(4, *large).glide(-3))
"""


def late(follow):
    return lambda widget, value, seconds: follow(widget, value + 3, seconds)


def for_another_threshold(draw):
    def falsified(widget, *given):
        value, widget.value = widget.value, 55
        drawn = draw(widget, *given)
        widget.value = value
        return drawn

    return falsified


# What each reading must notice: a method, and how to make a false one of it.
FALSEHOODS = {
    "pill": (Track, "written", lambda _: lambda track, value, *_, **__: f"{value:.0f}"),
    "colour": (
        row_module,
        "ink_of",
        lambda right: lambda cell, axis: right(Cell.of(cell.positive, True), axis),
    ),
    "side of the line": (Row, "handle_place", lambda right: lambda *given: right(*given) + 0.05),
    "hill": (Hills, "_ridges", lambda right: lambda hills, sweep, field, cut: right(hills, sweep, field, 0)),
    "stacks": (Stacking, "marks_in", lambda right: lambda *given: right(*given)[:20]),
    "count": (Matrix, "follow", late),
    "lane count": (Lanes, "_draw_cell", for_another_threshold),
    "lane colour": (Lanes, "case_color", lambda _: lambda lanes, row: Cell.TP),
    "scale": (Lanes, "handle_place", lambda right: lambda *given: right(*given) + 0.01),
    "tally": (Tally, "follow", late),
    "head": (PrPlot, "follow", late),
    "rate": (Measure, "written", lambda _: lambda measure, counts: "0.50"),
    "bar": (Bars, "_draw_bar", for_another_threshold),
    "tanks": (Tanks, "follow", late),
}


@pytest.fixture
def every_widget(tmp_path):
    (tmp_path / "lecture.toml").write_text('version = 1\nchapters = [{id = "threshold", file = "one.py"}]')
    (tmp_path / "en.toml").write_bytes((LECTURES["starter"].folder / "en.toml").read_bytes())
    (tmp_path / "one.py").write_text(EVERY_WIDGET)
    return Lecture.load(tmp_path)


def test_every_kind_of_widget_is_read_in_every_frame(readings_of, every_widget):
    readings = readings_of(every_widget, 10)
    assert readings.keys() == {*READERS, RocPlot, PrPlot} and min(readings.values()) >= 20


@pytest.mark.parametrize("name", FALSEHOODS)
def test_a_false_picture_is_noticed(readings_of, every_widget, monkeypatch, name):
    owner, method, falsified = FALSEHOODS[name]
    monkeypatch.setattr(owner, method, falsified(getattr(owner, method)))
    with pytest.raises(AssertionError, match=f"^{name}"):
        readings_of(every_widget, 10)
