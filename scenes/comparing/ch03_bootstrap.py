"""An interval from the one test set that we have, and what its 95% promises."""

import numpy as np

from metric_lectures.stage import (
    Chapter,
    CurveCloud,
    DotPile,
    Driver,
    Estimate,
    Intervals,
    Pen,
    Role,
    Style,
    Weight,
    by,
    morph,
    words,
)
from metrics_core import auc_interval, bootstrap_aucs, percentile_interval

from data import (
    CONFIDENCE,
    ONE_PAIR,
    OURS,
    ROUNDS,
    SIZES,
    TEN,
    TRUTH,
    coverage_sets,
    defined,
    fresh_sets,
    resampled_aucs,
    resamples,
)
from widgets.patients import crowd_in
from widgets.people import Resample, auc_axis
from widgets.population import Population

LOWEST = 0.2  # Every picture here has the same axis, so that widths can be compared.
COIN_TOSS = 0.5


class Bootstrap(Chapter):
    def construct(self) -> None:
        self.left, self.right = self.region.halves()
        self.aucs, self.sets = resampled_aucs(), coverage_sets()
        self.only_one_test_set()
        self.draw_from_it()
        self.keep_the_middle()
        self.a_formula()
        self.the_record()

    def only_one_test_set(self) -> None:
        cloud = CurveCloud(fresh_sets(*SIZES[3]), self.right)
        ours, hills = CurveCloud([OURS], self.right).hide("ghosts"), Population(self.left, [OURS])
        self.people = Resample(self.region, resamples()).hide("auc", "times")
        self.add(cloud)
        with self.beat("one") as beat:
            beat.play(self.headline(), hills.enter())
            beat.play(morph(cloud, ours), hills.to(1.4, risen=0), at="one")
            beat.play(ours.leave(), by="stand")
            beat.play(morph(hills, self.people, run_time=1.8))

    def draw_from_it(self) -> None:
        people = self.people
        with self.beat("resample", each=TEN.positives, auc=self.aucs[0]) as beat:
            beat.play(people.to(2, dealt=1), at="pick")
            beat.play(people.to(dealt=TEN.positives), at="positives", until="negatives")
            beat.play(people.to(dealt=TEN.total), until="dealt")
            beat.play(people.reveal("times.repeated"), at="twice")
            beat.play(people.reveal("times.others"), people.to(dealt=TEN.total + 1), at="home")
            beat.play(people.reveal("auc"), by="auc")
        self.keyframe("resample")
        self.linger()

    def keep_the_middle(self) -> None:
        people, (low, high) = self.people, percentile_interval(self.aucs, CONFIDENCE)
        self.pile = pile = self.pile_of(self.aucs, ONE_PAIR).place(self.right)
        count = Driver(0.01, people, pile)

        def coin(pen: Pen) -> None:
            pen.line("line", *pile.at(COIN_TOSS, [0, 0.42]), ink=Role.TEXT, weight=Weight.LINE, dashed=True)
            pen.text("name", words("coin"), pile.at(COIN_TOSS, 0.42) + by(-20, -30), Style.NAME, align="left")

        with self.clip("bootstrap"), self.beat("again", rounds=ROUNDS) as beat:
            beat.play(people.move(self.left, 0.8))
            beat.play(pile.enter(0.3))
            pile.source = people["auc"].get_right()
            beat.play(count.glide(4), until="many")
            beat.play(count.glide(ROUNDS), until="name")
            beat.play(self.headline("bootstrap"))
        with self.beat("interval", share=CONFIDENCE, low=low, high=high) as beat:
            beat.play(people.leave(0.3), pile.move(self.region))
            beat.play(pile.to(lit=1), pile.reveal("ends.name"), at="middle")
            beat.play(pile.reveal("ends.numbers"), by="ends")
            beat.play(pile.sketch("coin", coin), at="coin")
        self.keyframe("interval", share=CONFIDENCE)
        self.linger()

    def pile_of(self, aucs: np.ndarray, step: float) -> DotPile:
        """A pile of resamples' AUCs, with hidden `ends` that give its middle in words."""
        low, high = percentile_interval(aucs, CONFIDENCE)
        pile = DotPile(aucs, self.region, auc_axis(LOWEST), step=step, band=(low, high), exact=True)

        def ends(pen: Pen) -> None:
            pen.text(
                "name", words("middle", share=CONFIDENCE), pile.at(LOWEST, 0.93), Style.NAME, align="left"
            )
            numbers = words("from_to", low=low, high=high)
            pen.text("numbers", numbers, pile.at(LOWEST, 0.82), Style.TITLE, Role.CURVE, align="left")

        pile.sketch("ends", ends)
        return pile

    def a_formula(self) -> None:
        sweep = self.sets[0]
        low, high = defined(auc_interval(sweep))
        self.larger = pile = self.pile_of(bootstrap_aucs(sweep, rounds=ROUNDS)[0], 0.007).unhide("ends")
        pile.lit = 1.0

        def formula(pen: Pen) -> None:
            pen.line("bar", *pile.at([low, high], 0.97), ink=Role.THIRD, weight=1.5 * Weight.CURVE)
            pen.text("name", words("by_formula"), pile.at(LOWEST, 0.62), Style.NAME, align="left")
            numbers = words("from_to", low=low, high=high)
            pen.text("numbers", numbers, pile.at(LOWEST, 0.51), Style.TITLE, Role.THIRD, align="left")

        pile.sketch("formula", formula)
        with self.beat("delong", size=sweep.total, low=low, high=high) as beat:
            beat.play(morph(self.pile, pile, run_time=2), self.headline("larger", n=sweep.total))
            beat.play(pile.trace("formula.bar"), pile.reveal("formula.name"), at="formula")
            beat.play(pile.reveal("formula.numbers"), by="ends")
        self.keyframe("delong")
        self.linger()
        with self.ask("meaning", share=CONFIDENCE) as beat:
            beat.play(self.headline("meaning", share=CONFIDENCE), pile.mute("dots"))

    def the_record(self) -> None:
        rows = [Estimate(sweep.auc, auc_interval(sweep)) for sweep in self.sets]
        lines, total = Intervals(rows, self.region, auc_axis(LOWEST), reference=TRUTH), len(rows)

        def hits() -> int:
            return sum(row.holds(TRUTH) for row in lines.shown)

        def tally(pen: Pen) -> None:
            text = words("of", n=hits(), total=len(lines.shown))
            pen.text("count", text, lines.at(LOWEST, 0.62), Style.NUMBER, align="left")
            pen.text("name", words("held", auc=TRUTH), lines.at(LOWEST, 0.49), Style.BODY, align="left")

        def ours(pen: Pen) -> None:
            start, end = (lines.around(0).point(side, 0.5) for side in (0, 1))
            pen.line("bar", start, end, ink=Role.THIRD, weight=1.5 * Weight.CURVE)
            pen.text("name", words("yours"), start + by(-110, 12), Style.NAME, Role.THIRD, align="right")

        lines.sketch("tally", tally)
        caught, count = hits(), Driver(1, lines.hide("reference"))
        with self.beat("record", size=self.sets[0].total, auc=TRUTH, hits=caught, total=total) as beat:
            beat.play(morph(self.larger, lines, keys={"formula.bar": "hits"}))
            beat.play(lines.trace("reference"), by="truth")
            beat.play(lines.reveal("tally"), at="draw")
            beat.play(count.glide(8), until="more")
            beat.play(count.glide(total), until="hits")
        with self.beat("promise", share=CONFIDENCE) as beat:
            beat.play(lines.sketch("ours", ours), lines.conceal("hits", "misses", "reference", "tally"))
            beat.play(self.headline("unknown"), by="miss")
            record = lines.reveal("reference", "hits", "misses", "tally", run_time=1.2)
            beat.play(record, self.headline("method", share=CONFIDENCE), by="method")
        self.keyframe("promise", share=CONFIDENCE)
        self.linger()
        crowd = crowd_in(self.region)
        self.play(morph(lines, crowd, run_time=0.8))
        self.close(keep=[crowd])
