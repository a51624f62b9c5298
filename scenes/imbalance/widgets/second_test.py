"""The flagged go through a second test, and those whom it flags again step forward."""

import math

import numpy as np

from metric_lectures.stage import (
    Glyph,
    Layer,
    Pen,
    Region,
    Role,
    Style,
    Weight,
    Widget,
    scattered,
    state,
    words,
)
from metrics_core import Cell

from data import RETEST, TEST
from widgets.town import PER_PATIENT, flagged_places, places_in

_UNLUCKY = TEST.tp + scattered(TEST.fp, seed=2)[: math.ceil(RETEST.fp)]


class SecondTest(Widget[None]):
    """The flagged people, who are tested again.

    As `passed` goes from 0 to 1, the test crosses them from left to right. As `sorted` does, those who are
    flagged again form a row.
    """

    passed: float = state(0.0)
    sorted: float = state(0.0)

    def draw(self, pen: Pen) -> None:
        places, width = flagged_places(self.region)
        room, everyone = self.region, np.arange(TEST.flagged)
        is_told = everyone // TEST.tp + 0.5 < self.passed * PER_PATIENT
        others = np.setdiff1d(everyone[TEST.tp :], _UNLUCKY)
        for cell, people in ((Cell.FP, others[~is_told[others]]), (Cell.TN, others[is_told[others]])):
            pen.faded(1 - 2 * self.sorted).glyphs(
                f"others.{cell}", Glyph.PERSON, places[people], width, cell, solid=False
            )
        if 0 < self.passed < 1:
            pen.line(
                "test",
                room.point(self.passed, 0),
                room.point(self.passed, 1),
                ink=Role.TEXT,
                weight=Weight.LINE,
            )

        staying = np.concatenate([everyone[: TEST.tp], _UNLUCKY])
        order = (np.arange(len(staying)) + 0.5) / len(staying)
        row = places_in(room, order, np.full(len(staying), 0.5))
        row = places[staying] + (row - places[staying]) * self.sorted
        width += (0.78 * room.width / len(staying) - width) * self.sorted
        pen.glyphs("patients", Glyph.PERSON, row[: TEST.tp], width, Cell.TP)
        pen.glyphs("alarms", Glyph.PERSON, row[TEST.tp : -1], width, Cell.FP, solid=False)
        # The last one stands for the fraction in an average, so only that much of it is left.
        pen.glyphs("sometimes.figure", Glyph.PERSON, row[-1], width, Cell.FP, solid=False)
        figure = Region.centered(room.left + order[-1] * room.width, room.y, 1.04 * width, room.height / 2.5)
        cut = figure.part(1 - RETEST.fp % 1, across=1)
        cover = pen.faded(4 * self.sorted - 3)
        cover.box("sometimes.cover", cut, Role.BACKGROUND, layer=Layer.FIGURE + 0.5)
        late = pen.faded(3 * self.sorted - 2)
        split = TEST.tp / len(staying)
        late.text("real", words("real", n=RETEST.tp), room.point(split / 2, 0.22), Style.TITLE, Cell.TP)
        late.text(
            "false", words("false", n=RETEST.fp), room.point((1 + split) / 2, 0.22), Style.TITLE, Cell.FP
        )
        late.text("note", words("on_average"), room.point((1 + split) / 2, 0.13), Style.LABEL, Role.MUTED)
