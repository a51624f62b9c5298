"""An interval from the one test set that we have, and what its 95% promises."""

from metric_lectures.stage import (
    Chapter,
    CurveCloud,
    DotPile,
    Driver,
    Estimate,
    Intervals,
    Layer,
    Pen,
    Role,
    Style,
    Weight,
    by,
    in_cut,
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
    real_repeats,
    resampled_aucs,
    resamples,
    unlucky_interval,
)
from widgets.draws import auc_axis
from widgets.patients import crowd_in
from widgets.people import Resample
from widgets.population import TRUE, Population, SampledHills

LOWEST, COIN_TOSS = 0.2, 0.5  # Where the AUC axis starts for the ten people, and for the larger sets.


class Bootstrap(Chapter):
    def construct(self) -> None:
        self.left, self.right = self.region.halves()
        self.aucs, self.sets = resampled_aucs(), coverage_sets()
        self.only_one_test_set()
        self.draw_from_it()
        self.again_and_again()
        self.against_the_real_thing()
        self.keep_the_middle()
        self.the_record()

    def only_one_test_set(self) -> None:
        cloud = CurveCloud(fresh_sets(*SIZES[3]), self.right).hide("newest")
        ours = CurveCloud([*fresh_sets(*SIZES[0]), OURS], self.right).hide("newest")
        hills = Population(self.left, [OURS])
        self.people = Resample(self.region, resamples()).hide("auc", "times")
        self.add(cloud)
        with self.beat("one") as beat:
            beat.play(self.headline(), morph(cloud, ours, run_time=0.8))
            beat.play(hills.enter(), ours.trace("newest"))
            beat.play(ours.conceal("ghosts", run_time=1.4), hills.to(1.4, risen=0), at="one")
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

    def again_and_again(self) -> None:
        people = self.people
        self.pile = pile = DotPile(self.aucs, self.right, auc_axis(LOWEST), step=ONE_PAIR)
        count = Driver(0.01, people, pile)

        with self.clip("bootstrap"), self.beat("again", rounds=ROUNDS) as beat:
            beat.play(people.move(self.left, 0.8))
            beat.play(pile.enter(0.3))
            pile.source = people["auc"].get_right()
            beat.play(count.glide(4), until="many")
            beat.play(count.glide(ROUNDS), until="name")
            beat.play(self.headline("bootstrap"))

    def against_the_real_thing(self) -> None:
        sweep, (self.side, self.main) = self.sets[0], self.region.columns(1, 2)
        above, below = self.main.rows(1, 1, gap=0.2)
        aucs, axis = bootstrap_aucs(sweep, rounds=ROUNDS)[0], auc_axis(COIN_TOSS)
        self.hills = hills = SampledHills(self.side, self.sets).follow(1)
        self.larger = pile = DotPile(
            aucs, below, axis, step=0.005, band=percentile_interval(aucs, CONFIDENCE), exact=True
        )
        self.real = real = DotPile(real_repeats(), above, axis, step=0.005, exact=True, ink=TRUE)

        def name(own: DotPile, label: str, centre: str, auc: float) -> None:
            def draw(pen: Pen) -> None:
                pen.text("name", words(label), own.at(COIN_TOSS, 0.88), Style.NAME, own.ink, align="left")
                pen.line(
                    "centre.line", *own.at(auc, [0, 1]), ink=Role.TEXT, weight=Weight.LINE, layer=Layer.TEXT
                )
                pen.text("centre.name", words(centre, auc=auc), own.at(1, 0.88), Style.NAME, align="right")

            own.sketch("tag", draw)
            own.unhide("tag.name")

        name(pile, "resamples", "own_auc", sweep.auc)
        name(real, "new_sets", "true_auc", TRUTH)
        drawn, repeated = Driver(0, pile), Driver(0, real)
        with self.beat("larger", size=sweep.total) as beat:
            beat.play(self.people.leave(0.4), morph(self.pile, pile), self.headline("larger", n=sweep.total))
            beat.play(hills.enter())
            beat.play(drawn.glide(ROUNDS), until="real")
            beat.play(real.enter(0.4), hills.conceal("people"))
            beat.play(repeated.glide(ROUNDS), until="wide")
            beat.play(self.headline("as_wide"))
            beat.play(
                pile.reveal("tag.centre"), real.reveal("tag.centre"), hills.reveal("people"), at="centre"
            )
        self.keyframe("larger")
        self.linger()

    def keep_the_middle(self) -> None:
        pile, (low, high) = self.larger, percentile_interval(self.larger.data, CONFIDENCE)
        first, last = defined(auc_interval(self.sets[0]))
        tail = (1 - CONFIDENCE) / 2

        def ends(pen: Pen) -> None:
            pen.text(
                "tails.low", words("drop", share=tail), pile.at(low, 0.2) + by(-24), Style.NAME, align="right"
            )
            pen.text(
                "tails.high", words("drop", share=tail), pile.at(high, 0.2) + by(24), Style.NAME, align="left"
            )
            name, numbers = pile.at((low + high) / 2, [0.68, 0.57])
            pen.text("name", words("middle", share=CONFIDENCE), name, Style.NAME)
            pen.text("numbers", words("from_to", low=low, high=high), numbers, Style.TITLE, Role.CURVE)

        def formula(pen: Pen) -> None:
            pen.line("bar", *pile.at([first, last], 0.8), ink=Role.TEXT, weight=1.5 * Weight.CURVE)
            pen.text("name", words("by_formula"), pile.at(first, 0.8) + by(-30), Style.NAME, align="right")
            pen.text(
                "numbers",
                words("from_to", low=first, high=last),
                pile.at((first + last) / 2, 0.9),
                Style.TITLE,
            )

        pile.sketch("ends", ends)
        pile.sketch("formula", formula)
        with self.beat("interval", tail=tail, share=CONFIDENCE, low=low, high=high) as beat:
            beat.play(self.real.leave(0.3), pile.conceal("tag"), pile.move(self.main), self.headline("trim"))
            beat.play(pile.to(lit=1), pile.reveal("ends.tails"))
            beat.play(pile.reveal("ends.name"), at="middle")
            beat.play(pile.reveal("ends.numbers"), self.headline("interval", share=CONFIDENCE), by="ends")
        self.keyframe("interval", share=CONFIDENCE)
        if in_cut("bootstrap/delong"):
            with self.beat("delong", low=first, high=last) as beat:
                beat.play(pile.trace("formula.bar"), pile.reveal("formula.name", "formula.numbers"))
            self.keyframe("delong")
        else:
            self.linger()
        with self.ask("meaning", share=CONFIDENCE) as beat:
            beat.play(self.headline("meaning", share=CONFIDENCE), pile.mute("dots"), pile.conceal("ends"))

    def the_record(self) -> None:
        rows = [Estimate(sweep.auc, auc_interval(sweep)) for sweep in self.sets]
        lines, total = Intervals(rows, self.main, auc_axis(COIN_TOSS), reference=TRUTH), len(rows)
        (above, below), yours = self.side.rows(2, 1), unlucky_interval()

        def hits() -> int:
            return sum(row.holds(TRUTH) for row in lines.shown)

        def truth(pen: Pen) -> None:
            pen.line("", *lines.at(TRUTH, [0, 1]), ink=TRUE, weight=Weight.LINE + 1, layer=Layer.TEXT)

        def tally(pen: Pen) -> None:
            text = words("of", n=hits(), total=len(lines.shown))
            pen.text("count", text, below.point(0.5, 0.7), Style.NUMBER, room=below.width)
            pen.text("name", words("held", auc=TRUTH), below.point(0.5, 0.25), Style.NAME, TRUE)

        def ours(pen: Pen, ink: Role = Role.CURVE) -> None:
            start, end = lines.at(yours, 0.55)
            pen.line("bar", start, end, ink=ink, weight=2 * Weight.CURVE, layer=Layer.TEXT)
            pen.text("name", words("yours"), (start + end) / 2 + by(down=-48), Style.NAME, ink)

        lines.sketch("tally", tally)
        caught, count = hits(), Driver(1, lines.hide("reference"), self.hills)
        with self.beat("record", size=self.sets[0].total, auc=TRUTH, hits=caught, total=total) as beat:
            beat.play(morph(self.larger, lines, keys={"formula.bar": "hits"}), self.hills.move(above))
            beat.play(lines.sketch("truth", truth), lines.reveal("tally"), by="truth")
            beat.play(count.glide(8), at="draw", until="more")
            beat.play(count.glide(total), until="hits")
        with self.beat("promise", share=CONFIDENCE) as beat:
            beat.play(self.headline("method", share=CONFIDENCE))
            hiding = lines.mute("hits"), lines.conceal("misses", "truth", "tally"), self.hills.mute()
            beat.play(lines.sketch("ours", ours), *hiding, self.headline("unknown"), at="yours")
            missed = lines.sketch("missed", lambda pen: ours(pen, Role.SECOND)), lines.conceal("ours")
            beat.play(lines.reveal("truth", "misses", "tally"), self.hills.reveal(""), *missed, at="miss")
            beat.play(self.headline("missed"))
        self.keyframe("promise", share=CONFIDENCE)
        self.linger()
        if in_cut("paired"):
            crowd = crowd_in(self.region)
            self.play(self.leave(keep=[lines]), morph(lines, crowd, run_time=0.8))
            self.close(keep=[crowd])
        else:
            self.close()
