"""Nested cross-validation: folds that choose k, inside the folds that test it."""

import numpy as np
from manim import Animation, Succession

from metric_lectures.stage import Pen, Region, Role, Style, Weight, by, state, words, written

from data import (
    FOLD_OF,
    FOLDS,
    TRIED,
    chosen_k,
    nested_is_right,
    true_accuracy,
    validation_means,
    validation_scores,
)
from widgets.cards import TEST, VALIDATION, WRONG
from widgets.folds import FoldPiles

_EACH = np.arange(FOLDS)


class Nested(FoldPiles):
    """Under the piles is a row for each k, in the round that tests the fold `outer`.

    Validation folds have their scores `filled` in, k is `decided` by their mean, and the test is `opened`.
    """

    outer: int = state(0)
    filled: np.ndarray = state(np.zeros(FOLDS))
    decided: float = state(0.0)
    opened: np.ndarray = state(np.zeros(FOLDS))

    def __init__(self, region: Region) -> None:
        super().__init__(region, gutter=180, is_right=nested_is_right())

    @property
    def lines(self) -> list[Region]:
        """A line for each k, and a taller one for the results of the tests."""
        below = self.region.inset(top=self.piles[0].bottom + 30 - self.region.top)
        return below.rows(*[1] * len(TRIED), 2.3, gap=0.1)

    def under(self, fold: int, line: Region) -> np.ndarray:
        return Region.centered(self.piles[fold].x, line.y, 1, 1).center

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        (*lines, results), means, own = self.lines, validation_means(self.outer), pen.within("table")
        mean = self.piles[-1].point(1, 0) + by(110, 4)
        own.faded(self.decided).text("mean", words("mean_of"), mean, Style.NAME, VALIDATION)
        for row, (k, line) in enumerate(zip(TRIED, lines, strict=True)):
            own.text(f"{k}.name", words("k_is", k=k), line.point(0, 0.5) + by(14), Style.BODY, align="left")
            for fold, scores in validation_scores(self.outer).items():
                shown = own.faded(self.filled[fold])
                shown.text(
                    f"{k}.{fold}", written(scores[row]), self.under(fold, line), Style.BODY, VALIDATION
                )
            shown = own.faded(self.decided)
            shown.text(f"{k}.mean", written(means[row]), line.point(1, 0.5) + by(-70), Style.BODY)
            if k == chosen_k(self.outer):
                shown.box(f"{k}.best", line, VALIDATION, fill=0.15, weight=Weight.THIN + 1, radius=12)
        for fold, score in enumerate(self.scores):
            shown, place = own.within(f"results.{fold}").faded(self.opened[fold]), self.under(fold, results)
            shown.text("k", words("k_is", k=chosen_k(fold)), place + by(down=-42), Style.NAME, Role.MUTED)
            shown.text("score", written(score), place + by(down=26), Style.NUMBER, TEST)

    def draw_mean(self, pen: Pen) -> None:
        place = self.lines[-1].point(1, 0.5) + by(-70)
        pen.text("name", words("mean_of"), place + by(down=-42), Style.NAME)
        pen.text("score", written(self.is_right.mean()), place + by(down=26), Style.TITLE)

    def draw_truth(self, pen: Pen) -> None:
        """Every round chooses the same k, so the mean has one truth to be compared with."""
        k = chosen_k(self.outer)
        place = self.lines[1].point(1, 0.3) + by(-14)
        pen.text("", words("truth", k=k, accuracy=true_accuracy(k)), place, Style.TITLE, align="right")

    def draw_leak(self, pen: Pen) -> None:
        """The test fold has a say in each k."""
        foot = self.piles[0].point(0.6, 0)
        for number, line in enumerate(self.lines[:-1]):
            corner = self.under(0, line) + by(0.1 * self.piles[0].width)
            pen.line(f"{number}.down", foot, corner, ink=WRONG, weight=Weight.CURVE)
            pen.arrow(f"{number}.across", corner, line.point(0, 0.5) + by(190), WRONG, Weight.CURVE)
        pen.text("name", words("leak"), self.under(1, self.lines[1]), Style.TITLE, WRONG)

    def set_aside(self, test: int, fold: int) -> Animation:
        return self.to(0.5, tuning=1.0 * (fold == FOLD_OF), down=1.0 * np.isin(FOLD_OF, [test, fold]))

    def score(self, fold: int) -> Animation:
        return self.to(0.3, filled=1.0 * (fold >= _EACH))

    def validate(self, test: int, folds: list[int]) -> Animation:
        return Succession(
            *(step for fold in folds for step in (self.set_aside(test, fold), self.score(fold)))
        )

    def decide(self, test: int) -> Animation:
        return self.to(0.6, decided=1, tuning=0.0, down=1.0 * (test == FOLD_OF))

    def open(self, test: int) -> Animation:
        return self.to(0.7, down=0.0, marked=1.0 * (test == FOLD_OF), opened=1.0 * (test >= _EACH))

    def whole_round(self, test: int) -> Animation:
        is_test = 1.0 * (test == FOLD_OF)
        return Succession(
            self.to(0.7, down=is_test, tested=is_test, marked=0.0, filled=np.zeros(FOLDS), decided=0),
            self.to(0.01, outer=test, rate_func=lambda _: 1),
            self.validate(test, list(validation_scores(test))),
            self.decide(test),
            self.open(test),
            self.to(0.6, decided=1),  # A pause, in which to read the result.
        )
