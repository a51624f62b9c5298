"""A million honest logins, and the people behind a small share of them."""

import math

from metric_lectures.stage import Glyph, Layer, Pen, Region, Role, Style, Widget, state, words
from metrics_core import Cell, Counts
from metrics_core.examples import LOGINS

_COLUMNS = 200
_ROWS = LOGINS.fp // _COLUMNS
_ASPECT = 1.6


class Million(Widget[Counts]):
    """All the logins as one area, with those who are locked out in its corner. A driver gives their number.

    As `detail` goes to 1, the corner's block turns into single people.
    """

    detail: float = state(0.0)

    def __init__(self, region: Region) -> None:
        super().__init__(region.fitted(_ASPECT, across=0))

    @staticmethod
    def drawn(locked: float) -> int:
        """People come and go a column at a time."""
        return round(locked / _ROWS) * _ROWS

    @property
    def corner(self) -> Region:
        side = math.sqrt(LOGINS.fpr or 0)
        return self.region.part(side, side, across=1, up=1)

    def draw(self, pen: Pen) -> None:
        corner = self.corner
        pen.box("all.field", self.region, Cell.TN, fill=0.22, layer=Layer.PANEL)
        name = words("logins", n=LOGINS.total)
        pen.faded(1 - self.detail).text("all.name", name, self.region.center, Style.TITLE, Cell.TN)
        columns = self.drawn(self.value or LOGINS.fp) // _ROWS
        locked = corner.part(columns / _COLUMNS, across=1)
        pen.box("corner.ground", locked, Role.BACKGROUND)
        pen.faded(1 - self.detail).box("corner.block", locked, Cell.FP)
        # A path for each strip, so that a close-up need not draw those that it cannot see.
        for place, strip in enumerate(corner.rows(*[1] * _ROWS, gap=0) if self.detail else ()):
            feet = [strip.point(1 - (column + 0.5) / _COLUMNS, 0.1) for column in range(columns)]
            width = 0.68 * corner.width / _COLUMNS
            outline = Glyph.PERSON.stamped(feet, width, solid=False)
            pen.faded(self.detail).shape(f"corner.people.{place}", outline, Cell.FP, weight=width / 6)
