"""One photo's three probabilities, as bars and as ropes that pull it toward the triangle's corners."""

from collections.abc import Callable, Mapping

import numpy as np

from metric_lectures.stage import (
    SERIES,
    Bar,
    BarList,
    ClassTriangle,
    Glyph,
    Layer,
    Pen,
    Role,
    Weight,
    numerals,
    state,
    words,
)

from data import ANIMALS
from widgets.garden_views import animal_bars


class ProbabilityRopes(BarList):
    """A bar for each probability, and in the triangle a `dot` with `ropes.<k>` to the corners."""

    animal: int = state()
    values: np.ndarray = state()
    triangle: ClassTriangle = state()
    title: str = state(factory=lambda: words("probabilities"))
    write: Callable[[float], str] = state(numerals.percent)

    @property
    def bars(self) -> Mapping[str, Bar]:
        """Running totals are rounded, so that the three add up to 100% in every frame."""
        percents = np.diff(np.round(100 * np.cumsum(self.values)), prepend=0)
        return animal_bars(self.values, [f"{percent:.0f}%" for percent in percents])

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        place = self.triangle.at(self.values)
        for k, corner in enumerate(self.triangle.at(np.eye(3))):
            pen.line(f"ropes.{k}", place, corner, ink=SERIES[k], weight=1 + 4 * Weight.CURVE * self.values[k])
        width = self.triangle.case_width
        pen.glyphs("dot.back", Glyph.DOT, place, 2.1 * width, Role.BACKGROUND, layer=Layer.TEXT)
        pen.glyphs("dot.ring", Glyph.DOT, place, 2.1 * width, solid=False, layer=Layer.HANDLE)
        pen.glyphs(
            "dot.face", ANIMALS[self.animal], place, 1.2 * width, SERIES[self.animal], layer=Layer.HANDLE
        )
