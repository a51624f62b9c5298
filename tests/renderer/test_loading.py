import pytest

from metric_lectures.errors import LectureError
from metric_lectures.render.loading import load_chapter

IMPORT = "from metric_lectures.stage import Chapter\n"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (IMPORT, "defines 0 subclasses"),
        (IMPORT + "class A(Chapter): ...\nclass B(Chapter): ...", "defines 2 subclasses"),
        (IMPORT + "class A(Chapter:", r"SyntaxError.*line 2"),
        (IMPORT + "\nimport no_such_module", "line 3.*no_such_module"),
    ],
)
def test_a_faulty_file_is_explained(tmp_path, source, message):
    (tmp_path / "one.py").write_text(source)
    with pytest.raises(LectureError, match=message):
        load_chapter(tmp_path / "one.py")


def test_a_base_class_in_the_same_file_is_not_the_chapter(tmp_path):
    (tmp_path / "one.py").write_text(IMPORT + "class Base(Chapter): ...\nclass Mine(Base): ...")
    assert load_chapter(tmp_path / "one.py").__name__ == "Mine"


def test_files_beside_a_chapter_are_imported_afresh(tmp_path):
    (tmp_path / "one.py").write_text(IMPORT + "from common import N\nclass A(Chapter): n = N")
    for number in (1, 2):
        (tmp_path / "common.py").write_text(f"N = {number}")
        assert load_chapter(tmp_path / "one.py").n == number
