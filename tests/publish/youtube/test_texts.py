import re
from pathlib import Path

import pytest

from metric_lectures.model.catalogue import Catalogue
from metric_lectures.model.lecture import Lecture, bundled_names
from metric_lectures.model.timeline import ChapterRecord, Timeline
from metric_lectures.publish.youtube.texts import UploadTexts


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def texts(warnings):
    def make(seconds=(20, 20, 20), title="Title", author=None, catalogue=None, **lecture):
        chapters = (
            ChapterRecord(f"c{n}", f"Part {n}", 0, round(length * 30), (), (), ())
            for n, length in enumerate(seconds, 1)
        )
        timeline = Timeline.of(chapters, title=title, lang="en", fps=30, voice_credit="Piper, amy")
        catalogue = catalogue or Catalogue(Path("en.toml"), {"lecture": lecture})
        return UploadTexts(catalogue, timeline, author, warnings.append)

    return make


def stamps(description):
    return re.findall(r"^\d[\d:]+ .*", description, re.MULTILINE)


@pytest.mark.parametrize("lang", ["en", "ko"])
@pytest.mark.parametrize("name", [name for name in bundled_names() if not Lecture.find(name).is_portrait])
def test_bundled_lectures_keep_the_limits_in_their_own_words(texts, warnings, name, lang):
    catalogue = Lecture.find(name).catalogue(lang)
    kit = texts(title=catalogue.title, author="Kim", catalogue=catalogue)
    lecture, words, description = catalogue.table["lecture"], catalogue.table["youtube"], kit.description()
    assert kit.title() == lecture["title"]
    assert kit.tags().split(",") == lecture["tags"]
    assert description.startswith(lecture["summary"])
    assert f"{words['goals']}\n• {lecture['goals'][0]}\n" in description
    assert f"{words['chapters']}\n00:00 Part 1\n" in description
    assert words["author"].format(author="Kim") in description
    assert words["voice"].format(voice="Piper, amy") in description
    assert lecture.get("credit", "") in description
    assert warnings == []


def test_a_catalogue_needs_nothing_but_a_title(texts, warnings):
    kit = texts(author="{n} #1\n$x$ [은/는]")
    assert kit.description() == "00:00 Part 1\n00:20 Part 2\n00:40 Part 3\n\n{n} #1 $x$ [은/는]\nPiper, amy"
    assert (kit.tags(), warnings) == ("", [])


def test_stamps_round_down_and_count_hours(texts):
    assert stamps(texts([10.9, 3600, 10]).description()) == ["00:00 Part 1", "00:10 Part 2", "1:00:10 Part 3"]


def test_a_short_chapter_gets_no_stamp(texts, warnings):
    description = texts([4, 20, 9.9, 20, 20, 3]).description()
    assert stamps(description) == ["00:00 Part 2", "00:33 Part 4", "00:53 Part 5"]
    assert "'c1', 'c3', 'c6'" in warnings[0]


def test_too_few_chapters_get_no_stamps(texts, warnings):
    assert stamps(texts([60, 60, 5]).description()) == []
    assert "this video has 2" in warnings[0]


def test_angle_brackets_are_replaced(texts, warnings):
    kit = texts(title="p < 0.05", author="<b>", tags=["a>b"])
    assert (kit.title(), kit.tags()) == ("p ＜ 0.05", "a＞b")
    assert "＜b＞" in kit.description()
    assert [re.search(r"in the (\w+)", w)[1] for w in warnings] == ["title", "tags", "description"]


def test_a_long_title_is_cut(texts, warnings):
    assert (texts(title="가" * 100).title(), warnings) == ("가" * 100, [])
    assert texts(title="가" * 101).title() == "가" * 99 + "…"
    assert "101 characters" in warnings[0]


def test_a_long_description_keeps_its_stamps_and_credits(texts, warnings):
    description = texts(summary="가" * 1700, credit="Data: UCI").description()
    assert 4990 < len(description.encode()) < 5000
    assert len(stamps(description)) == 3 and description.endswith("Piper, amy\nData: UCI")
    assert "5,000" in warnings[0]
    assert len(texts(author="가" * 1700).description().encode()) < 5000


def test_tags_are_counted_as_youtube_counts_them(texts, warnings):
    assert (len(texts(tags=["x" * 492, "foo-baz"]).tags()), warnings) == (500, [])
    assert texts(tags=["x" * 492, "foo baz", "fits"]).tags() == "x" * 492 + ",fits"
    assert "left out: foo baz." in warnings[0]


def test_tags_may_be_typed_as_one_text(texts):
    assert texts(tags="roc, auc ,, roc").tags() == "roc,auc"


def test_a_mistake_in_the_catalogue_costs_only_its_line(texts, warnings):
    assert texts(goals=["Sets like {1, 2}", 7, "Count"]).description().startswith("• Count\n\n")
    assert len(warnings) == 2 and all("en.toml: lecture.goals" in warning for warning in warnings)


def test_a_video_of_over_fifteen_minutes_needs_a_verified_account(texts, warnings):
    texts([450, 450]).warn_of_length()
    assert warnings == []
    texts([450, 450.1]).warn_of_length()
    assert "over 15 minutes" in warnings[0] and "verified by phone" in warnings[0]
