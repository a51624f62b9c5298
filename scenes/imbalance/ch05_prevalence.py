"""The model stays and the healthy hill shrinks and grows: ROC stands still, and PR rises and sinks."""

from metric_lectures.stage import Chapter, Driver, Pen, Style, by, words, written

from data import (
    BALANCED,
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
from widgets.plots import TitledPr, TitledRoc, leave_copy
from widgets.rates import fpr_in_numbers, precision_in_numbers, reading


class Prevalence(Chapter):
    def construct(self) -> None:
        (left, side), point = people_and_side(self.region), point_with(RARE)
        plot, under = plot_and_reading(side)
        self.piles = piles = Piles(MODEL, score_span(), left, stacked=1)
        self.roc, self.pr = TitledRoc(MODEL, plot).unhide("score"), TitledPr(MODEL, plot)
        self.fpr = reading(fpr_in_numbers(point), under)
        self.precision = reading(precision_in_numbers(point), under)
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
            beat.play(
                pr.enter(0.5),
                self.precision.enter(0.5),
                self.headline("balanced", tp=point.tp, flagged=point.flagged),
            )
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

    def verdict(self) -> None:
        left, right, margin = self.region.columns(1, 1, 0.3)
        first, last = sweep_with(BALANCED), sweep_with(RAREST)
        roc = TitledRoc(first, left).unhide("score")
        pr = TitledPr(first, right).unhide("score", "baseline", "area").hide("baseline.name")
        crowd = Driver(log_size(BALANCED)).feed(sweep_at_log_size, roc, pr)

        def draw_crowd(pen: Pen) -> None:
            roc.write(pen, "", words("healthy", n=roc.data.negatives), roc.at(1, 0.12), "left", Style.TITLE)

        def name_baseline(pen: Pen) -> None:
            """The name stands outside the plane, since the curve comes down to meet the line."""
            place = pr.at(1, pr.data.prevalence) + by(Style.TICK.size / 2, -Style.NAME.size / 2)
            name = words("baseline", level=written(pr.data.prevalence))
            pen.text("", name, place, Style.NAME, align="left", room=1.2 * margin.width)

        with self.beat("verdict", auc=last.auc, ap_before=first.ap, ap=last.ap) as beat:
            beat.play(self.leave(), self.headline("both"), run_time=0.3)
            beat.play(roc.enter(0.5), pr.enter(0.5))
            beat.play(roc.sketch("crowd", draw_crowd), pr.sketch("level", name_baseline), run_time=0.3)
            beat.play(leave_copy(pr, "ghost", first), run_time=0.1)
            beat.play(crowd.glide(log_size(RAREST)), at="grow", until="ap")
            beat.play(self.headline("verdict"), at="auc")
        self.keyframe("verdict")
        self.linger()
        self.play(roc.conceal("crowd", "score"), pr.leave(), self.headline(), run_time=0.3)
        self.play(roc.move(self.region.halves()[0], 0.4))
        self.close(keep=[roc])
