"""The AUCs of many test sets, with a rung for each size of set."""

import numpy as np

from metric_lectures.stage import DotPile, Layer, Pen, Region, Role, Style, Weight, by, state, words

from data import SIZES, TEST_SETS, TRUTH, aucs, fresh_sets, margin_of
from widgets.draws import auc_axis
from widgets.population import TRUE

MARGINS = [margin_of(*size) for size in SIZES]
_RULER_COPIES = 10  # Of the third rung's margin, to lay along the first's.
_SPREAD = np.random.RandomState(0).uniform(0.2, 0.56, len(SIZES) * TEST_SETS)


def size_name(positives: int, negatives: int) -> str:
    return words("cases" if positives == negatives else "lopsided", n=positives + negatives, few=positives)


class Ladder(DotPile):
    """Each dot stands at its AUC, at a random height in its rung. There is room for so many `rungs`.

    Hidden at first are `names.<n>`, `margins.<n>` and `copies`.
    """

    rungs: float = state(1.0)

    def __init__(self, region: Region) -> None:
        values = np.concatenate([aucs(fresh_sets(*size)) for size in SIZES])
        super().__init__(values, region, auc_axis(0.3), step=0.02)
        self.hide(
            "copies", *(f"{part}.{rung}" for part in ("names", "margins") for rung in range(len(SIZES)))
        )

    def up(self, rung: int | np.ndarray, share: float | np.ndarray) -> np.ndarray:
        """The height in the field of a place that is `share` of the way up a rung."""
        return np.asarray(1 - (rung + 1 - share) / self.rungs)

    def seats(self) -> tuple[np.ndarray, float]:
        rungs = np.arange(len(self.data)) // TEST_SETS
        return self.at(self.data, self.up(rungs, _SPREAD)), 9 + self.region.width / 240 + 9 / self.rungs

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        pen.line("truth", *self.at(TRUTH, [0, 1]), ink=TRUE, weight=Weight.LINE, layer=Layer.TEXT)
        style = Style.TITLE.at_most(self.region.width / 21)
        for rung, (size, margin) in enumerate(zip(SIZES, MARGINS, strict=True)):
            left, right = self.at(self.reach, self.up(rung, 0.8))
            pen.text(f"names.{rung}", size_name(*size), left, style, align="left")
            own, ends = pen.within(f"margins.{rung}"), (TRUTH - margin, min(TRUTH + margin, 1))
            own.text("number", words("margin", margin=margin), right, style, Role.CURVE, align="right")
            height = self.field.height / self.rungs
            band = self.between(*ends)
            band = Region(band.left, band.top + (rung + 0.37) * height, band.width, 0.5 * height)
            own.box("band", band, Role.CURVE, fill=0.16)
            ruler = self.at([ends[0], TRUTH], self.up(rung, 0.13))
            own.line("ruler", *ruler, ink=Role.TEXT, weight=Weight.CURVE)
        for copy in range(_RULER_COPIES):
            start, end = self.at(TRUTH - MARGINS[2] * np.array([copy + 1, copy]), self.up(0, 0.04))
            pen.line(f"copies.{copy}", start + by(7), end + by(-7), ink=Role.CURVE, weight=1.5 * Weight.CURVE)
