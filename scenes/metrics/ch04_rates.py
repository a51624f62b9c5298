"""Accuracy, precision and recall: each a question, a fraction of people, a formula and a use."""

import numpy as np
from manim import Animation, Create, FadeIn, FadeOut, ReplacementTransform, Transform, VGroup
from manim.typing import Point3D

from metric_lectures.stage import (
    Beat,
    Box,
    Chapter,
    ConfusionMatrix,
    Crowd,
    Definition,
    Derivation,
    Label,
    Layer,
    Role,
    Shape,
    Threshold,
    arrow,
    at,
    block,
    bracket,
    by,
    dot,
    grid,
    hop,
    line,
    outlines,
    panel,
    rise,
    scattered,
    staggered,
    words,
    written,
)
from metrics_core import Cell, Counts, Metric, ten_people
from metrics_core.examples import (
    FRAUD,
    SCREENING_CONFIRMED,
    SCREENING_NARROW,
    SCREENING_WIDE,
    SPAM_CAUTIOUS,
    SPAM_EAGER,
)

FORMULA_ROW = 860
INBOX, BIN = Box(96, 230, 800, 500), Box(1024, 230, 800, 500)
TOWN, LAB = Box(96, 270, 1175, 470), Box(1400, 270, 424, 470)


class Rates(Chapter):
    def construct(self) -> None:
        sweep = ten_people()
        self.matrix = ConfusionMatrix(Derivation.MATRIX, sweep)
        self.point = Threshold(sweep, 55, self.matrix).point
        self.add(self.matrix)
        self.accuracy()
        self.accuracy_needs_alike_classes()
        self.precision()
        self.spam_filter()
        self.recall()
        self.screening()
        self.the_fraud_model_again()
        self.close()

    def accuracy(self) -> None:
        work = Derivation(Metric.ACCURACY, self.matrix, self.point, words("accuracy_question"))
        with self.beat("accuracy", **work.values) as beat:
            beat.play(
                self.headline("questions"),
                hop(*(view.count for view in self.matrix.cells.values()), run_time=1.6),
            )
            beat.play(rise(work.question), at=1)
            beat.play(work.gather_below(), at=1.3)
            beat.play(self.matrix.focus(Metric.ACCURACY.numerator), work.gather_above(), at=2)
            beat.play(work.evaluate())
            beat.play(work.abstract(), self.headline("accuracy_heading"), at=3)
        self.dwell_on("accuracy", work)

    def accuracy_needs_alike_classes(self) -> None:
        people = shares(self.point, words("our_people", n=self.point.total), 220)
        payments = shares(FRAUD, words("payments", n=FRAUD.total), 510)
        pointer = arrow(at(230, 712), at(124, 690), Cell.FN)
        missed = Label(
            words("missed", n=FRAUD.fn), at(244, 716), size=36, ink=Cell.FN, bold=True, align="left"
        )
        sides = VGroup()
        for name, left in (("positives", 96), ("negatives", 806)):
            sides.add(bracket(at(left + 4, 392), at(left + 706, 392)))
            sides.add(Label(words(name), at(left + 355, 424), size=30, ink=Role.MUTED))
        with self.beat("accuracy_use") as beat:
            self.matrix.light(list(Cell))
            cells = [VGroup(view.plate, view.title).copy() for view in self.matrix.cells.values()]
            self.clear_for_an_example(beat, *map(ReplacementTransform, cells, people[1]), run_time=1.6)
            beat.play(rise(people[0], people[2], sides, run_time=1.2))
            twin = people[1].copy()
            beat.play(twin.animate.match_y(payments[1]), rise(payments[0]), at=1, run_time=0.7)
            beat.play(ReplacementTransform(twin, payments[1]), until=1.8)
            beat.play(Create(pointer), rise(missed), run_time=0.6)
            beat.play(rise(payments[2]), self.work_out(FRAUD), at=2.2)
        self.keyframe("sliver")

    def precision(self) -> None:
        work = Derivation(Metric.PRECISION, self.matrix, self.point, words("precision_question"))
        with self.beat("precision", **work.values) as beat:
            self.return_to_the_matrix(beat)
            beat.play(rise(work.question))
            beat.play(self.matrix.focus(Metric.PRECISION.denominator), at=1)
            beat.play(work.gather_below(), at=1.45)
            beat.play(work.gather_above(), at=2)
            beat.play(work.evaluate(), at=2.55)
            beat.play(work.abstract(), self.headline("precision_heading"), at=3)
        self.dwell_on("precision", work)

    def spam_filter(self) -> None:
        eager, cautious = SPAM_EAGER, SPAM_CAUTIOUS
        homes = [slot(INBOX, place) for place in scattered(eager.total, seed=1)]
        spam = [Envelope(True, home) for home in homes[: eager.positives]]
        real = [Envelope(False, home) for home in homes[eager.positives :]]
        trays = VGroup(tray(INBOX, words("inbox")), tray(BIN, words("bin")))
        for mail, name, x in (
            (Envelope(True, at(0, 0)), "spam", 440),
            (Envelope(False, at(0, 0)), "real_mail", 660),
        ):
            trays.add(mail.scale(0.55).move_to(at(x, 196)))
            trays.add(Label(words(name), at(x + 38, 196), size=28, ink=Role.MUTED, align="left"))
        binned = [*spam[: eager.tp], *real[: eager.fp]]
        contract = binned[-1]
        tag = Label(words("contract"), at(BIN.x, 680), size=44, ink=Cell.FP, bold=True, align="left")
        with self.beat(
            "spam", binned=eager.flagged, spam=eager.tp, real=eager.fp, precision=eager.precision
        ) as beat:
            self.clear_for_an_example(beat)
            beat.play(FadeIn(trays, *spam, *real), until=1.1)
            moves = [mail.send(slot(BIN, place), flagged=True) for place, mail in enumerate(binned)]
            beat.play(
                staggered(moves, 2.2), *(mail.send(mail.home, flagged=False) for mail in real[eager.fp :])
            )
            beat.play(self.work_out(eager), at=1.65)
            beat.play(contract.animate.scale(1.7).move_to(at(BIN.x - 100, 660)), rise(tag), at=2.3)
        self.keyframe("contract")
        spared = [*spam[cautious.tp :], *real[cautious.fp : eager.fp]]
        stairs = heavier_actions()
        with self.beat("cautious") as beat:
            returns = staggered((mail.send(mail.home, flagged=False) for mail in spared), 2)
            beat.play(returns, FadeOut(tag), self.work_out(cautious), at=0.3)
            beat.play(hop(*spam[cautious.tp :]), at=1.3)
            beat.play(self.leave(), at=2)
            beat.play(rise(*stairs), until=2.9)
        self.wait(1.2)

    def recall(self) -> None:
        work = Derivation(Metric.RECALL, self.matrix, self.point, words("recall_question"))
        with self.ask("recall_question") as beat:
            self.return_to_the_matrix(beat)
            beat.play(rise(work.question), at=1)
            blank = Label("?", at(1357, 560), size=200, ink=Role.MUTED, bold=True)
            beat.play(rise(blank), at=2)
        with self.beat("recall", **work.values) as beat:
            beat.play(self.matrix.focus(Metric.RECALL.denominator), FadeOut(blank), run_time=0.6)
            beat.play(work.gather_below(), at=0.4)
            beat.play(work.gather_above(), at=1)
            beat.play(work.evaluate())
            beat.play(work.abstract(), self.headline("recall_heading"), at=2)
        self.dwell_on("recall", work)

    def screening(self) -> None:
        narrow, wide = SCREENING_NARROW, SCREENING_WIDE
        places = grid(TOWN, 20, wide.total)[scattered(wide.total, seed=2)]
        ill, healthy = places[: wide.positives], places[wide.positives :]
        # Split by what the two screenings will do, so that each part can change colour by itself.
        found, found_late = (Crowd(part, 10, Role.TEXT, positive=True) for part in np.split(ill, [narrow.tp]))
        alarms, alarms_late, cleared = (
            Crowd(part, 8, Role.MUTED, positive=False).set_stroke(opacity=0.5)
            for part in np.split(healthy, [narrow.fp, wide.fp])
        )
        alarm_cost = cost_tag(words("false_alarms", n=narrow.fp), words("alarm_costs"), Cell.FP, 400)
        miss_cost = cost_tag(words("missed", n=narrow.fn), words("miss_costs"), Cell.FN, 580)
        with self.beat("screening", total=wide.total, ill=wide.positives) as beat:
            self.clear_for_an_example(beat)
            beat.play(FadeIn(cleared, alarms, alarms_late))
            beat.play(FadeIn(found, found_late), at=0.65)
            results = (
                recolor(found, Cell.TP),
                recolor(alarms, Cell.FP),
                recolor(alarms_late, Cell.TN),
                recolor(cleared, Cell.TN),
            )
            beat.play(*results, rise(alarm_cost), at=1)
            beat.play(recolor(found_late, Cell.FN), rise(miss_cost), self.work_out(narrow), at=2)
        tally = VGroup(
            Label(words("found", n=wide.tp), at(96, 226), size=36, ink=Cell.TP, bold=True, align="left"),
            Label(
                words("false_alarms", n=wide.fp), at(330, 226), size=36, ink=Cell.FP, bold=True, align="left"
            ),
        )
        flagged = [found, found_late, alarms, alarms_late]
        seats = grid(Box.centered(LAB.x, LAB.y, 252, 420), 10, SCREENING_CONFIRMED.total)
        seated = np.split(seats, np.cumsum([len(crowd.centers) for crowd in flagged[:-1]]))
        retested = [
            Crowd(part, 15, Cell.of(crowd.positive, True), positive=crowd.positive)
            for crowd, part in zip(flagged, seated, strict=True)
        ]
        with self.beat("confirm") as beat:
            widen = recolor(found_late, Cell.TP), recolor(alarms_late, Cell.FP)
            beat.play(
                *widen,
                FadeOut(alarm_cost, miss_cost),
                rise(*tally),
                self.work_out(wide),
                at=0.15,
                run_time=1.4,
            )
            beat.play(
                FadeIn(tray(LAB, words("second_test"))),
                Create(arrow(at(1296, LAB.y), at(1376, LAB.y))),
                at=0.8,
            )
            beat.play(
                *map(ReplacementTransform, (crowd.copy() for crowd in flagged), retested), at=1, until=1.6
            )
            beat.play(*(crowd.animate.paint(Cell.TN) for crowd in retested if not crowd.positive))
        self.keyframe("screening")

    def the_fraud_model_again(self) -> None:
        frauds = Crowd(grid(Box.centered(960, 500, 460, 460), 10, FRAUD.fn), 18, Cell.FN, positive=True)
        caption = Label(words("frauds", n=FRAUD.fn), at(960, 220), size=40, ink=Cell.FN, bold=True)
        with self.beat("fraud", found=FRAUD.tp, fraud=FRAUD.positives) as beat:
            beat.play(self.leave(keep=[self.formula]), self.work_out(None), run_time=0.5)
            beat.play(rise(frauds, caption))
            beat.play(self.work_out(FRAUD), at=1.1)

    def dwell_on(self, keyframe: str, work: Derivation) -> None:
        self.metric, self.formula = work.metric, work.definition
        self.wait(1.2)
        self.keyframe(keyframe)

    def clear_for_an_example(self, beat: Beat, *alongside: Animation, run_time: float = 0.7) -> None:
        """Only the formula stays, and moves to the foot of the frame."""
        lowered = self.formula.animate.shift(
            by(960 - Box.around(self.formula).x, FORMULA_ROW - Box.around(self.formula).y)
        )
        beat.play(self.leave(keep=[self.formula]), lowered, *(a.set_run_time(run_time) for a in alongside))

    def work_out(self, counts: Counts | None) -> Animation:
        """Put these counts into the formula at the foot of the frame."""
        old, self.formula = self.formula, Definition(self.metric, 960, FORMULA_ROW, counts=counts)
        return old.change_into(self.formula)

    def return_to_the_matrix(self, beat: Beat) -> None:
        self.matrix.light(list(Cell))
        beat.play(self.leave(), self.headline("questions"), run_time=0.6)
        beat.play(FadeIn(self.matrix), run_time=0.6)


