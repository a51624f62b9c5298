"""A lecture's faults, and its storyboard."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from metric_lectures.checks.survey import CheckReport, Survey
from metric_lectures.checks.task import QUALITY, inspect_chapter
from metric_lectures.jobs.scheduler import open_scheduler
from metric_lectures.jobs.settings import Settings
from metric_lectures.jobs.worker import Job
from metric_lectures.model.edition import Edition


def make_check(
    edition: Edition, settings: Settings, *, languages: Sequence[str] = (), storyboard: bool = False
) -> list[CheckReport]:
    """Check these languages, or else those that the folder has files for.

    With several, each storyboard gets a folder in `settings.out`.
    """
    lecture = edition.lecture
    if not languages:
        languages = [
            lang
            for lang in lecture.languages
            if lang == edition.lang or lecture.catalogue_file(lang).is_file()
        ]
    if storyboard:
        settings.writable_folder(edition)
    survey, task = Survey(edition, languages), partial(inspect_chapter, storyboard=storyboard)
    jobs = [Job(task, replace(each, quality=QUALITY), chapter) for each, chapter in survey.to_inspect]
    # Nothing is kept, so the user's cache need not even be writable.
    with (
        TemporaryDirectory() as scratch,
        open_scheduler(replace(settings, cache_dir=Path(scratch))) as scheduler,
    ):
        reports = survey.reports(scheduler.quietly.run(jobs))
    if storyboard:
        from metric_lectures.checks.storyboard import write_storyboard  # Only this needs Typst.

        for report in (report for report in reports if report.chapters):
            out = settings.out / report.edition.lang if settings.out and len(languages) > 1 else settings.out
            report.storyboard = write_storyboard(report, out or report.edition.default_folder, settings.warn)
    return reports
