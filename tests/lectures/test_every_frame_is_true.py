"""Runs every chapter of every lecture, and while a driver moves reads the picture back against the core."""

import re
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from manim import tempconfig

from metric_lectures import cli
from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import Lecture, bundled_names
from metric_lectures.model.quality import Quality
from metric_lectures.render import renderer
from metric_lectures.render.rehearsal import rehearse
from metric_lectures.stage import (
    Bars,
    Chapter,
    DotPile,
    Driver,
    Glyph,
    Hills,
    Matrix,
    Measure,
    PrPlot,
    Region,
    ReliabilityPlot,
    RocPlot,
    Role,
    Row,
    ScoreAxis,
    Stacks,
    Tally,
    Tanks,
    Widget,
    color,
    mix,
)
from metric_lectures.stage.motion import leaves
from metric_lectures.stage.parts import lineage
from metric_lectures.stage.production import Production
from metric_lectures.stage.track import Track
from metric_lectures.stage.widgets import row as row_module
from metric_lectures.stage.widgets.seating import Seating
from metrics_core import Cell, Counts, Sweep

LECTURES = {name: Lecture.find(name) for name in bundled_names()}
LECTURES["starter"] = Lecture.load(Path(cli.__file__).parent / "starter")


def shown(widget, *keys):
    """Whether those parts are drawn, can be seen, and are not on their way to their places."""
    parts = widget._parts
    return all(
        any(parts.opacity(own) for own in parts.under(key)) and not parts.nudges.keys() & lineage(key)[:-1]
        for key in keys
    )


def numbers_in(label):
    written = re.findall(r"-?\d+(?:\.\d+)?(?:e-?\d+)?", label.text.replace(",", "").replace("−", "-"))
    return [float(number) for number in written]


def has_ink(part, ink):
    drawn = [own.get_stroke_rgbas()[0, :3] for own in part.family_members_with_points()]
    return not drawn or np.allclose(drawn, color(ink).to_rgb())


def read_rate(label, rate):
    """Right to the last digit that it prints."""
    if rate is None:
        assert label.text.endswith("—"), "rate"
    else:
        digits = len(re.search(r"(\.(\d+))?\D*$", label.text)[2] or "")
        assert abs(numbers_in(label)[-1] - rate) <= 0.5001 * 10**-digits, "rate"


def read_axis(axis, sweep, point):
    # A pill that words the threshold as something else, such as a probability, is the lecture's own claim.
    if shown(axis, "handle.pill.text") and "0.123456" in axis.pill("0.123456"):
        assert point.step in [sweep.at(number).step for number in numbers_in(axis["handle.pill.text"])], (
            "pill"
        )
    if not shown(axis, "cases", "handle.line"):
        return
    line, side = Region.around(axis["handle.line"]).x, -1 if sweep.lower_is_positive else 1
    if isinstance(axis.picture, Row):
        for row, cell in enumerate(sweep.cells(point.threshold)):
            if shown(axis, key := f"cases.{row}"):
                assert has_ink(axis[key], mix(Role.TEXT, cell, axis.coloured)), "colour"
                beyond = side * (Region.around(axis[key]).x - line) * (1 if cell.flagged else -1)
                assert beyond > -1e-3 or axis.picture.arrived < 1, "side of the line"
    elif isinstance(axis.picture, Stacks | Hills) and shown(axis, *(f"cases.{cell}" for cell in Cell)):
        parts = {cell: axis[f"cases.{cell}"] for cell in Cell}
        assert all(has_ink(part, mix(Role.TEXT, cell, axis.coloured)) for cell, part in parts.items()), (
            "colour"
        )
        (read_hills if isinstance(axis.picture, Hills) else read_stacks)(parts, point, line, side)


def read_hills(parts, point, line, side):
    for cell, part in parts.items():
        if part.family_members_with_points():
            box = Region.around(part)
            assert (box.left > line - 1) if cell.flagged == (side > 0) else (box.right < line + 1), "hill"


