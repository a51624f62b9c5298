"""Why ROC hides the crowd, which curve to read when, and a remedy for the town's false alarms."""

import numpy as np

from metric_lectures.stage import (
    Chapter,
    Division,
    Driver,
    Glyph,
    Layer,
    Pen,
    Quotient,
    Role,
    Style,
    Text,
    by,
    in_cut,
    morph,
    staggered,
    words,
    written,
)
from metrics_core import Cell, Counts, Retest

from data import (
    BALANCED,
    MODEL,
    RARE,
    RAREST,
    RETEST,
    TEST,
    THRESHOLD,
    headcount,
    log_size,
    point_with,
    sweep_at_log_size,
    sweep_with,
)
from widgets.chances import CHANCES, Chances
from widgets.layout import people_and_side
from widgets.phone import Phone
from widgets.plots import TitledPr, TitledRoc, leave_copy
from widgets.rates import count_label, share_of_alarms
from widgets.second_test import SecondTest
from widgets.unrolled_roc import UnrolledRoc


def precision_as_sum(counts: Counts) -> Division:
    real, false = (written(counts.tp), Cell.TP), (count_label(Cell.FP, counts.fp), Cell.FP)
    return Division(words("precision"), [real], [real, "+", false], counts.precision)


def second_precision(again: Retest) -> Division:
    real, false = (words("real", n=again.tp), Cell.TP), (words("false_on_average", n=again.fp), Cell.FP)
    return Division(words("from_averages"), [real], [real, "+", false], again.precision)


