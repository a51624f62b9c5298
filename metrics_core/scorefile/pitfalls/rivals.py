"""A column that was chosen for its name, where the cells point to another."""

from collections.abc import Iterator

import numpy as np

from metrics_core.score_data import ScoreFileError
from metrics_core.scorefile import names
from metrics_core.scorefile.cases import Cases
from metrics_core.scorefile.classes import classes_of, is_conventional
from metrics_core.scorefile.pitfalls.evidence import (
    Reading,
    are_probabilities,
    is_cut,
    is_graded,
    separation,
)
from metrics_core.scorefile.table import Codes, Column
from metrics_core.scorefile.wording import listed, quoted

_CLEARLY_BETTER = 0.02  # In AUC. A rounded or rescaled copy of the score is no rival.


def label_doubts(reading: Reading) -> Iterator[str]:
    """Predicted classes are a cut of the score. Taken for the truth, they give an AUC of 1."""
    data, name = reading.data, quoted(reading.data.label_column)
    is_prediction = names.suggests_prediction(data.label_column)
    if not is_prediction and (
        not reading.cases.chosen.guessed_label or names.states_truth(data.label_column)
    ):
        return
    source = _source_of_labels(reading)
    if source is None:
        yield from _feature_doubts(reading)
        return
    sign = f"{name} is just {quoted(source)} cut at a threshold, as predicted classes are"
    if is_prediction:
        doubt = (
            f"{sign}, and its name says so too. The metrics need the true classes: pass --label with them."
        )
        if reading.cases.chosen.guessed_label:
            raise ScoreFileError(doubt)
        yield doubt
        return
    rivals = _possible_truths(reading)
    alike = [column for column in rivals if _has_classes_of_a_label(reading, column)]
    # A prediction is in the truth's own words, unless one of the two is coded, as by 1 and 0.
    if not is_conventional(data.positive, data.negative):
        rivals = alike
    if likely := [column.name for column in rivals if _follows_scores(reading, column)]:
        raise ScoreFileError(
            f"{sign}, and {listed(likely)} could be the truth. "
            f"Pass --label with the true classes, one of: {listed([*likely, data.label_column])}."
        )
    if alike:
        choices = listed(column.name for column in alike)
        yield f"{sign}. If the true classes are in {choices}, pass --label with that column."


def answer_doubts(cases: Cases, classes: list[str], actual: Codes) -> Iterator[str]:
    """Among several classes, a label that is always the highest score's class may be the prediction."""
    label, keys = cases.label.name, {name.casefold() for name in classes}
    if names.states_truth(label) or (np.argmax(cases.scores, axis=0) != actual).any():
        return
    rivals = [
        column.name
        for column in cases.others
        if (groups := classes_of(column))
        and len(groups.names) > 1
        and keys.issuperset(groups.keys)
        and not (column.is_identifier or column.holds_folds or names.suggests_prediction(column.name))
    ]
    if rivals or names.suggests_prediction(label):
        doubt = (
            f"{quoted(label)} is always the class with the highest score, as predicted classes are. "
            f"Pass --label with the true classes{f', perhaps {listed(rivals)}' if rivals else ''}."
        )
        if cases.chosen.guessed_label:
            raise ScoreFileError(doubt)
        yield doubt


def _source_of_labels(reading: Reading) -> str | None:
    """The score, or another model's probability, of which the labels are a cut."""
    data = reading.data
    if is_cut(data.labels, data.scores) and (is_graded(data.scores) or _equals_labels(reading, data.scores)):
        return data.score_column
    for column in reading.cases.others:
        is_score = names.states_score(column.name) and are_probabilities(column.numbers)
        if is_score and is_cut(data.labels, column.numbers):
            return column.name
    return None


def _equals_labels(reading: Reading, values: np.ndarray) -> bool:
    same = (values == values[0]) == (reading.data.labels == reading.data.labels[0])
    return bool(same.all())


def _possible_truths(reading: Reading) -> list[Column]:
    """Two-valued columns that are no prediction themselves, by name or as another cut."""
    scores = reading.data.scores
    return [
        column
        for column, groups in reading.two_valued.items()
        if not (column.is_selected or column.is_identifier or names.suggests_prediction(column.name))
        and not _equals_labels(reading, groups.codes)
        and not (is_graded(scores) and is_cut(groups.codes, scores))
    ]


def _follows_scores(reading: Reading, column: Column) -> bool:
    return separation(reading.two_valued[column].codes, reading.data.scores).is_clear()


def _has_classes_of_a_label(reading: Reading, column: Column) -> bool:
    groups = reading.two_valued[column]
    return reading.has_label_classes(groups) or is_conventional(*groups.names)


def _feature_doubts(reading: Reading) -> Iterator[str]:
    """A name such as "ticket class" suggests a label, but the scores follow another column instead."""
    data = reading.data
    if (
        not reading.cases.chosen.guessed_label
        or not reading.two_valued
        or names.states_label(data.label_column)
    ):
        return
    if separation(data.labels, data.scores).is_clear():
        return
    rivals = [column for column in _possible_truths(reading) if _has_classes_of_a_label(reading, column)]
    if likely := [column.name for column in rivals if _follows_scores(reading, column)]:
        yield (
            f"The scores say little about {quoted(data.label_column)}, but follow {listed(likely)}. "
            "If the true classes are there, pass --label with that column."
        )


def score_doubts(reading: Reading) -> Iterator[str]:
    """A name such as "credit score" may be a feature's. A model's output lies in 0 to 1, and ranks better."""
    data = reading.data
    if (
        not reading.cases.chosen.guessed_score
        or not reading.cases.others
        or names.states_score(data.score_column)
    ):
        return
    if not names.suggests_score(data.score_column):
        return
    own, is_probability = separation(data.labels, data.scores).size, are_probabilities(data.scores)
    rivals = [
        c for c in reading.cases.others if not (c.is_identifier or c.counts_rows) and is_graded(c.numbers)
    ]
    likely, possible = [], []
    for column in rivals:
        found, in_range = separation(data.labels, column.numbers), are_probabilities(column.numbers)
        ranks_better, is_clear = found.size > own + _CLEARLY_BETTER, found.is_clear(among=len(rivals))
        if is_clear and ranks_better and in_range:
            likely.append(column.name)
        elif (is_clear and ranks_better) or (found.is_clear() and in_range and not is_probability):
            possible.append(column.name)
    name = quoted(data.score_column)
    if likely:
        raise ScoreFileError(
            f"{name} is named like a score, but {listed(likely)} looks more like a model's probability. "
            f"Pass --score with one of: {listed([*likely, data.score_column])}."
        )
    if possible:
        yield f"{name} was chosen for its name alone. If the scores are in {listed(possible)}, pass --score."
