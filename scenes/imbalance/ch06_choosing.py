"""Why ROC hides the crowd, which curve to read when, and a remedy for the town's false alarms."""

import numpy as np

from metric_lectures.stage import (
    Chapter,
    Division,
    Driver,
    Quotient,
    Role,
    Style,
    Text,
    morph,
    words,
    written,
)
from metrics_core import Cell, Counts, Retest

from data import (
    BALANCED,
    FLAGGED_TWICE,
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
from widgets.plots import TitledRoc, leave_copy
from widgets.rates import count_label, share_of_alarms
from widgets.second_test import SecondTest
from widgets.town import Phone
from widgets.unrolled_roc import UnrolledRoc


def share_of_the_bar(counts: Counts) -> Division:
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
        self.squeeze_it_back()
        self.test_them_again()
        self.answer_the_question()

    def unroll_the_plane(self) -> None:
        self.roc = roc = TitledRoc(sweep_with(RAREST), self.region.halves()[0])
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
        self.precision = precision = Quotient(share_of_the_bar(point), self.above.part(0.66), inline=True)
        with self.beat("chain", fp=point.fp, tp=point.tp) as beat:
            beat.play(plane.to(2.2, zoomed=1), self.size.leave(), self.headline("chain"))
            beat.play(plane.reveal("legs.fp"), by="alarms")
            beat.play(plane.reveal("legs.tp"), by="found")
            beat.play(plane.conceal("legs.tp.name", "legs.fp.name", run_time=0.2), at="tip")
            beat.play(plane.to(1.6, tipped=1))
            beat.play(precision.enter(), by="precision")
            beat.play(plane.trace("ray"), plane.conceal("climb"), self.headline("slope"), at="ray")
        self.keyframe("chain")

    def which_to_read(self) -> None:
        crowd = Driver(log_size(RARE)).feed(sweep_at_log_size, self.plane)
        crowd.feed(lambda size: share_of_the_bar(point_with(headcount(size))), self.precision)
        with self.beat("balanced") as beat:
            beat.play(crowd.glide(log_size(BALANCED)), self.headline("shrinks"), until="square")
            beat.play(self.headline("balanced"), at="enough")
        promised, delivered = point_with(BALANCED).precision, point_with(RARE).precision
        with self.beat("rare", promised=promised, delivered=delivered, times=RARE / BALANCED) as beat:
            beat.play(self.headline("trap", promised=promised))
            beat.play(self.headline("grows"), at="grow", run_time=0.4)
            beat.play(crowd.glide(log_size(RARE)), until="delivered")
            beat.play(self.headline("rare"), at="read")
        self.keyframe("rare")

    def squeeze_it_back(self) -> None:
        plane, roc, even = self.plane, self.roc, sweep_with(BALANCED)
        with self.beat("compare") as beat:
            beat.play(self.precision.leave(0.3), plane.conceal("legs", "ray", run_time=0.3))
            beat.play(plane.to(2, zoomed=0, stretched=0), self.headline("squeeze"))
            beat.play(morph(plane, roc, run_time=0.6))
            beat.play(
                leave_copy(roc, "even", even, Role.SECOND),
                roc.note("common", words("healthy", n=BALANCED), 1, 0.22, "left", ink=Role.SECOND),
                roc.note("scarce", words("healthy", n=RARE), 1, 0.1, "left", ink=Role.CURVE),
            )
            beat.play(self.headline("compare"), at="compare")
        self.keyframe("compare")

    def test_them_again(self) -> None:
        left, side = people_and_side(self.region)
        room, before = SecondTest(left), Quotient(share_of_alarms(TEST), side)
        after = Quotient(second_precision(RETEST), side).hide("value")
        with self.ask("again", flagged=TEST.flagged, tp=TEST.tp, fp=TEST.fp, fpr=TEST.fpr) as beat:
            beat.play(self.leave(), self.headline("waiting"), run_time=0.4)
            beat.play(room.enter(0.4), before.enter(0.4))
            beat.play(self.headline("again"), at="second")
            beat.play(self.headline("as_good", fpr=TEST.fpr), at="good")
            beat.play(self.headline("chance"), at="chance")
        values = {"left": len(FLAGGED_TWICE), "after": RETEST.precision}
        with self.beat("remedy", tp=RETEST.tp, fp=RETEST.fp, **values) as beat:
            beat.play(before.mute(), room.to(passed=1), until="left")
            beat.play(room.to(1.5, sorted=1), before.leave())
            beat.play(after.enter(), by="average")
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
        self.close()
