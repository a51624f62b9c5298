"""Piles of the scores that repeated experiments give."""

import numpy as np

from metric_lectures.stage import (
    DotPile,
    Ink,
    Layer,
    Pen,
    Region,
    Role,
    Span,
    Style,
    Weight,
    by,
    words,
    written,
)

from widgets.cards import TEST


def score_pile(
    scores: np.ndarray, region: Region, low: float, step: float, name: str, ink: Ink = TEST
) -> DotPile:
    """A dot for each experiment's accuracy, on an axis from `low`, with a `name` in its corner."""
    pile = DotPile(scores, region, Span(words("accuracy"), low, 1, write=written), step=step, ink=ink)
    pile.sketch(
        "name", lambda pen: pen.text("", name, pile.field.point(0, 0.92), Style.NAME, ink, align="left")
    )
    return pile.unhide("name")


def add_marker(pile: DotPile, key: str, value: float, text: str, ink: Ink = Role.TEXT) -> None:
    """Give a pile a hidden, dashed line at a value, with words above it."""

    def draw(pen: Pen) -> None:
        pen.line("line", *pile.at(value, [0, 1]), ink=ink, weight=Weight.LINE, dashed=True, layer=Layer.TEXT)
        pen.text("name", text, pile.at(value, 1) + by(down=-32), Style.NAME, ink)

    pile.sketch(key, draw)
