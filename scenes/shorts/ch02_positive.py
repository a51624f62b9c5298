"""From `imbalance`: a good test for a rare disease, most of whose alarms are false."""

import math

import numpy as np

from metric_lectures.stage import (
    SERIES,
    Chapter,
    Glyph,
    Haystack,
    Layer,
    Pen,
    Region,
    Role,
    Style,
    Weight,
    Widget,
    mix,
    scattered,
    words,
    written,
)
from metrics_core import Cell
from metrics_core.examples import NEEDLE_FOUND as TEST
from metrics_core.retest import retested

from widgets.headline import Board, Figure, board_and_picture, percent

AGAIN = retested(TEST)
CHANCES = TEST.precision, AGAIN.precision  # Of being sick, after one positive and after two.


class You(Widget):
    """One large person, with a `result` pinned on, who turns hollow as `healthy` goes to 1."""

    healthy = 0.0

    def draw(self, pen: Pen) -> None:
        figure = self.region.fitted(1 / Glyph.PERSON.aspect)
        pen.glyphs("outline", Glyph.PERSON, figure.center, figure.width, Role.TEXT, solid=False)
        pen.faded(1 - self.healthy).glyphs("figure", Glyph.PERSON, figure.center, figure.width, Role.TEXT)
        ink = mix(Role.BACKGROUND, Role.TEXT, self.healthy)
        pen.text("doubt", "?", figure.point(0.5, 0.84), Style.HERO, ink)
        _draw_result(pen.within("result"), self.region.part(0.86, 0.26, up=0.3))


def _draw_result(pen: Pen, tag: Region) -> None:
    pen.box("tag", tag, SERIES[1], radius=tag.height / 4, layer=Layer.TEXT)
    style, room = Style.HERO.at_most(0.8 * tag.height), 0.9 * tag.width
    pen.text("text", words("result"), tag.center, style, Role.BACKGROUND, room=room, layer=Layer.HANDLE)


class SecondTest(Widget):
    """Takes over the flagged where they stand. Most false alarms are `cleared`, and the rest `gathered`.

    The false alarms that remain are an average, so the last of them is only partly there.
    """

    def __init__(self, crowd: Haystack, region: Region) -> None:
        self.cleared = self.gathered = 0.0
        self._seats, self._pitch = crowd.seats()
        self._alarms = TEST.tp + scattered(TEST.fp, seed=1)
        super().__init__(region)

    def draw(self, pen: Pen) -> None:
        staying, going = np.split(self._alarms, [math.ceil(AGAIN.fp)])
        ink, small = mix(Cell.FP, Cell.TN, self.cleared), 0.75 * self._pitch
        leaving = pen.faded(1 - 3 * self.gathered)
        leaving.glyphs("cleared", Glyph.PERSON, self._seats[going], small, ink, solid=False)
        rows = ((Cell.TP, np.arange(TEST.tp), AGAIN.tp), (Cell.FP, staying, AGAIN.fp))
        for (cell, people, count), row in zip(rows, self.region.rows(1, 1, gap=0.3), strict=True):
            line, under = row.rows(4, 1, gap=0.2)
            large = line.height / Glyph.PERSON.aspect
            goals, _ = line.part(len(people) / TEST.tp).grid(len(people), len(people))
            starts = self._seats[people][np.argsort(self._seats[people, 0])]
            places, width = starts + (goals - starts) * self.gathered, small + (large - small) * self.gathered
            for number, place in enumerate(places):
                own = pen.faded(1 - self.cleared * (1 - min(count - number, 1)))
                own.glyphs(f"{cell}.{number}", Glyph.PERSON, place, width, cell, solid=cell.positive)
            name = words(f"left_{cell}", n=count)
            pen.faded(5 * self.gathered - 4).text(
                f"names.{cell}", name, under.center, Style.BODY, cell, room=row.width
            )


class Chances(Widget):
    """A tube over one result and a tube over two, `filled` toward the chance of being sick. Parts: 0, 1."""

    def __init__(self, region: Region) -> None:
        self.filled = np.zeros(2)
        super().__init__(region)

    def draw(self, pen: Pen) -> None:
        for place, (column, chance) in enumerate(zip(self.region.columns(1, 1), CHANCES, strict=True)):
            own, (tube, *tags) = pen.within(str(place)), column.part(0.86).rows(7, 1, 1, gap=0.3)
            own.box("tube", tube, Role.MUTED, fill=0.1, weight=Weight.LINE)
            own.box("sick", tube.part(height=self.filled[place] * (chance or 0), up=0), Cell.TP)
            for number, tag in enumerate(tags[: place + 1]):
                _draw_result(own.within(f"results.{number}"), tag)


