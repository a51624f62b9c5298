"""A teacher's own quiz: what becomes of its words and numbers, and how its faults are told."""

import shutil

import pytest

from metric_lectures.model.lecture import Lecture
from metric_lectures.questions.code import load_exercises
from metric_lectures.support.errors import LectureError

WORDS = """
[questions.name]
ask = "What is it called?"
see = "second/answer"
right.text = "The sigmoid"
right.why = "It is an S."
wrong.roc.text = "ROC"
wrong.roc.why = "That is another curve."
wrong.roc.see = "first/hello"
"""
NUMBERS = """
[questions.half]
ask = "What is half of {n}?"
see = "first/hello"
right.why = "{right} and {right} make {n}."
wrong.less.why = "{value} is two less."
"""
CODE = """
def half(draw):
    n = draw.whole(2, 12, 2)
    draw.require(n != 10)
    return Problem(n / 2, {"less": n - 2}, {"n": n}, decimals=0)
"""
TABLE = 'table = """\n{}\n"""\nsee = "first'


def test_numbers_are_drawn_again_until_the_claim_holds_and_the_options_differ(posed):
    questions = [paper.questions[0] for paper in posed(NUMBERS, CODE, variants=60)]
    assert {q.text for q in questions} == {f"What is half of {n}?" for n in (2, 6, 8, 12)}
    assert {q.letter(q.right) for q in questions} == {"A", "B"}
    eight = next(q for q in questions if "8" in q.text)
    assert (eight.right.feedback, eight.wrong[0].feedback) == ("4 and 4 make 8.", "6 is two less.")


def test_a_paper_depends_only_on_the_seed_and_its_own_place(posed):
    def halves(words, **options):
        return [paper.questions[-1] for paper in posed(words, CODE, **options)]

    assert halves(NUMBERS, variants=8) == halves(WORDS + NUMBERS, variants=12)[:8]
    assert halves(NUMBERS, variants=8) != halves(NUMBERS, variants=8, seed=1)


def test_skipping_a_chapter_drops_its_questions_and_leaves_no_pointer_to_it(posed):
    [paper] = posed(WORDS + NUMBERS, CODE, skipped=("first",))
    [question] = paper.questions
    assert {option.see.chapter for option in question.options} == {"second"}


def test_a_translation_has_the_original_pointers_and_phrases_of_its_own(posed, tiny):
    posed(WORDS)
    shutil.copy(tiny / "en.toml", tiny / "fr.toml")
    words = "\n".join(line for line in WORDS.splitlines() if "see" not in line)
    [paper] = posed(words + '\n[words]\nsee_chapter = "Voir {chapter}."', lang="fr")
    assert paper.pointer(paper.questions[0].wrong[0].see) == "Voir The first chapter."
    assert Lecture.load(tiny).languages == ["en", "fr"]


@pytest.mark.parametrize("table", ["| a\nb | {n}", "|   | a |\n|---|:-:|\n| b | {n} |", "\n  |a\n\n b|{n}  "])
def test_a_table_is_read_with_or_without_markdowns_bars(posed, table):
    [paper] = posed(
        NUMBERS.replace('see = "first', TABLE.format(table)), CODE.replace('{"n": n}', '{"n": 7}')
    )
    assert paper.questions[0].table == (("", "a"), ("b", "7"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("ask = ", "question = ", "questions.name: There is no setting 'question'"),
        ('see = "second/answer"', "", "questions.name must name the beat"),
        ("second/answer", "answer", 'see = "CHAPTER/BEAT"'),
        ("second/answer", "third/answer", "There is no chapter 'third'. Choose from: first, second"),
        ("second/answer", "second/reply", "Choose from: second/question, second/answer"),
        ('right.why = "It is an S."', "", "questions.name.right: why is missing"),
        ('right.text = "The sigmoid"\nright.why', "right", "right.text = "),
        ('right.text = "The sigmoid"', "", "has no number for 'right'"),
        ('"ROC"', '"The  sigmoid"', "two options that read the same"),
        ('"ROC"', "0.5", "text must be text in quotes"),
        ('"ROC"', '" "', "wrong.roc.text is empty"),
        ("wrong.roc", "#", "needs a wrong option"),
        ("wrong.roc", "wrong.right", "cannot be named 'right'"),
        ("questions.name", 'questions."a b"', "only letters"),
        ("{n}?", "{m}?", "half.ask uses {m}, but there is only: n, right"),
        ("called?", "{called?", "unmatched brace"),
        ('\nsee = "first', "\n" + TABLE.format("a | b\nc"), "rows have 2, 1 cells"),
        ("[questions.half]", '[words]\nname = "{who}"\n[questions.half]', "words.name: uses {who}"),
        ("[questions.half]", '[exercises.f]\nask = "?"\n[questions.half]', "f() and case_f(rng)"),
        ("def half", "def halve", "function half(draw)"),
        ("n - 2", "n / 2 + 0.4", "too close to another: less"),
        ("n - 2", "float('nan')", "undefined or too close"),
        ("n - 2", "'two'", "gets 'two' for 'less', which is not a number"),
        ('"less"', '"fewer"', "There is no wrong option 'fewer'"),
        ("n != 10", "False", "never met its draw.require()"),
        ("n / 2", "n / 0", "questions.py, line 6"),
        ("decimals=0", "decimals=9", "decimals must be 0 to 3"),
        ("return Problem", "return 1 or Problem", "returns int, and not a Problem"),
        ("(draw):", "(draw)", "SyntaxError"),
    ],
)
def test_a_fault_is_told_with_its_place(posed, old, new, message):
    with pytest.raises(LectureError) as caught:
        posed((WORDS + NUMBERS).replace(old, new), CODE.replace(old, new))
    assert message in str(caught.value)


def test_a_plural_may_stand_in_a_table(posed):
    words = NUMBERS.replace('see = "first', TABLE.format("| Size | Unit |\n| {n} | {n:case|cases} |"))
    (question,) = posed(words, CODE)[0].questions
    assert [row[1] for row in question.table] == ["Unit", "cases"]


def test_a_solutions_decorator_leaves_the_checks_with_it(tmp_path):
    solution, case = "@cache\ndef twice(x):\n    return 2 * x", "def case_twice(rng):\n    return (1,), 2"
    (tmp_path / "exercises.py").write_text(f"{solution}\n\n\n{case}")
    (exercise,), checks = load_exercises(tmp_path, {"twice": "Double it."})
    assert (exercise.solution, checks) == (solution, case)
