"""A histogram in which every value is a dot."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import Any, Self

import numpy as np
from manim.typing import Point3D, Point3D_Array
from numpy.typing import ArrayLike, NDArray

from metric_lectures.model.palette import SERIES, Role
from metric_lectures.stage.declarations import state
from metric_lectures.stage.drawing.glyphs import Glyph
from metric_lectures.stage.drawing.pen import Pen
from metric_lectures.stage.drawing.smoothing import ECHO_SECONDS
from metric_lectures.stage.drawing.theme import Ink, Layer, Weight, mix
from metric_lectures.stage.layout import PX, Region
from metric_lectures.stage.widgets.number_line import NumberLine, covering, draws_shown
from metric_lectures.stage.widgets.plot import Span

_WIDEST_PITCH = 44
_BINS = 40


class DotPile(NumberLine[np.ndarray]):
    """Values stacked in bins that are `step` wide and centred on its multiples. A driver counts them in.

    With `exact` there are no bins: each dot stands at its own value, and is at most `step` wide.
    Each new dot falls from above, or flies from `source`: one place, or a place for each value.
    As `lit` goes to 1, the values within `band`, its ends included, stand out from the rest.
    Parts: `axis`, `reference`, `band`, and `dots` with its `inside` and `outside`.

    >>> aucs = bootstrap_aucs(separated_classes(1, size=20), rounds=200)[0]
    >>> pile = DotPile(aucs, region, Span("AUC", 0.5, 1), band=percentile_interval(aucs))
    >>> pile.to(lit=1)
    """

    exact: bool = state(False)
    lit: float = state(0.0)
    source: Point3D | Point3D_Array | None = state(None)
    optional_parts = ("reference", "axis.name", "band")

    def __init__(
        self,
        values: ArrayLike,
        region: Region | None = None,
        span: Span | None = None,
        *,
        step: float | None = None,
        band: tuple[float, float] | None = None,
        reference: float | None = None,
        ink: Ink = SERIES[0],
        **options: Any,
    ) -> None:
        data = np.asarray(values, dtype=float)
        span = covering(span or Span(""), data)
        self.step, self.band, self.ink = step or (span.high - span.low) / _BINS, band, ink
        self._ages = np.full(len(data), math.inf)
        super().__init__(region, data, span, reference, **options)

    @property
    def reach(self) -> tuple[float, float]:
        low, high = super().reach
        return min(low, self.span.low - self.step), max(high, self.span.high + self.step)

    @property
    def shown(self) -> int:
        return draws_shown(self.value, len(self.data))

    @property
    def is_inside(self) -> NDArray[np.bool_]:
        """For each value shown, whether it is within the band."""
        low, high = self.band or (-math.inf, math.inf)
        return np.asarray((self.data >= low - 1e-9) & (self.data <= high + 1e-9))[: self.shown]

    def follow(self, value: float | None, seconds: float = math.inf) -> Self:
        self.data = np.asarray(self.data, dtype=float)
        self.span = covering(self.span, self.data)
        is_drawn = np.arange(len(self.data)) < draws_shown(value, len(self.data))
        self._ages = np.where(is_drawn, np.resize(self._ages, len(self.data)) + seconds, 0)
        return super().follow(value, seconds)

    def seats(self) -> tuple[Point3D_Array, float]:
        """Where every dot comes to rest, and the distance between neighbours."""
        if self.exact:
            levels = _levels(tuple(self.data), self.step)
            room = (self.field.height - 8) / (levels.max(initial=0) + 1)
            pitch = min(self.between(self.span.low, self.span.low + self.step).width, room, _WIDEST_PITCH)
            return self.at(self.data, ((levels + 0.5) * pitch + 3) / self.field.height), float(pitch)
        bins, own, sizes = np.unique(np.rint(self.data / self.step), return_inverse=True, return_counts=True)
        turns = own.argsort(kind="stable").argsort() - (np.cumsum(sizes) - sizes)[own]
        # As many abreast as makes the dots largest, once the move under way has ended.
        choices, field = np.arange(1, 65), self.field
        rows = np.ceil(sizes.max(initial=1) / choices)
        width, height = 0.92 * self.between(self.span.low, self.span.low + self.step).width, field.height - 8
        wider = self.destination.width / self.region.width
        taller = self.destination.height - self.region.height
        best = np.argmax(
            np.minimum(width * wider / choices, (height + taller) / rows).clip(max=_WIDEST_PITCH)
        )
        abreast = choices[best]
        pitch = float(min(width / abreast, height / rows[best], _WIDEST_PITCH))
        row, column = np.divmod(turns, abreast)
        in_row = np.minimum(sizes[own] - row * abreast, abreast)
        offsets = np.column_stack([column - (in_row - 1) / 2, row + 0.5 + 3 / pitch, 0 * row])
        return self.at(bins[own] * self.step) + offsets * pitch * PX, pitch

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        seats, pitch = self.seats()
        starts = self.at(self.data, 0.95) if self.source is None else self.source
        # Squaring the vertical progress gives the arc of a thrown ball.
        flown = np.minimum(self._ages / ECHO_SECONDS, 1)[:, None] ** np.array([1, 2, 1])
        places, is_inside = (starts + (seats - starts) * flown)[: self.shown], self.is_inside
        faint = mix(self.ink, mix(Role.LINE, Role.MUTED, 0.5), self.lit)
        pen.glyphs("dots.inside", Glyph.DOT, places[is_inside], 0.88 * pitch, self.ink)
        pen.glyphs("dots.outside", Glyph.DOT, places[~is_inside], 0.88 * pitch, faint)
        if self.band:
            zone, own = self.between(*self.band), pen.faded(self.lit)
            own.box("band.zone", zone, self.ink, fill=0.14, layer=Layer.PANEL)
            own.line("band.rule", zone.point(0, 0), zone.point(1, 0), ink=self.ink, weight=Weight.CURVE)


@lru_cache(maxsize=8)
def _levels(values: tuple[float, ...], width: float) -> NDArray[np.int_]:
    """For each value in turn, the lowest level at which its dot touches no earlier one."""
    given, levels = np.array(values), np.zeros(len(values), int)
    for turn, value in enumerate(values):
        taken = levels[:turn][abs(given[:turn] - value) < 0.999 * width]
        levels[turn] = min(set(range(len(taken) + 1)) - set(taken))
    return levels
