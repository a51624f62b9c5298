"""A model gets all ten people right, and turns out to be reading their labels off a list."""

import numpy as np
from manim import linear

from metric_lectures.stage import Chapter, Pen, Role, Style, Weight, by, words

from data import SHORT_ONE, TEN
from widgets.cards import dimmed_but
from widgets.stripes import EVERYONE, HEADROOM, HIGH, LOW, NOBODY, Stripes


class Perfect(Chapter):
    def construct(self) -> None:
        self.ruler = Stripes(self.region, headroom=70, presence=0.25 * EVERYONE)
        self.open_on(self.ruler)
        self.the_boast()
        self.look_inside()
        self.no_mystery()
        self.close(keep=[self.ruler])

    def the_boast(self) -> None:
        ruler, cuts = self.ruler, (TEN.scores[:-1] + TEN.scores[1:]) / 2
        cut = max(cuts[::-1], key=lambda cut: TEN.at(cut).accuracy or 0)
        best = TEN.at(cut).tp + TEN.at(cut).tn
        with self.beat("opening", total=TEN.total) as beat:
            for row in range(TEN.total):
                self.play(ruler.to(0.3, presence=dimmed_but(np.arange(TEN.total) <= row)))
            beat.play(ruler.to(0.5, presence=dimmed_but(TEN.labels)), at="solid")
            beat.play(ruler.to(0.5, presence=dimmed_but(~TEN.labels)), at="hollow")
            beat.play(ruler.to(0.4, presence=EVERYONE), at="ask")
            for row in range(TEN.total):
                self.play(ruler.to(0.18, judged=1.0 * (np.arange(TEN.total) <= row)))

        def handle(pen: Pen) -> None:
            top = ruler.point(ruler.cut, 1) + by(down=-38)
            pen.line("line", top, ruler.point(ruler.cut, 0), ink=Role.TEXT, weight=Weight.LINE)
            pen.pill("name", words("threshold"), top, within=ruler.region)

        def overlap(pen: Pen) -> None:
            band = ruler.between(TEN.scores[TEN.labels].min() - 1.3, TEN.scores[~TEN.labels].max() + 1.3)
            pen.box("band", band, Role.MUTED, fill=0.25)
            pen.text("name", words("overlap"), band.point(0.5, 1) + by(down=-36), Style.BODY)

        with self.beat("threshold", best=best) as beat:
            beat.play(ruler.sketch("overlap", overlap))
            beat.play(ruler.conceal("overlap", run_time=0.3), by="slide")
            beat.play(ruler.to(0.5, cutting=1), ruler.sketch("handle", handle), self.headline("simple"))
            beat.play(ruler.to(cut=cut + 4), until="stops")
            beat.play(ruler.to(2, cut=cut))
        with self.ask("ship", total=TEN.total, best=best) as beat:
            beat.play(ruler.to(0.7, cutting=0), ruler.conceal("handle"), self.headline("ship"))

    def look_inside(self) -> None:
        ruler = self.ruler
        ruler.newcomer = 68
        with self.beat("inside") as beat:
            beat.play(ruler.to(0.9, judged=NOBODY, headroom=HEADROOM), self.headline("inside"))
            beat.play(ruler.hide("question.thread", "question.guess").to(0.6, asked=1), by="new")
            beat.play(ruler.trace("question.thread"), at="nearest")
            beat.play(ruler.reveal("question.guess"), at="copies")
            beat.play(self.headline("name"), ruler.to(1.5, newcomer=LOW + 1), at="name")
        short, following = TEN.scores[SHORT_ONE : SHORT_ONE + 2]
        with self.beat("paint", short=round(short), following=round(following)) as beat:
            with self.clip("stripes"):
                beat.play(ruler.to(0.2, painted=LOW + 1))
                beat.play(ruler.to(newcomer=HIGH - 2, painted=HIGH - 2, rate_func=linear), until="stripes")
                beat.play(ruler.to(0.6, painted=HIGH, asked=0))
            beat.play(ruler.to(0.5, presence=dimmed_but(np.isin(TEN.scores, [short, following]))), by="short")
            self.keyframe("paint")

    def no_mystery(self) -> None:
        ruler = self.ruler
        ruler.newcomer = TEN.scores[SHORT_ONE]
        with self.beat("itself") as beat:
            beat.play(ruler.to(0.6, asked=1, presence=EVERYONE), self.headline("itself"))
            beat.play(ruler.to(0.5, asked=0, judged=EVERYONE), by="right")
