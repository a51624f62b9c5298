"""`check`: layout, timing and catalogue faults, and the storyboard."""

import click
from click.core import ParameterSource

from metric_lectures.checks.survey import CheckReport
from metric_lectures.cli.options import lecture_options
from metric_lectures.jobs.settings import Settings
from metric_lectures.make.check import make_check
from metric_lectures.model.edition import Edition


@click.command("check")
@lecture_options("data", "story", "chapter", "skip", "lang", "theme", "matrix", "jobs", "out")
@click.option("--storyboard", is_flag=True, help="Also write contact sheets of every beat with its line.")
@click.pass_context
def command(ctx: click.Context, edition: Edition, settings: Settings, storyboard: bool) -> None:
    """Find layout, timing and catalogue faults.

    LECTURE is a bundled name or a folder; the default is metrics. Every language is checked unless --lang
    names one. Nothing is spoken or encoded. The exit status is 1 if there are faults.
    """
    is_narrowed = ctx.get_parameter_source("lang") is not ParameterSource.DEFAULT
    reports = make_check(
        edition, settings, languages=[edition.lang] if is_narrowed else [], storyboard=storyboard
    )
    for report in reports:
        lines = [*(f"{report.edition.lang}: {fault}" for fault in report.faults), _summary(report)]
        click.echo("\n".join(lines))
        if pages := report.storyboard:
            click.echo(f"Storyboard: {_count(len(pages), 'page')} in {pages[0].parent}")
    if any(report.faults for report in reports):
        ctx.exit(1)


def _summary(report: CheckReport) -> str:
    beats = sum(findings.beats for findings in report.chapters.values())
    return (
        f"{report.edition.lecture.name} ({report.edition.lang}): {_count(len(report.faults), 'fault')} in "
        f"{_count(len(report.chapters), 'chapter')}, {_count(beats, 'beat')}."
    )


def _count(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"
