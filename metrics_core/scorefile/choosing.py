"""Which column holds the labels and which the scores, where there is only one sensible reading."""

from typing import NoReturn

from metrics_core.option_names import option_name
from metrics_core.score_data import ScoreFileError
from metrics_core.scorefile import names
from metrics_core.scorefile.cells import class_key
from metrics_core.scorefile.classes import classes_of, is_conventional
from metrics_core.scorefile.table import Column, Table
from metrics_core.scorefile.wording import listed


def refuse_curve(table: Table) -> None:
    """Rates without a column of classes are results, not cases."""
    rates = [column.name for column in table.columns if names.states_rate(column.name)]
    if len(rates) < 2:
        return
    if not any((found := classes_of(c)) and is_conventional(*found.names) for c in table.columns):
        raise ScoreFileError(
            f"The columns {listed(rates)} look like the points of a curve, or other results. Save what they "
            f"came from, a label and a score for each case, or pass {option_name('label')} if the file has "
            "those too."
        )


def choose_label(columns: list[Column]) -> Column:
    # A name outranks the content: a label column with a typo must be refused, not passed over.
    named = [column for column in columns if names.suggests_label(column.name)]
    if len(named) == 1:
        return named[0]
    columns = [column for column in columns if not (_is_fixed(column) or column.holds_folds)] or columns
    unscored = [column for column in columns if not names.suggests_score(column.name)]
    pool = named or unscored or columns
    candidates = (
        [column for column in pool if _is_binary(column)]
        or [column for column in pool if not column.mostly_numbers and not column.is_identifier]
        or [column for column in pool if column.holds_whole_numbers and not column.is_identifier]
    )
    if len(candidates) != 1:
        _ask("true labels", option_name("label"), candidates or columns)
    return candidates[0]


def has_rival(own: list[Column], columns: list[Column]) -> bool:
    """Whether another column may hold the scores, in place of these, which are named after the classes."""
    may_be_one_hot = all(column.holds_whole_numbers for column in own)
    return any(
        (may_be_one_hot or (names.suggests_score(column.name) and not names.states_logit(column.name)))
        and column.mostly_numbers
        and not column.holds_whole_numbers
        for column in columns
        if column not in own
    )


def choose_score(columns: list[Column]) -> Column:
    measured = [column for column in columns if not column.describes_rows and not _is_fixed(column)]
    numeric = [column for column in measured if column.mostly_numbers]
    named = [column for column in measured if names.suggests_score(column.name)]
    graded = [column for column in named if column.mostly_numbers and not _is_binary(column)]
    # A column named as the score but full of text must be refused, not passed over for another.
    faulty = [column for column in named if not column.mostly_numbers and not _is_binary(column)]
    candidates = graded or faulty or numeric or measured
    if len(candidates) > 1 and not graded:
        candidates = [column for column in candidates if not column.counts_rows] or candidates
    if len(candidates) != 1:
        _ask("scores", option_name("score"), candidates or columns)
    return candidates[0]


def _ask(what: str, option: str, candidates: list[Column]) -> NoReturn:
    choices = listed(column.name for column in candidates)
    raise ScoreFileError(
        f"It is not clear which column holds the {what}. Pass {option} with one of: {choices}."
    )


def _is_binary(column: Column) -> bool:
    classes = classes_of(column)
    return classes is not None and len(classes.names) == 2


def _is_fixed(column: Column) -> bool:
    """Whether --where has left it one value."""
    return column.is_selected and len(set(map(class_key, column.sample))) == 1
