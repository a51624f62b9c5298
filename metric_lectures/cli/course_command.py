"""`course`: a static site of several lectures."""

from typing import Any

import click

from metric_lectures.cli.messages import tell, warn
from metric_lectures.cli.options import shared_options
from metric_lectures.jobs.progress import ProgressBar
from metric_lectures.jobs.settings import Settings
from metric_lectures.make.course import make_course
from metric_lectures.options.course import resolve_course
from metric_lectures.options.table import RenderOptions, offered

_NAMES = offered(RenderOptions, "show_cases", without=("chapter", "skip"))
_HELP = {
    "title": "The name of the course.",
    "author": "Your name, for the pages, videos and slides.",
    "logo": "Your logo, for the pages, videos and slides.",
    "out": "The exact output folder.  [default: media/course/LANG-QUALITY]",
}


@click.command("course")
@click.argument("lectures", metavar="[LECTURE]...", nargs=-1)
@shared_options(_NAMES, _HELP)
def command(lectures: tuple[str, ...], typed: dict[str, Any]) -> None:
    """Make a site with each lecture's video, transcript, explorer, quiz and downloads.

    Each LECTURE is a bundled name or a folder; the default is the five lectures of the course. Open
    index.html, or put the folder on any web host. Only chapters that have changed are drawn.
    """
    editions, settings = resolve_course(
        lectures, _NAMES, typed, Settings(warn=warn, progress=ProgressBar), tell
    )
    site = make_course(editions, settings, title=typed.get("title"), tell=tell)
    tell(
        f"Chapters: {site.rendered} rendered, {site.cached} cached. The site takes {site.size / 1e6:,.0f} MB."
    )
    click.echo(site.index)
