"""`explore`: the interactive page."""

from pathlib import Path

import click

from metric_lectures.cli.messages import warn
from metric_lectures.cli.options import lecture_options
from metric_lectures.model.edition import Edition
from metric_lectures.support.outputs import writing_outputs

_PAGE = "explorer.html"


@click.command("explore")
@lecture_options("lang", "theme", "data", "out")
def command(edition: Edition, out: Path | None) -> None:
    """Write explorer.html, where students move the threshold themselves.

    LECTURE is a bundled name or a folder; the default is metrics. The page is one file and works offline.
    """
    from metric_lectures.publish.explorer.build import explorer_page  # Too slow an import for --help.

    text = explorer_page(
        edition.lecture, warn, lang=edition.lang, theme=edition.theme, data=edition.data, title=edition.title
    )
    with writing_outputs(out or edition.default_folder, warn) as outputs:
        outputs.write_text(_PAGE, text)
    if edition.data and not edition.data.is_example:
        warn(
            "The page reveals your scores and their classes, exactly so if the rows are few. "
            "Share it only with people who may see them."
        )
    click.echo(outputs.paths[_PAGE])
