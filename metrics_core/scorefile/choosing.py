"""Which column holds the labels and which the scores, where there is only one sensible reading."""

from typing import NoReturn

import numpy as np

from metrics_core.score_data import ScoreFileError
from metrics_core.scorefile import names
from metrics_core.scorefile.cells import class_key
from metrics_core.scorefile.classes import classes_of, positive_class
from metrics_core.scorefile.numbers import scores_of
from metrics_core.scorefile.table import Column, Table
from metrics_core.scorefile.wording import listed

_ROUNDING_OF_PROBABILITIES = 0.011


def choose_label(table: Table, score: Column | None) -> Column:
    columns = [column for column in table.columns if column is not score]
    # A name outranks the content: a label column with a typo must be refused, not passed over.
    named = [column for column in columns if names.suggests_label(column.name)]
    if len(named) == 1:
        return named[0]
    unscored = [column for column in columns if not names.suggests_score(column.name)]
    pool = named or unscored or columns
    candidates = (
        [column for column in pool if _is_binary(column)]
        or [column for column in pool if not column.mostly_numbers and not _is_identifier(column)]
        or [column for column in pool if _holds_whole_numbers(column) and not _is_identifier(column)]
    )
    if len(candidates) != 1:
        _ask("true labels", "--label", candidates or columns)
    return candidates[0]


def choose_score(table: Table, label: Column, positive: str | None) -> Column:
    columns = [column for column in table.columns if column is not label]
    measured = [column for column in columns if not _is_identifier(column)]
    numeric = [column for column in measured if column.mostly_numbers]
    named = [column for column in measured if names.suggests_score(column.name)]
    graded = [column for column in named if column.mostly_numbers and not _is_binary(column)]
    # A column named as the score but full of text must be refused, not passed over for another.
    faulty = [column for column in named if not column.mostly_numbers and not _is_binary(column)]
    candidates = graded or faulty or numeric or measured
    if len(candidates) == 2 and (own := _positive_probability(table, candidates, label, positive)):
        return own
    if len(candidates) > 1 and not graded:
        candidates = [column for column in candidates if not _counts_rows(column)] or candidates
    if len(candidates) != 1:
        _ask("scores", "--score", candidates or columns)
    return candidates[0]


def _ask(what: str, option: str, candidates: list[Column]) -> NoReturn:
    choices = listed(column.name for column in candidates)
    raise ScoreFileError(
        f"It is not clear which column holds the {what}. Pass {option} with one of: {choices}."
    )


def _is_binary(column: Column) -> bool:
    if len(set(map(class_key, column.sample))) > 3:
        return False
    classes = classes_of(column)
    return classes is not None and len(classes.names) == 2


def _holds_whole_numbers(column: Column) -> bool:
    return all(class_key(text).lstrip("-").isdigit() for text in column.sample)


def _is_identifier(column: Column) -> bool:
    return column.is_row_names or names.suggests_identifier(column.name)


def _counts_rows(column: Column) -> bool:
    cells = column.cells
    return column.parsed and cells.iloc[0] in (0, 1) and bool((np.diff(cells) == 1).all())


def _positive_probability(
    table: Table, pair: list[Column], label: Column, positive: str | None
) -> Column | None:
    """Of one probability column for each class, the positive class's."""
    classes = classes_of(label)
    if classes is None or len(classes.names) != 2:
        return None
    owners = [[column for column in pair if names.ends_with_class(column.name, c)] for c in classes.names]
    if [len(columns) for columns in owners] != [1, 1] or owners[0] == owners[1]:
        return None
    totals = scores_of(pair[0], table.separator) + scores_of(pair[1], table.separator)
    if (np.abs(totals - 1) > _ROUNDING_OF_PROBABILITIES).any():
        return None
    return owners[positive_class(classes, positive, label.name)][0]
