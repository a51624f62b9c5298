"""One value that moves, and the widgets that follow it."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any, Self

import numpy as np
from manim import Animation, Group, Mobject, ValueTracker

from metric_lectures.stage.drawing.smoothing import ECHO_SECONDS
from metric_lectures.stage.drawing.track import Track
from metric_lectures.stage.motion import Change, ease
from metric_lectures.stage.widget import Widget
from metric_lectures.support.errors import LectureError
from metrics_core import Sweep

_MOST_CROSSINGS_TO_SLOW_FOR = 30


class Driver:
    """Holds one number, such as a threshold, and gives it to several widgets so that they move together.

    Each widget looks a threshold up in its own data, so one driver can serve two models. If one of them has a
    score axis, a glide moves evenly along that axis and slows down at each case.

    Give a Manim `ValueTracker` in place of the number, and the widgets also follow whatever changes that.
    """

    def __init__(self, value: float | ValueTracker, *followers: Widget) -> None:
        self._tracker = value if isinstance(value, ValueTracker) else None
        self._links: dict[Widget, _Link] = {}
        self._value = value.get_value() if isinstance(value, ValueTracker) else value
        self.followers: dict[Widget, Callable[[float], Any] | None] = {}
        self.drive(*followers)

    @property
    def value(self) -> float:
        return self._value if self._tracker is None else self._tracker.get_value()

    @value.setter
    def value(self, value: float) -> None:
        self._value = value
        if self._tracker is not None:
            self._tracker.set_value(value)

    def drive(self, *widgets: Widget) -> Self:
        """Give the value to these widgets too, from now on."""
        self.followers.update(dict.fromkeys(widgets))
        return self.jump(self.value)

    def feed(self, make: Callable[[float], Any], *widgets: Widget) -> Self:
        """Give these widgets `make(value)` as their data, for a value that changes the scores themselves."""
        self.followers.update(dict.fromkeys(widgets, make))
        return self.jump(self.value)

    def release(self, *widgets: Widget) -> None:
        """Stop driving these widgets, which keep their last value."""
        for widget in widgets:
            self.followers.pop(widget, None)
            if link := self._links.pop(widget, None):
                widget.remove_updater(link.update)

    def jump(self, value: float, seconds: float = math.inf) -> Self:
        """Go to a value at once."""
        self.value = value
        data = {make: make(value) for make in set(self.followers.values()) if make}
        for widget, make in self.followers.items():
            if make:
                widget.load(data[make], seconds)
            else:
                widget.follow(value, seconds)
            if self._tracker is not None:
                if widget not in self._links:
                    self._links[widget] = _Link(self, widget)
                self._links[widget].given = value
        return self

    def glide(self, to: float, run_time: float = 2.0) -> Animation:
        """Ease to a value."""
        return self._gliding(lambda: to, run_time)

    def pass_next(self, run_time: float = 1.5) -> Animation:
        """Loosen a threshold past the next score, and stop halfway to the one after it."""
        return self._gliding(self._beyond_next, run_time)

    def _beyond_next(self) -> float:
        sweep = next((widget.data for widget in self.followers if isinstance(widget.data, Sweep)), None)
        scores = np.empty(0) if sweep is None else sweep.thresholds[sweep.at(self.value).step + 1 :][:2]
        if sweep is None or not len(scores):
            raise LectureError("pass_next() found no score left to pass in the widgets that follow.")
        if len(scores) == 1 and (track := self._track()):
            return track.score_at(float(sweep.lower_is_positive))
        return float(np.mean(scores))

    def _track(self) -> Track | None:
        tracks = (getattr(widget, "track", None) for widget, make in self.followers.items() if not make)
        return next((track for track in tracks if isinstance(track, Track)), None)

    def _gliding(self, goal: Callable[[], float], run_time: float) -> Animation:
        def start() -> Callable[[float], None]:
            route, passed = _route(self.value, goal(), self._track()), 0.0

            def step(alpha: float) -> None:
                nonlocal passed
                # A brief glide hurries the echoes, or its end would cut them off in mid-flight.
                lasting = max(change.run_time, 2 * ECHO_SECONDS)
                seconds, passed = math.inf if alpha == 1 else (alpha - passed) * lasting, alpha
                self.jump(route(share_travelled(alpha, change.run_time)), seconds)

            return step

        change = Change(Group(*self.followers), start, run_time=run_time)
        return change


class _Link:
    """The updater that passes a `ValueTracker`'s changes on to one widget."""

    def __init__(self, driver: Driver, widget: Widget) -> None:
        self.given = driver.value
        self._driver, self._widget, self._still_for = driver, widget, math.inf
        widget.add_updater(self.update)

    def update(self, mobject: Mobject, dt: float) -> None:
        if mobject is not self._widget:  # Manim's animations also update their copies of it.
            return
        value, make = self._driver.value, self._driver.followers[self._widget]
        if value != self.given:
            self.given, self._still_for = value, 0
            if make:
                self._widget.load(make(value), dt)
            else:
                self._widget.follow(value, dt)
        elif self._still_for < ECHO_SECONDS:  # The last crossing's motion has yet to end.
            self._still_for += dt
            self._widget.follow(self._widget.value, dt if self._still_for < ECHO_SECONDS else math.inf)


def share_travelled(alpha: float, run_time: float) -> float:
    """A glide reaches its value a little early, so that the motion of the last crossing can end."""
    return ease(alpha / (1 - min(ECHO_SECONDS / run_time, 0.25)))


def _route(start: float, end: float, track: Track | None) -> Callable[[float], float]:
    """The driver's value as a function of the share of the glide that has passed."""
    if track is None:
        return lambda share: start * (1 - share) + end * share
    places = np.linspace(track.place(start), track.place(end), 400)
    slowness = np.ones_like(places)
    crossed = track.stops[(track.stops >= places.min()) & (track.stops <= places.max())]
    if len(crossed) <= _MOST_CROSSINGS_TO_SLOW_FOR:
        slowness += 3 * np.exp(-(((places[:, None] - crossed) * 60) ** 2)).sum(axis=1)
    elapsed = np.cumsum(slowness) - slowness[0]

    def value(share: float) -> float:
        if share in (0, 1):
            return end if share else start
        passing = track.score_at(float(np.interp(share, elapsed / elapsed[-1], places)))
        return min(max(passing, min(start, end)), max(start, end))

    return value
