"""The hundred cases in their plane, and the border that a vote draws round them."""

from functools import cache
from typing import Any

import numpy as np
from contourpy import contour_generator
from manim.typing import Point3D_Array
from numpy.typing import ArrayLike

from metric_lectures.stage import Layer, Pen, Region, Role, Style, Weight, Widget, by, outlines, state, words
from metrics_core import Dataset, vote_margins

from data import HUNDRED, KS
from widgets.cards import MODEL, draw_cards

LOW, HIGH = np.array([-1.75, -1.3]), np.array([2.65, 1.85])
_XS, _YS = (np.linspace(low, high, round((high - low) * 50)) for low, high in zip(LOW, HIGH, strict=True))
_GRID = np.stack(np.meshgrid(_XS, _YS), axis=-1)


def margins_over_plane(training: Dataset, ks: ArrayLike) -> np.ndarray:
    return vote_margins(training, _GRID.reshape(-1, 2), ks).reshape(-1, *_GRID.shape[:2])


@cache
def margins_by_k() -> np.ndarray:
    return margins_over_plane(HUNDRED, KS)


def step_of(k: float | None) -> int:
    """The index in `KS` of the odd number nearest to a driver's value."""
    return round(((k or 1) - 1) / 2)


def beside_the_plane(region: Region) -> list[Region]:
    """The plane at full height, and the column that is left on its right."""
    return region.columns(2.05, 1)


def place_in(area: Region, features: ArrayLike) -> Point3D_Array:
    """Where measurements lie in a plane that fills the area."""
    return area.points(*((np.asarray(features) - LOW) / (HIGH - LOW)).T)


def plane_in(region: Region) -> Region:
    return region.fitted(np.divide(*(HIGH - LOW)))


def contours_of(margins: np.ndarray) -> tuple[list[Any], list[Any]]:
    """The outlines of where the vote is positive, and the lines of its border."""
    contours = contour_generator(_XS, _YS, margins, line_type="Separate", fill_type="OuterOffset")
    rings = [
        ring
        for corners, starts in zip(*contours.filled(0, np.inf), strict=True)
        for ring in np.split(corners, starts[1:-1])
    ]
    return rings, list(contours.lines(0))


def draw_paint(pen: Pen, area: Region, contours: tuple[list[Any], list[Any]]) -> None:
    wash, border = (
        np.concatenate([outlines.polyline(place_in(area, line)) for line in own]) for own in contours
    )
    pen.shape("wash", wash, MODEL, fill=0.3, layer=Layer.AREA)
    pen.shape("border", border, MODEL, weight=Weight.LINE + 1)


class Plane(Widget[None]):
    """The cases, as many as are `shown`, under the paint of a vote among the k nearest. A driver gives k."""

    shown: float = state(len(HUNDRED))
    presence: np.ndarray | float = state(1.0)

    @property
    def area(self) -> Region:
        return plane_in(self.region)

    @property
    def card_width(self) -> float:
        return 0.2 * self.area.width / (HIGH - LOW)[0]

    def at(self, features: ArrayLike) -> Point3D_Array:
        return place_in(self.area, features)

    def margins(self) -> np.ndarray:
        """Between two odd values of k the border is on its way from one to the other."""
        step, share = divmod(((self.value or 1) - 1) / 2, 1)
        table, following = margins_by_k(), min(int(step) + 1, len(KS) - 1)
        return table[int(step)] * (1 - share) + table[following] * share

    def draw(self, pen: Pen) -> None:
        pen.box("panel", self.area, layer=Layer.PANEL)
        draw_paint(pen.within("paint"), self.area, contours_of(self.margins()))
        self.draw_cases(pen.within("cases"))

    def draw_cases(self, pen: Pen) -> None:
        presence = self.presence * np.clip((self.shown - np.arange(len(HUNDRED))), 0, 1)
        draw_cards(
            pen, self.at(HUNDRED.features), HUNDRED.labels, self.card_width, carded=0, presence=presence
        )

    def draw_axes(self, pen: Pen) -> None:
        corner = self.area.point(0, 0)
        pen.text("x", words("first_measurement"), corner + by(70, -30), Style.TICK, align="left")
        pen.text("y", words("second_measurement"), self.area.point(0, 0.8) + by(30), Style.TICK, turned=True)

    def draw_arcs(self, pen: Pen) -> None:
        """The two arcs from which `make_moons` scatters its cases."""
        turns = np.linspace(0, np.pi)
        upper = np.column_stack([np.cos(turns), np.sin(turns)])
        for key, arc in (("hollow", upper), ("solid", [1, 0.5] - upper)):
            pen.faded(0.4).line(key, *self.at(arc), ink=Role.TEXT, weight=2 * Weight.CURVE)
