"""One sweep over rare positives draws a fine ROC curve and a poor PR curve. Both are true."""

import numpy as np
from manim import FadeIn, FadeOut, ReplacementTransform, Transform, VGroup

from metric_lectures.stage import (
    Axis,
    Box,
    Chapter,
    Crowd,
    Distributions,
    Handle,
    Label,
    PrPlane,
    Readout,
    RocPlane,
    Role,
    Scale,
    Threshold,
    arrow,
    at,
    by,
    grid,
    hop,
    rise,
    scattered,
    spotlight,
    words,
    written,
)
from metrics_core import Cell, rare_positives

SCORES = Scale(Box(150, 200, 1620, 220), -3.4, 4.2)
LARGE = Scale(Box(150, 200, 1620, 660), SCORES.low, SCORES.high)
ROC, PR = Box(190, 520, 380, 380), Box(1090, 520, 380, 380)
HILLS = Box(80, 134, 1760, 346)
WAITING = Box(1160, 220, 280, 140)
THRESHOLD = 1.2
BANDWIDTH = 0.25


class TwoViews(Chapter):
    def construct(self) -> None:
        self.two_hills()
        self.drawn_to_scale()
        self.one_sweep()
        self.two_areas()
        self.which_is_lying()
        self.roc_asks_about_ranking()
        self.pr_asks_about_alarms()
        self.close()

    def two_hills(self) -> None:
        self.sweep = sweep = rare_positives(950)
        self.hills = hills = Distributions(sweep, LARGE, BANDWIDTH)
        self.axis = Axis(LARGE, words("score"), range(-3, 4))
        self.names = VGroup(
            Label(
                words("negatives", n=sweep.negatives),
                LARGE.point(-1.3, 400),
                size=48,
                bold=True,
                align="right",
            ),
            Label(
                words("positives", n=sweep.positives),
                LARGE.point(2.6, 400),
                size=48,
                bold=True,
                align="left",
            ),
        )
        places, order = grid(Box(360, 220, 1200, 480), 20, sweep.total), scattered(sweep.total)
        negatives = Crowd(places[order >= sweep.positives], 9, Role.MUTED, positive=False)
        positives = Crowd(places[order < sweep.positives], 10, Role.TEXT, positive=True)
        with self.beat("hills") as beat:
            beat.play(self.headline(), FadeIn(self.axis, negatives, positives))
            # The positives wait to one side, or they would hover over the negatives' hill and its name.
            aside = Crowd(grid(WAITING, 5, sweep.positives), 10, Role.TEXT, positive=True)
            beat.play(self.fall(negatives, Cell.TN), Transform(positives, aside), at=0.7, run_time=1.1)
            beat.play(FadeOut(negatives), FadeIn(hills.parts[Cell.TN]), rise(self.names[0]))
            beat.play(self.fall(positives, Cell.FN), at=1.5, run_time=1.1)
            beat.play(FadeOut(positives), FadeIn(hills.parts[Cell.FN]), rise(self.names[1]))
            beat.play(hop(self.names[1]), at=2.2)
        self.add(hills)

    def fall(self, crowd: Crowd, cell: Cell) -> Transform:
        scores = self.sweep.scores[self.sweep.labels == cell.positive]
        floor = np.array([LARGE.point(score, 8) for score in scores])
        return Transform(crowd, Crowd(floor, 6, Role.TEXT, positive=cell.positive))

    def drawn_to_scale(self) -> None:
        self.pointer = arrow(LARGE.point(2.9, 356), LARGE.point(1.6, 22), Role.TEXT)
        with self.beat("scale", times=self.sweep.negatives / self.sweep.positives) as beat:
            beat.play(hop(self.names[0]), at=0.6)
            beat.play(self.hills.rescale(to_scale=True), at=1, until=1.6)
            beat.play(rise(self.pointer))

    def one_sweep(self) -> None:
        self.planes = roc, pr = RocPlane(self.sweep, ROC), PrPlane(self.sweep, PR)
        handle = Handle(SCORES, lambda score: words("threshold", value=score))
        self.threshold = Threshold(self.sweep, 3.9, handle, *self.planes)
        self.tally = VGroup(
            Readout(
                Label("", at(1770, 236), size=36, ink=Cell.TP, bold=True, align="right"),
                lambda point: words("found", n=point.tp),
            ),
            Readout(
                Label("", at(1770, 290), size=36, ink=Cell.FP, bold=True, align="right"),
                lambda point: words("false_alarms", n=point.fp),
            ),
        )
        self.titles = [
            Label(words(name), at(box.right + 44, box.top + 30), size=48, bold=True, align="left")
            for name, box in (("roc", ROC), ("pr", PR))
        ]
        with self.beat("sweep") as beat:
            large, self.hills = self.hills, Distributions(self.sweep, SCORES, BANDWIDTH, to_scale=True)
            self.threshold.drive(self.hills)
            axis = Axis(SCORES, words("score"), range(-3, 4))
            shrink = ReplacementTransform(large, self.hills), ReplacementTransform(self.axis, axis)
            beat.play(FadeOut(self.names, self.pointer, run_time=0.4), *shrink)
            beat.play(FadeIn(handle, roc, roc.guess, pr, pr.guess, *self.titles), run_time=0.6)
            beat.play(self.threshold.glide(2.6), until=1)
            self.threshold.drive(*self.tally)
            self.add(self.tally)
            beat.play(self.threshold.glide(1.5), until=2)
            beat.play(self.threshold.glide(0.6), until=3)
            beat.play(self.threshold.glide(-3.35), until=4)
        for plane in self.planes:
            plane.keep_whole()

    def two_areas(self) -> None:
        sweep = self.sweep
        level = Label(
            words("baseline", level=sweep.prevalence),
            PR.point(1, sweep.prevalence) + by(44),
            size=30,
            ink=Role.MUTED,
            align="left",
        )
        with self.beat("areas", auc=sweep.auc, ap=sweep.ap) as beat:
            beat.play(self.threshold.glide(THRESHOLD), until=0.4)
            for place, plane, name, area in zip(
                (0.4, 1.2), self.planes, ("auc", "ap"), (sweep.auc, sweep.ap), strict=True
            ):
                x = plane.box.right + 44
                texts = (
                    Label(words(name), at(x, 690), size=40, ink=Role.MUTED, align="left"),
                    Label(written(area), at(x - 4, 770), size=96, ink=Role.CURVE, bold=True, align="left"),
                )
                beat.play(FadeIn(plane.area()), rise(*texts), at=place)
            beat.play(rise(level))
        self.keyframe("areas", auc=sweep.auc, ap=sweep.ap)

    def which_is_lying(self) -> None:
        with self.ask("lying") as beat:
            beat.play(self.headline("lying"), hop(*self.titles), at=1)

    def roc_asks_about_ranking(self) -> None:
        self.veil = spotlight(HILLS, Box(110, 490, 800, 470))
        with self.beat("neither") as beat:
            beat.play(FadeIn(self.veil), FadeOut(self.tally), at=0.7)
            beat.play(self.hills.rescale(to_scale=False), at=1.3, until=1.9)
            beat.play(self.headline("roc_asks"), at=2)
        self.keyframe("neither")

    def pr_asks_about_alarms(self) -> None:
        with self.beat("real") as beat:
            beat.play(
                FadeOut(self.veil), FadeIn(veil := spotlight(HILLS, Box(1010, 490, 830, 470))), run_time=0.6
            )
            beat.play(self.hills.rescale(to_scale=True), until=1)
            beat.play(self.headline("pr_asks"), rise(*self.tally))
            beat.play(FadeOut(veil), at=2)
        self.keyframe("real")
