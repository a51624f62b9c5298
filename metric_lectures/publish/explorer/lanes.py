"""What stands in the two classes' lanes: people, smooth hills, a histogram or a bar for each rating."""

import math
from collections.abc import Callable, Iterable

import numpy as np

from metric_lectures.publish.explorer.content import Hill, LanePicture
from metrics_core import Sweep
from metrics_core.sweep import Floats

_SMOOTH_SAMPLES = 110
_FEWEST_BINS, _MOST_BINS = 12, 64

Outline = Callable[[Floats], Iterable[Iterable[tuple[float, float]]]]


def figures(sweep: Sweep, places: Floats, texts: Iterable[str], abreast: int = 1) -> LanePicture:
    """A figure for each case. `places` and `texts` have an entry for each row of the sweep."""
    rounded = [round(float(place), 4) for place in places]
    return LanePicture(figures=list(zip(rounded, sweep.labels.tolist(), texts, strict=True)), abreast=abreast)


def smooth_hills(sweep: Sweep, places: Floats, bandwidth: float) -> LanePicture:
    across = np.linspace(0, 1, _SMOOTH_SAMPLES)
    kernels = np.exp(-(((across[:, None] - places) / bandwidth) ** 2) / 2)

    def outline(heights: Floats) -> list[list[tuple[float, float]]]:
        ridge = [(x, y) for x, y in zip(across, heights, strict=True) if y > 0.002]
        return [[(ridge[0][0], 0), *ridge, (ridge[-1][0], 0)]]

    return _hills([kernels[:, sweep.labels == label].sum(axis=1) for label in (True, False)], outline)


def histogram(sweep: Sweep, places: Floats) -> LanePicture:
    distinct = np.unique(places)
    bins = np.clip(math.isqrt(sweep.total), _FEWEST_BINS, _MOST_BINS)
    # Whole-number scores would draw a comb, unless every bin spans equally many of them.
    gap = max(float(np.diff(distinct).min()), 1e-9)
    width = gap * math.ceil((np.ptp(distinct) + gap) / bins / gap)
    return binned(sweep, places, np.arange(distinct[0] - gap / 2, distinct[-1] + width, width))


def binned(sweep: Sweep, places: Floats, edges: Floats) -> LanePicture:
    """A histogram whose bins may differ in width. A bin's area stands for its count."""

    def outline(heights: Floats) -> list[list[tuple[float, float]]]:
        first, last = np.flatnonzero(heights)[[0, -1]]
        xs = np.repeat(np.clip(edges[first : last + 2], 0, 1), 2)
        return [list(zip(xs, [0, *np.repeat(heights[first : last + 1], 2), 0], strict=True))]

    counts = [np.histogram(places[sweep.labels == label], edges)[0] for label in (True, False)]
    return _hills([count / np.diff(edges) for count in counts], outline)


def rating_bars(sweep: Sweep) -> LanePicture:
    """The axis is cut into an equal slot for each distinct score, which holds a bar in each lane."""
    ratings, slots = np.unique(sweep.scores, return_inverse=True)

    def outline(heights: Floats) -> Iterable[list[tuple[float, float]]]:
        for slot in np.flatnonzero(heights):
            left, right = (slot + np.array([0.2, 0.8])) / len(ratings)
            yield [(left, 0), (left, heights[slot]), (right, heights[slot]), (right, 0)]

    counts = [np.bincount(slots[sweep.labels == label], minlength=len(ratings)) for label in (True, False)]
    return _hills([count.astype(float) for count in counts], outline)


def _hills(counts: list[Floats], outline: Outline) -> LanePicture:
    tallest = max(count.max() for count in counts)
    return LanePicture(
        hills=[Hill(_path(outline(each / each.max())), each.max() / tallest) for each in counts]
    )


def _path(lines: Iterable[Iterable[tuple[float, float]]]) -> str:
    return "".join("M" + " ".join(f"{x * 1000:.0f},{100 - y * 100:.1f}" for x, y in line) for line in lines)
