"""Text files: finding the separator, and parsing the rows."""

import csv
import io
import re
import warnings
from itertools import islice

import pandas as pd

from metrics_core.score_data import ScoreFileError
from metrics_core.scorefile.cells import plain
from metrics_core.scorefile.formats.building import build_table, too_many_cells
from metrics_core.scorefile.formats.layout import HEAD_ROWS, Row, could_be_case, find_layout
from metrics_core.scorefile.limits import check_shape
from metrics_core.scorefile.table import Table

# Commas and spaces come last, because they also occur inside the cells of the other kinds of file.
_SEPARATORS = "\t;|, "
_HEAD_CHARACTERS = 1_000_000  # The separator and the header are sought in this much of the text.


def read_delimited(text: str) -> Table:
    opening = text[:_HEAD_CHARACTERS]
    if not opening.strip(_SEPARATORS + '"\n'):
        raise ScoreFileError("The file is empty. It needs a label and a score on each row.")
    separator = _separator(opening)
    head, lines_before = _head(opening, separator)
    if not any(plain(cell) for row in head for cell in row):
        raise ScoreFileError(f"The first {HEAD_ROWS} rows are blank. Move the table to the top of the file.")
    check_shape(rows=text.count("\n") - HEAD_ROWS, columns=max(map(len, head)))
    layout = find_layout(head)
    width = max(map(len, [*head[layout.start :], layout.header or []]))
    body = (text + "\n").split("\n", lines_before[layout.start])[-1].encode()
    return build_table(_parsed(body, separator, width, layout.start), layout, separator=separator)


def _head(opening: str, separator: str) -> tuple[list[Row], list[int]]:
    """The first rows, and how many lines precede each: a quoted cell may span several."""
    lines = io.StringIO(opening)
    trimmed = (line.strip() + "\n" for line in lines) if separator == " " else lines
    reader = csv.reader(trimmed, delimiter=separator, skipinitialspace=True)
    rows, lines_before = [], [0]
    try:
        for row in islice(reader, HEAD_ROWS):
            rows.append(row[1:] if separator == " " and row[:1] == ["#"] else row)
            lines_before.append(reader.line_num)
    except csv.Error as error:
        raise _unclosed_quote(len(rows) + 1) from error
    return rows, lines_before


def _separator(opening: str) -> str:
    """The one that Excel's "sep=" line declares, or else the first that splits enough lines into cases."""
    if declared := re.match(rf'"?sep=([{_SEPARATORS}:])', opening, re.IGNORECASE):
        return declared[1]
    lines = opening.split("\n", HEAD_ROWS)[:HEAD_ROWS]

    def rows_of_data(separator: str) -> int:
        return sum(could_be_case(_split(line, separator)) for line in lines)

    counts = {separator: rows_of_data(separator) for separator in _SEPARATORS}
    if not any(counts.values()):
        return max(",;\t|", key=opening.count)
    return next(separator for separator, count in counts.items() if 2 * count >= max(counts.values()))


def _split(line: str, separator: str) -> Row:
    cells = next(csv.reader([line[: csv.field_size_limit()]], delimiter=separator, skipinitialspace=True))
    return [plain(cell).strip('"') for cell in cells]


def _parsed(body: bytes, separator: str, width: int, rows_above: int) -> pd.DataFrame:
    try:
        with warnings.catch_warnings():
            # A column that mixes numbers and text is dealt with cell by cell later.
            warnings.simplefilter("ignore", pd.errors.DtypeWarning)
            return pd.read_csv(
                io.BytesIO(body),
                sep=r"\s+" if separator == " " else separator,
                header=None,
                names=range(width),
                index_col=False,
                skipinitialspace=True,
                skip_blank_lines=False,  # Keeps row numbers true.
                keep_default_na=False,
                na_values=[""],
            )
    except pd.errors.ParserError as error:
        if "out of memory" in str(error):
            raise MemoryError from error
        if line := re.search(r"fields in line (\d+)", str(error)):
            raise too_many_cells(rows_above + int(line[1])) from error
        if row := re.search(r"inside string starting at row (\d+)", str(error)):
            raise _unclosed_quote(rows_above + int(row[1]) + 1) from error
        raise ScoreFileError(f"The file is not a regular table ({error}). Save it again as CSV.") from error


def _unclosed_quote(row: int) -> ScoreFileError:
    return ScoreFileError(f"Row {row:,} has a cell that never ends. Look for an unclosed quotation mark.")
