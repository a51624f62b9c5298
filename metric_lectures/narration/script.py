"""The narration with its numbers filled in, as a speaker reads it."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal

_NUMBER = re.compile(r"(?<![A-Za-z\d])([-−]?\d+(?:,\d{3})*(?:\.\d+)?)(%?)")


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

    def name_of(self, line: Line) -> str:
        return f"{self.id}/{line.take}"

    def numbers_lacking(self, line: Line) -> list[str]:
        """The numbers in a line, such as that of an old take, which this chapter never says."""
        ours = numbers_in(sentence for own in self.lines for sentence in own.sentences)
        return [text for value, text in numbers_in(line.sentences).items() if value not in ours]


def numbers_in(sentences: Iterable[str]) -> dict[Decimal, str]:
    """The numbers in the sentences: how each is written, by its value. 0.80 and 80% are one number."""
    return {
        Decimal(match[1].replace(",", "").replace("−", "-")) / (100 if match[2] else 1): match[0]
        for match in _NUMBER.finditer(" ".join(sentences))
    }


def sounds_alike(these: Sequence[str], those: Sequence[str], *, but_for_numbers: bool = False) -> bool:
    """Whether two texts have the same words and numbers, ignoring punctuation and capital letters."""
    texts = (" ".join(these), " ".join(those))
    first, second = (_words(_NUMBER.sub(r"0\2", text) if but_for_numbers else text) for text in texts)
    return first == second


def _words(text: str) -> list[str]:
    text = unicodedata.normalize("NFC", text).casefold()
    return re.findall(r"[-−]?\d+(?:[.,]\d+)*|\w+|[^\w\s.,;:!?…—–'’‘\"“”()-]", text)
