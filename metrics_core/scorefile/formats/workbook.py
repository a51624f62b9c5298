"""Excel and OpenDocument workbooks: choosing the sheet, and reading its cells."""

import io
import zipfile
from dataclasses import replace

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from metrics_core.option_names import option_name
from metrics_core.score_data import ScoreFileError
from metrics_core.scorefile.cells import class_key
from metrics_core.scorefile.formats.building import table_of_rows
from metrics_core.scorefile.formats.layout import could_be_case, head_of
from metrics_core.scorefile.limits import SAVE_LESS, check_bytes, check_shape
from metrics_core.scorefile.table import Table
from metrics_core.scorefile.wording import listed, quoted


def read_workbook(content: bytes, sheet: str | None) -> Table:
    """Read the named sheet, or else the one visible sheet that holds data, beside any covers and notes."""
    try:
        if zipfile.is_zipfile(io.BytesIO(content)):  # An xls file is not packed.
            members = zipfile.ZipFile(io.BytesIO(content)).infolist()
            check_bytes(sum(member.file_size for member in members), unpacked=True)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = {name: _rows(book, name) for name in _wanted(book, sheet)}
    except (CalamineError, zipfile.BadZipFile, NotImplementedError, UnicodeError, OSError) as error:
        raise ScoreFileError(
            f"A sheet is too large to read, perhaps for a stray cell far from the table. {SAVE_LESS}"
            if "Cell limit" in str(error)
            else "The workbook is damaged, protected by a password, or not a workbook at all. "
            "Save it again as xlsx or CSV, or if it is text, end its name with .csv."
        ) from error
    names = [name for name, rows in sheets.items() if sum(map(could_be_case, head_of(rows))) > 1]
    names = names or [name for name, rows in sheets.items() if rows]
    if len(names) != 1:
        cause = "Several sheets hold data." if names else "The sheet is empty."
        raise ScoreFileError(
            f"{cause} Pass {option_name('sheet')} with one of: {listed(names or book.sheet_names)}."
        )
    table = table_of_rows(sheets[names[0]])
    if len(book.sheet_names) > 1:
        return replace(table, notes=(f"Read the sheet {quoted(names[0])}.", *table.notes))
    return table


def _wanted(book: CalamineWorkbook, sheet: str | None) -> list[str]:
    if sheet is None:
        shown = (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
        return [each.name for each in book.sheets_metadata if (each.typ, each.visible) == shown]
    for name in sorted(book.sheet_names, key=lambda name: name != sheet):
        if class_key(name) == class_key(sheet):
            return [name]
    raise ScoreFileError(
        f"There is no sheet {quoted(sheet)}. Pass {option_name('sheet')} with one of: "
        f"{listed(book.sheet_names)}."
    )


def _rows(book: CalamineWorkbook, name: str) -> list[list]:
    """Pandas is not used here, because it would build every cell before the size could be checked."""
    sheet = book.get_sheet_by_name(name)
    last_row, last_column = sheet.end or (0, 0)
    check_shape(rows=last_row + 1, columns=last_column + 1)
    return sheet.to_python(skip_empty_area=False)
