"""A view of private scores, which holds only the counts in each range between two thresholds."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from metric_lectures.model.ruler import Ruler, Spacing, round_numbers
from metric_lectures.model.text.numerals import exact
from metric_lectures.publish.explorer import lanes
from metric_lectures.publish.explorer.content import LanePicture, Tick, View
from metric_lectures.publish.explorer.disclosure import shown_threshold
from metric_lectures.publish.explorer.population import population
from metric_lectures.publish.explorer.score_view import (
    KEY_PRESSES_ACROSS,
    axis_name,
    class_names,
    named_points,
    score_view,
)
from metric_lectures.publish.explorer.words import ExplorerWords
from metrics_core import Assessment, Sweep, ThresholdSource, assess
from metrics_core.sweep import Floats

_MARGIN = 0.03  # At each end of the axis.
_NARROWEST_BIN = 1 / 50  # Of the axis. Narrower ranges are drawn as one.


def range_view(
    sweep: Sweep,
    steps: Sequence[int],
    found: Assessment,
    words: ExplorerWords,
    *,
    axis: str,
    classes: Sequence[str],
) -> View:
    """`steps` are the only steps of the sweep that may be shown. `found` is its assessment.

    Everything but the two areas is computed from a sweep in which a case's score is its range's number.
    """
    if len(steps) == len(sweep.thresholds):  # As with ratings, each of which many cases share.
        return score_view(sweep, found.goals, words, axis=axis, classes=classes, is_alone=False)
    is_given = found.at_source != ThresholdSource.YOUDEN and found.at.step in steps
    cuts = [shown_threshold(sweep, step, found) for step in steps[1:-1]]
    ranges = np.searchsorted(steps, sweep.row_steps)
    coarse = Sweep(sweep.labels, ranges, lower_is_positive=True)  # The threshold k flags k ranges.
    points = assess(coarse, replace(found.goals, threshold=None))
    at = points.best_youden
    if is_given:
        at = replace(coarse.at_step(steps.index(found.at.step)), threshold=found.at.threshold)
    source = found.at_source if is_given else ThresholdSource.YOUDEN
    named = named_points(replace(points, at=at, at_source=source), words)

    # The stops rise with the score, and so they run against the steps unless lower scores are positive.
    direction = 1 if sweep.lower_is_positive else -1
    stop_steps = list(range(len(steps)))[::direction]
    sign = "≤" if sweep.lower_is_positive else "≥"
    texts = [words("nobody"), *(f"{sign} {exact(cut)}" for cut in cuts), words("everybody")][::direction]
    spacing, edges, ticks = _axis(sweep, np.array(cuts[::direction]))
    picture = _histogram(coarse, ranges - 1 if sweep.lower_is_positive else len(cuts) + 1 - ranges, edges)
    jumps = [stop_steps.index(point.step) for point in named.values()]
    counts = population(
        coarse, stop_steps, picture, words, decimals=3, vertices=len(steps), jumps=jumps, areas_of=sweep
    )
    return View(
        stops=list(zip(edges.round(4).tolist(), texts, strict=True)),
        start=stop_steps.index(at.step),
        stride=max(1, len(steps) // KEY_PRESSES_ACROSS),
        populations=[counts],
        buttons=list(named),
        axis=axis_name(axis, spacing, words),
        classes=class_names(classes, words),
        ticks=ticks,
        lower_is_positive=sweep.lower_is_positive,
    )


def _axis(sweep: Sweep, cuts: Floats) -> tuple[Spacing, Floats, list[Tick]]:
    """The spacing, the places of the ranges' edges from 0 to 1, and the ticks.

    A `Ruler` ends at the lowest and the highest score, which are two cases' own. This ends at round numbers.
    """
    spacing, low, high = Ruler(sweep).spacing, sweep.scores.min(), sweep.scores.max()
    if spacing is Spacing.LOG:
        first, last = math.floor(math.log10(low)), math.ceil(math.log10(high))
        powers = range(first, last + 1, math.ceil((last - first) / 12))
        values, marks = np.log10(cuts), {float(power): exact(float(f"1e{power}")) for power in powers}
        ends = float(first), float(last)
    elif spacing is Spacing.RANK or len(inner := round_numbers(low, high)) < 2 or inner[0] == inner[1]:
        spacing, values, ends = Spacing.RANK, np.arange(1.0, len(cuts) + 1), (0, len(cuts) + 1)
        roundest_first = sorted(zip(values, map(exact, cuts), strict=True), key=lambda mark: len(mark[1]))
        marks = dict(roundest_first)
    else:
        gap = inner[1] - inner[0]
        ends = inner[0] - gap * (inner[0] > low), inner[-1] + gap * (inner[-1] < high)
        marks = {mark: exact(mark) for mark in round_numbers(ends[0] - gap / 1e3, ends[1] + gap / 1e3)}
        spacing, values = Spacing.LINEAR, cuts

    def place(value: float) -> float:
        return float(_MARGIN + (1 - 2 * _MARGIN) * (value - ends[0]) / (ends[1] - ends[0]))

    ticks = [(round(place(mark), 4), text) for mark, text in marks.items()]
    return spacing, np.array([0, *map(place, values), 1]), ticks


def _histogram(coarse: Sweep, ranges: NDArray[np.intp], edges: Floats) -> LanePicture:
    """`ranges` has each case's range, counted from the left. The outer two stop at the margins."""
    drawn = np.array([min(_MARGIN, edges[1] - _NARROWEST_BIN), *edges[1:-1], 1.0])
    drawn[-1] = max(1 - _MARGIN, drawn[-2] + _NARROWEST_BIN)
    kept = [drawn[0]]
    for edge in drawn[1:-1]:
        kept += [edge] if edge - kept[-1] >= _NARROWEST_BIN else []
    return lanes.binned(coarse, ((drawn[:-1] + drawn[1:]) / 2)[ranges], np.array([*kept, drawn[-1]]))
