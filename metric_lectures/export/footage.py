"""Drawn frames, kept without loss, so that they can be played back at another pace."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from manim import Scene

from metric_lectures.export.pacing import Pace, paced
from metric_lectures.model.quality import Quality
from metric_lectures.rendering.damage import Rect
from metric_lectures.rendering.loading import loaded_chapter
from metric_lectures.rendering.renderer import FrameRenderer
from metric_lectures.stage.context import ChapterContext
from metric_lectures.stage.timing.chapter import Chapter
from metric_lectures.stage.timing.heading import ThinkingTime


@dataclass
class _DistinctFrame:
    """A picture that lasts from frame `start` until `stop`. `patches` turn the one before into it."""

    start: int
    stop: int
    patches: list[tuple[Rect, bytes]]


class Footage:
    """A frame sink. A frame that looks like the one before only makes that one last longer."""

    def __init__(self, quality: Quality, first_frame: int) -> None:
        self.quality = quality
        self._frame = first_frame
        self._pictures: list[_DistinctFrame] = []
        self._latest = self._blank()

    def write(self, pixels: np.ndarray, changed: Sequence[Rect], frames: int) -> None:
        if patches := [patch for rect in changed if (patch := self._take(pixels, rect))]:
            self._pictures.append(_DistinctFrame(self._frame, self._frame, patches))
        self._frame += frames
        self._pictures[-1].stop = self._frame

    def is_still(self, frames: range) -> bool:
        return len(self._lengths(frames)) == 1

    def playlist(self, frames: range, pace: Pace) -> list[int]:
        """For each frame of a silent version of `frames`, the index of the picture to show."""
        lengths = self._lengths(frames)
        indices = list(lengths)
        return [indices[place] for place in paced(list(lengths.values()), self.quality.fps, pace)]

    def play(self, playlist: Iterable[int]) -> Iterator[tuple[np.ndarray, list[Rect]]]:
        """The RGBA pixels of each frame, and where they changed. The array is reused."""
        pixels, shown = self._blank(), 0
        for index in playlist:
            patches = [patch for picture in self._pictures[shown : index + 1] for patch in picture.patches]
            for rect, data in patches:
                area = pixels[rect.slices]
                area[:] = np.frombuffer(zlib.decompress(data), np.uint8).reshape(area.shape)
            shown = index + 1
            yield pixels, [rect for rect, _ in patches]

    def frames(self, playlist: Iterable[int]) -> Iterator[np.ndarray]:
        return (pixels for pixels, _ in self.play(playlist))

    def _lengths(self, frames: range) -> dict[int, int]:
        overlaps = (min(p.stop, frames.stop) - max(p.start, frames.start) for p in self._pictures)
        return {index: length for index, length in enumerate(overlaps) if length > 0}

    def _take(self, pixels: np.ndarray, suspect: Rect) -> tuple[Rect, bytes] | None:
        differs = (
            pixels.view(np.uint32)[suspect.slices] != self._latest.view(np.uint32)[suspect.slices]
        ).squeeze(2)
        rows, columns = np.flatnonzero(differs.any(axis=1)), np.flatnonzero(differs.any(axis=0))
        if not len(rows):
            return None
        left, top = suspect.left, suspect.top
        rect = Rect(
            left + int(columns[0]), top + int(rows[0]), left + int(columns[-1]) + 1, top + int(rows[-1]) + 1
        )
        self._latest[rect.slices] = pixels[rect.slices]
        return rect, zlib.compress(pixels[rect.slices].tobytes(), 1)

    def _blank(self) -> np.ndarray:
        return np.zeros((self.quality.height, self.quality.width, 4), np.uint8)


def film(
    file: Path, context: ChapterContext, quality: Quality, spans: Sequence[range], *, heading: bool
) -> Footage:
    """Draw the chapter from the first of the spans to the last."""
    wanted = range(min(span.start for span in spans), max(span.stop for span in spans))
    footage = Footage(quality, wanted.start)
    with loaded_chapter(file, quality) as chapter:
        chapter(renderer=_SilentRenderer(footage, wanted, heading), context=context).render()
    return footage


class _SilentRenderer(FrameRenderer):
    """Leaves out the thinking timer, since no question is heard, and the heading if asked to."""

    def __init__(self, footage: Footage, wanted: range, heading: bool) -> None:
        super().__init__(footage, wanted)
        self._shows_heading = heading

    def play(self, scene: Scene, *args: Any, **options: Any) -> None:
        assert isinstance(scene, Chapter)
        if scene.heading is not None and not self._shows_heading:
            scene.heading.set_opacity(0)
        for animation in args:
            if isinstance(animation, ThinkingTime):
                animation.mobject.fade(1)
        super().play(scene, *args, **options)
