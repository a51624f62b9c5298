"""The closing summary: three ways to split a row of cards, and the choices that must stay inside a split."""

import numpy as np
from manim import Animation

from metric_lectures.stage import Glyph, Pen, Region, Role, Style, Weight, by, scattered, state, words

from data import DAYS, TEST_DAYS, wet_days
from widgets.cards import MODEL, TALL, TEST, VALIDATION, Deck, seats

CARDS, TESTED = DAYS, TEST_DAYS
USES = ("cases", "patients", "future")
FITTED, TUNED = ("features", "fitting"), ("choose_k", "calibrating", "thresholding")
TRAINED = CARDS - 2 * TESTED


class Split(Deck):
    """A row of cards under the name of one of the `USES`, with the cards to hold out for it in `is_test`."""

    def __init__(self, region: Region, use: str) -> None:
        self.use, rows = use, np.arange(CARDS)
        self.cards = region.inset(top=Style.TITLE.line, bottom=50)
        places = seats(self.cards, CARDS, 1)
        labels = wet_days() if use == "future" else scattered(CARDS) % 2 == 0
        tests = scattered(CARDS) < TESTED, rows // TESTED == 2, rows >= CARDS - TESTED
        self.is_test = tests[USES.index(use)]
        if use == "patients":
            places = np.concatenate([seats(group.inset(left=46), TESTED, 1) for group in self.groups])
            labels = rows // TESTED % 2 == 0
        super().__init__(region, labels, places=places, card_width=66.0)

    @property
    def groups(self) -> list[Region]:
        return self.cards.columns(*[1] * (CARDS // TESTED), gap=0.5)

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        pen.text(
            "name", words(f"use_{self.use}"), self.region.point(0, 1) + by(down=40), Style.BODY, align="left"
        )
        if self.use == "patients":
            for number, group in enumerate(self.groups):
                place, solid = group.point(0, 0.5) + by(20), bool(self.data[number * TESTED])
                hidden = np.broadcast_to(self.down, CARDS)[number * TESTED]
                pen.faded(1 - hidden).glyphs(f"patients.{number}", Glyph.PERSON, place, 38, solid=solid)
        if self.use == "future":
            under = by(down=18)
            pen.arrow("time", self.cards.point(0, 0) + under, self.cards.point(1, 0) + under)


def three_splits(region: Region) -> list[Split]:
    return [
        Split(row, use).hide("name") for row, use in zip(region.rows(1, 1, 1, gap=0.3), USES, strict=True)
    ]


class Choices(Deck):
    """Steps that are wired to the training or validation cards, and fill as they have `learnt`."""

    learnt: float = state(0.0)

    @property
    def row(self) -> np.ndarray:
        """The seats of the training cards, then of the validation cards, and last of the test."""
        return seats(self.region.part(height=0.3, up=0.1), CARDS, 1)

    def seat(self, test: int) -> Animation:
        """Move the cards to their seats, with one of the random folds as the test."""
        seat = (scattered(CARDS) - (test + 1) * TESTED) % CARDS
        is_test = 1.0 * (seat >= CARDS - TESTED)
        looks = {"down": is_test, "tested": is_test, "tuning": (seat >= TRAINED) - is_test}
        return self.to(1.2, places=self.row[seat], card_width=78.0, learnt=0, **looks)

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        names, above = FITTED + TUNED, by(down=-0.65 * TALL * self.card_width)
        boxes = self.region.part(height=0.28, up=0.94).columns(*[1] * len(names), gap=0.4)
        training, validation, test = np.split(self.row, [TRAINED, CARDS - TESTED])
        for number, (name, box) in enumerate(zip(names, boxes, strict=True)):
            key, cards, ink = (
                ("training", training, MODEL) if name in FITTED else ("validation", validation, VALIDATION)
            )
            own, share = pen.within(f"{key}.{name}"), np.clip(self.learnt * len(names) - number, 0, 1)
            own.box("box", box, ink, fill=0.08 + 0.25 * share, radius=14)
            own.paragraph("name", words(name), box.grown(-14), Style.BODY, Role.TEXT)
            tail = cards.mean(axis=0) + above
            own.arrow("wire", tail, box.point(0.5, 0) + by(down=10), ink, Weight.CURVE)
        for key, cards, ink in (
            ("training", training, MODEL),
            ("validation", validation, VALIDATION),
            ("test", test, TEST),
        ):
            ends = cards[0] + by(-36), cards[-1] + by(36)
            if key != "test":
                pen.line(f"{key}.span", *(end + above for end in ends), ink=ink, weight=Weight.CURVE)
            pen.text(f"names.{key}", words(key), cards.mean(axis=0) + by(down=100), Style.BODY, ink)
