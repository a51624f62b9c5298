"""A settled scene as a flat list of shapes, in pixels of the frame at 1080p, with no background under it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

import cairo
import numpy as np
from manim import Camera, Mobject, VMobject
from manim.camera.camera import CAP_STYLE_MAP, LINE_JOIN_MAP
from manim.mobject.types.image_mobject import AbstractImageMobject
from manim.mobject.types.point_cloud_mobject import PMobject
from PIL import Image

from metric_lectures.export.tracing import Tracing
from metric_lectures.stage.drawing.text import Label
from metric_lectures.stage.layout import HEIGHT
from metric_lectures.stage.timing.camera import StageCamera, Visor, is_pinned
from metric_lectures.stage.timing.chapter import Chapter
from metric_lectures.stage.timing.heading import Heading

_MOST_VEILS = 4  # Over one shape. Each that is not opaque doubles the times that it is drawn.


@dataclass(frozen=True)
class Coat:
    """A stroke of that `width`, or without one the fill. Several rows of RGBA are a gradient."""

    colors: np.ndarray
    gradient: tuple[float, ...] = ()
    width: float | None = None
    join: cairo.LineJoin = cairo.LineJoin.MITER
    cap: cairo.LineCap = cairo.LineCap.BUTT


@dataclass(frozen=True)
class Veil:
    """A fill in the background's colour. It is never painted, but fades what lies under it."""

    tracing: Tracing
    opacity: float


@dataclass(frozen=True)
class Bitmap:
    """`matrix` takes the image's pixels to the frame's."""

    image: Image.Image
    matrix: cairo.Matrix


@dataclass
class Shape:
    """`veils` lie over part of it, and `strength` is what is left under those that cover all of it."""

    tracing: Tracing
    coats: list[Coat]
    bitmap: Bitmap | None = None
    veils: list[Veil] = field(default_factory=list)
    strength: float = 1

    def put_under(self, veil: Veil) -> None:
        reach = max((coat.width or 0 for coat in self.coats), default=0) / 2
        if not veil.tracing.meets(self.tracing, reach):
            return
        if veil.tracing.covers(self.tracing, reach):
            self.strength *= 1 - veil.opacity
        elif veil.opacity == 1 or len(self.veils) < _MOST_VEILS:
            self.veils.append(veil)


class Artwork:
    """All but the heading, from back to front."""

    def __init__(self, scene: Chapter) -> None:
        assert isinstance(scene.camera, Camera)
        self._camera = camera = scene.camera
        self.density = min(camera.pixel_width, camera.pixel_height) / HEIGHT
        self.size = camera.pixel_width / self.density, camera.pixel_height / self.density
        self.background = np.array(camera.background_color.to_rgb())
        self.shapes: list[Shape] = []
        for mobject in camera.get_mobjects_to_display(
            [*scene.mobjects, *scene.foreground_mobjects], excluded_mobjects=list(_left_out(scene))
        ):
            if isinstance(mobject, VMobject):
                self._add_shape(mobject)
            elif isinstance(mobject, AbstractImageMobject):
                self._add_image(mobject)
            elif isinstance(mobject, PMobject):
                self._add_cloud(mobject)

    def _add_shape(self, mobject: VMobject) -> None:
        if not (coats := list(self._coats_of(mobject))):
            return
        tracing = Tracing.of(self._placed(mobject, mobject.points), self.size)
        if tracing is None:
            return
        first = coats[0]
        is_plain_fill = len(coats) == len(first.colors) == 1 and first.width is None
        # Lettering on a bright plate is ink, whatever its colour.
        if is_plain_fill and not isinstance(mobject, Label) and self._is_background(first.colors[0]):
            for shape in self.shapes:
                shape.put_under(Veil(tracing, float(first.colors[0, 3])))
        else:
            self.shapes.append(Shape(tracing, coats))

    def _is_background(self, rgba: np.ndarray) -> bool:
        return bool(np.allclose(rgba[:3], self.background, atol=1 / 512))

    def _coats_of(self, mobject: VMobject) -> Iterator[Coat]:
        camera = self._camera
        per_unit = self._matrix(mobject).xx * camera.cairo_line_width_multiple
        for colors, width in (
            (camera.get_stroke_rgbas(mobject, background=True), mobject.get_stroke_width(background=True)),
            (camera.get_fill_rgbas(mobject), None),
            (camera.get_stroke_rgbas(mobject), mobject.get_stroke_width()),
        ):
            if width == 0 or colors[:, 3].max() < 1 / 255:
                continue
            ends = np.array(mobject.get_gradient_start_and_end_points()) if len(colors) > 1 else None
            yield Coat(
                np.array(colors),
                () if ends is None else tuple(self._placed(mobject, ends).flat),
                None if width is None else float(width) * per_unit,
                LINE_JOIN_MAP[mobject.joint_type] or cairo.LineJoin.MITER,
                CAP_STYLE_MAP[mobject.cap_style] or cairo.LineCap.BUTT,
            )

    def _add_image(self, mobject: AbstractImageMobject) -> None:
        image = Image.fromarray(mobject.get_pixel_array())
        corner, right, below = self._placed(mobject, mobject.points[:3])
        across, down = (right - corner) / image.width, (below - corner) / image.height
        if across[0] * down[1] != across[1] * down[0]:
            self._add_bitmap(image, cairo.Matrix(*across, *down, *corner))

    def _add_cloud(self, mobject: PMobject) -> None:
        """Manim draws these pixel by pixel, so they have no outline to keep."""
        camera = self._camera
        pixels = np.zeros_like(camera.pixel_array)
        camera.display_multiple_point_cloud_mobjects([mobject], pixels)
        self._add_bitmap(Image.fromarray(pixels), cairo.Matrix(1 / self.density, yy=1 / self.density))

    def _add_bitmap(self, image: Image.Image, matrix: cairo.Matrix) -> None:
        corners = [matrix.transform_point(x, y) for x in (0, image.width) for y in (0, image.height)]
        if extent := Tracing.of(np.array(corners), self.size):  # Only its box is used.
            self.shapes.append(Shape(extent, [], Bitmap(image, matrix)))

    def _matrix(self, mobject: Mobject) -> cairo.Matrix:
        camera = self._camera
        if isinstance(camera, StageCamera) and is_pinned(mobject):
            to_pixels = camera.home_matrix
        else:
            to_pixels = camera.get_cairo_context(camera.pixel_array).get_matrix()
        return to_pixels * cairo.Matrix(1 / self.density, yy=1 / self.density)

    def _placed(self, mobject: Mobject, points: np.ndarray) -> np.ndarray:
        matrix, flat = self._matrix(mobject), self._camera.transform_points_pre_display(mobject, points)
        return flat[:, :2] * [matrix.xx, matrix.yy] + [matrix.x0, matrix.y0]


def _left_out(scene: Chapter) -> Iterator[Mobject]:
    """The heading, and the soft edge of the visor, whose solid part is enough to crop the picture."""
    for member in scene.get_mobject_family_members():
        if isinstance(member, Heading):
            yield member
        elif isinstance(member, Visor):
            yield from (strip for strip in member.submobjects if strip.get_fill_opacity() < 1)
