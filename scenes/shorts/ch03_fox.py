"""From `multiclass`: a model that never says fox, and the one number that mends it."""

import numpy as np

from metric_lectures.stage import (
    SERIES,
    Chapter,
    ClassTriangle,
    Driver,
    Glyph,
    Layer,
    Pen,
    Region,
    Role,
    Style,
    Weight,
    Widget,
    by,
    outlines,
    words,
)
from metrics_core import garden_photos
from metrics_core.examples import FOX_WEIGHT

from widgets.headline import percent

PHOTOS = garden_photos()
ANIMALS = [Glyph.named(name) for name in PHOTOS.classes]
FOX = PHOTOS.classes.index("fox")
FOXES = np.flatnonzero(PHOTOS.actual == FOX)
PHOTO, OTHER = FOXES


def said(weight: float) -> np.ndarray:
    """The answer for each photo, when the fox's probability counts so many times."""
    return np.asarray((PHOTOS.scores * [1, 1, weight]).argmax(axis=1))


(CAT,) = np.flatnonzero((said(FOX_WEIGHT) == FOX) & (PHOTOS.actual != FOX))


class Photo(Widget):
    """One `fox`, in a `frame` with the model's `answer`. A driver's value is the fox's weight."""

    def draw(self, pen: Pen) -> None:
        region, answer = self.region, said(self.value or 1)[self.data]
        face, tag = region.part(height=0.62, up=0.85).square(), region.part(0.9, 0.26, up=0)
        frame = region.part(height=0.87, up=1)
        pen.box("frame", frame, radius=region.width / 20)
        pen.glyphs("fox", ANIMALS[FOX], face.center, face.width, SERIES[FOX])
        pen.box("answer.tag", tag, SERIES[answer], radius=tag.height / 2, layer=Layer.TEXT)
        text, style = words("says", name=words(PHOTOS.classes[answer])), Style.HERO.at_most(0.72 * tag.height)
        pen.text(
            "answer.text", text, tag.center, style, Role.BACKGROUND, room=0.86 * tag.width, layer=Layer.HANDLE
        )


class Chances(Widget):
    """That photo's three probabilities, as bars that have `grown`."""

    grown = 0.0

    def draw(self, pen: Pen) -> None:
        chances = PHOTOS.scores[PHOTO]
        for k, row in enumerate(self.region.rows(1, 1, 1, gap=0.4)):
            name, track, number = row.columns(2.2, 5, 2.2, gap=0.5)
            bar = track.part(self.grown * chances[k] / chances.max(), 0.7, across=0)
            pen.text(
                f"{k}.name", words(PHOTOS.classes[k]), name.center, Style.TITLE, SERIES[k], room=name.width
            )
            pen.box(f"{k}.bar", bar, SERIES[k], radius=Weight.CURVE)
            pen.text(f"{k}.number", percent(chances[k]), number.center, Style.NUMBER, SERIES[k])


class Garden(ClassTriangle):
    """A driver's value is how many times the fox's probability counts.

    The `photo` starts large in the middle, is `pulled` to its place by `ropes`, and then has `settled`.
    """

    pulled = settled = 0.0

    def __init__(self, region: Region) -> None:
        super().__init__(PHOTOS, region, names=[words(name) for name in PHOTOS.classes], glyphs=ANIMALS)
        self.hide("plate", "corners", "cases", "regions", "borders", "foxland", "weight", "ropes")
        self.hide("photo", "offence")

    @property
    def area(self) -> Region:
        return self.region.inset(top=Style.TITLE.line, bottom=Style.TITLE.line).fitted(2 / 3**0.5)

    @property
    def case_width(self) -> float:
        return 1.2 * super().case_width  # For a phone, at the price of a few cats that touch.

    def draw(self, pen: Pen) -> None:
        self.weights = np.array([1, 1, self.value or 1])
        super().draw(pen)
        pen.shape("foxland", outlines.polygon(self.territory(FOX)), SERIES[FOX], weight=Weight.CURVE)
        chances = PHOTOS.scores[PHOTO]
        photo = self.at((1 - self.pulled) / 3 + self.pulled * chances)
        width = self.case_width * (3 - 2 * self.settled)
        pen.glyphs("photo", ANIMALS[FOX], photo, width, SERIES[FOX], layer=Layer.FIGURE + 0.5)
        for k, (corner, chance) in enumerate(zip(self.at(np.eye(3) + 0.03), chances, strict=True)):
            knot = photo + (corner - photo) * by(0.3 * width)[0] / np.linalg.norm(corner - photo)
            pen.line(f"ropes.{k}.line", knot, corner, ink=SERIES[k], weight=6 * Weight.CURVE * chance)
            pen.pill(f"ropes.{k}.chance", percent(chance), 0.4 * photo + 0.6 * corner, SERIES[k])
        above_cat = self.at(PHOTOS.scores[CAT]) + by(down=-1.15 * self.case_width)
        pen.pill("offence", words("offence"), above_cat, SERIES[PHOTOS.actual[CAT]])
        weight = words("weight", weight=self.weights[FOX])
        pen.text("weight", weight, self.at([1, 1, 2.2]), Style.TITLE, SERIES[FOX])

    def _draw_corner(self, pen: Pen, k: int) -> None:
        place = self.at(np.eye(3)[k]) + by(down=(-0.55 if k == FOX else 0.55) * Style.TITLE.line)
        inward = by((1, -1, 0)[k] * Style.TITLE.width(self.names[k]) / 2)
        pen.text("name", self.names[k], place + inward, Style.TITLE, SERIES[k])


class Fox(Chapter):
    def construct(self) -> None:
        above, below = self.region.rows(4, 3)
        other, photo = (
            Photo(self.region.part(0.94, 0.94), OTHER),
            Photo(self.region.part(0.49, 0.49, 1, 0), PHOTO),
        )
        chances, garden = Chances(below), Garden(self.region)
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
