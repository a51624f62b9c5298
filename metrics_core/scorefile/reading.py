"""From a path to labels and scores, with an account of every choice made on the way."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from metrics_core.score_data import ScoreData, ScoreFileError
from metrics_core.scorefile.choosing import choose_label, choose_score
from metrics_core.scorefile.classes import positive_class, two_classes
from metrics_core.scorefile.delimited import read_delimited
from metrics_core.scorefile.numbers import in_percent, scores_of
from metrics_core.scorefile.pitfalls import doubts
from metrics_core.scorefile.table import MAX_BYTES, Column, Table
from metrics_core.scorefile.wording import quoted
from metrics_core.scorefile.workbook import is_workbook, read_workbook

_SKIPPED_ROWS_SHOWN = 5


def read_scores(
    path: str | os.PathLike[str],
    *,
    label: str | None = None,
    score: str | None = None,
    positive: str | None = None,
    lower_is_positive: bool = False,
    sheet: str | None = None,
) -> ScoreData:
    """Read a CSV, TSV or Excel file, or raise `ScoreFileError`.

    Whatever is left as `None` is chosen only if the file has one sensible reading.
    """
    table = _read_table(Path(path), sheet)
    label_column, score_column = _columns(table, label, score, positive)
    scores = scores_of(score_column, table.separator)
    usable = ~np.isnan(scores)
    if not usable.any():
        raise ScoreFileError(
            f"The score column {quoted(score_column.name)} is empty. Pass --score with another column."
        )
    classes = two_classes(label_column.only(usable))
    chosen = positive_class(classes, positive, label_column.name)
    labelled = classes.codes >= 0
    usable[usable.copy()] = labelled
    skipped_rows = score_column.cells.index[~usable].tolist()
    data = ScoreData(
        labels=classes.codes[labelled] == chosen,
        scores=scores[usable],
        label_column=label_column.name,
        score_column=score_column.name,
        positive=classes.names[chosen],
        negative=classes.names[1 - chosen],
        lower_is_positive=lower_is_positive,
        skipped=len(skipped_rows),
    )
    others = [column for column in table.columns if column not in (label_column, score_column)]
    return replace(
        data,
        notes=(*table.notes, *_notes(data, score_column, skipped_rows)),
        warnings=(*table.warnings, *doubts(data, others, usable)),
    )


def _read_table(path: Path, sheet: str | None) -> Table:
    try:
        with path.open("rb") as file:
            # A pipe has no size until it is read.
            content = None if path.stat().st_size > MAX_BYTES else file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ScoreFileError(f"Cannot read '{path}': {error.strerror}. Check the path.") from error
    if content is None or len(content) > MAX_BYTES:
        raise ScoreFileError(
            f"The file is larger than {MAX_BYTES // 10**6} MB, the limit. "
            "Save just the labels and the scores, or a random sample of the rows."
        )
    if is_workbook(content):
        return read_workbook(content, sheet)
    if sheet is not None:
        raise ScoreFileError("The file is not a workbook, so it has no sheets. Leave out --sheet.")
    return read_delimited(content)


def _columns(
    table: Table, label: str | None, score: str | None, positive: str | None
) -> tuple[Column, Column]:
    scores = None if score is None else table.named(score, "--score")
    labels = choose_label(table, scores) if label is None else table.named(label, "--label")
    if labels is scores:
        raise ScoreFileError(f"--label and --score both name {quoted(labels.name)}. Pass two columns.")
    return labels, scores or choose_score(table, labels, positive)


def _notes(data: ScoreData, score_column: Column, skipped_rows: list[int]) -> Iterator[str]:
    yield (
        f"Labels: {quoted(data.label_column)}, with {quoted(data.positive)} positive and "
        f"{quoted(data.negative)} negative. Scores: {quoted(data.score_column)}, "
        f"{'lower' if data.lower_is_positive else 'higher'} meaning positive."
    )
    if in_percent(score_column):
        yield "Percentages are read as fractions: 50% is 0.5."
    if skipped_rows:
        rows = "row" if len(skipped_rows) == 1 else "rows"
        shown = ", ".join(map(str, skipped_rows[:_SKIPPED_ROWS_SHOWN]))
        more = ", …" if len(skipped_rows) > _SKIPPED_ROWS_SHOWN else ""
        yield f"Skipped {len(skipped_rows):,} {rows} with a missing label or score ({rows} {shown}{more})."
