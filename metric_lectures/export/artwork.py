"""A key frame as a flat list of paths and images, in pixels of the frame at 1080p, without a background."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

import cairo
import numpy as np
from manim import Camera, Mobject, VMobject
from manim.mobject.types.image_mobject import AbstractImageMobject
from manim.mobject.types.point_cloud_mobject import PMobject
from PIL import Image

from metric_lectures.export.vector_path import VectorPath
from metric_lectures.rendering.paint import Paint, paints_of
from metric_lectures.stage.drawing.text import Label
from metric_lectures.stage.layout import HEIGHT
from metric_lectures.stage.timing.camera import StageCamera, Visor, is_pinned
from metric_lectures.stage.timing.chapter import Chapter
from metric_lectures.stage.timing.heading import Heading

FAINTEST_ALPHA = 1 / 255  # Anything fainter changes no pixel, and is left out.
_MOST_VEILS = 4  # Each translucent veil over an element doubles the number of times that it is drawn.


@dataclass(frozen=True)
class Veil:
    """A fill in the background's colour, which would show on another background. It fades what it covers."""

    path: VectorPath
    opacity: float


@dataclass(frozen=True)
class Bitmap:
    """`matrix` takes the image's pixels to the frame's."""

    image: Image.Image
    matrix: cairo.Matrix


@dataclass
class Element:
    """A path with its paints, or a bitmap.

    `veils` are those that cover part of it. A veil that covers all of it lowers its `strength` instead.
    """

    path: VectorPath
    paints: list[Paint]
    bitmap: Bitmap | None = None
    veils: list[Veil] = field(default_factory=list)
    strength: float = 1

    def put_under(self, veil: Veil) -> None:
        reach = max((paint.stroke.width for paint in self.paints if paint.stroke), default=0) / 2
        if not veil.path.meets(self.path, reach):
            return
        if veil.path.covers(self.path, reach):
            self.strength *= 1 - veil.opacity
        elif veil.opacity == 1 or len(self.veils) < _MOST_VEILS:
            self.veils.append(veil)


class Artwork:
    """Everything on stage but the heading, as `elements` from back to front."""

    def __init__(self, scene: Chapter) -> None:
        assert isinstance(scene.camera, Camera)
        self._camera = camera = scene.camera
        self.density = min(camera.pixel_width, camera.pixel_height) / HEIGHT
        self.size = camera.pixel_width / self.density, camera.pixel_height / self.density
        self.background = np.array(camera.background_color.to_rgb())
        self.elements: list[Element] = []
        for mobject in camera.get_mobjects_to_display(
            [*scene.mobjects, *scene.foreground_mobjects], excluded_mobjects=list(_left_out(scene))
        ):
            if isinstance(mobject, VMobject):
                self._add_path(mobject)
            elif isinstance(mobject, AbstractImageMobject):
                self._add_image(mobject)
            elif isinstance(mobject, PMobject):
                self._add_cloud(mobject)

    def _add_path(self, mobject: VMobject) -> None:
        paints = [
            self._in_pixels(mobject, paint)
            for paint in paints_of(mobject, self._camera)
            if max(color[3] for color in paint.colors) >= FAINTEST_ALPHA
        ]
        if not paints:
            return
        path = VectorPath.of(self._placed(mobject, mobject.points), self.size)
        if path is None:
            return
        first = paints[0]
        is_plain_fill = len(paints) == len(first.colors) == 1 and first.stroke is None
        # Text in the background's colour lies on a bright plate, so it is drawn and is no veil.
        if is_plain_fill and not isinstance(mobject, Label) and self._is_background(first.colors[0]):
            for element in self.elements:
                element.put_under(Veil(path, first.colors[0][3]))
        else:
            self.elements.append(Element(path, paints))

    def _is_background(self, rgba: tuple[float, ...]) -> bool:
        return bool(np.allclose(rgba[:3], self.background, atol=1 / 512))

    def _in_pixels(self, mobject: VMobject, paint: Paint) -> Paint:
        matrix, stroke, ends = self._matrix(mobject), paint.stroke, paint.gradient
        return Paint(
            stroke and stroke._replace(width=stroke.width * matrix.xx),
            paint.colors,
            ends and (*matrix.transform_point(*ends[:2]), *matrix.transform_point(*ends[2:])),
        )

    def _add_image(self, mobject: AbstractImageMobject) -> None:
        image = Image.fromarray(mobject.get_pixel_array())
        corner, right, below = self._placed(mobject, mobject.points[:3])
        across, down = (right - corner) / image.width, (below - corner) / image.height
        if across[0] * down[1] != across[1] * down[0]:
            self._add_bitmap(image, cairo.Matrix(*across, *down, *corner))

    def _add_cloud(self, mobject: PMobject) -> None:
        """Manim draws a point cloud pixel by pixel, so it becomes a bitmap."""
        camera = self._camera
        pixels = np.zeros_like(camera.pixel_array)
        camera.display_multiple_point_cloud_mobjects([mobject], pixels)
        self._add_bitmap(Image.fromarray(pixels), cairo.Matrix(1 / self.density, yy=1 / self.density))

    def _add_bitmap(self, image: Image.Image, matrix: cairo.Matrix) -> None:
        corners = [matrix.transform_point(x, y) for x in (0, image.width) for y in (0, image.height)]
        if extent := VectorPath.of(np.array(corners), self.size):  # Only its box is used.
            self.elements.append(Element(extent, [], Bitmap(image, matrix)))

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
