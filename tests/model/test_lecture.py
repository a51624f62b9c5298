import pytest

from metric_lectures.model.lecture import Lecture, bundled_names
from metric_lectures.support.errors import LectureError


@pytest.mark.parametrize(
    ("name", "is_language"),
    [("params", False), ("pyproject", False), ("fr", True), ("fil", True), ("pt-BR", True), ("es-419", True)],
)
def test_a_language_is_known_by_its_file_s_name(tiny, name, is_language):
    (tiny / f"{name}.toml").touch()
    assert Lecture.load(tiny).languages == ["en", name][: 1 + is_language]


def test_a_catalogue_of_any_name_opens_when_asked_for(tiny):
    (tiny / "pirate.toml").write_text('version = 1\nlecture.title = "Arr"')
    assert Lecture.load(tiny).catalogue("pirate").title == "Arr"
    with pytest.raises(LectureError, match="no language 'lecture'"):
        Lecture.load(tiny).catalogue("lecture")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "lists no chapters"),
        ("chapters = 3", "chapters must be a list"),
        ('chapters = ["first"]', "chapter 1: it must be a table"),
        ('[[chapters]]\nid = "a"', "chapter 1: file is missing"),
        ('[[chapters]]\nid = 1\nfile = "first.py"', "chapter 1: id must be text in quotes"),
        ('[[chapters]]\nid = "a"\nfile = "first.py"\nbuilds_on = "b"', "builds_on must be a list"),
        ('defaults = 1\n[[chapters]]\nid = "a"\nfile = "first.py"', "defaults must be a table"),
    ],
)
def test_a_mistake_in_the_manifest_is_named(tiny, text, message):
    (tiny / "lecture.toml").write_text(f"version = 1\n{text}")
    with pytest.raises(LectureError, match=f"lecture.toml.*{message}"):
        Lecture.load(tiny)


def test_the_bundled_lectures_are_listed_in_the_order_of_the_course():
    names = bundled_names()
    assert (names[:2], names[-2:]) == (["metrics", "imbalance"], ["your-data", "shorts"])
