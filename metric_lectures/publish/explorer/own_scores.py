"""The page's content for a user's scores. Its size does not grow with their number."""

import math
from dataclasses import dataclass

import numpy as np

from metric_lectures.own_data import OwnData
from metric_lectures.publish.explorer import pictures
from metric_lectures.publish.explorer.content import Content, Picture, Place, Tick
from metric_lectures.publish.explorer.population import population
from metric_lectures.publish.explorer.score_axis import ScoreAxis, Spacing, exact_text, shortest
from metric_lectures.publish.explorer.words import Words
from metrics_core import BREAST_CANCER_CREDIT, Assessment, OperatingPoint, Sweep, ThresholdSource
from metrics_core.sweep import Floats

_MOST_FIGURES = 20
_MOST_RATINGS = 20
_EVEN_STOPS = 600
_KEY_PRESSES_ACROSS = 100
_LONGEST_NAME = 80


@dataclass(frozen=True)
class _Strip:
    """`stops` gives each threshold its place, in rising order."""

    picture: Picture
    stops: dict[float, Place]
    ticks: list[Tick]
    spacing: Spacing


def own_content(own: OwnData, words: Words) -> Content:
    data, assessment = own.rows, own.assessment
    sweep, distinct = data.sweep, np.unique(data.scores)
    named = _named_points(assessment, words)
    given = assessment.goals.threshold
    wanted = [
        point.threshold if point.threshold == given else _short_threshold(sweep, point)
        for point in (assessment.at, *named.values())
    ]
    is_lineup = sweep.total <= _MOST_FIGURES and 2 * len(distinct) > sweep.total
    if len(distinct) <= _MOST_RATINGS and not is_lineup:
        strip = _ratings(sweep, distinct)
    else:
        strip = _continuous(sweep, distinct, wanted, is_lineup)
    thresholds = list(strip.stops)
    start, *jumps = (_stop_for(sweep, thresholds, threshold) for threshold in wanted)
    decimals, rule = 2 if is_lineup else 3, "≤" if sweep.lower_is_positive else "≥"
    score, positive, negative = _names(own, words)
    axis = score + (f" ({own.unit})" if own.unit else "")
    return Content(
        stops=[
            (round(place, 4), f"{rule} {exact_text(at)}" if math.isfinite(at) else words("nobody"))
            for at, place in strip.stops.items()
        ],
        start=start,
        stride=max(1, len(thresholds) // _KEY_PRESSES_ACROSS),
        decimals=decimals,
        populations=[
            population(sweep, thresholds, strip.picture, words, decimals=decimals, vertices=2000, jumps=jumps)
        ],
        buttons=list(named),
        axis=axis if strip.spacing == Spacing.LINEAR else words(f"axis_{strip.spacing}", score=axis),
        classes=(words("positive_is", name=positive), words("negative_is", name=negative)),
        ticks=strip.ticks,
        lower_is_positive=sweep.lower_is_positive,
        notice=words("credit", credit=BREAST_CANCER_CREDIT) if own.is_example else words("notice"),
    )


def _names(own: OwnData, words: Words) -> list[str]:
    """Of the score, the positive class and the negative class."""
    score, positive, negative = own.rows.score_column, own.rows.positive, own.rows.negative
    if own.is_example:
        score, positive, negative = (words(f"example_{part}") for part in ("score", "positive", "negative"))
    names = (score, own.positive_name or positive, own.negative_name or negative)
    return [name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…" for name in names]


def _named_points(assessment: Assessment, words: Words) -> dict[str, OperatingPoint]:
    """By the text of their buttons."""
    named = {}
    if assessment.at_source != ThresholdSource.YOUDEN:
        named[words("given", value=exact_text(assessment.at.threshold))] = assessment.at
    named[words("best_f1")] = assessment.best_f1
    named[words("best_youden")] = assessment.best_youden
    if assessment.cheapest:
        named[words("cheapest")] = assessment.cheapest
    if assessment.within_budget and assessment.goals.max_fpr is not None:
        named[words("within_budget", percent=f"{assessment.goals.max_fpr * 100:g}")] = (
            assessment.within_budget
        )
    return named


def _ratings(sweep: Sweep, ratings: Floats) -> _Strip:
    """The handle stands between two ratings, so that each bar is wholly on one side."""
    thresholds = np.sort(sweep.thresholds).tolist()
    stops = {threshold: slot / len(ratings) for slot, threshold in enumerate(thresholds)}
    ticks = [((slot + 0.5) / len(ratings), _tick_text(rating)) for slot, rating in enumerate(ratings)]
    gaps = np.diff(ratings / 2)
    spacing = Spacing.LINEAR if np.allclose(gaps, gaps[:1], atol=0) else Spacing.RANK
    return _Strip(pictures.rating_bars(sweep), stops, ticks, spacing)


def _continuous(sweep: Sweep, distinct: Floats, wanted: list[float], is_lineup: bool) -> _Strip:
    axis = ScoreAxis(distinct)
    # Both ends are always within reach, and every step is if there are few enough.
    points = sweep.points() if len(distinct) <= _EVEN_STOPS else [sweep.at_step(0), sweep.at_step(-1)]
    steps = (_short_threshold(sweep, point) for point in points)
    thresholds = sorted({*axis.round_scores(_EVEN_STOPS), *steps, *wanted})
    stops = dict(zip(thresholds, axis.places(thresholds).tolist(), strict=True))
    stops[float(sweep.thresholds[0])] = 0.0 if sweep.lower_is_positive else 1.0
    places = axis.places(sweep.scores)
    if is_lineup:
        return _Strip(pictures.figures(sweep, places, map(_tick_text, sweep.scores)), stops, [], axis.spacing)
    ticks = [(float(axis.places(score)), exact_text(score)) for score in axis.ticks()]
    return _Strip(pictures.histogram(sweep, places), stops, ticks, axis.spacing)


def _short_threshold(sweep: Sweep, point: OperatingPoint) -> float:
    """The point's threshold, without the digits that change nobody's side."""
    return shortest(point.threshold, lambda near: sweep.at(near).step == point.step, digits=4)


def _stop_for(sweep: Sweep, thresholds: list[float], threshold: float) -> int:
    if threshold in thresholds:
        return thresholds.index(threshold)
    return [sweep.at(stop).step for stop in thresholds].index(sweep.at(threshold).step)


def _tick_text(score: float) -> str:
    return exact_text(shortest(score, lambda near: abs(near - score) < 0.5, digits=4))
