"""From `metrics`: a fraud detector that is right 99 times in 100, and catches nothing."""

from metric_lectures.stage import Chapter, Driver, Haystack, words, written
from metrics_core import Cell

from data import CAUGHT, DAY, rival
from widgets.payments import CLOSE_UP, COLUMNS, ROWS, Coins, FraudTray, Rule
from widgets.scoreboard import NamedNumber, Scoreboard, board_and_picture, percent


class Useless(Chapter):
    def construct(self) -> None:
        top, below = board_and_picture(self.region)
        field = below.fitted(COLUMNS / ROWS)
        poster, few = self.region.rows(1, 1, gap=0.3)
        accuracy = NamedNumber(lambda caught: percent(rival(caught).accuracy), words("accurate"))
        recall = NamedNumber(lambda caught: percent(rival(caught).recall), words("caught"))
        payments, coins = Haystack(DAY, field, COLUMNS, presence=1), Coins(few)
        board, rule = Scoreboard(poster.part(0.9, 0.9), accuracy), Rule(top.part(0.98, 0.84))
        self.open_on(coins, board, heading="hook")

        with self.beat("hook", accuracy=DAY.accuracy, total=DAY.total, fraud=DAY.positives) as beat:
            beat.play(board.move(poster), coins.to(passed=2 * CLOSE_UP), until="job")
            beat.play(board.move(top, 0.5), board.turn_to(NamedNumber(written(DAY.total), words("payments"))))
            beat.play(coins.to(region=field, destination=field, distance=1), until="just")
            self.remove(coins).add(payments)
            frauds = NamedNumber(written(DAY.positives), words("frauds"))
            beat.play(payments.to(0.6, marked=1), board.turn_to(frauds))

        with self.clip("scan"), self.beat("inside", accuracy=DAY.accuracy, fraud=DAY.fn) as beat:
            beat.play(self.headline("inside"))
            beat.play(board.turn_to(), by="rule")
            beat.play(rule.enter(0.3))
            beat.play(payments.to(scanned=1), until="so")
            beat.play(rule.leave(0.3))
            beat.play(board.turn_to(accuracy))
            missed = NamedNumber(written(DAY.fn), words("missed"), Cell.FN)
            beat.play(board.turn_to(accuracy, missed), payments.to(0.5, exposed=1, presence=0.35), at="wrong")

        catch = FraudTray(payments, below).hide("tray", "count")
        with self.beat("job", recall=DAY.recall) as beat:
            self.add(catch)
            beat.play(payments.hide("fn").leave(), catch.to(1.4, lifted=1, gathered=1), self.headline("job"))
            beat.play(catch.reveal("count"), board.turn_to(accuracy, recall), by="recall")
        self.keyframe("missed", accuracy=DAY.accuracy, fraud=DAY.positives)

        better, found = rival(CAUGHT), [f"frauds.{number}" for number in range(CAUGHT)]
        with self.beat("rival", caught=better.tp, alarms=better.fp, mistakes=better.fn + better.fp) as beat:
            beat.play(self.headline("rival"), catch.to(0.7, gathered=0))
            beat.play(catch.reveal("tray", run_time=0.3))
            beat.play(Driver(0, catch, board).glide(CAUGHT), at="catches", until="alarms")
            same = self.headline("same", mistakes=better.fn + better.fp)
            beat.play(catch.mute(*found, "tray.tp"), board.mute("1"), same, at="same")

        with self.beat("moral", recall=better.recall) as beat:
            beat.play(catch.reveal(*found), catch.conceal("tray", "alarms"), board.reveal("1"))
            beat.play(catch.to(1.4, gathered=1), board.mute("0"), self.headline("moral"))
            named = recall._replace(name=words("recall"))
            beat.play(board.turn_to(accuracy, named), self.headline("named"), by="name")
