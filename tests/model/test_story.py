import json
import re

import pytest
from click.testing import CliRunner

from metric_lectures.cli import main
from metric_lectures.model.edition import Edition
from metric_lectures.model.glyph_paths import BUILT_IN
from metric_lectures.model.lecture import Lecture
from metric_lectures.support.errors import LectureError

METRICS = Lecture.find("metrics")
ABOUT_PEOPLE = re.compile(
    r"obes|\bkg\b|kilogram|\bweigh(s only|t over|t alone|t ÷|t \()|heavier,|ten people|비만|몸무게", re.I
)


def texts(table):
    if isinstance(table, dict):
        return [text for entry in table.values() for text in texts(entry)]
    return [text for entry in table for text in texts(entry)] if isinstance(table, list) else [str(table)]


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def story_file(folder, text):
    (folder / "mine.toml").write_text(f"version = 1\n{text}", encoding="utf-8")
    return folder / "mine.toml"


@pytest.mark.parametrize("lang", METRICS.languages)
def test_the_spam_story_leaves_no_word_of_weight(lang):
    def about_people(lecture):
        lines = (re.sub(r"\{.*?\}", "", text) for text in texts(lecture.catalogue(lang).table))
        return [line for line in lines if ABOUT_PEOPLE.search(line)]

    assert about_people(METRICS)
    assert about_people(METRICS.retold("spam")) == []


def test_a_story_of_one_s_own_needs_only_what_differs(tmp_path):
    lines = 'glyph = "M0 0H9V5H0Z"\n[en]\nunit = "mm"\nchapters.people.title = "Ten {unit} bolts"\n'
    retold = METRICS.retold(str(story_file(tmp_path, lines)))
    catalogue = retold.catalogue("en")
    assert catalogue.chapter_title("people") == "Ten mm bolts"
    assert catalogue.label("roc", "cut", {"value": "55"}) == "55 mm"
    assert catalogue.chapter_title("roc") == METRICS.catalogue("en").chapter_title("roc")
    assert catalogue.story.paths.bounds() == (0, 0, 9, 5)
    assert retold.languages == ["en"]


def test_stories_of_one_name_get_folders_of_their_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = ["spam.toml", "a/spam.toml", "b/spam.toml", "bolts.toml"]
    for file in map(tmp_path.joinpath, files):
        file.parent.mkdir(exist_ok=True)
        file.write_text("version = 1\n[en]")
    names = [Edition(METRICS.retold(story)).default_folder.name for story in ["spam", *files]]
    assert len(set(names)) == 5
    assert (names[0], names[-1]) == ("en-1080p-story-spam", "en-1080p-story-bolts")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hidden = [1, 2]\n[en]", "needs 10 values"),
        ("hidden = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]\n[en]", "hidden"),
        ('glyph = "bolt"\n[en]', "SVG path data"),
        ('glyph = "M0 0H9"\n[en]', "with an area"),
        ('colour = "red"\n[en]', "colour"),
        ('unit = "mm"', "none of the lecture's languages"),
        ('[ko]\nunit = "mm"', r"no \[en\] table"),
    ],
)
def test_a_mistake_in_a_story_names_its_file_and_cause(tmp_path, text, cause):
    with pytest.raises(LectureError, match=f"(?s)mine.toml.*{cause}"):
        Edition(METRICS.retold(str(story_file(tmp_path, text))), "en").catalogue()


def test_an_unknown_story_lists_the_known_ones_and_a_lecture_without_one_says_so(tiny):
    assert "spam" in run("script", "--story", "eggs").output
    assert "cannot be retold" in run("script", tiny, "--story", "spam").output


def test_the_explorer_draws_the_story_s_glyph_and_unit(tmp_path):
    assert run("explore", "--story", "spam", "--out", tmp_path).exit_code == 0
    page = (tmp_path / "explorer.html").read_text(encoding="utf-8")
    content = json.loads(re.search(r'id="content"[^>]*>(.*?)</script>', page, re.S)[1])
    assert content["glyph"]["solid"] == BUILT_IN["envelope"].solid
    (view,) = content["views"]
    assert view["stops"][view["start"]][1] == "55.0 capitals"
