"""From `imbalance`: a good test for a rare disease, most of whose alarms are false."""

from metric_lectures.stage import Chapter, Haystack, Region, Role, morph, words, written
from metrics_core import Cell

from data import CHANCES, RETEST, TEST
from widgets.scoreboard import NamedNumber, Scoreboard, board_and_picture, percent
from widgets.screening import BUST, ChanceTubes, Patient, SecondTest


class Positive(Chapter):
    def construct(self) -> None:
        top, below = board_and_picture(self.region)
        you = Patient(below.part(0.92, 0.92))
        board = Scoreboard(top, NamedNumber(percent(TEST.accuracy), words("accurate")))
        crowd = Haystack(TEST, below, columns=25, glyph=BUST, presence=1)
        sick = NamedNumber(written(TEST.tp), words("sick"), Cell.TP)
        alarms = NamedNumber(written(TEST.fp), words("alarms"), Cell.FP)
        once, twice = (NamedNumber(percent(chance), words("sick_share"), Cell.TP) for chance in CHANCES)
        self.open_on(you, board, heading="hook")

        with self.beat("hook", accuracy=TEST.accuracy) as beat:
            beat.play(you.move(below), until="how")
            beat.play(you.to(2, healthy=1))

        with self.beat("crowd", total=TEST.total, sick=TEST.positives, fpr=TEST.fpr, alarms=TEST.fp) as beat:
            seat = Region.centered(below.x, below.y, crowd.seats()[1], crowd.seats()[1])
            everyone = NamedNumber(written(TEST.total), words("people"))
            beat.play(you.conceal("result", "doubt", run_time=0.2))
            beat.play(you.move(seat, 0.7), crowd.enter(), board.turn_to(everyone), self.headline("rare"))
            beat.play(you.leave(0.2))
            unfound = sick._replace(ink=Role.TEXT)
            beat.play(crowd.to(0.5, marked=1, presence=0.5), board.turn_to(unfound), by="sick")
            beat.play(crowd.to(0.5, exposed=1), board.turn_to(sick), at="finds")
            beat.play(crowd.to(scanned=1), at="healthy", until="that")
            beat.play(board.turn_to(sick, alarms))

        with (
            self.clip("gather"),
            self.beat("flagged", flagged=TEST.flagged, sick=TEST.tp, chance=TEST.precision) as beat,
        ):
            beat.play(crowd.conceal("tn"), self.headline("flagged"))
            beat.play(crowd.line_up(below, 6))
            beat.play(crowd.mute("fp"), at="only")
            beat.play(board.turn_to(once), crowd.reveal("fp"), by="chance")
            beat.play(self.headline("named"), at="name")
        self.keyframe("flagged", flagged=TEST.flagged, sick=TEST.tp)

        with self.beat("why", healthy=TEST.negatives, fpr=TEST.fpr) as beat:
            healthy = NamedNumber(written(TEST.negatives), words("healthy"))
            beat.play(crowd.to(gathered=0), board.turn_to(sick, healthy), self.headline("outnumbered"))
            beat.play(crowd.reveal("tn"))
            beat.play(board.turn_to(sick, alarms), at="share")

        with self.beat("again", left=round(RETEST.fp), chance=RETEST.precision) as beat:
            beat.play(crowd.conceal("tn"), crowd.to(gathered=1), self.headline("again"))
            second = SecondTest(crowd, below)
            self.remove(crowd).add(second)
            left = NamedNumber(written(round(RETEST.fp)), words("left"), Cell.FP)
            beat.play(second.to(0.6, cleared=1), board.turn_to(sick, left), at="clears")
            beat.play(second.to(1.2, gathered=1), at="remain")
            beat.play(board.turn_to(twice), by="chance")

        tubes = ChanceTubes(below)
        shares = {"people.tp": "1.sick.box", "people.fp": "1.well.box"}
        with self.beat("moral", before=TEST.precision) as beat:
            both = once._replace(name=words("once")), twice._replace(name=words("twice"))
            beat.play(morph(second, tubes, keys=shares), board.turn_to(*both), self.headline("chance"))
            beat.play(self.headline("moral"), at="again")
        self.keyframe("again", chance=RETEST.precision)
