"""One random split of the hundred: the plane without its test cases, and those cases on cards."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from metric_lectures.stage import Glyph, Pen, Region, Style, Widget, state, words, written

from data import HUNDRED, K, holdout_is_right, holdouts
from widgets.cards import TEST, WRONG, draw_cards, seats
from widgets.plane import Plane, margins_over_plane


@cache
def margins_without(split: int | None) -> np.ndarray:
    return margins_over_plane(HUNDRED if split is None else HUNDRED[~holdouts()[split]], K)[0]


class Holdout(Plane):
    """The test cases of the split of that `number` are `lifted` to the `tray`, and the border `refitted`."""

    tray: Region = state()
    number: int = state(0)
    lifted: float = state(0.0)
    refitted: float = state(0.0)
    turned: float = state(0.0)

    def margins(self) -> np.ndarray:
        return margins_without(None) * (1 - self.refitted) + margins_without(self.number) * self.refitted

    def draw_cases(self, pen: Pen) -> None:
        is_test, places = holdouts()[self.number], self.at(HUNDRED.features)
        draw_cards(
            pen.within("training"), places[~is_test], HUNDRED.labels[~is_test], self.card_width, carded=0
        )
        self.draw_places(pen.within("places"), places[is_test], HUNDRED.labels[is_test])
        draw_tray(
            pen.within("test"),
            self.tray,
            self.number,
            self.turned,
            self.lifted,
            (places[is_test], self.card_width),
        )

    def draw_places(self, pen: Pen, places: np.ndarray, labels: np.ndarray) -> None:
        """The test cases stay in the plane too, to show on which side of the border each one falls."""
        draw_cards(
            pen.within("hidden").faded(self.lifted - self.turned), places, labels, 30, down=1, tested=1
        )
        for ink, right, width in ((TEST, True, 28), (WRONG, False, 42)):
            for solid in (True, False):
                own = places[(holdout_is_right(self.number) == right) & (labels == solid)]
                pen.faded(self.turned).glyphs(f"{right}.{solid}", Glyph.DOT, own, width, ink, solid=solid)


def draw_tray(
    pen: Pen,
    tray: Region,
    split: int,
    turned: float = 1,
    lifted: float = 1,
    home: tuple[ArrayLike, float] = (0, 0),
) -> None:
    """One split's test cards over their score. They are `lifted` from the places and width in `home`."""
    cards, score = tray.rows(3.2, 1, gap=0.2)
    is_right, labels = holdout_is_right(split), HUNDRED.labels[holdouts()[split]]
    places = np.multiply(home[0], 1 - lifted) + seats(cards, 5, 4) * lifted
    width = home[1] * (1 - lifted) + 92 * lifted
    down = min(3 * lifted, 1) - turned
    draw_cards(
        pen,
        places,
        labels,
        width,
        carded=min(4 * lifted, 1),
        down=down,
        tested=1,
        marked=turned,
        is_right=is_right,
    )
    own = pen.within("score").faded(2 * turned - 1)
    own.text(
        "count",
        words("right_of", n=int(is_right.sum()), total=len(is_right)),
        score.point(0.5, 0.82),
        Style.NAME,
    )
    own.text("share", written(is_right.mean()), score.point(0.5, 0.32), Style(120, bold=True), TEST)


class Tray(Widget[None]):
    """The marked test cards of the split that a driver has counted to, skipping some so as not to flicker."""

    def draw(self, pen: Pen) -> None:
        count = max(int(np.ceil(self.value or 1)), 1)
        draw_tray(pen, self.region, (count if count < 10 else count - count % 10) - 1)
