"""The Brier score as a mean of squares, why it rewards honesty, and log loss beside it."""

import numpy as np

from metric_lectures.stage import Chapter, Driver, Knob, morph, words
from metrics_core import Sweep, hundred_days

from data import BOLD, CAREFUL, GROUPS, LAZY, LIKELY, percent
from widgets.diagram import Diagram
from widgets.glasses import beside_diagram
from widgets.loss_curves import (
    DAYS,
    INKS,
    LEAST_GIVEN,
    TRUTH,
    LossRows,
    OneDayLoss,
    Valley,
    daily_losses,
    twenty_days,
)
from widgets.penalties import MeanSquares, OneDay, Squares

HEDGE = 0.4  # The forecast at which the game starts.
DRIER = 0.2  # Another true chance of rain, which the best forecast follows.
# The days on which the bold forecaster gave the least chance to what happened.
WORST = int(np.isclose(daily_losses(BOLD), -np.log(LEAST_GIVEN)).sum())


def honest_days(truth: float) -> Sweep:
    share = round(DAYS * truth) / DAYS
    return twenty_days(share, share)


class Penalty(Chapter):
    def construct(self) -> None:
        self.left, self.right = beside_diagram(self.region)
        self.plot = Diagram(CAREFUL.days, self.right)
        self.add(self.plot)
        self.one_square()
        self.a_hundred_squares()
        self.honesty_pays()
        self.log_loss()

    def one_square(self) -> None:
        self.day = day = OneDay(self.left, said=TRUTH).hide(
            "rain.error", "rain.square", "dry.error", "dry.square"
        )
        values = {"said": TRUTH, "short": 1 - TRUTH, "small": (1 - TRUTH) ** 2, "large": TRUTH**2}
        with self.beat("error", **values) as beat:
            beat.play(self.headline("one_number"), self.plot.focus(LIKELY), day.hide("said").enter())
            beat.play(day.arrive("said", self.plot[f"tops.{LIKELY}"]), at="day")
            beat.play(day.reveal("rain.error"), by="short")
            risen = day.to(grown=np.array([0, 1.0]))
            beat.play(day.reveal("rain.square", run_time=0.2), risen, self.headline("square"), at="square")
            beat.play(day.reveal("dry.error"), at="dry")
            beat.play(day.reveal("dry.square", run_time=0.2), day.to(grown=np.ones(2)), at="bigger")
        self.wait(1)

    def a_hundred_squares(self) -> None:
        self.squares = squares = Squares(self.left, CAREFUL.days, columns=10).hide("stacks")
        self.board = board = MeanSquares(self.right).hide("bold", "careful.square", "careful.score")
        stacks = squares.keys("stacks")
        with self.beat("brier", brier=CAREFUL.scores.brier) as beat:
            self.add(squares)
            flights = squares.arrive(stacks, [self.plot[key] for key in stacks], 2)
            beat.play(self.day.leave(), self.plot.focus(), flights)
            beat.play(self.plot.leave(0.3))
            beat.play(board.enter(0.3))
            beat.play(
                board.arrive("careful.square", self.left, 0.9), board.reveal("careful.score"), at="average"
            )
            beat.play(self.headline("mean"), at="name")
        with self.beat("bolder", brier=BOLD.scores.brier) as beat:
            beat.play(Driver(CAREFUL.boldness).feed(hundred_days, squares).glide(BOLD.boldness), until="huge")
            beat.play(board.reveal("bold"))
        self.keyframe("brier", bold=BOLD.scores.brier)
        self.linger()

    def honesty_pays(self) -> None:
        above, under = self.left.rows(8, 1, gap=0.3)
        self.twenty = twenty = Squares(above, twenty_days(HEDGE), columns=5, ink=INKS["brier"], first=LIKELY)
        self.valley = valley = Valley(twenty.data, self.right.inset(top=56)).hide(
            "brier.name", "log_loss", "truth", "distance"
        )
        valley.tried = (HEDGE, HEDGE)
        self.knob = knob = Knob(words("answer_axis"), 0, 1, under, percent)
        answer = Driver(HEDGE, knob).feed(twenty_days, twenty, valley)
        with self.ask("game", truth=TRUTH, days=DAYS, rainy=GROUPS.positives[LIKELY]) as beat:
            beat.play(
                morph(self.squares, twenty),
                self.board.leave(),
                self.headline("game", days=DAYS, rainy=GROUPS.positives[LIKELY]),
            )
            beat.play(knob.enter(), valley.enter())
        with self.clip("honesty"):
            with self.beat("honest", truth=TRUTH) as beat:
                beat.play(answer.glide(1), until="dry")
                valley.tried = (HEDGE, 1)
                beat.play(answer.glide(0, 2.4), valley.reveal("brier.name"), at="back")
                valley.tried = (0, 1)
                beat.play(answer.glide(TRUTH, 1.6), by="best")
                beat.play(valley.reveal("truth"))
            self.keyframe("honest", truth=TRUTH)
        self.linger()
        with self.beat("unsquared") as beat:
            beat.play(valley.trace("distance.line"), valley.reveal("distance.name"), self.headline("why"))
            beat.play(valley.reveal("distance.least"), at="certain")
        truth = Driver(TRUTH).feed(honest_days, twenty, valley)
        knob.write = lambda said: percent(honest_days(said).prevalence)
        truth.drive(knob)
        with self.beat("proper") as beat:
            beat.play(self.headline("honest"), valley.conceal("distance"))
            beat.play(truth.glide(DRIER), until="follows")
            beat.play(truth.glide(TRUTH, 3), self.headline("proper"), at="name")

    def log_loss(self) -> None:
        valley, day, even = self.valley, OneDayLoss(self.left), LAZY.says(0)
        given = Driver(np.log(even), day)
        with self.beat("log_loss", even=even, mild=LAZY.scores.log_loss) as beat:
            beat.play(self.twenty.leave(), self.knob.leave(), valley.mute(), self.headline("minus_log"))
            beat.play(day.enter())
            beat.play(given.glide(np.log(even / 2), 0.7), at="halving")
            self.wait(0.7)
            beat.play(given.glide(np.log(even / 4), 0.7))
            beat.play(valley.reveal(""), at="average")
            beat.play(valley.trace("log_loss.line"), valley.reveal("log_loss.name", "log_loss.head"))
        with self.beat("ceiling", least=LEAST_GIVEN, most=-np.log(LEAST_GIVEN)) as beat:
            beat.play(valley.leave(0.3))
            beat.play(day.move(self.region), self.headline("no_ceiling"))
            beat.play(given.glide(np.log(LEAST_GIVEN)), until="limit")
        rows, losses = LossRows(self.left), {who.key: who.scores.log_loss for who in (CAREFUL, LAZY, BOLD)}
        with self.beat("ranking", worst=WORST, even=LAZY.says(0), **losses) as beat:
            beat.play(day.move(self.right), day.conceal("brier"))
            beat.play(rows.hide("bold", "lazy", "worst").enter())
            beat.play(rows.reveal("bold"), at="bold")
            beat.play(rows.reveal("worst"))
            beat.play(rows.reveal("lazy"), at="lazy")
        self.keyframe("log_loss", **losses)
        self.linger()
        plot = Diagram(CAREFUL.days, self.right)
        self.play(rows.leave(), morph(day, plot))
        self.close(keep=[plot])
