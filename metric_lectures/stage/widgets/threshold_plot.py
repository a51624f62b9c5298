"""Metrics or costs plotted against the threshold."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from manim import Animation

from metric_lectures.model.palette import Role, series_ink
from metric_lectures.stage.context import words
from metric_lectures.stage.declarations import state
from metric_lectures.stage.drawing import outlines
from metric_lectures.stage.drawing.glyphs import Glyph
from metric_lectures.stage.drawing.pen import Pen
from metric_lectures.stage.drawing.styles import Style
from metric_lectures.stage.drawing.theme import Ink, Layer, Weight
from metric_lectures.stage.drawing.track import Track
from metric_lectures.stage.layout import Region, by
from metric_lectures.stage.measure import AnyMetric, Measure
from metric_lectures.stage.widgets.plot import Plot, Span
from metric_lectures.stage.widgets.score_axis import ScoreAxis
from metrics_core import Counts, Metric, Sweep
from metrics_core.sweep import Floats

_MOST_STEPS = 400

_Steps = tuple[Floats, tuple[Counts, ...]]


class ThresholdPlot(Plot[Sweep]):
    """What each metric is at every threshold, as a line of steps with a head at the driver's threshold.

    Give it a `ScoreAxis` in place of a sweep, and it lines up under that axis. Without `y`, the heights fit
    the values. With `stacked`, the metrics are areas on top of one another, as for the parts of a cost.
    With `whole=False`, it is drawn only from the strict end up to the threshold. A large sweep is sampled, so
    list in `through` any thresholds, such as a peak's, that must be exact.
    Parts: `curve.<n>`, `area.<n>` (hidden at first unless stacked), `names.<n>`, and `head` with its `line`.

    >>> above, below = region.rows(1, 1)
    >>> axis = ScoreAxis(ten_people(), above.part(0.85, across=1))
    >>> Driver(55, axis, ThresholdPlot(axis, below, [Metric.PRECISION, Metric.RECALL]))
    """

    axis: ScoreAxis | None
    whole: bool = state(True)
    bent: float = state(1.0)
    optional_parts = ("head", "names")

    def __init__(
        self,
        data: Sweep | ScoreAxis,
        region: Region | None = None,
        metrics: Sequence[AnyMetric] = (Metric.PRECISION, Metric.RECALL),
        *,
        y: Span | None = None,
        inks: Sequence[Ink] = (),
        stacked: bool = False,
        through: Sequence[float] = (),
        **options: Any,
    ) -> None:
        if isinstance(data, ScoreAxis):
            self.axis, sweep, x = data, data.data, Span("", ticks=(), write=lambda mark: "")
        else:
            low, high = data.scores.min(), data.scores.max()
            spare = (high - low or 1) / 20
            self.axis, sweep, x = None, data, Span(words("threshold"), low - spare, high + spare)
        self.measures = [Measure.of(metric) for metric in metrics]
        self.inks, self.stacked, self.through = inks, stacked, through
        self._former: Floats | None = None
        self.x, self.data = x, sweep
        super().__init__(region, x, y or self._fitting(), data=sweep, **options)
        if not stacked:
            self.hide("area")

    def across(self, threshold: float) -> float:
        """A threshold's value on the plot's x axis, for `at`."""
        return self.x.low + self._track.place(threshold) * (self.x.high - self.x.low)

    def bend_into(
        self, metrics: Sequence[AnyMetric], y: Span | None = None, run_time: float = 1.2
    ) -> Animation:
        """The lines bend into those of as many other metrics."""
        former = self._shares(self._steps()[1])
        before, self.measures = self.measures, [Measure.of(metric) for metric in metrics]
        goal: dict[str, Any] = {"measures": self.measures, "y": y or self._fitting(), "_former": former}
        self.measures, self._former, self.bent = before, None, 0.0
        return self.to(run_time, bent=1.0, **goal)

    def area_in(self, region: Region) -> Region:
        room = super().area_in(region.inset(top=Style.NAME.line * (len(self.measures) > 1)))
        if self.axis is None:
            return room
        field = self.axis.field
        return Region(field.left, room.top, field.width, region.bottom - Style.TICK.size / 2 - room.top)

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        edges, points = self._steps()
        tops = self._shares(points)
        if self._former is not None and self.bent < 1 and self._former.shape == tops.shape:
            bending = self._former + (tops - self._former) * self.bent
            tops = np.where(np.isnan(bending), tops, bending)
        if self.value is not None:
            here = self._head_place(self.value)
            exact = self._shares([self.data.at(self.value)])[:, 0]
            step = min(int(np.searchsorted(edges[1:], here)), len(points) - 1)
            self._draw_head(pen.within("head"), here, exact if self.bent == 1 else tops[:, step])
            if not self.whole:
                edges = edges.clip(max=here) if self.data.lower_is_positive else edges.clip(min=here)
        floor = np.full(len(points), np.clip(-self.y.low / (self.y.high - self.y.low), 0, 1))
        for series, top in enumerate(tops):
            self._draw_series(pen, series, edges, floor, top)
            floor = top if self.stacked else floor
        if len(self.measures) > 1:
            start = self.area.point(0, 1) + by(down=-0.7 * Style.NAME.line)
            names = [(f"{measure.title}  ", self._ink(n)) for n, measure in enumerate(self.measures)]
            pen.phrase("names", names, start, Style.NAME, align="left")

    @property
    def _track(self) -> Track:
        return self.axis.track if self.axis else Track.linear(self.x.low, self.x.high)

    def _ink(self, series: int) -> Ink:
        return self.inks[series] if self.inks else series_ink(series)

    def _head_place(self, threshold: float) -> float:
        return self.axis.handle_place(threshold) if self.axis else self._track.place(threshold)

    def _steps(self) -> _Steps:
        return _steps_of(self.data, self._track, tuple(self.through))

    def _values(self, points: Sequence[Counts]) -> Floats:
        """A row for each metric, with NaN where it is undefined. Stacked, each row includes those before."""
        values = np.array([[measure(point) for point in points] for measure in self.measures], dtype=float)
        return np.nancumsum(values, axis=0) if self.stacked else values

    def _shares(self, points: Sequence[Counts]) -> Floats:
        return ((self._values(points) - self.y.low) / (self.y.high - self.y.low)).clip(0, 1)

    def _fitting(self) -> Span:
        values = self._values(self._steps()[1])
        low, high = float(np.nanmin(values, initial=0)), float(np.nanmax(values, initial=0))
        name = self.measures[0].title if len(self.measures) == 1 else ""
        return Span(name, low, 1 if high <= 1 else high + 0.1 * (high - low))

    def _draw_series(self, pen: Pen, series: int, edges: Floats, floor: Floats, top: Floats) -> None:
        area, ink, is_drawn = self.area, self._ink(series), ~np.isnan(top) & (np.diff(edges) > 0)
        across = np.column_stack([edges[:-1], edges[1:]])[is_drawn].ravel()
        ridge, base = (
            area.point(0, 0) + np.outer(across, by(area.width)) + np.outer(up, by(down=-area.height))
            for up in (np.repeat(heights[is_drawn], 2) for heights in (top, floor))
        )
        line, filled = outlines.NOTHING, outlines.NOTHING
        if len(across):
            line, filled = outlines.polyline(ridge), outlines.polygon(np.vstack([ridge, base[::-1]]))
        pen.shape(f"area.{series}", filled, ink, fill=0.7 if self.stacked else 0.2, layer=Layer.AREA)
        weight = Weight.THIN if self.stacked else Weight.CURVE
        pen.shape(f"curve.{series}", line, ink, weight=weight, layer=Layer.FIGURE)

    def _draw_head(self, pen: Pen, here: float, heights: Floats) -> None:
        area = self.area
        pen.line("line", area.point(here, 1), area.point(here, 0), ink=Role.TEXT, dashed=True)
        for series, height in enumerate(heights[-1:] if self.stacked else heights):
            place = np.empty((0, 3)) if np.isnan(height) else area.point(here, height)
            ink = self._ink(series) if len(heights) > 1 and not self.stacked else Role.TEXT
            pen.glyphs(str(series), Glyph.DOT, place, 3.4 * Weight.CURVE, ink, layer=Layer.HANDLE)


@lru_cache(maxsize=4)  # A plot is drawn in every frame of a glide, and its steps stay the same.
def _steps_of(sweep: Sweep, track: Track, through: tuple[float, ...]) -> _Steps:
    """The edges of the level stretches, as shares of the width, and the counts that hold in each."""
    scores = sweep.thresholds[1:]
    if len(scores) > _MOST_STEPS:
        scores = np.append(np.interp(np.linspace(0, 1, _MOST_STEPS), track.places, track.scores), through)
    scores = np.unique(scores)
    edges = np.array([0, *map(track.place, scores), 1])
    # A threshold flags its own score, so each stretch takes the score at its strict end.
    thresholds = np.append(-np.inf, scores) if sweep.lower_is_positive else np.append(scores, np.inf)
    return edges, tuple(map(sweep.at, thresholds))
