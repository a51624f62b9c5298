"""What the marks of a picture mean."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from metric_lectures.model.palette import Role
from metric_lectures.stage.declarations import state
from metric_lectures.stage.drawing.glyphs import Glyph
from metric_lectures.stage.drawing.pen import Pen
from metric_lectures.stage.drawing.styles import Style
from metric_lectures.stage.drawing.theme import Ink, Weight
from metric_lectures.stage.layout import Region, by
from metric_lectures.stage.widget import Widget


class Swatch(Enum):
    """A sample in a `Legend`, for what is not drawn with a glyph."""

    LINE = auto()
    DASHED = auto()
    AREA = auto()


@dataclass(frozen=True)
class LegendEntry:
    """One line of a `Legend`. Its `sample` is a `Glyph`, a `Swatch`, or a symbol such as "+".

    `note` stands at the line's right end. A glyph or an area that is not `solid` is hollow or faint.
    """

    name: str
    sample: Glyph | Swatch | str
    ink: Ink = Role.TEXT
    note: str = ""
    solid: bool = True


class Legend(Widget[Mapping[str, LegendEntry]]):
    """Samples with their names, one under another or, with `across`, side by side.

    Parts, under each entry's key: `sample`, `name` and `note`.

    >>> ill, well = LegendEntry("ill", Glyph.PERSON), LegendEntry("well", Glyph.PERSON, solid=False)
    >>> guess = LegendEntry("guessing", Swatch.DASHED, Role.MUTED, note="AUC 0.5")
    >>> Legend({"ill": ill, "well": well, "guess": guess}, region.part(0.35, 0.35))
    """

    across: bool = state(False)
    style: Style = state(Style.NAME)
    optional_parts = ()
    _default_shape = (0.35, 0.3)

    def __init__(
        self, entries: Mapping[str, LegendEntry], region: Region | None = None, **options: Any
    ) -> None:
        super().__init__(region, entries, **options)

    def draw(self, pen: Pen) -> None:
        shares = [1] * len(self.data)
        places = self.region.columns(*shares) if self.across else self.region.rows(*shares, gap=0)
        for (key, entry), place in zip(self.data.items(), places, strict=True):
            if self.across and not entry.note:
                place = place.part(min(1, (2 * self.style.size + self.style.width(entry.name)) / place.width))
            self.draw_entry(pen.within(key), entry, place, self.style)

    @staticmethod
    def draw_entry(pen: Pen, entry: LegendEntry, row: Region, style: Style = Style.NAME) -> None:
        """Draw one entry, as part of a widget of your own."""
        sample, ink, size = entry.sample, entry.ink, style.size
        box = Region(
            row.left, row.y - 0.6 * size, (0.6 if isinstance(sample, str) else 1.3) * size, 1.2 * size
        )
        if isinstance(sample, Glyph):
            pen.glyphs(
                "sample", sample, box.center, box.height / max(sample.aspect, 1), ink, solid=entry.solid
            )
        elif isinstance(sample, str):
            pen.text("sample", sample or " ", box.point(0, 0.5), style, ink, align="left")
        elif sample is Swatch.AREA:
            pen.box("sample", box.part(height=0.6), ink, fill=1 if entry.solid else 0.4)
        else:
            is_dashed = sample is Swatch.DASHED
            weight = Weight.LINE if is_dashed else Weight.CURVE
            pen.line("sample", box.point(0, 0.5), box.point(1, 0.5), ink=ink, weight=weight, dashed=is_dashed)
        end = row.right
        if entry.note:
            note = pen.text("note", entry.note, row.point(1, 0.5), Style(size), ink, align="right")
            end = note.left - size / 2
        start = box.point(1, 0.5) + by(0.4 * size)
        pen.text("name", entry.name, start, style, ink, align="left", room=end - box.right - 0.4 * size)
