"""The ROC and precision-recall planes, whose curves grow as the threshold moves."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, ClassVar, TypeVar

import numpy as np
from manim.typing import Point3D

from metric_lectures.model.palette import SERIES, Role, series_ink
from metric_lectures.stage.context import words, written_scores
from metric_lectures.stage.drawing import outlines
from metric_lectures.stage.drawing.glyphs import Glyph, series_marker
from metric_lectures.stage.drawing.pen import Pen
from metric_lectures.stage.drawing.styles import Style
from metric_lectures.stage.drawing.theme import Layer, Weight, mix
from metric_lectures.stage.layout import PX, Region, Side
from metric_lectures.stage.widgets.curve_names import Naming, name_curves
from metric_lectures.stage.widgets.plot import Plot, Span
from metric_lectures.stage.widgets.route import Route, route_of
from metrics_core import Cell, Sweep, holds_probabilities
from metrics_core.sweep import Floats

Curves = TypeVar("Curves", bound=Sweep | Mapping[str, Sweep])


def _guess(sweep: Sweep, is_pr: bool) -> Floats:
    """The two ends of the line that guessing follows."""
    return np.column_stack([[0.0, 1.0], [sweep.prevalence] * 2 if is_pr else [0, 1]])


@lru_cache(maxsize=16)
def _naming(sweeps: tuple[tuple[str, Sweep], ...], is_pr: bool, width: int, height: int) -> Naming:
    curves = {name: route_of(sweep, is_pr).corners for name, sweep in sweeps}
    return name_curves(curves, _guess(sweeps[0][1], is_pr), Region(0, 0, width, height))


class CurvePlot(Plot[Curves]):
    """`data` is one sweep, or several by name. A dot, the head, marks each curve's point at the threshold.

    The curves are drawn up to their heads, or in full with `whole` or with no threshold. With few cases,
    `cases=1` colours each step by the case that made it and writes its score, if all fit. Several curves are
    named beside themselves, or in a legend if they run too close.

    Parts: `curve.<n>`, `head.<n>`, `names.<n>` and `steps`. Hidden at first are `area`, `guess`, which is the
    line of random guessing, and `guides`, which drop from the heads to the axis.
    """

    _is_pr = False
    _axis_labels: ClassVar[tuple[str, str]]

    def __init__(
        self,
        data: Curves,
        region: Region | None = None,
        *,
        whole: bool = False,
        cases: float = 0,
        **options: Any,
    ) -> None:
        x, y = (Span(words(label)) for label in self._axis_labels)
        self.whole, self.cases = whole, float(cases)
        super().__init__(region, x, y, square=True, data=data, **options)
        self.hide("area", "guess", "guides")

    @property
    def sweeps(self) -> Mapping[str, Sweep]:
        return {"": self.data} if isinstance(self.data, Sweep) else self.data

    def threshold_of(self, series: int) -> float | None:
        """Override this to give the curves different thresholds, or some of them none."""
        return self.value

    @property
    def naming(self) -> Naming | None:
        """Where the names of several curves go. They keep their places on the plot while it moves."""
        if len(self.sweeps) == 1:
            return None
        room = self.room_in(self.destination)
        return _naming(tuple(self.sweeps.items()), self._is_pr, round(room.width), round(room.height))

    def area_in(self, region: Region) -> Region:
        return super().area_in(naming.spare(region) if (naming := self.naming) else region)

    @property
    def writes_scores(self) -> bool:
        """Whether each step has room for its score, which a slanting step of tied classes never has."""
        sweep, width = next(iter(self.sweeps.values())), self.area_in(self.destination).width
        room = width / sweep.positives if self._is_pr else 0.62 * width / sweep.negatives
        widest = max(map(Style.NAME.at_most(width / 17).width, written_scores(*sweep.thresholds[1:])))
        are_like_rates = holds_probabilities(sweep)  # They would be read as the curve's own heights.
        return widest <= room and not are_like_rates and not np.any(np.diff(sweep.tp) * np.diff(sweep.fp))

    def at_step(self, step: int, series: int = 0) -> Point3D:
        """The place of one of a sweep's points."""
        return self.at(*route_of(list(self.sweeps.values())[series], self._is_pr).points[step])

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        sweeps = list(self.sweeps.values())
        pen.line("guess", *self.at(*_guess(sweeps[0], self._is_pr).T), dashed=True, weight=Weight.THIN + 1)
        beneath = route_of(sweeps[0], self._is_pr).beneath
        pen.shape("area", outlines.polygon(self.at(*beneath.T)), SERIES[0], fill=0.3, layer=Layer.AREA)
        for series, sweep in enumerate(sweeps):
            self._draw_series(pen, series, sweep)
        if naming := self.naming:
            naming.draw(pen.within("names"), self.area)

    def _draw_series(self, pen: Pen, series: int, sweep: Sweep) -> None:
        route, ink = route_of(sweep, self._is_pr), series_ink(series)
        weight, is_few = min(max(self.area.width / 80, 5), Weight.CURVE + 1), route.is_few
        threshold = self.threshold_of(series)
        step = None if threshold is None else sweep.at(threshold).step
        drawn = route.distances[-1]
        if step is not None and not self.whole:
            goal = route.distance_of(step)
            lagging = self.echoes.eased(f"curve.{series}", goal) if is_few else goal
            drawn = min(max(lagging, route.distance_of(max(step - 1, 0))), goal)  # One step behind at most.
        line = outlines.polyline(self.at(*route.up_to(drawn).T))
        pen.shape(f"curve.{series}.line", line, ink, weight=weight, layer=Layer.FIGURE)
        if is_few or ((naming := self.naming) and naming.is_legend):
            # A legend's marker must be found on its curve too. Each series starts at another place.
            spaced = route.spaced(drawn, (series + 0.5) / len(self.sweeps))
            dots = self.at(*(route.points_within(drawn) if is_few else spaced).T)
            marker, width = series_marker(series), weight * (2.3 if is_few else 2.8)
            shade = mix(ink, Role.TEXT, self.cases)
            pen.glyphs(f"curve.{series}.points", marker, dots, width, shade, layer=Layer.FIGURE + 0.5)
            if is_few and self.cases and not series:
                self._draw_steps(pen.within("steps").faded(self.cases), sweep, route, drawn, weight)
        if step is not None:
            self._draw_head(
                pen, series, route.points[step], weight, self.echoes.pulse(f"head.{series}", step) * is_few
            )

    def _draw_head(self, pen: Pen, series: int, values: Floats, weight: float, swell: float) -> None:
        """Where precision is undefined there is no head, but its parts remain."""
        heads = np.empty((0, 3)) if np.isnan(values[1]) else self.at(*values)[None]
        is_alone = len(self.sweeps) == 1
        ink, marker = (Role.TEXT, Glyph.DOT) if is_alone else (series_ink(series), series_marker(series))
        pen.faded(0.22).glyphs(
            f"head.{series}.halo", Glyph.DOT, heads, weight * (7 + 3 * swell), ink, layer=Layer.HANDLE
        )
        pen.glyphs(f"head.{series}.mark", marker, heads, weight * 3.4, ink, layer=Layer.HANDLE)
        if len(heads):
            pen.line(f"guides.{series}", heads[0], self.at(values[0], 0), dashed=True)

    def _draw_steps(self, pen: Pen, sweep: Sweep, route: Route, drawn: float, weight: float) -> None:
        scores, has_scores = written_scores(*sweep.thresholds[1:]), self.writes_scores
        for step in range(1, len(route.reached)):
            start, end = route.reached[step - 1 : step + 1]
            if drawn <= start:
                break
            cell = Cell.TP if sweep.tp[step] > sweep.tp[step - 1] else Cell.FP
            is_tie = cell.positive and sweep.fp[step] > sweep.fp[step - 1]
            piece = self.at(*route.up_to(min(drawn, end), start).T)
            if self._is_pr and cell.positive and step > 1:
                # A PR curve climbs along the line by which it just dropped, so the climb stands beside it.
                piece[:, 0] = np.maximum(
                    piece[:, 0], piece[0, 0] + (weight + 1) * PX * (piece[0, 1] != piece[-1, 1])
                )
            ink = Role.TEXT if is_tie else cell
            pen.line(f"{step}.line", *piece, ink=ink, weight=weight + 1, layer=Layer.FIGURE + 0.25)
            if not has_scores:
                continue
            last = route.up_to(end, start)[-2:]
            side: Side = "right" if last[0, 0] == last[1, 0] else "above"
            if self._is_pr and side == "right":  # A drop, which may be too short to carry a number.
                if end - start < 0.2:
                    continue
                side = "left"
            own = pen.faded(2 * (drawn - start) / (end - start) - 1)
            middle, style = self.at(*last.mean(axis=0)), Style.NAME.at_most(self.area.width / 17)
            self.write(own, f"{step}.score", scores[step - 1], middle, side, style, cell)


class RocPlot(CurvePlot[Curves]):
    """The ROC plane. The catalogue's `fpr_axis` and `tpr_axis` name its axes.

    >>> Driver(55, RocPlot(ten_people(), region, cases=1))
    """

    optional_parts = ("head", "guides", "names", "steps", "curve.0.points")
    _axis_labels = "fpr_axis", "tpr_axis"


class PrPlot(CurvePlot[Curves]):
    """The precision-recall plane, drawn in steps. The catalogue's `recall` and `precision` name its axes.

    >>> models = {"A": separated_classes(1), "B": separated_classes(2)}
    >>> Driver(1, PrPlot(models, region, whole=True).unhide("guess"))
    """

    optional_parts = ("head", "guides", "names", "steps", "curve.0.points")
    _is_pr = True
    _axis_labels = "recall", "precision"
