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

# How far a thing may stray and still look the same: in pixels, in each of its colours, and in opacity.
_LEEWAY = np.array([*[16] * 6, *[0.3] * 3])
_FADED = 0.6
_MINOR_SHARE = 0.05  # Of the shapes, by size. Every text matters.


@dataclass(frozen=True)
class Moment:
    """The picture without its heading and captions. `looks` has a row of places and colours for each mark."""

    seconds: float
    texts: np.ndarray
    looks: np.ndarray
    opacities: np.ndarray

    def missing_from(self, other: Moment) -> str | None:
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
        self.moments: list[Moment] = []
        self._seen: dict[Mark, tuple[float, tuple[float, ...]]] = {}

    def see(self, marks: Sequence[Mark], seconds: float) -> None:
        self._seen = {mark: self._seen.get(mark) or (seconds, _look(mark)) for mark in marks}
        picture = [mark for mark in marks if mark.mobject.z_index != Layer.HEADING]
        texts = np.array([mark.text for mark in picture], dtype=str)
        looks = np.reshape([self._seen[mark][1] for mark in picture], (-1, len(_LEEWAY)))
        self.moments.append(Moment(seconds, texts, looks, np.array([mark.opacity for mark in picture])))

    def unchanged_since(self, seconds: float) -> list[Mark]:
        return [mark for mark, (since, _) in self._seen.items() if since <= seconds]

    def stay_of(self, index: int) -> Stay:
        """How long the picture at one of the `moments` stayed, up to `SHORTEST_PAYOFF` on either side."""
        (start, came), (end, went) = map(_last_alike, (self.moments[index::-1], self.moments[index:]))
        return Stay(start, end, came, went)

    def empty_stretches(self) -> Iterator[tuple[float, float]]:
        for is_empty, run in groupby(self.moments, key=lambda moment: not len(moment.texts)):
            if is_empty and (times := [moment.seconds for moment in run]):
                yield times[0], times[-1]


def _look(mark: Mark) -> tuple[float, ...]:
    box = mark.box
    return box.left, box.top, box.right, box.bottom, *mark.trace.mean(axis=1) / PX, *mark.paint.rgb


def _last_alike(moments: Sequence[Moment]) -> tuple[float, str | None]:
    """The last time at which the moments still look like the first, and what changes after it."""
    first = last = moments[0]
    for moment in moments[1:]:
        if abs(last.seconds - first.seconds) >= SHORTEST_PAYOFF:
            break
        if missing := first.missing_from(moment):
            return last.seconds, missing
        last = moment
    return last.seconds, None
