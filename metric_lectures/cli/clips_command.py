"""`clips`: the signature moments as short silent loops."""

from pathlib import Path

import click

from metric_lectures.cli.messages import warn
from metric_lectures.cli.options import lecture_options
from metric_lectures.model.edition import Edition
from metric_lectures.render.chapters import RenderSettings


@click.command("clips")
@lecture_options("data", "chapter", "skip", "lang", "quality", "theme", "voice", "jobs", "out", "cache_dir")
def command(edition: Edition, jobs: int | None, out: Path | None, cache_dir: Path) -> None:
    """Make short silent loops of a lecture's main moments, as MP4 and GIF.

    LECTURE is a bundled name or a folder; the default is metrics. Nothing is spoken and no video is needed:
    --voice only chooses the default folder, so that the clips land beside that edition's video.
    """
    from metric_lectures.render.excerpts.pipeline import make_clips  # Too slow an import for --help.

    for clip in make_clips(edition, RenderSettings(cache_dir, warn, out, jobs)):
        click.echo(clip)
