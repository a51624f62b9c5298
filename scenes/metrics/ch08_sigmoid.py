"""The hard step melts into a sigmoid, and one threshold gets two scales."""

import math

import numpy as np
from ch08_fitting import FIRST, Fitting
from ch08_prices import DEFAULT, Pricing

from metric_lectures.stage import Chapter, Driver, Region, Style, in_cut, morph, words

from data import example
from widgets.sigmoid import Sigmoid, Zoom
from widgets.sigmoid_notes import (
    PANEL_WIDTH,
    draw_close_case,
    draw_formula,
    draw_step,
    draw_verdicts,
    read_off,
)
from widgets.world import lanes_of, over_a_plot

HARD = 400  # The slope of a step, as a multiple of the fitted one.
SURE = 0.75  # Beyond this probability, the narration calls the model sure.


class FromScoreToProbability(Chapter):
    def construct(self) -> None:
        self.cases = example()
        self.sweep, self.model = self.cases.sweep, self.cases.model
        self.half = self.model.value_at(DEFAULT)
        self.curve = Sigmoid(self.sweep, self.region)
        self.fitting = Fitting(self, self.cases, self.curve, self.panel)
        self.a_hard_step()
        self.melt_it()
        self.fitting.play()
        if self.is_among_the_cases(self.half):
            self.where_is_one_half()
        else:
            self.never_one_half()
        if self.just_short is not None and in_cut("sigmoid/zoom"):
            self.look_closely(self.just_short)
        if in_cut("sigmoid/formula"):
            self.write_the_formula()
        self.two_scales()
        Pricing(self, self.cases, self.curve, self.panel, self.threshold).play()
        lanes = lanes_of(self.cases, self.region).follow(self.cases.stops[1].threshold)
        self.play(morph(self.curve, lanes, keys={"path.score": "handle.pill"}))
        self.close(keep=[lanes])

    def is_among_the_cases(self, score: float) -> bool:
        return bool(self.sweep.scores.min() < score < self.sweep.scores.max())

    @property
    def panel(self) -> Region:
        return self.region.inset(left=self.region.width - PANEL_WIDTH + Style.LABEL.size)

    def a_hard_step(self) -> None:
        cases, curve, pair = self.cases, self.curve, self.cases.neighbours
        below, above = cases.scores(pair)
        jump = cases.stop(int(self.sweep.row_steps[pair[1]])).threshold
        lanes = lanes_of(cases, over_a_plot(self.region).lanes)
        threshold = Driver(cases.most_accurate.threshold, lanes)
        hard = max(self.fitting.steepness(HARD), math.log(50 / (above - below)))
        curve.centre, curve.steepness, curve.coloured = jump, hard, 0
        curve.hide("curve", "numbers", "scale.between", "scale.name", "scale.zero.text", "scale.one.text")
        curve.sketch("step", lambda pen: draw_step(pen, curve, jump))
        self.add(lanes)
        with self.beat("step", threshold=jump, fractions=cases.are_fractions) as beat:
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
                curve.to(steepness=self.fitting.steepness(FIRST), rate_func=lambda t: 1 - (1 - t) ** 3),
                at="melt",
                until="height",
            )
            beat.play(curve.reveal("scale.name"))
            beat.play(self.headline("sigmoid"), by="name")
        self.keyframe("squeeze")

    def where_is_one_half(self) -> None:
        curve, score = self.curve, self.curve.spoken(self.half)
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
            with self.beat("half", p=DEFAULT, kg=score) as beat:
                beat.play(curve.to(bead=1), at="across", until="meet")
                beat.play(curve.to(bead=2), at="drop", until="land")
                beat.play(curve.reveal("path.score", run_time=0.4))
            self.wait(1.5)
            with self.beat("back", p=DEFAULT, kg=score) as beat:
                beat.play(curve.to(0.2, climbing=True), curve.mute("path.probability"))
                beat.play(curve.to(bead=1), at="climb", until="meet")
                beat.play(curve.to(bead=0), until="half")
                beat.play(
                    curve.reveal("path.probability", "scale.between"),
                    self.headline("same_cut", p=DEFAULT, kg=score),
                )
        with self.beat("same", n=self.sweep.at(self.half).flagged, kg=score) as beat:
            beat.play(curve.reveal("threads", run_time=0.4))
            beat.play(curve.to(1.2, projected=1), curve.reveal("path.likelier"))
            beat.play(curve.to(coloured=1), curve.reveal("path.beyond"), at="beyond")
        self.keyframe("half", p=DEFAULT, kg=score)
        self.linger()

    def never_one_half(self) -> None:
        curve = self.curve
        curve.bead = 2
        self.threshold = Driver(self.cases.first.threshold, curve.hide("path"))
        with self.beat("where__never", below=bool(self.half > self.sweep.scores.mean())) as beat:
            beat.play(curve.conceal("surprise", run_time=0.4))
            beat.play(curve.to(after=0), curve.reveal("scale.between"), self.headline())

    @property
    def just_short(self) -> int | None:
        """The row of a case that lies close under one half, and whose probability does not read 0.50."""
        scores = self.sweep.scores
        row = int(np.argmax(np.where(scores < self.half, scores, -np.inf)))
        is_close = self.is_among_the_cases(self.half) and self.half - scores[row] < np.ptp(scores) / 10
        return row if is_close and round(self.model.probability(scores[row]), 2) < DEFAULT else None

    def look_closely(self, row: int) -> None:
        curve, score = self.curve, self.sweep.scores[row]
        zoom = Zoom(curve, self.half, min(10 * (self.half - score), (curve.high - curve.low) / 4))
        decimals = 1 - math.floor(math.log10(self.half - score))
        values = {
            "class_name": words("a_positive" if self.sweep.labels[row] else "a_negative"),
            "kg": score,
            "threshold": round(self.half, decimals),
            "p": self.model.probability(score),
        }
        at_the_ends = ["cases", *(f"threads.{own}.line" for own in range(self.sweep.total))]
        curve.sketch("near", lambda pen: draw_close_case(pen, curve, row))
        with self.beat("zoom", **values) as beat:
            beat.play(curve.conceal(*at_the_ends), curve.to(0.5, projected=0), self.headline("just_short"))
            beat.play(zoom.inwards(2.6))
            beat.play(curve.reveal("near.case", "near.score"))
            beat.play(curve.reveal("near.probability"), by="value")
        self.keyframe("zoom", kg=score)
        self.linger()
        light, heavy = int(np.argmin(self.sweep.scores)), int(np.argmax(self.sweep.scores))
        p_light, p_heavy = (self.model.probability(own) for own in self.cases.scores([light, heavy]))
        is_sure = min(1 - p_light, p_heavy) > SURE
        with self.beat("ends", p_light=p_light, p_heavy=p_heavy, sure=is_sure) as beat:
            beat.play(curve.conceal("near", run_time=0.2))
            beat.play(zoom.outwards(2), self.headline("surer"))
            beat.play(curve.reveal(*at_the_ends, run_time=0.4))
            beat.play(curve.lift([light]), read_off(curve, light, is_above=True), by="light")
            beat.play(curve.lift([light, heavy]), read_off(curve, heavy, is_above=False), by="heavy")

    def write_the_formula(self) -> None:
        curve, centre, slope = self.curve, self.curve.spoken(self.half), float(f"{self.model.slope:.3g}")
        curve.sketch("formula", lambda pen: draw_formula(pen, self.panel, slope, centre))
        with self.beat(
            "formula", centre=centre, slope=slope, crosses=self.is_among_the_cases(self.half)
        ) as beat:
            beat.play(
                curve.conceal("readings", "threads"),
                curve.lift(),
                self.headline("formula_heading"),
                run_time=0.3,
            )
            beat.play(curve.to(after=PANEL_WIDTH), until="formula")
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
            exits = curve.conceal("readings", "formula", run_time=0.3), curve.lift(run_time=0.3)
            beat.play(*exits, self.headline("handle"))
            beat.play(curve.to(after=0, projected=1, coloured=1), curve.reveal("threads", "path"))
            beat.play(glide(first), at="old", until="moved")
        with self.beat("order") as beat:
            beat.play(glide(self.cases.stop(2).threshold), until="end")
        self.keyframe("order")
        self.linger()
