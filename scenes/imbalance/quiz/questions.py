"""The numbers of the questions in en.toml and ko.toml."""

from dataclasses import replace

from metric_lectures.questions import Draw, Problem, cells
from metrics_core import Counts, retested


def lazy(draw: Draw) -> Problem:
    positives = draw.whole(20, 90, 5)
    counts = Counts(tp=0, fn=positives, fp=0, tn=1_000 - positives)
    boast = (counts.accuracy or 0) - draw.whole(1, 3) / 100
    wrong = {"coin": 1 / 2, "prevalence": counts.prevalence, "recall": counts.recall}
    return Problem(counts.accuracy, wrong, cells(counts) | {"boast": boast}, decimals=3, typed=True)


def phone_call(draw: Draw) -> Problem:
    counts = _screening(draw)
    wrong = {"recall": counts.recall, "specificity": counts.specificity, "prevalence": counts.prevalence}
    return Problem(counts.precision, wrong, _rates(counts))


def small_rate(draw: Draw) -> Problem:
    counts = _screening(draw)
    draw.require(counts.fp > counts.tp)
    wrong = {"fpr": counts.fpr, "real": counts.precision, "missed": 1 - (counts.recall or 0)}
    return Problem(1 - (counts.precision or 0), wrong, _rates(counts), typed=True)


def guessing(draw: Draw) -> Problem:
    positives, negatives, tenths = draw.whole(50, 250, 10), draw.whole(600, 1_500, 50), draw.whole(2, 8)
    tp, fp = positives * tenths // 10, negatives * tenths // 10
    counts = Counts(tp=tp, fn=positives - tp, fp=fp, tn=negatives - fp)
    wrong = {"coin": 1 / 2, "share": counts.recall, "product": counts.tp / counts.total}
    return Problem(counts.precision, wrong, _rates(counts))


def more_negatives(draw: Draw) -> Problem:
    return Problem(values={"times": draw.whole(10, 50, 5)})


def balanced_sample(draw: Draw) -> Problem:
    tp, fp, times = draw.whole(70, 95), draw.whole(4, 20), draw.pick([9, 19, 24, 49])
    sample = Counts(tp=tp, fn=100 - tp, fp=fp, tn=100 - fp)
    real = replace(sample, fp=sample.fp * times, tn=sample.tn * times)
    wrong = {"same": sample.precision, "divided": (sample.precision or 0) / times}
    return Problem(real.precision, wrong, cells(sample) | {"times": times, "real_fp": real.fp}, typed=True)


def two_areas(draw: Draw) -> Problem:
    return Problem(
        values={"auc": draw.whole(90, 93) / 100, "ap": draw.whole(21, 32) / 100, "prevalence": 0.01}
    )


def two_clinics(draw: Draw) -> Problem:
    return Problem(values={"common": draw.whole(20, 40, 5) / 100, "rare": draw.whole(1, 4) / 100})


def second_test(draw: Draw) -> Problem:
    negatives, percent = draw.whole(10_000, 50_000, 10_000), draw.whole(3, 10)
    fp = negatives * percent // 100
    first = Counts(tp=draw.whole(20, 60, 10), fn=0, fp=fp, tn=negatives - fp)
    wrong = {"same": first.fp, "halved": first.fp / 2, "cleared": first.fp * (first.specificity or 0)}
    return Problem(retested(first).fp, wrong, _rates(first), decimals=0)


def _screening(draw: Draw) -> Counts:
    """A rare disease, and a test whose rates are whole percents."""
    positives, negatives = draw.whole(100, 300, 100), draw.whole(8_000, 20_000, 1_000)
    tp, fp = positives * draw.whole(75, 95, 5) // 100, negatives * draw.whole(2, 8) // 100
    return Counts(tp=tp, fn=positives - tp, fp=fp, tn=negatives - fp)


def _rates(counts: Counts) -> dict[str, object]:
    return {**cells(counts), "recall": counts.recall, "fpr": counts.fpr, "specificity": counts.specificity}
