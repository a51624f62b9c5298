"""A threshold that moves along a ruler, with a handle that never misstates it."""

from __future__ import annotations

import math
from dataclasses import replace

from manim import Animation, linear

from metric_lectures.model.ruler import Cut, Ruler
from metric_lectures.stage.layout import Region
from metric_lectures.stage.motion import Tween
from metric_lectures.stage.released.axis import Handle
from metric_lectures.stage.released.basics import Scale
from metric_lectures.stage.released.threshold import Live, share_travelled
from metrics_core import OperatingPoint


class Slider:
    """Like `Threshold`, but it moves between cuts, evenly along the axis whatever its spacing."""

    def __init__(self, ruler: Ruler, cut: Cut, box: Region, unit: str | None = None) -> None:
        self.ruler, self.cut = ruler, cut
        self._suffix = f" {unit}" if unit else ""
        self.handle = _CutHandle(box, self._suffix, ruler.sweep.lower_is_positive)
        self.followers: list[Live] = []
        self.drive(self.handle)

    def drive(self, *widgets: Live) -> None:
        self.followers += widgets
        self.jump(self.cut)

    def release(self, *widgets: Live) -> None:
        self.followers = [follower for follower in self.followers if follower not in widgets]

    def jump(self, cut: Cut, seconds: float = math.inf) -> None:
        self.cut = cut
        for follower in self.followers:
            follower.show(cut)
            follower.tick(seconds)

    def glide(self, to: Cut, run_time: float = 2) -> Animation:
        """From where the threshold is now, so make each glide just before it is played."""
        start, previous = self.cut, 0.0

        def move(alpha: float) -> None:
            nonlocal previous
            share = share_travelled(alpha, tween.run_time)
            seconds, previous = math.inf if alpha == 1 else (alpha - previous) * tween.run_time, alpha
            self.jump(self._between(start, to, share), seconds)

        tween = Tween(move, *self.followers, rate_func=linear, run_time=run_time)
        return tween

    def _between(self, start: Cut, end: Cut, share: float) -> Cut:
        if share in (0, 1) or start.place == end.place:
            return end if share else start
        place = start.place + (end.place - start.place) * share
        cut = self.ruler.cut_at(place)
        strict, loose = sorted((start, end), key=lambda cut: cut.step)
        # Rounding must not carry the threshold past either end of its journey.
        inside = strict if cut.step < strict.step else loose if cut.step > loose.step else cut
        return replace(inside, place=place)


class _CutHandle(Handle):
    def __init__(self, box: Region, suffix: str, lower_is_positive: bool) -> None:
        super().__init__(Scale(box, 0, 1), str, lower_is_positive)
        self._suffix = suffix

    def show(self, point: OperatingPoint) -> None:
        assert isinstance(point, Cut)
        text = f"{point.sign} {point.number}{self._suffix}"
        self._text = lambda place: text
        super().show(replace(point, threshold=point.place))
