"""The foxes, and whoever makes up the rest."""

import numpy as np

from metric_lectures.stage import SERIES, Layer, Pen, Style, Widget, by, state, words
from metrics_core import ClassScores

from data import ANIMALS, FOX, INTRUDER, PHOTOS, rows_where


class FoxesAndTheRest(Widget[ClassScores]):
    """A face for each photo, as `cases.<row>`. `singled` dims all of the rest that outrank no fox."""

    singled: float = state(0.0)

    def draw(self, pen: Pen) -> None:
        actual, line = self.data.actual, Style.TITLE.line
        is_high = (actual == FOX) | np.all(self.data.scores == PHOTOS.scores[INTRUDER], axis=1)
        groups = {"fox": rows_where(actual == FOX), "rest": rows_where(actual != FOX)}
        for (name, rows), band in zip(groups.items(), self.region.rows(1, 2.6, gap=0.3), strict=True):
            pen.text(
                f"{name}.name", words(name), band.point(0, 1) + by(down=line / 2), Style.TITLE, align="left"
            )
            pen.box(f"{name}.plate", plate := band.inset(top=line), radius=16, layer=Layer.PANEL)
            places, pitch = plate.grown(-8).grid(len(rows), len(rows) if name == "fox" else None)
            for row, place in zip(rows, places, strict=True):
                own, k = pen.faded(1 if is_high[row] else 1 - 0.75 * self.singled), actual[row]
                own.glyphs(f"cases.{row}", ANIMALS[k], place, 0.85 * pitch, SERIES[k])
