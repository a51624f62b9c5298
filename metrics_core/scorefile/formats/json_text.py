"""JSON and JSON Lines, in the shapes that pandas and `json.dump` give a table."""

import json
from itertools import chain
from typing import Any

import pandas as pd

from metrics_core.score_data import ScoreFileError
from metrics_core.scorefile.formats.building import table_of_frame, table_of_rows
from metrics_core.scorefile.limits import check_shape
from metrics_core.scorefile.table import Table

_SHAPE = 'Save one record for each case, such as {"label": 1, "score": 0.9}.'


def read_json(text: str) -> Table:
    """Python parses the text, because the parser of pandas rounds scores and names no line in its errors."""
    try:
        return _table(_parsed(text))
    except ScoreFileError:
        raise
    except json.JSONDecodeError as error:
        raise ScoreFileError(
            f"Line {error.lineno:,} is not valid JSON at character {error.colno:,} ({error.msg}). "
            "Correct it, or save the file again."
        ) from error
    except (ValueError, TypeError, OverflowError, RecursionError) as error:
        raise ScoreFileError(f"The JSON is not one table ({error}). {_SHAPE}") from error


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data":
            raise
    # JSON Lines, which tools also save as ".json". A blank line stays as a row, to keep row numbers true.
    lines, blank = text.rstrip().split("\n"), "{}" if text.lstrip().startswith("{") else "[]"
    check_shape(rows=len(lines))
    return json.loads("[" + ",\n".join(line if line.strip() else blank for line in lines) + "]")


def _table(value: Any) -> Table:
    if isinstance(value, dict):
        return _table_of_object(value)
    if value and all(isinstance(row, list) for row in value):
        return table_of_rows(value)
    if not value or not all(isinstance(row, dict) for row in value):
        raise TypeError("it has no rows of lists or records")
    check_shape(rows=len(value), columns=len(set(chain.from_iterable(value))))
    is_nested = any(isinstance(cell, dict) for cell in value[0].values())
    return table_of_frame(pd.json_normalize(value) if is_nested else pd.DataFrame(value, dtype=object))


def _table_of_object(members: dict[str, Any]) -> Table:
    if {"columns", "data"} <= members.keys():
        return table_of_rows(members["data"], header=members["columns"])
    # A single value, such as a model's name, describes the table and is no part of it.
    parts = {key: part for key, part in members.items() if isinstance(part, list | dict) and part}
    tables = [part for part in parts.values() if isinstance(part, list) and isinstance(part[0], dict)]
    if len(tables) > 1 or not parts:
        raise TypeError(f"it holds {len(tables)} tables")
    if tables or len(parts) == 1:
        return _table(next(iter(tables or parts.values())))
    cells = (cell for part in parts.values() if isinstance(part, dict) for cell in part.values())
    if any(isinstance(cell, list) and len(cell) > 1 for cell in cells):
        raise TypeError("it nests its lists")
    inner = set(
        chain.from_iterable(p if isinstance(p, dict) else map(str, range(len(p))) for p in parts.values())
    )
    # Either the outer or the inner keys are the rows: those that are numbers, or else the more numerous.
    if (all(map(str.isdigit, parts)), len(parts)) > (all(map(str.isdigit, inner)), len(inner)):
        return _table(list(parts.values()))
    check_shape(rows=len(inner), columns=len(parts))
    return table_of_frame(pd.DataFrame(parts, dtype=object))
