"""The hard step melts into a sigmoid, and one threshold gets two scales."""

import math
from collections.abc import Sequence

import numpy as np
from manim import Animation, smooth

from metric_lectures.stage import (
    Chapter,
    Driver,
    Region,
    Style,
    morph,
)
from metrics_core import Logistic, break_even_probability

from data import CHEAP, DEAR, example
from widgets.sigmoid import Sigmoid
from widgets.sigmoid_notes import (
    draw_break_even,
    draw_close_case,
    draw_counted,
    draw_formula,
    draw_reading,
    draw_step,
    draw_surprise_curve,
    draw_test_set,
    draw_verdicts,
)
from widgets.world import lanes_of, over_a_plot

DEFAULT = 0.5
# The slopes that are tried, as multiples of the fitted one.
HARD, FIRST, STEEP, FLAT = 400, 2, 3.5, 1 / 7
SLIDE = 0.2  # Of the range of scores.
ROOM = 640  # Pixels beside the curve, for a panel.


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
        self.ask_for_a_test_set()

    @property
    def panel(self) -> Region:
        return self.region.inset(left=self.region.width - ROOM + Style.LABEL.size)

    def steepness(self, multiple: float) -> float:
        return math.log(multiple * self.model.slope)

    def a_hard_step(self) -> None:
        cases, pair = self.cases, self.cases.neighbours
        below, above = cases.scores(pair)
        jump = cases.stop(int(self.sweep.row_steps[pair[1]])).threshold
        lanes = lanes_of(cases, over_a_plot(self.region).lanes)
        threshold = Driver(cases.most_accurate.threshold, lanes)
        self.curve = curve = Sigmoid(self.sweep, self.region)
        curve.centre, curve.steepness, curve.coloured = jump, self.steepness(HARD), 0
        curve.hide("curve", "numbers", "scale.between", "scale.name", "scale.zero.text", "scale.one.text")
        curve.sketch("step", lambda pen: draw_step(pen, curve, jump))
        self.add(lanes)
        with self.beat("step", threshold=jump) as beat:
            beat.play(self.headline("hard_step"), lanes.move(self.region))
            beat.play(threshold.glide(jump))
            beat.play(morph(lanes, curve.unhide("step"), keys={"handle": "step"}), at="part")
            beat.play(curve.reveal("scale.one.text"), by="one")
            beat.play(curve.reveal("scale.zero.text"), by="zero")
            beat.play(curve.trace("curve"), at="step", until="end")
            beat.play(curve.conceal("step.line", run_time=0.2))
        with self.ask("different", below=below, above=above) as beat:
            verdicts = curve.sketch("verdicts", lambda pen: draw_verdicts(pen, curve, below, above))
            beat.play(curve.conceal("step"), curve.mute("cases"), verdicts, self.headline("different"))

    def melt_it(self) -> None:
        curve = self.curve
        with self.beat("melt") as beat:
            beat.play(curve.reveal("cases"), curve.conceal("verdicts"), self.headline())
            beat.play(
                curve.to(steepness=self.steepness(FIRST), rate_func=lambda t: 1 - (1 - t) ** 3),
                at="melt",
                until="height",
            )
            beat.play(curve.reveal("scale.name"))
            beat.play(self.headline("sigmoid"), by="name")
        self.keyframe("squeeze")

    def tried(self, centre: float, multiple: float) -> np.ndarray:
        """Each case's surprise under a curve with this centre, and this multiple of the fitted slope."""
        slope = multiple * self.model.slope
        return Logistic(slope, -slope * centre).surprises(self.sweep.labels, self.sweep.scores)

    def fit_it(self) -> None:
        curve, sweep = self.curve, self.sweep
        left, right = curve.centre + SLIDE * np.ptp(sweep.scores) * np.array([-1, 1])
        best = min(np.linspace(left, right, 200), key=lambda centre: self.tried(centre, FIRST).mean())
        surprises = curve.model.surprises(sweep.labels, sweep.scores)
        most = math.ceil(np.max([self.tried(left, FIRST), self.tried(right, FIRST), self.tried(best, STEEP)]))
        curve.sketch("surprise", lambda pen: draw_surprise_curve(pen, curve, self.panel, most))
        worst, negative = int(np.argmax(surprises)), self.cases.rows(False)[-1]
        height = curve.model.probability(sweep.scores[negative])

        def carry(rows: Sequence[int], run_time: float) -> Animation:
            dots = [curve[f"threads.{row}.dot"] for row in rows]
            return curve.arrive([f"surprise.dots.{row}" for row in rows], dots, run_time)

        values = {
            "class_name": self.cases.class_name(worst),
            "score": sweep.scores[worst],
            "p": math.exp(-surprises[worst]),
            "surprise": surprises[worst],
            "height": height,
            "left": 1 - height,
        }
        with self.beat("threads", **values) as beat:
            beat.play(self.headline("fit_heading"), curve.to(1.2, after=ROOM))
            beat.play(curve.to(1.4, joined=1), at="join")
            beat.play(curve.lift([worst]), by="worst")
            beat.play(self.read_off(worst, is_above=bool(sweep.labels[worst])), by="value")
            beat.play(curve.reveal("surprise.panel"), curve.trace("surprise.line", run_time=2), at="grows")
            beat.play(carry([worst], 1.2), by="surprise")
            beat.play(curve.reveal("surprise.worst", run_time=0.3))
            beat.play(curve.lift([negative]), curve.conceal("readings", "surprise.worst"), at="negative")
            beat.play(self.read_off(negative, is_above=True))
            beat.play(carry([negative], 1.2), curve.reveal("surprise.left"), by="left")
            others = [row for row in range(sweep.total) if row not in (worst, negative)]
            exits = curve.lift(), curve.conceal("readings", "surprise.left")
            beat.play(*exits, carry(others, 1.6), at="others")
            beat.play(curve.reveal("surprise.average.line", "surprise.average.value"), by="stack")
            beat.play(curve.reveal("surprise.average.name"), by="name")
        with self.beat("slide") as beat:
            beat.play(curve.to(centre=left), at="left", until="was_left")
            beat.play(curve.to(centre=right), at="right", until="was_right")
            beat.play(curve.to(centre=best), at="back", until="end")
        with self.beat("tilt") as beat:
            beat.play(curve.to(1.6, steepness=self.steepness(STEEP)), at="steep")
            beat.play(curve.to(2, steepness=self.steepness(FLAT)), at="flat")
        with self.beat("fitted", loss=self.tried(self.half, 1).mean()) as beat:
            beat.play(curve.to(centre=self.half, steepness=self.steepness(1)), at="fit", until="end")
        self.keyframe("fit")
        self.linger()

    def where_is_one_half(self) -> None:
        curve, kg = self.curve, _rounded(self.half)
        low, high = self.sweep.scores.min(), self.sweep.scores.max()
        self.play(curve.conceal("surprise", "threads", run_time=0.4))
        self.threshold = Driver(self.half, curve.hide("path"))
        with self.ask("where", p=DEFAULT, low=low, high=high) as beat:
            beat.play(curve.to(after=0), self.headline("where"))
            beat.play(
                curve.reveal("path.probability", "path.line", "path.bead", "path.corner", "path.trail"),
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
        with self.beat("same", n=self.sweep.at(self.half).flagged, kg=kg) as beat:
            beat.play(curve.reveal("threads", run_time=0.4))
            beat.play(curve.to(1.2, projected=1), curve.reveal("path.likelier"))
            beat.play(curve.to(coloured=1), curve.reveal("path.beyond"), at="beyond")
        self.keyframe("half", p=DEFAULT, kg=kg)
        self.linger()

    def read_off(self, row: int, is_above: bool) -> Animation:
        return self.curve.sketch(f"readings.{row}", lambda pen: draw_reading(pen, self.curve, row, is_above))

    def look_closely(self) -> None:
        curve, scores = self.curve, self.sweep.scores
        row = int(np.argmax(np.where(scores < self.half, scores, -np.inf)))
        whole = {name: getattr(curve, name) for name in ("low", "high", "bottom", "top")}
        reach = min(10 * (self.half - scores[row]), (curve.high - curve.low) / 4)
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
            "threshold": _rounded(self.half, 4),
            "p": self.model.probability(scores[row]),
        }
        at_the_ends = ["cases", *(f"threads.{own}.line" for own in range(self.sweep.total))]
        curve.sketch("near", lambda pen: draw_close_case(pen, curve, row))
        with self.beat("zoom", **values) as beat:
            beat.play(curve.conceal(*at_the_ends), curve.to(0.5, projected=0), self.headline("just_short"))
            beat.play(curve.to(2.6, rate_func=inwards, **close_up))
            beat.play(curve.reveal("near.case", "near.score"))
            beat.play(curve.reveal("near.probability"), by="value")
        self.keyframe("zoom", kg=scores[row])
        self.linger()
        light, heavy = int(np.argmin(scores)), int(np.argmax(scores))
        p_light, p_heavy = (self.model.probability(scores[row]) for row in (light, heavy))
        with self.beat("ends", p_light=p_light, p_heavy=p_heavy) as beat:
            beat.play(curve.conceal("near", run_time=0.2))
            beat.play(
                curve.to(2, rate_func=lambda time: 1 - inwards(1 - time), **whole), self.headline("surer")
            )
            beat.play(curve.reveal(*at_the_ends, run_time=0.4))
            beat.play(curve.lift([light]), self.read_off(light, is_above=True), by="light")
            beat.play(curve.lift([light, heavy]), self.read_off(heavy, is_above=False), by="heavy")

    def write_the_formula(self) -> None:
        curve, centre, slope = self.curve, _rounded(self.half), _rounded(self.model.slope)
        curve.sketch("formula", lambda pen: draw_formula(pen, self.panel, slope, centre))
        with self.beat("formula", centre=centre, slope=slope) as beat:
            beat.play(
                curve.conceal("readings", "threads"),
                curve.lift(),
                self.headline("formula_heading"),
                run_time=0.3,
            )
            beat.play(curve.to(after=ROOM), until="formula")
            beat.play(curve.reveal("formula.sigma"))
            beat.play(curve.reveal("formula.z", "formula.source"), at="z")
            beat.play(curve.reveal("formula.slide"), by="centre")
            beat.play(curve.reveal("formula.tilt"), by="slope")
            beat.play(curve.reveal("formula.half"), by="zero")
        self.keyframe("formula")
        self.linger()

    def two_scales(self) -> None:
        curve, glide, first = self.curve, self.threshold.glide, self.cases.first.threshold
        with self.beat("handle", kg=first, p=self.model.probability(first)) as beat:
            beat.play(curve.conceal("formula", run_time=0.3), self.headline("handle"))
            beat.play(curve.to(after=0, projected=1), curve.reveal("threads"))
            beat.play(glide(first), at="old", until="moved")
        with self.beat("order") as beat:
            beat.play(glide(self.cases.stop(2).threshold), until="end")
        self.keyframe("order")
        self.linger()

    def break_even(self, key: str, miss: int, false_alarm: int) -> dict[str, float]:
        """Sketch what a pair of prices calls for, by the curve and by counting. Returns the values to say."""
        curve, cheapest = self.curve, self.cases.cheapest(miss, false_alarm)
        high, low = self.sweep.thresholds[cheapest.step : cheapest.step + 2]
        curve.sketch(key, lambda pen: draw_break_even(pen, self.panel, miss, false_alarm))
        curve.sketch(f"counted.{key}", lambda pen: draw_counted(pen, curve, low, high))
        cut = self.model.value_at(break_even_probability(miss=miss, false_alarm=false_alarm))
        return {"kg": cut, "low": low, "high": high, "odds": miss + false_alarm}

    def only_a_default(self) -> None:
        curve, glide, values = self.curve, self.threshold.glide, self.break_even("low", DEAR, CHEAP)
        with self.beat("default", p=DEFAULT, miss=DEAR, false_alarm=CHEAP, **values) as beat:
            beat.play(glide(self.half), self.headline("default_heading", p=DEFAULT), until="only")
            beat.play(curve.conceal("threads", "path.likelier", "path.beyond"))
            beat.play(curve.to(after=ROOM), by="group")
            beat.play(curve.reveal("low.title", "low.group"), curve.mute("cases", "curve"))
            beat.play(curve.conceal("low.group"), curve.reveal("low.clear"), at="pass")
            beat.play(curve.reveal("low.bills.clear"))
            beat.play(curve.reveal("low.flag"), at="flag")
            beat.play(curve.reveal("low.bills.flag"))
            beat.play(curve.reveal("cases", "curve"), by="lower")
            beat.play(glide(values["kg"]), until="balance")
            beat.play(curve.reveal("counted.low"), at="counted")
        self.keyframe("prices", miss=DEAR, odds=values["odds"])
        self.linger()
        values = self.break_even("high", CHEAP, DEAR)
        with self.beat("choices", dear=DEAR, **values) as beat:
            beat.play(curve.conceal("low", "counted.low", run_time=0.4))
            beat.play(curve.reveal("high.title", "high.clear", "high.flag", "high.bills"))
            beat.play(glide(values["kg"]), until="there")
            beat.play(curve.reveal("counted.high"), at="counted")

    def ask_for_a_test_set(self) -> None:
        curve = self.curve
        strangers = curve.sketch("test", lambda pen: draw_test_set(pen, self.panel))
        with self.beat("test_set") as beat:
            beat.play(curve.conceal("high"))
            beat.play(self.headline("test_heading"), by="test")
            beat.play(strangers)
        self.wait(1)
        self.play(curve.conceal("test", "counted"))
        lanes = lanes_of(self.cases, self.region).follow(self.cases.stops[1].threshold)
        self.play(morph(curve, lanes, keys={"path.score": "handle.pill"}))
        self.close(keep=[lanes])


def _rounded(value: float, digits: int = 3) -> float:
    """To the digits that are spoken."""
    return float(f"{value:.{digits}g}")
