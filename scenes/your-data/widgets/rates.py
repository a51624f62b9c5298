"""Rates as fractions of the cells' counts, which follow the threshold."""

from collections.abc import Callable, Sequence

import numpy as np
from manim import Animation

from metric_lectures.stage import (
    Layer,
    Measure,
    Pen,
    Piece,
    Region,
    Style,
    Widget,
    by,
    numerals,
    state,
    written,
)
from metrics_core import Cell, Counts, Metric, Sweep

from widgets.cases import ClassLanes

_MOST_IN_TERMS = 9_999  # With more cases, a denominator only fits as its sum.
_DIMMED = 0.35


class Rates(Widget[Sweep]):
    """A card for each rate, under its name, with its `plate`, `name`, `fraction` and `value`."""

    rates: Sequence[Metric | Measure] = state()
    lit: np.ndarray = state()

    def __init__(
        self,
        cases: ClassLanes,
        region: Region,
        rates: Sequence[Metric | Measure],
        write: Callable[[float | None], str] = numerals.rate,
    ) -> None:
        self.write = write
        super().__init__(region, cases.data, rates=rates, lit=np.ones(len(rates)))

    def focus(self, *names: str) -> Animation:
        """Dim all but these cards. With none, bring them all back."""
        lit = [float(Measure.of(rate).name in names or not names) for rate in self.rates]
        return self.to(0.5, lit=np.array(lit))

    def gather(self, rate: Metric, cases: ClassLanes) -> list[Animation]:
        """A hidden card appears, except for its value, and its counts fly in from the lanes."""
        terms = {
            f"{rate}.fraction.{half}.{2 * place}": cases[f"{cell}.count"]
            for half, cells in (("above", rate.numerator), ("below", rate.denominator))
            for place, cell in enumerate(cells if self.data.total <= _MOST_IN_TERMS else cells[:1])
        }
        signs = [key for key in self.keys(f"{rate}.fraction.below") if key not in terms]
        frame = self.reveal(f"{rate}.plate", f"{rate}.name", f"{rate}.fraction.rule", *signs)
        return [frame, self.arrive(list(terms), list(terms.values()))]

    def draw(self, pen: Pen) -> None:
        counts, margin = self.counts or self.data.at_step(0), 20
        cards = self.region.rows(*[1] * len(self.rates), gap=0.3)
        for measure, card, lit in zip(map(Measure.of, self.rates), cards, self.lit, strict=True):
            own = pen.within(measure.name).faded(_DIMMED + (1 - _DIMMED) * lit)
            inner = card.inset(margin, 4, margin, 4)
            name, body = inner.part(height=min(1, 200 / inner.height)).rows(1, 2.3, gap=0)
            own.box("plate", card, radius=16, layer=Layer.PANEL)
            own.text("name", measure.title, name.point(0, 0.5), Style.NAME, align="left", room=name.width)
            above, below = (self._terms(cells, counts) for cells in (measure.above, measure.below))
            taken = own.fraction("fraction", above, below, body.point(0, 0.5) + by(-8), Style.NAME)
            room = body.right - taken.right - margin
            own.text(
                "value",
                self.write(measure(counts)),
                body.point(1, 0.5),
                Style.TITLE,
                align="right",
                room=room,
            )

    def _terms(self, cells: Sequence[Cell], counts: Counts) -> list[Piece]:
        if len(cells) > 1 and self.data.total > _MOST_IN_TERMS:
            return [written(sum(counts[cell] for cell in cells))]
        pieces: list[Piece] = []
        for cell in cells:
            pieces += ["+", (written(counts[cell]), cell)]
        return pieces[1:]
