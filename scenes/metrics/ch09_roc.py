"""Every threshold at once: the ROC curve, and its area as a count of pairs."""

import numpy as np
from manim import Animation, AnimationGroup

from metric_lectures.stage import (
    Chapter,
    Driver,
    Layer,
    PairGrid,
    Pen,
    Readout,
    Region,
    RocPlot,
    Role,
    Style,
    Tally,
    Text,
    Tween,
    Weight,
    outlines,
    scattered,
    words,
)
from metrics_core import Cell, Metric, Sweep

from data import BUDGET, example
from widgets.pairs import Pair
from widgets.steps import StepMakers
from widgets.world import beside_a_plane, in_turn, lanes_of

SHUFFLES = 500


class Roc(Chapter):
    def construct(self) -> None:
        self.cases, self.places = example(), beside_a_plane(self.region)
        self.sweep = self.cases.sweep
        self.two_rates_make_a_plane()
        self.grow_point_by_point()
        self.the_best_and_the_blind()
        self.a_budget_is_a_wall()
        self.area_becomes_pairs()
        self.count_the_pairs()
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
        cases, roc, glide, streak = self.cases, self.roc, self.threshold.glide, self.cases.cautious
        self.makers = StepMakers(self.region, self.sweep, lanes=self.lanes, roc=roc)
        self.add(self.makers)
        self.threshold.drive(self.makers)
        with self.beat("up", found=streak.tp, positives=streak.positives) as beat:
            beat.play(glide(cases.stops[0].threshold, 2.4), at="first")
            beat.play(in_turn(self.threshold, cases.passing(1, streak.step)), at="more", until="third")
        coming = cases.rows_at(streak.step + 1)
        with self.ask("next", kg=cases.scores(coming)[0]) as beat:
            beat.play(self.lanes.lift(coming), by="who")
        with self.clip("roc"):
            with self.beat("right") as beat:
                beat.play(glide(cases.stop(streak.step + 1).threshold, 1.4), self.headline("steps"))
                beat.play(self.lanes.lift())
                beat.play(glide(cases.stop(streak.step + 2).threshold), at="every", until="upward")
                beat.play(glide(cases.stop(streak.step + 3).threshold), at="then", until="across")
            with self.beat("rest") as beat:
                rest = [*cases.passing(streak.step + 3, len(cases.stops)), self.lanes.everybody]
                beat.play(in_turn(self.threshold, rest), until="name")
                beat.play(self.headline("spelt_out"))
        self.keyframe("curve")
        self.linger()

    def rescore(self, scores: np.ndarray, run_time: float = 1.6) -> Animation:
        """The cases walk to other scores, and the curve is always that of the order in which they stand."""
        start: list[np.ndarray] = []

        def walk(share: float) -> None:
            start[:] = start or [self.lanes.data.scores]
            sweep = Sweep(self.sweep.labels, start[0] + (scores - start[0]) * share if share < 1 else scores)
            self.lanes.load(sweep)
            self.roc.load(sweep)

        return Tween(walk, self.lanes, self.roc, run_time=run_time)

    def the_best_and_the_blind(self) -> None:
        lanes, roc, sweep = self.lanes, self.roc, self.sweep
        self.play(
            self.makers.leave(),
            self.tally.leave(),
            roc.to(cases=0, whole=True),
            roc.conceal("head"),
            lanes.conceal("handle", "numbers"),
            lanes.to(lights=0 * lanes.lights),
            run_time=0.6,
        )
        self.threshold.release(self.makers)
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
            pen.box(
                "beyond",
                roc.area.part(1 - BUDGET, across=1),
                Role.BACKGROUND,
                fill=0.55,
                layer=Layer.TEXT - 0.2,
            )
            pen.line("wall", *roc.at(BUDGET, [0, 1]), ink=Role.TEXT, weight=Weight.CURVE, layer=Layer.TEXT)
            roc.write(pen, "name", words("budget", budget=BUDGET), roc.at(BUDGET, 0.1), "right")

        with self.beat("budget", budget=BUDGET, found=best.tp, positives=best.positives) as beat:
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
            exits = roc.conceal("budget", "guess", "head"), self.tally.leave(), lanes.conceal("handle")
            beat.play(*exits, lanes.to(lights=0 * lanes.lights), self.headline("pairs_heading"))
            beat.play(roc.reveal("area"), by="area")
            beat.play(roc.note("auc", words("auc"), 0.56, 0.4, style=Style.HERO), by="auc")
            for cue, axis, positive in (("rows", "y", True), ("columns", "x", False)):
                figures = map(lanes.figure, self.cases.rows(positive)[::-1])
                beat.play(roc.conceal(axis), grid.arrive(grid.keys(cue), figures), by=cue)

    def tile_of(self, pair: tuple[int, int]) -> tuple[int, int]:
        row, column = (
            self.cases.rows(positive)[::-1].index(own)
            for own, positive in zip(pair, (True, False), strict=True)
        )
        return row, column

    def light(self, pair: tuple[int, int]) -> Animation:
        """One tile is outlined, and its two cases stand out in the lanes."""
        row, column = self.tile_of(pair)

        def draw(pen: Pen) -> None:
            tile, area = self.grid.tile(row, column), self.grid.area
            across = Region(area.left, tile.top, tile.left - area.left, tile.height)
            down = Region(tile.left, tile.bottom, tile.width, area.bottom - tile.bottom)
            for key, region in (("row", across), ("column", down)):
                pen.box(key, region, Role.TEXT, fill=0.16, radius=8, layer=Layer.LINE)
            pen.box(
                "tile", tile.grown(-8), Role.TEXT, fill=0.3, weight=Weight.LINE, radius=8, layer=Layer.LINE
            )

        return AnimationGroup(self.grid.sketch("chosen", draw, 0.5), self.lanes.lift(pair))

    def retrace(self, row: int) -> Animation:
        """The step that one case made the curve take."""
        step, cell = self.sweep.row_steps[row], Cell.of(self.sweep.labels[row], True)

        def draw(pen: Pen) -> None:
            arrow = outlines.arrow(self.roc.at_step(step - 1), self.roc.at_step(step), 1.5 * Weight.CURVE)
            pen.shape("", arrow, cell, weight=1.5 * Weight.CURVE, layer=Layer.HANDLE)

        self.grid.sketch(f"steps.{row}", draw)
        return self.grid.trace(f"steps.{row}", run_time=0.7)

    def count_the_pairs(self) -> None:
        cases, sweep, roc, grid, lanes = self.cases, self.sweep, self.roc, self.grid, self.lanes
        lowest = cases.rows(True)[0]
        just_above = next(row for row in cases.rows(False) if sweep.scores[row] > sweep.scores[lowest])
        right, wrong = cases.neighbours[::-1], (lowest, just_above)
        first, second = (
            Pair(self.places.under, tuple(cases.scores(pair))).hide("verdict") for pair in (right, wrong)
        )

        def take_out(card: Pair, pair: tuple[int, int]) -> Animation:
            self.add(card.hide("positive", "negative"))
            return AnimationGroup(
                card.arrive(["positive.case", "negative.case"], map(lanes.figure, pair), 1),
                card.reveal("positive.score", "negative.score", run_time=1),
            )

        with self.beat("pairs", pairs=sweep.pairs, positive=first.data[0], negative=first.data[1]) as beat:
            beat.play(
                roc.conceal("auc", "area", "grid", "curve.0.points"), grid.reveal("tiles", "lit"), at="tiles"
            )
            beat.play(self.light(right), at="take")
            beat.play(take_out(first, right), by="positive")
            beat.play(first.reveal("verdict.sign"), by="higher")
            beat.play(first.reveal("verdict.words"), by="right")
        with self.ask("other_pair", positive=second.data[0], negative=second.data[1]) as beat:
            answer = grid.conceal("chosen", "lit"), roc.conceal("curve")
            beat.play(first.leave(), *answer, lanes.lift(wrong), run_time=0.3)
            beat.play(take_out(second, wrong), self.light(wrong))
        tally = Readout(
            words("right_order"),
            lambda n: words("tally", right=int(n), pairs=sweep.pairs),
            self.places.under.columns(1, 1)[0],
        )
        auc = Readout(words("auc"), sweep.auc, self.places.under.columns(1, 1)[1], ink=Role.CURVE)
        marks: dict[bool, list[str]] = {True: [], False: []}
        for positive in cases.rows(True)[::-1]:
            for negative in cases.rows(False)[::-1]:
                row, column = self.tile_of((positive, negative))
                marks[sweep.scores[positive] >= sweep.scores[negative]].append(f"marks.{row}.{column}")

        def count(share: float) -> None:
            counted = round(share * len(marks[True]))
            grid.unhide(*marks[True][:counted])
            tally.follow(counted)

        with self.beat("auc", right=sweep.ordered_pairs, pairs=sweep.pairs, auc=sweep.auc) as beat:
            beat.play(second.reveal("verdict"), grid.reveal("lit"), roc.reveal("curve"), at="no")
            beat.play(self.retrace(wrong[1]), at="across")
            beat.play(self.retrace(wrong[0]), at="upward")
            beat.play(
                grid.conceal("steps", "chosen"),
                lanes.lift(),
                grid.reveal(*marks[False], run_time=1.2),
                at="wrong",
            )
            beat.play(second.leave(0.3), by="count")
            beat.play(tally.follow(0).enter(0.2), Tween(count, grid, tally), until="total")
            beat.play(auc.enter(), by="value")
            beat.wait_for("pick")
            pairs = [(positive, negative) for positive in cases.rows(True) for negative in cases.rows(False)]
            for place in scattered(sweep.pairs)[:4]:
                self.play(self.light(pairs[place]), run_time=0.25)
                self.wait(0.4)
        self.play(grid.conceal("chosen"), lanes.lift())
        self.keyframe("auc", auc=sweep.auc)
        self.linger()
        self.play(self.leave(keep=[roc, lanes]), roc.reveal("x", "y", "grid", "curve.0.points"))
