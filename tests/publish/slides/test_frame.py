"""The goals before a lecture's pictures, and the formulas, code and exercises after them."""

import shutil
from pathlib import Path

import pytest
from pptx import Presentation
from pypdf import PdfReader

import metric_lectures.cli
from metric_lectures.checks.catalogue_rules import Texts, faulty_slides
from metric_lectures.make.decks import HANDOUT, PDF, PPTX, Decks
from metric_lectures.make.quiz import pose_quiz
from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import Lecture, bundled_names
from metric_lectures.support.outputs import writing_outputs

STARTER = Path(metric_lectures.cli.__file__).with_name("starter")


def written(edition, folder, warn=pytest.fail):
    """The slides after the title, with no chapters among them."""
    with writing_outputs(folder, warn) as outputs:
        count = Decks(edition, warn).write([], outputs, [PPTX, PDF])
    slides = list(Presentation(folder / "slides.pptx").slides)
    assert count == len(slides) == len(PdfReader(folder / "slides.pdf").pages)
    return slides[1:]


def titles(slides):
    return [slide.shapes.title.text for slide in slides]


def append(file, text):
    file.write_text(f"{file.read_text()}\n{text}\n")


@pytest.mark.parametrize(
    ("lang", "expected"),
    [("en", ["What you will learn", "The formulas", "In scikit-learn"]), ("ko", ["학습 목표", "공식 정리"])],
)
def test_a_bundled_deck_has_goals_formulas_and_code(tmp_path, lang, expected):
    edition = Edition(Lecture.find("metrics"), lang)
    goals, formulas, code, *_ = slides = written(edition, tmp_path)
    assert titles(slides)[: len(expected)] == expected
    assert goals.placeholders[1].text.splitlines() == edition.catalogue().table["lecture"]["goals"]
    assert "TP / (TP + FP)" in formulas.element.xpath("//p:pic//@descr")[0]
    assert "auc = metrics.roc_auc_score(y, score)" in code.placeholders[1].text.splitlines()


@pytest.mark.parametrize("name", bundled_names())
def test_the_bundled_formulas_can_be_set(name):
    lecture = Lecture.find(name)
    for lang in lecture.languages:
        assert not list(faulty_slides(Texts(Edition(lecture, lang)), lecture))


def test_exercises_have_their_answers_in_the_notes(tmp_path):
    edition = Edition(Lecture.load(STARTER))
    _, *slides = written(edition, tmp_path)
    questions = [question for question in pose_quiz(edition)[0].questions if not question.table]
    assert questions and titles(slides) == [f"Exercise {n + 1}" for n in range(len(questions))]
    for slide, question in zip(slides, questions, strict=True):
        asked, *options = slide.placeholders[1].text.splitlines()
        answer, why, *_ = slide.notes_slide.notes_text_frame.text.splitlines()
        assert asked.startswith(question.text)
        assert options == [option.text for option in question.options if not question.is_typed]
        assert answer.endswith(question.right.text) and why.startswith(question.right.feedback)


def test_a_handout_has_the_exercises_without_their_answers(tmp_path):
    edition = Edition(Lecture.load(STARTER))
    with writing_outputs(tmp_path, pytest.fail) as outputs:
        Decks(edition, pytest.fail).write([], outputs, [HANDOUT])
    printed = " ".join(page.extract_text() for page in PdfReader(tmp_path / "handout.pdf").pages)
    assert "Exercise 1" in printed and "Answer" not in printed


def test_a_chapter_alone_has_none_of_them(tmp_path):
    assert not written(Edition(Lecture.find("metrics"), selected=("roc",)), tmp_path)


def test_a_faulty_goal_or_quiz_costs_only_itself(tmp_path):
    folder, warnings = shutil.copytree(STARTER, tmp_path / "talk"), []
    (folder / "en.toml").write_text((folder / "en.toml").read_text().replace("Read a confusion", "Read {a}"))
    append(folder / "en.toml", '[slides]\ngoals = "Today"')
    append(folder / "quiz/en.toml", "not TOML")
    [goals] = written(Edition(Lecture.load(folder)), tmp_path / "out", warnings.append)
    assert goals.shapes.title.text == "Today" and len(goals.placeholders[1].text.splitlines()) == 1
    assert "lecture.goals uses {a}" in warnings[0] and "no exercises" in warnings[1]


@pytest.mark.parametrize(
    ("file", "table", "message"),
    [
        ("en.toml", '[slides]\nformula.a = ["A", "a"]', "'formula'"),
        ("en.toml", '[slides.formulas]\na = "a / b"', "slides.formulas.a must be a name and a formula"),
        ("en.toml", "[slides.formulas]\na = ['A', '\\frac{a}{b}']", "is LaTeX"),
        ("en.toml", '[slides.formulas]\na = ["A", "a^"]', "cannot set the formula a^"),
        ("en.toml", '[slides]\nexercises = "Task {number}"', "uses {number}"),
        ("lecture.toml", "[slides]\ncode = 3", "code must be text"),
        ("lecture.toml", '[slides]\ncode = "' + "x\\n" * 30 + '"', "has 30 lines"),
    ],
)
def test_a_mistake_is_named_by_check_and_stops_slides_before_any_drawing(run, tiny, file, table, message):
    append(tiny / file, table)
    lecture = Lecture.load(tiny)
    [fault] = faulty_slides(Texts(Edition(lecture)), lecture)
    result = run("slides", tiny, tiny / "out")
    assert message in fault.detail and message in result.stderr
    assert result.exit_code == 1 and "Rendered" not in result.stderr


@pytest.mark.parametrize(
    ("summary", "notes", "mistakes"),
    [('["One thing.", "Another."]', "One thing. Another.", 0), ('"An AUC of {auc}."', "", 1)],
)
def test_the_summary_is_read_as_the_site_and_youtube_read_it(tiny, tmp_path, summary, notes, mistakes):
    words = tiny / "en.toml"
    words.write_text(words.read_text().replace("[lecture]", f"[lecture]\nsummary = {summary}"))
    warnings = []
    written(Edition(Lecture.load(tiny)), tmp_path, warnings.append)
    assert Presentation(tmp_path / "slides.pptx").slides[0].notes_slide.notes_text_frame.text == notes
    assert sum("lecture.summary" in warning for warning in warnings) == mistakes
