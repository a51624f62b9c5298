"""Prices turn the thresholds into a landscape, whose lowest point moves with them."""

import numpy as np
from cast import FIRST_CUT, TEN, strip_and_below
from manim import Animation, AnimationGroup
from pricing import CHEAP, DEAR, Bill, Landscape, Tariff

from metric_lectures.stage import (
    Chapter,
    Driver,
    Glyph,
    Pen,
    Region,
    Role,
    ScoreAxis,
    Style,
    Widget,
    scattered,
    words,
)
from metrics_core import Metric, OperatingPoint

ADVICE = {"alarms": Metric.PRECISION, "misses": Metric.RECALL, "equal": Metric.ACCURACY, "rare": Metric.F1}
CROWD, RARE = 400, 6


class Advice(Widget):
    def draw(self, pen: Pen) -> None:
        for (case, metric), row in zip(
            ADVICE.items(), self.region.rows(*[1] * len(ADVICE), gap=0.1), strict=True
        ):
            when, watch = Style.BODY.at_most(0.26 * row.height), Style.NUMBER.at_most(0.42 * row.height)
            pen.text(
                f"{case}.when", words(f"when_{case}"), row.point(0, 0.78), when, Role.MUTED, align="left"
            )
            pen.text(f"{case}.metric", f"→ {words(metric)}", row.point(0, 0.32), watch, align="left")


class RareFew(Widget):
    def draw(self, pen: Pen) -> None:
        (places, pitch), is_positive = self.region.grid(CROWD), scattered(CROWD, seed=3) < RARE
        pen.glyphs("negatives", Glyph.DOT, places[~is_positive], 0.6 * pitch, Role.MUTED, solid=False)
        pen.glyphs("positives", Glyph.DOT, places[is_positive], 0.85 * pitch)


class Cost(Chapter):
    def construct(self) -> None:
        self.put_a_price_on_mistakes()
        self.plot_every_total()
        self.swap_the_prices()
        self.prices_choose_the_metric()
        self.close()

    def put_a_price_on_mistakes(self) -> None:
        side, main = self.region.columns(6, 12, gap=2.8)
        (top, self.under_bill), (axis, plot) = side.rows(3, 4, gap=0.6), main.rows(2, 3, gap=0.3)
        self.tariff, self.people = Tariff(), ScoreAxis(TEN, strip_and_below(self.region)[0])
        self.bill = bill = Bill(self.tariff, strip_and_below(self.region)[1].part(0.42, 0.9)).hide(
            "false_alarm", "miss", "sum"
        )
        self.threshold = Driver(FIRST_CUT, self.people, bill)
        self.add(self.people, bill)
        with self.beat("prices", **self.tariff.prices) as beat:
            beat.play(self.headline())
            beat.play(self.threshold.glide(64, 1.4))
            beat.play(self.threshold.glide(FIRST_CUT, 1.4))
            beat.play(bill.reveal("false_alarm"), at="alarm")
            beat.play(bill.reveal("miss"), at="miss")
            beat.play(bill.reveal("sum"), by="bill")
        self.wait(1)
        self.play(self.people.move(axis), bill.move(top))
        self.landscape = Landscape(self.tariff, self.people, plot)

    def plot_every_total(self) -> None:
        glide, landscape, cheapest = self.threshold.glide, self.landscape, self.cheapest()
        with self.beat("plot") as beat:
            beat.play(glide(self.people.everybody, 1.2), landscape.enter(), at="left")
            self.threshold.drive(landscape)
            beat.play(glide(cheapest.threshold - 1), at="first", until="misses")
            beat.play(glide(self.people.nobody), until="end")
        with self.beat("low", threshold=cheapest.threshold, fp=cheapest.fp) as beat:
            beat.play(glide(cheapest.threshold), at="down", until="there")
            beat.play(self.mark_the_cheapest())
            beat.play(self.point_at(self.bill["false_alarm"], self.bill["sum.total"]), at="alarms")
        self.keyframe("low", threshold=cheapest.threshold)

    def swap_the_prices(self) -> None:
        cheapest = TEN.cheapest(miss=CHEAP, false_alarm=DEAR)
        with (
            self.clip("cost"),
            self.beat(
                "swap", threshold=cheapest.threshold, total=cheapest.cost(miss=CHEAP, false_alarm=DEAR)
            ) as beat,
        ):
            beat.play(self.landscape.conceal("cheapest"), self.reprice(CHEAP, DEAR, 2.5), at="swap")
            beat.play(self.threshold.glide(cheapest.threshold), at="slide", until="there")
            beat.play(self.mark_the_cheapest())
        self.keyframe("high", threshold=cheapest.threshold)

    def prices_choose_the_metric(self) -> None:
        advice, crowd = (
            Advice(self.under_bill).hide(*ADVICE),
            RareFew(self.landscape.area.joined(self.people.field)),
        )
        self.add(advice)
        with self.beat("guide") as beat:
            beat.play(self.headline("guide"), advice.reveal("alarms"), at="alarms")
            for case, miss, false_alarm in (("misses", DEAR, CHEAP), ("equal", CHEAP, CHEAP)):
                cheapest = TEN.cheapest(miss=miss, false_alarm=false_alarm).threshold
                moves = self.reprice(miss, false_alarm, 1.6), self.threshold.glide(cheapest, 1.6)
                beat.play(advice.reveal(case), self.landscape.conceal("cheapest"), *moves, at=case)
                beat.play(self.mark_the_cheapest())
            beat.play(self.leave(keep=[advice]), at="rare")
            beat.play(crowd.enter(), advice.move(self.region.part(0.3, across=0)), advice.reveal("rare"))
            priced = Region.around(*(advice[case] for case in ADVICE if case != "rare"))
            beat.play(self.point_at(priced), at="prices")
        self.keyframe("guide")

    def cheapest(self) -> OperatingPoint:
        return TEN.cheapest(**self.tariff.prices)

    def reprice(self, miss: float, false_alarm: float, run_time: float) -> Animation:
        prices = {"tariff.miss": miss, "tariff.false_alarm": false_alarm}
        return AnimationGroup(self.bill.to(run_time, **prices), self.landscape.to(run_time))

    def mark_the_cheapest(self) -> Animation:
        """An arrow for each stretch of thresholds that ties for the lowest total."""
        plot, totals = self.landscape, TEN.costs(**self.tariff.prices)[::-1]
        edges = np.array([0, *self.people.track.stops, 1])
        middles, low = ((edges[1:] + edges[:-1]) / 2)[totals == totals.min()], totals.min()

        def draw(pen: Pen) -> None:
            pen.pill("name", words("cheapest"), plot.at(middles.mean(), 0.6 * plot.y.high), within=plot.area)
            for place, middle in enumerate(middles):
                pen.arrow(
                    str(place),
                    plot.at(middles.mean(), 0.53 * plot.y.high),
                    plot.at(middle, low + 0.5),
                    Role.TEXT,
                )

        return plot.sketch("cheapest", draw)
