"""The ten people, as a model ranks them and as the bootstrap redraws them."""

import math
from itertools import product

import numpy as np
from numpy.typing import ArrayLike

from metric_lectures.stage import (
    Glyph,
    Ink,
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
from metrics_core import Sweep

from data import TEN
from widgets.draws import latest


def places_in(order: Sweep) -> np.ndarray:
    """Each person's place in the line, from the lowest score up."""
    return order.scores.argsort().argsort().astype(float)


def draw_person(pen: Pen, key: str, seat: Region, row: int, ink: Ink) -> np.ndarray:
    """Draw one of the ten on the floor of a region, and return the top of the head."""
    width = min(0.7 * seat.width, seat.height / Glyph.PERSON.aspect)
    half = by(down=-width * Glyph.PERSON.aspect / 2)
    pen.glyphs(key, Glyph.PERSON, seat.point(0.5, 0) + half, width, ink, solid=bool(TEN.labels[row]))
    return seat.point(0.5, 0) + 2 * half


def seat_in(line: Region, place: float) -> Region:
    """The room of whoever stands at that place in a line of the ten."""
    return line.part(1 / TEN.total, across=place / (TEN.total - 1))


def draw_people(pen: Pen, line: Region, places: np.ndarray, ink: Ink = Role.TEXT) -> np.ndarray:
    """Draw the ten at their places in a line, and return the top of each head."""
    return np.array(
        [draw_person(pen, str(row), seat_in(line, place), row, ink) for row, place in enumerate(places)]
    )


class Ranking(Widget[None]):
    """The people at their `places`, an arc over each pair, `right` or `wrong`, and the AUC as shown.

    The AUC stands under the people, and beside them as `compact` goes to 1.
    """

    places: np.ndarray = state(places_in(TEN))
    compact: float = state(0.0)

    def draw(self, pen: Pen) -> None:
        layouts = zip(self.region.rows(3, 1, gap=0.3), self.region.columns(2, 1), strict=True)
        line, score = (large.toward(small, self.compact) for large, small in layouts)
        sky, ground = line.inset(bottom=Style.TICK.line).rows(1, 2, gap=0)
        heads = draw_people(pen.within("people"), ground, self.places) + by(down=-Weight.CURVE)
        under = by(down=0.7 * Style.TICK.line)
        pen.text("ends.low", words("lowest"), ground.point(0, 0) + under, Style.TICK, align="left")
        pen.text("ends.high", words("highest"), ground.point(1, 0) + under, Style.TICK, align="right")
        arcs: dict[bool, list[ArrayLike]] = {is_wrong: [np.empty((0, 3))] for is_wrong in (False, True)}
        for positive, negative in product(np.flatnonzero(TEN.labels), np.flatnonzero(~TEN.labels)):
            behind = self.places[negative] - self.places[positive]
            lift = by(down=-1.3 * sky.height * math.sqrt(abs(behind) / TEN.total))
            start, end = heads[positive], heads[negative]
            arcs[behind > 0].append([start, start + lift, end + lift, end])
        pen.shape("right", np.concatenate(arcs[False]), Role.CURVE, weight=Weight.THIN + 1)
        pen.shape("wrong", np.concatenate(arcs[True]), Role.SECOND, weight=Weight.LINE + 2)
        order = Sweep(TEN.labels, self.places)
        pairs = words("in_order", right=order.ordered_pairs, pairs=order.pairs)
        pen = pen.faded(abs(6 * self.compact - 3) - 2)  # Out of sight while it passes the people.
        pen.text("pairs", pairs, score.center + by(down=-0.8 * Style.BODY.line), Style.BODY, room=score.width)
        under_pairs = score.center + by(down=0.7 * Style.BODY.line)
        pen.text("auc", words("auc_is", auc=order.auc), under_pairs, Style.NUMBER, Role.CURVE)


def bare_ranking(region: Region) -> Ranking:
    return Ranking(region).hide("right", "wrong", "pairs", "auc")


class Resample(Widget[list[np.ndarray]]):
    """The test set above, and below it the resample that a driver has counted to.

    `dealt` is how many people have been copied down so far. As it goes on to eleven, those left out dim.
    """

    dealt: float = state(0.0)

    def draw(self, pen: Pen) -> None:
        drawn = self.data[latest(self.value, stride=30)]
        title, tags, above, _, below, score = self.region.rows(0.5, 0.5, 2, 1.2, 2, 1.1, gap=0.15)
        pen.text("title", words("our_set"), title.center, Style.NAME)
        seats = drawn.argsort(kind="stable").argsort()
        for row, times in enumerate(np.bincount(drawn, minlength=TEN.total)):
            ink = mix(Role.TEXT, Role.LINE, 0.85 * min(max(self.dealt - TEN.total, 0), 1) * (times == 0))
            draw_person(pen, f"people.{row}", seat_in(above, row), row, ink)
            kind, shade = ("repeated", Role.CURVE) if times > 1 else ("others", Role.MUTED)
            pen.text(f"times.{kind}.{row}", f"×{times}", seat_in(tags, row).center, Style.NAME, shade)
        for turn, (row, seat) in enumerate(zip(drawn, seats, strict=True)):
            share, home = min(max(self.dealt - turn, 0), 1), seat_in(above, row)
            spot = home.toward(seat_in(below, seat), share)
            head = draw_person(pen.faded(9 * share), f"copies.{turn}", spot, row, Role.CURVE)
            ends = home.point(0.5, 0) + by(down=Weight.CURVE), head + by(down=-Weight.CURVE)
            pen.faded(4 * share - 3).line(f"threads.{turn}", *ends, weight=Weight.LINE)
        auc = Sweep(TEN.labels[drawn], TEN.scores[drawn]).auc
        pen.text("auc", words("auc_is", auc=auc), score.center, Style.NUMBER, Role.CURVE)


class ModelGrid(Widget[list[list[Sweep]]]):
    """Many models' orders of the same people. As `crowned` goes to 1, the best stands out."""

    crowned: float = state(0.0)
    across: int = state(4)

    def draw(self, pen: Pen) -> None:
        models = self.data[latest(self.value, stride=10)]
        rows = self.region.rows(*[1] * (len(models) // self.across), gap=0.2)
        cards = [card for row in rows for card in row.columns(*[1] * self.across, gap=0.4)]
        best = max(models, key=lambda model: model.auc)
        for place, (model, card) in enumerate(zip(models, cards, strict=True)):
            own = pen.within(f"models.{place}")
            ink = mix(Role.TEXT, Role.CURVE if model is best else Role.MUTED, self.crowned)
            line, score = card.part(0.94, 0.8).columns(3, 1, gap=0.2)
            own.box("card", card, radius=Weight.CURVE)
            draw_people(own.within("people"), line.fitted(5.4), places_in(model), ink)
            own.text("auc", written(model.auc), score.center, Style.NAME, ink)
            if model is best:
                pen.faded(self.crowned).box(
                    "best", card, Role.CURVE, fill=0.15, weight=Weight.CURVE, radius=Weight.CURVE
                )
