"""What is on the screen at one moment, and where on the screen it lies, wherever the camera is."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import cairo
import numpy as np
from manim import Animation, Camera, Mobject, PMobject, Scene, Transform, VMobject
from manim.mobject.types.image_mobject import AbstractImageMobject
from manim.typing import Point3D_Array

from metric_lectures.stage.drawing.text import Formula, Label
from metric_lectures.stage.drawing.typeset import set_math, set_text
from metric_lectures.stage.layout import PX, Region, at, frame, pixels, stroke
from metric_lectures.stage.motion import leaves
from metric_lectures.stage.timing.camera import StageCamera, Visor, is_pinned
from metric_lectures.stage.timing.pointer import Pointer

FAINTEST = 0.1  # The opacity below which a thing counts as gone.

TRACE_STEPS = 9  # Points along each curve.

_T = np.linspace(0, 1, TRACE_STEPS)
_ALONG_A_CURVE = np.stack([(1 - _T) ** 3, 3 * _T * (1 - _T) ** 2, 3 * _T**2 * (1 - _T), _T**3], axis=1)


@dataclass(frozen=True)
class Appearance:
    """The opacities of the inside and of the outline, the outline's width in pixels, and the main colour."""

    fill: float
    outline: float = 0
    width: float = 0
    rgb: tuple[float, ...] = (0, 0, 0)

    @classmethod
    def of(cls, mobject: Mobject) -> Appearance:
        if not isinstance(mobject, VMobject):
            return cls(float(isinstance(mobject, PMobject | AbstractImageMobject)))
        width = float(mobject.get_stroke_width()) / stroke(1)
        fill, line = (
            max(rgbas.tolist(), key=lambda rgba: rgba[3])
            for rgbas in (mobject.get_fill_rgbas(), mobject.get_stroke_rgbas())
        )
        outline = line[3] if width else 0
        return cls(fill[3], outline, width if outline else 0, tuple(fill if fill[3] >= outline else line)[:3])

    @property
    def opacity(self) -> float:
        return max(self.fill, self.outline)


@dataclass(frozen=True, eq=False)
class Mark:
    """One visible mobject, as it appears on the screen. It is the same object for as long as nothing changes.

    `trace` is rows of x and y along its `points`. `label` is the text that it shows, if any, `size` pixels to
    the em and turned by `angle`. If it `follows_camera` away from home, `box` holds only what is in view.
    """

    mobject: Mobject
    points: Point3D_Array
    trace: np.ndarray
    box: Region
    paint: Appearance
    follows_camera: bool
    is_cropped: bool
    label: Label | None = None
    text: str = ""
    size: float = 0
    angle: float = 0

    @property
    def opacity(self) -> float:
        return self.paint.opacity

    def has_outline_in(self, box: Region) -> bool:
        """Whether the outline itself enters the box. The bounds of a slanted label have empty corners."""
        trace = self.trace.T
        return bool(((box.point(0, 0)[:2] <= trace) & (trace <= box.point(1, 1)[:2])).all(axis=1).any())

    def cover_over(self, box: Region) -> float:
        """How opaque the fill is over that box: 0 unless it covers the middle and every corner."""
        shape = self.mobject
        if not isinstance(shape, VMobject) or not self.paint.fill or not contains(self.box, box):
            return 0
        context = cairo.Context(cairo.ImageSurface(cairo.FORMAT_A8, 1, 1))
        context.scale(1 / PX, 1 / PX)
        for subpath in shape.gen_subpaths_from_points_2d(self.points):
            context.move_to(*subpath[0, :2])
            for curve in subpath[:, :2].reshape(-1, 8):
                context.curve_to(*curve[2:])
        probes = [box.center, *(at(x, y) for x in (box.left, box.right) for y in (box.top, box.bottom))]
        return self.paint.fill if all(context.in_fill(*p[:2]) for p in probes) else 0

    def opacity_in(self, box: Region, stack: Sequence[Mark]) -> float:
        """How opaque it looks in that box, once the shapes above it in the stack have covered it."""
        above = stack[stack.index(self) + 1 :]
        return self.opacity * math.prod(1 - mark.cover_over(box) for mark in above if mark.label is None)


