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
    Widget,
    words,
    written,
)
from metrics_core import DIGITS_LEARNT_FROM, Average, Metric, handwritten_digits

from widgets.handwriting import Images, SortedImages

DIGITS = handwritten_digits()
SCORES = DIGITS.scores
COUNTS = SCORES.counts()
ACTUAL, SAID = map(SCORES.classes.index, COUNTS.worst_confusion or ())
MISREAD = np.flatnonzero((SCORES.actual == ACTUAL) & (SCORES.said() == SAID))
RECALLS = np.array(COUNTS.rates(Metric.RECALL), dtype=float)
WEAKEST = int(np.argmin(RECALLS))
EXAMPLE = 4


class Handwritten(Chapter):
    def construct(self) -> None:
        self.a_simple_model()
        self.into_the_matrix()
        self.the_worst_cell()
        self.read_the_matrix()

    def a_simple_model(self) -> None:
        above, below, foot = self.region.rows(6, 3, 1, gap=0.5)
        new, means = (
            Images(above, DIGITS.images[[EXAMPLE]]),
            Images(below, DIGITS.means, columns=len(DIGITS.means)),
        )
        nearest = means[f"images.{SCORES.said()[EXAMPLE]}"]
        firsts = [np.argmax(SCORES.actual == k) for k in range(len(DIGITS.means))]
        samples = Images(self.region.part(height=0.85, up=1), DIGITS.images[firsts], columns=len(firsts) // 2)
        self.add(samples.hide("images"))
        with self.beat("model", learnt=DIGITS_LEARNT_FROM) as beat:
            credit = Text(words("credit"), foot, Style.TICK)
            beat.play(self.headline(), samples.reveal(*samples.keys("images"), run_time=2), credit.enter())
            self.add(means.hide("images"))
            keys = means.keys("images")
            beat.play(
                samples.leave(0.8), means.arrive(keys, [samples[key].copy() for key in keys], 2), at="means"
            )
            beat.play(new.enter(0.5), at="new")
            beat.play(new.move(self.over(nearest, below)), by="nearest")
            beat.play(self.point_at(nearest))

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
        with self.beat("sort", total=COUNTS.total, right=COUNTS.correct) as beat:
            beat.play(self.leave(), images.enter())
            beat.play(images.to(sorted=1.0), matrix.enter(1.5), at="sort", until="diagonal")
            beat.play(images.leave(), matrix.reveal("counts"), right.enter(), by="right")
        self.keyframe("sort", total=COUNTS.total, right=COUNTS.correct)
        rows = below.part(height=0.85).rows(1, 1, 1, 1, gap=0)
        lines: list[list[Piece]] = [
            [(words(how), Role.MUTED), written(COUNTS.average(Metric.F1, how))] for how in Average
        ]
        averages = [
            Text(line, row, Style.TITLE, align="right")
            for line, row in zip([words("f1"), *lines], rows, strict=True)
        ]
        with self.ask("where", f1=COUNTS.average(Metric.F1, Average.MACRO)) as beat:
            beat.play(*(text.enter() for text in averages))
            beat.play(matrix.focus(1 - np.eye(matrix.size)), at="where")

    def the_worst_cell(self) -> None:
        matrix, cell = self.matrix, self.matrix.cell(ACTUAL, SAID)
        inside = Images(cell.part(0.94, 0.94), DIGITS.images[MISREAD], columns=4)
        upper, lower = self.beside(cell).rows(1, 1, gap=0)
        typical = [
            Images(place.square(across=0), DIGITS.means[[k]]) for k, place in ((ACTUAL, upper), (SAID, lower))
        ]
        names = [
            Text(words("typical", digit=k), place, align="left").pin()
            for k, place in zip((ACTUAL, SAID), self.region.part(0.22, 0.8, across=1).rows(1, 1), strict=True)
        ]
        labelled: list[Widget] = [*typical, *names]
        with self.beat("worst", n=len(MISREAD), actual=ACTUAL, said=SAID) as beat:
            beat.play(self.leave(keep=[matrix]), self.point_at(cell))
            beat.play(self.headline("worst", n=len(MISREAD), actual=ACTUAL, said=SAID), at="called")
            beat.play(
                self.look_at(cell, self.beside(cell), run_time=2.2),
                self.point_at(),
                matrix.conceal("counts", "rows", "columns", "titles", run_time=1),
                inside.enter(2),
                at="inside",
            )
            beat.play(*(widget.enter() for widget in labelled), at="typical")
        self.keyframe("worst")
        self.close_up: list[Widget] = [inside, *labelled]

    @staticmethod
    def beside(cell: Region) -> Region:
        return Region(cell.right + cell.width * 0.06, cell.top, cell.width * 0.72, cell.height)

    def read_the_matrix(self) -> None:
        matrix = self.matrix
        rows = Region.around(matrix.cell(0, 0), matrix.cell(matrix.size - 1, 0))
        beside = Region(self.side.left, rows.top, self.side.width, rows.height).inset(top=-Style.BODY.line)
        bars = {
            str(k): Bar("", rate, Role.FOURTH if k == WEAKEST else Role.MUTED)
            for k, rate in enumerate(RECALLS)
        }
        recalls = BarList(bars, beside, title=words("recall"), style=Style.NAME)
        row = Region.around(matrix.cell(WEAKEST, 0), matrix.cell(WEAKEST, matrix.size - 1)).grown(-8)
        with self.beat("weakest", digit=WEAKEST, recall=RECALLS[WEAKEST]) as beat:
            beat.play(*(widget.leave(0.4) for widget in self.close_up), self.look_at(), self.headline("read"))
            beat.play(matrix.reveal("counts", "rows", "columns", "titles", run_time=0.4), matrix.focus())
            beat.play(recalls.enter(0.6), by="digit")
            beat.play(self.point_at(row), at="spread")
            beat.play(self.point_at(row, matrix.cell(ACTUAL, SAID).grown(-8)), at="neither")
        self.keyframe("weakest")
        self.close()
