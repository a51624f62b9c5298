"""An interval from the one test set that we have, and what its 95% promises."""

from metric_lectures.stage import (
    Chapter,
    DotPile,
    Driver,
    Estimate,
    Glyph,
    Intervals,
    PairGrid,
    Pen,
    Role,
    Style,
    Text,
    words,
)
from metrics_core import auc_interval, percentile_interval

from data import CONFIDENCE, ONE_PAIR, ROUNDS, TEN, TRUTH, coverage_sets, defined, resampled_aucs, resamples
from widgets.people import Resample, auc_axis
from widgets.population import SampleSizeColumn


class Bootstrap(Chapter):
    def construct(self) -> None:
        self.left, self.right = self.region.halves()
        self.only_one_test_set()
        self.draw_from_it()
        self.keep_the_middle()
        self.a_formula()
        self.the_record()

    def only_one_test_set(self) -> None:
        cloud = (
            SampleSizeColumn(50, 50, self.region.columns(1, 1, 1, gap=0.6)[1])
            .cloud.hide("newest")
            .unhide("margin")
        )
        self.people = Resample(self.region.part(0.7), resamples()).hide("auc")
        self.add(cloud)
        with self.beat("one") as beat:
            beat.play(self.headline(), cloud.move(self.region), cloud.conceal("margin"))
            beat.play(cloud.conceal("ghosts", run_time=1.2), cloud.reveal("newest"), at="one")
            beat.play(cloud.leave(), by="stand")
            beat.play(self.people.enter())

    def draw_from_it(self) -> None:
        people, first = self.people, list(self.people.data[0])
        self.aucs = resampled_aucs()
        copies = [people[f"copies.{turn}"] for turn, row in enumerate(first) if first.count(row) > 1]
        absent = [people[f"set.{row}"] for row in range(TEN.total) if row not in first]
        with self.beat("resample", each=TEN.positives, auc=self.aucs[0]) as beat:
            beat.play(people.to(1.6, dealt=1), at="pick")
            beat.play(people.to(dealt=TEN.positives), at="positives", until="negatives")
            beat.play(people.to(dealt=TEN.total), until="dealt")
            beat.play(self.point_at(*copies), at="twice")
            beat.play(self.point_at(*absent), people.to(dealt=TEN.total + 1), at="home")
            beat.play(self.point_at(), people.reveal("auc"), by="auc")
        self.keyframe("resample")

    def keep_the_middle(self) -> None:
        people, (caption, below) = self.people, self.right.rows(1, 4, gap=0.3)
        self.interval = low, high = percentile_interval(self.aucs, CONFIDENCE)
        self.pile = pile = DotPile(
            self.aucs, below, auc_axis(0.2), step=ONE_PAIR, band=(low - ONE_PAIR / 2, high + ONE_PAIR / 2)
        )
        count = Driver(0, people, pile)
        name, ends = caption.rows(2, 3, gap=0)
        middle = Text(words("middle", share=CONFIDENCE), name)
        result = Text(words("from_to", low=low, high=high), ends, Style.NUMBER, Role.CURVE)
        with self.clip("bootstrap"), self.beat("again", rounds=ROUNDS) as beat:
            beat.play(people.move(self.left, 0.8))

            beat.play(pile.enter(0.3))
            beat.play(count.glide(4), until="many")
            beat.play(count.glide(ROUNDS), until="name")
            beat.play(self.headline("bootstrap"))
        with self.beat("interval", share=CONFIDENCE, low=low, high=high) as beat:
            beat.play(pile.to(lit=1), middle.enter(), at="middle")
            beat.play(result.enter(), by="ends")
            beat.play(self.point_at(pile.between(0.47, 0.53).part(height=0.25, up=0)), at="coin")
        self.keyframe("interval", share=CONFIDENCE)

    def a_formula(self) -> None:
        left, right = self.region.columns(4, 5, gap=1.6)
        tiles, (low, high) = PairGrid(TEN, left, glyph=Glyph.PERSON), defined(auc_interval(TEN))
        lowest = TEN.positives - 1  # The row of the positive with the lowest score.
        both = {
            words("by_bootstrap"): Estimate(TEN.auc, self.interval),
            words("by_formula"): Estimate(TEN.auc, (low, high)),
        }
        self.both = Intervals(both, right.part(height=0.8), auc_axis(0.4)).hide("rows.1")
        with self.beat("delong", low=low, high=high) as beat:
            beat.play(self.leave(), self.headline("delong"))
            beat.play(tiles.enter(), self.both.enter())
            beat.play(
                tiles.reveal(*tiles.keys("shares.rows"), *tiles.keys("shares.columns"), run_time=2),
                at="share",
            )
            beat.play(self.point_at(tiles[f"tiles.{lowest}"], tiles[f"shares.rows.{lowest}"]), at="differ")
            beat.play(self.point_at(), self.both.reveal("rows.1"), by="ends")
        self.keyframe("delong")
        with self.ask("meaning", share=CONFIDENCE) as beat:
            beat.play(self.headline("meaning", share=CONFIDENCE), self.point_at(self.both["rows.1.bar"]))

    def the_record(self) -> None:
        intervals, tally, size = self.intervals_of(50)
        total = len(intervals.data)
        with self.beat("record", size=size, hits=self.hits(intervals), total=total) as beat:
            count = Driver(0, intervals, tally)
            beat.play(self.leave())
            beat.play(intervals.enter())
            beat.play(count.glide(1, 0.5), tally.enter(), at="draw")
            beat.play(count.glide(8, 1.5), at="more")
            beat.play(count.glide(total), until="hits")
        with self.beat("promise", share=CONFIDENCE) as beat:
            missed = next(place for place, row in enumerate(intervals.shown) if not row.holds(TRUTH))
            beat.play(self.point_at(intervals.around(missed // 2)))
            beat.play(self.point_at(intervals.around(missed)), at="miss")
            beat.play(self.point_at(tally["text"]), at="method")
        self.keyframe("promise", share=CONFIDENCE)
        rough, rough_tally, size = self.intervals_of(TEN.positives)
        with self.beat("rough", size=size, hits=self.hits(rough)) as beat:
            count = Driver(0, rough, rough_tally)
            beat.play(intervals.leave(), tally.leave())
            beat.play(rough.enter(), rough_tally.enter())
            beat.play(count.glide(total), until="hits")
        self.close()

    def intervals_of(self, each: int) -> tuple[Intervals, Text, int]:
        """Many test sets' intervals, a running count of those that hold the truth, and the sets' size."""
        left, right = self.region.columns(2, 1)
        sets = coverage_sets(each)
        rows = [Estimate(sweep.auc, auc_interval(sweep)) for sweep in sets]
        intervals = Intervals(rows, left.inset(top=Style.NAME.line), auc_axis(0.5), reference=TRUTH)

        def words_around(pen: Pen) -> None:
            pen.text("truth", words("truth", auc=TRUTH), intervals.at(TRUTH, 1.05), Style.NAME)
            pen.text("size", words("each", n=sets[0].total), right.point(0.5, 0.76), Style.BODY, Role.MUTED)
            pen.text("held", words("held"), right.point(0.5, 0.42), Style.BODY)

        intervals.sketch("words", words_around)
        tally = Text(
            lambda _: words("of", n=self.hits(intervals), total=len(intervals.shown)),
            right.part(height=0.16, up=0.6),
            Style.NUMBER,
        )
        return intervals.unhide("words"), tally, sets[0].total

    @staticmethod
    def hits(intervals: Intervals) -> int:
        return sum(row.holds(TRUTH) for row in intervals.shown)
