"""Roles into the running theme's colours, and the order in which things are stacked."""

from enum import IntEnum
from functools import cache

from manim import ManimColor, interpolate_color

from metric_lectures.model.palette import THEMES, Role
from metric_lectures.stage.context import current_theme
from metrics_core import Cell

Ink = Role | Cell | ManimColor


class Layer(IntEnum):
    """z-indices, so that stacking does not depend on the order of entrances."""

    PANEL = -2
    AREA = -1
    LINE = 0
    FIGURE = 1
    TEXT = 2
    HANDLE = 3
    VEIL = 5
    SPOTLIT = 6
    VISOR = 8  # From here up, things stay put while the camera moves.
    HEADING = 9
    PINNED = 20  # Added to a pinned widget's own layers.


class Weight(IntEnum):
    """Line widths."""

    GRID = 1
    THIN = 2
    LINE = 4
    CURVE = 8


def color(ink: Ink) -> ManimColor:
    """A `Role` or a `Cell` in the running theme. Any argument called `ink` takes either, or a colour."""
    return ink if isinstance(ink, ManimColor) else _parsed(THEMES[current_theme()][Role(ink)])


def channels(ink: Ink) -> tuple[float, ...]:
    """Red, green and blue, quickly enough for every part of every frame."""
    return tuple(ink.to_rgb().tolist()) if isinstance(ink, ManimColor) else _channels(current_theme(), ink)


@cache
def _channels(theme: str, ink: Role | Cell) -> tuple[float, ...]:
    return tuple(ManimColor(THEMES[theme][Role(ink)]).to_rgb().tolist())


def mix(one: Ink, other: Ink, share: float) -> Ink:
    """The ink that is `share` of the way from one to the other."""
    if not 0 < share < 1:
        return other if share >= 1 else one
    return interpolate_color(color(one), color(other), share)


@cache
def _parsed(hex_code: str) -> ManimColor:
    return ManimColor(hex_code)
