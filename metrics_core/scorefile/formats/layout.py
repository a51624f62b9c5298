"""Where the table sits among the first rows of a file: below any title, with or without a header."""

from collections import Counter
from dataclasses import dataclass

from metrics_core.scorefile.cells import class_key, is_missing, is_number, plain
from metrics_core.scorefile.names import suggests_label, suggests_score

HEAD_ROWS = 200  # The header is sought among this many rows.
_HEAD_CELLS = 20_000  # In a wide table, the search stops after this many cells.
_RUN_OF_DATA = 3  # This many rows of numbers in succession show that the data have begun.

Row = list[str]


@dataclass(frozen=True)
class Layout:
    """`start` indexes the first row after the header. `width` is the usual length of a data row."""

    header: Row | None
    start: int
    width: int
    warnings: tuple[str, ...] = ()


class _Body:
    """What the rows of data look like, judged by those that hold a number."""

    def __init__(self, rows: list[Row]) -> None:
        rows = [row for row in rows if _filled(row) >= 2 and any(map(is_number, row))] or rows
        self.width = Counter(map(len, reversed(rows))).most_common(1)[0][0]
        rows = [row for row in rows if len(row) == self.width]
        columns = [[cell for cell in column if not is_missing(cell)] for column in zip(*rows, strict=True)]
        self.used = [place for place, cells in enumerate(columns) if 2 * len(cells) >= len(rows)]
        self.numeric = {
            place for place in self.used if 2 * sum(map(is_number, columns[place])) > len(columns[place])
        }
        self._values = [Counter(map(class_key, cells)) for cells in columns]

    def fits(self, row: Row) -> bool:
        """Whether the row has numbers wherever the data have them."""
        cells = [row[place] for place in self.numeric if place < len(row) and not is_missing(row[place])]
        return _filled(row) >= 2 and bool(cells) and all(map(is_number, cells))

    def are_values(self, row: Row) -> list[bool]:
        """For each filled cell, whether it could be a value of its column rather than a name."""
        return [
            is_number(cell) if place in self.numeric else self._values[place][class_key(cell)] > 1
            for place, cell in enumerate(row[: self.width])
            if not is_missing(cell)
        ]


def could_be_case(row: Row) -> bool:
    """A case needs a label and a score: two cells, of which one is a number."""
    return sum(map(bool, row)) >= 2 and any(map(is_number, row))


def _filled(row: Row) -> int:
    return sum(not is_missing(cell) for cell in row)


def head_of(rows: list[list]) -> list[Row]:
    """The first rows as text, from cells of any type."""
    return [[_text(cell) for cell in row] for row in rows[:HEAD_ROWS]]


def _text(cell: object) -> str:
    if cell is None:
        return ""
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell).strip()


def _first_filled(head: list[Row]) -> dict[int, Row]:
    rows, cells = {}, 0
    for place, row in enumerate(head):
        if cells < _HEAD_CELLS and any(map(plain, row)):
            rows[place] = [plain(cell) for cell in row]
            cells += sum(map(bool, row))
    return rows


def find_layout(head: list[Row]) -> Layout:
    """Find where the data begin, and then the header above them. At least one row must not be blank."""
    rows = _first_filled(head)
    body = _Body(list(rows.values()))
    places = list(rows)
    fitting = [body.fits(row) for row in rows.values()]
    run = next((i for i in range(len(places)) if all(fitting[i : i + _RUN_OF_DATA])), len(places))
    header = _header_among({place: rows[place] for place in places[:run]}, body)
    if header is not None:
        return Layout(head[header], header + 1, body.width)

    start = next((place for place, row in rows.items() if _is_data(row, body)), places[0])
    first, below = rows[start], [row for place, row in rows.items() if place > start]
    if _is_numbered_header(first, below):
        return Layout(head[start], start + 1, body.width)
    if first == ["0", "1"]:
        doubt = f"Row {start + 1} (0, 1) was read as data. If it is a header, give the columns real names."
        return Layout(None, start, body.width, (doubt,))
    return Layout(None, start, body.width)


def _is_data(row: Row, body: _Body) -> bool:
    return any(body.are_values(row)) and (_filled(row) >= 2 or len(row) == body.width)


def _header_among(rows: dict[int, Row], body: _Body) -> int | None:
    """The row above the data that is most like a header. The others are titles, or faulty data."""

    def likeness(place: int) -> tuple[bool, bool, int, int, int]:
        """A header covers the columns, has distinct names, holds no values, has known names, and is last."""
        row = rows[place]
        covered = sum(column < len(row) and bool(row[column]) for column in body.used)
        known = any(map(suggests_label, row)) + any(map(suggests_score, row))
        are_distinct = 2 * len(set(row)) > _filled(row)  # A row of types or roles repeats a few words.
        return covered >= len(body.used) - 1, are_distinct, -sum(body.are_values(row)), known, place

    def could_name(row: Row) -> bool:
        index_and_one_column = len(row) == body.width == 2 and not row[0]
        # A header may name columns by number, as in "y,0,1", but it does not begin with a value.
        return (_filled(row) >= 2 or index_and_one_column) and not any(body.are_values(row)[:1])

    named = [place for place, row in rows.items() if could_name(row)]
    named = [place for place in named if likeness(place)[0] or not any(body.are_values(rows[place]))]
    if not named:
        return None
    best = rows[max(named, key=likeness)]
    return next(place for place, row in rows.items() if row == best)


def _is_numbered_header(row: Row, below: list[Row]) -> bool:
    """pandas names an array's columns 0, 1, …, and writes every value under them with a fraction."""
    numbered = [place for place, cell in enumerate(row) if is_number(cell)]
    if len(numbered) < 2 or [row[place] for place in numbered] != [str(i) for i in range(len(numbered))]:
        return False
    if not row[0] or suggests_label(row[0]):
        return True
    cells = [other[place] for other in below for place in numbered if place < len(other)]
    return bool(cells) and not any(cell.isdigit() for cell in cells)
