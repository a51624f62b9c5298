"""From the chosen columns to cases: which rows count, and how many times."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from metrics_core.option_names import option_name
from metrics_core.partition import Folds, Partition
from metrics_core.score_data import ScoreFileError
from metrics_core.scorefile.classes import checked_classes
from metrics_core.scorefile.folds import Scorings, Splitting, find_folds, refuse_contradiction, scorings_of
from metrics_core.scorefile.groups import checked_groups, refuse_divided_cases
from metrics_core.scorefile.numbers import counts_of, in_percent, scores_of
from metrics_core.scorefile.repeats import find_repeats
from metrics_core.scorefile.table import Column, Levels, Table
from metrics_core.scorefile.wording import counted, listed, quoted, rows_named
from metrics_core.sweep import Floats


@dataclass(frozen=True, kw_only=True, eq=False)
class Chosen:
    """The columns that are read. A guessed one was chosen by the reader, and not named by the user."""

    table: Table
    label: Column
    scores: list[Column]
    count: Column | None = None
    id: Column | None = None
    fold: Column | None = None
    by: Column | None = None
    splitting: Splitting = field(default_factory=Splitting)
    guessed_label: bool = False
    guessed_score: bool = False

    @property
    def free(self) -> list[Column]:
        """The columns that hold scores, or might."""
        taken = (self.label, self.count, self.id, self.fold, self.by)
        return [column for column in self.table.columns if column not in taken]


class Cases:
    """The usable rows: those with a label, every score, a count above 0, and a group if groups are asked for.

    `label`, `classes`, `scores`, `others`, `folds` and `by` have an entry for each usable row. A row may
    stand for several cases, and a case may have several rows, so `per_case` and `case_scores` give the final
    entries.

    `scored_classes` are labels, such as "none", that are classes because a column is named after them.
    """

    def __init__(self, chosen: Chosen, scored_classes: frozenset[str]) -> None:
        self.chosen, separator = chosen, chosen.table.separator
        rows = len(chosen.label.cells)
        self._counts = counts_of(chosen.count, separator) if chosen.count else np.ones(rows, dtype=np.int64)
        scores = [scores_of(column, separator) for column in chosen.scores]
        self._gaps = [np.isnan(own) & (self._counts > 0) for own in scores]
        self.usable = self._rows_with_scores()
        if chosen.by:
            # Left in the totals, such rows could be found by subtracting the groups.
            self.usable[self.usable.copy()] = checked_groups(chosen.by.only(self.usable)).codes >= 0
        found = checked_classes(chosen.label.only(self.usable), also=scored_classes)
        self.usable[self.usable.copy()] = found.codes >= 0
        self.classes = Levels(found.names, found.codes[found.codes >= 0])
        self.label = chosen.label.only(self.usable)
        self.scores = [own[self.usable] for own in scores]
        positions = {column.position for column in chosen.scores}
        self.others = [c.only(self.usable) for c in chosen.free if c.position not in positions]
        self.by = chosen.by and chosen.by.only(self.usable)
        given_fold, given_id = (column and column.only(self.usable) for column in (chosen.fold, chosen.id))
        self.folds = find_folds(given_fold, self.others)
        self.repeats = find_repeats(given_id, [] if chosen.count else self.others, self.classes.codes)
        self.independent = self.repeats.independent and not chosen.splitting.has_related_rows
        if self.by:
            refuse_divided_cases(self.by, self.repeats)

    def _rows_with_scores(self) -> NDArray[np.bool_]:
        """A row that lacks one score is left out for all, so that every column is judged on the same rows."""
        for column, gaps in zip(self.chosen.scores, self._gaps, strict=True):
            if gaps.sum() == np.count_nonzero(self._counts):
                raise ScoreFileError(
                    f"The score column {quoted(column.name)} is empty. Pass {option_name('score')} with "
                    "another column."
                )
        usable: NDArray[np.bool_] = (self._counts > 0) & ~np.any(self._gaps, axis=0)
        if not usable.any():
            raise ScoreFileError(
                f"No row has a score in all of {listed(column.name for column in self.chosen.scores)}. "
                "Put each case's scores on one row."
            )
        return usable

    @property
    def skipped(self) -> int:
        return int(self._counts[~self.usable].sum())

    def per_case(self, values: NDArray[Any]) -> NDArray[Any]:
        """An entry for each case, from an entry for each usable row. A case's first row speaks for it."""
        if self.chosen.count:
            return values.repeat(self._counts[self.usable], axis=0)
        return self.repeats.first(values)

    @property
    def case_scores(self) -> list[Floats]:
        return list(map(self.per_case if self.chosen.count else self.repeats.mean, self.scores))

    @cached_property
    def case_groups(self) -> Partition | None:
        if self.by is None:
            return None
        return Partition.in_order(self.by.name, self.by.levels.names, self.per_case(self.by.levels.codes))

    @cached_property
    def _fold_parts(self) -> Partition | Scorings | None:
        if self.folds is None:
            return None
        if not self.repeats.agree_on(self.folds.codes):
            return scorings_of(self.folds, self.repeats, self.others)
        return Partition.in_order(self.folds.column.name, self.folds.names, self.per_case(self.folds.codes))

    def case_folds(self, *scores: Floats) -> Folds | None:
        """The folds, for one model's column of scores or its column for each class."""
        found, splitting = self._fold_parts, self.chosen.splitting
        if found is None:
            return None
        parts = found if isinstance(found, Partition) else found.parts
        folds = Folds(
            parts, test_to_train=splitting.test_to_train, keep_related_rows=splitting.has_related_rows
        )
        if isinstance(found, Partition):
            return folds
        means = [found.rows.mean(own) for own in scores]
        return replace(folds, cases=found.cases, scores=np.column_stack(means) if means[1:] else means[0])

    def check_folds(self, labels: NDArray[np.bool_], scores: Floats, name: str) -> None:
        """Refuse a column of scores, given for each usable row, whose folds contradict its pooled AUC."""
        if self.folds:
            rows = np.arange(len(labels)).repeat(self._counts[self.usable])
            refuse_contradiction(
                replace(self.folds, codes=self.folds.codes[rows]), labels[rows], scores[rows], name
            )

    def label_doubt(self, doubt: str) -> Iterator[str]:
        """Refuse a doubtful label column that the reader chose, but only warn of one that the user named."""
        if self.chosen.guessed_label:
            raise ScoreFileError(doubt)
        yield doubt

    @property
    def warnings(self) -> tuple[str, ...]:
        return (*self.chosen.table.warnings, *self.repeats.warnings)

    def notes(self, reading: str) -> Iterator[str]:
        """`reading` is the sentence that says which columns were read as what."""
        chosen = self.chosen
        yield from (*chosen.table.notes, reading)
        if any(map(in_percent, chosen.scores)):
            yield "Percentages are read as fractions: 50% is 0.5."
        if rows := chosen.label.cells.index[~self.usable & (self._counts > 0)].tolist():
            lacked = "label, score or group" if chosen.by else "label or score"
            note = f"Skipped {counted(len(rows), 'row')} with a missing {lacked} ({rows_named(rows)})."
            lacking = zip(chosen.scores, np.sum(self._gaps, axis=1), strict=True)
            gaps = ", ".join(f"{quoted(column.name)} lacks {size:,}" for column, size in lacking if size)
            several = gaps and len(chosen.scores) > 1
            yield f"{note} A row that lacks one score is skipped for all: {gaps}." if several else note
        if chosen.count:
            total = counted(int(self._counts[self.usable].sum()), "case")
            yield f"Counts: {quoted(chosen.count.name)}, which add up to {total}."
        if self.folds:
            parts, name = self._fold_parts, quoted(self.folds.column.name)
            if parts is None:
                yield (
                    f"The folds in {name} are not used, because repeats share their names. Give each fold of "
                    "each repeat a name of its own, or add a column 'repeat'."
                )
            else:
                count = len((parts if isinstance(parts, Partition) else parts.parts).names)
                yield f"Folds: {name}, with {counted(count, 'fold')}."
        if chosen.splitting.has_related_rows:
            yield "Rows that share a value of `groups` are related, so only the folds can test a difference."
        if self.by:
            note = f"Groups: {quoted(self.by.name)}, with {listed(self.by.levels.names)}."
            yield f"{note} A cell such as NA or null counts as missing." if rows else note
        yield from self.repeats.notes
