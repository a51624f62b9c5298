"""A threshold moves along the curves. Only separating the classes moves the curves themselves."""

import numpy as np
from manim import PI, Animation, Create, FadeIn, FadeOut, ReplacementTransform, VGroup

from metric_lectures.stage import (
    Axis,
    Box,
    Chapter,
    Crowd,
    Distributions,
    Figure,
    Handle,
    Label,
    Pill,
    PrPlane,
    RocPlane,
    Role,
    Scale,
    Threshold,
    Tween,
    at,
    block,
    dashed,
    hop,
    line,
    rise,
    rounded_up,
    staggered,
    words,
    written,
)
from metrics_core import Sweep, separated_classes, ten_people

STRIP = Box(150, 200, 1620, 200)
KILOGRAMS, SCORES = Scale(STRIP, 38, 100), Scale(STRIP, -3.4, 7.6)
ROC, PR = Box(190, 510, 390, 390), Box(1090, 510, 390, 390)
SHIFT, OVERLAPPING, APART = 15, 1.2, 4
BIN = 0.2


class Separation(Chapter):
    def construct(self) -> None:
        self.the_threshold_rides_the_curves()
        self.shift_the_positives()
        self.multiply_into_crowds()
        with self.clip("separation"):
            self.pull_apart_and_push_together()
        self.the_moral()
        self.close()

    def the_threshold_rides_the_curves(self) -> None:
        sweep = ten_people()
        self.planes = RocPlane(sweep, ROC, whole=True), PrPlane(sweep, PR, whole=True)
        self.areas = [
            Label("", at(box.right + 40, box.y + 40), size=96, ink=Role.CURVE, bold=True, align="left")
            for box in (ROC, PR)
        ]
        names = [
            Label(words(name), at(box.right + 44, box.y - 50), size=44, bold=True, align="left")
            for name, box in (("auc", ROC), ("ap", PR))
        ]
        self.load(sweep)
        self.axis = Axis(KILOGRAMS, words("axis"), range(40, 100, 10))
        rows = zip(sweep.labels, sweep.scores, strict=True)
        self.figures = [Figure(positive, foot(positive, kg)) for positive, kg in rows]
        self.axis.add(
            line(KILOGRAMS.point(KILOGRAMS.low, 100), KILOGRAMS.point(KILOGRAMS.high, 100), ink=Role.LINE)
        )
        self.handle = Handle(KILOGRAMS, lambda kg: words("threshold", value=rounded_up(kg)))
        threshold = Threshold(sweep, 75, self.handle, *self.planes)
        with self.beat("ride") as beat:
            guesses = [plane.guess for plane in self.planes]
            beat.play(
                self.headline(),
                FadeIn(self.axis, *self.figures, self.handle, *self.planes, *guesses, *names, *self.areas),
                run_time=0.7,
            )
            beat.play(threshold.glide(51), until=1)
            self.grip = Pill(words("shift", shift=0), at(KILOGRAMS.x(64), STRIP.top - 28))
            beat.play(FadeOut(self.handle), *(FadeOut(plane.head, plane.halo) for plane in self.planes))
            beat.play(rise(self.grip), at=1.6)

    def shift_the_positives(self) -> None:
        def shift(kg: float) -> None:
            sweep = ten_people(shift=kg)
            for figure, score in zip(self.figures, sweep.scores, strict=True):
                figure.stand_at(foot(figure.positive, score))
            self.grip.show(words("shift", shift=kg), at(KILOGRAMS.x(64 + kg), STRIP.top - 28))
            self.load(sweep)

        area = ten_people(shift=SHIFT).auc
        with self.beat("shift", shift=SHIFT, area=area) as beat:
            beat.play(
                Tween(shift, *self.figures, self.grip, *self.planes, *self.areas, end=SHIFT),
                at=0.4,
                until=2.3,
            )
        self.keyframe("shift", area=area)

    def multiply_into_crowds(self) -> None:
        sweep = separated_classes(OVERLAPPING)
        self.hills = Distributions(sweep, SCORES, bandwidth=0.25)
        axis = Axis(SCORES, words("score"), range(-2, 7, 2))
        crowds, bursts = VGroup(), []
        for positive in (False, True):
            parents = [figure for figure in self.figures if figure.positive == positive]
            families = np.array_split(stacked(sweep.scores[sweep.labels == positive], positive), len(parents))
            for parent, family in zip(parents, families, strict=True):
                crowds.add(Crowd(family, 5.5, Role.TEXT, positive=positive))
                seed = Crowd(
                    np.tile(parent.get_center(), (len(family), 1)), 5.5, Role.TEXT, positive=positive
                )
                bursts.append(ReplacementTransform(seed, crowds[-1]))
        curves = [part for plane in self.planes for part in (plane.curve, plane.marks)]
        with self.beat("crowds") as beat:
            beat.play(FadeOut(self.grip, self.axis, *curves, *self.areas), FadeIn(axis), at=0.3, run_time=0.5)
            beat.play(FadeOut(*self.figures, run_time=0.5), staggered(bursts, 2.4), until=1)
            self.load(sweep)
            beat.play(*(Create(plane.curve) for plane in self.planes), rise(*self.areas), run_time=0.8)
            self.grip.show(words("distance", distance=OVERLAPPING), at(SCORES.x(OVERLAPPING), STRIP.top - 28))
            beat.play(FadeOut(crowds), FadeIn(self.hills), rise(self.grip, legend()), at=1.5)
        self.distance = OVERLAPPING

    def pull_apart_and_push_together(self) -> None:
        area = separated_classes(OVERLAPPING).auc
        with self.beat("overlap", distance=OVERLAPPING, area=area) as beat:
            centres = [
                dashed(SCORES.point(score), SCORES.point(score, 178), Role.CURVE, 3)
                for score in (0, OVERLAPPING)
            ]
            gap = VGroup(
                *centres, line(SCORES.point(0, 60), SCORES.point(OVERLAPPING, 60), ink=Role.CURVE, width=8)
            )
            beat.play(Create(gap), at=0.2, run_time=1.5)
            areas = VGroup(*(plane.area() for plane in self.planes))
            beat.play(FadeIn(areas), hop(*self.areas), at=1)
        self.keyframe("overlap", area=area)
        self.play(FadeOut(gap, areas), run_time=0.4)
        with self.beat("apart", distance=APART) as beat:
            beat.play(self.separate(APART), until=1)
        with self.beat("together", area=separated_classes(0).auc) as beat:
            beat.play(self.separate(0), until=1.1)
            names = (
                Label(words("diagonal"), ROC.point(0.58, 0.46), size=30, ink=Role.MUTED).rotate(PI / 4),
                Label(words("baseline"), PR.point(0.5, 0.42), size=30, ink=Role.MUTED),
            )
            beat.play(rise(names[0]))
            beat.play(rise(names[1]), at=1.45)
            beat.play(hop(*self.areas), at=1.8)
        self.keyframe("together")
        self.play(FadeOut(*names), run_time=0.4)

    def the_moral(self) -> None:
        sweep = separated_classes(OVERLAPPING)
        handle = Handle(SCORES, lambda score: words("cut"))
        with self.beat("moral") as beat:
            beat.play(self.separate(OVERLAPPING), until=0.9)
            threshold = Threshold(sweep, 2, handle, *self.planes)
            heads = [part for plane in self.planes for part in (plane.halo, plane.head)]
            beat.play(FadeOut(self.grip), FadeIn(handle, *heads), at=1, run_time=0.4)
            beat.play(threshold.glide(0), until=2)
            beat.play(FadeOut(handle, *heads), FadeIn(self.grip), run_time=0.4)
            beat.play(self.separate(2.6), until=3)

    def separate(self, distance: float) -> Animation:
        def move(distance: float) -> None:
            sweep = separated_classes(distance)
            self.hills.load(sweep)
            self.grip.show(words("distance", distance=distance), at(SCORES.x(distance), STRIP.top - 28))
            self.load(sweep)

        start, self.distance = self.distance, distance
        return Tween(move, self.hills, self.grip, *self.planes, *self.areas, start=start, end=distance)

    def load(self, sweep: Sweep) -> None:
        for plane, label, area in zip(self.planes, self.areas, (sweep.auc, sweep.ap), strict=True):
            plane.load(sweep)
            label.set_text(written(area))


def legend() -> VGroup:
    entries = VGroup()
    for name, y, fill, width in (("positive", 220, 0.55, 0), ("negative", 270, 0, 3)):
        entries.add(block(Box.centered(1640, y, 36, 26), Role.TEXT, fill=fill, width=width, radius=4))
        entries.add(Label(words(name), at(1674, y), size=30, ink=Role.MUTED, align="left"))
    return entries


def foot(positive: bool, kg: float) -> np.ndarray:
    """Positives get a lane of their own, so that they can slide past the negatives."""
    return KILOGRAMS.point(kg, 105 if positive else 5)


def stacked(scores: np.ndarray, positive: bool) -> np.ndarray:
    """A histogram of dots. The two classes take opposite halves of each bin."""
    bins = np.floor(scores / BIN)
    levels = np.arange(len(bins)) - np.searchsorted(bins, bins)
    middles = (bins + (0.75 if positive else 0.25)) * BIN
    return np.array([SCORES.point(x, 8 + 12 * level) for x, level in zip(middles, levels, strict=True)])
