"""A short MP4 for a slide or a page, where size matters more than the time spent encoding."""

from collections.abc import Sequence
from pathlib import Path

import av

from metric_lectures.export.footage import Footage
from metric_lectures.rendering.h264 import set_format
from metric_lectures.rendering.yuv import YuvFrame

_BITS_AT_MOST = 8 * 2_800_000  # For up to 1080p; a larger picture gets more in proportion.
_BUFFER_SECONDS = 4


def write_silent_video(footage: Footage, playlist: Sequence[int], video: Path) -> None:
    quality = footage.quality
    bits = _BITS_AT_MOST * max(1, min(quality.width, quality.height) / 1080) ** 2
    rate = int(bits / (len(playlist) / quality.fps + _BUFFER_SECONDS))
    picture = YuvFrame(quality.width, quality.height)
    with av.open(str(video.absolute()), "w", format="mp4", options={"movflags": "+faststart"}) as container:
        stream = container.add_stream("libx264", quality.fps)
        set_format(stream.codec_context, quality)
        stream.codec_context.options = {
            "preset": "veryfast",
            "crf": "18",
            "maxrate": str(rate),
            "bufsize": str(rate * _BUFFER_SECONDS),
            "x264-params": "chromaloc=1",
        }
        for number, (pixels, changed) in enumerate(footage.play(playlist)):
            picture.update(pixels, changed)
            frame = picture.frame()
            frame.pts = number
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
