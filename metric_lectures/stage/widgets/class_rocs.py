"""Each class's ROC curve against the rest, in one plane."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from metric_lectures.model.palette import SERIES, Role, series_ink
from metric_lectures.stage.context import words
from metric_lectures.stage.declarations import state
from metric_lectures.stage.drawing import outlines
from metric_lectures.stage.drawing.glyphs import Glyph, series_marker
from metric_lectures.stage.drawing.pen import Pen
from metric_lectures.stage.drawing.styles import Style
from metric_lectures.stage.drawing.theme import Layer, Weight
from metric_lectures.stage.layout import Region
from metric_lectures.stage.widgets.curve_names import Naming
from metric_lectures.stage.widgets.curves import RocPlot
from metric_lectures.stage.widgets.legend import Legend, LegendEntry
from metric_lectures.stage.widgets.plot import Plot
from metric_lectures.stage.widgets.route import route_of
from metrics_core import ClassScores, Sweep


@lru_cache(maxsize=4)
def _against_rest(scores: ClassScores) -> dict[int, Sweep]:
    """By the class's place. A class with no cases, or with all of them, has no curve."""
    sizes = enumerate(scores.sizes)
    return {k: scores.against_rest(scores.classes[k]) for k, size in sizes if 0 < size < scores.total}


class ClassRocPlot(RocPlot):
    """One ROC curve for each class against the rest. Only the `active` class's follows the threshold.

    A few classes have a colour, a marker and a line under `aucs.<k>`, with their `names` and `glyphs` if
    given. With more classes than colours, all share one. `lit` has a share from 0 to 1 for each class, and
    makes its curve bold. Parts: `curve.<k>` and `head.<k>`, and hidden at first `area.<k>` and `guess`.

    >>> ClassRocPlot(garden_photos(), region)
    """

    data: ClassScores
    active: int | None = state(None)
    lit: np.ndarray = state(np.zeros(0))
    optional_parts = ("head", "guides", "aucs", "steps", "curve.0.points")

    def __init__(
        self,
        scores: ClassScores,
        region: Region | None = None,
        *,
        names: Sequence[str] = (),
        glyphs: Sequence[Glyph] = (),
        **options: Any,
    ) -> None:
        self.lit = np.zeros(len(scores.classes))
        self.names, self.glyphs = names or scores.classes, glyphs
        super().__init__(scores, region, **options)

    @property
    def sweeps(self) -> Mapping[str, Sweep]:
        return {self.data.classes[k]: sweep for k, sweep in _against_rest(self.data).items()}

    @property
    def naming(self) -> Naming:
        """Always a legend, because these curves run too close to be named beside themselves."""
        return Naming(tuple(self.names), room=0, spots=((0.5, 0.5),))

    def threshold_of(self, series: int) -> float | None:
        return self.value if series == self.active else None

    def draw(self, pen: Pen) -> None:
        Plot.draw(self, pen)
        pen.line("guess", *self.at([0, 1], [0, 1]), dashed=True, weight=Weight.THIN + 1)
        sweeps, is_few = _against_rest(self.data), len(self.names) <= len(SERIES)
        for k, sweep in sweeps.items():
            route, ink = route_of(sweep, False), series_ink(k) if is_few else Role.CURVE
            pen.shape(
                f"area.{k}", outlines.polygon(self.at(*route.beneath.T)), ink, fill=0.2, layer=Layer.AREA
            )
            threshold = self.threshold_of(k)
            step = None if threshold is None else sweep.at(threshold).step
            drawn = route.distances[-1] if step is None or self.whole else route.distance_of(step)
            line = outlines.polyline(self.at(*route.up_to(drawn).T))
            if is_few:
                self._draw_series(pen, k, sweep)
            else:
                pen.faded(0.5).shape(f"curve.{k}.line", line, ink, weight=Weight.LINE + 1, layer=Layer.FIGURE)
                if step is not None:
                    head = self.at(*route.points[step])
                    pen.glyphs(f"head.{k}", Glyph.DOT, head, Style.TICK.size, layer=Layer.HANDLE)
            bold, weight = ink if is_few else Role.TEXT, 1.6 * Weight.CURVE * self.lit[k]
            pen.shape(f"curve.{k}.bold", line, bold, weight=weight, layer=Layer.FIGURE + 0.25)
        if is_few:
            self._draw_aucs(pen.within("aucs"), sweeps)

    def _draw_aucs(self, pen: Pen, sweeps: dict[int, Sweep]) -> None:
        box = self.area.part(0.66, min(0.14 * len(sweeps), 0.5), across=0.9, up=0.1)
        style = Style.NAME.at_most(box.width / 10)
        for (k, sweep), row in zip(sweeps.items(), box.rows(*[1] * len(sweeps), gap=0), strict=True):
            own, ink = pen.within(str(k)), series_ink(k)
            own.glyphs("marker", series_marker(k), row.point(-0.05, 0.5), 0.55 * style.size, ink)
            sample = self.glyphs[k] if self.glyphs else ""
            Legend.draw_entry(
                own, LegendEntry(self.names[k], sample, ink, words("auc_is", auc=sweep.auc)), row, style
            )
