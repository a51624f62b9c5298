"""The middle of the sigmoid's chapter: each case's surprise, and the S that makes it least."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from manim import Animation

from metric_lectures.stage import Chapter, Region, words
from metrics_core import Logistic

from data import WorkedExample
from widgets.sigmoid import Sigmoid
from widgets.sigmoid_notes import PANEL_WIDTH, draw_surprise_curve, read_off

# The slopes that are tried, as multiples of the fitted one.
FIRST, STEEP, FLAT = 2, 3.5, 1 / 7
SLIDE = 0.2  # Of the range of scores.
HUGE = 3  # A surprise, which is that of a probability of about 1 in 20.


@dataclass
class Fitting:
    scene: Chapter
    cases: WorkedExample
    curve: Sigmoid
    panel: Region

    def steepness(self, multiple: float) -> float:
        return math.log(multiple * self.cases.model.slope)

    def tried(self, centre: float, multiple: float) -> np.ndarray:
        """Each case's surprise under a curve with this centre, and this multiple of the fitted slope."""
        slope, sweep = multiple * self.cases.model.slope, self.cases.sweep
        return Logistic(slope, -slope * centre).surprises(sweep.labels, sweep.scores)

    def best_between(self, low: float, high: float) -> float:
        return min(np.linspace(low, high, 200), key=lambda centre: self.tried(centre, FIRST).mean())

    def play(self) -> None:
        curve, half = self.curve, self.cases.model.value_at(0.5)
        reach = SLIDE * np.ptp(self.cases.sweep.scores)
        # The slides go to either side of the step, if the best place lies well between them.
        anywhere = self.best_between(half - 10 * reach, half + 10 * reach)
        middle = curve.centre if abs(anywhere - curve.centre) < reach / 3 else anywhere
        left, right = middle - reach, middle + reach
        best = self.best_between(left, right)
        steep = self.tried(best, STEEP)
        most = np.max([*(self.tried(centre, FIRST) for centre in (curve.centre, left, right)), steep])
        curve.sketch("surprise", lambda pen: draw_surprise_curve(pen, curve, self.panel, math.ceil(most)))
        self.measure_the_surprises()
        with self.scene.beat("slide", returns=bool(middle == curve.centre)) as beat:
            beat.play(curve.to(centre=left), at="left", until="was_left")
            beat.play(curve.to(centre=right), at="right", until="was_right")
            beat.play(curve.to(centre=best), at="back", until="end")
        with self.scene.beat("tilt", huge=bool(steep.max() > HUGE)) as beat:
            beat.play(curve.to(1.6, steepness=self.steepness(STEEP)), at="steep")
            beat.play(curve.to(2, steepness=self.steepness(FLAT)), at="flat")
        with self.scene.beat("fitted", loss=self.tried(half, 1).mean()) as beat:
            beat.play(curve.to(centre=half, steepness=self.steepness(1)), at="fit", until="end")
        self.scene.keyframe("fit")
        self.scene.linger()

    def measure_the_surprises(self) -> None:
        curve, sweep = self.curve, self.cases.sweep
        surprises = curve.model.surprises(sweep.labels, sweep.scores)
        worst, negative = self.cases.rows(True)[0], self.cases.rows(False)[-1]
        height = curve.model.probability(sweep.scores[negative])

        def carry(rows: Sequence[int], run_time: float) -> Animation:
            dots = [curve[f"threads.{row}.dot"] for row in rows]
            return curve.arrive([f"surprise.dots.{row}" for row in rows], dots, run_time)

        values = {
            "class_name": words("a_positive"),
            "poor": bool(surprises[worst] > math.log(2)),
            "score": sweep.scores[worst],
            "p": math.exp(-surprises[worst]),
            "surprise": surprises[worst],
            "height": height,
            "left": 1 - height,
        }
        with self.scene.beat("threads", **values) as beat:
            beat.play(self.scene.headline("fit_heading"), curve.to(1.2, after=PANEL_WIDTH))
            beat.play(curve.to(1.4, joined=1), at="join")
            beat.play(curve.lift([worst]), by="worst")
            beat.play(read_off(curve, worst, is_above=True), by="value")
            beat.play(curve.reveal("surprise.panel"), curve.trace("surprise.line", run_time=2), at="grows")
            beat.play(carry([worst], 1.2), by="surprise")
            beat.play(curve.reveal("surprise.worst", run_time=0.3))
            beat.play(curve.lift([negative]), curve.conceal("readings", "surprise.worst"), at="negative")
            beat.play(read_off(curve, negative, is_above=height < 0.7))
            beat.play(carry([negative], 1.2), curve.reveal("surprise.left"), by="left")
            others = [row for row in range(sweep.total) if row not in (worst, negative)]
            exits = curve.lift(), curve.conceal("readings", "surprise.left")
            beat.play(*exits, carry(others, 1.6), at="others")
            beat.play(curve.reveal("surprise.average.line", "surprise.average.value"), by="stack")
            beat.play(curve.reveal("surprise.average.name"), by="name")
