"""A threshold is a line that sweeps from one corner, and it solves the puzzle."""

import numpy as np
from manim import Animation

from metric_lectures.stage import (
    SERIES,
    Chapter,
    ClassRocPlot,
    Driver,
    Layer,
    Pen,
    Role,
    Style,
    Weight,
    by,
    morph,
    words,
    written,
)
from metrics_core import Cell

from data import ALARM_AT, ANIMALS, CAT, DOG, FOX, FOXES, INTRUDER, NOT_FOXES, PHOTOS, RANKED, ROWS, names
from widgets.garden_views import carry, case_keys, mark_heights, triangle_in
from widgets.one_vs_one import draw_fox_pairs
from widgets.probability_table import ProbabilityTable

BY_FOX = PHOTOS.against_rest("fox")
# Halfway between each photo's fox probability and the next one down.
CUTS = (BY_FOX.thresholds[1:-1] + BY_FOX.thresholds[2:]) / 2
TOP_THREE = dict(zip(("first", "cat", "second"), RANKED, strict=False))
HIGH = 0.45


class OneVsRest(Chapter):
    def construct(self) -> None:
        self.a_line_for_a_threshold()
        self.sweep_from_the_fox()
        self.count_the_pairs()
        self.the_other_corners()
        self.the_puzzle_solved()

    def draw_heights(self, pen: Pen) -> None:
        for row in TOP_THREE.values():
            side, scores = (1 if row == TOP_THREE["second"] else -1), PHOTOS.scores[row]
            place = self.triangle.at(scores) + by(side * 1.6 * self.triangle.case_width)
            pen.text(str(row), written(scores[FOX]), place, Style.NAME, SERIES[FOX])

    def a_line_for_a_threshold(self) -> None:
        left, right = self.region.halves()
        self.triangle = triangle = triangle_in(self.region, "cut")
        self.roc = roc = ClassRocPlot(PHOTOS, right, active=FOX, names=names(), glyphs=ANIMALS)
        roc.hide("curve", "head", "aucs")
        roc.lit = np.full(3, 0.6)  # A bold curve keeps up with its head in a quick sweep.
        self.add(triangle)
        triangle.positive = "fox"
        self.threshold = Driver(0.95, triangle, roc)
        with self.beat("line") as beat:
            beat.play(self.headline("fox_heading"))
            beat.play(triangle.conceal("regions", "borders", run_time=1), at="forget")
            beat.play(mark_heights(triangle), at="height")
            beat.play(triangle.conceal("levels"), by="line")
            beat.play(triangle.reveal("cut", run_time=0.3), self.threshold.glide(HIGH, 2.5))
        with self.beat("plane") as beat:
            beat.play(triangle.move(left, 1))
            beat.play(roc.enter(), roc.reveal(f"curve.{FOX}", f"head.{FOX}"))
            beat.play(triangle.lift(FOXES), roc.mute("x"), at="up")
            beat.play(triangle.lift(NOT_FOXES), roc.reveal("x"), roc.mute("y"), at="right")

    def draw_tally(self, pen: Pen) -> None:
        point, roc, style = BY_FOX.at(self.threshold.value), self.roc, Style.TITLE.at_most(Style.BODY.size)
        found = words("found", n=point.tp, of=point.positives)
        roc.write(pen, "found", found, roc.at(0.2, 0.7), "right", style, Cell.TP)
        roc.write(pen, "alarms", words("alarms", n=point.fp), roc.at(0.2, 0.5), "right", style, Cell.FP)

    def sweep_from_the_fox(self) -> None:
        roc, triangle = self.roc, self.triangle
        with self.clip("fox-sweep"), self.beat("steps") as beat:
            beat.play(roc.sketch("tally", self.draw_tally), roc.reveal("y"), triangle.lift())
            for cue, threshold in zip(TOP_THREE, (*CUTS[:2], ALARM_AT), strict=True):
                beat.play(self.threshold.glide(threshold, 0.8), at=cue)
        self.keyframe("steps")
        self.linger()

    def count_the_pairs(self) -> None:
        roc, triangle = self.roc, self.triangle
        roc.sketch("pairs", lambda pen: draw_fox_pairs(pen, roc.area))
        right, wrong = ([INTRUDER, TOP_THREE[fox]] for fox in ("first", "second"))
        lit = [tile for row in roc.keys("pairs.lit") for tile in roc.keys(row)]
        scores = case_keys(RANKED[:3], "pairs.scores")
        sizes = {"foxes": BY_FOX.positives, "others": BY_FOX.negatives, "pairs": BY_FOX.pairs}
        with self.beat("area", right=BY_FOX.ordered_pairs, auc=BY_FOX.auc, **sizes) as beat:
            beat.play(self.threshold.glide(0), until="end")
            beat.play(
                roc.conceal("tally", "head"), roc.reveal(f"area.{FOX}"), triangle.conceal("cut"), at="area"
            )
            beat.play(
                carry(RANKED, triangle, roc, "pairs.cases", 2.4), roc.conceal("x", "y", "grid"), at="edges"
            )
            beat.play(
                roc.reveal("pairs.tiles", *scores),
                roc.conceal("area"),
                triangle.sketch("heights", self.draw_heights),
                at="tiles",
            )
            beat.play(roc.reveal(lit[0]), *self.single_out(right), at="lit")
            beat.play(roc.sketch("dark", self.draw_dark_tile), *self.single_out(wrong), at="pair")
            beat.play(roc.reveal(*lit[1:], run_time=1), *self.single_out([]), at="others")
            beat.play(
                self.headline("share", right=BY_FOX.ordered_pairs, pairs=BY_FOX.pairs, auc=BY_FOX.auc),
                at="auc",
            )
        self.keyframe("area")
        self.linger()
        self.play(
            roc.conceal("pairs", "dark"),
            roc.reveal("x", "y", "grid", f"aucs.{FOX}"),
            triangle.conceal("heights"),
        )

    def draw_dark_tile(self, pen: Pen) -> None:
        """Outline the one pair that is out of order: the lowest fox and the highest of the others."""
        tile = self.roc.area.part(1 / BY_FOX.negatives, 1 / BY_FOX.positives, across=0, up=1)
        pen.box("", tile.grown(-8), Role.TEXT, fill=0, weight=Weight.LINE, layer=Layer.FIGURE)

    def single_out(self, rows: list[int]) -> list[Animation]:
        """Pick out these animals, both in the triangle and beside the tiles. With none, bring all back."""
        dimmed = [row for row in ROWS if rows and row not in rows]
        fading = [self.roc.mute(*case_keys(dimmed, "pairs.cases"))] if dimmed else []
        return [self.triangle.lift(rows), self.roc.reveal(*case_keys(rows or ROWS, "pairs.cases")), *fading]

    def turn_to(self, k: int, threshold: float) -> None:
        """Make class `k` the positive one. The picture jumps, so call this while the line is hidden."""
        self.triangle.positive, self.roc.active = PHOTOS.classes[k], k
        self.threshold.jump(threshold)

    def put_the_line_away(self) -> list[Animation]:
        return [self.triangle.conceal("cut", run_time=0.4), self.roc.conceal("head", run_time=0.4)]

    def the_other_corners(self) -> None:
        roc, triangle = self.roc, self.triangle
        self.play(
            triangle.sketch("names", triangle.draw_turning_names, 0.3),
            triangle.conceal("corners", run_time=0.3),
        )
        for last, k in ((FOX, CAT), (CAT, DOG)):
            name = PHOTOS.classes[k]
            with self.beat(name, auc=PHOTOS.aucs[k]) as beat:
                beat.play(
                    *self.put_the_line_away(), roc.mute(f"curve.{last}"), self.headline(f"{name}_heading")
                )
                beat.play(triangle.to(1.6, turned=k + 1.0))
                self.turn_to(k, 1)
                beat.play(
                    triangle.reveal("cut", run_time=0.3), roc.reveal(f"curve.{k}", f"head.{k}", run_time=0.3)
                )
                beat.play(self.threshold.glide(0), until="auc")
                beat.play(roc.reveal(f"aucs.{k}", run_time=0.3))
        with self.beat("three") as beat:
            beat.play(*self.put_the_line_away(), roc.reveal(f"curve.{CAT}", f"curve.{FOX}"), self.headline())
        self.keyframe("three")
        self.linger()

    def the_puzzle_solved(self) -> None:
        table = ProbabilityTable(self.region).hide("threshold")
        with self.beat("across") as beat:
            beat.play(morph(self.triangle, table, run_time=2), self.roc.leave(0.4), self.headline("table"))
            beat.play(self.headline("across"), at="rule")
            beat.play(table.to(read=float(PHOTOS.total)), until="never")
        self.keyframe("across")
        self.linger()
        with self.beat("solved", threshold=ALARM_AT) as beat:
            beat.play(self.headline("down"), table.to(down=1.0))
            beat.play(table.to(2, ranked=1.0), at="order")
            beat.play(self.headline("solved"), at="model")
            beat.play(table.reveal("threshold"), by="threshold")
        self.keyframe("solved")
        self.linger()
        triangle = triangle_in(self.region.halves()[0])
        self.play(morph(table, triangle))
        self.close(keep=[triangle])
