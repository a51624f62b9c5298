"""The Brier score as a mean of squares, why it rewards honesty, and log loss beside it."""

from operator import attrgetter

import numpy as np

from metric_lectures.stage import (
    Chapter,
    Driver,
    Knob,
    Layer,
    Pen,
    Region,
    Role,
    Style,
    words,
)
from metrics_core import Calibration, Sweep, hundred_days

from data import BOLD, CAREFUL, GROUP_OF, GROUPS, LAZY, LIKELY, RAINED, SUREST, Diagram, percent, sides
from widgets.loss_curves import INKS, TRUTH, Valleys, saying
from widgets.penalties import Board, OneDay, Squares

HEDGE, NEARLY_SURE = 0.4, 0.99
ERRORS = np.abs(RAINED - BOLD.days.scores)
MISSES, BLUNDERS = np.flatnonzero(ERRORS > 0.5), np.flatnonzero(ERRORS > NEARLY_SURE)
_BLUNDERED = Calibration.of(Sweep(RAINED[BLUNDERS], BOLD.days.scores[BLUNDERS]))
BLUNDERS_SHARE = _BLUNDERED.log_loss * len(BLUNDERS) / (BOLD.scores.log_loss * len(RAINED))
CEILING = 1.5


class Penalty(Chapter):
    def construct(self) -> None:
        self.left, self.right = sides(self.region)
        self.plot = Diagram(BOLD.days, self.right)
        self.add(self.plot)
        self.one_square()
        self.a_hundred_squares()
        self.honesty_pays()
        self.log_loss()
        self.wait(1.5)
        self.close()

    def one_square(self) -> None:
        self.day = day = OneDay(TRUTH, self.region).hide(
            "rain.error", "rain.square", "dry.error", "dry.square"
        )
        with self.beat("error", said=TRUTH, short=1 - TRUTH) as beat:
            beat.play(self.headline("one_number"), self.plot.reveal("gaps"), self.plot.move(self.region))
            beat.play(self.plot.leave(), by="day")
            beat.play(day.enter())
            beat.play(day.reveal("rain.error"), by="short")
            risen = day.to(grown=np.array([0, 1.0]))
            beat.play(day.reveal("rain.square", run_time=0.2), risen, self.headline("square"), at="square")
            beat.play(day.reveal("dry.error"), at="dry")
            beat.play(day.reveal("dry.square", run_time=0.2), day.to(grown=np.ones(2)), at="bigger")

    def a_hundred_squares(self) -> None:
        squares = Squares(CAREFUL.days, self.left, columns=10)
        board = Board(
            words("brier"), attrgetter("brier"), (CAREFUL, BOLD), self.right.inset(left=Style.LABEL.line)
        )
        boldness = Driver(CAREFUL.boldness).feed(hundred_days, squares, board.hide("bold", "title"))
        tiles, its_own = squares.tiles(), np.flatnonzero((GROUP_OF == LIKELY) & ~RAINED)[0]
        with self.beat("brier", brier=CAREFUL.scores.brier) as beat:
            alone = Squares(Sweep([False], [TRUTH]), self.day.field.grown(3), columns=1, ink=CAREFUL.ink)
            self.add(alone.hide("tiles"))
            beat.play(self.day.leave(0.3))
            beat.play(alone.move(tiles[its_own].grown(3), 1))
            beat.play(squares.enter(), alone.leave(0.7))
            beat.play(board.enter(), by="mean")
            beat.play(board.reveal("title"), self.headline("mean"), at="name")
        with self.beat("bolder") as beat:
            beat.play(board.reveal("bold"), boldness.glide(BOLD.boldness, 2.5), at="bold")
            runs = (MISSES[GROUP_OF[MISSES] == group] for group in np.unique(GROUP_OF[MISSES]))
            beat.play(
                self.point_at(*(Region.around(*(tiles[day] for day in run)) for run in runs)), at="huge"
            )
        self.keyframe("brier", bold=BOLD.scores.brier)
        self.squares, self.board = squares, board

    def honesty_pays(self) -> None:
        above, under = self.left.rows(8, 1, gap=0.3)
        self.twenty = twenty = Squares(saying(HEDGE), above, columns=5, ink=INKS["brier"])
        self.valleys = valleys = Valleys(self.right).hide("brier.line", "brier.name", "log_loss", "lowest")
        self.knob = Knob(words("answer_axis"), 0, 1, under, percent)
        self.answer = answer = Driver(HEDGE, self.knob, valleys).feed(saying, twenty)
        with self.ask("game", truth=TRUTH, days=GROUPS.cases[LIKELY], rainy=GROUPS.positives[LIKELY]) as beat:
            beat.play(self.squares.leave(), self.board.leave(), self.headline("game", truth=TRUTH))
            beat.play(twenty.enter(), self.knob.enter(), valleys.enter())
            beat.play(twenty.mute("dry"), at="rainy")
            beat.play(twenty.reveal("dry"), at="bet")
        with self.clip("honesty"):
            with self.beat("honest", truth=TRUTH) as beat:
                beat.play(answer.glide(1), until="dry")
                beat.play(answer.glide(HEDGE, 1.4), at="back")
                beat.play(valleys.trace("brier.line"), valleys.reveal("brier.name"))
                beat.play(answer.glide(TRUTH), valleys.reveal("lowest"), by="best")
                beat.play(self.headline("honest"), at="honest")
            self.keyframe("honest", truth=TRUTH)

    def log_loss(self) -> None:
        valleys = self.valleys
        with self.beat("log_loss") as beat:
            beat.play(valleys.to(top=CEILING), self.headline("minus_log"))
            beat.play(
                valleys.trace("log_loss.line"), valleys.reveal("log_loss.name", "log_loss.head"), at="name"
            )
            beat.play(self.point_at(valleys["log_loss.head"], valleys["brier.head"]), at="same")
            beat.play(self.point_at(), self.answer.glide(NEARLY_SURE), at="sure", until="limit")
        board = Board(words("log_loss"), attrgetter("log_loss"), (CAREFUL, LAZY, BOLD), self.left)
        bar = Region.around(board["bold.bar"]).part(BLUNDERS_SHARE, across=1)

        def blunders(pen: Pen) -> None:
            pen.box("part", bar, INKS["log_loss"], radius=8, layer=Layer.FIGURE)
            pen.text("days", words("blunders", n=len(BLUNDERS)), bar.center, Style.NAME, Role.BACKGROUND)

        with self.beat("ranking", worst=len(BLUNDERS), even=LAZY.says(SUREST)) as beat:
            beat.play(self.twenty.leave(), self.knob.leave(), self.headline("no_ceiling"))
            beat.play(board.hide("lazy").enter())
            beat.play(board.sketch("blunders", blunders), at="bold")
            beat.play(board.reveal("lazy"), at="lazy")
        self.keyframe("log_loss", **{who.key: who.scores.log_loss for who in (CAREFUL, LAZY, BOLD)})
