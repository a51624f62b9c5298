"""What is visible on the stage at one moment, and where its ink lies."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import cairo
import numpy as np
from manim import Animation, Mobject, PMobject, Transform, VMobject
from manim.mobject.types.image_mobject import AbstractImageMobject
from manim.typing import Point3D_Array

from metric_lectures.stage.layout import PX, Region, at, pixels, stroke
from metric_lectures.stage.motion import leaves
from metric_lectures.stage.text import Formula, Label
from metric_lectures.stage.typeset import set_math, set_text

FAINTEST = 0.1  # The opacity below which a thing counts as gone.

_T = np.linspace(0, 1, 9)
_ALONG_A_CURVE = np.stack([(1 - _T) ** 3, 3 * _T * (1 - _T) ** 2, 3 * _T**2 * (1 - _T), _T**3], axis=1)


@dataclass(frozen=True, eq=False)
class Mark:
    """One visible mobject. `label` is the text that it shows, if any, `size` pixels to the em."""

    mobject: Mobject
    box: Region
    opacity: float
    label: Label | None = None
    size: float = 0

    @property
    def text(self) -> str:
        return self.label.text if self.label is not None else ""

    def has_ink_in(self, box: Region) -> bool:
        """The box around a slanted label or a tall formula has empty corners."""
        trace = _traced(self.mobject.points).T
        return bool(((trace >= box.point(0, 0)[:2]) & (trace <= box.point(1, 1)[:2])).all(axis=1).any())

    def cover_over(self, box: Region) -> float:
        """How opaque the fill is over that box: 0 unless it covers the middle and every corner."""
        shape = self.mobject
        if not isinstance(shape, VMobject) or not contains(self.box, box):
            return 0
        context = cairo.Context(cairo.ImageSurface(cairo.FORMAT_A8, 1, 1))
        context.scale(1 / PX, 1 / PX)
        for subpath in shape.gen_subpaths_from_points_2d(shape.points):
            context.move_to(*subpath[0, :2])
            for curve in subpath[:, :2].reshape(-1, 8):
                context.curve_to(*curve[2:])
        probes = [box.center, *(at(x, y) for x in (box.left, box.right) for y in (box.top, box.bottom))]
        return float(shape.get_fill_opacity()) if all(context.in_fill(*p[:2]) for p in probes) else 0


class MarkReader:
    """Reads the stage. It follows `Transform`, after which a mobject shows its target but keeps its name."""

    def __init__(self) -> None:
        self._became: dict[Mobject, tuple[Mobject, str | None]] = {}

    def note_finished(self, animations: Iterable[Animation]) -> None:
        for animation in leaves(animations):
            if type(animation) is Transform and hasattr(animation, "target_copy"):
                families = (
                    m.family_members_with_points() for m in (animation.mobject, animation.target_copy)
                )
                for mobject, target in zip(*families, strict=False):
                    self._became[mobject] = target, _own_text(mobject)

    def read(self, back_to_front: Sequence[Mobject]) -> list[Mark]:
        return [mark for mobject in back_to_front if (mark := self._mark(mobject))]

    def _mark(self, mobject: Mobject) -> Mark | None:
        opacity, pen = _ink_of(mobject)
        if opacity < FAINTEST:
            return None
        trace = _traced(mobject.points) if isinstance(mobject, VMobject) else mobject.points[:, :2].T
        if (box := _ink_box(trace)) is None:
            return None
        shown, text_then = self._became.get(mobject, (mobject, None))
        if text_then != _own_text(mobject):
            shown = mobject
        if not isinstance(shown, Label):
            return Mark(mobject, box.grown(pen / 2), opacity)
        return Mark(mobject, box, opacity, shown, _size(trace, shown))


def contains(outer: Region, inner: Region) -> bool:
    return (
        outer.left <= inner.left
        and outer.top <= inner.top
        and inner.right <= outer.right
        and inner.bottom <= outer.bottom
    )


def shared(one: Region, other: Region) -> Region:
    """The intersection. Its width or height is negative if there is none."""
    left, top = max(one.left, other.left), max(one.top, other.top)
    return Region(left, top, min(one.right, other.right) - left, min(one.bottom, other.bottom) - top)


def _own_text(mobject: Mobject) -> str | None:
    return mobject.text if isinstance(mobject, Label) else None


def _size(trace: np.ndarray, label: Label) -> float:
    """Measured, because `Label.size` holds only for upright text that has not been transformed."""
    setting = set_math(label.text) if isinstance(label, Formula) else set_text(label.text, label.bold)
    drawn, em = (np.hypot(*(t - t[:, :1])).max(initial=1e-9) for t in (trace, _traced(setting.points)))
    return float(drawn / em / PX)


def _ink_of(mobject: Mobject) -> tuple[float, float]:
    """The strongest opacity, and the outline's width in pixels."""
    if not isinstance(mobject, VMobject):
        return float(isinstance(mobject, PMobject | AbstractImageMobject)), 0
    width = float(mobject.get_stroke_width())
    outline = float(mobject.get_stroke_opacities().max()) if width else 0
    return max(float(mobject.get_fill_opacities().max()), outline), width / stroke(1) if outline else 0


def _traced(points: Point3D_Array) -> np.ndarray:
    """Rows of x and y along the curves themselves, whose handles may reach much further."""
    return (points[: len(points) // 4 * 4, :2].T.reshape(-1, 4) @ _ALONG_A_CURVE.T).reshape(2, -1)


def _ink_box(trace: np.ndarray) -> Region | None:
    """None if nothing would be drawn."""
    if not trace.size:
        return None
    (left, bottom), (right, top) = pixels(trace.min(axis=1)), pixels(trace.max(axis=1))
    box = Region(left, top, right - left, bottom - top)
    return box if 0.5 < box.width + box.height < np.inf else None
