"""Words in layers: adding a layer, and finding the line that holds for a key."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self, TypeVar

from metric_lectures.model.cut import LectureCut
from metric_lectures.model.default_words import default_layers, has_default
from metric_lectures.model.layers import (
    Key,
    LayerKind,
    WordLayer,
    entry_at,
    fitting,
    merged,
    report_fallback,
    selected,
)
from metric_lectures.model.text.language import base_language
from metric_lectures.support.errors import LectureError

T = TypeVar("T")


@dataclass
class LayeredWords:
    """One language's words as they are written. `Catalogue` gives them their meaning, and fills them in.

    `table` is all the layers in one, except our defaults. `used` records the keys that were asked for.
    `strays` are the keys of reworded lines that had nothing to replace, by their file.
    `cut` is the one that the conditions in its texts were settled for.
    """

    path: Path
    table: dict[str, Any]
    used: set[Key] = field(default_factory=set)
    layers: tuple[WordLayer, ...] = ()  # From the bottom up. By default, `table` is the only one.
    strays: dict[Path, list[Key]] = field(default_factory=dict)
    cut: LectureCut = field(default_factory=lambda: LectureCut(frozenset()))

    def __post_init__(self) -> None:
        self.layers = self.layers or (WordLayer(self.path, self.lang, self.table),)

    @property
    def lang(self) -> str:
        return self.path.stem

    def with_layer(self, layer: WordLayer) -> Self:
        """These words with others laid over them."""
        strays = self.strays
        if layer.kind is LayerKind.REWORDING:
            layer, keys = fitting(layer, self._has_line)
            strays = strays | ({layer.path: keys} if keys else {})
        return replace(self._with_layers((*self.layers, layer)), strays=strays)

    def for_cut(self, cut: LectureCut) -> Self:
        """These words without those that refer to what the cut leaves out."""
        layers = (
            layer if layer.kind is LayerKind.DEFAULTS else replace(layer, table=cut.table(layer.table))
            for layer in self.layers
        )
        return replace(self._with_layers(tuple(layers)), cut=cut)

    def _with_layers(self, layers: tuple[WordLayer, ...]) -> Self:
        table = merged(each for each in layers if each.kind is not LayerKind.DEFAULTS)
        return replace(self, table=table, layers=layers)

    def with_entries(self, table: dict[str, Any]) -> Self:
        """As `with_layer`, for words that have no file of their own."""
        return self.with_layer(WordLayer(self.path, self.lang, table))

    def with_defaults(self, table: str) -> Self:
        """These words with our own for one table beneath them."""
        return replace(self, layers=(*default_layers(table, self.lang), *self.layers))

    def for_data(self, kinds: Iterable[str]) -> Self:
        """With the `[when.KIND]` tables for these kinds of data: texts replace, and lists are continued."""
        tables = self.table.get("when", {})
        if not (isinstance(tables, dict) and all(isinstance(table, dict) for table in tables.values())):
            raise self._fault(("when",), "must hold a table for each kind of data")
        words = self.with_entries({"when": None})
        for kind in kinds:
            layer = WordLayer(self.path, self.lang, tables.get(kind, {}), LayerKind.ADDITIONS)
            words = words.with_layer(selected(layer, lambda key: not self._is_reworded_by_extension(key)))
        return words

    def _is_reworded_by_extension(self, key: Key) -> bool:
        """Whether a folder that extends the lecture has reworded a line, which then holds for any data."""
        return any(layer.is_extension for _, layer in self._lines(key))

    def has(self, key: Key) -> bool:
        if key[0] == "lecture":  # A title card differs if there is no subtitle, so even asking is a use.
            self.used.add(key)
        return bool(self._lines(key))

    def is_untranslated(self, key: Key) -> bool:
        """Whether a line comes from a layer in another language."""
        lines = self._lines(key)
        return bool(lines) and base_language(lines[0][1].lang) != base_language(self.lang)

    def file_of(self, key: Key) -> Path:
        """The file that a line comes from, or else the one that it should be added to."""
        return self._lines(key)[0][1].path if self.has(key) else self.path

    @property
    def _is_partly_translated(self) -> bool:
        return any(layer.lang != self.lang for layer in self.layers if layer.kind is not LayerKind.DEFAULTS)

    def _has_line(self, key: Key) -> bool:
        return isinstance(entry_at(self.table, key), str | list) or has_default(key)

    def _lines(self, key: Key) -> list[tuple[Any, WordLayer]]:
        """The entries for a key with their layers, from the top down to the first that is no rewording."""
        top = entry_at(self.table, key)
        lines: list[tuple[Any, WordLayer]] = []
        for layer in reversed(self.layers):
            entry = entry_at(layer.table, key)
            # Without `top`, whatever the lecture's layers had for this key has been removed.
            if entry is not None and (top is not None or layer.kind is LayerKind.DEFAULTS):
                lines.append((entry if lines or top is None else top, layer))
                if layer.kind is not LayerKind.REWORDING:
                    break
        return lines

    def _first_fitting(
        self, key: Key, use: Callable[[Any, WordLayer], T], lines: list[tuple[Any, WordLayer]] | None = None
    ) -> T:
        """What `use` makes of the highest line for which it raises no `ValueError`."""
        self.used.add(key)
        for entry, layer in lines or self._lines(key):
            try:
                return use(entry, layer)
            except ValueError as error:
                mistake = f"{line_source(layer.path, key)} {error}."
                if layer.kind is not LayerKind.REWORDING:
                    raise LectureError(mistake) from error
                report_fallback(f"{mistake} The lecture's own line is used instead.")
        raise self._fault(key, "is missing")

    def _settings(self, name: str) -> dict[str, Any]:
        table = self.table.get(name, {})
        if not isinstance(table, dict):
            raise self._fault((name,), f"must be a [{name}] table")
        self.used.update((name, setting) for setting in table)
        return table

    def _fault(self, key: Key, problem: str) -> LectureError:
        return LectureError(f"{line_source(self.file_of(key), key)} {problem}.")


def line_source(path: Path, key: Key) -> str:
    """How a message names a line."""
    return f"{path}: {'.'.join(key)}"
