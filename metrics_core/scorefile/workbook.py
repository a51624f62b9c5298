"""Excel workbooks: choosing the sheet, and reading its cells."""

import io
import zipfile

import pandas as pd
from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from metrics_core.score_data import ScoreFileError
from metrics_core.scorefile.cells import is_number, plain
from metrics_core.scorefile.layout import HEAD_ROWS, Row, find_layout
from metrics_core.scorefile.table import MAX_BYTES, Table, build_table, check_width
from metrics_core.scorefile.wording import listed, quoted

_ZIP, _LEGACY_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _LEGACY_EXCEL))


def read_workbook(content: bytes, sheet: str | None) -> Table:
    try:
        _check_unpacked_size(content)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        name, rows = _only_table(book) if sheet is None else _named_sheet(book, sheet)
    except (CalamineError, zipfile.BadZipFile) as error:
        raise ScoreFileError(
            "The workbook is damaged, protected by a password, or not a workbook at all. "
            "Save it again as xlsx or CSV."
        ) from error
    head = _head(rows)
    if not any(map(any, head)):
        raise ScoreFileError(f"The sheet {quoted(name)} is empty. Pass --sheet with the one that has scores.")
    layout = find_layout(head)
    # As objects, so that pandas does not mistake TRUE for 1 or a date for a number.
    frame = pd.DataFrame(rows[layout.start :], dtype=object)
    frame = frame.mask(frame == "").infer_objects()
    notes = (f"Read the sheet {quoted(name)}.",) if len(book.sheet_names) > 1 else ()
    return build_table(frame, layout, notes=notes)


def _check_unpacked_size(content: bytes) -> None:
    if content.startswith(_ZIP):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise ScoreFileError(
                    f"The workbook unpacks to more than {MAX_BYTES // 10**6} MB, the limit. "
                    "Save just the labels and the scores as CSV."
                )


def _rows(book: CalamineWorkbook, name: str) -> list[list]:
    sheet = book.get_sheet_by_name(name)
    check_width(sheet.width)
    return sheet.to_python(skip_empty_area=False)


def _head(rows: list[list]) -> list[Row]:
    return [
        [str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell).strip() for cell in row]
        for row in rows[:HEAD_ROWS]
    ]


def _named_sheet(book: CalamineWorkbook, wanted: str) -> tuple[str, list[list]]:
    for name in book.sheet_names:
        if plain(name).casefold() == plain(wanted).casefold():
            return name, _rows(book, name)
    raise ScoreFileError(
        f"There is no sheet {quoted(wanted)}. Pass --sheet with one of: {listed(book.sheet_names)}."
    )


def _only_table(book: CalamineWorkbook) -> tuple[str, list[list]]:
    """The one visible sheet that holds rows of numbers, beside any number of covers and notes."""
    sheets = {
        sheet.name: _rows(book, sheet.name)
        for sheet in book.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
    }
    tables = [name for name, rows in sheets.items() if _holds_data(_head(rows))]
    tables = tables or [name for name, rows in sheets.items() if rows]
    if not tables:
        raise ScoreFileError("The workbook is empty. It needs a label and a score on each row.")
    if len(tables) > 1:
        raise ScoreFileError(f"Several sheets hold data. Pass --sheet with one of: {listed(tables)}.")
    return tables[0], sheets[tables[0]]


def _holds_data(head: list[Row]) -> bool:
    return sum(sum(map(bool, row)) >= 2 and any(map(is_number, row)) for row in head) >= 2
