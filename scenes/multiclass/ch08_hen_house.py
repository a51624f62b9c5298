"""Move the borders and the same model finds the foxes. Then what to keep, and what comes next."""

import numpy as np
from manim import Animation

from metric_lectures.stage import SERIES, Chapter, Driver, Pen, Readout, TitleCard, words, written
from metrics_core import Average, Metric
from metrics_core.examples import FOX_WEIGHT

from data import ALARM_AT, CAT, DOG, FOX, FOXES, PHOTOS
from widgets.garden_views import case_keys, halves_of, matrix_in, triangle_in
from widgets.hen_house import HenHouse
from widgets.photo_cards import PhotoCards
from widgets.recap import Recap

TOO_LITTLE, TOO_MUCH = 1.5, 2.6
# An imagined set of photos for the next lecture's question: equally confident answers, and what they show.
CONFIDENCE, TRUTHS = 0.9, [CAT, CAT, DOG, CAT, FOX, CAT, DOG, CAT, CAT, DOG]


def favouring_foxes(weight: float) -> np.ndarray:
    return np.array([1, 1, weight], dtype=float)


BEFORE, AFTER = PHOTOS.counts(), PHOTOS.counts(favouring_foxes(FOX_WEIGHT).tolist())


class BackToTheHens(Chapter):
    def construct(self) -> None:
        self.back_in_the_garden()
        self.move_the_borders()
        self.takeaways()
        self.look_ahead()

    def weigh(self, weight: float, run_time: float = 2) -> list[Animation]:
        return [
            widget.to(run_time, weights=favouring_foxes(weight)) for widget in (self.triangle, self.matrix)
        ]

    def draw_weight(self, pen: Pen) -> None:
        triangle = self.triangle
        text = words("weight", weight=triangle.weights[FOX])
        pen.pill("", text, triangle.area.point(0, 0.88), SERIES[FOX], within=triangle.area)

    def draw_scores(self, pen: Pen) -> None:
        counts = self.matrix.tally
        scores = {
            "accuracy": counts.accuracy,
            "macro_f1": counts.average(Metric.F1, Average.MACRO),
            "fox_auc": PHOTOS.aucs[FOX],
        }
        for (name, score), place in zip(scores.items(), self.under.columns(1, 1, 1, gap=0.3), strict=True):
            Readout.draw_number(pen.within(name), words(name), written(score), place)

    def back_in_the_garden(self) -> None:
        self.garden = garden = HenHouse(self.region).hide("answers")
        with self.beat("garden") as beat:
            beat.play(self.headline(), garden.enter())
            beat.play(self.point_at(garden[f"visitors.{CAT}"]), at="cat")
            beat.play(self.point_at(garden[f"visitors.{FOX}"], garden["hens"]), at="fox")

    def move_the_borders(self) -> None:
        left, right = halves_of(self.region)
        above, self.under = right.rows(4, 1, gap=0.5)
        self.triangle, self.matrix = triangle, matrix = triangle_in(left), matrix_in(above)
        weight, scores = (
            triangle.sketch("weight", self.draw_weight),
            matrix.sketch("scores", self.draw_scores),
        )
        with self.clip("borders"), self.beat("double") as beat:
            beat.play(self.garden.leave(0.4))
            beat.play(triangle.enter(), matrix.enter(), weight, scores)
            beat.play(*self.weigh(FOX_WEIGHT), at="double", until="both")
            beat.play(self.point_at(matrix.cell(FOX, FOX).grown(-8)))
            beat.play(self.point_at(matrix.cell(CAT, FOX).grown(-8)), at="cat")
        before, after = (counts.average(Metric.F1, Average.MACRO) for counts in (BEFORE, AFTER))
        with self.beat("better", before=before, after=after) as beat:
            beat.play(self.headline("same_model"), self.point_at(matrix["scores.accuracy"]))
            beat.play(self.point_at(matrix["scores.macro_f1"]), at="f1")
            beat.play(self.point_at(matrix["scores.fox_auc"]), at="auc")
            beat.play(self.point_at(matrix["scores.fox_auc"], triangle["cases"]), at="still")
        self.keyframe("better")
        with self.beat("caution") as beat:
            beat.play(*self.weigh(TOO_LITTLE, 1.4), at="less")
            beat.play(*self.weigh(TOO_MUCH, 1.6), at="more")
            beat.play(*self.weigh(FOX_WEIGHT), at="test")

    def takeaways(self) -> None:
        triangle, right = self.triangle, halves_of(self.region)[1]
        recap = Recap(right.part(0.94, 0.94, across=1)).hide("borders", "line", "votes")
        self.add(recap)
        triangle.positive, triangle.coloured = "fox", 0.0
        line = Driver(0.9, triangle.hide("cut"))
        with self.beat("keep") as beat:
            beat.play(self.matrix.leave(), triangle.conceal("weight"), self.headline("keep"))
            beat.play(recap.reveal("borders"), triangle.to(2.5, weights=np.ones(3)), at="borders")
            beat.play(recap.reveal("line"), triangle.reveal("cut"), line.glide(ALARM_AT, 3), at="line")
            beat.play(recap.reveal("votes"), at="votes")
            beat.play(self.point_at(*(triangle[key] for key in case_keys(FOXES))), at="foxes")
        self.keyframe("keep")

    def look_ahead(self) -> None:
        count, expected = len(TRUTHS), round(CONFIDENCE * len(TRUTHS))
        captions = [(words("sure", sure=CONFIDENCE), CAT)] * count
        hoped = [CAT] * expected + [DOG] * (count - expected)
        cards = PhotoCards(self.region, animals=hoped, captions=captions, columns=count // 2).hide("cases")
        surprises = case_keys([n for n in range(count) if hoped[n] != TRUTHS[n]])
        with self.beat("ahead", sure=CONFIDENCE, n=count, expected=expected) as beat:
            beat.play(
                self.leave(keep=[self.triangle]),
                self.triangle.conceal("cut"),
                self.headline("next", sure=CONFIDENCE),
            )
            beat.play(self.triangle.move(self.region), self.triangle.conceal("regions", "borders"))
            beat.play(self.triangle.leave(), cards.enter(), at="photos")
            beat.play(cards.reveal(*cards.keys("cases"), run_time=1.5), by="expect")
            beat.play(cards.conceal(*surprises), by="really")
            cards.animals = TRUTHS
            beat.play(cards.reveal(*surprises, run_time=1))
        self.keyframe("ahead", sure=CONFIDENCE)
        with self.beat("next") as beat:
            self.heading = None
            beat.play(self.leave())
            beat.play(TitleCard(words("next", sure=CONFIDENCE)).enter())
