"""From a path to labels and scores, with an account of every choice made on the way."""

import os
from collections.abc import Iterable
from pathlib import Path

from metrics_core.class_data import ClassData
from metrics_core.option_names import option_name
from metrics_core.score_data import ModelData, ScoreData, ScoreFileError
from metrics_core.scorefile.cases import Chosen
from metrics_core.scorefile.choosing import choose_label, refuse_curve
from metrics_core.scorefile.columns import read_columns
from metrics_core.scorefile.formats import read_file
from metrics_core.scorefile.selecting import selected
from metrics_core.scorefile.table import Column, Table
from metrics_core.scorefile.wording import listed, quoted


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
    id: str | None = None,
    fold: str | None = None,
    by: str | None = None,
    encoding: str | None = None,
) -> ScoreData:
    """Read a CSV, TSV, Excel, JSON, JSON Lines or Parquet file, gzipped or not, or raise `ScoreFileError`.

    Whatever is left as `None` is chosen only if the file has one sensible reading. `where` takes conditions
    such as "split=test" or "score!=999". `count` names a column that says how many cases a row stands for,
    `id` one that says which case a row is about, `fold` one that says which fold scored it, and `by` one that
    says which group it is in. Among more than two classes, `positive` is set against the rest.
    """
    data = read_predictions(
        path,
        label=label,
        score=() if score is None else score,
        positive=positive,
        lower_is_positive=lower_is_positive,
        sheet=sheet,
        where=where,
        count=count,
        id=id,
        fold=fold,
        by=by,
        encoding=encoding,
    )
    if isinstance(data, ClassData):
        raise ScoreFileError(
            f"{quoted(data.label_column)} has {len(data.scores.classes)} classes, not two. "
            "Name the positive one, or use read_predictions."
        )
    return data.models[-1]


def read_predictions(
    path: str | os.PathLike[str],
    *,
    label: str | None = None,
    score: str | Iterable[str] = (),
    positive: str | None = None,
    lower_is_positive: bool = False,
    sheet: str | None = None,
    where: str | Iterable[str] = (),
    count: str | None = None,
    id: str | None = None,
    fold: str | None = None,
    by: str | None = None,
    encoding: str | None = None,
) -> ModelData | ClassData:
    """Like `read_scores`, for up to six models, or for up to twenty classes with a score column each."""
    table = selected(read_file(Path(path), sheet, encoding), _each(where))
    if label is None and positive is None:
        refuse_curve(table)
    return read_columns(_named(table, label, _each(score), count, id, fold, by), positive, lower_is_positive)


def _each(values: str | Iterable[str]) -> list[str]:
    return [values] if isinstance(values, str) else list(values)


def _named(
    table: Table,
    label: str | None,
    scores: list[str],
    count: str | None,
    id: str | None,
    fold: str | None,
    by: str | None,
) -> Chosen:
    options: dict[Column, str] = {}

    def claimed(name: str, option: str) -> Column:
        column = table.named(name, option)
        if (earlier := options.pop(column, option)) != option:
            raise ScoreFileError(f"{earlier} and {option} both name {quoted(column.name)}. Pass two columns.")
        options[column] = option
        return column

    labels = None if label is None else claimed(label, option_name("label"))
    for name in scores:
        claimed(name, option_name("score"))
    counts = None if count is None else claimed(count, option_name("count"))
    ids = None if id is None else claimed(id, option_name("id"))
    if counts and ids:
        raise ScoreFileError(
            f"With {option_name('count')} a row is several cases, so it has no one id. Leave out "
            f"{option_name('id')}."
        )
    folds = None if fold is None else claimed(fold, option_name("fold"))
    groups = None if by is None else claimed(by, option_name("by"))
    free = [column for column in table.columns if column not in options]
    if len(free) < (label is None) + (not scores):
        raise ScoreFileError(
            f"No column is left for the {'labels' if scores else 'scores'}, "
            f"beside {listed(column.name for column in options)}."
        )
    return Chosen(
        table=table,
        label=labels or choose_label(free),
        scores=[column for column, option in options.items() if option == option_name("score")],
        count=counts,
        id=ids,
        fold=folds,
        by=groups,
        guessed_label=label is None,
        guessed_score=not scores,
    )
