"""One photo's three probabilities, as bars and as springs that pull it toward the triangle's corners."""

from collections.abc import Mapping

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
    by,
    state,
    words,
    written,
)

from data import ANIMALS, FOX, names

_COILS = 9


class ProbabilityBars(BarList):
    """A bar for each animal, under `bars.<k>`. As `joined` goes to 1, each starts where the last one ends."""

    values: np.ndarray = state()
    joined: float = state(0.0)
    title: str = state(factory=lambda: words("probabilities"))

    @property
    def bars(self) -> Mapping[str, Bar]:
        """Running totals are rounded, so that the written values add up in every frame."""
        totals = np.cumsum(self.values)
        rounded, starts = np.diff(totals.round(2), prepend=0), self.joined * (totals - self.values)
        return {
            f"bars.{k}": Bar(
                name, self.values[k], glyph=ANIMALS[k], text=written(rounded[k]), start=starts[k]
            )
            for k, name in enumerate(names())
        }


class Springs(ProbabilityBars):
    """Besides the bars, a fox's photo as a `dot` in the triangle, with `springs.<k>` and its `height`."""

    triangle: ClassTriangle = state()

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        place, width = self.triangle.at(self.values), self.triangle.case_width
        for k, corner in enumerate(self.triangle.at(np.eye(3))):
            own, weight = pen.faded(20 * self.values[k]), 1 + 1.6 * Weight.CURVE * self.values[k]
            own.line(f"springs.{k}", *_coiled(place, corner, 0.3 * width), ink=SERIES[k], weight=weight)
        foot = place + by(down=self.values[FOX] * self.triangle.area.height)
        pen.line("height", foot, place, ink=SERIES[FOX], weight=2 * Weight.CURVE)
        pen.glyphs("dot.back", Glyph.DOT, place, 2.1 * width, Role.BACKGROUND, layer=Layer.TEXT)
        pen.glyphs("dot.ring", Glyph.DOT, place, 2.1 * width, solid=False, layer=Layer.HANDLE)
        pen.glyphs("dot.face", ANIMALS[FOX], place, 1.4 * width, SERIES[FOX], layer=Layer.HANDLE)


def _coiled(start: np.ndarray, end: np.ndarray, radius: float) -> list[np.ndarray]:
    """A zigzag between two straight ends. Its coils spread as it stretches."""
    along = end - start
    aside = np.cross(along, [0, 0, 1]) / max(np.linalg.norm(along), by(4 * radius)[0]) * by(radius)[0]
    sides = [0, *[1, -1] * _COILS, 0]
    shares = np.linspace(0.2, 0.88, len(sides))
    return [
        start,
        *(start + share * along + side * aside for share, side in zip(shares, sides, strict=True)),
        end,
    ]
