"""Ten people in one model's order, and many such models side by side under their scores."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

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
    by,
    mix,
    outlines,
    state,
    words,
    written,
)
from metrics_core import Sweep
from metrics_core.examples import TRIES

from data import BEST, MODELS, TEN, winner_of

CHAMPION, WRONG = SERIES[1], SERIES[2]

_CUP = Glyph(
    "M18 0H82V8H100V24Q100 44 76 50Q68 62 56 65V78H72V92H28V78H44V65Q32 62 24 50Q0 44 0 24V8H18Z"
    "M7 15V24Q7 37 20 41Q18 30 18 15ZM82 15Q82 30 80 41Q93 37 93 24V15Z"
)


def places_among(orders: Sequence[Sweep], count: float) -> np.ndarray:
    """Each person's place from the bottom. A `count` of 1.5 is halfway from order 1 to order 2."""
    places = np.array([order.scores.argsort().argsort() for order in orders])
    return np.array([np.interp(count, range(len(orders)), person) for person in places.T])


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
    """A driver's value counts its way through the orders in `data`. Parts: `people.<row>`, `names`.

    As `linked` goes to 1, an arc joins each sick person to each healthy one, under `right` or `wrong`.
    """

    crowned: float = state(1.0)
    linked: float = state(0.0)

    def draw(self, pen: Pen) -> None:
        count = self.value or 0
        ink = mix(Role.MUTED, CHAMPION, self.crowned)
        column = self.region.part(1 - 0.45 * self.linked, across=0)
        cards = _draw_order(pen.within("people"), column, places_among(self.data, count), ink)
        self._draw_pairs(pen.faded(3 * self.linked - 2), cards, ink)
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

    @staticmethod
    def _draw_pairs(pen: Pen, cards: Sequence[Region], ink: Ink) -> None:
        turns = np.linspace(0, np.pi, 24)[:, None]
        rows = np.arange(TEN.total)
        for sick, healthy in product(rows[TEN.labels].tolist(), rows[~TEN.labels].tolist()):
            start, end = cards[sick].point(1, 0.5), cards[healthy].point(1, 0.5)
            radius = (cards[healthy].y - cards[sick].y) / 2
            arc = (start + end) / 2 + np.cos(turns) * by(down=radius) + np.sin(turns) * by(1.1 * abs(radius))
            key, own, weight = ("right", ink, Weight.LINE) if radius > 0 else ("wrong", WRONG, Weight.CURVE)
            pen.shape(f"{key}.{sick}.{healthy}", outlines.polyline(arc), own, weight=weight)


class League(Widget[Sequence[Sequence[Sweep]]]):
    """A driver's value counts its way through the contests in `data`.

    As `crowned` goes to 1, each contest's winner stands out. With `retests`, every column is the champion's.
    As `levelled` goes to 1, the bars even out to their mean.
    Parts: `scale`, `models.<n>`, each an `order` under a `bar`, and the levels `before` and `guess`.
    """

    crowned: float = state(0.0)
    levelled: float = state(0.0)
    retests: bool = state(False)

    def order(self, model: int) -> Region:
        return self._column(model)[1]

    def draw(self, pen: Pen) -> None:
        count, contests = self.value or 0, self.data
        steps = range(len(contests))
        winners = np.array([contest.index(winner_of(contest)) for contest in contests])
        mean = np.mean([order.auc for order in contests[round(count)]])
        for number, orders in enumerate(zip(*contests, strict=True)):
            own, (track, order) = pen.within(f"models.{number}"), self._column(number)
            wins = 1 if self.retests else float(np.interp(count, steps, winners == number))
            ink = mix(Role.MUTED, mix(mix(Role.MUTED, Role.LINE, 0.5), CHAMPION, wins), self.crowned)
            _draw_order(own.within("order"), order, places_among(orders, count), ink)
            auc = np.interp(count, steps, [order.auc for order in orders])
            height = float(auc + (mean - auc) * self.levelled)
            own.box("bar", track.part(height=height, up=0), ink, radius=Weight.LINE)
        field = self._column(0)[0].joined(self._column(TRIES - 1)[0])
        for number, auc in enumerate((0, 0.5, 1)):
            left, right = field.point(0, auc), field.point(1, auc)
            pen.text(f"scale.{number}.text", written(auc, "g"), left + by(-12), Style.TICK, align="right")
            pen.line(f"scale.{number}.line", left, right, ink=Role.LINE, layer=Layer.PANEL)
        for key, auc, ink in (("before", MODELS[BEST].auc, CHAMPION), ("guess", 0.5, Role.TEXT)):
            ends = field.point(0, auc), field.point(1, auc)
            pen.line(f"{key}.line", *ends, ink=ink, weight=Weight.LINE, dashed=True, layer=Layer.FIGURE)
            pen.pill(f"{key}.name", words(key), field.point(0.5, auc), ink)

    def _column(self, model: int) -> list[Region]:
        field = self.region.inset(left=2 * Style.TICK.size, top=Style.TICK.size / 2)
        return field.part(0.8 / TRIES, across=model / (TRIES - 1)).rows(5, 3, gap=0.5)
