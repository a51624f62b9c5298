"""The same sweep on another plane, and its area as one rectangle per positive."""

from itertools import pairwise

from manim import (
    DOWN,
    AnimationGroup,
    Create,
    FadeIn,
    GrowFromEdge,
    ReplacementTransform,
    Transform,
    VGroup,
    there_and_back_with_pause,
)

from metric_lectures.stage import (
    Box,
    Chapter,
    ConfusionMatrix,
    Figure,
    Label,
    LiveFraction,
    PeopleAxis,
    PrPlane,
    Role,
    Shape,
    Threshold,
    block,
    by,
    dashed,
    dot,
    hop,
    rise,
    staggered,
    words,
    written,
)
from metrics_core import Cell, Metric, ten_people

MATRIX, PLANE = Box(230, 470, 540, 440), Box(1300, 416, 480, 480)
LARGE = Box(240, 200, 900, 600)


class PrecisionRecall(Chapter):
    def construct(self) -> None:
        self.another_plane()
        with self.clip("pr"):
            self.precision_holds()
            self.who_breaks_it()
            self.down_to_the_baseline()
        self.one_rectangle_per_positive()
        self.close()

    def another_plane(self) -> None:
        self.sweep = sweep = ten_people()
        self.people, self.matrix = people, matrix = PeopleAxis(sweep), ConfusionMatrix(MATRIX, sweep)
        self.pr = pr = PrPlane(sweep, PLANE)
        precision = LiveFraction(
            Metric.PRECISION, f"↑ {words('precision')}", 830, matrix.cells[Cell.TP].box.y
        )
        recall = LiveFraction(Metric.RECALL, f"→ {words('recall')}", 830, matrix.cells[Cell.FP].box.y)
        self.threshold = Threshold(sweep, people.above_all, people, matrix, precision, recall, pr)
        corner, plane = PLANE.point(1, 1), pr.plane
        best = VGroup(
            dot(corner, 13), Label(words("best"), corner + by(-18, 34), size=30, bold=True, align="right")
        )
        with self.beat("plane") as beat:
            beat.play(self.headline(), rise(people, matrix))
            beat.play(FadeIn(plane.square, plane.ends), at=0.5)
            beat.play(matrix.focus(Metric.RECALL.denominator), rise(recall), rise(plane.x_name), at=1)
            beat.play(matrix.focus(Metric.PRECISION.denominator), rise(precision), rise(plane.y_name), at=1.5)
            beat.play(matrix.focus(), FadeIn(best, scale=1.5), at=2.5)
        self.add(pr)

    def precision_holds(self) -> None:
        self.streak = streak = max(point.tp for point in self.sweep.points() if point.fp == 0)
        with self.beat("holds", n=streak, precision=self.sweep.at_step(streak).precision) as beat:
            for passed in range(1, streak + 1):
                beat.play(self.threshold.pass_next(), until=2 * passed / streak)

    def who_breaks_it(self) -> None:
        breaker, next_positive = self.sweep.at_step(self.streak + 1), self.sweep.at_step(self.streak + 2)
        with self.ask("who"):
            pass
        with self.beat(
            "breaks", kg=breaker.threshold, dropped=breaker.precision, lifted=next_positive.precision
        ) as beat:
            beat.play(hop(self.people.lineup.scored(breaker.threshold)), at=0.1)
            beat.play(self.threshold.pass_next(), at=0.45, until=0.85)
            beat.play(self.threshold.pass_next(), at=1, until=1.5)
        self.keyframe("breaks")

    def down_to_the_baseline(self) -> None:
        level = PLANE.point(0.04, self.sweep.prevalence) + by(down=30)
        name = Label(
            words("guessing", level=self.sweep.prevalence), level, size=30, ink=Role.MUTED, align="left"
        )
        with self.beat("rest", prevalence=self.sweep.prevalence) as beat:
            beat.play(self.threshold.glide(self.people.below_all), until=1.4)
            beat.play(hop(*self.people.lineup.of_class(True)), at=1.7)
            beat.play(Create(self.pr.guess), rise(name), at=2)
        self.keyframe("curve")

    def one_rectangle_per_positive(self) -> None:
        sweep, pr, lineup = self.sweep, self.pr, self.people.lineup
        large = PrPlane(sweep, LARGE, whole=True)
        finds = [point for before, point in pairwise(sweep.points()) if point.tp > before.tp]
        figures = [
            Figure(True, LARGE.point((point.tp - 0.5) / sweep.positives, 0) + by(down=-60), 40)
            for point in finds
        ]
        strips = [self.strip(point.tp, point.precision or 0) for point in finds]
        heights = [
            Label(
                written(point.precision),
                LARGE.point((point.tp - 0.5) / sweep.positives, point.precision or 0) + by(down=38),
                size=38,
                bold=True,
            )
            for point in finds
        ]
        weights = [
            Label(words("weight", kg=point.threshold), figure.foot + by(down=28), size=28)
            for point, figure in zip(finds, figures, strict=True)
        ]
        level = dashed(LARGE.point(0, sweep.ap), LARGE.point(1.08, sweep.ap), Role.TEXT, 3)
        result = (
            Label(words("mean_height"), LARGE.point(1.1, sweep.ap), size=44, ink=Role.MUTED, align="left"),
            Label(
                words("ap_is", ap=sweep.ap),
                LARGE.point(1.1, sweep.ap) + by(down=110),
                size=100,
                ink=Role.CURVE,
                bold=True,
                align="left",
            ),
        )
        positives = [lineup.scored(point.threshold) for point in finds]
        with self.beat("area", ap=sweep.ap) as beat:
            beat.play(
                self.leave(keep=[pr.plane, pr.curve, *positives]), self.headline("area_heading"), run_time=0.5
            )
            grow = ReplacementTransform(pr.plane, large.plane), ReplacementTransform(pr.curve, large.curve)
            beat.play(*grow, *map(ReplacementTransform, positives, figures), until=1)
            columns = zip(strips, heights, weights, strict=True)
            beat.play(
                staggered(
                    (AnimationGroup(GrowFromEdge(strip, DOWN), rise(*texts)) for strip, *texts in columns),
                    spread=3,
                ),
                until=2,
            )
            beat.play(
                *(
                    Transform(strip, self.strip(point.tp, sweep.ap), rate_func=there_and_back_with_pause)
                    for strip, point in zip(strips, finds, strict=True)
                ),
                Create(level),
                rise(result[0]),
                until=2.6,
            )
            beat.play(rise(result[1]))
        self.wait(1.2)
        self.keyframe("ap", ap=sweep.ap)

    def strip(self, rank: int, height: float) -> Shape:
        width, tall = LARGE.width / self.sweep.positives, LARGE.height * height
        return block(
            Box(LARGE.left + (rank - 1) * width + 3, LARGE.bottom - tall, width - 6, tall),
            Role.CURVE,
            fill=0.32,
        )
