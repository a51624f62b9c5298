"""A column of cells as scores, or as counts."""

import math
import re

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from metrics_core.option_names import option_name
from metrics_core.score_data import ScoreFileError
from metrics_core.scorefile.cells import is_missing, is_number, number, plain
from metrics_core.scorefile.limits import MAX_ROWS
from metrics_core.scorefile.table import Column
from metrics_core.scorefile.wording import quoted
from metrics_core.sweep import Floats

_TRUTH_VALUES = {"true": 1.0, "false": 0.0}
_ROUNDING_ERROR = 1e-6  # Single-precision arithmetic can push a probability this far past 0 or 1.
_SEVERAL_NUMBERS = re.compile(r"\[\s*[-+.\de]+[, ]+[-+.\d]")


def scores_of(column: Column, separator: str | None) -> Floats:
    """Finite numbers, with NaN for missing ones."""
    scores = column.numbers if column.parsed else _from_text(column, separator)
    for place in np.flatnonzero(np.isinf(scores))[:1]:
        raise ScoreFileError(
            f"Row {column.cells.index[place]:,} has an infinite score in {quoted(column.name)}. "
            "Replace it with a finite number, or empty the cell to skip the row."
        )
    low, high = np.fmin.reduce(scores), np.fmax.reduce(scores)
    overshoot = max(-low, high - 1)
    return scores.clip(0, 1) if 0 < overshoot <= _ROUNDING_ERROR * min(1, high - low) else scores


def counts_of(column: Column, separator: str | None) -> NDArray[np.int64]:
    """How many cases each row stands for. Each case becomes a row, so the limit on rows applies."""
    counts = column.numbers
    if not column.parsed:
        marks = ",." if separator == ";" else ".,"  # Semicolons go with decimal commas.
        codes, spellings = pd.factorize(column.cells)
        counts = np.array([*(_count(plain(spelling), marks) for spelling in spellings), math.nan])[codes]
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
        raise ScoreFileError(
            f"Every count in {quoted(column.name)} is 0. Pass {option_name('count')} with another column."
        )
    return counts.astype(np.int64)


def _count(text: str, decimal_marks: str) -> float:
    readings = [value for mark in decimal_marks if (value := number(text, mark)) is not None]
    return readings[0] if readings and not text.endswith("%") else math.nan


def in_percent(column: Column) -> bool:
    return not column.parsed and any(text.endswith("%") for text in column.sample)


def _from_text(column: Column, separator: str | None) -> Floats:
    cells = column.cells.to_numpy(object, na_value=math.nan)
    is_text = np.array([type(cell) is not float for cell in cells], dtype=bool)
    texts = [plain(cell) for cell in cells[is_text]]
    rows = column.cells.index.to_numpy()[is_text]
    decimal = _decimal_mark(texts, column.name, separator)
    values = [number(text, decimal) for text in texts]
    for place, value in enumerate(values):
        if value is None:
            values[place] = _other_value(texts[place], int(rows[place]), column)
    scores = np.empty(len(cells))
    scores[is_text], scores[~is_text] = values, cells[~is_text]
    if in_percent(column):
        bare = np.ones(len(cells), dtype=bool)
        bare[is_text] = [not text.endswith("%") for text in texts]
        for place in np.flatnonzero(bare & (np.abs(scores) > 1))[:1]:
            raise ScoreFileError(
                f"Row {column.cells.index[place]:,} has {quoted(cells[place])} among the percentages of "
                f"{quoted(column.name)}. Write every score with a % sign, or none."
            )
    return scores


def _other_value(text: str, row: int, column: Column) -> float:
    name = column.name
    if is_missing(text):
        return math.nan
    if text.casefold() in _TRUTH_VALUES:
        return _TRUTH_VALUES[text.casefold()]
    if is_number(text):
        raise ScoreFileError(
            f"The column {quoted(name)} mixes decimal points and decimal commas: row {row:,} has "
            f"{quoted(text)}. Write every score the same way."
        )
    if _SEVERAL_NUMBERS.search(text):
        raise ScoreFileError(
            f"Row {row:,} has several numbers in one cell of {quoted(name)}: {quoted(text)}. "
            "Save only the positive class's, as in predict_proba(X)[:, 1]."
        )
    is_on_top = row == column.cells.index[0] and column.mostly_numbers
    remedy = (
        "If the header has several rows, keep only the names. Otherwise correct" if is_on_top else "Correct"
    )
    raise ScoreFileError(
        f"Row {row:,} has {quoted(text)} in the score column {quoted(name)}, which is not a number. "
        f"{remedy} it, empty the cell to skip the row, or pass {option_name('score')} with another column."
    )


def _decimal_mark(texts: list[str], name: str, separator: str | None) -> str:
    """The mark shown by the first cell that can be read in only one way."""
    doubtful = None
    for text in texts:
        if "," in text or "." in text:
            by_point, by_comma = number(text, "."), number(text, ",")
            if (by_point is None) != (by_comma is None):
                return "," if by_point is None else "."
            if by_point is not None and "," in text:
                doubtful = doubtful or text
    if doubtful is None:
        return "."
    if separator == ";":  # Semicolons are what programs use where the comma is the decimal mark.
        return ","
    raise ScoreFileError(
        f"In the column {quoted(name)}, the comma of {quoted(doubtful)} could mark decimals or thousands. "
        "Save the scores with a decimal point and no thousands separator."
    )
