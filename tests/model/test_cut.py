"""What goes when a chapter or an aside is skipped."""

import pytest

from metric_lectures.jobs.cache_key import chapter_keys
from metric_lectures.model.cut import LectureCut
from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import Lecture
from metric_lectures.stage import context, in_cut
from metric_lectures.support.errors import LectureError

CUT = LectureCut(frozenset({"roc", "pr"}), frozenset({"roc/coin"}))


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("{?roc}An area of {auc:.2f}.", "An area of {auc:.2f}."),
        ("An area.{?cost}", None),
        ("{?roc/coin}A coin.", None),
        ("{?cost/swap}Swapped.", None),
        ("{?roc/area}An area.", "An area."),
        ("{?roc+cost}Both.", None),
        ("{?cost,roc}Either.", "Either."),
        ("Height{?cost:, to which we return}.", "Height."),
        ("{?roc:{n} {n:curve|curves}|nothing}{@end}", "{n} {n:curve|curves}{@end}"),
        ("{?cost:{n:a|b}|{?pr:one|none}}", "one"),
        ("{?roc:|Only without it.}", None),
        ("A{?roc:{?cost: b}}{?!cost: c}", "A c"),
        ("{{?cost}} stays", "{{?cost}} stays"),
        ("{?cost:unclosed", "{?cost:unclosed"),
        ("", ""),
    ],
)
def test_conditions_are_settled_and_all_else_is_left_alone(template, expected):
    assert CUT.text(template) == expected


def test_a_list_loses_its_lines_one_by_one_but_a_formula_goes_whole():
    table = {"goals": ["a", "{?cost}b"], "slides": {"formulas": {"cost": ["{?cost}Cost", "c"]}}}
    assert CUT.table(table) == {"goals": ["a"], "slides": {"formulas": {"cost": None}}}


@pytest.fixture
def lecture(tiny):
    manifest, words = tiny / "lecture.toml", tiny / "en.toml"
    manifest.write_text(manifest.read_text() + 'asides = [["question", "answer"]]\n')
    goals = 'goals = ["Areas", "{?second}Curves"]\n[chapters.first]'
    words.write_text(words.read_text().replace("[chapters.first]", goals))
    return Lecture.load(tiny)


def test_an_aside_goes_whole_and_redraws_only_its_own_chapter(lecture):
    whole, cut = Edition(lecture), Edition(lecture, skipped=("second/answer",))
    assert not cut.catalogue().has(("chapters", "second", "say", "question"))
    assert cut.default_folder != whole.default_folder
    before, after = chapter_keys(whole, None), chapter_keys(cut, None)
    assert [id_ for id_ in after if before[id_] != after[id_]] == ["second"]


def test_a_goal_goes_with_its_chapter_and_redraws_nothing(lecture):
    whole, cut = Edition(lecture), Edition(lecture, skipped=("second",))
    assert whole.catalogue().table["lecture"]["goals"] == ["Areas", "Curves"]
    assert cut.catalogue().table["lecture"]["goals"] == ["Areas"]
    assert chapter_keys(cut, None)["first"] == chapter_keys(whole, None)["first"]


def test_only_an_aside_can_be_skipped(lecture):
    with pytest.raises(LectureError, match="'first/hello' is not an aside"):
        Edition(lecture, skipped=("first/hello",))


def test_a_scene_learns_only_what_its_manifest_declares(lecture, monkeypatch):
    edition = Edition(lecture, skipped=("second/question",))
    monkeypatch.setattr(context, "_current", context.ChapterContext.of(edition, lecture.chapter("second")))
    assert in_cut("second/answer") is False
    with pytest.raises(LectureError, match=r'mentions = \["first"\]'):
        in_cut("first")
