"""One model's scores with a column for each class: finding the columns by name, and making them rankable."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from metrics_core.option_names import option_name
from metrics_core.score_data import ScoreFileError
from metrics_core.scorefile import names
from metrics_core.scorefile.cells import plain
from metrics_core.scorefile.numbers import scores_of
from metrics_core.scorefile.table import Column
from metrics_core.scorefile.wording import listed, quoted
from metrics_core.sweep import Floats

# Words, numbers, and the signs that tell "A+" from "A-" or "-1" from "1". A joining hyphen is none of them.
_TOKEN = re.compile(r"[^\W\d_]+|\d+|[^\w\s.()\[\]-]|(?<![^\W_])-|-(?![^\W_])")
_MOST_TOKENS = 40  # Every run of words in a heading is tried, so a very long heading is cut short.
_ROUNDING = 0.0051  # A probability written with two decimals is off by no more than this.
_SATURATED = 30  # Beyond these log-odds, different probabilities would be stored as one number.

# What stands before and after the class in a column's name, such as ("p", "") for "p_cat".
_Pattern = tuple[str, str]


@dataclass(frozen=True, eq=False)
class ClassTable:
    """`columns` are by class. `spare` are other columns in the same pattern, for classes that no row has.

    Margins, such as those of an SVM, are ranked as they are, even though they resemble logits.
    """

    columns: dict[str, Column]
    spare: dict[str, Column] = field(default_factory=dict)
    are_margins: bool = False
    notes: tuple[str, ...] = ()

    @cached_property
    def values(self) -> Floats:
        """A row for each class."""
        return np.array([column.numbers for column in self.columns.values()])

    @property
    def adds_up(self) -> bool:
        """Whether the columns are probabilities or percentages of one whole, or the logarithms of them."""
        values, size = self.values, len(self.columns)
        if not (values < 0).any():
            return any(not strays_from_one(values.sum(axis=0) / whole, size).any() for whole in (1, 100))
        return not (values > 0).any() and not strays_from_one(np.exp(values).sum(axis=0), size).any()

    @property
    def is_named_logits(self) -> bool:
        """A logistic model's probabilities may be called "logit" too, but they stay within 0 to 1."""
        are_named = all(names.states_logit(column.name) for column in self.columns.values())
        return are_named and not _are_shares(self.values)

    @property
    def are_logits(self) -> bool:
        return not self.are_margins and (self.is_named_logits or bool((self.values < 0).any()))

    def with_spare(self) -> "ClassTable":
        columns = sorted((self.columns | self.spare).items(), key=lambda item: item[1].position)
        return ClassTable(dict(columns))

    def completed(self) -> "ClassTable":
        """With the spare columns that evidently belong: logits, or shares that bring the sum to 1."""
        if not self.spare or self.adds_up:
            return replace(self, spare={})
        if self.is_named_logits:
            return self.with_spare()
        shares = {n: c for n, c in self.spare.items() if _are_shares(c.numbers)}
        whole = replace(self, spare=shares).with_spare()
        return whole if whole.adds_up else self

    def rankable(self, separator: str | None = None) -> "ClassTable":
        """Turn logits into probabilities, since a logit means nothing without the others in its row."""
        if not self.are_logits:
            return self
        logits = np.array([scores_of(column, separator) for column in self.columns.values()])
        with np.errstate(invalid="ignore"):  # A missing logit leaves its whole row missing.
            rests = [np.logaddexp.reduce(np.delete(logits, k, axis=0)) for k in range(len(logits))]
        odds = logits - rests
        is_saturated = bool((np.abs(odds) > _SATURATED).any())
        scores = odds if is_saturated else 1 / (1 + np.exp(-odds))
        columns = {
            name: replace(column, cells=pd.Series(own, column.cells.index))
            for (name, column), own in zip(self.columns.items(), scores, strict=True)
        }
        note = (
            f"{listed(dict.fromkeys(column.name for column in columns.values()))}: read as logits, and "
            f"turned into {'log-odds' if is_saturated else 'probabilities'} by softmax."
        )
        return ClassTable(columns, are_margins=is_saturated, notes=(note,))


def strays_from_one(totals: Floats, classes: int) -> NDArray[np.bool_]:
    return np.abs(totals - 1) > _ROUNDING * classes


def class_tables(classes: list[str], columns: list[Column]) -> list[ClassTable]:
    """The fullest sets of columns that are named after the classes in one pattern, such as "p_cat"."""
    by_spelling = {"".join(_tokens(name)): name for name in classes}
    readings = {column: list(_readings(column.name)) for column in columns if column.has_heading}
    families: dict[_Pattern, dict[str, Column]] = defaultdict(dict)
    for column, own in readings.items():
        for pattern, middle in own:
            if (name := by_spelling.get(middle)) and column.mostly_numbers:
                if name in families[pattern]:  # The same heading comes twice when two tables are joined.
                    pattern = (pattern[0], f"{pattern[1]} again")
                families[pattern][name] = column
    fullest = max(map(len, families.values()), default=0)

    def spare(pattern: _Pattern, family: dict[str, Column]) -> dict[str, Column]:
        name, example = next(iter(family.items()))
        before, found, after = example.name.casefold().rpartition(name.casefold())
        start, end = (len(before), -len(after) or None) if found else (0, None)
        return {
            column.name[start:end]: column
            for column, own in readings.items()
            if pattern in dict(own) and column not in family.values() and column.mostly_numbers
        }

    return [
        ClassTable(own, spare(pattern, own)) for pattern, own in families.items() if len(own) == fullest > 1
    ]


def one_model(tables: list[ClassTable]) -> ClassTable:
    """Features or logits may be named after the classes too, but only probabilities add up to 1."""
    likely = tables if len(tables) == 1 else [table for table in tables if table.adds_up]
    if len(likely) == 1:
        return likely[0]
    name = next(iter(tables[0].columns))
    rivals = [table.columns[name].name for table in tables if name in table.columns]
    raise ScoreFileError(
        f"The class {quoted(name)} has several score columns: {listed(rivals)}. Several models cannot be "
        f"compared on several classes at once. Pass {option_name('score')} for each column of one model, or "
        f"compare the models on one class, with {option_name('positive')} and a {option_name('score')} for "
        "each."
    )


def refuse_other_numbering(classes: list[str], columns: list[Column]) -> None:
    """Refuse labels that count from 1 beside columns that count from 0, or the reverse."""
    numberings = [[str(start + place) for place in range(len(classes))] for start in (0, 1)]
    for start, numbering in enumerate(numberings):
        if set(classes) != set(numberings[1 - start]):
            continue
        for table in class_tables(numbering, columns):
            is_full = len(table.columns) == len(classes) and table.spare.keys().isdisjoint(classes)
            if is_full and (table.adds_up or table.is_named_logits or len(classes) > 2):
                raise ScoreFileError(
                    f"The labels count from {1 - start}, but the columns "
                    f"{listed(column.name for column in table.columns.values())} count from {start}. "
                    "Rename each column after its class."
                )


def _are_shares(values: Floats) -> bool:
    return not ((values < 0) | (values > 1)).any()


def _tokens(name: str) -> list[str]:
    return _TOKEN.findall(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", plain(name)).casefold())


def _readings(name: str) -> Iterator[tuple[_Pattern, str]]:
    """Each run of words in the name, with what surrounds it."""
    tokens = _tokens(name)[:_MOST_TOKENS]
    for start, end in combinations(range(len(tokens) + 1), 2):
        yield (" ".join(tokens[:start]), " ".join(tokens[end:])), "".join(tokens[start:end])
