"""What the painter remembers of each mobject: enough to see where it changed, and to draw it again."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from typing import NamedTuple

import cairo
from manim import Camera, ImageMobject, Mobject, VMobject
from manim.camera.camera import CAP_STYLE_MAP, LINE_JOIN_MAP

from metric_lectures.rendering.damage import Rect
from metric_lectures.rendering.outline import Outline

_MITRE_LIMIT = 10  # Cairo's default: a mitre reaches at most this many half widths from its corner.
_ANTIALIASING = 1
_MASK_BYTES = 128 * 2**20


@dataclass
class View:
    """A camera that stands still. When it moves, all figures are forgotten."""

    camera: Camera
    context: cairo.Context
    matrix: cairo.Matrix
    frame: Rect
    mask_bytes: int = field(default=0, init=False)


class Pen(NamedTuple):
    width: float
    join: cairo.LineJoin
    cap: cairo.LineCap


class Coat(NamedTuple):
    """One pass over an outline: a stroke, or without a pen the fill."""

    pen: Pen | None
    colors: tuple[tuple[float, ...], ...]
    gradient: tuple[float, ...]


class Shape:
    """A VMobject. Geometry that lasts is rasterised once, into masks that any colour is poured through."""

    def __init__(self, mobject: VMobject, view: View) -> None:
        self.bounds: Rect | None = None
        self._mobject, self.view = mobject, view
        self._outline = Outline(mobject, view.matrix)
        self._style: tuple[object, ...] = ()
        self._coats: list[Coat] = []
        self._reach = 0
        self._masks: dict[Pen | None, tuple[cairo.ImageSurface, Rect]] = {}
        self._lasting_pens: set[Pen | None] = set()

    def update(self) -> list[Rect]:
        """Catch up with the mobject, and return where that changes the picture."""
        mobject, old_outline, old_coats, old_bounds = self._mobject, self._outline, self._coats, self.bounds
        style = _style_of(mobject)
        if style != self._style:
            self._style, self._coats = style, _coats_of(mobject, self.view.camera)
        if not self._coats:
            self.bounds = None
            return [old_bounds] if old_bounds else []
        if not old_outline.matches(mobject.points):
            self._outline = Outline(mobject, self.view.matrix)
            self._keep_masks(set())
        elif self._coats is old_coats:
            self._lasting_pens = {coat.pen for coat in old_coats}
            return []
        else:
            self._keep_masks({coat.pen for coat in old_coats} & {coat.pen for coat in self._coats})

        self._reach = max(self._reach_of(coat.pen) for coat in self._coats)
        self.bounds = self._outline.bounds and self._outline.bounds.grown(self._reach)
        if self._coats != old_coats:
            return [bounds for bounds in (old_bounds, self.bounds) if bounds]
        if self._outline is old_outline:
            return []
        return [rect.grown(self._reach) for rect in self._outline.differences(old_outline)]

    def draw(self, region: Rect) -> None:
        """The view's context must be clipped to `region`."""
        context, is_traced = self.view.context, False
        for coat in self._coats:
            _set_source(context, coat)
            if masked := self._masks.get(coat.pen) or self._new_mask(coat.pen):
                mask, place = masked
                context.identity_matrix()
                context.mask_surface(mask, place.left, place.top)
                context.set_matrix(self.view.matrix)
            else:
                if not is_traced:
                    self._outline.trace(context, region.grown(self._reach))
                    is_traced = True
                _apply(context, coat.pen)

    def forget(self) -> None:
        self._keep_masks(set())

    def _keep_masks(self, pens: set[Pen | None]) -> None:
        self._lasting_pens = pens
        for pen in self._masks.keys() - pens:
            self.view.mask_bytes -= self._masks.pop(pen)[1].area

    def _new_mask(self, pen: Pen | None) -> tuple[cairo.ImageSurface, Rect] | None:
        view = self.view
        if pen not in self._lasting_pens or self.bounds is None:
            return None
        place = self.bounds.within(view.frame)
        if view.mask_bytes + place.area > _MASK_BYTES:
            return None
        mask = cairo.ImageSurface(cairo.FORMAT_A8, place.width, place.height)
        context = cairo.Context(mask)
        context.translate(-place.left, -place.top)
        context.transform(view.matrix)
        self._outline.trace(context)
        _apply(context, pen)
        view.mask_bytes += place.area
        self._masks[pen] = mask, place
        return mask, place

    def _reach_of(self, pen: Pen | None) -> int:
        """How many pixels beyond the outline's points the ink can go."""
        if pen is None:
            return _ANTIALIASING
        half_widths = _MITRE_LIMIT if pen.join == cairo.LineJoin.MITER else math.sqrt(2)
        scale = max(self.view.matrix.xx, -self.view.matrix.yy)
        return math.ceil(pen.width / 2 * half_widths * scale) + _ANTIALIASING


