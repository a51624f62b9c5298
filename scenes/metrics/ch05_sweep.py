"""The threshold glides along the axis, and everything else follows."""

import math

from cast import FIRST_CUT, TEN, beside_the_matrix

from metric_lectures.stage import (
    Bars,
    Chapter,
    Dashboard,
    Driver,
    Layer,
    Matrix,
    Pen,
    Region,
    Role,
    Style,
    Text,
    Weight,
    Widget,
    by,
    outlines,
    words,
    written,
)
from metrics_core import Cell, Metric

LOW, HIGH, BEST, TIED = FIRST_CUT, 59, 63, 58


class Seesaw(Widget):
    """Precision on one end and recall on the other. Whichever is higher rides higher."""

    def draw(self, pen: Pen) -> None:
        if (counts := self.counts) is None:
            return
        region, pivot = self.region, self.region.point(0.5, 0.34)
        goal = 0.42 * ((counts.recall or 0) - (counts.precision or 0))
        tilt = self.echoes.eased("tilt", goal)
        tilt *= tilt * goal > 0  # It may lag behind the numbers, but never lean against them.
        arm = by(math.cos(tilt), -math.sin(tilt)) * 0.46 * region.width
        pen.shape(
            "stand",
            outlines.polygon([pivot, region.point(0.43, 0), region.point(0.57, 0)]),
            Role.LINE,
            fill=1,
        )
        pen.line(
            "beam", pivot - arm, pivot + arm, ink=Role.TEXT, weight=1.5 * Weight.CURVE, layer=Layer.FIGURE
        )
        for metric, reach in ((Metric.PRECISION, -0.72), (Metric.RECALL, 0.72)):
            seat = pivot + reach * arm + by(down=-Style.NUMBER.size)
            pen.text(f"{metric}.value", written(counts.rate(metric)), seat, Style.NUMBER)
            pen.text(f"{metric}.name", words(metric), seat + by(down=-Style.BODY.line), Style.BODY)


class SweepTheThreshold(Chapter):
    def construct(self) -> None:
        self.build_the_dashboard()
        self.flag_nobody()
        with self.clip("sweep"):
            self.slide_down()
        self.seesaw()
        self.same_accuracy()
        self.side_by_side()
        self.the_top_score_is_a_tie()
        self.close()

    def build_the_dashboard(self) -> None:
        self.board = board = Dashboard(TEN, self.region, LOW)
        self.people, self.matrix, self.bars, self.threshold = (
            board.axis,
            board.matrix,
            board.bars,
            board.threshold,
        )
        self.homes = [widget.region for widget in board.widgets]
        left, right = beside_the_matrix(self.region)
        self.add(self.matrix.place(left), self.people.place(right.part(height=0.38, up=0)))
        self.threshold.jump(self.people.everybody)
        with self.beat("setup") as beat:
            beat.play(self.headline(), self.matrix.move(self.homes[1]), self.people.move(self.homes[0], 1.6))
            beat.play(self.bars.enter(), by="bars")
            beat.play(self.threshold.glide(self.people.nobody, 4), at="travel")

    def flag_nobody(self) -> None:
        with self.beat("top") as beat:
            beat.play(self.point_at(self.bars["recall"]), at="recall")
            beat.play(self.point_at(self.bars["precision"]), at="precision")
        self.keyframe("nobody")

    def slide_down(self) -> None:
        glide, bars = self.threshold.glide, self.bars
        with self.beat("down", precision=TEN.prevalence) as beat:
            beat.play(self.point_at(bars["recall"]))
            beat.play(glide(BEST), at="positives", until="negatives")
            beat.play(self.point_at(bars["precision"]), glide(49), until="bottom")
            beat.play(glide(self.people.everybody), until="value")
        self.keyframe("everybody")
        self.linger()

    def seesaw(self) -> None:
        seesaw = Seesaw(self.bars.region, TEN)
        self.threshold.drive(seesaw)
        with self.beat("seesaw") as beat:
            beat.play(self.bars.leave(0.4), by="seesaw")
            beat.play(seesaw.enter())
            beat.play(self.threshold.glide(75), at="raise", until="end")
        self.keyframe("seesaw")
        self.linger()
        self.play(seesaw.leave(0.4))
        self.threshold.release(seesaw)

    def same_accuracy(self) -> None:
        with self.ask("same", low=LOW, high=HIGH, accuracy=TEN.at(LOW).accuracy) as beat:
            beat.play(self.bars.enter(), self.threshold.glide(LOW), until="low")
            beat.play(self.point_at(self.bars["accuracy"]))
            beat.play(self.threshold.glide(HIGH), at="move", until="again")

    def side_by_side(self) -> None:
        (low_title, *low), (high_title, *high) = (
            half.rows(1, 6, 4, gap=0.3) for half in self.region.columns(1, 1, gap=2)
        )
        matrix, bars = Matrix(TEN, low[0]), Bars(TEN, low[1])
        Driver(LOW, matrix, bars)
        titles = [title(LOW, low_title), title(HIGH, high_title)]
        with self.beat("compare") as beat:
            beat.play(
                self.point_at(), self.people.leave(), self.matrix.move(high[0]), self.bars.move(high[1])
            )
            beat.play(
                matrix.enter(), bars.enter(), *(own.enter() for own in titles), self.headline("compare")
            )
            beat.play(self.point_at(matrix.around(Cell.FP)), at="alarms")
            beat.play(self.point_at(self.matrix.around(Cell.FN)), at="misses")
            beat.play(self.point_at(bars["accuracy"], self.bars["accuracy"]), at="accuracy")
        self.keyframe("compare")
        self.play(self.leave(keep=[self.matrix, self.bars]), run_time=0.4)
        self.play(self.matrix.move(self.homes[1], 1), self.bars.move(self.homes[2], 1))

    def the_top_score_is_a_tie(self) -> None:
        people, matrix, point = self.people, self.matrix, TEN.at(BEST)
        first, second = (
            score for score, cell in zip(TEN.scores, TEN.cells(BEST), strict=True) if cell == Cell.FN
        )
        self.play(people.enter(0.4), self.headline("best"))
        with self.beat("best", threshold=BEST, accuracy=point.accuracy, first=first, second=second) as beat:
            beat.play(self.threshold.glide(BEST), at="move", until="value")
            beat.play(self.point_at(self.bars["accuracy"]))
            beat.play(self.point_at(matrix.around(Cell.FP)), at="alarm")
            beat.play(
                self.point_at(people.case(first), people.case(second), matrix.around(Cell.FN)), at="missed"
            )
        self.keyframe("best", threshold=BEST, missed=point.fn)
        with self.beat("tie", threshold=TIED, accuracy=TEN.at(TIED).accuracy) as beat:
            beat.play(self.threshold.glide(TIED), self.headline("tie"), at="move", until="same")
            beat.play(self.point_at(self.bars["accuracy"]))
            beat.play(self.point_at(matrix.around(Cell.FP), matrix.around(Cell.FN)), at="each")


def title(cut: float, region: Region) -> Text:
    return Text(words("score", value=cut), region, Style.TITLE)
