"""Why ROC hides the crowd, which curve to read when, and a remedy for the town's false alarms."""

from metric_lectures.stage import (
    Chapter,
    Division,
    Driver,
    Pen,
    Quotient,
    Region,
    Role,
    Style,
    Text,
    words,
    written,
)
from metrics_core import Cell, Retest, Sweep

from data import (
    BALANCED,
    MODEL,
    RARE,
    RAREST,
    RETEST,
    TEST,
    THRESHOLD,
    log_size,
    sweep_at_log_size,
    sweep_with,
)
from widgets.clinic import Clinic
from widgets.layout import town_and_side
from widgets.plots import TitledPr, TitledRoc, leave_copy
from widgets.previews import ThirdClass
from widgets.rates import precision_of
from widgets.second_test import SecondTest
from widgets.unrolled_roc import UnrolledRoc


def lift_of(sweep: Sweep) -> Division:
    above, below = words("fine_ap", ap=sweep.ap), words("fine_baseline", level=sweep.prevalence)
    return Division(
        words("healthy", n=sweep.negatives), [(above, Role.CURVE)], [below], written(lift(sweep), ".1f")
    )


def lift(sweep: Sweep) -> float:
    """How many times its baseline the average precision is."""
    return sweep.ap / sweep.prevalence


def second_precision(again: Retest) -> Division:
    above, below = words("real", n=again.tp), words("alarms_left", n=again.tp + again.fp)
    return Division(words("precision"), [(above, Cell.TP)], [below], again.precision)


