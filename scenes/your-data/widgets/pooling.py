"""Every class's counts, added up for the micro average."""

import numpy as np

from metric_lectures.stage import Pen, Region, Role, Style, Weight, state, words
from metrics_core import Cell

from data import class_counts
from widgets.class_table import ClassTable

_CELLS = (Cell.TP, Cell.FN, Cell.FP)


class Pooling(ClassTable):
    """Each class's TP, FN and FP in its row. They travel to three `totals` as `pooled` goes to 1."""

    pooled: float = state(0.0)

    def __init__(self, region: Region) -> None:
        counts = class_counts()
        self.cells = np.array(
            [[counts.against_rest(name)[cell] for cell in _CELLS] for name in counts.classes]
        )
        super().__init__(region, {})

    def band(self, cell: Cell) -> Region:
        """Where a total and its name end up."""
        return self.region.inset(top=Style.TICK.size / 2).rows(1, 1, 1, gap=0.8)[_CELLS.index(cell)]

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        cells, totals = self.cells, self.cells.sum(axis=0)
        room = self.region.inset(left=self.gutter + Style.TICK.size)
        # One scale serves both arrangements, so that a piece keeps its length as it travels.
        lengths = cells * min(room.width / cells.sum(axis=1).max(), self.region.width / totals.max())
        for kind, cell in enumerate(_CELLS):
            line, track = self.band(cell).rows(1, 1.2, gap=0)
            text = words(f"total__{cell}", n=totals[kind])
            pen.text(f"totals.{cell}", text, line.point(0, 0.5), Style.NAME, cell, align="left")
            fill, edge = (0.15, cell) if cell is Cell.FP else (1, Role.BACKGROUND)  # Negatives are hollow.
            for place in np.flatnonzero(cells[:, kind]):
                row = self.row(int(place)).part(height=0.62)
                start = Region(
                    room.left + lengths[place, :kind].sum(), row.top, lengths[place, kind], row.height
                )
                end = Region(
                    track.left + lengths[:place, kind].sum(), track.top, lengths[place, kind], track.height
                )
                piece = start.toward(end, self.pooled)
                pen.box(f"pieces.{cell}.{place}.fill", piece, cell, fill=fill)
                pen.box(f"pieces.{cell}.{place}.edge", piece, edge, fill=0, weight=Weight.THIN)
