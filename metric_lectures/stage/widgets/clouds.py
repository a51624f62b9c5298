"""Many resamples on one plane: their ROC curves, or two models' results as dots."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from manim.typing import Point3D_Array
from numpy.typing import ArrayLike

from metric_lectures.model.palette import SERIES, Role
from metric_lectures.stage.context import words
from metric_lectures.stage.declarations import state
from metric_lectures.stage.drawing import outlines
from metric_lectures.stage.drawing.glyphs import Glyph
from metric_lectures.stage.drawing.pen import Pen
from metric_lectures.stage.drawing.theme import Ink, Layer, Weight
from metric_lectures.stage.layout import PX, Region
from metric_lectures.stage.widgets.number_line import covering, draws_shown
from metric_lectures.stage.widgets.plot import Plot, Span
from metrics_core import Sweep, thinned

_MOST_POINTS = 240
_PATHS = 30  # A path does not darken where it crosses itself, so the curves are spread over this many.


class CurveCloud(Plot[Sequence[Sweep]]):
    """The ROC curves of many sweeps. A driver's value is how many are shown, and the newest is bright.

    The faint curves are shifted by less than a sixth of one case, so that equal steps do not hide each other.
    Parts: `ghosts`, which are the faint curves, `newest`, and those of a `Plot`.

    >>> CurveCloud([separated_classes(tenths / 10, size=20) for tenths in range(6, 20)], region)
    """

    optional_parts = ("ghosts",)

    def __init__(
        self, sweeps: Sequence[Sweep], region: Region | None = None, *, ink: Ink = SERIES[0], **options: Any
    ) -> None:
        self.ink = ink
        self._drawn: tuple[Sequence[Sweep], list[Point3D_Array]] = (), []
        super().__init__(
            region, Span(words("fpr_axis")), Span(words("tpr_axis")), square=True, data=sweeps, **options
        )

    def _prepare(self) -> None:
        if self._drawn[0] is not self.data:
            self._drawn = self.data, [_ghost(sweep, place) for place, sweep in enumerate(self.data)]

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        origin, side = self.area.point(0, 0), self.area.width * PX
        ghosts = self._drawn[1][: draws_shown(self.value, len(self.data))]
        for path in range(min(_PATHS, len(self.data))):
            lines = origin + np.concatenate([outlines.NOTHING, *ghosts[path::_PATHS]]) * side
            pen.faded(0.24).shape(f"ghosts.{path}", lines, self.ink, weight=Weight.LINE)
        newest = outlines.NOTHING
        if ghosts:
            curve = thinned(self.data[len(ghosts) - 1].roc, _MOST_POINTS)
            newest = outlines.polyline(self.at(curve.x, curve.y))
        pen.shape("newest", newest, Role.TEXT, weight=Weight.CURVE - 2, layer=Layer.FIGURE)


def _ghost(sweep: Sweep, seed: int) -> Point3D_Array:
    """A sweep's ROC curve on a plane of side 1, shifted a little at random."""
    curve = thinned(sweep.roc, _MOST_POINTS)
    nudge = (
        np.random.RandomState(seed).uniform(-1, 1, 2) / 6 / np.maximum([sweep.negatives, sweep.positives], 5)
    )
    x, y = np.clip(np.array([curve.x, curve.y]) + nudge[:, None], 0, 1)
    return outlines.polyline(np.column_stack([x, y, 0 * x]))


class PairedCloud(Plot[np.ndarray]):
    """Two rows of results on the same draws, one across and one up. A driver counts the dots in.

    Both axes take the range of `span`, so that a tie lies on the diagonal. As `turned` goes to 1 the
    diagonal stands upright, the axes fade, and the first model's lead is the distance to its right.
    Parts: `dots`, `tie`, `newest` (its guides to the axes), and those of a `Plot`.

    >>> aucs = bootstrap_aucs(separated_classes(1.4, size=40), separated_classes(1, size=40), rounds=80)
    >>> PairedCloud(aucs, region, ("AUC of A", "AUC of B"), Span("", 0.5, 1))
    """

    turned: float = state(0.0)
    optional_parts = ("newest",)

    def __init__(
        self,
        results: ArrayLike,
        region: Region | None = None,
        names: tuple[str, str] = ("A", "B"),
        span: Span | None = None,
        *,
        ink: Ink = Role.TEXT,
        **options: Any,
    ) -> None:
        self.names, self.ink = names, ink
        super().__init__(region, span, span, square=True, data=np.asarray(results), **options)

    @property
    def places(self) -> Point3D_Array:
        """The point of every dot, whether it is shown or not."""
        offsets = self._turn(self.at(*np.asarray(self.data)) - self.area.center)
        overflow = np.abs(offsets).max(initial=0) / (self.area.width * PX / 2)
        return self.area.center + offsets / max(overflow, 1)

    def _prepare(self) -> None:
        self.x, self.y = (replace(covering(self.x, self.data), name=name) for name in self.names)

    def draw(self, pen: Pen) -> None:
        upright, area = pen.faded(1 - 5 * self.turned), self.area
        super().draw(upright)
        half = self._turn(area.point(1, 1) - area.center)
        half *= area.width * PX / 2 / half.max()
        pen.line(
            "tie", area.center - half, area.center + half, ink=Role.TEXT, weight=Weight.LINE, dashed=True
        )
        count = draws_shown(self.value, len(self.data[0]))
        size = min(max(area.width / 4 / math.sqrt(count + 1), area.width / 80), area.width / 32)
        pen.faded(0.8).glyphs("dots", Glyph.DOT, self.places[:count], size, self.ink)
        if count:
            x, y = np.asarray(self.data)[:, count - 1]
            corners = self.at([x, x, self.x.low], [self.y.low, y, y])
            upright.line("newest", *corners, ink=Role.TEXT, weight=Weight.THIN)

    def _turn(self, offsets: Point3D_Array) -> Point3D_Array:
        cos, sin = math.cos(self.turned * math.pi / 4), math.sin(self.turned * math.pi / 4)
        return offsets @ np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]])
