"""One segment's pictures into H.264. x264 sees a still only once, and encodes it more finely than motion.

The eye cannot study what moves, so the bits go to the pictures that stay. The frame after any animation
is fine too, even amid other motion, which wipes out the faint traces that a fade leaves.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Self

import numpy as np

from metric_lectures.rendering.damage import Rect
from metric_lectures.rendering.h264 import EncodedFrame, VideoTrack, open_x264
from metric_lectures.rendering.plan import Segment
from metric_lectures.rendering.yuv import YuvFrame

# Bits a second at up to 1080p, a third of what level 4.1 allows. A larger picture gets more in proportion.
_PEAK_RATE = 20_000_000
_BURST_SECONDS = 0.5
_COARSER = 6  # Steps of the quantiser. Six roughly halve the bits.


class Encoder:
    """A context manager that adds a segment to a track, which nothing else may touch meanwhile.

    x264 works in a thread while the next picture is drawn, so one chapter can use two cores.
    `is_as_planned` turns False if a picture changes during a still.
    """

    def __init__(self, track: VideoTrack, segment: Segment) -> None:
        quality, stretches = track.quality, segment.stretches
        self.is_as_planned = True
        self._track = track
        self._picture = YuvFrame(quality.width, quality.height)
        self._frame = segment.start
        self._pictures = [one.start + offset for one in stretches for offset in range(one.pictures)]
        self._is_due = set(self._pictures)
        self._fine = {one.start + offset for one in stretches for offset in (0, *one.early_ends)}
        self._rate = _PEAK_RATE * max(1, quality.width * quality.height / (1920 * 1080))
        self._coarser = 0
        self._excess = 0.0  # The bits that have gone beyond the peak rate.
        self._start_x264(segment.start)
        self._thread = ThreadPoolExecutor(1)
        self._adding = self._thread.submit(lambda: None)

    def write(self, pixels: np.ndarray, changed: Sequence[Rect], frames: int) -> None:
        """Show `pixels` for that many frames. Outside `changed` they are those of the previous call."""
        self._adding.result()
        is_new, is_due = self._picture.update(pixels, changed), self._frame in self._is_due
        self.is_as_planned &= is_due or not is_new
        self._adding = self._thread.submit(self._add, self._frame, frames, encodes=is_new or is_due)
        self._frame += frames

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *details: object) -> None:
        self._thread.shutdown()
        if kind is None:
            self._adding.result()

    def _add(self, first: int, frames: int, *, encodes: bool) -> None:
        if encodes:
            self._encode(first)
        self._track.repeat(frames - encodes)

    def _encode(self, number: int) -> None:
        if self._excess > _BURST_SECONDS * self._rate:
            # x264 limits its own rate only when it analyses every frame, which would slow all chapters down.
            self._coarser, self._excess = self._coarser + _COARSER, 0
            self._start_x264(number)
        frame = self._picture.frame()
        frame.pts = number
        (packet,) = self._codec.encode(frame)
        # Repeats earn no bits, so that a segment is encoded alike however long its stills are.
        self._excess = max(0.0, self._excess + 8 * packet.size - self._rate / self._track.quality.fps)
        self._track.add(EncodedFrame(bytes(packet), packet.is_keyframe))

    def _start_x264(self, first: int) -> None:
        coming = self._pictures[bisect_left(self._pictures, first) :]
        fine = [place for place, frame in enumerate(coming) if frame in self._fine]
        self._codec = open_x264(self._track.quality, fine, self._coarser)
