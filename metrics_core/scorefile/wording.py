"""Users' own text, made fit to quote in a message."""

from collections.abc import Iterable

_LONGEST_QUOTE = 60
_LONGEST_LIST = 12


def one_line(text: str) -> str:
    """The text without line breaks, runs of spaces or characters that steer a terminal."""
    return " ".join("".join(char if char.isprintable() else " " for char in text).split())


def quoted(value: object) -> str:
    text = one_line(str(value))
    return f"'{text}'" if len(text) <= _LONGEST_QUOTE else f"'{text[:_LONGEST_QUOTE]}…'"


def listed(values: Iterable[object]) -> str:
    every = list(values)
    shown = ", ".join(map(quoted, every[:_LONGEST_LIST]))
    return shown if len(every) <= _LONGEST_LIST else f"{shown} and {len(every) - _LONGEST_LIST:,} more"
