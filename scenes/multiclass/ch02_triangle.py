"""Three probabilities are one place in a triangle, and "say the likeliest" cuts it in three."""

import numpy as np
from manim import Animation

from metric_lectures.stage import SERIES, Chapter, Layer, Pen, Style, TitleCard, Weight, by, outlines, words

from data import CAT, DOG, FIRST_FOX, FOX, FOXES, PHOTOS, ROWS, rows_where
from widgets.garden_views import carry, case_keys, mark_heights, triangle_in
from widgets.photo_cards import PhotoCards
from widgets.probability_bars import Springs

SURE_OF_CAT, TORN = np.array([1.0, 0, 0]), np.array([0.5, 0.5, 0])


class Triangle(Chapter):
    def construct(self) -> None:
        self.one_photo()
        self.tug_of_war()
        self.all_twelve()
        self.say_the_likeliest()

    def one_photo(self) -> None:
        left, self.right = self.region.halves()
        above, below = self.right.part(0.92, across=1).rows(1, 1.7, gap=0.5)
        self.triangle = triangle_in(left, "cases", "regions", "borders")
        called = [(words("says", name=self.triangle.names[DOG]), DOG)]
        self.card = PhotoCards(
            self.region.part(height=0.8).square(), animals=[FOX], captions=called, columns=1
        )
        self.springs = springs = Springs(
            region=self.right.part(0.92, 0.7, across=1),
            values=PHOTOS.scores[FIRST_FOX],
            triangle=self.triangle,
        ).hide("bars", "springs", "height", "dot")
        self.add(TitleCard())
        with self.beat("three", **dict(zip(PHOTOS.classes, PHOTOS.scores[FIRST_FOX], strict=True))) as beat:
            beat.play(self.leave(), self.headline(), self.card.enter())
            beat.play(self.card.move(left.part(0.7, 0.7).square()), by="three")
            beat.play(springs.enter())
            for k, name in enumerate(PHOTOS.classes):
                beat.play(springs.reveal(f"bars.{k}"), by=name)
            beat.play(springs.to(1.4, joined=1.0), at="sum")
        with self.beat("corners") as beat:
            beat.play(self.card.move(above.square()), self.card.conceal("captions"), springs.move(below))
            beat.play(self.triangle.enter())
            beat.play(springs.arrive("dot", self.card["cases.0"], 1), springs.to(joined=0.0), at="photo")
            beat.play(springs.trace(*springs.keys("springs"), run_time=1.5), at="pull")

    def tug_of_war(self) -> None:
        springs = self.springs
        with self.clip("pull"), self.beat("tug") as beat:
            for cue, values in (("sure", SURE_OF_CAT), ("torn", TORN)):
                beat.play(springs.to(1.6, values=values), at=cue)
        with self.beat("height", fox=PHOTOS.scores[FIRST_FOX, FOX]) as beat:
            beat.play(springs.to(1.4, values=PHOTOS.scores[FIRST_FOX]))
            dimmed = springs.mute(f"bars.{CAT}", f"bars.{DOG}")
            beat.play(
                springs.conceal("springs"),
                dimmed,
                mark_heights(self.triangle),
                springs.trace("height"),
                at="height",
            )

    def all_twelve(self) -> None:
        triangle = self.triangle
        cards = PhotoCards(self.right.part(0.92, 0.8, across=1), animals=PHOTOS.actual.tolist(), columns=4)
        others = [row for row in ROWS if row != FIRST_FOX]
        with self.beat("twelve") as beat:
            triangle.unhide(*case_keys([FIRST_FOX]))
            beat.play(self.springs.leave(0.3), self.card.leave(0.3), triangle.conceal("levels", run_time=0.3))
            beat.play(cards.hide(*case_keys([FIRST_FOX])).enter(0.4))
            beat.play(carry(others, cards, triangle, run_time=2.2), cards.conceal("cases", run_time=1.2))
            beat.play(cards.leave(), triangle.move(self.region))
            for k, cue in enumerate(("cats", "dogs", "foxes")):
                beat.play(triangle.lift(rows_where(PHOTOS.actual == k)), at=cue)

    def say_the_likeliest(self) -> None:
        triangle = self.triangle

        def answer(k: int, place: tuple[float, float, float], side: int) -> Animation:
            def draw(pen: Pen) -> None:
                text, anchor = words("says", name=triangle.names[k]), triangle.at(place)
                anchor = anchor + by(side * Style.TITLE.line)
                pen.text("", text, anchor, Style.TITLE, SERIES[k], align="left" if side > 0 else "right")

            return triangle.sketch(f"answers.{k}", draw)

        with self.beat("likeliest") as beat:
            beat.play(triangle.lift())
            beat.wait_for("rule")
            self.keyframe("twelve")
            beat.play(self.headline("rule"))
            beat.play(
                triangle.lift([FIRST_FOX]), triangle.sketch("distances", self.draw_distances), at="nearest"
            )
            beat.play(triangle.lift(), triangle.conceal("distances"), triangle.trace("borders"), at="cuts")
            sides = ((CAT, (3, 0, 1), -1), (DOG, (0, 3, 1), 1), (FOX, (0, 1, 2), 1))
            beat.play(triangle.reveal("regions"), *(answer(*side) for side in sides))
        with self.beat("empty") as beat:
            beat.play(triangle.sketch("empty", self.draw_empty), by="nobody")
            beat.play(triangle.lift(FOXES), at="short")
        self.keyframe("empty")
        self.linger()
        self.play(
            triangle.lift(), triangle.conceal("empty", "answers"), triangle.move(self.region.halves()[0])
        )
        self.close(keep=[triangle])

    def draw_distances(self, pen: Pen) -> None:
        scores = PHOTOS.scores[FIRST_FOX]
        place = self.triangle.at(scores)
        for k, corner in enumerate(self.triangle.at(np.eye(3))):
            is_nearest = k == scores.argmax()
            weight = Weight.CURVE if is_nearest else Weight.THIN
            pen.line(f"{k}.line", place, corner, ink=SERIES[k], weight=weight, dashed=not is_nearest)

    def draw_empty(self, pen: Pen) -> None:
        edge = outlines.polygon(self.triangle.territory(FOX))
        pen.shape("edge", edge, SERIES[FOX], weight=Weight.CURVE, layer=Layer.FIGURE)
        pen.text("word", words("nobody"), self.triangle.at([1, 1, 2.4]), Style.TITLE, SERIES[FOX])
