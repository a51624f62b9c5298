"""Forecasts on a ruler of log odds, where stretching is multiplication and a change of mix is a shift."""

import numpy as np
from scipy.special import logit

from metric_lectures.stage import Glyph, Ink, Pen, Role, Style, Weight, Widget, by, outlines, state, words
from metrics_core import Sweep

from data import BOLD, CAREFUL, GROUPS, LIKELY, ink_for, percent

_REACH = 7.2  # The log odds at either end of the ruler.
_TICKS = np.arange(-6, 7, 2)
RAINY_PARTS = round(10 * GROUPS.mean[LIKELY])
DRY_PARTS, POWER = 10 - RAINY_PARTS, round(BOLD.boldness)


class OddsRuler(Widget[Sweep]):
    """The five forecasts on a ruler, each tied to where it stood `before`, on a rail above."""

    before: Sweep = state()
    ink: Ink | None = state(None)

    def draw(self, pen: Pen) -> None:
        area, ink = self.region.inset(top=20, bottom=110), self.ink or ink_for(self.data)

        def places(odds: np.ndarray, up: float) -> np.ndarray:
            return area.points(0.5 + odds / (2 * _REACH), up)

        old, new = (
            places(logit(np.unique(days.scores)), up) for days, up in ((self.before, 1), (self.data, 0))
        )
        pen.line("rail", area.point(0, 1), area.point(1, 1), ink=Role.LINE, weight=Weight.LINE)
        pen.line("ruler", area.point(0, 0), area.point(1, 0), weight=Weight.LINE)
        feet = places(_TICKS, 0)
        pen.shape("marks", outlines.segments(feet, feet + by(down=16)), Role.MUTED, weight=Weight.THIN)
        for tick, foot in zip(_TICKS, feet, strict=True):
            pen.text(f"ticks.{tick}", str(tick).replace("-", "−"), foot + by(down=42), Style.TICK)
        pen.text("name", words("log_odds"), area.point(0.5, 0) + by(down=88))
        pen.shape("ties", outlines.segments(old, new), ink, weight=Weight.THIN + 1)
        pen.glyphs("before", Glyph.DOT, old, 24, ink_for(self.before))
        pen.glyphs("after", Glyph.DOT, new, 32, ink)


class CubedOdds(Widget[None]):
    """One `careful` forecast as odds, and the `bold` one that cubing them gives."""

    def draw(self, pen: Pen) -> None:
        lines = {
            CAREFUL: f"{percent(CAREFUL.says(LIKELY))} → {RAINY_PARTS} : {DRY_PARTS}",
            BOLD: f"{RAINY_PARTS}³ : {DRY_PARTS}³ = {RAINY_PARTS**POWER} : {DRY_PARTS**POWER}"
            f" → {percent(BOLD.says(LIKELY))}",
        }
        for (who, text), row in zip(lines.items(), self.region.rows(1, 1, gap=0), strict=True):
            pen.text(who.key, text, row.center, Style.TITLE, who.ink, room=row.width)
