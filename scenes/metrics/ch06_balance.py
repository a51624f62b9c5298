"""F1, specificity and the false positive rate, and then all six metrics at once."""

import math

from manim import (
    DOWN,
    Animation,
    Create,
    FadeIn,
    FadeOut,
    GrowFromEdge,
    GrowFromPoint,
    ReplacementTransform,
    VGroup,
)

from metric_lectures.stage import (
    Beat,
    Box,
    Chapter,
    ConfusionMatrix,
    Crowd,
    Derivation,
    FigureFraction,
    Label,
    Layer,
    MetricBars,
    PeopleAxis,
    Role,
    Threshold,
    Tween,
    arrow,
    at,
    block,
    bracket,
    by,
    dashed,
    grid,
    line,
    outlines,
    rise,
    staggered,
    swap,
    words,
    written,
)
from metrics_core import Cell, Counts, Metric, separated_classes, ten_people
from metrics_core.examples import LOGINS, LOGINS_ON_BUDGET, MODEL_A, MODEL_B

BETA = 2
PEOPLE_PER_DOT = 1000
LOGIN_FIELD, LOCKED_FIELD = Box(96, 300, 720, 450), Box(984, 300, 840, 538)


class TwoBars(VGroup):
    """A model's precision and recall, with lines at their plain mean and at their F-score."""

    def __init__(self, counts: Counts, name: str, left: float) -> None:
        self.counts, self.box = counts, Box(left, 290, 440, 560)
        box = self.box
        self.floor = VGroup(
            line(box.point(0, 0), box.point(1, 0)), Label(name, at(box.x, 190), size=44, bold=True)
        )
        self.bars = VGroup(*(block(box, Role.MUTED, fill=0.3, width=3) for _ in range(2)))
        self.names = VGroup(
            *(Label(words(metric), size=30, ink=Role.MUTED) for metric in (Metric.PRECISION, Metric.RECALL))
        )
        self.values = VGroup(
            *(Label(written(rate, ".1f"), size=36, bold=True) for rate in (counts.precision, counts.recall))
        )
        mean = counts.plain_mean or 0
        self.mean = VGroup(
            dashed(box.point(0, mean), box.point(1.04, mean), Role.TEXT, 3),
            Label(words("mean", value=mean), box.point(1.08, mean) + by(down=-24), size=36, align="left"),
        )
        self.f_line = line(
            box.point(0, mean), box.point(1.04, mean), ink=Role.CURVE, width=7, layer=Layer.FIGURE
        )
        self.f_value = Label("0", size=44, ink=Role.CURVE, bold=True, align="left")
        super().__init__(self.floor, self.bars, self.names, self.values, self.mean, self.f_line, self.f_value)
        self.weigh(1)
        self.put_f_line_at(mean)

    def weigh(self, beta: float) -> None:
        """Each bar is as wide as its weight in the mean."""
        box, split = self.box, self.box.width / (1 + beta**2)
        spans = (
            (box.left, split, self.counts.precision),
            (box.left + split, box.width - split, self.counts.recall),
        )
        for index, (left, width, rate) in enumerate(spans):
            height = box.height * (rate or 0)
            bar = Box(left + 8, box.bottom - height, width - 16, height)
            self.bars[index].set_points(outlines.rectangle(bar, 8, 0))
            self.names[index].place(at(bar.x, box.bottom + 34))
            self.values[index].place(at(bar.x, bar.top + (-28 if rate and rate > 0.65 else 28)))
        # Where the two lines nearly meet, the label starts below its line, clear of the average's.
        score, mean = self.counts.fbeta(beta) or 0, self.counts.plain_mean or 0
        self.put_f_line_at(score)
        self.f_value.set_text(words("f_score", beta=beta, value=score)).place(
            box.point(1.08, score) + by(down=26 * (BETA - beta) * (mean - score < 0.1))
        )

    def put_f_line_at(self, height: float) -> None:
        self.f_line.set_y(self.box.point(0, height)[1])

    def drag_down(self) -> Animation:
        return Tween(
            self.put_f_line_at, self.f_line, start=self.counts.plain_mean or 0, end=self.counts.f1 or 0
        )


