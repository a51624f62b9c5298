"""The Brier score's three parts, as lengths that add up to it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar

from metric_lectures.model.palette import Role
from metric_lectures.model.text import numerals
from metric_lectures.stage.context import words
from metric_lectures.stage.declarations import state
from metric_lectures.stage.drawing.pen import Pen
from metric_lectures.stage.drawing.styles import Style
from metric_lectures.stage.drawing.theme import Layer, Weight
from metric_lectures.stage.layout import Region
from metric_lectures.stage.widgets.bar_list import Bar, BarList
from metrics_core import Calibration

_DECIMALS = 3


class BrierBars(BarList):
    """From the uncertainty, down by the discrimination and up by the miscalibration, to the Brier score.

    Parts: `uncertainty`, `discrimination`, `miscalibration` and `brier`, as in a `BarList`. With `compact`,
    it is one bar under the sum, to compare several forecasters, and the parts are `sum.0` to `sum.3` and
    `bar`. `earned`, from 0 to 1, is how much of the discrimination has been taken off so far.

    >>> BrierBars(Calibration.of(hundred_days(3)), region.part(0.6))
    """

    INKS: ClassVar = {
        "uncertainty": Role.MUTED,
        "discrimination": Role.FIFTH,
        "miscalibration": Role.FOURTH,
        "brier": Role.CURVE,
    }

    data: Any  # A `Calibration`, from which `bars` makes what the list draws.
    compact: bool = state(False)
    earned: float = state(1.0)
    stacked: bool = state(True)

    def __init__(self, scores: Calibration, region: Region | None = None, **options: Any) -> None:
        super().__init__(scores, region, **options)  # type: ignore[arg-type]

    @property
    def texts(self) -> dict[str, str]:
        """The four numbers as they are written, for the narration."""
        start, gain, loss, end = self._parts_so_far()
        first, last = numerals.rates(start, end, decimals=_DECIMALS)
        texts = first, numerals.rate(gain, _DECIMALS), numerals.rate(loss, _DECIMALS), last
        return dict(zip(self.INKS, texts, strict=True))

    @property
    def bars(self) -> Mapping[str, Bar]:
        start, gain, loss, end = self._parts_so_far()
        longest = max(start, end) or 1
        rows = ("", 0, start), ("− ", start, -gain), ("+ ", start - gain, loss), ("", 0, end)
        return {
            key: Bar(words(key), length / longest, self.INKS[key], text=sign + text, start=origin / longest)
            for (key, text), (sign, origin, length) in zip(self.texts.items(), rows, strict=True)
        }

    def draw(self, pen: Pen) -> None:
        if not self.compact:
            super().draw(pen)
            return
        (line, track), (start, gain, loss, end) = self.region.rows(1, 1, gap=0.1), self._parts_so_far()
        *parts, total = self.texts.values()
        terms = zip(("", "− ", "+ "), parts, self.INKS.values(), strict=False)
        pieces = [(sign + text, ink) for sign, text, ink in terms]
        pen.phrase("sum", [*pieces, (f"= {total}", Role.TEXT, Style.NAME)], line.point(1, 0.5), align="right")
        scale, kept = track.width / (max(start, end) or 1), start - gain

        def stretch(low: float, length: float) -> Region:
            return Region(track.left + low * scale, track.top, max(length * scale, 1), track.height)

        pen.box("bar.kept", stretch(0, kept), self.INKS["uncertainty"])
        if gain:
            saved, ink = stretch(kept, gain), self.INKS["discrimination"]
            pen.box("bar.saved.box", saved, ink, fill=0.12, weight=Weight.THIN)
            pen.arrow("bar.saved.arrow", saved.point(1, 0.75), saved.point(0, 0.75), ink)
        if loss:
            lost = stretch(kept, loss).part(height=0.45, up=0)
            pen.box("bar.lost", lost, self.INKS["miscalibration"], layer=Layer.FIGURE)

    def _parts_so_far(self) -> tuple[float, float, float, float]:
        scores = self.data
        unearned = scores.discrimination * (1 - self.earned)
        gain = scores.discrimination - unearned
        return scores.uncertainty, gain, scores.miscalibration, scores.brier + unearned
