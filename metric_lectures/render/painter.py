"""Keeps a camera's picture up to date."""

from collections.abc import Sequence

from manim import Camera, Mobject

from metric_lectures.render.damage import Rect


class Painter:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera

    def paint(self, mobjects: Sequence[Mobject]) -> list[Rect]:
        self._camera.reset().capture_mobjects(mobjects)
        return [Rect(0, 0, self._camera.pixel_width, self._camera.pixel_height)]
