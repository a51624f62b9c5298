"""A price on each mistake turns the choice of threshold into finding the bottom of a valley."""

import numpy as np
from manim import PI, Animation, FadeIn, FadeOut, VGroup

from metric_lectures.stage import (
    Box,
    Chapter,
    Figure,
    Label,
    Layer,
    Live,
    MiniMatrix,
    PeopleAxis,
    Role,
    Shape,
    Threshold,
    Tween,
    arrow,
    at,
    block,
    by,
    fly,
    hop,
    line,
    outlines,
    rise,
    words,
    written,
)
from metrics_core import Cell, Metric, OperatingPoint, Prices, Sweep, ten_people

CHEAP, DEAR = 1, 5
BILL_ROW, PLOT_TOP, PLOT_BOTTOM = 440, 520, 930


class Bill(Live):
    """Misses and false alarms, each times its price, and their total."""

    def __init__(self, prices: Prices) -> None:
        self.prices = prices
        self.misses = Label("", at(690, BILL_ROW), size=44, ink=Cell.FN, bold=True, align="right")
        self.alarms = Label("", at(790, BILL_ROW), size=44, ink=Cell.FP, bold=True, align="left")
        self.total = Label("", at(1260, BILL_ROW), size=60, bold=True, align="left")
        self.plus = Label("+", at(740, BILL_ROW), size=44)
        super().__init__(self.misses, self.plus, self.alarms, self.total)

    def show(self, point: OperatingPoint) -> None:
        prices = self.prices
        self.misses.set_text(words("misses", n=point.fn, price=prices.miss))
        self.alarms.set_text(words("alarms", n=point.fp, price=prices.false_alarm))
        self.total.set_text(
            f"= {written(point.cost(miss=prices.miss, false_alarm=prices.false_alarm), '.3g')}"
        )


class CostPlot(Live):
    """The total against the threshold, drawn as far as the threshold has been, under the same axis."""

    def __init__(self, sweep: Sweep, people: PeopleAxis, prices: Prices) -> None:
        self.sweep, self.prices = sweep, prices
        strip = people.axis_scale
        self.box = box = Box(strip.box.left, PLOT_TOP, strip.box.width, PLOT_BOTTOM - PLOT_TOP)
        self.x_of, self.reach = strip.x, box.left
        self.highest = float(sweep.costs(miss=prices.miss, false_alarm=prices.false_alarm).max())
        self.frame = VGroup(
            line(box.point(0, 1), box.point(0, 0), box.point(1, 0)),
            Label(words("total"), at(box.left - 36, box.y), size=28, ink=Role.MUTED).rotate(PI / 2),
            *(
                Label(
                    written(cost, "g"),
                    at(box.left - 14, self.y_of(cost)),
                    size=28,
                    ink=Role.MUTED,
                    align="right",
                )
                for cost in (0, self.highest)
            ),
        )
        self.layers = {
            cell: Shape(outlines.NOTHING, cell, fill=0.4, layer=Layer.AREA) for cell in (Cell.FP, Cell.FN)
        }
        self.outline = Shape(outlines.NOTHING, Role.CURVE, width=6)
        self.head = Shape(outlines.NOTHING, fill=1, layer=Layer.HANDLE)
        self.plumb = Shape(outlines.NOTHING, Role.MUTED, width=2)
        super().__init__(self.frame, *self.layers.values(), self.outline, self.plumb, self.head)

    def y_of(self, cost: float) -> float:
        return self.box.bottom - self.box.height * cost / self.highest

    def show(self, point: OperatingPoint) -> None:
        prices, x = self.prices, self.x_of(point.threshold)
        self.reach = max(self.reach, x)
        alarms = self.steps(self.sweep.costs(miss=0, false_alarm=prices.false_alarm))
        total = self.steps(self.sweep.costs(miss=prices.miss, false_alarm=prices.false_alarm))
        floor = [at(self.reach, self.box.bottom), self.box.point(0, 0)]
        self.layers[Cell.FP].set_points(outlines.polygon([*alarms, *floor]))
        self.layers[Cell.FN].set_points(outlines.polygon([*total, *alarms[::-1]]))
        self.outline.set_points(outlines.polyline(total))
        head = at(x, self.y_of(point.cost(miss=prices.miss, false_alarm=prices.false_alarm)))
        self.head.set_points(outlines.circles([head], 13))
        self.plumb.set_points(outlines.dashes(at(x, self.box.top - 24), head))

    def steps(self, costs: np.ndarray) -> list[np.ndarray]:
        # The sweep runs from the highest threshold down; the plot from left to right.
        edges = [self.box.left, *map(self.x_of, self.sweep.thresholds[::-1])]
        return [
            at(min(x, self.reach), self.y_of(cost))
            for cost, left, right in zip(costs[::-1], edges, edges[1:], strict=False)
            if left <= self.reach
            for x in (left, right)
        ]


