"""Cases that have several rows, as in repeated cross-validation or with several samples of one patient."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from metrics_core.option_names import option_name
from metrics_core.scorefile import names
from metrics_core.scorefile.cells import is_missing
from metrics_core.scorefile.table import Codes, Column
from metrics_core.scorefile.wording import quoted
from metrics_core.sweep import Floats

_COINCIDENCE = 0.001  # Labels that would agree by chance more often than this do not show repeated cases.
_ROWS_SCREENED = 20_000  # Most columns that are no ids show it within this many rows.
_FEWEST_CHANGES = 4  # Labels that change less often than this down the rows may just be sorted by class.
_DIGITS_OF_A_MEAN = 12  # Rounding to these keeps equal means tied, in whatever order they were added up.


@dataclass(frozen=True, eq=False)
class Repeats:
    """`cases` numbers each row's case in order of appearance, and is `None` if no rows are to be merged."""

    cases: Codes | None = None
    independent: bool = True
    notes: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()

    @cached_property
    def _first_rows(self) -> Codes | slice:
        return slice(None) if self.cases is None else np.flatnonzero(~pd.Index(self.cases).duplicated())

    def first(self, values: NDArray[Any]) -> NDArray[Any]:
        return values[self._first_rows]

    def agree_on(self, values: NDArray[Any]) -> bool:
        """Whether all the rows of each case have the same value."""
        return self.cases is None or bool((self.first(values)[self.cases] == values).all())

    def mean(self, scores: Floats) -> Floats:
        if self.cases is None:
            return scores
        means = np.bincount(self.cases, scores / np.bincount(self.cases)[self.cases])
        return np.array([float(f"{mean:.{_DIGITS_OF_A_MEAN}g}") for mean in means.tolist()])


def find_repeats(given: Column | None, others: list[Column], labels: Codes) -> Repeats:
    """Merge the rows of each id if they agree in label. If they do not, the rows are not independent.

    Without a `given` column, one of the `others` is an id if its name says so, or if it is an index whose
    repeated values agree in label too often for chance. Of several, the one with the fewest cases is used.
    """
    candidates = [given] if given else [column for column in others if _may_be_id(column, labels)]
    numbered = [(column, _case_numbers(column)) for column in candidates if not column.cells.is_unique]
    warnings: tuple[str, ...] = ()
    for column, cases in sorted(numbered, key=lambda pair: pair[1].max()):
        size, name = int(cases.max()) + 1, quoted(column.name)
        is_named = column is given or names.states_case_id(column.name)
        # A column with hardly more values than there are classes is a category, whatever it is called.
        if size == len(cases) or (column is not given and size <= labels.max() + 1):
            continue
        differing = np.flatnonzero(Repeats(cases).first(labels)[cases] != labels)
        if not len(differing) and (is_named or _agree_beyond_chance(column, cases, labels)):
            note = (
                f"Ids: {name}, by which the {len(cases):,} rows are {size:,} cases. "
                "Each case counts once, with its mean score."
            )
            return Repeats(cases, not warnings, (note,), warnings)
        if len(differing) and is_named and not warnings:
            rows = column.cells.index[[np.argmax(cases == cases[differing[0]]), differing[0]]]
            warnings = (
                f"Rows {rows[0]:,} and {rows[1]:,} have the same {name} but different labels, so the rows "
                "are not independent, and no interval or verdict is given. Keep one row for each, or pass "
                f"{option_name('id')} if another column says which case a row is about.",
            )
    return Repeats(independent=not warnings, warnings=warnings)


def _may_be_id(column: Column, labels: Codes) -> bool:
    if (
        not column.is_identifier
        or column.is_selected
        or column.holds_folds
        or names.suggests_model(column.name)
    ):
        return False
    if names.states_case_id(column.name):
        return True
    top = pd.Series(labels[:_ROWS_SCREENED]).groupby(
        column.cells.iloc[:_ROWS_SCREENED].to_numpy(), sort=False
    )
    return not (top.nunique() > 1).any()


def _case_numbers(column: Column) -> Codes:
    """Ids are compared without padding or letter case. A row without one is a case of its own."""
    ids, spellings = pd.factorize(column.cells)
    if not column.parsed:
        keys = [str(spelling).strip().casefold() for spelling in spellings.tolist()]
        merged = pd.factorize(np.array([None if is_missing(key) else key for key in keys], dtype=object))[0]
        ids = np.append(merged, -1)[ids]
    return pd.factorize(np.where(ids < 0, -1 - np.arange(len(ids)), ids))[0]


def _agree_beyond_chance(column: Column, cases: Codes, labels: Codes) -> bool:
    # A row counter starts again in each joined file, and sorted labels then agree with it by design.
    restarts = column.parsed and np.median(np.diff(column.numbers)) == 1
    if restarts and not is_irregular(Repeats(cases).first(labels)):
        return False
    shares = np.bincount(labels) / len(labels)
    sizes, times = np.unique(np.bincount(cases), return_counts=True)
    chances = np.logaddexp.reduce(sizes[:, None] * np.log(shares), axis=1)
    return bool(chances @ times < math.log(_COINCIDENCE))


def is_irregular(labels: Codes) -> bool:
    """Whether the labels are neither sorted nor periodic, so that meeting them again proves a repeat."""
    sequence = labels.astype(np.uint8).tobytes()
    is_periodic = sequence.find(sequence[: len(sequence) // 2], 1) > 0
    changes = int(np.count_nonzero(np.diff(labels)))
    return not is_periodic and changes >= max(_FEWEST_CHANGES, int(labels.max()) + 1)
