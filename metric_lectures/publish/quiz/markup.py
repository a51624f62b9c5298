"""A question as one line of HTML, which is what Moodle, Canvas and Jupyter all show."""

import re
from collections.abc import Sequence

from metric_lectures.questions.quiz import Question, Quiz

_ACTIVE = re.compile(r"""[&<>"'`*_\[\]\\$=~{}]""")  # Markup in HTML, Markdown, GIFT or MathJax.
_CELL = "border: 1px solid gray; padding: 0.2em 0.7em; text-align: center"


def text(plain: str) -> str:
    """Plain text as HTML, in which no character means anything to Markdown, GIFT or MathJax.

    MathJax ignores a delimiter that is alone in an element, so `$` and the backslash each get a span.
    """

    def inert(match: re.Match[str]) -> str:
        entity = f"&#{ord(match[0])};"
        return f"<span>{entity}</span>" if match[0] in "$\\" else entity

    return _ACTIVE.sub(inert, " ".join(plain.split()))


def paragraphs(*plain: str) -> str:
    return "".join(f"<p>{text(each)}</p>" for each in plain if each)


def stem(question: Question) -> str:
    """The HTML of a question's text, table and instruction, without its options."""
    return paragraphs(question.text) + _table(question.table) + paragraphs(question.instruction)


def banks(papers: Sequence[Quiz]) -> dict[str, dict[str, Question]]:
    """For each question's title, its different versions by their own titles. A platform picks one."""
    found: dict[str, dict[object, Question]] = {}
    for paper in papers:
        for question in paper.questions:
            found.setdefault(question.id, {}).setdefault(question.wording, question)
    return {
        f"{number:02} {id_}": {
            f"{number:02} {id_}" + f" {version}" * (len(versions) > 1): question
            for version, question in enumerate(versions.values(), 1)
        }
        for number, (id_, versions) in enumerate(found.items(), 1)
    }


def _table(rows: Sequence[Sequence[str]]) -> str:
    def cell(content: str, row: int, column: int) -> str:
        if (row and column) or not content:
            return f'<td style="{_CELL}">{text(content)}</td>'
        return f'<th scope="{"row" if row else "col"}" style="{_CELL}">{text(content)}</th>'

    body = "".join(
        f"<tr>{''.join(cell(content, r, c) for c, content in enumerate(row))}</tr>"
        for r, row in enumerate(rows)
    )
    return body and f'<table style="border-collapse: collapse">{body}</table>'
