"""Draws a question's numbers and fills in its words, so that no two options can be confused."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from numbers import Real

from metric_lectures.model.catalogue import Catalogue
from metric_lectures.model.matrix_order import MATRIX_ORDERS, rearranged
from metric_lectures.model.own_data import OwnData
from metric_lectures.model.text.placeholders import fill, placeholder_names, written
from metric_lectures.model.text.printable import printable
from metric_lectures.questions.code import Numbers
from metric_lectures.questions.problem import Draw, Problem, Unsuitable
from metric_lectures.questions.quiz import AnswerOption, Question
from metric_lectures.questions.source import RIGHT, QuestionSource, in_quiz_terms
from metric_lectures.support.errors import LectureError, unknown

_TRIES = 300
_PRACTICE_TRIES = 20
# A table of just these follows the edition's matrix order. One in another order was meant to be so.
_TEXTBOOK_CELLS = [["{tp}", "{fn}"], ["{fp}", "{tn}"]]


@dataclass(frozen=True)
class Poser:
    """Makes versions of one question.

    A teacher's `own_data` cannot be drawn again, so an option or a question that does not suit them is left
    out.
    """

    source: QuestionSource
    numbers: Numbers | None
    words: Mapping[str, str]
    catalogue: Catalogue
    own_data: OwnData | None
    safe_steps: Sequence[int] | None = None

    def pose(self, seed: str) -> Question | None:
        draw = Draw(f"{seed}/{self.source.id}", self.own_data or OwnData(), self.catalogue, self.safe_steps)
        drawn = self._drawn(draw)
        if drawn is None:
            return None
        problem, names = drawn
        options = [self._option(name, problem) for name in names]
        if len({option.text for option in options}) < len(options):
            raise self._fault("has two options that read the same")
        if len(options) < 2 and not problem.typed:
            raise self._fault('needs a wrong option. Add wrong.NAME.text = "…" and wrong.NAME.why = "…"')
        values = _values(problem)
        text, table = self._fill("ask", self.source.ask, values), self._table(values)
        question = Question(self.source.id, text, table, tuple(options))
        if not problem.typed:
            return replace(question, options=tuple(draw.sample(options, len(options))))
        instruction = self.words["type_decimals" if problem.decimals else "type_whole"]
        return replace(question, instruction=fill(instruction, {"n": problem.decimals}))

    def pose_unlike(self, graded: Question | None) -> Question | None:
        """A version for practice, or `None` if every version would give the graded one's answer away."""
        for attempt in range(_PRACTICE_TRIES):
            question = self.pose(f"practice/{attempt}")
            if not question or not graded or question.wording != graded.wording:
                return question
        return question if self.source.practice else None

    def _drawn(self, draw: Draw) -> tuple[Problem, list[str]] | None:
        """The first numbers that suit the words and keep every option apart, with those options' names."""
        best: tuple[Problem, list[str]] | None = None
        for _ in range(_TRIES):
            try:
                problem = self.numbers(draw) if self.numbers else Problem()
            except Unsuitable:
                pass
            else:
                if problem is None:
                    return None
                names = self._apart(problem)
                if len(names) == len(self.source.options):
                    return problem, names
                if not best or len(names) > len(best[1]):
                    best = problem, names
            if not draw.is_used:
                break
        if self.own_data:
            return best if best and len(best[1]) >= (1 if best[0].typed else 2) else None
        if best is None:
            raise self._fault(f"never met its draw.require() in {_TRIES} tries. Widen its ranges")
        spoilt = ", ".join(name for name in self.source.options if name not in best[1])
        raise self._fault(f"has options that are undefined or too close to another: {spoilt}")

    def _apart(self, problem: Problem) -> list[str]:
        """The options whose numbers are defined, and too far apart for rounding to confuse them."""
        if not isinstance(problem, Problem):
            raise self._fault(f"has a function that returns {type(problem).__name__}, and not a Problem")
        for name in problem.wrong.keys() - (self.source.options.keys() - {RIGHT}):
            names = list(self.source.options)[1:]
            raise LectureError(f"{self.source.where}: {unknown('wrong option', name, names)}")
        numbers, kept, taken = {**problem.wrong, RIGHT: problem.right}, [], list[float]()
        least_gap = 2 * 10.0**-problem.decimals if problem.decimals else 1
        for name, option in self.source.options.items():
            number, needs_one = numbers.get(name), option.text is None or problem.typed
            if needs_one and not (self.numbers and name in numbers):
                raise self._fault(
                    f"has no number for '{name}'. Give the option a text, or compute it in a function "
                    f"{self.source.id}(draw) in a Python file beside this one"
                )
            if number is not None and not isinstance(number, Real):
                raise self._fault(f"gets {number!r} for '{name}', which is not a number")
            if number is None:
                kept += [] if needs_one else [name]
            elif math.isfinite(number) and all(abs(number - other) >= least_gap for other in taken):
                kept.append(name)
                taken.append(number)
        return kept if RIGHT in kept else []

    def _option(self, name: str, problem: Problem) -> AnswerOption:
        source, is_right = self.source.options[name], name == RIGHT
        key, number = (RIGHT, problem.right) if is_right else (f"wrong.{name}", problem.wrong.get(name))
        values = _values(problem) | ({} if number is None else {"value": _shown(number, problem)})
        text = self._fill(f"{key}.text", "{value}" if source.text is None else source.text, values)
        why = self._fill(f"{key}.why", source.why, values)
        if number is None:
            return AnswerOption(name, text, is_right, why, source.see)
        tolerance = problem.tolerance_of(number) if problem.typed else None
        return AnswerOption(name, text, is_right, why, source.see, float(number), tolerance)

    def _table(self, values: Mapping[str, object]) -> tuple[tuple[str, ...], ...]:
        table = self.source.table
        if [row[1:] for row in table[1:]] == _TEXTBOOK_CELLS and len(table[0]) == 3:
            table = rearranged(table, MATRIX_ORDERS[self.catalogue.matrix])
        rows = tuple(tuple(text for cell in row for text in self._cells(cell, values)) for row in table)
        if len(set(map(len, rows))) > 1:
            raise self._fault(f"has a table whose rows have {', '.join(str(len(r)) for r in rows)} cells")
        return rows

    def _cells(self, cell: str, values: Mapping[str, object]) -> list[str]:
        """The texts that one cell of the source becomes. A placeholder for a list makes a cell per entry."""
        try:
            names = placeholder_names(cell)
        except ValueError as error:
            raise LectureError(f"{self.source.where}.table {error}.") from error
        for name in names:
            if isinstance(entries := values.get(name), list):
                return [self._fill("table", cell, {**values, name: entry}) for entry in entries]
        return [cell and self._fill("table", cell, values)]

    def _fill(self, key: str, template: str, values: Mapping[str, object]) -> str:
        if not template.strip():
            raise LectureError(f"{self.source.where}.{key} is empty.")
        try:
            return printable(fill(template, {**self.catalogue.places_in(template), **values}))
        except ValueError as error:
            raise LectureError(f"{self.source.where}.{key} {in_quiz_terms(error)}.") from error

    def _fault(self, problem: str) -> LectureError:
        return LectureError(f"{self.source.where} {problem}.")


def _values(problem: Problem) -> dict[str, object]:
    return {**problem.values} | ({} if problem.right is None else {RIGHT: _shown(problem.right, problem)})


def _shown(number: float, problem: Problem) -> str:
    return written(number, f",.{problem.decimals}f")
