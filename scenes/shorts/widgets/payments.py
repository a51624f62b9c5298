"""A day's payments from close up, the rule that passes them all, and a tray for what a detector flags."""

from dataclasses import replace

import numpy as np
from manim.typing import Point3D

from metric_lectures.stage import (
    Glyph,
    Haystack,
    Layer,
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
)
from metrics_core import Cell

from data import CAUGHT, DAY

COLUMNS = 25
ROWS = DAY.total // COLUMNS
CLOSE_UP = 5  # How many coins fit across the close-up.


class Coins(Widget[None]):
    """The payments as coins, the first `passed` of them marked. `distance` from 0 to 1 zooms out to all."""

    passed: float = state(1.0)
    distance: float = state(0.0)

    def draw(self, pen: Pen) -> None:
        region = self.region
        pitch = region.width / (CLOSE_UP * (COLUMNS / CLOSE_UP) ** self.distance)
        across = (np.arange(COLUMNS) - (COLUMNS - 1) / 2) * pitch
        down = (np.arange(ROWS) - (ROWS - 1) / 2) * pitch
        across = across[np.abs(across) < (region.width - 0.7 * pitch) / 2]
        down = down[np.abs(down) < (region.height - 0.7 * pitch) / 2]
        places = (region.center + across[:, None, None] * by(1) + down[:, None] * by(down=1)).reshape(-1, 3)
        ink = mix(Role.TEXT, Role.MUTED, self.distance)
        pen.glyphs("coins", Glyph.DOT, places, 0.75 * pitch, ink, solid=False)
        sign = replace(Style.NAME, size=0.45 * pitch)
        signs = pen.faded(sign.size / Style.TICK.size - 1)
        for number, place in enumerate(places if sign.size > Style.TICK.size else []):
            tick = signs.faded(0.45 * min(self.passed - number, 1) * (1 - 10 * self.distance))
            tick.glyphs(f"passed.{number}", Glyph.DOT, place, 0.75 * pitch, Cell.TN, layer=Layer.AREA)
            signs.text(f"signs.{number}", words("coin"), place, sign, ink)


class Rule(Widget[None]):
    """A card with the detector's only rule."""

    def draw(self, pen: Pen) -> None:
        card = self.region
        pen.box("card", card, Cell.TN, fill=0.15, weight=Weight.CURVE, radius=Style.LABEL.size)
        pen.text("rule", words("rule"), card.center, Style.NUMBER, Cell.TN, room=0.9 * card.width)


class FraudTray(Widget[None]):
    """The frauds, first at their places in a haystack, and as `lifted` goes to 1 above a `tray`.

    A driver's value is how many have dropped into the tray, each with a false alarm. As `gathered` goes to 1,
    all the frauds line up again, caught or not. Parts: `tray`, `frauds`, `alarms` and `count`.
    """

    lifted: float = state(0.0)
    gathered: float = state(0.0)

    def __init__(self, payments: Haystack, region: Region) -> None:
        self._seats, self._pitch = payments.seats()
        super().__init__(region)

    def draw(self, pen: Pen) -> None:
        caught, (loose, tray) = self.value or 0, self.region.rows(2, 7, gap=0.3)
        pen.box("tray.box", tray, radius=Style.LABEL.size, layer=Layer.PANEL)
        slots = {}
        for cell, row in zip((Cell.TP, Cell.FP), tray.part(0.94, 0.92).rows(1, 1, gap=0.1), strict=True):
            line, under = row.rows(5, 3, gap=0)
            slots[cell], pitch = line.grid(CAUGHT, CAUGHT)
            name = words(f"tray_{cell}", n=round(caught))
            pen.text(f"tray.{cell}", name, under.center, Style.BODY, cell)
        coin = 0.9 * pitch
        places = self._seats + (loose.grid(DAY.fn, DAY.fn)[0] - self._seats) * self.lifted
        goals, largest = self.region.part(height=0.8, up=1).grid(DAY.fn, 3)
        width = 0.75 * self._pitch + (coin - 0.75 * self._pitch) * self.lifted
        width += (0.92 * largest - width) * self.gathered
        for number, (place, goal) in enumerate(zip(places, goals, strict=True)):
            if share := min(max(caught - number, 0), 1):
                own = pen.within(f"alarms.{number}").faded(2 * share - 1)
                _draw_coin(own, slots[Cell.FP][number], coin, Cell.FP)
                place = place + (slots[Cell.TP][number] - place) * share
            cell = Cell.TP if number < round(caught) else Cell.FN
            _draw_coin(pen.within(f"frauds.{number}"), place + (goal - place) * self.gathered, width, cell)
        count = words("caught_of", n=round(caught), of=DAY.fn)
        pen.faded(4 * self.gathered - 3).text(
            "count", count, self.region.point(0.5, 0.09), Style.NUMBER, Role.TEXT, room=self.region.width
        )


def _draw_coin(pen: Pen, place: Point3D, width: float, cell: Cell) -> None:
    pen.glyphs("coin", Glyph.DOT, place, width, cell, solid=cell.positive)
    if (sign := replace(Style.NAME, size=0.62 * width)).size >= Style.TICK.size:
        pen.text("sign", words("coin"), place, sign, Role.BACKGROUND if cell.positive else cell)
