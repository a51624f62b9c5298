"""A quiz's words in one language, as its author typed them in `quiz/LANG.toml`."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from msgspec import Struct

from metric_lectures.model.cut import LectureCut
from metric_lectures.model.default_words import default_layers
from metric_lectures.model.edition import Edition
from metric_lectures.model.layers import entry_at, leaves, merged, overlaid
from metric_lectures.model.lecture import QUIZ
from metric_lectures.model.text.placeholders import fill, placeholder_names
from metric_lectures.questions.code import EXERCISES
from metric_lectures.questions.quiz import Moment
from metric_lectures.support.errors import LectureError, unknown
from metric_lectures.support.option_names import option_name
from metric_lectures.support.validation import read_table, typed
from metric_lectures.support.versioned_toml import read_versioned_toml

FORMAT_VERSION = 1
RIGHT = "right"
_MOST_WRONG = 9
_CELL = re.compile(r"((?:\{\{|\{[^{}]*\}|[^|])*)\|")  # The bar in a plural, {n:is|are}, ends no cell.


class _File(Struct):
    questions: dict[str, Any]
    exercises: dict[str, Any] = {}
    words: dict[str, Any] = {}


class _Question(Struct):
    ask: str
    right: Any
    wrong: dict[str, Any] = {}
    table: str = ""
    see: str | None = None
    practice: bool = False


class _Option(Struct):
    why: str
    text: str | None = None
    see: str | None = None


class _Exercise(Struct):
    ask: str


@dataclass(frozen=True)
class OptionSource:
    """An option as its author wrote it. Without a `text`, it shows its number."""

    text: str | None
    why: str
    see: Moment


@dataclass(frozen=True)
class QuestionSource:
    """`options` are by name, the right one first. `where` opens a message about a fault in it.

    With `practice`, the site may show the question even if it reads as in the teacher's quiz.
    """

    id: str
    where: str
    ask: str
    table: list[list[str]]
    options: dict[str, OptionSource]
    practice: bool


@dataclass(frozen=True)
class QuizSource:
    """A quiz as its author wrote it, with only the questions that the edition's chapters explain.

    `exercises` are by the folder that has their code, from the extended lecture's up to this one's. The words
    of one that has gone with its chapter are None.
    """

    questions: list[QuestionSource]
    exercises: dict[Path, dict[str, str | None]]
    words: dict[str, str]


def has_quiz(edition: Edition) -> bool:
    return bool(_paths(edition, edition.lang))


def read_source(edition: Edition) -> QuizSource:
    """The quiz of a folder that extends a lecture adds to that lecture's, and rewords it line by line."""
    if not (paths := _paths(edition, edition.lang)):
        raise _no_quiz(edition)
    files, first = {path: _read(path) for path in paths}, edition.lecture.default_language
    originals = overlaid(_read(path).questions for path in _paths(edition, first) if path not in paths)
    moments, questions = _Moments(edition), []
    for id_, table in overlaid(file.questions for file in files.values()).items():
        where = f"{[path for path in paths if id_ in files[path].questions][-1]}, questions.{id_}"
        if (kept := _in_cut(table, edition.cut)) is not None:
            questions.append(_question(id_, kept, originals.get(id_), where, moments))
    exercises: dict[Path, dict[str, str | None]] = {
        each.folder / QUIZ: {} for each in edition.lecture.lineage
    }
    for path, file in files.items():
        for name, table in file.exercises.items():
            home = next((folder for folder in exercises if name in exercises[folder]), None)
            home = home or (path.parent if (path.parent / EXERCISES).is_file() else next(iter(exercises)))
            exercises[home][name] = moments.cut.text(
                read_table(_Exercise, table, f"{path}, exercises.{name}").ask
            )
    words = _words(edition.lang, overlaid(file.words for file in files.values()), paths[-1])
    return QuizSource(list(filter(None, questions)), exercises, words)


def _in_cut(question: Any, cut: LectureCut) -> Any:
    """None if the question needs what the cut leaves out. A wrong option in words may go by itself."""
    if not isinstance(question, dict):
        return question
    kept = replace(cut, elsewhere=frozenset()).table(question)
    if isinstance(wrong := kept.get("wrong"), dict):
        kept["wrong"] = {name: option for name, option in wrong.items() if not _has_gone(option)}
    return None if _has_gone(kept) else kept


def _has_gone(table: Any) -> bool:
    return isinstance(table, dict) and any(entry is None for _, entry in leaves(table))


