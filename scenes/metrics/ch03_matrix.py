"""The ten people travel into the four cells."""

from manim import Create, FadeIn, FadeOut, ReplacementTransform, Transform, VGroup

from metric_lectures.stage import (
    Box,
    Chapter,
    ConfusionMatrix,
    Derivation,
    Label,
    PeopleAxis,
    Phrase,
    Role,
    Threshold,
    Tween,
    at,
    block,
    bracket,
    by,
    color,
    fly,
    hop,
    ring,
    rise,
    staggered,
    swap,
    words,
    written,
)
from metrics_core import Cell, Counts, ten_people

MATRIX = Box(250, 450, 860, 490)
ASIDE = 1490  # The middle of the space beside the matrix.


class Matrix(Chapter):
    def construct(self) -> None:
        self.drop_the_threshold()
        with self.clip("cells"):
            for cell in (Cell.TP, Cell.FP, Cell.FN, Cell.TN):
                self.fill(cell)
        self.keyframe("cells", threshold=self.point.threshold)
        self.decode_the_names()
        self.rows_and_columns()
        self.make_room()

    def drop_the_threshold(self) -> None:
        self.sweep = sweep = ten_people()
        self.people = people = PeopleAxis(sweep)
        self.matrix = matrix = ConfusionMatrix(MATRIX, sweep, footer=34)
        threshold = Threshold(sweep, 55, people.handle, matrix)
        self.point = threshold.point
        self.name_tag, self.weights = VGroup(), VGroup()
        matrix.light([])
        # The chapter opens on the picture that the previous one ended with.
        large = PeopleAxis(sweep, Box(150, 330, 1620, 330), figure_height=112)
        Threshold(sweep, threshold.value, large.handle)
        cells = sweep.cells(threshold.value)
        verdicts = [
            Label(
                words("right" if cell.positive == cell.flagged else "wrong"),
                foot + by(down=-150),
                size=40,
                ink=cell,
                bold=True,
            )
            for foot, cell in zip(large.lineup.feet, cells, strict=True)
        ]
        self.add(large.axis, large.lineup)
        with self.beat("drop", threshold=threshold.value) as beat:
            beat.play(self.headline("outcomes"))
            beat.play(FadeIn(VGroup(large.handle.line, large.handle.pill), shift=by(down=90)), at=0.3)
            beat.play(FadeIn(large.handle.zone, large.handle.hint), at=1)
            colours = staggered(
                figure.animate.paint(cell) for figure, cell in zip(large.lineup, cells, strict=True)
            )
            beat.play(colours, rise(*verdicts, run_time=1.2), at=1.45, until=1.9)
            threshold.drive(people.lineup)
            beat.play(FadeOut(*verdicts, run_time=0.3), ReplacementTransform(large, people), at=2.1)
            plates = [view.plate for view in matrix.cells.values()]
            beat.play(rise(*plates, matrix.columns, matrix.rows, run_time=1.6))

    def fill(self, cell: Cell) -> None:
        matrix, lineup, view = self.matrix, self.people.lineup, self.matrix.cells[cell]
        rows = [row for row, home in enumerate(matrix.homes) if home == cell]
        rows.sort(key=lambda row: matrix.figures[row].foot[0])  # The far end fills first, so nobody collides.
        travellers, arrivals = [lineup.figures[row] for row in rows], [matrix.figures[row] for row in rows]
        scores = [self.sweep.scores[row] for row in rows]
        weights = [
            Label(written(score, "g"), figure.foot + by(down=24), size=28, ink=Role.MUTED)
            for score, figure in zip(scores, arrivals, strict=True)
        ]
        self.weights.add(*weights)
        for figure in arrivals:
            figure.paint(cell)
        marks = [self.people.axis.marks[score] for score in scores]
        with self.beat(cell, n=len(rows)) as beat:
            beat.play(hop(*travellers, run_time=0.7), FadeOut(self.name_tag, run_time=0.4))
            landing = Tween(lambda share: self.light_up(cell, share), view, run_time=1.6)
            beat.play(fly(travellers, arrivals, 1.6), fly(marks, weights, 1.6), landing, at=0.3, until=1.1)
            self.name_tag = VGroup(
                name_of(cell), Label(words(f"means_{cell}"), at(ASIDE, 740), size=40, ink=Role.MUTED)
            )
            beat.play(rise(view.title, view.count), rise(*self.name_tag), at=1.1)
            if cell == Cell.TN:
                title = Label(words("name"), at(ASIDE, 690), size=72, bold=True, max_width=640)
                beat.play(FadeOut(self.name_tag), at=2, run_time=0.4)
                beat.play(rise(title), self.headline(), at=2.4)
                self.name_tag = VGroup(title)

    def light_up(self, cell: Cell, share: float) -> None:
        """The cell flares as its people land, and stays lit."""
        view = self.matrix.cells[cell]
        view.light = view.echo.progress = max(0.0, 2 * share - 1)
        view.redraw()

    def decode_the_names(self) -> None:
        name = name_of(Cell.FN)
        verdict, call = (Box.around(word) for word in name)
        said = VGroup(
            bracket(at(call.left, 705), at(call.right, 705)),
            Label(words("we_said"), at(call.x, 748), size=36, max_width=2 * (1824 - call.x)),
        )
        right = VGroup(
            bracket(at(verdict.right, 590), at(verdict.left, 590)),
            Label(words("were_right"), at(verdict.x, 548), size=36),
        )
        with self.beat("decode") as beat:
            beat.play(swap(self.name_tag, name), self.matrix.focus([Cell.FN]))
            beat.play(rise(said), self.matrix.focus([Cell.FN, Cell.TN]), at=1)
            beat.play(rise(right), self.matrix.focus([Cell.FN, Cell.FP]), at=2)
            beat.play(self.matrix.focus([Cell.FN]), hop(*self.people.lineup.in_cell(Cell.FN)), at=3)
        self.keyframe("decode")
        self.name_tag = VGroup(name, said, right)

    def rows_and_columns(self) -> None:
        matrix = self.matrix
        outline = ring(matrix.around(Cell.TP, Cell.FN))
        ours, theirs = printout(self.point, list(Cell)), printout(self.point, list(Cell)[::-1])
        caption = Label(words("sklearn"), at(ASIDE, 490), size=36, ink=Role.MUTED)
        with self.beat("layout") as beat:
            beat.play(
                FadeOut(self.name_tag),
                matrix.focus(),
                Create(outline),
                matrix.rows.animate.set_color(color(Role.TEXT)),
            )
            column = Transform(outline, ring(matrix.around(Cell.TP, Cell.FP)))
            beat.play(column, matrix.columns.animate.set_color(color(Role.TEXT)), at=1)
            views = [VGroup(view.plate, view.title, view.count) for view in matrix.cells.values()]
            beat.play(FadeOut(outline), fly(views, ours.values(), 1.1), at=2)
            swaps = [ReplacementTransform(ours[cell], theirs[cell], path_arc=1.6) for cell in Cell]
            beat.play(*swaps, rise(caption), at=2.45, run_time=1.6)

    def make_room(self) -> None:
        beside = ConfusionMatrix(Derivation.MATRIX, self.sweep)
        Threshold(self.sweep, self.point.threshold, beside)
        self.play(self.leave(keep=[self.matrix]))
        self.play(ReplacementTransform(self.matrix, beside))
        self.close(keep=[beside])


def name_of(cell: Cell) -> Phrase:
    verdict = words("true" if cell.positive == cell.flagged else "false")
    call = words("said_positive" if cell.flagged else "said_negative")
    gap = 0.28 * len(words("between_words"))  # Some languages write the name as one word.
    return Phrase((verdict, cell), (call, cell), anchor=at(ASIDE, 650), size=76, bold=True, gap=gap)


def printout(counts: Counts, order: list[Cell]) -> dict[Cell, VGroup]:
    """A small matrix with its cells in the given reading order."""
    tiles = {}
    for place, cell in enumerate(order):
        box = Box.centered(ASIDE + (place % 2 - 0.5) * 200, 630 + place // 2 * 170, 186, 156)
        tiles[cell] = VGroup(
            block(box, cell, fill=0.14, radius=14, width=3),
            Label(cell.name, at(box.x, box.y - 38), size=32, ink=cell, bold=True),
            Label(written(counts[cell]), at(box.x, box.y + 24), size=60, ink=cell, bold=True),
        )
    return tiles
