"""A threshold and a slider, as adapters of `Driver` to widgets that are shown an operating point."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Self

import numpy as np
from manim import Animation, Group

from metric_lectures.model.ruler import Cut, Ruler
from metric_lectures.stage.drawing.track import Track
from metric_lectures.stage.layout import FRAME, Region
from metric_lectures.stage.released.axis import Handle
from metric_lectures.stage.released.basics import Scale
from metric_lectures.stage.released.live import Live
from metric_lectures.stage.timing.driver import Driver
from metric_lectures.stage.widget import Widget
from metrics_core import OperatingPoint, Sweep

_OVERRUN = 1000  # A glide may start or end this many times the scores' range beyond them.


class _Relay(Widget):
    """A driver's follower that hands each value on."""

    def __init__(self, step: Callable[[float, float], None]) -> None:
        self.step = step
        self.track: Track | None = None
        super().__init__(FRAME)

    def follow(self, value: float | None, seconds: float = math.inf) -> Self:
        assert value is not None
        self.step(value, seconds)
        return self


class _Leader:
    """Shows each operating point to its followers."""

    followers: list[Live]

    def release(self, *widgets: Live) -> None:
        self.followers = [follower for follower in self.followers if follower not in widgets]

    def _show(self, point: OperatingPoint, seconds: float) -> None:
        for follower in self.followers:
            follower.show(point)
            follower.tick(seconds)

    def _moving(self, glide: Any) -> Animation:
        glide.mobject = Group(*self.followers)  # Manim redraws only what an animation names.
        return glide


class Threshold(_Leader):
    def __init__(self, sweep: Sweep, value: float, *followers: Live) -> None:
        self.sweep = sweep
        self.followers = list(followers)
        self._relay, self._driver = _Relay(self.step), Driver(value)
        self._driver.drive(self._relay)

    @property
    def value(self) -> float:
        return self.point.threshold

    def drive(self, *widgets: Live) -> None:
        self.followers += widgets
        self.jump(self.value)

    def jump(self, value: float) -> None:
        self.step(value, math.inf)

    def step(self, value: float, seconds: float) -> None:
        """Move to `value`, `seconds` after the previous step."""
        self.point, self._driver.value = self.sweep.at(value), value
        self._show(self.point, seconds)

    def glide(self, to: float, run_time: float = 2.0) -> Animation:
        """Ease to a value, slowing wherever the threshold crosses someone."""
        scores, ends = self.sweep.thresholds[1:], np.array([-_OVERRUN, _OVERRUN])
        low, span = scores.min(), np.ptp(scores) or 1
        self._relay.track = Track(low + ends * span, ends, stops=(scores - low) / span)
        return self._moving(self._driver.glide(to, run_time))

    def pass_next(self, run_time: float = 1.5) -> Animation:
        """Glide past the next score, and stop before the one after it."""
        scores = self.sweep.thresholds[self.point.step + 1 :][:2]
        return self.glide(float(scores.mean()), run_time)


class Slider(_Leader):
    """Like `Threshold`, but it moves between cuts, evenly along the axis whatever its spacing."""

    def __init__(self, ruler: Ruler, cut: Cut, box: Region, unit: str | None = None) -> None:
        self.ruler, self.cut = ruler, cut
        self._suffix = f" {unit}" if unit else ""
        self.handle = _CutHandle(box, self._suffix, ruler.sweep.lower_is_positive)
        self.followers = []
        self.drive(self.handle)

    def drive(self, *widgets: Live) -> None:
        self.followers += widgets
        self.jump(self.cut)

    def jump(self, cut: Cut, seconds: float = math.inf) -> None:
        self.cut = cut
        self._show(cut, seconds)

    def glide(self, to: Cut, run_time: float = 2) -> Animation:
        """From where the threshold is now, so make each glide just before it is played."""
        start = self.cut
        relay = _Relay(lambda share, seconds: self.jump(self._between(start, to, share), seconds))
        return self._moving(Driver(0, relay).glide(1, run_time))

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