class MarkReader:
    """Lists what is visible. After a `Transform`, a mobject is reported with its target's text."""

    def __init__(self) -> None:
        self._became: dict[Mobject, tuple[Mobject, str | None]] = {}
        self._known: dict[Mobject, tuple[object, Mark | None]] = {}

    def note_finished(self, animations: Iterable[Animation]) -> None:
        for animation in leaves(animations):
            if type(animation) is Transform and hasattr(animation, "target_copy"):
                families = (
                    m.family_members_with_points() for m in (animation.mobject, animation.target_copy)
                )
                for mobject, target in zip(*families, strict=False):
                    self._became[mobject] = target, _own_text(mobject)

    def read(self, scene: Scene) -> list[Mark]:
        """From back to front. The pointer and the visor are aids to looking, and are left out."""
        camera = scene.camera
        assert isinstance(camera, Camera)
        on_stage = [*scene.mobjects, *scene.foreground_mobjects]
        picture = [mobject for mobject in on_stage if not isinstance(mobject, Pointer | Visor)]
        away = camera if isinstance(camera, StageCamera) and camera.view != camera.home else None
        known, self._known = self._known, {}
        for mobject in camera.get_mobjects_to_display(picture):
            if (paint := Appearance.of(mobject)).opacity < FAINTEST:
                continue
            shown, text_then = self._became.get(mobject, (mobject, None))
            if text_then != _own_text(mobject):
                shown = mobject
            own = None if is_pinned(mobject) else away
            state = paint, _own_text(shown), own and own.view, mobject.points.tobytes()
            before, mark = known.get(mobject, (None, None))
            self._known[mobject] = state, mark if state == before else _mark(mobject, shown, paint, own)
        return [mark for _, mark in self._known.values() if mark]


def _mark(mobject: Mobject, shown: Mobject, paint: Appearance, camera: StageCamera | None) -> Mark | None:
    points = camera.on_screen(mobject.points) if camera else mobject.points.copy()
    trace = _traced(points) if isinstance(mobject, VMobject) else points[:, :2].T
    if (whole := bounds_of(trace)) is None or whole.width + whole.height <= 0.5:
        return None
    if not isinstance(shown, Label):
        whole = whole.grown(paint.width * (camera.zoom if camera else 1) / 2)
    screen, content = frame().whole, frame().content
    box = shared(whole, Region(screen.left, content.top, screen.width, content.height)) if camera else whole
    if min(box.width, box.height) < 0:
        return None
    seen = mobject, points, trace, box, paint, camera is not None, not contains(box.grown(2), whole)
    return Mark(*seen, shown, shown.text, *_set_at(trace, shown)) if isinstance(shown, Label) else Mark(*seen)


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


def _set_at(trace: np.ndarray, label: Label) -> tuple[float, float]:
    """The size and angle, measured because `Label.size` holds only for upright, untransformed text."""
    setting = set_math(label.text) if isinstance(label, Formula) else set_text(label.text, label.bold)
    drawn, em = (_furthest_from_start(own) for own in (trace, _traced(setting.points)))
    return abs(drawn / em) / PX, float(np.angle(drawn / em))


def _furthest_from_start(trace: np.ndarray) -> complex:
    reaches = np.append([1, 1j] @ (trace - trace[:, :1]), 1e-9)
    return complex(reaches[np.abs(reaches).argmax()])


def _traced(points: Point3D_Array) -> np.ndarray:
    """Rows of x and y along the curves themselves, whose handles may reach much further."""
    return (points[: len(points) // 4 * 4, :2].T.reshape(-1, 4) @ _ALONG_A_CURVE.T).reshape(2, -1)


def bounds_of(trace: np.ndarray) -> Region | None:
    """The box around rows of x and y, in pixels, or None if nothing would be drawn."""
    if not trace.size:
        return None
    (left, bottom), (right, top) = pixels(trace.min(axis=1)), pixels(trace.max(axis=1))
    box = Region(left, top, right - left, bottom - top)
    return box if box.width + box.height < np.inf else None
