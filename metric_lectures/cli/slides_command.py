"""`slides`: key frames, a PowerPoint deck and a PDF."""

from pathlib import Path

import click

from metric_lectures.cli.messages import warn
from metric_lectures.cli.options import lecture_options
from metric_lectures.cli.signature import check_signature
from metric_lectures.model.edition import Edition
from metric_lectures.render.chapters import RenderSettings


@click.command("slides")
@lecture_options(
    "data",
    "chapter",
    "skip",
    "lang",
    "quality",
    "theme",
    "voice",
    "author",
    "logo",
    "jobs",
    "out",
    "cache_dir",
)
@click.option("--handout", is_flag=True, help="Also write handout.pdf, with the notes under each picture.")
@click.option("--animated", is_flag=True, help="Embed the main sweeps as videos that play by themselves.")
def command(
    edition: Edition, jobs: int | None, out: Path | None, cache_dir: Path, handout: bool, animated: bool
) -> None:
    """Make slides from a lecture's key frames, as PNG, PPTX and PDF.

    LECTURE is a bundled name or a folder; the default is metrics. Nothing is spoken and no video is needed:
    --voice only chooses the default folder, so that the slides land beside that edition's video.
    """
    from metric_lectures.render.excerpts.pipeline import make_slides  # Too slow an import for --help.

    check_signature(edition)
    settings = RenderSettings(cache_dir, warn, out, jobs)
    deck, documents = make_slides(edition, settings, handout=handout, animated=animated)
    click.echo(f"{1 + sum(len(section.slides) for section in deck.sections)} slides.", err=True)
    for document in documents:
        click.echo(document)
