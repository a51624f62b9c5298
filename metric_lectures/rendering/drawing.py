"""Draw a chapter into a silent video, copying what an earlier video of it already shows."""

from __future__ import annotations

import gc
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from manim import Scene
from manim.typing import PixelArray

from metric_lectures.model.quality import Quality
from metric_lectures.rendering.damage import Rect
from metric_lectures.rendering.encoder import Encoder
from metric_lectures.rendering.h264 import EncodedFrame, VideoTrack, read_frames
from metric_lectures.rendering.loading import loaded_chapter
from metric_lectures.rendering.plan import Plan, Segment
from metric_lectures.rendering.planning import picture_digest, plan_chapter
from metric_lectures.rendering.renderer import EVERY_FRAME, FrameRenderer
from metric_lectures.stage.context import ChapterContext
from metric_lectures.stage.timing.chapter import Chapter
from metric_lectures.support.errors import LectureError

if TYPE_CHECKING:
    from metric_lectures.rendering.tasks import Rendered

# By a segment's content, the encoded pictures of each of its stretches.
Encoded = dict[tuple[str, ...], list[list[EncodedFrame]]]


def draw_chapter(
    file: Path,
    context: ChapterContext,
    quality: Quality,
    video: Path,
    *,
    on_frames: Callable[[int], None] = lambda frames: None,
    frames: range = EVERY_FRAME,
    earlier: Rendered | None = None,
) -> tuple[Chapter, Plan]:
    """Write the chapter, or only its `frames`, to `video` as MP4. Return the finished scene and the plan.

    `earlier` must come from the same code, data and settings, and may differ in its narration. `on_frames` is
    told how many more frames are done. `video` is written in place, so give a temporary name.
    """
    planned, plan = plan_chapter(file, context, quality, frames)
    if not plan.segments:
        raise LectureError(f"{file.name} has no frames to draw. Give its construct() a beat.")

    def draw(encoded: Encoded) -> tuple[Chapter, Plan]:
        gc.collect()  # A finished scene is a reference cycle that holds several frames' worth of pixels.
        with (
            loaded_chapter(file, quality) as chapter,
            VideoTrack(video, quality) as track,
            ExitStack() as encoding,
        ):
            renderer = _SegmentRenderer(track, encoding, plan, encoded, frames, on_frames)
            scene = chapter(renderer=renderer, context=context)
            try:
                scene.render()
            except _NothingLeftToDraw:
                return planned, replace(plan, is_exact=renderer.is_as_planned)
        is_whole = min(renderer.frame, frames.stop) == plan.segments[-1].stop
        return scene, replace(plan, is_exact=renderer.is_as_planned and is_whole)

    if earlier and earlier.plan.is_exact:
        scene, followed = draw(_encoded(earlier))
        if followed.is_exact:
            return scene, followed
    return draw({})


def _encoded(earlier: Rendered) -> Encoded:
    frames, first = read_frames(earlier.file), earlier.plan.segments[0].start
    return {
        segment.content: [frames[one.start - first :][: one.pictures] for one in segment.stretches]
        for segment in earlier.plan.segments
    }


class _NothingLeftToDraw(BaseException):
    """Ends a scene early. It is no `Exception`, so that a chapter's own handlers let it through."""


class _SegmentRenderer(FrameRenderer):
    """Draws the segments that are not yet encoded, and only runs the scene through the others.

    The plan was made by jumping through animations. So each segment must end on the picture that it foresaw,
    or else the chapter depends on chance or on every step, and no part of it can be skipped.
    `encoding` holds the encoder of the segment that is being drawn.
    """

    def __init__(
        self,
        track: VideoTrack,
        encoding: ExitStack,
        plan: Plan,
        encoded: Encoded,
        frames: range,
        on_frames: Callable[[int], None],
    ) -> None:
        super().__init__(self, range(0))
        self.is_as_planned = True
        self._track, self._encoded, self._frames, self._on_frames = track, encoded, frames, on_frames
        self._encoding = encoding
        self._coming = list(plan.segments)
        self._endings = {segment.stop: segment.stretches[-1].ending for segment in plan.segments}

    def play(self, scene: Scene, *args: Any, **options: Any) -> None:
        # Only a range of frames can start within a play.
        if self._coming and self._coming[0].start <= max(self.frame, self._frames.start):
            self.is_as_planned &= self._coming[0].start == max(self.frame, self._frames.start)
            if all(segment.content in self._encoded for segment in self._coming):
                for segment in self._coming:
                    self._begin(segment)
                raise _NothingLeftToDraw
            self._begin(self._coming.pop(0))
        super().play(scene, *args, **options)
        if self.frame in self._endings:
            self.is_as_planned &= self._endings[self.frame] == picture_digest(scene)

    def write(self, pixels: PixelArray, changed: Sequence[Rect], frames: int) -> None:
        self._encoder.write(pixels, changed, frames)
        self.is_as_planned &= self._encoder.is_as_planned
        self._on_frames(frames)

    def _begin(self, segment: Segment) -> None:
        self._encoding.close()
        if copies := self._encoded.get(segment.content):
            self._wanted = range(0)
            for stretch, pictures in zip(segment.stretches, copies, strict=True):
                for picture in pictures:
                    self._track.add(picture)
                self._track.repeat(stretch.frames - stretch.pictures)
            self._on_frames(segment.stop - segment.start)
        else:
            self._wanted = self._frames
            self._encoder = self._encoding.enter_context(Encoder(self._track, segment))
            vars(self).pop("_painter", None)  # So that the pixels owe nothing to what was drawn before.
