"""What the data and its parts are called."""

import re

from metric_lectures.stage import Cut, own_data, words

_LONGEST_NAME = 80
# Labels that mean nothing without their column's name.
_BARE_LABEL = re.compile(r"[-+−]?[\d.]+|true|false|yes|no|[a-z+-]|예|아니[오요]", re.IGNORECASE)
_UNNAMED_COLUMN = re.compile(r"column \d+")


def class_name(positive: bool) -> str:
    data = own_data()
    if chosen := data.positive_name if positive else data.negative_name:
        return chosen
    if data.is_example:
        return words("example__positive" if positive else "example__negative")
    label, column = data.rows.positive if positive else data.rows.negative, data.rows.label_column
    is_bare = _BARE_LABEL.fullmatch(label) and not _UNNAMED_COLUMN.fullmatch(column)
    return _one_line(f"{column} = {label}" if is_bare else label)


def score_name() -> str:
    data = own_data()
    if data.is_example:
        return words("example__score")
    column = data.rows.score_column
    return words("score__unnamed") if _UNNAMED_COLUMN.fullmatch(column) else _one_line(column)


def with_unit(number: str) -> str:
    return " ".join(filter(None, [number, own_data().unit]))


def rule(cut: Cut) -> str:
    """A clause: "when we flag 0.3 and above"."""
    if not cut.flagged:
        return words("rule__nobody")
    name = "rule__lower" if own_data().rows.lower_is_positive else "rule__higher"
    return words(name, threshold=with_unit(cut.number))


def _one_line(name: str) -> str:
    name = " ".join(name.split())
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"
