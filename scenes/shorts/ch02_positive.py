"""From `imbalance`: a good test for a rare disease, most of whose alarms are false."""

import math

import numpy as np

from metric_lectures.stage import Chapter, Glyph, Haystack, Region, Role, words, written
from metrics_core import Cell

from data import CHANCES, RETEST, TEST
from widgets.scoreboard import NamedNumber, Scoreboard, board_and_picture, percent
from widgets.screening import ChanceTubes, Patient, SecondTest


class Positive(Chapter):
    def construct(self) -> None:
        top, below = board_and_picture(self.region)
        you, board = (
            Patient(below.part(0.92, 0.92)),
            Scoreboard(top, NamedNumber(percent(TEST.accuracy), words("accurate"))),
        )
        crowd = Haystack(TEST, below.part(0.97, 0.97), columns=50, glyph=Glyph.PERSON, presence=1)
        sick, alarms = (
            NamedNumber(written(TEST.tp), words("sick"), Cell.TP),
            NamedNumber(written(TEST.fp), words("alarms"), Cell.FP),
        )
        once, twice = (NamedNumber(percent(chance), words("sick_share"), Cell.TP) for chance in CHANCES)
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
                board.turn_to(NamedNumber(written(TEST.total), words("people"))),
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
            healthy = NamedNumber(written(TEST.negatives), words("healthy"))
            beat.play(
                crowd.to(gathered=0),
                crowd.reveal("tn", run_time=1),
                board.turn_to(sick, healthy),
                self.headline("outnumbered"),
            )
            beat.play(self.point_at(board["1"]), at="healthy")

        few = {"fewest": math.floor(RETEST.fp), "most": math.ceil(RETEST.fp)}
        with self.beat("again", chance=RETEST.precision, before=TEST.precision, **few) as beat:
            beat.play(
                crowd.conceal("tn"), crowd.to(gathered=1), board.turn_to(sick, alarms), self.headline("again")
            )
            second = SecondTest(crowd, below)
            self.remove(crowd).add(second)
            beat.play(second.to(0.6, cleared=1), board.turn_to(), at="clears")
            beat.play(second.to(1, gathered=1), at="remain")
            beat.play(board.turn_to(twice), by="chance")
            beat.play(self.point_at(board["0"]))
        self.keyframe("again", chance=RETEST.precision)

        chances = ChanceTubes(below)
        with self.beat("moral") as beat:
            beat.play(second.leave(0.3))
            both = once._replace(name=words("once")), twice._replace(name=words("twice"))
            beat.play(chances.enter(0.4), board.turn_to(*both), self.headline("chance"), run_time=0.6)
            beat.play(chances.to(0.6, filled=np.array([1, 0])))
            beat.play(chances.to(1.4, filled=np.ones(2)))
            beat.play(self.headline("moral"), at="again")
