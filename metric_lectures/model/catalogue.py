"""Everything that one lecture says and shows in one language."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from metric_lectures.model.story import Retelling, Story
from metric_lectures.model.text.placeholders import fill, fill_marked, mark_names
from metric_lectures.model.wording import Place, Wording, without_spaces
from metric_lectures.support.errors import LectureError
from metric_lectures.support.validation import read_table
from metric_lectures.support.versioned_toml import read_versioned_toml, refuse_escapes

FORMAT_VERSION = 1

Key = tuple[str, ...]

# Tables of settings. They hold no text of the lecture, and differ between languages.
SETTINGS_TABLES = ("voice", "pronounce", "story")


class VoiceSettings(Struct, frozen=True):
    """The `[voice]` table. None leaves the language's default."""

    name: str | None = None
    speed: Annotated[float, Meta(ge=0.5, le=2)] = 1.0
    reading_pace: Annotated[float, Meta(ge=2, le=40)] | None = None


@dataclass
class Catalogue:
    """Look-ups by key, with placeholders filled. `used` records the keys that were asked for."""

    path: Path
    table: dict[str, Any]
    used: set[Key] = field(default_factory=set)
    origins: dict[Key, Path] = field(default_factory=dict)  # Of the lines that a story has replaced.

    @classmethod
    def load(cls, path: Path) -> Catalogue:
        return cls(path, read_versioned_toml(path, FORMAT_VERSION))

    def lay_over(self, retelling: Retelling) -> None:
        """Replace the lines that differ in a story or a vocabulary."""
        self.table.setdefault("story", {})
        self.origins |= dict.fromkeys(retelling.retell(self.table, self.lang), retelling.path)

    def suit(self, kinds: Iterable[str]) -> None:
        """Add the `[when.KIND]` tables for these kinds of data: texts replace, and lists are continued."""
        tables = self.table.pop("when", {})
        if not (isinstance(tables, dict) and all(isinstance(table, dict) for table in tables.values())):
            raise self._fault(("when",), "must hold a table for each kind of data")
        for kind in kinds:
            _continue(self.table, tables.get(kind, {}))

    @property
    def lang(self) -> str:
        return self.path.stem

    @property
    def title(self) -> str:
        title = self.text(("lecture", "title"))
        if not title.strip():
            raise self._fault(("lecture", "title"), "is empty, but the video and the slides need one")
        return title

    @property
    def voice(self) -> VoiceSettings:
        voice = read_table(VoiceSettings, self._settings("voice"), f"{self.path}, [voice]")
        refuse_escapes(voice.name or "", f"{self.path}, voice.name")
        return voice

    @cached_property
    def pronunciations(self) -> dict[str, str]:
        table = self._settings("pronounce")
        for term, sound in table.items():
            if not (term.strip() and isinstance(sound, str)):
                raise self._fault(("pronounce", term), 'must have the form "written" = "spoken"')
        return table

    @cached_property
    def story(self) -> Story:
        return Story.read(self._settings("story"), f"{self.path}, [story]")

    def chapter_title(self, chapter: str) -> str:
        return self.text(("chapters", chapter, "title"))

    def wording(self, chapter: str, beat: str, values: Mapping[str, object]) -> Wording:
        key = ("chapters", chapter, "say", beat)
        entry = self._entry(key)
        lines = [entry] if isinstance(entry, str) else entry
        if not (isinstance(lines, list) and lines and all(isinstance(s, str) and s.strip() for s in lines)):
            raise self._fault(key, "must be a sentence in quotes, or a list of them")
        with self._mistakes_in(key):
            mark_names(lines)
            filled = [
                fill_marked(" ".join(line.split()), self._with_unit(values), self.pronunciations)
                for line in lines
            ]
        marks = {
            name: Place(index, len(without_spaces(before)))
            for index, (_, found) in enumerate(filled)
            for name, before in found
        }
        return Wording(self._source(key), tuple(text for text, _ in filled), marks)

    def label(self, chapter: str, name: str, values: Mapping[str, object]) -> str:
        """The chapter's own label of that name, or else the one that the whole lecture shares."""
        own, shared = ("chapters", chapter, "show", name), ("labels", name)
        return self.text(shared if self.has(shared) and not self.has(own) else own, values)

    def keyframe_title(self, chapter: str, keyframe: str, values: Mapping[str, object]) -> str:
        return self.text(("chapters", chapter, "keyframes", keyframe), values)

    def keyframe_alt(
        self,
        chapter: str,
        keyframe: str,
        values: Mapping[str, object],
        known: Callable[[], Mapping[str, object]] = dict,
    ) -> str:
        """Empty if none is written. Besides the scene's values, it may quote those that `known` gives."""
        key = ("chapters", chapter, "alt", keyframe)
        return self._filled(key, self._entry(key), {**known(), **values}) if self.has(key) else ""

    def text(self, key: Key, values: Mapping[str, object] | None = None) -> str:
        return self._filled(key, self._entry(key), values or {})

    def lines(self, key: Key, values: Mapping[str, object], on_mistake: Callable[[str], None]) -> list[str]:
        """A text or a list of them, if there is one, less any that has a mistake."""
        entry, lines = self._find(key), []
        for item in entry if isinstance(entry, list) else [] if entry is None else [entry]:
            try:
                lines.append(self._filled(key, item, values))
            except LectureError as error:
                on_mistake(str(error))
        return lines

    def has(self, key: Key) -> bool:
        return self._find(key) is not None

    def _filled(self, key: Key, entry: object, values: Mapping[str, object]) -> str:
        if not isinstance(entry, str):
            raise self._fault(key, "must be text in quotes")
        with self._mistakes_in(key):
            return fill(entry, self._with_unit(values), self.pronunciations)

    def _settings(self, name: str) -> dict[str, Any]:
        table = self.table.get(name, {})
        if not isinstance(table, dict):
            raise self._fault((name,), f"must be a [{name}] table")
        self.used.update((name, setting) for setting in table)
        return table

    def _with_unit(self, values: Mapping[str, object]) -> Mapping[str, object]:
        return {"unit": self.story.unit, **values} if "story" in self.table else values

    def _find(self, key: Key) -> Any:
        entry: Any = self.table
        for part in key:
            entry = entry.get(part) if isinstance(entry, dict) else None
        return entry

    def _entry(self, key: Key) -> Any:
        if not self.has(key):
            raise self._fault(key, "is missing")
        self.used.add(key)
        return self._find(key)

    @contextmanager
    def _mistakes_in(self, key: Key) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            raise self._fault(key, str(error)) from error

    def _fault(self, key: Key, problem: str) -> LectureError:
        return LectureError(f"{self._source(key)} {problem}.")

    def _source(self, key: Key) -> str:
        return f"{self.origins.get(key, self.path)}: {'.'.join(key)}"


def _continue(table: dict[str, Any], more: dict[str, Any]) -> None:
    for name, entry in more.items():
        if isinstance(entry, dict) and isinstance(table.get(name), dict):
            _continue(table[name], entry)
        elif isinstance(entry, list) and isinstance(table.get(name), list):
            table[name] = table[name] + entry
        else:
            table[name] = entry
