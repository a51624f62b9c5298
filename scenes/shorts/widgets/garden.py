"""A fox's photo with the model's answer, and the triangle of three probabilities."""

import math
from typing import Self

import numpy as np

from metric_lectures.stage import (
    SERIES,
    ClassTriangle,
    Layer,
    Pen,
    Region,
    Role,
    Style,
    Weight,
    Widget,
    by,
    outlines,
    state,
    words,
)
from metrics_core.examples import FOX_WEIGHT

from data import ANIMALS, CAT, FOX, PHOTO, PHOTOS, answers
from widgets.scoreboard import percent


class Photo(Widget[int]):
    """The `fox` in row `data`, in a `frame` with the model's `answer`. A driver gives the fox's weight.

    As `opened` goes to 1, the face makes room for the three weighted probabilities, as `bars`.
    """

    opened: float = state(0.0)

    def draw(self, pen: Pen) -> None:
        region, weight = self.region, self.value or 1
        answer, inside = answers(weight)[self.data], region.part(0.92, 0.62, up=0.85)
        beside, bars = inside.columns(1, 1, gap=0.1)
        face, tag = inside.toward(beside, self.opened).square(), region.part(0.9, 0.26, up=0)
        heights = PHOTOS.scores[self.data] * [1, 1, weight] / (FOX_WEIGHT * PHOTOS.scores[:, FOX].max())
        for k, column in enumerate(bars.columns(1, 1, 1, gap=0.1)):
            bar = column.part(height=heights[k], up=0)
            pen.faded(3 * self.opened - 2).box(f"bars.{k}", bar, SERIES[k], layer=Layer.FIGURE)
        frame = region.part(height=0.87, up=1)
        pen.box("frame", frame, radius=region.width / 20)
        pen.glyphs("fox", ANIMALS[FOX], face.center, face.width, SERIES[FOX])
        pen.box("answer.tag", tag, SERIES[answer], radius=tag.height / 2, layer=Layer.TEXT)
        text, style = words("says", name=words(PHOTOS.classes[answer])), Style.HERO.at_most(0.72 * tag.height)
        pen.text(
            "answer.text", text, tag.center, style, Role.BACKGROUND, room=0.86 * tag.width, layer=Layer.HANDLE
        )


class WeightedTriangle(ClassTriangle):
    """A driver's value is how many times the fox's probability counts.

    The `photo` starts large in the middle. As `pulled` goes to 1, the `ropes` draw it to its place, and as
    `settled` does, it shrinks to the size of the others.
    """

    pulled: float = state(0.0)
    settled: float = state(0.0)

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

    def follow(self, value: float | None, seconds: float = math.inf) -> Self:
        self.weights = np.array([1, 1, value or 1])
        return super().follow(value, seconds)

    def draw(self, pen: Pen) -> None:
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
        pen.text("weight", weight, self.at([1, 1, 2.4]), Style.TITLE, SERIES[FOX])

    def _draw_corner(self, pen: Pen, k: int) -> None:
        place = self.at(np.eye(3)[k]) + by(down=(-0.55 if k == FOX else 0.55) * Style.TITLE.line)
        inward = by((1, -1, 0)[k] * Style.TITLE.width(self.names[k]) / 2)
        pen.text("name", self.names[k], place + inward, Style.TITLE, SERIES[k])
