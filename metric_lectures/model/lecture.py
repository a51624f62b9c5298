"""A lecture is a folder: `lecture.toml`, one Python file per chapter, and one catalogue per language.

A folder that `extends` another lecture holds only what differs from that one.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from msgspec import Struct

from metric_lectures.model.catalogue import Catalogue
from metric_lectures.model.chapter_list import ChapterEntry, read_chapters
from metric_lectures.model.cut import LectureCut
from metric_lectures.model.example import EXAMPLE_WORDS, Example
from metric_lectures.model.layers import overlaid
from metric_lectures.model.own_data import DATA_LECTURE, VOCABULARIES
from metric_lectures.model.story import Retelling
from metric_lectures.model.word_stack import stacked_words
from metric_lectures.support.errors import LectureError, unknown
from metric_lectures.support.validation import read_table
from metric_lectures.support.versioned_toml import read_versioned_toml, refuse_escapes

FORMAT_VERSION = 1
MANIFEST = "lecture.toml"
COURSE = ("metrics", "imbalance", "multiclass", "calibration", "comparing", "validation")
QUIZ = "quiz"
SHORT_SECONDS = 60  # A chapter of a portrait lecture must be shorter than this.
_LANGUAGE_CODE = re.compile(r"[a-z]{2,3}([-_][A-Za-z0-9]+)*")

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the lectures inside the package; a checkout has them beside it.
BUNDLED = _PACKAGE / "_scenes" if (_PACKAGE / "_scenes").is_dir() else _PACKAGE.parent / "scenes"


class _Manifest(Struct):
    """The top of `lecture.toml`. A command checks its own table, so a mistake there stops no other."""

    chapters: list[Any] = []
    extends: str | None = None
    episode: tuple[str, ...] | None = None
    defaults: dict[str, Any] = {}
    check: Any = None
    explorer: Any = None
    slides: Any = None
    takes_data: Any = False
    portrait: bool = False


@dataclass(frozen=True)
class Lecture:
    """`table` is the whole manifest, for the commands that have a table of their own in it.

    `base` is the lecture that this one extends. Its chapters and its manifest are included here, and
    `own_defaults` are the `[defaults]` of this folder's manifest alone. `retelling` and `example` are set by
    `--story` and `--example`.
    """

    folder: Path
    chapters: tuple[ChapterEntry, ...]
    table: dict[str, Any] = field(default_factory=dict, compare=False)
    retelling: Retelling | None = None
    example: Example | None = None
    base: Lecture | None = None
    own_defaults: dict[str, Any] = field(default_factory=dict, compare=False)

    @classmethod
    def find(cls, name_or_folder: str) -> Lecture:
        """A bundled lecture by its name, or any other by its folder."""
        return cls.load(_folder_named(name_or_folder, Path()))

    @classmethod
    def load(cls, folder: Path, extenders: tuple[Path, ...] = ()) -> Lecture:
        """`extenders` are the folders that are being loaded on top of this one."""
        manifest = folder.resolve() / MANIFEST
        table = read_versioned_toml(manifest, FORMAT_VERSION)
        if not (table.get("chapters") or "extends" in table):
            raise LectureError(f"{manifest} lists no chapters. Add a [[chapters]] table with id and file.")
        settings = read_table(_Manifest, table, str(manifest))
        base = None
        if settings.extends is not None:
            extenders = (*extenders, manifest.parent)
            base = cls.load(_base_folder(settings.extends, manifest, extenders), extenders)
            table = _inherited(base, table, manifest)
        takes_data = table.get("takes_data") is True
        chapters = read_chapters(manifest, settings.chapters, base.chapters if base else (), takes_data)
        lecture = cls(manifest.parent, chapters, table, base=base, own_defaults=settings.defaults)
        return lecture._as_episode(settings.episode)

    def _as_episode(self, ids: tuple[str, ...] | None) -> Lecture:
        if ids is None:
            return self
        known = [chapter.id for chapter in self.chapters]
        for chapter_id in ids or ("",):  # An empty episode is refused too, with the same choices.
            if chapter_id not in known:
                raise LectureError(
                    f"{self.folder / MANIFEST}, episode: {unknown('chapter', chapter_id, known)}"
                )
        own = self.own_chapters if self.base else ()
        chapters = (replace(each, is_elsewhere=each.id not in (*ids, *own)) for each in self.chapters)
        return replace(self, chapters=tuple(chapters))

    @property
    def lineage(self) -> tuple[Lecture, ...]:
        """The lecture that extends no other, then each one that extends the last, up to this one."""
        return (*self.base.lineage, self) if self.base else (self,)

    @property
    def own_chapters(self) -> tuple[str, ...]:
        """The ids of the chapters that this folder's manifest lists."""
        return tuple(chapter.id for chapter in self.chapters if chapter.folder == self.folder)

    def find_file(self, name: str) -> Path:
        """The folder's own file of that name, unless only a lecture that it extends has one."""
        files = [lecture.folder / name for lecture in reversed(self.lineage)]
        return next(filter(Path.is_file, files), files[0])

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def defaults(self) -> dict[str, Any]:
        return self.table.get("defaults", {})

    def folder_of_default(self, name: str) -> Path:
        """The folder from which a path among the defaults counts, which is that of the manifest with it."""
        return next((each for each in reversed(self.lineage) if name in each.own_defaults), self).folder

    @property
    def default_skip(self) -> tuple[str, ...]:
        skip = self.defaults.get("skip", [])
        return tuple(map(str, skip if isinstance(skip, list) else [skip]))

    @property
    def takes_data(self) -> bool:
        return self.table.get("takes_data") is True

    @property
    def takes_example(self) -> bool:
        return self.find_file(EXAMPLE_WORDS).is_file()

    @property
    def is_portrait(self) -> bool:
        """Whether each chapter is a Short, which is a whole video for an upright phone."""
        return self.table.get("portrait") is True

    def require_landscape(self, product: str, instead: str) -> None:
        if self.is_portrait:
            raise LectureError(
                f"'{self.name}' is a portrait lecture of Shorts, so it has no {product}. {instead}"
            )

    @property
    def languages(self) -> list[str]:
        """The catalogues that are named by a language's code, such as `ko.toml` or `pt-BR.toml`."""
        languages = set(filter(_LANGUAGE_CODE.fullmatch, self._toml_files()))
        return sorted(languages.intersection(self.retelling.languages) if self.retelling else languages)

    @property
    def stories(self) -> dict[str, Path]:
        return self._toml_files("stories")

    def _toml_files(self, subfolder: str = "") -> dict[str, Path]:
        """By name, from this folder and from those that it extends."""
        folders = (lecture.folder / subfolder for lecture in self.lineage)
        return {path.stem: path for folder in folders for path in sorted(folder.glob("[!.]*.toml"))}

    def retold(self, name_or_file: str) -> Lecture:
        """The same lecture with one of its own stories, by name, or with any other by its file."""
        if "story" not in self.catalogue(self.default_language).table:
            raise LectureError(f"'{self.name}' cannot be retold, because its catalogue has no [story] table.")
        path = self.stories.get(name_or_file, Path(name_or_file))
        if not path.is_file():
            raise unknown("story", name_or_file, [*self.stories, "or a TOML file"])
        retold = replace(self, retelling=Retelling(path.resolve()))
        if not retold.languages:
            tables = " or ".join(f"[{lang}]" for lang in self.languages)
            raise LectureError(f"{path} is told in none of the lecture's languages. Add a table {tables}.")
        return retold

    @property
    def default_language(self) -> str:
        """English, unless the lecture has been written only in other languages."""
        languages = self.languages
        return "en" if "en" in languages or not languages else languages[0]

    def chapter(self, chapter_id: str) -> ChapterEntry:
        for chapter in self.chapters:
            if chapter.id == chapter_id:
                return chapter
        raise unknown("chapter", chapter_id, (chapter.id for chapter in self.chapters))

    def cut(self, skipped: Iterable[str] = ()) -> LectureCut:
        """The lecture without these chapters and asides. An aside goes whole, whichever beat is named."""
        chapters, beats = {chapter.id for chapter in self.chapters}, set[str]()
        for name in skipped:
            chapter_id, slash, beat = name.partition("/")
            chapter = self.chapter(chapter_id)
            if not slash:
                chapters.discard(chapter_id)
            elif aside := next((aside for aside in chapter.asides if beat in aside), None):
                beats.update(f"{chapter_id}/{each}" for each in aside)
            else:
                asides = ", ".join(f"{chapter_id}/{aside[0]}" for aside in chapter.asides)
                choice = f"Choose from: {asides}." if asides else f"The chapter '{chapter_id}' has none."
                raise LectureError(f"'{name}' is not an aside, and no other beat can be skipped. {choice}")
        elsewhere = frozenset(chapter.id for chapter in self.chapters if chapter.is_elsewhere)
        return LectureCut(frozenset(chapters), frozenset(beats), elsewhere)

    def catalogue_file(self, lang: str) -> Path:
        """A catalogue can be asked for by any name, though `languages` lists only those named by a code."""
        file = self.folder / f"{lang}.toml"
        if self.retelling and lang not in self.retelling.languages:
            raise LectureError(
                f"{self.retelling.path} has no [{lang}] table, so it cannot be told in that language."
            )
        if file.name == MANIFEST or lang not in self._toml_files():
            raise unknown("language", lang, self.languages)
        return file

    def catalogue(
        self, lang: str, vocabulary: str = VOCABULARIES[0], cut: LectureCut | None = None
    ) -> Catalogue:
        """The words in one language. `Edition.catalogue` adds those that depend on the user's options."""
        self.catalogue_file(lang)
        return stacked_words(self, lang, vocabulary).for_cut(cut or self.cut())


