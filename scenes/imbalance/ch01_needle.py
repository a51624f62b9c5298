"""Five patients among a thousand, and the question of this lecture."""

import numpy as np
from manim import Create, FadeIn, ReplacementTransform, Transform, VGroup

from metric_lectures.stage import (
    Box,
    Chapter,
    Crowd,
    Label,
    PrPlane,
    RocPlane,
    Role,
    Threshold,
    TitleCard,
    at,
    grid,
    line,
    panel,
    rise,
    scattered,
    words,
    written,
)
from metrics_core import Cell, rare_positives
from metrics_core.examples import NEEDLE_IGNORED

TOWN, ROWS = Box(96, 190, 1168, 730), 25
ASIDE = 1570


class Needle(Chapter):
    def construct(self) -> None:
        self.a_thousand_people()
        self.call_everyone_healthy()
        self.title()
        self.three_questions()
        self.can_roc_mislead()
        self.close()

    def a_thousand_people(self) -> None:
        town = NEEDLE_IGNORED
        ill, healthy = np.split(grid(TOWN, ROWS, town.total)[scattered(town.total, seed=4)], [town.positives])
        self.ill, self.healthy = (
            Crowd(ill, 11, Role.LINE, positive=True),
            Crowd(healthy, 10, Role.MUTED, positive=False).set_stroke(opacity=0.5),
        )
        with self.beat("town", total=town.total, ill=town.positives) as beat:
            beat.play(
                FadeIn(self.healthy, self.ill),
                rise(
                    Label(words("people", n=town.total), at(ASIDE, 230), size=56, ink=Role.MUTED, bold=True)
                ),
            )
            patients = Transform(self.ill, Crowd(ill, 14, Role.TEXT, positive=True))
            beat.play(
                patients,
                rise(Label(words("ill", n=town.positives), at(ASIDE, 320), size=56, bold=True)),
                at=1.1,
            )
            beat.play(self.headline(), at=2)

    def call_everyone_healthy(self) -> None:
        town = NEEDLE_IGNORED
        rule = Label(words("rule"), at(ASIDE, 480), size=44, ink=Cell.TN, bold=True, max_width=500)
        score = (
            Label(written(town.accuracy, ".1%"), at(ASIDE, 640), size=140, bold=True),
            Label(words("accuracy"), at(ASIDE, 735), size=34, ink=Role.MUTED),
        )
        missed = Label(words("missed", n=town.fn), at(ASIDE, 870), size=60, ink=Cell.FN, bold=True)
        with self.beat("lazy", healthy=town.tn, accuracy=town.accuracy) as beat:
            beat.play(rise(rule), self.healthy.animate.paint(Cell.TN).set_stroke(opacity=0.6), at=0.4)
            beat.play(rise(*score), at=1.5)
            beat.play(
                Transform(self.ill, Crowd(self.ill.centers, 18, Cell.FN, positive=True)), rise(missed), at=2
            )
        self.keyframe("lazy", accuracy=town.accuracy)

    def title(self) -> None:
        with self.beat("title") as beat:
            self.heading = None
            beat.play(self.leave())
            beat.play(TitleCard().enter())
        self.wait(0.6)

    def three_questions(self) -> None:
        cards = [Box(96 + 588 * place, 250, 552, 580) for place in range(3)]
        pictures = a_numb_fraction(cards[0]), two_curves(cards[1]), two_mixes(cards[2])
        with self.beat("goals") as beat:
            beat.play(self.leave(), self.headline("goals"), run_time=0.5)
            for sentence, name in enumerate(("goal_numb", "goal_read", "goal_choose")):
                card = cards[sentence]
                caption = Label(
                    words(name), at(card.x, card.bottom - 64), size=38, bold=True, max_width=card.width - 40
                )
                beat.play(rise(panel(card), pictures[sentence], caption, run_time=1.2), at=sentence)
        self.keyframe("goals")
        self.small_roc = pictures[1][2]

    def can_roc_mislead(self) -> None:
        sweep = rare_positives(950)
        roc = RocPlane(sweep, Box(330, 200, 660, 660), whole=True)
        threshold = Threshold(sweep, sweep.scores.max() + 0.1, roc)
        hints = [
            Label(words(name), at(1120, y), size=52, align="left", max_width=700)
            for name, y in (("found_share", 460), ("disturbed_share", 580))
        ]
        with self.ask("mislead") as beat:
            beat.play(self.leave(keep=[self.small_roc]), self.headline("advice"), run_time=0.6)
            beat.play(ReplacementTransform(self.small_roc, roc.curve), FadeIn(roc.plane), run_time=2)
            beat.play(Create(roc.guess), FadeIn(roc.halo, roc.head))
            beat.play(rise(hints[0]), at=1.1)
            beat.play(rise(hints[1]), at=1.4)
            beat.play(threshold.glide(0.7), until=2.8)
            beat.play(self.headline("mislead"), at=3)


def a_numb_fraction(card: Box) -> VGroup:
    def dots(top: float, rows: int, columns: int, cell: Cell) -> Crowd:
        box = Box.centered(card.x, top + 13 * rows, 26 * columns, 26 * rows)
        return Crowd(grid(box, rows, rows * columns), 10, cell, positive=False)

    rule = line(at(card.x - 220, card.top + 104), at(card.x + 220, card.top + 104), ink=Role.TEXT, width=4)
    return VGroup(dots(card.top + 60, 1, 8, Cell.FP), rule, dots(card.top + 122, 12, 16, Cell.TN))


def two_curves(card: Box) -> VGroup:
    picture = VGroup()
    for kind, name, left in ((RocPlane, "roc", card.left + 36), (PrPlane, "pr", card.x + 20)):
        plane = kind(rare_positives(950), Box(left, card.top + 160, 220, 220), whole=True)
        picture.add(plane.plane.square, plane.area(), plane.curve, plane.titled(words(name)))
    return picture


def two_mixes(card: Box) -> VGroup:
    picture = VGroup()
    for positives, x in ((36, card.x - 130), (3, card.x + 130)):
        places = grid(Box.centered(x, card.top + 250, 186, 372), 12, 72)[scattered(72)]
        picture.add(
            Crowd(places[:positives], 12, Role.TEXT, positive=True),
            Crowd(places[positives:], 11, Role.MUTED, positive=False),
        )
    return picture
