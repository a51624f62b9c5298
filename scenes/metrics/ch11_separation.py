"""No threshold moves the curve. A better score does."""

import numpy as np
from cast import FIRST_CUT, TEN, beside_a_plane, better_scores, stretches

from metric_lectures.stage import (
    Chapter,
    Driver,
    Hills,
    Knob,
    Pen,
    PrPlot,
    Region,
    RocPlot,
    Role,
    ScoreAxis,
    Stacks,
    Style,
    Tween,
    Widget,
    numerals,
    words,
)
from metrics_core import Sweep, separated_classes

OVERLAPPING, APART = 1.2, 4


class Area(Widget):
    """AUC or AP of its data, whichever it is named."""

    def __init__(self, measure: str, region: Region) -> None:
        self.measure = measure
        super().__init__(region, TEN)

    def draw(self, pen: Pen) -> None:
        pen.text("name", words(self.measure), self.region.point(0.5, 0.72), Style.BODY, Role.CURVE)
        pen.text(
            "value",
            numerals.rate(getattr(self.data, self.measure)),
            self.region.point(0.5, 0.55),
            Style.NUMBER,
            Role.CURVE,
        )


class Separation(Chapter):
    def construct(self) -> None:
        self.ride_along_the_curves()
        self.bring_back_the_hidden_variable()
        self.multiply_into_crowds()
        with self.clip("separation"):
            self.a_second_handle()
        self.close()

    def ride_along_the_curves(self) -> None:
        self.top, bottom = self.region.rows(1, 2, gap=0.3)
        roc, auc, pr, ap = bottom.columns(5, 2.2, 5, 2.2, gap=0.3)
        self.people = ScoreAxis(TEN, self.top)
        self.roc, self.pr = (
            RocPlot(TEN, roc, whole=True),
            PrPlot(TEN, beside_a_plane(self.region)[2], whole=True),
        )
        self.areas = Area("auc", auc), Area("ap", ap)
        self.results: tuple[Widget, ...] = self.roc, self.pr, *self.areas
        self.threshold = Driver(FIRST_CUT, self.people, self.roc, self.pr.hide("head"))
        self.add(self.pr)
        self.play(self.headline(), self.pr.move(pr, 1))
        with self.beat("ride") as beat:
            beat.play(
                self.people.enter(),
                self.roc.enter(),
                self.pr.reveal("head"),
                *(area.enter() for area in self.areas),
            )
            beat.play(self.threshold.glide(70), at="move", until="curves")
            beat.play(
                self.people.conceal("handle"),
                self.people.to(coloured=0),
                self.roc.conceal("head"),
                self.pr.conceal("head"),
            )
            beat.play(self.roc.reveal("area"), self.pr.reveal("area"))
        for widget in (self.people, self.roc, self.pr):
            widget.follow(None)

    def bring_back_the_hidden_variable(self) -> None:
        people, better = self.people, better_scores()
        before, after = (np.argsort(np.argsort(sweep.scores)) for sweep in (TEN, better))

        def follow_the_walk(share: float) -> None:
            """The curves are those of the order in which the cases stand at this moment."""
            order = Sweep(TEN.labels, before + (after - before) * share)
            for widget in self.results:
                widget.load(order)

        with self.beat("shift", area=better.auc) as beat:
            taller = people.region.inset(top=-Style.NUMBER.size)  # Into the row that the pill has left.
            beat.play(people.restyle(stretches=stretches()), people.move(taller), by="height")
            beat.play(self.headline("better"))
            beat.play(
                people.rescore(better, 3),
                Tween(follow_the_walk, *self.results, run_time=3),
                at="sort",
                until="areas",
            )
            beat.play(self.point_at(*(area["value"] for area in self.areas)))
        self.keyframe("shift", area=better.auc)

    def multiply_into_crowds(self) -> None:
        sweep = separated_classes(OVERLAPPING)
        picture = Hills(-3.5, 7)
        self.hills = hills = ScoreAxis(sweep, self.region, picture=picture, pill=str)
        # The crowds stand on the stretch of the hills' axis that their own scores take.
        low, *_, high = Stacks().track(sweep).scores
        start, end = map(hills.track.place, (low, high))
        stretch = self.region.part(end - start, across=start / (1 - end + start))
        crowds = ScoreAxis(sweep, stretch)

        def names(pen: Pen) -> None:
            centre = hills.data.scores[hills.data.labels].mean()
            pen.text("negative", words("negative"), hills.point(-1.7, 0.5), Style.NAME, align="right")
            pen.text("positive", words("positive"), hills.point(centre + 1.7, 0.5), Style.NAME, align="left")

        with self.beat("crowds") as beat:
            beat.play(self.leave(), self.headline("crowd_heading"), run_time=0.4)
            beat.play(crowds.enter())
            beat.play(crowds.leave(1), hills.enter(1), hills.sketch("names", names), by="hills")

    def a_second_handle(self) -> None:
        knob = Knob(words("distance"), 0, APART, self.top.part(0.4, 0.24, across=1, up=1))
        distance = Driver(OVERLAPPING, knob).feed(separated_classes, self.hills, *self.results)
        area = separated_classes(OVERLAPPING).auc
        with self.beat("overlap", distance=OVERLAPPING, area=area) as beat:
            beat.play(self.hills.move(self.top), by="handle")
            beat.play(knob.enter(), *(widget.enter() for widget in self.results))
            beat.play(self.point_at(*(area["value"] for area in self.areas)), at="areas")
        self.keyframe("overlap", area=area)
        with self.beat("apart") as beat:
            beat.play(distance.glide(APART), at="pull", until="corners")
        self.wait(1)
        with self.beat("together", area=separated_classes(0).auc) as beat:
            beat.play(
                distance.glide(0),
                self.roc.reveal("guess"),
                self.pr.reveal("guess"),
                at="push",
                until="diagonal",
            )
        self.keyframe("together")
        with self.beat("moral") as beat:
            beat.play(distance.glide(2), at="score", until="point")
            threshold = Driver(1.6, self.hills.hide("handle", "names"), self.roc, self.pr)
            heads = self.roc.reveal("head"), self.pr.reveal("head")
            beat.play(self.hills.reveal("handle.pill", "handle.line"), *heads, run_time=0.4)
            beat.play(threshold.glide(0), until="end")
        self.wait(1)
