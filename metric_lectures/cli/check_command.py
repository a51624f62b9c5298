"""`check`: layout, timing and catalogue faults, and the storyboard."""

from pathlib import Path

import click
from click.core import ParameterSource

from metric_lectures.checks.survey import Report, check
from metric_lectures.cli.messages import warn
from metric_lectures.cli.options import lecture_options
from metric_lectures.model.edition import Edition
from metric_lectures.support.atomic import require_writable


@click.command("check")
@lecture_options("data", "chapter", "skip", "lang", "theme", "jobs", "out")
@click.option("--storyboard", is_flag=True, help="Also write contact sheets of every beat with its line.")
@click.pass_context
def command(
    ctx: click.Context, edition: Edition, jobs: int | None, out: Path | None, storyboard: bool
) -> None:
    """Find layout, timing and catalogue faults.

    LECTURE is a bundled name or a folder; the default is metrics. Every language is checked unless --lang
    names one. Nothing is spoken or encoded. The exit status is 1 if there are faults.
    """
    is_narrowed = ctx.get_parameter_source("lang") is not ParameterSource.DEFAULT
    languages = [edition.lang] if is_narrowed else edition.lecture.languages
    if storyboard:
        require_writable(out or edition.default_folder, "--out")
    reports = check(edition, languages, jobs=jobs, storyboard=storyboard)
    for report in reports:
        lines = [*(f"{report.edition.lang}: {fault}" for fault in report.faults), _summary(report)]
        click.echo("\n".join(lines))
        if storyboard and report.chapters:
            _write_storyboard(report, out / report.edition.lang if out and len(languages) > 1 else out)
    if any(report.faults for report in reports):
        ctx.exit(1)


def _write_storyboard(report: Report, out: Path | None) -> None:
    from metric_lectures.checks.storyboard import write_storyboard  # Only this needs Typst.

    if pages := write_storyboard(report, out or report.edition.default_folder, warn):
        click.echo(f"Storyboard: {_count(len(pages), 'page')} in {pages[0].parent}")


def _summary(report: Report) -> str:
    beats = sum(findings.beats for findings in report.chapters.values())
    return (
        f"{report.edition.lecture.name} ({report.edition.lang}): {_count(len(report.faults), 'fault')} in "
        f"{_count(len(report.chapters), 'chapter')}, {_count(beats, 'beat')}."
    )


def _count(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"