def bundled_names() -> list[str]:
    """The bundled lectures in the order of the course, and then any others by name."""
    found = {manifest.parent.name for manifest in BUNDLED.glob(f"*/{MANIFEST}")}
    first = [name for name in (*COURSE, DATA_LECTURE) if name in found]
    return first + sorted(found - set(first))


def _folder_named(name: str, start: Path) -> Path:
    """A bundled lecture by its name, or any other by its path from `start`."""
    bundled = bundled_names()
    folder = (BUNDLED if name in bundled else start) / name
    if not (name and (folder / MANIFEST).is_file()):
        raise unknown("lecture", name, [*bundled, f"or a folder that holds a {MANIFEST}"])
    return folder


def _base_folder(name: str, manifest: Path, extenders: tuple[Path, ...]) -> Path:
    refuse_escapes(name, f"{manifest}, extends")
    try:
        folder = _folder_named(name, manifest.parent)
    except LectureError as error:
        raise LectureError(f"{manifest}, extends: {error}") from error
    if folder.resolve() in extenders:
        raise LectureError(f"{manifest} extends '{name}', which leads back to itself. Name another lecture.")
    return folder


def _inherited(base: Lecture, table: dict[str, Any], manifest: Path) -> dict[str, Any]:
    """The base's manifest under an extending folder's, setting by setting."""
    for name in ("portrait", "takes_data"):
        if table.get(name, base.table.get(name, False)) != base.table.get(name, False):
            raise LectureError(f"{manifest}: {name} follows the lecture that it extends. Remove that line.")
    return overlaid([base.table, table])
