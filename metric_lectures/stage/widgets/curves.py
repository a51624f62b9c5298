"""The ROC and precision-recall planes, whose curves grow as the threshold moves."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from manim.typing import Point3D
from numpy.typing import NDArray

from metric_lectures.model.palette import SERIES, Role
from metric_lectures.model.text import numerals
from metric_lectures.stage import outlines
from metric_lectures.stage.glyphs import MARKERS, Glyph
from metric_lectures.stage.layout import Region, Side
from metric_lectures.stage.pen import Pen
from metric_lectures.stage.production import words
from metric_lectures.stage.styles import Style
from metric_lectures.stage.theme import Layer, Weight, mix
from metric_lectures.stage.widgets.plot import Plot, Span
from metrics_core import Cell, Sweep
from metrics_core.sweep import Floats

_MOST_POINTS_TO_MARK = 30
_GRAIN = 900  # Steps that stay within one such part of the plane add nothing to the drawing.


@dataclass(frozen=True, eq=False)
class Route:
    """A curve as it is drawn. `reached` is the distance along the `corners` at each of the kept `steps`."""

    points: Floats
    steps: NDArray[np.intp]
    corners: Floats
    distances: Floats
    reached: Floats

    @property
    def is_few(self) -> bool:
        return len(self.points) <= _MOST_POINTS_TO_MARK

    @property
    def beneath(self) -> Floats:
        """The corners of the area under the curve."""
        return np.vstack([[0, 0], self.corners, [1, 0]])

    def distance_of(self, step: int) -> float:
        return float(self.reached[np.searchsorted(self.steps, step, side="right") - 1])

    def points_within(self, distance: float) -> Floats:
        reached = self.points[self.steps][self.reached <= distance + 1e-9]
        return reached[~np.isnan(reached).any(axis=1)]

    def up_to(self, distance: float, start: float = 0) -> Floats:
        ends = [[np.interp(at, self.distances, axis) for axis in self.corners.T] for at in (start, distance)]
        return np.vstack(
            [ends[0], self.corners[(self.distances > start) & (self.distances < distance)], ends[1]]
        )


@lru_cache(maxsize=24)
def route_of(sweep: Sweep, is_pr: bool) -> Route:
    curve = sweep.pr if is_pr else sweep.roc
    points = np.column_stack([curve.x, curve.y])
    grid = np.nan_to_num(points * _GRAIN, nan=-1).round()
    steps = np.flatnonzero(np.concatenate([[True], np.diff(grid, axis=0)[:-1].any(axis=1), [True]]))
    corners, own = points[steps], np.arange(len(steps))
    if is_pr:  # Go to the new precision first and then across, so that the area beneath is exactly AP.
        kept, corners, own = corners, np.repeat(corners[1:], 2, axis=0), np.maximum(2 * own - 1, 0)
        corners[::2, 0] = kept[:-1, 0]
    distances = np.append(0, np.cumsum(np.linalg.norm(np.diff(corners, axis=0), axis=1)))
    return Route(points, steps, corners, distances, distances[own])


class CurvePlot(Plot):
    """`data` is one sweep, or several by name. Each has a head at its own point for the threshold.

    With `whole`, or with no threshold, the curves stay drawn; otherwise they run up to their heads.
    `cases` from 0 to 1 colours each step of a few cases by who made it, and writes their scores beside them.
    Parts: `curve.<n>`, `head.<n>`, `names.<n>` and `steps`, and hidden at first `area`, `guess` and `guides`.
    """

    _is_pr = False

    def __init__(
        self, data: Sweep | Mapping[str, Sweep], region: Region, x: Span, y: Span, whole: bool, cases: float
    ) -> None:
        self.whole, self.cases = whole, float(cases)
        super().__init__(region, x, y, square=True, data=data)
        self.hide("area", "guess", "guides")

    @property
    def sweeps(self) -> Mapping[str, Sweep]:
        return {"": self.data} if isinstance(self.data, Sweep) else self.data

    def threshold_of(self, series: int) -> float | None:
        """Override this to give the curves different thresholds, or some of them none."""
        return self.value

    def at_step(self, step: int, series: int = 0) -> Point3D:
        """The place of one of a sweep's points."""
        return self.at(*route_of(list(self.sweeps.values())[series], self._is_pr).points[step])

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        sweeps = list(self.sweeps.values())
        level = sweeps[0].prevalence
        pen.line(
            "guess",
            *self.at([0, 1], [level] * 2 if self._is_pr else [0, 1]),
            dashed=True,
            weight=Weight.THIN + 1,
        )
        beneath = route_of(sweeps[0], self._is_pr).beneath
        pen.shape("area", outlines.polygon(self.at(*beneath.T)), SERIES[0], fill=0.3, layer=Layer.AREA)
        for series, sweep in enumerate(sweeps):
            self._draw_series(pen, series, sweep)
        if len(sweeps) > 1:
            self._draw_names(pen.within("names"))

    def _draw_series(self, pen: Pen, series: int, sweep: Sweep) -> None:
        route, ink = route_of(sweep, self._is_pr), SERIES[series % len(SERIES)]
        weight, is_few = (
            min(max(self.area.width / 80, 5), Weight.CURVE + 1),
            route.is_few,
        )
        threshold = self.threshold_of(series)
        step = None if threshold is None else sweep.at(threshold).step
        drawn = route.distances[-1]
        if step is not None and not self.whole:
            goal = route.distance_of(step)
            drawn = min(goal, self.echoes.eased(f"curve.{series}", goal)) if is_few else goal
        line = outlines.polyline(self.at(*route.up_to(drawn).T))
        pen.shape(f"curve.{series}.line", line, ink, weight=weight, layer=Layer.FIGURE)
        if is_few:
            dots = self.at(*route.points_within(drawn).T)
            marker = MARKERS[series % len(MARKERS)]
            pen.glyphs(
                f"curve.{series}.points",
                marker,
                dots,
                weight * 2.3,
                mix(ink, Role.TEXT, self.cases),
                layer=Layer.FIGURE + 0.5,
            )
            if self.cases and not series:
                self._draw_steps(pen.within("steps").faded(self.cases), sweep, route, drawn, weight)
        if step is not None:
            self._draw_head(
                pen, series, route.points[step], weight, self.echoes.pulse(f"head.{series}", step) * is_few
            )

    def _draw_head(self, pen: Pen, series: int, values: Floats, weight: float, swell: float) -> None:
        """Where precision is undefined there is no head, but its parts remain."""
        heads, is_alone = self.at(*values[None][~np.isnan(values[1:])].T), len(self.sweeps) == 1
        ink, marker = (
            (Role.TEXT, Glyph.DOT)
            if is_alone
            else (SERIES[series % len(SERIES)], MARKERS[series % len(MARKERS)])
        )
        pen.faded(0.22).glyphs(
            f"head.{series}.halo", Glyph.DOT, heads, weight * (7 + 3 * swell), ink, layer=Layer.HANDLE
        )
        pen.glyphs(f"head.{series}.mark", marker, heads, weight * 3.4, ink, layer=Layer.HANDLE)
        if len(heads):
            pen.line(f"guides.{series}", heads[0], self.at(values[0], 0), dashed=True)

    def _draw_steps(self, pen: Pen, sweep: Sweep, route: Route, drawn: float, weight: float) -> None:
        scores = numerals.roughly(*sweep.thresholds[1:])
        for step in range(1, len(route.reached)):
            start, end = route.reached[step - 1 : step + 1]
            if drawn <= start:
                break
            cell = Cell.TP if sweep.tp[step] > sweep.tp[step - 1] else Cell.FP
            piece = self.at(*route.up_to(min(drawn, end), start).T)
            pen.line(f"{step}.line", *piece, ink=cell, weight=weight + 1, layer=Layer.FIGURE + 0.25)
            last = route.up_to(end, start)[-2:]
            side: Side = "right" if last[0, 0] == last[1, 0] else "above"
            if self._is_pr and side == "right":  # A drop, which may be too short to carry a number.
                if end - start < 0.2:
                    continue
                side = "left"
            own = pen.faded(2 * (drawn - start) / (end - start) - 1)
            self.write(
                own,
                f"{step}.score",
                scores[step - 1],
                self.at(*last.mean(axis=0)),
                side,
                Style.NAME.at_most(self.area.width / 17),
                cell,
            )

    def _draw_names(self, pen: Pen) -> None:
        """Each name goes where it is near its own curve, and clear of all curves and of the other names."""
        area, style = self.area, Style.NAME
        routes = [route_of(sweep, self._is_pr) for sweep in self.sweeps.values()]
        lines = [
            np.column_stack(
                [np.interp(np.linspace(0, r.distances[-1], 120), r.distances, axis) for axis in r.corners.T]
            )
            for r in routes
        ]
        level = np.full(60, next(iter(self.sweeps.values())).prevalence)
        guess = np.column_stack([np.linspace(0, 1, 60), level if self._is_pr else np.linspace(0, 1, 60)])
        obstacles = np.vstack([*lines, guess])
        settled = self.area_in(self.destination).width
        for series, name in enumerate(self.sweeps):
            half = np.array([min(style.width(name), settled * 0.6) + 28, style.line]) / 2 / settled
            spots = np.stack(np.meshgrid(*(np.linspace(h, 1 - h, 24) for h in half)), axis=-1).reshape(-1, 2)
            own, others = (
                lines[series][20:-20],
                np.vstack([line for line in lines if line is not lines[series]]),
            )
            near, rival = _clearance(spots, half, own), _clearance(spots, half, others)
            badness = (
                near
                + 0.7 * np.maximum(near + 0.03 - rival, 0)
                + 9 * (_clearance(spots, half, obstacles) == 0)
            )
            spot = spots[np.argmin(badness)]
            edge = np.stack(np.meshgrid(np.linspace(-1, 1, 15), [-1, 0, 1]), axis=-1).reshape(-1, 2)
            obstacles = np.vstack([obstacles, spot + edge * half])
            pen.text(
                str(series), name, self.at(*spot), style, SERIES[series % len(SERIES)], room=area.width * 0.6
            )


