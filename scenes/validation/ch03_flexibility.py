"""A vote among the k nearest: its border writhes or relaxes, and its two scores part company."""

import numpy as np

from metric_lectures.stage import (
    Chapter,
    Driver,
    Glyph,
    Legend,
    LegendEntry,
    Pen,
    Region,
    Style,
    Swatch,
    Text,
    by,
    in_cut,
    morph,
    outlines,
    words,
)
from metrics_core import new_moons

from data import HUNDRED, KS, STRAY, K, accuracies
from widgets.cards import MODEL, TEST, WRONG, dimmed_but
from widgets.plane import HIGH, LOW, beside_the_plane, step_of
from widgets.stripes import striped
from widgets.vote import AccuracyPlot, Ballot, Vote, voters

FEW, MOST = 3, int(KS[-1])


class Flexibility(Chapter):
    def construct(self) -> None:
        self.large, self.side = beside_the_plane(self.region)
        self.plane = Vote(self.large, shown=0).hide("paint")
        self.ballot = Ballot(self.side.part(height=0.6, up=1))
        self.k = Driver(1, self.plane, self.ballot)
        self.a_hundred_cases()
        self.outvote_a_stray()
        self.relax_the_border()
        self.the_training_curve()
        self.the_test_curve()
        self.two_ways_to_fail()

    def a_hundred_cases(self) -> None:
        plane, ruler = self.plane, striped(self.region)
        entries = {
            "solid": LegendEntry(words("positive"), Glyph.DOT),
            "hollow": LegendEntry(words("negative"), Glyph.DOT, solid=False),
            "paint": LegendEntry(words("says_positive"), Swatch.AREA, MODEL),
        }
        self.legend = Legend(entries, self.side.part(height=0.3, up=0.02)).hide("paint")
        plane.sketch("arcs", plane.draw_arcs)
        with self.beat("plane", total=len(HUNDRED)) as beat:
            if in_cut("perfect") or in_cut("hide"):
                self.add(ruler)
                beat.play(morph(ruler, plane), self.headline(), by="more")
            else:
                beat.play(plane.enter(), self.headline())
            beat.play(
                plane.to(shown=len(HUNDRED)),
                self.legend.enter(),
                plane.sketch("axes", plane.draw_axes),
                until="solid",
            )
            beat.play(plane.trace("arcs.solid", "arcs.hollow", run_time=1.6), at="arcs")
        with self.beat("islands") as beat:
            beat.play(
                plane.conceal("arcs", "axes"),
                plane.reveal("paint", run_time=1.2),
                self.legend.reveal("paint"),
                at="paint",
            )
        self.keyframe("islands")
        self.linger()

    def outvote_a_stray(self) -> None:
        plane, rows = self.plane, np.arange(len(HUNDRED))
        across, up = (HUNDRED.features[STRAY] - LOW) / (HIGH - LOW)
        island = Region.centered(
            plane.area.left + across * plane.area.width + 70,
            plane.area.bottom - up * plane.area.height,
            420,
            190,
        )
        with self.beat("vote", few=FEW) as beat:
            beat.play(self.look_at(island), plane.to(1, presence=dimmed_but(rows == STRAY)))
            beat.play(plane.to(0.6, asked=1), self.ballot.hide("k").pin().enter(), at="newcomer")
            beat.play(
                self.k.glide(FEW), plane.to(1, presence=dimmed_but(np.isin(rows, voters(FEW)))), at="few"
            )
            beat.play(self.ballot.reveal("k"), self.headline("vote"), at="k")

    def relax_the_border(self) -> None:
        plane, k = self.plane, self.k
        with self.clip("border"):
            with self.beat("relax", k=K) as beat:
                beat.play(self.look_at(), plane.to(1, presence=1.0))
                beat.play(k.glide(K), until="follows")
            self.keyframe("relax", k=K)
            self.linger()
            with self.beat("stiff", most=MOST) as beat:
                beat.play(k.glide(MOST), until="stiff")

    def the_training_curve(self) -> None:
        plane, (left, right) = self.plane, self.region.halves()
        above, small, below = left.rows(1, 6, 0.7, gap=0.1)
        dial = Text(lambda k: words("k_is", k=int(KS[step_of(k)])), above, Style.TITLE)
        self.plot = plot = AccuracyPlot(right).hide("training", "test")
        self.caption = Text(words("mistakes"), below, Style.NAME, WRONG)
        self.k.drive(plot, dial)
        with self.beat("training") as beat:
            leaving = plane.to(0.5, asked=0), self.legend.leave(), self.ballot.leave()
            beat.play(plane.move(small), *leaving, self.headline("training"))
            beat.play(plot.enter(), dial.enter(), plane.to(0.7, graded=1), self.caption.enter())
            beat.play(plot.reveal("training"), at="stiff")
            beat.play(self.k.glide(1), at="lower", until="perfect")
        with self.ask("which", most=MOST) as beat:
            beat.play(self.headline("which"), self.caption.leave())

    def the_test_curve(self) -> None:
        plane, plot, new, total = self.plane, self.plot, accuracies()[1], len(new_moons())
        plot.tracing, plane.graded = "test", 0
        with self.beat("new", total=total, first=new[0]) as beat:
            beat.play(self.headline("new", total=total))
            beat.play(plane.to(rained=1, presence=0.25), until="keep")
            beat.play(plane.to(1.2, sifted=1), self.caption.enter())
            beat.play(plot.reveal("test"), at="first")
        with self.clip("curves"), self.beat("test", k=K, best=new[K // 2]) as beat:
            beat.play(self.k.glide(K), until="best")
            beat.play(self.k.glide(MOST), at="beyond", until="last")
        plot.tracing = ""

    def two_ways_to_fail(self) -> None:
        plane, plot, (seen, new) = self.plane, self.plot, accuracies()

        def overfitting(pen: Pen) -> None:
            few = KS <= K
            edges = [*plot.at_k(KS[few], seen[few]), *plot.at_k(KS[few], new[few])[::-1]]
            pen.shape("gap", outlines.polygon(edges), WRONG, fill=0.3)
            plot.write(pen, "name", words("overfitting"), plot.at_k(1, 0.915), "right", ink=WRONG)

        def underfitting(pen: Pen) -> None:
            plot.write(pen, "name", words("underfitting"), plot.at_k(MOST, 0.725), "left", ink=WRONG)

        def peak(pen: Pen) -> None:
            below = plot.at_k(K, 0.815)
            pen.arrow("arrow", below, plot.at_k(K, new.max()) + by(down=22), TEST)
            plot.write(pen, "name", words("best"), below, "below", ink=TEST)

        with self.beat("fail") as beat:
            beat.play(
                plane.to(0.6, presence=1.0), plane.conceal("new"), self.caption.leave(), self.headline("fail")
            )
            plane.rained = 0
            beat.play(plot.sketch("under", underfitting), at="under")
            beat.play(self.k.glide(1, 1.8), at="flexible")
            beat.play(plot.sketch("over", overfitting), at="over")
            beat.play(self.k.glide(K, 1.2), plot.sketch("peak", peak), at="between")
        self.keyframe("fail")
        self.linger()
        self.play(self.leave(keep=[plane]), plane.move(self.large))
        self.close(keep=[plane])
