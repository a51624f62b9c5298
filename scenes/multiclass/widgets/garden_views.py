"""The stage's widgets as this lecture sets them up, so that chapters can hand them on to each other."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from manim import Animation
from numpy.typing import ArrayLike

from metric_lectures.stage import (
    SERIES,
    ClassMatrix,
    ClassTriangle,
    Glyph,
    Pen,
    Region,
    Style,
    Widget,
    by,
    state,
    words,
    written,
)
from metrics_core import Cell

from data import ANIMALS, FOX, PHOTOS, ROWS, names, rows_where


class RingedTriangle(ClassTriangle):
    """The animals keep their colours, and those past the threshold get a ring in their cell's colour."""

    turned: float = state(0.0)  # In thirds of a turn. The cat is on top at 1, and the dog at 2.

    def turning(self, places: np.ndarray) -> np.ndarray:
        """Where three corners are during the turn. Each goes straight, to stay within the region."""
        whole, share = divmod(self.turned, 1)
        before, after = (np.roll(places, int(whole) + n, axis=0) for n in (0, 1))
        return np.asarray(before + (after - before) * share)

    def at(self, probabilities: ArrayLike) -> np.ndarray:
        shares = np.asarray(probabilities, dtype=float)
        return np.asarray(shares / shares.sum(axis=-1, keepdims=True) @ self.turning(super().at(np.eye(3))))

    def draw_turning_names(self, pen: Pen) -> None:
        """Names that follow their corners round, to stand in for `corners`."""
        places = self.at(np.eye(3)) + self.turning(np.array([by(60, 42), by(-60, 42), by(100)]))
        for k, place in enumerate(places):
            pen.text(str(k), self.names[k], place, Style.NAME, SERIES[k])

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        if self.positive is None or self.value is None:
            return
        k = PHOTOS.classes.index(self.positive)
        for row in rows_where(PHOTOS.scores[:, k] >= self.value):
            animal, lift = PHOTOS.actual[row], self.lifts[row]
            own = pen.faded(self.presence[animal] * (1 - 0.7 * (self.lifts.max() - lift)))
            place, width = self.at(PHOTOS.scores[row]), self.case_width * (1.36 + 0.4 * lift)
            own.glyphs(f"cut.rings.{row}", Glyph.DOT, place, width, Cell.of(animal == k, True), solid=False)


def triangle_in(region: Region, *hidden: str) -> RingedTriangle:
    return RingedTriangle(PHOTOS, region, names=names(), glyphs=ANIMALS, coloured=0.0).hide(*hidden)


def mark_heights(triangle: ClassTriangle) -> Animation:
    """Add dashed lines of equal fox probability, as the part `levels`. Play this to show them."""

    def draw(pen: Pen) -> None:
        for n, level in enumerate((0.25, 0.5, 0.75)):
            start, end = triangle.level(FOX, level)
            pen.line(f"{n}.line", start, end, ink=SERIES[FOX], dashed=True)
            beside = start + by(-Style.LABEL.size * 0.7)
            pen.text(f"{n}.text", written(level), beside, Style.LABEL, SERIES[FOX], align="right")

    return triangle.sketch("levels", draw)


def matrix_in(region: Region) -> ClassMatrix:
    titles = words("actual"), words("said"), words("rest")
    return ClassMatrix(PHOTOS, region, titles, names=names(), glyphs=ANIMALS, coloured=0.0)


def case_keys(rows: Sequence[int] = ROWS, under: str = "cases") -> list[str]:
    """The keys of these photos' parts. Every picture uses the same, so the animals travel in a `morph`."""
    return [f"{under}.{row}" for row in rows]


def carry(
    rows: Sequence[int], source: Widget[Any], target: Widget[Any], under: str = "cases", run_time: float = 1.6
) -> Animation:
    """Copies of these photos fly from one picture to their hidden places in another."""
    return target.arrive(case_keys(rows, under), [source[key] for key in case_keys(rows)], run_time)