def _clearance(spots: Floats, half: Floats, points: Floats) -> Floats:
    """From a box of that half size on each spot to the nearest of the points."""
    outside = np.maximum(np.abs(spots[:, None] - points) - half, 0)
    return np.asarray(np.hypot(outside[..., 0], outside[..., 1]).min(axis=1))


class RocPlot(CurvePlot):
    """The ROC plane. The catalogue's `fpr_axis` and `tpr_axis` name its axes.

    >>> Driver(55, RocPlot(ten_people(), region, cases=1))
    """

    def __init__(
        self, data: Sweep | Mapping[str, Sweep], region: Region, *, whole: bool = False, cases: float = 0
    ) -> None:
        super().__init__(data, region, Span(words("fpr_axis")), Span(words("tpr_axis")), whole, cases)


class PrPlot(CurvePlot):
    """The precision-recall plane, drawn in steps. The catalogue's `recall` and `precision` name its axes.

    >>> models = {"A": separated_classes(1), "B": separated_classes(2)}
    >>> Driver(1, PrPlot(models, region, whole=True).unhide("guess"))
    """

    _is_pr = True

    def __init__(
        self, data: Sweep | Mapping[str, Sweep], region: Region, *, whole: bool = False, cases: float = 0
    ) -> None:
        super().__init__(data, region, Span(words("recall")), Span(words("precision")), whole, cases)
