"""Glyphs as SVG path data, which the stage and the explorer both draw."""

from functools import cache
from typing import NamedTuple


class GlyphPaths(NamedTuple):
    """SVG path data for drawing a case. `hollow` is the outline of an actual negative, if that differs."""

    solid: str
    hollow: str | None = None

    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        import svgelements  # Slow to import, and `--help` has no use for it.

        return tuple(map(float, svgelements.Path(self.solid).bbox() or (0, 0, 0, 0)))  # type: ignore[return-value]


def _face(head: str, eyes_at: int, nose_at: int, reach: int) -> GlyphPaths:
    """The head goes clockwise and the features anticlockwise, which makes them holes."""
    eyes = (50 - reach, 50 + reach)
    holes = "".join(f"M{x - 6} {eyes_at}a6 7 0 0 0 12 0a6 7 0 0 0-12 0Z" for x in eyes)
    dots = "".join(f"M{x} {eyes_at - 2}v4" for x in eyes)
    return GlyphPaths(f"{head}{holes}M42 {nose_at}l8 9l8-9Z", head + dots)


BUILT_IN = {
    "person": GlyphPaths("M14 36a36 36 0 0 1 72 0a36 36 0 0 1-72 0ZM0 230V138a50 50 0 0 1 100 0V230Z"),
    "envelope": GlyphPaths("M0 9L50 47L100 9V72H0ZM3 0H97L50 36Z", "M0 0H100V72H0ZM0 0L50 40L100 0"),
    "dot": GlyphPaths("M0 50a50 50 0 0 1 100 0a50 50 0 0 1-100 0Z"),
    "square": GlyphPaths("M0 0H100V100H0Z"),
    "triangle": GlyphPaths("M50 0L100 88H0Z"),
    "diamond": GlyphPaths("M50 0L100 50L50 100L0 50Z"),
    "drop": GlyphPaths("M50 0C62 26 100 56 100 85a50 50 0 0 1-100 0C0 56 38 26 50 0Z"),
    "cat": _face(
        "M9 0L35 19Q50 15 65 19L91 0L94 38Q101 50 99 60Q92 90 50 90Q8 90 1 60Q-1 50 6 38Z", 49, 64, 20
    ),
    "dog": _face(
        "M28 5Q50-3 72 5Q94 6 101 46Q102 66 88 62Q81 58 79 42L77 68Q76 94 50 94"
        "Q24 94 23 68L21 42Q19 58 12 62Q-2 66-1 46Q6 6 28 5Z",
        36,
        62,
        13,
    ),
    "fox": _face("M10 0L38 28H62L90 0L90 44L104 60L69 77L57 100H43L31 77L-4 60L10 44Z", 53, 83, 18),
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
