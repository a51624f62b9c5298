"""Two real models on the same cases: the interval that matters is that of their difference."""

from functools import partial

import numpy as np

from metric_lectures.stage import Chapter, Driver, Readout, Role, Style, Text, in_cut, morph, words, written
from metrics_core import auc_margin

from data import COPIES, ROUNDS, auc_with_copies, cancers_found, outranked, resampled_tumours, tumours
from widgets.draws import latest
from widgets.measurements import Nucleus, RankLines
from widgets.operating_points import Sliver, model_hills
from widgets.patients import Patients, crowd_in
from widgets.tumours import Duel, ink_of, interval_of, lead_of, lead_over, lead_pile, leaderboard, streak_in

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
        with self.beat("intervals", second=margin) as beat:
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
            Readout(words(name), partial(auc_in_resample, own), place, ink=ink_of(name))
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
        self.wins = wins = int(np.sum(results[0] > results[1]))
        with self.clip("streak"), self.beat("streak", rounds=ROUNDS, wins=wins) as beat:
            beat.play(count.glide(5), until="many")
            beat.play(count.glide(ROUNDS), until="together")
            beat.play(self.headline("together"), cloud.mute("shadows"))
            beat.play(cloud.mute("ahead.radius"), self.headline("wins", wins=wins), at="wins")
        self.leaving = [crowd.leave(), *(score.leave() for score in scores)]

    def one_hard_case(self) -> None:
        cloud, self.threads = self.cloud, RankLines(*RIVALS, self.right)
        falls = [tumours()[name].auc - auc_with_copies(name, COPIES) for name in RIVALS]
        with self.beat("hard", copies=COPIES, fall=np.mean(falls), growth=falls[1] - falls[0]) as beat:
            beat.play(*self.leaving, cloud.conceal("shadows", "ahead"), self.headline("together"))
            beat.play(self.threads.enter(0.3), self.threads.trace("threads", run_time=3))
            beat.play(
                self.threads.mute("threads"), self.threads.reveal("picked"), self.headline("hard"), at="pick"
            )
            beat.play(cloud.mute("dots"), cloud.reveal("probe"), by="copies")
            beat.play(cloud.to(2, copies=COPIES))
            beat.play(cloud.reveal("dots"), self.threads.reveal("threads"), at="cancels")
        self.keyframe("streak", wins=self.wins)
        self.linger()

    def read_the_difference(self) -> None:
        cloud, figures = self.cloud, lead_of(*RIVALS)
        self.pile = pile = lead_pile(self.region)
        with self.beat("turn", **figures) as beat:
            clearing = self.threads.leave(0.3), cloud.conceal("probe"), self.headline("difference")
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
        wide, narrow = self.region.columns(5, 2)
        nucleus = Nucleus(narrow).hide("perimeter", "radius", "concavity")
        old, new = (leaderboard(wide, "perimeter", rival, grown=1) for rival in ("radius", "concavity"))
        with self.ask(
            "concavity", auc=self.concavity.auc, lead=lead_of("perimeter", "concavity")["lead"]
        ) as beat:
            beat.play(morph(self.pile, old, run_time=0.9), nucleus.enter(), self.headline("third"))
            beat.play(nucleus.reveal("concavity"), at="dent")
            beat.play(morph(old, new), by="auc")
            beat.play(self.headline("twin"), at="same")
        alike, tangled = (
            RankLines("perimeter", rival, self.region).unhide("picked") for rival in ("radius", "concavity")
        )
        with self.beat("tangle", share=outranked("concavity")) as beat:
            beat.play(nucleus.leave(), morph(new, alike, run_time=0.6), self.headline("ranks"))
            beat.play(morph(alike, tangled, run_time=2), at="tangle")
            beat.play(self.headline("easy"), tangled.mute("threads"), tangled.reveal("passed"), at="easy")
        self.keyframe("tangle")
        self.linger()
        streak, cloud = streak_in(self.left), Duel("perimeter", "concavity", self.left).unhide("ahead")
        with self.beat("round") as beat:
            beat.play(tangled.move(self.right, 0.8), tangled.conceal("passed"), tangled.reveal("threads"))
            beat.play(streak.enter(0.4))
            beat.play(morph(streak, cloud, run_time=2), self.headline("apart"), at="swell")
        self.keyframe("round")
        self.linger()
        self.piles = clear, unclear = list(
            map(lead_over, ("radius", "concavity"), self.region.rows(1, 1, gap=0.2))
        )
        with self.beat("heat", **lead_of("perimeter", "concavity")) as beat:
            beat.play(tangled.leave(), cloud.conceal("ahead"), self.headline("difference"))
            beat.play(cloud.to(1, turned=1))
            beat.play(morph(cloud, unclear, keys={"dots": "dots.inside", "tie": "reference"}))
            beat.play(clear.unhide("result.zone", "result.number").enter(0.4))
            beat.play(unclear.reveal("result.zone", "result.number"), by="margin")
            beat.play(self.headline("verdicts"), at="either")
            beat.play(self.headline("unknown"), at="equal")
        self.keyframe("heat")
        self.linger()

    def real_but_small(self) -> None:
        plot, (first, second) = Sliver(self.region), cancers_found()
        values = {"mean": np.mean(first - second), "cancers": self.perimeter.positives}
        with self.beat("small", **values, lead=lead_of(*RIVALS)["lead"]) as beat:
            beat.play(self.headline("small"), self.piles[1].mute())
            beat.play(morph(self.piles, plot, run_time=0.8), by="curves")
            beat.play(plot.trace("curves.perimeter", "curves.radius"), plot.reveal("names"))
            beat.play(plot.reveal("gap"), by="sliver")
            beat.play(plot.to(1.2, dropped=1), plot.conceal("curves", "names"), at="drop")
            beat.play(plot.to(1.5, zoomed=1), at="zoom")
            beat.play(plot.to(1.5, levelled=1), at="level")
            beat.play(plot.reveal("mean"), by="mean")
        self.keyframe("small")
        self.linger()
        if in_cut("crossing"):
            hills = model_hills(self.region)[0]
            self.play(self.leave(keep=[plot]), morph(plot, hills, run_time=0.8))
            self.close(keep=[hills])
        else:
            self.close()
