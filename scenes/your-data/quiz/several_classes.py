"""Questions on a model of three or more classes. Each student gets other classes, where there are enough."""

from metric_lectures.questions import Draw, Problem, cells
from metrics_core import Average, Counts, Metric, voted

_COLUMNS = 4  # As many classes as a table has room for.


def majority(draw: Draw) -> Problem:
    found = draw.data.class_assessment
    counts = found.counts
    wrong = {"even": 1 / len(counts.classes), "rest": 1 - found.majority_accuracy}
    values = {"total": counts.total, "n": len(counts.classes), "most": max(counts.sizes)}
    return Problem(found.majority_accuracy, wrong, values, typed=True)


def highest(draw: Draw) -> Problem | None:
    if draw.data.classes and draw.data.classes.scores.answers is not None:
        return None
    return Problem(values={"name": _one_class(draw)[1]["name"]})


def confusion(draw: Draw) -> Problem | None:
    found = draw.data.class_assessment
    if not found.confusions:
        return None
    cell = draw.pick(found.confusions[:6])
    size, calls = (
        found.counts.against_rest(cell.actual).positives,
        found.counts.against_rest(cell.said).flagged,
    )
    names = {"actual": draw.data.label_name(cell.actual), "said": draw.data.label_name(cell.said)}
    values = {**names, "rows": cell.rows, "size": size, "calls": calls, "total": found.counts.total}
    wrong = {"column": cell.rows / calls, "of_all": cell.rows / found.counts.total}
    return Problem(cell.share, wrong, values, decimals=3 if cell.share < 0.1 else 2, typed=True)


def class_precision(draw: Draw) -> Problem:
    own, values = _one_class(draw)
    draw.require(own.flagged)
    return Problem(own.precision, {"recall": own.recall, "of_all": own.tp / own.total}, values, typed=True)


def class_negatives(draw: Draw) -> Problem:
    own, values = _one_class(draw)
    correct = draw.data.class_assessment.counts.correct
    twice = own.tn - own.tp if own.tn >= own.tp else None  # Nobody would give a count below zero.
    wrong = {"diagonal": correct - own.tp, "rows": own.negatives, "twice": twice}
    return Problem(own.tn, wrong, values | {"correct": correct}, decimals=0, typed=True)


def class_f1(draw: Draw) -> Problem:
    own, values = _one_class(draw)
    return Problem(own.f1, {"plain": own.plain_mean, "accuracy": own.accuracy}, values, typed=True)


def new_rule(draw: Draw) -> Problem:
    return Problem(values={"name": _one_class(draw)[1]["name"]})


def macro(draw: Draw) -> Problem:
    counts = draw.data.class_assessment.counts
    present = _present(draw)
    names = draw.sample(present, min(_COLUMNS, len(present)))
    each = [counts.against_rest(name) for name in names]
    recalls, sizes = [own.recall for own in each], [own.positives for own in each]
    values = {"names": [draw.data.label_name(name) for name in names], "n": len(names), "sizes": sizes}
    wrong = {"weighted": voted(recalls, sizes)}
    return Problem(
        voted(recalls, [1] * len(names)), wrong, values | {"found": [own.tp for own in each]}, typed=True
    )


def micro(draw: Draw) -> Problem:
    counts = draw.data.class_assessment.counts
    pooled = counts.pooled
    wrong = {"once": 2 * pooled.tp / (2 * pooled.tp + pooled.fn), "with_negatives": pooled.accuracy}
    values = {"total": counts.total, "correct": counts.correct, "mistakes": pooled.fn}
    return Problem(counts.average(Metric.F1, Average.MICRO), wrong, values, typed=True)


def _present(draw: Draw) -> list[str]:
    counts = draw.data.class_assessment.counts
    return [name for name, size in zip(counts.classes, counts.sizes, strict=True) if size]


def _one_class(draw: Draw) -> tuple[Counts, dict[str, object]]:
    name = draw.pick(_present(draw))
    own = draw.data.class_assessment.counts.against_rest(name)
    return own, {**cells(own), "name": draw.data.label_name(name)}
