"""What each possible answer costs on the twenty days of one stack."""

import numpy as np

from metric_lectures.stage import (
    Glyph,
    Layer,
    Pen,
    Plot,
    Region,
    Role,
    Span,
    Style,
    Weight,
    by,
    numerals,
    words,
)
from metrics_core import Calibration, Sweep

from data import GROUP_OF, GROUPS, LIKELY, RAINED, percent

TRUTH = GROUPS.observed[LIKELY]
INKS = {"brier": Role.FIFTH, "log_loss": Role.FOURTH}


def saying(chance: float) -> Sweep:
    """One forecast for all twenty days of the stack."""
    rained = RAINED[GROUP_OF == LIKELY]
    return Sweep(rained, np.full(len(rained), chance))


_ANSWERS = np.linspace(0, 1, 501)
_SCORES = [Calibration.of(saying(chance)) for chance in _ANSWERS]
_PENALTIES = {name: np.array([getattr(scores, name) for scores in _SCORES]) for name in INKS}


class Valleys(Plot):
    """Each answer's mean penalty, up to `top`. `brier` and `log_loss` hold a `line`, `name` and `head`."""

    def __init__(self, region: Region) -> None:
        self.top = 0.75
        super().__init__(region, Span(words("answer_axis"), ticks=list(GROUPS.mean), write=percent), Span(""))

    def draw(self, pen: Pen) -> None:
        self.y = Span(
            words("penalty_axis"), 0, self.top, list(np.arange(0, self.top + 0.01, 0.25)), numerals.fixed
        )
        super().draw(pen)
        said = self.value or 0
        for name, ink in INKS.items():
            own, seen = pen.within(name), _PENALTIES[name] <= self.top
            own.line("line", *self.at(_ANSWERS[seen], _PENALTIES[name][seen]), ink=ink, weight=Weight.CURVE)
            place = self.area.point(0.3, 0.07) if name == "brier" else self.area.point(0.45, 0.85)
            own.text("name", words(name), place, Style.NAME, ink)
            if (height := getattr(Calibration.of(saying(said)), name)) <= self.top:
                head = self.at(said, height)
                own.glyphs("head.dot", Glyph.DOT, head, 0.7 * Style.LABEL.size, layer=Layer.HANDLE)
                own.pill(
                    "head.value",
                    numerals.fixed(height),
                    head + by(down=Style.LABEL.line),
                    ink,
                    within=self.area,
                )
        pen.line("lowest", *self.at(TRUTH, [0, self.top]), ink=Role.TEXT, dashed=True, weight=Weight.THIN + 1)
