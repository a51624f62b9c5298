"""`slides`: key frames, figures, a PowerPoint deck and a PDF."""

import click

from metric_lectures.cli.options import lecture_options
from metric_lectures.jobs.settings import Settings
from metric_lectures.make.slides import make_slides
from metric_lectures.model.edition import Edition
from metric_lectures.options.table import SlidesOptions


@click.command("slides")
@lecture_options(SlidesOptions)
@click.option("--handout", is_flag=True, help="Also write handout.pdf, with the notes under each picture.")
@click.option("--animated", is_flag=True, help="Embed the main sweeps as videos that play by themselves.")
def command(edition: Edition, settings: Settings, handout: bool, animated: bool) -> None:
    """Make slides from a lecture's key frames, as PPTX and PDF, and figures to reuse, as SVG, PDF and PNG.

    LECTURE is a bundled name or a folder; the default is metrics. Nothing is spoken and no video is needed:
    --voice only chooses the default folder, so that the slides land beside that edition's video.
    Figures have no background, so make those for white paper with --theme light.
    """
    slides = make_slides(edition, settings, handout=handout, animated=animated)
    click.echo(f"{slides.count} slides. The figures are in {slides.figures[0].parent}.", err=True)
    for document in slides.documents.values():
        click.echo(document)
