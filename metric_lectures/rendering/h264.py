"""An H.264 track that is put together frame by frame, from new pictures, copied ones and repeats.

A repeat is a ready-made P-frame of a few bytes whose every macroblock says "as before". It decodes to exactly
the previous picture, so a still cannot flicker, and can be made longer or shorter without encoding anything.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple, Self

import av
import numpy as np
from av.video.reformatter import ColorPrimaries, ColorRange, Colorspace, ColorTrc

from metric_lectures.model.quality import Quality

# What sets speed and quality. A fixed quantiser spares x264 its analysis of every frame. Colour is
# kept finer than brightness, or else it would lag in a fade. Deblocking is too weak to touch a still, where
# it would smear straight edges.
X264_OPTIONS = {
    "preset": "veryfast",
    "qp": "32",
    "x264-params": "ipratio=4:chroma-qp-offset=-4:deblock=-3,-3",
}
# Pictures that stand still are encoded this many steps finer, as `ipratio` has key frames be.
_FINER = 12
# What repeats and joins rely on: one reference, no reordering or weighting, and the same headers throughout.
_STREAM_PARAMS = "ref=1:bframes=0:weightp=0:scenecut=0:stitchable=1:chromaloc=1"
_KEY_FRAME_IN_MOTION = 10  # Seconds.

_START_CODE = b"\0\0\0\x01"
# A reference slice, and a header that begins: first macroblock 0, type P, parameter set 0.
# The four bits that follow are the frame's number since the last key frame.
_P_SLICE = _START_CODE + b"\x41\x9a"


class EncodedFrame(NamedTuple):
    """One encoded frame, with a start code before each of its units."""

    data: bytes
    is_key: bool = False


class VideoTrack:
    """A context manager that writes a silent MP4 at a constant frame rate."""

    def __init__(self, video: Path, quality: Quality) -> None:
        self.frames = 0
        self.quality = quality
        self._tick = Fraction(1, quality.fps)
        self._repeat = _repeating_frame(quality)
        self._since_key_frame = 0
        options = {"movflags": "+faststart", "use_editlist": "0"}
        self._container = av.open(str(video.absolute()), "w", "mp4", container_options=options)
        self._stream = self._container.add_stream("libx264", quality.fps)
        _set_up(self._stream.codec_context, quality)

    def add(self, frame: EncodedFrame) -> None:
        """Unless it is a key frame, it must follow the picture that it followed when it was encoded."""
        if frame.is_key:
            self._since_key_frame = 0
        packet = av.Packet(frame.data if frame.is_key else _numbered(frame.data, self._since_key_frame))
        packet.stream, packet.time_base = self._stream, self._tick
        packet.pts = packet.dts = self.frames
        packet.duration = 1
        packet.is_keyframe = frame.is_key
        self._container.mux(packet)
        self.frames += 1
        self._since_key_frame += 1

    def repeat(self, frames: int) -> None:
        for _ in range(frames):
            self.add(self._repeat)

    def is_repeat(self, frame: EncodedFrame) -> bool:
        is_alike = not frame.is_key and len(frame.data) == len(self._repeat.data)
        return is_alike and _numbered(frame.data, 1) == self._repeat.data

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *details: object) -> None:
        if kind is None:
            self._container.close()
            return
        with suppress(av.FFmpegError):  # On a full disk, say: the first error is the one to report.
            self._container.close()


def read_frames(video: Path) -> list[EncodedFrame]:
    """The frames of a video that a `VideoTrack` wrote, to add to another."""
    with av.open(str(video.absolute())) as container:
        packets = (packet for packet in container.demux(video=0) if packet.size)
        return [EncodedFrame(b"".join(_units(bytes(packet))), packet.is_keyframe) for packet in packets]


def open_x264(quality: Quality, fine: Sequence[int] = (), coarser: int = 0) -> av.VideoCodecContext:
    """An encoder for a `VideoTrack`. `fine` says which of its pictures to encode finely, counting from 0."""
    codec = av.CodecContext.create("libx264", "w")
    assert isinstance(codec, av.VideoCodecContext)
    codec.flags |= av.codec.context.Flags.global_header  # The track has the headers already.
    _set_up(codec, quality, fine, coarser)
    return codec


def set_format(codec: av.VideoCodecContext, quality: Quality) -> None:
    """The size, rate and colours of our pictures. There is a worker for each core, so x264 gets one."""
    codec.width, codec.height, codec.pix_fmt = quality.width, quality.height, "yuv420p"
    codec.framerate, codec.time_base = Fraction(quality.fps), Fraction(1, quality.fps)
    codec.colorspace, codec.color_range = Colorspace.ITU709, ColorRange.MPEG
    codec.color_primaries, codec.color_trc = ColorPrimaries.BT709, ColorTrc.BT709
    codec.thread_count = 1


def _set_up(
    codec: av.VideoCodecContext, quality: Quality, fine: Sequence[int] = (), coarser: int = 0
) -> None:
    set_format(codec, quality)
    quantiser = min(int(X264_OPTIONS["qp"]) + coarser, 51)
    params = [X264_OPTIONS["x264-params"], _STREAM_PARAMS, f"level={_level(quality)}"]
    params.append(f"keyint={_KEY_FRAME_IN_MOTION * quality.fps}")
    if fine:
        params.append("zones=" + "/".join(f"{place},{place},q={quantiser - _FINER}" for place in fine))
    codec.options = X264_OPTIONS | {
        "qp": str(quantiser),
        "tune": "zerolatency",
        "x264-params": ":".join(params),
    }


def _level(quality: Quality) -> str:
    """Level 4.1 at least, which every player takes, because the lower ones allow so few bits."""
    if quality.width * quality.height > 1920 * 1080:
        return "5.1"
    return "4.2" if quality.fps > 30 else "4.1"


def _repeating_frame(quality: Quality) -> EncodedFrame:
    """The P-frame that means "as before", which is what x264 gives for a second frame of plain grey."""
    codec = open_x264(quality)
    grey = np.full((quality.height * 3 // 2, quality.width), 128, np.uint8)
    for pts in range(2):
        frame = av.VideoFrame.from_numpy_buffer(grey, "yuv420p")
        frame.pts = pts
        (packet,) = codec.encode(frame)
    if _numbered(bytes(packet), 1) != bytes(packet):
        raise RuntimeError("This build of x264 numbers its frames in an unexpected way.")
    return EncodedFrame(bytes(packet))


def _numbered(data: bytes, number: int) -> bytes:
    """A P-frame with its `frame_num` replaced, since x264 does not count the repeats."""
    last = len(_P_SLICE) - 1
    header = int.from_bytes(data[last : last + 2]) & ~0x01E0
    if data[:last] + bytes([header >> 8]) != _P_SLICE:
        raise RuntimeError("This build of x264 begins its P-frames in an unexpected way.")
    return data[:last] + (header | number % 16 << 5).to_bytes(2) + data[last + 2 :]


def _units(packet: bytes) -> Iterator[bytes]:
    """An MP4 puts its length before each unit, where an encoder puts a start code."""
    place = 0
    while place < len(packet):
        start = place + len(_START_CODE)
        place = start + int.from_bytes(packet[place:start])
        yield _START_CODE + packet[start:place]