def read_stacks(parts, point, line, side):
    """Each class's ink is shared between its cells as its cases are. The least bar is a little too tall."""
    for flagged, unflagged, rate in ((Cell.TP, Cell.FN, point.recall), (Cell.FP, Cell.TN, point.fpr)):
        curves = (parts[cell].points.reshape(-1, 4, 3) for cell in (flagged, unflagged))
        one, other = (abs(np.cross(own[:, 0], own[:, 3])[:, 2].sum()) for own in curves)
        assert one / (one + other) == pytest.approx(rate, abs=0.05), "stacks"


def read_matrix(matrix, sweep, counts):
    for cell in Cell:
        if shown(matrix, f"{cell}.count"):
            assert numbers_in(matrix[f"{cell}.count"]) == [counts[cell]], "count"
    lights = dict(zip(Cell, matrix.lights, strict=True))
    for row, cell in enumerate(sweep.cells(counts.threshold) if sweep and shown(matrix, "cases") else ()):
        assert has_ink(matrix[f"cases.{row}"], mix(Role.LINE, cell, 0.25 + 0.75 * lights[cell])), "colour"


def read_bars(widget, sweep, counts):
    for measure in widget.measures:
        rate, name = rate_of(measure, counts), measure.name
        if shown(widget, f"{name}.value"):
            read_rate(widget[f"{name}.value"], rate)
        if shown(widget, *(keys := [f"{name}.bar.filled", f"{name}.bar.track"])):
            filled, track = (widget[key].width for key in keys)
            length = np.ptp(np.clip([0, rate or 0], measure.low, measure.high)) / (measure.high - measure.low)
            assert filled == pytest.approx(length * track, abs=1e-6), "bar"


def read_tally(tally, sweep, counts):
    for measure in tally.rows.values():
        if shown(tally, *(keys := [f"{measure.name}.count.0", f"{measure.name}.count.1"])):
            top, rest = (tally[key] for key in keys)
            assert (*numbers_in(top), numbers_in(rest)[0]) == fraction_of(measure, counts), "tally"
            read_rate(rest, rate_of(measure, counts))


def read_tanks(tanks, sweep, counts):
    for cell in Cell:
        if shown(tanks, f"counts.{cell}") and (numbers := numbers_in(tanks[f"counts.{cell}"])):
            assert counts[cell] in numbers, "tanks"


def read_heads(plot, threshold):
    panel = Region.around(plot["panel.fill"])
    for series, sweep in enumerate(plot.sweeps.values()):
        own = threshold if type(plot) in (RocPlot, PrPlot) else plot.threshold_of(series)
        if own is not None and shown(plot, key := f"head.{series}.halo"):
            point = sweep.at(own)
            x, y = (point.fpr, point.recall) if isinstance(plot, RocPlot) else (point.recall, point.precision)
            assert plot[key].has_points() == (y is not None), "head"
            assert y is None or np.allclose(plot[key].get_center(), panel.point(x, y), atol=1e-5), "head"


def read_pile(pile, count):
    """There is a dot for each draw that its driver has begun."""
    one = len(Glyph.DOT.stamped(np.zeros(3), 1, solid=True))
    assert count is None or -1e-6 < len(pile["dots"].get_all_points()) / one - count < 1, "pile"


def read_reliability(plot):
    """Each point is at the mean forecast of some cases, and as high as their share of positives."""
    labels, scores, groups = plot.data.labels, plot.data.scores, plot.groups
    panel = Region.around(plot["panel.fill"])
    for group, (low, high) in enumerate(zip(groups.low, groups.high, strict=True)):
        if shown(plot, key := f"points.{group}"):
            own = (low <= scores) & (scores <= high)
            place = panel.point(scores[own].mean() / plot.x.high, labels[own].mean() / plot.y.high)
            assert np.allclose(plot[key].get_center(), place, atol=1e-5), "reliability"


def fraction_of(measure, counts):
    return tuple(sum(counts[cell] for cell in cells) for cells in (measure.above, measure.below))


def rate_of(measure, counts):
    if not measure.below:
        return measure(counts)
    top, bottom = fraction_of(measure, counts)
    return top / bottom if bottom else None


