"""The real model's forecasts, as a little glass for each tumour."""

import numpy as np

from metric_lectures.stage import (
    Glyph,
    Layer,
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
)

from data import percent
from diagnoses import BINS, RAW, forecasts

_PILE, _GRID = 12, 17  # How many tumours stand abreast in a bin, and once they are magnified.


def _boxes(feet: np.ndarray, across: np.ndarray, up: np.ndarray, levels: np.ndarray) -> np.ndarray:
    """One path with a box on each foot, which reaches its level's share of the way `up`."""
    tops = feet + np.outer(levels, up)
    corners = np.stack([feet, feet + across, tops + across, tops], axis=1)
    return outlines.segments(corners, np.roll(corners, -1, axis=1))


class Tumours(Widget[None]):
    """Each tumour is a little glass, filled to its forecast and piled in its bin. A driver mends them.

    The lowest bin's tumours are `magnified` to fill the panel, where `malignant` marks their diagnoses.
    """

    magnified: float = state(0.0)

    def __init__(self, region: Region) -> None:
        super().__init__(region)
        self.hide("cases", "counts", "malignant")

    def draw(self, pen: Pen) -> None:
        panel, rest = self.region.inset(50, 10, 50, 100), pen.faded(1 - 3 * self.magnified)
        pen.box("panel.fill", panel, layer=Layer.PANEL)
        rest.text("x.name", words("malignant_axis"), panel.point(0.5, 0) + by(down=76))
        for n, edge in enumerate(np.linspace(0, 1, BINS + 1)):
            rest.text(f"x.ticks.{n}", percent(edge), panel.point(edge, 0) + by(down=32), Style.TICK)
            rest.line(f"x.edges.{n}", panel.point(edge, 0), panel.point(edge, 1), ink=Role.LINE)
        chances, order = forecasts(self.value or 0), np.argsort(RAW.log_odds)
        for group in np.unique(RAW.bins):
            cases = order[RAW.bins[order] == group]
            rows, columns = np.divmod(np.arange(len(cases)), _PILE)
            size = np.array([0.9 / BINS / _PILE, 0.085])
            corners = np.column_stack([columns, rows]) * size + [(group + 0.05) / BINS, 0.01]
            top = panel.point(corners[:, 0].mean() + 0.4 * size[0], (rows[-1] + 1) * size[1]) + by(down=-40)
            rest.text(f"counts.{group}", str(len(cases)), top, Style.NAME)
            if group == 0:
                rows, columns = np.divmod(np.arange(len(cases)), _GRID)
                large = np.array([0.98 / _GRID, 0.98 / (rows[-1] + 1)])
                corners += (np.column_stack([columns, rows]) * large + 0.015 - corners) * self.magnified
                size += (large - size) * self.magnified
            feet, origin = panel.points(*corners.T), panel.point(0, 0)
            across, up = panel.points(*np.diag(0.8 * size)) - origin
            own = (pen if group == 0 else rest).within(f"cases.{group}")
            own.shape(
                "glasses", _boxes(feet, across, up, np.ones(len(cases))), Role.MUTED, weight=Weight.THIN
            )
            own.shape("water", _boxes(feet, across, up, chances[cases]), Role.SIXTH, fill=0.9)
            if group == 0:
                marks = feet[RAW.malignant[cases]] + across / 2 + 0.72 * up
                pen.glyphs("malignant.marks", Glyph.DOT, marks, 28, layer=Layer.HANDLE)
        key = panel.point(0, 0) + by(20, 56)
        pen.glyphs("malignant.key", Glyph.DOT, key, 28)
        pen.text("malignant.name", words("malignant"), key + by(30), Style.NAME, align="left")
