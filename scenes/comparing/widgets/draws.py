"""What the pictures of repeated draws share: which draw to show, and the axis of their AUCs."""

import math

from metric_lectures.stage import Span, words

from data import ONE_PAIR, TEN

ONE_BY_ONE = 8  # After so many draws, a picture shows only some of them, so that it does not flicker.


def latest(count: float | None, stride: int) -> int:
    """The draw to show at a driver's count: each of the first few, and then only every `stride`th."""
    made = max(math.ceil(count or 0), 1)
    return (made if made <= ONE_BY_ONE else max(made - made % stride, ONE_BY_ONE)) - 1


def auc_axis(low: float = 0) -> Span:
    return Span(words("auc"), low, 1)


def as_good_as_ours() -> tuple[float, float]:
    """The band of a pile that holds every AUC from the ten people's own upward."""
    return TEN.auc - ONE_PAIR / 2, 1
