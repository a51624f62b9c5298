"""A lane with few cases: where its figures stand, and the scores that are written under them."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from metric_lectures.stage.drawing.styles import Style
from metric_lectures.stage.layout import Region
from metric_lectures.stage.widgets.row import spread
from metrics_core.sweep import Floats

LOWEST_NUMBERED_LANE = 150
_USUAL_SHAPE = 7  # A lane's width, over the height that its figures have.


def number_places(
    boxes: Mapping[int, Region], texts: list[str], style: Style, lane: Region
) -> dict[int, float]:
    """The pixel column of each case's number, by row.

    Tied cases share the number of the one that stands lowest. Where cases are crowded, a number that would
    stray from its case is left out.
    """
    downwards = sorted(boxes, key=lambda row: boxes[row].bottom)
    untied = list({(texts[row], round(boxes[row].x)): row for row in downwards}.values())
    rows = sorted(untied, key=lambda row: boxes[row].x)
    while True:
        wanted = np.array([boxes[row].x for row in rows])
        widths = np.array([style.width(texts[row]) + (10 if len(texts[row]) < 3 else 20) for row in rows])
        xs = spread(wanted, widths)
        overlap = ((widths[1:] + widths[:-1]) / 2 - np.diff(xs)).max(initial=0)
        overhang = (np.abs(xs - lane.x) - (lane.width - widths) / 2).max()
        if len(rows) < 2 or ((np.abs(xs - wanted) <= 0.6 * widths).all() and overlap < 4 and overhang < 24):
            return {row: xs[rows.index(row)] for row in untied if row in rows}
        del rows[int(np.argmin(np.diff(wanted))) + 1]


def number_row(lane: Region) -> float:
    """The height kept under the figures for their scores, which a low lane leaves to the ruler."""
    return float(np.interp(lane.height, [LOWEST_NUMBERED_LANE - 10, LOWEST_NUMBERED_LANE, 330], [8, 44, 54]))


def pitch_and_tiers(
    places: Floats, labels: NDArray[np.bool_], aspect: float
) -> tuple[float, NDArray[np.intp]]:
    """A figure's width as a share of the ruler, and how many others each case has to stand above.

    Crowded cases pile up rather than shrink, if that leaves them larger.
    """
    gaps = np.concatenate([np.diff(np.sort(places[labels == label])) for label in (True, False)])
    widest = 1 / (1.9 * max(len(places), 8))
    narrow = float(np.clip(0.9 * gaps.min(initial=1), 0.6 * widest, widest))
    pitches = np.linspace(narrow, max(narrow, 1 / 19), 8) if narrow < widest else [narrow]
    choices = [(float(pitch), _tiers(places, labels, pitch)) for pitch in pitches]
    return max(choices, key=lambda own: min(own[0] * _USUAL_SHAPE, 1 / aspect / (own[1].max() + 1)))


def _tiers(places: Floats, labels: NDArray[np.bool_], pitch: float) -> NDArray[np.intp]:
    tiers = np.zeros(len(places), dtype=np.intp)
    for positive in (True, False):
        last_in_tier: list[float] = []
        for row in sorted(np.flatnonzero(labels == positive), key=lambda row: places[row]):
            free = (tier for tier, last in enumerate(last_in_tier) if places[row] - last >= pitch)
            tiers[row] = tier = next(free, len(last_in_tier))
            last_in_tier[tier : tier + 1] = [places[row]]
    return tiers
