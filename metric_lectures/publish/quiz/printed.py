"""The worksheet and its answers as PDF."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from metric_lectures.model.font import OUR_FONT, Font
from metric_lectures.publish.typesetting import typeset, typst_language
from metric_lectures.questions.quiz import Question, Quiz

_TEMPLATE = Path(__file__).with_suffix(".typ")


def worksheet(papers: Sequence[Quiz], font: Font = OUR_FONT) -> bytes:
    return _compiled(papers, font, with_answers=False)


def answers(papers: Sequence[Quiz], font: Font = OUR_FONT) -> bytes:
    return _compiled(papers, font, with_answers=True)


def _compiled(papers: Sequence[Quiz], font: Font, with_answers: bool) -> bytes:
    quiz = papers[0]
    data = {
        "with_answers": with_answers,
        "title": quiz.title,
        "kind": quiz.say("answers" if with_answers else "worksheet"),
        "lang": typst_language(quiz.lang),
        "font_scale": font.scale,
        "words": {name: quiz.say(name) for name in ("name", "answer", "solutions")},
        "papers": [
            {
                "variant": paper.say("variant", n=paper.variant) if len(papers) > 1 else None,
                "questions": [_question(paper, question) for question in paper.questions],
            }
            for paper in papers
        ],
        "exercises": [{"text": each.text, "solution": each.solution} for each in quiz.exercises],
    }
    return typeset(_TEMPLATE, data, font, "pdf")


def _question(quiz: Quiz, question: Question) -> dict[str, Any]:
    right = question.right
    within = quiz.say("within", answer=right.text, tolerance=f"{question.tolerance or 0:g}")
    options = [
        {
            "letter": None if question.is_typed else question.letter(option),
            "text": within if question.tolerance and option.is_right else option.text,
            "is_right": option.is_right,
            "feedback": option.feedback,
            "pointer": quiz.pointer(option.see),
        }
        for option in question.options
    ]
    return {
        "text": question.text,
        "table": question.table,
        "instruction": question.instruction if question.is_typed else None,
        "key": right.text if question.is_typed else question.letter(right),
        "options": options,
    }
