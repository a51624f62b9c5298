"""Rectangles of pixels, and how those that need redrawing are gathered."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

# Drawing one more rectangle takes about as long as drawing this many more pixels.
_PIXELS_PER_VISIT = 12_000
_MOST_RECTS = 24


class Rect(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return max(0, self.right - self.left)

    @property
    def height(self) -> int:
        return max(0, self.bottom - self.top)

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom), slice(self.left, self.right)

    def overlaps(self, other: Rect) -> bool:
        return self[0] < other[2] and other[0] < self[2] and self[1] < other[3] and other[1] < self[3]

    def grown(self, margin: int) -> Rect:
        return Rect(self[0] - margin, self[1] - margin, self[2] + margin, self[3] + margin)

    def within(self, other: Rect) -> Rect:
        return Rect(
            max(self[0], other[0]), max(self[1], other[1]), min(self[2], other[2]), min(self[3], other[3])
        )

    def joined(self, other: Rect) -> Rect:
        return Rect(
            min(self[0], other[0]), min(self[1], other[1]), max(self[2], other[2]), max(self[3], other[3])
        )


def gather(rects: Iterable[Rect], frame: Rect) -> list[Rect]:
    """A few rectangles that cover what `rects` cover of the frame. Far-apart ones stay apart."""
    gathered: list[Rect] = []
    for rect in dict.fromkeys(rect.within(frame) for rect in rects):
        if not rect.area:
            continue
        while gathered:
            waste, nearest = min((_waste(rect, other), other) for other in gathered)
            if waste > _PIXELS_PER_VISIT and len(gathered) < _MOST_RECTS:
                break
            gathered.remove(nearest)
            rect = rect.joined(nearest)
        gathered.append(rect)
    return [frame] if sum(rect.area for rect in gathered) > frame.area else gathered


def _waste(one: Rect, other: Rect) -> int:
    """How many more pixels it takes to draw the two as one. Spelt out, because it runs for every pair."""
    (l1, t1, r1, b1), (l2, t2, r2, b2) = one, other
    together = (max(r1, r2) - min(l1, l2)) * (max(b1, b2) - min(t1, t2))
    return together - (r1 - l1) * (b1 - t1) - (r2 - l2) * (b2 - t2)
