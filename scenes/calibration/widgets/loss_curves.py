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


def days_forecast_as(chance: float) -> Sweep:
    """One forecast for all twenty days of the stack."""
    rained = RAINED[GROUP_OF == LIKELY]
    return Sweep(rained, np.full(len(rained), chance))


_ANSWERS = np.linspace(0, 1, 501)
_SCORES = [Calibration.of(days_forecast_as(chance)) for chance in _ANSWERS]
_PENALTIES = {name: np.array([getattr(scores, name) for scores in _SCORES]) for name in INKS}


def _penalty_axis(ceiling: float) -> Span:
    return Span(words("penalty_axis"), 0, ceiling, list(np.arange(0, ceiling + 0.01, 0.25)), numerals.fixed)


class LossCurves(Plot):
    """The mean penalty of each possible forecast, with a head at the driver's forecast.

    Parts: the dashed `lowest`, and `brier` and `log_loss`, each with a `line`, `name` and `head`.
    """

    def __init__(self, region: Region) -> None:
        answers = Span(words("answer_axis"), ticks=list(GROUPS.mean), write=percent)
        super().__init__(region, answers, _penalty_axis(0.75))

    @property
    def ceiling(self) -> float:
        """The highest penalty in view, which `to` can change."""
        return self.y.high

    @ceiling.setter
    def ceiling(self, penalty: float) -> None:
        self.y = _penalty_axis(penalty)

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        said = self.value or 0
        for name, ink in INKS.items():
            own, seen = pen.within(name), _PENALTIES[name] <= self.ceiling
            own.line("line", *self.at(_ANSWERS[seen], _PENALTIES[name][seen]), ink=ink, weight=Weight.CURVE)
            place = self.area.point(0.3, 0.07) if name == "brier" else self.area.point(0.45, 0.85)
            own.text("name", words(name), place, Style.NAME, ink)
            if (height := getattr(Calibration.of(days_forecast_as(said)), name)) <= self.ceiling:
                head = self.at(said, height)
                own.glyphs("head.dot", Glyph.DOT, head, 0.7 * Style.LABEL.size, layer=Layer.HANDLE)
                own.pill(
                    "head.value",
                    numerals.fixed(height),
                    head + by(down=Style.LABEL.line),
                    ink,
                    within=self.area,
                )
        pen.line(
            "lowest", *self.at(TRUTH, [0, self.ceiling]), ink=Role.TEXT, dashed=True, weight=Weight.THIN + 1
        )
