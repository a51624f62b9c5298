"""The ways to choose a threshold, and the thresholds that they choose."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from metric_lectures.stage import numerals, own_data, words
from metrics_core import Assessment, Counts, Metric, OperatingPoint, Prices, ThresholdSource

from data import fine_rate

DEARER = 5  # How many mistakes of one kind the other is supposed to cost.
NEARLY_BEST = 0.02  # Of F1.


def _total(cost: float) -> str:
    return numerals.roughly(cost, digits=12)[0]  # Hides the binary residue of prices such as 0.1.


@dataclass(frozen=True)
class Goal:
    """One way to choose a threshold: the `quantity` that `value` computes is best at the sweep's `step`.

    `beat` is the id of the beat that tells it, and `said` fills that beat's placeholders.
    `made_of` lists the rates that give the value, and `formula` is the key of a heading that says how.
    """

    beat: str
    name: str
    quantity: str
    value: Callable[[Counts], float]
    step: int
    said: dict[str, str] = field(default_factory=dict)
    write: Callable[[float], str] = fine_rate
    max_fpr: float | None = None
    made_of: tuple[Metric, ...] = ()
    formula: str | None = None
    prices: Prices | None = None


@dataclass
class Choice:
    """One threshold, and every goal that led to it. `series` chooses its marker."""

    point: OperatingPoint
    names: list[str]
    series: int


def supposed_prices() -> dict[str, Prices]:
    """Prices that make first a `miss` and then a false `alarm` the dearer mistake."""
    return {"miss": Prices(miss=DEARER, false_alarm=1), "alarm": Prices(miss=1, false_alarm=DEARER)}


def cheapest_step(prices: Prices) -> int:
    return own_data().rows.sweep.cheapest(miss=prices.miss, false_alarm=prices.false_alarm).step


def cost_goal(beat: str, name: str, prices: Prices) -> Goal:
    def cost(point: Counts) -> float:
        return point.cost(miss=prices.miss, false_alarm=prices.false_alarm)

    step = cheapest_step(prices)
    said = {"miss": numerals.exact(prices.miss), "false_alarm": numerals.exact(prices.false_alarm)}
    said["total"] = _total(cost(own_data().rows.sweep.at_step(step)))
    return Goal(beat, name, words("quantity__cost"), cost, step, said, _total, prices=prices)


def plateau() -> tuple[int, int]:
    """The first and last of the unbroken run of steps around the best F1 that are nearly as good."""
    sweep, best = own_data().rows.sweep, own_data().assessment.best_f1.step
    f1 = 2 * sweep.tp / (sweep.tp + sweep.fp + sweep.positives)
    worse = np.flatnonzero(f1 < f1[best] - NEARLY_BEST)
    return int(worse[worse < best].max(initial=-1)) + 1, int(worse[worse > best].min(initial=len(f1))) - 1


def goals_of(found: Assessment) -> list[Goal]:
    """The goals to tell, in order: Youden's J if there is no starting threshold, F1, then the teacher's."""
    goals = []
    if found.at_source is ThresholdSource.YOUDEN:
        names = words("goal__youden"), words("quantity__youden")
        goals.append(
            Goal(
                "start__youden",
                *names,
                lambda point: point.youden or 0,
                found.best_youden.step,
                made_of=(Metric.RECALL, Metric.FPR),
            )
        )
    said = {"f1": fine_rate(found.best_f1.f1 or 0)}
    goals.append(
        Goal(
            "f1",
            words("goal_f1"),
            words("f1"),
            lambda point: point.f1 or 0,
            found.best_f1.step,
            said,
            made_of=(Metric.PRECISION, Metric.RECALL),
            formula="formula_f1",
        )
    )
    if prices := found.goals.prices:
        goals.append(cost_goal("cost__best", words("goal__cost"), prices))
    if (limit := found.goals.max_fpr) is not None and (best := found.within_budget):
        said = {"budget": numerals.exact(limit)}
        names = words("goal__budget", **said), words("recall")
        goals.append(
            Goal(
                "budget__best",
                *names,
                lambda point: point.recall or 0,
                best.step,
                said,
                max_fpr=limit,
                made_of=(Metric.FPR,),
            )
        )
    return goals
