"""Glyphs as SVG path data, which the stage and the explorer both draw."""

from functools import cache
from typing import NamedTuple


class GlyphPaths(NamedTuple):
    """`hollow` is the outline of an actual negative, if that differs."""

    solid: str
    hollow: str | None = None

    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        import svgelements  # Slow to import, and `--help` has no use for it.

        return tuple(map(float, svgelements.Path(self.solid).bbox() or (0, 0, 0, 0)))  # type: ignore[return-value]


BUILT_IN = {
    "person": GlyphPaths("M14 36a36 36 0 0 1 72 0a36 36 0 0 1-72 0ZM0 230V138a50 50 0 0 1 100 0V230Z"),
    "envelope": GlyphPaths("M0 9L50 47L100 9V72H0ZM3 0H97L50 36Z", "M0 0H100V72H0ZM0 0L50 40L100 0"),
    "dot": GlyphPaths("M0 50a50 50 0 0 1 100 0a50 50 0 0 1-100 0Z"),
    "square": GlyphPaths("M0 0H100V100H0Z"),
    "triangle": GlyphPaths("M50 0L100 88H0Z"),
    "diamond": GlyphPaths("M50 0L100 50L50 100L0 50Z"),
}


@cache
def glyph_paths(name_or_path: str) -> GlyphPaths | None:
    """None if it is neither a built-in glyph's name nor a path with an area."""
    if built_in := BUILT_IN.get(name_or_path.lower()):
        return built_in
    if not name_or_path.lstrip().startswith(("M", "m")):
        return None
    try:
        left, top, right, bottom = GlyphPaths(name_or_path).bounds()
    except (ValueError, TypeError, IndexError):
        return None
    return GlyphPaths(name_or_path) if right > left and bottom > top else None
