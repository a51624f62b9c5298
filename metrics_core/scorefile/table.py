"""A file's cells as named columns, whatever kind of file it was."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from metrics_core.score_data import ScoreFileError
from metrics_core.scorefile.cells import is_missing, is_number, plain
from metrics_core.scorefile.layout import Layout
from metrics_core.scorefile.wording import listed, one_line, quoted

MAX_BYTES = 500_000_000
MAX_ROWS = 10_000_000
MAX_COLUMNS = 2_000
_SAMPLE_SIZE = 200


@dataclass(frozen=True, eq=False)
class Column:
    """`cells` is indexed by row number, as a spreadsheet shows it. `position` counts from 1."""

    name: str
    position: int
    cells: pd.Series
    is_row_names: bool = False

    def only(self, rows: NDArray[np.bool_]) -> "Column":
        return Column(self.name, self.position, self.cells[rows], self.is_row_names)

    @property
    def parsed(self) -> bool:
        """Whether every cell is already a number or empty."""
        return self.cells.dtype.kind in "iuf"

    @cached_property
    def sample(self) -> list[str]:
        """Some cells from top to bottom, without missing ones."""
        cells = self.cells.dropna()
        texts = map(plain, cells.iloc[:: max(1, len(cells) // _SAMPLE_SIZE)])
        return [text for text in texts if not is_missing(text)]

    @cached_property
    def mostly_numbers(self) -> bool:
        return bool(self.sample) and 2 * sum(map(is_number, self.sample)) >= len(self.sample)


@dataclass(frozen=True)
class Table:
    columns: list[Column]
    separator: str | None
    notes: tuple[str, ...]
    warnings: tuple[str, ...]

    def named(self, name: str, option: str) -> Column:
        """The column with this name, or else with it in another letter case, or else at this position."""
        wanted = one_line(name)
        found = (
            [column for column in self.columns if column.name == wanted]
            or [column for column in self.columns if _folded(column.name) == _folded(wanted)]
            or [column for column in self.columns if str(column.position) == wanted]
        )
        if not found:
            choices = listed(column.name for column in self.columns)
            raise ScoreFileError(f"There is no column {quoted(name)}. Pass {option} with one of: {choices}.")
        if len(found) > 1:
            positions = " or ".join(str(column.position) for column in found)
            raise ScoreFileError(
                f"{len(found)} columns are named {quoted(name)}. Pass {option} with a position: {positions}."
            )
        return found[0]


def _folded(name: str) -> str:
    return plain(name).casefold()


def check_width(columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise ScoreFileError(
            f"The table has {columns:,} columns, and the limit is {MAX_COLUMNS:,}. "
            "Save just the labels and the scores, one row for each case."
        )


def build_table(
    frame: pd.DataFrame, layout: Layout, *, separator: str | None = None, notes: tuple[str, ...] = ()
) -> Table:
    """Name the cells from `layout.start` down, and drop blank rows and columns."""
    frame.index = pd.RangeIndex(layout.start + 1, layout.start + 1 + len(frame))
    frame = _without_blank_rows(frame)
    if frame.empty:
        raise ScoreFileError("The file has no rows of data. It needs a label and a score on each row.")
    header = _aligned_header(frame, layout)
    columns = []
    for place in range(frame.shape[1]):
        cells, name = frame[place], header[place] if place < len(header) else ""
        if name or cells.notna().any():
            is_row_names = bool(header) and not name and not any(header[:place])
            columns.append(Column(name or f"column {place + 1}", place + 1, cells, is_row_names))
    if len(columns) < 2:
        raise ScoreFileError(
            "The file has only one column. It needs a column of labels and a column of scores, "
            "separated by commas, semicolons or tabs."
        )
    return Table(columns, separator, notes, layout.warnings)


def _without_blank_rows(frame: pd.DataFrame) -> pd.DataFrame:
    blank = frame
    # Numbers first: they rule out most rows before any text has to be looked at.
    for place in sorted(frame, key=lambda place: frame[place].dtype.kind == "O"):
        cells = blank[place]
        empty = cells.isna()
        if cells.dtype.kind == "O":
            empty |= np.array([not plain(cell) for cell in cells.to_numpy(object)], dtype=bool)
        blank = blank[empty]
    return frame.drop(blank.index) if len(blank) else frame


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
