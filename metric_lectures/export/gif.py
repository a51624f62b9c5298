"""A looping GIF of flat colours and small text, within a size that pages and chat programs accept."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from io import BytesIO
from itertools import groupby
from pathlib import Path

import numpy as np
from PIL import Image, ImageColor

from metric_lectures.support.errors import LectureError

BYTES_AT_MOST = 3_000_000

# The longer side, and milliseconds a frame. Smoothness is given up before legibility.
_ATTEMPTS = ((960, 50), (960, 80), (960, 100), (800, 100), (640, 100), (640, 200), (480, 200), (320, 250))
_COLORS = 255  # One index is left for "as in the frame before".
_EXACT_COLORS = 40
_SAMPLES = 24

Player = Callable[[Sequence[int]], Iterable[np.ndarray]]


def write_gif(
    playlist: Sequence[int], play: Player, fps: int, exact_colors: Iterable[str], path: Path
) -> None:
    """Write the loop, at a lower frame rate and size if that is needed to fit.

    `playlist` has the number of the picture that each frame shows, and `play` gives the RGBA pixels of any
    pictures. The `exact_colors` are kept as they are. Nothing is dithered, since dots would crawl over the
    flat background.
    """
    pictures = sorted(set(playlist))
    samples = [*pictures[:: math.ceil(len(pictures) / _SAMPLES)], pictures[-1]]
    palette = _Palette((_scaled(pixels, _ATTEMPTS[0][0]) for pixels in play(samples)), exact_colors)
    for side, step in _ATTEMPTS:
        shown = [playlist[int(time * fps / 1000)] for time in range(0, len(playlist) * 1000 // fps, step)]
        runs = [(picture, len(list(repeats))) for picture, repeats in groupby(shown)]
        frames: Iterator[Image.Image] = (
            palette.apply(_scaled(pixels, side)) for pixels in play([picture for picture, _ in runs])
        )
        gif = BytesIO()
        durations = [count * step for _, count in runs]
        next(frames).save(gif, "GIF", save_all=True, append_images=frames, duration=durations, loop=0)
        if gif.tell() < BYTES_AT_MOST:
            path.write_bytes(gif.getvalue())
            return
    raise LectureError(f"{path.name} does not fit in {BYTES_AT_MOST / 1e6:g} MB. Mark a shorter clip.")


class _Palette:
    """One palette for the whole loop, so that nothing changes colour from frame to frame."""

    def __init__(self, samples: Iterable[Image.Image], exact_colors: Iterable[str]) -> None:
        counted = [np.unique(_codes(sample), return_counts=True) for sample in samples]
        codes, places = np.unique(np.concatenate([codes for codes, _ in counted]), return_inverse=True)
        counts = np.bincount(places, np.concatenate([counts for _, counts in counted]))
        commonest = _channels(codes[np.argsort(-counts)[:_EXACT_COLORS]])
        exact = np.unique([*(ImageColor.getrgb(color) for color in exact_colors), *commonest], axis=0)
        # By area alone, the edges of letters would get no colours.
        weighted = np.repeat(_channels(codes), np.log2(counts + 1).astype(int), axis=0)
        blends = Image.fromarray(weighted[None]).quantize(_COLORS - len(exact)).getpalette()
        self._colors = np.unique(np.vstack([exact, np.reshape(blends or [], (-1, 3))]), axis=0)
        self._indices = np.full(1 << 24, _COLORS, np.uint8)

    def apply(self, image: Image.Image) -> Image.Image:
        """Map each pixel to the nearest colour. Pillow's approximate look-up would tint the background."""
        codes = _codes(image)
        indices = self._indices[codes]
        if len(unseen := np.unique(codes[indices == _COLORS])):
            distances = (self._colors**2).sum(axis=1) - 2.0 * _channels(unseen) @ self._colors.T
            self._indices[unseen] = distances.argmin(axis=1)
            indices = self._indices[codes]
        indexed = Image.fromarray(indices)
        indexed.putpalette(self._colors.astype(np.uint8).tobytes())
        return indexed


def _scaled(pixels: np.ndarray, side: int) -> Image.Image:
    height, width = pixels.shape[:2]
    # As RGBX, the opaque picture is spared Pillow's handling of transparency.
    image = Image.frombuffer("RGBX", (width, height), pixels, "raw", "RGBX", 0, 1)
    if (scale := side / max(width, height)) >= 1:
        return image
    size = round(width * scale), round(height * scale)
    return image.resize(size, Image.Resampling.HAMMING, reducing_gap=1)


def _codes(image: Image.Image) -> np.ndarray:
    return np.asarray(image).view("<u4")[..., 0] & 0xFFFFFF


def _channels(codes: np.ndarray) -> np.ndarray:
    return (codes[:, None] >> np.array([0, 8, 16]) & 0xFF).astype(np.uint8)
