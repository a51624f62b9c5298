"""The record of a render, which every publisher reads. All times are whole frames."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Sentence:
    text: str
    start_frame: int
    frames: int


@dataclass(frozen=True)
class BeatRecord:
    id: str
    text: str
    start_frame: int
    frames: int
    sentences: tuple[Sentence, ...]


@dataclass(frozen=True)
class Keyframe:
    id: str
    title: str
    frame: int


@dataclass(frozen=True)
class Clip:
    """A stretch of motion that also works alone, as a loop."""

    id: str
    start_frame: int
    frames: int


@dataclass(frozen=True)
class ChapterRecord:
    id: str
    title: str
    start_frame: int
    frames: int
    beats: tuple[BeatRecord, ...]
    keyframes: tuple[Keyframe, ...]
    clips: tuple[Clip, ...]
