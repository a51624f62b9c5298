"""A column that was chosen for its name, where the cells point to another.

The reader does not guess between them. Naming the column with `--label` or `--score` settles the matter.
"""

from collections.abc import Iterator

import numpy as np

from metrics_core.option_names import option_name
from metrics_core.score_data import ScoreFileError
from metrics_core.scorefile import names
from metrics_core.scorefile.cases import Cases
from metrics_core.scorefile.classes import classes_of, is_conventional
from metrics_core.scorefile.pitfalls.evidence import Reading, are_probabilities, is_cut, is_graded, separation
from metrics_core.scorefile.table import Codes, Column, Levels
from metrics_core.scorefile.wording import listed, quoted
from metrics_core.sweep import Floats

_CLEARLY_BETTER = 0.02  # In AUC. A rounded or rescaled copy of the score is no rival.


def label_doubts(reading: Reading) -> Iterator[str]:
    """Predicted classes are a cut of the score, so taken for the truth they give an AUC of 1."""
    data, name, is_guessed = reading.data, reading.data.label_column, reading.cases.chosen.guessed_label
    is_prediction = names.suggests_prediction(name)
    if not is_prediction and (not is_guessed or names.states_truth(name)):
        return
    source = _source_of_labels(reading)
    if source and is_prediction:
        yield from reading.cases.label_doubt(
            f"{quoted(name)} is {quoted(source)} cut at a threshold, and is named as a prediction. The "
            f"metrics need the true classes: pass {option_name('label')} with them."
        )
        return
    rivals = []
    for column, levels in _possible_truths(reading):
        is_alike = reading.has_label_classes(levels) or is_conventional(*levels.names)
        follows = separation(levels.codes, data.scores).is_clear()
        # A prediction is in the truth's own words, unless it is coded, as by 1 and 0.
        is_coded = is_conventional(data.positive, data.negative)
        if (is_alike or (is_coded and follows)) if source else (is_alike and follows):
            rivals.append(column.name)
    if not rivals or not is_guessed:
        return
    if source or not (names.states_label(name) or separation(data.labels, data.scores).is_clear()):
        sign = f"is {quoted(source)} cut at a threshold" if source else "hardly follows the scores"
        raise ScoreFileError(
            f"{quoted(name)} {sign}, and {listed(rivals)} could be the truth. Pass {option_name('label')} "
            f"with the true classes, one of: {listed([*rivals, name])}."
        )


def answer_doubts(cases: Cases, classes: list[str], actual: Codes) -> Iterator[str]:
    """Among several classes, a label that is always the highest score's class may be the prediction."""
    label, keys = cases.label.name, {name.casefold() for name in classes}
    if names.states_truth(label) or (np.argmax(cases.scores, axis=0) != actual).any():
        return
    found = {column.name: classes_of(column) for column in cases.others if _may_be_truth(column)}
    rivals = [name for name, own in found.items() if own and len(own.keys) > 1 and keys.issuperset(own.keys)]
    if rivals or names.suggests_prediction(label):
        yield from cases.label_doubt(
            f"{quoted(label)} is always the class with the highest score, as predicted classes are. Pass "
            f"{option_name('label')} with the true classes{f', perhaps {listed(rivals)}' if rivals else ''}."
        )


def refuse_feature_as_score(reading: Reading) -> None:
    """A name such as "credit score" may be a feature's. A model's output lies in 0 to 1, or ranks better."""
    data, name = reading.data, reading.data.score_column
    if not reading.cases.chosen.guessed_score or names.states_score(name) or not names.suggests_score(name):
        return
    others = [
        c for c in reading.cases.others if not (c.is_identifier or c.counts_rows) and is_graded(c.numbers)
    ]
    own, rivals = separation(data.labels, data.scores).size, []
    for column in others:
        found = separation(data.labels, column.numbers)
        is_likelier = are_probabilities(column.numbers) and not are_probabilities(data.scores)
        if found.is_clear(among=len(others)) and (is_likelier or found.size > own + _CLEARLY_BETTER):
            rivals.append(column.name)
    if rivals:
        raise ScoreFileError(
            f"{quoted(name)} is named like a score, but {listed(rivals)} looks more like a model's output. "
            f"Pass {option_name('score')} with one of: {listed([*rivals, name])}."
        )


def _source_of_labels(reading: Reading) -> str | None:
    """The name of the score, or of another model's probability, of which the labels are a cut."""
    data = reading.data
    if is_cut(data.labels, data.scores) and (is_graded(data.scores) or _equals_labels(reading, data.scores)):
        return data.score_column
    probabilities = (
        c for c in reading.cases.others if names.states_score(c.name) and are_probabilities(c.numbers)
    )
    return next((column.name for column in probabilities if is_cut(data.labels, column.numbers)), None)


def _possible_truths(reading: Reading) -> Iterator[tuple[Column, Levels]]:
    """The two-valued columns that are neither a copy of the labels nor another cut of the scores."""
    scores = reading.data.scores
    for column, levels in reading.two_valued.items():
        is_another_cut = is_graded(scores) and is_cut(levels.codes, scores)
        if _may_be_truth(column) and not is_another_cut and not _equals_labels(reading, levels.codes):
            yield column, levels


def _may_be_truth(column: Column) -> bool:
    return not (column.is_selected or column.describes_rows or names.suggests_prediction(column.name))


def _equals_labels(reading: Reading, values: Floats | Codes) -> bool:
    return bool(((values == values[0]) == (reading.data.labels == reading.data.labels[0])).all())
