"""The calendar, one day of it, and what the forecasters said."""

import numpy as np
from manim.typing import Point3D_Array

from metric_lectures.stage import (
    Glyph,
    Layer,
    Pen,
    Region,
    RocPlot,
    Role,
    Style,
    Weight,
    Widget,
    by,
    outlines,
    state,
    words,
    written,
)

from data import BOLD, CAREFUL, DATES, GROUP_OF, GROUPS, RAINED, SUREST, Forecaster, percent
from widgets.symbols import draw_days, draw_sun

CALL_FROM = 0.5  # The threshold that turns a forecast into a yes or no.
DRY_DAY = int(np.flatnonzero((GROUP_OF == SUREST) & ~RAINED)[0])
_WEEK = 10


def one_in(who: Forecaster) -> int:
    """By the highest forecast, one day in this many stays dry."""
    return round(1 / (1 - who.says(SUREST)))


class Calendar(Widget[None]):
    """The hundred days as tiles. A driver's value is the date that is ringed. Each share runs from 0 to 1."""

    judged: float = state(0.0)  # Dims the days on which a plain yes or no was wrong.
    numbered: float = state(0.0)  # Writes the careful forecast on each day.
    picked: np.ndarray = state(np.zeros(len(GROUPS)))  # Lights each group's tiles.
    gone: np.ndarray = state(np.zeros(len(GROUPS)))  # Hides each group's days, once the diagram draws them.

    def tile(self, day: int) -> Region:
        row, column = divmod(int(DATES[day]), _WEEK)
        return self.region.square().part(0.1, 0.1, column / (_WEEK - 1), 1 - row / (_WEEK - 1)).grown(-2)

    def places(self) -> Point3D_Array:
        places, pitch = self.region.square().grid(len(DATES), _WEEK)
        return places[DATES] + by(down=-0.22 * pitch * self.numbered)

    def draw(self, pen: Pen) -> None:
        places, side = self.places(), self.tile(0).width
        is_right = (CAREFUL.days.scores >= CALL_FROM) == RAINED
        tiles = [self.tile(day) for day in range(len(DATES))]
        width = side * (0.55 - 0.23 * self.numbered)
        for group, said in enumerate(GROUPS.mean):
            own = np.flatnonzero(group == GROUP_OF)
            outline = np.concatenate([outlines.rectangle(tiles[day], 10) for day in own])
            pen.shape(f"tiles.{group}", outline, Role.PANEL, fill=1, layer=Layer.PANEL)
            pen.shape(f"lit.{group}", outline, CAREFUL.ink, fill=0.4 * self.picked[group], layer=Layer.AREA)
            for right in (True, False):
                days = own[is_right[own] == right]
                opacity = (1 - self.gone[group]) * (1 if right else 1 - 0.85 * self.judged)
                draw_days(
                    pen.within(f"days.{group}.{right}").faded(opacity), places[days], RAINED[days], width
                )
            for day in own if self.numbered else ():
                under, faded = tiles[day].point(0.5, 0.27), pen.faded(2 * self.numbered - 1)
                unpicked = self.picked.max() - self.picked[group]
                faded.faded(1 - 0.75 * unpicked).text(
                    f"said.{group}.{day}", f"{100 * said:.0f}", under, Style.TICK, Role.TEXT
                )
        if self.value is not None:
            today = tiles[day_on(self.value)]
            pen.box("today", today, Role.TEXT, fill=0, weight=Weight.LINE, radius=10, layer=Layer.FIGURE)


def day_on(date: float) -> int:
    return int(np.flatnonzero(round(date) == DATES)[0])


class Sky(Widget[None]):
    """One tile of the calendar, large. Parts: `unknown`, and then `sun` and `verdict`."""

    def draw(self, pen: Pen) -> None:
        tile = self.region.square()
        pen.box("tile", tile, radius=tile.width / 16)
        pen.text("unknown", "?", tile.center, Style.HERO, Role.MUTED)
        middle, size = tile.point(0.5, 0.58), tile.width
        draw_sun(pen.within("sun"), middle, 0.17 * size, (0.23 * size, 0.31 * size), size / 50)
        pen.text("verdict", words("stays_dry"), tile.point(0.5, 0.14), Style.NUMBER)


