"""The data that options name, read before anything is drawn, with a word on what looks wrong."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from metric_lectures.model.lecture import Lecture
from metric_lectures.model.own_data import DATA_LECTURE, DataKind, OwnData
from metric_lectures.options.table import (
    OPTIONS,
    DataWordOptions,
    FileOptions,
    GoalOptions,
    ReportOptions,
    names_in,
)
from metric_lectures.support.errors import LectureError
from metric_lectures.support.option_names import option_name

if TYPE_CHECKING:  # At run time the core waits until a file is read, so that `--help` needs no numpy.
    from metrics_core import ClassData, Goals, ModelData, ScoreData

Listener = Callable[[str], None]

_LARGEST_SCORE = 1e300  # Distances along an axis would overflow.
_FAR_BELOW_CHANCE = 0.2  # An AUC that is worth a warning even in a small file.


class InMemory(Protocol):
    """What stands in for a score file."""

    def _read(self, options: Mapping[str, Any]) -> ModelData | ClassData: ...


def read_data(
    source: Path | InMemory, options: Mapping[str, Any], *, tell: Listener, warn: Listener
) -> OwnData:
    """Read with any of the `ReportOptions`. `tell` hears how the data were read."""
    from metrics_core import ClassData

    options = given_among(options, ReportOptions)
    goals = _goals(options)
    data = read_rows(source, options, tell=tell, warn=warn)
    if isinstance(data, ClassData):
        _refuse_for_classes(list(given_among(options, GoalOptions)))
        return OwnData(classes=data)
    for model in data.models:
        whose = f"'{model.score_column}': " if len(data.models) > 1 else ""
        for warning in _result_warnings(model, goals.threshold):
            warn(whose + warning)
    return OwnData(given=data.models[-1], rivals=data.models[:-1], goals=goals)


def read_rows(
    source: Path | InMemory, options: Mapping[str, Any], *, tell: Listener, warn: Listener
) -> ModelData | ClassData:
    """Read with the `FileOptions` among these options, and pass on the reader's notes and warnings."""
    from metrics_core import ScoreFileError, read_predictions

    try:
        if isinstance(source, Path):
            data = read_predictions(source, **given_among(options, FileOptions))
        else:
            data = source._read(options)
    except ScoreFileError as error:
        raise LectureError(str(error)) from error
    for note in data.notes:
        tell(note)
    for warning in data.warnings:
        warn(warning)
    return data


def own_data(lecture: Lecture, values: dict[str, Any], *, tell: Listener, warn: Listener) -> OwnData | None:
    """`None` for a lecture whose numbers are its own."""
    source, words = values["data"], given_among(values, DataWordOptions)
    options, focus = given_among(values, ReportOptions), values.get("focus")
    if not lecture.takes_data:
        if given := [*(["data"] if source else []), *words, *options, *(["focus"] if focus else [])]:
            raise LectureError(
                f"{option_name(given[0])} is for a lecture about a score file, which '{lecture.name}' "
                f"is not. Name {DATA_LECTURE} instead, or a folder copied from it."
            )
        return None
    about_file = [name for name in (*options, *words) if name in (*names_in(FileOptions), "credit")]
    if about_file and not source:
        raise LectureError(f"{option_name(about_file[0])} describes a score file. Add {option_name('data')}.")
    own = read_data(source, options, tell=tell, warn=warn) if source else OwnData()
    if any(abs(rows.scores).max() > _LARGEST_SCORE for rows in (*own.rivals, own.given) if rows):
        raise LectureError(f"A score beyond ±{_LARGEST_SCORE:g} cannot be drawn. Rescale the scores.")
    if own.classes:
        _refuse_for_classes([name for name in ("positive_name", "negative_name") if name in words])
    words["chosen_score_name"] = words.pop("score_name", None)
    goals = _goals(options) if given_among(options, GoalOptions) else None
    return replace(own, goals=goals, focus=_focus(lecture, own, focus), **words)


def _focus(lecture: Lecture, own: OwnData, name: str | None) -> int:
    """A lecture that opens by comparing the models goes on with one of them. Any other is about the last."""
    compares_first = any(DataKind.SEVERAL_MODELS in chapter.when for chapter in lecture.chapters[:1])
    if name is None:
        return own.leader if compares_first and own.rivals else -1
    if not own.given:
        raise LectureError(f"{option_name('focus')} chooses among models of two classes, and there are none.")
    names = [rows.score_column for rows in (*own.rivals, own.given)]
    if name not in names:
        raise LectureError(
            f"{option_name('focus')} is '{name}', but the models are {', '.join(map(repr, names))}."
        )
    if not compares_first and name != names[-1]:
        raise LectureError(
            f"'{lecture.name}' is about the last model, so it takes no {option_name('focus')}. "
            f"Put '{name}' last."
        )
    return names.index(name) if compares_first else -1


def given_among(values: Mapping[str, Any], group: type) -> dict[str, Any]:
    """Those of a group's options that are set."""
    return {
        name: values[name]
        for name in names_in(group)
        if name in values and values[name] != OPTIONS[name].unset()
    }


def _goals(options: Mapping[str, Any]) -> Goals:
    """If only one mistake has a price, the other costs 1."""
    from metrics_core import Goals, Prices

    prices = None
    if "cost_fn" in options or "cost_fp" in options:
        miss, false_alarm = options.get("cost_fn", 1.0), options.get("cost_fp", 1.0)
        if miss == false_alarm == 0:
            raise LectureError(
                f"{option_name('cost_fn')} and {option_name('cost_fp')} are both 0. Give at least one "
                "mistake a price."
            )
        prices = Prices(miss=miss, false_alarm=false_alarm)
    return Goals(threshold=options.get("threshold"), prices=prices, max_fpr=options.get("max_fpr"))


def _refuse_for_classes(names: list[str]) -> None:
    if names:
        raise LectureError(
            f"{option_name(names[0])} is about two classes. Add {option_name('positive')} for one against "
            "the rest."
        )


def _result_warnings(data: ScoreData, threshold: float | None) -> list[str]:
    from metrics_core import robust_auc_interval

    warnings = []
    low, high, auc = data.scores.min(), data.scores.max(), data.sweep.auc
    # Half of all useless models fall below 0.5, and turning one round would only fit the noise.
    interval = robust_auc_interval(data.sweep) if auc < 0.5 and data.independent else None
    if auc <= _FAR_BELOW_CHANCE or (interval and interval[1] < 0.5):
        direction, remedy = ("higher", "leave out") if data.lower_is_positive else ("lower", "pass")
        advice = (
            f"If the order is as intended, {remedy} {option_name('lower_is_positive')}; otherwise check "
            f"{option_name('positive')}."
        )
        if low >= 0.5 and high <= 1:
            advice = (
                "No score is below one half, so first make sure that they are not the confidence in the "
                f"predicted class, which no option mends. {advice}"
            )
        warnings.append(f"AUC is below 0.5: '{data.positive}' tends to have the {direction} scores. {advice}")
    if threshold is not None and not low <= threshold <= high:
        side = "below" if threshold < low else "above"
        warnings.append(f"The threshold {threshold:g} is outside the scores: it is {side} every one.")
    return warnings
