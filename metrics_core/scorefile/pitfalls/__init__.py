"""Readings that are valid, but probably not what the user meant.

Each rule looks for one mistake. If the results would be wrong, it refuses the file and names the remedy.
If the file may well be right as it is, the rule yields a warning.
"""

from collections.abc import Iterator

from metrics_core.scorefile.pitfalls.confidence import confidence_doubts
from metrics_core.scorefile.pitfalls.evidence import Reading
from metrics_core.scorefile.pitfalls.pooling import row_doubts
from metrics_core.scorefile.pitfalls.rivals import answer_doubts, label_doubts, refuse_feature_as_score
from metrics_core.scorefile.pitfalls.values import missing_code_doubts, value_doubts

__all__ = ["Reading", "answer_doubts", "model_doubts", "row_doubts"]


def model_doubts(reading: Reading) -> Iterator[str]:
    """The warnings about one model. Wrong rows come first, because they blur the signs of a wrong column."""
    yield from missing_code_doubts(reading)
    yield from confidence_doubts(reading)
    yield from label_doubts(reading)
    refuse_feature_as_score(reading)
    yield from value_doubts(reading)
