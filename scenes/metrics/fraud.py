"""The ten thousand payments that open and close the lecture."""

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
    mix,
    scattered,
    words,
    written,
)
from metrics_core import Cell, Metric
from metrics_core.examples import FRAUD

COLUMNS = 125
_BANDS = 25  # A path for each, so that the scan recolours the field without redrawing all of it.


class Payments(Widget):
    """`marked` shows the frauds, `scanned` passes the model over all, and `exposed` lights up its misses."""

    def __init__(self, region: Region, progress: float = 0.0) -> None:
        self.marked = self.scanned = self.exposed = progress
        self.gathered = 0.0
        self._is_fraud = scattered(FRAUD.total) < FRAUD.positives
        super().__init__(region)

    def draw(self, pen: Pen) -> None:
        places, pitch = self.region.grid(FRAUD.total, COLUMNS)
        bands = np.arange(FRAUD.total) % COLUMNS * _BANDS // COLUMNS
        for band in range(_BANDS):
            ink = mix(Role.MUTED, Cell.TN, self.scanned * _BANDS - band)
            honest = places[(bands == band) & ~self._is_fraud]
            pen.faded(0.7).glyphs(f"honest.{band}", Glyph.DOT, honest, 0.72 * pitch, ink, solid=False)
        block, wide = self.region.part(height=0.85).square().grid(FRAUD.positives)
        frauds = places[self._is_fraud] + (block - places[self._is_fraud]) * self.gathered
        width = pitch * (0.72 + 0.7 * self.marked + 0.8 * self.exposed)
        ink = mix(mix(Role.LINE, Role.TEXT, self.marked), Cell.FN, self.exposed)
        pen.glyphs(
            "frauds", Glyph.DOT, frauds, width + (0.75 * wide - width) * self.gathered, ink, layer=Layer.TEXT
        )
        if 0 < self.scanned < 1:
            ends = (self.region.point(self.scanned, up) for up in (0, 1))
            pen.line("scanner", *ends, ink=Role.TEXT, weight=Weight.LINE, layer=Layer.HANDLE)


class ModelCard(Widget):
    """What is said of the payments, and of the model that judges them."""

    def draw(self, pen: Pen) -> None:
        counts, model, score, verdict = self.region.rows(3, 4, 5, 2, gap=0.4)
        room = self.region.width
        pen.text(
            "payments",
            words("payments", n=FRAUD.total),
            counts.point(0.5, 0.75),
            Style.BODY,
            Role.MUTED,
            room=room,
        )
        pen.text(
            "frauds", words("frauds", n=FRAUD.positives), counts.point(0.5, 0.25), Style.TITLE, room=room
        )
        pen.box("model.box", model, Role.LINE, fill=0.35, weight=Weight.THIN, radius=20)
        pen.text("model.name", words("model"), model.point(0.5, 0.78), Style.TICK)
        pen.text("secret", "?", model.point(0.5, 0.38), Style.NUMBER)
        pen.text("rule", words("rule"), model.point(0.5, 0.38), Style.TITLE, Cell.TN, room=0.9 * room)
        pen.text("score.value", written(FRAUD.accuracy, ".0%"), score.point(0.5, 0.62), Style.HERO)
        pen.text("score.name", words("accuracy"), score.point(0.5, 0.15), ink=Role.MUTED)
        pen.text("verdict", words("missed", n=FRAUD.fn), verdict.center, Style.NUMBER, Cell.FN, room=room)


class Verdict(Widget):
    """What one metric makes of the fraud model."""

    def __init__(self, metric: Metric, region: Region) -> None:
        self.metric = metric
        super().__init__(region)

    def draw(self, pen: Pen) -> None:
        ink = Cell.TN if self.metric == Metric.ACCURACY else Cell.FN
        pen.text(
            "value", written(FRAUD.rate(self.metric), ".0%"), self.region.point(0.5, 0.6), Style.HERO, ink
        )
        pen.text("name", words(self.metric), self.region.point(0.5, 0.2), Style.BODY, ink)


def field_and_margin(region: Region) -> tuple[Region, Region]:
    field = region.fitted(COLUMNS**2 / FRAUD.total, across=0)
    return field, region.inset(left=field.width + Style.LABEL.line)
