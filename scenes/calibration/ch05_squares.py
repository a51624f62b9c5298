"""The Brier score as a mean of squares, why it rewards honesty, and log loss beside it."""

import numpy as np

from metric_lectures.stage import Bar, Chapter, Driver, Knob, Layer, Pen, Region, Role, Style, words
from metrics_core import Calibration, Sweep, hundred_days

from data import BOLD, CAREFUL, GROUP_OF, GROUPS, LAZY, LIKELY, RAINED, SUREST, percent
from widgets.diagram import Diagram, beside_diagram
from widgets.loss_curves import INKS, TRUTH, LossCurves, days_forecast_as
from widgets.penalties import OneDay, Squares
from widgets.score_bars import score_bars, scoreboard

HEDGE, NEARLY_SURE = 0.4, 0.99
ERRORS = np.abs(RAINED - BOLD.days.scores)
MISSES, BLUNDERS = np.flatnonzero(ERRORS > 0.5), np.flatnonzero(ERRORS > NEARLY_SURE)
_BLUNDERED = Calibration.of(Sweep(RAINED[BLUNDERS], BOLD.days.scores[BLUNDERS]))
# The share of the bold forecaster's log loss that comes from those few days.
BLUNDERS_SHARE = _BLUNDERED.log_loss * len(BLUNDERS) / (BOLD.scores.log_loss * len(RAINED))
CEILING = 1.5


class Penalty(Chapter):
    def construct(self) -> None:
        self.left, self.right = beside_diagram(self.region)
        self.plot = Diagram(BOLD.days, self.right)
        self.add(self.plot)
        self.one_square()
        self.a_hundred_squares()
        self.honesty_pays()
        self.log_loss()
        self.wait(1.5)
        self.close()

    def one_square(self) -> None:
        self.day = day = OneDay(self.region, said=TRUTH).hide(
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
        squares = Squares(self.left, CAREFUL.days, columns=10)
        scores = {who: who.scores.brier for who in (CAREFUL, BOLD)}
        board = scoreboard(words("brier"), scores, self.right.inset(left=Style.LABEL.line))
        board.hide("bold", "title", "subtitle")

        def bars(boldness: float) -> dict[str, Bar]:
            return score_bars(scores | {BOLD: Calibration.of(hundred_days(boldness)).brier})

        boldness = Driver(CAREFUL.boldness).feed(hundred_days, squares).feed(bars, board)
        tiles, its_own = squares.tiles(), np.flatnonzero((GROUP_OF == LIKELY) & ~RAINED)[0]
        with self.beat("brier", brier=CAREFUL.scores.brier) as beat:
            alone = Squares(self.day.field.grown(3), Sweep([False], [TRUTH]), columns=1, ink=CAREFUL.ink)
            self.add(alone.hide("tiles"))
            beat.play(self.day.leave(0.3))
            beat.play(alone.move(tiles[its_own].grown(3), 1))
            beat.play(squares.enter(), alone.leave(0.7))
            beat.play(board.enter(), by="mean")
            beat.play(board.reveal("title"), board.reveal("subtitle"), self.headline("mean"), at="name")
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
        self.twenty = twenty = Squares(above, days_forecast_as(HEDGE), columns=5, ink=INKS["brier"])
        self.curves = curves = LossCurves(self.right).hide("brier.line", "brier.name", "log_loss", "lowest")
        self.knob = Knob(words("answer_axis"), 0, 1, under, percent)
        self.answer = answer = Driver(HEDGE, self.knob, curves).feed(days_forecast_as, twenty)
        with self.ask("game", truth=TRUTH, days=GROUPS.cases[LIKELY], rainy=GROUPS.positives[LIKELY]) as beat:
            beat.play(self.squares.leave(), self.board.leave(), self.headline("game", truth=TRUTH))
            beat.play(twenty.enter(), self.knob.enter(), curves.enter())
            beat.play(twenty.mute("dry"), at="rainy")
            beat.play(twenty.reveal("dry"), at="bet")
        with self.clip("honesty"):
            with self.beat("honest", truth=TRUTH) as beat:
                beat.play(answer.glide(1), until="dry")
                beat.play(answer.glide(HEDGE, 1.4), at="back")
                beat.play(curves.trace("brier.line"), curves.reveal("brier.name"))
                beat.play(answer.glide(TRUTH), curves.reveal("lowest"), by="best")
                beat.play(self.headline("honest"), at="honest")
            self.keyframe("honest", truth=TRUTH)

    def log_loss(self) -> None:
        curves = self.curves
        with self.beat("log_loss") as beat:
            beat.play(curves.to(ceiling=CEILING), self.headline("minus_log"))
            beat.play(
                curves.trace("log_loss.line"), curves.reveal("log_loss.name", "log_loss.head"), at="name"
            )
            beat.play(self.point_at(curves["log_loss.head"], curves["brier.head"]), at="same")
            beat.play(self.point_at(), self.answer.glide(NEARLY_SURE), at="sure", until="limit")
        losses = {who: who.scores.log_loss for who in (CAREFUL, LAZY, BOLD)}
        board = scoreboard(words("log_loss"), losses, self.left)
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
