"""A tile for every pair of photos, lit if they are in order, with the animals along the edges."""

import numpy as np

from metric_lectures.stage import SERIES, PairGrid, Pen, Region, Style, Widget, by, state, words
from metrics_core import ClassScores, Sweep

from data import ANIMALS, PHOTOS, rows_where

_MARGIN = 64


def draw_pairs(pen: Pen, photos: ClassScores, k: int, rivals: list[int], area: Region) -> None:
    """Class `k` against its rivals, ranked by its probability. Parts: `tiles`, `lit` and `cases.<row>`."""
    scores, actual = photos.scores[:, k], photos.actual
    present = np.isin(actual, [k, *rivals])
    PairGrid.draw_tiles(pen, Sweep(actual[present] == k, scores[present]), area, SERIES[k], marked=False)
    for is_side, chosen in ((True, actual == k), (False, np.isin(actual, rivals))):
        rows = sorted(rows_where(chosen), key=lambda row: -scores[row])
        pitch = (area.height if is_side else area.width) / len(rows)
        if len(rows) > PHOTOS.total:  # Too many to see, so one face stands for them all.
            place = (
                area.point(0, 0.62) + by(-0.6 * _MARGIN)
                if is_side
                else area.point(0.42, 0) + by(down=0.55 * _MARGIN)
            )
            animal, beside = actual[rows[0]], by(down=0.8 * _MARGIN) if is_side else by(1.1 * _MARGIN)
            pen.glyphs("crowd.face", ANIMALS[animal], place, 0.85 * _MARGIN, SERIES[animal])
            pen.text("crowd.size", words("times", n=len(rows)), place + beside, Style.TICK, SERIES[animal])
            continue
        for n, row in enumerate(rows):
            along, animal = (n + 0.5) / len(rows), actual[row]
            edge = area.point(0, along) if is_side else area.point(along, 0)
            place = edge + (by(-0.55 * _MARGIN) if is_side else by(down=0.55 * _MARGIN))
            pen.glyphs(f"cases.{row}", ANIMALS[animal], place, 0.92 * min(_MARGIN, pitch), SERIES[animal])


class PairedGrids(Widget[ClassScores]):
    """Two grids of pairs, `0` and `1`, each ranked by one class's probability, and their AUCs' `mean`."""

    pair: tuple[int, int] = state()

    def draw(self, pen: Pen) -> None:
        line, classes = Style.NAME.line, PHOTOS.classes
        grids = self.region.inset(bottom=Style.TITLE.line).rows(1, 1, gap=0.1)
        for n, ((k, rival), room) in enumerate(zip((self.pair, self.pair[::-1]), grids, strict=True)):
            own, sweep = pen.within(str(n)), self.data.against(classes[k], classes[rival])
            area = room.inset(_MARGIN, line, 0, _MARGIN)
            draw_pairs(own, self.data, k, [rival], area)
            start, end = (area.point(across, 1) + by(down=-line / 2) for across in (0, 1))
            own.text("by", words("by", name=words(classes[k])), start, Style.NAME, SERIES[k], align="left")
            own.text(
                "share",
                words("in_order", right=sweep.ordered_pairs, pairs=sweep.pairs),
                end,
                Style.NAME,
                align="right",
            )
        mean = words("mean", auc=self.data.pair_auc(*(classes[k] for k in self.pair)))
        pen.text(
            "mean", mean, self.region.point(0.5, 0) + by(_MARGIN / 2, -Style.TITLE.line / 2), Style.TITLE
        )
