"""What has been on the screen and when, for the style rules that are about time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from metric_lectures.rendering.marks import Mark
from metric_lectures.stage.drawing.theme import Layer
from metric_lectures.stage.layout import PX

SHORTEST_PAYOFF = 4  # Seconds.
LONGEST_EMPTY = 1  # Seconds of speech, which is time enough to change the picture.

# How far each number of a look may stray: six are in pixels, and three are a colour's channels.
_LEEWAY = np.array([*[16] * 6, *[0.3] * 3])
_FADED = 0.6  # A mark is gone once it has less than this share of its opacity.
_MINOR_SHARE = 0.05  # This share of the shapes, by size, may change unnoticed. No text may.


@dataclass(frozen=True)
class PictureSample:
    """The picture at one time, without its heading and captions.

    Each array has a row for each mark. A row of `looks` is its box, its centre of mass and its colour.
    """

    seconds: float
    texts: np.ndarray
    looks: np.ndarray
    opacities: np.ndarray

    def missing_from(self, other: PictureSample) -> str | None:
        """Names something in this picture that the other lacks, unless it is tiny."""
        same = (self.texts[:, None] == other.texts) & (other.opacities >= _FADED * self.opacities[:, None])
        rows, columns = np.nonzero(same)
        lost = np.ones(len(self.texts), dtype=bool)
        lost[rows[(np.abs(self.looks[rows] - other.looks[columns]) <= _LEEWAY).all(axis=1)]] = False
        if texts := [text for text in self.texts[lost] if text]:
            return f"“{max(texts, key=len)}”"
        sizes = self.looks[:, 2:4].sum(axis=1) - self.looks[:, :2].sum(axis=1)
        if sizes[lost].sum() <= _MINOR_SHARE * sizes.sum():
            return None
        left, top, right, bottom = self.looks[np.argmax(sizes * lost), :4]
        return f"a shape (x {left:.0f} to {right:.0f}, y {top:.0f} to {bottom:.0f})"


@dataclass(frozen=True)
class Stay:
    """When a picture was on the screen. `came` names what arrived last, and `went` what changed first."""

    start: float
    end: float
    came: str | None
    went: str | None


class History:
    def __init__(self) -> None:
        self.readings: list[PictureSample] = []
        self._seen: dict[Mark, tuple[float, tuple[float, ...]]] = {}

    def see(self, marks: Sequence[Mark], seconds: float) -> None:
        self._seen = {mark: self._seen.get(mark) or (seconds, _look(mark)) for mark in marks}
        picture = [mark for mark in marks if mark.mobject.z_index != Layer.HEADING]
        texts = np.array([mark.text for mark in picture], dtype=str)
        looks = np.reshape([self._seen[mark][1] for mark in picture], (-1, len(_LEEWAY)))
        self.readings.append(
            PictureSample(seconds, texts, looks, np.array([mark.opacity for mark in picture]))
        )

    def unchanged_since(self, seconds: float) -> list[Mark]:
        return [mark for mark, (since, _) in self._seen.items() if since <= seconds]

    def stay_of(self, index: int) -> Stay:
        """How long the picture at one of the `readings` stayed, up to `SHORTEST_PAYOFF` on either side."""
        (start, came), (end, went) = map(_last_alike, (self.readings[index::-1], self.readings[index:]))
        return Stay(start, end, came, went)

    def empty_stretches(self) -> Iterator[tuple[float, float]]:
        for is_empty, run in groupby(self.readings, key=lambda reading: not len(reading.texts)):
            if is_empty and (times := [reading.seconds for reading in run]):
                yield times[0], times[-1]


def _look(mark: Mark) -> tuple[float, ...]:
    box = mark.box
    return box.left, box.top, box.right, box.bottom, *mark.trace.mean(axis=1) / PX, *mark.paint.rgb


def _last_alike(readings: Sequence[PictureSample]) -> tuple[float, str | None]:
    """The last time at which the readings still look like the first, and what changes after it."""
    first = last = readings[0]
    for reading in readings[1:]:
        if abs(last.seconds - first.seconds) >= SHORTEST_PAYOFF:
            break
        if missing := first.missing_from(reading):
            return last.seconds, missing
        last = reading
    return last.seconds, None
