"""The explorer: one page on which students try out a lecture's idea."""

from pathlib import Path

from metric_lectures.jobs.settings import Settings
from metric_lectures.model.edition import Edition
from metric_lectures.support.outputs import writing_outputs

_PAGE = "explorer.html"


def make_explorer(edition: Edition, settings: Settings) -> Path:
    from metric_lectures.publish.explorer.build import explorer_page  # --help has no use for numpy.

    folder = settings.writable_folder(edition)
    text = explorer_page(edition, settings.warn)
    with writing_outputs(folder, settings.warn) as outputs:
        outputs.write_text(_PAGE, text)
    return outputs.paths[_PAGE]
