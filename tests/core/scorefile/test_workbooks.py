import io
import zipfile
from functools import partial

import openpyxl
import pytest

ROWS = [["label", "score"], [1, 0.9], [0, 0.7], [1, 0.6], [0, 0.1]]


@pytest.fixture
def read(read):
    return partial(read, suffix=".xlsx")


def workbook(rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def edited(content, old, new):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(file, "w") as copy:
        assert old in source.read("xl/worksheets/sheet1.xml")
        for name in source.namelist():
            copy.writestr(name, source.read(name).replace(old, new))
    return file.getvalue()


@pytest.mark.parametrize("error", ["#NULL!", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#N/A"])
def test_error_cells_are_missing(read, error):
    data = read(workbook([*ROWS, [1, error], [error, 0.5]]))
    assert (data.scores.tolist(), data.skipped) == ([0.9, 0.7, 0.6, 0.1], 2)


def test_a_title_and_a_repeated_header_are_passed_over(read):
    data = read(workbook([["Ward 3"], [], *ROWS, *ROWS[:3]]))
    assert data.scores.tolist() == [0.9, 0.7, 0.6, 0.1, 0.9, 0.7]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b'<c r="B2" t="n"><v>0.9', b'<c r="B2" t="s"><v>77'),
        (b'r="B2"', b'r="B0"'),
        (b"</sheetData>", b"<row"),
    ],
)
def test_a_damaged_workbook_gets_one_line(refusal, capfd, old, new):
    assert "damaged" in refusal(edited(workbook(ROWS), old, new))
    assert not capfd.readouterr().err


def test_a_workbook_that_is_cut_short(refusal):
    assert "damaged" in refusal(workbook(ROWS)[:-100])


def test_a_stray_cell_far_from_the_table_is_refused(refusal):
    assert "stray cell" in refusal(edited(workbook(ROWS), b'r="B5"', b'r="XFD1048576"'))
    assert "the limit is 2,000" in refusal(edited(workbook(ROWS), b'r="B5"', b'r="XFD5"'))