class Choosing(Chapter):
    def construct(self) -> None:
        self.unroll_the_plane()
        self.which_to_read()
        self.a_tempting_ratio()
        self.two_clinics()
        self.test_them_again()
        self.look_ahead()

    def unroll_the_plane(self) -> None:
        point, roc = MODEL.at(THRESHOLD), TitledRoc(sweep_with(RAREST), self.region.halves()[0]).hide("head")
        self.add(roc)
        steps, below = self.region.rows(1, 7, gap=0.3)
        plane = UnrolledRoc(below, MODEL, square=roc.area_in(self.region)).follow(THRESHOLD).hide("legs")
        links: list[tuple[str, Role | Cell]] = [
            (words("healthy", n=point.negatives), Role.TEXT),
            (words("times_fpr", fpr=point.fpr), Role.TEXT),
            (words("count_fp", n=point.fp), Cell.FP),
            (words("so_precision", precision=point.precision), Role.TEXT),
        ]
        chain = Text(links, steps, Style.TITLE).hide("text.1", "text.2", "text.3")
        shape = Text(
            words("shape", high=point.positives, wide=point.negatives),
            below.part(height=0.3, up=1),
            Style.NUMBER,
        )
        with self.clip("unroll"):
            with self.beat(
                "unroll",
                positives=point.positives,
                negatives=point.negatives,
                times=point.negatives / point.positives,
            ) as beat:
                beat.play(self.headline("hides"), roc.move(self.region))
                beat.play(roc.load(MODEL).follow(THRESHOLD).reveal("head"))
                beat.play(roc.conceal("x", "y", "title", "grid", "guess"), at="people")
                self.remove(roc).add(plane.hide("x", "y"))
                beat.play(plane.reveal("y"))
                beat.play(plane.reveal("x"), at="across")
                beat.play(plane.to(stretched=1), at="stretch", until="ribbon")
                beat.play(shape.enter())
                beat.play(
                    self.point_at(plane.area.part(point.positives / point.negatives, across=0)), at="squeezes"
                )
            self.keyframe("unroll")
            self.linger()
            with self.beat("chain", fp=point.fp, tp=point.tp) as beat:
                beat.play(plane.to(2.2, zoomed=1), shape.leave(), self.headline("chain"))
                beat.play(chain.enter(), at="many")
                beat.play(chain.reveal("text.1"), at="rate")
                beat.play(
                    chain.reveal("text.2"),
                    plane.trace("legs.fp.dots"),
                    plane.trace("legs.fp.line"),
                    plane.reveal("legs.fp.name"),
                    at="alarms",
                )
                beat.play(plane.trace("legs.tp.dots"), plane.reveal("legs.tp.name"), at="found")
                beat.play(chain.reveal("text.3"), at="precision")
        self.keyframe("chain")

    def which_to_read(self) -> None:
        (people, left, right), even = self.region.columns(0.6, 1, 1, gap=0.7), sweep_with(BALANCED)
        self.people, clinic = people, Clinic(self.region, even)
        self.roc = roc = TitledRoc(even, left).unhide("score")
        self.pr = pr = TitledPr(even, right).unhide("score")
        self.crowd = Driver(log_size(BALANCED)).feed(sweep_at_log_size, roc, pr, clinic)
        with self.beat("balanced") as beat:
            beat.play(self.leave(), run_time=0.4)
            beat.play(self.headline(), clinic.enter(), by="count")
            beat.play(clinic.move(people, 0.8), at="if")
            beat.play(roc.enter(), pr.enter())
            beat.play(self.point_at(roc["score"], pr["score"]), at="agree")
        with self.beat("rare") as beat:
            beat.play(self.crowd.glide(log_size(RARE)), self.headline("rare"), until="read")
            beat.play(self.point_at(pr["title"]))
            beat.play(self.point_at(), pr.reveal("baseline"), at="baseline")
            beat.play(self.point_at(Region.around(clinic["name"])), at="real")
            flattering = pr.note(
                "flattering", words("flattering"), 0.1, 0.64, "right", Style.LABEL, Role.SECOND
            )
            beat.play(self.point_at(), leave_copy(pr, "even", even, Role.SECOND), flattering, at="flatter")
        self.keyframe("rare")
        self.linger()

    def a_tempting_ratio(self) -> None:
        pr, quotient = self.pr, Quotient(lift_of(MODEL), self.region.halves()[0])
        self.crowd.feed(lambda value: lift_of(sweep_at_log_size(value)), quotient)

        def before(pen: Pen) -> None:
            text = words("lift_before", lift=lift(sweep_with(BALANCED)), n=BALANCED)
            pen.text("", text, quotient.region.point(0.5, 0.08), Style.BODY, Role.MUTED)

        with self.beat("ratio", low=lift(sweep_with(BALANCED)), high=lift(sweep_with(RAREST))) as beat:
            beat.play(self.leave(keep=[pr]), pr.conceal("flattering", "even"))
            beat.play(self.headline("tempting"), quotient.enter(), self.crowd.glide(log_size(BALANCED), 1.5))
            beat.play(
                pr.conceal("baseline", run_time=0.1),
                self.crowd.glide(log_size(RAREST)),
                at="add",
                until="high",
            )
            beat.play(
                self.point_at(quotient["value"]), quotient.sketch("before", before), self.headline("ratio")
            )
            beat.play(self.point_at(pr["score"]), at="collapses")
        self.keyframe("ratio")
        self.linger()
        self.quotient = quotient

    def two_clinics(self) -> None:
        roc, pr, even = self.roc, self.pr, sweep_with(BALANCED)
        above, below = self.people.rows(1, 1.3, gap=0.3)
        clinics = Clinic(above, even, ink=Role.SECOND), Clinic(below, MODEL, ink=Role.CURVE)
        with self.beat("compare") as beat:
            beat.play(
                self.quotient.leave(),
                self.crowd.glide(log_size(RARE), 1),
                pr.conceal("score"),
                self.headline("compare"),
            )
            beat.play(roc.hide("score").enter())
            beat.play(*(clinic.enter() for clinic in clinics), by="clinics")
            beat.play(
                pr.reveal("even"),
                pr.note("common", words("ap_is", ap=even.ap), 0.25, 0.68, "right", ink=Role.SECOND),
                pr.note("scarce", words("ap_is", ap=MODEL.ap), 0, 0.15, "right", ink=Role.CURVE),
                by="ap",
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
        left, side = town_and_side(self.region)
        room, before, after = (
            SecondTest(left),
            Quotient(precision_of(TEST), side),
            Quotient(second_precision(RETEST), side),
        )
        with self.ask("again", flagged=TEST.flagged, tp=TEST.tp, fp=TEST.fp) as beat:
            beat.play(self.leave(), run_time=0.4)
            beat.play(self.headline("again"), room.enter(), before.enter())
            beat.play(self.headline("as_good", fpr=TEST.fpr), at="good")
            beat.play(self.point_at(room["others"]), at="many")
        values = {
            "tp": RETEST.tp,
            "fpr": TEST.fpr,
            "healthy": TEST.fp,
            "fp": RETEST.fp,
            "before": TEST.precision,
            "after": RETEST.precision,
        }
        with self.beat("remedy", **values) as beat:
            beat.play(self.point_at(room["patients"]))
            beat.play(self.point_at(), before.mute(), room.to(passed=1), at="healthy", until="left")
            beat.play(room.to(1.5, sorted=1), before.leave())
            beat.play(
                after.enter(),
                self.headline("remedy", before=TEST.precision, after=RETEST.precision),
                by="after",
            )
        self.keyframe("remedy", precision=RETEST.precision)

    def look_ahead(self) -> None:
        left, right = self.region.halves()
        roc, pr = (
            TitledRoc(MODEL, self.region).unhide("area"),
            TitledPr(MODEL, right).unhide("area").hide("title"),
        )
        with self.beat("close") as beat:
            beat.play(self.leave(), run_time=0.4)
            beat.play(self.headline("close"), roc.enter())
            beat.play(roc.move(left), by="ranks")
            beat.play(roc.conceal("title", run_time=0.1), roc.show_question(words("roc_answers")))
            beat.play(pr.enter(), pr.show_question(words("pr_answers")), at="alarms")
        self.keyframe("close")
        corners = ThirdClass(self.region)
        with self.beat("ahead") as beat:
            beat.play(self.leave(), run_time=0.4)
            beat.play(self.headline("two"), corners.enter())
            beat.play(corners.to(2.2, opened=1), self.headline("ahead"), at="three")
        self.linger()
        self.close()
