"""Every answer in one table, and the mistakes that the model makes most."""

import numpy as np
from manim import Animation

from metric_lectures.stage import Chapter, Style, numerals, own_data
from metrics_core import Confusion

from data import class_counts, place_of
from widgets.class_matrix import Mistakes, class_matrix, has_room_for_list
from widgets.class_table import Sizes, called, short_names
from widgets.layout import beside_notes, matrix_and_list


class WhereItGoesWrong(Chapter):
    def construct(self) -> None:
        self.counts, self.found = class_counts(), own_data().class_assessment
        self.matrix, self.diagonal = class_matrix(self.region), np.eye(len(self.counts.classes), dtype=bool)
        self.rows_and_columns()
        if self.found.confusions:
            self.worst_confusions()
        else:
            with self.beat("flawless__all") as beat:
                beat.play(self.headline("flawless__all"), self.matrix.focus(self.diagonal))
            self.keyframe("flawless__all")
        self.play(self.leave(keep=[self.matrix]), self.matrix.focus())
        self.play(self.matrix.move(self.region, run_time=0.8))
        self.close(keep=[self.matrix])

    def rows_and_columns(self) -> None:
        matrix, largest = self.matrix, int(np.argmax(self.counts.sizes))
        table = Sizes(beside_notes(self.region)[0], self.counts.table.diagonal())
        counts = [key for row in matrix.keys("counts") for key in matrix.keys(row)]
        right = [key for k in range(matrix.size) if (key := f"counts.{k}.{k}") in counts]
        self.add(table)
        with self.clip("confusions"), self.beat("matrix") as beat:
            beat.play(self.headline())
            beat.play(table.leave(0.4), at="table")
            beat.play(matrix.hide("counts").enter(0.5))
            beat.play(matrix.focus(self.row(largest)), at="row")
            beat.play(matrix.focus(self.row(largest).T), at="column")
            beat.play(matrix.reveal(*right, run_time=1.4), matrix.focus(self.diagonal), at="diagonal")
            wrong = [key for key in counts if key not in right]
            beat.play(
                matrix.reveal(*wrong, run_time=1.4), matrix.focus(), self.headline("reading"), at="rest"
            )

    def row(self, *places: int) -> np.ndarray:
        """The cells of these rows, for the matrix's `focus`. Turned, they are those of the columns."""
        lit = np.zeros_like(self.diagonal)
        lit[list(places)] = True
        return lit

    def worst_confusions(self) -> None:
        matrix, (worst, *others) = self.matrix, self.found.confusions
        # The fullest cells tend to be the large classes', so one more is chosen by its share of the class.
        judged = [cell for cell in (worst, *others) if cell.actual not in self.found.too_few]
        steepest = max(judged, key=lambda cell: cell.share, default=worst)
        told = {"worst__count": worst} | ({"next__count": others[0]} if others else {})
        if steepest not in told.values() and all(steepest.share > cell.share for cell in told.values()):
            told["worst__share"] = steepest
        beside, aside = matrix_and_list(self.region)
        self.cards = Mistakes(list(told.values()), aside)
        if has_room_for_list():
            self.add(self.cards)
        with self.ask("where__most", wrong=self.counts.total - self.counts.correct) as beat:
            beat.play(self.headline("where__most"), matrix.focus(~self.diagonal))
            if has_room_for_list():
                beat.play(matrix.move(beside))
        for place, (name, cell) in enumerate(told.items()):
            said = {"actual": called(cell.actual), "said": called(cell.said), "n": cell.rows}
            with self.beat(name, **said, share=numerals.percent(cell.share)) as beat:
                beat.play(*self.single_out(cell, place), self.headline("pair__of", **self.short(cell)))
                beat.play(matrix.focus(self.row(place_of(cell.actual))), at="share")
        with self.beat("lesson__mistakes") as beat:
            beat.play(matrix.focus(self.mask(list(told.values()))), self.headline("lesson__mistakes"))
            beat.wait_for("end")
            self.keyframe("worst__count", actual=called(worst.actual), said=called(worst.said), n=worst.rows)
        self.linger()
        if never := self.found.never_said:
            with self.beat("never__said", name=called(never[0]), n=len(never)) as beat:
                beat.play(self.headline("never__said"))
                beat.play(matrix.focus(self.row(*map(place_of, never)).T))

    def single_out(self, cell: Confusion, place: int) -> list[Animation]:
        """Light this cell alone, and show its card."""
        card = [self.cards.reveal(str(place))] if has_room_for_list() else []
        return [self.matrix.focus(self.mask([cell])), *card]

    def mask(self, cells: list[Confusion]) -> np.ndarray:
        lit = np.zeros_like(self.diagonal)
        for cell in cells:
            lit[place_of(cell.actual), place_of(cell.said)] = True
        return lit

    def short(self, cell: Confusion) -> dict[str, object]:
        """The placeholders of a heading about this cell, with names that are short enough to fit."""
        names = short_names(Style.TITLE, 0.34 * self.region.width)
        return {"actual": names[place_of(cell.actual)], "said": names[place_of(cell.said)], "n": cell.rows}
