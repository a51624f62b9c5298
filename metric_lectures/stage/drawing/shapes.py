"""A path in one colour."""

from __future__ import annotations

from manim import CapStyleType, LineJointType, VMobject
from manim.typing import Point3D_Array

from metric_lectures.model.palette import Role
from metric_lectures.stage.drawing.theme import Ink, Layer, color
from metric_lectures.stage.layout import stroke


class Shape(VMobject):
    """One path, with a fill of opacity `fill` and an outline `width` pixels wide."""

    def __init__(
        self,
        points: Point3D_Array,
        ink: Ink = Role.TEXT,
        *,
        fill: float = 0,
        width: float = 0,
        layer: Layer = Layer.LINE,
    ) -> None:
        super().__init__(
            color=color(ink),
            fill_opacity=fill,
            stroke_width=stroke(width),
            joint_type=LineJointType.ROUND,
            cap_style=CapStyleType.ROUND,
            z_index=layer,
        )
        self.set_points(points)
