"""One small test set is a lottery, so every case takes a turn in the test."""

from typing import Any

import numpy as np
from manim import Animation

from metric_lectures.stage import (
    Chapter,
    DotPile,
    Driver,
    Layer,
    Pen,
    Piece,
    Region,
    Role,
    Style,
    Text,
    Weight,
    by,
    words,
)

from data import (
    DEALS,
    FOLD_OF,
    FOLDS,
    HELD_OUT,
    HUNDRED,
    K,
    cross_validated_scores,
    fresh_scores,
    holdout_scores,
    true_accuracy,
)
from widgets.cards import TEST, dimmed_but
from widgets.folds import Rounds
from widgets.holdout import Holdout, Tray
from widgets.plane import Plane, beside_the_plane
from widgets.score_piles import add_marker, score_pile

LOWEST = 0.7


def mark_truth(pile: DotPile) -> None:
    add_marker(pile, "truth", true_accuracy(), words("truth", accuracy=true_accuracy(), total=len(HUNDRED)))


class CrossValidation(Chapter):
    def construct(self) -> None:
        self.large, self.side = beside_the_plane(self.region)
        self.holdout = Holdout(self.large, tray=self.side)
        self.scores = holdout_scores()
        self.add(self.holdout)
        self.hold_some_out()
        self.split_after_split()
        self.deal_five_piles()
        self.take_turns()
        self.no_interval()
        self.deal_after_deal()
        self.ship()

    def hold_some_out(self) -> None:
        plane, rest = self.holdout, len(HUNDRED) - HELD_OUT
        with self.beat("holdout", held=HELD_OUT, rest=rest, k=K) as beat:
            beat.play(self.headline("holdout"))
            beat.play(plane.to(2, lifted=1), at="hide")
            beat.play(plane.to(1.5, refitted=1), at="train")
            beat.play(plane.to(0.9, turned=1), at="turn")
        wrong = round(HELD_OUT * (1 - self.scores[1]))
        with self.beat("another", held=HELD_OUT, wrong=wrong) as beat:
            beat.play(plane.to(0.4, turned=0))
            beat.play(plane.to(0.8, lifted=0, refitted=0))
            plane.number = 1
            beat.play(plane.to(1.2, lifted=1, refitted=1), at="other")
            beat.play(plane.to(0.7, turned=1), at="second")

    def split_after_split(self) -> None:
        tray = Tray(self.side)
        pile = score_pile(self.scores, self.large.inset(top=60), LOWEST, 0.025, words("splits", n=DEALS))
        pile.source = self.side.point(0, 0.9)
        mark_truth(pile)
        count = Driver(2, pile, tray)
        values = {"low": self.scores.min(), "high": self.scores.max()}
        with self.beat("lottery", **values, splits=DEALS, truth=true_accuracy(), total=len(HUNDRED)) as beat:
            self.add(tray)
            beat.play(self.holdout.hide("cases.test").leave(), pile.enter(), self.headline("lottery"))
            beat.play(count.glide(DEALS), until="low")
            beat.play(pile.reveal("truth"), at="truth")
        self.keyframe("lottery", **values)
        self.plane = Plane(self.region).hide("paint")
        with self.ask("all", total=len(HUNDRED)) as beat:
            beat.play(pile.leave(), tray.leave(), self.plane.enter(), self.headline("all"))

    def deal_five_piles(self) -> None:
        plane = self.plane
        self.deck = deck = Rounds(self.region, carded=0.0).hide("names", "models", "tests", "scores")
        goals: dict[str, Any] = {"places": deck.places, "card_width": deck.card_width, "carded": 1.0}
        order = np.lexsort((FOLD_OF, -deck.places[:, 1].round(3))).argsort()
        deck.places, deck.card_width = plane.at(HUNDRED.features), plane.card_width
        with self.beat("deal", folds=FOLDS) as beat:
            self.add(deck.unhide("cards"))
            beat.play(plane.hide("cases").leave(), self.headline())
            beat.play(deck.deal(order, **goals), until="dealt")
            beat.play(deck.reveal("names"))
            beat.play(
                deck.to(0.5, presence=dimmed_but(HUNDRED.labels)), self.headline("stratified"), at="solid"
            )
        self.play(deck.to(0.3, presence=1.0))

    def take_turns(self) -> None:
        deck, scores = self.deck, self.deck.scores
        with self.clip("folds"):
            with self.beat("first", score=scores[0]) as beat:
                beat.play(deck.conceal("names", run_time=0.2))
                beat.play(deck.hold_out(FOLD_OF == 0), deck.reveal("roles"), self.headline())
                beat.play(deck.reveal("models.0"), at="train")
                beat.play(deck.turn_up(), deck.reveal("tests.0"), at="turn")
                beat.play(deck.reveal("scores.0", run_time=0.3), by="score")
            with self.beat("rest", score1=scores[1]) as beat:
                for fold in range(1, FOLDS):
                    beat.play(
                        deck.hold_out(np.equal(FOLD_OF, fold), 0.6),
                        deck.reveal(f"models.{fold}"),
                        at=f"hide{fold}",
                    )
                    marking = deck.reveal(f"tests.{fold}", f"scores.{fold}", run_time=0.5)
                    beat.play(deck.turn_up(0.5), marking, by=f"score{fold}")
        mean, truth = float(np.mean(scores)), true_accuracy()
        pieces: list[Piece] = [
            (words("mean", mean=mean), TEST),
            (words("against", truth=truth), Role.MUTED, Style.BODY),
        ]
        self.result = Text(pieces, self.region.part(height=0.1, up=0), Style.TITLE).hide("text.1")
        with self.beat("mean", mean=mean, truth=truth) as beat:
            beat.play(
                deck.to(1, tested=1.0, marked=1.0), deck.conceal("roles"), self.headline("name", folds=FOLDS)
            )
            beat.play(self.result.enter(), at="mean")
            beat.play(self.result.reveal("text.1"), at="truth")
        self.keyframe("mean")
        self.linger()

    def no_interval(self) -> None:
        deck = self.deck
        spread = words("spread", low=min(deck.scores), high=max(deck.scores))
        with self.beat("shared", shared=FOLDS - 2) as beat:
            clearing = deck.conceal("tests"), deck.to(0.5, tested=0.0, marked=0.0)
            beat.play(self.result.leave(), *clearing, self.headline("alike"))
            sharing = deck.to(0.6, presence=dimmed_but(FOLD_OF >= 2))
            beat.play(sharing, deck.sketch("shared", deck.draw_shared), at="share")
            self.result = Text(spread, self.result.region, Style.TITLE, TEST)
            beat.play(self.result.enter(), at="scores")
            beat.play(self.headline("shared"), at="spread")
        self.keyframe("shared")

    def deal_after_deal(self) -> None:
        means = cross_validated_scores()
        above, below = self.region.inset(top=60).rows(1, 1.25, gap=1)
        above = above.inset(bottom=-46)
        single = score_pile(self.scores, above, LOWEST, 0.01, words("splits", n=DEALS), Role.MUTED)
        crossed = score_pile(means, below, LOWEST, 0.01, words("deals", n=DEALS))
        single.hide("axis.name")
        mark_truth(single)
        mark_truth(crossed)
        count, values = Driver(0, crossed), {"low": means.min(), "high": means.max()}
        with self.beat("steadier", **values, deals=DEALS) as beat:
            leaving = self.deck.leave(), self.result.leave()
            beat.play(*leaving, single.enter(), crossed.enter(), self.headline("steadier"))
            beat.play(count.glide(DEALS), until="low")
            beat.play(single.reveal("truth"), crossed.reveal("truth.line"), by="truth")
        self.play(single.leave(), crossed.conceal("axis.name"), crossed.move(above, 0.8))
        self.set_after_set(below, float(means.mean()), crossed.reveal("truth.name"))

    def set_after_set(self, region: Region, ours: float, naming: Animation) -> None:
        scores = fresh_scores()
        pile = score_pile(scores, region, LOWEST, 0.01, words("sets", n=DEALS), Role.TEXT)

        def our_set(pen: Pen) -> None:
            pen.line("line", *pile.at(ours, [0, 1]), ink=TEST, weight=Weight.LINE, layer=Layer.TEXT)
            place = pile.at(ours, 0.8) + by(18)
            pen.text("name", words("our_set", mean=ours), place, Style.NAME, TEST, align="left")

        count, values = Driver(0, pile), {"low": scores.min(), "high": scores.max()}
        with self.beat("fresh", **values, total=len(HUNDRED)) as beat:
            beat.play(naming, pile.enter(), self.headline("fresh"))
            beat.play(count.glide(DEALS), until="low")
            beat.play(pile.sketch("ours", our_set), at="ours")
        self.keyframe("fresh", **values)

    def ship(self) -> None:
        plane = Plane(self.region).follow(K).hide("paint")
        with self.beat("ship") as beat:
            beat.play(self.leave(), plane.enter(), self.headline("ship"))
            beat.play(plane.reveal("paint", run_time=1), at="all")
        self.close(keep=[plane])
