"""The groups that `--by` asks for."""

from dataclasses import replace

import numpy as np

from metrics_core.option_names import option_name
from metrics_core.score_data import ScoreFileError
from metrics_core.scorefile.limits import MAX_GROUPS
from metrics_core.scorefile.repeats import Repeats
from metrics_core.scorefile.table import Column, Levels
from metrics_core.scorefile.wording import listed, quoted

_SPELLINGS_SCREENED = 200  # A column of ids or measurements shows within this many that it has too many.


def checked_groups(column: Column) -> Levels:
    name = quoted(column.name)
    found = replace(column, cells=column.cells.drop_duplicates().head(_SPELLINGS_SCREENED)).levels
    if len(found.names) <= MAX_GROUPS:
        found = column.levels
    if len(found.names) > MAX_GROUPS:
        raise ScoreFileError(
            f"{name} has more than {MAX_GROUPS} groups, the limit: {listed(found.names[: MAX_GROUPS + 1])} "
            "are among them. Merge some groups, or cut a measurement such as age into ranges."
        )
    if len(found.names) < 2:
        holds = f"only the group {quoted(found.names[0])}" if found.names else "no values"
        raise ScoreFileError(
            f"{name} has {holds}, so there is nothing to compare. Pass {option_name('by')} with a column of "
            "two or more groups."
        )
    return found


def refuse_divided_cases(column: Column, repeats: Repeats) -> None:
    """A case counts once, so it cannot be in two groups."""
    codes = column.levels.codes
    if repeats.cases is not None and not repeats.agree_on(codes):
        row = int(np.argmax(repeats.first(codes)[repeats.cases] != codes))
        first, second = column.cells.index[[np.argmax(repeats.cases == repeats.cases[row]), row]]
        raise ScoreFileError(
            f"Rows {first:,} and {second:,} are about the same case, but differ in {quoted(column.name)}. A "
            f"case counts once, so give it one, or judge one group at a time with {option_name('where')}."
        )
