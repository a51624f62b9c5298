"""Why it matters: a threshold worked out from prices is right only if the probabilities are."""

from metric_lectures.stage import Chapter, Driver, Knob, Pen, Region, Role, Style, Weight, by, words
from metrics_core import hundred_days

from data import BOLD, CAREFUL, GROUPS, LAZY, UNLIKELY, percent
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
from widgets.diagram import Diagram
from widgets.glasses import beside_diagram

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
        plot, (above, under) = self.plot, self.left.rows(8, 1, gap=0.3)
        self.ten = ten = TenDays(above).hide("leave", "take")
        self.knob = Knob(words("chance"), 0, 0.5, under, lambda chance: percent(round(DAYS * chance) / DAYS))
        chance = Driver(FEW / DAYS, ten, self.knob)
        with self.beat("prices", soaking=SOAKING, umbrella=UMBRELLA) as beat:
            beat.play(self.headline(), plot.conceal("curve", "points", "diagonal"), ten.enter())
            beat.play(ten.reveal("leave.name", "leave.blocks"), at="leave")
            beat.play(ten.reveal("take.name", "take.umbrella", "take.blocks"), at="take")
        costs = {name: cost(counts) for name, counts in habits(SOME).items()}
        costs |= {f"{name}_few": cost(counts) for name, counts in habits(FEW).items()}
        with self.ask("when", few=FEW / DAYS, some=SOME / DAYS, **costs) as beat:
            beat.play(ten.to(copied=1, run_time=1.6), self.knob.enter())
            beat.play(ten.reveal("leave.total"), by="leave")
            beat.play(ten.reveal("take.total"), by="take")
            beat.wait_for("some")
            chance.jump(SOME / DAYS)  # A glide would pass through the answer.
            beat.play(self.headline("when"), at="where")

        def zone(pen: Pen) -> None:
            pen.box("taken", plot.area.part(1 - BREAK_EVEN, across=1), Role.TEXT, fill=0.08)
            pen.line("line", *plot.at(BREAK_EVEN, [0, 1]), ink=Role.TEXT, weight=Weight.LINE)
            pen.text("from", percent(BREAK_EVEN), plot.at(BREAK_EVEN, 0) + by(down=74), Style.NAME)
            pen.glyphs("umbrella", UMBRELLA_GLYPH, plot.at(0.6, 0.86), 80)

        level = cost(habits(round(BREAK_EVEN * DAYS))["take"])
        with self.beat("even", even=BREAK_EVEN, level=level) as beat:
            beat.play(chance.glide(BREAK_EVEN, 0.6))
            beat.play(self.headline("rule", even=BREAK_EVEN, soaking=SOAKING, umbrella=UMBRELLA), at="rule")
            beat.play(plot.sketch("zone", zone), at="zone")
        self.keyframe("even", even=BREAK_EVEN)
        self.linger()

    def pay_for_believing(self) -> None:
        plot, rows = self.plot, self.left.rows(1, 1, 1, gap=0.5)
        careful, bold, always = (
            CostBlocks(row, who=who).hide("fn", "fp", "total")
            for who, row in zip((CAREFUL, BOLD, LAZY), rows, strict=True)
        )
        boldness = Driver(CAREFUL.boldness).feed(hundred_days, plot)
        before, after = (who.days.at(BREAK_EVEN) for who in (CAREFUL, BOLD))

        def days(kind: str, groups: range) -> Region:
            return Region.around(*(plot[f"stacks.{group}.{kind}"] for group in groups))

        with self.beat("careful", soaked=before.fn, needless=before.fp, cost=cost(before)) as beat:
            beat.play(self.ten.leave(), self.knob.leave(), self.headline("believing"))
            beat.play(careful.enter(), plot.to(threshold=BREAK_EVEN, run_time=0.3))
            beat.play(careful.arrive("fn", days("rainy", range(UNLIKELY)), 1), at="soaked")
            beat.play(careful.arrive("fp", days("dry", range(UNLIKELY, len(GROUPS))), 1), at="needless")
            beat.play(careful.reveal("total"), by="cost")
        values = {"said": BOLD.says(UNLIKELY), "rains": GROUPS.observed[UNLIKELY], "cost": cost(after)}
        with self.clip("umbrella"), self.beat("bold", soaked=after.fn, needless=after.fp, **values) as beat:
            beat.play(bold.enter(), plot.focus(UNLIKELY))
            beat.play(boldness.glide(BOLD.boldness), at="watch", until="said")
            beat.play(bold.arrive("fn", days("rainy", range(UNLIKELY + 1)), 1), plot.focus(), at="soaked")
            beat.play(bold.arrive("fp", days("dry", range(UNLIKELY + 1, len(GROUPS))), 1), at="needless")
            beat.play(bold.reveal("total", run_time=0.3), by="cost")
            beat.play(always.unhide("fp", "total").enter(), at="always")
        self.keyframe("bills", careful=cost(before), bold=cost(after))
        self.linger()
        plain = plot.conceal("zone"), plot.reveal("curve", "points", "diagonal"), plot.to(threshold=None)
        self.play(self.leave(keep=[plot]), *plain, boldness.glide(CAREFUL.boldness, 1.2))
