"""From a path to labels and scores, with an account of every choice made on the way."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from metrics_core.score_data import ScoreData, ScoreFileError
from metrics_core.scorefile.choosing import choose_label, choose_score, refuse_curve
from metrics_core.scorefile.classes import positive_class, two_classes
from metrics_core.scorefile.counting import counts_of
from metrics_core.scorefile.formats import read_table
from metrics_core.scorefile.numbers import in_percent, scores_of
from metrics_core.scorefile.pitfalls import Reading, examined
from metrics_core.scorefile.selecting import selected
from metrics_core.scorefile.table import Column, Table
from metrics_core.scorefile.wording import counted, quoted, rows_named


def read_scores(
    path: str | os.PathLike[str],
    *,
    label: str | None = None,
    score: str | None = None,
    positive: str | None = None,
    lower_is_positive: bool = False,
    sheet: str | None = None,
    where: str | Iterable[str] = (),
    count: str | None = None,
) -> ScoreData:
    """Read a CSV, TSV, Excel, JSON, JSON Lines or Parquet file, gzipped or not, or raise `ScoreFileError`.

    Whatever is left as `None` is chosen only if the file has one sensible reading. `where` takes conditions
    such as "split=test" or "score!=999". `count` names a column that says how many cases a row stands for.
    """
    table = selected(read_table(Path(path), sheet), [where] if isinstance(where, str) else where)
    if label is None and positive is None:
        refuse_curve(table)
    label_column, score_column, count_column = _columns(table, label, score, count, positive)
    scores = scores_of(score_column, table.separator)
    counts = (
        np.ones(len(scores), dtype=np.uint8)
        if count_column is None
        else counts_of(count_column, table.separator)
    )
    usable = ~np.isnan(scores) & (counts > 0)
    if not usable.any():
        raise ScoreFileError(
            f"The score column {quoted(score_column.name)} is empty. Pass --score with another column."
        )
    classes = two_classes(label_column.only(usable))
    chosen = positive_class(classes, positive, label_column.name)
    labelled = classes.codes >= 0
    usable[usable.copy()] = labelled
    data = ScoreData(
        labels=classes.codes[labelled] == chosen,
        scores=scores[usable],
        label_column=label_column.name,
        score_column=score_column.name,
        positive=classes.names[chosen],
        negative=classes.names[1 - chosen],
        lower_is_positive=lower_is_positive,
        skipped=int(counts[~usable].sum()),
    )
    skipped_rows = score_column.cells.index[~usable & (counts > 0)].tolist()
    notes = (*table.notes, *_notes(data, score_column, skipped_rows))
    others = [column for column in table.columns if column not in (label_column, score_column, count_column)]
    data = examined(
        Reading(
            data=replace(data, notes=notes, warnings=table.warnings),
            others=[column.only(usable) for column in others],
            guessed_label=label is None,
            guessed_score=score is None,
            is_counted=count is not None,
        )
    )
    return data if count_column is None else _repeated(data, counts[usable], count_column)


def _columns(
    table: Table, label: str | None, score: str | None, count: str | None, positive: str | None
) -> tuple[Column, Column, Column | None]:
    asked = {"--label": label, "--score": score, "--count": count}
    options: dict[Column, str] = {}
    for option, name in asked.items():
        if name is not None and options.setdefault(column := table.named(name, option), option) != option:
            raise ScoreFileError(
                f"{options[column]} and {option} both name {quoted(column.name)}. Pass two columns."
            )
    given = {option: column for column, option in options.items()}
    free = [column for column in table.columns if column not in options]
    if len(free) < (label is None) + (score is None):
        raise ScoreFileError("With --count, the file needs three columns: labels, scores and counts.")
    labels = given.get("--label") or choose_label(free)
    free = [column for column in free if column is not labels]
    scores = given.get("--score") or choose_score(free, labels, positive, table.separator)
    return labels, scores, given.get("--count")


def _repeated(data: ScoreData, counts: np.ndarray, column: Column) -> ScoreData:
    note = f"Counts: {quoted(column.name)}, which add up to {counted(int(counts.sum()), 'case')}."
    return replace(
        data, labels=data.labels.repeat(counts), scores=data.scores.repeat(counts), notes=(*data.notes, note)
    )


def _notes(data: ScoreData, score_column: Column, skipped_rows: list[int]) -> Iterator[str]:
    yield (
        f"Labels: {quoted(data.label_column)}, with {quoted(data.positive)} positive and "
        f"{quoted(data.negative)} negative. Scores: {quoted(data.score_column)}, "
        f"{'lower' if data.lower_is_positive else 'higher'} meaning positive."
    )
    if in_percent(score_column):
        yield "Percentages are read as fractions: 50% is 0.5."
    if skipped_rows:
        yield (
            f"Skipped {counted(len(skipped_rows), 'row')} with a missing label or score "
            f"({rows_named(skipped_rows)})."
        )
