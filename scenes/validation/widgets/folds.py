"""The hundred cases dealt into folds, and the model that each round trains."""

from functools import cache
from typing import Any

import numpy as np
from manim.typing import Point3D_Array

from metric_lectures.stage import Glyph, Layer, Pen, Region, Role, Style, Weight, by, words, written
from metrics_core import held_out_is_right

from data import FOLD_OF, FOLDS, HUNDRED, K
from widgets.cards import TEST, VALIDATION, Deck, draw_marks, seats
from widgets.plane import contours_of, draw_paint, margins_over_plane, place_in, plane_in


def in_piles(
    piles: list[Region], folds: np.ndarray, order: np.ndarray, shape: tuple[int, int]
) -> Point3D_Array:
    """Each card's place in its fold's pile of so many columns and rows, which is filled by rising `order`."""
    places = np.empty((len(folds), 3))
    places[np.lexsort((order, folds))] = np.concatenate([seats(pile, *shape) for pile in piles])
    return places


@cache
def contours_without(fold: int) -> tuple[list[Any], list[Any]]:
    return contours_of(margins_over_plane(HUNDRED[np.not_equal(FOLD_OF, fold)], K)[0])


class FoldPiles(Deck):
    """The hundred in piles, each under the name of its present role, with a `gutter` free at either side."""

    def __init__(self, region: Region, gutter: float = 0, **looks: Any) -> None:
        columns = region.inset(gutter, 66, gutter).columns(*[1] * FOLDS, gap=0.8)
        self.piles = [Region(own.left, own.top, own.width, 1.08 * own.width) for own in columns]
        places, width = in_piles(self.piles, FOLD_OF, ~HUNDRED.labels, (5, 4)), 0.18 * columns[0].width
        looks = {"is_right": held_out_is_right(HUNDRED, FOLD_OF, K)[0], **looks}
        super().__init__(region, HUNDRED.labels, places=places, card_width=width, **looks)
        self.hide("roles")

    @property
    def scores(self) -> list[float]:
        return [float(self.is_right[fold == FOLD_OF].mean()) for fold in range(FOLDS)]

    def share(self, look: Any, fold: int) -> float:
        """How far one fold's cards have a look, such as `tested`."""
        return float(np.broadcast_to(look, len(FOLD_OF))[fold == FOLD_OF].mean())

    def above(self, fold: int) -> np.ndarray:
        return self.piles[fold].point(0.5, 1) + by(down=-36)

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        for fold in range(FOLDS):
            role, ink = ("test", TEST) if self.share(self.tested, fold) > 0.5 else ("training", Role.MUTED)
            if self.share(self.tuning, fold) > 0.5:
                role, ink = "validation", VALIDATION
            pen.text(f"roles.{fold}", words(role), self.above(fold), Style.BODY, ink)


class Rounds(FoldPiles):
    """Under each fold are the model that was trained without it, and its score."""

    def under(self, fold: int) -> Region:
        pile, top = self.piles[fold], self.piles[fold].bottom + 14
        return Region(pile.left, top, pile.width, self.region.bottom - top - 150)

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        for fold, score in enumerate(self.scores):
            home = self.under(fold)
            pen.text(f"names.{fold}", words("fold", n=fold + 1), self.above(fold), Style.BODY)
            pen.text(f"scores.{fold}", written(score), home.point(0.5, 0) + by(down=36), Style.TITLE, TEST)
            area, own = plane_in(home), pen.within(f"models.{fold}")
            own.box("panel", area, layer=Layer.PANEL)
            draw_paint(own, area, contours_without(fold))
            self.draw_tests(pen.within(f"tests.{fold}"), area, np.equal(FOLD_OF, fold))

    def draw_tests(self, pen: Pen, area: Region, is_test: np.ndarray) -> None:
        places = place_in(area, HUNDRED.features)
        for solid in (True, False):
            own = places[is_test & self.is_right & (HUNDRED.labels == solid)]
            pen.glyphs(str(solid), Glyph.DOT, own, 14, TEST, solid=solid)
        draw_marks(pen, places[is_test & ~self.is_right], False, 26)

    def draw_shared(self, pen: Pen) -> None:
        """Mark which piles trained each of the first two models, and which trained both."""
        for fold in range(2):
            corner = plane_in(self.under(fold)).point(0, 1) + by(10, 28)
            pen.text(f"models.{fold}", words("model", n=fold + 1), corner, Style.NAME, align="left")
            pen.text(
                f"trains.{fold}", words("trains_model", n=2 - fold), self.above(fold), Style.NAME, Role.MUTED
            )
        both = self.piles[2].joined(self.piles[-1]).grown(6)
        pen.box("edge", both, Role.TEXT, fill=0, weight=Weight.LINE, radius=12)
        pen.text("name", words("trains_both"), both.point(0.5, 1) + by(down=-30), Style.NAME)
