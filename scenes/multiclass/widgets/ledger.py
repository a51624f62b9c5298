"""The three counts that F1 needs, for each class, with the animals standing in them."""

import numpy as np

from metric_lectures.stage import (
    SERIES,
    Layer,
    Pen,
    Piece,
    Region,
    Role,
    Style,
    Widget,
    by,
    mix,
    state,
    words,
    written,
)
from metrics_core import Cell, Counts

from data import ANIMALS, PHOTOS, names, rows_where

CELLS = (Cell.TP, Cell.FN, Cell.FP)
_SAID, _COUNTS = PHOTOS.said(), PHOTOS.counts()


class Ledger(Widget[None]):
    """A row for each class. A mistake stands twice: in its own class's FN, and in another's FP.

    Parts: `heads`, `plates`, `names`, `counts`, `cases.<row>`, `alarms.<row>`, `formula`, `sums.<k>`,
    `scores.<k>` and `micro`.
    """

    worked: float = state(0.0)  # At 1, the table has moved left to make room for the fractions.
    pooled: float = state(0.0)  # At 1, the rows have run together.

    def draw(self, pen: Pen) -> None:
        table = self.region.part(0.49, across=1).toward(self.region.part(0.6, across=0), self.worked)
        head, body = table.rows(1, 5.6, gap=0.2)
        for cell, place in zip(CELLS, self._columns(head)[1:], strict=True):
            pen.text(f"heads.{cell}.name", cell.name, place.point(0.5, 0.72), Style.TITLE, cell)
            meaning = words(f"means_{cell}")
            pen.text(
                f"heads.{cell}.means", meaning, place.point(0.5, 0.2), Style.TICK, cell, room=place.width
            )
        side = self.region.part(0.36, across=1)
        self._draw_fraction(
            pen, "formula", "TP", "FN", "FP", left=side.point(0, 1) + by(down=head.height / 2)
        )
        apart, together = pen.faded(1 - 3 * self.pooled), pen.faded(3 * self.pooled - 2)
        for k, band in enumerate(body.rows(1, 1, 1, gap=0.25)):
            counts, name = _COUNTS.against_rest(PHOTOS.classes[k]), self._columns(band)[0]
            apart.text(f"names.{k}", names()[k], name.center, Style.TITLE, SERIES[k], room=name.width)
            for cell, own, pool in zip(CELLS, self._columns(band)[1:], self._columns(body)[1:], strict=True):
                tint = mix(Role.BACKGROUND, cell, 0.16)
                pen.box(
                    f"plates.{k}.{cell}", own.toward(pool, self.pooled), tint, radius=16, layer=Layer.PANEL
                )
                self._draw_count(apart, f"counts.{k}.{cell}", counts, cell, own)
                self._draw_animals(pen, k, cell, own, pool)
            left = side.point(0, 1) + by(down=band.y - side.top)
            self._draw_f1(apart, f"sums.{k}", f"scores.{k}", counts, left, k)
        name, *pools = self._columns(body)
        together.text("micro.name", words("all"), name.center, Style.TITLE, room=name.width)
        for cell, pool in zip(CELLS, pools, strict=True):
            self._draw_count(together, f"counts.all.{cell}", _COUNTS.pooled, cell, pool)
        self._draw_f1(together, "micro.sum", "micro.value", _COUNTS.pooled, side.point(0, 0.55), None)

    @staticmethod
    def _columns(band: Region) -> list[Region]:
        return band.columns(1.5, 4.6, 2.3, 2.3, gap=0.25)

    @staticmethod
    def _draw_count(pen: Pen, key: str, counts: Counts, cell: Cell, plate: Region) -> None:
        pen.text(
            key,
            written(counts[cell]),
            plate.point(0.5, 1) + by(down=Style.TITLE.line * 0.6),
            Style.TITLE,
            cell,
        )

    def _draw_animals(self, pen: Pen, k: int, cell: Cell, own: Region, pool: Region) -> None:
        alike = (PHOTOS.actual == _SAID) == (cell is Cell.TP)
        classes = _SAID if cell is Cell.FP else PHOTOS.actual
        rows, everyone = (
            rows_where(alike & (classes == k)),
            sorted(rows_where(alike), key=classes.__getitem__),
        )
        across = 5 if cell is Cell.TP else 2
        homes, small = own.inset(8, Style.TITLE.line, 8).grid(across, across)
        seats, large = pool.inset(8, Style.TITLE.line, 8).grid(len(everyone), 2 if cell is Cell.TP else 1)
        for row, home in zip(rows, homes, strict=False):
            animal, key = PHOTOS.actual[row], "alarms" if cell is Cell.FP else "cases"
            place = home + (seats[everyone.index(row)] - home) * self.pooled
            width = 0.9 * (small + (0.9 * large - small) * self.pooled)
            pen.glyphs(f"{key}.{row}", ANIMALS[animal], place, width, SERIES[animal])

    @staticmethod
    def _draw_fraction(pen: Pen, key: str, *terms: object, left: np.ndarray) -> Region:
        tp, fn, fp = terms
        twice: Piece = (f"2 × {tp}", Cell.TP)
        below: list[Piece] = [twice, "+", (f"{fn}", Cell.FN), "+", (f"{fp}", Cell.FP)]
        name = pen.text(f"{key}.name", f"{words('f1')} =", left, Style.NAME, align="left")
        style = Style.NAME if isinstance(tp, str) else Style.TITLE.at_most(Style.BODY.size)
        return pen.fraction(key, [twice], below, left + by(name.width + style.size / 3), style).joined(name)

    def _draw_f1(
        self, pen: Pen, key: str, result: str, counts: Counts, left: np.ndarray, k: int | None
    ) -> None:
        taken = self._draw_fraction(pen, key, *(counts[cell] for cell in CELLS), left=left)
        pen.text(f"{key}.equals", "=", left + by(taken.width + 0.5 * Style.BODY.size), Style.BODY)
        place, ink = left + by(taken.width + Style.BODY.size), Role.TEXT if k is None else SERIES[k]
        pen.text(result, written(counts.f1), place, Style.TITLE, ink, align="left")
