"""Why ROC hides the crowd, which curve to read when, and a remedy for the town's false alarms."""

import numpy as np

from metric_lectures.stage import Chapter, Division, Driver, Quotient, Role, Style, Text, morph, words
from metrics_core import Cell, Retest

from data import (
    BALANCED,
    MODEL,
    RARE,
    RAREST,
    RETEST,
    TEST,
    THRESHOLD,
    log_size,
    point_with,
    sweep_at_log_size,
    sweep_with,
)
from widgets.crowds import Clinic, Room
from widgets.layout import people_and_side
from widgets.plots import TitledPr, TitledRoc, leave_copy
from widgets.rates import share_of_alarms
from widgets.second_test import SecondTest
from widgets.unrolled_roc import UnrolledRoc


def second_precision(again: Retest) -> Division:
    above, below = words("real", n=again.tp), words("alarms_left", n=again.tp + again.fp)
    return Division(words("precision"), [(above, Cell.TP)], [below], again.precision)


class Choosing(Chapter):
    def construct(self) -> None:
        self.unroll_the_plane()
        self.follow_the_chain()
        self.which_to_read()
        self.two_clinics()
        self.test_them_again()
        self.answer_the_question()

    def unroll_the_plane(self) -> None:
        roc = TitledRoc(sweep_with(RAREST), self.region.halves()[0])
        self.add(roc)
        below = self.region.rows(1, 7, gap=0.3)[1]
        self.plane = plane = UnrolledRoc(below, MODEL, square=roc.area_in(self.region)).follow(THRESHOLD)
        plane.hide("legs")
        size = words("shape", high=MODEL.positives, wide=MODEL.negatives)
        self.size = Text(size, below.part(height=0.3, up=1), Style.NUMBER)
        values = {"positives": MODEL.positives, "negatives": RARE, "times": RARE / MODEL.positives}
        with self.clip("unroll"), self.beat("unroll", **values) as beat:
            beat.play(self.headline("hides"), roc.move(self.region))
            beat.play(morph(roc.load(MODEL), plane), at="people")
            beat.play(plane.to(stretched=1), at="stretch", until="ribbon")
            beat.play(self.size.enter())
        self.keyframe("unroll")
        self.linger()

    def follow_the_chain(self) -> None:
        plane, point = self.plane, point_with(RARE)
        links: list[tuple[str, Role | Cell]] = [
            (words("healthy", n=point.negatives), Role.TEXT),
            (words("times_fpr", fpr=point.fpr), Role.TEXT),
            (words("count_fp", n=point.fp), Cell.FP),
            (words("so_precision", precision=point.precision), Role.TEXT),
        ]
        chain = Text(links, self.region.rows(1, 7, gap=0.3)[0], Style.TITLE).hide(
            "text.1", "text.2", "text.3"
        )
        values = {"negatives": RARE, "fpr": point.fpr, "precision": point.precision}
        with self.beat("chain", fp=point.fp, tp=point.tp, **values) as beat:
            beat.play(plane.to(2.6, zoomed=1), self.size.leave(), self.headline("chain"))
            beat.play(chain.enter(), at="many")
            beat.play(chain.reveal("text.1"), at="rate")
            alarms = plane.trace("legs.fp.dots"), plane.trace("legs.fp.line"), plane.reveal("legs.fp.name")
            beat.play(chain.reveal("text.2"), *alarms, by="alarms")
            beat.play(plane.trace("legs.tp.dots"), plane.reveal("legs.tp.name"), at="found")
            beat.play(chain.reveal("text.3"), by="precision")
        self.keyframe("chain")
        self.linger()

    def which_to_read(self) -> None:
        (people, left, right), even = self.region.columns(0.7, 1, 1, gap=0.6), sweep_with(BALANCED)
        self.clinic = clinic = Clinic(people, even)
        self.roc = roc = TitledRoc(even, left)
        self.pr = pr = TitledPr(even, right)
        room = Room(right, even)
        crowd = Driver(log_size(BALANCED)).feed(sweep_at_log_size, roc, pr, clinic, room)
        with self.beat("balanced") as beat:
            beat.play(self.leave(keep=[self.plane]), self.headline(), morph(self.plane, roc))
            beat.play(clinic.enter(), at="count")
            beat.play(room.enter(), at="few")
        with self.beat("rare") as beat:
            beat.play(crowd.glide(log_size(RARE)), self.headline("rare"), until="read")
            beat.play(room.leave(0.3))
            beat.play(pr.enter(0.5))
            beat.play(pr.reveal("baseline"), at="baseline")
            flattering = pr.note(
                "flattering", words("flattering"), 0.08, 0.66, "right", Style.LABEL, Role.SECOND
            )
            beat.play(leave_copy(pr, "even", even, Role.SECOND), flattering, at="flatter")
        self.keyframe("rare")
        self.linger()

    def two_clinics(self) -> None:
        roc, pr, clinic, even = self.roc, self.pr, self.clinic, sweep_with(BALANCED)
        above, below = clinic.region.rows(1, 2.6, gap=0.3)  # This gives both clinics dots of one size.
        other = Clinic(above, even, ink=Role.SECOND)
        with self.beat("compare", common=even.prevalence, rare=MODEL.prevalence, auc=MODEL.auc) as beat:
            beat.play(self.headline("compare"), pr.conceal("flattering", "baseline"), clinic.move(below))
            beat.play(other.enter(), clinic.to(0.5, ink=Role.CURVE), at="clinics")
            beat.play(
                pr.note("common", words("ap_is", ap=even.ap), 0.25, 0.68, "right", ink=Role.SECOND),
                pr.note("scarce", words("ap_is", ap=MODEL.ap), 0, 0.15, "right", ink=Role.CURVE),
                at="ap",
            )
            beat.play(
                leave_copy(roc, "even", even, Role.SECOND),
                roc.note("common", words("auc_is", auc=even.auc), 1, 0.24, "left", ink=Role.SECOND),
                roc.note("scarce", words("auc_is", auc=MODEL.auc), 1, 0.1, "left", ink=Role.CURVE),
                at="roc",
            )
        self.keyframe("compare")
        self.linger()

    def test_them_again(self) -> None:
        left, side = people_and_side(self.region)
        room, before = SecondTest(left), Quotient(share_of_alarms(TEST), side)
        after = Quotient(second_precision(RETEST), side).hide("value")
        with self.ask("again", flagged=TEST.flagged, tp=TEST.tp, fp=TEST.fp, fpr=TEST.fpr) as beat:
            beat.play(self.leave(), room.enter(), before.enter())
            beat.play(self.headline("again"))
            beat.play(self.headline("as_good", fpr=TEST.fpr), at="good")
            beat.play(room.mute("patients"), at="many")
        values = {"fpr": TEST.fpr, "healthy": TEST.fp, "after": RETEST.precision}
        with self.beat("remedy", tp=RETEST.tp, fp=RETEST.fp, **values) as beat:
            beat.play(
                room.reveal("patients"),
                before.leave(),
                room.move(self.region.part(left.width / self.region.width)),
            )
            beat.play(room.to(passed=1), until="left")
            beat.play(room.to(1.5, sorted=1))
            beat.play(room.move(left, 0.8), at="real")
            beat.play(after.enter())
            heading = self.headline("remedy", before=TEST.precision, after=RETEST.precision)
            beat.play(after.reveal("value"), heading, by="after")
        self.keyframe("remedy", precision=RETEST.precision)
        self.linger()

    def answer_the_question(self) -> None:
        left, right = self.region.halves()
        roc, pr = TitledRoc(MODEL, left).empty(), TitledPr(MODEL, right).empty()
        roc.spot, pr.spot = np.array([TEST.fpr, TEST.recall]), np.array([TEST.recall, TEST.precision])
        fine = roc.note("ours", words("small_fpr", fpr=TEST.fpr), 0.08, 0.9, "right", Style.BODY, Role.CURVE)
        poor = pr.note(
            "ours", words("ours", precision=TEST.precision), 0.95, 0.1, "left", Style.BODY, Role.CURVE
        )
        with self.beat("close") as beat:
            beat.play(self.leave(), roc.unhide("spot").enter(), pr.enter())
            beat.play(self.headline("close"), fine)
            beat.play(pr.reveal("spot"), poor, at="false")
            beat.play(roc.conceal("title", run_time=0.1), roc.show_question(words("roc_answers")), at="ranks")
            beat.play(pr.conceal("title", run_time=0.1), pr.show_question(words("pr_answers")), at="alarms")
        self.keyframe("close")
        self.linger()
        self.close()
