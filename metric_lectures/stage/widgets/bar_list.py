"""Any values as a list of named bars."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from metric_lectures.model.palette import Role, series_ink
from metric_lectures.model.text import numerals
from metric_lectures.stage.declarations import state
from metric_lectures.stage.drawing.glyphs import Glyph
from metric_lectures.stage.drawing.pen import Pen
from metric_lectures.stage.drawing.styles import Style
from metric_lectures.stage.drawing.theme import Ink, Layer
from metric_lectures.stage.layout import Region, at, by
from metric_lectures.stage.widget import Widget

_THICKEST = 56
_GAP = 24


@dataclass(frozen=True)
class Bar:
    """One row of a `BarList`. A `value` of None is undefined, and has no bar.

    Without an `ink`, it takes the next of `SERIES`. `glyph` stands before the name, `text` replaces the
    written value, and `start` is where the bar begins, as in a waterfall chart.
    """

    name: str
    value: float | None
    ink: Ink | None = None
    glyph: Glyph | None = None
    text: str | None = None
    start: float = 0


class BarList(Widget[Mapping[str, Bar]]):
    """A name, a bar and a number for each `Bar`. For metrics that follow a threshold, see `Bars`.

    A whole track stands for `full`. `write` turns a value into text, and `style` is the numbers' style.
    With `stacked`, each name and number stand above their bar. Bars and numbers grow as `grown` goes from 0
    to 1.
    Parts: `title`, `subtitle`, and under each bar's key its `glyph`, `name`, `track`, `bar` and `value`.

    >>> photos = garden_photos()
    >>> bars = {name: Bar(name, auc) for name, auc in zip(photos.classes, photos.aucs)}
    >>> BarList(bars, region.part(0.6, 0.7), title="AUC against the rest")
    """

    title: str = state("")
    subtitle: str = state("")
    full: float = state(1.0)
    grown: float = state(1.0)
    stacked: bool = state(False)
    style: Style = state(Style.TITLE)
    write: Callable[[float], str] = state(numerals.rate)
    optional_parts = ("title", "subtitle")
    _default_shape = (0.6, 0.7)

    def __init__(
        self, bars: Mapping[str, Bar] | None = None, region: Region | None = None, **options: Any
    ) -> None:
        super().__init__(region, bars or {}, **options)

    @property
    def bars(self) -> Mapping[str, Bar]:
        """The bars to draw, which are `data`. Override this to work them out from your own state."""
        return self.data

    def draw(self, pen: Pen) -> None:
        bars, body = self.bars, self._draw_titles(pen)
        if not bars:
            return
        rows = body.rows(*[1] * len(bars), gap=0)
        style = self.style.at_most(rows[0].height * (0.45 if self.stacked else 0.7))
        named = Style.TITLE.at_most(0.7 * style.size)
        indent = named.size if self.stacked else min(2 * named.line, rows[0].height)
        indent *= any(bar.glyph for bar in bars.values())
        names = min(max(named.width(bar.name or " ") for bar in bars.values()), 0.4 * body.width)
        # The tracks leave room for the widest number, so that they keep still as the numbers change.
        numbers = max(map(style.width, [self.write(self.full), *(bar.text or " " for bar in bars.values())]))
        for place, ((key, bar), row) in enumerate(zip(bars.items(), rows, strict=True)):
            own, ink = pen.within(key), series_ink(place) if bar.ink is None else bar.ink
            value, y = bar.value and bar.value * self.grown, row.y
            if self.stacked:
                thickness = min(0.2 * row.height, _THICKEST)
                y -= thickness / 2 + 0.15 * style.size
                track = Region(row.left, y + 0.75 * style.size, row.width, thickness)
            else:
                track = row.inset(indent + names + _GAP, right=numbers + _GAP)
                track = track.part(height=min(0.5, _THICKEST / row.height))
            text = bar.text or (numerals.rate(None) if value is None else self.write(value))
            taken = own.text("value", text, at(row.right, y), style, ink, align="right")
            start = at(row.left, y + 0.365 * (style.size - named.size) * self.stacked)
            if bar.glyph:
                width = 0.74 * indent / max(bar.glyph.aspect, 1)
                own.glyphs("glyph", bar.glyph, start + by(0.37 * indent), width, ink)
            if bar.name:
                room = taken.left - row.left - indent - _GAP if self.stacked else names + 1
                own.text("name", bar.name, start + by(indent), named, ink, align="left", room=room)
            low, high = sorted(
                min(max(end / self.full, 0), 1) for end in (bar.start, bar.start + (value or 0))
            )
            length = Region(
                track.left + low * track.width, track.top, (high - low) * track.width, track.height
            )
            own.box("track", track, Role.LINE, fill=0.5, radius=8)
            own.box("bar", length, ink, radius=8, layer=Layer.LINE)

    def _draw_titles(self, pen: Pen) -> Region:
        """Returns the room that is left for the bars."""
        body = self.region
        large = self.style if self.stacked else Style.BODY
        for key, text, style in (("title", self.title, large), ("subtitle", self.subtitle, Style.TICK)):
            if text:
                anchor = at(body.left, body.top + style.line / 2)
                pen.text(key, text, anchor, style, align="left", room=body.width)
                body = body.inset(top=style.line)
        return body
