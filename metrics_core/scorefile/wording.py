"""Users' own text, made fit to quote in a message."""

from collections.abc import Iterable, Sequence

from metrics_core.option_names import option_name

_LONGEST_QUOTE = 60
_LONGEST_LIST = 12
_ROWS_NAMED = 5


def one_line(text: str) -> str:
    """The text without line breaks, runs of spaces or characters that steer a terminal."""
    if not text.isprintable():
        text = "".join(char if char.isprintable() else " " for char in text)
    return " ".join(text.split())


def quoted(value: object) -> str:
    text = one_line(str(value))
    return f"'{text}'" if len(text) <= _LONGEST_QUOTE else f"'{text[:_LONGEST_QUOTE]}…'"


def listed(values: Iterable[object]) -> str:
    every = list(values)
    shown = ", ".join(map(quoted, every[:_LONGEST_LIST]))
    return shown if len(every) <= _LONGEST_LIST else f"{shown} and {len(every) - _LONGEST_LIST:,} more"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def rows_named(rows: Sequence[int]) -> str:
    shown = ", ".join(map(str, rows[:_ROWS_NAMED]))
    return f"{'row' if len(rows) == 1 else 'rows'} {shown}{', …' if len(rows) > _ROWS_NAMED else ''}"


def where_option(column: str, sign: str, value: str) -> str:
    """The option as it is typed. Within double quotes, bash would still expand a `!`, but not a `!=`."""
    condition = one_line(f"{column}{sign}{value}")
    return option_name("where", condition)