class Positive(Chapter):
    def construct(self) -> None:
        top, below = board_and_picture(self.region)
        you, board = (
            You(below.part(0.92, 0.92)),
            Board(top, Figure(percent(TEST.accuracy), words("accurate"))),
        )
        crowd = Haystack(TEST, below.part(0.97, 0.97), columns=50, glyph=Glyph.PERSON, presence=1)
        sick, alarms = (
            Figure(written(TEST.tp), words("sick"), Cell.TP),
            Figure(written(TEST.fp), words("alarms"), Cell.FP),
        )
        once, twice = (Figure(percent(chance), words("sick_share"), Cell.TP) for chance in CHANCES)
        self.open_on(you, board, heading="hook")

        with self.beat("hook", accuracy=TEST.accuracy) as beat:
            beat.play(you.move(below), until="how")
            beat.play(you.to(1.4, healthy=1))
            beat.play(self.point_at(board["0"]), by="accuracy")

        with self.beat("crowd", total=TEST.total, sick=TEST.positives, fpr=TEST.fpr, alarms=TEST.fp) as beat:
            beat.play(you.conceal("result", "doubt", run_time=0.2))
            beat.play(
                you.move(Region.centered(below.x, below.y, crowd.seats()[1], below.height / 20), 0.7),
                crowd.enter(),
                board.turn_to(Figure(written(TEST.total), words("people"))),
                self.headline("rare"),
            )
            beat.play(you.leave(0.2))
            beat.play(crowd.to(0.5, marked=1), board.turn_to(sick._replace(ink=Role.TEXT)), by="sick")
            beat.play(crowd.to(0.5, exposed=1), board.turn_to(sick), at="finds")
            beat.play(crowd.to(scanned=1), at="healthy", until="that")
            beat.play(board.turn_to(sick, alarms))

        with (
            self.clip("gather"),
            self.beat("flagged", flagged=TEST.flagged, sick=TEST.tp, chance=TEST.precision) as beat,
        ):
            beat.play(crowd.conceal("tn"), self.headline("flagged"))
            beat.play(crowd.line_up(below, TEST.flagged // TEST.tp))
            beat.play(self.point_at(crowd["tp"]), at="only")
            beat.play(board.turn_to(once), by="chance")
        self.keyframe("flagged", flagged=TEST.flagged, sick=TEST.tp)

        with self.beat("why", healthy=TEST.negatives) as beat:
            healthy = Figure(written(TEST.negatives), words("healthy"))
            beat.play(
                crowd.to(gathered=0),
                crowd.reveal("tn", run_time=1),
                board.turn_to(sick, healthy),
                self.headline("outnumbered"),
            )
            beat.play(self.point_at(board["1"]), at="healthy")

        few = {"fewest": math.floor(AGAIN.fp), "most": math.ceil(AGAIN.fp)}
        with self.beat("again", chance=AGAIN.precision, before=TEST.precision, **few) as beat:
            beat.play(
                crowd.conceal("tn"), crowd.to(gathered=1), board.turn_to(sick, alarms), self.headline("again")
            )
            second = SecondTest(crowd, below)
            self.remove(crowd).add(second)
            beat.play(second.to(0.6, cleared=1), board.turn_to(), at="clears")
            beat.play(second.to(1, gathered=1), at="remain")
            beat.play(board.turn_to(twice), by="chance")
            beat.play(self.point_at(board["0"]))
        self.keyframe("again", chance=AGAIN.precision)

        chances = Chances(below)
        with self.beat("moral") as beat:
            beat.play(second.leave(0.3))
            both = once._replace(name=words("once")), twice._replace(name=words("twice"))
            beat.play(chances.enter(0.4), board.turn_to(*both), self.headline("chance"), run_time=0.6)
            beat.play(chances.to(0.6, filled=np.array([1, 0])))
            beat.play(chances.to(1.4, filled=np.ones(2)))
            beat.play(self.headline("moral"), at="again")
