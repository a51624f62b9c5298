"""A program that takes a workbook on standard input, and gives its sheets, pickled, on standard output.

On a damaged workbook, calamine may panic and print a Rust message, or abort its whole process. So it runs
in a process of its own, which imports nothing else and starts quickly.
"""

import io
import pickle
import sys
import unicodedata

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).strip().casefold()


def main() -> None:
    """Gives every sheet's name, and the shape and rows of the wanted sheet, or else of each visible one."""
    content, wanted, most_columns, most_cells = pickle.load(sys.stdin.buffer)
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    if wanted is None:
        shown = (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
        names = [sheet.name for sheet in book.sheets_metadata if (sheet.typ, sheet.visible) == shown]
    else:
        names = [name for name in book.sheet_names if _folded(name) == _folded(wanted)][:1]
    sheets = []
    for name in names:
        sheet = book.get_sheet_by_name(name)
        height, width = (last + 1 for last in sheet.end or (-1, -1))
        fits = width <= most_columns and height * width <= most_cells
        sheets.append((name, height, width, sheet.to_python(skip_empty_area=False) if fits else []))
    pickle.dump((book.sheet_names, sheets), sys.stdout.buffer)


if __name__ == "__main__":
    main()
