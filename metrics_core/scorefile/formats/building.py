"""From cells, as a format gives them, to a table."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from metrics_core.score_data import ScoreFileError
from metrics_core.scorefile.cells import class_key, is_number, plain
from metrics_core.scorefile.formats.layout import Layout, find_layout, head_of
from metrics_core.scorefile.limits import check_shape
from metrics_core.scorefile.table import Column, Table, as_cells
from metrics_core.scorefile.wording import one_line, rows_named


def table_of_frame(frame: pd.DataFrame) -> Table:
    """From a format that names its columns and has no row of headings, so that its first case is row 1."""
    header = [str(name) for name in frame.columns]
    cells = pd.DataFrame({place: as_cells(column) for place, (_, column) in enumerate(frame.items())})
    return build_table(cells, Layout(header, 0, len(header)))


def table_of_rows(rows: list[list], header: list | None = None) -> Table:
    """From lists of cells of any type. Unless the header is given, it is looked for among them."""
    width = max(map(len, rows))
    check_shape(rows=len(rows), columns=width)
    head = head_of(rows)
    if not any(plain(cell) for row in head for cell in row):
        raise _no_rows()
    layout = find_layout(head) if header is None else Layout(head_of([header])[0], 0, width)
    # As objects, so that pandas does not mistake TRUE for 1 or a date for a number.
    frame = pd.DataFrame(rows[layout.start :], dtype=object)
    return build_table(pd.DataFrame({place: as_cells(frame[place]) for place in frame}), layout)


def build_table(frame: pd.DataFrame, layout: Layout, *, separator: str | None = None) -> Table:
    """Name the cells from `layout.start` down, and drop blank rows, blank columns and repeated headers."""
    frame.index = pd.RangeIndex(layout.start + 1, layout.start + 1 + len(frame))
    frame = _without_blank_rows(frame)
    if frame.empty:
        raise _no_rows()
    header = _aligned_header(frame, layout)
    columns = []
    for place, (_, cells) in enumerate(frame.items()):
        name = header[place] if place < len(header) else ""
        if name or cells.notna().any():
            is_row_names = bool(header) and not name and not any(header[:place])
            columns.append(Column(name or f"column {place + 1}", place + 1, cells, bool(name), is_row_names))
    if len(columns) < 2:
        raise ScoreFileError(
            "The file has only one column. It needs a column of labels and a column of scores"
            + (", separated by commas, semicolons or tabs." if separator else ".")
        )
    notes = []
    headings = _repeated_headers([c for c in columns if c.position <= len(header) and header[c.position - 1]])
    if headings.any():
        notes.append(
            f"The header returns ({rows_named(frame.index[headings].tolist())}), as when files are joined. "
            "Their rows are pooled."
        )
        if headings.all():
            raise _no_rows()
        columns = [column.only(~headings) for column in columns]
    return Table(columns, separator, tuple(notes), layout.warnings)


def _no_rows() -> ScoreFileError:
    return ScoreFileError("The file has no rows of data. It needs a label and a score on each row.")


def _without_blank_rows(frame: pd.DataFrame) -> pd.DataFrame:
    blank = np.arange(len(frame))
    # Numbers first: they rule out most rows before any text has to be looked at.
    for _, column in sorted(frame.items(), key=lambda item: item[1].dtype.kind == "O"):
        cells = column.iloc[blank]
        empty = cells.isna().to_numpy()
        if cells.dtype.kind == "O":
            empty = empty | np.array([not plain(cell) for cell in cells.tolist()], dtype=bool)
        blank = blank[empty]
        if not len(blank):
            return frame
    return frame.drop(frame.index[blank])


def _repeated_headers(named: list[Column]) -> NDArray[np.bool_]:
    """The rows in which every named column holds its own name."""
    worded = [column for column in named if not is_number(column.name)]
    if not worded or any(column.parsed for column in worded):
        return np.zeros(0, dtype=bool)
    found = np.ones(len(named[0].cells), dtype=bool)
    # The column with the fewest values first, since each value has to be looked at.
    for column in sorted(named, key=lambda column: len(column.spread.unique())):
        codes, spellings = pd.factorize(column.cells[found])
        is_name = [class_key(spelling) == class_key(column.name) for spelling in spellings]
        found[found.copy()] = np.array([*is_name, False])[codes]
        if not found.any():
            break
    return found


def _aligned_header(frame: pd.DataFrame, layout: Layout) -> list[str]:
    if layout.header is None:
        return []
    header = [one_line(name) for name in layout.header]
    if header[0].startswith("# ") and not header[0].startswith("# of "):  # numpy's savetxt
        header[0] = header[0][2:]
    beyond = frame.iloc[:, len(header) :].dropna(how="all")
    if beyond.empty:
        return header
    row_names = frame[0]
    # R's write.table gives row names no heading. Two rows alone could as well be two classes.
    if layout.width == len(header) + 1 and row_names.is_unique and len(row_names) > 2:
        return ["", *header]
    raise too_many_cells(int(beyond.index[0]))


def too_many_cells(row: int) -> ScoreFileError:
    return ScoreFileError(
        f"Row {row:,} has more cells than the table has columns. If a value holds the separator, "
        "as a decimal comma may, put it in quotes or save the file with semicolons."
    )
