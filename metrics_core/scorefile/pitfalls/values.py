"""What the scores show by themselves."""

from collections.abc import Iterator

import numpy as np

from metrics_core.option_names import option_name
from metrics_core.score_data import ScoreFileError
from metrics_core.scorefile import names
from metrics_core.scorefile.class_table import class_tables
from metrics_core.scorefile.pitfalls.evidence import Reading, are_probabilities, is_graded, separation
from metrics_core.scorefile.wording import counted, quoted, where_option

# What surveys and statistics programs write for "no value": −1, or a run of nines such as 999 or −99.9.
_NINES = [float("9" * digits + tail) for digits in range(1, 11) for tail in ("", ".9", ".99")]
_MISSING_CODES = [-1.0, *_NINES, *(-nines for nines in _NINES)]
_LARGEST_RATING = 9  # A code up to this size could be the end of a rating scale, such as −1, 0, 0.5, 1.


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
        if are_probabilities(rest) and max(abs(code), len(np.unique(rest))) > _LARGEST_RATING:
            raise ScoreFileError(doubt)
        yield doubt


def value_doubts(reading: Reading) -> Iterator[str]:
    data, name = reading.data, quoted(reading.data.score_column)
    low, high = data.scores.min(), data.scores.max()
    is_named_share = names.states_probability(data.score_column) or "%" in data.score_column
    if low == high:
        yield f"Every score in {name} is the same, so the scores rank nothing."
    elif not is_graded(data.scores):
        yield (
            f"{name} has only two values, like hard predictions. The curves have one corner, and AUC and AP "
            "will understate the model. Use its probabilities or raw scores if you have them."
        )
    elif is_named_share and low >= 0 and 1 < high <= 100:
        yield (
            f"{name} looks like percentages, and calibration is judged only from 0 to 1. "
            "To see it, divide by 100 or write each with a % sign."
        )
    if _scores_negatives(reading):
        doubt = (
            f"{name} is named after the negative class, {quoted(data.negative)}, and is higher for it. Pass "
            f"{option_name('score')} with the positive class's column, or "
            f"{option_name('lower_is_positive')}."
        )
        if reading.cases.chosen.guessed_score:
            raise ScoreFileError(doubt)
        yield doubt


def _scores_negatives(reading: Reading) -> bool:
    """Whether the name and the ranking both say so. Among "m0" to "m5", the 0 only numbers a model."""
    data, chosen = reading.data, reading.cases.chosen
    if data.lower_is_positive or not names.ends_with_class(data.score_column, data.negative):
        return False
    if names.ends_with_class(data.score_column, data.positive) or data.score_column.startswith("column "):
        return False
    for table in class_tables([data.negative, data.positive], chosen.free):
        is_own = table.columns[data.negative].name == data.score_column
        if is_own and not table.completed().adds_up:
            return False
    return separation(data.labels, data.scores).auc < 0.5
