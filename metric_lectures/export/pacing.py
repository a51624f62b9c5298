"""Motion that was timed for narration, paced again to be watched in silence."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

_LONGEST_HOLD = 1.5  # Seconds.
_SHORTEST_HOLD = 0.5  # Any less, and one step runs into the next.


@dataclass(frozen=True)
class Pace:
    """A clip's least and greatest length, and the `rest` for which its final picture stays, in seconds."""

    shortest: float
    longest: float
    rest: float


LOOP = Pace(shortest=5, longest=20, rest=2)
LEAD_IN = Pace(shortest=0, longest=20, rest=0.3)  # A slide keeps the final picture by itself.


def paced(lengths: Sequence[int], fps: int, pace: Pace) -> list[int]:
    """For each frame to show, the index of its picture. `lengths` is how many frames each one lasted.

    Holds are cut short first. Only if that is not enough does everything run faster.
    """
    before_last = np.array(lengths[:-1], dtype=int)
    rest = round(pace.rest * fps)
    room = int(pace.longest * fps) - rest
    hold = round(_LONGEST_HOLD * fps)
    while hold > _SHORTEST_HOLD * fps and np.minimum(before_last, hold).sum() > room:
        hold -= 1
    pictures = np.repeat(np.arange(len(before_last)), np.minimum(before_last, hold))
    if len(pictures) > room:
        pictures = pictures[np.arange(room) * len(pictures) // room]
    rest = max(rest, round(pace.shortest * fps) - len(pictures))
    return [*pictures.tolist(), *[len(lengths) - 1] * rest]
