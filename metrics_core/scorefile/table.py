"""A file's cells as named columns, whatever kind of file it was."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from metrics_core.score_data import ScoreFileError
from metrics_core.scorefile import names
from metrics_core.scorefile.cells import any_number, class_name, is_empty, is_missing, is_number, plain
from metrics_core.scorefile.wording import listed, one_line, quoted
from metrics_core.sweep import Floats

_SAMPLE_SIZE = 200  # This many cells are enough to tell what kind of values a column holds.

Codes = NDArray[np.intp]


@dataclass(frozen=True, eq=False)
class Levels:
    """A column's distinct values. `codes` holds each row's index into `names`, or −1 for a missing cell."""

    names: list[str]
    codes: Codes

    @property
    def keys(self) -> list[str]:
        return [name.casefold() for name in self.names]

    def only(self, keys: list[str]) -> "Levels":
        """With the rows of every other level as missing."""
        places = [keys.index(key) if key in keys else -1 for key in self.keys]
        return Levels([self.names[self.keys.index(key)] for key in keys], np.array([*places, -1])[self.codes])


@dataclass(frozen=True, eq=False)
class Column:
    """`cells` is indexed by row number, as a spreadsheet shows it. `position` counts from 1."""

    name: str
    position: int
    cells: pd.Series
    has_heading: bool = True
    is_row_names: bool = False
    is_selected: bool = False  # The user has said which of its values to keep.

    def only(self, rows: NDArray[np.bool_]) -> "Column":
        return self if rows.all() else replace(self, cells=self.cells[rows])

    @property
    def parsed(self) -> bool:
        """Whether every cell is already a number or empty."""
        return self.cells.dtype.kind in "iuf"

    @property
    def spread(self) -> pd.Series:
        """Some cells from top to bottom."""
        return self.cells.iloc[:: max(1, len(self.cells) // _SAMPLE_SIZE)]

    @cached_property
    def sample(self) -> list[str]:
        """The text of some cells from top to bottom, without missing ones."""
        texts = map(plain, replace(self, cells=self.cells.dropna()).spread.tolist())
        return [text for text in texts if not is_missing(text)]

    @cached_property
    def mostly_numbers(self) -> bool:
        if self.parsed:
            return bool(self.cells.notna().any())
        numbers = sum(times for text, times in Counter(self.sample).items() if is_number(text))
        return bool(self.sample) and 2 * numbers >= len(self.sample)

    @cached_property
    def numbers(self) -> Floats:
        """NaN where there is no number. Text is read only roughly: `scores_of` is strict about it."""
        if self.parsed:
            values = self.cells.to_numpy()
            # Through its digits, a float32's 0.7 is 0.7 as in a CSV, and not 0.699999988.
            is_short = values.dtype.kind == "f" and values.dtype != np.float64
            return (values.astype(str) if is_short else values).astype(np.float64, copy=False)
        if not self.mostly_numbers:
            return np.full(len(self.cells), np.nan)
        codes, spellings = pd.factorize(self.cells)
        return np.array([*(any_number(plain(text)) for text in spellings.tolist()), None], np.float64)[codes]

    @cached_property
    def levels(self) -> Levels:
        """The distinct values in order of appearance, whatever their letter case, padding or spelling."""
        codes, spellings = pd.factorize(self.cells)
        found: dict[str, tuple[int, str]] = {}
        places = []
        for name in map(class_name, spellings.tolist()):
            key = name.casefold()
            places.append(-1 if is_empty(key) else found.setdefault(key, (len(found), name))[0])
        return Levels([name for _, name in found.values()], np.array([*places, -1])[codes])

    @property
    def holds_whole_numbers(self) -> bool:
        return bool(self.sample) and all(class_name(text).lstrip("-").isdigit() for text in set(self.sample))

    @cached_property
    def holds_folds(self) -> bool:
        """Whether the heading or the values, such as "Fold1", name the folds of a cross-validation."""
        if self.parsed:
            return (
                names.states_fold(self.name) or names.may_number_folds(self.name)
            ) and self.holds_whole_numbers
        return names.states_fold(self.name) or (
            bool(self.sample) and all(map(names.is_one_fold, self.sample))
        )

    @property
    def describes_rows(self) -> bool:
        """Whether it says which case, fold or repeat a row belongs to, and so is no label or score."""
        return self.is_identifier or self.holds_folds or names.states_repeat(self.name)

    @property
    def is_identifier(self) -> bool:
        return self.is_row_names or names.suggests_identifier(self.name) or names.states_case_id(self.name)

    @property
    def counts_rows(self) -> bool:
        """Whether it runs 0, 1, 2, … or 1, 2, 3, … down the rows."""
        return self.parsed and self.numbers[0] in (0, 1) and bool((np.diff(self.numbers) == 1).all())


@dataclass(frozen=True)
class Table:
    columns: list[Column]
    separator: str | None = None
    notes: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()

    def named(self, name: str, option: str) -> Column:
        """The column with this name, or else with it in another letter case, or else at this position."""
        wanted = one_line(name)
        found = (
            [column for column in self.columns if column.name == wanted]
            or [column for column in self.columns if _folded(column.name) == _folded(wanted)]
            or [column for column in self.columns if str(column.position) == wanted]
        )
        if not found:
            choices = listed(column.name for column in self.columns)
            raise ScoreFileError(f"There is no column {quoted(name)}. Pass {option} with one of: {choices}.")
        if len(found) > 1:
            positions = " or ".join(str(column.position) for column in found)
            raise ScoreFileError(
                f"{len(found)} columns are named {quoted(name)}. Pass {option} with a position: {positions}."
            )
        return found[0]


def _folded(name: str) -> str:
    return plain(name).casefold()


def as_cells(column: pd.Series) -> pd.Series:
    """A column of any type as numpy's numbers, or else as text, with NaN for an empty cell."""
    if isinstance(column.dtype, pd.CategoricalDtype):
        values = np.array([*map(_as_cell, column.cat.categories), np.nan], dtype=object)[column.cat.codes]
    elif column.dtype.kind in "iuf":
        return pd.Series(column.to_numpy())
    else:
        values = column.to_numpy(object, na_value=np.nan)
        if not set(map(type, values)) <= {int, float}:
            values = np.array([_as_cell(cell) for cell in values], dtype=object)
    cells = pd.Series(values, dtype=object)
    return cells.infer_objects() if set(map(type, values)) <= {int, float} else cells


def _as_cell(value: object) -> object:
    if isinstance(value, np.ndarray) and value.size == 1:  # numpy would print only eight digits.
        value = str(value.flat[0])
    if type(value) in (int, float):
        return value
    return (value.decode(errors="replace") if isinstance(value, bytes) else str(value)) or np.nan
