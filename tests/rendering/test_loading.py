import pytest

from metric_lectures.model.quality import QUALITIES
from metric_lectures.rendering.loading import loaded_chapter
from metric_lectures.stage import context
from metric_lectures.support.errors import LectureError

IMPORT = "from metric_lectures.stage import Chapter\n"


@pytest.fixture
def load(tmp_path):
    def loaded(source):
        (tmp_path / "one.py").write_text(IMPORT + source)
        return loaded_chapter(tmp_path / "one.py", QUALITIES["draft"])

    return loaded


@pytest.mark.parametrize(("source", "count"), [("", 0), ("class A(Chapter): ...\nclass B(Chapter): ...", 2)])
def test_a_file_holds_exactly_one_chapter(load, source, count):
    with pytest.raises(LectureError, match=f"defines {count} subclasses"), load(source):
        pass


def test_a_base_class_in_the_same_file_is_not_the_chapter(load):
    with load("class Base(Chapter): ...\nclass Mine(Base): ...") as chapter:
        assert chapter.__name__ == "Mine"


@pytest.mark.parametrize(
    "source",
    [
        "from common import N\nclass A(Chapter):\n  def n(): return N",
        "class A(Chapter):\n  def n():\n    from common import N\n    return N",
    ],
)
def test_files_beside_a_chapter_are_imported_afresh(load, tmp_path, source):
    for number in (1, 2):
        (tmp_path / "common.py").write_text(f"N = {number}")
        with load(source) as chapter:
            assert chapter.n() == number


def test_words_are_refused_while_a_chapter_is_imported(tmp_path, monkeypatch):
    monkeypatch.setattr(context, "_current", None)
    (file := tmp_path / "early.py").write_text("from metric_lectures.stage import words\nwords('recall')")
    with pytest.raises(LectureError, match="into construct"), loaded_chapter(file, QUALITIES["draft"]):
        pass
