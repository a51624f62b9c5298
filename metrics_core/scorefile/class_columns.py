"""Among three or more classes, which column holds the score of which."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from metrics_core.score_data import ScoreFileError
from metrics_core.scorefile.cells import MISSING_OR_CLASS, plain
from metrics_core.scorefile.classes import Classes, classes_of
from metrics_core.scorefile.table import Column
from metrics_core.scorefile.wording import listed, quoted
from metrics_core.sweep import Floats

# Words, numbers, and the signs that tell "A+" from "A-" or "-1" from "1". A joining hyphen is none of them.
_TOKEN = re.compile(r"[^\W\d_]+|\d+|[^\w\s.()\[\]-]|(?<![^\W_])-|-(?![^\W_])")
_UNNAMED = re.compile(r"column \d+")
_MOST_TOKENS = 40
_ROUNDING = 0.005  # Of a probability written with two decimals.

# What stands before and after the class in a column's name, such as ("p", "") for "p_cat".
Pattern = tuple[str, str]


def class_columns(label: Column, columns: list[Column]) -> tuple[Classes | None, list[dict[str, Column]]]:
    """The classes, and the fullest sets of columns that are named after them in one pattern.

    A label such as "none" is a class if it has a column, and otherwise a missing label.
    """
    every = classes_of(label, also=MISSING_OR_CLASS)
    if every is None or len(every.names) <= 2:
        return every, []
    by_spelling = {"".join(_tokens(name)): name for name in every.names}
    families: dict[Pattern, dict[str, Column]] = defaultdict(dict)
    for column in filter(_may_score, columns):
        for pattern, middle in _readings(column.name):
            if name := by_spelling.get(middle):
                if name in families[pattern]:  # The same heading twice, as when two tables are joined.
                    pattern = (pattern[0], f"{pattern[1]} again")
                families[pattern][name] = column
    fullest = max(map(len, families.values()), default=0)
    found = [family for family in families.values() if len(family) == fullest > 1]
    scored = MISSING_OR_CLASS.intersection(name.casefold() for family in found for name in family)
    return classes_of(label, also=scored) if found else classes_of(label), found


def one_model(families: list[dict[str, Column]]) -> dict[str, Column]:
    """Features or logits may be named after the classes too, but only probabilities add up to 1."""
    if len(families) == 1:
        return families[0]
    whole = [family for family in families if _are_whole(list(family.values()))]
    if len(whole) == 1:
        return whole[0]
    name, *_ = families[0]
    rivals = [family[name].name for family in families if name in family]
    raise ScoreFileError(
        f"The class {quoted(name)} has several score columns: {listed(rivals)}. Several models cannot be "
        "compared on several classes at once. Pass --score for each column of one model, or compare the "
        "models on one class, with --positive and a --score for each."
    )


def unclaimed(family: dict[str, Column], columns: list[Column]) -> dict[str, Column]:
    """The other columns in the family's pattern, by the class that each would be for."""
    name, example = next(iter(family.items()))
    pattern = next(found for found, middle in _readings(example.name) if middle == "".join(_tokens(name)))
    start = example.name.casefold().rfind(name.casefold())
    before, after = (example.name[:start], example.name[start + len(name) :]) if start >= 0 else ("", "")
    return {
        column.name.removeprefix(before).removesuffix(after): column
        for column in filter(_may_score, columns)
        if column not in family.values() and any(found == pattern for found, _ in _readings(column.name))
    }


def completing(family: dict[str, Column], spare: dict[str, Column]) -> dict[str, Column]:
    """The spare columns, if the probabilities add up to 1 only with them: classes that no row has."""
    shares = {name: column for name, column in spare.items() if _are_shares(column.numbers)}
    own = list(family.values())
    return shares if shares and not _are_whole(own) and _are_whole([*own, *shares.values()]) else {}


def strays_from_one(totals: Floats, classes: int) -> NDArray[np.bool_]:
    return np.abs(totals - 1) > _ROUNDING * classes + 1e-9


def _are_whole(columns: list[Column]) -> bool:
    totals = np.sum([column.numbers for column in columns], axis=0)
    return not strays_from_one(totals, len(columns)).any()


def _are_shares(values: Floats) -> bool:
    return not ((values < 0) | (values > 1)).any()


def _may_score(column: Column) -> bool:
    return column.mostly_numbers and not _UNNAMED.fullmatch(column.name)


def _tokens(name: str) -> list[str]:
    return _TOKEN.findall(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", plain(name)).casefold())


def _readings(name: str) -> Iterator[tuple[Pattern, str]]:
    """Each run of words in the name, with what surrounds it."""
    tokens = _tokens(name)[:_MOST_TOKENS]
    for start, end in combinations(range(len(tokens) + 1), 2):
        yield (" ".join(tokens[:start]), " ".join(tokens[end:])), "".join(tokens[start:end])
