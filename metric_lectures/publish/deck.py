"""What a deck says, whatever its file format. All its text is safe to put in XML."""

from __future__ import annotations

import re
import textwrap
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

from metric_lectures.model.catalogue import Catalogue
from metric_lectures.model.timeline import ChapterRecord

_LONGEST_ALT_TEXT = 500
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Picture:
    """A key frame without its heading, the words in it, and perhaps `seconds` of video that end on it."""

    file: Path
    labels: tuple[str, ...] = ()
    video: Path | None = None
    seconds: float = 0


@dataclass(frozen=True)
class Slide:
    """`notes` are paragraphs. A slide without a picture stands for a chapter that has no key frame."""

    title: str
    notes: tuple[str, ...]
    picture: Picture | None

    @property
    def alt_text(self) -> str:
        labels = printable(", ".join(self.picture.labels if self.picture else ()))
        return textwrap.shorten(
            " — ".join(filter(None, [self.title, labels])), _LONGEST_ALT_TEXT, placeholder="…"
        )


@dataclass(frozen=True)
class Section:
    title: str
    slides: tuple[Slide, ...]

    @classmethod
    def of(cls, chapter: ChapterRecord, pictures: Sequence[Picture]) -> Section:
        """A slide for each key frame, whose picture is given."""
        title, notes = printable(chapter.title), _notes(chapter)
        slides = tuple(
            Slide(printable(keyframe.title), notes[index], picture)
            for index, (keyframe, picture) in enumerate(zip(chapter.keyframes, pictures, strict=True))
        )
        return cls(title, slides or (Slide(title, notes[0], None),))


@dataclass(frozen=True)
class Deck:
    title: str
    subtitle: str
    summary: str
    lang: str
    theme: str
    author: str
    logo: Path | None
    sections: tuple[Section, ...] = ()

    @classmethod
    def cover(
        cls, catalogue: Catalogue, theme: str, author: str | None = None, logo: Path | None = None
    ) -> Deck:
        """The title slide alone."""
        subtitle, summary = (
            printable(catalogue.text(key)) if catalogue.has(key) else ""
            for key in (("lecture", "subtitle"), ("lecture", "summary"))
        )
        title = printable(catalogue.title)
        return cls(title, subtitle, summary, catalogue.lang, theme, printable(author or ""), logo)

    def followed_by(self, sections: Iterable[Section]) -> Deck:
        return replace(self, sections=(*self.sections, *sections))

    def footer(self, section: Section) -> str:
        return "  ·  ".join(filter(None, [self.author, section.title]))


def printable(text: str) -> str:
    """One line, in which a character that XML cannot hold is spelt out, as `\\x07`."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], " ".join(text.split()))


def _notes(chapter: ChapterRecord) -> list[tuple[str, ...]]:
    """A sentence goes to the first key frame at or after its start, or else to the last one."""
    frames = [keyframe.frame for keyframe in chapter.keyframes[:-1]]
    notes: list[tuple[str, ...]] = [()] * (len(frames) + 1)
    for beat in chapter.beats:
        for index, sentences in groupby(beat.sentences, lambda said: bisect_left(frames, said.start_frame)):
            notes[index] += (printable(" ".join(sentence.text for sentence in sentences)),)
    return notes
