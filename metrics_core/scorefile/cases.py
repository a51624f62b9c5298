"""The rows that count: those with a label, every score, and a count above 0."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from metrics_core.score_data import ScoreFileError
from metrics_core.scorefile.counting import counts_of
from metrics_core.scorefile.numbers import in_percent, scores_of
from metrics_core.scorefile.table import Column, Table
from metrics_core.scorefile.wording import counted, listed, quoted, rows_named


@dataclass(frozen=True, kw_only=True, eq=False)
class Chosen:
    """The columns that are read, and whether the user named them."""

    table: Table
    label: Column
    scores: list[Column]
    count: Column | None
    id: Column | None = None
    fold: Column | None = None
    guessed_label: bool
    guessed_score: bool


class Cases:
    """A row that lacks one score is left out for all, so that every column is judged on the same rows."""

    def __init__(self, chosen: Chosen) -> None:
        self.chosen, separator = chosen, chosen.table.separator
        self._scores = [scores_of(column, separator) for column in chosen.scores]
        rows = len(chosen.label.cells)
        self._counts = counts_of(chosen.count, separator) if chosen.count else np.ones(rows, dtype=np.uint8)
        self.usable: NDArray[np.bool_] = self._counts > 0
        for column, scores in zip(chosen.scores, self._scores, strict=True):
            if np.isnan(scores[self._counts > 0]).all():
                raise ScoreFileError(
                    f"The score column {quoted(column.name)} is empty. Pass --score with another column."
                )
            self.usable &= ~np.isnan(scores)
        if not self.usable.any():
            raise ScoreFileError(
                f"No row has a score in all of {listed(column.name for column in chosen.scores)}. "
                "Put each case's scores on one row."
            )

    def keep(self, rows: NDArray[np.bool_]) -> None:
        """`rows` has an entry for each row that is usable so far."""
        self.usable[self.usable.copy()] = rows

    @property
    def scores(self) -> list[NDArray[np.float64]]:
        return [scores[self.usable] for scores in self._scores]

    @property
    def others(self) -> list[Column]:
        used = (self.chosen.label, *self.chosen.scores, self.chosen.count)
        return [column.only(self.usable) for column in self.chosen.table.columns if column not in used]

    @property
    def skipped(self) -> int:
        return int(self._counts[~self.usable].sum())

    def repeated(self, values: NDArray[Any]) -> NDArray[Any]:
        """An entry for each case, from an entry for each usable row."""
        return values.repeat(self._counts[self.usable], axis=0) if self.chosen.count else values

    def notes(self, reading: str) -> Iterator[str]:
        """`reading` says which columns were read as what."""
        chosen = self.chosen
        yield from (*chosen.table.notes, reading)
        if any(map(in_percent, chosen.scores)):
            yield "Percentages are read as fractions: 50% is 0.5."
        if rows := chosen.label.cells.index[~self.usable & (self._counts > 0)].tolist():
            yield (
                f"Skipped {counted(len(rows), 'row')} with a missing label or score ({rows_named(rows)})."
                + self._gaps()
            )
        if chosen.count:
            total = counted(int(self._counts[self.usable].sum()), "case")
            yield f"Counts: {quoted(chosen.count.name)}, which add up to {total}."

    def _gaps(self) -> str:
        gaps = [
            f"{quoted(column.name)} lacks {lacking:,}"
            for column, scores in zip(self.chosen.scores, self._scores, strict=True)
            if (lacking := int(np.isnan(scores[self._counts > 0]).sum()))
        ]
        is_worth_saying = gaps and len(self._scores) > 1
        return (
            f" A row that lacks one score is skipped for all: {', '.join(gaps)}." if is_worth_saying else ""
        )
