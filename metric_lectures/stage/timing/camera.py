"""A camera that moves over the picture, under a heading and captions that stay put."""

from __future__ import annotations

from collections.abc import Callable
from typing import Self

import cairo
import numpy as np
from manim import Animation, Camera, Mobject, MovingCamera, VMobject
from manim.typing import PixelArray, Point3D

from metric_lectures.model.palette import Role
from metric_lectures.stage.drawing.pen import Pen
from metric_lectures.stage.drawing.theme import Layer
from metric_lectures.stage.layout import PX, Region, frame, pixels
from metric_lectures.stage.motion import Change, ease
from metric_lectures.stage.widget import Widget

_SOFT_EDGE = 7  # Strips of two pixels.
_BACK_HOME = 0.01  # Pixels. Zooming in and out again leaves a rounding error.


def is_pinned(mobject: Mobject) -> bool:
    return bool(mobject.z_index >= Layer.VISOR)


class StageCamera(MovingCamera):
    """`view` is the region that fills the picture. Manim's `frame` is the same region, as a mobject."""

    def __init__(self) -> None:
        self.home = self.view = frame().whole
        super().__init__(frame_width=self.home.width * PX)
        self.home_matrix = self.matrix = super().get_cairo_context(self.pixel_array).get_matrix()
        self._frame_points = self.frame.points.copy()

    @property
    def zoom(self) -> float:
        return self.home.width / self.view.width

    def show(self, view: Region) -> None:
        self.view, self.frame_center = view, view.center
        self.frame_width = self.home.width * PX / self.zoom
        self.resize_frame_shape()
        x, y, _ = view.center * self.zoom
        self.matrix = cairo.Matrix(self.zoom, 0, 0, self.zoom, -x, -y) * self.home_matrix
        self._frame_points = self.frame.points.copy()

    def follow_frame(self) -> bool:
        """Move the view to `frame`, if a scene has moved that. Returns whether it had."""
        if np.array_equal(self.frame.points, self._frame_points):
            return False
        width = self.frame.width / PX
        height = width * self.home.height / self.home.width
        view = Region.centered(*pixels(self.frame.get_center()), width, height)
        self.show(self.home if view.distance(self.home) < _BACK_HOME else view)
        return True

    def on_screen(self, point: Point3D) -> Point3D:
        """Where a point of the picture now appears, for a pinned widget to draw at."""
        return (point - self.view.center) * self.zoom

    def display_vectorized(self, vmobject: VMobject, ctx: cairo.Context) -> Self:
        ctx.set_matrix(self.home_matrix if is_pinned(vmobject) else self.matrix)
        return super().display_vectorized(vmobject, ctx)

    def get_cairo_context(self, pixel_array: PixelArray) -> cairo.Context:
        context = super().get_cairo_context(pixel_array)
        context.set_matrix(self.matrix)
        return context

    # A MovingCamera makes a new context for every frame. Setting the matrix of the old one is quicker.
    get_cached_cairo_context = Camera.get_cached_cairo_context  # type: ignore[assignment]
    cache_cairo_context = Camera.cache_cairo_context


class Visor(Widget):
    """While the camera is away, this keeps the picture out from under the heading and the subtitles."""

    def __init__(self, camera: StageCamera) -> None:
        self._camera = camera
        super().__init__(frame().whole)

    def draw(self, pen: Pen) -> None:
        whole, content = self.region, frame().content
        if self._camera.view == self._camera.home:
            return
        pen = pen.faded(max(abs(np.log(self._camera.zoom)) * 30, abs(self._camera.view.y - whole.y) / 10))
        for strip in range(_SOFT_EDGE):
            reach, fill = 2 * (_SOFT_EDGE - strip) + 4, 1 if strip == 0 else 0.3
            above = whole.inset(bottom=whole.bottom - content.top + reach)
            below = whole.inset(top=content.bottom - whole.top + reach)
            for name, band in (("above", above), ("below", below)):
                pen.box(f"{name}.{strip}", band, Role.BACKGROUND, fill=fill, layer=Layer.VISOR)

    def look_at(self, subject: Callable[[], Region | None], run_time: float) -> Animation:
        camera = self._camera

        def start() -> Callable[[float], None]:
            first, region = camera.view, subject()
            last = camera.home if region is None else _view_of(region)

            def step(alpha: float) -> None:
                # The scale changes by equal factors in equal times, which is how a zoom looks even.
                share, ratio = ease(alpha), last.width / first.width
                if abs(ratio - 1) > 1e-3:
                    share = (ratio**share - 1) / (ratio - 1)
                camera.show(last if alpha == 1 else first.toward(last, share))
                self.redraw()

            return step

        return Change(self, start, adds=True, run_time=run_time)


def _view_of(region: Region) -> Region:
    """The view in which the region all but fills the frame's content."""
    whole, content = frame().whole, frame().content
    scale = 1.12 * max(region.width / content.width, region.height / content.height)
    x, y = region.x + (whole.x - content.x) * scale, region.y + (whole.y - content.y) * scale
    return Region.centered(x, y, whole.width * scale, whole.height * scale)
