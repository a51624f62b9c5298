"""Every threshold at once: the ROC curve, and its area as a count of pairs."""

import numpy as np
from manim import (
    PI,
    Create,
    FadeIn,
    FadeOut,
    ReplacementTransform,
    ShowPassingFlash,
    Transform,
    VGroup,
)

from metric_lectures.stage import (
    Box,
    Chapter,
    ConfusionMatrix,
    Figure,
    Label,
    Layer,
    LiveFraction,
    PeopleAxis,
    RocPlane,
    Role,
    Shape,
    Threshold,
    Tween,
    at,
    block,
    by,
    dot,
    hop,
    line,
    ring,
    rise,
    scattered,
    staggered,
    words,
    written,
)
from metrics_core import Cell, Metric, Sweep, separated_classes, ten_people

MATRIX, PLANE = Box(230, 470, 540, 440), Box(1300, 416, 480, 480)
LARGE = Box(330, 170, 660, 660)
ASIDE = 1110
BUDGET = 0.3


class Roc(Chapter):
    def construct(self) -> None:
        self.two_rates_make_a_plane()
        with self.clip("roc"):
            self.grow_point_by_point()
        self.landmarks()
        self.a_budget_is_a_wall()
        self.area_becomes_pairs()
        self.count_the_pairs()
        self.use_a_test_set()
        self.close()

    def two_rates_make_a_plane(self) -> None:
        self.sweep = sweep = ten_people()
        self.people, self.matrix = people, matrix = PeopleAxis(sweep), ConfusionMatrix(MATRIX, sweep)
        self.roc = roc = RocPlane(sweep, PLANE)
        tpr = LiveFraction(Metric.RECALL, f"↑ {words('tpr')}", 830, matrix.cells[Cell.TP].box.y)
        fpr = LiveFraction(Metric.FPR, f"→ {words('fpr')}", 830, matrix.cells[Cell.FP].box.y)
        self.threshold = Threshold(sweep, 55, people, matrix, tpr, fpr, roc)
        plane = roc.plane
        with self.beat("plane") as beat:
            beat.play(self.headline("every"), rise(people, matrix))
            beat.play(self.threshold.glide(people.above_all), until=1)
            beat.play(
                matrix.focus(Metric.RECALL.denominator),
                rise(tpr),
                FadeIn(plane.square, plane.ends),
                rise(plane.y_name),
            )
            beat.play(matrix.focus(Metric.FPR.denominator), rise(fpr), rise(plane.x_name), at=2)
            beat.play(matrix.focus(), at=3)
            beat.play(FadeIn(VGroup(roc.halo, roc.head), scale=3), at=3.6)
        self.add(roc)

    def grow_point_by_point(self) -> None:
        pass_next = self.threshold.pass_next
        with self.beat("up") as beat:
            beat.play(pass_next(), at=0.2, until=0.9)
            beat.play(pass_next(), at=1, until=1.5)
            beat.play(pass_next(), until=2)
        self.keyframe("up")
        with self.beat("right") as beat:
            beat.play(pass_next(), until=0.9)
            beat.play(pass_next(), at=1, until=1.9)
        self.keyframe("right")
        with self.beat("rest") as beat:
            beat.play(self.threshold.glide(self.people.below_all), until=2)
            beat.play(
                self.headline("spelt_out"),
                ShowPassingFlash(self.roc.curve.copy().paint(Role.TEXT), time_width=0.5, run_time=2.5),
            )
        self.keyframe("curve")

    def landmarks(self) -> None:
        corner = PLANE.point(0, 1)
        ideal = line(PLANE.point(0, 0), corner, PLANE.point(1, 1), ink=Role.TEXT, width=4, layer=Layer.TEXT)
        perfect = VGroup(
            dot(corner, 13), Label(words("perfect"), corner + by(22, 34), size=30, bold=True, align="left")
        )
        coin = Label(words("coin"), PLANE.point(0.6, 0.5), size=30, ink=Role.MUTED).rotate(PI / 4)
        with self.beat("landmarks") as beat:
            beat.play(Create(ideal), until=0.35)
            beat.play(FadeIn(perfect, scale=1.5))
            tosses = [coin_tosses(seed) for seed in (0, 5, 8)]
            beat.play(FadeOut(ideal, run_time=0.3), *map(Create, tosses), at=1, until=1.7)
            beat.play(FadeOut(*tosses), Create(self.roc.guess), rise(coin))
        self.roc.keep_whole()

    def a_budget_is_a_wall(self) -> None:
        beyond = Box(PLANE.left + BUDGET * PLANE.width, PLANE.top, (1 - BUDGET) * PLANE.width, PLANE.height)
        wall = line(beyond.point(0, 0), beyond.point(0, 1), ink=Role.TEXT, width=7, layer=Layer.TEXT)
        name = Label(
            words("budget", fpr=BUDGET), beyond.point(0, 0) + by(18, -32), size=30, bold=True, align="left"
        )
        barred = block(
            Box(beyond.left, beyond.top - 12, beyond.width + 12, beyond.height + 12),
            Role.BACKGROUND,
            fill=0.55,
        ).set_z_index(Layer.FIGURE + 0.5)
        with self.beat("budget") as beat:
            beat.play(Create(wall), FadeIn(barred), rise(name), at=0.3)
            beat.play(self.threshold.glide(self.sweep.best_within(BUDGET).threshold), at=1, until=2)
        self.keyframe("budget")

    def area_becomes_pairs(self) -> None:
        sweep, lineup = self.sweep, self.people.lineup
        self.large = large = RocPlane(sweep, LARGE, whole=True)
        self.area = large.area()
        # Heaviest first, the order in which the sweep met them.
        self.positives, self.negatives = (
            sorted(sweep.scores[sweep.labels == label], reverse=True) for label in (True, False)
        )
        rows = [
            Figure(True, LARGE.point(0, (i + 0.5) / sweep.positives) + by(-100, 40))
            for i in range(sweep.positives)
        ]
        columns = [
            Figure(False, LARGE.point((i + 0.5) / sweep.negatives, 0) + by(-24, 100))
            for i in range(sweep.negatives)
        ]
        self.figures = dict(zip([*self.positives, *self.negatives], [*rows, *columns], strict=True))
        weights = {
            kg: Label(written(kg, "g"), figure.foot + by(28, -36), size=30, ink=Role.MUTED, align="left")
            for kg, figure in self.figures.items()
        }
        names = (
            Label(words("positives"), at(LARGE.left - 170, LARGE.y), size=30, ink=Role.MUTED).rotate(PI / 2),
            Label(
                words("negatives"),
                at(LARGE.right + 20, LARGE.bottom + 64),
                size=30,
                ink=Role.MUTED,
                align="left",
            ),
        )
        roc, waiting = self.roc, lineup.copy()
        for rank, figure in enumerate(waiting):
            figure.paint(Role.TEXT).stand_at(at(ASIDE + 40 + 66 * rank, 540))
        queue = [
            Label(written(kg, "g"), figure.foot + by(down=30), size=30, ink=Role.MUTED)
            for kg, figure in zip(sweep.scores, waiting.figures, strict=True)
        ]
        with self.beat("area") as beat:
            beat.play(self.leave(keep=[roc.plane, roc.curve, lineup, self.people.axis.numbers]), run_time=0.5)
            grow = ReplacementTransform(roc.plane, large.plane), ReplacementTransform(roc.curve, large.curve)
            beat.play(
                *grow,
                Transform(lineup, waiting),
                *map(ReplacementTransform, self.people.axis.numbers, queue),
                run_time=1.3,
            )
            auc = Label(words("auc"), LARGE.point(0.55, 0.35), size=110, bold=True)
            beat.play(FadeIn(self.area), at=0.45)
            beat.play(rise(auc), at=0.8)
            plane = large.plane
            beat.play(FadeOut(plane.x_name, plane.y_name, plane.ends, auc), at=1.7)
            for place, scores, name in zip((2, 2.5), (self.positives, self.negatives), names, strict=True):
                walks = [
                    ReplacementTransform(lineup.scored(kg), self.figures[kg], path_arc=0.4) for kg in scores
                ]
                numbers = [
                    ReplacementTransform(queue[list(sweep.scores).index(kg)], weights[kg], path_arc=0.4)
                    for kg in scores
                ]
                beat.play(staggered(walks), staggered(numbers), rise(name), at=place, until=place + 0.5)

    def count_the_pairs(self) -> None:
        sweep = self.sweep
        pairs = [(positive, negative) for positive in self.positives for negative in self.negatives]
        tiles = {
            pair: block(
                self.tile(*pair),
                Role.CURVE if pair[0] > pair[1] else Role.PANEL,
                fill=0.34 if pair[0] > pair[1] else 1,
                radius=8,
            )
            for pair in pairs
        }
        verdicts = {
            pair: Label(
                f"{pair[0]:g} {'>' if pair[0] > pair[1] else '<'} {pair[1]:g}",
                self.tile(*pair).center,
                size=28,
                ink=Role.TEXT if pair[0] > pair[1] else Role.MUTED,
            )
            for pair in pairs
        }
        ordered, reversed_ = [p for p in pairs if p[0] > p[1]], [p for p in pairs if p[0] < p[1]]
        closest, furthest = min(ordered, key=lambda p: p[0] - p[1]), min(reversed_, key=lambda p: p[0] - p[1])
        mark = ring(self.tile(*closest))
        question = Label(
            words("pair_question"), at(ASIDE, 330), size=48, ink=Role.MUTED, align="left", max_width=710
        )
        with self.beat("pairs") as beat:
            beat.play(
                FadeOut(self.area, self.large.plane.square),
                staggered(map(FadeIn, tiles.values())),
                self.headline("pairs_heading"),
            )
            beat.play(
                Create(mark),
                rise(question, verdicts[closest]),
                hop(*map(self.figures.__getitem__, closest)),
                at=1,
            )
            beat.play(
                Transform(mark, ring(self.tile(*furthest))),
                rise(verdicts[furthest]),
                hop(*map(self.figures.__getitem__, furthest)),
                at=2,
            )
            beat.play(rise(*(verdicts[pair] for pair in reversed_ if pair != furthest)))
        tally = Label(
            words("tally", right=0, pairs=sweep.pairs), at(ASIDE, 470), size=110, bold=True, align="left"
        )
        auc = Label(
            words("auc_is", auc=sweep.auc), at(ASIDE, 620), size=80, ink=Role.CURVE, bold=True, align="left"
        )

        def count(_: float) -> None:
            seen = sum(verdicts[pair].get_fill_opacity() >= 0.5 for pair in ordered)
            tally.set_text(words("tally", right=int(seen), pairs=sweep.pairs))

        with self.beat("auc", right=sweep.ordered_pairs, pairs=sweep.pairs, auc=sweep.auc) as beat:
            self.add(tally)
            beat.play(
                FadeOut(mark),
                staggered((FadeIn(verdicts[p], scale=1.4) for p in ordered if p != closest), spread=10),
                Tween(count, tally),  # After the verdicts, so that it counts this frame's.
                until=0.6,
            )
            beat.play(rise(auc), at=0.7)
            beat.play(FadeIn(mark), at=1, run_time=0.2)
            for draw, index in enumerate(scattered(len(pairs), seed=2)[:4], 1):
                pair = pairs[index]
                picked = hop(*(self.figures[kg] for kg in pair), run_time=1)
                beat.play(Transform(mark, ring(self.tile(*pair)), run_time=0.4), picked, until=1 + draw / 4)
        self.play(FadeOut(mark), run_time=0.4)
        self.wait(0.8)
        self.keyframe("auc", auc=sweep.auc)

    def tile(self, positive: float, negative: float) -> Box:
        width, height = LARGE.width / len(self.negatives), LARGE.height / len(self.positives)
        left, top = (
            LARGE.left + self.negatives.index(negative) * width,
            LARGE.bottom - (self.positives.index(positive) + 1) * height,
        )
        return Box(left, top, width, height).grown(-4)

    def use_a_test_set(self) -> None:
        # Another model, one that has memorised its training rows and so scores each by its label.
        unseen = separated_classes(1, size=30)
        cases = (("test", unseen, 1120), ("training", Sweep(unseen.labels, unseen.labels), 300))
        with self.beat("test_set") as beat:
            beat.play(self.leave(), self.headline("test_heading"), run_time=0.6)
            planes = [RocPlane(sweep, Box(left, 270, 540, 540), whole=True) for _, sweep, left in cases]
            titles = [Label(words(name), at(left + 270, 205), size=48, bold=True) for name, _, left in cases]
            beat.play(FadeIn(*(roc.plane for roc in planes), *titles))
            for place, roc in zip((0.4, 1), planes, strict=True):
                auc = Label(words("auc_is", auc=roc.sweep.auc), roc.box.point(0.6, 0.25), size=52, bold=True)
                beat.play(Create(roc.curve), at=place, run_time=1.4)
                beat.play(FadeIn(roc.area()), rise(auc))
        self.wait(0.6)


def coin_tosses(seed: int) -> Shape:
    """The ROC curve of a few hundred people ranked at random."""
    roc = Sweep(np.arange(400) % 2, scattered(400, seed)).roc
    return line(*map(PLANE.point, roc.x, roc.y), ink=Role.MUTED, width=3)
