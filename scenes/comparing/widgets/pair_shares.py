"""The pair tiles of the ten people, with each person's own share of pairs in the right order."""

import numpy as np

from metric_lectures.stage import Glyph, Pen, Role, Style, Weight, Widget, numerals
from metrics_core.uncertainty import placements

from data import TEN

POSITIVES, NEGATIVES = np.flatnonzero(TEN.labels), np.flatnonzero(~TEN.labels)[::-1]


class PairShares(Widget):
    """Laid out as under the ROC curve: a row for each positive, and a column for each negative."""

    def draw(self, pen: Pen) -> None:
        rows = self.region.square().rows(0.7, *[1] * TEN.positives, 1, gap=0.15)
        grid, shares = [row.columns(0.7, *[1] * TEN.negatives, 1, gap=0.15) for row in rows], placements(TEN)
        width = rows[1].height / Glyph.PERSON.aspect * 0.85
        for row, positive in enumerate(POSITIVES, 1):
            pen.glyphs(f"people.{positive}", Glyph.PERSON, grid[row][0].center, width)
            pen.text(
                f"shares.{positive}",
                numerals.fixed(shares[positive], 1),
                grid[row][-1].center,
                Style.BODY,
                Role.SECOND,
            )
            for column, negative in enumerate(NEGATIVES, 1):
                tile, is_right = grid[row][column], TEN.scores[positive] > TEN.scores[negative]
                key, ink = f"tiles.{row}.{column}", Role.CURVE if is_right else Role.LINE
                pen.box(f"{key}.box", tile, ink, fill=0.34, radius=Weight.CURVE)
                pen.text(
                    f"{key}.mark",
                    "✓" if is_right else "×",
                    tile.center,
                    Style.TITLE,
                    None if is_right else Role.MUTED,
                )
        for column, negative in enumerate(NEGATIVES, 1):
            pen.glyphs(f"people.{negative}", Glyph.PERSON, grid[-1][column].center, width, solid=False)
            pen.text(
                f"shares.{negative}",
                numerals.fixed(shares[negative], 1),
                grid[0][column].center,
                Style.BODY,
                Role.SECOND,
            )
