"""The end of the ROC chapter: the area under the curve, as a count of pairs."""

from dataclasses import dataclass

import numpy as np
from manim import Animation, AnimationGroup

from metric_lectures.stage import (
    Chapter,
    Lanes,
    Layer,
    PairGrid,
    Pen,
    Readout,
    Region,
    RocPlot,
    Role,
    Tween,
    Weight,
    outlines,
    scattered,
    words,
)
from metrics_core import Cell

from data import WorkedExample
from widgets.pairs import Pair


@dataclass
class Counting:
    """`under` is the free region beneath the lanes."""

    scene: Chapter
    cases: WorkedExample
    lanes: Lanes
    roc: RocPlot
    grid: PairGrid
    under: Region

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
        step, cell = self.cases.sweep.row_steps[row], Cell.of(self.cases.sweep.labels[row], True)

        def draw(pen: Pen) -> None:
            arrow = outlines.arrow(self.roc.at_step(step - 1), self.roc.at_step(step), 1.5 * Weight.CURVE)
            pen.shape("", arrow, cell, weight=1.5 * Weight.CURVE, layer=Layer.HANDLE)

        self.grid.sketch(f"steps.{row}", draw)
        return self.grid.trace(f"steps.{row}", run_time=0.7)

    def take_out(self, card: Pair, pair: tuple[int, int]) -> Animation:
        """Copies of two cases fly from the lanes to their card."""
        self.scene.add(card.hide("positive", "negative"))
        return AnimationGroup(
            card.arrive(["positive.case", "negative.case"], map(self.lanes.figure, pair), 1),
            card.reveal("positive.score", "negative.score", run_time=1),
        )

    def credits(self) -> dict[str, float]:
        """What each pair adds to the count, which is 1, a half or 0, by the key of its tile's mark."""
        scores, credits = self.cases.sweep.scores, {}
        for row, positive in enumerate(self.cases.rows(True)[::-1]):
            for column, negative in enumerate(self.cases.rows(False)[::-1]):
                credits[f"marks.{row}.{column}"] = (1 + np.sign(scores[positive] - scores[negative])) / 2
        return credits

    def play(self) -> None:
        cases, scores = self.cases, self.cases.sweep.scores
        lowest = cases.rows(True)[0]
        just_above = next(row for row in cases.rows(False) if scores[row] > scores[lowest])
        wrong = lowest, just_above
        self.count_every_pair(wrong, self.show_two_pairs(cases.neighbours[::-1], wrong))

    def show_two_pairs(self, right: tuple[int, int], wrong: tuple[int, int]) -> Pair:
        """One is in the right order, and the other is a question. Returns the question's card."""
        cases, sweep, roc, grid, lanes = self.cases, self.cases.sweep, self.roc, self.grid, self.lanes
        first, second = (
            Pair(self.under, tuple(cases.scores(pair))).hide("verdict") for pair in (right, wrong)
        )
        with self.scene.beat(
            "pairs", pairs=sweep.pairs, positive=first.data[0], negative=first.data[1]
        ) as beat:
            beat.play(
                roc.conceal("auc", "area", "grid", "curve.0.points"), grid.reveal("tiles", "lit"), at="tiles"
            )
            beat.play(self.light(right), at="take")
            beat.play(self.take_out(first, right), by="positive")
            beat.play(first.reveal("verdict.sign"), by="higher")
            beat.play(first.reveal("verdict.words"), by="right")
        with self.scene.ask("other_pair", positive=second.data[0], negative=second.data[1]) as beat:
            answer = grid.conceal("chosen", "lit"), roc.conceal("curve")
            beat.play(first.leave(), *answer, lanes.lift(wrong), run_time=0.3)
            beat.play(self.take_out(second, wrong), self.light(wrong))
        return second

    def count_every_pair(self, wrong: tuple[int, int], card: Pair) -> None:
        cases, sweep, roc, grid, lanes = self.cases, self.cases.sweep, self.roc, self.grid, self.lanes
        left, right = self.under.columns(1, 1)
        tally = Readout(words("right_order"), lambda n: words("tally", right=n, pairs=sweep.pairs), left)
        auc = Readout(words("auc"), sweep.auc, right, ink=Role.CURVE)
        crosses = [key for key, credit in self.credits().items() if not credit]
        credits = {key: credit for key, credit in self.credits().items() if credit}

        def count(share: float) -> None:
            counted = list(credits)[: round(share * len(credits))]
            grid.unhide(*counted)
            tally.follow(sum(credits[key] for key in counted))

        has_ties = 0.5 in credits.values()
        is_square = all(cases.kind(sweep.row_steps[row]) != "tie" for row in wrong)
        told = {"right": sweep.ordered_pairs, "pairs": sweep.pairs, "ties": has_ties, "square": is_square}
        with self.scene.beat("auc", auc=sweep.auc, **told) as beat:
            beat.play(card.reveal("verdict"), grid.reveal("lit"), roc.reveal("curve"), at="no")
            beat.play(self.retrace(wrong[1]), at="across")
            beat.play(self.retrace(wrong[0]), at="upward")
            beat.play(
                *[roc.conceal("curve")] * has_ties,  # It would cut through the tiles of ties.
                grid.conceal("steps", "chosen"),
                lanes.lift(),
                grid.reveal(*crosses, run_time=1.2),
                at="wrong",
            )
            beat.play(card.leave(0.3), by="count")
            beat.play(tally.follow(0).enter(0.2), Tween(count, grid, tally), until="total")
            beat.play(auc.enter(), by="value")
            beat.wait_for("pick")
            pairs = [(positive, negative) for positive in cases.rows(True) for negative in cases.rows(False)]
            for place in scattered(sweep.pairs)[:4]:
                self.scene.play(self.light(pairs[place]), run_time=0.25)
                self.scene.wait(0.4)
        self.scene.play(grid.conceal("chosen"), lanes.lift())
        self.scene.keyframe("auc", auc=sweep.auc)
        self.scene.linger()
        self.scene.play(
            self.scene.leave(keep=[roc, lanes]),
            roc.reveal(*["curve"] * has_ties, "x", "y", "grid", "curve.0.points"),
        )
