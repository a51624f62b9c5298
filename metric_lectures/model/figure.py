"""Key frames as pictures to be reused: on slides, on a page, or in somebody's own document."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from metric_lectures.model.timeline import ChapterRecord


class Box(NamedTuple):
    """A rectangle, in pixels of a frame whose shorter side is 1080."""

    left: float
    top: float
    width: float
    height: float


@dataclass(frozen=True)
class PictureContents:
    """The widgets, counts and words in a picture, from which its alt text is made if none is written."""

    kinds: tuple[str, ...] = ()
    counts: dict[str, int] | None = None
    labels: tuple[str, ...] = ()


@dataclass(frozen=True)
class Motion:
    """A silent video of the whole frame, which ends on a figure."""

    video: Path
    seconds: float


@dataclass(frozen=True)
class Figure:
    """`svg`, `pdf` and `png` hold the part `box` of the `frame`, with no heading and no background.

    `still` is the whole frame, as in the video. `name` is for files, as in `03-matrix-01-cells`.
    """

    id: str
    name: str
    title: str
    alt: str
    box: Box
    frame: Box
    svg: Path
    pdf: Path
    png: Path
    still: Path
    motion: Motion | None = None


@dataclass(frozen=True)
class IllustratedChapter:
    """A figure for each of the record's key frames. The record is timed without a voice."""

    record: ChapterRecord
    figures: tuple[Figure, ...]
