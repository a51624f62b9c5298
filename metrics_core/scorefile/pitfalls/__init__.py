"""Readings that are valid, but probably not what the user meant.

Each rule looks for signs of one mistake. Where the signs agree, it refuses the file and names the remedy.
Where one stands alone, the file may well be right, so the rule only yields a warning.
"""

from collections.abc import Iterator
from dataclasses import replace

from metrics_core.class_scores import ClassScores
from metrics_core.score_data import ScoreData
from metrics_core.scorefile.pitfalls.confidence import confidence_doubts
from metrics_core.scorefile.pitfalls.evidence import Reading
from metrics_core.scorefile.pitfalls.pooling import count_doubts, pooling_doubts
from metrics_core.scorefile.pitfalls.rivals import answer_doubts, label_doubts, score_doubts
from metrics_core.scorefile.pitfalls.values import missing_code_doubts, value_doubts

__all__ = ["Reading", "class_doubts", "examined"]

# Wrong rows come first, because they blur the signs of a wrong column.
_RULES = (pooling_doubts, count_doubts, missing_code_doubts, label_doubts, score_doubts, value_doubts)


def examined(reading: Reading) -> ScoreData:
    """The data with their warnings, or a `ScoreFileError`."""
    warnings = [warning for rule in _RULES for warning in rule(reading)]
    of_confidence = list(confidence_doubts(reading))
    return replace(
        reading.data,
        warnings=(*reading.data.warnings, *warnings, *of_confidence),
        may_be_confidence=bool(of_confidence),
    )


def class_doubts(reading: Reading, scores: ClassScores) -> Iterator[str]:
    """For several classes. `reading` sets any one of them against the rest."""
    yield from pooling_doubts(reading)
    yield from count_doubts(reading)
    yield from answer_doubts(reading, scores)
