"""Animations of plain mobjects."""

from __future__ import annotations

import math
from collections.abc import Iterable

from manim import (
    Animation,
    AnimationGroup,
    FadeIn,
    FadeOut,
    Mobject,
    ReplacementTransform,
    Transform,
)

from metric_lectures.stage.layout import by
from metric_lectures.stage.motion import staggered


def rise(*mobjects: Mobject, run_time: float = 0.7) -> Animation:
    """Fade in from just below, one after another."""
    return staggered((FadeIn(mobject, shift=by(down=-16)) for mobject in mobjects), run_time)


def fly(sources: Iterable[Mobject], targets: Iterable[Mobject], run_time: float = 1.4) -> Animation:
    """A copy of each source travels in an arc and becomes its target."""
    pairs = zip(sources, targets, strict=True)
    return staggered((ReplacementTransform(a.copy(), b, path_arc=-0.5) for a, b in pairs), run_time)


def swap(old: Mobject, new: Mobject, run_time: float = 1.0) -> Animation:
    """One thing becomes another on the way to its place. Unlike a morph, it keeps text legible."""
    return AnimationGroup(
        FadeOut(old, target_position=new), FadeIn(new, target_position=old), run_time=run_time
    )


def hop(*mobjects: Mobject, run_time: float = 0.9) -> Animation:
    """Jump and land, one after another: emphasis that leaves the colours alone."""

    def arc(alpha: float) -> float:
        return math.sin(math.pi * min(max(alpha, 0), 1))

    return staggered((Transform(m, m.copy().shift(by(down=-26)), rate_func=arc) for m in mobjects), run_time)
