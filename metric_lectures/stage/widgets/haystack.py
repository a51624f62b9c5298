"""A few positives hidden among many negatives, and what a model makes of each."""

from __future__ import annotations

import math
from typing import Any

import numpy as np
from manim import Animation
from manim.typing import Point3D_Array

from metric_lectures.model.palette import Role
from metric_lectures.stage.declarations import state
from metric_lectures.stage.drawing.glyphs import Glyph
from metric_lectures.stage.drawing.pen import Pen
from metric_lectures.stage.drawing.theme import Layer, Weight, mix
from metric_lectures.stage.layout import Region, scattered
from metric_lectures.stage.widget import Widget
from metrics_core import Cell, Counts

_BANDS = 25  # A path for each, so that the scan recolours the field without redrawing all of it.
_WIDTH = 0.75  # A share of the pitch. All cases have one size, so that areas are true to counts.
_PICKED = (Cell.TP, Cell.FN, Cell.FP)


class Haystack(Widget[Counts]):
    """Every case of some counts, scattered over a grid, to show how rare the positives are.

    Three attributes run from 0 to 1, and start at `progress`. `marked` picks out the positives, `scanned`
    moves a line across that reveals the false alarms, and `exposed` colours the positives as found or missed.
    `presence` is the opacity of the negatives. Parts: `tp`, `fn`, `fp` and `tn`.

    >>> Haystack(Counts(tp=5, fn=0, fp=50, tn=945), region, 50, progress=1)
    """

    gathered: float = state(0.0)
    optional_parts = ("scanner",)

    def __init__(
        self,
        data: Counts,
        region: Region | None = None,
        columns: int | None = None,
        *,
        glyph: Glyph = Glyph.DOT,
        progress: float = 0.0,
        presence: float = 0.7,
        **options: Any,
    ) -> None:
        region = region or self._default_region()
        columns = columns or math.ceil(math.sqrt(data.total * glyph.aspect * region.width / region.height))
        self.columns, self.glyph = columns, glyph
        self.marked = self.scanned = self.exposed = progress
        self.presence = presence
        self._lineups: list[tuple[Region, int]] = []
        sizes = np.cumsum([data.tp, data.fn, data.fp])
        cells = np.split(scattered(data.total).argsort(), sizes)
        # From left to right, so that they line up without crossing.
        self._cases = {
            cell: cases[np.argsort(cases % columns, kind="stable")]
            for cell, cases in zip((*_PICKED, Cell.TN), cells, strict=True)
        }
        super().__init__(region, data, **options)

    def line_up(self, region: Region, columns: int, run_time: float = 1.4) -> Animation:
        """Move the positives and the false alarms out of the crowd, into a grid in this region."""
        self._lineups.append((region, columns))
        return self.to(run_time, gathered=len(self._lineups))

    def seats(self) -> tuple[Point3D_Array, float]:
        """The points of the positives and then the false alarms, and the pixels between neighbours."""
        picked = np.concatenate([self._cases[cell] for cell in _PICKED])
        places, pitch = self._grid(self.region, self.data.total, self.columns)
        places = places[picked]
        for done, (region, columns) in enumerate(self._lineups):
            share = min(max(self.gathered - done, 0), 1)
            seats, room = self._grid(region, len(picked), columns)
            places, pitch = places + (seats - places) * share, pitch + (room - pitch) * share
        return places, pitch

    def draw(self, pen: Pen) -> None:
        self._draw_cleared(pen.within(Cell.TN).faded(self.presence))
        seats, pitch = self.seats()
        found, missed, alarms = np.split(seats, [self.data.tp, self.data.positives])
        width = _WIDTH * pitch
        for cell, places in ((Cell.TP, found), (Cell.FN, missed)):
            ink = mix(mix(Role.LINE, Role.TEXT, self.marked), cell, self.exposed)
            pen.glyphs(cell, self.glyph, places, width, ink, layer=Layer.FIGURE + 0.5)
        is_told = (self._cases[Cell.FP] % self.columns + 0.5) / self.columns < self.scanned
        waiting = alarms[~is_told]
        pen.faded(self.presence).glyphs("fp.waiting", self.glyph, waiting, width, Role.MUTED, solid=False)
        pen.glyphs(
            "fp.told", self.glyph, alarms[is_told], width, Cell.FP, solid=False, layer=Layer.FIGURE + 0.5
        )
        pen.faded(0.45 * (1 - self.gathered)).glyphs("fp.glow", self.glyph, alarms[is_told], width, Cell.FP)
        if 0 < self.scanned < 1:
            ends = (self.region.point(self.scanned, up) for up in (0, 1))
            pen.line("scanner", *ends, ink=Role.TEXT, weight=Weight.LINE, layer=Layer.HANDLE)

    def _draw_cleared(self, pen: Pen) -> None:
        places, pitch = self._grid(self.region, self.data.total, self.columns)
        cases = self._cases[Cell.TN]
        bands = cases % self.columns * _BANDS // self.columns
        for band in range(_BANDS):
            ink = mix(Role.MUTED, Cell.TN, self.scanned * _BANDS - band)
            pen.glyphs(str(band), self.glyph, places[cases[bands == band]], _WIDTH * pitch, ink, solid=False)

    def _grid(self, region: Region, count: int, columns: int) -> tuple[Point3D_Array, float]:
        """As `Region.grid`, with rows as high as the glyph needs."""
        tall = self.glyph.aspect**0.85  # Tall figures need no more air between them than dots do.
        places, pitch = region.part(height=1 / tall).grid(count, columns)
        return region.center + (places - region.center) * [1, tall, 1], pitch
