"""The explorer: one page on which students move the threshold themselves."""

from pathlib import Path

from metric_lectures.jobs.settings import Settings
from metric_lectures.model.edition import Edition
from metric_lectures.support.outputs import writing_outputs

_PAGE = "explorer.html"


def make_explorer(edition: Edition, settings: Settings) -> Path:
    from metric_lectures.publish.explorer.build import explorer_page  # --help has no use for numpy.

    folder, warn = settings.writable_folder(edition), settings.warn
    text = explorer_page(
        edition.lecture, warn, lang=edition.lang, theme=edition.theme, data=edition.data, title=edition.title
    )
    with writing_outputs(folder, warn) as outputs:
        outputs.write_text(_PAGE, text)
    if edition.data and not edition.data.is_example:
        warn(
            "The page reveals your scores and their classes, exactly so if the rows are few. "
            "Share it only with people who may see them."
        )
    return outputs.paths[_PAGE]
