"""The report's part on several models."""

from collections.abc import Sequence
from typing import Any

from metric_lectures.model.own_data import Model
from metric_lectures.model.text.placeholders import UNDEFINED
from metric_lectures.publish.report.folds import folds_record, folds_text
from metric_lectures.publish.report.layout import rate, span, table
from metric_lectures.publish.report.one_model import model_record
from metrics_core import Contest, Match, Verdict

_KEYS = ("score", "auc", "auc_ci", "auc_ci_delong", "ap", "at", "calibration")
_VERDICTS = {
    Verdict.CANNOT_TELL: "cannot tell",
    Verdict.SAME_RANKING: "the same ranking",
    Verdict.TOO_FEW: "too few rows to tell",
}
_SMALLEST_P = 0.001


def contest_record(models: Sequence[Model], contest: Contest) -> dict[str, Any]:
    return {
        "models": [_model_summary(model) for model in models],
        "comparisons": [
            {
                "a": models[match.a].rows.score_column,
                "b": models[match.b].rows.score_column,
                "difference": match.comparison.difference,
                "ci": _interval_record(match),
                "z": match.comparison.z,
                "p": match.comparison.p,
                "p_adjusted": match.adjusted_p,
                "verdict": match.verdict.value if contest.independent else "not_independent",
            }
            for match in contest.matches
        ],
    }


def contest_text(models: Sequence[Model], contest: Contest) -> str:
    names = [model.rows.score_column for model in models]
    heading = ["Pair", "AUC difference", "95% interval", "p", "Corrected p", "Verdict"]
    pairs = [heading, *(_match_row(match, names) for match in contest.matches)]
    method = "The test is DeLong's, paired on the same rows."
    if not all(match.comparison.is_delong for match in contest.matches):
        method += " Where that finds no variance, Newcombe's is used."
    if not contest.independent:
        pairs, method = [row[:2] for row in pairs], "The rows are not independent, so no pair is tested."
    elif len(contest.matches) == 1:
        pairs = [[*row[:-2], row[-1]] for row in pairs]
    else:
        method += f" Verdicts use Holm's correction for {len(contest.matches)} pairs; the intervals do not."
    folds = {name: (model.folds, model.assessment.auc) for name, model in zip(names, models, strict=True)}
    return "\n\n".join(filter(None, [_models_table(models), folds_text(folds), f"{table(pairs)}\n{method}"]))


def _interval_record(match: Match) -> list[float] | None:
    """An interval of no width is given only for models that rank alike."""
    interval = match.comparison.interval if match.verdict is Verdict.SAME_RANKING else match.interval
    return list(interval) if interval else None


def _model_summary(model: Model) -> dict[str, Any]:
    record = model_record(model)
    return {key: record.get(key) for key in _KEYS} | folds_record(model.folds)


def _models_table(models: Sequence[Model]) -> str:
    rows = [["Model", "AUC", "95% interval", "AP", "Brier"]]
    for model in models:
        found, calibration = model.assessment, model.calibration
        brier = rate(calibration.brier) if calibration else ""
        rows.append(
            [model.rows.score_column, rate(found.auc), span(found.auc_interval), rate(found.ap), brier]
        )
    return table(rows if any(model.calibration for model in models) else [row[:-1] for row in rows])


def _match_row(match: Match, names: list[str]) -> list[str]:
    result = match.comparison
    return [
        f"{names[match.a]} - {names[match.b]}",
        _signed(result.difference),
        " to ".join(map(_signed, match.interval)) if match.interval else UNDEFINED,
        _p(result.p),
        _p(match.adjusted_p),
        _VERDICTS.get(match.verdict) or f"{names[match.ahead]} ranks better",
    ]


def _signed(difference: float) -> str:
    return f"{'-' if difference < 0 else '+'}{rate(abs(difference))}"


def _p(value: float | None) -> str:
    return f"< {_SMALLEST_P}" if value is not None and value < _SMALLEST_P else rate(value)
