"""The narration with its numbers filled in, as a speaker reads it."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Line:
    """One beat. `take` is its id, with a count added where a chapter speaks the same beat again."""

    beat: str
    take: str
    sentences: tuple[str, ...]


@dataclass(frozen=True)
class ChapterScript:
    id: str
    title: str
    lines: tuple[Line, ...]

    @classmethod
    def of(cls, id: str, title: str, beats: Iterable[tuple[str, Sequence[str]]]) -> ChapterScript:
        times: Counter[str] = Counter()
        lines = []
        for beat, sentences in beats:
            times[beat] += 1
            lines.append(Line(beat, beat if times[beat] == 1 else f"{beat}+{times[beat]}", tuple(sentences)))
        return cls(id, title, tuple(lines))


def sounds_alike(these: Sequence[str], those: Sequence[str]) -> bool:
    """A mended comma or capital letter does not call for a new take. A changed number does."""
    return _words(these) == _words(those)


def _words(sentences: Sequence[str]) -> list[str]:
    text = unicodedata.normalize("NFC", " ".join(sentences)).casefold()
    return re.findall(r"[-−]?\d+(?:[.,]\d+)*|\w+|[^\w\s.,;:!?…—–'’‘\"“”()-]", text)
