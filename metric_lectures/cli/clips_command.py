"""`clips`: the main moments as short silent loops."""

import click

from metric_lectures.cli.options import lecture_options
from metric_lectures.jobs.settings import Settings
from metric_lectures.make.clips import make_clips
from metric_lectures.model.edition import Edition
from metric_lectures.options.table import SlidesOptions


@click.command("clips")
@lecture_options(SlidesOptions, without=("author", "logo"))
def command(edition: Edition, settings: Settings) -> None:
    """Make short silent loops of a lecture's main moments, as MP4 and GIF.

    LECTURE is a bundled name or a folder; the default is metrics. Nothing is spoken and no video is needed:
    --voice only chooses the default folder, so that the clips land beside that edition's video.
    """
    for clip in make_clips(edition, settings):
        click.echo(clip)
