"""The base of the widgets that a `Threshold` or a `Slider` drives."""

from __future__ import annotations

from collections.abc import Callable

from manim import VGroup

from metric_lectures.stage.drawing.smoothing import ECHO_SECONDS
from metric_lectures.stage.drawing.text import Label
from metric_lectures.stage.motion import ease
from metrics_core import OperatingPoint


class Live(VGroup):
    """A widget that follows a threshold.

    `show` makes numbers, colours and curve heads true at once. What takes time, such as a figure's walk
    to its new cell, is an `Echo` that `tick` plays out.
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
        self.progress = min(1.0, self.progress + seconds / ECHO_SECONDS)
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
