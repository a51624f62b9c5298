"""The few animations that the lectures need beyond Manim's own."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from manim import (
    Animation,
    AnimationGroup,
    Group,
    LaggedStart,
    Mobject,
    Scene,
    linear,
)


def ease(alpha: float) -> float:
    """A rate function that starts and ends slowly, and hurries less in the middle than Manim's `smooth`."""
    return (1 - math.cos(math.pi * min(max(alpha, 0), 1))) / 2


def leaves(animations: Iterable[Animation]) -> Iterator[Animation]:
    """The single animations, with every group of them unpacked."""
    for animation in animations:
        if isinstance(animation, AnimationGroup):
            yield from leaves(animation.animations)
        else:
            yield animation


class Tween(Animation):
    """Calls `update` with a value that eases from `start` to `end`.

    `changes` lists what the function alters, which Manim must know in order to redraw it. Nothing is
    added to the scene, so a widget can be driven while only some of its parts are on stage.
    """

    def __init__(
        self,
        update: Callable[[float], object],
        *changes: Mobject,
        start: float = 0,
        end: float = 1,
        **options: Any,
    ) -> None:
        super().__init__(Group(*changes), introducer=True, **{"rate_func": ease, **options})
        self._update, self._start, self._end = update, start, end

    def _setup_scene(self, scene: Scene) -> None:
        pass

    def create_starting_mobject(self) -> Mobject:
        return Mobject()

    def interpolate_mobject(self, alpha: float) -> None:
        share = self.rate_func(min(alpha, 1))
        self._update(self._start * (1 - share) + self._end * share)


class Change(Tween):
    """An animation of a widget's state.

    `start` is called as it begins, so that it sees the state at that moment. It returns the function that is
    then called in each frame, with the progress from 0 to 1.
    """

    def __init__(
        self,
        subject: Mobject,
        start: Callable[[], Callable[[float], object]],
        *,
        adds: bool = False,
        removes: bool = False,
        after: Callable[[], object] | None = None,
        run_time: float,
    ) -> None:
        super().__init__(lambda alpha: self._step(alpha), subject, rate_func=linear, run_time=run_time)
        self.suspend_mobject_updating = False  # A widget keeps following its tracker.
        self.subject, self._starting, self._after = subject, start, after
        self._adds, self.removes = adds, removes

    def _setup_scene(self, scene: Scene) -> None:
        if self._adds and scene is not None and self.subject not in scene.get_mobject_family_members():
            scene.add(self.subject)

    def begin(self) -> None:
        self._step = self._starting()
        self._is_over = False
        super().begin()

    def interpolate_mobject(self, alpha: float) -> None:
        """Beside a longer animation, Manim goes on calling this after the end."""
        if not (self._is_over and alpha >= 1):
            super().interpolate_mobject(alpha)
        self._is_over = alpha >= 1

    def finish(self) -> None:
        self._is_over = False  # The last drawing must see where the other animations ended.
        super().finish()

    def clean_up_from_scene(self, scene: Scene) -> None:
        if self.removes:
            scene.remove(self.subject)
        if self._after:
            self._after()


def turns(alpha: float, count: int) -> list[float]:
    """The progress of each of `count` things that start one after another, when the whole is at `alpha`."""
    lag = min(0.25, 0.6 / max(count - 1, 1))
    return [
        1.0 if alpha >= 1 else ease((alpha - place * lag) / (1 - lag * (count - 1))) for place in range(count)
    ]


def staggered(animations: Iterable[Any], run_time: float = 1.2, spread: float = 0.8) -> Animation:
    """Play animations one after another. The last starts when the first is `spread` of the way through."""
    listed = list(animations)
    return LaggedStart(*listed, lag_ratio=spread / max(len(listed) - 1, 1), run_time=run_time)
