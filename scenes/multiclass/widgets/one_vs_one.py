"""A tile for every pair of photos, lit if they are in order, with the animals along the edges."""

import numpy as np

from metric_lectures.stage import (
    SERIES,
    ClassTriangle,
    Layer,
    PairGrid,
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
    written,
)
from metrics_core import ClassScores

from data import ANIMALS, CAT, DOG, FOX, PHOTOS, RANKED, names, rows_where

_FACE = 76  # An animal's width, in pixels.
# Each pair, the place on its edge of the triangle, and the way from there to its two scores.
_EDGES = (
    ((FOX, DOG), (0, 1, 2), by(215)),
    ((FOX, CAT), (1, 0, 2), by(-290)),
    ((CAT, DOG), (1, 1, 0), by(-30, 145)),
)


def share_of_pairs(photos: ClassScores, own: int, rival: int) -> str:
    """The pairs in which one class outranks another, as an unreduced fraction."""
    duel = photos.against(photos.classes[own], photos.classes[rival])
    return f"{duel.ordered_pairs:g}/{duel.pairs}"


def draw_fox_pairs(pen: Pen, area: Region) -> None:
    """The foxes against the rest. Parts: `tiles`, `lit`, `cases.<row>` and `scores.<row>`."""
    PairGrid.draw_tiles(pen, PHOTOS.against_rest("fox"), area, SERIES[FOX], marked=False)
    size = 0.92 * area.width / (PHOTOS.total - PHOTOS.sizes[FOX])
    for is_fox in (True, False):
        rows = [row for row in RANKED if (PHOTOS.actual[row] == FOX) == is_fox]
        for n, row in enumerate(rows):
            along, k = (n + 0.5) / len(rows), PHOTOS.actual[row]
            place = area.point(0, along) + by(-size) if is_fox else area.point(along, 0) + by(down=0.6 * size)
            pen.glyphs(f"cases.{row}", ANIMALS[k], place, size, SERIES[k])
            pen.text(
                f"scores.{row}",
                written(PHOTOS.scores[row, FOX]),
                place + by(down=0.9 * size),
                Style.TICK,
                SERIES[FOX],
            )


class PairBlocks(Widget[ClassScores]):
    """One class against its rivals, with a block of tiles for each rival, as wide as its share of them.

    A copied photo keeps one face and one column, which is ruled into its copies.
    Parts: `by`, `auc`, `cases.<row>`, `scores.<row>`, `blocks.<k>`, `sizes.<k>` and `shares.<k>`.
    """

    own: int = state()
    rivals: tuple[int, ...] = state()
    parted: float = state(0.0)  # At 1, there is a gap between the blocks.

    def ranked(self, k: int) -> list[int]:
        return sorted(rows_where(PHOTOS.actual == k), key=lambda row: -PHOTOS.scores[row, self.own])

    def draw(self, pen: Pen) -> None:
        own, classes, line = self.own, PHOTOS.classes, Style.TITLE.line
        area, top = self.region.inset(2.5 * _FACE, 2 * line, 40, 2.5 * _FACE), by(down=line / 2)
        title = words("by", name=names()[own])
        pen.text("by", title, self.region.point(0, 1) + top, Style.NAME, SERIES[own], align="left")
        if len(self.rivals) > 1:
            text = words("against_rest", auc=self.data.aucs[own])
            pen.text("auc", text, self.region.point(1, 1) + top, Style.TITLE, align="right")
        rows = self.ranked(own)
        for row, band in zip(rows[::-1], area.rows(*[1] * len(rows), gap=0), strict=True):
            pen.glyphs(
                f"cases.{row}", ANIMALS[own], band.point(0, 0.5) + by(-0.65 * _FACE), _FACE, SERIES[own]
            )
            self._draw_score(pen, row, band.point(0, 0.5) + by(-1.85 * _FACE))
        sizes = [self.data.sizes[k] for k in self.rivals]
        for k, size, block in zip(self.rivals, sizes, area.columns(*sizes, gap=2 * self.parted), strict=True):
            self._draw_block(pen, k, block)
            share = share_of_pairs(self.data, own, k)
            pen.text(f"shares.{k}", share, block.point(0.5, 1) - top, Style.TITLE, SERIES[own])
            below = block.point(0.5, 0) + by(down=2.1 * _FACE)
            pen.text(f"sizes.{k}", words(f"{classes[k]}_count", n=size), below, Style.NAME, SERIES[k])

    def _draw_score(self, pen: Pen, row: int, place: np.ndarray) -> None:
        pen.text(f"scores.{row}", written(PHOTOS.scores[row, self.own]), place, Style.LABEL, SERIES[self.own])

    def _draw_block(self, pen: Pen, k: int, block: Region) -> None:
        rows, columns, scores = self.ranked(self.own), self.ranked(k), PHOTOS.scores[:, self.own]
        for column, strip in zip(columns, block.columns(*[1] * len(columns), gap=0), strict=True):
            for row, tile in zip(rows[::-1], strip.rows(*[1] * len(rows), gap=0), strict=True):
                ink, fill = (SERIES[self.own], 0.7) if scores[row] > scores[column] else (Role.LINE, 0.35)
                pen.box(f"blocks.{k}.{row}.{column}", tile.grown(-2), ink, fill=fill)
            size, foot = min(_FACE, 0.95 * strip.width), strip.point(0.5, 0)
            pen.glyphs(f"cases.{column}", ANIMALS[k], foot + by(down=0.62 * _FACE), size, SERIES[k])
            self._draw_score(pen.faded((strip.width - 90) / 20), column, foot + by(down=1.42 * _FACE))
        feet = block.points(np.linspace(0, 1, self.data.sizes[k] + 1), 0)
        cuts = outlines.segments(feet, feet + by(down=-block.height))
        pen.shape(f"blocks.{k}.cuts", cuts, Role.BACKGROUND, weight=Weight.THIN / 2, layer=Layer.LINE)


class Duels(Widget[ClassScores]):
    """Beside each edge of a triangle, its two classes' shares of pairs. Parts: `edges.<n>`."""

    def __init__(self, triangle: ClassTriangle, region: Region) -> None:
        self.centers = [triangle.at(place) + aside for _, place, aside in _EDGES]
        super().__init__(region, PHOTOS)

    def draw(self, pen: Pen) -> None:
        size = Style.BODY.size
        for n, (pair, _, _) in enumerate(_EDGES):
            for own, rival, side in ((*pair, -1), (*pair[::-1], 1)):
                line = pen.within(f"edges.{n}.{own}")
                center = self.centers[n] + by(down=side * Style.BODY.line / 2)
                line.glyphs("own", ANIMALS[own], center + by(-2 * size), size, SERIES[own])
                line.text("over", ">", center + by(-1.1 * size), Style.NAME)
                line.glyphs("rival", ANIMALS[rival], center + by(-0.2 * size), size, SERIES[rival])
                share = share_of_pairs(self.data, own, rival)
                line.text("share", share, center + by(0.55 * size), Style.BODY, SERIES[own], align="left")
