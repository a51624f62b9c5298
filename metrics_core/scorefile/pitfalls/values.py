"""What the scores show by themselves."""

from collections.abc import Iterator

import numpy as np

from metrics_core.score_data import ScoreData, ScoreFileError
from metrics_core.scorefile import names
from metrics_core.scorefile.pitfalls.evidence import Reading, are_probabilities, is_graded
from metrics_core.scorefile.wording import counted, quoted, where_option

# What surveys and statistics programs write for "no value": −1, or a run of nines such as 999 or −99.9.
_NINES = [float("9" * digits + tail) for digits in range(1, 11) for tail in ("", ".9", ".99")]
_MISSING_CODES = [-1.0, *_NINES, *(-nines for nines in _NINES)]
_NO_NEAR_MISS = 99  # −1 or 9 could still be a true score beside others within 0 to 1.


def missing_code_doubts(reading: Reading) -> Iterator[str]:
    """A code for a missing value lies further from the other scores than they do from each other."""
    scores, column = reading.data.scores, reading.data.score_column
    if scores.min() not in _MISSING_CODES and scores.max() not in _MISSING_CODES:
        return
    is_code = np.isin(scores, _MISSING_CODES)
    rest = scores[~is_code]
    if not is_graded(rest):
        return
    low, high = float(rest.min()), float(rest.max())
    for code in np.unique(scores[is_code]).tolist():
        if max(low - code, code - high) < high - low:
            continue
        doubt = (
            f"{quoted(column)} has {code:.12g} in {counted(int((scores == code).sum()), 'row')}, far from "
            f"its other scores ({low:g} to {high:g}), like a code for a missing value. "
            f"To leave it out, pass {where_option(column, '!=', f'{code:.12g}')}."
        )
        if are_probabilities(rest) and abs(code) >= _NO_NEAR_MISS:
            raise ScoreFileError(doubt)
        yield doubt


def value_doubts(reading: Reading) -> Iterator[str]:
    data, name = reading.data, quoted(reading.data.score_column)
    if data.scores.min() == data.scores.max():
        yield f"Every score in {name} is the same, so the scores rank nothing."
    elif not is_graded(data.scores):
        yield (
            f"{name} has only two values, like hard predictions. The curves have one corner, and AUC and AP "
            "will understate the model. Use its probabilities or raw scores if you have them."
        )
    if _is_named_for_negatives(data):
        yield (
            f"The name {name} suggests a score for the negative class, {quoted(data.negative)}. "
            "If so, pass --score with the positive class's column, or --lower-is-positive."
        )


def _is_named_for_negatives(data: ScoreData) -> bool:
    return (
        not data.lower_is_positive
        and names.ends_with_class(data.score_column, data.negative)
        and not names.ends_with_class(data.score_column, data.positive)
        and not data.score_column.startswith("column ")
    )
