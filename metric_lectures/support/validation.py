"""Parsed TOML or JSON into typed values. msgspec finds the fault, and we put it in a user's words."""

import re
from typing import Any, TypeVar

import msgspec

from metric_lectures.support.errors import LectureError, refuse_strays

T = TypeVar("T")
S = TypeVar("S", bound=msgspec.Struct)

_KINDS = {
    "int": "a whole number",
    "float": "a number",
    "str": "text in quotes",
    "bool": "true or false",
    "array": "a list",
    "object": "a table",
}


def typed(kind: type[T], value: Any) -> T:
    """Raises `ValueError` with the first fault, such as "chapters[1].title is missing"."""
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        problem, _, path = str(error).partition(" - at `$")
        place = path.strip(".`")
        if missing := re.fullmatch(r"Object missing required field `(.*)`", problem):
            problem = f"{place}.{missing[1]} is missing".lstrip(".")
        elif (expected := re.match(r"Expected `(\w+)[^`]*`, got", problem)) and expected[1] in _KINDS:
            problem = f"{place or 'it'} must be {_KINDS[expected[1]]}"
        elif place:
            problem = f"{place}: {problem}"
        raise ValueError(problem) from error


def read_table(kind: type[S], table: Any, where: str) -> S:
    """A table that users type, in which an unknown key is a slip of the hand and is refused."""
    if isinstance(table, dict):
        refuse_strays(table, kind.__struct_fields__, where)
    try:
        return typed(kind, table)
    except ValueError as error:
        raise LectureError(f"{where}: {error}.") from error
