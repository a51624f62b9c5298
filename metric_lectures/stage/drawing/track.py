"""Maps scores to places along an axis, and writes a threshold with no more digits than it needs."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from decimal import ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_UP, Context, Decimal

import numpy as np

from metric_lectures.model.text.numerals import exact
from metrics_core import Sweep
from metrics_core.sweep import Floats

_UNSEEN = 0.0006  # A share of the axis that is about one pixel.
_WORTH_A_DIGIT = 0.006
_ALL_DIGITS = Context(prec=700)


@dataclass(frozen=True, eq=False)
class Track:
    """Maps rising `scores` to `places` from 0 to 1, in straight lines between the pairs given.

    `stops` are the places of cases at which a glide slows down. Dense data has none, and there a moving
    threshold is rounded before anything is counted, so that the printed number gives the printed counts. If
    the scores are a few `levels`, such as ratings, a moving threshold is always one of `scores`.
    """

    scores: Floats
    places: Floats
    stops: Floats = field(default_factory=lambda: np.empty(0))
    levels: bool = False

    @classmethod
    def linear(cls, low: float, high: float) -> Track:
        return cls(np.array([low, high], dtype=float), np.array([0.0, 1.0]))

    def place(self, score: float) -> float:
        """Scores beyond either end stay at that end."""
        # Not np.interp, whose slopes overflow between probabilities such as 0 and 5e-324.
        score = min(max(score, self.scores[0]), self.scores[-1])
        below = min(int(self.scores.searchsorted(score, side="right")), len(self.scores) - 1) - 1
        share = (score - self.scores[below]) / (self.scores[below + 1] - self.scores[below] or 1)
        return float(self.places[below] + share * (self.places[below + 1] - self.places[below]))

    def score_at(self, place: float) -> float:
        if self.levels:
            return float(self.scores[np.argmin(np.abs(self.places - place))])
        score = float(np.interp(place, self.places, self.scores))
        if len(self.stops) or not 0 < place < 1:
            return score
        return float(_rounded(score, self._power(place, _UNSEEN), ROUND_HALF_UP))

    def written(self, threshold: float, sweep: Sweep, *, padded: bool = False) -> str:
        """The shortest number that flags the same cases. `padded` keeps trailing zeros, to hold it steady."""
        return exact(self.rounded(threshold, sweep, padded=padded))

    def rounded(self, threshold: float, sweep: Sweep, *, padded: bool = False) -> float | Decimal:
        """The number that `written` gives."""
        if math.isinf(threshold):
            threshold = self._beyond(sweep, threshold)
        padded = padded and not self.levels and self.scores[0] <= threshold <= self.scores[-1]
        power = self._power(self.place(threshold), _WORTH_A_DIGIT if len(self.stops) else _UNSEEN)
        step = sweep.at(threshold).step
        if not padded and len(Decimal(repr(float(threshold))).normalize().as_tuple().digits) <= 6:
            return threshold
        for finer in range(power, power - 17, -1):
            for rounding in (ROUND_HALF_UP, ROUND_CEILING, ROUND_FLOOR):
                number = _rounded(threshold, finer, rounding)
                if sweep.at(float(number)).step == step:
                    return number if padded else float(number)
        return threshold

    def _beyond(self, sweep: Sweep, side: float) -> float:
        """A finite threshold on that side of every score: the end of the axis, if it is far enough."""
        ends = np.nextafter(sweep.thresholds[[1, -1]], side)
        return float(max(*ends, self.scores[-1]) if side > 0 else min(*ends, self.scores[0]))

    def _power(self, place: float, reach: float) -> int:
        """The power of ten of the last digit that matters within `reach` of a place."""
        if len(self.stops):  # One precision all along, so that the digits do not come and go.
            return math.floor(math.log10((self.scores[-1] - self.scores[0]) * reach))
        around = np.interp([place - reach, place, place + reach], self.places, self.scores)
        gap = min((gap for gap in np.diff(around) if gap > 0), default=0)  # Ranks can bend sharply.
        return math.floor(math.log10(max(2 * gap, 8 * math.ulp(around[1]))))


def _rounded(value: float, power: int, rounding: str) -> Decimal:
    return Decimal(repr(float(value))).quantize(Decimal(1).scaleb(power), rounding, _ALL_DIGITS)
