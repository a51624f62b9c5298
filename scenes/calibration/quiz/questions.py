"""The numbers of the questions in en.toml and ko.toml."""

import numpy as np

from metric_lectures.questions import Draw, Problem
from metrics_core import Calibration, Counts, Reliability, Sweep, at_prevalence, break_even_probability


def one_case(draw: Draw) -> Problem:
    return Problem(values={"said": draw.whole(80, 95, 5) / 100})


def diagram(draw: Draw) -> Problem:
    """The groups are large enough, and the gaps wide enough, that luck is no explanation."""
    cases, low, gap = draw.whole(400, 1_000, 100), draw.whole(5, 15, 5), draw.whole(15, 25, 5)
    said, seen = [low, 50, 100 - low], [low + gap, 50, 100 - low - gap]
    groups = Reliability.by_score(_forecasts(said, [cases] * 3, [cases * each // 100 for each in seen]))
    values = {
        "said": groups.mean.tolist(),
        "cases": groups.cases.tolist(),
        "rainy": groups.positives.tolist(),
    }
    return Problem(values=values | _ends("said", groups.mean) | _ends("seen", groups.observed))


def umbrella(draw: Draw) -> Problem:
    """The forecast is under the threshold, and the true chance is over it."""
    loss, cover, days = draw.whole(40, 90, 10), 10, draw.whole(40, 100, 20)
    said, rainy = draw.whole(2, 8) / 100, days * draw.whole(25, 40, 5) // 100
    even = break_even_probability(miss=loss, false_alarm=cover)
    draw.require(said < even < rainy / days)
    believed, heeded = (
        Counts(tp=0, fn=rainy, fp=0, tn=days - rainy),
        Counts(tp=rainy, fn=0, fp=days - rainy, tn=0),
    )
    paid, least = (counts.cost(miss=loss, false_alarm=cover) for counts in (believed, heeded))
    wrong = {"promised": said * days * loss, "covered": least}
    values = {"loss": loss, "cover": cover, "days": days, "said": said, "rainy": rainy}
    return Problem(paid, wrong, values | {"even": even}, decimals=0)


def brier(draw: Draw) -> Problem:
    said = [each / 10 for each in draw.sample([1, 2, 3, 4, 6, 7, 8, 9], 4)]
    sweep = Sweep(draw.sample([1, 1, 0, draw.whole(0, 1)], 4), said)
    score, errors = Calibration.of(sweep).brier, np.abs(sweep.scores - sweep.labels)
    draw.require(score < 0.3)
    wrong = {
        "unsquared": errors.mean(),
        "sum": score * sweep.total,
        "calls": 1 - (sweep.at(0.5).accuracy or 0),
    }
    values = {"said": said, "rained": sweep.labels.astype(int).tolist(), "sum": score * sweep.total}
    return Problem(score, wrong, values, typed=True)


def honest(draw: Draw) -> Problem:
    days = draw.whole(20, 60, 20)
    rainy = days * draw.whole(60, 85, 5) // 100
    scores = {said: Calibration.of(_forecasts([said], [days], [rainy])).brier for said in range(0, 101, 5)}
    best = min(scores, key=lambda said: scores[said])
    options = {"all_in": 100, "hedged": 50, "bolder": best + 10}
    values = {f"{name}_score": scores[said] for name, said in options.items()}
    wrong = {name: said / 100 for name, said in options.items()}
    return Problem(best / 100, wrong, values | {"days": days, "rainy": rainy, "least": scores[best]})


def base_rate(draw: Draw) -> Problem:
    return Problem(values={"share": draw.whole(10, 35, 5) / 100})


def lower_brier(draw: Draw) -> Problem:
    """One model sorts the cases and overstates. The other is calibrated, and hardly sorts them."""
    gap, timid = draw.whole(10, 15), draw.whole(35, 45)
    low = draw.whole(16, 22)
    sharp = Calibration.of(_forecasts([low - gap, 100 - low + gap], [100, 100], [low, 100 - low]))
    dull = Calibration.of(_forecasts([timid, 100 - timid], [100, 100], [timid, 100 - timid]))
    draw.require(sharp.brier < dull.brier - 0.02)
    return Problem(values={"a": sharp.brier, "b": dull.brier})


def isotonic(draw: Draw) -> Problem:
    labels = draw.sample([True] * 4 + [False] * 4, 8)
    scores = sorted(draw.sample(range(10, 100), len(labels)))
    sweep, place = Sweep(labels, scores), draw.whole(1, len(labels) - 2)
    pools = Reliability.isotonic(sweep)
    pool = int(np.searchsorted(pools.high, scores[place]))
    draw.require(sweep.auc > 0.6)
    wrong = {"own": float(labels[place]), "overall": sweep.prevalence}
    values = {"scores": scores, "labels": ["+" if each else "−" for each in labels], "score": scores[place]}
    found = {"low": int(pools.low[pool]), "high": int(pools.high[pool]), "cases": pools.cases[pool]}
    return Problem(
        pools.observed[pool], wrong, values | found | {"positives": pools.positives[pool]}, typed=True
    )


def moved(draw: Draw) -> Problem:
    said, times = draw.whole(60, 90, 5), draw.pick([3, 4, 7, 9, 19])
    actual = 1 / (1 + times)
    wrong = {"same": said / 100, "prevalence": actual, "scaled": said / 100 * actual / 0.5}
    values = {"said": said / 100, "times": times, "positives": said, "negatives": 100 - said}
    right = float(at_prevalence(said / 100, learnt=0.5, actual=actual))
    return Problem(right, wrong, values | {"crowd": (100 - said) * times})


def _forecasts(percents: list[int], cases: list[int], positives: list[int]) -> Sweep:
    labels = np.concatenate([np.arange(size) < hits for size, hits in zip(cases, positives, strict=True)])
    return Sweep(labels, np.repeat(percents, cases) / 100)


def _ends(name: str, shares: np.ndarray) -> dict[str, float]:
    return {f"{name}_low": shares[0], f"{name}_high": shares[-1]}
