"""The chance of being ill, in people: before any test, after one alarm, and after two."""

from fractions import Fraction

import numpy as np

from metric_lectures.stage import Glyph, Layer, Pen, Role, Style, Widget, words
from metrics_core import Cell

from data import RETEST, TEST

CHANCES = {
    "before": Fraction(TEST.positives, TEST.total),
    "once": Fraction(TEST.tp, TEST.flagged),
    "twice": Fraction(RETEST.precision or 0).limit_denominator(10),
}
_MOST_IN_A_LINE = 25


class Chances(Widget[None]):
    """A row of people for each of `CHANCES`, under its key."""

    def draw(self, pen: Pen) -> None:
        for (key, chance), row in zip(CHANCES.items(), self.region.rows(1, 1, 1, gap=0.4), strict=True):
            own, ill, total = pen.within(key), chance.numerator, chance.denominator
            own.box("panel", row, radius=Style.TICK.size / 2, layer=Layer.PANEL)
            names, crowd = row.grown(-Style.TICK.size / 2).columns(1, 1.8, gap=0.3)
            own.text("when", words(f"chance_{key}"), names.point(0.5, 0.86), room=names.width)
            odds = words("in", ill=ill, total=total)
            own.text("odds", odds, names.center, Style.NUMBER, room=names.width)
            term = words(f"term_{key}", value=float(chance))
            own.text("term", term, names.point(0.5, 0.12), Style.LABEL, Role.MUTED, room=names.width)

            across = min(total, _MOST_IN_A_LINE)
            lines, (line, column) = total // across, np.divmod(np.arange(total), across)
            places = crowd.points((column + 0.5) / across, 1 - (line + 0.5) / lines)
            width = min(0.78 * crowd.width / across, 0.9 * crowd.height / lines / Glyph.PERSON.aspect)
            inks = (Role.TEXT, Role.MUTED) if key == "before" else (Cell.TP, Cell.FP)
            own.glyphs("ill", Glyph.PERSON, places[:ill], width, inks[0])
            own.glyphs("healthy", Glyph.PERSON, places[ill:], width, inks[1], solid=False)
