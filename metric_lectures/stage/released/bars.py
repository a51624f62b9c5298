"""Metrics as bars, each with its miniature matrix and its value."""

from __future__ import annotations

from collections.abc import Sequence

from manim import VGroup

from metric_lectures.model.palette import Role
from metric_lectures.model.text import numerals
from metric_lectures.stage import outlines
from metric_lectures.stage.layout import Region, at
from metric_lectures.stage.production import words
from metric_lectures.stage.released.matrix import MiniMatrix
from metric_lectures.stage.released.shapes import block
from metric_lectures.stage.released.threshold import Echo, Live
from metric_lectures.stage.shapes import Shape
from metric_lectures.stage.text import Label
from metrics_core import Counts, Metric


class MetricBar(VGroup):
    """The bar is always its true length. The stretch that it has just gained or lost glows and fades."""

    def __init__(self, metric: Metric, box: Region) -> None:
        self.metric, self.box = metric, box
        self.rate: float | None = None
        self.echo = Echo()
        icon, size = min(box.height * 0.68, 92), min(max(box.height * 0.34, 30), 46)
        left, row = box.left + icon * 1.4, box.y - icon * 0.22
        thickness = icon * 0.2
        self._full = Region(left, box.y + icon / 2 - thickness, box.right - left, thickness)
        self.value = Label("0.00", at(box.right, row), size=size, bold=True, align="right")
        room = self._full.width - 2.3 * size
        self.title = Label(words(metric), at(left, row), size=size, align="left", max_width=room)
        self.filled = Shape(outlines.NOTHING, fill=1)
        self._change = Shape(outlines.NOTHING, fill=0)
        mini = MiniMatrix(metric, box.left + icon / 2, box.y, icon)
        self.track = block(self._full, Role.LINE, radius=thickness)
        super().__init__(mini, self.title, self.value, self.track, self._change, self.filled)

    def show(self, counts: Counts) -> None:
        rate = counts.rate(self.metric)
        self.value.set_text(numerals.rate(rate))
        if rate != self.rate:
            self._change.set_points(outlines.rectangle(self._span(rate or 0, self.rate or 0).grown(6), 8))
            self.filled.set_points(outlines.rectangle(self._span(0, rate or 0), self._full.height))
            self.rate = rate
            self.echo.restart()

    def tick(self, seconds: float) -> None:
        if self.echo.tick(seconds):
            self._change.set_fill(opacity=0.55 * (1 - self.echo.eased))

    def _span(self, one: float, other: float) -> Region:
        track = self._full
        return Region(
            track.left + min(one, other) * track.width,
            track.top,
            abs(one - other) * track.width,
            track.height,
        )


class MetricBars(Live):
    def __init__(self, box: Region, metrics: Sequence[Metric] = tuple(Metric)) -> None:
        height = box.height / len(metrics)
        self.bars = {
            metric: MetricBar(metric, Region(box.left, box.top + row * height, box.width, height))
            for row, metric in enumerate(metrics)
        }
        super().__init__(*self.bars.values())

    def show(self, point: Counts) -> None:
        for bar in self.bars.values():
            bar.show(point)

    def tick(self, seconds: float) -> None:
        for bar in self.bars.values():
            bar.tick(seconds)

    def around(self, first: Metric, last: Metric | None = None) -> Region:
        rows = self.bars[first].box.joined(self.bars[last or first].box)
        return Region(rows.left - 18, rows.top, rows.width + 36, rows.height)
