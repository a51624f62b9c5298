"""How a VMobject is filled and stroked, read once for both the video and the vector figures."""

from __future__ import annotations

from functools import lru_cache
from struct import iter_unpack
from typing import NamedTuple

import cairo
import numpy as np
from manim import Camera, CapStyleType, LineJointType, VMobject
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


def paints_of(mobject: VMobject, camera: Camera) -> tuple[Paint, ...]:
    """The visible passes in Manim's order and units: the background stroke, the fill and the stroke.

    It is asked of every mobject in every frame, and gives the very same tuple for a style that it has seen.
    """
    under = np.asarray(camera.get_stroke_rgbas(mobject, background=True), float)
    fill = np.asarray(camera.get_fill_rgbas(mobject), float)
    line = np.asarray(camera.get_stroke_rgbas(mobject), float)
    return _paints(
        (under.tobytes(), fill.tobytes(), line.tobytes()),
        (mobject.get_stroke_width(background=True), None, mobject.get_stroke_width()),
        camera.cairo_line_width_multiple,
        mobject.joint_type,
        mobject.cap_style,
        _gradient_of(mobject, camera) if len(under) > 1 or len(fill) > 1 or len(line) > 1 else (),
    )


@lru_cache(maxsize=4096)
def _paints(
    packed_colors: tuple[bytes, ...],
    widths: tuple[float | None, ...],
    width_unit: float,
    join: LineJointType,
    cap: CapStyleType,
    gradient: tuple[float, ...],
) -> tuple[Paint, ...]:
    """Values are rounded, so that interpolating between two equal styles does not count as a change."""
    paints = []
    corners = LINE_JOIN_MAP[join], CAP_STYLE_MAP[cap]
    for packed, width in zip(packed_colors, widths, strict=True):
        colors = tuple(tuple(round(value, 9) for value in rgba) for rgba in iter_unpack("4d", packed))
        if width != 0 and any(color[3] > 0 for color in colors):
            stroke = None if width is None else Stroke(round(float(width) * width_unit, 12), *corners)
            paints.append(Paint(stroke, colors, gradient if len(colors) > 1 else ()))
    return tuple(paints)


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