class Balance(Chapter):
    def construct(self) -> None:
        self.sweep = ten_people()
        self.matrix = ConfusionMatrix(Derivation.MATRIX, self.sweep)
        self.point = Threshold(self.sweep, 55, self.matrix).point
        self.f1()
        self.harmonic_mean()
        self.specificity()
        self.sensitivity()
        self.false_positive_rate()
        self.a_million_logins()
        self.all_six()

    def f1(self) -> None:
        work = Derivation(Metric.F1, self.matrix, self.point, words("f1_question"))
        parts, names = [], []
        for metric, x in ((Metric.PRECISION, 1130), (Metric.RECALL, 1590)):
            parts.append(FigureFraction(metric, self.point, x, 770, pitch=46))
            names.append(Label(words(metric), at(x, 912), size=36, bold=True))
        precision, recall = parts
        found = self.point.tp
        above = [*precision.above, *recall.above]
        below = [
            *precision.below[:found],
            *recall.below[:found],
            *precision.below[found:],
            *recall.below[found:],
        ]
        with self.beat("f1", **work.values) as beat:
            beat.play(self.headline("f1_opening"), rise(self.matrix), run_time=0.7)
            for place, part, name in zip((0.4, 0.7), parts, names, strict=True):
                beat.play(
                    part.gather_above(self.matrix), part.gather_below(self.matrix), rise(name), at=place
                )
            beat.play(rise(work.question), self.matrix.focus(Metric.F1.denominator), at=1)
            beat.play(
                staggered(map(ReplacementTransform, above, work.people.above)),
                Create(work.people.rule),
                until=1.6,
            )
            pooled = staggered(map(ReplacementTransform, below, work.people.below))
            beat.play(pooled, FadeOut(precision.rule, recall.rule, *names), until=2.2)
            beat.play(work.evaluate())
            beat.play(work.abstract(), self.headline("f1_heading"), at=3)
        self.wait(1)
        self.keyframe("f1")

    def harmonic_mean(self) -> None:
        a, b = models = TwoBars(MODEL_A, words("model_a"), 160), TwoBars(MODEL_B, words("model_b"), 1050)
        with self.beat(
            "means", recall_a=MODEL_A.recall, mean_a=MODEL_A.plain_mean, mean_b=MODEL_B.plain_mean
        ) as beat:
            beat.play(self.leave())
            beat.play(rise(a.floor, a.names, b.floor, b.names))
            for sentence, model in enumerate(models, 1):
                beat.play(*(GrowFromEdge(bar, DOWN) for bar in model.bars), rise(*model.values), at=sentence)
            beat.play(rise(a.mean, b.mean, run_time=1.6), at=3.15)
        with self.beat("harmonic", f1_a=MODEL_A.f1) as beat:
            beat.play(Create(a.f_line), Create(b.f_line))
            beat.play(a.drag_down(), b.drag_down(), at=0.45, until=1)
            beat.play(rise(a.f_value), at=1.1)
            beat.play(rise(b.f_value), at=1.6)
        self.keyframe("harmonic")
        weights = [
            Label(words("weight", weight=BETA**2), m.box.point(0.6, 0) + by(down=76), size=30, ink=Role.CURVE)
            for m in models
        ]
        with self.beat("beta", weight=BETA**2) as beat:
            beat.play(FadeOut(a.mean, b.mean))
            beat.play(*(Tween(model.weigh, model, start=1, end=BETA) for model in models), at=0.5, until=1.3)
            beat.play(rise(*weights), at=1.5)

    def specificity(self) -> None:
        self.matrix.light(list(Cell))
        work = Derivation(Metric.SPECIFICITY, self.matrix, self.point, words("specificity_question"))
        with self.beat("specificity", **work.values) as beat:
            beat.play(self.leave(), self.headline("bottom_row"), run_time=0.5)
            beat.play(FadeIn(self.matrix), run_time=0.5)
            beat.play(self.matrix.focus(Metric.SPECIFICITY.denominator))
            beat.play(rise(work.question), work.gather_below(), at=1)
            beat.play(work.gather_above(), at=2)
            beat.play(work.evaluate())
            beat.play(work.abstract(), self.headline("specificity_heading"), at=3)
        self.wait(1)
        self.keyframe("specificity")

    def sensitivity(self) -> None:
        top = self.row_result(Cell.FN, words("sensitivity"), self.point.recall)
        bottom = self.row_result(Cell.TN, words("specificity"), self.point.specificity)
        aliases = Label(
            words("aliases"),
            at(910, self.matrix.cells[Cell.FN].box.y + 80),
            size=44,
            ink=Role.MUTED,
            align="left",
            max_width=910,
        )
        with self.beat("sensitivity") as beat:
            beat.play(self.leave(keep=[self.matrix]))
            beat.play(rise(bottom))
            beat.play(self.matrix.focus(), rise(top), at=0.5)
            beat.play(self.matrix.focus(Metric.RECALL.denominator), rise(aliases), at=1.1)

    def row_result(self, cell: Cell, name: str, rate: float | None) -> VGroup:
        row = self.matrix.cells[cell].box
        return VGroup(
            bracket(at(row.right + 40, row.bottom - 6), at(row.right + 40, row.top + 6), Role.TEXT),
            Label(f"{name}  {written(rate)}", at(910, row.y), size=68, bold=True, align="left"),
        )

    def false_positive_rate(self) -> None:
        work = Derivation(Metric.FPR, self.matrix, self.point, words("fpr_question"))
        with self.beat("fpr", **work.values) as beat:
            beat.play(
                self.leave(keep=[self.matrix]),
                self.matrix.focus(Metric.FPR.denominator),
                self.headline("fpr_heading"),
            )
            beat.play(rise(work.question), work.gather_below())
            beat.play(work.gather_above(), at=0.75, until=1.3)
            beat.play(work.evaluate())
            beat.play(work.abstract(), at=2)
            left = Box.around(work.definition.title).right - 26
            beat.play(
                rise(Label(words("complement"), at(left, 890), size=44, bold=True, align="left")), at=2.65
            )
        self.keyframe("fpr")

    def a_million_logins(self) -> None:
        places = grid(LOGIN_FIELD, 25, LOGINS.total // PEOPLE_PER_DOT)
        alarms, kept = LOGINS.fp // PEOPLE_PER_DOT, LOGINS_ON_BUDGET.fp // PEOPLE_PER_DOT
        everyone = Crowd(places[:-alarms], 7, Cell.TN, positive=False).set_stroke(opacity=0.6)
        refused = [
            Crowd(place[None], 8, Cell.FP, positive=False).set_stroke(width=2.5) for place in places[-alarms:]
        ]
        # Each red dot opens into its thousand people.
        seats = grid(LOCKED_FIELD, 80, LOGINS.fp).reshape(alarms, -1, 3)
        locked = [Crowd(thousand, 2.4, Cell.FP, positive=False) for thousand in seats]
        rate = Label(words("fpr_is", fpr=LOGINS.fpr), at(LOGIN_FIELD.x, 880), size=72, bold=True)
        count = Label(
            words("locked", n=LOGINS.fp),
            at(LOCKED_FIELD.left, 200),
            size=52,
            ink=Cell.FP,
            bold=True,
            align="left",
        )
        logins = VGroup(
            Label(words("logins", n=LOGINS.total), at(96, 200), size=52, bold=True, align="left"),
            Label(words("dot_is", n=PEOPLE_PER_DOT), at(96, 262), size=30, ink=Role.MUTED, align="left"),
        )
        key = Label(words("dot_is_one"), at(LOCKED_FIELD.left, 262), size=30, ink=Role.MUTED, align="left")
        with self.beat("logins", fpr=LOGINS.fpr, logins=LOGINS.total, locked=LOGINS.fp) as beat:
            beat.play(self.leave(), run_time=0.5)
            beat.play(FadeIn(everyone, *refused), rise(rate))
            beat.play(rise(logins), at=1.1)
            bursts = [
                GrowFromPoint(crowd, source.get_center())
                for crowd, source in zip(locked, refused, strict=True)
            ]
            pointer = arrow(at(836, 660), at(960, 660), Cell.FP)
            beat.play(staggered(bursts, spread=5), Create(pointer), rise(key, count), at=1.5, until=2)
        self.keyframe("logins", fpr=LOGINS.fpr, locked=LOGINS.fp)

        def count_down(thousands: float) -> None:
            locked_out = round(thousands) * PEOPLE_PER_DOT
            rate.set_text(words("fpr_is", fpr=locked_out / LOGINS.total))
            count.set_text(words("locked", n=locked_out))

        with self.beat("budget", budget=LOGINS_ON_BUDGET.fpr) as beat:
            beat.play(
                staggered((FadeOut(crowd) for crowd in reversed(locked[kept:])), spread=5),
                *(crowd.animate.match_style(everyone) for crowd in refused[:-kept]),
                Tween(count_down, rate, count, start=alarms, end=kept, run_time=1.2),
                at=0.3,
                until=0.95,
            )
            allowance = Label(words("budget", budget=LOGINS_ON_BUDGET.fpr), rate.anchor, size=72, bold=True)
            self.spend_the_budget(beat, swap(rate, allowance))

    def spend_the_budget(self, beat: Beat, renaming: Animation) -> None:
        budget = LOGINS_ON_BUDGET.fpr or 0
        sweep = separated_classes(4, size=LOGINS.fp)
        gauge, wall = Box(1220, 480, 600, 22), 1220 + 400
        recall = MetricBars(Box(1220, 590, 600, 130), [Metric.RECALL])
        spent = block(gauge, Cell.FP, radius=11).set_z_index(Layer.LINE)
        frame = VGroup(
            block(gauge, Role.LINE, radius=11),
            Label(words("fpr"), at(gauge.left, 436), size=44, align="left"),
            line(at(wall, 456), at(wall, 526), ink=Role.TEXT, width=7, layer=Layer.TEXT),
            Label(words("budget", budget=budget), at(wall, 420), size=36, bold=True),
        )

        def lower_to(threshold: float) -> None:
            point = sweep.at(threshold)
            width = (wall - gauge.left) * (point.fpr or 0) / budget
            spent.set_points(outlines.rectangle(Box(gauge.left, gauge.top, width, gauge.height), 11))
            recall.show(point)
            recall.tick(math.inf)

        strict = sweep.best_within(0).threshold
        lower_to(strict + 1)
        beat.play(rise(frame, recall), FadeIn(spent), renaming, at=1, run_time=0.6)
        beat.play(
            Tween(lower_to, spent, recall, start=strict + 1, end=sweep.best_within(budget).threshold), until=2
        )

    def all_six(self) -> None:
        people = PeopleAxis(self.sweep)
        matrix, bars = (
            ConfusionMatrix(Box(240, 460, 700, 480), self.sweep),
            MetricBars(Box(1050, 420, 770, 528)),
        )
        threshold = Threshold(self.sweep, self.point.threshold, people, matrix, bars)
        with self.beat("six") as beat:
            beat.play(self.leave(), self.headline("six_heading"), run_time=0.5)
            beat.play(rise(people, matrix, *bars, run_time=1.2))
            beat.play(threshold.glide(75), at=1, until=2)
        self.play(threshold.glide(self.point.threshold, run_time=3))
        self.keyframe("six")
        self.close(keep=[people])
