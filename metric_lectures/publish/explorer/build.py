"""From a lecture to its page."""

from collections.abc import Callable

from metric_lectures.model.lecture import Lecture
from metric_lectures.model.own_data import OwnData
from metric_lectures.publish.explorer.bundled_data import rare_positives_content, ten_people_content
from metric_lectures.publish.explorer.own_scores import own_content
from metric_lectures.publish.explorer.page import page
from metric_lectures.publish.explorer.settings import RARE_POSITIVES, Settings
from metric_lectures.publish.explorer.words import Words


def explorer_page(
    lecture: Lecture,
    warn: Callable[[str], None],
    *,
    lang: str,
    theme: str,
    data: OwnData | None,
    title: str | None,
) -> str:
    settings, catalogue = Settings.of(lecture), lecture.catalogue(lang, (data or OwnData()).vocabulary)
    if data:
        words = Words(catalogue, "your-data")
        content = own_content(data, words)
    elif settings.data == RARE_POSITIVES:
        words = Words(catalogue, "imbalance")
        content = rare_positives_content(settings, words)
    else:
        if settings.data is None:
            warn(
                f"{settings.manifest} names no data for the explorer, so it shows the ten people. "
                'To choose, add an [explorer] table with data = "ten-people" or "rare-positives".'
            )
        words = Words(catalogue, "metrics")
        content = ten_people_content(settings, words)
    text = page(content, words, theme, title)
    if words.untranslated:
        warn(
            f"Some of the page is in English. To translate it, add these to [explorer] in {catalogue.path}: "
            f"{', '.join(sorted(words.untranslated))}."
        )
    return text