READERS = {ScoreAxis: read_axis, Matrix: read_matrix, Bars: read_bars, Tally: read_tally, Tanks: read_tanks}


def read_back(widget, threshold):
    """Whether there was anything to read."""
    if isinstance(widget, RocPlot | PrPlot) and threshold is not None:
        read_heads(widget, threshold)
        return True
    if isinstance(widget, DotPile):
        read_pile(widget, threshold)
        return True
    if isinstance(widget, ReliabilityPlot):
        read_reliability(widget)
        return True
    sweep = widget.data if isinstance(widget.data, Sweep) else None
    counts = sweep.at(threshold) if sweep and threshold is not None else widget.data
    readers = [
        read for kind, read in READERS.items() if isinstance(widget, kind) and isinstance(counts, Counts)
    ]
    for read in readers:
        read(widget, sweep, counts)
    return bool(readers)


class Watch:
    """Steps through every frame of a play in which a driver moves, and skips through the others."""

    def __init__(self, patch):
        self.readings, self.has_moved, self.given, self.glides = Counter(), False, {}, set()
        self.after(patch, Driver, "jump", self.note_values)
        self.after(patch, Driver, "_gliding", lambda driver, glide: self.glides.add(glide))
        self.after(patch, Chapter, "update_to_time", self.read)
        self.after(patch, Chapter, "play_frames", self.read)
        patch.setattr(renderer, "_depends_on_every_step", self.is_driven)

    @staticmethod
    def after(patch, owner, name, then):
        method = getattr(owner, name)

        def followed(self, *arguments, **options):
            result = method(self, *arguments, **options)
            then(self, result)
            return result

        patch.setattr(owner, name, followed)

    def is_driven(self, scene, animations):
        return self.has_moved or not self.glides.isdisjoint(leaves(animations))

    def note_values(self, driver, _):
        self.has_moved = True
        self.given |= {widget: driver.value for widget, make in driver.followers.items() if not make}

    def read(self, scene, _):
        given, has_moved, self.given, self.has_moved = self.given, self.has_moved, {}, False
        for widget in scene.get_mobject_family_members() if has_moved else ():
            if isinstance(widget, Widget):
                try:
                    self.readings[type(widget)] += read_back(widget, given.get(widget, widget.value))
                except AssertionError as error:
                    where = f"{scene.production.chapter}, {scene.frame / scene.fps:.1f} s"
                    error.add_note(f"{type(widget).__name__} at {widget.value} in the play from {where}")
                    raise


@pytest.fixture
def readings_of(monkeypatch):
    def run(lecture, fps):
        watch = Watch(monkeypatch)
        for chapter in Edition(lecture).chapters:
            with tempconfig({}):
                rehearse(
                    chapter.file, Production.of(Edition(lecture), chapter), Quality("test", 160, 90, fps)
                )
        return +watch.readings

    return run


@pytest.mark.parametrize("fps", [4, pytest.param(30, marks=pytest.mark.slow)])
@pytest.mark.parametrize("lecture", LECTURES.values(), ids=LECTURES)
def test_pills_colours_counts_bars_and_heads_agree_with_the_core(readings_of, lecture, fps):
    assert readings_of(lecture, fps).total() > 20, (
        "too little follows a Driver for this test to mean anything"
    )


EVERY_WIDGET = """
from metric_lectures.stage import Chapter, Dashboard, Driver, Hills, PrPlot, RocPlot, ScoreAxis, Tally, Tanks
from metrics_core import Metric, separated_classes, ten_people

class EveryWidget(Chapter):
    def construct(self):
        ten, many, region = ten_people(), separated_classes(1), self.region
        few = [*Dashboard(ten, region, 85).widgets, Tally(ten, region, {"found": Metric.RECALL})]
        few += [RocPlot(ten, region), PrPlot(ten, region), Tanks(ten, region)]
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
        draw(widget, *given)
        widget.value = value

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
    "stacks": (Seating, "marks_in", lambda right: lambda *given: right(*given)[:20]),
    "count": (Matrix, "follow", late),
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
