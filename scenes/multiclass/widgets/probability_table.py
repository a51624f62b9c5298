"""Every photo's three probabilities. The rule reads across a row, and the AUC reads down a column."""

import numpy as np

from metric_lectures.stage import (
    SERIES,
    Layer,
    Pen,
    Region,
    Role,
    Style,
    Weight,
    Widget,
    by,
    state,
    words,
    written,
)

from data import ALARM_AT, ANIMALS, FOX, FOXES, PHOTOS, RANKED, ROWS, SAID, names


class ProbabilityTable(Widget[None]):
    """A row of bars for each photo. Parts: `heads`, `cases.<row>`, `bars`, `winners` and `threshold`."""

    read: float = state(0.0)  # How many rows have had their longest bar picked out.
    down: float = state(0.0)  # At 1, only the fox's column is bright.
    ranked: float = state(0.0)  # At 1, the rows are in the order of that column.

    def draw(self, pen: Pen) -> None:
        head, body = self.region.rows(1, PHOTOS.total, gap=0.1)
        bands = body.rows(*[1] * PHOTOS.total, gap=0)
        for k, place in enumerate(self._columns(head)[1:]):
            text = words("probability_of", name=names()[k])
            pen.text(f"heads.{k}", text, place.point(0, 0.5), Style.NAME, SERIES[k], align="left")
        for row in ROWS:
            self._draw_row(pen, row, bands[row].toward(bands[RANKED.index(row)], self.ranked))
        last = bands[int((PHOTOS.scores[:, FOX] >= ALARM_AT).sum()) - 1]
        pen.line("threshold.line", last.point(0, 0), last.point(1, 0), ink=Role.TEXT, weight=Weight.LINE)
        text = f"{names()[FOX]} ≥ {written(ALARM_AT)}"
        pen.pill("threshold.pill", text, last.point(1, 0), within=last)

    @staticmethod
    def _columns(band: Region) -> list[Region]:
        return band.columns(1, 5, 5, 5, gap=0.4)

    def _draw_row(self, pen: Pen, row: int, band: Region) -> None:
        (face, *cells), animal = self._columns(band), PHOTOS.actual[row]
        read, said = float(np.clip(self.read - row, 0, 1)), SAID[row]
        if row in FOXES:
            pen.box(f"bands.{row}", band.grown(-2), SERIES[FOX], fill=0.12, radius=8, layer=Layer.PANEL)
        pen.glyphs(f"cases.{row}", ANIMALS[animal], face.center, 0.88 * band.height, SERIES[animal])
        for k, (cell, score) in enumerate(zip(cells, PHOTOS.scores[row], strict=True)):
            dimmed = (1 - self.down) * read * (k != said) + self.down * (k != FOX)
            own, bar = pen.faded(1 - 0.72 * dimmed), cell.part(0.9 * score, 0.62, across=0)
            own.box(f"bars.{row}.{k}.bar", bar, SERIES[k], radius=6)
            own.text(f"bars.{row}.{k}.value", written(score), bar.point(1, 0.5) + by(14), align="left")
            if k == said:
                edge = pen.faded(read * (1 - self.down))
                edge.box(
                    f"winners.{row}", bar, Role.TEXT, fill=0, weight=Weight.LINE, radius=6, layer=Layer.LINE
                )
