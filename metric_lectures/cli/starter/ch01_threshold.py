"""A threshold slides over ten people, and the matrix and the metrics follow."""

from manim import Create, Transform

from metric_lectures.stage import (
    Box,
    Chapter,
    ConfusionMatrix,
    MetricBars,
    PeopleAxis,
    Threshold,
    TitleCard,
    hop,
    ring,
    rise,
)
from metrics_core import Cell, Metric, ten_people

# Places are pixels of a 1920×1080 frame, whatever the quality: left, top, width, height.
MATRIX, BARS = Box(240, 460, 700, 480), Box(1050, 450, 770, 500)
STRICT = 63


class DrawTheLine(Chapter):
    def construct(self) -> None:
        self.welcome()
        self.meet_the_people()
        self.pose_the_question()
        self.lower_the_threshold()
        self.close()

    def welcome(self) -> None:
        # A beat lasts as long as its narration, which is in en.toml under the same id.
        with self.beat("welcome") as beat:
            beat.play(TitleCard().enter())
        self.play(self.leave())

    def meet_the_people(self) -> None:
        self.sweep = sweep = ten_people()  # Or your own: metrics_core.Sweep(labels, scores).
        self.people = PeopleAxis(sweep)
        self.matrix = ConfusionMatrix(MATRIX, sweep)
        self.bars = MetricBars(BARS, [Metric.ACCURACY, Metric.PRECISION, Metric.RECALL])
        self.threshold = Threshold(sweep, STRICT, self.people, self.matrix, self.bars)
        point = sweep.at(STRICT)
        with self.beat(
            "people", people=point.total, threshold=STRICT, found=point.tp, positives=point.positives
        ) as beat:
            beat.play(self.headline(), rise(self.people))
            beat.play(rise(self.matrix, self.bars), at=1)  # As the second sentence begins.
            beat.play(hop(*self.matrix.in_cell(Cell.FN)), at=1.7)
        self.keyframe("strict", missed=point.fn)  # This picture becomes a slide.

    def pose_the_question(self) -> None:
        self.mark = ring(self.bars.around(Metric.PRECISION))
        with self.ask("question") as beat:
            beat.play(Create(self.mark), at=1)

    def lower_the_threshold(self) -> None:
        lowest_positive = self.sweep.scores[self.sweep.labels].min()
        point = self.sweep.at(lowest_positive)
        with self.beat(
            "answer", recall=point.recall, precision=point.precision, false_alarms=point.fp
        ) as beat:
            with self.clip("sweep"):  # This motion becomes a loop.
                beat.play(self.threshold.glide(lowest_positive), until=1)
            beat.play(Transform(self.mark, ring(self.bars.around(Metric.PRECISION, Metric.RECALL))))
            beat.play(Transform(self.mark, ring(self.matrix.around(Cell.FP))), self.headline("price"), at=2)
        self.keyframe("lenient")
