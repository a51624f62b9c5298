"""Ready-made shapes, measured in pixels."""

from __future__ import annotations

import numpy as np
from manim import VGroup
from manim.typing import Point3D

from metric_lectures.model.palette import Role
from metric_lectures.stage.drawing import outlines
from metric_lectures.stage.drawing.shapes import Shape
from metric_lectures.stage.drawing.text import Label
from metric_lectures.stage.drawing.theme import Ink, Layer, color
from metric_lectures.stage.layout import FRAME, PX, Region, at, pixels


def line(*corners: Point3D, ink: Ink = Role.MUTED, width: float = 2, layer: Layer = Layer.LINE) -> Shape:
    return Shape(outlines.polyline(corners), ink, width=width, layer=layer)


def dashed(start: Point3D, end: Point3D, ink: Ink = Role.MUTED, width: float = 2) -> Shape:
    return Shape(outlines.dashes(start, end), ink, width=width)


def arrow(start: Point3D, end: Point3D, ink: Ink = Role.MUTED, width: float = 3) -> Shape:
    return Shape(outlines.arrow(start, end, width), ink, width=width)


def bracket(start: Point3D, end: Point3D, ink: Ink = Role.MUTED, depth: float = 12) -> Shape:
    """A line whose ends turn to the left of its direction: drawn left to right, it cups what is above."""
    along = (end - start) / np.linalg.norm(end - start) * depth * PX
    turn = np.array([-along[1], along[0], 0])
    return line(start + turn, start, end, end + turn, ink=ink, width=3)


def dot(center: Point3D, radius: float, ink: Ink = Role.TEXT, *, solid: bool = True) -> Shape:
    """A hollow dot is filled with the background, so that lines beneath it do not show through."""
    mark = Shape(outlines.circles([center], radius - 1.5), ink, fill=1, width=3, layer=Layer.FIGURE)
    return mark if solid else mark.set_fill(color(Role.BACKGROUND))


def block(box: Region, ink: Ink, *, fill: float = 1, radius: float = 0, width: float = 0) -> Shape:
    return Shape(outlines.rectangle(box, radius), ink, fill=fill, width=width, layer=Layer.AREA)


def panel(box: Region, radius: float = 16) -> Shape:
    return Shape(outlines.rectangle(box, radius), Role.PANEL, fill=1, layer=Layer.PANEL)


def ring(box: Region, ink: Ink = Role.TEXT) -> Shape:
    """An outline that says "look here"."""
    return Shape(outlines.rectangle(box, 16), ink, width=4, layer=Layer.SPOTLIT)


def spotlight(*holes: Region) -> Shape:
    """A veil that dims all but the holes and the heading. The holes must not overlap."""
    cut_out = [outlines.rectangle(hole, 16)[::-1] for hole in holes]
    points = np.concatenate([outlines.rectangle(FRAME.grown(2)), *cut_out])
    return Shape(points, Role.BACKGROUND, fill=0.64, layer=Layer.VEIL)


class Pill(VGroup):
    """A value that can be grabbed: dark text on a bright capsule."""

    def __init__(self, text: str, center: Point3D, size: float = 30) -> None:
        self.capsule = Shape(outlines.NOTHING, fill=1, layer=Layer.HANDLE)
        self.label = Label(text, center, size=size, ink=Role.BACKGROUND, bold=True)
        super().__init__(self.capsule, self.label.set_z_index(Layer.HANDLE + 0.5))
        self.show(text, center)

    def show(self, text: str, center: Point3D, within: Region = FRAME) -> None:
        self.label.set_text(text)
        width, height = self.label.advance + 1.3 * self.label.size, 1.7 * self.label.size
        x, y = pixels(center)
        x = min(max(x, within.left + width / 2), within.right - width / 2)
        self.label.place(at(x, y))
        self.capsule.set_points(outlines.rectangle(Region.centered(x, y, width, height), height / 2))
