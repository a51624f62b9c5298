"""The same fifty false alarms, over FPR's denominator and over precision's."""

import numpy as np
from manim import Create, FadeIn, FadeOut, ReplacementTransform, Transform, VGroup

from metric_lectures.stage import (
    Box,
    Chapter,
    Crowd,
    Definition,
    Figure,
    Label,
    Plane,
    Role,
    arrow,
    at,
    by,
    dashed,
    dot,
    grid,
    hop,
    line,
    rise,
    scattered,
    staggered,
    swap,
    words,
)
from metrics_core import Cell, Metric
from metrics_core.examples import NEEDLE_FOUND as TEST

TOWN = Box(96, 190, 1168, 730)
RULE = 300
ABOVE, BELOW = Box(342, RULE - 66, 600, 48), Box(162, RULE + 18, 960, 600)
PLANE = Box(1380, 480, 400, 400)
ASIDE = 1510


class Denominators(Chapter):
    def construct(self) -> None:
        self.a_better_test()
        self.false_alarms_vanish()
        self.a_fine_looking_point()
        self.ask_as_a_patient()
        self.precision()
        self.side_by_side()
        self.close()

    def a_better_test(self) -> None:
        places = grid(TOWN, 25, TEST.total)[scattered(TEST.total, seed=4)]
        ill, alarms, cleared = np.split(places, [TEST.tp, TEST.flagged])
        self.found = Crowd(ill, 14, Role.TEXT, positive=True)
        self.alarms, self.cleared = (Crowd(part, 10, Role.LINE, positive=False) for part in (alarms, cleared))
        self.tally = VGroup(
            Label(words("found", n=TEST.tp), at(1570, 460), size=60, ink=Cell.TP, bold=True),
            Label(
                words("false_alarms", n=TEST.fp),
                at(1570, 600),
                size=60,
                ink=Cell.FP,
                bold=True,
                max_width=500,
            ),
        )
        with self.beat("better", tp=TEST.tp, fp=TEST.fp) as beat:
            beat.play(self.headline(), FadeIn(self.cleared, self.alarms, self.found))
            beat.play(self.found.animate.paint(Cell.TP), rise(self.tally[0]), at=1.1)
            flag = Transform(self.alarms, Crowd(alarms, 13, Cell.FP, positive=False))
            beat.play(
                flag,
                self.cleared.animate.paint(Cell.TN).set_stroke(opacity=0.55),
                rise(self.tally[1]),
                at=2.1,
            )

    def false_alarms_vanish(self) -> None:
        seats = grid(BELOW, 25, TEST.negatives)[scattered(TEST.negatives, seed=1)]
        self.top = Crowd(grid(ABOVE, 2, TEST.fp), 10, Cell.FP, positive=False)
        self.rule = line(at(BELOW.left - 10, RULE), at(BELOW.right + 10, RULE), ink=Role.TEXT, width=5)
        self.formula = Definition(Metric.FPR, ASIDE, RULE, size=40)
        with self.beat("fpr", negatives=TEST.negatives, fpr=TEST.fpr) as beat:
            beat.play(FadeOut(self.tally), self.found.animate.set_fill(opacity=0), at=0.3)
            sink = (
                Transform(self.alarms, Crowd(seats[: TEST.fp], 9, Cell.FP, positive=False)),
                Transform(
                    self.cleared,
                    Crowd(
                        nearest_first(seats[TEST.fp :], self.cleared.centers), 9, Cell.TN, positive=False
                    ).set_stroke(opacity=0.55),
                ),
            )
            beat.play(*sink, Create(self.rule), rise(self.formula), at=1, run_time=1.5)
            beat.play(ReplacementTransform(self.alarms.copy(), self.top), at=1.6, until=2)
            beat.play(self.cleared.animate.set_stroke(opacity=0.9), at=2.4)
            worked = Definition(Metric.FPR, ASIDE, RULE, size=40, counts=TEST)
            beat.play(self.formula.change_into(worked), at=3.45)
        self.formula = worked

    def a_fine_looking_point(self) -> None:
        plane = Plane(PLANE, words("fpr"), words("tpr_axis"))
        spot = PLANE.point(TEST.fpr or 0, TEST.recall or 0)
        marker = dot(PLANE.point(TEST.fpr or 0, 0), 14, Role.CURVE)
        name = VGroup(
            arrow(spot + by(70, 70), spot + by(18, 18), Role.TEXT),
            Label(words("this_test"), spot + by(84, 92), size=36, bold=True, align="left"),
        )
        with self.beat("point") as beat:
            beat.play(FadeIn(plane, dashed(PLANE.point(0, 0), PLANE.point(1, 1)), marker))
            beat.play(marker.animate.move_to(spot), at=0.4, until=0.9)
            beat.play(rise(name), at=1.3)
        self.keyframe("fpr", fp=TEST.fp)

    def ask_as_a_patient(self) -> None:
        # A row for each patient, with the healthy people who got the same call.
        per_row = TEST.flagged // TEST.tp
        self.rows = [
            [
                Figure(
                    not place,
                    at(BELOW.left + 70 + 82 * place, RULE + 128 + 124 * row),
                    42,
                    Cell.FP if place else Cell.TP,
                )
                for place in range(per_row)
            ]
            for row in range(TEST.tp)
        ]
        healthy = [figure for row in self.rows for figure in row[1:]]
        dots = [
            Crowd(center[None], 9, Cell.FP, positive=False)
            for center in nearest_first(self.alarms.centers, np.array([f.foot for f in healthy]))
        ]
        with self.beat("patient") as beat:
            beat.play(self.leave(keep=[self.rule, self.alarms, self.cleared]))
            self.remove(self.alarms).add(*dots)
            beat.play(
                staggered(map(ReplacementTransform, dots, healthy), 2),
                self.cleared.animate.set_stroke(opacity=0.2),
                at=0.4,
            )
            beat.play(FadeOut(self.cleared, shift=by(down=30)), at=1.3, run_time=1.4)
            beat.play(rise(*(row[0] for row in self.rows)), self.headline("precision_heading"), at=2.2)

    def precision(self) -> None:
        patients = [row[0] for row in self.rows]
        above = [
            patient.copy().stand_at(at(BELOW.x + 82 * (place - (TEST.tp - 1) / 2), RULE - 22))
            for place, patient in enumerate(patients)
        ]
        formula = Definition(Metric.PRECISION, ASIDE, RULE, size=36)
        worked = Definition(Metric.PRECISION, ASIDE, RULE, size=36, counts=TEST)
        with self.beat(
            "precision", tp=TEST.tp, flagged=TEST.flagged, precision=TEST.precision, ratio=TEST.fp / TEST.tp
        ) as beat:
            beat.play(rise(formula))
            beat.play(
                staggered(
                    ReplacementTransform(p.copy(), top) for p, top in zip(patients, above, strict=True)
                ),
                at=1,
            )
            beat.play(formula.change_into(worked), at=1.65)
            odds = (
                Label(
                    words("one_in", n=len(self.rows[0])), at(ASIDE, 600), size=120, bold=True, max_width=620
                ),
                Label(words("is_real"), at(ASIDE, 710), size=44, ink=Role.MUTED),
            )
            beat.play(hop(self.rows[0][0]), rise(*odds), at=2)
            beat.play(hop(*self.rows[0][1:], run_time=1.8))
        self.keyframe("precision")

    def side_by_side(self) -> None:
        left, right = (
            grid(Box(96, 330, 840, 525), 25, TEST.negatives),
            grid(Box(1340, 330, 840, 525), 25, TEST.flagged),
        )
        alarms = (
            Crowd(left[: TEST.fp], 8.5, Cell.FP, positive=False),
            Crowd(right[: TEST.fp], 8.5, Cell.FP, positive=False),
        )
        crowd, patients = (
            Crowd(left[TEST.fp :], 8, Cell.TN, positive=False),
            Crowd(right[TEST.fp :], 8.5, Cell.TP, positive=True),
        )
        captions = [
            Label(words("healthy", n=TEST.negatives), at(516, 900), size=36, ink=Role.MUTED),
            Label(words("alarms", n=TEST.flagged), at(1372, 900), size=36, ink=Role.MUTED),
        ]
        counts = [
            Label(words("false_alarms", n=TEST.fp), at(x, 590), size=44, ink=Cell.FP, bold=True, align="left")
            for x in (160, 1430)
        ]
        with self.beat("contrast", fp=TEST.fp) as beat:
            people = VGroup(*(figure for row in self.rows for figure in row[1:]))
            beat.play(self.leave(keep=[people]), self.headline("contrast"), run_time=0.6)
            beat.play(swap(people.copy(), alarms[0], 1.5), swap(people, alarms[1], 1.5))
            beat.play(rise(*counts), run_time=0.5)
            beat.play(
                FadeIn(crowd),
                FadeOut(counts[0]),
                rise(Definition(Metric.FPR, 516, 230, counts=TEST), captions[0]),
                at=1,
            )
            beat.play(
                FadeIn(patients),
                rise(Definition(Metric.PRECISION, 1420, 230, counts=TEST), captions[1]),
                at=2,
            )
        self.wait(1)
        self.keyframe("contrast")


def nearest_first(places: np.ndarray, origins: np.ndarray) -> np.ndarray:
    """The places, dealt to the origins in reading order, so that a crowd shifts rather than scrambles."""
    dealt = np.empty_like(places)
    dealt[np.lexsort(origins.T[1::-1])] = places[np.lexsort(places.T[1::-1])]
    return dealt
