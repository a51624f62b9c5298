"""From `calibration`: what a chance of rain promises, and how to tell whether it is kept."""

from metric_lectures.stage import Chapter, Driver, words

from data import DAYS, GROUPS, LIKELY, SUREST, forecasts
from widgets.gauges import RAIN, SAID, Gauges, chance
from widgets.scoreboard import NamedNumber, Scoreboard, board_and_picture

BOLD = 3  # The factor by which the overconfident forecaster multiplies the log odds.


def said_and_rained(group: int) -> tuple[NamedNumber, NamedNumber]:
    said = NamedNumber(lambda boldness: chance(forecasts(boldness)[group]), words("said"), SAID)
    return said, NamedNumber(chance(GROUPS.observed[group]), words("rained"), RAIN)


def tally(name: str) -> NamedNumber:
    return NamedNumber(lambda count: words("tally", n=round(count), of=DAYS), words(name), RAIN)


class Rain(Chapter):
    def construct(self) -> None:
        top, below = board_and_picture(self.region)
        promise, rainy = GROUPS.mean[SUREST], int(GROUPS.positives[SUREST])
        gauges, board = Gauges(below), Scoreboard(top, NamedNumber(chance(promise), words("of_rain"), SAID))
        board.follow(0)
        tubes = gauges.keys("gauges")
        gauges.hide(*tubes[:SUREST])
        self.open_on(gauges, board, heading="hook")

        with self.beat("hook", promise=promise) as beat:
            beat.play(gauges.to(turned=0.5), until="wrong")
            beat.play(gauges.to(1.6, turned=0.75), self.headline("wrong"))

        with self.beat("count", rainy=rainy, days=DAYS, share=GROUPS.observed[SUREST]) as beat:
            beat.play(gauges.to(turned=1), until="collect")
            beat.play(gauges.to(1.6, spread=1))
            promised, (_, rained) = NamedNumber(chance(promise), words("said"), SAID), said_and_rained(SUREST)
            beat.play(board.turn_to(promised, tally("rained")), by="count")
            beat.play(gauges.to(counted=rainy), board.to(value=rainy), until="counted")
            beat.play(board.turn_to(promised, rained), by="share")
            beat.play(gauges.to(0.8, lifted=1, turned=1.25), self.headline("right"), at="dry")

        boldness = Driver(1, gauges, board)
        with self.clip("gauges"), self.beat("every") as beat:
            beat.play(gauges.to(1.4, poured=1, lifted=0), self.headline("line"))
            beat.play(gauges.mute(*tubes[:SUREST]))
            beat.play(self.headline("every"), at="every", run_time=0.5)
            for group in reversed(range(SUREST)):
                beat.play(gauges.reveal(tubes[group]), board.turn_to(*said_and_rained(group)))
            beat.play(self.headline("calibrated"), at="name")
        self.keyframe("calibrated")

        others = tubes[:LIKELY] + tubes[LIKELY + 1 :]
        with self.beat("bold", said=forecasts(BOLD)[LIKELY], share=GROUPS.observed[LIKELY]) as beat:
            beat.play(board.turn_to(*said_and_rained(LIKELY)), self.headline("bold"))
            beat.play(boldness.glide(BOLD), at="bolder")
            beat.play(gauges.mute(*others), by="says")
        self.keyframe("bold", said=forecasts(BOLD)[LIKELY], share=GROUPS.observed[LIKELY])

        gauges.chosen, gauges.counted, right = LIKELY, 0, int(GROUPS.positives[LIKELY])
        sure = NamedNumber(chance(forecasts(BOLD)[LIKELY]), words("sure"), SAID)
        were_right = NamedNumber(chance(GROUPS.observed[LIKELY]), words("were_right"), RAIN)
        with self.beat("moral", said=forecasts(BOLD)[LIKELY], right=right, days=DAYS) as beat:
            beat.play(gauges.conceal(*others, run_time=0.3))
            beat.play(gauges.to(1.2, poured=0), self.headline("overconfident"), board.turn_to(sure))
            beat.play(gauges.to(0.6, graded=1))
            beat.play(board.follow(0).turn_to(sure, tally("were_right")), by="count")
            beat.play(gauges.to(counted=right), board.to(value=right), self.headline("moral"), until="result")
            beat.play(board.turn_to(sure, were_right), at="name")
        self.wait(1)
