"""Three probabilities are one place in a triangle, and "say the likeliest" cuts it in three."""

import numpy as np
from manim import Animation

from metric_lectures.stage import SERIES, Chapter, Layer, Pen, Style, Weight, by, outlines, words

from data import CAT, DOG, FOX, FOXES, PHOTOS, ROWS
from widgets.garden_views import case_keys, halves_of, lower_half, mark_heights, triangle_in
from widgets.photo_cards import PhotoCards
from widgets.probability_ropes import ProbabilityRopes

PHOTO = FOXES[0]
SURE_OF_CAT, TORN, NO_IDEA = np.array([0.88, 0.05, 0.07]), np.array([0.5, 0.5, 0]), np.ones(3) / 3


class Triangle(Chapter):
    def construct(self) -> None:
        self.one_photo()
        self.tug_of_war()
        self.all_twelve()
        self.say_the_likeliest()

    def one_photo(self) -> None:
        left, self.right = halves_of(self.region)
        above, below = self.right.part(0.92, across=1).rows(1, 1.7, gap=0.5)
        self.triangle = triangle_in(left, "cases", "regions", "borders")
        self.card = PhotoCards(self.region.part(height=0.8).square(), animals=[FOX], columns=1)
        self.ropes = ropes = ProbabilityRopes(
            region=below, animal=FOX, values=PHOTOS.scores[PHOTO], triangle=self.triangle
        )
        ropes.hide("bars", "ropes", "dot")
        with self.beat("three", **dict(zip(PHOTOS.classes, PHOTOS.scores[PHOTO], strict=True))) as beat:
            beat.play(self.headline(), self.card.enter())
            beat.play(
                self.card.move(left.part(0.7, 0.7).square()),
                ropes.move(self.right.part(0.92, 0.7, across=1)),
                by="three",
            )
            beat.play(ropes.enter())
            for k, name in enumerate(PHOTOS.classes):
                beat.play(ropes.reveal(f"bars.{k}"), by=name)
            beat.play(self.point_at(ropes["bars"]), at="sum")
        with self.beat("corners") as beat:
            beat.play(self.card.move(above.square()), ropes.move(below), by="corner")
            beat.play(self.triangle.enter(), at="corner")
            beat.play(ropes.arrive("dot", self.card["cases.0"]), at="photo")
            beat.play(ropes.reveal("ropes.0", "ropes.1", "ropes.2", run_time=1.5), at="pull")

    def tug_of_war(self) -> None:
        ropes = self.ropes
        with self.clip("pull"), self.beat("tug") as beat:
            beat.play(ropes.to(1.8, values=SURE_OF_CAT), at="sure")
            beat.play(ropes.to(1.8, values=TORN), at="torn")
            beat.play(ropes.to(1.8, values=NO_IDEA), at="lost")
            beat.play(ropes.to(1.8, values=PHOTOS.scores[PHOTO]), at="ours")
        with self.beat("height", fox=PHOTOS.scores[PHOTO, FOX]) as beat:
            beat.play(ropes.conceal("ropes"), mark_heights(self.triangle), at="height")
            beat.play(self.point_at(ropes[f"bars.{FOX}"], ropes["dot"]), by="value")

    def all_twelve(self) -> None:
        triangle, cards = (
            self.triangle,
            PhotoCards(self.right.part(0.92, 0.8, across=1), animals=PHOTOS.actual.tolist(), columns=4),
        )
        others = [row for row in ROWS if row != PHOTO]
        with self.beat("twelve") as beat:
            triangle.unhide(*case_keys([PHOTO]))
            beat.play(self.ropes.leave(), self.card.leave())
            beat.play(cards.enter(0.4))
            flight = triangle.arrive(case_keys(others), [cards[key] for key in case_keys(others)], 2.2)
            beat.play(flight, cards.conceal("cases", run_time=1.2))
            beat.play(cards.leave(), triangle.move(self.region), triangle.conceal("levels"))
            beat.play(self.look_at(lower_half(triangle)))
            for k, cue in enumerate(("cats", "dogs", "foxes")):
                beat.play(triangle.to(0.5, presence=np.maximum(np.eye(3)[k], 0.25)), at=cue)

    def say_the_likeliest(self) -> None:
        triangle = self.triangle

        def answer(k: int, place: tuple[float, float, float], side: int) -> Animation:
            def draw(pen: Pen) -> None:
                text, anchor = words("says", name=triangle.names[k]), triangle.at(place)
                anchor = anchor + by(side * Style.TITLE.line)
                pen.text("", text, anchor, Style.TITLE, SERIES[k], align="left" if side > 0 else "right")

            return triangle.sketch(f"answers.{k}", draw)

        with self.beat("likeliest") as beat:
            beat.play(self.look_at(), triangle.to(presence=np.ones(3)))
            beat.wait_for("rule")
            self.keyframe("twelve")
            beat.play(self.headline("rule"))
            beat.play(triangle.trace("borders"), at="cuts")
            for k, place, side in ((CAT, (3, 0, 1), -1), (DOG, (0, 3, 1), 1), (FOX, (0, 1, 2), 1)):
                beat.play(triangle.reveal(f"regions.{k}"), answer(k, place, side), at=PHOTOS.classes[k])
        with self.beat("empty") as beat:
            beat.play(triangle.sketch("empty", self.draw_empty), by="nobody")
            beat.play(self.point_at(*(triangle[key] for key in case_keys(FOXES))), at="short")
        self.keyframe("empty")
        self.play(triangle.conceal("empty", "answers"), triangle.move(halves_of(self.region)[0]))
        self.close(keep=[triangle])

    def draw_empty(self, pen: Pen) -> None:
        edge = outlines.polygon(self.triangle.territory(FOX))
        pen.shape("edge", edge, SERIES[FOX], weight=Weight.CURVE, layer=Layer.FIGURE)
        pen.text("word", words("nobody"), self.triangle.at([1, 1, 2.4]), Style.TITLE, SERIES[FOX])
