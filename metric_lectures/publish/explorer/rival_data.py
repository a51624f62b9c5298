"""The page's content for the lectures that switch among classes, forecasters or models."""

from collections.abc import Sequence
from dataclasses import replace

from metric_lectures.model.text import numerals
from metric_lectures.publish.explorer import lanes
from metric_lectures.publish.explorer.content import Content, Plane, View
from metric_lectures.publish.explorer.experiments.averages import averages_experiment
from metric_lectures.publish.explorer.experiments.luck import luck_experiment
from metric_lectures.publish.explorer.experiments.umbrella import (
    FORECASTERS,
    SOAKING,
    UMBRELLA,
    umbrella_experiment,
)
from metric_lectures.publish.explorer.grid import Grid
from metric_lectures.publish.explorer.population import population
from metric_lectures.publish.explorer.remarks import class_remark, model_remark
from metric_lectures.publish.explorer.score_view import score_view
from metric_lectures.publish.explorer.settings import ExplorerSettings
from metric_lectures.publish.explorer.words import ExplorerWords
from metrics_core import (
    Assessment,
    Calibration,
    ClassAssessment,
    Contest,
    Goals,
    Reliability,
    Sweep,
    assess,
    garden_photos,
    hundred_days,
)
from metrics_core.breast_cancer import BREAST_CANCER_CREDIT, breast_cancer_measurements
from metrics_core.datasets import crossing_models

MEASUREMENTS = ("perimeter", "radius", "concavity")
FEW_FALSE_ALARMS = Goals(max_fpr=0.05)


def garden_photos_content(settings: ExplorerSettings, words: ExplorerWords) -> Content:
    grid, photos = _probability_grid(settings), garden_photos()
    found, views = ClassAssessment(photos.counts()), []
    for animal in photos.classes:
        name, sweep = words(animal), photos.against_rest(animal)
        picture = lanes.figures(sweep, grid.places(sweep.scores), map(numerals.rate, sweep.scores))
        shown = population(sweep, grid.thresholds, picture, words, decimals=2, vertices=50, jumps=grid.jumps)
        view = grid.view([shown], words, words("axis", name=name), (name, words("class__rest")))
        remark = class_remark(found, animal, name, words)
        views.append(replace(view, name=name, group=words("classes"), remark=remark))
    return Content(
        experiment=averages_experiment(words), views=views, start=photos.classes.index("fox"), glyph="dot"
    )


def hundred_days_content(settings: ExplorerSettings, words: ExplorerWords) -> Content:
    grid, views = _probability_grid(settings), []
    for forecaster, boldness in FORECASTERS.items():
        days = hundred_days(boldness)
        groups, scores = Reliability.by_score(days), Calibration.of(days)
        picture = lanes.figures(days, grid.places(days.scores), map(numerals.rate, days.scores), abreast=6)
        shown = population(days, grid.thresholds, picture, words, decimals=2, vertices=50, jumps=grid.jumps)
        costs = (days.at(cut).cost(miss=SOAKING, false_alarm=UMBRELLA) for cut in grid.thresholds)
        stacks = [(k, float(groups.mean[k]), float(groups.observed[k])) for k in range(len(groups))]
        shown = replace(
            shown,
            asides=["→  " + words("cost", cost=numerals.exact(cost)) for cost in costs],
            reliability=Plane(vertices=stacks, area=words("brier", brier=numerals.rate(scores.brier, 3))),
        )
        view = grid.view([shown], words, words("axis"), (words("positive"), words("negative")))
        remark = words("prices", soaking=SOAKING, umbrella=UMBRELLA, loss=numerals.rate(scores.log_loss, 3))
        views.append(replace(view, name=words(forecaster), group=words("models"), remark=remark))
    return Content(experiment=umbrella_experiment(words), views=views, glyph="dot")


def rival_models_content(_: ExplorerSettings, words: ExplorerWords) -> Content:
    measured = breast_cancer_measurements()
    tumours = {words(name): measured[f"mean {name}"] for name in MEASUREMENTS}
    crossing = dict(zip((words("a"), words("b")), crossing_models(), strict=True))
    diagnoses = words("example__positive"), words("example__negative")
    invented = words("positive"), words("negative")
    crossed = _rivals(crossing, words("crossing"), invented, words)
    return Content(
        experiment=luck_experiment(words),
        views=[
            *_rivals(tumours, words("tumours"), diagnoses, words),
            *(replace(view, classes=invented) for view in crossed),
        ],
        notice=words("credit", credit=BREAST_CANCER_CREDIT),
    )


def _rivals(models: dict[str, Sweep], group: str, classes: Sequence[str], words: ExplorerWords) -> list[View]:
    contest = Contest.of(list(models.values()))
    return [
        replace(
            score_view(sweep, FEW_FALSE_ALARMS, words, axis=name, classes=classes, is_alone=False),
            name=name,
            group=group,
            remark=model_remark(contest, place, _as_taught(sweep), list(models), words),
        )
        for place, (name, sweep) in enumerate(models.items())
    ]


def _as_taught(sweep: Sweep) -> Assessment:
    """The lecture teaches DeLong's plain interval, so its page shows the same figures."""
    found = assess(sweep)
    return replace(found, auc_interval=found.delong_interval)


def _probability_grid(settings: ExplorerSettings) -> Grid:
    return Grid(0, 1, decimals=2, step=0.01, settings=settings, margin=0.04)
