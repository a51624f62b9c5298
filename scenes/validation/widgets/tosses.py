"""Forty cards over a table of coin tosses, in which each row is a feature."""

import numpy as np
from manim import Animation

from metric_lectures.stage import Glyph, Layer, Pen, Region, Role, Style, Weight, by, outlines, state, words

from data import FOLDS, KEPT, NOISE_CASES, Tosses
from widgets.cards import MODEL, TEST, WRONG, Deck, draw_marks, seats, stamped

FOLLOWED = NOISE_CASES - 1  # The test card whose label is followed into the choice of features.
_COIN = outlines.circles(np.zeros((1, 3)), 0.5)


class TossTable(Deck):
    """A column under each card, and a row for each of `KEPT` coins.

    The rows are the coins from `scrolled` on, or once `searched` is above `KEPT`, the best of that many.
    The first row is `tossed` beside the cards and its matches `ticked`, before it is `lined` up under them.
    So many rows are `filled` in. Under each column the heads are `counted`, and their majority is `judged`.
    With `is_fair`, only the training cards of the last fold choose the rows. `covered` hides its coins.
    `leaked` carries the label of one of its cards into the counts of the rows that match it.
    """

    tosses: Tosses = state()
    pitches: np.ndarray = state(np.full(NOISE_CASES, 38.0))  # The width of each card's column.
    searched: float = state(float(KEPT))
    is_fair: bool = state(False)
    covered: float = state(0.0)
    leaked: float = state(0.0)
    tossed: float = state(0.0)
    ticked: float = state(0.0)
    lined: float = state(0.0)
    filled: float = state(1.0)
    scrolled: float = state(0.0)
    counted: np.ndarray = state(np.zeros(NOISE_CASES))
    judged: np.ndarray = state(np.zeros(NOISE_CASES))

    def __init__(self, region: Region) -> None:
        tosses = Tosses.drawn()
        self.is_test = tosses.folds == FOLDS - 1
        self.cards, self.table, self.votes, self.footer = region.inset(right=230).rows(
            2.3, 4.7, 1.2, 0.9, gap=0.15
        )
        places = seats(region.inset(bottom=self.footer.height + 10), 10, 4) + by(-38)
        super().__init__(
            region,
            tosses.labels,
            tosses=tosses,
            places=places,
            card_width=90.0,
            is_right=tosses.is_right(peeking=True),
        )

    def line_up(self, *, apart: bool) -> Animation:
        """The cards zigzag, to be wider than their columns. `apart` enlarges the last fold at the end."""
        is_aside = self.is_test & apart
        order, shares = np.argsort(is_aside, kind="stable"), np.where(is_aside, 3, 1)
        middles = np.empty(NOISE_CASES)
        middles[order] = shares[order].cumsum() - shares[order] / 2
        total, ups = shares.sum() + 2 * apart + 0.5, np.where(is_aside, 0.35, 0.75 - order.argsort() % 2 / 2)
        across, pitches = (middles + 2 * is_aside + 0.5) / total, shares * self.cards.width / total
        places = self.cards.points(across, ups)
        return self.to(
            1.5, places=places, pitches=pitches, card_width=pitches * np.where(is_aside, 0.9, 1.66), lined=1
        )

    @property
    def choosers(self) -> np.ndarray:
        return ~(self.is_test & self.is_fair)

    @property
    def coins(self) -> np.ndarray:
        return (
            self.tosses.best(self.choosers, round(self.searched))
            if self.searched > KEPT
            else np.arange(KEPT) + round(self.scrolled)
        )

    def match(self, *, test: bool) -> float:
        """The share of the test or the training cards' tosses, in the rows shown, that match their labels."""
        rows = self.is_test == test
        return float(self.tosses.matches(rows)[self.coins].mean() / rows.sum())

    def level(self, region: Region, up: float = 0.5) -> np.ndarray:
        """Each column's place at a height within the region."""
        return self.places * [1, 0, 0] + region.point(0, up) * [0, 1, 0]

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        rows, heads = self.table.rows(*[1] * KEPT, gap=0), self.tosses.heads[:, self.coins].T
        cells = np.array([self.level(row) for row in rows])
        cells[0] += (self.places + by(84, -26) - cells[0]) * (1 - self.lined)
        sizes = 0.92 * np.minimum(self.pitches, rows[0].height) * self.lined + 66 * (1 - self.lined)
        presence = (
            np.rint(8 * self.presence * (1 - self.covered * self.is_test) * min(4 * self.tossed, 1)) / 8
        )
        is_filled, spin = (np.arange(KEPT) < self.filled)[:, None], abs(np.cos(3 * np.pi * self.tossed))
        for opacity in np.unique(presence):
            for name, side, ink in (("heads", heads, MODEL), ("tails", ~heads, Role.LINE)):
                own = side & (presence == opacity) & is_filled
                path = stamped(_COIN, cells[own], np.tile(sizes, (KEPT, 1))[own], spin)
                pen.shape(f"cells.{name}.{8 * opacity:.0f}", path, ink, fill=opacity)
        if self.tossed > 0.9 and self.lined < 0.2:
            self.draw_first_row(pen.within("first").faded(1 - 5 * self.lined), cells[0], heads[0])
        matches, own = self.tosses.matches(self.choosers)[self.coins], pen.within("counts")
        own.text("name", words("matches"), self.cards.point(1, 0.15) + by(230), Style.NAME, align="right")
        for number, row in enumerate(rows[: int(np.ceil(self.filled))]):
            count = words("of", n=int(matches[number]), total=int(self.choosers.sum()))
            ink = WRONG if self.leaked == 1 and heads[number, FOLLOWED] else Role.TEXT
            own.text(str(number), count, row.point(1, 0.5) + by(230), Style.TICK, ink, align="right")
        self.draw_votes(pen.within("votes"), heads.sum(axis=0))
        if self.leaked:
            self.draw_leak(pen.within("leak"), cells[heads[:, FOLLOWED], FOLLOWED])

    def draw_first_row(self, pen: Pen, coins: np.ndarray, heads: np.ndarray) -> None:
        for number, (coin, is_heads) in enumerate(zip(coins, heads, strict=True)):
            side, ink = ("heads_side", Role.BACKGROUND) if is_heads else ("tails_side", Role.TEXT)
            pen.text(f"sides.{number}", words(side), coin, Style.NAME, ink)
        is_match = (heads == self.data) & (np.arange(NOISE_CASES) < self.ticked * NOISE_CASES)
        draw_marks(pen, coins[is_match] + by(down=64), True, 46)
        tally = words("first_matches", n=int(is_match.sum()), total=NOISE_CASES)
        pen.faded(9 * self.ticked).text("tally", tally, self.footer.center + by(115), Style.TITLE)

    def draw_votes(self, pen: Pen, heads: np.ndarray) -> None:
        """Each column's heads, in the model's colour where they are the majority, over a tick or a cross."""
        name = self.votes.point(1, 0.76) + by(230)
        pen.faded(self.counted.max()).text("name", words("heads"), name, Style.NAME, MODEL, align="right")
        for column, place in enumerate(self.level(self.votes, 0.76)):
            if self.counted[column]:
                ink = MODEL if heads[column] > KEPT / 2 else Role.MUTED
                pen.faded(self.counted[column]).text(str(column), str(heads[column]), place, Style.NAME, ink)
        widths = np.minimum(0.84 * self.pitches, 48) * self.judged
        draw_marks(pen, self.level(self.votes, 0.24), self.is_right, widths)

    def draw_leak(self, pen: Pen, coins: np.ndarray) -> None:
        """The label runs down beside its column, and gives a point to each row that has heads there."""
        start = self.places[FOLLOWED] + by(32, 46)
        falls = start + (coins + by(32) - start) * min(self.leaked / 0.8, 1)
        pen.line("wire", start, falls[-1], ink=WRONG, weight=Weight.LINE, layer=Layer.TEXT)
        pen.glyphs("labels", Glyph.DOT, falls, 18, WRONG, layer=Layer.TEXT)
        for row, place in enumerate(falls):
            pen.faded(5 * self.leaked - 4).text(f"points.{row}", "+1", place + by(40), Style.TICK, WRONG)

    def draw_matches(self, pen: Pen) -> None:
        for name, is_test, ink in (("training", False, Role.TEXT), ("test", True, TEST)):
            under = self.level(self.votes, 0.4)[self.is_test == is_test].mean(axis=0)
            share = words("share_match", share=self.match(test=is_test))
            pen.text(f"{name}.name", words(f"{name}_cards"), under, Style.NAME, ink)
            pen.text(f"{name}.share", share, under + by(down=72), Style.NUMBER, ink)
