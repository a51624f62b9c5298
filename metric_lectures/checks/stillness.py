"""Finding the stretches in which the drawn picture does not change."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from manim.typing import PixelArray

LONGEST_STILL = 10  # Seconds.

# A change that nobody could see does not end a still.
_FAINTEST_CHANGE = 12  # Of 255.
_FEWEST_VALUES = 12


@dataclass
class Still:
    """The first and the last time at which one picture was seen, each with its chapter and beat."""

    start: float
    first_place: str
    end: float
    last_place: str

    @property
    def seconds(self) -> float:
        return self.end - self.start


class Stillness:
    def __init__(self) -> None:
        self._stills: list[Still] = []
        self._picture: PixelArray | None = None

    def see(self, picture: PixelArray, seconds: float, place: str) -> None:
        if self._picture is None or _differ(picture, self._picture):
            self._picture = picture.copy()
            self._stills.append(Still(seconds, place, seconds, place))
        elif seconds > self._stills[-1].end:
            still = self._stills[-1]
            if not still.seconds:  # It belongs to the beat in which it lasts, not to the one that set it up.
                still.first_place = place
            still.end, still.last_place = seconds, place

    @property
    def too_long(self) -> list[Still]:
        return [still for still in self._stills if still.seconds > LONGEST_STILL]


def _differ(one: PixelArray, other: PixelArray) -> bool:
    """Few pixels change between two looks, so only their rows are measured."""
    rows = (one != other).reshape(len(one), -1).any(axis=1)
    one, other = one[rows], other[rows]
    distance = np.maximum(one, other) - np.minimum(one, other)
    return bool(np.count_nonzero(distance > _FAINTEST_CHANGE) >= _FEWEST_VALUES)
