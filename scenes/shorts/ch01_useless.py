"""From `metrics`: a fraud detector that is right 99 times in 100, and catches nothing."""

from metric_lectures.stage import Chapter, Driver, Haystack, words, written
from metrics_core import Cell

from data import CAUGHT, DAY, rival
from widgets.payments import CLOSE_UP, COLUMNS, ROWS, Coins, FraudTray, Rule
from widgets.scoreboard import NamedNumber, Scoreboard, board_and_picture, percent


class Useless(Chapter):
    def construct(self) -> None:
        top, below = board_and_picture(self.region)
        field, floor = below.fitted(COLUMNS / ROWS, up=0.85), below.part(0.5, 0.1, up=0.04)
        poster, few = self.region.rows(1, 1, gap=0.3)
        accuracy = NamedNumber(lambda caught: percent(rival(caught).accuracy), words("accurate"), Cell.TN)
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
            beat.play(payments.to(0.4, exposed=1), at="wrong")
            beat.play(payments.line_up(floor, DAY.fn, 0.9))
            beat.play(self.point_at(payments["fn"]), at="few")

        catch = FraudTray(payments, below).hide("tray")
        with self.beat("job", recall=DAY.recall) as beat:
            self.add(catch)
            beat.play(payments.hide("fn").leave(), catch.to(1.2, lifted=1), self.headline("job"))
            beat.play(catch.reveal("tray"), at="all")
            beat.play(board.turn_to(accuracy, recall), by="recall")
            beat.play(self.point_at(catch["frauds"]), at="through")
        self.keyframe("missed", accuracy=DAY.accuracy, fraud=DAY.positives)

        with self.beat("rival", caught=rival(CAUGHT).tp, alarms=rival(CAUGHT).fp) as beat:
            beat.play(self.headline("rival"))
            beat.play(Driver(0, catch, board).glide(CAUGHT), at="catches", until="same")
            beat.play(self.point_at(board["0"]), self.headline("same"))
        with self.beat("moral") as beat:
            beat.play(catch.conceal("tray", "alarms", run_time=0.3), at="ask")
            beat.play(catch.to(1.4, gathered=1), self.point_at(board["1"]), self.headline("moral"))
            beat.play(board.turn_to(recall._replace(name=words("recall"))), self.point_at(), by="name")
            beat.play(self.headline("named"))