class SurestMornings(Widget[None]):
    """The days that got the highest forecast, with the dry ones `marked` and their `count`."""

    def draw(self, pen: Pen) -> None:
        tile, rained = self.region.square(), RAINED[GROUP_OF == SUREST]
        pen.box("tile", tile, radius=tile.width / 16)
        places, pitch = tile.grown(-40).inset(bottom=110).grid(len(rained), 5)
        is_rainy = np.sort(rained)
        draw_days(pen.within("days"), places, is_rainy, 0.55 * pitch)
        pen.glyphs("marked", Glyph.DOT, places[~is_rainy], 0.7 * pitch, solid=False, layer=Layer.TEXT)
        count = words("dry_of", dry=int((~rained).sum()), days=len(rained))
        pen.text("count", count, tile.point(0.5, 0.11), Style.TITLE)


class ForecastCards(Widget[None]):
    """Each forecaster's forecast for the driver's date.

    Parts of `careful` and `bold`: `said`, and hidden at first `accuracy`, `auc`, `odds` and `one_in`.
    """

    def __init__(self, region: Region) -> None:
        super().__init__(region)
        self.hide(*both("accuracy"), *both("auc"), *both("odds"), *both("one_in"))

    def draw(self, pen: Pen) -> None:
        for who, card in zip((CAREFUL, BOLD), self.region.rows(1, 1, gap=0.5), strict=True):
            own = pen.within(who.key)
            own.box("card", card, radius=24)
            left, right = card.grown(-0.6 * Style.LABEL.line).columns(1, 1, gap=0.5)
            who.draw_name(own, left.point(0, 0.9), Style.TITLE)
            said, morning = percent(who.days.scores[day_on(self.value or 0)]), own.within("said")
            morning.text(
                "value", said, left.point(0, 0.48), Style.HERO, who.ink, align="left", room=left.width
            )
            morning.text("name", words("of_rain"), left.point(0, 0.08), ink=Role.MUTED, align="left")
            results = {"accuracy": who.days.at(CALL_FROM).accuracy, "auc": who.days.auc}
            for (name, result), half in zip(results.items(), (left, right), strict=True):
                own.text(f"{name}.value", written(result), half.point(0, 0.48), Style.HERO, align="left")
                own.text(f"{name}.name", words(name), half.point(0, 0.08), ink=Role.MUTED, align="left")
            self._draw_odds(own, who, right)

    @staticmethod
    def _draw_odds(pen: Pen, who: Forecaster, region: Region) -> None:
        count, field = one_in(who), region.inset(bottom=Style.BODY.line)
        places, pitch = field.grid(count, 5 if count <= 10 else 40)
        dry = places[count * 53 // 100 + 1]
        draw_days(pen.within("odds.days"), places, (places != dry).any(axis=1), 0.7 * pitch)
        pen.glyphs(
            "odds.ring", Glyph.DOT, dry, max(pitch, Style.LABEL.line), who.ink, solid=False, layer=Layer.TEXT
        )
        pen.text("one_in", words("one_in", n=count), region.point(0.5, 0.08), Style.NAME, who.ink)


def both(part: str) -> list[str]:
    """The keys of one part on both forecasters' cards."""
    return [f"{who.key}.{part}" for who in (CAREFUL, BOLD)]


class SharedRoc(RocPlot):
    """The careful forecaster's ROC curve, with the bold one's on top of it as `twin`."""

    def __init__(self, region: Region) -> None:
        super().__init__(CAREFUL.days, region)
        self.unhide("guess")

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        corners = self.at(BOLD.days.roc.x, BOLD.days.roc.y)
        pen.line(
            "curve.wide",
            *self.at(CAREFUL.days.roc.x, CAREFUL.days.roc.y),
            ink=CAREFUL.ink,
            weight=3 * Weight.CURVE,
        )
        pen.line("twin.edge", *corners, ink=Role.PANEL, weight=Weight.CURVE + Weight.LINE, layer=Layer.TEXT)
        pen.line("twin.line", *corners, ink=BOLD.ink, weight=Weight.CURVE, layer=Layer.HANDLE)
        CAREFUL.draw_name(pen.within("curve.sign"), self.at(0.5, 0.3))
        BOLD.draw_name(pen.within("twin.sign"), self.at(0.5, 0.18))
