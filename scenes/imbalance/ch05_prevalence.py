"""The model stays and the healthy hill shrinks and grows: ROC stands still, and PR rises and sinks."""

from manim import Animation

from metric_lectures.stage import Chapter, Driver, Pen, Role, Style, staggered, words, written

from data import (
    BALANCED,
    CROWDS,
    MODEL,
    RARE,
    RAREST,
    THRESHOLD,
    headcount,
    log_size,
    point_with,
    sweep_at_log_size,
    sweep_with,
)
from widgets.layout import people_and_side, plot_and_reading
from widgets.piles import Piles, score_span
from widgets.plots import TitledPr, TitledRoc, leave_copy, shade_under
from widgets.rates import fpr_in_numbers, precision_in_numbers, reading


class Prevalence(Chapter):
    def construct(self) -> None:
        (left, side), point = people_and_side(self.region), point_with(RARE)
        plot, under = plot_and_reading(side)
        self.piles = piles = Piles(MODEL, score_span(), left, stacked=1)
        self.roc, self.pr = TitledRoc(MODEL, plot).unhide("score"), TitledPr(MODEL, plot)
        self.fpr, self.precision = (
            reading(fpr_in_numbers(point), under),
            reading(precision_in_numbers(point), under),
        )
        Driver(THRESHOLD, piles, self.roc, self.pr)
        self.crowd = crowd = Driver(log_size(RARE)).feed(sweep_at_log_size, piles, self.roc, self.pr)
        crowd.feed(lambda size: fpr_in_numbers(point_with(headcount(size))), self.fpr)
        crowd.feed(lambda size: precision_in_numbers(point_with(headcount(size))), self.precision)
        self.add(piles, self.pr, self.precision)
        self.shrink_the_crowd()
        self.grow_the_crowd()
        self.verdict()

    def draw_prevalence(self, pen: Pen) -> None:
        lane = self.piles.lane(False)
        pen.text("name", words("prevalence"), lane.point(0.16, 0.88), Style.NAME)
        pen.text("value", written(self.piles.data.prevalence), lane.point(0.16, 0.72), Style.NUMBER)

    def shrink_the_crowd(self) -> None:
        point = point_with(BALANCED)
        with self.beat("start", negatives=BALANCED) as beat:
            beat.play(self.headline("blame"), self.piles.sketch("prevalence", self.draw_prevalence))
            beat.play(self.pr.leave(0.3), self.precision.leave(0.3), at="watch")
            beat.play(self.roc.enter(0.5), self.fpr.enter(0.5), self.headline("fewer"))
            beat.play(leave_copy(self.roc, f"ghost.{RARE}", MODEL), run_time=0.1)
            beat.play(self.crowd.glide(log_size(BALANCED)), at="begin", until="there")
        with self.beat("crowd", before=point_with(RARE).fp, fp=point.fp, fpr=point.fpr) as beat:
            beat.play(self.headline("share"), at="share")
        self.keyframe("crowd")

    def grow_the_crowd(self) -> None:
        pr, point = self.pr, point_with(BALANCED)
        with self.beat("first", tp=point.tp, precision=point.precision) as beat:
            beat.play(self.roc.leave(0.3), self.fpr.leave(0.3))
            beat.play(pr.enter(0.5), self.precision.enter(0.5), self.headline("balanced"))
        self.keyframe("first")
        with self.clip("prevalence"):
            with self.beat("second", precision=point_with(RARE).precision) as beat:
                beat.play(leave_copy(pr, f"ghost.{BALANCED}", sweep_with(BALANCED)), self.headline("more"))
                beat.play(self.crowd.glide(log_size(RARE)), until="there")
            self.keyframe("second", negatives=RARE)
            self.linger()
            point = point_with(RAREST)
            with self.beat("third", negatives=RAREST, fp=point.fp, tp=point.tp) as beat:
                beat.play(leave_copy(pr, f"ghost.{RARE}", MODEL), run_time=0.2)
                beat.play(self.piles.to(1.2, pitches=self.piles.pitches * (RARE / RAREST) ** 0.5))
                beat.play(self.crowd.glide(log_size(RAREST)), at="more", until="there")

    def name_curve(self, healthy: int) -> Animation:
        """Name a PR curve by its number of healthy people, just above it."""
        at, ink = point_with(healthy), Role.CURVE if healthy == RAREST else Role.TEXT
        x, y, name = at.recall or 0, at.precision or 0, words("healthy", n=healthy)
        if healthy == BALANCED:
            return self.pr.note(f"crowd.{healthy}", name, x, y - 0.04, "left", ink=ink)
        return self.pr.note(
            f"crowd.{healthy}", name, *((0.52, 0.34) if healthy == RARE else (0.2, 0.16)), "right", ink=ink
        )

    def verdict(self) -> None:
        roc, pr, (left, right) = self.roc, self.pr, self.region.halves()
        first, last = sweep_with(BALANCED), sweep_with(RAREST)

        def fall(pen: Pen) -> None:
            pr.write_above(pen, "", words("fall", before=first.ap, after=last.ap), 1, Role.CURVE)

        roc.place(left).hide("head")
        values = {"ap_before": first.ap, "ap": last.ap, "level_before": first.prevalence}
        with self.beat("verdict", auc=last.auc, level=last.prevalence, **values) as beat:
            beat.play(self.leave(keep=[pr]), pr.conceal("head"), run_time=0.3)
            beat.play(pr.move(right, 0.8), roc.enter(), self.headline("verdict"))
            beat.play(staggered([self.name_curve(healthy) for healthy in CROWDS], 1))
            areas = shade_under(pr, "was", first), pr.reveal("area")
            beat.play(*areas, pr.sketch("fall", fall), by="ap")
            lines = [pr.leave_baseline(f"level.{n}", sweep_with(n), named=n == BALANCED) for n in CROWDS]
            levels = {"first": first.prevalence, "middle": MODEL.prevalence, "last": last.prevalence}
            beat.play(staggered(lines, 2), self.headline("baselines", **levels), at="floor")
            all_crowds = roc.note("all", words("all_crowds"), 1, 0.2, "left", Style.BODY)
            beat.play(all_crowds, self.headline("verdict"), at="auc")
        self.keyframe("verdict")
        self.linger()
        self.play(roc.conceal("all", "score", "ghost"), pr.leave(), self.headline())
        self.close(keep=[roc])
