"""The folds of a cross-validation: their curves, their areas, and the training cases that they share."""

import math
from collections.abc import Sequence

import numpy as np
from manim.typing import Point3D_Array

from metric_lectures.stage import (
    DotPile,
    Glyph,
    Layer,
    Pen,
    Region,
    RocPlot,
    Role,
    Span,
    Style,
    Weight,
    Widget,
    by,
    mix,
    outlines,
    own_data,
    state,
    words,
)
from metrics_core import Fold, Spread, thinned

from data import fine_rate
from widgets.layout import kept_within
from widgets.split_lanes import DIMMED

_POINTS = 200  # On each fold's curve.


def fold_name(fold: Fold) -> str:
    return words("fold__numbered", number=fold.name) if fold.name.isdigit() else fold.name


class FoldRocs(RocPlot):
    """The pooled curve over those of the folds, of which `drawn` are there. One still being drawn is bold.

    So is the one that is `picked`.
    """

    drawn: float = state(0.0)
    picked: int | None = state(None)

    def __init__(self, folds: Sequence[Fold], region: Region) -> None:
        self.fold_curves = [thinned(fold.sweep.roc, _POINTS) for fold in folds if fold.sweep]
        super().__init__(own_data().rows.sweep, region, whole=True)
        self.hide("curve", "head").unhide("guess")

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        lines = [
            outlines.polyline(self.at(own.x, own.y)) for own in self.fold_curves[: math.ceil(self.drawn)]
        ]
        done, weight = int(self.drawn), Weight.LINE if len(self.fold_curves) <= 10 else Weight.THIN
        earlier = np.concatenate([outlines.NOTHING, *lines[:done]])
        pen.faded(0.6).shape("folds.earlier", earlier, Role.TEXT, weight=weight)
        newest = (
            outlines.partial(lines[done], min(1, 1.5 * (self.drawn - done)))
            if lines[done:]
            else outlines.NOTHING
        )
        bold = newest if self.picked is None else lines[self.picked]
        pen.shape("folds.bold", bold, Role.TEXT, weight=Weight.CURVE, layer=Layer.FIGURE)


class FoldAreas(DotPile):
    """A dot for each fold's AUC. Above them stand their `mean` and their standard `deviation`."""

    picked: int | None = state(None)

    def __init__(self, aucs: Sequence[float], spread: Spread, region: Region) -> None:
        self.spread = spread
        band = spread.mean - spread.deviation, spread.mean + spread.deviation
        low, high = min(spread.lowest, band[0]), max(spread.highest, band[1])
        margin = max(high - low, 0.02) / 6
        span = Span(words("areas__axis"), max(low - margin, 0), min(high + margin, 1))
        super().__init__(aucs, region, span, reference=spread.mean, ink=Role.TEXT)
        self.hide("reference", "mean", "deviation")

    @property
    def field(self) -> Region:
        return super().field.inset(top=1.2 * Style.TITLE.line)

    @property
    def texts(self) -> dict[str, str]:
        return {"mean": fine_rate(self.spread.mean), "deviation": fine_rate(self.spread.deviation)}

    def seats(self) -> tuple[Point3D_Array, float]:
        """Each fold keeps a row of its own, under the deviation's name."""
        count, field = len(self.data), self.field
        room = field.height - 1.6 * Style.NAME.line
        ups = (count - 0.5 - np.arange(count)) / count * room / field.height
        return self.at(self.data, ups), float(np.clip(1.1 * room / count, 32 if count <= 10 else 18, 60))

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        seats, pitch = self.seats()
        pen.glyphs("picked", Glyph.DOT, seats[[] if self.picked is None else [self.picked]], 1.4 * pitch + 8)
        mean, deviation, texts = self.spread.mean, self.spread.deviation, self.texts
        text = words("mean__is", mean=texts["mean"])
        x = kept_within(self.region, self.between(mean, mean).left, Style.TITLE.width(text))
        anchor = self.region.point(0, 1) + by(x - self.region.left, 0.5 * Style.TITLE.line)
        pen.text("mean", text, anchor, Style.TITLE)
        zone = self.between(mean - deviation, mean + deviation)
        pen.box("deviation.zone", zone, Role.CURVE, fill=0.18, layer=Layer.PANEL)
        start = zone.point(0, 1) + by(x - zone.left, 0.8 * Style.NAME.line)
        text = words("deviation__is", deviation=texts["deviation"])
        pen.pill("deviation.name", text, start, Role.CURVE, within=self.region)


class TrainingSets(Widget[Sequence[Fold]]):
    """Two rounds of training, each as a row of all the folds, with the one that it scored left hollow.

    As `shared` goes to 1, the folds that both were trained on light up.
    """

    shared: float = state(0.0)

    def draw(self, pen: Pen) -> None:
        names, strip = self.region.columns(1, 8, gap=0.3)
        for model, (name, row) in enumerate(
            zip(*(own.rows(1, 1, gap=0.4) for own in (names, strip)), strict=True)
        ):
            own = pen.within(f"models.{model}")
            text = words("round__number", number=model + 1)
            own.text("name", text, name.point(0, 0.5), Style.NAME, align="left", room=name.width)
            for place, block in enumerate(row.columns(*(fold.size for fold in self.data), gap=0.15)):
                is_scored, is_shared = place == model, place > 1
                part = own.within(str(place)).faded(1 if is_shared else 1 - (0.8 - DIMMED) * self.shared)
                ink = mix(Role.LINE, Role.CURVE, self.shared * is_shared)
                part.box(
                    "block",
                    block,
                    Role.TEXT if is_scored else ink,
                    fill=0 if is_scored else 0.55,
                    weight=Weight.LINE * is_scored,
                    radius=10,
                )
                if not is_shared:
                    role = words("role__scored" if is_scored else "role__trained")
                    part.text("role", role, block.center, Style.LABEL, room=block.width - 16)
        both = Region.around(*strip.columns(*(fold.size for fold in self.data), gap=0.15)[2:])
        pen.faded(self.shared).pill("both", words("role__shared"), both.center, within=strip)
