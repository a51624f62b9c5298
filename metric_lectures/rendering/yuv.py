"""The picture in the encoder's colours, converted only where it changed."""

from __future__ import annotations

import math
from collections.abc import Sequence

import av
import numpy as np
from av.video.reformatter import ColorRange, Colorspace, Interpolation, VideoReformatter

from metric_lectures.rendering.damage import Rect

_WIDEST_TILE = 16
_TILES_ACROSS = 64  # In the picture that is made of the changed tiles.


class YuvFrame:
    """BT.709, limited range, 4:2:0. The width and the height must be even.

    It is kept in tiles two rows high. Those that changed are laid side by side, and converted in one call.
    """

    def __init__(self, width: int, height: int) -> None:
        self._bounds = Rect(0, 0, width, height)
        self._tile_width = math.gcd(width, _WIDEST_TILE)
        self._is_stale = np.ones((height // 2, width // self._tile_width), bool)
        self._rgba = np.zeros((height, width, 4), np.uint8)
        self._planes = np.zeros((height * 3 // 2, width), np.uint8)
        self._luma = self._planes[:height]
        self._chroma = self._planes[height:].reshape(2, height // 2, width // 2)
        self._reformatter = VideoReformatter()

    def update(self, pixels: np.ndarray, suspect: Sequence[Rect]) -> bool:
        """Take the RGBA `pixels`, which are as before outside `suspect`. Did any of them really change?"""
        for rect in suspect:
            if (rect := rect.within(self._bounds)).area:
                self._compare(pixels, rect)
        tiles = np.flatnonzero(self._is_stale)
        if len(tiles):
            self._convert(pixels, tiles)
            self._is_stale[:] = False
        return bool(len(tiles))

    def frame(self) -> av.VideoFrame:
        """Shares this picture's memory, so encode it before the next update."""
        return av.VideoFrame.from_numpy_buffer(self._planes, "yuv420p")

    def _compare(self, pixels: np.ndarray, rect: Rect) -> None:
        """Mark the tiles in `rect` that really changed. Comparing is far cheaper than converting."""
        width = self._tile_width
        tiles = Rect(rect.left // width, rect.top // 2, -(-rect.right // width), -(-rect.bottom // 2))
        place = Rect(tiles.left * width, tiles.top * 2, tiles.right * width, tiles.bottom * 2).slices
        new, old = (
            picture[place].reshape(tiles.height * 2, -1).view(np.uint64) for picture in (pixels, self._rgba)
        )
        # Pixels are compared in pairs, and the answers for one row of a tile are read as one integer.
        rows = (new != old).view(f"u{width // 2}")
        self._is_stale[tiles.slices] |= (rows[::2] | rows[1::2]) != 0

    def _convert(self, pixels: np.ndarray, tiles: np.ndarray) -> None:
        # Tiles are repeated to fill a multiple of four rows, or swscale would sample the chroma differently.
        tiles = np.resize(tiles, (2 * math.ceil(len(tiles) / (2 * _TILES_ACROSS)), _TILES_ACROSS))
        across, width = self._is_stale.shape[1], self._tile_width
        upper = tiles + tiles // across * across
        halves = np.stack([upper, upper + across], axis=1).reshape(-1, _TILES_ACROSS)
        # The spare row is for swscale, which may read a little past the end.
        patch = _runs(pixels, 4 * width).take(np.vstack([halves, halves[:1]]))[:-1]
        _runs(self._rgba, 4 * width).put(halves, patch)
        # Each chroma sample is the exact mean of its own four pixels, so tiles meet without seams.
        converted = self._reformatter.reformat(
            av.VideoFrame.from_numpy_buffer(patch.view(np.uint8).reshape(len(halves), -1, 4), "rgba"),
            format="yuv420p",
            dst_colorspace=Colorspace.ITU709,
            dst_color_range=ColorRange.MPEG,
            interpolation=Interpolation.AREA | Interpolation.ACCURATE_RND,
            threads=1,
        )
        targets = (self._luma, halves), (self._chroma[0], tiles), (self._chroma[1], tiles)
        for (target, places), plane in zip(targets, converted.planes, strict=True):
            runs = _runs(target, plane.width // _TILES_ACROSS)
            strides = plane.line_size, runs.itemsize
            runs.put(places, np.ndarray(places.shape, runs.dtype, memoryview(plane), strides=strides))


def _runs(picture: np.ndarray, length: int) -> np.ndarray:
    """The same memory as one row of items, each that many bytes long, which NumPy copies whole."""
    return picture.reshape(-1).view(f"V{length}")
