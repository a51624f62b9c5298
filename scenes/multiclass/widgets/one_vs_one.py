"""Two classes at a time: a tile for every pair of photos, lit if the two are in the right order."""

import numpy as np

from metric_lectures.stage import (
    SERIES,
    Layer,
    PairGrid,
    Pen,
    Region,
    Role,
    Style,
    Weight,
    Widget,
    by,
    state,
    words,
)
from metrics_core import ClassScores

from data import ANIMALS, PHOTOS


class PairedGrids(Widget[ClassScores]):
    """Two grids of pairs, `0` and `1`, each ranked by one class's probability, and the `mean` of their AUCs.

    As `compact` goes to 1, the captions fade and the mean moves from under the grids to beside them.
    """

    pair: tuple[int, int] = state()
    compact: float = state(0.0)

    def draw(self, pen: Pen) -> None:
        above, under = self.region.rows(5, 1, gap=0)
        large, small = [*above.columns(1, 1), under], self.region.columns(1, 1, 1.1, gap=0.5)
        *squares, mean = (a.toward(b, self.compact) for a, b in zip(large, small, strict=True))
        for n, (pair, region) in enumerate(zip((self.pair, self.pair[::-1]), squares, strict=True)):
            self._draw_square(pen.within(str(n)), *pair, region)
        auc = self.data.pair_auc(*(PHOTOS.classes[k] for k in self.pair))
        # On its way from under the squares to beside them, the mean would cross one.
        at_rest = pen.faded(max(0, 4 * abs(2 * self.compact - 1) - 3))
        at_rest.text("mean", words("mean", auc=auc), mean.center, Style.TITLE, room=mean.width)

    def _draw_square(self, pen: Pen, k: int, rival: int, region: Region) -> None:
        sweep, roomy = self.data.against(PHOTOS.classes[k], PHOTOS.classes[rival]), 1 - self.compact
        margin, caption = Style.TITLE.size * (0.6 + 0.4 * roomy), Style.TITLE.line * roomy
        square = region.inset(margin, caption, 0, margin + caption).square()
        PairGrid.draw_tiles(pen, sweep, square, SERIES[k], marked=False)
        for name, animal, count in (("rows", k, sweep.positives), ("columns", rival, sweep.negatives)):
            middles = (np.arange(count) + 0.5) / count
            if name == "rows":
                heads = [square.point(0, up) + by(-0.55 * margin) for up in middles]
            else:
                heads = [square.point(across, 0) + by(down=0.55 * margin) for across in middles]
            width = min(0.85 * margin, max(0.9 * square.width / count, Weight.CURVE))
            pen.glyphs(name, ANIMALS[animal], heads, width, SERIES[animal])
        pen.box("edge", square, Role.MUTED, fill=0, weight=Weight.THIN, layer=Layer.FIGURE)
        if roomy > 0.5:
            own, name = pen.faded(2 * roomy - 1), words(PHOTOS.classes[k])
            own.text(
                "by",
                words("by", name=name),
                square.point(0.5, 1) + by(down=-caption / 2),
                Style.NAME,
                SERIES[k],
                room=square.width,
            )
            share = words("in_order", right=sweep.ordered_pairs, pairs=sweep.pairs)
            own.text("share", share, square.point(0.5, 0) + by(down=margin + caption / 2), Style.BODY)
