"""The report: the metrics of a set of scores."""

from collections.abc import Callable
from typing import Any

from metric_lectures.publish.score_report import interval_caveat, report_record, report_text
from metrics_core import Goals, ScoreData, assess


def make_report(data: ScoreData, goals: Goals) -> str:
    return report_text(data, assess(data.sweep, goals))


def make_report_record(data: ScoreData, goals: Goals, warn: Callable[[str], None]) -> dict[str, Any]:
    """For programs. It has no place for the text's caveat, which becomes a warning."""
    assessment = assess(data.sweep, goals)
    if caveat := interval_caveat(assessment):
        warn(caveat)
    return report_record(data, assessment)
