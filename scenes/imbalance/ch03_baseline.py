"""Guessing gives ROC its diagonal whatever the mix, and PR a level line at the prevalence."""

from manim import Create, FadeIn, Mobject, ReplacementTransform, VGroup

from metric_lectures.stage import (
    Box,
    Chapter,
    Fraction,
    Label,
    LiveFraction,
    PopulationField,
    PrPlane,
    RocPlane,
    Role,
    Threshold,
    Tween,
    arrow,
    at,
    by,
    dashed,
    dot,
    hop,
    rise,
    words,
    written,
)
from metrics_core import Metric, rare_positives
from metrics_core.examples import guessing

FIELD = Box(102, 260, 720, 620)
ROC, PR = Box(950, 280, 380, 380), Box(1436, 280, 380, 380)
POSITIVES, FEW, MANY = 50, 50, 950
SHARE = 0.4


class Baseline(Chapter):
    def construct(self) -> None:
        self.the_pr_plane()
        self.guess_at_random()
        self.the_diagonal()
        self.the_level_line()
        self.add_negatives()
        self.close()

    def the_pr_plane(self) -> None:
        sweep = rare_positives(FEW)
        self.large = large = PrPlane(sweep, Box(1236, 260, 560, 560))
        self.field = PopulationField(FIELD, capacity=260)
        precision = LiveFraction(Metric.PRECISION, f"↑ {words('precision')}", 880, 420)
        recall = LiveFraction(Metric.RECALL, f"→ {words('recall')}", 880, 660)
        self.threshold = threshold = Threshold(sweep, 2.2, large, self.field, precision, recall)
        plane, corner = large.plane, large.box.point(1, 1)
        best = VGroup(
            dot(corner, 14), Label(words("best"), corner + by(-4, -44), size=40, bold=True, align="right")
        )
        with self.beat("plane") as beat:
            beat.play(self.headline("pr_heading"), rise(self.field))
            beat.play(FadeIn(plane.square, plane.ends), at=0.5)
            beat.play(rise(recall, plane.x_name), at=1)
            beat.play(rise(precision, plane.y_name), FadeIn(large.curve, large.halo, large.head), at=1.7)
            beat.play(threshold.glide(-1.2), at=2, until=3)
            beat.play(FadeIn(best, scale=1.5))

    def guess_at_random(self) -> None:
        sweep = rare_positives(FEW)
        self.roc, self.pr = RocPlane(sweep, ROC), PrPlane(sweep, PR)
        self.heads = VGroup(dot(ROC.center, 13), dot(PR.center, 13))
        self.sizes = Label("", at(FIELD.x, 210), size=40, bold=True)
        self.level = Label("", size=30, bold=True, align="right")
        formula = Fraction([words("p")], [words("p"), "+", words("n")], 1340, 830)
        self.value = Label("", at(formula.right + 20, 830), size=60, bold=True, align="left")
        self.formula = VGroup(
            Label(words("prevalence"), at(1320, 830), size=48, bold=True, align="right"), formula, self.value
        )
        with self.beat("guess", positives=POSITIVES, negatives=FEW) as beat:
            beat.play(self.leave(keep=[self.large.plane, self.field]), self.headline())
            self.threshold.release(self.large)
            titles = self.roc.titled(words("roc")), self.pr.titled(words("pr"))
            beat.play(
                ReplacementTransform(self.large.plane, self.pr.plane), self.threshold.glide(4), run_time=1.6
            )
            self.guess(FEW, 0)
            beat.play(rise(self.roc.plane, *titles))
            beat.play(rise(self.sizes), at=1)
            beat.play(self.flag(0, 0.2), at=1.65, until=2)

    def the_diagonal(self) -> None:
        with self.beat("diagonal") as beat:
            beat.play(FadeIn(self.heads[0], scale=2), run_time=0.4)
            beat.play(self.flag(0.2, 1), until=1.3)
            beat.play(Create(self.roc.guess.paint(Role.TEXT)))

    def the_level_line(self) -> None:
        with self.beat("level") as beat:
            beat.play(FadeIn(self.heads[1], scale=2), run_time=0.4)
            beat.play(self.flag(1, 0.1), until=1.2)
            beat.play(Create(self.pr.guess.paint(Role.TEXT)), self.flag(0.1, SHARE), until=2)
            beat.play(rise(*self.formula))
            beat.play(rise(self.level), at=2.6)
        self.keyframe("level")

    def add_negatives(self) -> None:
        def pour(progress: float) -> None:
            # In fives, so that the guess flags a whole number of them.
            self.guess(5 * round(FEW * (MANY / FEW) ** progress / 5), SHARE)
            self.field.rain(progress)

        before, after = (guessing(POSITIVES, negatives, SHARE).prevalence or 0 for negatives in (FEW, MANY))
        with self.beat("sink") as beat:
            beat.play(self.field.zoom_to(1400))
            beat.play(Tween(pour, *self.changing()), until=3)
        with self.beat(
            "rare",
            positives=POSITIVES,
            negatives=MANY,
            prevalence=after,
            middling=before,
            times=before / after,
        ) as beat:
            beat.play(hop(self.value), at=0.7)
            old = dashed(PR.point(0, before), PR.point(1, before))
            beat.play(
                Create(old),
                rise(
                    Label(
                        written(before),
                        PR.point(0.97, before) + by(down=-28),
                        size=30,
                        ink=Role.MUTED,
                        align="right",
                    )
                ),
                at=1.1,
            )
            beat.play(
                Create(
                    arrow(
                        PR.point(0.14, after) + by(down=-8),
                        PR.point(0.14, before) + by(down=8),
                        Role.CURVE,
                        5,
                    )
                ),
                rise(
                    Label(
                        f"× {before / after:.0f}",
                        PR.point(0.2, 0.33),
                        size=44,
                        ink=Role.CURVE,
                        bold=True,
                        align="left",
                    )
                ),
                at=1.7,
            )
        self.keyframe("rare", prevalence=after)

    def flag(self, start: float, end: float) -> Tween:
        # In fiftieths, so that both classes lose exactly the same share.
        return Tween(
            lambda share: self.guess(FEW, round(share * POSITIVES) / POSITIVES),
            *self.changing(),
            start=start,
            end=end,
        )

    def guess(self, negatives: int, share: float) -> None:
        counts = guessing(POSITIVES, negatives, share)
        prevalence = counts.prevalence or 0
        self.field.show(counts)
        self.sizes.set_text(words("mix", positives=POSITIVES, negatives=negatives))
        self.heads[0].move_to(ROC.point(counts.fpr or 0, counts.recall or 0))
        self.heads[1].move_to(PR.point(counts.recall or 0, counts.precision or prevalence))
        self.pr.guess.set_y(PR.point(0, prevalence)[1])
        self.level.set_text(words("baseline", level=prevalence)).place(
            PR.point(0.98, prevalence) + by(down=-32)
        )
        self.value.set_text(f"= {written(prevalence)}")

    def changing(self) -> list[Mobject]:
        return [self.field, self.sizes, self.heads, self.pr.guess, self.level, self.value]
