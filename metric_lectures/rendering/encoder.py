"""Frames into an H.264 MP4, in which x264 sees only the frames that differ from the one before.

A repeated frame is a ready-made P-frame of a few bytes whose every macroblock says "as before". It decodes
to exactly the previous picture, so a hold cannot flicker, and the stream keeps its constant frame rate.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from typing import Self

import av
import numpy as np
from av.video.frame import PictureType
from av.video.reformatter import ColorPrimaries, ColorRange, Colorspace, ColorTrc

from metric_lectures.model.quality import Quality
from metric_lectures.rendering.damage import Rect
from metric_lectures.rendering.yuv import YuvFrame

# What sets speed and quality. The 8×8 transform makes the profile High. A fixed quantiser spares x264 its
# analysis of every frame, and at 16 the edges of text are as true as under CRF 18.
X264_OPTIONS = {
    "preset": "ultrafast",
    "qp": "16",
    "x264-params": "cabac=1:8x8dct=1:partitions=i4x4,i8x8:ipratio=1",
}
# What repeated frames rely on: one reference, no reordering or weighting, and key frames only on request.
_STREAM_PARAMS = "ref=1:bframes=0:weightp=0:keyint=infinite:scenecut=0:chromaloc=1"

# YouTube advises B-frames, and a key frame every half second, which would encode a still again and again.
# Seconds after which the next key frame is due. The best place is the start of a hold, where it wipes
# the faint traces that motion leaves. The worst is within a hold, where nothing hides it.
_KEY_FRAME_ON_SETTLING = 3
_KEY_FRAME_IN_MOTION = 10
_KEY_FRAME_IN_HOLD = 20

# A start code, a reference slice, and a header that begins: first macroblock 0, type P, parameter set 0.
# The four bits that follow are the frame's number since the last key frame.
_P_SLICE = b"\0\0\0\x01\x41\x9a"


class Encoder:
    """A context manager. `on_frames` is told how many more frames have been written."""

    def __init__(self, video: Path, quality: Quality, on_frames: Callable[[int], None] | None = None) -> None:
        self.frames = 0
        self._fps = quality.fps
        self._on_frames = on_frames
        self._picture = YuvFrame(quality.width, quality.height)
        self._repeat = _repeating_slice(quality)
        self._since_key_frame = 0
        self._container = av.open(str(video.absolute()), "w", format="mp4")
        self._stream = self._container.add_stream("libx264", quality.fps)
        _set_up(self._stream.codec_context, quality)
        self._encoded = 0

    def write(self, pixels: np.ndarray, changed: Sequence[Rect], frames: int) -> None:
        """Show `pixels` for that many frames. Outside `changed` they are those of the previous call."""
        is_new = self._picture.update(pixels, changed)
        due_if_new = _KEY_FRAME_ON_SETTLING if frames > 1 else _KEY_FRAME_IN_MOTION
        for _ in range(frames):
            seconds = due_if_new if is_new else _KEY_FRAME_IN_HOLD
            if not self.frames or self._since_key_frame >= seconds * self._fps:
                self._since_key_frame = 0
                self._mux(self._encode(PictureType.I))
            else:
                data = self._encode(PictureType.P) if is_new else self._repeat
                self._mux(_numbered(data, self._since_key_frame))
            is_new = False
        if self._on_frames:
            self._on_frames(frames)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *details: object) -> None:
        if kind is None:
            self._container.close()
            return
        with suppress(av.FFmpegError):  # On a full disk, say: the first error is the one to report.
            self._container.close()

    def _encode(self, kind: PictureType) -> bytes:
        self._container.start_encoding()
        frame = self._picture.frame()
        frame.pts, frame.pict_type = self._encoded, kind
        self._encoded += 1
        (packet,) = self._stream.codec_context.encode(frame)
        return bytes(packet)

    def _mux(self, data: bytes) -> None:
        packet = av.Packet(data)
        packet.stream, packet.time_base = self._stream, Fraction(1, self._fps)
        packet.pts = packet.dts = self.frames
        packet.duration = 1
        packet.is_keyframe = self._since_key_frame == 0
        self._container.mux(packet)
        self.frames += 1
        self._since_key_frame += 1


def _set_up(codec: av.VideoCodecContext, quality: Quality) -> None:
    codec.width, codec.height, codec.pix_fmt = quality.width, quality.height, "yuv420p"
    codec.framerate, codec.time_base = Fraction(quality.fps), Fraction(1, quality.fps)
    codec.colorspace, codec.color_range = Colorspace.ITU709, ColorRange.MPEG
    codec.color_primaries, codec.color_trc = ColorPrimaries.BT709, ColorTrc.BT709
    codec.thread_count = 1
    params = f"{X264_OPTIONS['x264-params']}:{_STREAM_PARAMS}"
    codec.options = X264_OPTIONS | {"tune": "zerolatency", "forced-idr": "1", "x264-params": params}


def _repeating_slice(quality: Quality) -> bytes:
    """The P-frame that means "as before", which is what x264 gives for a second frame of plain grey."""
    codec = av.CodecContext.create("libx264", "w")
    assert isinstance(codec, av.VideoCodecContext)
    _set_up(codec, quality)
    grey = np.full((quality.height * 3 // 2, quality.width), 128, np.uint8)
    for pts in range(2):
        frame = av.VideoFrame.from_numpy_buffer(grey, "yuv420p")
        frame.pts = pts
        (packet,) = codec.encode(frame)
    if _numbered(bytes(packet), 1) != bytes(packet):
        raise RuntimeError("This build of x264 numbers its frames in an unexpected way.")
    return bytes(packet)


def _numbered(data: bytes, number: int) -> bytes:
    """A P-frame with its `frame_num` replaced, since x264 does not count the repeats."""
    last = len(_P_SLICE) - 1
    header = int.from_bytes(data[last : last + 2]) & ~0x01E0
    if data[:last] + bytes([header >> 8]) != _P_SLICE:
        raise RuntimeError("This build of x264 begins its P-frames in an unexpected way.")
    return data[:last] + (header | number % 16 << 5).to_bytes(2) + data[last + 2 :]
