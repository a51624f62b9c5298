"""Chooses the data that a lecture's explorer shows, and builds the page."""

from collections.abc import Callable
from pathlib import Path

from metric_lectures.model.edition import Edition
from metric_lectures.model.matrix_order import MATRIX_ORDERS, headings
from metric_lectures.publish.explorer.content import Content
from metric_lectures.publish.explorer.experiments.folds import folds_experiment
from metric_lectures.publish.explorer.few_cases import few_cases_content
from metric_lectures.publish.explorer.own_content import own_content
from metric_lectures.publish.explorer.rare_positives import rare_positives_content
from metric_lectures.publish.explorer.rival_data import (
    garden_photos_content,
    hundred_days_content,
    rival_models_content,
)
from metric_lectures.publish.explorer.script_data import script_data
from metric_lectures.publish.explorer.settings import (
    GARDEN_PHOTOS,
    HUNDRED_DAYS,
    RARE_POSITIVES,
    RIVAL_MODELS,
    TEN_PEOPLE,
    TWO_MOONS,
    ExplorerSettings,
)
from metric_lectures.publish.explorer.words import ExplorerWords
from metric_lectures.publish.page_templates import page_templates

_BUNDLED: dict[str, Callable[[ExplorerSettings, ExplorerWords], Content]] = {
    TEN_PEOPLE: few_cases_content,
    RARE_POSITIVES: rare_positives_content,
    GARDEN_PHOTOS: garden_photos_content,
    HUNDRED_DAYS: hundred_days_content,
    RIVAL_MODELS: rival_models_content,
    TWO_MOONS: lambda _, words: Content(experiment=folds_experiment(words)),
}


def explorer_page(edition: Edition, warn: Callable[[str], None]) -> str:
    lecture, data = edition.lecture, edition.data
    settings, catalogue = ExplorerSettings.of(lecture), edition.catalogue()
    if data:
        words = ExplorerWords(catalogue)
        content = own_content(data, words, warn, hides_cases=edition.hides_cases)
    else:
        if settings.data is None:
            lecture.require_landscape(
                "explorer", "Explore the lecture that a Short comes from, or name `data` under [explorer]."
            )
            warn(
                f"{settings.manifest} names no data for the explorer, so it shows the ten people. "
                f"To choose, add an [explorer] table whose data is one of: {', '.join(_BUNDLED)}."
            )
        data_set = settings.data or TEN_PEOPLE
        words = ExplorerWords(catalogue, data_set)
        content = _BUNDLED[data_set](settings, words)
    text = _page(content, words, edition)
    words.warn_of_english(warn)
    return text


def _page(content: Content, words: ExplorerWords, edition: Edition) -> str:
    template = page_templates(Path(__file__).with_name("assets")).get_template("page.html")
    order = MATRIX_ORDERS[edition.matrix]
    rows, columns = headings(order)
    return template.render(
        title=edition.title or words("title"),
        theme=edition.theme,
        words=words,
        content=content,
        rows=rows,
        columns=columns,
        script_data=script_data(content, words, order),
    )
