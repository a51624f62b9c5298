"""Two real models on the same cases: the interval that matters is that of their difference."""

from functools import partial

import numpy as np

from metric_lectures.stage import Chapter, Driver, Readout, Role, Style, Text, morph, words, written
from metrics_core import auc_margin

from data import CLOSE_UP, COPIES, ROUNDS, extra_cancers, outranked, resampled_tumours, tumours
from widgets.measurements import Nucleus, RankLines
from widgets.operating_points import GapPlot
from widgets.patients import Patients, crowd_in
from widgets.people import latest
from widgets.tumours import Duel, ink_of, interval_of, lead_of, lead_pile, leaderboard, leads, streak_in

RIVALS = "perimeter", "radius"


def auc_in_resample(aucs: np.ndarray, count: float) -> str:
    return written(aucs[latest(count, stride=30)], ".3f")


class Paired(Chapter):
    def construct(self) -> None:
        self.perimeter, self.radius, self.concavity = tumours().values()
        self.left, self.right = self.region.halves()
        self.real_tumours()
        self.overlapping_intervals()
        self.one_dot_for_each_resample()
        self.one_hard_case()
        self.read_the_difference()
        self.another_rival()
        self.real_but_small()

    def real_tumours(self) -> None:
        self.crowd = crowd = crowd_in(self.region).hide("axis.perimeter.auc")
        nucleus = Nucleus(self.region.columns(5, 2)[1]).hide("perimeter", "radius", "concavity")
        credit = Text(words("source"), self.region.part(height=0.05, up=0), Style.TICK)
        self.add(crowd)
        with self.beat("data", total=self.perimeter.total, malignant=self.perimeter.positives) as beat:
            beat.play(self.headline("data"), credit.enter())
            beat.play(nucleus.enter(), by="cell")
            beat.play(nucleus.trace("perimeter.line"), nucleus.reveal("perimeter.name"), by="perimeter")
            beat.play(crowd.to(3, piled=1), at="pile")
            beat.play(crowd.reveal("axis.perimeter.auc"))
            beat.play(nucleus.trace("radius.line"), nucleus.reveal("radius.name"), by="radius")
            beat.play(crowd.to(2, by_radius=1))
        self.linger()
        self.leaving = [nucleus.leave(), credit.leave()]

    def overlapping_intervals(self) -> None:
        self.board = board = leaderboard(self.region, *RIVALS)
        shared = interval_of("perimeter")[0], interval_of("radius")[1]
        overlap = board.sketch(
            "overlap", lambda pen: pen.box("", board.between(*shared), Role.TEXT, fill=0.1)
        )
        margin = auc_margin(self.radius)
        with self.beat("intervals", high=self.perimeter.auc, low=self.radius.auc, second=margin) as beat:
            becoming = morph(self.crowd, board, keys={"axis.radius.auc": "rows.1.value"})
            beat.play(*self.leaving, becoming, self.headline("again"))
            beat.play(board.to(1.6, grown=1), by="margins")
            beat.play(overlap, self.headline("intervals"), at="overlap")
        self.keyframe("intervals")
        with self.ask("tie") as beat:
            beat.play(self.headline("tie"))

    def one_dot_for_each_resample(self) -> None:
        self.cloud = cloud = Duel(*RIVALS, self.left).hide("tie").unhide("shadows")
        (above, below), results = self.right.rows(3, 1, gap=0.3), resampled_tumours(*RIVALS)
        crowd = Patients(above)
        scores = [
            Readout(
                words(name),
                partial(auc_in_resample, own),
                place,
                write=str,
                ink=ink_of(name),
            )
            for name, own, place in zip(RIVALS, results, below.halves(), strict=True)
        ]
        count = Driver(0, cloud, crowd, *scores)
        bars = {f"rows.{row}.bar": f"shadows.{name}" for row, name in enumerate(RIVALS)}
        with self.beat("dot") as beat:
            beat.play(morph(self.board, cloud, keys=bars, run_time=2), self.headline())
            beat.play(crowd.enter())
            beat.play(count.glide(1, 0.2), *(score.enter() for score in scores), at="same")
            beat.play(cloud.trace("newest", run_time=2), at="dot")
            beat.play(cloud.reveal("tie"), cloud.conceal("newest"), at="diagonal")
            beat.play(cloud.reveal("ahead.perimeter", "ahead.radius"), at="below")
        wins = int(np.sum(results[0] > results[1]))
        with self.clip("streak"), self.beat("streak", rounds=ROUNDS, wins=wins) as beat:
            beat.play(count.glide(5), until="many")
            beat.play(count.glide(ROUNDS), until="together")
            beat.play(self.headline("together"), cloud.mute("shadows"))
            beat.play(cloud.mute("ahead.radius"), self.headline("wins", wins=wins), at="wins")
        self.leaving = [crowd.leave(), *(score.leave() for score in scores)]

    def one_hard_case(self) -> None:
        cloud, self.threads = self.cloud, RankLines(*RIVALS, self.right)
        with self.beat("hard", copies=COPIES) as beat:
            beat.play(
                *self.leaving, cloud.conceal("shadows"), cloud.reveal("ahead.radius"), self.headline("hard")
            )
            beat.play(self.threads.enter(0.3), self.threads.trace("threads", run_time=3))
            beat.play(self.threads.mute("threads"), self.threads.reveal("picked"), at="pick")
            beat.play(cloud.mute("dots"), cloud.reveal("probe"), by="copies")
            beat.play(cloud.to(copies=COPIES), until="cancels")
            beat.play(cloud.reveal("dots"), self.threads.reveal("threads"))
        self.keyframe("streak", wins=ROUNDS)
        self.linger()

    def read_the_difference(self) -> None:
        cloud, figures = self.cloud, lead_of(*RIVALS)
        self.pile = pile = lead_pile(self.region)
        with self.beat("turn", **figures) as beat:
            clearing = self.threads.leave(0.3), cloud.conceal("probe", "ahead"), self.headline("difference")
            beat.play(*clearing, cloud.move(self.region))
            beat.play(cloud.to(2, turned=1), at="turn")
            beat.play(
                morph(cloud, pile, keys={"dots": "dots.inside", "tie": "reference"}, run_time=3), at="collect"
            )
            beat.play(pile.reveal("result"), by="lead")
            beat.play(pile.reveal("zero"), by="zero")
            beat.play(self.headline("paired"), at="name")
        self.keyframe("turn", **figures)

    def another_rival(self) -> None:
        streak, nucleus = streak_in(self.left), Nucleus(self.right).hide("perimeter", "radius", "concavity")
        with self.beat("concavity", auc=self.concavity.auc) as beat:
            beat.play(
                morph(self.pile, streak, keys={"dots.inside": "dots", "reference": "tie"}),
                self.headline("third"),
            )
            beat.play(nucleus.enter())
            beat.play(nucleus.reveal("concavity"), at="dent")
            beat.play(self.headline("twin", auc=self.concavity.auc), by="auc")
        alike, tangled = (RankLines(*pair, self.right) for pair in (RIVALS, ("radius", "concavity")))
        with self.beat("tangle", share=outranked("concavity")) as beat:
            beat.play(morph(nucleus, alike.unhide("picked"), run_time=0.8))
            beat.play(
                morph(alike, tangled.unhide("picked"), run_time=2.5), self.headline("rival"), at="tangle"
            )
            beat.play(self.headline("easy"), at="easy")
        self.keyframe("tangle")
        self.linger()
        cloud = Duel("radius", "concavity", self.left).unhide("ahead")
        with self.beat("round") as beat:
            beat.play(morph(streak, cloud, run_time=3), self.headline("apart"))
            beat.play(cloud.mute("dots"), cloud.reveal("probe"), by="copies")
            beat.play(cloud.to(copies=COPIES), until="alone")
            beat.play(cloud.reveal("dots"))
        self.keyframe("round")
        self.linger()
        self.both = both = leads(self.region, RIVALS, ("radius", "concavity"))
        with self.beat("heat", margin=lead_of("radius", "concavity")["margin"]) as beat:
            keys = {"dots": "rows.1.bar", "tie": "reference"}
            beat.play(tangled.leave(), morph(cloud, both, keys=keys), self.headline("difference"))
            beat.play(both.mute("rows.0"), at="either")
            beat.play(self.headline("unknown"), both.reveal("rows.0"), at="equal")
        self.keyframe("heat")
        self.linger()

    def real_but_small(self) -> None:
        gaps, plot = extra_cancers(), GapPlot(self.region).hide("names")
        reach, plot.grown = Driver(len(gaps) - 1, plot), 0.0
        values = {"mean": gaps.mean(), "cancers": self.perimeter.positives}
        with self.beat(
            "small", **values, best=int(gaps.argmax()), most=int(gaps.max()), worst=int(gaps.argmin())
        ) as beat:
            beat.play(self.headline("small"), self.both.mute("rows.1"))
            beat.play(morph(self.both, plot.follow(reach.value), run_time=1), by="count")
            beat.play(plot.to(grown=1), plot.reveal("names"), until="average")
            beat.play(self.headline("on_average", **values))
            beat.play(reach.glide(CLOSE_UP, 3), at="zoom")
            beat.play(plot.mute("bars.perimeter"), self.headline("sign"), at="behind")
            beat.play(plot.reveal("bars.perimeter"), at="clinic")
        self.keyframe("small")
        self.close(keep=[plot])
