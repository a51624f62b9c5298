"""Every threshold at once: the ROC curve, and its area as a count of pairs."""

from itertools import takewhile

import numpy as np
from ch09_pairs import Counting
from manim import Animation

from metric_lectures.stage import (
    Chapter,
    Driver,
    Layer,
    PairGrid,
    Pen,
    RocPlot,
    Role,
    Style,
    Tally,
    Text,
    Tween,
    Weight,
    in_cut,
    numerals,
    scattered,
    words,
)
from metrics_core import Cell, Metric, Sweep

from data import BUDGET, example
from widgets.steps import StepMakers
from widgets.world import beside_a_plane, in_turn, lanes_of, to_the_end

SHUFFLES = 500


class Roc(Chapter):
    def construct(self) -> None:
        self.cases, self.places = example(), beside_a_plane(self.region)
        self.sweep = self.cases.sweep
        self.two_rates_make_a_plane()
        self.grow_point_by_point()
        self.show_the_curve_alone()
        if in_cut("roc/coin"):
            self.the_best_and_the_blind()
        if self.sweep.best_within(BUDGET).tp and in_cut("roc/budget"):
            self.a_budget_is_a_wall()
        self.area_becomes_pairs()
        Counting(self, self.cases, self.lanes, self.roc, self.grid, self.places.under).play()
        self.close(keep=[self.roc, self.lanes])

    def two_rates_make_a_plane(self) -> None:
        sweep, places = self.sweep, self.places
        self.lanes = lanes = lanes_of(self.cases, self.region)
        rates = {words("up"): Metric.RECALL, words("across"): Metric.FPR}
        self.tally = tally = Tally(sweep, places.under.part(0.86, 0.9), rates).hide("recall", "fpr")
        self.roc = roc = RocPlot(sweep, places.plane, cases=1).hide("x", "y", "curve", "steps", "head")
        self.threshold = Driver(self.cases.stops[1].threshold, lanes, tally, roc)
        self.add(lanes, tally)
        with self.beat("plane", threshold=self.cases.first.threshold) as beat:
            beat.play(
                self.headline("every"), self.threshold.glide(self.cases.first.threshold), until="instead"
            )
            beat.play(lanes.move(places.lanes), until="plane")
            beat.play(roc.enter())
            beat.play(lanes.focus(Cell.TP, Cell.FN), tally.reveal("recall"), at="found")
            beat.play(roc.reveal("y"), by="up")
            beat.play(lanes.focus(Cell.FP, Cell.TN), tally.reveal("fpr"), at="alarms")
            beat.play(roc.reveal("x"), by="across")
            beat.play(lanes.focus(), roc.reveal("head"), roc.sketch("point", self.draw_the_point), at="point")
            beat.play(self.threshold.glide(lanes.nobody), at="above", until="zero")
            beat.play(roc.conceal("point"))
            roc.unhide("curve", "steps")

    def draw_the_point(self, pen: Pen) -> None:
        """The two rates of the threshold, as lines from the axes to its point."""
        point = self.sweep.at(self.threshold.value)
        x, y = point.fpr or 0, point.recall or 0
        pen.line("up", *self.roc.at(x, [0, y]), ink=Cell.TP, weight=Weight.CURVE)
        pen.line("across", *self.roc.at([0, x], 0), ink=Cell.FP, weight=Weight.CURVE)

    def grow_point_by_point(self) -> None:
        cases = self.cases
        self.makers = StepMakers(self.region, self.sweep, lanes=self.lanes, roc=self.roc)
        self.add(self.makers)
        self.threshold.drive(self.makers)
        kinds = [cases.kind(step) for step in range(1, cases.last + 1)]
        if kinds[0] == "positive":
            self.climb_the_first_positives(len(list(takewhile(lambda kind: kind == "positive", kinds))))
        else:
            self.show_a_step(1)
        # The first step of another kind is a question, and that of the third kind is only shown.
        asked, *shown = [kinds.index(kind) + 1 for kind in dict.fromkeys(kinds)][1:] or [2]
        self.catch_up(asked - 1)
        coming = cases.rows_at(asked)
        with self.ask(
            "next", kg=cases.scores(coming)[0], who=cases.who(asked), several=len(coming) > 1
        ) as beat:
            beat.play(self.lanes.lift(coming), by="who")
        with self.clip("roc"):
            self.answer(asked)
            for step in shown:
                self.catch_up(step - 1)
                self.show_a_step(step)
            step = self.sweep.at(self.threshold.value).step
            with self.beat("rest", more=step < cases.last, slants="tie" in kinds) as beat:
                beat.play(to_the_end(self.threshold, cases, self.lanes), until="name")
                beat.play(self.headline("spelt_out"))
        self.keyframe("curve")
        self.linger()

    def climb_the_first_positives(self, steps: int) -> None:
        cases, streak, first = self.cases, self.cases.stop(steps), self.cases.met(1)[0]
        told = {"n": first, "more": steps > 1, "then": streak.tp - first, "found": streak.tp}
        with self.beat("up", positives=streak.positives, **told) as beat:
            beat.play(self.threshold.glide(cases.stops[0].threshold, 2.4), at="first")
            if steps > 1:
                beat.play(in_turn(self.threshold, cases.passing(1, steps)), at="more", until="third")

    def catch_up(self, step: int) -> None:
        """Pass the cases that show nothing new."""
        if stops := self.cases.passing(self.sweep.at(self.threshold.value).step, step):
            self.play(in_turn(self.threshold, stops, min(0.8 * len(stops), 4)))

    def show_a_step(self, step: int) -> None:
        cases = self.cases
        with self.beat(
            f"step__{cases.kind(step)}", kg=self.sweep.thresholds[step], who=cases.who(step)
        ) as beat:
            beat.play(self.threshold.glide(cases.stop(step).threshold), until="steps")

    def answer(self, step: int) -> None:
        cases, glide, kind = self.cases, self.threshold.glide, self.cases.kind(step)
        has_ties = cases.last < self.sweep.total
        coming = [cases.kind(later) for later in range(step + 1, cases.last + 1)]
        alternates = not has_ties and coming[:2] == ["positive", "negative"]
        told = {"n": len(cases.rows_at(step)), "alternates": alternates}
        with self.beat("right" if kind == "negative" else f"right__{kind}", **told) as beat:
            beat.play(glide(cases.stop(step).threshold, 1.4), self.headline("steps"))
            beat.play(self.lanes.lift())
            if alternates and kind == "negative":
                beat.play(glide(cases.stop(step + 1).threshold), at="every", until="upward")
                beat.play(glide(cases.stop(step + 2).threshold), at="then", until="across")

    def rescore(self, scores: np.ndarray, run_time: float = 1.6) -> Animation:
        """The cases walk to other scores, and the curve is always that of the order in which they stand."""
        start = self.lanes.data.scores

        def walk(share: float) -> None:
            sweep = Sweep(self.sweep.labels, start + (scores - start) * share if share < 1 else scores)
            self.lanes.load(sweep)
            self.roc.load(sweep)

        return Tween(walk, self.lanes, self.roc, run_time=run_time)

    def show_the_curve_alone(self) -> None:
        lanes, roc = self.lanes, self.roc
        self.play(
            self.makers.leave(),
            self.tally.leave(),
            roc.to(cases=0, whole=True),
            roc.conceal("head"),
            lanes.conceal("handle", "numbers"),
            lanes.drain(),
            run_time=0.6,
        )
        self.threshold.release(self.makers)

    def the_best_and_the_blind(self) -> None:
        roc, sweep = self.roc, self.sweep
        apart = np.empty(sweep.total)
        apart[[*self.cases.rows(False), *self.cases.rows(True)]] = np.linspace(
            sweep.scores.min(), sweep.scores.max(), sweep.total
        )
        with self.beat("perfect") as beat:
            beat.play(self.rescore(apart), until="corner")
            beat.play(
                self.headline("perfect_heading"),
                roc.note("perfect", f"↖ {words('perfect')}", 0, 0.93, "right"),
            )
        self.shuffle(np.sort(apart))

    def shuffle(self, scores: np.ndarray) -> None:
        roc, sweep = self.roc, self.sweep
        shuffles = [Sweep(sweep.labels, scores[scattered(sweep.total, seed)]) for seed in range(SHUFFLES)]
        curves = np.array([[own.roc.x, own.roc.y] for own in shuffles])
        count = Text(lambda n: words("shuffles", n=round(n)), self.places.under, Style.TITLE)

        def average(pen: Pen) -> None:
            mean = curves[: round(count.value or 1)].mean(axis=0)
            pen.line("", *roc.at(*mean), ink=Role.TEXT, weight=Weight.CURVE, layer=Layer.TEXT)

        with self.beat("coin") as beat:
            beat.play(roc.conceal("perfect"), self.headline("coin_heading"), run_time=0.4)
            beat.play(self.rescore(shuffles[0].scores, 1.1), at="shuffle")
            beat.play(self.rescore(shuffles[1].scores, 1.1), at="another")
            beat.play(roc.sketch("average", average), count.follow(2).enter(), at="again", run_time=0.3)
            # The count runs ever faster, and the cases show only the last shuffle of each leap.
            for n in np.geomspace(3, SHUFFLES, 7).round().astype(int):
                self.play(
                    Tween(count.follow, count, start=count.value or 0, end=n, run_time=0.36),
                    self.rescore(shuffles[n - 1].scores, 0.36),
                )
            coin = roc.note("coin", words("coin"), 0.72, 0.12, style=Style.NAME)
            beat.play(roc.mute("curve"), coin, at="diagonal")
        self.keyframe("coin")
        self.linger()
        self.play(
            self.headline(),
            count.leave(),
            roc.conceal("average", "coin"),
            roc.reveal("curve", "guess"),
            self.rescore(sweep.scores, 1),
        )

    def a_budget_is_a_wall(self) -> None:
        lanes, roc, best = self.lanes, self.roc, self.cases.stop(self.sweep.best_within(BUDGET).step)

        def wall(pen: Pen) -> None:
            beyond = roc.area.part(1 - BUDGET, across=1)
            pen.box("beyond", beyond, Role.BACKGROUND, fill=0.55, layer=Layer.TEXT - 0.2)
            pen.line("wall", *roc.at(BUDGET, [0, 1]), ink=Role.TEXT, weight=Weight.CURVE, layer=Layer.TEXT)
            roc.write(pen, "name", words("budget", budget=BUDGET), roc.at(BUDGET, 0.1), "right")

        told = {
            "found": best.tp,
            "positives": best.positives,
            "slants": self.cases.kind(best.step + 1) == "tie",
        }
        with self.beat("budget", budget=BUDGET, **told) as beat:
            beat.play(lanes.reveal("handle", "numbers"), lanes.flood(*Cell), self.headline("budget_heading"))
            beat.play(roc.reveal("head"), self.tally.enter())
            beat.play(roc.sketch("budget", wall), by="wall")
            beat.play(self.threshold.glide(best.threshold), at="left", until="high")
        self.keyframe("budget")
        self.linger()

    def area_becomes_pairs(self) -> None:
        roc, lanes = self.roc, self.lanes
        self.grid = grid = PairGrid(self.sweep, plot=roc).hide("rows", "columns", "tiles", "lit", "marks")
        self.add(grid)
        with self.beat("area") as beat:
            exits = [roc.conceal("guess", "head"), lanes.conceal("handle"), lanes.drain()]
            if self.tally in self.mobjects:
                exits += [roc.conceal("budget"), self.tally.leave()]
            widest = max(Style.LABEL.width(numerals.exact(score)) for score in self.sweep.scores)
            if widest > 60:  # Long scores beside the rows need some of the lanes' room.
                exits.append(lanes.move(lanes.region.inset(right=widest - 60), 0.6))
            beat.play(*exits, lanes.reveal("numbers"), self.headline("pairs_heading"))
            beat.play(roc.reveal("area"), by="area")
            beat.play(roc.note("auc", words("auc"), 0.56, 0.4, style=Style.HERO), by="auc")
            for cue, axis, positive in (("rows", "y", True), ("columns", "x", False)):
                figures = map(lanes.figure, self.cases.rows(positive)[::-1])
                beat.play(roc.conceal(axis), grid.arrive(grid.keys(cue), figures), by=cue)
