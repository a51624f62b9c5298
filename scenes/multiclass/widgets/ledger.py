"""The three counts that F1 needs, for each class, with the animals standing in them."""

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

from data import ANIMALS, COUNTS, PHOTOS, SAID, names, rows_where

CELLS = (Cell.TP, Cell.FN, Cell.FP)
_FRACTIONS = {"recall": 0.1, "precision": 0.36, "f1": 0.63}  # How far across each stands.


class Ledger(Widget[None]):
    """A row for each class. A mistake stands twice: in its own class's FN, and in another's FP.

    Parts: `heads`, `plates`, `names`, `counts`, `cases.<row>`, `alarms.<row>`, `formula`, and under
    `sums.<k>` and `micro` the fractions `recall`, `precision` and `f1`.
    """

    worked: float = state(0.0)  # At 1, the table has moved left to make room for the fractions.
    pooled: float = state(0.0)  # At 1, the rows have run together.

    def draw(self, pen: Pen) -> None:
        table = self.region.part(0.49, across=1).toward(self.region.part(0.54, across=0), self.worked)
        head, body = table.rows(1, 5.6, gap=0.2)
        for cell, place in zip(CELLS, self._columns(head)[1:], strict=True):
            pen.text(f"heads.{cell}.name", cell.name, place.point(0.5, 0.72), Style.TITLE, cell)
            meaning = words(f"means_{cell}")
            pen.text(
                f"heads.{cell}.means", meaning, place.point(0.5, 0.2), Style.TICK, cell, room=place.width
            )
        side = self.region.part(0.44, across=1)
        for key, across in _FRACTIONS.items():
            pen.text(
                f"formula.{key}", words(key), side.point(across, 1) + by(down=head.height / 2), Style.NAME
            )
        apart, together = pen.faded(1 - 3 * self.pooled), pen.faded(3 * self.pooled - 2)
        for k, band in enumerate(body.rows(1, 1, 1, gap=0.25)):
            counts, name = COUNTS.against_rest(PHOTOS.classes[k]), self._columns(band)[0]
            apart.text(f"names.{k}", names()[k], name.center, Style.TITLE, SERIES[k], room=name.width)
            for cell, own, pool in zip(CELLS, self._columns(band)[1:], self._columns(body)[1:], strict=True):
                tint = mix(Role.BACKGROUND, cell, 0.16)
                pen.box(
                    f"plates.{k}.{cell}", own.toward(pool, self.pooled), tint, radius=16, layer=Layer.PANEL
                )
                self._draw_count(apart, f"counts.{k}.{cell}", counts, cell, own)
                self._draw_animals(pen, k, cell, own, pool)
            self._draw_sums(
                apart.within(f"sums.{k}"), counts, Region(side.left, band.top, side.width, band.height), k
            )
        name, *pools = self._columns(body)
        together.text("micro.name", words("all"), name.center, Style.TITLE, room=name.width)
        for cell, pool in zip(CELLS, pools, strict=True):
            self._draw_count(together, f"counts.all.{cell}", COUNTS.pooled, cell, pool)
        self._draw_sums(together.within("micro"), COUNTS.pooled, side.part(height=0.3, up=0.7), None)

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
        alike = (PHOTOS.actual == SAID) == (cell is Cell.TP)
        classes = SAID if cell is Cell.FP else PHOTOS.actual
        rows = rows_where(alike & (classes == k))
        everyone = rows_where(alike)
        across = 5 if cell is Cell.TP else 2
        homes, small = own.inset(8, Style.TITLE.line, 8).grid(across, across)
        seats, large = pool.inset(8, Style.TITLE.line, 8).grid(len(everyone), 2 if cell is Cell.TP else 1)
        for row, home in zip(rows, homes, strict=False):
            animal, key = PHOTOS.actual[row], "alarms" if cell is Cell.FP else "cases"
            place = home + (seats[everyone.index(row)] - home) * self.pooled
            width = 0.9 * (small + (0.9 * large - small) * self.pooled)
            pen.glyphs(f"{key}.{row}", ANIMALS[animal], place, width, SERIES[animal])

    @staticmethod
    def _draw_sums(pen: Pen, counts: Counts, band: Region, k: int | None) -> None:
        found: Piece = (written(counts.tp), Cell.TP)
        fractions: dict[str, tuple[list[Piece], list[Piece]]] = {
            "recall": ([found], [written(counts.positives)]),
            "precision": ([found], [written(counts.flagged)]),
            "f1": ([found, "+", found], [written(counts.positives), "+", written(counts.flagged)]),
        }
        style, ink = Style.TITLE.at_most(Style.BODY.size), Role.TEXT if k is None else SERIES[k]
        for name, (above, below) in fractions.items():
            width = max(pen.width(above, style), pen.width(below, style)) + 0.4 * style.size
            pen.fraction(name, above, below, band.point(_FRACTIONS[name], 0.5) + by(-width / 2), style)
        pen.text("f1.value", f"= {written(counts.f1)}", band.point(1, 0.5), style, ink, align="right")
