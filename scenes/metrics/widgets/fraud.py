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
    state,
    words,
    written,
)
from metrics_core import Cell, Counts, Metric
from metrics_core.examples import FRAUD

SIDE = 100  # Cards in a row, and rows.
FIELD_ASPECT = 1.45

_CARD = Glyph("M0 0H100V64H0Z", "M0 0H100V64H0ZM0 22H100")
_BANDS = 25  # A path for each, so that the scan recolours the field without redrawing all of it.


class Payments(Widget[Counts]):
    """A card for each payment, all of one size, so that the frauds take their true share of the field.

    As `scanned` goes from 0 to 1 the model passes over them, `exposed` colours the frauds as misses, and
    `gathered` takes them to `corner`, where they stand in so many `columns`.
    """

    scanned: float = state(0.0)
    exposed: float = state(0.0)
    gathered: float = state(0.0)
    corner: Region | None = state(None)
    columns: int = state(1)

    def __init__(self, region: Region, **given: float) -> None:
        self._is_fraud = scattered(FRAUD.total) < FRAUD.positives
        super().__init__(region.fitted(FIELD_ASPECT, across=0), FRAUD, **given)

    def close_up(self, cards: int) -> Region:
        """So many cards across, around the fraud that is nearest to the middle."""
        row, column = np.divmod(np.flatnonzero(self._is_fraud), SIDE)
        nearest, share = np.argmin(np.hypot(row - SIDE / 2, column - SIDE / 2)), cards / SIDE
        x = self.region.left + (column[nearest] + 0.5) / SIDE * self.region.width
        y = self.region.top + (row[nearest] + 0.5) / SIDE * self.region.height
        return Region.centered(x, y, share * self.region.width, share * self.region.height / 2)

    def draw(self, pen: Pen) -> None:
        places, width = _grid(self.region, FRAUD.total, SIDE)
        bands = np.arange(FRAUD.total) % SIDE * _BANDS // SIDE
        for band in range(_BANDS):
            honest = places[(bands == band) & ~self._is_fraud]
            ink = mix(Role.MUTED, Cell.TN, self.scanned * _BANDS - band)
            outline = _CARD.stamped(honest, width, solid=False)
            pen.faded(0.5).shape(f"honest.{band}", outline, ink, weight=width / 11, layer=Layer.FIGURE)
        frauds = places[self._is_fraud]
        if self.corner:
            seats, seated_width = _grid(self.corner, FRAUD.positives, self.columns)
            frauds = frauds + (seats - frauds) * self.gathered
            width += (seated_width - width) * self.gathered
        outline, ink = _CARD.stamped(frauds, width, solid=True), mix(Role.TEXT, Cell.FN, self.exposed)
        pen.shape("frauds", outline, ink, fill=1, weight=width / 11, layer=Layer.FIGURE + 0.5)
        if 0 < self.scanned < 1:
            ends = (self.region.point(self.scanned, up) for up in (0, 1))
            pen.line("scanner", *ends, ink=Role.TEXT, weight=Weight.LINE, layer=Layer.HANDLE)


def _grid(region: Region, count: int, columns: int) -> tuple[np.ndarray, float]:
    """Where each card's lower edge is, in reading order, and a card's width."""
    row, column = np.divmod(np.arange(count), columns)
    across, down = region.point(1, 1) - region.point(0, 1), region.point(0, 0) - region.point(0, 1)
    offsets = np.outer((column + 0.5) / columns, across) + np.outer((row + 0.87) * columns / count, down)
    return region.point(0, 1) + offsets, 0.76 * region.width / columns


class ModelCard(Widget[None]):
    """What is said of the payments, and of the model that judges them."""

    def draw(self, pen: Pen) -> None:
        counts, model, score, verdict = self.region.rows(3, 4, 5, 2, gap=0.4)
        room, payments = self.region.width, words("payments", n=FRAUD.total)
        pen.text("payments", payments, counts.point(0.5, 0.75), Style.BODY, Role.MUTED, room=room)
        pen.text(
            "frauds", words("frauds", n=FRAUD.positives), counts.point(0.5, 0.25), Style.TITLE, room=room
        )
        pen.box("model.box", model, Role.LINE, fill=0.35, weight=Weight.THIN, radius=20)
        pen.text("model.name", words("model"), model.point(0.5, 0.78), Style.TICK)
        pen.text("secret", "?", model.point(0.5, 0.38), Style.NUMBER)
        pen.text("rule", words("rule"), model.point(0.5, 0.38), Style.TITLE, Cell.TN, room=0.9 * room)
        pen.text("score.value", written(FRAUD.accuracy, ".0%"), score.point(0.5, 0.62), Style.HERO)
        pen.text("score.name", words(Metric.ACCURACY), score.point(0.5, 0.15), ink=Role.MUTED)
        pen.text("verdict", words("missed", n=FRAUD.fn), verdict.center, Style.NUMBER, Cell.FN, room=room)


def margin_beside(payments: Payments, region: Region) -> Region:
    return region.inset(left=payments.region.right - region.left + Style.LABEL.line)
