"""The flagged go through a second test, and those whom it flags again step forward."""

import numpy as np

from metric_lectures.stage import Glyph, Layer, Pen, Region, Role, Style, Weight, Widget, state, words
from metrics_core import Cell

from data import FLAGGED_TWICE, RETEST, TEST
from widgets.town import PER_PATIENT, draw_walls, flagged_places

_UNLUCKY = TEST.tp + FLAGGED_TWICE


class SecondTest(Widget[None]):
    """The flagged people, who are tested again.

    As `passed` goes from 0 to 1, the test crosses them from left to right. As `lined_up` does, those who
    are flagged again form a row, and the last of them is cut down to leave the expected number.
    """

    passed: float = state(0.0)
    lined_up: float = state(0.0)

    def draw(self, pen: Pen) -> None:
        places, width = flagged_places(self.region)
        room, everyone = self.region, np.arange(TEST.flagged)
        draw_walls(pen, room)
        is_told = everyone // TEST.tp + 0.5 < self.passed * PER_PATIENT
        others = np.setdiff1d(everyone[TEST.tp :], _UNLUCKY)
        for cell, people in ((Cell.FP, others[~is_told[others]]), (Cell.TN, others[is_told[others]])):
            pen.faded(1 - 2 * self.lined_up).glyphs(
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
        row = room.points(order, 0.5)
        row = places[staying] + (row - places[staying]) * self.lined_up
        width += (0.78 * room.width / len(staying) - width) * self.lined_up
        pen.glyphs("patients", Glyph.PERSON, row[: TEST.tp], width, Cell.TP)
        pen.glyphs("alarms", Glyph.PERSON, row[TEST.tp :], width, Cell.FP, solid=False)
        late, split = pen.faded(3 * self.lined_up - 2), TEST.tp / len(staying)
        real, false = words("real", n=TEST.tp), words("false_on_average", n=RETEST.fp)
        height, cut = 1.1 * width * Glyph.PERSON.aspect, (len(_UNLUCKY) - RETEST.fp) * width
        edge = room.left + order[-1] * room.width + width / 2 - cut
        veil = Region(edge, room.top + (room.height - height) / 2, cut + Weight.LINE, height)
        late.box("veil", veil, Role.BACKGROUND, fill=1, layer=Layer.FIGURE + 0.5)
        late.text("real", real, room.point(split / 2, 0.25), Style.TITLE, Cell.TP)
        late.text("false", false, room.point((1 + split) / 2, 0.25), Style.TITLE, Cell.FP)
        late.text("note", words("on_average"), room.point((1 + split) / 2, 0.16), Style.LABEL, Role.MUTED)
