"""The 3 × 3 matrix, and the four familiar cells that hide inside it."""

import numpy as np
from manim import Animation

from metric_lectures.stage import SERIES, Chapter, Pen, morph, words
from metrics_core import Cell

from data import CAT, COUNTS, DOG, FOX, PHOTOS, SAID, rows_where
from widgets.animal_ratio import AnimalRatio
from widgets.garden_views import carry, case_keys, matrix_in, triangle_in


class ThreeByThree(Chapter):
    def construct(self) -> None:
        self.sort_the_animals()
        self.the_diagonal()
        self.cat_against_the_rest()
        self.fox_against_the_rest()

    def sort_the_animals(self) -> None:
        self.left, self.right = self.region.halves()
        self.triangle = triangle = triangle_in(self.left)
        self.matrix = matrix = matrix_in(self.right).hide("cases", "counts", "rows", "columns", "titles")
        self.add(triangle)
        with self.beat("sort", cats=COUNTS["cat", "cat"], dogs=COUNTS["dog", "dog"]) as beat:
            beat.play(self.headline(), matrix.enter())
            beat.play(matrix.reveal("titles.rows", "rows"), at="rows")
            beat.play(matrix.reveal("titles.columns", "columns"), at="columns")
            for k in (CAT, DOG):
                rows = rows_where(np.equal(SAID, k))
                flight = carry(rows, triangle, matrix, run_time=2.6)
                beat.play(flight, triangle.mute(*case_keys(rows)), at=PHOTOS.classes[k])
                beat.play(matrix.reveal(*(f"counts.{i}.{k}" for i in range(3))))
            matrix.sketch("empty", self.draw_empty_column)
            zeros = matrix.reveal(*(f"counts.{i}.{FOX}" for i in range(3)))
            beat.play(
                zeros,
                triangle.reveal(*case_keys()),
                matrix.arrive("empty", triangle[f"regions.{FOX}"]),
                at="fox",
            )
        self.keyframe("sort")
        self.linger()

    def draw_empty_column(self, pen: Pen) -> None:
        column = self.matrix.cell(CAT, FOX).joined(self.matrix.cell(FOX, FOX))
        pen.box("column", column, SERIES[FOX], fill=0.2, radius=16)

    def the_diagonal(self) -> None:
        matrix, everyone = self.matrix, np.ones(PHOTOS.total, bool)
        self.accuracy = accuracy = AnimalRatio(
            self.left, PHOTOS, title=words("accuracy"), among=everyone, across=6
        )
        accuracy.hide("above", "below", "value")
        with self.beat(
            "diagonal", right=COUNTS.correct, total=COUNTS.total, accuracy=COUNTS.accuracy
        ) as beat:
            beat.play(
                matrix.focus(np.eye(3)), matrix.conceal("empty"), self.triangle.leave(), accuracy.enter()
            )
            beat.play(accuracy.gather("above", matrix), by="right")
            beat.play(accuracy.gather("below", matrix), matrix.focus())
            beat.play(accuracy.reveal("value"))

    def light(self, k: int, *cells: Cell) -> list[Animation]:
        """Dim all but these of class k's four cells."""
        lit = np.array([[Cell.of(i == k, j == k) in cells for j in range(3)] for i in range(3)])
        matrix, dimmed = self.matrix, [f"four.{cell}" for cell in Cell if cell not in cells]
        fading = [matrix.mute(*dimmed)] if dimmed else []
        return [
            matrix.focus(lit, 0.5),
            matrix.reveal(*(f"four.{cell}" for cell in cells), run_time=0.5),
            *fading,
        ]

    def rates_of(self, k: int) -> list[AnimalRatio]:
        """Recall and precision, with only their names showing."""
        among = {"recall": PHOTOS.actual == k, "precision": k == SAID}
        return [
            AnimalRatio(place, PHOTOS, title=words(name), among=chosen).hide("above", "below", "value")
            for (name, chosen), place in zip(among.items(), self.left.rows(1, 1), strict=True)
        ]

    def cat_against_the_rest(self) -> None:
        matrix, cat = self.matrix, COUNTS.against_rest("cat")
        with self.clip("four-cells"), self.beat("merge", **{cell.value: cat[cell] for cell in Cell}) as beat:
            beat.play(matrix.focus(), self.accuracy.leave(), matrix.move(self.region.fitted(1.5)))
            beat.play(self.headline("cat_or_not"), at="cat")
            beat.play(matrix.to(2.2, merged=1.0), at="slide")
            for cell in Cell:
                beat.play(*self.light(CAT, cell), at=cell.value)
            beat.play(matrix.focus(np.outer(np.arange(3) == FOX, np.arange(3) == DOG)), at="even")
        if matrix.turns:
            with self.beat("turn") as beat:
                beat.play(*self.light(CAT, Cell.TP, Cell.FP), at="answers")
                beat.play(*self.light(CAT, Cell.TP, Cell.FN), at="truth")
        self.rates = self.rates_of(CAT)
        with self.beat("rates", found=cat.tp, cats=cat.positives, calls=cat.flagged) as beat:
            beat.play(matrix.move(self.right, 0.8))
            for rate, mistake, cue in zip(self.rates, (Cell.FN, Cell.FP), ("row", "column"), strict=True):
                beat.play(*self.light(CAT, Cell.TP, mistake), rate.enter(0.5), at=cue)
                beat.play(rate.gather("below", matrix))
                beat.play(rate.gather("above", matrix, 0.8))
                beat.play(rate.reveal("value", run_time=0.3))
            beat.play(*self.light(CAT, *Cell))
        self.keyframe("rates")
        self.linger()

    def fox_against_the_rest(self) -> None:
        matrix, (recall, precision) = self.matrix, self.rates_of(FOX)
        is_fox = np.arange(3) == FOX
        if matrix.turns:
            with self.beat("turn_back") as beat:
                beat.play(matrix.to(1.6, merged=0.0))
        with self.ask("fox", foxes=PHOTOS.sizes[FOX]) as beat:
            beat.play(
                matrix.to(1.6, merged=0.0),
                *(rate.leave() for rate in self.rates),
                self.headline("fox_or_not"),
            )
            beat.play(matrix.focus(np.outer(is_fox, np.ones(3))), recall.enter(), at="row")
            beat.play(recall.gather("below", matrix), recall.gather("above", matrix))
            beat.play(recall.reveal("value"), by="recall")
            beat.play(precision.enter(), matrix.focus(), at="precision")
        with self.beat("undefined") as beat:
            beat.play(matrix.focus(np.outer(np.ones(3), is_fox)), matrix.reveal("empty"), at="column")
            beat.play(precision.reveal("above", "below"))
            beat.play(precision.reveal("value"), matrix.focus(), by="zero")
        self.keyframe("undefined")
        self.linger()
        triangle = triangle_in(self.region)
        self.play(recall.leave(), precision.leave(), morph(matrix, triangle))
        self.close(keep=[triangle])
