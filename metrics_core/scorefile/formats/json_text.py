"""JSON and JSON Lines, in the shapes that pandas and `json.dump` give a table."""

import json
from itertools import chain
from typing import Any

import pandas as pd

from metrics_core.score_data import ScoreFileError
from metrics_core.scorefile.formats.building import table_of_frame, table_of_rows
from metrics_core.scorefile.layout import HEAD_ROWS
from metrics_core.scorefile.limits import check_shape
from metrics_core.scorefile.table import Table
from metrics_core.scorefile.wording import listed

_SHAPE = 'Save one record for each case, such as {"label": 1, "score": 0.9}.'


def read_json(text: str) -> Table:
    try:
        return _table(_parsed(text))
    except RecursionError as error:
        raise ScoreFileError(f"The JSON is nested too deeply. {_SHAPE}") from error
    except OverflowError as error:
        raise ScoreFileError("The JSON has a number that is too large. Correct it.") from error


def _parsed(text: str) -> Any:
    """Not by pandas' parser, which rounds the last digit of a score and names no line in its errors."""
    text = text.rstrip()
    first, _, rest = text.lstrip().partition("\n")
    if not (rest and first.rstrip().endswith(("}", "]")) and rest.lstrip().startswith(first[0])):
        return _value(text, 0)
    check_shape(rows=text.count("\n") + 1)
    # A blank line stays as an empty record, which keeps row numbers true.
    blank: object = {} if first[0] == "{" else []
    return [_value(line, above) if line.strip() else blank for above, line in enumerate(text.split("\n"))]


def _value(text: str, lines_above: int) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise ScoreFileError(
            f"Line {lines_above + error.lineno:,} is not valid JSON at character {error.colno:,} "
            f"({error.msg}). Correct it, or save the file again."
        ) from error
    except ValueError as error:  # Python refuses a whole number of thousands of digits.
        raise OverflowError from error


def _table(value: Any) -> Table:
    if isinstance(value, dict):
        return _table_of_object(value)
    if value and all(isinstance(row, dict) for row in value):
        return _table_of_records(value)
    if value and all(isinstance(row, list) for row in value):
        return table_of_rows(value)
    raise _no_table()


def _table_of_records(records: list[dict[str, Any]]) -> Table:
    if any(isinstance(cell, dict) for record in records[:HEAD_ROWS] for cell in record.values()):
        records = [_flattened(record) for record in records]
    check_shape(rows=len(records), columns=len(set(chain.from_iterable(records))))
    return table_of_frame(pd.DataFrame(records, dtype=object))


def _flattened(record: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    """Apart from making the frame, unlike `json_normalize`, so that the limits are checked first."""
    flat: dict[str, Any] = {}
    for key, cell in record.items():
        flat |= _flattened(cell, f"{prefix}{key}.") if isinstance(cell, dict) else {prefix + key: cell}
    return flat


def _table_of_object(members: dict[str, Any]) -> Table:
    """Members that are single values, such as a model's name, describe the table and are passed over."""
    lists = {key: member for key, member in members.items() if isinstance(member, list) and member}
    if {"columns", "data"} <= lists.keys() and all(isinstance(row, list) for row in lists["data"]):
        return table_of_rows(lists["data"], header=lists["columns"])
    tables = [key for key, member in lists.items() if isinstance(member[0], dict)]
    if len(tables) > 1:
        raise ScoreFileError(f"The JSON holds several tables: {listed(tables)}. Save one by itself.")
    if tables or len(lists) == 1:
        return _table(lists[(tables or list(lists))[0]])
    if lists:
        lengths = {len(member) for member in lists.values()}
        if len(lengths) > 1:
            raise ScoreFileError(f"The JSON's lists differ in length: {listed(lists)}. {_SHAPE}")
        check_shape(rows=max(lengths), columns=len(lists))
        return table_of_frame(pd.DataFrame(lists, dtype=object))
    if members and all(isinstance(member, dict) for member in members.values()):
        return _table_of_objects(members)
    raise _no_table()


def _table_of_objects(members: dict[str, dict[str, Any]]) -> Table:
    """pandas writes columns that hold rows, or rows that hold columns. Rows are numbered, or else more."""
    inner = set(chain.from_iterable(members.values()))
    outer_numbered, inner_numbered = (all(map(str.isdigit, keys)) for keys in (members, inner))
    if (outer_numbered, len(members)) > (inner_numbered, len(inner)):
        return _table_of_records(list(members.values()))
    if any(isinstance(cell, list) and len(cell) > 1 for m in members.values() for cell in m.values()):
        raise ScoreFileError(f"The JSON nests its lists under {listed(members)}. Save one table by itself.")
    check_shape(rows=len(inner), columns=len(members))
    return table_of_frame(pd.DataFrame(members, dtype=object))


def _no_table() -> ScoreFileError:
    return ScoreFileError(f"The JSON holds no table. {_SHAPE}")
