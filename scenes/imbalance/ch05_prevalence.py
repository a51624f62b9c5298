"""Negatives pour in. ROC stands still, false alarms pile up, and PR sinks."""

import math

from manim import Create, FadeIn, FadeOut, Transform, VGroup

from metric_lectures.stage import (
    Box,
    Chapter,
    Label,
    Layer,
    PopulationField,
    PrPlane,
    RocPlane,
    Role,
    Tween,
    at,
    color,
    hop,
    ring,
    rise,
    words,
)
from metrics_core import Cell, rare_positives

FIELD = Box(102, 290, 760, 590)
ROC, PR = Box(980, 300, 366, 366), Box(1450, 300, 366, 366)
THRESHOLD = 1.2
NEGATIVES = (50, 200, 950, 4950)


class Prevalence(Chapter):
    def construct(self) -> None:
        self.balanced()
        with self.clip("prevalence"):
            self.pour_in("first", NEGATIVES[1])
            self.pour_in("second", NEGATIVES[2])
            self.keyframe("second", negatives=self.point.negatives)
            self.pour_in("third", NEGATIVES[3])
        self.the_verdict()
        self.close()

    def balanced(self) -> None:
        self.first = sweep = rare_positives(NEGATIVES[0])
        self.field = PopulationField(FIELD, capacity=room_for(NEGATIVES[1]), flagged_share=0.23)
        self.planes = roc, pr = RocPlane(sweep, ROC, whole=True), PrPlane(sweep, PR, whole=True)
        self.size = Label("", at((ROC.left + PR.right) / 2, 170), size=44, bold=True)
        self.tally = {
            Cell.FP: Label("", at(96, 184), size=40, ink=Cell.FP, bold=True, align="left"),
            Cell.TP: Label("", at(96, 246), size=40, ink=Cell.TP, bold=True, align="left"),
            Cell.FN: Label("", at(FIELD.right + 6, 246), size=40, ink=Cell.FN, bold=True, align="right"),
        }
        self.areas = [Label("", at(box.x, 790), size=56, ink=Role.CURVE, bold=True) for box in (ROC, PR)]
        self.rates = [Label("", at(box.x, 880), size=44, bold=True) for box in (ROC, PR)]
        self.live = VGroup(
            self.field, roc, pr, pr.guess, self.size, *self.tally.values(), *self.areas, *self.rates
        )
        self.load(NEGATIVES[0])
        point = self.point
        with self.beat(
            "start", positives=point.positives, negatives=point.negatives, tp=point.tp, fp=point.fp
        ) as beat:
            frames = [
                VGroup(plane.plane, plane.titled(words(name)))
                for plane, name in zip(self.planes, ("roc", "pr"), strict=True)
            ]
            beat.play(self.headline(), rise(self.field.walls, *frames, run_time=1.4))
            beat.play(
                rise(
                    self.field.crowds[Cell.TP],
                    self.field.crowds[Cell.FN],
                    self.tally[Cell.TP],
                    self.tally[Cell.FN],
                    run_time=1.2,
                ),
                at=1,
            )
            beat.play(rise(self.field.crowds[Cell.TN], self.field.crowds[Cell.FP], self.size), at=2)
            beat.play(rise(self.tally[Cell.FP]), at=2.7)
            heads = [part for plane in self.planes for part in (plane.guess, plane.halo, plane.head)]
            curves = [Create(plane.curve) for plane in self.planes]
            beat.play(*curves, FadeIn(*heads), rise(*self.areas, *self.rates), at=3, run_time=1.5)
        self.add(self.live)
        self.wait(1)
        self.keyframe("start")
        # Where PR began, to measure its fall against.
        self.add(pr.curve.copy().set_stroke(color(Role.MUTED), width=1.6).set_z_index(Layer.LINE))

    def pour_in(self, beat_id: str, negatives: int) -> None:
        start, after = self.point.negatives, rare_positives(negatives).at(THRESHOLD)

        def pour(progress: float) -> None:
            self.load(round(start * (negatives / start) ** progress))
            self.field.rain(progress)

        with self.beat(beat_id, negatives=negatives, fp=after.fp, precision=after.precision) as beat:
            if start > NEGATIVES[0]:
                beat.play(self.field.zoom_to(room_for(negatives)))
            beat.play(Tween(pour, self.live), until=2.2)
            if start == NEGATIVES[0]:
                beat.play(rise(Label(words("at_first"), PR.point(0.84, 0.955), size=28, ink=Role.MUTED)))
            beat.play(hop(self.rates[1]), at=2.7)

    def the_verdict(self) -> None:
        sweep = self.planes[0].sweep
        marks = [
            ring(Box.around(label).grown(12)) for label in (self.areas[0], self.tally[Cell.FP], self.areas[1])
        ]
        with self.beat("verdict", auc=sweep.auc, ap_before=self.first.ap, ap=sweep.ap) as beat:
            beat.play(self.headline("verdict"), Create(marks[0]))
            beat.play(Transform(marks[0], marks[1]), at=1)
            beat.play(Transform(marks[0], marks[2]), at=2)
        self.play(FadeOut(marks[0]), run_time=0.5)
        self.wait(0.8)
        self.keyframe("verdict")

    def load(self, negatives: int) -> None:
        sweep = rare_positives(negatives)
        self.point = point = sweep.at(THRESHOLD)
        self.field.show(point)
        for plane in self.planes:
            plane.load(sweep)
            plane.show(point)
            plane.tick(math.inf)
        self.size.set_text(words("mix", positives=point.positives, negatives=negatives))
        for cell, name in ((Cell.TP, "found"), (Cell.FP, "false_alarms"), (Cell.FN, "missed")):
            self.tally[cell].set_text(words(name, n=point[cell]))
        self.areas[0].set_text(words("auc_is", auc=sweep.auc))
        self.areas[1].set_text(words("ap_is", ap=sweep.ap))
        self.rates[0].set_text(words("fpr_is", fpr=point.fpr))
        self.rates[1].set_text(words("precision_is", precision=point.precision))


def room_for(negatives: int) -> int:
    """The field's capacity: everyone, and some air above them."""
    return round(1.3 * rare_positives(negatives).total)
