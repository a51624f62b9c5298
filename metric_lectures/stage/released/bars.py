"""Metrics as bars, each with its miniature matrix and its value."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from manim import VGroup

from metric_lectures.model.palette import Role
from metric_lectures.model.text import numerals
from metric_lectures.stage.drawing import outlines
from metric_lectures.stage.drawing.shapes import Shape
from metric_lectures.stage.drawing.text import Label
from metric_lectures.stage.layout import Region, at
from metric_lectures.stage.measure import AnyMetric, Measure
from metric_lectures.stage.released.live import Echo, Live
from metric_lectures.stage.released.matrix import MiniMatrix
from metric_lectures.stage.released.movable import Movable, at_home
from metric_lectures.stage.released.shapes import block
from metric_lectures.stage.widgets.bars import bar_between
from metrics_core import Counts, Metric


class MetricBar(Movable):
    """The bar is always its true length. The stretch that it has just gained or lost glows and fades."""

    def __init__(self, metric: AnyMetric, box: Region) -> None:
        self.metric, self.box, self._measure = metric, box, Measure.of(metric)
        self.rate: float | None = None
        self.echo = Echo()
        icon, size = min(box.height * 0.68, 92), min(max(box.height * 0.34, 30), 46)
        left, row = box.left + icon * 1.4, box.y - icon * 0.22
        thickness = icon * 0.2
        self._full = Region(left, box.y + icon / 2 - thickness, box.right - left, thickness)
        self.value = Label("0.00", at(box.right, row), size=size, bold=True, align="right")
        room = self._full.width - 2.3 * size
        self.title = Label(self._measure.title, at(left, row), size=size, align="left", max_width=room)
        self.filled = Shape(outlines.NOTHING, fill=1)
        self._change = Shape(outlines.NOTHING, fill=0)
        mini = MiniMatrix(metric, box.left + icon / 2, box.y, icon) if self._measure.below else VGroup()
        self.track = block(self._full, Role.LINE, radius=thickness)
        super().__init__(mini, self.title, self.value, self.track, self._change, self.filled)

    @at_home
    def show(self, counts: Counts) -> None:
        rate = self._measure(counts)
        self.value.set_text(numerals.rate(rate))
        if rate != self.rate:
            self._measure = self._measure.reaching(rate)
            span = partial(bar_between, self._measure, self._full, rate or 0)
            self._change.set_points(outlines.rectangle(span(self.rate or 0).grown(6), 8))
            self.filled.set_points(outlines.rectangle(span(0), self._full.height))
            self.rate = rate
            self.echo.restart()

    def tick(self, seconds: float) -> None:
        if self.echo.tick(seconds):
            self._change.set_fill(opacity=0.55 * (1 - self.echo.eased))


class MetricBars(Live):
    def __init__(self, box: Region, metrics: Sequence[AnyMetric] = tuple(Metric)) -> None:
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

    def around(self, first: AnyMetric, last: AnyMetric | None = None) -> Region:
        rows = Region.around(*(bar._moved(bar.box) for bar in (self.bars[first], self.bars[last or first])))
        return Region(rows.left - 18, rows.top, rows.width + 36, rows.height)
