"""The one way in which words are laid over other words.

A catalogue is a stack of layers, and a line comes from the highest layer that has it. `word_stack` gives
their order.
"""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache
from pathlib import Path
from typing import Any

Key = tuple[str, ...]

# Tables of settings. They hold no text of the lecture, differ between languages, and take any new key.
SETTINGS_TABLES = ("voice", "pronounce", "story", "nouns")
READ_BY_SCENES = ("chapters", "labels")


class LayerKind(Enum):
    """How a layer meets those beneath it."""

    DEFAULTS = auto()
    """Words of ours. They fill gaps, and are no part of the lecture's own table."""
    OWN = auto()
    """Its lines are added, or replace others. A mistake in one is an error."""
    ADDITIONS = auto()
    """As `OWN`, except that a list continues the list beneath it."""
    REWORDING = auto()
    """Its lines only replace others, which may have changed since. One that no longer fits is skipped."""


@dataclass(frozen=True)
class WordLayer:
    """Words in one language from one file. An entry of `None` removes what lies beneath it.

    `is_extension` marks the rewordings of a folder that extends a lecture. One of those does not fit if it
    types a number where another is now computed.
    """

    path: Path
    lang: str
    table: dict[str, Any]
    kind: LayerKind = LayerKind.OWN
    is_extension: bool = False


_listeners: list[Callable[[str], None]] = [warnings.warn]


@contextmanager
def reporting_fallbacks_to(listener: Callable[[str], None]) -> Iterator[None]:
    """Within the block, `listener` is told once of each line that had to come from a lower layer."""
    _listeners.append(once := cache(listener))
    try:
        yield
    finally:
        _listeners.remove(once)


def report_fallback(message: str) -> None:
    _listeners[-1](message)


def merged(layers: Iterable[WordLayer]) -> dict[str, Any]:
    """One table of all the layers, which are given from the bottom up."""
    table: dict[str, Any] = {}
    for layer in layers:
        _merge(table, layer.table, layer.kind is LayerKind.ADDITIONS)
    return table


def overlaid(tables: Iterable[Mapping[str, Any]]) -> dict[str, Any]:
    """As `merged`, for plain tables."""
    table: dict[str, Any] = {}
    for upper in tables:
        _merge(table, upper, continues_lists=False)
    return table


def fitting(layer: WordLayer, has_line: Callable[[Key], bool]) -> tuple[WordLayer, list[Key]]:
    """A rewording without its lines that have nothing to replace, and the keys of those lines."""
    strays = [key for key, _ in leaves(layer.table) if not (key[0] in SETTINGS_TABLES or has_line(key))]
    return selected(layer, lambda key: key not in strays), strays


def selected(layer: WordLayer, keeps: Callable[[Key], bool]) -> WordLayer:
    """The layer with only some of its entries, and without the tables that are then empty."""
    table: dict[str, Any] = {}
    for key, entry in leaves(layer.table):
        if keeps(key):
            parent = table
            for name in key[:-1]:
                parent = parent.setdefault(name, {})
            parent[key[-1]] = entry
    return replace(layer, table=table)


def is_beat(key: Key) -> bool:
    return len(key) == 4 and (key[0], key[2]) == ("chapters", "say")


def entry_at(table: Mapping[str, Any], key: Key) -> Any:
    """None if there is no such entry."""
    entry: Any = table
    for part in key:
        entry = entry.get(part) if isinstance(entry, Mapping) else None
    return entry


def leaves(table: Mapping[str, Any], above: Key = ()) -> Iterator[tuple[Key, Any]]:
    """Each entry that is not itself a table, with its key."""
    for name, entry in table.items():
        if isinstance(entry, dict):
            yield from leaves(entry, (*above, name))
        else:
            yield (*above, name), entry


def _merge(table: dict[str, Any], upper: Mapping[str, Any], continues_lists: bool) -> None:
    for name, entry in upper.items():
        if isinstance(entry, dict):
            if not isinstance(table.get(name), dict):
                table[name] = {}
            _merge(table[name], entry, continues_lists)
        elif continues_lists and isinstance(entry, list) and isinstance(table.get(name), list):
            table[name] = table[name] + entry
        elif entry is None:
            table.pop(name, None)
        else:
            table[name] = entry
