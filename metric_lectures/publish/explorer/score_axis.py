"""An axis for scores of any scale, and short numbers to write along it."""

import math
from collections.abc import Callable
from enum import StrEnum

import numpy as np
from numpy.typing import ArrayLike

from metrics_core.sweep import Floats

_MARGIN = 0.03
# An axis will do if the middle half of the distinct scores gets this much of its length.
_LEAST_SPREAD = 0.05
_TICKS = 8


class Spacing(StrEnum):
    LINEAR = "linear"
    LOG = "log"
    RANK = "rank"


class ScoreAxis:
    """Linear, unless that would squeeze most scores into a sliver. Then logarithmic, or else by rank."""

    def __init__(self, distinct: Floats) -> None:
        """`distinct` holds at least two scores, in rising order."""
        self._distinct = distinct
        quartiles = distinct[[len(distinct) // 4, 3 * len(distinct) // 4]]
        for spacing in Spacing:
            self.spacing = spacing
            with np.errstate(all="ignore"):  # A spacing that cannot work gives NaN, and is passed over.
                self._low, self._high = self._straightened(distinct[[0, -1]])
                if np.ptp(self.places(quartiles)) >= _LEAST_SPREAD:
                    break

    def places(self, scores: ArrayLike) -> Floats:
        with np.errstate(over="ignore"):
            shares = (self._straightened(np.asarray(scores, float)) - self._low) / (self._high - self._low)
        return np.clip(_MARGIN + (1 - 2 * _MARGIN) * shares, 0, 1)

    def round_scores(self, count: int) -> list[float]:
        """About `count` evenly placed scores, each moved by up to half a gap to be short to write."""
        scores = [self._score(share) for share in np.linspace(0, 1, count)]
        return sorted({self._rounded(score, (0.5 - _MARGIN) / count) for score in scores})

    def ticks(self) -> list[float]:
        if self.spacing == Spacing.LOG:
            lowest, highest = np.log10(self._distinct[[0, -1]])
            powers = range(math.floor(highest), math.ceil(lowest) - 1, -1)
            if len(powers) > 2:
                return sorted(float(f"1e{power}") for power in powers[:: math.ceil(len(powers) / _TICKS)])
        if self.spacing != Spacing.LINEAR:
            return self.round_scores(_TICKS)
        least = (self._high - self._low) / _TICKS * 2
        power = math.floor(math.log10(least))
        digit = next(digit for digit in (1, 2, 5, 10) if float(f"{digit}e{power}") >= least)
        first, last = self._distinct[[0, -1]] / float(f"{digit}e{power}")
        multiples = range(math.ceil(first - 0.1), math.floor(last + 0.1) + 1)
        return [float(f"{multiple * digit}e{power}") for multiple in multiples]

    def _rounded(self, score: float, tolerance: float) -> float:
        place = float(self.places(score))
        low, high = max(place - tolerance, 0), min(place + tolerance, 1)
        return shortest(score, lambda near: low < float(self.places(near)) < high)

    def _straightened(self, scores: Floats) -> Floats:
        if self.spacing == Spacing.LINEAR:
            return scores / 2  # So that the distance between the largest floats is a float too.
        if self.spacing == Spacing.RANK:
            below, up_to = (np.searchsorted(self._distinct, scores, side) for side in ("left", "right"))
            return (below + up_to) / 2
        with np.errstate(divide="ignore"):
            return np.log(np.maximum(scores, 0))

    def _score(self, share: float) -> float:
        if self.spacing == Spacing.RANK or share in (0, 1):
            return float(self._distinct[round(share * (len(self._distinct) - 1))])
        straight = self._low + share * (self._high - self._low)
        return float(2 * straight if self.spacing == Spacing.LINEAR else math.exp(straight))


def shortest(number: float, will_do: Callable[[float], bool], digits: int = 0) -> float:
    """The coarsest rounding of the number that will do, to at least `digits` significant digits."""
    roundings = (float(f"{number:.{kept}g}") if kept else 0.0 for kept in range(digits, 17))
    return next((near for near in roundings if math.isfinite(near) and will_do(near)), number)


def exact_text(number: float) -> str:
    """Reads back as the same float, so that a threshold on the page is the one that was counted with."""
    return repr(float(number) + 0.0).removesuffix(".0").replace("-", "−")
