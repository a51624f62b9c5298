"""Draw a chapter into a silent video."""

import gc
from collections.abc import Callable
from pathlib import Path

from metric_lectures.model.quality import Quality
from metric_lectures.rendering.encoder import Encoder
from metric_lectures.rendering.loading import loaded_chapter
from metric_lectures.rendering.renderer import EVERY_FRAME, FrameRenderer
from metric_lectures.stage.context import Production
from metric_lectures.stage.timing.chapter import Chapter
from metric_lectures.support.errors import LectureError


def draw_chapter(
    file: Path,
    production: Production,
    quality: Quality,
    video: Path,
    *,
    on_frames: Callable[[int], None] | None = None,
    frames: range | None = None,
) -> Chapter:
    """Write the chapter, or only its `frames`, to `video` as MP4, and return the finished scene.

    `on_frames` is told how many more frames are done. `video` is written in place, so give a temporary
    name and rename it afterwards.
    """
    gc.collect()  # A finished scene is a reference cycle that holds several frames' worth of pixels.
    with loaded_chapter(file, quality) as chapter, Encoder(video, quality, on_frames) as encoder:
        renderer = FrameRenderer(encoder, EVERY_FRAME if frames is None else frames)
        scene = chapter(renderer=renderer, production=production)
        scene.render()
        if not encoder.frames:
            raise LectureError(f"{file.name} has no frames to draw. Give its construct() a beat.")
    return scene
