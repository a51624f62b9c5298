"""Move the borders and the same model finds the foxes. Then what to keep, and what comes next."""

import numpy as np
from manim import Animation

from metric_lectures.stage import (
    SERIES,
    Chapter,
    Driver,
    Pen,
    Readout,
    Style,
    TitleCard,
    morph,
    words,
    written,
)
from metrics_core import ClassCounts
from metrics_core.examples import FOX_WEIGHT

from data import ALARM_AT, CAT, COSTS, DOG, FOX, FOXES, INTRUDER, PHOTOS, favouring_foxes, rows_where
from widgets.answers import Bill
from widgets.garden_views import carry, halves_of, matrix_in, triangle_in
from widgets.hen_house import HenHouse
from widgets.photo_cards import PhotoCards
from widgets.probability_bars import ProbabilityBars
from widgets.recap import Recap

BEFORE, AFTER = PHOTOS.counts(), PHOTOS.counts(COSTS)
PHOTO = FOXES[0]


def cost_of(counts: ClassCounts) -> int:
    return sum(cost * counts.against_rest(name).fn for name, cost in zip(PHOTOS.classes, COSTS, strict=True))


class BackToTheHens(Chapter):
    def construct(self) -> None:
        self.back_in_the_garden()
        self.what_is_at_stake()
        self.move_the_borders()
        self.takeaways()
        self.look_ahead()

    def weigh(self, weight: float, run_time: float = 2) -> list[Animation]:
        followers = self.triangle, self.matrix, self.bill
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

    def back_in_the_garden(self) -> None:
        matrix, self.garden = (
            matrix_in(self.region.fitted(1.5)),
            HenHouse(self.region).hide("answers", "costs"),
        )
        visitors = {f"cases.{rows_where(PHOTOS.actual == k)[0]}": f"visitors.{k}" for k in range(3)}
        self.add(matrix)
        with self.beat("garden", other=COSTS[CAT], fox=COSTS[FOX]) as beat:
            beat.play(self.headline(), morph(matrix, self.garden, keys=visitors))
            beat.play(self.garden.reveal(f"costs.{CAT}", f"costs.{DOG}"), at="cat")
            beat.play(self.garden.to(prowling=1.0), self.garden.reveal(f"costs.{FOX}"), at="fox")
            beat.play(self.garden.conceal("hens.1", run_time=1))

    def what_is_at_stake(self) -> None:
        (left, right), scores = halves_of(self.region), PHOTOS.scores[PHOTO]
        self.card = PhotoCards(left.part(0.7, 0.7).square(), animals=[FOX], columns=1)
        self.bars = bars = ProbabilityBars(region=right.part(height=0.7), values=scores)
        with self.beat("stakes", dog=scores[DOG], fox=scores[FOX], doubled=scores[FOX] * FOX_WEIGHT) as beat:
            beat.play(morph(self.garden, self.card, keys={f"visitors.{FOX}": "cases.0"}))
            beat.play(bars.enter())
            beat.play(bars.to(2, values=scores * COSTS, title=words("at_stake")), at="times")
            beat.play(bars.mute(f"bars.{CAT}", f"bars.{DOG}"), at="wins")

    def move_the_borders(self) -> None:
        left, right = halves_of(self.region)
        above, under = right.rows(3.4, 1, gap=0.3)
        self.triangle, self.matrix = triangle, matrix = triangle_in(left), matrix_in(above)
        self.bill = bill = Bill(under).hide("cases")
        triangle.sketch("weight", self.draw_weight)
        triangle.sketch("scores", self.draw_scores)
        with self.clip("borders"), self.beat("double", before=cost_of(BEFORE)) as beat:
            arrival = morph(self.card, triangle.unhide("weight"), keys={"cases.0": f"cases.{PHOTO}"})
            beat.play(arrival, self.bars.leave(0.3), matrix.enter(1))
            beat.play(bill.enter(), carry(rows_where(PHOTOS.said() != PHOTOS.actual), matrix, bill))
            bill.unhide("cases", f"cases.{INTRUDER}")
            beat.play(matrix.conceal("counts"), by="double")  # They would change before the animals arrive.
            beat.play(*self.weigh(FOX_WEIGHT), until="both")
            beat.play(matrix.reveal("counts"))
            beat.play(triangle.lift([INTRUDER]), at="cat")
        with self.beat(
            "better", before=cost_of(BEFORE), after=cost_of(AFTER), accuracy=AFTER.accuracy
        ) as beat:
            beat.play(self.headline("same_model"), triangle.lift())
            beat.play(triangle.reveal("scores.accuracy"), at="accuracy")
            beat.play(triangle.reveal("scores.fox_auc"), at="auc")
        self.keyframe("better")
        with self.beat("caution") as beat:
            beat.play(triangle.mute("cases"), matrix.mute("cases", "counts"), at="test")

    def takeaways(self) -> None:
        triangle, right = self.triangle, halves_of(self.region)[1]
        recap = Recap(right.part(0.94, 0.94, across=1)).hide("borders", "line", "votes")
        self.add(recap)
        triangle.positive = "fox"
        line = Driver(0.9, triangle.hide("cut"))
        with self.beat("keep") as beat:
            beat.play(
                self.matrix.leave(),
                self.bill.leave(),
                triangle.reveal("cases"),
                triangle.conceal("weight", "scores"),
                self.headline("keep"),
            )
            beat.play(recap.reveal("borders"), triangle.to(2.5, weights=np.ones(3)), at="borders")
            beat.play(recap.reveal("line"), triangle.reveal("cut"), line.glide(ALARM_AT, 3), at="line")
            beat.play(recap.reveal("votes"), at="votes")
            beat.play(triangle.lift(FOXES), at="foxes")
        self.keyframe("keep")

    def look_ahead(self) -> None:
        with self.beat("next") as beat:
            beat.wait_for("title")
            self.heading = None
            beat.play(self.leave(), TitleCard(words("next")).enter())
