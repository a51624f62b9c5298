"""`preview`: a local page that redraws what is being edited."""

from contextlib import suppress

import click

from metric_lectures.cli.options import lecture_options
from metric_lectures.jobs.settings import Settings
from metric_lectures.model.edition import Edition
from metric_lectures.options.table import VOICE_OPTIONS


@click.command("preview")
@lecture_options("data", "story", "chapter", "lang", "theme", *VOICE_OPTIONS, "author", "logo", "cache_dir")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="[default: any free port]")
@click.option("--open", "opens", is_flag=True, help="Also open the page in your browser.")
def command(edition: Edition, settings: Settings, port: int, opens: bool) -> None:
    """Show a chapter on a local page, and redraw it on every save.

    LECTURE is a bundled name or a folder; the default is metrics. Only this computer can reach the page.
    """
    from metric_lectures.preview.session import run_preview  # --help has no use for a server.

    def announce(address: str) -> None:
        click.echo("Open this address, and save a scene or a catalogue. Ctrl-C stops the preview.", err=True)
        click.echo(address)
        if opens:
            click.launch(address)

    with suppress(KeyboardInterrupt):
        run_preview(edition, settings, port=port, on_ready=announce)
