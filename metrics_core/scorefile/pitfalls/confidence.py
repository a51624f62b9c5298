"""Scores that never fall below one half may be the confidence in whichever class was predicted."""

from collections.abc import Iterator

import numpy as np

from metrics_core.score_data import ScoreData, ScoreFileError
from metrics_core.scorefile import names
from metrics_core.scorefile.pitfalls.evidence import Reading, is_cut, separation
from metrics_core.scorefile.table import Levels
from metrics_core.scorefile.wording import quoted


def confidence_doubts(reading: Reading) -> Iterator[str]:
    """Such scores are high for sure negatives too, so every curve would be wrong."""
    data, name = reading.data, reading.data.score_column
    low, high = data.scores.min(), data.scores.max()
    is_fraction, is_percentage = (whole / 2 <= low < high <= whole for whole in (1, 100))
    if not (is_fraction or is_percentage):
        return
    remedy = f"Save the probability of {quoted(data.positive)} instead"
    for column, levels in reading.two_valued.items():
        # Plenty of measurements run from 50 to 100, so there a name has to speak of a prediction.
        is_possible = is_fraction or any(map(names.suggests_prediction, (name, column.name)))
        if not is_possible or is_cut(levels.codes, data.scores):
            continue
        may_predict = names.suggests_prediction(column.name) or names.suggests_label(column.name)
        is_predicted = may_predict and reading.has_label_classes(levels)
        if (is_predicted and (is_fraction or names.suggests_prediction(name))) or _supports(
            data, levels, may_predict
        ):
            raise ScoreFileError(
                f"{quoted(name)} looks like the confidence in the predicted class, which is either "
                f"{quoted(data.label_column)} or {quoted(column.name)}. {remedy} (in PyCaret, predict_model "
                f"with raw_score=True), or remove {quoted(column.name)} if the scores are already that."
            )
    if names.states_confidence(name):
        raise ScoreFileError(
            f"No score in {quoted(name)} is below one half, so it looks like the confidence in the predicted "
            f"class. {remedy}, or rename the column if it is already that."
        )
    if names.suggests_prediction(name):
        yield (
            f"No score in {quoted(name)} is below one half. It is read as the probability of "
            f"{quoted(data.positive)}, so make sure that it is not the confidence in the predicted class."
        )


def _supports(data: ScoreData, predicted: Levels, is_named: bool) -> bool:
    """Whether the scores rank best as support for each row's predicted class, clearly unless `is_named`."""
    side = np.select([predicted.codes == 1, predicted.codes == 0], [1, -1], np.nan)
    signed = separation(data.labels, side * data.scores)
    # A telling feature also improves on the scores, but they then run the same way in both of its groups.
    apart = side * data.scores.max()
    others = (data.scores, apart + data.scores, apart - data.scores)
    is_best = all(signed.size >= separation(data.labels, other).size for other in others)
    return is_best and (is_named or signed.is_clear())
