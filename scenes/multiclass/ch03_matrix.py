"""The 3 × 3 matrix, and the four familiar cells that hide inside it."""

import numpy as np

from metric_lectures.stage import Chapter, Division, Quotient, Region, words, written
from metrics_core import Cell, Metric

from data import CAT, DOG, FOX, PHOTOS, ROWS
from widgets.garden_views import case_keys, halves_of, matrix_in, triangle_in, worked_rates

COUNTS = PHOTOS.counts()
RATES = [Metric.RECALL, Metric.PRECISION]


class ThreeByThree(Chapter):
    def construct(self) -> None:
        self.sort_the_animals()
        self.the_diagonal()
        self.cat_against_the_rest()
        self.fox_against_the_rest()

    def sort_the_animals(self) -> None:
        self.left, self.right = halves_of(self.region)
        self.triangle = triangle = triangle_in(self.left)
        self.matrix = matrix = matrix_in(self.right).hide("cases", "counts", "rows", "columns", "titles")
        self.add(triangle)
        said = PHOTOS.said()
        with self.beat("sort") as beat:
            beat.play(self.headline(), matrix.enter())
            beat.play(matrix.reveal("titles.rows", "rows"), at="rows")
            beat.play(matrix.reveal("titles.columns", "columns"), at="columns")
            for k in (CAT, DOG):
                keys = case_keys([row for row in ROWS if said[row] == k])
                flight = matrix.arrive(keys, [triangle[key] for key in keys], 2.4)
                beat.play(flight, triangle.mute(*keys), at=PHOTOS.classes[k])
            beat.play(matrix.reveal("counts"), triangle.reveal(*case_keys()))
            beat.play(self.point_at(self.column(FOX)), at="fox")
        self.keyframe("sort")

    def column(self, k: int) -> Region:
        return Region.around(self.matrix.cell(CAT, k), self.matrix.cell(FOX, k)).grown(-8)

    def cells(self, *cells: Cell) -> Region:
        return Region.around(*(self.matrix[f"four.{cell}.edge"] for cell in cells)).grown(-6)

    def the_diagonal(self) -> None:
        matrix, right, total = self.matrix, COUNTS.correct, COUNTS.total
        division = Division(words("accuracy"), [written(right)], [written(total)], COUNTS.accuracy)
        self.accuracy = Quotient(division, self.left.inset(left=self.left.width / 10), inline=True)
        with self.beat("diagonal", right=right, total=total, accuracy=COUNTS.accuracy) as beat:
            beat.play(
                matrix.focus(np.eye(3)),
                self.point_at(*(matrix.cell(k, k).grown(-10) for k in range(3))),
                at="diagonal",
            )
            beat.play(self.triangle.leave(0.3))
            beat.play(self.accuracy.enter(0.5), by="right")
            beat.play(matrix.focus(1 - np.eye(3)), self.point_at(), at="else")
            beat.play(self.point_at(matrix.cell(FOX, DOG).grown(-10)), at="this")

    def cat_against_the_rest(self) -> None:
        matrix, cat = self.matrix, COUNTS.against_rest("cat")
        self.rates = rates = worked_rates(cat, RATES, self.left.part(height=0.8)).hide("recall", "precision")
        self.add(rates)
        with self.clip("four-cells"), self.beat("merge") as beat:
            beat.play(matrix.focus(), self.accuracy.leave())
            beat.play(matrix.move(self.region.fitted(1.4)))
            beat.play(self.headline("cat_or_not"), at="cat")
            beat.play(matrix.to(2.2, merged=1.0), at="slide")
            for cell in Cell:
                beat.play(self.point_at(self.cells(cell)), at=cell.value)
        with self.beat("rates", found=cat.tp, cats=cat.positives, calls=cat.flagged) as beat:
            beat.play(matrix.move(self.right, 0.9), by="row")
            beat.play(self.point_at(self.cells(Cell.TP, Cell.FN)), rates.reveal("recall"))
            beat.play(self.point_at(self.cells(Cell.TP, Cell.FP)), rates.reveal("precision"), at="column")
        self.keyframe("rates")

    def fox_against_the_rest(self) -> None:
        matrix, fox = self.matrix, COUNTS.against_rest("fox")
        rates = worked_rates(fox, RATES, self.rates.region).hide("recall", "precision")
        self.add(rates)
        with self.ask("fox", foxes=fox.positives) as beat:
            beat.play(matrix.to(merged=0.0), self.rates.leave(), self.headline("fox_or_not"))
            beat.play(matrix.to(2, positive="fox", merged=1.0), at="fox")
            beat.play(self.point_at(self.cells(Cell.TP, Cell.FN)), rates.reveal("recall"), at="recall")
            beat.play(self.point_at(), rates.reveal("precision.name"), at="precision")
        with self.beat("undefined") as beat:
            beat.play(self.point_at(self.cells(Cell.TP, Cell.FP)), at="column")
            beat.play(rates.reveal("precision.fraction"), by="zero")
            beat.play(rates.reveal("precision.value"), self.point_at(), by="undefined")
        self.keyframe("undefined")
        self.play(self.leave())
        triangle = triangle_in(self.left)
        self.play(triangle.enter())
        self.close(keep=[triangle])
