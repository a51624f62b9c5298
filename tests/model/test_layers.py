"""Words laid over other words: stories, nouns and our defaults."""

from pathlib import Path

import pytest

from metric_lectures.model.catalogue import Catalogue
from metric_lectures.model.layers import reporting_fallbacks_to
from metric_lectures.model.lecture import Lecture
from metric_lectures.model.wording import without_spaces
from metric_lectures.support.errors import LectureError

OWN = """
[nouns]
case = "case"
cases = "cases"
[story.nouns]
case = "person"
cases = "people"
[chapters.c]
title = "{Cases}, one {case} at a time"
say.b = ["Here are {n} {@all}{n:{case}|{cases}}.", "The {@line}threshold moves, and {@drop}precision drops."]
"""


@pytest.fixture
def told(tiny, tmp_path):
    with (tiny / "en.toml").open("a") as catalogue:
        catalogue.write(OWN)

    def told(lines=None):
        lecture = Lecture.load(tiny)
        (tmp_path / "bolts.toml").write_text(f"version = 1\n[en]\n{lines}")
        return (lecture if lines is None else lecture.retold(str(tmp_path / "bolts.toml"))).catalogue("en")

    return told


@pytest.mark.parametrize(
    ("story", "title"),
    [
        (None, "People, one person at a time"),
        ("", "Cases, one case at a time"),
        ('nouns.cases = "bolts"', "Bolts, one case at a time"),
    ],
)
def test_a_story_s_nouns_replace_the_lecture_s_and_fall_back_to_neutral_ones(told, story, title):
    assert told(story).chapter_title("c") == title


def test_a_scene_s_value_wins_over_a_noun_and_a_plural_may_choose_between_nouns(told):
    assert told().wording("c", "b", {"n": 2, "cases": "cats"}).sentences[0] == "Here are 2 cats."
    assert told().wording("c", "b", {"n": 1}).sentences[0] == "Here are 1 person."


def test_a_line_whose_key_has_gone_is_listed_and_left_out(told, tmp_path):
    catalogue = told('chapters.c.say.gone = "x"\nchapters.c.title.deep = "x"\nchapters.first.say = "x"')
    assert [key[-1] for key in catalogue.strays[tmp_path / "bolts.toml"]] == ["gone", "deep", "say"]
    assert catalogue.table["chapters"] == told().table["chapters"]


@pytest.mark.parametrize("line", ['"{n} of {total}."', '"A {brace."', '""', "3"])
def test_a_line_that_does_not_fit_is_reported_once_and_gives_way(told, line):
    catalogue, heard = told(f"chapters.c.say.b = {line}"), []
    with reporting_fallbacks_to(heard.append):
        for _ in range(2):
            assert catalogue.wording("c", "b", {"n": 2}).sentences[0] == "Here are 2 cases."
    assert len(heard) == 1 and "bolts.toml: chapters.c.say.b" in heard[0]


def test_the_same_mistake_in_the_lecture_s_own_line_is_an_error(told):
    with pytest.raises(LectureError, match=r"en.toml: chapters.c.say.b uses \{n\}"):
        told().wording("c", "b", {})


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("See {@all}bolts. A threshold moves, so precision falls.", ["bolts", "threshold", "precision"]),
        ("See {@all}bolts. A {@old}threshold moves, so {@drop}it falls.", ["bolts", "threshold", "it"]),
        ("{@drop}See {@all}bolts. A {@line}cut moves, so precision falls.", ["bolts", "cut", "precision"]),
        ("See bolts. A threshold moves, so precision {@all}falls.", ["falls", "falls", "falls"]),
    ],
)
def test_a_reworded_beat_has_the_scene_s_marks_in_the_scene_s_order(told, line, words):
    wording = told(f'chapters.c.say.b = "{line}"').wording("c", "b", {"n": 2})
    assert list(wording.marks) == ["all", "line", "drop"]
    rests = [
        without_spaces(wording.sentences[sentence])[position:]
        for sentence, position in wording.marks.values()
    ]
    assert [rest[: len(word)] for rest, word in zip(rests, words, strict=True)] == words


@pytest.mark.parametrize(("lang", "label", "reports"), [("ko-KR", "정확도", 0), ("de", "Accuracy", 1)])
def test_our_words_fill_gaps_in_the_language_or_else_in_english_with_a_word_of_it(lang, label, reports):
    own = {"labels": {"recall": "mine"}}
    catalogue, heard = Catalogue(Path(f"{lang}.toml"), own).with_defaults("labels"), []
    with reporting_fallbacks_to(heard.append):
        assert [catalogue.label("c", name, {}) for name in ("recall", "accuracy")] == ["mine", label]
    assert len(heard) == reports and catalogue.table == own


def test_the_lines_for_a_kind_of_data_replace_texts_and_continue_lists():
    when = {"few": {"lecture": {"title": "Few", "goals": ["b"]}}, "many": {"lecture": {"goals": ["c"]}}}
    catalogue = Catalogue(Path("en.toml"), {"lecture": {"title": "Any", "goals": ["a"]}, "when": when})
    suited = catalogue.for_data(["few"])
    assert (suited.title, suited.lines(("lecture", "goals"), {}, pytest.fail)) == ("Few", ["a", "b"])
    assert not suited.has(("when",))


def test_a_story_may_reword_our_words_though_the_lecture_leaves_them_alone(told):
    catalogue = told('labels.accuracy = "Hits"\nexplorer.hint = "Slide."\nexplorer.hnit = "Slide."')
    assert catalogue.label("c", "accuracy", {}) == "Hits"
    assert catalogue.with_defaults("explorer").text(("explorer", "hint")) == "Slide."
    assert list(catalogue.strays.values()) == [[("explorer", "hnit")]]


def test_each_run_names_the_skipped_lines_whether_or_not_it_is_cached(told, cli, tiny, in_process):
    told('chapters.first.say.hello = "It is {gone}."\nchapters.first.say.bye = "Bye."')
    for _ in range(2):
        done = cli("script", tiny, "--story", "bolts.toml")
        assert done.exit_code == 0 and "gone" not in done.stdout
        assert done.stderr.count("say.hello uses {gone}") == done.stderr.count("say.bye") == 1
    faults = cli("check", tiny, "--story", "bolts.toml").stdout
    assert "say.hello uses {gone}" in faults and "say.bye replaces nothing" in faults
    with (tiny / "en.toml").open("r+") as catalogue:
        text = catalogue.read().replace("say.hello = [", 'say.hello = ["Newly beneath.", ')
        catalogue.seek(0)
        catalogue.write(text)
    assert "Newly beneath." in cli("script", tiny, "--story", "bolts.toml").stdout
