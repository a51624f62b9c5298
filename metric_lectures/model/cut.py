"""Which chapters and asides a lecture keeps, and the words that go when one of them does."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from metric_lectures.model.layers import READ_BY_SCENES, Key, is_beat
from metric_lectures.model.text.conditions import settled

_FORMULAS = ("slides", "formulas")


@dataclass(frozen=True)
class LectureCut:
    """`chapters` are the ids of those that stay, and `skipped_beats` have the form `chapter/beat`.

    `elsewhere` are those of the chapters that other episodes tell. The narration may refer to them, but this
    episode's goals, formulas and exercises leave them out.
    """

    chapters: frozenset[str]
    skipped_beats: frozenset[str] = frozenset()
    elsewhere: frozenset[str] = frozenset()

    @property
    def in_this_episode(self) -> LectureCut:
        return LectureCut(self.chapters - self.elsewhere, self.skipped_beats)

    def has(self, name: str) -> bool:
        return name.partition("/")[0] in self.chapters and name not in self.skipped_beats

    def text(self, template: str) -> str | None:
        """The text with its conditions on chapters and asides settled, or None if it goes."""
        return _settled_for(self, template)

    def table(self, table: Mapping[str, Any]) -> dict[str, Any]:
        """A catalogue's table with its conditions settled. An entry that goes is None, which removes it."""
        return {
            name: (self if name in READ_BY_SCENES else self.in_this_episode)._entry(entry, (name,))
            for name, entry in table.items()
        }

    def _entry(self, entry: Any, key: Key) -> Any:
        if isinstance(entry, dict):
            return {name: self._entry(inner, (*key, name)) for name, inner in entry.items()}
        if is_beat(key) and f"{key[1]}/{key[3]}" in self.skipped_beats:
            return None
        if isinstance(entry, list) and entry:
            kept = [line for item in entry if (line := self._entry(item, key)) is not None]
            is_half_a_formula = key[:-1] == _FORMULAS and len(kept) < len(entry)
            return kept if kept and not is_half_a_formula else None
        return self.text(entry) if isinstance(entry, str) else entry


@lru_cache(maxsize=2**14, typed=True)  # One command cuts the same catalogue many times.
def _settled_for(cut: LectureCut, template: str) -> str | None:
    return settled(template, cut.has)