class _Moments:
    def __init__(self, edition: Edition) -> None:
        self._catalogue = edition.catalogue()
        self.cut = LectureCut(
            frozenset(chapter.id for chapter in edition.chapters), edition.cut.skipped_beats
        )
        self._listed = [chapter.id for chapter in edition.lecture.chapters]

    def find(self, see: str, where: str) -> Moment | None:
        """The moment that `see` names, or `None` if it is left out of this edition."""
        chapter, slash, beat = (part.strip() for part in see.partition("/"))
        if not slash:
            raise LectureError(f'{where}: see must name a beat, as in see = "CHAPTER/BEAT".')
        if not self.cut.has(f"{chapter}/{beat}"):
            if chapter in self._listed or self._catalogue.has(("chapters", chapter)):
                return None
            raise LectureError(f"{where}: {unknown('chapter', chapter, self._listed)}")
        moment = Moment(chapter, beat, self._catalogue.chapter_title(chapter))
        beats = self._catalogue.table["chapters"][chapter].get("say", {})
        if not any(map(moment.names, beats)):
            raise LectureError(f"{where}: {unknown('beat', see, (f'{chapter}/{each}' for each in beats))}")
        return moment


def _question(id_: str, table: Any, original: Any, where: str, moments: _Moments) -> QuestionSource | None:
    """A translation may leave out `practice` and each `see`, and then has the original's."""
    if not re.fullmatch(r"[\w-]+", id_):
        raise LectureError(f"{where}: a name may hold only letters, digits, '-' and '_'.")
    row = read_table(_Question, table, where)
    if RIGHT in row.wrong:
        raise LectureError(f"{where}: a wrong option cannot be named '{RIGHT}'.")
    if len(row.wrong) > _MOST_WRONG:
        raise LectureError(f"{where} has {len(row.wrong)} wrong options. The most is {_MOST_WRONG}.")
    if not (see := row.see or _see_in(original)):
        raise LectureError(f'{where} must name the beat that explains it, as in see = "CHAPTER/BEAT".')
    if not (moment := moments.find(see, where)):
        return None
    options = {}
    for name, entry in {RIGHT: row.right, **row.wrong}.items():
        key = (RIGHT,) if name == RIGHT else ("wrong", name)
        place = ".".join((where, *key))
        if not isinstance(entry, dict):
            lines = " and ".join(f'{".".join(key)}.{part} = "…"' for part in ("text", "why"))
            raise LectureError(f"{place} needs its words and its feedback apart. Write {lines}.")
        option = read_table(_Option, entry, place)
        own = option.see or _see_in(original, *key)
        options[name] = OptionSource(option.text, option.why, (own and moments.find(own, place)) or moment)
    practice = row.practice or (isinstance(original, dict) and original.get("practice") is True)
    return QuestionSource(id_, where, row.ask, _rows(row.table), options, practice)


def _see_in(table: Any, *key: str) -> str | None:
    see = entry_at(table, (*key, "see"))
    return see if isinstance(see, str) else None


def _rows(table: str) -> list[list[str]]:
    """Cells are parted by bars. Markdown's outer bars and its rule under the headings may be there too."""
    lines = [line.strip() for line in table.splitlines() if not re.fullmatch(r"[\s|:-]*", line)]
    if all(line.startswith("|") and line.endswith("|") for line in lines):
        lines = [line[1:-1] for line in lines]
    return [[cell.strip() for cell in _CELL.findall(f"{line}|")] for line in lines]


def _words(lang: str, own: dict[str, Any], path: Path) -> dict[str, str]:
    """The quiz's own `[words]` over ours. A mistake in one is found now, whether or not it is used."""
    defaults = default_layers("words", lang)
    words = merged(defaults)["words"]
    for name, text in own.items():
        if name not in words:
            raise LectureError(f"{path}, [words]: {unknown('phrase', name, words)}")
        try:
            fill(typed(str, text), dict.fromkeys(placeholder_names(words[name]), 1))
        except ValueError as error:
            raise LectureError(f"{path}, words.{name}: {in_quiz_terms(error)}.") from error
    return words | own


def in_quiz_terms(error: ValueError) -> str:
    """Reword a message about a placeholder, which speaks of a scene, so that it suits a quiz."""
    return str(error).replace("the scene gives:", "there is only:").replace("is only: no", "are no")


def _read(path: Path) -> _File:
    return read_table(_File, read_versioned_toml(path, FORMAT_VERSION), str(path))


def _paths(edition: Edition, lang: str) -> list[Path]:
    paths = (lecture.folder / QUIZ / f"{lang}.toml" for lecture in edition.lecture.lineage)
    return list(filter(Path.is_file, paths))


def _no_quiz(edition: Edition) -> LectureError:
    lecture, path = edition.lecture, edition.lecture.folder / QUIZ / f"{edition.lang}.toml"
    if others := [lang for lang in lecture.languages if _paths(edition, lang)]:
        return LectureError(
            f"'{lecture.name}' has no quiz in '{edition.lang}'. Pass {option_name('lang')} {others[0]}, or "
            f"translate {others[0]}.toml as {path}."
        )
    return LectureError(
        f"'{lecture.name}' has no quiz. Write its questions in {path}; "
        "`metric-lectures new DIR` makes a lecture with an example."
    )
