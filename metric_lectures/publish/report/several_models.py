"""The report's part on several models."""

from collections.abc import Sequence
from typing import Any

from metric_lectures.model.own_data import Model
from metric_lectures.model.text.placeholders import UNDEFINED
from metric_lectures.publish.report.folds import folds_record, folds_text
from metric_lectures.publish.report.groups import groups_record, measure_name
from metric_lectures.publish.report.layout import interval_record, rate, span, table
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
    """The keys about several models. A pair's figures are DeLong's. With folds, its verdict is a t-test's."""
    pooled = contest
    if contest.folds:
        pooled = Contest.of([model.rows.sweep for model in models], independent=models[0].rows.independent)
    comparisons = []
    for match, delong in zip(contest.matches, pooled.matches, strict=True):
        record = {"a": models[match.a].rows.score_column, "b": models[match.b].rows.score_column}
        verdict = match.verdict.value if contest.independent else "not_independent"
        by_folds = {"corrected_t": _test_record(match, "t") | {"df": match.comparison.degrees}}
        comparisons.append(
            record | _test_record(delong, "z") | {"verdict": verdict} | (by_folds if contest.folds else {})
        )
    return {"models": [_model_summary(model) for model in models], "comparisons": comparisons}


def _test_record(match: Match, statistic: str) -> dict[str, Any]:
    # An interval of no width is given only for models that rank alike.
    interval = match.comparison.interval if match.verdict is Verdict.SAME_RANKING else match.interval
    return {
        "difference": match.comparison.difference,
        "ci": interval_record(interval),
        statistic: match.comparison.z,
        "p": match.comparison.p,
        "p_adjusted": match.adjusted_p,
    }


def contest_text(models: Sequence[Model], contest: Contest) -> str:
    names = [model.rows.score_column for model in models]
    heading = ["Pair", "AUC difference", "95% interval", "p", "Corrected p", "Verdict"]
    pairs = [heading, *(_match_row(match, names) for match in contest.matches)]
    method = "The test is DeLong's, paired on the same rows."
    if contest.folds:
        heading[1] = "Mean AUC difference"
        method = f"The test is the corrected resampled t-test, paired on {len(contest.folds.aucs[0])} folds."
    elif not all(match.comparison.is_delong for match in contest.matches):
        method += " Where that finds no variance, Newcombe's is used."
    if not contest.independent:
        pairs, method = [row[:2] for row in pairs], "The rows are not independent, so no pair is tested."
    elif len(contest.matches) == 1:
        pairs = [[*row[:-2], row[-1]] for row in pairs]
    else:
        method += f" Verdicts use Holm's correction for {len(contest.matches)} pairs; the intervals do not."
    folds = {name: (model.folds, model.assessment.auc) for name, model in zip(names, models, strict=True)}
    by_fold = folds_text(folds, models[0].assessment.at.total)
    sections = [_models_table(models), by_fold, _groups_table(models), f"{table(pairs)}\n{method}"]
    return "\n\n".join(filter(None, sections))


def _model_summary(model: Model) -> dict[str, Any]:
    record = model_record(model)
    return {key: record.get(key) for key in _KEYS} | folds_record(model.folds) | groups_record(model)


def _models_table(models: Sequence[Model]) -> str:
    rows = [["Model", "AUC", "95% interval", "AP", "Brier"]]
    for model in models:
        found, calibration = model.assessment, model.calibration
        brier = rate(calibration.brier) if calibration else ""
        rows.append(
            [model.rows.score_column, rate(found.auc), span(found.auc_interval), rate(found.ap), brier]
        )
    return table(rows if any(model.calibration for model in models) else [row[:-1] for row in rows])


def _groups_table(models: Sequence[Model]) -> str:
    """Each model's AUC in each group, and the measures in which its groups clearly differ."""
    if len(models[0].groups) < 2:
        return ""
    rows = [["AUC by group", *(group.name for group in models[0].groups), "Clear gaps in"]]
    for model in models:
        clear = ", ".join(measure_name(gap.measure) for gap in model.gaps.clear) or "cannot tell"
        rows.append([model.rows.score_column, *(rate(group.sweep.auc) for group in model.groups), clear])
    return table(rows)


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
