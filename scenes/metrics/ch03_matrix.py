"""The threshold cuts the lanes into four cells, which close up into the confusion matrix."""

from collections.abc import Sequence

from metric_lectures.stage import (
    MATRIX_ORDERS,
    Chapter,
    Driver,
    Matrix,
    Pen,
    Region,
    Role,
    Style,
    Text,
    by,
    in_cut,
    matrix_order,
    morph,
    words,
)
from metrics_core import Cell

from data import example
from widgets.world import lanes_of, matrix_alone, meanings, seats_in

AS_IN_THE_LANES = (Cell.FN, Cell.TP, Cell.TN, Cell.FP)


class FourCells(Chapter):
    def construct(self) -> None:
        self.cases = example()
        self.threshold = self.cases.first.threshold
        self.drop_the_threshold()
        with self.clip("cells"):
            for cell in (Cell.TP, Cell.FP, Cell.FN, Cell.TN):
                self.light(cell)
        self.keyframe("cells", threshold=self.threshold)
        self.linger()
        if in_cut("matrix/decode"):
            self.read_the_names()
        self.lanes.meanings = meanings()
        self.close_up_the_cells()

    def drop_the_threshold(self) -> None:
        self.lanes = lanes = lanes_of(self.cases, self.region)
        lanes.lights, lanes.meanings = 0 * lanes.lights, {cell: " ".join(_name(cell)) for cell in Cell}
        Driver(self.threshold, lanes.hide("handle", *_of_each_cell("name", "meaning")))
        self.add(lanes)

        def regions(pen: Pen) -> None:
            for cell, light in zip(Cell, lanes.lights, strict=True):
                pen.faded(0.7 * (1 - light)).box(
                    cell, lanes.cell(cell).grown(-8), Role.MUTED, fill=0, weight=3, radius=12
                )

        lanes.sketch("regions", regions)
        with self.beat("drop", threshold=self.threshold) as beat:
            beat.play(self.headline())
            beat.play(
                lanes.trace("handle.line", run_time=0.6),
                lanes.reveal("handle.pill", "handle.hint"),
                by="there",
            )
            beat.play(lanes.trace(*lanes.keys("regions"), run_time=1.8), by="boxes")

    def light(self, cell: Cell) -> None:
        lanes = self.lanes
        rows = lanes.rows_in(cell)[:: 1 if cell.flagged else -1]  # As the light reaches them.
        with self.beat(cell, n=len(rows), scores=self.cases.spoken(rows)) as beat:
            beat.play(lanes.flood(cell), at="these", until="go")
            beat.play(lanes.reveal(f"{cell}.name", f"{cell}.meaning"), by="name")

    def read_the_names(self) -> None:
        lanes = self.lanes

        def full_names(pen: Pen) -> None:
            for cell, emphasis in zip(Cell, lanes.emphasis, strict=True):
                is_right, own = cell.positive == cell.flagged, pen.faded(0.3 + 0.7 * emphasis)
                first, second = _name(cell)
                top = lanes.cell(cell).point(0.5, 1) + by(down=0.85 * Style.TITLE.size)
                shift = (Style.TITLE.width(first) - Style.TITLE.width(second)) / 2
                taken = own.text(
                    f"first.{cell}", first, top + by(shift - 8), Style.TITLE, cell, align="right"
                )
                own.text(f"second.{cell}", second, top + by(shift + 8), Style.TITLE, cell, align="left")
                mark = taken.point(0, 0.5) + by(-Style.TICK.size / 2)
                own.text(f"marks.{cell}", "✓" if is_right else "×", mark, Style.TITLE, align="right")

        def sides(pen: Pen) -> None:
            above = lanes.point(self.threshold, 1) + by(down=-0.8 * Style.NAME.size)
            pen.text("negative", words("we_said_negative"), above + by(-30), Style.NAME, align="right")
            pen.text("positive", words("we_said_positive"), above + by(30), Style.NAME, align="left")

        lanes.sketch("full", full_names)
        headers = [*_of_each_cell("count", "name", "meaning"), "handle.pill", "handle.hint"]
        with self.beat("decode") as beat:
            beat.play(lanes.conceal(*headers), self.headline("backwards"))
            beat.play(lanes.reveal("full.second", "full.first"), by="backwards")
            beat.play(lanes.mute("full.first"), lanes.sketch("sides", sides), by="second")
            beat.play(lanes.reveal("full.first", "full.marks"), lanes.mute("full.second"), by="first")
            beat.play(lanes.reveal("full.second"), by="example")
        self.keyframe("decode")
        self.linger()
        self.play(lanes.conceal("full", "sides", run_time=0.3))
        lanes.meanings = meanings()
        self.play(lanes.reveal(*headers, run_time=0.4))

    def matrix(self, order: Sequence[str], region: Region) -> Matrix:
        return Matrix(self.cases.sweep, region, meanings=meanings(), order=order).follow(self.threshold)

    def close_up_the_cells(self) -> None:
        closed = self.matrix(AS_IN_THE_LANES, matrix_alone(self.region))
        with self.beat("table") as beat:
            beat.play(
                morph(self.lanes, closed, keys=seats_in(closed, self.lanes)), at="close", until="closed"
            )
            beat.play(self.headline("name"), by="matrix")
        shown = self.compare_the_layouts(closed) if in_cut("matrix/layout") else closed
        ours = self.matrix(matrix_order(), matrix_alone(self.region))
        with self.beat("ours") as beat:
            beat.play(self.leave(keep=[shown]), run_time=0.4)
            beat.play(morph(shown, ours, arc=0.16, run_time=1.6))
            beat.play(ours.focus(Cell.TP, Cell.FN), at="positives")
            beat.play(ours.focus(Cell.TP, Cell.FP), at="flagged")
            beat.play(ours.focus(), at="end")
        self.close(keep=[ours])

    def compare_the_layouts(self, closed: Matrix) -> Matrix:
        """Returns the matrix that is in this edition's order."""
        is_clinical = matrix_order() == MATRIX_ORDERS["clinical"]
        halves = [half.rows(1, 9, gap=0.2) for half in self.region.columns(1, 1, gap=1.5)]
        printed = self.matrix(MATRIX_ORDERS["textbook"], closed.region)
        other = self.matrix(MATRIX_ORDERS["clinical" if is_clinical else "scikit-learn"], halves[1][1])
        titles = [
            Text(words(name), half[0], Style.TITLE)
            for name, half in zip(("textbook", "clinical" if is_clinical else "sklearn"), halves, strict=True)
        ]
        with self.beat("layout") as beat:
            beat.play(closed.focus(Cell.TP, Cell.FN), at="rows")
            beat.play(closed.focus(Cell.TP, Cell.FP), at="columns")
            beat.play(closed.focus(), by="books")
            beat.play(morph(closed, printed, arc=0.16), at="swap", until="swapped")
            beat.play(printed.move(halves[0][1], 0.9), by="tool")
            beat.play(
                morph(printed, other, arc=0.1, keep=True), *(title.enter() for title in titles), until="check"
            )
        self.keyframe("table", clinical=is_clinical)
        self.linger()
        return printed if matrix_order() == MATRIX_ORDERS["textbook"] else other


def _name(cell: Cell) -> tuple[str, str]:
    """Whether we were right, and what we said."""
    first = words("true" if cell.positive == cell.flagged else "false")
    return first, words("said_positive" if cell.flagged else "said_negative")


def _of_each_cell(*parts: str) -> list[str]:
    return [f"{cell}.{part}" for cell in Cell for part in parts]