class Envelope(VGroup):
    """Spam is the positive class, so it is solid."""

    def __init__(self, is_spam: bool, home: Point3D, ink: Role | Cell = Role.TEXT) -> None:
        self.is_spam, self.home = is_spam, home
        body = Shape(
            outlines.rectangle(Box.centered(960, 540, 84, 56), 7),
            ink,
            fill=float(is_spam),
            width=3,
            layer=Layer.FIGURE,
        )
        flap_ink = Role.PANEL if is_spam else ink
        flap = line(at(925, 520), at(960, 545), at(995, 520), ink=flap_ink, width=3, layer=Layer.FIGURE)
        super().__init__(body, flap)
        self.move_to(home)

    def send(self, place: Point3D, *, flagged: bool) -> Animation:
        return Transform(self, Envelope(self.is_spam, place, Cell.of(self.is_spam, flagged)), path_arc=-0.4)


def slot(box: Box, place: int) -> Point3D:
    row, column = divmod(place, 6)
    return at(box.left + 90 + 124 * column, box.top + 66 + 92 * row)


def tray(box: Box, name: str) -> VGroup:
    return VGroup(panel(box), Label(name, at(box.left + 6, box.top - 36), size=36, bold=True, align="left"))


def shares(counts: Counts, name: str, top: float) -> VGroup:
    """A name, a bar divided among the four cells, and the accuracy."""
    bar, left = VGroup(), 96.0
    for cell in Cell:
        width = 1420 * counts[cell] / counts.total
        box = Box(left, top + 40, width, 116).grown(-3 if width > 6 else 0)
        piece = block(box, cell, fill=1 if cell.positive else 0.14, radius=6, width=3 if width else 0)
        text = Label(
            cell.name, box.center, size=40, ink=Role.BACKGROUND if cell.positive else cell, bold=True
        )
        bar.add(VGroup(piece, text if width > 100 else text.set_opacity(0)))
        left += width
    value = Label(written(counts.accuracy), at(1824, top + 98), size=96, bold=True, align="right")
    return VGroup(Label(name, at(96, top), size=36, align="left"), bar, value)


