import pytest
from click.testing import CliRunner

from metric_lectures.cli import main
from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import Lecture, bundled_names

EDITIONS = [(name, lang) for name in bundled_names() for lang in Lecture.find(name).languages]


def test_the_lectures_are_found():
    assert ("metrics", "en") in EDITIONS


@pytest.mark.parametrize(("name", "lang"), EDITIONS)
def test_a_bundled_edition_has_no_faults(name, lang):
    result = CliRunner().invoke(main, ["check", name, "--lang", lang], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    assert f"no faults in {len(Edition(Lecture.find(name)).chapters)} chapter" in result.output
