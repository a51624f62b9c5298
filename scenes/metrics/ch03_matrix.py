"""Everyone travels into one of four cells."""

from cast import FIRST_CUT, TEN, beside_the_matrix, centre_stage, strip_and_below

from metric_lectures.stage import (
    Chapter,
    Driver,
    Matrix,
    Pen,
    Region,
    Role,
    ScoreAxis,
    Style,
    Weight,
    Widget,
    by,
    words,
)
from metrics_core import Cell


class Decoder(Widget):
    """The two words of "false negative", and what each tells."""

    def draw(self, pen: Pen) -> None:
        style, middle = Style.NUMBER, self.region.center
        pen.phrase("words", [(words("false"), Cell.FN), (words("said_negative"), Cell.FN)], middle, style)
        first, second = (style.width(words(name)) for name in ("false", "said_negative"))
        for key, name, across, down in (
            ("first", "were_right", -second / 2, -1),
            ("second", "we_said", first / 2, 1),
        ):
            start, end = (middle + by(across, down * lines * style.size) for lines in (1.8, 0.8))
            pen.arrow(f"{key}.arrow", start, end, Role.TEXT)
            pen.text(f"{key}.text", words(name), start + by(down=down * Style.BODY.size), Style.BODY)


class OtherOrder(Widget):
    """The four counts, which `turned` from 0 to 1 carries to their opposite corners."""

    def __init__(self, region: Region) -> None:
        self.turned = 0.0
        super().__init__(region, TEN.at(FIRST_CUT))

    def draw(self, pen: Pen) -> None:
        title, rest = self.region.rows(1, 6, gap=0)
        pen.text("title", words("sklearn"), title.center, Style.BODY)
        square = rest.part(0.75, 0.75).square()
        for cell in Cell:
            spot = complex(-1 if cell.flagged else 1, -1 if cell.positive else 1) * square.width / 4
            spot *= 1j ** (2 * self.turned) * (1 + self.turned * (1 - self.turned))
            plate = Region.centered(square.x + spot.real, square.y + spot.imag, *[square.width * 0.46] * 2)
            pen.box(f"{cell}.plate", plate, cell, fill=0.14, weight=Weight.LINE, radius=16)
            pen.text(f"{cell}.name", cell.name, plate.point(0.5, 0.76), Style.NAME, cell)
            pen.text(f"{cell}.count", str(self.data[cell]), plate.point(0.5, 0.38), Style.NUMBER, cell)


class FourCells(Chapter):
    def construct(self) -> None:
        self.drop_the_threshold()
        with self.clip("cells"):
            for cell in (Cell.TP, Cell.FP, Cell.FN, Cell.TN):
                self.fill(cell)
        self.keyframe("cells", threshold=FIRST_CUT)
        self.read_the_names()
        self.close(keep=[self.matrix])

    def drop_the_threshold(self) -> None:
        strip, below = strip_and_below(self.region)
        self.people = people = ScoreAxis(TEN, centre_stage(self.region)).hide("handle")
        meanings = {cell: words(f"means_{cell}") for cell in Cell}
        self.matrix = matrix = Matrix(TEN, below.part(0.74), meanings=meanings)
        people.coloured, matrix.lights = 0, 0 * matrix.lights
        matrix.hide("cases", *(f"{cell}.{part}" for cell in Cell for part in ("name", "meaning", "count")))
        threshold = Driver(people.nobody, people, matrix)
        self.add(people)
        with self.beat("drop", threshold=FIRST_CUT) as beat:
            beat.play(self.headline(), people.reveal("handle"), threshold.glide(FIRST_CUT), until="there")
            beat.play(people.to(coloured=1), at="colours")
            beat.play(people.move(strip), by="boxes")
            beat.play(matrix.enter())

    def fill(self, cell: Cell) -> None:
        people, matrix, rows = self.people, self.matrix, self.matrix.rows_in(cell)
        keys = [f"cases.{row}" for row in rows]
        lights = [float(own == cell) or light for own, light in zip(Cell, matrix.lights, strict=True)]
        values = {} if cell == Cell.FN else {"n": len(rows)}
        with self.beat(cell, **values) as beat:
            beat.play(self.point_at(*people.in_cell(cell)), at="these")
            flights = matrix.arrive(keys, [people[key] for key in keys])
            beat.play(flights, matrix.to(lights=0 * matrix.lights + lights), self.point_at(), at="go")
            beat.play(matrix.reveal(f"{cell}.name", f"{cell}.count", f"{cell}.meaning"), at="name")
            if cell == Cell.TN:
                beat.play(self.headline("name"), at="matrix")

    def read_the_names(self) -> None:
        matrix, (left, right) = self.matrix, beside_the_matrix(self.region)
        decoder, other = Decoder(right).hide("first", "second"), OtherOrder(right).hide("title")
        with self.beat("decode") as beat:
            beat.play(self.people.leave(), matrix.move(left), by="backwards")
            beat.play(decoder.enter(), matrix.focus(Cell.FN))
            beat.play(decoder.reveal("second"), at="second")
            beat.play(decoder.reveal("first"), at="first")
            beat.play(self.point_at(matrix["columns.1"], matrix["rows.0"]), at="example")
        self.keyframe("decode")
        with self.beat("layout") as beat:
            beat.play(self.point_at(matrix["rows"]), matrix.focus(), decoder.leave(), at="rows")
            beat.play(self.point_at(matrix["columns"]), at="columns")
            beat.play(self.point_at(), other.enter(), at="check")
            beat.play(other.to(1.8, turned=1), at="tool", until="turn")
            beat.play(other.reveal("title"))
        self.wait(1.5)
        self.play(matrix.conceal(*(f"{cell}.meaning" for cell in Cell)))
