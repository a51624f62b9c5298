"""The numbers of the questions in en.toml and ko.toml."""

import math
from functools import cache

import numpy as np

from metric_lectures.questions import Draw, Problem
from metrics_core import Comparison, Counts, Sweep, auc_margin, chance_of_reaching, drawn_test_sets


def perfect_by_luck(draw: Draw) -> Problem:
    positives, negatives = draw.whole(2, 3), draw.whole(3, 6)
    total = positives + negatives
    perfect = Sweep([0] * negatives + [1] * positives, range(total))
    wrong = {"never": 0, "half": 1 / 2, "coins": (1 / 2) ** total}
    values = {"positives": positives, "negatives": negatives, "total": total}
    return Problem(chance_of_reaching(perfect), wrong, values | {"orders": math.comb(total, positives)}, 3)


def narrower(draw: Draw) -> Problem:
    cases, shrink, narrow = draw.whole(100, 400, 50), draw.whole(2, 5), draw.whole(10, 20, 5) / 1_000
    wrong = {"linear": cases * shrink, "root": cases * math.sqrt(shrink)}
    values = {"cases": cases, "wide": narrow * shrink, "narrow": narrow, "shrink": shrink, "times": shrink**2}
    return Problem(cases * shrink**2, wrong, values, decimals=0, typed=True)


def smaller_class(draw: Draw) -> Problem:
    even, few, some = draw.whole(200, 300, 50), draw.whole(15, 25, 5), draw.whole(40, 60, 10)
    sizes = {
        "even": (even, even),
        "largest": (few, draw.whole(4_000, 6_000, 500)),
        "positives": (draw.whole(800, 1_200, 100), few + 5),
        "small": (some, some),
    }
    margins = {name: _usual_margin(*size) for name, size in sizes.items()}
    draw.require(all(margin > 1.3 * margins["even"] for name, margin in margins.items() if name != "even"))
    values: dict[str, object] = {f"{name}_margin": margin for name, margin in margins.items()}
    for name, (positives, negatives) in sizes.items():
        values |= {f"{name}_p": positives, f"{name}_n": negatives}
    return Problem(values=values)


def resample(draw: Draw) -> Problem:
    return Problem(values={"positives": draw.whole(30, 60, 10), "negatives": draw.whole(120, 200, 20)})


def interval(draw: Draw) -> Problem:
    auc, margin = draw.whole(75, 88) / 100, draw.whole(3, 7) / 100
    return Problem(values={"low": auc - margin, "high": auc + margin})


def overlap(draw: Draw) -> Problem:
    lead = draw.whole(15, 25) / 1_000
    return Problem(values=_two_models(draw, lead, paired_margin=draw.whole(5, 10) / 1_000))


def open_verdict(draw: Draw) -> Problem:
    lead = draw.whole(8, 20) / 1_000
    return Problem(values=_two_models(draw, lead, paired_margin=draw.whole(35, 48) / 1_000))


def crossing(draw: Draw) -> Problem:
    """The first leads where few false alarms are allowed, and the second overtakes it."""
    alarms = [10, 50, 200, 500]
    a = [draw.whole(40, 48), draw.whole(56, 62), draw.whole(70, 76), draw.whole(84, 88)]
    b = [draw.whole(12, 22), draw.whole(38, 48), draw.whole(80, 86), draw.whole(96, 99)]
    draw.require(_area(b, alarms) > _area(a, alarms) + 0.01)
    budget = draw.whole(0, 1)
    at = Counts(tp=a[budget], fn=100 - a[budget], fp=alarms[budget], tn=1_000 - alarms[budget])
    values = {"alarms": alarms, "a": a, "b": b, "budget": at.fpr, "allowed": at.fp}
    return Problem(values=values | {"a_finds": at.tp, "b_finds": b[budget]})


def many_tries(draw: Draw) -> Problem:
    tries, chance = draw.whole(6, 16), draw.whole(3, 6) / 100
    all_fail = (1 - chance) ** tries
    wrong = {"single": chance, "added": chance * tries, "none": all_fail}
    return Problem(1 - all_fail, wrong, {"tries": tries, "chance": chance, "fails": 1 - chance}, typed=True)


def tuned(draw: Draw) -> Problem:
    here = draw.whole(84, 93)
    return Problem(
        values={"tries": draw.whole(40, 90, 10), "here": here / 100, "fresh": (here - draw.whole(4, 8)) / 100}
    )


@cache
def _usual_margin(positives: int, negatives: int) -> float:
    """DeLong's, averaged over test sets of that size from the same two hills."""
    sets = drawn_test_sets(1.5, positives, negatives, count=20)
    return sum(auc_margin(each) or 0 for each in sets) / len(sets)


def _area(found: list[int], alarms: list[int]) -> float:
    """Of 100 positives and 1,000 negatives, whose scores tie between those points."""
    sizes = np.concatenate([np.diff([0, *found, 100]), np.diff([0, *alarms, 1_000])])
    levels = np.tile(-np.arange(len(found) + 1), 2)
    return Sweep(np.repeat([True, False], [100, 1_000]), np.repeat(levels, sizes)).auc


def _two_models(draw: Draw, lead: float, paired_margin: float) -> dict[str, object]:
    """Each score lies within the other's interval."""
    b, margin = draw.whole(800, 900) / 1_000, draw.whole(30, 40) / 1_000
    low, high = Comparison(lead, None, paired_margin).interval or (0, 0)
    values = {"a": b + lead, "b": b, "margin": margin, "lead": lead, "paired": paired_margin}
    return {**values, "low": low, "high": high}
