"""Move the borders and the same model finds the foxes. Then what to keep, and what comes next."""

from typing import Any

import numpy as np
from manim import Animation

from metric_lectures.stage import (
    SERIES,
    Chapter,
    Driver,
    Glyph,
    Pen,
    Readout,
    Style,
    TitleCard,
    Widget,
    in_cut,
    morph,
    words,
    written,
)
from metrics_core import Cell, ClassCounts
from metrics_core.examples import FOX_WEIGHT

from data import (
    CAT,
    COSTS,
    COUNTS,
    DOG,
    FIRST_FOX,
    FOX,
    FOXES,
    INTRUDER,
    PHOTOS,
    STEEP_PRICE,
    WRONG,
    favouring_foxes,
    rows_where,
)
from widgets.answers import Bill
from widgets.garden_views import carry, matrix_in, triangle_in
from widgets.hen_house import HenHouse
from widgets.recap import Recap
from widgets.risks import Risks

BEFORE, AFTER = COUNTS, PHOTOS.counts(COSTS)
STEEP = PHOTOS.counts(favouring_foxes(STEEP_PRICE).tolist())


def cost_of(counts: ClassCounts) -> int:
    return sum(cost * counts.against_rest(name).fn for name, cost in zip(PHOTOS.classes, COSTS, strict=True))


