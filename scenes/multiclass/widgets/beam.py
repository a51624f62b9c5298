"""An average as the place where a beam balances."""

import numpy as np

from metric_lectures.stage import (
    SERIES,
    Glyph,
    Pen,
    Region,
    Role,
    Style,
    Weight,
    Widget,
    by,
    mix,
    state,
    words,
    written,
)
from metrics_core import Average, ClassScores, Metric

from data import ANIMALS, PHOTOS

_TICKS = np.linspace(0, 1, 11)
_FIRST_TRY, _STEEPEST = 0.2, 0.05


def f1_average(photos: ClassScores, how: Average) -> float:
    return photos.counts().average(Metric.F1, how) or 0


def _pile(count: int) -> tuple[int, int]:
    """How many columns and rows a pile of so many animals has."""
    columns = max(1, round((count / 1.6) ** 0.5))
    return columns, -(-count // columns)


class Beam(Widget[ClassScores]):
    """A beam from 0 to 1, on which each class stands at its F1. It balances at their average.

    Parts: `beam`, `pivot`, `piles.<k>`, and under them a bar for each average, such as `macro`.
    """

    crowded: float = state(0.0)  # At 0 each class is one animal, and at 1 it is all of its photos.
    balanced: float = state(0.0)  # The pivot slides from a first try, at 0, to the balance point.
    tipping: float = state(0.0)  # At 1, the beam tilts for as long as it is out of balance.

    def draw(self, pen: Pen) -> None:
        (_, above), (names, below) = (band.columns(1, 5.4) for band in self.region.rows(3, 1.6, gap=2))
        above, below = (band.inset(right=1.15 * Style.NUMBER.line) for band in (above, below))
        macro, weighted = (f1_average(self.data, how) for how in (Average.MACRO, Average.WEIGHTED))
        balance = macro + (weighted - macro) * self.crowded
        pivot = _FIRST_TRY + (balance - _FIRST_TRY) * self.balanced
        slope = _STEEPEST * self.tipping * (1 - self.balanced)

        def on_beam(f1: float) -> np.ndarray:
            return above.point(f1, 0) + by(down=slope * (f1 - pivot) * above.width)

        pen.line("beam.bar", on_beam(0), on_beam(1), ink=Role.TEXT, weight=Weight.CURVE)
        for n, f1 in enumerate(_TICKS):
            pen.line(
                f"beam.{n}.tick", on_beam(f1), on_beam(f1) + by(down=2 * Weight.CURVE), weight=Weight.LINE
            )
        for end in (0, 1):
            under = on_beam(end) + by(down=Style.LABEL.line)
            pen.text(f"beam.ends.{end}", words("f1_is", f1=end), under, Style.LABEL, Role.MUTED)
        size = Style.TITLE.line
        pen.glyphs("pivot", Glyph.TRIANGLE, on_beam(pivot) + by(down=0.5 * size), size, Role.TEXT)
        for k, f1 in enumerate(self.data.counts().rates(Metric.F1)):
            self._draw_pile(pen.within(f"piles.{k}"), k, f1 or 0.0, on_beam(f1 or 0.0), above)
        for how, name, row in zip(
            Average, names.rows(1, 1, 1, gap=0), below.rows(1, 1, 1, gap=0), strict=True
        ):
            self._draw_bar(pen.within(how), how, name, row)

    def _draw_pile(self, pen: Pen, k: int, f1: float, foot: np.ndarray, room: Region) -> None:
        count, lone = self.data.sizes[k], room.width * 0.095
        (columns, rows), tallest = _pile(count), _pile(max(self.data.sizes))[1]
        pitch = min(0.525 * lone, (room.height - Style.TITLE.line) / tallest)
        row, column = np.divmod(np.arange(count), columns)
        offsets = np.array(
            [
                by((c - (columns - 1) / 2) * pitch, -(r + 0.55) * pitch)
                for r, c in zip(row, column, strict=True)
            ]
        )
        places = foot + offsets * self.crowded + by(down=-0.53 * lone * (1 - self.crowded))
        width = lone + (0.94 * pitch - lone) * self.crowded
        pen.glyphs("animals", ANIMALS[k], places if self.crowded else places[:1], width, SERIES[k])
        height = lone + (rows * pitch - lone) * self.crowded
        pen.text(
            "f1",
            written(f1),
            foot + by(down=-height - 0.6 * Style.BODY.line),
            Style.TITLE.at_most(Style.BODY.size),
            SERIES[k],
        )

    def _draw_bar(self, pen: Pen, how: Average, name: Region, row: Region) -> None:
        now, first, track = f1_average(self.data, how), f1_average(PHOTOS, how), row.part(height=0.36)
        pen.text("name", words(how), name.point(0, 0.5), Style.BODY, align="left", room=name.width)
        pen.box("track", track, Role.PANEL, radius=8)
        pen.box("fill", track.part(now, across=0), mix(Role.LINE, Role.MUTED, 0.5), radius=8)
        pen.text(
            "value",
            written(now),
            row.point(1, 0.5) + by(1.15 * Style.NUMBER.line),
            Style.TITLE.at_most(Style.BODY.size),
            align="right",
        )
        if self.data.total > PHOTOS.total:
            pen.line(
                "before", row.point(first, 0.14), row.point(first, 0.86), ink=Role.TEXT, weight=Weight.LINE
            )
            pen.arrow("change", row.point(first, 0.5), row.point(now, 0.5), Role.TEXT, Weight.CURVE)