class Cost(Chapter):
    def construct(self) -> None:
        self.price_the_mistakes()
        self.plot_the_bill()
        self.costly_misses()
        self.costly_false_alarms()
        self.prices_choose_the_metric()
        self.close()

    def price_the_mistakes(self) -> None:
        self.sweep = ten_people()
        self.people = PeopleAxis(self.sweep)
        self.bill = bill = Bill(Prices(miss=DEAR, false_alarm=CHEAP))
        self.threshold = Threshold(self.sweep, 55, self.people, bill)
        lineup = self.people.lineup
        self.tags = coins(Cell.FP, CHEAP, 1330, 860, 1.4), coins(Cell.FN, DEAR, 740, 860, 1.4)
        self.mistakes = Figure(False, at(1130, 856), 100, Cell.FP), Figure(True, at(540, 856), 100, Cell.FN)
        self.add(self.people)
        with self.beat("prices", false_alarm=CHEAP, miss=DEAR) as beat:
            beat.play(self.headline(), hop(*lineup.in_cell(Cell.FN), *lineup.in_cell(Cell.FP)))
            examples = lineup.in_cell(Cell.FP)[0], lineup.in_cell(Cell.FN)[0]
            beat.play(fly(examples, self.mistakes), rise(*(tag[0] for tag in self.tags)), at=0.7, until=1.7)
            beat.play(rise(*self.tags[0][1:]), rise(bill.alarms), at=2.15)
            beat.play(rise(*self.tags[1][1:]), rise(bill.misses), at=2.6)
            beat.play(rise(bill.plus, bill.total), at=3.3)

    def plot_the_bill(self) -> None:
        self.plot = CostPlot(self.sweep, self.people, self.bill.prices)
        with self.beat("plot") as beat:
            beat.play(
                FadeOut(*self.tags, *self.mistakes, run_time=0.6),
                self.threshold.glide(self.people.below_all),
                until=0.45,
            )
            self.threshold.drive(self.plot)
            beat.play(FadeIn(self.plot), run_time=0.5)
            first_miss = self.sweep.scores[self.sweep.labels].min()
            beat.play(self.threshold.glide(first_miss - 0.5), at=0.9, until=1.9)
            beat.play(self.threshold.glide(self.people.above_all), until=4)

    def costly_misses(self) -> None:
        best = self.sweep.cheapest(miss=DEAR, false_alarm=CHEAP)
        self.pointer = self.point_at(best, self.bill.prices)
        with self.beat(
            "low", threshold=best.threshold, fp=best.fp, total=best.cost(miss=DEAR, false_alarm=CHEAP)
        ) as beat:
            beat.play(self.threshold.glide(best.threshold), until=1)
            beat.play(rise(self.pointer), hop(*self.people.lineup.in_cell(Cell.FP), run_time=1.4))
        self.keyframe("low", threshold=best.threshold)

    def costly_false_alarms(self) -> None:
        best = self.sweep.cheapest(miss=CHEAP, false_alarm=DEAR)
        with self.beat(
            "swap", threshold=best.threshold, total=best.cost(miss=CHEAP, false_alarm=DEAR)
        ) as beat:
            beat.play(FadeOut(self.pointer, run_time=0.4), self.swap_prices(), at=0.3, until=1.8)
            beat.play(self.threshold.glide(best.threshold), at=2, until=2.7)
            beat.play(rise(self.point_at(best, self.bill.prices)))
        self.wait(0.8)
        self.keyframe("high", threshold=best.threshold)

    def swap_prices(self) -> Animation:
        def set_miss_price(price: float) -> None:
            miss = round(price, 1)  # As printed, so that the sum on screen adds up in every frame.
            self.bill.prices = self.plot.prices = Prices(miss=miss, false_alarm=DEAR + CHEAP - miss)
            self.threshold.jump(self.threshold.value)

        return Tween(set_miss_price, self.bill, self.plot, start=DEAR, end=CHEAP, run_time=3)

    def point_at(self, point: OperatingPoint, prices: Prices) -> VGroup:
        cost = point.cost(miss=prices.miss, false_alarm=prices.false_alarm)
        tip = at(self.plot.x_of(point.threshold) - 22, self.plot.y_of(cost) - 22)
        label = Label(words("cheapest"), tip + by(2, -128), size=36, bold=True, align="right")
        return VGroup(arrow(tip + by(-44, -96), tip, Role.TEXT), label)

    def prices_choose_the_metric(self) -> None:
        cases = ((Metric.PRECISION, CHEAP, DEAR), (Metric.RECALL, DEAR, CHEAP), (Metric.F1, DEAR, DEAR))
        uses = [
            Label(words(f"use_{metric}"), at(384 + 576 * place, 190), size=40, ink=Role.MUTED)
            for place, (metric, _, _) in enumerate(cases)
        ]
        with self.beat("guide") as beat:
            beat.play(self.leave(), self.headline("guide"), run_time=0.5)
            for sentence, (metric, miss, false_alarm) in enumerate(cases):
                x = 384 + 576 * sentence
                pair = coins(Cell.FN, miss, x - 110, 490), coins(Cell.FP, false_alarm, x + 110, 490)
                beat.play(*(rise(*stack) for stack in pair), at=sentence)
                verdict = (
                    MiniMatrix(metric, x, 730, 130),
                    Label(words(metric), at(x, 870), size=60, bold=True),
                )
                beat.play(rise(arrow(at(x, 576), at(x, 644)), *verdict), at=sentence + 0.5)
            beat.play(rise(*uses, run_time=2), at=3.4)
        self.keyframe("guide")


def coins(cell: Cell, count: int, x: float, floor: float, scale: float = 1) -> VGroup:
    """A named stack, one coin per unit of price."""
    name = Label(
        words("miss" if cell == Cell.FN else "false_alarm"), at(x, floor + 40), size=32 * scale, ink=cell
    )
    boxes = (
        Box.centered(x, floor - (22 + 46 * level) * scale, 140 * scale, 36 * scale) for level in range(count)
    )
    return VGroup(
        name, *(block(box, cell, fill=1 if cell.positive else 0.14, radius=30, width=3) for box in boxes)
    )
