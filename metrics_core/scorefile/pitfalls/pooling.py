"""Rows that are not one case each, from one model and one sample."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from metrics_core.score_data import ScoreFileError
from metrics_core.scorefile import names
from metrics_core.scorefile.classes import Classes
from metrics_core.scorefile.pitfalls.evidence import Reading
from metrics_core.scorefile.table import Column
from metrics_core.scorefile.wording import listed, quoted, where_option

_FEWEST_CASES = 10  # In a group, before a likeness between groups is more than chance.
_FEWEST_CHANGES = 4  # Of class down the rows. With fewer, the rows may just be sorted by class.
_FEWEST_RATINGS = 3


def pooling_doubts(reading: Reading) -> Iterator[str]:
    """Folds of a cross-validation hold different cases, all held out, so they are rightly pooled."""
    for column, groups in reading.groupings.items():
        if column.is_selected or column.is_row_names:
            continue
        yield from _split_doubts(column, groups)
        if not names.suggests_fold(column.name) and not all(map(names.suggests_fold, groups.names)):
            yield from _model_doubts(reading, column, groups)


def _remedy(column: Column, groups: Classes, example: str) -> str:
    return (
        f"Keep one of {listed(groups.names)}, as in {where_option(column.name, '=', example)}. "
        "To pool some on purpose, repeat --where for each."
    )


def _split_doubts(column: Column, groups: Classes) -> Iterator[str]:
    held_out = [value for value in groups.names if names.suggests_held_out(value)]
    training = [value for value in groups.names if names.suggests_training(value)]
    name = quoted(column.name)
    if training and held_out and len({*training, *held_out}) > 1:
        raise ScoreFileError(
            f"The column {name} marks training rows and held-out rows. Pooled, they would flatter the "
            f"model. {_remedy(column, groups, held_out[-1])}"
        )
    if len(groups.names) == 2 and names.flags_split(column.name):
        yield (
            f"The column {name} seems to mark training rows and held-out rows, which were pooled. "
            f"{_remedy(column, groups, groups.names[-1])}"
        )


def _model_doubts(reading: Reading, column: Column, groups: Classes) -> Iterator[str]:
    """Several models score the same cases, so each group has as many rows of each class."""
    labels, name = reading.data.labels, quoted(column.name)
    known = groups.codes >= 0
    tallies = np.bincount(2 * groups.codes[known] + labels[known], minlength=2 * len(groups.names))
    tallies = tallies.reshape(-1, 2)
    are_alike = bool(tallies.all() and (tallies == tallies[0]).all())
    repeats = are_alike and tallies[0].sum() >= _FEWEST_CASES and _repeats_cases(reading, column, groups)
    remedy = _remedy(column, groups, groups.names[0])
    if (are_alike and names.states_model(column.name)) or (repeats and names.suggests_model(column.name)):
        raise ScoreFileError(
            f"The column {name} marks {len(groups.names)} sets of scores for the same cases. "
            f"Pooled, they would describe no model. {remedy}"
        )
    if repeats:
        yield f"The same cases seem to return for each value of {name}, and all were pooled. {remedy}"
    elif names.states_model(column.name) and tallies.all():
        yield f"The column {name} may mark several models, whose rows were pooled. {remedy}"


def _repeats_cases(reading: Reading, column: Column, groups: Classes) -> bool:
    """Whether groups of one size have the same labels in the same order, or the same identifiers."""
    rows = np.argsort(groups.codes, kind="stable")[(groups.codes < 0).sum() :].reshape(len(groups.names), -1)
    labels = reading.data.labels[rows]
    if (labels == labels[0]).all() and _is_irregular(labels[0]):
        return True
    for other in reading.others:
        if other is not column and names.suggests_case_id(other.name):
            ids = np.sort(pd.factorize(other.cells)[0][rows], axis=1)
            if (ids == ids[0]).all() and np.diff(ids[0]).all():
                return True
    return False


def _is_irregular(labels: NDArray[np.bool_]) -> bool:
    """Sorted or alternating labels are alike in any balanced groups, so they prove nothing."""
    sequence = labels.tobytes()
    is_periodic = sequence.find(sequence[: len(sequence) // 2], 1) > 0
    return not is_periodic and int(np.diff(labels).sum()) >= _FEWEST_CHANGES


def count_doubts(reading: Reading) -> Iterator[str]:
    """A table of counts has each score at most once for each class, and a column of whole numbers."""
    data = reading.data
    if reading.is_counted or not reading.others:
        return
    is_tally, is_full = _tally_shape(data.scores[data.labels], data.scores[~data.labels])
    for column in reading.others:
        name, is_named = quoted(column.name), names.states_count(column.name)
        if names.states_weight(column.name) and len(column.cells.unique()) > 1:
            yield f"The weights in {name} were not applied. Only whole numbers can be, with --count."
        elif (is_named or is_full) and _could_count(column):
            if is_named and is_tally:
                raise ScoreFileError(
                    f"The column {name} says how many cases each row stands for. Pass --count with it, "
                    "or rename it if each row is one case."
                )
            yield f"Each row was read as one case. If {name} says how many it stands for, pass --count."


def _tally_shape(positives: np.ndarray, negatives: np.ndarray) -> tuple[bool, bool]:
    """Whether the classes share scores but repeat none, and whether they also share every score."""
    if not (pd.Index(positives).is_unique and pd.Index(negatives).is_unique):
        return False, False
    shared = int(pd.Index(positives).isin(negatives).sum())
    is_tally = 2 * shared >= min(len(positives), len(negatives))
    return is_tally, shared == len(positives) == len(negatives) >= _FEWEST_RATINGS


def _could_count(column: Column) -> bool:
    if column.is_identifier or column.is_selected or column.counts_rows:
        return False
    values = column.numbers[~np.isnan(column.numbers)]
    return bool(
        len(values) and (values >= 0).all() and (values == np.floor(values)).all() and (values != 1).any()
    )
