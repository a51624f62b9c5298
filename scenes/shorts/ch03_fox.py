"""From `multiclass`: a model that never says fox, and the one number that mends it."""

from metric_lectures.stage import Bar, BarList, Chapter, Driver, Region, Style, words
from metrics_core.examples import FOX_WEIGHT

from data import FOX, FOXES, OTHER, PHOTO, PHOTOS
from widgets.garden import Photo, WeightedTriangle
from widgets.scoreboard import percent


class Fox(Chapter):
    def construct(self) -> None:
        above, below = self.region.rows(4, 3)
        other, photo = (
            Photo(self.region.part(0.94, 0.94), OTHER),
            Photo(self.region.part(0.49, 0.49, 1, 0), PHOTO),
        )
        probabilities = PHOTOS.scores[PHOTO]
        bars = {str(k): Bar(words(name), probabilities[k]) for k, name in enumerate(PHOTOS.classes)}
        chances = BarList(bars, below, full=probabilities.max(), write=percent, style=Style.NUMBER, grown=0)
        chances.hide(*(f"{k}.track" for k in bars))  # The longest bar is not 100%.
        garden = WeightedTriangle(self.region)
        weight, foxes = Driver(1, garden, other, photo), [f"cases.{row}" for row in FOXES]
        self.open_on(other, heading="hook")

        with self.beat("hook") as beat:
            beat.play(other.move(self.region), until="other")
            beat.play(other.move(self.region.part(0.49, 0.49, 0, 1), 0.4), photo.enter(0.7))
            left, right = self.region.part(height=0.56).columns(1, 1, gap=0.3)
            beat.play(other.move(left), photo.move(right), self.headline("never"), at="never")
            beat.wait_for("inside")
            beat.play(other.leave(0.2), photo.move(above.fitted(1), 0.6), self.headline("inside"))
            beat.play(chances.enter(0.4), chances.to(0.9, grown=1))
            beat.play(self.point_at(chances[str(FOX)]), at="second")

        with self.beat("triangle") as beat:
            face, numbers = (
                Region.around(photo["fox"]),
                [Region.around(chances[f"{k}.bar"]) for k in range(3)],
            )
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

        other.place(self.region.part(0.29, 0.29, 0, 1)).pin()
        photo.place(self.region.part(0.29, 0.29, 1, 1)).unhide("fox").pin()
        with self.clip("border"), self.beat("double") as beat:
            middle = garden.area.part(0.54, 0.54, up=0.33)
            beat.play(self.look_at(middle, run_time=1.2), garden.conceal("corners"), self.headline("higher"))
            beat.play(self.point_at(*(garden[key] for key in foxes)), other.enter(), photo.enter())
            beat.play(garden.reveal("weight"), self.point_at(), self.headline("double"), at="count")
            beat.play(weight.glide(FOX_WEIGHT), at="double", until="both")
            beat.play(self.point_at(*(garden[key] for key in foxes)), self.headline("both"))
            self.keyframe("found")
            beat.play(garden.reveal("offence", run_time=0.3), self.point_at(), at="cat")
        with self.beat("moral") as beat:
            beat.play(self.headline("same"), self.look_at(), weight.glide(1), garden.conceal("offence"))
            beat.play(garden.reveal("corners"))
            beat.play(self.headline("moral"), weight.glide(FOX_WEIGHT, 1.4), at="check")
