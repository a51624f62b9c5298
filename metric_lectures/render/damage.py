"""Rectangles of pixels that need redrawing."""

from typing import NamedTuple


class Rect(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int