class Foreign:
    """Anything else. The camera draws it, and cannot be held to a region while it does."""

    def __init__(self, mobject: Mobject, view: View) -> None:
        self.bounds: Rect | None = view.frame
        self._mobject, self.view = mobject, view
        self._state: tuple[object, ...] = ()

    def update(self) -> list[Rect]:
        image = self._mobject
        if isinstance(image, ImageMobject):
            pixels = image.get_pixel_array()
            state = image.points.tobytes(), pixels.shape, pixels.tobytes(), image.resampling_algorithm
            if state == self._state:
                return []
            self._state = state
            corners = self.view.camera.points_to_pixel_coords(image, image.points)
            self.bounds = Rect(*corners.min(axis=0).tolist(), *corners.max(axis=0).tolist()).grown(2)
        return [self.view.frame]

    def draw(self, region: Rect) -> None:
        self.view.camera.capture_mobjects([self._mobject], include_submobjects=False)

    def forget(self) -> None:
        """It holds nothing of the view's."""


def _style_of(mobject: VMobject) -> tuple[object, ...]:
    """Cheap to build and compare, since it is for every mobject in every frame."""
    fill, stroke, under = mobject.get_fill_rgbas(), mobject.get_stroke_rgbas(), mobject.get_stroke_rgbas(True)
    return (
        fill.tobytes(),
        stroke.tobytes(),
        under.tobytes(),
        mobject.get_stroke_width(),
        mobject.get_stroke_width(True),
        mobject.joint_type,
        mobject.cap_style,
        _gradient_of(mobject) if len(fill) > 1 or len(stroke) > 1 or len(under) > 1 else (),
    )


def _gradient_of(mobject: VMobject) -> tuple[float, ...]:
    start, end = mobject.get_gradient_start_and_end_points()
    return float(start[0]), float(start[1]), float(end[0]), float(end[1])


def _coats_of(mobject: VMobject, camera: Camera) -> list[Coat]:
    """The visible passes in Manim's order, rounded so that interpolating equal values changes nothing."""
    coats = []
    for rgbas, width in (
        (mobject.get_stroke_rgbas(True), mobject.get_stroke_width(True)),
        (mobject.get_fill_rgbas(), None),
        (mobject.get_stroke_rgbas(), mobject.get_stroke_width()),
    ):
        if width == 0:
            continue
        colors = tuple(map(tuple, rgbas.round(9).tolist()))
        if any(color[3] > 0 for color in colors):
            pen = None
            if width is not None:
                line_width = round(float(width) * camera.cairo_line_width_multiple, 12)
                pen = Pen(line_width, LINE_JOIN_MAP[mobject.joint_type], CAP_STYLE_MAP[mobject.cap_style])
            coats.append(Coat(pen, colors, _gradient_of(mobject) if len(colors) > 1 else ()))
    return coats


def _set_source(context: cairo.Context, coat: Coat) -> None:
    """Red and blue are swapped, because Cairo writes BGRA into what Manim reads as RGBA."""
    if not coat.gradient:
        red, green, blue, alpha = coat.colors[0]
        context.set_source_rgba(blue, green, red, alpha)
        return
    pattern = cairo.LinearGradient(*coat.gradient)
    for index, (red, green, blue, alpha) in enumerate(coat.colors):
        pattern.add_color_stop_rgba(index / (len(coat.colors) - 1), blue, green, red, alpha)
    context.set_source(pattern)


def _apply(context: cairo.Context, pen: Pen | None) -> None:
    if pen is None:
        context.fill_preserve()
        return
    context.set_line_width(pen.width)
    context.set_line_join(pen.join)
    context.set_line_cap(pen.cap)
    context.stroke_preserve()
