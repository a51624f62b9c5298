"""The hard step melts into a sigmoid, and one threshold gets two scales."""

import math

import numpy as np
from manim import Animation, smooth

from metric_lectures.stage import (
    Chapter,
    Driver,
    Style,
    morph,
)
from metrics_core import Logistic, break_even_probability

from data import CHEAP, DEAR, example
from widgets.sigmoid import Sigmoid
from widgets.sigmoid_notes import (
    draw_expected_costs,
    draw_formula,
    draw_order,
    draw_reading,
    draw_surprises,
    draw_use,
)
from widgets.world import COST_SHARE, lanes_of, over_a_plot

DEFAULT, SCREENING, BLOCKING = 0.5, 0.2, 0.9
# The slopes that are tried, as multiples of the fitted one.
HARD, FIRST, STEEP, FLAT = 400, 3, 7, 1 / 7
SLIDE = 0.17  # Of the range of scores.
PILE_ROOM, FORMULA_ROOM, COSTS_ROOM = 240, 640, 560


class FromScoreToProbability(Chapter):
    def construct(self) -> None:
        self.cases = example()
        self.sweep, self.model = self.cases.sweep, self.cases.model
        self.half = self.model.value_at(DEFAULT)
        self.a_hard_step()
        self.melt_it()
        self.fit_it()
        self.where_is_one_half()
        self.look_closely()
        self.write_the_formula()
        self.two_scales()
        self.only_a_default()

    def steepness(self, multiple: float) -> float:
        return math.log(multiple * self.model.slope)

    def a_hard_step(self) -> None:
        cases, pair = self.cases, self.cases.neighbours
        below, above = cases.scores(pair)
        jump = cases.stop(int(self.sweep.row_steps[pair[1]])).threshold
        lanes = lanes_of(cases, over_a_plot(self.region, COST_SHARE).lanes)
        threshold = Driver(cases.first.threshold, lanes)
        self.curve = curve = Sigmoid(self.sweep, self.region)
        curve.centre, curve.steepness, curve.coloured = jump, self.steepness(HARD), 0
        curve.hide("curve", "numbers", "scale.between", "scale.name", "scale.zero.text", "scale.one.text")
        self.add(lanes)
        with self.beat("step", threshold=jump) as beat:
            beat.play(self.headline("hard_step"), lanes.move(self.region))
            beat.play(threshold.glide(jump))
            beat.play(morph(lanes, curve), at="part")
            beat.play(curve.reveal("scale.one.text"), by="one")
            beat.play(curve.reveal("scale.zero.text"), by="zero")
            beat.play(curve.trace("curve"), at="step", until="end")
        with self.ask("different", below=below, above=above) as beat:
            beat.play(curve.lift(pair), self.headline("different"))

    def melt_it(self) -> None:
        curve = self.curve
        with self.beat("melt") as beat:
            beat.play(curve.lift(), self.headline())
            beat.play(
                curve.to(steepness=self.steepness(FIRST), rate_func=lambda t: 1 - (1 - t) ** 3),
                at="melt",
                until="height",
            )
            beat.play(curve.reveal("scale.name"))
            beat.play(self.headline("sigmoid"), by="name")
        self.keyframe("squeeze")

    def loss(self, centre: float, multiple: float) -> float:
        slope = multiple * self.model.slope
        return float(Logistic(slope, -slope * centre).surprises(self.sweep.labels, self.sweep.scores).mean())

    def fit_it(self) -> None:
        curve, sweep = self.curve, self.sweep
        left, right = curve.centre + SLIDE * np.ptp(sweep.scores) * np.array([-1, 1])
        best = min(np.linspace(left, right, 200), key=lambda centre: self.loss(centre, FIRST))
        tallest = max(self.loss(left, FIRST), self.loss(right, FIRST), self.loss(best, STEEP))
        worst = int(np.argmax(curve.model.surprises(sweep.labels, sweep.scores)))
        column = self.region.inset(left=self.region.width - PILE_ROOM + Style.LABEL.size)
        curve.sketch("pile", lambda pen: draw_surprises(pen, curve, column, tallest))
        score = sweep.scores[worst]
        with self.beat(
            "threads", class_name=self.cases.class_name(worst), score=score, p=curve.model.probability(score)
        ) as beat:
            beat.play(self.headline("fit_heading"), curve.to(after=PILE_ROOM))
            beat.play(curve.to(1.8, joined=1), at="join")
            beat.play(curve.lift([worst]), by="worst")
            beat.play(self.read_off(worst, is_above=bool(sweep.labels[worst])), by="value")
            beat.play(curve.lift(), curve.conceal("readings"), at="stack")
            blocks = curve.keys("pile.blocks")
            threads = [curve[key.replace("pile.blocks", "threads")] for key in blocks]
            beat.play(curve.arrive(blocks, threads, 1.8), curve.reveal("pile.surprise"))
            beat.play(curve.reveal("pile.total"))
        with self.beat("slide") as beat:
            beat.play(curve.to(centre=left), at="left", until="was_left")
            beat.play(curve.to(centre=right), at="right", until="was_right")
            beat.play(curve.to(centre=best), at="back", until="end")
        with self.beat("tilt") as beat:
            beat.play(curve.to(1.6, steepness=self.steepness(STEEP)), at="steep")
            beat.play(curve.to(2, steepness=self.steepness(FLAT)), at="flat")
        with self.beat("fitted") as beat:
            beat.play(curve.to(centre=self.half, steepness=self.steepness(1)), at="fit", until="end")
            beat.play(curve.conceal("pile.surprise", run_time=0.2), by="name")
            beat.play(curve.reveal("pile.log_loss"))
        self.keyframe("fit")
        self.linger()

    def where_is_one_half(self) -> None:
        curve, kg = self.curve, _rounded(self.half)
        low, high = self.sweep.scores.min(), self.sweep.scores.max()
        self.play(curve.conceal("pile", "threads", run_time=0.4))
        self.threshold = Driver(self.half, curve.hide("path"))
        with self.ask("where", p=DEFAULT, low=low, high=high) as beat:
            beat.play(curve.to(after=0), self.headline("where"))
            beat.play(
                curve.reveal(
                    "path.probability", "path.line", "path.bead", "path.corner", "path.trail", "path.zone"
                ),
                by="half",
            )
            beat.play(curve.to(0.6, bead=0.09))
        with self.clip("sigmoid"):
            with self.beat("half", p=DEFAULT, kg=kg) as beat:
                beat.play(curve.to(bead=1), at="across", until="meet")
                beat.play(curve.to(bead=2), at="drop", until="land")
                beat.play(curve.reveal("path.score", run_time=0.4))
            self.wait(1.5)
            with self.beat("back", p=DEFAULT, kg=kg) as beat:
                beat.play(curve.to(0.2, climbing=True), curve.mute("path.probability"))
                beat.play(curve.to(bead=1), at="climb", until="meet")
                beat.play(curve.to(bead=0), until="half")
                beat.play(
                    curve.reveal("path.probability", "scale.between"),
                    self.headline("same_cut", p=DEFAULT, kg=kg),
                )
                beat.play(curve.to(1.4, coloured=1), curve.reveal("threads"), at="flag")
        self.keyframe("half", p=DEFAULT, kg=kg)
        self.linger()

    def read_off(self, row: int, is_above: bool, decimals: int = 2) -> Animation:
        return self.curve.sketch(
            f"readings.{row}", lambda pen: draw_reading(pen, self.curve, row, is_above, decimals)
        )

    def look_closely(self) -> None:
        curve, scores = self.curve, self.sweep.scores
        row = int(np.argmax(np.where(scores < self.half, scores, -np.inf)))
        whole = {name: getattr(curve, name) for name in ("low", "high", "bottom", "top")}
        reach = min(5 * (self.half - scores[row]), (curve.high - curve.low) / 4)
        low, high = self.half - reach, self.half + reach
        close_up = {
            "low": low,
            "high": high,
            "bottom": self.model.probability(low),
            "top": self.model.probability(high),
        }
        # The scale changes by equal factors in equal times, which is how a zoom looks even.
        ratio = (high - low) / (curve.high - curve.low)

        def inwards(time: float) -> float:
            return (1 - ratio ** smooth(time)) / (1 - ratio)

        values = {
            "class_name": self.cases.class_name(row),
            "kg": scores[row],
            "p": self.model.probability(scores[row]),
        }
        with self.beat("zoom", **values) as beat:
            beat.play(curve.lift([row]), self.headline("just_short"))
            beat.play(curve.to(2.6, rate_func=inwards, **close_up))
            beat.play(self.read_off(row, is_above=False, decimals=3), by="value")
        self.keyframe("zoom", kg=scores[row])
        self.linger()
        light, heavy = int(np.argmin(scores)), int(np.argmax(scores))
        ends = {"light": scores[light], "heavy": scores[heavy]}
        with self.beat(
            "ends", **ends, **{f"p_{name}": self.model.probability(score) for name, score in ends.items()}
        ) as beat:
            beat.play(curve.conceal("readings", run_time=0.2), curve.lift(run_time=0.2))
            beat.play(
                curve.to(2, rate_func=lambda time: 1 - inwards(1 - time), **whole), self.headline("surer")
            )
            beat.play(curve.lift([light]), self.read_off(light, is_above=True), at="light")
            beat.play(curve.lift([light, heavy]), self.read_off(heavy, is_above=False), at="heavy")

    def write_the_formula(self) -> None:
        curve, centre, slope = self.curve, _rounded(self.half), _rounded(self.model.slope)
        panel = self.region.inset(left=self.region.width - FORMULA_ROOM + Style.LABEL.size)

        curve.sketch("formula", lambda pen: draw_formula(pen, panel, slope, centre))
        with self.beat("formula", centre=centre, slope=slope) as beat:
            beat.play(
                curve.conceal("readings", "threads"),
                curve.lift(),
                self.headline("formula_heading"),
                run_time=0.3,
            )
            beat.play(curve.to(after=FORMULA_ROOM), until="formula")
            beat.play(curve.reveal("formula.sigma"))
            beat.play(curve.reveal("formula.z"), at="z")
            beat.play(curve.reveal("formula.slide"), by="centre")
            beat.play(curve.reveal("formula.tilt"), by="slope")
        self.keyframe("formula")

    def two_scales(self) -> None:
        curve, glide, first = self.curve, self.threshold.glide, self.cases.first.threshold
        with self.beat("handle", kg=first, p=self.model.probability(first)) as beat:
            beat.play(curve.conceal("formula", run_time=0.3), self.headline("handle"))
            beat.play(curve.to(after=0), curve.reveal("threads"))
            beat.play(glide(first), at="old", until="moved")
        curve.sketch("order", lambda pen: draw_order(pen, curve))
        with self.beat("order") as beat:
            dots = [curve[f"threads.{row}.dot"] for row in range(self.sweep.total)]
            beat.play(curve.arrive(curve.keys("order"), dots), until="back")
            beat.play(glide(self.cases.stop(2).threshold), until="end")
        self.keyframe("order")
        self.linger()

    def only_a_default(self) -> None:
        curve, glide = self.curve, self.threshold.glide
        balance = break_even_probability(miss=DEAR, false_alarm=CHEAP)
        odds, cut = 1 / balance, self.model.value_at(balance)
        curve.sketch("costs", lambda pen: draw_expected_costs(pen, curve, DEAR, CHEAP))
        with self.beat(
            "default", p=DEFAULT, miss=DEAR, false_alarm=CHEAP, odds=odds, kg=_rounded(cut)
        ) as beat:
            beat.play(glide(self.half), self.headline("default_heading", p=DEFAULT), until="only")
            beat.play(curve.conceal("threads", "order"))
            beat.play(curve.to(before=COSTS_ROOM), by="prices")
            beat.play(curve.reveal("costs.panel", "costs.prices"))
            beat.play(
                curve.trace("costs.clear.line"),
                curve.reveal("costs.clear.name", "costs.clear.dot"),
                by="pass",
            )
            beat.play(
                curve.trace("costs.flag.line"), curve.reveal("costs.flag.name", "costs.flag.dot"), by="flag"
            )
            beat.play(glide(cut), at="lower", until="balance")
        self.keyframe("prices", miss=DEAR, odds=odds)

        def use(name: str, probability: float) -> Animation:
            return curve.sketch(name, lambda pen: draw_use(pen, curve, name, probability))

        with self.beat("choices") as beat:
            beat.play(curve.conceal("costs", run_time=0.3))
            beat.play(curve.to(0.8, before=0), glide(self.model.value_at(SCREENING), 0.8))
            beat.play(use("screening", SCREENING))
            beat.play(glide(self.model.value_at(BLOCKING)), at="high", until="end")
        self.play(use("blocking", BLOCKING))
        self.wait(1)
        lanes = lanes_of(self.cases, self.region).follow(self.cases.stops[0].threshold)
        self.play(morph(curve, lanes, keys={"path.score": "handle.pill"}))
        self.close(keep=[lanes])


def _rounded(value: float) -> float:
    """To the three digits that are spoken."""
    return float(f"{value:.3g}")
