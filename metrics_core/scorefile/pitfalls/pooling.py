"""Rows that must not be pooled: training with test rows, several models, repeats without ids, and tallies."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from metrics_core.option_names import option_name
from metrics_core.score_data import ScoreFileError
from metrics_core.scorefile import names
from metrics_core.scorefile.cases import Cases
from metrics_core.scorefile.classes import classes_of
from metrics_core.scorefile.folds import marks_repeats
from metrics_core.scorefile.repeats import is_irregular
from metrics_core.scorefile.table import Column, Levels
from metrics_core.scorefile.wording import listed, quoted, where_option

_FEWEST_CASES = 10  # Smaller groups can be alike by chance.
_NEARLY_EQUAL = 0.9  # Models that scored the same cases may each have lost a few rows.
_FEWEST_RATINGS = 3  # Classes that share fewer scores than this need not be a tally.


def row_doubts(cases: Cases) -> Iterator[str]:
    """The warnings about the rows, whichever model scored them."""
    _refuse_repeats_without_ids(cases)
    for column in [*cases.others, *([cases.by] if cases.by else [])]:
        levels = None if column.is_selected or column.is_row_names else classes_of(column)
        if levels and len(levels.names) > 1:
            _refuse_training_rows(column, levels)
            if not column.holds_folds:
                yield from _several_models_doubts(cases, column, levels)
    if not cases.chosen.count:
        yield from _count_doubts(cases)


def _remedy(column: Column, levels: Levels, example: str) -> str:
    return (
        f"Keep one of {listed(levels.names)}, as in {where_option(column.name, '=', example)}. To pool some "
        f"on purpose, repeat {option_name('where')} for each."
    )


def _refuse_training_rows(column: Column, levels: Levels) -> None:
    held_out = [value for value in levels.names if names.suggests_held_out(value)]
    training = [value for value in levels.names if names.suggests_training(value)]
    is_flag = len(levels.names) == 2 and names.flags_split(column.name)
    if is_flag or (training and held_out and len({*training, *held_out}) > 1):
        raise ScoreFileError(
            f"The column {quoted(column.name)} marks training rows and held-out rows. Pooled, they would "
            f"flatter the model. {_remedy(column, levels, (held_out or levels.names)[-1])}"
        )


def _refuse_repeats_without_ids(cases: Cases) -> None:
    """Each repeat of a resampling scores the same cases again, and only an id can match them up."""
    if cases.chosen.id or cases.repeats.cases is not None or not cases.repeats.independent:
        return
    for column in [*cases.others, *([cases.folds.column] if cases.folds else [])]:
        if marks_repeats(column):
            raise ScoreFileError(
                f"The column {quoted(column.name)} marks repeats that score the same cases again, and each "
                f"case must count once. Pass {option_name('id')} with a column that says which case a row "
                f"is about, or keep one repeat with {option_name('where')}."
            )


def _several_models_doubts(cases: Cases, column: Column, levels: Levels) -> Iterator[str]:
    name, remedy = quoted(column.name), _remedy(column, levels, levels.names[0])
    sizes = np.bincount(levels.codes[levels.codes >= 0])
    is_model = names.states_model(column.name)
    if (is_model and sizes.min() >= _NEARLY_EQUAL * sizes.max()) or _scores_same_cases(cases, column, levels):
        merging = (
            ""
            if is_model
            else f" If they are repeats of one model, pass {option_name('id')} with the column of ids."
        )
        raise ScoreFileError(
            f"The column {name} marks {len(sizes)} sets of scores for the same cases. "
            f"Pooled, they would describe no model. {remedy}{merging}"
        )
    if is_model:
        yield f"The column {name} may mark several models, whose rows were pooled. {remedy}"


def _scores_same_cases(cases: Cases, column: Column, levels: Levels) -> bool:
    """Whether every group holds the same cases, in a way that taking their mean does not account for."""
    sizes = np.bincount(levels.codes[levels.codes >= 0])
    if cases.chosen.id or sizes.min() < max(_FEWEST_CASES, sizes.max()):
        return False
    rows = np.argsort(levels.codes, kind="stable")[-sizes.sum() :].reshape(len(sizes), -1)
    ids = cases.repeats.cases
    if ids is None:
        labels = cases.classes.codes[rows]
        return bool((labels == labels[0]).all()) and is_irregular(labels[0])
    if names.repeat_number(column.name, levels.names[0]):
        return False
    # Models have names. Numbers may as well be visits, unless they share their folds, as a grid search does.
    if column.mostly_numbers and not names.suggests_model(column.name):
        if not cases.folds:
            return False
        ids = ids * len(cases.folds.names) + cases.folds.codes
    ids = np.sort(ids[rows], axis=1)
    return bool((ids == ids[0]).all())


def _count_doubts(cases: Cases) -> Iterator[str]:
    """A tally has each score at most once for each class, and a column of whole numbers."""
    for column in cases.others:
        name = quoted(column.name)
        if names.states_weight(column.name) and len(column.cells.unique()) > 1:
            yield (
                f"The weights in {name} were not applied. Only whole numbers can be, with "
                f"{option_name('count')}."
            )
    counts = [column for column in cases.others if _could_count(column)]
    if not counts:
        return
    scores, is_first = cases.scores[-1], cases.classes.codes == 0
    own, rest = pd.Index(scores[is_first]), pd.Index(scores[~is_first])
    shared = int(own.isin(rest).sum()) if own.is_unique and rest.is_unique else 0
    for column in counts:
        name, is_named = quoted(column.name), names.states_count(column.name)
        if is_named and 2 * shared >= min(len(own), len(rest)):
            raise ScoreFileError(
                f"The column {name} says how many cases each row stands for. Pass {option_name('count')} "
                "with it, or rename it if each row is one case."
            )
        if is_named or shared == len(own) == len(rest) >= _FEWEST_RATINGS:
            yield (
                f"Each row was read as one case. If {name} says how many it stands for, pass "
                f"{option_name('count')}."
            )


def _could_count(column: Column) -> bool:
    if column.describes_rows or column.is_selected or column.counts_rows:
        return False
    return column.holds_whole_numbers and not (column.numbers < 0).any() and bool((column.numbers > 1).any())
