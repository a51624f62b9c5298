"""A lecture is a folder: `lecture.toml`, one Python file per chapter, and one catalogue per language."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from metric_lectures.model.catalogue import Catalogue
from metric_lectures.support.errors import LectureError, refuse_strays, unknown
from metric_lectures.support.versioned_toml import read_versioned_toml

FORMAT_VERSION = 1
MANIFEST = "lecture.toml"
_KEYS = ("chapters", "defaults", "check", "explorer", "takes_data")
_CHAPTER_KEYS = ("id", "file", "builds_on")

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the lectures inside the package; a checkout has them beside it.
BUNDLED = _PACKAGE / "_scenes" if (_PACKAGE / "_scenes").is_dir() else _PACKAGE.parent / "scenes"


@dataclass(frozen=True)
class ChapterEntry:
    id: str
    number: int
    file: Path
    builds_on: tuple[str, ...] = ()

    @property
    def stem(self) -> str:
        """How output files are named: `05-sweep`."""
        return f"{self.number:02}-{self.id}"


@dataclass(frozen=True)
class Lecture:
    """`table` is the whole manifest, for the commands that have a table of their own in it."""

    folder: Path
    chapters: tuple[ChapterEntry, ...]
    table: dict[str, Any] = field(default_factory=dict, compare=False)

    @classmethod
    def find(cls, name_or_folder: str) -> Lecture:
        """A bundled lecture by its name, or any other by its folder."""
        bundled = bundled_names()
        if name_or_folder in bundled:
            return cls.load(BUNDLED / name_or_folder)
        if (Path(name_or_folder) / MANIFEST).is_file():
            return cls.load(Path(name_or_folder))
        raise unknown("lecture", name_or_folder, [*bundled, f"or a folder that holds a {MANIFEST}"])

    @classmethod
    def load(cls, folder: Path) -> Lecture:
        manifest = folder.resolve() / MANIFEST
        table = read_versioned_toml(manifest, FORMAT_VERSION)
        rows, defaults = table.get("chapters"), table.get("defaults", {})
        if not isinstance(rows, list) or not rows:
            raise LectureError(f"{manifest} lists no chapters. Add a [[chapters]] table with id and file.")
        refuse_strays(table, _KEYS, str(manifest))
        if not isinstance(defaults, dict):
            raise LectureError(f"{manifest}: 'defaults' must be a [defaults] table.")
        chapters = tuple(_entry(manifest, number, row) for number, row in enumerate(rows, 1))
        ids = [chapter.id for chapter in chapters]
        for chapter_id in ids:
            if ids.count(chapter_id) > 1:
                raise LectureError(f"{manifest} lists the chapter '{chapter_id}' twice.")
        return cls(manifest.parent, chapters, table)

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def defaults(self) -> dict[str, Any]:
        return self.table.get("defaults", {})

    @property
    def takes_data(self) -> bool:
        return self.table.get("takes_data") is True

    @property
    def languages(self) -> list[str]:
        return sorted(path.stem for path in self.folder.glob("[!.]*.toml") if path.name != MANIFEST)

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

    def catalogue(self, lang: str) -> Catalogue:
        if lang not in self.languages:
            raise unknown("language", lang, self.languages)
        return Catalogue.load(self.folder / f"{lang}.toml")


def bundled_names() -> list[str]:
    return sorted(manifest.parent.name for manifest in BUNDLED.glob(f"*/{MANIFEST}"))


def _entry(manifest: Path, number: int, row: Any) -> ChapterEntry:
    where = f"{manifest}, chapter {number}"
    if not isinstance(row, dict) or not all(isinstance(row.get(key), str) for key in ("id", "file")):
        raise LectureError(f"{where}: give an id and a file, both in quotes.")
    refuse_strays(row, _CHAPTER_KEYS, where)
    if not re.fullmatch(r"[\w-]+", row["id"]):
        raise LectureError(f"{where}: an id may hold only letters, digits, '-' and '_'.")
    file, builds_on = manifest.parent / row["file"], row.get("builds_on", [])
    if not file.is_file():
        raise LectureError(f"{where}: there is no file {row['file']}.")
    if not isinstance(builds_on, list) or not all(isinstance(other, str) for other in builds_on):
        raise LectureError(f"{where}: builds_on must be a list of chapter ids.")
    return ChapterEntry(row["id"], number, file, tuple(builds_on))
