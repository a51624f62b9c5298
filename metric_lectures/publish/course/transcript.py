"""A timeline as something to read: a paragraph for each beat, and each key frame after the words about it."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from metric_lectures.model.timeline import BeatRecord, ChapterRecord, Timeline
from metric_lectures.support.outputs import file_name


@dataclass(frozen=True)
class ImageFile:
    """An image on a page. `file` is relative to the lecture's folder, and the size is in pixels."""

    file: str
    width: int
    height: int
    alt: str = ""


@dataclass(frozen=True)
class Illustration:
    title: str
    seconds: float
    picture: ImageFile


@dataclass(frozen=True)
class TranscriptLine:
    text: str
    seconds: float


@dataclass(frozen=True)
class Passage:
    """One beat's paragraph. `anchor` names the beat and not its time, so a link outlasts a new voice."""

    beat: str
    anchor: str
    lines: tuple[TranscriptLine, ...]
    figures: tuple[Illustration, ...]

    @property
    def seconds(self) -> float:
        return self.lines[0].seconds


@dataclass(frozen=True)
class TranscriptChapter:
    """`figures` are those that come before the chapter's first word."""

    id: str
    title: str
    seconds: float
    figures: tuple[Illustration, ...]
    passages: tuple[Passage, ...]

    @property
    def anchor(self) -> str:
        return f"at-{self.id}"


def transcript(
    timeline: Timeline, pictures: Mapping[str, Sequence[ImageFile]]
) -> tuple[TranscriptChapter, ...]:
    """The chapters' words and figures. `pictures` has each chapter's key frames, by the chapter's id."""
    return tuple(
        _chapter(chapter, timeline.fps, pictures.get(chapter.id, ())) for chapter in timeline.chapters
    )


def _chapter(chapter: ChapterRecord, fps: int, pictures: Sequence[ImageFile]) -> TranscriptChapter:
    beats = [beat for beat in chapter.beats if beat.sentences]
    starts = [beat.start_frame for beat in beats]
    figures: list[list[Illustration]] = [[] for _ in range(len(beats) + 1)]
    for keyframe, picture in zip(chapter.keyframes, pictures, strict=False):
        figure = Illustration(keyframe.title, _seconds(keyframe.frame, fps), picture)
        figures[bisect_right(starts, keyframe.frame)].append(figure)
    passages = tuple(
        Passage(
            beat.id,
            name,
            tuple(
                TranscriptLine(sentence.text, _seconds(sentence.start_frame, fps))
                for sentence in beat.sentences
            ),
            tuple(following),
        )
        for name, beat, following in zip(_anchors(chapter.id, beats), beats, figures[1:], strict=True)
    )
    return TranscriptChapter(
        chapter.id, chapter.title, _seconds(chapter.start_frame, fps), tuple(figures[0]), passages
    )


def _anchors(chapter: str, beats: Sequence[BeatRecord]) -> list[str]:
    """An id for each beat's paragraph. A beat that is spoken again gets a number."""
    anchors: list[str] = []
    for beat in beats:
        first = f"at-{chapter}.{file_name(beat.id)}"
        choices = (f"{first}.{number}" if number > 1 else first for number in count(1))
        anchors.append(next(choice for choice in choices if choice not in anchors))
    return anchors


def _seconds(frame: int, fps: int) -> float:
    """A frame's time, rounded up to a millisecond so that a seek never lands on the frame before."""
    return -(-frame * 1000 // fps) / 1000
