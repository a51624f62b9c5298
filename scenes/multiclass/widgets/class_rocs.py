"""Each animal's ROC curve against the rest, in one plane."""

import numpy as np

from metric_lectures.stage import MARKERS, SERIES, Layer, Pen, Region, RocPlot, Style, outlines, words
from metrics_core import ClassScores, Sweep

from data import ANIMALS, names


class ClassRocs(RocPlot):
    """Only the `active` class's curve follows the threshold. Further parts: `areas.<k>` and `aucs.<k>`."""

    def __init__(self, photos: ClassScores, region: Region, active: int | None = None) -> None:
        self.active = active
        super().__init__(self.sweeps_of(photos), region)
        self.hide("areas")

    @staticmethod
    def sweeps_of(photos: ClassScores) -> dict[str, Sweep]:
        return {name: photos.against_rest(name) for name in photos.classes}

    def threshold_of(self, series: int) -> float | None:
        return self.value if series == self.active else None

    @property
    def naming(self) -> None:
        """The curves run too close together to be named beside themselves, so `draw` lists them."""

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        rows = self.area.part(0.66, 0.42, across=0.9, up=0.1).rows(1, 1, 1, gap=0)
        for k, (sweep, row) in enumerate(zip(self.sweeps.values(), rows, strict=True)):
            beneath = outlines.polygon(self.at(np.append(sweep.roc.x, 1), np.append(sweep.roc.y, 0)))
            pen.shape(f"areas.{k}", beneath, SERIES[k], fill=0.2, layer=Layer.AREA)
            own, (face, rest) = pen.within(f"aucs.{k}"), row.columns(1, 6, gap=0.3)
            own.glyphs("glyph", ANIMALS[k], face.center, face.width, SERIES[k])
            own.glyphs("marker", MARKERS[k], row.point(-0.05, 0.5), face.width / 2.6, SERIES[k])
            own.text("name", names()[k], rest.point(0, 0.5), Style.NAME, SERIES[k], align="left")
            own.text(
                "auc",
                words("auc_is", auc=sweep.auc),
                rest.point(1, 0.5),
                Style.NAME,
                SERIES[k],
                align="right",
            )
