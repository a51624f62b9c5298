"""The model stays and the healthy multiply: ROC stands still, false alarms pile up, and PR sinks."""

from manim import Animation

from metric_lectures.stage import Chapter, Driver, Pen, Role, Style, staggered, words, written
from metrics_core import Metric

from data import (
    BALANCED,
    CROWDS,
    LARGER,
    MODEL,
    RARE,
    RAREST,
    THRESHOLD,
    log_size,
    point_with,
    sweep_at_log_size,
    sweep_with,
)
from widgets.crowds import Room, Shares
from widgets.layout import people_and_side, three_columns
from widgets.plots import TitledPr, TitledRoc, leave_copy
from widgets.rates import readout


class Prevalence(Chapter):
    def construct(self) -> None:
        self.start_balanced()
        with self.clip("prevalence"):
            self.grow("first", BALANCED, LARGER)
            self.grow("second", LARGER, RARE)
            self.keyframe("second", negatives=RARE)
            self.linger()
            self.grow("third", RARE, RAREST)
        self.the_same_share()
        self.verdict()

    def start_balanced(self) -> None:
        (left, side), places, start = (
            people_and_side(self.region),
            three_columns(self.region),
            point_with(BALANCED),
        )
        room = Room(left, MODEL)
        self.roc = roc = TitledRoc(MODEL, places.roc).unhide("score")
        self.pr = pr = TitledPr(MODEL, side).unhide("score", "baseline")
        readings = (
            readout(Metric.FPR, MODEL, places.under_roc),
            readout(Metric.PRECISION, MODEL, places.under_pr),
        )
        Driver(THRESHOLD, roc, pr, *readings)
        self.crowd = Driver(log_size(RARE)).feed(sweep_at_log_size, room, roc, pr, *readings)
        self.add(room, pr)
        values = {"positives": start.positives, "tp": start.tp, "fp": start.fp, "precision": start.precision}
        with self.beat("start", negatives=BALANCED, **values) as beat:
            beat.play(self.headline(), room.move(places.people), pr.move(places.pr), pr.conceal("baseline"))
            beat.play(*(widget.enter() for widget in (roc, *readings)))
            beat.play(self.crowd.glide(log_size(BALANCED)), at="begin", until="found")
        self.keyframe("start")

    def grow(self, beat_id: str, before: int, after: int) -> None:
        """Leave a thin copy of each curve to compare with, and add healthy people."""
        point = point_with(after)
        with self.beat(beat_id, negatives=after, fp=point.fp, precision=point.precision) as beat:
            copies = (
                leave_copy(plane, f"ghost.{before}", sweep_with(before)) for plane in (self.roc, self.pr)
            )
            beat.play(*copies, run_time=0.2)
            beat.play(self.crowd.glide(log_size(after)), until="there")

    def the_same_share(self) -> None:
        shares = Shares(self.region)
        strips, counts = ([f"{healthy}.{part}" for healthy in CROWDS] for part in ("strip", "count"))
        rates = [f"{healthy}.rate" for healthy in CROWDS]
        shares.hide(*strips, *counts, *rates)
        with self.beat("crowd", fpr=point_with(RAREST).fpr) as beat:
            beat.play(self.leave(), shares.enter(), self.headline("share"))
            beat.play(shares.reveal(*strips, run_time=1.5), shares.reveal(*rates, run_time=1.5), at="share")
            beat.play(shares.reveal(*counts, run_time=2), at="crowd")
        self.keyframe("crowd")
        self.linger()

    def name_curve(self, healthy: int) -> Animation:
        """Name a PR curve by its number of healthy people, just above the threshold's point."""
        at, ink = point_with(healthy), Role.CURVE if healthy == RAREST else Role.TEXT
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

        roc.place(left).hide("head")
        pr.place(right).hide("head", "score")
        with self.beat("verdict", auc=last.auc, ap_before=first.ap, ap=last.ap) as beat:
            beat.play(self.leave(), roc.enter(), pr.enter())
            beat.play(
                self.headline("verdict"), roc.note("all", words("all_four"), 1, 0.2, "left", Style.BODY)
            )
            beat.play(staggered([self.name_curve(healthy) for healthy in CROWDS], 2), at="sinks")
            beat.play(pr.sketch("fall", fall), by="ap")
        self.keyframe("verdict")
        self.linger()
        self.play(roc.conceal("all", "score", "ghost"), pr.leave())
        self.close(keep=[roc])
