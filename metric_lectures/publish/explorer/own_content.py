"""The page's content for a user's scores: one model, several, or each class against the rest."""

from dataclasses import replace

from metric_lectures.model.own_data import Model, OwnData
from metric_lectures.publish.explorer.content import Content, View
from metric_lectures.publish.explorer.remarks import class_remark, model_remark
from metric_lectures.publish.explorer.score_view import score_view
from metric_lectures.publish.explorer.words import Words
from metrics_core import ClassData, ScoreData
from metrics_core.breast_cancer import BREAST_CANCER_CREDIT


def own_content(own: OwnData, words: Words) -> Content:
    if own.classes:
        content = _classes(own, own.classes, words)
    elif own.rivals:
        content = _models(own, words)
    else:
        content = Content(views=[_view(own, own.rows, words)])
    if own.is_example:
        return replace(content, notice=words("credit", credit=BREAST_CANCER_CREDIT))
    return replace(content, notice=" ".join(filter(None, [words("notice"), own.credit])))


def _models(own: OwnData, words: Words) -> Content:
    names = [model.name for model in own.models]
    views = [
        replace(
            _view(own, model.rows, words),
            name=model.name,
            group=words("models"),
            remark=model_remark(own.contest, place, model.assessment, names, words),
        )
        for place, model in enumerate(own.models)
    ]
    return Content(views=views, start=len(views) - 1)


def _classes(own: OwnData, data: ClassData, words: Words) -> Content:
    sizes = dict(zip(data.scores.classes, data.scores.sizes, strict=True))
    present = [label for label, size in sizes.items() if size]
    names = {label: own.label_name(label) for label in sizes}
    if any(label == name for label, name in names.items()):  # Beside "VF", "F" needs no "grade = ".
        names = {label: name.removeprefix(f"{data.label_column} = ") for label, name in names.items()}
    views = []
    for label in present:
        name = names[label]
        remark = class_remark(own.class_assessment, label, name, words)
        if label in own.class_assessment.too_few:
            remark += " " + words("class_too_few")
        if data.scores.tied_rows:
            remark += " " + words("class_ties", n=data.scores.tied_rows)
        score_name = own.chosen_score_name or words("class_score", name=name)
        view = _view(replace(own, chosen_score_name=score_name), data.against_rest(label), words)
        # Among many classes a probability seldom reaches one half, where nothing would be flagged.
        best = view.populations[0].jumps[view.buttons.index(words("best_f1"))]
        views.append(replace(view, start=best or 0, name=name, group=words("classes"), remark=remark))
    absent = [words("class_absent", name=names[label]) for label in sizes if label not in present]
    return Content(views=views, start=present.index(data.largest), absent=absent)


def _view(own: OwnData, rows: ScoreData, words: Words) -> View:
    alone = own if own.is_example else replace(own, given=rows, rivals=(), classes=None)
    return score_view(
        rows.sweep,
        Model(rows, own.goals).assessment.goals,
        words,
        axis=alone.score_name(words) + (f" ({own.unit})" if own.unit else ""),
        classes=[alone.class_name(positive, words) for positive in (True, False)],
        is_alone=not (own.rivals or own.classes),
    )
