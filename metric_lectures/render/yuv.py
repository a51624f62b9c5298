"""The picture in the encoder's colours, converted only where it changed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import av
import numpy as np
from av.video.reformatter import ColorRange, Colorspace, Interpolation, VideoReformatter

from metric_lectures.render.damage import Rect

_BAND_ROWS = 128
_COLUMN_STEP = 16
_ROW_STEP = 4  # swscale samples the chroma of a lower patch differently.
_GAP_WORTH_SKIPPING = 96  # Pixels. Across a narrower one, a second conversion costs more than it saves.


class YuvPicture:
    """BT.709, limited range, 4:2:0. The width must be even, and the height a multiple of four."""

    def __init__(self, width: int, height: int) -> None:
        self._bounds = Rect(0, 0, width, height)
        self._is_blank = True
        # The spare row is for swscale, which may read a little past the end.
        self._rgba = np.zeros((height + 1, width, 4), np.uint8)
        self._planes = np.zeros((height * 3 // 2, width), np.uint8)
        self._luma = self._planes[:height]
        self._chroma = self._planes[height:].reshape(2, height // 2, width // 2)
        self._reformatter = VideoReformatter()

    def update(self, pixels: np.ndarray, suspect: Sequence[Rect]) -> bool:
        """Take the RGBA `pixels`, which are as before outside `suspect`. Did any of them really change?"""
        changed = [self._bounds] if self._is_blank else self._differences(pixels, suspect)
        self._is_blank = has_changed = False
        for rect in changed:
            self._rgba[rect.slices] = pixels[rect.slices]
            self._convert(rect)
            has_changed = True
        return has_changed

    def frame(self) -> av.VideoFrame:
        """Shares this picture's memory, so encode it before the next update."""
        return av.VideoFrame.from_numpy_buffer(self._planes, "yuv420p")

    def _differences(self, pixels: np.ndarray, suspect: Sequence[Rect]) -> Iterator[Rect]:
        """Comparing is several times cheaper than converting, and a fade leaves the background as it is."""
        new, old = pixels.view(np.uint32)[..., 0], self._rgba.view(np.uint32)[..., 0]
        for rect in map(self._aligned, suspect):
            for top in range(rect.top, rect.bottom, _BAND_ROWS):
                band = Rect(rect.left, top, rect.right, min(top + _BAND_ROWS, rect.bottom))
                (columns,) = (new[band.slices] != old[band.slices]).any(axis=0).nonzero()
                if not len(columns):
                    continue
                (gaps,) = (columns[1:] - columns[:-1] > _GAP_WORTH_SKIPPING).nonzero()
                firsts, lasts = [0, *(gaps + 1).tolist()], [*gaps.tolist(), -1]
                for first, last in zip(firsts, lasts, strict=True):
                    left, right = band.left + int(columns[first]), band.left + int(columns[last]) + 1
                    yield self._aligned(Rect(left, band.top, right, band.bottom))

    def _aligned(self, rect: Rect) -> Rect:
        left, right = rect.left - rect.left % _COLUMN_STEP, rect.right + -rect.right % _COLUMN_STEP
        top, bottom = rect.top - rect.top % _ROW_STEP, rect.bottom + -rect.bottom % _ROW_STEP
        return Rect(left, top, right, bottom).within(self._bounds)

    def _convert(self, rect: Rect) -> None:
        # Each chroma sample is the exact mean of its own four pixels, so patches meet without seams.
        patch = self._reformatter.reformat(
            av.VideoFrame.from_numpy_buffer(self._rgba[rect.slices], "rgba"),
            format="yuv420p",
            dst_colorspace=Colorspace.ITU709,
            dst_color_range=ColorRange.MPEG,
            interpolation=Interpolation.AREA | Interpolation.ACCURATE_RND,
            threads=1,
        )
        halved = Rect(*(edge // 2 for edge in rect)).slices
        targets = self._luma[rect.slices], self._chroma[0][halved], self._chroma[1][halved]
        for target, plane in zip(targets, patch.planes, strict=True):
            target[:] = np.ndarray(target.shape, np.uint8, memoryview(plane), strides=(plane.line_size, 1))
