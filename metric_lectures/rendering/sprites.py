"""A sprite is the painter's memory of one mobject: enough to see where it changed, and to draw it again."""

from __future__ import annotations

import math
from dataclasses import dataclass, field

import cairo
from manim import Camera, ImageMobject, Mobject, VMobject

from metric_lectures.rendering.damage import Rect
from metric_lectures.rendering.outline import Outline
from metric_lectures.rendering.paint import Paint, Stroke, fill_or_stroke, paints_of

_MITRE_LIMIT = 10  # Cairo's default: a mitre reaches at most this many half widths from its corner.
_ANTIALIASING = 1
_MASK_BYTES = 128 * 2**20


@dataclass
class Viewport:
    """One position of the camera. When the camera moves, the painter makes a new view and new sprites."""

    camera: Camera
    context: cairo.Context
    matrix: cairo.Matrix
    frame: Rect
    mask_bytes: int = field(default=0, init=False)


class VectorSprite:
    """A VMobject. Once its outline has lasted for two frames, it is rasterised into masks, which are reused.

    A mask holds coverage and no colour, so it stays valid while the mobject fades or changes colour.
    """

    def __init__(self, mobject: VMobject, view: Viewport) -> None:
        self.bounds: Rect | None = None
        self._mobject, self.view = mobject, view
        self._outline = Outline(mobject, view.matrix)
        self._paints: tuple[Paint, ...] = ()
        self._reach = 0
        self._masks: dict[Stroke | None, tuple[cairo.ImageSurface, Rect]] = {}
        self._lasting_strokes: set[Stroke | None] = set()

    def update(self) -> list[Rect]:
        """Catch up with the mobject, and return where that changes the picture."""
        mobject, old_outline, old_paints, old_bounds = self._mobject, self._outline, self._paints, self.bounds
        self._paints = paints_of(mobject, self.view.camera)
        if not self._paints:
            self.bounds = None
            return [old_bounds] if old_bounds else []
        if not old_outline.matches(mobject.points):
            self._outline = Outline(mobject, self.view.matrix)
            self._keep_masks(set())
        elif self._paints is old_paints:
            self._lasting_strokes = {paint.stroke for paint in old_paints}
            return []
        else:
            self._keep_masks(
                {paint.stroke for paint in old_paints} & {paint.stroke for paint in self._paints}
            )

        self._reach = max(self._reach_of(paint.stroke) for paint in self._paints)
        self.bounds = self._outline.bounds and self._outline.bounds.grown(self._reach)
        if self._paints != old_paints:
            return [bounds for bounds in (old_bounds, self.bounds) if bounds]
        if self._outline is old_outline:
            return []
        return [rect.grown(self._reach) for rect in self._outline.differences(old_outline)]

    def draw(self, region: Rect) -> None:
        """The view's context must be clipped to `region`."""
        context, is_traced = self.view.context, False
        for paint in self._paints:
            paint.set_source(context, swap_red_and_blue=True)
            if masked := self._masks.get(paint.stroke) or self._new_mask(paint.stroke):
                mask, place = masked
                context.identity_matrix()
                context.mask_surface(mask, place.left, place.top)
                context.set_matrix(self.view.matrix)
            else:
                if not is_traced:
                    self._outline.trace(context, region.grown(self._reach))
                    is_traced = True
                fill_or_stroke(context, paint.stroke)

    def release(self) -> None:
        self._keep_masks(set())

    def _keep_masks(self, strokes: set[Stroke | None]) -> None:
        self._lasting_strokes = strokes
        for stroke in self._masks.keys() - strokes:
            self.view.mask_bytes -= self._masks.pop(stroke)[1].area

    def _new_mask(self, stroke: Stroke | None) -> tuple[cairo.ImageSurface, Rect] | None:
        view = self.view
        if stroke not in self._lasting_strokes or self.bounds is None:
            return None
        place = self.bounds.within(view.frame)
        if view.mask_bytes + place.area > _MASK_BYTES:
            return None
        mask = cairo.ImageSurface(cairo.FORMAT_A8, place.width, place.height)
        context = cairo.Context(mask)
        context.translate(-place.left, -place.top)
        context.transform(view.matrix)
        self._outline.trace(context)
        fill_or_stroke(context, stroke)
        view.mask_bytes += place.area
        self._masks[stroke] = mask, place
        return mask, place

    def _reach_of(self, stroke: Stroke | None) -> int:
        """How many pixels beyond the outline's points the paint can reach."""
        if stroke is None:
            return _ANTIALIASING
        half_widths = _MITRE_LIMIT if stroke.join == cairo.LineJoin.MITER else math.sqrt(2)
        scale = max(self.view.matrix.xx, -self.view.matrix.yy)
        return math.ceil(stroke.width / 2 * half_widths * scale) + _ANTIALIASING


class RasterSprite:
    """An image or a point cloud. Manim's camera draws it, and ignores the painter's clipping as it does."""

    def __init__(self, mobject: Mobject, view: Viewport) -> None:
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

    def release(self) -> None:
        """It has no masks to release."""
