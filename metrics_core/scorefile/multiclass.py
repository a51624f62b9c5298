"""Reading three or more classes, each with a score column of its own."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from metrics_core.class_data import ClassData
from metrics_core.class_scores import ClassScores
from metrics_core.score_data import ScoreFileError
from metrics_core.scorefile.cases import Cases, Chosen
from metrics_core.scorefile.class_columns import strays_from_one
from metrics_core.scorefile.classes import checked_classes
from metrics_core.scorefile.limits import check_classes
from metrics_core.scorefile.pitfalls import Reading, class_doubts
from metrics_core.scorefile.table import Column
from metrics_core.scorefile.wording import counted, listed, quoted


def read_classes(chosen: Chosen, names: list[str], lower_is_positive: bool) -> ClassData:
    """`names` are the classes of the chosen score columns, in their order."""
    check_classes(len(names))
    if lower_is_positive:
        raise ScoreFileError(
            "Among several classes the highest score is the answer. Leave out --lower-is-positive, or pass "
            "--positive for one class against the rest."
        )
    keys = [name.casefold() for name in names]
    cases = Cases(chosen)
    label = chosen.label.only(cases.usable)
    classes = checked_classes(label, also=frozenset(keys))
    for code, name in enumerate(classes.names):
        if name.casefold() not in keys:
            raise ScoreFileError(
                f"The class {quoted(name)} (row {label.cells.index[np.argmax(classes.codes == code)]:,}) has "
                f"no score column beside {listed(column.name for column in chosen.scores)}. Add its column, "
                "correct the label, or pass --positive for one class against the rest."
            )
    labelled = classes.codes >= 0
    cases.keep(labelled)
    actual = np.array([keys.index(key) for key in classes.keys])[classes.codes[labelled]]
    labels, scores = np.array(names, dtype=object)[actual], np.array(cases.scores).T
    data = ClassData(
        scores=ClassScores(labels, scores, names),
        label_column=label.name,
        score_columns=tuple(column.name for column in chosen.scores),
        skipped=cases.skipped,
    )
    reading = Reading.of(data.against_rest(data.largest), cases.others, chosen)
    doubts = (*class_doubts(reading, data.scores), *_table_doubts(data, label.only(labelled)))
    described = (
        f"Labels: {quoted(label.name)}, with {len(names)} classes. Scores: {listed(data.score_columns)}. "
        "The highest in each row is the model's answer."
    )
    if chosen.count:
        data = replace(data, scores=ClassScores(cases.repeated(labels), cases.repeated(scores), names))
    return replace(data, notes=tuple(cases.notes(described)), warnings=(*chosen.table.warnings, *doubts))


def _table_doubts(data: ClassData, label: Column) -> Iterator[str]:
    table = data.scores
    for name, column, size in zip(table.classes, data.score_columns, table.sizes, strict=True):
        if not size:
            yield (
                f"No row has the class {quoted(name)} of the column {quoted(column)}. It can still be the "
                "model's answer, but it has no recall or AUC, and nor have the macro averages of those."
            )
    totals = table.scores.sum(axis=1)
    strays = np.flatnonzero(strays_from_one(totals, len(table.classes)))
    if len(strays) and strays_from_one(totals / 100, len(table.classes)).any():
        yield (
            f"The scores do not add up to 1 in {counted(len(strays), 'row')}: row "
            f"{label.cells.index[strays[0]]:,} has {totals[strays[0]]:.4g}. They are used as they are, which "
            "suits logits or one model for each class. If they should be probabilities, a cell is wrong or "
            "a class's column is missing."
        )
