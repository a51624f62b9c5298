"""The page's content for a user's scores: one model, several, or each class against the rest."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from metric_lectures.model.own_data import Model, OwnData
from metric_lectures.publish.explorer.content import Content, View
from metric_lectures.publish.explorer.disclosure import (
    FEWEST_IN_A_RANGE,
    SafeSteps,
    remedy,
    require_enough_cases,
    safe_steps,
    too_few_error,
)
from metric_lectures.publish.explorer.experiments.groups import group_notes, groups_experiment
from metric_lectures.publish.explorer.range_view import range_view
from metric_lectures.publish.explorer.remarks import class_remark, model_remark
from metric_lectures.publish.explorer.score_view import score_view
from metric_lectures.publish.explorer.words import ExplorerWords
from metrics_core import ClassData
from metrics_core.breast_cancer import BREAST_CANCER_CREDIT


@dataclass(frozen=True)
class _Choice:
    """One position of the page's switch. `score_name` stands in for the name of the scores' column."""

    model: Model
    name: str = ""
    remark: str = ""
    score_name: str | None = None


def own_content(
    own: OwnData, words: ExplorerWords, warn: Callable[[str], None], *, hides_cases: bool
) -> Content:
    absent: list[str] = []
    if own.classes:
        choices, absent = _classes(own, own.classes, words, hides_cases)
        first = max(choices, key=lambda choice: choice.model.rows.sweep.positives)
    else:
        choices = _models(own, words)
        first = choices[own.focus]
    safe = None
    if hides_cases:
        require_enough_cases(own)
        safe = safe_steps([choice.model for choice in choices], first.model)
    steps = dict.fromkeys(choices) if safe is None else _steps(own, choices, safe, warn)
    shown = [choice for choice in choices if choice in steps]
    absent += [words("left_out", name=choice.name) for choice in choices if choice not in steps]
    if own.is_example:
        notice = words("credit", credit=BREAST_CANCER_CREDIT)
    else:
        notice = " ".join(filter(None, [words("notice_ranges" if hides_cases else "notice"), own.credit]))
    views = [_view(own, choice, steps[choice], words) for choice in shown]
    experiment = groups_experiment(own, safe, words, warn) if first.model.rows.groups else None
    if first.model.rows.groups and not experiment:
        notice = " ".join([notice, *group_notes(first.model, words)[:1]])
    return Content(
        experiment=experiment,
        views=views,
        start=shown.index(first) if first in shown else 0,
        absent=absent,
        notice=notice,
    )


def _models(own: OwnData, words: ExplorerWords) -> list[_Choice]:
    if not own.rivals:
        return [_Choice(own.models[0])]
    names = [model.name for model in own.models]
    return [
        _Choice(model, model.name, model_remark(own.contest, place, model.assessment, names, words))
        for place, model in enumerate(own.models)
    ]


def _classes(
    own: OwnData, data: ClassData, words: ExplorerWords, hides_cases: bool
) -> tuple[list[_Choice], list[str]]:
    """The classes that have cases, and what the switch says of those that have none."""
    sizes = dict(zip(data.scores.classes, data.scores.sizes, strict=True))
    names = {label: own.label_name(label) for label in sizes}
    if any(label == name for label, name in names.items()):  # Beside "VF", "F" needs no "grade = ".
        names = {label: name.removeprefix(f"{data.label_column} = ") for label, name in names.items()}
    choices = []
    for label in filter(sizes.get, sizes):
        name, sentences = names[label], []
        if not hides_cases:  # These counts may differ from those at some threshold by a single case.
            sentences.append(class_remark(own.class_assessment, label, name, words))
            sentences += [words("class_ties", n=data.scores.tied_rows)] if data.scores.tied_rows else []
        sentences += [words("class_too_few")] if label in own.class_assessment.too_few else []
        model = Model(data.against_rest(label), own.goals)
        choices.append(_Choice(model, name, " ".join(sentences), words("class_score", name=name)))
    return choices, [words("class_absent", name=names[label]) for label in sizes if not sizes[label]]


def _steps(
    own: OwnData, choices: Sequence[_Choice], found: SafeSteps, warn: Callable[[str], None]
) -> dict[_Choice, list[int] | None]:
    """The steps that each choice may show. A choice that is left with no threshold is left out."""
    steps: dict[_Choice, list[int] | None] = {c: found[c.model] for c in choices if c.model in found}
    if not steps:
        raise too_few_error(f"no threshold has {FEWEST_IN_A_RANGE} cases on each side")
    if left_out := [f"'{choice.name}'" for choice in choices if choice not in steps]:
        names = ", ".join(left_out)
        warn(f"The explorer leaves out {names}, whose counts would give single cases away. {remedy()}")
    is_skipped = any(choice.model.assessment.at.step not in (kept or ()) for choice, kept in steps.items())
    if is_skipped and own.goals and own.goals.threshold is not None:
        warn(f"The explorer skips your threshold where its counts would give single cases away. {remedy()}")
    return steps


def _view(own: OwnData, choice: _Choice, steps: Sequence[int] | None, words: ExplorerWords) -> View:
    """Without `steps`, the view may show every case."""
    rows, found = choice.model.rows, choice.model.assessment
    alone = own if own.is_example else replace(own, given=rows, rivals=(), classes=None, focus=-1)
    alone = replace(alone, chosen_score_name=own.chosen_score_name or choice.score_name)
    axis = alone.score_name(words) + (f" ({own.unit})" if own.unit else "")
    classes = [alone.class_name(positive, words) for positive in (True, False)]
    if steps:
        view = range_view(rows.sweep, steps, found, words, axis=axis, classes=classes)
    else:
        view = score_view(
            rows.sweep, found.goals, words, axis=axis, classes=classes, is_alone=not choice.name
        )
    if own.classes:  # Among many classes, a probability seldom reaches the usual threshold of one half.
        view = replace(view, start=view.populations[0].jumps[view.buttons.index(words("best_f1"))] or 0)
    group = words("classes" if own.classes else "models") if choice.name else ""
    return replace(view, name=choice.name, group=group, remark=choice.remark)
