"""What each widget shows, read from its mobjects and held against the core."""

import re
from collections import Counter

import numpy as np
import pytest

from metric_lectures.stage import (
    Bars,
    Chapter,
    DotPile,
    Driver,
    Glyph,
    Hills,
    Lanes,
    Matrix,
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
from metric_lectures.stage.drawing.parts import lineage
from metric_lectures.stage.motion import leaves
from metrics_core import Cell, Counts, Sweep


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
    return not drawn or np.abs(drawn - color(ink).to_rgb()).max() < 1e-6  # `allclose` is slow on so few.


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
    if isinstance(axis, Lanes) and axis.has_figures:
        return
    if isinstance(axis.picture, Row):
        for row, cell in enumerate(sweep.cells(point.threshold)):
            if shown(axis, key := f"cases.{row}"):
                assert has_ink(axis[key], mix(Role.TEXT, cell, axis.coloured)), "colour"
                beyond = side * (Region.around(axis[key]).x - line) * (1 if cell.flagged else -1)
                assert beyond > -1e-3 or axis.picture.arrived < 1, "side of the line"
    elif isinstance(axis.picture, Stacks | Hills) and shown(axis, *(f"cases.{cell}" for cell in Cell)):
        parts = {cell: axis[f"cases.{cell}"] for cell in Cell}
        lights = axis.lights if isinstance(axis, Lanes) else [1] * len(Cell)
        for (cell, part), light in zip(parts.items(), lights, strict=True):
            assert has_ink(part, mix(Role.TEXT, cell, axis.coloured * light)), "colour"
        (read_hills if isinstance(axis.picture, Hills) else read_stacks)(parts, point, line, side)


def read_lanes(lanes, sweep, point):
    """Each count is its cell's, and each figure stands at its score in its cell's colour."""
    lights = dict(zip(Cell, lanes.lights, strict=True))
    for cell in Cell:
        if lights[cell] == 1 and shown(lanes, f"{cell}.count"):
            assert numbers_in(lanes[f"{cell}.count"]) == [point[cell]], "lane count"
    if not lanes.has_figures or not shown(lanes, "handle.line", "axis.line"):
        return
    ruler = Region.around(lanes["axis.line"])
    parts = {"handle.line": point.threshold} | {f"cases.{row}": own for row, own in enumerate(sweep.scores)}
    for key, score in parts.items():
        share = np.clip((score - lanes.low) / (lanes.high - lanes.low), 0, 1)
        assert (
            not shown(lanes, key) or abs(Region.around(lanes[key]).x - ruler.left - share * ruler.width) < 1
        ), "scale"
    for row, cell in enumerate(sweep.cells(point.threshold)):
        if lights[cell] == 1 and shown(lanes, key := f"cases.{row}"):
            assert has_ink(lanes[key], mix(Role.TEXT, cell, lanes.coloured)), "lane colour"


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
            if y is not None:
                up = (y - plot.y.low) / (plot.y.high - plot.y.low)  # A close-up starts above zero.
                assert np.allclose(plot[key].get_center(), panel.point(x, up), atol=1e-5), "head"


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


READERS = {
    ScoreAxis: read_axis,
    Lanes: read_lanes,
    Matrix: read_matrix,
    Bars: read_bars,
    Tally: read_tally,
    Tanks: read_tanks,
}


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
    """Reads the picture back in each frame that is computed while a driver moves."""

    def __init__(self, patch):
        self.readings, self.has_moved, self.given, self.glides = Counter(), False, {}, set()
        self.after(patch, Driver, "jump", self.note_values)
        self.after(patch, Driver, "_gliding", lambda driver, glide: self.glides.add(glide))
        self.after(patch, Chapter, "update_to_time", self.read)
        self.after(patch, Chapter, "play_frames", self.read)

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
                    where = f"{scene.chapter_context.chapter}, {scene.frame / scene.fps:.1f} s"
                    error.add_note(f"{type(widget).__name__} at {widget.value} in the play from {where}")
                    raise
