"""The model's scores as two named hills."""

import numpy as np
from manim import Animation

from metric_lectures.stage import (
    Glyph,
    Hills,
    Layer,
    Pen,
    Region,
    Role,
    ScoreAxis,
    Style,
    Weight,
    by,
    scattered,
    state,
    words,
    written,
)
from metrics_core import Cell, Sweep

LOW, HIGH = -3.3, 4.5
_PAIR_SEED = 9


class ScoreHills(ScoreAxis):
    """A score axis with `names.healthy` and `names.patients` beside its hills.

    Hidden at first are the counts of the `flagged`, and a `pair` of one patient and one healthy person.
    Each time that `drawn` goes up by 1, the pair hops to two other people.
    """

    drawn: float = state(0.0)

    def __init__(self, sweep: Sweep, region: Region, realism: float = 0) -> None:
        self.hills = Hills(LOW, HIGH, bandwidth=0.25, realism=realism)
        super().__init__(sweep, region, picture=self.hills, title=words("score"))
        self.hide("flagged", "pair")

    def to_scale(self, realism: float, run_time: float = 2.5) -> Animation:
        """At a `realism` of 0 the hills are equally large, and at 1 each is as large as its class."""
        return self.restyle(run_time, realism=realism)

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        hills, style = self.hills, Style.TITLE.at_most(self.region.width / 19)
        slope = hills.above(self, False, -1.3) + by(-style.size / 2, -style.size / 2)
        pen.text("names.healthy", words("hill_healthy"), slope, style, Role.TEXT, align="right")
        # The patients' hill may be under the other, so its name stands clear of both and points at it.
        clear = max(
            (hills.above(self, positive, 2.3) for positive in (True, False)), key=lambda place: place[1]
        )
        start = self.point(2.65) * [1, 0, 0] + clear * [0, 1, 0] + by(down=-style.line)
        pen.text("names.patients.word", words("hill_patients"), start, style, Role.TEXT, align="left")
        pen.line(
            "names.patients.line",
            start + by(-Weight.CURVE, style.size / 3),
            hills.above(self, True, 1.9),
            ink=Role.TEXT,
        )
        self._draw_pair(pen.within("pair"))
        if counts := self.counts:
            for cell, up in ((Cell.FP, 0.9), (Cell.TP, 0.68)):
                number = pen.text(
                    f"flagged.{cell}.number",
                    written(counts[cell]),
                    self.field.point(0.99, up),
                    Style.TITLE,
                    cell,
                    align="right",
                )
                under = number.point(1, 0) + by(down=Style.TICK.size / 2)
                pen.text(
                    f"flagged.{cell}.name", words(f"name_{cell}"), under, Style.TICK, cell, align="right"
                )

    def _draw_pair(self, pen: Pen) -> None:
        turn, share = divmod(self.drawn, 1)
        width, hop = Style.BODY.size, min(3 * share, 1)
        for positive in (True, False):
            own = self.data.scores[self.data.labels == positive]
            start, end = own[scattered(len(own), _PAIR_SEED)[int(turn) :][:2]]
            lift = width * (Glyph.PERSON.aspect / 2 + np.sin(np.pi * hop))
            place = self.point(start + (end - start) * hop) + by(down=-lift)
            pen.glyphs(str(positive), Glyph.PERSON, place, width, solid=positive, layer=Layer.TEXT)
