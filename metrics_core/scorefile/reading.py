"""From a path to labels and scores, with an account of every choice made on the way."""

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from metrics_core.class_data import ClassData
from metrics_core.score_data import ModelData, ScoreData, ScoreFileError
from metrics_core.scorefile.binary import read_models
from metrics_core.scorefile.cases import Chosen
from metrics_core.scorefile.choosing import choose_label, choose_score, refuse_curve
from metrics_core.scorefile.class_columns import class_columns, completing, one_model, unclaimed
from metrics_core.scorefile.classes import checked_classes, positive_class
from metrics_core.scorefile.formats import read_table
from metrics_core.scorefile.limits import check_classes
from metrics_core.scorefile.multiclass import read_classes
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
    encoding: str | None = None,
) -> ScoreData:
    """Read a CSV, TSV, Excel, JSON, JSON Lines or Parquet file, gzipped or not, or raise `ScoreFileError`.

    Whatever is left as `None` is chosen only if the file has one sensible reading. `where` takes conditions
    such as "split=test" or "score!=999". `count` names a column that says how many cases a row stands for.
    Among more than two classes, `positive` is set against the rest.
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
    encoding: str | None = None,
) -> ModelData | ClassData:
    """Like `read_scores`, for up to six models, or for up to twenty classes with a score column each."""
    table = selected(read_table(Path(path), sheet, encoding), _each(where))
    if label is None and positive is None:
        refuse_curve(table)
    return read_columns(_named(table, label, _each(score), count, id, fold), positive, lower_is_positive)


def read_columns(chosen: Chosen, positive: str | None, lower_is_positive: bool) -> ModelData | ClassData:
    """The score columns are chosen here, unless they have been."""
    free = [
        column
        for column in chosen.table.columns
        if column not in (chosen.label, chosen.count, chosen.id, chosen.fold)
    ]
    classes, families = class_columns(chosen.label, free if positive is not None else chosen.scores or free)
    if classes is None or len(classes.names) <= 2:
        families = []
    elif positive is None:
        check_classes(len(classes.names))
        if families:
            return _read_classes(chosen, one_model(families), free, lower_is_positive)
    elif families and not chosen.scores:
        name = classes.names[positive_class(classes, positive, chosen.label.name)]
        if own := one_model(families).get(name):
            chosen = replace(chosen, scores=[own], guessed_score=False)
    if not chosen.scores:
        chosen = replace(chosen, scores=[_only_score(chosen, free, positive)])
    scored = frozenset(name.casefold() for family in families for name in family)
    return read_models(chosen, positive, lower_is_positive=lower_is_positive, scored_classes=scored)


def _only_score(chosen: Chosen, free: list[Column], positive: str | None) -> Column:
    try:
        return choose_score(free, chosen.label, positive, chosen.table.separator)
    except ScoreFileError as unclear:
        classes = checked_classes(chosen.label)  # A fault in the labels is the likelier cause.
        if positive is not None or len(classes.names) == 2:
            raise
        raise ScoreFileError(
            f"No score columns are named after the classes of {quoted(chosen.label.name)}: "
            f"{listed(classes.names)}. Name one after each, as in {quoted(f'p_{classes.names[0]}')}, or pass "
            "--positive and --score for one class against the rest."
        ) from unclear


def _read_classes(
    chosen: Chosen, family: dict[str, Column], free: list[Column], lower_is_positive: bool
) -> ClassData:
    spare = unclaimed(family, chosen.scores or free)
    family = family | (spare if chosen.scores else completing(family, spare))
    if strangers := [column.name for column in chosen.scores if column not in family.values()]:
        raise ScoreFileError(
            f"{listed(strangers)} is not named like the other classes' columns. Pass --score for each column "
            "of one model. Several models can be compared on one class only, with --positive."
        )
    names = sorted(family, key=lambda name: (chosen.scores or free).index(family[name]))
    data = read_classes(replace(chosen, scores=[family[name] for name in names]), names, lower_is_positive)
    # Where the columns are named by the bare class, any other column of numbers is in their pattern.
    left_out = [column.name for name, column in spare.items() if name not in family and name != column.name]
    doubt = f"No row has the class of {listed(left_out)}, which was left out. To keep it, pass every --score."
    return replace(data, warnings=(*data.warnings, doubt)) if left_out else data


def _each(values: str | Iterable[str]) -> list[str]:
    return [values] if isinstance(values, str) else list(values)


def _named(
    table: Table, label: str | None, scores: list[str], count: str | None, id: str | None, fold: str | None
) -> Chosen:
    options: dict[Column, str] = {}

    def claimed(name: str, option: str) -> Column:
        column = table.named(name, option)
        if (earlier := options.pop(column, option)) != option:
            raise ScoreFileError(f"{earlier} and {option} both name {quoted(column.name)}. Pass two columns.")
        options[column] = option
        return column

    labels = None if label is None else claimed(label, "--label")
    for name in scores:
        claimed(name, "--score")
    counts = None if count is None else claimed(count, "--count")
    ids = None if id is None else claimed(id, "--id")
    folds = None if fold is None else claimed(fold, "--fold")
    free = [column for column in table.columns if column not in options]
    if len(free) < (label is None) + (not scores):
        raise ScoreFileError(
            "With --count, the file needs three columns: labels, scores and counts."
            if counts
            else "--score names every column, which leaves none for the labels."
        )
    return Chosen(
        table=table,
        label=labels or choose_label(free),
        scores=[column for column, option in options.items() if option == "--score"],
        count=counts,
        id=ids,
        fold=folds,
        guessed_label=label is None,
        guessed_score=not scores,
    )
