"""The report on one model and two classes."""

import math
from collections.abc import Sequence
from typing import Any

from metric_lectures.model.matrix_order import rearranged
from metric_lectures.model.own_data import Model
from metric_lectures.publish.report.folds import folds_record, folds_text
from metric_lectures.publish.report.groups import groups_caveat, groups_record, groups_text
from metric_lectures.publish.report.layout import interval_record, point_record, rate, span, table
from metric_lectures.publish.report.probabilities import calibration_record, calibration_text
from metrics_core import (
    Assessment,
    Balance,
    Metric,
    OperatingPoint,
    ScoreData,
    Strength,
    ThresholdSource,
)
from metrics_core.assessment import ENOUGH_PER_CLASS

RECORD_VERSION = 1
_RATE_NAMES = {Metric.F1: "F1", Metric.FPR: "FPR"}
_SOURCES = {
    ThresholdSource.GIVEN: "as given",
    ThresholdSource.PROBABILITY: "the default for scores within 0 to 1",
    ThresholdSource.YOUDEN: "the best by Youden's J",
}
_STRENGTHS = {
    Strength.PERFECT: "The scores separate the classes perfectly. Check for a leak of the label.",
    Strength.STRONG: "The scores separate the classes well.",
    Strength.WEAK: "The scores beat chance, but the classes overlap widely.",
    Strength.CHANCE: "On this data, the scores cannot be told from chance.",
    Strength.WORSE_THAN_CHANCE: "The scores rank the classes worse than chance.",
}


def model_record(model: Model) -> dict[str, Any]:
    """The report for programs. Whatever is undefined is `None`, as is a threshold that flags nobody."""
    data, assessment = model.rows, model.assessment
    cheapest, budgeted = assessment.cheapest, assessment.within_budget
    record: dict[str, Any] = {
        "version": RECORD_VERSION,
        "n": assessment.at.total,
        "positives": assessment.at.positives,
        "skipped": data.skipped,
        "label": data.label_column,
        "score": data.score_column,
        "positive": data.positive,
        "negative": data.negative,
        "lower_is_positive": data.lower_is_positive,
        "auc": assessment.auc,
        "auc_ci": interval_record(assessment.auc_interval),
        "auc_ci_delong": interval_record(assessment.delong_interval),
        "ap": assessment.ap,
        "ap_baseline": assessment.ap_baseline,
        "at": point_record(assessment.at),
        "best": {
            "f1": point_record(assessment.best_f1),
            "youden": point_record(assessment.best_youden),
            "cost": cheapest and point_record(cheapest) | {"cost": assessment.cost(cheapest)},
            "max_fpr": budgeted and point_record(budgeted),
        },
    }
    if model.calibration:
        record["calibration"] = calibration_record(model.calibration, model.miscalibration)
    return record | folds_record(model.folds) | groups_record(model)


def model_text(model: Model, order: Sequence[str], *, with_folds: bool = True) -> str:
    data, assessment = model.rows, model.assessment
    at = assessment.at
    source = "the model's own" if model.uses_own_threshold else _SOURCES[assessment.at_source]
    sections = [
        f"{at.total:,} rows: {at.positives:,} positive ({data.positive}), "
        f"{at.negatives:,} negative ({data.negative})",
        _areas(assessment),
        folds_text({"AUC": (model.folds, assessment.auc)}, at.total) if with_folds else "",
        f"Threshold: {_rule(data, at)} ({source})",
        table(rearranged(_matrix(data, at), order)),
        _rates(at),
        groups_text(model),
        _best_points(data, assessment),
        *([calibration_text(model.calibration, model.miscalibration)] if model.calibration else []),
        "\n".join(filter(None, _remarks(assessment, groups_caveat(model)))),
    ]
    return "\n\n".join(filter(None, sections))


def _areas(assessment: Assessment) -> str:
    interval = f"95% interval {span(assessment.auc_interval)}" if assessment.auc_interval else "no interval"
    return (
        f"AUC  {rate(assessment.auc)}  ({interval})\n"
        f"AP   {rate(assessment.ap)}  (baseline {rate(assessment.ap_baseline)})"
    )


def _matrix(data: ScoreData, at: OperatingPoint) -> list[list[str]]:
    return [
        ["Truth", "Flagged", "Not flagged"],
        [data.positive, f"TP {at.tp:,}", f"FN {at.fn:,}"],
        [data.negative, f"FP {at.fp:,}", f"TN {at.tn:,}"],
    ]


def _rates(at: OperatingPoint) -> str:
    return table(
        [
            [
                _RATE_NAMES.get(metric, metric.capitalize()),
                rate(at.rate(metric)),
                "{:,}/{:,}".format(*at.fraction(metric)),
            ]
            for metric in Metric
        ]
    )


def _best_points(data: ScoreData, assessment: Assessment) -> str:
    goals = assessment.goals
    points = {"F1": assessment.best_f1, "Youden's J": assessment.best_youden}
    if assessment.cheapest and goals.prices:
        points[f"Cost (FN {goals.prices.miss:g}, FP {goals.prices.false_alarm:g})"] = assessment.cheapest
    if assessment.within_budget:
        points[f"Recall, FPR <= {goals.max_fpr:g}"] = assessment.within_budget
    rows = [["Best by", "Threshold", "Precision", "Recall", "F1", "FPR", *(["Cost"] if goals.prices else [])]]
    for goal, point in points.items():
        rates = map(rate, (point.precision, point.recall, point.f1, point.fpr))
        cost = [f"{assessment.cost(point):,.10g}"] if goals.prices else []
        rows.append([goal, _rule(data, point), *rates, *cost])
    return table(rows)


def _remarks(assessment: Assessment, caveat: str) -> list[str]:
    if not assessment.independent:
        remarks = ["The rows are not independent, so there is no interval, and no verdict against chance."]
    elif assessment.too_few:
        remarks = [f"A class has fewer than {ENOUGH_PER_CLASS} rows: too few to judge the scores by."]
    else:
        remarks = [_STRENGTHS[assessment.strength], caveat]
    if assessment.balance is Balance.RARE_POSITIVES:
        remarks.append("Positives are rare, so read precision and AP beside accuracy and AUC.")
    return [*remarks, "A threshold tuned on this data will look better here than on new data."]


def _rule(data: ScoreData, point: OperatingPoint) -> str:
    if not math.isfinite(point.threshold):
        return "flag nobody"
    # Every digit, so that passing it back as --threshold gives the same counts.
    return f"{'<=' if data.lower_is_positive else '>='} {repr(point.threshold).removesuffix('.0')}"