def heavier_actions() -> list[VGroup]:
    """What happens to a real mail after a false alarm, from mild to harsh."""
    xs = (480, 960, 1440)
    tag = VGroup(
        dot(at(xs[0] + 92, 328), 34, Cell.FP),
        Label("!", at(xs[0] + 92, 328), size=48, ink=Role.BACKGROUND, bold=True),
    )
    corners = ((-140, 340), (-110, 520), (110, 520), (140, 340))
    basket = line(*(at(xs[1] + x, y) for x, y in corners), ink=Role.TEXT, width=7, layer=Layer.TEXT)
    barrier = VGroup(
        Shape(outlines.circles([at(xs[2], 390)], 140), width=9, layer=Layer.TEXT),
        line(at(xs[2] - 99, 291), at(xs[2] + 99, 489), ink=Role.TEXT, width=9, layer=Layer.TEXT),
    )
    pictures = [
        VGroup(Envelope(False, at(x, 390), Cell.FP).scale(2.2), fate, Label(words(name), at(x, 600), size=44))
        for x, fate, name in zip(
            xs, (tag, basket, barrier), ("action_tag", "action_bin", "action_block"), strict=True
        )
    ]
    wedge = Shape(outlines.polygon([at(300, 800), at(1620, 800), at(1620, 690)]), Role.CURVE, fill=0.6)
    return [
        *pictures,
        VGroup(wedge, Label(words("precision_needed"), at(960, 860), size=44, ink=Role.CURVE, bold=True)),
    ]


def recolor(crowd: Crowd, cell: Cell) -> Animation:
    """The many true negatives recede, so that the few others stand out."""
    target = Crowd(crowd.centers, 8 if cell == Cell.TN else 11, cell, positive=crowd.positive)
    return Transform(crowd, target.set_stroke(opacity=0.45 if cell == Cell.TN else 1))


def cost_tag(what: str, cost: str, cell: Cell, y: float) -> VGroup:
    return VGroup(
        Label(what, at(1370, y), size=52, ink=cell, bold=True, align="left"),
        Label(cost, at(1370, y + 60), size=38, align="left", max_width=450),
    )
