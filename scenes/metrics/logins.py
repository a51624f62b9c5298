"""A million honest logins, and the people behind a small share of them."""

import math

from metric_lectures.stage import Glyph, Layer, Pen, Region, Role, Style, Weight, Widget, words, written
from metrics_core import Cell
from metrics_core.examples import LOGINS, LOGINS_ON_BUDGET

_COLUMNS = 125


class Million(Widget):
    """Area counts logins. The corner is those locked out, and `detail` draws each of them."""

    def __init__(self, region: Region) -> None:
        self.detail = 0.0
        super().__init__(region.fitted(_COLUMNS**2 / LOGINS.fp, across=0))

    @property
    def corner(self) -> Region:
        side = math.sqrt(LOGINS.fpr or 0)
        return self.region.part(side, side, across=1, up=1)

    def draw(self, pen: Pen) -> None:
        pen.box("all.field", self.region, Cell.TN, fill=0.22, layer=Layer.PANEL)
        pen.text("all.name", words("logins", n=LOGINS.total), self.region.center, Style.TITLE, Cell.TN)
        pen.box("corner.ground", self.corner, Role.BACKGROUND)
        pen.faded(1 - self.detail).box("corner.block", self.corner, Cell.FP)
        if self.detail:
            places, pitch = self.corner.grid(LOGINS.fp, _COLUMNS)
            pen.faded(self.detail).glyphs(
                "corner.people", Glyph.DOT, places, 0.8 * pitch, Cell.FP, solid=False
            )


class Budget(Widget):
    """A seat for each lock-out that the budget allows, which fill as the threshold falls."""

    def draw(self, pen: Pen) -> None:
        if (counts := self.counts) is None:
            return
        gauge, locked, caught = self.region.columns(5, 2.4, 3)
        title, tray = gauge.inset(bottom=Style.TICK.size / 2).rows(1, 4, gap=0)
        pen.text(
            "gauge.name", words("budget", budget=LOGINS_ON_BUDGET.fpr), title.point(0.5, 0.7), Style.BODY
        )
        seats, pitch = tray.grid(LOGINS_ON_BUDGET.fp, 50)
        edge = Region.centered(tray.x, tray.y, 51 * pitch, (len(seats) / 50 + 1) * pitch)
        pen.box("gauge.edge", edge, Role.MUTED, fill=0, weight=Weight.THIN, radius=8)
        pen.glyphs("gauge.seats", Glyph.DOT, seats[::-1][: counts.fp], 0.8 * pitch, Cell.FP, solid=False)
        for name, region, number, ink in (
            ("locked", locked, written(counts.fp), Cell.FP),
            ("caught", caught, written(counts.recall, ".0%"), Cell.TP),
        ):
            pen.text(f"{name}.number", number, region.point(0.5, 0.55), Style.HERO, ink, room=region.width)
            pen.text(f"{name}.name", words(name), region.point(0.5, 0.2), Style.BODY, ink, room=region.width)
