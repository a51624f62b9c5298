"""The page's content for a few cases that are drawn one by one: the ten people, or a teacher's example."""

import math
from dataclasses import replace
from decimal import Decimal

from metric_lectures.model.text.numerals import exact
from metric_lectures.model.text.placeholders import written
from metric_lectures.publish.explorer import lanes
from metric_lectures.publish.explorer.content import Content, Population, Slider
from metric_lectures.publish.explorer.grid import Grid
from metric_lectures.publish.explorer.population import population
from metric_lectures.publish.explorer.settings import ExplorerSettings
from metric_lectures.publish.explorer.words import ExplorerWords
from metrics_core import Metric, Sweep, fit_rescaled_logistic, roundest_between, ten_people

SHIFTS = tuple(range(-8, 16))  # In strides.
_FEWEST_STRIDES = 25  # From the lowest score to the highest.
_STOPS_IN_A_STRIDE = 10
_NEARLY_SURE = 0.999


def few_cases_content(settings: ExplorerSettings, words: ExplorerWords) -> Content:
    cases, classes = ten_people(), (words("positive"), words("negative"))
    if example := words.story.sweep:  # The manifest's thresholds were chosen for the ten people.
        cases, settings = example, replace(settings, thresholds=_suggested(example))
        classes = words("positive_case"), words("negative_case")
    stride, probabilities = _stride(cases), sorted(settings.probabilities)
    sweeps = [_shifted(cases, shift * stride) for shift in SHIFTS]
    grid = Grid(
        float(stride * (math.floor(sweeps[0].scores.min() / float(stride)) - 2)),
        float(stride * (math.ceil(sweeps[-1].scores.max() / float(stride)) + 3)),
        decimals=max(0, 1 - stride.adjusted()),
        step=float(stride / _STOPS_IN_A_STRIDE),
        settings=settings,
        between=cases.scores,
    )
    populations = [_population(sweep, grid, probabilities, words) for sweep in sweeps]
    view = grid.view(populations, words, words("axis"), classes, stride=_STOPS_IN_A_STRIDE)
    view = replace(view, buttons=[*view.buttons, *(words("probability", p=p) for p in probabilities)])
    shifts = [words("shift", kg="+" * (shift >= 0) + exact(float(shift * stride))) for shift in SHIFTS]
    slider = Slider(name=words("separation"), texts=shifts, start=SHIFTS.index(0))
    return Content(views=[view], sliders=[slider])


def _suggested(cases: Sweep) -> tuple[float, ...]:
    """Round thresholds in the gaps with the best F1 and accuracy, with no miss and with no false alarm."""
    best = (cases.best_youden(), cases.best(Metric.F1), cases.best(Metric.ACCURACY))
    steps = dict.fromkeys(point.step for point in (*best, cases.best_reaching(1), cases.best_within(0)))
    gaps = (cases.thresholds[step : step + 2] for step in steps if 0 < step < len(cases.thresholds) - 1)
    return tuple(roundest_between(low + (high - low) / 5, high - (high - low) / 5) for high, low in gaps)


def _stride(cases: Sweep) -> Decimal:
    """The round distance by which an arrow key moves the threshold, and the slider the positives."""
    longest = Decimal(cases.scores.max() - cases.scores.min()) / _FEWEST_STRIDES
    return next(
        stride for digit in (5, 2, 1) if (stride := Decimal(digit).scaleb(longest.adjusted())) <= longest
    )


def _shifted(cases: Sweep, shift: Decimal) -> Sweep:
    """The sums are decimal, so that 0.1 + 0.2 is on the same side of a threshold as 0.3."""
    rows = zip(cases.scores.tolist(), cases.labels.tolist(), strict=True)
    return Sweep(cases.labels, [float(Decimal(repr(score)) + shift * label) for score, label in rows])


def _population(sweep: Sweep, grid: Grid, probabilities: list[float], words: ExplorerWords) -> Population:
    model = fit_rescaled_logistic(sweep.labels, sweep.scores)
    return population(
        sweep,
        grid.thresholds,
        lanes.figures(sweep, grid.places(sweep.scores), map(exact, sweep.scores)),
        words,
        decimals=2,
        vertices=sweep.total + 1,
        jumps=[
            *grid.jumps,
            *(grid.nearest(model.value_at(p)) if model.slope else None for p in probabilities),
        ],
        asides=["≈  " + _probability(model.probability(score), words) for score in grid.thresholds],
    )


def _probability(p: float, words: ExplorerWords) -> str:
    """The probability as text. One that is very near 0 or 1 is given as a bound, as in p > 0.999."""
    if 1 - _NEARLY_SURE <= p <= _NEARLY_SURE:
        return words("probability", p=p)
    return words("probability", p=f"> {_NEARLY_SURE}" if p > 0.5 else f"< {written(1 - _NEARLY_SURE)}")
