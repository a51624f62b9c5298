"""A leaderboard's small gap, and how far luck alone can carry an AUC."""

from dataclasses import replace

import numpy as np
from manim import Animation, Succession

from metric_lectures.stage import Chapter, DotPile, Driver, Estimate, Pen, Role, Style, TitleCard, words
from metrics_core import Sweep, chance_of_reaching

from data import MIDDLE, ONE_PAIR, TEN, aucs, defined, orders, resampled_tumours
from widgets.people import Ranking, as_good_as_ours, auc_axis, places_in
from widgets.tumours import estimates, leaderboard


class Shuffle(Chapter):
    def construct(self) -> None:
        self.the_puzzle()
        self.ten_people()
        self.shuffle_them()
        self.count_the_lucky()

    def the_puzzle(self) -> None:
        board = leaderboard(self.region, "perimeter", "radius", suffix="_unnamed")
        board.hide(*(f"rows.{row}.{part}" for row in (0, 1) for part in ("value", "mark")))
        rows = estimates("perimeter", "radius", suffix="_unnamed")
        first, second = (row.value for row in rows.values())
        # The scores wander through a few resamples, and return to where they began.
        days = np.column_stack(
            [[first, second], resampled_tumours("perimeter", "radius")[:, :5], [first, second]]
        )

        def scores_on(day: float) -> dict[str, Estimate]:
            scores = (np.interp(day, range(len(own)), own) for own in days)
            return {
                name: replace(row, value=score)
                for (name, row), score in zip(rows.items(), scores, strict=True)
            }

        def gap(pen: Pen) -> None:
            pen.box("zone", board.between(second, first), Role.TEXT, fill=0.1)
            pen.text("mark", "?", board.at((first + second) / 2, 0.5), Style.HERO)

        with self.beat("puzzle", first=first, second=second) as beat:
            beat.play(board.enter())
            beat.play(board.reveal("rows.0.value", "rows.0.mark"), by="first")
            beat.play(board.reveal("rows.1.value", "rows.1.mark"), by="second")
            beat.play(self.point_at(board["rows.0.mark"]), at="wins")
            beat.play(self.point_at(), self.headline("puzzle"), by="others")
            beat.play(Driver(0).feed(scores_on, board).glide(days.shape[1] - 1), until="feel")
            beat.play(board.sketch("gap", gap))
        self.keyframe("puzzle")
        self.heading = None
        self.play(self.leave())
        self.play(TitleCard().enter())
        self.wait(1.5)
        self.play(self.leave())

    def ten_people(self) -> None:
        self.line = line = Ranking(self.region).hide("wrong", "pairs", "auc")
        positives = [line[f"people.{row}"] for row in range(TEN.total) if TEN.labels[row]]
        wrong = TEN.pairs - TEN.ordered_pairs
        with self.beat("ten", wrong=wrong, pairs=TEN.pairs, auc=TEN.auc) as beat:
            beat.play(self.headline("ten"), line.enter())
            beat.play(self.point_at(*positives), at="solid")
            beat.play(self.point_at(), line.trace("wrong", run_time=2), at="wrong")
            beat.play(line.reveal("pairs"), at="rest")
            beat.play(line.reveal("auc"), by="auc")
        with self.ask("nothing") as beat:
            beat.play(self.headline(), self.point_at(line["auc"]), at="could")

    def shuffle_them(self) -> None:
        line, self.orders, (above, below) = self.line, orders(), self.region.rows(2, 3, gap=0.3)
        self.pile = pile = DotPile(
            aucs(self.orders), below, auc_axis(), step=ONE_PAIR, band=as_good_as_ours()
        )
        count, total = Driver(0, pile), len(self.orders)
        with self.beat("shuffle", first=self.orders[0].auc, second=self.orders[1].auc) as beat:
            beat.play(line.move(above), line.to(1.2, compact=1), self.point_at())
            pile.source = line["auc"].get_bottom()
            beat.play(self.walk(self.orders[0], 1.4), pile.enter(), at="shuffle")
            beat.play(count.glide(1, 1), at="drop")
            beat.play(self.walk(self.orders[1]), at="again")
            beat.play(count.glide(2, 0.8))
            beat.play(self.walk(self.orders[2]), at="third")
            beat.play(count.glide(3, 0.8))
        with self.clip("shuffle"), self.beat("all", total=total) as beat:
            shuffles = Succession(*(self.walk(order, 0.6) for order in self.orders[10::24]))

            beat.play(count.glide(total, 6), shuffles, until="full")
            beat.play(self.point_at(pile.between(*MIDDLE).part(height=0.85, up=0)), at="middle")
            beat.play(
                self.point_at(pile.between(*defined(pile.band)).part(height=0.4, up=0)),
                self.walk(TEN),
                at="tail",
            )

    def count_the_lucky(self) -> None:
        pile, chance = self.pile, chance_of_reaching(TEN)
        lucky, total = int(pile.is_inside.sum()), len(self.orders)
        middle = sum(defined(pile.band)) / 2
        tally = pile.sketch(
            "tally",
            lambda pen: pen.text("", words("of", n=lucky, total=total), pile.at(middle, 0.82), Style.BODY),
        )
        share = pile.sketch(
            "share",
            lambda pen: pen.text(
                "", words("share", chance=chance), pile.at(middle, 0.56), Style.NUMBER, Role.CURVE
            ),
        )
        with self.beat("lucky", lucky=lucky, auc=TEN.auc, chance=chance, one_in=1 / chance) as beat:
            beat.play(pile.to(lit=1), tally, by="lucky")
            beat.play(share, by="share")
            beat.play(self.point_at(self.line["people"]), at="ours")
        self.keyframe("lucky", lucky=lucky, total=total, auc=TEN.auc)
        self.close(keep=[self.line])

    def walk(self, order: Sweep, run_time: float = 0.9) -> Animation:
        return self.line.to(run_time, places=places_in(order))
