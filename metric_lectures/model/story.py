"""What a lecture's cases are: how they are drawn, what their score counts, and what it cannot see."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Story:
    """A catalogue's `[story]` table.

    `glyph` is a built-in glyph's name, or SVG path data. `unit` fills `{unit}` in any line. `hidden` has a
    value for each case that its score cannot see, and the better score is score / hidden ** power.
    """

    glyph: str = "person"
    unit: str = ""
    hidden: tuple[float, ...] = ()
    power: float = 1