class BackToTheHens(Chapter):
    def construct(self) -> None:
        self.back_in_the_garden()
        self.what_is_at_stake()
        self.move_the_borders()
        if in_cut("hen-house/price"):
            self.raise_the_price()
        else:
            self.play(self.bill.leave())
        self.beside: Widget = self.matrix
        if all(map(in_cut, ("matrix", "one-vs-rest", "averages"))):
            self.takeaways()
        self.look_ahead()

    def weigh(self, weight: float, *others: Bill, run_time: float = 2) -> list[Animation]:
        followers: list[Widget[Any]] = [self.triangle, self.matrix, *others]
        return [widget.to(run_time, weights=favouring_foxes(weight)) for widget in followers]

    def draw_weight(self, pen: Pen) -> None:
        triangle = self.triangle
        text = words("weight", weight=triangle.weights[FOX])
        pen.pill("", text, triangle.area.point(0, 0.88), SERIES[FOX], within=triangle.area)

    def draw_scores(self, pen: Pen) -> None:
        accuracy = PHOTOS.counts(self.triangle.weights.tolist()).accuracy
        for across, (name, score) in enumerate((("accuracy", accuracy), ("fox_auc", PHOTOS.aucs[FOX]))):
            place = self.triangle.area.part(0.24, 0.2, across=across, up=0.7)
            Readout.draw_number(pen.within(name), words(name), written(score), place, Style.TITLE)

    def draw_alarms(self, pen: Pen) -> None:
        """Ring whoever is called fox, since a face can lie across a border."""
        triangle = self.triangle
        for row in rows_where(PHOTOS.said(triangle.weights.tolist()) == FOX):
            place, cell = triangle.at(PHOTOS.scores[row]), Cell.of(row in FOXES, True)
            pen.glyphs(str(row), Glyph.DOT, place, 1.45 * triangle.case_width, cell, solid=False)

    def back_in_the_garden(self) -> None:
        self.garden = HenHouse(self.region).hide("answers", "costs")
        self.add(self.garden)
        with self.beat("garden", other=COSTS[CAT], fox=COSTS[FOX]) as beat:
            beat.play(self.headline())
            beat.play(self.garden.reveal(f"costs.{CAT}", f"costs.{DOG}"), at="cat")
            beat.play(self.garden.to(prowling=1.0), self.garden.reveal(f"costs.{FOX}"), at="fox")

    def what_is_at_stake(self) -> None:
        scores = PHOTOS.scores[FIRST_FOX]
        self.risks = risks = Risks(self.region, scores).hide("answers", "best")
        values = {"other": COSTS[CAT], "dog_risk": scores[CAT] + scores[FOX] * FOX_WEIGHT}
        values |= {"doubled": scores[FOX] * FOX_WEIGHT, "dog": scores[DOG]}
        with self.beat("stakes", fox_risk=1 - scores[FOX], **values) as beat:
            beat.play(
                morph(self.garden, risks, keys={f"visitors.{FOX}": "photo"}),
                self.headline("equal", cost=COSTS[CAT]),
            )
            beat.play(risks.reveal(f"answers.{DOG}"), at="dog")
            beat.play(risks.reveal(f"answers.{CAT}", f"answers.{FOX}"), at="each")
            beat.play(risks.reveal("best"), at="shortest")
            beat.play(self.headline("at_stake"), risks.to(2, fox_cost=float(FOX_WEIGHT)), at="times")
            beat.wait_for("cancel")
            self.keyframe("stakes")
            totals = [f"answers.{k}.total" for k in (DOG, FOX)]
            beat.play(risks.conceal(f"answers.{CAT}", *totals, run_time=0.3))
            beat.play(risks.to(1.2, cancelled=1.0))
            names = [f"answers.{k}.name" for k in (DOG, FOX)]
            outweighed = risks.mute(f"answers.{FOX}.stack.{DOG}")
            beat.play(self.headline("rule"), risks.conceal("best", *names), outweighed, at="rule")

    def move_the_borders(self) -> None:
        left, right = self.region.halves()
        above, under = right.rows(3.4, 1, gap=0.3)
        self.triangle, self.matrix = triangle, matrix = triangle_in(left), matrix_in(above)
        self.bill = bill = Bill(under).hide("cases")
        triangle.sketch("weight", self.draw_weight)
        triangle.sketch("alarms", self.draw_alarms)
        triangle.sketch("scores", self.draw_scores)
        with self.clip("borders"), self.beat("double", before=cost_of(BEFORE)) as beat:
            arrival = morph(
                self.risks, triangle.unhide("alarms", "scores.accuracy"), keys={"photo": f"cases.{FIRST_FOX}"}
            )
            beat.play(arrival, matrix.enter(1), self.headline())
            beat.play(bill.enter(), carry(WRONG, matrix, bill))
            bill.unhide("cases", f"cases.{INTRUDER}")
            # The counts would change before the animals arrive.
            beat.play(matrix.conceal("counts"), triangle.reveal("weight"), by="double")
            beat.play(*self.weigh(FOX_WEIGHT, bill), until="both")
            beat.play(matrix.reveal("counts"))
            beat.play(triangle.lift([INTRUDER]), at="cat")
        with self.beat("better", before=cost_of(BEFORE), after=cost_of(AFTER)) as beat:
            beat.play(self.headline("same_model"), triangle.lift())
            beat.play(triangle.reveal("scores.fox_auc"), at="auc")
        self.keyframe("better")
        self.linger()

    def raise_the_price(self) -> None:
        triangle, matrix = self.triangle, self.matrix
        more = STEEP.against_rest("fox").fp - AFTER.against_rest("fox").fp
        with self.beat("price", price=STEEP_PRICE, more=more) as beat:
            beat.play(self.bill.leave(), self.headline("price"))
            beat.play(matrix.conceal("counts"), by="raise")
            beat.play(*self.weigh(STEEP_PRICE, run_time=1.5))
            beat.play(matrix.reveal("counts"), by="alarm")
        self.linger()
        self.play(
            *self.weigh(FOX_WEIGHT, run_time=1), matrix.conceal("counts", run_time=0.2), self.headline()
        )
        with self.beat("caution") as beat:
            beat.play(matrix.reveal("counts"))
            beat.play(triangle.lift(FOXES), at="few")

    def takeaways(self) -> None:
        triangle, right = self.triangle, self.region.halves()[1]
        self.beside = recap = Recap(right.part(0.94, 0.94, across=1)).hide("borders", "line", "votes")
        self.add(recap)
        triangle.positive = "fox"
        line = Driver(0.9, triangle.hide("cut"))
        with self.beat("keep") as beat:
            beat.play(
                self.matrix.leave(),
                triangle.lift(),
                triangle.conceal("weight", "scores"),
                self.headline("keep"),
            )
            beat.play(recap.reveal("borders"), at="borders")
            beat.play(triangle.to(1, weights=np.ones(3)))
            beat.play(triangle.to(1.2, weights=favouring_foxes(FOX_WEIGHT)))
            beat.play(
                recap.reveal("line"),
                triangle.reveal("cut"),
                triangle.conceal("alarms", "borders", "regions"),
                at="line",
            )
            beat.play(line.glide(0, 2.4))
            beat.play(
                recap.reveal("votes"),
                triangle.conceal("cut"),
                triangle.reveal("alarms", "borders", "regions"),
                at="votes",
            )
            beat.play(triangle.lift(FOXES), at="foxes")
        self.keyframe("keep")

    def look_ahead(self) -> None:
        with self.beat("next") as beat:
            garden = HenHouse(self.region, prowling=1.0, alarmed=True).hide(
                "costs", f"answers.{CAT}", f"answers.{DOG}"
            )
            arrival = morph(self.triangle, garden, keys={f"cases.{FIRST_FOX}": f"visitors.{FOX}"})
            beat.play(arrival, self.beside.leave(0.4), self.headline())
            beat.wait_for("title")
            self.heading = None
            beat.play(self.leave(), TitleCard(words("next")).enter())
