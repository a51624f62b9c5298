"""Smooths a widget's motion for half a second after a count changes. Numbers and colours change at once."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from metric_lectures.stage.motion import ease

ECHO_SECONDS = 0.5


@dataclass
class _Echo:
    start: Any
    goal: Any
    progress: float = 1

    @property
    def now(self) -> Any:
        if self.progress == 1:
            return self.goal
        share = ease(self.progress)
        return self.start * (1 - share) + self.goal * share


class Echoes:
    """Remembers what has just changed, so that a case can walk to its new cell and not jump there.

    A widget has one as `echoes`. Ask it in `draw`, with a key for each thing that can change.
    """

    def __init__(self) -> None:
        self._echoes: dict[str, _Echo] = {}
        self._is_settled = True
        self.moving = False  # Whether the value is on a glide.

    def advance(self, seconds: float, is_gliding: bool) -> None:
        """Let time pass. An infinite time ends all motion."""
        self._is_settled = seconds == np.inf
        self.moving = not self._is_settled and (is_gliding or self.moving)
        for echo in self._echoes.values():
            echo.progress = min(1, echo.progress + seconds / ECHO_SECONDS)

    def eased(self, key: str, goal: Any) -> Any:
        """A number or array that eases toward `goal` whenever that changes."""
        echo = self._echoes.setdefault(key, _Echo(goal, goal))
        if echo.goal is not goal and not np.array_equal(echo.goal, goal):
            echo = self._echoes[key] = _Echo(echo.now, goal, float(self._is_settled))
        return echo.now

    def pulse(self, key: str, number: float) -> float:
        """A value that rises from 0 to 1 and falls back whenever the number changes."""
        self.eased(key, number)
        progress = self._echoes[key].progress
        return 4 * progress * (1 - progress)
