"""The vote among the k nearest at work: its voters, its mistakes, and its accuracy for every k."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from metric_lectures.stage import (
    Glyph,
    Layer,
    Pen,
    Plot,
    Region,
    Role,
    Span,
    Style,
    Weight,
    Widget,
    by,
    outlines,
    state,
    words,
    written,
)
from metrics_core import new_moons, vote_is_right

from data import HUNDRED, KS, NEWCOMER, K, accuracies
from widgets.cards import MODEL, TEST, WRONG, draw_cards
from widgets.plane import HIGH, LOW, Plane, step_of


@cache
def newcomers() -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The features and labels of the new cases within the picture, and for each k, which are right."""
    new = new_moons()
    shown = new[np.flatnonzero(((new.features > LOW) & (new.features < HIGH)).all(axis=1))]
    return shown.features, shown.labels, vote_is_right(HUNDRED, shown, KS)


@cache
def own_marks() -> np.ndarray:
    return vote_is_right(HUNDRED, HUNDRED, KS)


def voters(k: float | None) -> np.ndarray:
    """The rows of the newcomer's k nearest cases."""
    return np.linalg.norm(HUNDRED.features - NEWCOMER, axis=1).argsort()[: KS[step_of(k)]]


class Vote(Plane):
    """A plane with a newcomer to be `asked` about, and with mistakes in pink.

    `graded` shows those among its own cases. Thousands of new cases are `rained` on it, and then `sifted`.
    """

    asked: float = state(0.0)
    graded: float = state(0.0)
    rained: float = state(0.0)
    sifted: float = state(0.0)

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        if self.asked:
            self.draw_voters(pen.within("vote").faded(self.asked))
        if self.graded:
            wrong = HUNDRED[~own_marks()[step_of(self.value)]]
            for key, solid in (("solid", True), ("hollow", False)):
                places = self.at(wrong.features[wrong.labels == solid])
                own = pen.within("wrong").faded(self.graded)
                own.shape(
                    key,
                    outlines.circles(places, self.card_width / 4),
                    WRONG,
                    fill=solid,
                    weight=5,
                    layer=Layer.TEXT,
                )
        if self.rained:
            self.draw_new_cases(pen.within("new"))

    def draw_voters(self, pen: Pen) -> None:
        center, ends = self.at(NEWCOMER), self.at(HUNDRED.features[voters(self.value)])
        lengths = np.linalg.norm(ends - center, axis=1, keepdims=True) / by(1)[0]
        threads = outlines.segments(
            [center] * len(ends), ends + (center - ends) * self.card_width / 4 / lengths
        )
        pen.faded(1.2 * K / len(ends) + 0.15).shape("threads", threads, TEST, weight=Weight.THIN + 1)
        draw_cards(pen.within("card"), center[None], True, 20, down=1, tested=1)

    def draw_new_cases(self, pen: Pen) -> None:
        features, labels, is_right = newcomers()
        places, has_come = self.at(features), np.arange(len(labels)) < self.rained * len(labels)
        if self.sifted < 1:
            for key, solid in (("solid", True), ("hollow", False)):
                own = places[has_come & (labels == solid)]
                pen.faded(1 - self.sifted).glyphs(key, Glyph.SQUARE, own, 7, TEST, solid=solid)
        if self.sifted:
            pen.faded(self.sifted).glyphs(
                "wrong", Glyph.SQUARE, places[~is_right[step_of(self.value)]], 7, WRONG
            )


class Ballot(Widget[None]):
    """The labels of the newcomer's voters, sorted to show the majority, under a driver's `k`."""

    def draw(self, pen: Pen) -> None:
        labels = np.sort(HUNDRED.labels[voters(self.value)])[::-1]
        name, box, verdict = self.region.grown(-20).rows(1, 2.2, 0.6, gap=0.2)
        pen.box("panel", self.region, Role.BACKGROUND, radius=16)
        pen.box("edge", self.region, Role.MUTED, fill=0, weight=Weight.THIN + 1, radius=16)
        pen.text("k", words("k_is", k=len(labels)), name.center, Style.NUMBER)
        places, pitch = box.grid(len(labels), len(labels) if len(labels) <= 5 else None)
        for key, solid in (("solid", True), ("hollow", False)):
            pen.glyphs(key, Glyph.DOT, places[labels == solid], min(0.8 * pitch, 90), solid=solid)
        guess, ink = ("guess_positive", MODEL) if labels.mean() > 0.5 else ("guess_negative", Role.TEXT)
        pen.text("guess", words(guess), verdict.center, Style.BODY, ink)


class AccuracyPlot(Plot[None]):
    """The `training` and `test` accuracy against k, on a log scale, each with a head at a driver's k."""

    tracing: str = state("training")  # The curve that ends at its head.

    def __init__(self, region: Region) -> None:
        ticks = np.log([1, 3, 7, K, 35, KS[-1]]).tolist()
        x = Span(words("k_axis"), -0.25, ticks[-1] + 0.2, ticks=ticks, write=lambda log: f"{np.exp(log):.0f}")
        super().__init__(
            region, x, Span(words("accuracy"), 0.68, 1.04, ticks=(0.7, 0.8, 0.9, 1.0), write=written)
        )

    def at_k(self, k: ArrayLike, accuracy: ArrayLike) -> np.ndarray:
        return self.at(np.log(k), accuracy)

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        step, (seen, new) = step_of(self.value), accuracies()
        drawn = {"training": slice(None), "test": slice(None)}
        if self.tracing:
            drawn[self.tracing] = slice(step, None) if self.tracing == "training" else slice(step + 1)
        for (name, part), curve, ink, up in zip(
            drawn.items(), (seen, new), (Role.TEXT, TEST), (0.93, 0.82), strict=True
        ):
            own, anchor = pen.within(name), self.area.point(0.97, up)
            own.line("curve", *self.at_k(KS[part], curve[part]), ink=ink, weight=Weight.CURVE - 1)
            own.glyphs(
                "head",
                Glyph.DOT if name == "training" else Glyph.DIAMOND,
                self.at_k(KS[step], curve[step]),
                28,
                ink,
            )
            own.text("value", written(curve[step]), anchor, Style.TITLE, ink, align="right")
            own.text("name", words(f"{name}_curve"), anchor + by(-140), Style.NAME, ink, align="right")
