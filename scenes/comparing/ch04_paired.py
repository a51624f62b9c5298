"""Two real models on the same cases: the interval that matters is that of their difference."""

from metric_lectures.stage import (
    Beat,
    Chapter,
    Driver,
    Pen,
    Role,
    ScoreAxis,
    Stacks,
    Style,
    Text,
    Weight,
    words,
)
from metrics_core import auc_interval, auc_margin

from data import ROUNDS, defined, tumours
from widgets.measurements import Nucleus, RankLines
from widgets.operating_points import Outcomes, point_for
from widgets.tumours import NARROW_LEADS, PairedComparison, ink_of, leaderboard

FALSE_ALARMS = 18


class Paired(Chapter):
    def construct(self) -> None:

        self.perimeter, self.radius, self.concavity = tumours().values()
        self.real_tumours()
        self.overlapping_intervals()
        self.one_dot_for_each_resample()
        self.read_the_difference()
        self.another_rival()
        self.real_but_small()

    def real_tumours(self) -> None:
        above, credit = self.region.rows(14, 1, gap=0)
        left, right = above.columns(2, 3)
        upper, lower = right.rows(1, 1, gap=0)
        board = leaderboard(self.region, "perimeter", "radius", suffix="_unnamed")
        nucleus = Nucleus(left).hide("perimeter", "radius", "concavity")
        axes = {
            "perimeter": ScoreAxis(self.perimeter, above, picture=Stacks(smallest=upper)),
            "radius": ScoreAxis(self.radius, lower),
        }
        for name, axis in axes.items():

            def names(pen: Pen, name: str = name, axis: ScoreAxis = axis) -> None:
                pen.text(
                    "name", words(name), axis.region.point(0, 0.93), Style.NAME, ink_of(name), align="left"
                )
                pen.text(
                    "malignant",
                    words("n_malignant", n=axis.data.positives),
                    axis.field.point(1, 0.85),
                    Style.TICK,
                    align="right",
                )
                pen.text(
                    "benign",
                    words("n_benign", n=axis.data.negatives),
                    axis.field.point(1, 0.2),
                    Style.TICK,
                    align="right",
                )

            axis.sketch("names", names)
        with self.beat("data", total=self.perimeter.total, malignant=self.perimeter.positives) as beat:
            beat.play(self.headline("data"), board.enter())
            beat.play(board.leave(), at="real")
            beat.play(axes["perimeter"].enter(), Text(words("source"), credit, Style.TICK).enter())
            beat.play(axes["perimeter"].reveal("names.malignant", "names.benign"), by="malignant")
            beat.play(axes["perimeter"].move(upper), by="cell")
            beat.play(nucleus.enter())
            beat.play(
                nucleus.trace("perimeter.line"),
                nucleus.reveal("perimeter.name"),
                axes["perimeter"].reveal("names.name"),
                at="perimeter",
            )
            beat.play(
                nucleus.trace("radius.line"),
                nucleus.reveal("radius.name"),
                axes["radius"].unhide("names").enter(),
                at="radius",
            )

    def overlapping_intervals(self) -> None:
        self.board = board = leaderboard(self.region, "perimeter", "radius")
        shared = defined(auc_interval(self.perimeter))[0], defined(auc_interval(self.radius))[1]
        overlap = board.sketch(
            "overlap", lambda pen: pen.box("", board.between(*shared), Role.TEXT, fill=0.1)
        )
        with self.beat("intervals", first=auc_margin(self.perimeter), second=auc_margin(self.radius)) as beat:
            beat.play(self.leave(), self.headline("again"))
            beat.play(board.enter())
            beat.play(board.to(1.6, grown=1), by="margins")
            beat.play(overlap, self.headline("intervals"), at="overlap")
        self.keyframe("intervals")
        with self.ask("tie") as beat:
            beat.play(self.headline("tie"))

    def one_dot_for_each_resample(self) -> None:
        self.paired = paired = PairedComparison("perimeter", "radius", self.region, NARROW_LEADS)
        cloud, wins = paired.cloud.hide("tie"), int((paired.leads > 0).sum())
        count, self.threads = Driver(0, cloud), RankLines("perimeter", "radius", self.region.halves()[1])

        def shadows(pen: Pen) -> None:
            edge = cloud.x.low + (cloud.x.high - cloud.x.low) / 100
            pen.line(
                "across",
                *cloud.at(defined(auc_interval(self.perimeter)), edge),
                ink=ink_of("perimeter"),
                weight=1.5 * Weight.CURVE,
            )
            pen.line(
                "up",
                *cloud.at(edge, defined(auc_interval(self.radius))),
                ink=ink_of("radius"),
                weight=1.5 * Weight.CURVE,
            )

        with self.beat("dot") as beat:
            beat.play(self.board.move(self.region.halves()[1].part(height=0.7)), self.headline(), at="same")
            beat.play(cloud.enter())
            beat.play(count.glide(1, 0.5), cloud.trace("newest", run_time=2), at="dot")
            beat.play(cloud.reveal("tie"), at="diagonal")
            beat.play(cloud.reveal("ahead.perimeter", "ahead.radius"), at="below")
        with self.clip("streak"), self.beat("streak", rounds=ROUNDS, wins=wins) as beat:
            beat.play(cloud.conceal("newest", run_time=0.2))
            beat.play(count.glide(ROUNDS), until="told")
            cloud.sketch("shadows", shadows)
            beat.play(
                cloud.arrive(
                    ["shadows.across", "shadows.up"], [self.board[f"rows.{row}.bar"] for row in (0, 1)]
                )
            )
            beat.play(self.headline("together"), self.board.leave(), at="together")
            beat.play(self.threads.enter(0.3), self.threads.trace("threads", run_time=2))
            beat.play(self.point_at(cloud["ahead.perimeter"]), at="wins")
        self.keyframe("streak", wins=wins)

    def read_the_difference(self) -> None:
        paired, cloud = self.paired, self.paired.cloud
        count = Driver(0, paired.pile)
        with self.beat("turn", **paired.figures) as beat:
            beat.play(self.threads.leave(), cloud.conceal("shadows"), self.headline("difference"))
            beat.play(cloud.to(2, turned=1), at="turn")
            paired.pile.source = cloud.places
            beat.play(paired.pile.enter(0.4), paired.name.enter(0.4), by="collect")
            beat.play(count.glide(ROUNDS), until="lead")
            beat.play(paired.number.enter(0.3), paired.pile.to(0.5, lit=1))
            beat.play(self.point_at(paired.pile["reference"]), at="zero")
            beat.play(self.point_at(), self.headline("paired"), at="name")
        self.keyframe("turn", **paired.figures)

    def another_rival(self) -> None:
        left, right = self.region.columns(2, 3)
        board = leaderboard(right, "perimeter", "radius", "concavity", grown=1).hide("rows.2")
        nucleus = Nucleus(left).hide("perimeter", "radius", "concavity")
        with self.beat("concavity", auc=self.concavity.auc) as beat:
            beat.play(self.leave(), self.headline("third"))
            beat.play(nucleus.enter(), board.enter())
            beat.play(nucleus.reveal("concavity"), at="dent")
            beat.play(board.reveal("rows.2"), by="auc")
        alike, tangled = (
            RankLines("perimeter", name, half)
            for name, half in zip(("radius", "concavity"), self.region.halves(), strict=True)
        )
        with self.beat("tangle") as beat:
            beat.play(self.leave())
            beat.play(alike.enter())
            beat.play(tangled.enter(0.3), tangled.trace("threads", run_time=2), at="tangle")
            beat.play(self.headline("rival"))
        self.keyframe("tangle")
        paired, too_close = (
            PairedComparison("perimeter", "concavity", self.region),
            PairedComparison("radius", "concavity", self.region),
        )
        with self.beat("round", **paired.figures) as beat:
            self.play_out(beat, paired)
            beat.play(self.point_at(paired.pile["reference"]), at="zero")
        self.keyframe("round")
        with self.beat("heat", **too_close.figures) as beat:
            self.play_out(beat, too_close)
            beat.play(self.headline("unknown"), self.point_at(too_close.pile["band"]), at="equal")
        self.keyframe("heat")

    def play_out(self, beat: Beat, paired: PairedComparison) -> None:
        """Draw all of a comparison's resamples, finishing at the mark `lead`."""
        count = Driver(0, paired.cloud.hide("newest").unhide("ahead"), paired.pile)
        beat.play(self.leave())
        beat.play(paired.cloud.enter(0.4), paired.pile.enter(0.4), paired.name.enter(0.4))
        beat.play(count.glide(ROUNDS), until="lead")
        beat.play(paired.number.enter(0.3), paired.pile.to(0.5, lit=1))

    def real_but_small(self) -> None:
        models = {words(name): tumours()[name] for name in ("perimeter", "radius")}
        first, second = (point_for(sweep, FALSE_ALARMS, is_floor=False).tp for sweep in models.values())
        outcomes = Outcomes(models, self.region.part(0.72), FALSE_ALARMS)
        with self.beat("small", allowed=FALSE_ALARMS, first=first, second=second) as beat:
            beat.play(self.leave(), self.headline("small"))
            beat.play(outcomes.enter())
            beat.play(outcomes.reveal("models.0.result"), by="first")
            beat.play(outcomes.reveal("models.1.result"), by="second")
        self.close()
