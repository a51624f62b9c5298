"""Features chosen before the split carry the test labels into the model."""

import numpy as np
from manim import Animation, Succession

from metric_lectures.stage import Chapter, Driver, Pen, Style, Text, in_cut, words

from data import (
    COINS,
    FOLD_OF,
    FOLDS,
    HUNDRED,
    KEPT,
    NOISE_CASES,
    REPEATS,
    TRIED,
    K,
    chosen_k,
    noise_scores,
    true_accuracy,
)
from widgets.cards import TEST, WRONG, dimmed_but
from widgets.folds import FoldPiles
from widgets.nested import Nested
from widgets.plane import Plane
from widgets.score_piles import add_marker, score_pile
from widgets.tosses import FOLLOWED, TossTable

NOBODY = np.zeros(NOISE_CASES)
IS_FOLLOWED = np.arange(NOISE_CASES) == FOLLOWED


def in_steps(share: float) -> float:
    """A rate function that changes the table only a few times a second, so that it does not flash."""
    return int(10 * share) / 10


class Peeking(Chapter):
    def construct(self) -> None:
        self.table = TossTable(self.region).hide("counts")
        self.pure_noise()
        self.let_them_vote()
        self.cross_validate()
        self.follow_a_label()
        self.choose_inside()
        self.table_after_table()
        self.choose_k()
        self.nest_the_folds()

    def search(self) -> Animation:
        """Most of the changes come early in the search, so it starts slowly."""
        return self.table.to(searched=COINS, rate_func=lambda share: in_steps(share) ** 3)

    def pick_the_cases(self) -> list[Animation]:
        """Some of the hundred leave their plane and become the cards."""
        table, plane = self.table, Plane(self.region).follow(K)
        if not in_cut("folds"):
            return [table.enter()]
        rows = np.concatenate(
            [np.flatnonzero(HUNDRED.labels == own)[: NOISE_CASES // 2] for own in (False, True)]
        )
        rising = table.to(2.5, places=table.places, card_width=table.card_width, carded=1.0)
        table.places, table.card_width, table.carded = plane.at(HUNDRED.features[rows]), plane.card_width, 0.0
        self.add(plane, table.unhide("cards"))
        return [plane.leave(1), rising]

    def pure_noise(self) -> None:
        table = self.table

        def progress(pen: Pen) -> None:
            found = words("searched", kept=KEPT, n=round(table.searched))
            rows = words("scrolled", first=int(table.coins[0]) + 1, last=int(table.coins[-1]) + 1)
            pen.text("", found if table.searched > KEPT else rows, table.footer.center, Style.TITLE)

        with self.beat("noise", cases=NOISE_CASES, matches=int(table.tosses.matches()[0])) as beat:
            beat.play(*self.pick_the_cases(), self.headline())
            beat.play(table.to(1.5, tossed=1), self.headline("feature"), at="toss")
            beat.play(table.to(ticked=1), at="count", until="matches")
        with self.clip("search"), self.beat("search", kept=KEPT, coins=COINS) as beat:
            beat.play(table.line_up(apart=False), self.headline("rows"))
            beat.play(table.to(0.8, filled=KEPT), table.reveal("counts"), table.sketch("progress", progress))
            beat.play(table.to(scrolled=COINS - KEPT, rate_func=in_steps), until="search")
            table.scrolled = 0
            beat.play(self.search(), self.headline("search", kept=KEPT), until="gather")

    def let_them_vote(self) -> None:
        table = self.table
        heads = int(table.tosses.heads[FOLLOWED, table.coins].sum())
        with self.beat("vote", heads=heads, kept=KEPT) as beat:
            hiding = table.line_up(apart=True), table.hold_out(table.is_test)
            beat.play(*hiding, table.conceal("progress"), self.headline("vote"))
            beat.play(table.to(0.6, presence=dimmed_but(IS_FOLLOWED), counted=1.0 * IS_FOLLOWED), at="one")
            beat.play(
                table.to(0.6, down=1.0 * (table.is_test & ~IS_FOLLOWED), judged=1.0 * IS_FOLLOWED), by="right"
            )

    def cross_validate(self) -> None:
        table, steps = self.table, []
        for fold in reversed(range(FOLDS)):
            is_test, done = 1.0 * (table.tosses.folds == fold), 1.0 * (table.tosses.folds >= fold)
            if fold < FOLDS - 1:
                steps += [
                    table.to(0.6, down=is_test, tested=is_test, counted=done),
                    table.to(0.6, down=0.0, judged=done),
                ]
            else:
                steps += [
                    table.to(0.6, presence=1.0, counted=done),
                    table.to(0.6, down=0.0, judged=done),
                    table.line_up(apart=False),
                ]
        accuracy = float(table.is_right.mean())
        self.score = Text(words("cross_validated", accuracy=accuracy), table.footer, Style.TITLE, TEST)
        with self.beat("validate", accuracy=accuracy) as beat:
            beat.play(self.headline("validate"), run_time=0.3)
            beat.play(Succession(*steps), until="accuracy")
            beat.play(self.score.enter(0.4), table.to(0.4, tested=0.0))
        with self.ask("wrong") as beat:
            beat.play(self.headline("wrong"))

    def follow_a_label(self) -> None:
        table = self.table
        with self.clip("leak"), self.beat("follow") as beat:
            hiding = table.line_up(apart=True), table.hold_out(table.is_test)
            beat.play(
                self.score.leave(), table.to(counted=NOBODY, judged=NOBODY), *hiding, self.headline("follow")
            )
            beat.play(table.to(0.8, presence=dimmed_but(IS_FOLLOWED)), at="one")
            beat.play(table.to(0.8, down=1.0 * (table.is_test & ~IS_FOLLOWED)), at="up")
            beat.play(table.to(2.2, leaked=1), at="counted")
        self.keyframe("follow")
        with self.beat("leak", share=table.match(test=True)) as beat:
            beat.play(table.to(0.8, presence=1.0, down=0.0), table.sketch("matches", table.draw_matches))
            beat.play(self.headline("leak"), at="name")

    def choose_inside(self) -> None:
        table = self.table
        fair = table.tosses.best(~table.is_test)
        share = table.tosses.matches(table.is_test)[fair].mean() / table.is_test.sum()
        with self.beat("inside", share=share) as beat:
            beat.play(
                table.to(0.6, leaked=0),
                table.conceal("matches.test", "matches.training"),
                self.headline("inside"),
            )
            beat.play(table.to(0.9, down=1.0 * table.is_test, covered=1), at="hide")
            table.is_fair, table.searched = True, KEPT
            beat.play(self.search(), at="search", until="fit")
            beat.play(table.reveal("matches.training"))
            beat.play(table.to(1.2, covered=0, down=0.0), at="uncover")
            beat.play(table.reveal("matches.test"), at="share")
        self.keyframe("inside")
        self.linger()

    def table_after_table(self) -> None:
        above, below = self.region.inset(top=60).rows(1.15, 1, gap=1.2)
        before, inside = (noise_scores(peeking=peeking) for peeking in (True, False))
        self.piles = leaky, fair = (
            score_pile(before, above.inset(bottom=-46), 0, 0.025, words("before"), WRONG).hide("axis.name"),
            score_pile(inside, below, 0, 0.025, words("within")),
        )
        for pile in self.piles:
            add_marker(pile, "mean", pile.data.mean(), words("mean", mean=pile.data.mean()), pile.ink)
        first = Driver(0, leaky)
        second = Driver(0, fair)
        values = {"before": before.mean(), "inside": inside.mean()}
        with self.beat("repeat", **values, repeats=REPEATS) as beat:
            beat.play(
                self.table.leave(), leaky.enter(), fair.enter(), self.headline("repeat", repeats=REPEATS)
            )
            beat.play(first.glide(REPEATS), until="before")
            beat.play(leaky.reveal("mean", run_time=0.3))
            beat.play(second.glide(REPEATS), at="second", until="inside")
            beat.play(fair.reveal("mean", run_time=0.3))
        self.keyframe("repeat", **values)
        self.linger()

    def choose_k(self) -> None:
        self.deck = deck = Nested(self.region).unhide("roles")
        deck.tested = 1.0 * (FOLD_OF == 0)
        with self.beat("tuning", tried=len(TRIED), k=K) as beat:
            beat.play(*(pile.leave(0.3) for pile in self.piles), self.headline("tuning"), run_time=0.3)
            beat.play(deck.enter(0.4))
            beat.play(deck.sketch("leak", deck.draw_leak), at="pick")
            beat.play(deck.hold_out(FOLD_OF == 0), deck.conceal("leak"), at="test")
            beat.play(deck.set_aside(0, 1), self.headline("validation_set"), at="third")
            beat.play(deck.score(1), at="score")
        self.keyframe("tuning")
        self.linger()
        with self.beat("inner", k=chosen_k(0), score=deck.scores[0]) as beat:
            beat.play(deck.validate(0, list(range(2, FOLDS))), until="best")
            beat.play(deck.decide(0))
            beat.play(deck.open(0), at="open")

    def nest_the_folds(self) -> None:
        deck, plain = self.deck, FoldPiles(self.region)
        k, mean = chosen_k(1), deck.is_right.mean()
        with self.clip("nested"), self.beat("nested", k=k, better=K, mean=mean) as beat:
            beat.play(deck.whole_round(1), until="name")
            beat.play(self.headline("nested"), run_time=0.3)
            beat.play(Succession(*map(deck.whole_round, range(2, FOLDS))), until="mean")
            beat.play(deck.sketch("mean", deck.draw_mean, run_time=0.3))
        self.keyframe("nested")
        with self.beat("luck", truth=true_accuracy(k)) as beat:
            rows = (f"table.{row}" for row in (*TRIED, "mean"))
            beat.play(deck.conceal(*rows, "roles"), self.headline("luck"), at="above", run_time=0.3)
            beat.play(deck.sketch("truth", deck.draw_truth, run_time=0.3))
        self.linger()
        self.play(deck.conceal("table", "mean", "truth", run_time=0.3))
        self.play(deck.to(0.6, tested=0.0, marked=0.0, places=plain.places, card_width=plain.card_width))
        self.close(keep=[deck])
