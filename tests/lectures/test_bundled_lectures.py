import pytest
from click.testing import CliRunner

from metric_lectures.cli import main
from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import Lecture, bundled_names

from .read_back import Watch

LECTURES = [Lecture.find(name) for name in bundled_names()]
# A check costs most of a minute, so translations and other stories wait for the slow target.
EDITIONS = [
    pytest.param(lecture.name, lang, story, marks=[pytest.mark.slow] if story or lang != "en" else [])
    for lecture in LECTURES
    for lang in lecture.languages
    for story in (None, *lecture.stories)
]


def test_the_lectures_are_found():
    assert {("metrics", "en", None), ("metrics", "ko", "spam")} <= {edition.values for edition in EDITIONS}


@pytest.mark.parametrize(("name", "lang", "story"), EDITIONS)
def test_a_bundled_edition_has_no_faults_and_shows_true_numbers(name, lang, story, in_process, monkeypatch):
    """One dry run serves both: the check stops five times a second in every play that moves a driver."""
    watch = Watch(monkeypatch) if lang == "en" and not story and name != "shorts" else None
    options = ["--lang", lang, *(["--story", story] if story else [])]
    result = CliRunner().invoke(main, ["check", name, *options], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    assert f"no faults in {len(Edition(Lecture.find(name)).chapters)} chapter" in result.output
    assert not watch or watch.readings.total() > 20, "too little follows a Driver for this to mean anything"
