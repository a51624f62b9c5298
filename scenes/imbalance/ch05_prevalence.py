"""The model stays and the healthy multiply: ROC stands still, false alarms pile up, and PR sinks."""

from manim import Animation

from metric_lectures.stage import Chapter, Driver, Pen, Region, Role, Style, Tanks, words, written
from metrics_core import Metric, OperatingPoint

from data import BALANCED, CROWDS, LARGER, RARE, RAREST, THRESHOLD, log_size, sweep_at_log_size, sweep_with
from widgets.layout import three_columns
from widgets.plots import TitledPr, TitledRoc, leave_copy
from widgets.rates import count_label, readout


def point(healthy: int) -> OperatingPoint:
    return sweep_with(healthy).at(THRESHOLD)


class Prevalence(Chapter):
    def construct(self) -> None:
        self.start_balanced()
        with self.clip("prevalence"):
            self.add_healthy_people()
        self.find_the_patients()
        self.verdict()

    def start_balanced(self) -> None:
        places, sweep, start = three_columns(self.region), sweep_with(BALANCED), point(BALANCED)
        self.tanks = tanks = Tanks(sweep, places.people, caption=count_label)
        self.roc, self.pr = (
            TitledRoc(sweep, places.roc).unhide("score", "mix"),
            TitledPr(sweep, places.pr).unhide("score"),
        )
        self.fpr = readout(Metric.FPR, sweep, places.under_roc)
        self.precision = readout(Metric.PRECISION, sweep, places.under_pr)
        widgets = tanks, self.roc, self.pr, self.fpr, self.precision
        self.crowd = Driver(log_size(BALANCED)).feed(sweep_at_log_size, *widgets)
        threshold = Driver(sweep.scores.max() + 1, *widgets)
        with self.beat(
            "start", positives=start.positives, negatives=BALANCED, tp=start.tp, fp=start.fp
        ) as beat:
            beat.play(self.headline(), *(widget.enter() for widget in widgets))
            beat.play(self.point_at(tanks["dots.fn"]), at="patients")
            beat.play(self.point_at(tanks["dots.tn"]), at="healthy")
            beat.play(self.point_at(), threshold.glide(THRESHOLD), at="begin", until="found")
            beat.play(self.point_at(Region.around(tanks["counts.tp"], tanks["counts.fp"])))
            beat.play(self.point_at(self.roc["score"], self.pr["score"]), at="both")
        self.keyframe("start")

    def make_room(self, before: int, after: int) -> list[Animation]:
        """Shrink the dots for a larger crowd, and leave a thin copy of each curve to compare with."""
        ghosts = [leave_copy(plane, f"ghost.{before}", sweep_with(before)) for plane in (self.roc, self.pr)]
        unflagged = point(after).total - point(after).flagged
        return [self.tanks.make_room(max(unflagged, 2 * BALANCED), 0.9), *ghosts]

    def add_healthy_people(self) -> None:
        tanks, grow = self.tanks, self.crowd.glide
        with self.beat(
            "first", negatives=LARGER, fp=point(LARGER).fp, precision=point(LARGER).precision
        ) as beat:
            beat.play(*self.make_room(BALANCED, LARGER))
            beat.play(grow(log_size(LARGER)), until="there")
            beat.play(self.point_at(self.fpr["value"]), at="share")
            beat.play(self.point_at(tanks["counts.fp"]), at="people")
            beat.play(self.point_at(self.precision["value"]), at="precision")
        with self.beat("second", negatives=RARE) as beat:
            beat.play(*self.make_room(LARGER, RARE), self.point_at(self.roc.area))
            beat.play(grow(log_size(RARE)), until="there")
            beat.play(self.point_at(tanks["counts.fp"]), at="alarms")
            beat.play(self.point_at(Region.around(tanks["dots.tp"], tanks["dots.fp"])), at="real")
        self.keyframe("second", negatives=RARE)
        with self.beat("third", negatives=RAREST, precision=point(RAREST).precision) as beat:
            beat.play(*self.make_room(RARE, RAREST), self.point_at(self.pr.area))
            beat.play(grow(log_size(RAREST)), until="there")
            beat.play(self.point_at(self.precision["value"]), at="precision")

    def find_the_patients(self) -> None:
        tanks, last = self.tanks, point(RAREST)
        alarms = Region.around(tanks["dots.tp"], tanks["dots.fp"])
        with self.beat("crowd") as beat:
            beat.play(self.point_at(self.fpr["value"]))
            beat.play(self.point_at(Region.around(tanks["dots.fp"], tanks["dots.tn"])), at="crowd")
        with self.beat("buried", tp=last.tp, fp=last.fp) as beat:
            beat.play(
                self.look_at(alarms), tanks.conceal("names"), self.headline("buried", tp=last.tp, fp=last.fp)
            )
            beat.play(self.point_at(Region.around(tanks["dots.tp"])), at="there")
            beat.play(self.point_at(Region.around(tanks["dots.fp"])), at="under")

    def name_curve(self, healthy: int) -> Animation:
        """Name a PR curve by its number of healthy people, just above the threshold's point."""
        at, ink = point(healthy), Role.CURVE if healthy == RAREST else Role.TEXT
        name = words("healthy", n=healthy) if healthy == BALANCED else written(healthy)
        lift = 0.065 if healthy == RAREST else 0.085  # The lowest name has another curve close above it.
        return self.pr.note(
            f"crowd.{healthy}", name, (at.recall or 0) - 0.05, (at.precision or 0) + lift, "right", ink=ink
        )

    def verdict(self) -> None:
        roc, pr, (left, right) = self.roc, self.pr, self.region.halves()
        first, last = sweep_with(BALANCED), sweep_with(RAREST)

        def fall(pen: Pen) -> None:
            pr.write_above(pen, "", words("fall", before=first.ap, after=last.ap), 1, Role.CURVE)

        names = [self.name_curve(healthy) for healthy in CROWDS]
        with self.beat("verdict", auc=last.auc, ap_before=first.ap, ap=last.ap) as beat:
            beat.play(self.look_at(run_time=1.2), self.leave(keep=[roc, pr]))
            beat.play(
                roc.move(left),
                pr.move(right),
                self.headline("verdict"),
                roc.conceal("head", "mix"),
                pr.conceal("head"),
            )
            beat.play(*names, roc.note("all", words("all_four"), 1, 0.2, "left", Style.BODY))
            beat.play(self.point_at(roc["score"]), by="auc")
            beat.play(self.point_at(), pr.conceal("score", run_time=0.1), pr.sketch("fall", fall), at="ap")
        self.keyframe("verdict")
        self.linger()
        self.play(roc.conceal("all", "score", *roc.keys("ghost")), pr.leave())
        self.close(keep=[roc])
