"""One photo's three probabilities, as bars and as ropes that pull it toward the triangle's corners."""

import numpy as np

from metric_lectures.stage import SERIES, ClassTriangle, Glyph, Layer, Pen, Region, Role, Weight, words

from data import ANIMALS
from widgets.class_bars import ClassBars


class Pull(ClassBars):
    """Further parts: `ropes.<k>` and `dot` in the triangle."""

    def __init__(self, animal: int, values: np.ndarray, region: Region, triangle: ClassTriangle) -> None:
        self.animal, self.triangle = animal, triangle
        super().__init__(words("probabilities"), values.tolist(), region)

    def numbers(self) -> list[str]:
        """Running totals are rounded, so that the three add up to 100% in every frame."""
        return [f"{percent:.0f}%" for percent in np.diff(np.round(100 * np.cumsum(self.values)), prepend=0)]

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
