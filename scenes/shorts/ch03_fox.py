"""From `multiclass`: a model that never says fox, and the one number that mends it."""

import numpy as np

from metric_lectures.stage import Bar, BarList, Chapter, Driver, Region, Style, words
from metrics_core.examples import FOX_WEIGHT

from data import FOXES, OTHER, PHOTO, PHOTOS
from widgets.garden import Photo, WeightedTriangle
from widgets.scoreboard import percent


class Fox(Chapter):
    def construct(self) -> None:
        above, below = self.region.rows(4, 3)
        other = Photo(self.region.part(0.94, 0.94), OTHER)
        photo = Photo(self.region.part(0.49, 0.49, 1, 0), PHOTO)
        _, dog, fox = probabilities = PHOTOS.scores[PHOTO]
        bars = {str(k): Bar(words(name), probabilities[k]) for k, name in enumerate(PHOTOS.classes)}
        chances = BarList(bars, below, full=1, write=percent, style=Style.NUMBER)
        garden = WeightedTriangle(self.region)
        weight, foxes = Driver(1, garden, other, photo), [f"cases.{row}" for row in FOXES]
        self.open_on(other, heading="hook")

        with self.beat("hook", photos=PHOTOS.total, dog=dog, fox=fox) as beat:
            beat.play(other.move(self.region), until="other")
            beat.play(other.move(self.region.part(0.49, 0.49, 0, 1), 0.4), photo.enter(0.7))
            left, right = self.region.part(height=0.56).columns(1, 1, gap=0.3)
            beat.play(other.move(left), photo.move(right), self.headline("never"), at="never")
            beat.wait_for("inside")
            beat.play(other.leave(0.2), photo.move(above.fitted(1), 0.6), self.headline("inside"))
            beat.play(chances.enter(0.4))
            beat.play(chances.mute("0"), at="second")

        with self.beat("triangle") as beat:
            face = Region.around(photo["fox"])
            numbers = [Region.around(chances[f"{k}.bar"]) for k in range(3)]
            self.add(garden)
            beat.play(
                photo.hide("fox").leave(0.3),
                chances.leave(0.3),
                self.headline("corners"),
                garden.reveal("plate", "corners"),
                garden.arrive("photo", face, 0.8),
                garden.arrive([f"ropes.{k}.chance" for k in range(3)], numbers, 0.8),
            )
            beat.play(garden.trace(*(f"ropes.{k}.line" for k in range(3)), run_time=0.5))
            beat.play(garden.to(pulled=1), at="pull", until="every")
            beat.play(garden.conceal("ropes"), garden.to(0.5, settled=1))
            garden.unhide(foxes[0]).hide("photo")
            beat.play(garden.reveal(*garden.keys("cases"), run_time=1.2))
            beat.play(garden.reveal("regions"), garden.trace("borders"), at="nearest")
            beat.play(garden.trace("foxland"), self.headline("empty"), at="nobody")
        self.keyframe("empty")

        corners = [self.region.part(0.31, 0.27, across, 1) for across in (0, 1)]
        other.place(corners[0])
        photo.place(corners[1]).unhide("fox")
        with self.clip("border"), self.beat("double") as beat:
            beat.play(garden.to(0.6, presence=np.array([0.3, 0.3, 1])), self.headline("higher"))
            self.add(other.hide(""), photo.hide(""))
            beat.play(photo.arrive("", garden[foxes[0]]), other.arrive("", garden[foxes[1]]))
            beat.play(other.to(0.6, opened=1), photo.to(0.6, opened=1), at="count")
            beat.play(garden.reveal("weight"), garden.to(0.6, presence=np.ones(3)), self.headline("double"))
            beat.play(weight.glide(FOX_WEIGHT), at="double", until="both")
            beat.play(self.headline("both"))
            self.keyframe("found")
            beat.play(garden.reveal("offence", run_time=0.3), at="cat")

        with self.beat("moral") as beat:
            beat.play(self.headline("same"), weight.glide(1, 1.2), garden.conceal("offence"))
            beat.play(weight.glide(FOX_WEIGHT, 1.4), at="rule")
            beat.play(self.headline("moral"), at="check")
