"""Widgets that draw in the box they were built for, and yet stay where Manim has moved them.

Lectures index, iterate and transform these groups, so they cannot hold inkless corners as a `Widget` does.
A move is recognised instead: every part has been shifted and scaled alike since the last drawing.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

import numpy as np
from manim import ORIGIN, Mobject, VMobject
from manim.typing import Point3D_Array

from metric_lectures.stage.drawing.parts import Nudge
from metric_lectures.stage.layout import PX, Region, pixels
from metric_lectures.stage.released.live import Live

Method = TypeVar("Method", bound=Callable[..., None])

_UNSEEN = 1e-4 * PX


class Movable(Live):
    """A method that draws is marked `at_home`. Attributes such as `box` stay as they were built."""

    def __init__(self, *parts: VMobject) -> None:
        super().__init__(*parts)
        self._forget_moves()

    def _forget_moves(self) -> None:
        self._last_seen = _Sighting(self, Nudge(ORIGIN))
        self._seen_before_move: _Sighting | None = None

    def _displacement(self) -> Nudge:
        last, earlier = self._last_seen, self._seen_before_move
        if nudge := last.displacement():
            self._seen_before_move = earlier if nudge is last.nudge else last
            return nudge
        # An entrance that runs beside a glide puts back, in each frame, the picture that it began with.
        return (earlier.displacement() if earlier else None) or last.nudge

    def _moved(self, box: Region) -> Region:
        """Where a box of the widget as it was built is now."""
        nudge = self._displacement()
        if _is_home(nudge):
            return box
        left, top = pixels(box.point(0, 1) * nudge.scale + nudge.shift)
        return Region(left, top, box.width * nudge.scale, box.height * nudge.scale)


def at_home(draw: Method) -> Method:
    """Take the widget back to where it was built, draw, and carry it out again."""

    @wraps(draw)
    def carried(widget: Movable, *args: Any, **options: Any) -> None:
        nudge = widget._displacement()
        parts = [] if _is_home(nudge) else widget.get_family()
        for part in parts:
            part.points = (part.points - nudge.shift) / nudge.scale
        draw(widget, *args, **options)
        for part in parts:
            part.points = part.points * nudge.scale + nudge.shift
        widget._last_seen = _Sighting(widget, nudge)

    return cast(Method, carried)


class _Sighting:
    """Where a widget's parts were, when it stood displaced by `nudge`."""

    def __init__(self, widget: Mobject, nudge: Nudge) -> None:
        self.nudge = nudge
        self._parts = [
            (part, len(part.points), _probes(part)) for part in widget.family_members_with_points()
        ]

    def displacement(self) -> Nudge | None:
        """The widget's whole displacement now, or None if its parts have not kept together."""
        pairs = [(probes, _probes(part)) for part, count, probes in self._parts if len(part.points) == count]
        if not pairs:
            return None
        then, now = (np.concatenate(side) for side in zip(*pairs, strict=True))
        if np.abs(now - then).max() < _UNSEEN:
            return self.nudge
        scale = float(np.ptp(now, axis=0).max() / max(np.ptp(then, axis=0).max(), _UNSEEN))
        shift = now[0] - then[0] * scale
        if scale < 0.01 or np.abs(then * scale + shift - now).max() > _UNSEEN:
            return None
        return Nudge(self.nudge.shift * scale + shift, self.nudge.scale * scale)


def _is_home(nudge: Nudge) -> bool:
    return nudge.scale == 1 and not nudge.shift.any()


def _probes(part: Mobject) -> Point3D_Array:
    return part.points[[0, len(part.points) // 2]]
