"""No threshold moves the curve. A better score does."""

from operator import attrgetter

import numpy as np

from metric_lectures.stage import (
    Chapter,
    Driver,
    Lanes,
    PrPlot,
    Readout,
    Region,
    RocPlot,
    Role,
    Style,
    Tween,
    Widget,
    in_cut,
    morph,
    numerals,
    words,
)
from metrics_core import Sweep

from data import example
from widgets.crowds import SIZE, Crowds, two_crowds
from widgets.world import (
    beside_a_plane,
    beside_the_curves,
    curves_in_the_cut,
    draw_band,
    free_place,
    lanes_of,
    over_the_bars,
)

OVERLAPPING, APART, LAST = 1.2, 4, 2  # Distances between the two crowds, in standard deviations.


class Separation(Chapter):
    def construct(self) -> None:
        self.cases = example()
        self.ride_along_the_curves()
        self.is_clean = self.cases.can_improve and self.cases.better.auc == 1
        if self.cases.can_improve:
            self.bring_back_the_hidden_variable()
        self.multiply_into_crowds()
        with self.clip("separation"):
            self.move_the_hills()
        lanes = lanes_of(self.cases, over_the_bars(self.region)[0])
        plots = self.plots
        exits = (plot.conceal("curve", "area", "head") for plot in plots)
        self.play(
            self.leave(keep=[self.crowds, *plots]), *exits, morph(self.crowds, lanes.follow(lanes.nobody))
        )
        self.close(keep=[lanes, *plots])

    def ride_along_the_curves(self) -> None:
        sweep, before = self.cases.sweep, beside_a_plane(self.region)
        self.top = beside_the_curves(self.region).main
        self.lanes = lanes = lanes_of(self.cases, before.lanes)
        planes = curves_in_the_cut(sweep, self.region, whole=True)
        if not planes:  # The chapter is about a curve, so it keeps one even if the cut explains neither.
            planes["ap"] = PrPlot(sweep, beside_the_curves(self.region).pr, whole=True)
        self.areas = [
            Readout(
                words(name),
                attrgetter(name),
                self.corner_of(plot),
                sweep,
                write=numerals.rate,
                style=Style.TITLE,
                ink=Role.TEXT,
            )
            for name, plot in planes.items()
        ]
        self.plots = list(planes.values())
        *others, latest = self.plots
        self.results: tuple[Widget, ...] = *self.plots, *self.areas
        threshold, home = Driver(lanes.everybody, lanes, *self.plots), latest.region
        self.add(latest.place(before.plane), lanes)
        self.play(self.headline(), latest.move(home, 0.9), lanes.move(self.top, 0.9))
        for plot in others:
            self.play(plot.enter(0.4))
        with self.beat("ride") as beat:
            beat.play(threshold.glide(self.cases.cautious.threshold), at="move", until="curves")
            heads = (plot.conceal("head") for plot in self.plots)
            beat.play(lanes.conceal("handle"), lanes.drain(), *heads)
            beat.play(*(plot.reveal("area") for plot in self.plots), *(area.enter() for area in self.areas))
        for widget in (lanes, *self.plots):
            widget.follow(None)

    @staticmethod
    def corner_of(plot: RocPlot | PrPlot) -> Region:
        width, height = 0.55, 0.42
        x, y = free_place(plot, 0.4, height, 0.95 * (1 - width) + width / 2, 0.02 * (1 - height) + height / 2)
        return plot.area.part(width, height, (x - width / 2) / (1 - width), (y - height / 2) / (1 - height))

    def bring_back_the_hidden_variable(self) -> None:
        cases, before, better = self.cases, self.lanes, self.cases.better
        self.lanes = after = Lanes(better, self.top, pill=lambda number: f"{number} {words('better_unit')}")
        after.stretches = cases.stretches
        start, end = before.places(cases.sweep.scores), after.places(better.scores)
        gap = better.scores[~better.labels].max(), better.scores[better.labels].min()

        def follow_the_walk(share: float) -> None:
            """The curves are those of the order in which the cases stand at this moment."""
            order = Sweep(better.labels, start + (end - start) * share)
            for widget in self.results:
                widget.load(order)

        shift, area = "shift" if self.is_clean else "shift__partly", self.area_of(better)
        with self.beat(shift, area=area, power=cases.power) as beat:
            beat.play(before.to(stretches=cases.stretches), by="height")
            beat.play(self.headline("better", power=cases.power), at="score")
            walk = morph(before, after.follow(None), keys={"ticks": "former"}, run_time=1)
            beat.play(walk, Tween(follow_the_walk, *self.results), at="sort", until="areas")
            if self.is_clean:
                band = after.sketch("gap", lambda pen: draw_band(pen, after, *gap, words("gap")))
                beat.play(band, by="gap")
        self.keyframe(shift, area=area)

    @staticmethod
    def area_of(sweep: Sweep) -> float:
        """The area that is spoken: AUC, or AP if the ROC chapter is left out."""
        return sweep.auc if in_cut("roc") else sweep.ap

    def multiply_into_crowds(self) -> None:
        lanes, sweep = self.lanes, two_crowds(OVERLAPPING)
        self.crowds = crowds = Crowds(sweep, self.top)
        with self.beat("crowds", size=SIZE, clean=self.is_clean) as beat:
            if self.is_clean:
                beat.play(lanes.conceal("gap", run_time=0.3))
            beat.play(
                *(plot.conceal("curve", "area") for plot in self.plots),
                *(area.leave() for area in self.areas),
                self.headline("crowd_heading"),
                by="multiply",
            )
            for area, plot in zip(self.areas, self.plots, strict=True):
                area.place(plot.area.part(0.55, 0.42, 0.95, 0.02))
            crowds.born = 0
            crowds.parents = {
                positive: np.array([lanes.figure(row).center for row in self.cases.rows(positive)])
                for positive in (True, False)
            }
            self.add(crowds.hide("distance", "ticks", "axis"))
            lanes.hide("lanes", "rows")
            beat.play(crowds.to(born=1), lanes.leave(0.5), crowds.reveal("ticks", "axis"), until="grown")
            beat.play(crowds.to(1.4, smoothed=1), at="hills")

    def move_the_hills(self) -> None:
        crowds, sweep = self.crowds, two_crowds(OVERLAPPING)
        pull = Driver(OVERLAPPING).feed(two_crowds, crowds, *self.results).glide
        with self.beat("overlap", distance=OVERLAPPING, area=self.area_of(sweep)) as beat:
            beat.play(crowds.reveal("distance"), at="handle")
            curves = (move for plot in self.plots for move in (plot.trace("curve"), plot.reveal("area")))
            beat.play(*curves, *(area.enter() for area in self.areas), by="at")
        self.keyframe("overlap", area=self.area_of(sweep))
        self.linger()
        with self.beat("apart", distance=APART) as beat:
            beat.play(pull(APART), at="pull", until="corners")
        self.keyframe("apart")
        self.linger()
        with self.beat("together", area=two_crowds(0).auc) as beat:
            beat.play(pull(0), at="push", until="diagonal")
        self.keyframe("together")
        self.linger()
        with self.beat("moral") as beat:
            beat.play(pull(LAST), at="score", until="point")
            threshold = Driver(LAST + 1, crowds, *self.plots)
            heads = (plot.reveal("head") for plot in self.plots)
            beat.play(*heads, crowds.conceal("distance"), crowds.to(judged=1), run_time=0.3)
            beat.play(threshold.glide(0), until="end")
