"""Parsed TOML or JSON into typed values. msgspec finds the fault, and we put it in a user's words."""

import json
import re
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from metric_lectures.support.errors import LectureError, unknown

T = TypeVar("T")
S = TypeVar("S", bound=msgspec.Struct)

_KINDS = {
    "int": "a whole number",
    "float": "a number, without quotes",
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
        elif longest := re.fullmatch(r"Expected `array` of length <= (\d+)", problem):
            problem = f"{place} must be a list of at most {longest[1]}"
        elif bound := re.fullmatch(r"Expected `\w+` ([<>])= (\S+)", problem):
            side = "at most" if bound[1] == "<" else "at least"
            problem = f"{place} must be {side} {float(bound[2]):g}"
        elif place:
            problem = f"{place}: {problem}"
        raise ValueError(problem) from error


def require_version(path: Path, table: Any, newest: int) -> None:
    version = table.get("version") if isinstance(table, dict) else None
    if type(version) is not int or version < 1:
        raise ValueError("it has no format version")
    if version > newest:
        raise LectureError(f"{path} has format version {version}. Upgrade metric-lectures to open it.")


def read_versioned_json(kind: type[T], path: Path, newest: int) -> T:
    """Raises `ValueError` if the file is damaged. Unknown keys are ignored."""
    require_version(path, table := json.loads(path.read_bytes()), newest)
    return typed(kind, table)


def read_table(kind: type[S], table: Any, where: str) -> S:
    """A table that users type, in which an unknown key is a slip of the hand and is refused."""
    for key in table if isinstance(table, dict) else ():
        if key not in kind.__struct_fields__:
            raise LectureError(f"{where}: {unknown('setting', key, kind.__struct_fields__)}")
    try:
        return typed(kind, table)
    except ValueError as error:
        raise LectureError(f"{where}: {error}.") from error
