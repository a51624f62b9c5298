"""Questions on scores for two classes, at other thresholds for each student. None means: do not ask it."""

from dataclasses import replace

from metric_lectures.questions import Draw, Problem, cells, numerals
from metrics_core import ENOUGH_PER_CLASS, Counts, OperatingPoint, Reliability, Strength, Verdict


def lazy(draw: Draw) -> Problem:
    sweep = draw.data.rows.sweep
    nobody, everybody = sweep.at_step(0), sweep.at_step(-1)
    worse, better = sorted([nobody.accuracy or 0, everybody.accuracy or 0])
    return Problem(
        better, {"smaller": worse, "coin": 1 / 2}, _words(draw, nobody), _decimals(worse), typed=True
    )


def trust(draw: Draw) -> Problem:
    at = _somewhere(draw)
    wrong = {"recall": at.recall, "accuracy": at.accuracy, "prevalence": at.prevalence}
    return Problem(at.precision, wrong, _words(draw, at), _decimals(at.precision), typed=True)


def disturbed(draw: Draw) -> Problem:
    at = _somewhere(draw)
    wrong = {"of_alarms": at.fp / at.flagged, "specificity": at.specificity, "misses": at.fn / at.positives}
    return Problem(at.fpr, wrong, _words(draw, at), _decimals(at.fpr))


def loosen(draw: Draw) -> Problem:
    return Problem(values=_words(draw, draw.data.assessment.at))


def area(draw: Draw) -> Problem:
    sweep, pairs = draw.data.rows.sweep, draw.whole(200, 900, 100)
    wrong = {"in_order": pairs * sweep.auc, "coin": pairs / 2}
    values = _words(draw, sweep.at_step(0)) | {"auc": round(sweep.auc, 3), "pairs": pairs}
    return Problem(pairs * (1 - round(sweep.auc, 3)), wrong, values, decimals=0)


def clear_of_chance(draw: Draw) -> Problem | None:
    return _interval(draw, Strength.STRONG, Strength.WEAK)


def maybe_chance(draw: Draw) -> Problem | None:
    return _interval(draw, Strength.CHANCE)


def rarer(draw: Draw) -> Problem:
    at, times = _somewhere(draw), draw.whole(3, 12)
    crowded = replace(at, fp=at.fp * times, tn=at.tn * times)
    wrong = {"same": at.precision, "divided": (at.precision or 0) / times}
    values = _words(draw, at) | {"times": times, "more": crowded.fp}
    return Problem(crowded.precision, wrong, values, _decimals(crowded.precision), typed=True)


def price(draw: Draw) -> Problem:
    at, miss = _somewhere(draw), draw.whole(3, 9)
    wrong = {"swapped": at.cost(miss=1, false_alarm=miss), "counted": at.cost(miss=1, false_alarm=1)}
    values = _words(draw, at) | {"miss": miss}
    return Problem(at.cost(miss=miss, false_alarm=1), wrong, values, decimals=0, typed=True)


def tuned(draw: Draw) -> Problem:
    return Problem(values={"f1": numerals.rate(draw.data.assessment.best_f1.f1)})


def promise(draw: Draw) -> Problem | None:
    if draw.safe_steps is not None:  # A bin may differ from one of the explorer's ranges by a single case.
        return None
    groups = Reliability.by_bins(draw.data.rows.sweep)
    k = draw.whole(0, len(groups) - 1)
    cases, positives, said = int(groups.cases[k]), int(groups.positives[k]), round(float(groups.mean[k]), 2)
    draw.require(cases >= ENOUGH_PER_CLASS and 0 < said < 1)
    wrong = {"seen": positives, "called": cases * (said >= 1 / 2), "negatives": cases * (1 - said)}
    values = _words(draw, draw.data.assessment.at) | {"cases": cases, "said": said, "seen": positives}
    return Problem(cases * said, wrong, values, decimals=0)


def halved(draw: Draw) -> Problem:
    return Problem(values={"auc": numerals.rate(draw.data.assessment.auc)})


def real_lead(draw: Draw) -> Problem | None:
    return _match(draw, Verdict.DIFFERENT)


def open_lead(draw: Draw) -> Problem | None:
    return _match(draw, Verdict.CANNOT_TELL)


def _somewhere(draw: Draw) -> OperatingPoint:
    """The strictest threshold that finds some drawn share of the positives, or the nearest safe one."""
    sweep, allowed = draw.data.rows.sweep, draw.safe_steps
    step = int(sweep.tp.searchsorted(sweep.positives * draw.whole(400, 1_000) / 1_000))
    if allowed is not None:
        draw.require(len(allowed) > 2)
        step = min(allowed[1:-1], key=lambda other: abs(other - step))
    return sweep.at_step(step)


def _interval(draw: Draw, *strengths: Strength) -> Problem | None:
    found = draw.data.assessment
    if found.too_few or not found.auc_interval or found.strength not in strengths:
        return None
    low, high = found.auc_interval
    auc, low_text, high_text, _ = numerals.rates(found.auc, low, high, 1 / 2)
    return Problem(values={"auc": auc, "low": low_text, "high": high_text})


def _match(draw: Draw, verdict: Verdict) -> Problem | None:
    """A lead that only the correction for many pairs leaves open would make an unfair question."""
    data = draw.data
    matches = [
        match
        for match in data.contest.judged(verdict)
        if match.comparison.p is not None and match.comparison.difference and not match.is_lost_to_correction
    ]
    if not matches:
        return None
    match = draw.pick(matches)
    sign = 1 if match.ahead == match.a else -1
    low, high = sorted(sign * end for end in match.comparison.interval or ())
    numbers = numerals.rates(abs(match.comparison.difference), low, high, decimals=3)
    names = {"ahead": data.models[match.ahead].name, "behind": data.models[match.behind].name}
    return Problem(values=names | dict(zip(("lead", "low", "high"), numbers, strict=True)))


def _words(draw: Draw, counts: Counts) -> dict[str, object]:
    positive, negative = (draw.data.class_name(side, draw.label) for side in (True, False))
    return {**cells(counts), "positive": positive, "negative": negative}


def _decimals(share: float | None) -> int:
    return 3 if (share or 0) < 0.1 else 2
