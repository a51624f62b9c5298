"""One real model, overconfident and then mended, and back to the two forecasters with two questions."""

from functools import partial

from scipy.stats import binom

from metric_lectures.stage import (
    MARKERS,
    Bar,
    BarList,
    Chapter,
    Driver,
    Pen,
    Region,
    Role,
    Style,
    TitleCard,
    Weight,
    in_cut,
    morph,
    numerals,
    words,
)
from metrics_core import Calibration

from data import BOLD, CAREFUL, DATES, GROUPS, SUREST
from diagnoses import MENDED, RAW, SAFEST, forecasts
from widgets.diagram import Diagram
from widgets.glasses import beside_diagram
from widgets.tumours import Tumours
from widgets.weather import DRY_DAY, ForecastCards, SharedRoc, Sky, SurestMornings, both

DAYS = int(GROUPS.cases[SUREST])
DRY = DAYS - int(GROUPS.positives[SUREST])
RARITY = int(round(1 / binom.sf(DRY - 1, DAYS, 1 - BOLD.says(SUREST)), -2))  # One record in this many.
FOUND = int(RAW.malignant[SAFEST].sum())


def counts(mended: float) -> dict[str, Bar]:
    """How many of the tumours first rated safest the model expects to be malignant, and how many are."""
    return {
        "expected": Bar(words("expected"), float(forecasts(mended)[SAFEST].sum()), Role.SIXTH),
        "found": Bar(words("found"), FOUND, Role.TEXT, text=str(FOUND)),
    }


def safest_tumours(region: Region) -> BarList:
    return BarList(
        counts(0),
        region,
        title=words("lowest"),
        subtitle=words("among", cases=SAFEST.sum()),
        full=max(FOUND, MENDED.expected(SAFEST)),
        stacked=True,
        style=Style.NUMBER,
        write=partial(numerals.fixed, decimals=1),
    )


class Conclusion(Chapter):
    def construct(self) -> None:
        self.left, self.right = beside_diagram(self.region)
        self.a_real_model()
        if in_cut("drift"):
            self.mend_it()
        self.that_dry_morning()
        self.two_questions()
        self.heading = None
        self.play(self.leave(), TitleCard(words("next")).enter())
        self.wait(2.5)
        self.close()

    def a_real_model(self) -> None:
        main, side = self.region.columns(2.3, 1)
        self.tumours = tumours = Tumours(self.region)
        self.bars = bars = safest_tumours(side).hide("found")
        self.add(tumours)
        with self.beat("real", cases=RAW.sweep.total, lowest=RAW.groups.cases[0], found=FOUND) as beat:
            beat.play(self.headline("real"), tumours.reveal("cases", "counts", run_time=1.5))
            beat.play(self.headline("key"), at="sink")
            beat.play(tumours.to(magnified=1, run_time=1.8), at="lowest")
            beat.play(tumours.move(main))
            beat.play(bars.enter(), by="expects")
            beat.play(bars.reveal("found"), tumours.reveal("malignant"), at="found")
        self.keyframe("real")
        self.linger()

    def mend_it(self) -> None:
        losses = {
            name: Calibration.of(cases.sweep).log_loss for name, cases in (("old", RAW), ("new", MENDED))
        }
        repair, same = Driver(0, self.tumours).feed(counts, self.bars), RAW.groups.cases[0]
        with self.beat("mended", expected=MENDED.expected(SAFEST), found=FOUND, **losses) as beat:
            beat.play(self.headline("same", cases=same))
            beat.play(repair.glide(1), at="raises", until="moved")
            if in_cut("squares"):
                beat.play(self.headline("mended", **losses), at="loss")
        self.keyframe("mended")
        self.linger()

    def that_dry_morning(self) -> None:
        sky, self.days = Sky(self.left).hide("unknown"), SurestMornings(self.left)
        self.cards = cards = ForecastCards(self.right).follow(DATES[DRY_DAY])
        with self.beat("back", days=DAYS, dry=DRY, rarity=RARITY) as beat:
            beat.play(
                self.bars.leave(),
                morph(self.tumours, sky, keys={"panel.fill": "tile"}, run_time=0.8),
                self.headline("wrong"),
            )
            beat.play(cards.unhide(*both("odds"), *both("one_in")).enter())
            beat.play(morph(sky, self.days, keys={"sun.disc": "marked"}), at="days")
            beat.play(self.headline("rare", dry=DRY, rarity=RARITY), at="bold")
            beat.play(cards.mute("bold"), self.headline("listen"), at="listen")
        self.wait(1)

    def two_questions(self) -> None:
        plot, roc = Diagram(BOLD.days, self.right).unhide("gaps"), SharedRoc(self.left)

        def careful(pen: Pen) -> None:
            points = plot.at(GROUPS.mean, GROUPS.observed)
            pen.line("curve", *points, ink=CAREFUL.ink, weight=Weight.CURVE)
            pen.glyphs("points", MARKERS[CAREFUL.series], points, 28, CAREFUL.ink)

        with self.beat("questions") as beat:
            plot.hide("stacks", "water", "glasses", "levels")
            beat.play(
                morph(self.days, roc, keys={"tile": "panel.fill"}), self.cards.leave(), self.headline("two")
            )
            beat.play(plot.enter(), plot.sketch("careful", careful))
            beat.play(self.headline("ranks"), plot.mute(), at="ranks")
            beat.play(self.headline("means"), plot.reveal(""), at="means")
        self.keyframe("questions")
        self.linger()
