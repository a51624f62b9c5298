"""How a widget's parts come and go: by fading, by being traced, or by flying in."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from metric_lectures.stage.drawing.parts import Nudge, Parts
from metric_lectures.stage.layout import Region, by
from metric_lectures.stage.motion import ease, turns

Step = Callable[[float], None]  # It is called in each frame, with the progress from 0 to 1.

_RISE = 18
_MOST_POINTS_TO_RISE = 30_000  # A crowd only fades, since drawing it in a new place is slow.


@dataclass(frozen=True)
class PartMotion:
    """Call `fading`, `tracing` or `flying` as the animation begins. `redraw` is the widget's own."""

    parts: Parts
    redraw: Callable[[], None]

    def fading(self, keys: Sequence[str], start: float | None, end: float, rising: bool = False) -> Step:
        """From the opacity `start`, or else from each part's own. With `rising`, they come in turn."""
        parts = self.parts
        parts.expose(keys)
        starts = [parts.opacities.get(key, 1) if start is None else start for key in keys]
        points = sum(len(parts.mobjects[own].points) for own in parts.under(*keys))

        def step(alpha: float) -> None:
            shares = turns(alpha, len(keys)) if rising else [ease(alpha)] * len(keys)
            for key, before, share in zip(keys, starts, shares, strict=True):
                parts.opacities[key] = before * (1 - share) + end * share
                if rising and not before and points <= _MOST_POINTS_TO_RISE:
                    parts.nudges[key] = Nudge(by(down=_RISE * (1 - share)))
                    if share == 1:
                        del parts.nudges[key]
            self._show(keys, alpha)

        return step

    def tracing(self, keys: Sequence[str]) -> Step:
        self.parts.expose(keys)

        def step(alpha: float) -> None:
            for key, share in zip(keys, turns(alpha, len(keys)), strict=True):
                self.parts.traced[key], self.parts.opacities[key] = share, min(1, 8 * share)
            self._show(keys, alpha)

        return step

    def flying(self, keys: Sequence[str], sources: Sequence[Any], drawn: Callable[[str], Any]) -> Step:
        """From each source to the mobjects that `drawn` gives for its key. Call `settle` afterwards."""
        self.parts.expose(keys)
        flights = [
            _flight(Region.around(source), Region.around(drawn(key)))
            for source, key in zip(sources, keys, strict=True)
        ]

        def step(alpha: float) -> None:
            for key, flight, share in zip(keys, flights, turns(alpha, len(keys)), strict=True):
                self.parts.nudges[key], self.parts.opacities[key] = flight(share), min(1, 30 * share)
            self._show(keys, alpha)

        return step

    def settle(self, keys: Sequence[str]) -> None:
        for key in keys:
            self.parts.nudges.pop(key, None)
        self.redraw()

    def _show(self, keys: Sequence[str], alpha: float) -> None:
        """These motions change no state, so the widget's `draw` need run only as they begin."""
        if alpha > 0:
            self.parts.refresh(keys)
        else:
            self.redraw()


def _flight(source: Region, home: Region) -> Callable[[float], Nudge]:
    """How to displace a part at each moment, so that it flies in an arc from the source to its home."""
    ratio = min(source.width / max(home.width, 1), source.height / max(home.height, 1)) or 1
    bow = 0.12 * math.hypot(source.x - home.x, source.y - home.y)

    def nudge(share: float) -> Nudge:
        scale = ratio ** (1 - share)
        center = source.toward(home, share).center + by(down=-bow * math.sin(math.pi * share))
        return Nudge(center - home.center * scale, scale)

    return nudge
