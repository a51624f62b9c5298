"""Reading one class against another, or against the rest, as one or more models score it."""

from dataclasses import replace

from metrics_core.score_data import ModelData, ScoreData, ScoreFileError, rest_name
from metrics_core.scorefile.cases import Cases, Chosen
from metrics_core.scorefile.classes import Classes, checked_classes, positive_class, rarest_class
from metrics_core.scorefile.limits import MAX_MODELS
from metrics_core.scorefile.pitfalls import Reading, examined
from metrics_core.scorefile.table import Column
from metrics_core.scorefile.wording import listed, quoted


def read_models(
    chosen: Chosen, positive: str | None, *, lower_is_positive: bool, scored_classes: frozenset[str]
) -> ModelData:
    """`scored_classes` are the keys of the classes that have a column named after them."""
    if len(chosen.scores) > MAX_MODELS:
        raise ScoreFileError(
            f"{len(chosen.scores)} models were given, and the limit is {MAX_MODELS}. Leave some out."
        )
    cases = Cases(chosen)
    label = chosen.label.only(cases.usable)
    classes = checked_classes(label, also=scored_classes)
    is_against_rest = len(classes.names) > 2
    if is_against_rest and positive is None:
        raise ScoreFileError(
            f"{_too_many(label, classes)} Correct the labels, pass --positive for one class against the "
            "rest, give each class a score column named after it, or pass --label with another column."
        )
    place = positive_class(classes, positive, label.name)
    labelled, name = classes.codes >= 0, classes.names[place]
    cases.keep(labelled)
    labels, others = classes.codes[labelled] == place, cases.others
    is_doubtful = is_against_rest and not scored_classes.issuperset(classes.keys)
    doubts = (_pooled_doubt(label, classes, name),) if is_doubtful else ()
    models = [
        ScoreData(
            labels=labels,
            scores=scores,
            label_column=label.name,
            score_column=column.name,
            positive=name,
            negative=rest_name(name) if is_against_rest else classes.names[1 - place],
            is_against_rest=is_against_rest,
            lower_is_positive=lower_is_positive,
            skipped=cases.skipped,
            warnings=(*chosen.table.warnings, *doubts),
        )
        for column, scores in zip(chosen.scores, cases.scores, strict=True)
    ]
    notes = tuple(cases.notes(_described(models, classes)))
    models = [examined(Reading.of(model, others, chosen)) for model in models]
    labels = cases.repeated(labels)
    models = [replace(one, labels=labels, scores=cases.repeated(one.scores), notes=notes) for one in models]
    warnings = dict.fromkeys(warning for model in models for warning in model.warnings)
    return ModelData(tuple(models), notes, tuple(warnings))


def _too_many(label: Column, classes: Classes) -> str:
    name, row = rarest_class(label, classes)
    return (
        f"The label column {quoted(label.name)} has {len(classes.names)} classes, not two: "
        f"{listed(classes.names)}. Row {row:,} has the rarest, {quoted(name)}."
    )


def _pooled_doubt(label: Column, classes: Classes, positive: str) -> str:
    """Without a column for each class, the third may be a slip of the hand."""
    return f"{_too_many(label, classes)} All but {quoted(positive)} count as negative."


def _described(models: list[ScoreData], classes: Classes) -> str:
    last = models[-1]
    return (
        f"Labels: {quoted(last.label_column)}, with {quoted(last.positive)} positive and "
        f"{listed(name for name in classes.names if name != last.positive)} negative. "
        f"Scores: {listed(model.score_column for model in models)}, "
        f"{'lower' if last.lower_is_positive else 'higher'} meaning positive."
    )
