"""Everything that one lecture says and shows in one language."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from metric_lectures.model.default_words import default_layers
from metric_lectures.model.layered_words import LayeredWords, line_source
from metric_lectures.model.layers import (
    Key,
    LayerKind,
    WordLayer,
    entry_at,
    report_fallback,
)
from metric_lectures.model.matrix_order import DEFAULT_MATRIX, MATRIX_ORDERS, place_labels
from metric_lectures.model.rewording import with_marks_of
from metric_lectures.model.story import Story
from metric_lectures.model.text.placeholders import fill, fill_marked, mark_names
from metric_lectures.model.typed_numbers import require_true_numbers
from metric_lectures.model.wording import Place, Wording, without_spaces
from metric_lectures.support.validation import read_table
from metric_lectures.support.versioned_toml import read_versioned_toml, refuse_escapes

FORMAT_VERSION = 1


class VoiceSettings(Struct, frozen=True):
    """The `[voice]` table. None leaves the language's default."""

    name: str | None = None
    speed: Annotated[float, Meta(ge=0.5, le=2)] = 1.0
    reading_pace: Annotated[float, Meta(ge=2, le=40)] | None = None


@dataclass
class Catalogue(LayeredWords):
    """A lecture's titles, sentences, labels and settings, with their placeholders filled."""

    matrix: str = DEFAULT_MATRIX  # The layout that `places` describes.

    def __post_init__(self) -> None:
        super().__post_init__()
        self._untranslated_labels: dict[str, Key] = {}  # Those that were shown, by their text.

    @classmethod
    def load(cls, path: Path) -> Catalogue:
        return cls(path, read_versioned_toml(path, FORMAT_VERSION))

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

    @cached_property
    def nouns(self) -> dict[str, str]:
        """What any line may quote as `{case}`, or capitalised as `{Case}`. A story's come first."""
        nouns: dict[str, str] = {}
        for key in (("nouns",), ("story", "nouns")):
            table = entry_at(self.table, key) or {}
            if not (isinstance(table, dict) and all(isinstance(noun, str) for noun in table.values())):
                raise self._fault(key, 'must be a table of words in quotes, as in nouns.case = "mail"')
            nouns |= table
        return _with_capitals(nouns)

    @cached_property
    def places(self) -> dict[str, str]:
        """Where things lie in the confusion matrix. Any line may quote these, as it may a noun."""
        ours = default_layers("labels", self.lang)[-1].table
        places = {
            name: str(entry_at(self.table, ("labels", label)) or ours["labels"][label])
            for name, label in place_labels(MATRIX_ORDERS[self.matrix]).items()
        }
        return _with_capitals(places)

    def places_in(self, line: str) -> dict[str, str]:
        """Only the places that a line quotes, since the rest would crowd the error about a mistyped name."""
        return {name: place for name, place in self.places.items() if name in line}

    def wording(self, chapter: str, beat: str, values: Mapping[str, object]) -> Wording:
        key = ("chapters", chapter, "say", beat)

        def worded(entry: Any, layer: WordLayer) -> Wording:
            lines = [entry] if isinstance(entry, str) else entry
            if not (
                isinstance(lines, list) and lines and all(isinstance(s, str) and s.strip() for s in lines)
            ):
                raise ValueError("must be a sentence in quotes, or a list of them")
            mark_names(lines)
            self._require_true_numbers(key, entry, layer, values)
            filled = [
                fill_marked(" ".join(line.split()), self._quotable(line, values), self.pronunciations)
                for line in lines
            ]
            filled = [sentence for sentence in filled if sentence[0]]  # A claim may choose no words.
            if not filled:
                raise ValueError("has nothing left to say with these values")
            marks = {
                name: Place(index, len(without_spaces(before)))
                for index, (_, found) in enumerate(filled)
                for name, before in found
            }
            return Wording(line_source(layer.path, key), tuple(text for text, _ in filled), marks)

        top = self._first_fitting(key, worded)
        if self._is_partly_translated and not self.is_untranslated(key):
            self._report_untranslated_values(key, values)
        if len(lines := self._lines(key)) == 1:
            return top
        # The scene was written against the line at the bottom, and cues its animations by that line's marks.
        return with_marks_of(self._first_fitting(key, worded, lines[-1:]), top)

    def label(self, chapter: str, name: str, values: Mapping[str, object]) -> str:
        """The chapter's own label of that name, or else the one that the whole lecture shares."""
        own, shared = ("chapters", chapter, "show", name), ("labels", name)
        key = shared if self.has(shared) and not self.has(own) else own
        # A partial translation gets one warning about all that it lacks, and none for each label.
        if self.is_untranslated(key) and not self._is_partly_translated:
            report_fallback(f"{line_source(self.path, key)} is missing, so the English label is shown.")
        text = self.text(key, values)
        if self.is_untranslated(key):
            self._untranslated_labels[text] = key
        return text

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
        return self._text(key, {**known(), **values}) if self.has(key) else ""

    def text(self, key: Key, values: Mapping[str, object] | None = None) -> str:
        return self._text(key, values or {})

    def lines(self, key: Key, values: Mapping[str, object], on_mistake: Callable[[str], None]) -> list[str]:
        """A text or a list of them, if there is one, less any that has a mistake."""

        def filled(entry: Any, layer: WordLayer) -> list[str]:
            lines = []
            for item in entry if isinstance(entry, list) else [entry]:
                try:
                    lines.append(self._filled(item, values))
                except ValueError as error:
                    if layer.kind is LayerKind.REWORDING:
                        raise
                    on_mistake(f"{line_source(layer.path, key)} {error}.")
            return lines

        return self._first_fitting(key, filled) if self.has(key) else []

    def _report_untranslated_values(self, key: Key, values: Mapping[str, object]) -> None:
        """Warns of each untranslated label or noun that a translated sentence quotes."""
        quoted = {name.lower() for name in re.findall(r"\{(\w+)", str(entry_at(self.table, key)))}
        lacking = [
            self._untranslated_labels.get(value)
            for name, value in values.items()
            if name in quoted and isinstance(value, str)
        ]
        for name in sorted(quoted - values.keys()):
            noun = next(filter(self.has, [("story", "nouns", name), ("nouns", name)]), None)
            lacking += [noun] if noun and self.is_untranslated(noun) else []
        for each in filter(None, lacking):
            source = line_source(self.path, each)
            report_fallback(f"{source} is missing, so some sentences have it untranslated.")

    def _text(self, key: Key, values: Mapping[str, object]) -> str:
        def filled(entry: Any, layer: WordLayer) -> str:
            text = self._filled(entry, values)
            self._require_true_numbers(key, entry, layer, values)
            return text

        return self._first_fitting(key, filled)

    def _require_true_numbers(
        self, key: Key, entry: Any, layer: WordLayer, values: Mapping[str, object]
    ) -> None:
        if layer.is_extension:
            # The line that it replaces is the highest one from another folder.
            beneath = (line for line, each in self._lines(key) if not each.is_extension)
            require_true_numbers(_as_one_text(entry), _as_one_text(next(beneath, "")), values)

    def _filled(self, entry: object, values: Mapping[str, object]) -> str:
        if not isinstance(entry, str):
            raise ValueError("must be text in quotes")
        return fill(entry, self._quotable(entry, values), self.pronunciations)

    def _quotable(self, line: str, values: Mapping[str, object]) -> Mapping[str, object]:
        unit = {"unit": self.story.unit} if "story" in self.table else {}
        return {**self.places_in(line), **self.nouns, **unit, **values}


def _as_one_text(entry: Any) -> str:
    return " ".join(map(str, entry)) if isinstance(entry, list) else str(entry)


def _with_capitals(words: dict[str, str]) -> dict[str, str]:
    """Adds `Case` as "Mail" beside `case` as "mail", for the start of a sentence."""
    return {_capitalised(name): _capitalised(word) for name, word in words.items()} | words


def _capitalised(word: str) -> str:
    return word[:1].upper() + word[1:]
