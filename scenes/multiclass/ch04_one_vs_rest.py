"""A threshold is a line that sweeps from one corner, and it solves the puzzle."""

import numpy as np
from manim import Animation

from metric_lectures.stage import SERIES, Chapter, Driver, PairGrid, Pen, Style, words
from metrics_core import Cell

from data import ALARM_AT, CAT, DOG, FOX, FOXES, PHOTOS
from widgets.garden_views import case_keys, halves_of, lower_half, mark_heights, rocs_in, triangle_in

BY_FOX = PHOTOS.against_rest("fox")
# Halfway between each photo's fox probability and the next one down.
PAST = (BY_FOX.thresholds[1:-1] + BY_FOX.thresholds[2:]) / 2
RANKED = np.argsort(-BY_FOX.scores)
HIGH = 0.6


class OneVsRest(Chapter):
    def construct(self) -> None:
        self.a_line_for_a_threshold()
        self.sweep_from_the_fox()
        self.the_other_corners()
        self.the_puzzle_solved()

    def a_line_for_a_threshold(self) -> None:
        left, right = halves_of(self.region)
        self.triangle = triangle = triangle_in(left)
        self.roc = roc = rocs_in(right, FOX).hide("x", "y", "curve", "head", "aucs")
        self.add(triangle)
        triangle.positive, triangle.coloured = "fox", 0.0
        self.line = Driver(0.95, triangle.hide("cut"), roc)
        with self.beat("line") as beat:
            beat.play(self.headline(), triangle.move(self.region))
            beat.play(triangle.conceal("regions", "borders", run_time=1), at="forget")
            beat.play(mark_heights(triangle), at="height")
            beat.play(triangle.conceal("levels"), by="line")
            beat.play(triangle.reveal("cut", run_time=0.3), self.line.glide(HIGH, 2.5))
            beat.play(triangle.to(coloured=1.0), at="rest")
        with self.ask("where") as beat:
            beat.play(
                self.line.glide(0.45),
                self.look_at(lower_half(triangle)),
                triangle.conceal("cut.pill"),
            )
            beat.play(self.point_at(*(triangle[key] for key in case_keys(FOXES))), at="both")
        with self.beat("plane") as beat:
            beat.play(triangle.move(left), self.point_at(), self.look_at(), triangle.reveal("cut.pill"))
            beat.play(roc.enter(), roc.reveal(f"curve.{FOX}", f"head.{FOX}"))
            beat.play(roc.reveal("y"), at="up")
            beat.play(roc.reveal("x"), at="right")

    def draw_tally(self, pen: Pen) -> None:
        point, roc = BY_FOX.at(self.line.value), self.roc
        found = words("found", n=point.tp, of=point.positives)
        roc.write(pen, "found", found, roc.at(0.2, 0.72), "right", Style.NAME, Cell.TP)
        roc.write(pen, "alarms", words("alarms", n=point.fp), roc.at(0.2, 0.6), "right", Style.NAME, Cell.FP)

    def draw_tiles(self, pen: Pen) -> None:
        """A row for each fox, and a column for each other animal."""
        PairGrid.draw_tiles(pen, BY_FOX, self.roc.area, SERIES[FOX], marked=False)

    def sweep_from_the_fox(self) -> None:
        roc, line, triangle = self.roc, self.line, self.triangle
        tally = roc.sketch("tally", self.draw_tally)
        with self.clip("fox-sweep"):
            with self.beat("steps") as beat:
                beat.play(self.headline("fox_heading"), tally)
                beat.play(line.glide(PAST[0], 1.4), by="first")
                beat.play(line.glide(PAST[1], 1.4), by="cat")
                beat.play(line.glide(ALARM_AT, 1.4), by="second")
                beat.play(self.point_at(triangle[f"cases.{RANKED[1]}"]), at="almost")
            self.keyframe("steps")
            with self.beat(
                "area",
                foxes=BY_FOX.positives,
                others=BY_FOX.negatives,
                right=BY_FOX.ordered_pairs,
                pairs=BY_FOX.pairs,
                auc=BY_FOX.auc,
            ) as beat:
                beat.play(line.glide(0), until="end")
                beat.play(roc.conceal("tally"), roc.reveal(f"area.{FOX}"), at="area")
                beat.play(roc.sketch("tiles", self.draw_tiles), roc.conceal("grid"), by="tiles")
                unlit = roc.area.part(1 / BY_FOX.negatives, 1 / BY_FOX.positives, across=0, up=1)
                beat.play(
                    self.point_at(unlit, *(triangle[key] for key in case_keys(RANKED[1:3].tolist()))),
                    at="pair",
                )
                beat.play(roc.conceal("tiles"), roc.reveal("grid", f"aucs.{FOX}"), at="auc")

    def turn_to(self, k: int, threshold: float) -> None:
        """Make class `k` the positive one. The picture jumps, so call this while the line is hidden."""
        self.triangle.positive, self.roc.active = PHOTOS.classes[k], k
        self.line.jump(threshold)

    def put_the_line_away(self) -> list[Animation]:
        return [
            self.triangle.conceal("cut", run_time=0.4),
            self.triangle.to(0.4, coloured=0.0),
            self.roc.conceal("head", "area", run_time=0.4),
        ]

    def the_other_corners(self) -> None:
        roc, triangle = self.roc, self.triangle
        for k in (CAT, DOG):
            name = PHOTOS.classes[k]
            with self.beat(name, auc=PHOTOS.aucs[k]) as beat:
                beat.play(*self.put_the_line_away(), self.headline(f"{name}_heading"))
                self.turn_to(k, 1)
                shown = roc.reveal(f"curve.{k}", f"head.{k}", run_time=0.4)
                beat.play(triangle.reveal("cut", run_time=0.4), triangle.to(0.4, coloured=1.0), shown)
                beat.play(self.line.glide(0), until="auc")
                beat.play(roc.reveal(f"aucs.{k}", run_time=0.3))
        with self.beat("three") as beat:
            beat.play(*self.put_the_line_away(), self.headline())
            beat.play(self.point_at(roc["aucs"]), at="each")
        self.keyframe("three")

    def the_puzzle_solved(self) -> None:
        roc, triangle = self.roc, self.triangle
        with self.beat("solved", threshold=ALARM_AT) as beat:
            beat.play(
                roc.conceal(f"curve.{CAT}", f"curve.{DOG}", f"aucs.{CAT}", f"aucs.{DOG}"),
            )
            beat.play(self.point_at(*(triangle[key] for key in case_keys(FOXES))), at="order")
            beat.play(triangle.reveal("borders", f"regions.{FOX}"), self.point_at(), at="rule")
            roc.whole = True
            self.turn_to(FOX, HIGH)
            beat.play(
                self.headline("solved"),
                triangle.reveal("cut"),
                triangle.to(0.6, coloured=1.0),
                triangle.mute("borders"),
                roc.reveal(f"head.{FOX}", "tally"),
                at="model",
            )
            beat.play(self.line.glide(ALARM_AT), by="threshold")
            beat.play(self.point_at(roc["tally"]), at="both")
        self.keyframe("solved")
        self.close()
