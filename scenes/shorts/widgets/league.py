"""Ten people in one model's order, and many such models side by side under their scores."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from metric_lectures.stage import (
    SERIES,
    Glyph,
    Ink,
    Layer,
    Pen,
    Region,
    Role,
    Style,
    Weight,
    Widget,
    mix,
    state,
    words,
)
from metrics_core import Sweep
from metrics_core.examples import TRIES

from data import BEST, TEN, winner_of

CHAMPION = SERIES[1]

_CUP = Glyph(
    "M18 0H82V8H100V24Q100 44 76 50Q68 62 56 65V78H72V92H28V78H44V65Q32 62 24 50Q0 44 0 24V8H18Z"
    "M7 15V24Q7 37 20 41Q18 30 18 15ZM82 15Q82 30 80 41Q93 37 93 24V15Z"
)


def places_among(orders: Sequence[Sweep], count: float) -> np.ndarray:
    """Each person's place from the bottom. A `count` of 1.5 is halfway from order 1 to order 2."""
    places = np.array([order.scores.argsort().argsort() for order in orders])
    return np.array([np.interp(count, range(len(orders)), person) for person in places.T])


def score_among(orders: Sequence[Sweep], count: float) -> float:
    """The AUC at `count`, interpolated, because a picture between two test sets has none of its own."""
    return float(np.interp(count, range(len(orders)), [order.auc for order in orders]))


def auc_of(places: np.ndarray) -> float:
    return Sweep(TEN.labels, places).auc


def _draw_order(pen: Pen, region: Region, places: np.ndarray, ink: Ink) -> list[Region]:
    """A card for each person, solid if they are sick."""
    cards = [region.part(1, 0.84 / TEN.total, up=place / (TEN.total - 1)) for place in places]
    for row, (card, is_sick) in enumerate(zip(cards, TEN.labels, strict=True)):
        edge = min(Weight.LINE, card.width / 12)
        pen.box(
            str(row), card.grown(-edge / 2), ink, fill=float(is_sick), weight=edge, radius=card.height / 4
        )
    return cards


class Trophy(Widget[None]):
    """A cup with a question mark on it."""

    def draw(self, pen: Pen) -> None:
        cup = self.region.fitted(1 / _CUP.aspect)
        pen.glyphs("cup", _CUP, cup.center, cup.width, CHAMPION)
        mark = replace(Style.HERO, size=0.5 * cup.height)
        pen.text("doubt", "?", cup.point(0.5, 0.68), mark, Role.BACKGROUND)


class Ranking(Widget[Sequence[Sweep]]):
    """A driver's value counts its way through the orders in `data`. Parts: `people.<row>`, `names`."""

    crowned: float = state(1.0)

    def worst_pair(self) -> list[str]:
        """In the first order, the highest healthy person and the lowest sick one."""
        rows = self.data[0].scores.argsort()
        return [f"people.{row}" for row in (rows[~TEN.labels[rows]][-1], rows[TEN.labels[rows]][0])]

    def draw(self, pen: Pen) -> None:
        count = self.value or 0
        ink = mix(Role.MUTED, CHAMPION, self.crowned)
        cards = _draw_order(pen.within("people"), self.region, places_among(self.data, count), ink)
        pen = pen.faded(8 * abs(count % 1 - 0.5) - 3)  # Names are out of sight while they pass one another.
        for row, (card, is_sick) in enumerate(zip(cards, TEN.labels, strict=True)):
            own, name = (Role.BACKGROUND, "sick") if is_sick else (ink, "healthy")
            width = 0.76 * card.height / Glyph.PERSON.aspect
            pen.glyphs(
                f"names.{row}.figure",
                Glyph.PERSON,
                card.inset(left=card.height).point(0, 0.5),
                width,
                own,
                solid=is_sick,
            )
            pen.text(f"names.{row}.text", words(name), card.center, Style.NAME, own)


class League(Widget[Sequence[Sequence[Sweep]]]):
    """A driver's value counts its way through the contests in `data`.

    As `crowned` goes to 1, each contest's winner stands out. With `retests`, the first winner always does.
    Parts: `models.<n>`, each an `order` under a `bar`, and the level of a `guess`.
    """

    crowned: float = state(0.0)
    retests: bool = state(False)

    def order(self, model: int) -> Region:
        return self._column(model)[1]

    def draw(self, pen: Pen) -> None:
        count, contests = self.value or 0, self.data
        winners = np.array(
            [BEST if self.retests else contest.index(winner_of(contest)) for contest in contests]
        )
        for number, orders in enumerate(zip(*contests, strict=True)):
            own, (track, order) = pen.within(f"models.{number}"), self._column(number)
            wins = float(np.interp(count, range(len(contests)), winners == number))
            ink = mix(Role.MUTED, mix(mix(Role.MUTED, Role.LINE, 0.5), CHAMPION, wins), self.crowned)
            _draw_order(own.within("order"), order, places_among(orders, count), ink)
            own.box("bar.now", track.part(height=score_among(orders, count), up=0), ink, radius=Weight.LINE)
            if self.retests and number == BEST:
                before = track.part(height=orders[0].auc, up=0).grown(-Weight.THIN)
                own.box("bar.before", before, ink, fill=0, weight=Weight.LINE, radius=Weight.LINE)
        scores = self.region.rows(4, 3, gap=0.4)[0]
        ends = scores.point(0, 0.5), scores.point(1, 0.5)
        pen.line("guess.line", *ends, ink=Role.TEXT, weight=Weight.LINE, layer=Layer.FIGURE)
        pen.pill("guess.name", words("guess"), scores.point(0.76, 0.5))

    def _column(self, model: int) -> list[Region]:
        return self.region.part(0.8 / TRIES, across=model / (TRIES - 1)).rows(4, 3, gap=0.4)
