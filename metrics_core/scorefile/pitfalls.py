"""Scores that are valid numbers, but probably not the ones the user meant."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from metrics_core.score_data import ScoreData, ScoreFileError
from metrics_core.scorefile import names
from metrics_core.scorefile.classes import classes_of
from metrics_core.scorefile.table import Column
from metrics_core.scorefile.wording import quoted


def doubts(data: ScoreData, others: list[Column], usable: NDArray[np.bool_]) -> Iterator[str]:
    name, low, high = quoted(data.score_column), data.scores.min(), data.scores.max()
    if low == high:
        yield f"Every score in {name} is the same, so the scores rank nothing."
    elif ((data.scores == low) | (data.scores == high)).all():
        yield (
            f"{name} has only two values, like hard predictions. The curves have one corner, and AUC and AP "
            "will understate the model. Use its probabilities or raw scores if you have them."
        )
    if _is_named_for_negatives(data):
        yield (
            f"The name {name} suggests a score for the negative class, {quoted(data.negative)}. "
            "If so, pass --score with the positive class's column, or --lower-is-positive."
        )
    if low < high and ((low >= 0.5 and high <= 1) or (low >= 50 and high <= 100 and _is_confidence(data))):
        yield from _confidence_doubts(data, others, usable)


def _is_named_for_negatives(data: ScoreData) -> bool:
    return (
        not data.lower_is_positive
        and names.ends_with_class(data.score_column, data.negative)
        and not names.ends_with_class(data.score_column, data.positive)
        and not data.score_column.startswith("column ")
    )


def _is_confidence(data: ScoreData) -> bool:
    return "confidence" in names.words(data.score_column) or names.suggests_prediction(data.score_column)


def _confidence_doubts(data: ScoreData, others: list[Column], usable: NDArray[np.bool_]) -> Iterator[str]:
    """Scores that never fall below one half may be the confidence in whichever class was predicted."""
    name, own = quoted(data.score_column), [data.positive.casefold(), data.negative.casefold()]
    suspect = _is_confidence(data)
    for column in others:
        classes = classes_of(column.only(usable))
        if classes is None or set(classes.keys) != set(own):
            continue
        suspect = True
        flagged, passed = (data.scores[classes.codes == classes.keys.index(key)] for key in own)
        is_cut = flagged.max() <= passed.min() if data.lower_is_positive else flagged.min() >= passed.max()
        if not is_cut and (names.suggests_prediction(column.name) or names.suggests_label(column.name)):
            raise ScoreFileError(
                f"{name} looks like the confidence in the predicted class, {quoted(column.name)}: it is "
                "high for sure negatives too, so its curves would be wrong. Save the probability of "
                f"{quoted(data.positive)} instead (in PyCaret, predict_model with raw_score=True), or remove "
                f"{quoted(column.name)} if the scores are already that."
            )
    if suspect:
        yield (
            f"No score in {name} is below one half. If it is the confidence in the predicted class, these "
            f"results are wrong: use the probability of {quoted(data.positive)} instead."
        )
