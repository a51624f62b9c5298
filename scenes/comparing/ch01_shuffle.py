"""Two models' small gap on real patients, and how far luck alone can carry an AUC."""

from manim import Animation, Succession

from metric_lectures.stage import (
    Chapter,
    DotPile,
    Driver,
    Pen,
    Readout,
    Role,
    Style,
    Text,
    by,
    morph,
    words,
    written,
)
from metrics_core import Sweep, chance_of_reaching

from data import MIDDLE, ONE_PAIR, TEN, aucs, orders, tumours
from widgets.draws import as_good_as_ours, auc_axis
from widgets.patients import crowd_in
from widgets.people import bare_ranking, places_in
from widgets.tumours import ink_of


class Shuffle(Chapter):
    def construct(self) -> None:
        self.the_puzzle()
        self.ten_people()
        self.shuffle_them()
        self.count_the_lucky()

    def the_puzzle(self) -> None:
        crowd, names = crowd_in(self.region), ("perimeter", "radius")
        legend = Text(words("legend"), self.region.part(0.7, 0.06, across=0, up=0), Style.LABEL, Role.MUTED)
        places = self.region.columns(5, 2)[1].part(height=0.7).rows(1, 1)
        first, second = scores = [
            Readout(
                words(f"{name}_unnamed"),
                written(tumours()[name].auc, ".3f"),
                place,
                ink=ink_of(name),
                style=Style.HERO,
            )
            for name, place in zip(names, places, strict=True)
        ]
        unknown = [Readout(own.label, "?", own.region, ink=own.ink, style=own.style) for own in scores]
        perimeter, radius = (tumours()[name] for name in names)
        self.open_on(crowd, legend, heading="puzzle")
        with self.beat("puzzle", total=perimeter.total, first=perimeter.auc, second=radius.auc) as beat:
            beat.play(first.hide("value").enter(), second.hide("value").enter(), at="two")
            beat.play(first.reveal("value"), by="first")
            beat.play(second.reveal("value"), by="second")
            beat.wait_for("others")
            self.keyframe("puzzle")
            beat.play(crowd.to(2.6, replaced=1), *map(morph, scores, unknown))
            beat.play(crowd.to(2.6, replaced=0))
        self.line = bare_ranking(self.region).hide("ends")
        self.play(self.leave(keep=[crowd]), morph(crowd, self.line, run_time=1.8))

    def ten_people(self) -> None:
        line, wrong = self.line, TEN.pairs - TEN.ordered_pairs
        negatives = [f"people.{row}" for row in range(TEN.total) if not TEN.labels[row]]
        with self.beat("ten", each=TEN.positives, wrong=wrong, pairs=TEN.pairs, auc=TEN.auc) as beat:
            beat.play(self.headline("ten"), line.reveal("ends"))
            beat.play(line.mute(*negatives), at="solid")
            beat.play(line.reveal(*negatives), at="hollow")
            beat.play(line.trace("right", run_time=2.5), at="pairs")
            beat.play(line.trace("wrong", run_time=0.6))
            beat.play(line.mute("right"), at="wrong")
            beat.play(line.reveal("right", "pairs"), at="rest")
            beat.play(line.reveal("auc"), by="auc")
        with self.ask("nothing", auc=TEN.auc) as beat:
            beat.play(self.headline("nothing"), line.conceal("right"))

    def shuffle_them(self) -> None:
        line, self.orders, (above, below) = self.line, orders(), self.region.rows(1, 2.2, gap=0.2)
        self.pile = pile = DotPile(
            aucs(self.orders), below, auc_axis(), step=ONE_PAIR, band=as_good_as_ours(), exact=True
        )
        count, total = Driver(0, pile), len(self.orders)
        first, second = pile.data[:2]
        with self.beat("shuffle", first=first, second=second) as beat:
            beat.play(line.move(above), line.to(1.2, compact=1), self.headline())
            pile.source = line["auc"].get_bottom() + by(down=30)
            beat.play(self.walk(self.orders[0], 1.4), pile.enter(), at="shuffle")
            beat.play(count.glide(1, 1), at="drop")
            beat.play(self.walk(self.orders[1]), at="again")
            beat.play(count.glide(2, 0.8))
        middle = pile.sketch("middle", lambda pen: pen.box("", pile.between(*MIDDLE), Role.TEXT, fill=0.1))
        with self.clip("shuffle"), self.beat("all", total=total) as beat:
            shuffles = Succession(*(self.walk(order, 0.6) for order in self.orders[10::24]))
            beat.play(count.glide(total, 6), shuffles, until="middle")
            beat.play(middle)
        self.play(pile.conceal("middle", run_time=0.3))

    def count_the_lucky(self) -> None:
        pile, chance = self.pile, chance_of_reaching(TEN)
        lucky, total, middle = int(pile.is_inside.sum()), len(self.orders), sum(as_good_as_ours()) / 2

        def figures(pen: Pen) -> None:
            pen.text("tally", words("of", n=lucky, total=total), pile.at(middle, 0.9), Style.BODY)
            pen.text("share", words("share", chance=chance), pile.at(middle, 0.7), Style.NUMBER, Role.CURVE)
            pen.text("name", words("p_value"), pile.at(middle, 0.52), Style.NAME, Role.CURVE)

        pile.sketch("figures", figures)
        with self.beat(
            "lucky", lucky=lucky, total=total, auc=TEN.auc, chance=chance, one_in=1 / chance
        ) as beat:
            beat.play(self.walk(TEN, 1.2), pile.to(lit=1))
            beat.play(pile.reveal("figures.tally"), by="lucky")
            beat.play(pile.reveal("figures.share"), by="share")
        self.keyframe("lucky", lucky=lucky, total=total, auc=TEN.auc)
        with self.beat("permutation", chance=chance) as beat:
            beat.play(self.headline("permutation"), by="test")
            beat.play(pile.reveal("figures.name"), by="p")
            beat.play(pile.mute("dots.outside"), at="often")
            whole = self.line.move(self.region), self.line.to(1.2, compact=0)
            beat.play(pile.leave(), *whole, self.line.conceal("wrong"), at="ours")
        self.close(keep=[self.line])

    def walk(self, order: Sweep, run_time: float = 0.9) -> Animation:
        return self.line.to(run_time, places=places_in(order))
