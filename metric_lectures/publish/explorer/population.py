"""One sweep's numbers, looked up at every threshold that the handle can stop at."""

from collections.abc import Sequence
from itertools import count

import numpy as np

from metric_lectures.model.text import numerals
from metric_lectures.publish.explorer.content import LanePicture, Plane, Population
from metric_lectures.publish.explorer.words import ExplorerWords
from metrics_core import Cell, Curve, Metric, OperatingPoint, Sweep, thinned

DOTS_PER_CELL = 200
MOST_FIGURES = 20  # Beyond this, the matrix holds dots.


def population(
    sweep: Sweep,
    thresholds: Sequence[float],
    picture: LanePicture,
    words: ExplorerWords,
    *,
    decimals: int,
    vertices: int,
    jumps: Sequence[int | None],
    asides: Sequence[str] = (),
    areas_of: Sweep | None = None,
) -> Population:
    """The sweep's counts and rates at each threshold, with its curves.

    Rates have at least `decimals`, and curves are thinned to `vertices`. If the sweep is a coarse copy of
    `areas_of`, the AUC and the AP are those of the original.
    """
    at_stops = [sweep.at(threshold) for threshold in thresholds]
    points = {point.step: point for point in at_stops}
    index_of = {step: index for index, step in enumerate(points)}
    people_per_dot = _round_unit(max(sweep.positives, sweep.negatives) / DOTS_PER_CELL)
    auc, ap = numerals.rate((areas_of or sweep).auc), numerals.rate((areas_of or sweep).ap)
    return Population(
        picture=picture,
        points=[_row(point, decimals) for point in points.values()],
        point_at=[index_of[point.step] for point in at_stops],
        cells=[_cells(sweep, point) for point in points.values() if picture.figures],
        roc=Plane(vertices=_vertices(sweep, sweep.roc, vertices), area=words("auc", auc=auc)),
        pr=Plane(vertices=_vertices(sweep, sweep.pr, vertices), area=words("ap", ap=ap)),
        baseline=sweep.prevalence,
        people_per_dot=people_per_dot,
        mix=words("mix", positives=sweep.positives, negatives=sweep.negatives),
        dot_key="" if picture.figures and sweep.total <= MOST_FIGURES else words("dot", n=people_per_dot),
        jumps=list(jumps),
        asides=list(asides),
    )


def _row(point: OperatingPoint, decimals: int) -> list[int | str | None]:
    rates = [point.rate(metric) for metric in Metric]
    texts = [None if rate is None else numerals.rate(rate, decimals) for rate in rates]
    return [point.step, *(point[cell] for cell in Cell), *texts]


def _cells(sweep: Sweep, point: OperatingPoint) -> list[int]:
    return [list(Cell).index(cell) for cell in sweep.cells(point.threshold)]


def _vertices(sweep: Sweep, curve: Curve, limit: int) -> list[tuple[int, float, float]]:
    curve = thinned(curve, limit)
    return [
        (sweep.at(threshold).step, round(float(x), 3), round(float(y), 3))
        for threshold, x, y in zip(curve.thresholds, curve.x, curve.y, strict=True)
        if not np.isnan(y)
    ]


def _round_unit(least: float) -> int:
    """The first of 1, 2, 5, 10, 20… that is at least this large."""
    return next(unit for power in count() for digit in (1, 2, 5) if (unit := digit * 10**power) >= least)
