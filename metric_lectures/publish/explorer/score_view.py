"""A view of scores that are not private, with a stop at every threshold that the eye can tell apart."""

import math
from collections.abc import Sequence

import numpy as np

from metric_lectures.model.ruler import Ruler, Spacing
from metric_lectures.model.text.numerals import exact, roughly
from metric_lectures.publish.explorer import lanes
from metric_lectures.publish.explorer.content import LanePicture, Tick, View
from metric_lectures.publish.explorer.population import MOST_FIGURES, population
from metric_lectures.publish.explorer.words import ExplorerWords
from metrics_core import Assessment, Goals, OperatingPoint, Sweep, ThresholdSource, assess

_EVEN_STOPS = 600
KEY_PRESSES_ACROSS = 100


def score_view(
    sweep: Sweep,
    goals: Goals | None,
    words: ExplorerWords,
    *,
    axis: str,
    classes: Sequence[str],
    is_alone: bool,
) -> View:
    """The view of one sweep. Unless it `is_alone` on its page, its curves are coarser, to save space."""
    assessment = assess(sweep, goals)
    ruler, named = Ruler(sweep), named_points(assessment, words)
    is_fixed = assessment.at_source != ThresholdSource.YOUDEN
    wanted = [
        point.threshold if is_fixed and point is assessment.at else ruler.short_threshold(point.step)
        for point in (assessment.at, *named.values())
    ]
    thresholds = _thresholds(ruler, wanted)
    start, *jumps = (_stop_for(sweep, thresholds, threshold) for threshold in wanted)
    picture = _picture(ruler)
    decimals, vertices = 2 if picture.figures else 3, 2000 if is_alone else 400
    return View(
        stops=[_stop(ruler, threshold, words) for threshold in thresholds],
        start=start,
        stride=max(1, len(thresholds) // KEY_PRESSES_ACROSS),
        populations=[
            population(sweep, thresholds, picture, words, decimals=decimals, vertices=vertices, jumps=jumps)
        ],
        buttons=list(named),
        axis=axis_name(axis, _apparent_spacing(ruler), words),
        classes=class_names(classes, words),
        ticks=list(ruler.ticks().items()),
        lower_is_positive=sweep.lower_is_positive,
    )


def axis_name(name: str, spacing: Spacing, words: ExplorerWords) -> str:
    return name if spacing is Spacing.LINEAR else words(f"axis_{spacing}", score=name)


def class_names(classes: Sequence[str], words: ExplorerWords) -> tuple[str, str]:
    return words("positive_is", name=classes[0]), words("negative_is", name=classes[1])


def _apparent_spacing(ruler: Ruler) -> Spacing:
    """Ratings stand evenly on the axis, which is linear only if their values are evenly spaced too."""
    if ruler.spacing is not Spacing.LEVELS:
        return ruler.spacing
    gaps = np.diff(ruler.values)
    return Spacing.LINEAR if np.allclose(gaps, gaps[:1], atol=0) else Spacing.RANK


def named_points(assessment: Assessment, words: ExplorerWords) -> dict[str, OperatingPoint]:
    """The operating points that get a button, by the button's text."""
    named = {}
    if assessment.at_source != ThresholdSource.YOUDEN:
        named[words("given", value=exact(assessment.at.threshold))] = assessment.at
    named[words("best_f1")] = assessment.best_f1
    named[words("best_youden")] = assessment.best_youden
    if assessment.cheapest:
        named[words("cheapest")] = assessment.cheapest
    if assessment.within_budget and assessment.goals.max_fpr is not None:
        percent = f"{assessment.goals.max_fpr * 100:g}"
        named[words("within_budget", percent=percent)] = assessment.within_budget
    return named


def _thresholds(ruler: Ruler, wanted: list[float]) -> list[float]:
    """The handle's stops, in rising order. They include both ends, and every step if there are few."""
    last = len(ruler.values)
    if ruler.spacing is Spacing.LEVELS:  # A rating reads best as itself, as in "≤ 5" on a scale of five.
        spellings = (
            (float(level), ruler.short_threshold(k)) for k, level in enumerate(ruler.sweep.thresholds)
        )
        return sorted(min(pair, key=lambda number: len(repr(number))) for pair in spellings)
    steps = {ruler.short_threshold(step) for step in (range(last + 1) if last <= _EVEN_STOPS else (0, last))}
    return sorted({*ruler.round_scores(_EVEN_STOPS), *steps, *wanted})


def _stop(ruler: Ruler, threshold: float, words: ExplorerWords) -> Tick:
    if math.isinf(threshold):
        return ruler.nobody.place, words("nobody")
    cut = ruler.cut_for(threshold)
    return round(cut.place, 4), f"{cut.sign} {cut.number}"


def _stop_for(sweep: Sweep, thresholds: list[float], threshold: float) -> int:
    if threshold in thresholds:
        return thresholds.index(threshold)
    return [sweep.at(stop).step for stop in thresholds].index(sweep.at(threshold).step)


def _picture(ruler: Ruler) -> LanePicture:
    sweep = ruler.sweep
    if ruler.spacing is Spacing.LEVELS:
        return lanes.rating_bars(sweep)
    places = ruler.places(sweep.scores)
    if sweep.total > MOST_FIGURES:
        return lanes.histogram(sweep, places)
    return lanes.figures(sweep, places, roughly(*sweep.scores))
