"""How a VMobject is filled and stroked, read once for both the video and the vector figures."""

from __future__ import annotations

from typing import NamedTuple

import cairo
import numpy as np
from manim import Camera, VMobject
from manim.camera.camera import CAP_STYLE_MAP, LINE_JOIN_MAP


class Stroke(NamedTuple):
    width: float
    join: cairo.LineJoin
    cap: cairo.LineCap


class Paint(NamedTuple):
    """One pass over a path: a stroke, or the fill if `stroke` is None.

    `colors` are RGBA. Several of them make a gradient, whose ends are at `gradient`, as x0, y0, x1, y1.
    """

    stroke: Stroke | None
    colors: tuple[tuple[float, ...], ...]
    gradient: tuple[float, ...]

    def set_source(self, context: cairo.Context, *, swap_red_and_blue: bool = False) -> None:
        """The swap is for Manim's pixel array, which Manim reads as RGBA while Cairo writes BGRA."""
        colors = [(b, g, r, a) for r, g, b, a in self.colors] if swap_red_and_blue else self.colors
        if not self.gradient:
            context.set_source_rgba(*colors[0])
            return
        pattern = cairo.LinearGradient(*self.gradient)
        for index, color in enumerate(colors):
            pattern.add_color_stop_rgba(index / (len(colors) - 1), *color)
        context.set_source(pattern)


def paints_of(mobject: VMobject, camera: Camera) -> list[Paint]:
    """The visible passes in Manim's order and units: the background stroke, the fill and the stroke.

    Values are rounded, so that interpolating between two equal styles does not count as a change.
    """
    paints = []
    for rgbas, width in (
        (camera.get_stroke_rgbas(mobject, background=True), mobject.get_stroke_width(background=True)),
        (camera.get_fill_rgbas(mobject), None),
        (camera.get_stroke_rgbas(mobject), mobject.get_stroke_width()),
    ):
        if width == 0:
            continue
        colors = tuple(map(tuple, rgbas.round(9).tolist()))
        if any(color[3] > 0 for color in colors):
            stroke = None
            if width is not None:
                line_width = round(float(width) * camera.cairo_line_width_multiple, 12)
                stroke = Stroke(
                    line_width, LINE_JOIN_MAP[mobject.joint_type], CAP_STYLE_MAP[mobject.cap_style]
                )
            paints.append(Paint(stroke, colors, _gradient_of(mobject, camera) if len(colors) > 1 else ()))
    return paints


def style_key(mobject: VMobject, camera: Camera) -> tuple[object, ...]:
    """A value that changes whenever `paints_of` would, and is cheap enough to take in every frame."""
    fill, stroke, under = mobject.get_fill_rgbas(), mobject.get_stroke_rgbas(), mobject.get_stroke_rgbas(True)
    return (
        fill.tobytes(),
        stroke.tobytes(),
        under.tobytes(),
        mobject.get_stroke_width(),
        mobject.get_stroke_width(True),
        mobject.joint_type,
        mobject.cap_style,
        _gradient_of(mobject, camera) if len(fill) > 1 or len(stroke) > 1 or len(under) > 1 else (),
    )


def fill_or_stroke(context: cairo.Context, stroke: Stroke | None) -> None:
    """Stroke the context's path, or without a stroke fill it. The path is kept for the next pass."""
    if stroke is None:
        context.fill_preserve()
        return
    context.set_line_width(stroke.width)
    context.set_line_join(stroke.join)
    context.set_line_cap(stroke.cap)
    context.stroke_preserve()


def _gradient_of(mobject: VMobject, camera: Camera) -> tuple[float, ...]:
    ends = np.array(mobject.get_gradient_start_and_end_points())
    return tuple(camera.transform_points_pre_display(mobject, ends)[:, :2].ravel().tolist())
