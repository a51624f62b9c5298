"""A whole population as dots in two tanks, the flagged and the rest, which fill from the bottom."""

from __future__ import annotations

import math

import numpy as np
from manim import Animation, VGroup
from manim.typing import Point3D_Array

from metric_lectures.model.palette import Role
from metric_lectures.stage.context import words
from metric_lectures.stage.drawing import outlines
from metric_lectures.stage.drawing.text import Label
from metric_lectures.stage.layout import PX, Region, at
from metric_lectures.stage.motion import Tween
from metric_lectures.stage.released.crowd import Crowd
from metric_lectures.stage.released.movable import Movable, at_home
from metric_lectures.stage.released.shapes import line
from metrics_core import Cell, Counts

_GAP = 30
_BANDS, _BAND_SIZE = 12, 400  # A cell's dots are split into paths, so that a full one is not redrawn.
_RAINDROPS = 90


class PopulationField(Movable):
    """`capacity` dots fill the box, whose left `flagged_share` is for the flagged."""

    def __init__(self, box: Region, capacity: int, flagged_share: float = 0.5) -> None:
        self.box = box
        split = (box.width - _GAP) * flagged_share
        self.tanks = {
            True: Region(box.left, box.top, split, box.height),
            False: Region(box.left + split + _GAP, box.top, box.width - split - _GAP, box.height),
        }
        self.walls = VGroup()
        for tank, name in zip(self.tanks.values(), ("flagged", "not_flagged"), strict=True):
            wall = tank.grown(5)
            corners = (wall.point(0, 1), wall.point(0, 0), wall.point(1, 0), wall.point(1, 1))
            caption = Label(words(name), at(tank.x, tank.bottom + 38), size=28, ink=Role.MUTED)
            self.walls.add(line(*corners, ink=Role.LINE, width=3), caption)
        self._bands = {
            cell: [Crowd(outlines.NOTHING, 1, cell, positive=cell.positive) for _ in range(_BANDS)]
            for cell in Cell
        }
        self.crowds = {cell: VGroup(*bands) for cell, bands in self._bands.items()}
        self._rain = Crowd(outlines.NOTHING, 1, Role.MUTED, positive=False)
        self._pitches = (self._pitch_for(capacity),) * 2
        self._zoom = 1.0
        self.counts = Counts(tp=0, fn=0, fp=0, tn=0)
        super().__init__(self.walls, *self.crowds.values(), self._rain)

    @at_home
    def show(self, point: Counts) -> None:
        self.counts = point
        before, after = self._pitches
        radius = 0.4 * (before + (after - before) * self._zoom)
        for cell, bands in self._bands.items():
            first = 0 if cell.positive else point[Cell.of(True, cell.flagged)]
            seats = first + np.arange(point[cell])
            places = self._places(cell.flagged, seats, after) * self._zoom
            places += self._places(cell.flagged, seats, before) * (1 - self._zoom)
            for band, part in zip(bands, np.split(places, _BAND_SIZE * np.arange(1, _BANDS)), strict=True):
                band.arrange_at(part, radius)

    def zoom_to(self, capacity: int, run_time: float = 1.2) -> Animation:
        """Shrink the dots, to make room for more."""
        pitches = (self._pitches[1], self._pitch_for(capacity))

        def blend(share: float) -> None:
            self._pitches, self._zoom = pitches, share
            self.show(self.counts)

        return Tween(blend, self, run_time=run_time)

    @at_home
    def rain(self, progress: float) -> None:
        """Newcomers on their way down, uncoloured because they are not counted yet. None at 0 and at 1."""
        pitch, counts = self._pitches[1], self.counts
        across, start, speed = np.random.RandomState(0).rand(3, _RAINDROPS)
        fallen = (progress * 7 - start) * (0.8 + 0.4 * speed)
        is_in_the_air = (fallen > 0) & (np.ceil(fallen) <= (7 - start) * (0.8 + 0.4 * speed))
        drops = []
        for x, share in zip(across[is_in_the_air], fallen[is_in_the_air] % 1, strict=True):
            flagged = bool(x * self.box.width < self.tanks[True].width)
            tank = self.tanks[flagged]
            level = (counts.flagged if flagged else counts.total - counts.flagged) / self._columns(
                flagged, pitch
            )
            y = tank.top + share * tank.height
            if y < tank.bottom - (level + 1) * pitch:
                left = self.box.left + x * self.box.width
                drops.append(at(min(max(left, tank.left + pitch / 2), tank.right - pitch / 2), y))
        self._rain.arrange_at(np.reshape(drops, (-1, 3)), 0.4 * pitch)

    def _pitch_for(self, capacity: int) -> float:
        return math.sqrt((self.box.width - _GAP) * self.box.height / capacity)

    def _columns(self, flagged: bool, pitch: float) -> int:
        return max(1, int(self.tanks[flagged].width / pitch))

    def _places(self, flagged: bool, seats: np.ndarray, pitch: float) -> Point3D_Array:
        tank, columns = self.tanks[flagged], self._columns(flagged, pitch)
        row, column = np.divmod(seats, columns)
        offsets = np.column_stack([column - (columns - 1) / 2, row + 0.5, np.zeros(len(seats))])
        return tank.point(0.5, 0) + offsets * pitch * PX
