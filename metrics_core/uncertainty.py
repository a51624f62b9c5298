"""How far AUC might move with another sample."""

import math
from statistics import NormalDist

import numpy as np

from metrics_core.sweep import Sweep


def auc_variance(sweep: Sweep) -> float | None:
    """DeLong's estimate, or `None` if a class has only one member."""
    auc = sweep.auc
    if min(sweep.positives, sweep.negatives) < 2:
        return None
    # Rows tied at one step share a placement: the part of the other class that they are rightly
    # ranked against, ties counting half. Both classes' placements average to the AUC.
    of_positives = 1 - (sweep.fp[1:] + sweep.fp[:-1]) / (2 * sweep.negatives)
    of_negatives = (sweep.tp[1:] + sweep.tp[:-1]) / (2 * sweep.positives)
    return sum(
        float(np.sum(np.diff(counts) * (placements - auc) ** 2)) / (size * (size - 1))
        for counts, placements, size in (
            (sweep.tp, of_positives, sweep.positives),
            (sweep.fp, of_negatives, sweep.negatives),
        )
    )


def auc_interval(sweep: Sweep, confidence: float = 0.95) -> tuple[float, float] | None:
    """DeLong's interval, clipped to 0 and 1, or `None` if a class has only one member.

    It has no width if the AUC is 0 or 1, or all scores are equal. That is the method's limit, not certainty.
    """
    if not 0 < confidence < 1:
        raise ValueError(f"The confidence must lie strictly between 0 and 1; got {confidence}.")
    variance = auc_variance(sweep)
    if variance is None:
        return None
    margin = NormalDist().inv_cdf((1 + confidence) / 2) * math.sqrt(variance)
    return max(0.0, sweep.auc - margin), min(1.0, sweep.auc + margin)
