"""Prices turn the thresholds into a landscape, whose lowest point moves with them."""

from typing import Any

import numpy as np
from manim import Animation, AnimationGroup

from metric_lectures.stage import (
    Chapter,
    Driver,
    Layer,
    Pen,
    Region,
    Role,
    Span,
    ThresholdPlot,
    Weight,
    by,
    in_cut,
    words,
)

from data import CHEAP, example
from widgets.pricing import ADVICE, MISTAKES, Advice, Bill, Tariff
from widgets.world import lanes_of, over_a_plot, to_the_end


class Cost(Chapter):
    def construct(self) -> None:
        self.cases, self.places = example(), over_a_plot(self.region)
        self.dear = self.cases.dear
        self.tariff = Tariff(self.dear, CHEAP)
        self.put_a_price_on_mistakes()
        self.plot_every_total()
        self.swap_the_prices()
        if in_cut("cost/guide"):
            self.prices_choose_the_metric()
        self.close(keep=[self.lanes])

    def put_a_price_on_mistakes(self) -> None:
        point, sweep, tariff = self.cases.first, self.cases.sweep, self.tariff
        self.lanes = lanes = lanes_of(self.cases, self.region)
        self.bill = bill = Bill(self.places.aside.part(height=0.56), sweep, tariff=tariff)
        self.threshold = Driver(point.threshold, lanes, bill.hide(*MISTAKES.values(), "sum"))
        self.add(lanes, bill)
        values = {
            "threshold": point.threshold,
            "fp": point.fp,
            "fn": point.fn,
            "total": point.cost(**tariff.prices),
        }
        with self.beat("prices", **tariff.prices, **values) as beat:
            beat.play(self.headline())
            beat.play(lanes.focus(*MISTAKES), lanes.move(self.places.lanes, 1.6), at="depends")
            costs = Span(words("total"), 0, self.dear * max(sweep.positives, sweep.negatives))
            self.landscape = ThresholdPlot(
                lanes,
                self.places.plot,
                tariff.parts(),
                y=costs,
                inks=list(MISTAKES),
                stacked=True,
                whole=False,
            )
            self.threshold.drive(self.landscape.hide("area", "curve", "head", "names"))
            beat.play(self.landscape.enter())
            for cell, cue in zip(MISTAKES, ("alarm", "miss"), strict=True):
                source = lanes.figure(lanes.rows_in(cell)[0])
                beat.play(
                    bill.arrive(f"{MISTAKES[cell]}.case", source, 0.9),
                    bill.reveal(f"{MISTAKES[cell]}.name", f"{MISTAKES[cell]}.price"),
                    at=cue,
                )
            beat.play(bill.reveal("sum.false_alarm", "sum.miss", run_time=1.5), at="pay")
            self.landscape.sketch("blocks", self.stack_the_prices)
            rows = [row for cell in MISTAKES for row in lanes.rows_in(cell)]
            beat.play(
                self.landscape.arrive(self.landscape.keys("blocks"), map(lanes.figure, rows)),
                at="stack",
                until="bill",
            )
            beat.play(bill.reveal("sum.total"))

    def stack_the_prices(self, pen: Pen) -> None:
        """A block for each mistake at the threshold, as tall as its price."""
        plot, floor, x = self.landscape, 0.0, self.lanes.x_of(self.threshold.value)
        for cell in MISTAKES:
            for row in self.lanes.rows_in(cell):
                height = self.tariff.prices[MISTAKES[cell]] / plot.y.high * plot.area.height
                floor += height
                block = Region(x - 24, plot.area.bottom - floor, 48, height).grown(-1)
                pen.box(str(row), block, cell, layer=Layer.FIGURE)

    def plot_every_total(self) -> None:
        cases, landscape, lanes = self.cases, self.landscape, self.lanes
        with self.beat("plot", **self.tariff.prices) as beat:
            beat.play(self.threshold.glide(lanes.nobody), until="start")
            beat.play(landscape.reveal("area", "curve", run_time=0.3))
            beat.play(to_the_end(self.threshold, cases, lanes), until="end")
        landscape.whole = True
        cheapest = cases.cheapest(**self.tariff.prices)
        paid = {"fp": cheapest.fp, "fn": cheapest.fn, "misses": cheapest.fn > 0}
        with self.beat("low", **self.verdict(self.tariff.prices), **paid) as beat:
            beat.play(landscape.conceal("blocks"), landscape.reveal("head.0"), lanes.focus())
            beat.play(self.threshold.glide(cheapest.threshold, 1), self.mark_the_cheapest())
        self.keyframe("low", threshold=cheapest.threshold)

    def verdict(self, prices: dict[str, float]) -> dict[str, object]:
        """The lowest total, and the scores between which it is paid, unless that is at an end."""
        cheapest = self.cases.cheapest(**prices)
        stretch = self.cases.stretch(cheapest)
        ends = dict(zip(("low", "threshold"), stretch or (), strict=False))
        return {"total": cheapest.cost(**prices), "between": bool(stretch), **ends}

    def swap_the_prices(self) -> None:
        swapped: dict[str, float] = {"miss": CHEAP, "false_alarm": self.dear}
        cheapest = self.cases.cheapest(**swapped)
        with self.ask("which_way", **swapped) as beat:
            beat.play(self.headline("which_way", **swapped))
        with self.clip("cost"), self.beat("swap", **self.verdict(swapped)) as beat:
            beat.play(
                self.landscape.conceal("cheapest", run_time=0.2), self.headline("swapped"), run_time=0.3
            )
            beat.play(self.reprice(CHEAP, self.dear, 2.5))
            beat.play(self.threshold.glide(cheapest.threshold), at="slide", until="there")
            beat.play(self.mark_the_cheapest())
        self.keyframe("high", threshold=cheapest.threshold)
        self.linger()

    def prices_choose_the_metric(self) -> None:
        advice = Advice(self.places.aside).hide(*ADVICE)
        self.add(advice)
        with self.beat("guide", price=self.dear) as beat:
            beat.play(self.headline("guide"), self.bill.leave(0.4))
            beat.play(advice.reveal("alarms"), at="alarms")
            for case, miss, false_alarm in (("misses", self.dear, CHEAP), ("equal", self.dear, self.dear)):
                glide = self.threshold.glide(self.cases.cheapest(miss, false_alarm).threshold, 1.4)
                beat.play(self.landscape.conceal("cheapest", run_time=0.2), by=case)
                beat.play(advice.reveal(case), self.reprice(miss, false_alarm, 1.4), glide)
                beat.play(self.mark_the_cheapest())
        self.keyframe("guide")
        self.linger()

    def reprice(self, miss: float, false_alarm: float, run_time: float) -> Animation:
        prices: dict[str, Any] = {"tariff.miss": miss, "tariff.false_alarm": false_alarm}
        return AnimationGroup(self.bill.to(run_time, **prices), self.landscape.to(run_time))

    def mark_the_cheapest(self) -> Animation:
        """Every stretch of thresholds that ties for the lowest total."""
        sweep, plot = self.cases.sweep, self.landscape
        totals, edges = sweep.costs(**self.tariff.prices), [*sweep.thresholds, -np.inf]
        floors = [
            plot.at([plot.across(edge) for edge in edges[step : step + 2]], totals.min())
            for step in np.flatnonzero(totals == totals.min())
        ]

        def draw(pen: Pen) -> None:
            above = np.mean(floors, axis=(0, 1)) + by(down=-0.55 * plot.area.height)
            pill = pen.pill("name", words("cheapest"), above, within=plot.area)
            for place, floor in enumerate(floors):
                pen.line(f"{place}.floor", *floor, ink=Role.TEXT, weight=Weight.CURVE, layer=Layer.TEXT)
                pen.arrow(f"{place}.arrow", pill.point(0.5, 0), floor.mean(axis=0) + by(down=-16), Role.TEXT)

        return plot.sketch("cheapest", draw)
