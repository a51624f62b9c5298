"""The slides around a lecture's pictures: its goals before them, and formulas, code and exercises after."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from msgspec import Struct

from metric_lectures.model.catalogue import Catalogue
from metric_lectures.model.cut import LectureCut
from metric_lectures.model.default_words import default_words
from metric_lectures.model.lecture import MANIFEST, Lecture
from metric_lectures.model.text.printable import printable
from metric_lectures.model.theme import Theme
from metric_lectures.publish.slides.deck import Paragraph, ParagraphKind, Section, Slide, about
from metric_lectures.publish.slides.formula_sheet import NamedFormula, draw_formulas
from metric_lectures.support.errors import LectureError, unknown
from metric_lectures.support.validation import read_table

_MOST_FORMULAS = 12
_MOST_LINES_OF_CODE = 24


class _Settings(Struct):
    """The manifest's `[slides]` table."""

    code: str = ""


@dataclass(frozen=True)
class SlideQuestion:
    """A quiz question on a slide. Its `options` get letters, and its `notes` explain the answer."""

    question: str
    options: tuple[str, ...]
    answer: str
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class ExtraSlides:
    catalogue: Catalogue
    goals: tuple[str, ...]
    formulas: tuple[NamedFormula, ...]
    code: tuple[Paragraph, ...]

    @classmethod
    def read(cls, lecture: Lecture, catalogue: Catalogue, warn: Callable[[str], None]) -> ExtraSlides:
        """Raises `LectureError` for any mistake in the `[slides]` of the catalogue or of the manifest."""
        table = catalogue.table.get("slides", {})
        if not (isinstance(table, dict) and isinstance(table.get("formulas", {}), dict)):
            raise LectureError(f"{catalogue.path}: [slides] and [slides.formulas] must be tables.")
        headings = default_words("slides")["en"].table["slides"]
        for key in table:
            if key not in (known := ["formulas", "code_note", *headings]):
                raise LectureError(f"{catalogue.path}, [slides]: {unknown('key', key, known)}")
        for name in headings:  # Filling each one now shows a mistake in it before anything is drawn.
            _heading(catalogue, name, n=1, answer="")
        code = [Paragraph(line, ParagraphKind.CODE) for line in code_of(lecture, catalogue.cut).splitlines()]
        if code and catalogue.has(("slides", "code_note")):
            code.append(Paragraph(printable(catalogue.text(("slides", "code_note"))), ParagraphKind.NOTE))
        goals = tuple(about(catalogue, "goals", warn))
        return cls(catalogue, goals, tuple(_formulas(catalogue, table.get("formulas", {}))), tuple(code))

    def opening(self) -> tuple[Slide, ...]:
        goals = tuple(Paragraph(goal, ParagraphKind.BULLET) for goal in self.goals)
        return (Slide(_heading(self.catalogue, "goals"), text=goals),) if goals else ()

    def closing(self, exercises: Sequence[SlideQuestion], theme: Theme, folder: Path) -> tuple[Section, ...]:
        """The closing section, or none if it would be empty. The formulas' picture goes in the folder."""
        slides, heading = [], partial(_heading, self.catalogue)
        if self.formulas:
            sheet = draw_formulas(self.formulas, theme, folder)
            slides.append(Slide(heading("formulas_title"), picture=sheet))
        if self.code:
            slides.append(Slide(heading("code_title"), text=self.code))
        for number, exercise in enumerate(exercises, 1):
            options = (Paragraph(printable(option), ParagraphKind.OPTION) for option in exercise.options)
            text = (Paragraph(printable(exercise.question), ParagraphKind.PLAIN), *options)
            notes = (heading("answer", answer=exercise.answer), *map(printable, exercise.notes))
            slides.append(Slide(heading("exercises", n=number), notes, text=text, is_exercise=True))
        return (Section(heading("closing"), tuple(slides)),) if slides else ()


def _heading(catalogue: Catalogue, name: str, **values: object) -> str:
    return printable(catalogue.with_defaults("slides").text(("slides", name), values))


def code_of(lecture: Lecture, cut: LectureCut) -> str:
    """The code slide's lines that are in the cut, with their indentation."""
    where = f"{lecture.folder / MANIFEST}, [slides]"
    written = read_table(_Settings, lecture.table.get("slides", {}), where).code.splitlines()
    kept = [line for line in map(cut.in_this_episode.text, written) if line is not None]
    lines = "\n".join(kept).strip("\n").splitlines()
    if len(lines) > _MOST_LINES_OF_CODE:
        raise LectureError(
            f"{where}: the code has {len(lines)} lines, and a slide holds {_MOST_LINES_OF_CODE}."
        )
    return "\n".join(" ".join(map(printable, line.expandtabs(4).split(" "))) for line in lines).rstrip()


def _formulas(catalogue: Catalogue, table: dict[str, object]) -> Iterator[NamedFormula]:
    where = f"{catalogue.path}: slides.formulas"
    if len(table) > _MOST_FORMULAS:
        raise LectureError(f"{where} has {len(table)} formulas, and a slide holds {_MOST_FORMULAS}.")
    for key, entry in table.items():
        match entry:
            case [str(name), str(source)]:
                try:
                    yield NamedFormula.of(printable(name), source)
                except LectureError as error:
                    raise LectureError(f"{where}.{key}: {error}") from error
            case _:
                raise LectureError(
                    f'{where}.{key} must be a name and a formula: ["Recall", "TP / (TP + FN)"].'
                )
