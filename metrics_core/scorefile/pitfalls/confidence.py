"""Scores that never fall below one half may be the confidence in whichever class was predicted."""

from collections.abc import Iterator

import numpy as np

from metrics_core.score_data import ScoreData, ScoreFileError
from metrics_core.scorefile import names
from metrics_core.scorefile.pitfalls.evidence import Reading, Separation, is_cut, separation
from metrics_core.scorefile.table import Groups
from metrics_core.scorefile.wording import quoted

_FEWEST_ROWS = 10  # Fewer probabilities could all be above one half by chance.


def confidence_doubts(reading: Reading) -> Iterator[str]:
    data, name = reading.data, quoted(reading.data.score_column)
    low, high = data.scores.min(), data.scores.max()
    is_named = "confidence" in names.words(data.score_column) or names.suggests_prediction(data.score_column)
    is_fraction, is_percentage = 0.5 <= low < high <= 1, 50 <= low < high <= 100
    if not (is_fraction or is_percentage):
        return
    suspect = is_named
    for column, groups in reading.two_valued.items():
        # Plenty of measurements run from 50 to 100, so there a name has to speak of a prediction.
        if not (is_fraction or is_named or names.suggests_prediction(column.name)):
            continue
        if is_cut(groups.codes, data.scores):
            continue
        may_predict = names.suggests_prediction(column.name) or names.suggests_label(column.name)
        has_classes, unfolded = reading.has_label_classes(groups), _unfolded(data, groups)
        is_clear = unfolded is not None and unfolded.is_clear()
        if may_predict and (is_clear or (has_classes and (is_fraction or is_named))):
            raise ScoreFileError(
                f"{name} looks like the confidence in the predicted class, {quoted(column.name)}: it is "
                "high for sure negatives too, so its curves would be wrong. Save the probability of "
                f"{quoted(data.positive)} instead (in PyCaret, predict_model with raw_score=True), or remove "
                f"{quoted(column.name)} if the scores are already that."
            )
        if (
            is_clear
            and has_classes
            and reading.cases.chosen.guessed_label
            and not names.states_truth(data.label_column)
        ):
            raise ScoreFileError(
                f"{name} looks like the confidence in the predicted class, which is either "
                f"{quoted(data.label_column)} or {quoted(column.name)}. Save the probability of "
                f"{quoted(data.positive)} instead, and pass --label with the true classes."
            )
        suspect = suspect or is_clear or (unfolded is not None and (has_classes or may_predict))
    if "confidence" in names.words(data.score_column) and len(data.scores) >= _FEWEST_ROWS:
        raise ScoreFileError(
            f"No score in {name} is below one half, so it looks like the confidence in the predicted class. "
            f"Save the probability of {quoted(data.positive)} instead, or rename the column if it is that."
        )
    if suspect:
        yield (
            f"No score in {name} is below one half. If it is the confidence in the predicted class, these "
            f"results are wrong: use the probability of {quoted(data.positive)} instead."
        )


def _unfolded(data: ScoreData, predicted: Groups) -> Separation | None:
    """The scores read as support for each row's predicted class, if no other reading ranks as well."""
    side = np.select([predicted.codes == 1, predicted.codes == 0], [1, -1], np.nan)
    unfolded = separation(data.labels, side * data.scores)
    # A telling feature also improves on the scores, but they then run the same way in both of its groups.
    apart = side * data.scores.max()
    others = (data.scores, apart + data.scores, apart - data.scores)
    return unfolded if all(unfolded.size >= separation(data.labels, other).size for other in others) else None
