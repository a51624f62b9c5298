"""Excel and OpenDocument workbooks: choosing the sheet, and reading its cells."""

import io
import pickle
import re
import subprocess
import sys
import zipfile
from dataclasses import replace
from pathlib import Path

from metrics_core.score_data import ScoreFileError
from metrics_core.scorefile.formats.building import table_of_rows
from metrics_core.scorefile.formats.layout import could_be_case, head_of
from metrics_core.scorefile.limits import MAX_CELLS, MAX_COLUMNS, SAVE_LESS, check_bytes, check_shape
from metrics_core.scorefile.table import Table
from metrics_core.scorefile.wording import listed, quoted

_SHEET_PROCESS = Path(__file__).with_name("sheet_process.py")

Sheets = dict[str, list[list]]


def read_workbook(content: bytes, sheet: str | None) -> Table:
    _check_unpacked_size(content)
    every_name, sheets = _sheets(content, sheet)
    if sheet is not None and not sheets:
        raise ScoreFileError(
            f"There is no sheet {quoted(sheet)}. Pass --sheet with one of: {listed(every_name)}."
        )
    name = _only_table(sheets) if sheet is None else next(iter(sheets))
    if not any(map(any, head_of(sheets[name]))):
        raise ScoreFileError(f"The sheet {quoted(name)} is empty. Pass --sheet with the one that has scores.")
    table = table_of_rows(sheets[name])
    if len(every_name) > 1:
        return replace(table, notes=(f"Read the sheet {quoted(name)}.", *table.notes))
    return table


def _check_unpacked_size(content: bytes) -> None:
    if not zipfile.is_zipfile(io.BytesIO(content)):  # An xls file is not packed.
        return
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            size = sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise _damaged() from error
    check_bytes(size, unpacked=True)


def _sheets(content: bytes, wanted: str | None) -> tuple[list[str], Sheets]:
    request = pickle.dumps((content, wanted, MAX_COLUMNS, MAX_CELLS))
    done = subprocess.run([sys.executable, "-P", _SHEET_PROCESS], input=request, capture_output=True)
    if re.search(rb"memory allocation|MemoryError|Cell limit", done.stderr):
        raise ScoreFileError(
            f"A sheet is too large to read, perhaps for a stray cell far from the table. {SAVE_LESS}"
        )
    if done.returncode:
        raise _damaged() from RuntimeError(done.stderr.decode(errors="replace"))
    every_name, sheets = pickle.loads(done.stdout)
    for _, height, width, _ in sheets:
        check_shape(rows=height, columns=width)
    return every_name, {name: rows for name, _, _, rows in sheets}


def _damaged() -> ScoreFileError:
    return ScoreFileError(
        "The workbook is damaged, protected by a password, or not a workbook at all. "
        "Save it again as xlsx or CSV, or if it is text, end its name with .csv."
    )


def _only_table(sheets: Sheets) -> str:
    """The one sheet that holds rows of numbers, beside any number of covers and notes."""
    tables = [name for name, rows in sheets.items() if sum(map(could_be_case, head_of(rows))) > 1]
    tables = tables or [name for name, rows in sheets.items() if rows]
    if not tables:
        raise ScoreFileError("The workbook is empty. It needs a label and a score on each row.")
    if len(tables) > 1:
        raise ScoreFileError(f"Several sheets hold data. Pass --sheet with one of: {listed(tables)}.")
    return tables[0]
