"""Real data and ten classes: what the averages cannot say, the matrix shows."""

import numpy as np
from manim import Mobject

from metric_lectures.stage import (
    Bar,
    BarList,
    Chapter,
    ClassMatrix,
    Piece,
    Region,
    Role,
    Style,
    Text,
    in_cut,
    words,
    written,
)
from metrics_core import Average, Metric, handwritten_digits

from widgets.garden_views import matrix_in
from widgets.handwriting import Images, SortedImages
from widgets.hen_house import HenHouse

DIGITS = handwritten_digits()
SCORES = DIGITS.scores
COUNTS = SCORES.counts()
ACTUAL, SAID = map(SCORES.classes.index, COUNTS.worst_confusion or ())
MISREAD = np.flatnonzero((SCORES.actual == ACTUAL) & (SCORES.said() == SAID))
RECALLS = np.array(COUNTS.rates(Metric.RECALL), dtype=float)
WEAKEST = int(np.argmin(RECALLS))
WORST = np.outer(*np.eye(len(SCORES.classes))[[ACTUAL, SAID]])
EXAMPLE = 4  # The row of the digit that is shown being classified.


class Handwritten(Chapter):
    def construct(self) -> None:
        self.a_simple_model()
        self.into_the_matrix()
        self.the_worst_cell()
        self.read_the_matrix()

    def a_simple_model(self) -> None:
        above, below, foot = self.region.rows(6, 3, 1, gap=0.5)
        new = Images(above, DIGITS.images[[EXAMPLE]])
        means = Images(below, DIGITS.means, columns=len(DIGITS.means))
        nearest_key = f"images.{SCORES.said()[EXAMPLE]}"
        firsts = [np.argmax(SCORES.actual == k) for k in range(len(DIGITS.means))]
        samples = Images(self.region.part(height=0.85, up=1), DIGITS.images[firsts], columns=len(firsts) // 2)
        three = matrix_in(self.region.fitted(1.5))
        self.add(three, samples.hide("images"))
        with self.beat("model") as beat:
            credit = Text(words("credit"), foot, Style.TICK)
            beat.play(three.leave(0.3), self.headline(), by="real")
            beat.play(samples.reveal(*samples.keys("images"), run_time=0.8), credit.enter())
            self.add(means.hide("images"))
            keys = means.keys("images")
            beat.play(
                samples.leave(0.8), means.arrive(keys, [samples[key].copy() for key in keys], 2), at="means"
            )
            beat.play(new.enter(0.5), at="new")
            beat.play(new.move(self.over(means[nearest_key], below)), by="nearest")
            beat.play(means.mute(*(key for key in keys if key != nearest_key)))

    @staticmethod
    def over(image: Mobject, row: Region) -> Region:
        return Region.centered(Region.around(image).x, row.top - row.height / 2, row.height, row.height)

    def into_the_matrix(self) -> None:
        left, self.side = self.region.columns(5, 2)
        self.matrix = matrix = ClassMatrix(COUNTS, left, (words("actual"), words("said"), "")).hide("counts")
        images = SortedImages(DIGITS, self.region, matrix)
        top, below = self.side.rows(1, 3)
        right = Text(
            words("right", right=COUNTS.correct, total=COUNTS.total), top, Style.TITLE, align="right"
        )
        with self.beat("sort", total=COUNTS.total) as beat:
            beat.play(self.leave(), images.enter())
            beat.play(images.to(flown=1.0), matrix.enter(1.5), at="sort", until="diagonal")
            beat.play(images.leave(), matrix.reveal("counts"), right.enter())
        self.keyframe("sort", total=COUNTS.total, right=COUNTS.correct)
        rows = below.part(height=0.85).rows(1, 1, 1, 1, gap=0)
        lines: list[list[Piece]] = [
            [(words(how), Role.MUTED), written(COUNTS.average(Metric.F1, how))] for how in Average
        ]
        averages = [
            Text(line, row, Style.TITLE, align="right")
            for line, row in zip([words("f1"), *lines], rows, strict=True)
        ]
        with self.beat("where", f1=COUNTS.average(Metric.F1, Average.MACRO)) as beat:
            beat.play(*(text.enter() for text in averages))
            beat.play(matrix.focus(1 - np.eye(matrix.size)), at="where")

    def the_worst_cell(self) -> None:
        matrix, (left, right) = self.matrix, self.region.columns(1, 1)
        self.wide = matrix.region
        inside = Images(matrix.cell(ACTUAL, SAID), DIGITS.images[MISREAD], columns=6)
        above, below, foot = right.rows(4, 4, 1, gap=0.2)
        trio = np.array([DIGITS.means[ACTUAL], DIGITS.images[MISREAD[0]], DIGITS.means[SAID]])
        compared = Images(below, trio, columns=len(trio))
        captions = words("mean", digit=ACTUAL), words("hooked", digit=ACTUAL), words("mean", digit=SAID)
        _, pitch = below.grid(len(trio), len(trio))
        labels = [
            Text(
                caption,
                Region.centered(Region.around(compared[f"images.{n}"]).x, foot.y, pitch, foot.height),
                Style.NAME,
            )
            for n, caption in enumerate(captions)
        ]
        with self.beat("worst", n=len(MISREAD), actual=ACTUAL, said=SAID) as beat:
            beat.play(self.leave(keep=[matrix]), matrix.focus(WORST))
            beat.play(self.headline("worst", n=len(MISREAD), actual=ACTUAL, said=SAID), at="called")
            beat.play(inside.enter(0.3), inside.move(above, 1.8), matrix.move(left, 1.8))
            beat.play(compared.enter(), *(label.enter() for label in labels), by="closer")
        self.keyframe("worst")
        self.linger()

    def read_the_matrix(self) -> None:
        matrix, weakest = self.matrix, np.outer(np.eye(self.matrix.size)[WEAKEST], np.ones(self.matrix.size))
        beside = Region(self.side.left, matrix.grid.top, self.side.width, matrix.grid.height)
        bars = {
            str(k): Bar("", rate, Role.FOURTH if k == WEAKEST else Role.MUTED)
            for k, rate in enumerate(RECALLS)
        }
        recalls = BarList(bars, beside.inset(top=-Style.BODY.line), title=words("recall"), style=Style.NAME)
        with self.beat("weakest", digit=WEAKEST, recall=RECALLS[WEAKEST]) as beat:
            beat.play(
                self.leave(keep=[matrix]), matrix.move(self.wide), matrix.focus(), self.headline("read")
            )
            beat.play(recalls.enter(0.6))
            beat.play(matrix.focus(weakest), at="digit")
            beat.play(matrix.focus(weakest + WORST), at="neither")
        self.keyframe("weakest")
        self.linger()
        if in_cut("hen-house"):
            garden = HenHouse(self.region).hide("answers", "costs")
            self.play(self.leave(), garden.enter())
            self.close(keep=[garden])
        else:
            self.close()
