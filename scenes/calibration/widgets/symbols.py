"""The signs for the weather: a drop for a rainy day, a ring for a dry one, and the sun."""

import numpy as np
from manim.typing import Point3D, Point3D_Array

from metric_lectures.stage import Glyph, Pen, Role, by, outlines

DROP = Glyph.named("drop")


def draw_days(pen: Pen, places: Point3D_Array, rained: np.ndarray, width: float) -> None:
    pen.glyphs("rainy", DROP, places[rained], 0.9 * width)
    pen.glyphs("dry", Glyph.DOT, places[~rained], width, Role.MUTED, solid=False)


def draw_sun(pen: Pen, center: Point3D, radius: float, rays: tuple[float, float], weight: float) -> None:
    """`rays` are the distances from the centre, in pixels, at which each ray starts and ends."""
    turns = np.linspace(0, 2 * np.pi, 12, endpoint=False)
    outward = np.array([by(np.cos(turn), np.sin(turn)) for turn in turns])
    pen.shape("disc", outlines.circles([center], radius), weight=weight)
    pen.shape("rays", outlines.segments(*(center + reach * outward for reach in rays)), weight=weight)
