"""One threshold, and the widgets that follow it."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np
from manim import Animation, VGroup, linear

from metric_lectures.stage.motion import Tween, ease
from metric_lectures.stage.text import Label
from metrics_core import OperatingPoint, Sweep

_ECHO_SECONDS = 0.5
_MOST_CROSSINGS_TO_SLOW_FOR = 30


class Live(VGroup):
    """A widget that follows a threshold.

    `show` makes numbers, colours and curve heads true at once. What takes time, such as a figure's walk
    to its new cell, is an `Echo` that `tick` plays out. Widgets draw into the box they were built for;
    to move one, build another and use `ReplacementTransform`.
    """

    def show(self, point: OperatingPoint) -> None:
        raise NotImplementedError

    def tick(self, seconds: float) -> None:
        """Advance the echoes, if there are any."""


class Echo:
    """The half second of motion that follows a change."""

    def __init__(self) -> None:
        self.progress = 1.0

    def restart(self) -> None:
        self.progress = 0.0

    def tick(self, seconds: float) -> bool:
        """Whether there is anything new to draw."""
        was_running = self.progress < 1
        self.progress = min(1.0, self.progress + seconds / _ECHO_SECONDS)
        return was_running

    @property
    def eased(self) -> float:
        return ease(self.progress)

    @property
    def swell(self) -> float:
        """From 0 up to 1 and back."""
        return 4 * self.progress * (1 - self.progress)


class Readout(Live):
    """A label whose text is a function of the operating point."""

    def __init__(self, label: Label, text: Callable[[OperatingPoint], str]) -> None:
        super().__init__(label)
        self.label, self._text = label, text

    def show(self, point: OperatingPoint) -> None:
        self.label.set_text(self._text(point))


class Threshold:
    def __init__(self, sweep: Sweep, value: float, *followers: Live) -> None:
        self.sweep = sweep
        self.point = sweep.at(value)
        self.followers: list[Live] = []
        self.drive(*followers)

    @property
    def value(self) -> float:
        return self.point.threshold

    def drive(self, *widgets: Live) -> None:
        self.followers += widgets
        self.jump(self.value)

    def release(self, *widgets: Live) -> None:
        self.followers = [follower for follower in self.followers if follower not in widgets]

    def jump(self, value: float) -> None:
        self.step(value, math.inf)

    def step(self, value: float, seconds: float) -> None:
        """Move to `value`, `seconds` after the previous step."""
        self.point = self.sweep.at(value)
        for follower in self.followers:
            follower.show(self.point)
            follower.tick(seconds)

    def glide(self, to: float, run_time: float = 2.0) -> Animation:
        """Ease to a value, slowing wherever the threshold crosses someone."""
        return _Glide(self, to, run_time)

    def pass_next(self, run_time: float = 1.5) -> Animation:
        """Glide past the next score, and stop before the one after it."""
        scores = self.sweep.thresholds[self.point.step + 1 :][:2]
        return self.glide(float(scores.mean()), run_time)


def share_travelled(alpha: float, run_time: float) -> float:
    """A glide arrives early, so that the last crossing's echo has time to end."""
    return ease(alpha / (1 - min(_ECHO_SECONDS / run_time, 0.25)))


class _Glide(Tween):
    def __init__(self, threshold: Threshold, to: float, run_time: float) -> None:
        super().__init__(self._move, *threshold.followers, rate_func=linear, run_time=run_time)
        self._threshold, self._to = threshold, to

    def begin(self) -> None:
        start, scores = self._threshold.value, self._threshold.sweep.thresholds[1:]
        self._route = np.linspace(start, self._to, 400)
        slowness = np.ones_like(self._route)
        crossed = scores[(scores >= self._route.min()) & (scores <= self._route.max())]
        if 0 < len(crossed) <= _MOST_CROSSINGS_TO_SLOW_FOR and len(scores) > 1:
            reach = np.ptp(scores) / 60
            slowness += 4 * np.exp(-(((self._route[:, None] - crossed) / reach) ** 2)).sum(axis=1)
        elapsed = np.cumsum(slowness) - slowness[0]
        self._timetable = elapsed / elapsed[-1]
        self._alpha = 0.0
        super().begin()

    def finish(self) -> None:
        super().finish()
        self._threshold.jump(self._to)

    def _move(self, alpha: float) -> None:
        value = float(np.interp(share_travelled(alpha, self.run_time), self._timetable, self._route))
        self._threshold.step(value, (alpha - self._alpha) * self.run_time)
        self._alpha = alpha
