"""One widget turning into another, part by part."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from manim import Animation, Scene
from manim.typing import Point3D

from metric_lectures.stage.drawing.parts import PathStroke, Stroke, TextStroke
from metric_lectures.stage.drawing.pen import Pen
from metric_lectures.stage.drawing.text import SHARE_LEFT_OF_ANCHOR, Label
from metric_lectures.stage.drawing.theme import Layer, mix
from metric_lectures.stage.layout import by
from metric_lectures.stage.motion import Change, ease
from metric_lectures.stage.widget import Widget

_FADE = 0.4  # The share of the time in which a part without a partner comes or goes.


def morph(
    source: Widget[Any] | Sequence[Widget[Any]],
    target: Widget[Any],
    *,
    keys: Mapping[str, str] | None = None,
    arc: float = 0,
    keep: bool = False,
    run_time: float = 1.4,
) -> Animation:
    """The animation in which `target` takes the place of `source` on the stage.

    Parts with the same key travel and change shape, and the others fade. `keys` pairs parts whose keys
    differ, the source's first. `arc` bends the paths, so that parts can pass each other. With `keep`, the
    source stays and a copy travels. Of several sources, the second one's keys begin with `1.`, and so on.
    """
    return _Morphing(
        [source] if isinstance(source, Widget) else source, target, keys or {}, arc, keep, run_time
    )


class _Between(Widget[None]):
    """What is on the stage while the animation runs."""

    def __init__(self, arc: float) -> None:
        self.pairs: dict[str, tuple[Stroke | None, Stroke | None]] = {}
        self.arc, self.share = arc, 0.0
        super().__init__()

    def draw(self, pen: Pen) -> None:
        for key, (old, new) in self.pairs.items():
            if old and new and type(old) is type(new):
                self._draw_pair(pen.within(key), old, new)
                continue
            if old:
                pen.faded(1 - self.share / _FADE)._repeat(f"{key}.old", old)
            if new:
                pen.faded(1 - (1 - self.share) / _FADE)._repeat(f"{key}.new", new)

    def _draw_pair(self, pen: Pen, old: Stroke, new: Stroke) -> None:
        share, (right, up, _) = self.share, _middle(new) - _middle(old)
        bow = np.array([-up, right, 0]) * self.arc * math.sin(math.pi * share)
        # On an arc, whatever goes left passes in front.
        z = _mixed(old.z, new.z, share) + (Layer.VEIL if self.arc and right < 0 and share < 1 else 0)
        if isinstance(old, PathStroke) and isinstance(new, PathStroke):
            is_alike = old.points.shape == new.points.shape
            strokes: list[Stroke] = [_path_between(own, old, new, share, bow, z) for own in (old, new)]
        else:
            assert isinstance(old, TextStroke) and isinstance(new, TextStroke)
            is_alike = (old.text, old.turned) == (new.text, new.turned)
            strokes = [_text_between(own, old, new, share, bow, z) for own in (old, new)]
        if is_alike:
            pen._repeat("new", strokes[share > 0.5])
        else:
            pen.faded(2 - 3 * share)._repeat("old", strokes[0])
            pen.faded(3 * share - 1)._repeat("new", strokes[1])


class _Morphing(Change):
    def __init__(
        self,
        sources: Sequence[Widget[Any]],
        target: Widget[Any],
        keys: Mapping[str, str],
        arc: float,
        keep: bool,
        run_time: float,
    ) -> None:
        self._sources, self._target, self._keys, self._keep = sources, target, keys, keep
        self._between = _Between(arc)
        super().__init__(self._between, self._pair_up, adds=True, removes=True, run_time=run_time)

    def _setup_scene(self, scene: Scene) -> None:
        super()._setup_scene(scene)
        if scene is not None and not self._keep:
            scene.remove(*self._sources)

    def clean_up_from_scene(self, scene: Scene) -> None:
        super().clean_up_from_scene(scene)
        scene.add(self._target)

    def _pair_up(self) -> Callable[[float], None]:
        between, after = self._between, self._target._parts.visible()
        before = {
            self._renamed(f"{place}.{key}" if place else key): stroke
            for place, source in enumerate(self._sources)
            for key, stroke in source._parts.visible().items()
        }
        keys = after if self._keep else before | after
        between.pairs = {key: (before.get(key), after.get(key)) for key in keys}

        def step(alpha: float) -> None:
            between.share = ease(alpha)
            between.redraw()

        return step

    def _renamed(self, key: str) -> str:
        for old, new in self._keys.items():
            if key == old or key.startswith(f"{old}."):
                return new + key.removeprefix(old)
        is_taken = any(key == new or key.startswith(f"{new}.") for new in self._keys.values())
        return f"unpaired.{key}" if is_taken else key


def _mixed(one: Any, other: Any, share: float) -> Any:
    return one * (1 - share) + other * share


def _middle(stroke: Stroke) -> Point3D:
    if isinstance(stroke, PathStroke):
        return (stroke.points.min(axis=0) + stroke.points.max(axis=0)) / 2
    if stroke.turned or stroke.kind is not Label:
        return stroke.anchor
    return stroke.anchor + by((0.5 - SHARE_LEFT_OF_ANCHOR[stroke.align]) * stroke.style.width(stroke.text))


def _path_between(
    own: PathStroke, old: PathStroke, new: PathStroke, share: float, bow: Point3D, z: float
) -> PathStroke:
    """Paths with unlike points cannot be blended, so each is stretched over the box that travels."""
    ink = mix(old.ink, new.ink, share)
    if old.points.shape == new.points.shape:
        paint = (_mixed(getattr(old, name), getattr(new, name), share) for name in ("fill", "line", "width"))
        return PathStroke(_mixed(old.points, new.points, share) + bow, ink, *paint, z)  # type: ignore[call-arg]
    size = _mixed(np.ptp(old.points, axis=0), np.ptp(new.points, axis=0), share)
    scale = size / np.maximum(np.ptp(own.points, axis=0), 1e-9)
    points = (own.points - _middle(own)) * scale + _mixed(_middle(old), _middle(new), share) + bow
    return own._replace(points=points, ink=ink, z=z)


def _text_between(
    own: TextStroke, old: TextStroke, new: TextStroke, share: float, bow: Point3D, z: float
) -> TextStroke:
    size, ink = _mixed(old.style.size, new.style.size, share), mix(old.style.ink, new.style.ink, share)
    return own._replace(
        anchor=_mixed(_middle(old), _middle(new), share) + bow,
        style=replace(own.style, size=size, ink=ink),
        align="center" if own.kind is Label else own.align,
        opacity=_mixed(old.opacity, new.opacity, share),
        z=z,
    )
