"""Frames into H.264."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Self

import av
import numpy as np

from metric_lectures.quality import Quality
from metric_lectures.render.damage import Rect

X264_OPTIONS = {"preset": "superfast", "crf": "18", "bf": "0"}


class Encoder:
    def __init__(self, video: Path, quality: Quality, on_frames: Callable[[int], None] | None = None) -> None:
        self.frames = 0
        self._on_frames = on_frames
        self._container = av.open(str(video), "w", format="mp4")
        self._stream = self._container.add_stream("libx264", quality.fps, dict(X264_OPTIONS))
        codec = self._stream.codec_context
        codec.width, codec.height, codec.pix_fmt, codec.thread_count = (
            quality.width,
            quality.height,
            "yuv420p",
            1,
        )
        codec.colorspace = codec.color_primaries = codec.color_trc = codec.color_range = 1

    def write(self, pixels: np.ndarray, changed: Sequence[Rect], frames: int) -> None:
        frame = av.VideoFrame.from_numpy_buffer(pixels, "rgba").reformat(
            format="yuv420p", dst_colorspace="ITU709", dst_color_range="MPEG", threads=1
        )
        for _ in range(frames):
            frame.pts = self.frames
            self.frames += 1
            self._container.mux(self._stream.encode(frame))
        if self._on_frames:
            self._on_frames(frames)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._container.mux(self._stream.encode())
        self._container.close()
