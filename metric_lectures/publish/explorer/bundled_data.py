"""The page's content for the lectures' invented populations."""

import numpy as np
from numpy.typing import ArrayLike

from metric_lectures.model.text.numerals import exact
from metric_lectures.model.text.placeholders import written
from metric_lectures.publish.explorer import pictures
from metric_lectures.publish.explorer.content import Content, Population, Slider, Tick
from metric_lectures.publish.explorer.population import population
from metric_lectures.publish.explorer.settings import Settings
from metric_lectures.publish.explorer.words import Words
from metrics_core import fit_logistic, rare_positives, ten_people
from metrics_core.sweep import Floats

SHIFTS = tuple(range(-8, 16))
DISTANCES = tuple(quarters / 4 for quarters in range(13))
NEGATIVES = (4950, 2450, 950, 450, 200, 100, 50)
_LECTURE_DISTANCE, _LECTURE_NEGATIVES = 1.5, 950
_BANDWIDTH = 0.25


class _Grid:
    """Evenly spaced thresholds, and those that the lecture names."""

    def __init__(self, low: float, high: float, decimals: int, step: float, settings: Settings) -> None:
        settings.check_thresholds_within(low, high)
        self.low, self.high, self._decimals = low, high, decimals
        even = np.round(np.arange(low, high + step / 2, step), decimals)
        self.thresholds: list[float] = np.union1d(even, settings.thresholds).tolist()
        self.named = sorted(settings.thresholds)
        self.jumps = [self.nearest(threshold) for threshold in self.named]
        self.start = self.nearest(settings.thresholds[0] if settings.thresholds else (low + high) / 2) or 0

    def places(self, scores: ArrayLike) -> Floats:
        return (np.asarray(scores, dtype=float) - self.low) / (self.high - self.low)

    def nearest(self, threshold: float) -> int | None:
        if not self.low <= threshold <= self.high:
            return None
        return int(np.abs(np.subtract(self.thresholds, threshold)).argmin())

    def stops(self, words: Words) -> list[Tick]:
        return [
            (round(float(place), 4), words("stop", value=self._text(threshold)))
            for threshold, place in zip(self.thresholds, self.places(self.thresholds), strict=True)
        ]

    def _text(self, threshold: float) -> str:
        is_round = round(threshold, self._decimals) == threshold
        return written(threshold, f".{self._decimals}f") if is_round else exact(threshold)


def ten_people_content(settings: Settings, words: Words) -> Content:
    grid = _Grid(38, 98, decimals=1, step=0.1, settings=settings)
    probabilities = sorted(settings.probabilities)

    def shifted(shift: int) -> Population:
        sweep = ten_people(shift)
        model = fit_logistic(sweep.labels, sweep.scores)
        return population(
            sweep,
            grid.thresholds,
            pictures.figures(sweep, grid.places(sweep.scores), map(exact, sweep.scores)),
            words,
            decimals=2,
            vertices=sweep.total + 1,
            jumps=[*grid.jumps, *(grid.nearest(model.value_at(p)) for p in probabilities)],
            probabilities=[words("probability", p=model.probability(kg)) for kg in grid.thresholds],
        )

    shifts = [words("shift", kg=written(shift, "+")) for shift in SHIFTS]
    return Content(
        stops=grid.stops(words),
        start=grid.start,
        stride=10,
        populations=[shifted(shift) for shift in SHIFTS],
        buttons=[
            *(words("stop", value=exact(threshold)) for threshold in grid.named),
            *(words("probability", p=probability) for probability in probabilities),
        ],
        axis=words("axis"),
        classes=(words("positive"), words("negative")),
        sliders=[Slider(name=words("separation"), texts=shifts, start=SHIFTS.index(0))],
    )


def rare_positives_content(settings: Settings, words: Words) -> Content:
    grid = _Grid(-4, 5.5, decimals=2, step=0.05, settings=settings)

    def mixed(distance: float, negatives: int) -> Population:
        sweep = rare_positives(negatives, distance)
        hills = pictures.smooth_hills(sweep, grid.places(sweep.scores), _BANDWIDTH / (grid.high - grid.low))
        return population(sweep, grid.thresholds, hills, words, decimals=3, vertices=200, jumps=grid.jumps)

    distances = [words("distance", distance=distance) for distance in DISTANCES]
    shares = [words("share", share=rare_positives(negatives).prevalence) for negatives in NEGATIVES]
    return Content(
        stops=grid.stops(words),
        start=grid.start,
        stride=2,
        populations=[mixed(distance, negatives) for distance in DISTANCES for negatives in NEGATIVES],
        buttons=[words("stop", value=exact(threshold)) for threshold in grid.named],
        axis=words("axis"),
        classes=(words("positive"), words("negative")),
        ticks=[(float(grid.places(score)), written(score)) for score in range(-3, 6)],
        sliders=[
            Slider(name=words("separation"), texts=distances, start=DISTANCES.index(_LECTURE_DISTANCE)),
            Slider(name=words("prevalence"), texts=shares, start=NEGATIVES.index(_LECTURE_NEGATIVES)),
        ],
        to_scale=True,
    )
