"""`render`: the video, its subtitles, its timeline and its YouTube kit."""

import click

from metric_lectures.cli.options import lecture_options
from metric_lectures.jobs.settings import Settings
from metric_lectures.make.thumbnail import make_thumbnail
from metric_lectures.make.video import make_beat, make_video
from metric_lectures.model.edition import Edition
from metric_lectures.model.timeline import clock
from metric_lectures.options.table import RenderOptions


@click.command("render")
@lecture_options(RenderOptions)
@click.option("--beat", metavar="[CHAPTER/]ID", help="Preview one beat, with its sound, under beats/.")
@click.option("--thumbnail", is_flag=True, help="Draw only youtube/thumbnail.jpg.")
def command(edition: Edition, settings: Settings, beat: str | None, thumbnail: bool) -> None:
    """Render a lecture as a narrated video.

    LECTURE is a bundled name or a folder; the default is metrics. Only chapters that have changed are drawn.
    """
    if thumbnail and beat is not None:
        raise click.UsageError("--thumbnail and --beat each draw one thing alone. Give only one.")
    if thumbnail:
        click.echo(make_thumbnail(edition, settings))
        return
    if beat is not None:
        click.echo(make_beat(edition, settings, name=beat))
        return
    result = make_video(edition, settings)
    length = clock(round(result.timeline.frames / result.timeline.fps))
    rebuilt, reused = len(result.rebuilt), len(result.timeline.chapters) - len(result.rebuilt)
    click.echo(f"{length} of video. Chapters: {rebuilt} rendered, {reused} cached.", err=True)
    for video in result.videos:
        click.echo(video)
