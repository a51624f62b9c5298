"""Roles into the running theme's colours, and the order in which things are stacked."""

from enum import IntEnum
from functools import cache

from manim import ManimColor

from metric_lectures.model.palette import THEMES, Role
from metric_lectures.stage.production import current_theme
from metrics_core import Cell

Ink = Role | Cell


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
    HEADING = 9


def color(ink: Ink) -> ManimColor:
    return _parsed(THEMES[current_theme()][Role(ink)])


@cache
def _parsed(hex_code: str) -> ManimColor:
    return ManimColor(hex_code)
