"""Why it matters: a threshold worked out from prices is right only if the probabilities are."""

from metric_lectures.stage import Chapter, Driver, Knob, Pen, Role, Weight, by, words
from metrics_core import hundred_days

from data import BOLD, CAREFUL, GROUPS, UNLIKELY, percent
from widgets.costs import (
    BREAK_EVEN,
    DAYS,
    SOAKING,
    UMBRELLA,
    UMBRELLA_GLYPH,
    CostBlocks,
    TenDays,
    cost,
    habits,
)
from widgets.diagram import Diagram, beside_diagram

FEW, SOME = 1, 3  # Rainy days in ten, on either side of the break-even point.


class Umbrella(Chapter):
    def construct(self) -> None:
        self.left, right = beside_diagram(self.region)
        self.plot = Diagram(CAREFUL.days, right)
        self.add(self.plot)
        self.break_even()
        self.pay_for_believing()
        self.close(keep=[self.plot])

    def break_even(self) -> None:
        above, under = self.region.part(0.6).rows(8, 1, gap=0.3)
        self.ten = ten = TenDays(above).hide("leave", "take")
        self.knob = Knob(words("chance"), 0, 0.5, under, lambda chance: percent(round(DAYS * chance) / DAYS))
        chance = Driver(FEW / DAYS, ten, self.knob)
        with self.beat("prices", soaking=SOAKING, umbrella=UMBRELLA) as beat:
            beat.play(self.headline())
            beat.play(self.plot.leave(), by="act")
            beat.play(ten.enter(), self.knob.enter())
            beat.play(ten.reveal("leave"), at="leave")
            beat.play(ten.reveal("take"), at="take")
        costs = {name: cost(counts) for name, counts in habits(SOME).items()}
        with self.ask("when", few=FEW / DAYS, some=SOME / DAYS, **costs) as beat:
            beat.play(self.point_at(ten["leave.total"]), at="few")
            beat.play(chance.glide(SOME / DAYS, 1.2), self.point_at(), by="some")
            beat.play(self.point_at(ten["take.total"]), at="cheaper")

        def zone(pen: Pen) -> None:
            plot = self.plot
            pen.box("taken", plot.area.part(1 - BREAK_EVEN, across=1), Role.TEXT, fill=0.08)
            pen.line("line", *plot.at(BREAK_EVEN, [0, 1]), ink=Role.TEXT, weight=Weight.LINE)
            pen.pill("from", percent(BREAK_EVEN), plot.at(BREAK_EVEN, 1) + by(down=-plot.pitch))
            pen.glyphs("umbrella", UMBRELLA_GLYPH, plot.at(2 * BREAK_EVEN, 0.8), 2.6 * plot.pitch)

        with self.beat("even", even=BREAK_EVEN, parts=SOAKING + UMBRELLA, soaking=SOAKING) as beat:
            beat.play(chance.glide(BREAK_EVEN, 0.8), self.point_at(ten["leave.total"], ten["take.total"]))
            beat.play(self.headline("rule", even=BREAK_EVEN, soaking=SOAKING, umbrella=UMBRELLA), at="rule")
            above, under = self.left.rows(8, 1, gap=0.3)
            beat.play(ten.move(above), self.knob.move(under), by="zone")
            beat.play(self.plot.hide("curve", "points", "diagonal").enter(), self.plot.sketch("zone", zone))
        self.keyframe("even", even=BREAK_EVEN)

    def pay_for_believing(self) -> None:
        plot, (upper, lower) = self.plot, self.left.rows(1, 1)
        careful, bold = CostBlocks(upper, who=CAREFUL).hide("fn", "fp", "total"), CostBlocks(lower, who=BOLD)
        boldness = Driver(CAREFUL.boldness).feed(hundred_days, plot)
        before, after = (who.days.at(BREAK_EVEN) for who in (CAREFUL, BOLD))
        with self.beat("careful", soaked=before.fn, needless=before.fp, cost=cost(before)) as beat:
            beat.play(self.ten.leave(), self.knob.leave(), self.headline("believing"))
            beat.play(careful.enter(), plot.to(value=BREAK_EVEN, run_time=0.3))
            beat.play(careful.arrive("fn", plot["stacks.0.positives"], 1), at="soaked")
            beat.play(careful.arrive("fp", plot[f"stacks.{UNLIKELY}.negatives"], 1), at="needless")
            beat.play(careful.reveal("total"), by="cost")
        values = {"said": BOLD.says(UNLIKELY), "rains": GROUPS.observed[UNLIKELY], "cost": cost(after)}
        with self.clip("umbrella"), self.beat("bold", soaked=after.fn, **values) as beat:
            beat.play(bold.hide("fn", "fp", "total").enter())
            beat.play(self.point_at(plot[f"stacks.{UNLIKELY}"]), at="watch")
            beat.play(boldness.glide(BOLD.boldness), until="said")
            beat.play(bold.reveal("fn", "fp"), by="soaked")
            beat.play(self.point_at(bold["fn.blocks"]), at="soaked")
            beat.play(bold.reveal("total", run_time=0.3), by="cost")
            beat.play(self.point_at(careful["total"], bold["total"]))
        self.keyframe("bills", careful=cost(before), bold=cost(after))
        self.play(plot.conceal("zone"), plot.reveal("curve", "points", "diagonal"), plot.to(value=None))
