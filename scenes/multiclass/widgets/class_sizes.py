"""How many photos each class has."""

import numpy as np

from metric_lectures.stage import SERIES, Pen, Widget, by
from metrics_core import ClassScores

from data import ANIMALS

_ROW, _BLOCK = 6, 5


class ClassSizes(Widget[ClassScores]):
    """One face for each photo: the foxes and dogs in the top row, and the cats under them.

    Parts: `animals.<k>`.
    """

    def draw(self, pen: Pen) -> None:
        cats, dogs, foxes = self.data.sizes
        copy, place = np.divmod(np.arange(cats), _ROW)
        columns = (place + _ROW * (copy // _BLOCK), foxes + np.arange(dogs), np.arange(foxes))
        rows = (1 + copy % _BLOCK, 0, 0)
        pitch = min(self.region.width / (columns[0].max() + 1), self.region.height / (rows[0].max() + 1))
        for k, (column, row) in enumerate(zip(columns, rows, strict=True)):
            places = (
                self.region.point(0, 1)
                + np.outer(column + 0.5, by(pitch))
                + np.outer(row + 0.5, by(down=pitch))
            )
            pen.glyphs(f"animals.{k}", ANIMALS[k], places, 0.85 * pitch, SERIES[k])
