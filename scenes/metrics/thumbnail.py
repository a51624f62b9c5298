"""The thumbnail: a splendid accuracy, beside all the frauds that it missed."""

from metric_lectures.stage import Box, Chapter, Crowd, Label, Role, at, block, grid, words, written
from metrics_core import Cell
from metrics_core.examples import FRAUD

CARD = Box(1124, 80, 700, 820)


class Thumbnail(Chapter):
    def construct(self) -> None:
        left, room = 96, 960
        accuracy = written(FRAUD.accuracy, ".0%")
        self.add(
            Label(accuracy, at(left - 14, 270), size=460, bold=True, align="left", max_width=room + 20),
            Label(words("claim"), at(left, 570), size=170, bold=True, align="left", max_width=room),
            Label(
                words("twist"), at(left, 790), size=220, ink=Cell.FN, bold=True, align="left", max_width=room
            ),
        )
        frauds = grid(Box.centered(CARD.x, CARD.top + 290, 500, 500), 10, FRAUD.fn)
        self.add(block(CARD, Cell.FN, radius=48), Crowd(frauds, 20, Role.BACKGROUND, positive=True))
        for text, y in ((words("frauds", n=FRAUD.positives), 700), (words("missed"), 820)):
            self.add(Label(text, at(CARD.x, y), size=108, ink=Role.BACKGROUND, bold=True, max_width=600))
