"""The site's practice paper gives away no answer of the paper that the teacher gets."""

import pytest

from metric_lectures.make.lesson import LessonPlan
from metric_lectures.make.quiz import pose_practice, pose_quiz
from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import COURSE, Lecture

WORDS = """ask = "Is it so{n}?"
see = "first/hello"
right = {{ text = "Yes", why = "It is." }}
wrong.no = {{ text = "No", why = "It is." }}
"""


@pytest.mark.parametrize("name", COURSE)
def test_a_bundled_lecture_keeps_most_questions_and_repeats_none(name):
    edition = Edition(Lecture.find(name))
    [graded], practice = pose_quiz(edition), pose_practice(edition)
    assert len(practice.questions) > len(graded.questions) / 2
    assert {each.wording for each in practice.questions}.isdisjoint(q.wording for q in graded.questions)


def test_a_question_with_only_two_versions_gets_the_other(posed, tiny):
    words = "".join(f"[questions.q{k}]\n" + WORDS.format(n=" for {n}") for k in range(8))
    code = "".join(f"def q{k}(draw): return Problem(values={{'n': draw.whole(1, 2)}})\n" for k in range(8))
    [graded], practice = posed(words, code), pose_practice(Edition(Lecture.load(tiny)))
    assert all(a.text != b.text for a, b in zip(graded.questions, practice.questions, strict=True))


def test_a_question_without_numbers_is_published_only_if_its_author_says_so(posed, tiny):
    posed(f"[questions.kept]\n{WORDS.format(n='')}[questions.shared]\npractice = true\n{WORDS.format(n='')}")
    edition, warnings = Edition(Lecture.load(tiny)), []
    assert [question.id for question in pose_practice(edition).questions] == ["shared"]
    LessonPlan(edition, "tiny", warnings.append)
    [warning] = warnings
    assert ": kept." in warning and "practice = true" in warning