class Choosing(Chapter):
    def construct(self) -> None:
        self.above, self.below = self.region.rows(1, 3.6, gap=0.3)
        self.unroll_the_plane()
        self.slope_fixes_precision()
        self.which_to_read()
        if in_cut("choosing/compare"):
            self.compare_with_roc()
        if in_cut("denominators"):
            self.test_them_again()
            self.answer_the_question()
        self.close()

    def unroll_the_plane(self) -> None:
        roc = TitledRoc(sweep_with(RAREST), self.region.halves()[0])
        self.add(roc)
        self.plane = plane = UnrolledRoc(self.below, MODEL, square=roc.area_in(self.region)).follow(THRESHOLD)
        plane.hide("legs", "ray", "climb")
        self.size = Text(words("shape", high=MODEL.positives, wide=RARE), self.above, Style.NUMBER)
        values = {"positives": MODEL.positives, "negatives": RARE}
        with self.clip("unroll"), self.beat("unroll", **values) as beat:
            beat.play(self.headline("hides"), roc.move(self.region))
            beat.play(morph(roc.load(MODEL), plane), at="people")
            beat.play(plane.trace("climb"), at="steep")
            beat.play(plane.to(stretched=1), at="stretch", until="ribbon")
            beat.play(self.size.enter())
        self.keyframe("unroll")

    def slope_fixes_precision(self) -> None:
        plane, point = self.plane, point_with(RARE)
        self.precision = precision = Quotient(precision_as_sum(point), self.above.part(0.66), inline=True)
        with self.beat("chain", fp=point.fp, tp=point.tp) as beat:
            beat.play(plane.to(2.2, zoomed=1), self.size.leave(), self.headline("chain"))
            beat.play(plane.reveal("legs.fp"), by="alarms")
            beat.play(plane.reveal("legs.tp"), by="found")
            beat.play(precision.hide("value").enter(), at="sum")
            beat.play(precision.reveal("value"), by="precision")
            unnamed = plane.conceal("climb", "legs.tp.name", "legs.fp.name")
            beat.play(plane.trace("ray"), unnamed, self.headline("slope"), at="ray")
        self.keyframe("chain")

    def which_to_read(self) -> None:
        crowd = Driver(log_size(RARE)).feed(sweep_at_log_size, self.plane)
        crowd.feed(lambda size: precision_as_sum(point_with(headcount(size))), self.precision)
        with self.beat("balanced") as beat:
            beat.play(crowd.glide(log_size(BALANCED)), self.headline("shrinks"), until="square")
            beat.play(self.headline("balanced"), at="enough")
        promised, delivered = point_with(BALANCED).precision, point_with(RARE).precision
        self.pr = pr = TitledPr(MODEL, self.region).follow(THRESHOLD).unhide("baseline")
        even, recall = sweep_with(BALANCED), point_with(RARE).recall or 0

        def both_points(pen: Pen) -> None:
            trial, in_use = pr.at(recall, promised or 0), pr.at(recall, delivered or 0)
            pen.glyphs("mark", Glyph.DOT, trial, 0.55 * Style.BODY.size, Role.SECOND, layer=Layer.HANDLE)
            pr.write(
                pen, "trial", words("trial", precision=promised), pr.at(recall, 0.76), "left", ink=Role.SECOND
            )
            pr.write(
                pen,
                "in_use",
                words("in_use", precision=delivered),
                in_use + by(Style.BODY.size, -Style.BODY.size / 2),
                "above",
                ink=Role.CURVE,
            )

        with self.beat("rare", promised=promised, delivered=delivered, times=RARE / BALANCED) as beat:
            beat.play(self.headline("trap", promised=promised))
            beat.play(self.headline("grows"), at="grow", run_time=0.4)
            beat.play(crowd.glide(log_size(RARE)), until="delivered")
            beat.play(self.headline("rare"), at="read")
            beat.play(self.leave(), run_time=0.3)
            beat.play(pr.enter(0.5))
            beat.play(
                leave_copy(pr, "even", even, Role.SECOND),
                pr.leave_baseline("even_level", even, Role.SECOND),
                pr.sketch("points", both_points),
            )
        self.keyframe("rare")

    def compare_with_roc(self) -> None:
        left, right = self.region.halves()
        roc = TitledRoc(MODEL, left)
        with self.beat("compare") as beat:
            beat.play(self.pr.move(right, 0.8), self.headline("compare"))
            beat.play(
                roc.enter(), roc.note("scarce", words("healthy", n=RARE), 1, 0.1, "left", ink=Role.CURVE)
            )
            beat.play(
                leave_copy(roc, "even", sweep_with(BALANCED), Role.SECOND),
                roc.note("common", words("healthy", n=BALANCED), 1, 0.22, "left", ink=Role.SECOND),
                at="compare",
            )
        self.keyframe("compare")
        self.linger()

    def test_them_again(self) -> None:
        left, side = people_and_side(self.region)
        self.room = room = SecondTest(left)
        before = Quotient(share_of_alarms(TEST), side)
        after = Quotient(second_precision(RETEST), side).hide("value")
        rows = side.part(height=0.7).rows(1, 1, 1, 2, gap=0)
        facts = (
            Text(words("second_test"), rows[0], Style.TITLE),
            Text(words("every_patient"), rows[1], Style.TITLE, Cell.TP),
            Text(words("some_healthy", fpr=TEST.fpr), rows[2], Style.TITLE, Cell.FP),
        )
        unknown = Text(words("unknown"), rows[3], Style.NUMBER)
        with self.ask("again", flagged=TEST.flagged, tp=TEST.tp, fp=TEST.fp, fpr=TEST.fpr) as beat:
            beat.play(self.leave(), self.headline("waiting"), run_time=0.4)
            beat.play(room.enter(0.4), before.enter(0.4))
            beat.play(self.headline("again"), before.leave(0.3), at="second")
            beat.play(facts[0].enter())
            beat.play(staggered([fact.enter() for fact in facts[1:]], 2), at="good")
            beat.play(self.headline("chance"), unknown.enter(), at="chance")
        with self.beat("remedy", tp=RETEST.tp, fp=RETEST.fp, after=RETEST.precision) as beat:
            beat.play(room.to(passed=1), until="left")
            gone = (text.leave(0.4) for text in (*facts, unknown))
            beat.play(room.to(1, lined_up=1), *gone, at="average")
            beat.play(after.enter())
            heading = self.headline("remedy", before=TEST.precision, after=RETEST.precision)
            beat.play(after.reveal("value"), heading, by="after")
        self.keyframe("remedy", precision=RETEST.precision)

    def answer_the_question(self) -> None:
        left, side = self.region.columns(2, 1)
        chances, phone = Chances(left).hide("once", "twice"), Phone(side.part(height=0.9))
        roc = TitledRoc(MODEL, side).empty().unhide("spot")
        roc.spot = np.array([TEST.fpr, TEST.recall])
        values = {key: CHANCES[key].denominator for key in ("before", "once")}
        with self.beat("chances", **values) as beat:
            beat.play(self.room.conceal("alarms", run_time=0.2))  # Or the cut figure would turn whole.
            beat.play(self.leave(), self.headline("chances"), run_time=0.4)
            beat.play(chances.enter(0.4))
            beat.play(chances.reveal("once"), phone.enter(0.4), phone.to(1.4, rung=1), at="once")
            beat.play(chances.reveal("twice"), phone.to(1.4, rung=0), at="twice")
        self.keyframe("chances")
        self.linger()
        with self.beat("close") as beat:
            beat.play(phone.leave(0.3), chances.mute("before", "once", "twice"), self.headline("mislead"))
            beat.play(
                roc.enter(0.4), roc.note("ours", words("screening"), 0.06, 0.86, "right", ink=Role.CURVE)
            )
            beat.play(self.headline("wrong_question"), at="wrong")
            beat.play(roc.leave(0.3), by="alarms")
            beat.play(
                phone.enter(0.4),
                phone.to(1.6, rung=1),
                chances.reveal("before", "once", "twice"),
                self.headline("close"),
            )
        self.keyframe("close")
        self.linger()
