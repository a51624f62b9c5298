"""How good a sweep's scores are as probabilities."""

from __future__ import annotations

from dataclasses import dataclass

from metrics_core.counts import check_prices
from metrics_core.reliability import Reliability, require_probabilities
from metrics_core.sweep import Floats, Sweep


@dataclass(frozen=True)
class Calibration:
    """The Brier score, its three parts, and the log loss.

    brier = uncertainty − discrimination + miscalibration (Dimitriadis, Gneiting and Jordan 2021).

    `uncertainty` is the Brier score of always saying the prevalence. `discrimination` is how much better
    the isotonic fit does than that, and `miscalibration` how much worse the forecasts do than their fit.
    The fit needs no bins, but follows noise, so a small sample shows some miscalibration even if it is right.
    `log_loss` is in nats, and infinite if a forecast of exactly 0 or 1 was wrong.
    """

    brier: float
    log_loss: float
    miscalibration: float
    discrimination: float
    uncertainty: float

    @classmethod
    def of(cls, sweep: Sweep) -> Calibration:
        require_probabilities(sweep)
        each, pools = Reliability.by_score(sweep), Reliability.isotonic(sweep)
        brier, recalibrated = _brier(each, each.mean), _brier(pools, pools.observed)
        uncertainty = sweep.prevalence * (1 - sweep.prevalence)
        # Neither part can be negative, but rounding could make it so.
        parts = max(brier - recalibrated, 0.0), max(uncertainty - recalibrated, 0.0)
        return cls(brier, _log_loss(each), *parts, uncertainty)


def break_even_probability(*, miss: float, false_alarm: float) -> float:
    """The chance of a positive at which flagging a case costs the same, on average, as leaving it.

    It is the cheapest threshold for probabilities that are calibrated.
    """
    check_prices(miss, false_alarm)
    if not miss + false_alarm:
        raise ValueError("When both mistakes are free, every probability breaks even.")
    return false_alarm / (false_alarm + miss)


def _brier(groups: Reliability, said: Floats) -> float:
    squares = groups.positives * (1 - said) ** 2 + (groups.cases - groups.positives) * said**2
    return float(squares.sum() / groups.cases.sum())


def _log_loss(groups: Reliability) -> float:
    from scipy.special import xlog1py, xlogy  # These take 0 × log 0 as 0.

    logs = xlogy(groups.positives, groups.mean) + xlog1py(groups.cases - groups.positives, -groups.mean)
    return abs(float(logs.sum() / groups.cases.sum()))
