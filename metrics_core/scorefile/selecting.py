"""Keeping only the rows that meet conditions such as `split=test` or `score!=999`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from metrics_core.option_names import option_name
from metrics_core.score_data import ScoreFileError
from metrics_core.scorefile.cells import any_number, class_key, class_name, is_empty
from metrics_core.scorefile.table import Column, Table
from metrics_core.scorefile.wording import counted, listed, quoted

_CONDITION = re.compile(r"(?P<column>.+?)(?P<sign>!=|==?)(?P<value>.*)", re.DOTALL)


@dataclass(frozen=True)
class _Condition:
    column: Column
    keeps: bool
    value: str

    def __str__(self) -> str:
        return f"{quoted(self.column.name)} is {'' if self.keeps else 'not '}{quoted(self.value)}"


def selected(table: Table, where: Iterable[str]) -> Table:
    """Values wanted of one column are alternatives. All other conditions must hold together."""
    conditions = [_condition(table, text) for text in where]
    if not conditions:
        return table
    kept = np.ones(len(table.columns[0].cells), dtype=bool)
    wanted: dict[Column, list[_Condition]] = {}
    for condition in conditions:
        if condition.keeps:
            wanted.setdefault(condition.column, []).append(condition)
        else:
            kept &= ~_matches(condition)
    for alternatives in wanted.values():
        kept &= np.any([_matches(condition) for condition in alternatives], axis=0)
    clauses = [" or ".join(map(str, alternatives)) for alternatives in wanted.values()]
    told = ", and ".join([*clauses, *(str(condition) for condition in conditions if not condition.keeps)])
    if not kept.any():
        raise ScoreFileError(f"There is no row where {told}. Change {option_name('where')}.")
    return replace(
        table,
        columns=[replace(column.only(kept), is_selected=column in wanted) for column in table.columns],
        notes=(*table.notes, f"Kept {counted(int(kept.sum()), 'row')} of {len(kept):,}, where {told}."),
    )


def _condition(table: Table, text: str) -> _Condition:
    match = _CONDITION.fullmatch(text)
    if not match:
        raise ScoreFileError(
            f"{option_name('where')} takes COLUMN=VALUE or COLUMN!=VALUE, not {quoted(text)}."
        )
    return _Condition(
        table.named(match["column"], option_name("where")), match["sign"] != "!=", match["value"].strip()
    )


def _matches(condition: _Condition) -> NDArray[np.bool_]:
    """A value that no row has is a slip, even after `!=`, where it would keep every row."""
    column, wanted = condition.column, _key(condition.value)
    if column.parsed and isinstance(wanted, float):
        matches = column.numbers == wanted
    else:
        codes, spellings = pd.factorize(column.cells)
        matches = np.array([*(_key(spelling) == wanted for spelling in spellings), wanted is None])[codes]
    if not matches.any():
        values = listed(map(class_name, column.cells.dropna().unique()))
        remedy = (
            f"Pass {option_name('where')} with one of its values: {values}."
            if values
            else "The column is empty."
        )
        raise ScoreFileError(f"No row has {quoted(condition.value)} in {quoted(column.name)}. {remedy}")
    return matches


def _key(cell: object) -> str | float | None:
    """Equal for one word in any letter case, one number in any spelling, and all missing cells."""
    text = class_key(cell)
    if is_empty(text):
        return None
    value = any_number(text)
    return text if value is None else value
