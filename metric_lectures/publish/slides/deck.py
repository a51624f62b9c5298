"""What a deck says, whatever its file format. All its text is safe to put in XML."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from metric_lectures.model.catalogue import Catalogue
from metric_lectures.model.edition import Edition
from metric_lectures.model.figure import Box, Figure, IllustratedChapter, Motion
from metric_lectures.model.matrix_order import DEFAULT_MATRIX
from metric_lectures.model.text.printable import printable
from metric_lectures.model.theme import Theme
from metric_lectures.model.timeline import ChapterRecord


@dataclass(frozen=True)
class SlideImage:
    """A picture in three formats, and where it stands.

    `box` is its place within `frame`, the video's frame. If `frame` is `None`, the box is on the slide
    itself.
    """

    svg: Path
    pdf: Path
    png: Path
    box: Box
    alt: str
    frame: Box | None = None
    motion: Motion | None = None

    @classmethod
    def of(cls, figure: Figure) -> SlideImage:
        return cls(figure.svg, figure.pdf, figure.png, figure.box, figure.alt, figure.frame, figure.motion)


class ParagraphKind(StrEnum):
    PLAIN = "plain"
    BULLET = "bullet"
    OPTION = "option"  # Lettered A, B, C.
    CODE = "code"
    NOTE = "note"


class Paragraph(NamedTuple):
    text: str
    kind: ParagraphKind


@dataclass(frozen=True)
class Slide:
    """One slide, whose `notes` are the paragraphs of its speaker notes.

    A slide with neither picture nor text stands for a chapter that has no key frame.
    """

    title: str
    notes: tuple[str, ...] = ()
    picture: SlideImage | None = None
    text: tuple[Paragraph, ...] = ()
    is_exercise: bool = False  # Its notes are the answer, which a handout leaves out.

    @property
    def is_bare(self) -> bool:
        return not (self.picture or self.text)


@dataclass(frozen=True)
class Section:
    title: str
    slides: tuple[Slide, ...]

    @classmethod
    def of(cls, chapter: IllustratedChapter) -> Section:
        """A slide for each key frame."""
        title, notes = printable(chapter.record.title), _notes(chapter.record)
        slides = tuple(
            Slide(printable(figure.title), notes[index], SlideImage.of(figure))
            for index, figure in enumerate(chapter.figures)
        )
        return cls(title, slides or (Slide(title, notes[0]),))


@dataclass(frozen=True)
class Deck:
    """A whole deck. The `opening` slides follow the title slide, in the same section."""

    title: str
    subtitle: str
    summary: str
    lang: str
    theme: Theme
    author: str
    logo: Path | None
    sections: tuple[Section, ...] = ()
    opening: tuple[Slide, ...] = ()
    matrix: str = DEFAULT_MATRIX

    @classmethod
    def cover(cls, edition: Edition, warn: Callable[[str], None]) -> Deck:
        """The title slide alone."""
        catalogue = edition.catalogue()
        return cls(
            title=printable(catalogue.title),
            subtitle=" ".join(about(catalogue, "subtitle", warn)),
            summary=" ".join(about(catalogue, "summary", warn)),
            lang=catalogue.lang,
            theme=edition.theme,
            author=printable(edition.author or ""),
            logo=edition.logo,
            matrix=catalogue.matrix,
        )

    def followed_by(self, sections: Iterable[Section]) -> Deck:
        return replace(self, sections=(*self.sections, *sections))

    def footer(self, section: str) -> str:
        return "  ·  ".join(filter(None, [self.author, section]))


def about(catalogue: Catalogue, name: str, warn: Callable[[str], None]) -> list[str]:
    """The text or texts under this name in `[lecture]`. One with a mistake is left out, with a warning."""
    lines = catalogue.lines(("lecture", name), {}, lambda fault: warn(f"{fault} It is left off the slides."))
    return list(filter(None, map(printable, lines)))


def _notes(chapter: ChapterRecord) -> list[tuple[str, ...]]:
    """Each key frame's notes. A sentence goes to the first key frame from its start on, or to the last."""
    frames = [keyframe.frame for keyframe in chapter.keyframes[:-1]]
    notes: list[tuple[str, ...]] = [()] * (len(frames) + 1)
    for beat in chapter.beats:
        for index, sentences in groupby(beat.sentences, lambda said: bisect_left(frames, said.start_frame)):
            notes[index] += (printable(" ".join(sentence.text for sentence in sentences)),)
    return notes
