"""One last sweep across the whole dashboard, and the opening's model once more."""

import math

from manim import Animation, AnimationGroup, FadeIn, FadeOut, Transform, VGroup

from metric_lectures.stage import (
    Box,
    Chapter,
    ConfusionMatrix,
    Crowd,
    Label,
    MetricBars,
    PeopleAxis,
    PrPlane,
    RocPlane,
    Role,
    Threshold,
    TitleCard,
    at,
    grid,
    hop,
    rise,
    rounded_up,
    scattered,
    spotlight,
    words,
)
from metrics_core import Cell, Metric, fit_logistic, ten_people
from metrics_core.examples import FRAUD

MATRIX, BARS = Box(226, 480, 440, 440), Box(710, 464, 372, 468)
ROC, PR = Box(1184, 540, 270, 270), Box(1548, 540, 270, 270)
AXIS = Box(96, 134, 1728, 254).grown(8)
EAGER, CAUTIOUS = 45, 75


class Recap(Chapter):
    def construct(self) -> None:
        self.the_whole_dashboard()
        self.four_counts()
        self.equal_accuracy()
        self.the_trade_off()
        self.all_thresholds_at_once()
        self.a_weak_feature()
        self.the_fraud_model()
        self.point_ahead()

    def the_whole_dashboard(self) -> None:
        self.sweep = sweep = ten_people()
        model = fit_logistic(sweep.labels, sweep.scores)
        self.people = PeopleAxis(
            sweep, text=lambda kg: words("threshold", value=rounded_up(kg), p=model.probability(kg))
        )
        self.matrix, self.bars = ConfusionMatrix(MATRIX, sweep), MetricBars(BARS)
        self.planes = RocPlane(sweep, ROC), PrPlane(sweep, PR)
        self.threshold = Threshold(
            sweep, self.people.above_all, self.people, self.matrix, self.bars, *self.planes
        )
        curves = [
            VGroup(
                plane,
                plane.guess,
                plane.titled(words(name)),
            )
            for plane, name in zip(self.planes, ("roc", "pr"), strict=True)
        ]
        self.veil = spotlight(AXIS, Box(84, 424, 1024, 520))
        with self.beat("dashboard") as beat:
            beat.play(
                self.headline(), rise(self.people, self.matrix, self.bars, *curves, run_time=3), until=1
            )
        with self.clip("dashboard"), self.beat("last_sweep") as beat:
            beat.play(self.threshold.glide(self.people.below_all), until=3)
        self.keyframe("dashboard")
        for plane in self.planes:
            plane.keep_whole()

    def four_counts(self) -> None:
        with self.beat("counts") as beat:
            beat.play(self.headline("counts"), FadeIn(self.veil))
            beat.play(self.threshold.glide(EAGER), at=1, until=1.7)
        self.keyframe("counts")

    def equal_accuracy(self) -> None:
        mistakes = self.matrix.around(Cell.FN), self.matrix.around(Cell.FP)
        with self.beat("equal", accuracy=self.sweep.at(CAUTIOUS).accuracy) as beat:
            beat.play(self.headline("equal"), self.look_at(*mistakes, self.bars.around(Metric.ACCURACY)))
            beat.play(hop(*self.matrix.in_cell(Cell.FP)), at=1.6)
            beat.play(self.threshold.glide(CAUTIOUS), at=1.9, until=2.6)
        self.keyframe("equal")

    def the_trade_off(self) -> None:
        with self.beat("trade") as beat:
            beat.play(self.headline("trade"), self.look_at(self.bars.around(Metric.PRECISION, Metric.RECALL)))
            beat.play(self.threshold.glide(self.sweep.cheapest(miss=5, false_alarm=1).threshold), until=1.3)
            beat.play(
                self.threshold.glide(self.sweep.cheapest(miss=1, false_alarm=5).threshold), at=1.4, until=2
            )
        self.keyframe("trade")

    def all_thresholds_at_once(self) -> None:
        texts = words("auc_is", auc=self.sweep.auc), words("ap_is", ap=self.sweep.ap)
        values = [
            Label(text, at(box.x, 904), size=40, ink=Role.CURVE, bold=True)
            for text, box in zip(texts, (ROC, PR), strict=True)
        ]
        with self.beat("curves") as beat:
            beat.play(self.headline("curves"), self.look_at(Box(1116, 456, 734, 484)))
            beat.play(FadeIn(*(plane.area() for plane in self.planes)), rise(*values), at=1, run_time=1.4)
        self.keyframe("curves")

    def a_weak_feature(self) -> None:
        mistakes = self.matrix.around(Cell.FN), self.matrix.around(Cell.FP)
        with self.beat("feature") as beat:
            beat.play(self.headline("feature"), self.look_at(*mistakes))
            beat.play(self.threshold.glide(47), until=1.2)
            beat.play(self.threshold.glide(55), until=2)
        self.keyframe("feature")
        self.play(FadeOut(self.veil))
        self.wait(1)

    def the_fraud_model(self) -> None:
        matrix = ConfusionMatrix(Box(240, 250, 700, 640))
        bars = MetricBars(Box(1050, 250, 770, 640), (Metric.ACCURACY, Metric.RECALL, Metric.PRECISION))
        matrix.show_counts(FRAUD)
        bars.show(FRAUD)
        bars.tick(math.inf)
        box = matrix.cells[Cell.FN].box
        self.frauds = frauds = Crowd(
            grid(Box.centered(box.x, box.y + 40, 200, 200), 10, FRAUD.fn), 8, Cell.FN, positive=True
        )
        box = matrix.cells[Cell.TN].box
        # Far too many to draw one by one at this size, so the cell is simply full.
        honest = Crowd(
            grid(Box.centered(box.x, box.y + 40, 300, 200), 24, 24 * 36), 3, Cell.TN, positive=False
        )
        accuracy, recall, precision = bars
        with self.beat("fraud", accuracy=FRAUD.accuracy) as beat:
            beat.play(self.leave(), self.headline("fraud"), run_time=0.5)
            beat.play(rise(accuracy))
            beat.play(rise(matrix, frauds, honest), at=0.65)
            beat.play(
                matrix.focus(Metric.RECALL.denominator), honest.animate.paint(Role.LINE), rise(recall), at=1
            )
            beat.play(
                matrix.focus(Metric.PRECISION.denominator),
                frauds.animate.paint(Role.LINE),
                rise(precision),
                at=2,
            )
            beat.play(matrix.focus(), frauds.animate.paint(Cell.FN), honest.animate.paint(Cell.TN), at=3.2)
        self.keyframe("fraud")

    def point_ahead(self) -> None:
        places = grid(Box(360, 168, 1200, 768), 80, FRAUD.total)[scattered(FRAUD.total)]
        lost = Crowd(places[: FRAUD.fn], 7, Cell.FN, positive=True)
        honest = Crowd(places[FRAUD.fn :], 3.4, Cell.TN, positive=False).set_stroke(opacity=0.6)
        with self.beat("ahead") as beat:
            beat.play(self.leave(keep=[self.frauds]))
            beat.play(Transform(self.frauds, lost), run_time=1.4)
            beat.play(FadeIn(honest), run_time=0.6)
            self.heading = None
            beat.play(self.leave(), at=0.95)
            beat.play(TitleCard(words("next")).enter(), at=1)
        self.wait(2.5)
        self.close()

    def look_at(self, *boxes: Box) -> Animation:
        """Dim everything but the axis and these boxes."""
        old, self.veil = self.veil, spotlight(AXIS, *boxes)
        return AnimationGroup(FadeOut(old), FadeIn(self.veil), run_time=0.6)
