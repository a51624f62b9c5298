"""A column that says how many cases each row stands for."""

import math

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from metrics_core.score_data import ScoreFileError
from metrics_core.scorefile.cells import is_missing, number, plain
from metrics_core.scorefile.limits import MAX_ROWS
from metrics_core.scorefile.table import Column
from metrics_core.scorefile.wording import quoted


def counts_of(column: Column, separator: str | None) -> NDArray[np.int64]:
    """Each case becomes a row, so their sum is held to the limit on rows."""
    counts = column.numbers if column.parsed else _from_text(column, separator)
    for place in np.flatnonzero(~np.isfinite(counts) | (counts < 0) | (counts != np.floor(counts)))[:1]:
        cell = column.cells.iloc[place]
        found = "nothing" if pd.isna(cell) or is_missing(plain(cell)) else quoted(cell)
        raise ScoreFileError(
            f"Row {column.cells.index[place]:,} has {found} in the count column {quoted(column.name)}. "
            "A count is a whole number of cases, 0 or more, such as 1200."
        )
    if counts.max() > MAX_ROWS or counts.sum() > MAX_ROWS:
        raise ScoreFileError(
            f"The counts in {quoted(column.name)} add up to more than {MAX_ROWS:,} cases, the limit. "
            "Use a random sample."
        )
    if not counts.any():
        raise ScoreFileError(f"Every count in {quoted(column.name)} is 0. Pass --count with another column.")
    return counts.astype(np.int64)


def _from_text(column: Column, separator: str | None) -> NDArray[np.float64]:
    marks = ",." if separator == ";" else ".,"  # Semicolons go with decimal commas.
    codes, spellings = pd.factorize(column.cells)
    return np.array([*(_count(plain(spelling), marks) for spelling in spellings), math.nan])[codes]


def _count(text: str, decimal_marks: str) -> float:
    readings = [value for mark in decimal_marks if (value := number(text, mark)) is not None]
    return readings[0] if readings and not text.endswith("%") else math.nan
