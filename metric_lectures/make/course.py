"""The course: a static site, with a folder for each lecture."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from metric_lectures.jobs.scheduler import open_scheduler
from metric_lectures.jobs.settings import Settings
from metric_lectures.make.chapters import Chapters
from metric_lectures.make.silence import require_no_narration
from metric_lectures.make.stale_pages import INDEX, LOGO, remove_empty_folders, tidy_site
from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import BUNDLED, COURSE
from metric_lectures.support.atomic import require_writable
from metric_lectures.support.outputs import Outputs, file_name, writing_outputs

if TYPE_CHECKING:
    from metric_lectures.publish.course.content import Course, Lesson


@dataclass(frozen=True)
class Site:
    """`size` is in bytes. `rendered` and `cached` count chapters of video."""

    index: Path
    size: int
    rendered: int
    cached: int


def make_course(
    editions: Sequence[Edition],
    settings: Settings,
    *,
    title: str | None = None,
    tell: Callable[[str], None] = lambda _: None,
) -> Site:
    """The first lecture gives the site its language, theme, author and logo. `tell` reports each step."""
    from metric_lectures.make.lesson import LessonPlan  # --help has no use for these.
    from metric_lectures.publish.course.pages import pages

    for edition in editions:
        edition.lecture.require_landscape("course page", "Leave it out, and make its videos with `render`.")
    settings = replace(settings, warn=cache(settings.warn))  # Lectures often share a warning.
    plans = [LessonPlan(edition, name, settings.warn) for name, edition in _by_folder(editions).items()]
    require_writable(settings.out or default_folder(editions), "out")
    with open_scheduler(settings) as scheduler:
        tasks = [plan.tasks(scheduler) for plan in plans]
        # A lecture falls silent if its voice cannot be had, and the default folder's name says so.
        folder = settings.out or default_folder([videos.edition for videos, _ in tasks])
        for plan, (videos, _) in zip(plans, tasks, strict=True):
            if videos.edition.voice != plan.edition.voice:
                require_no_narration(folder / plan.folder)
        batches = iter(scheduler.results_of([task for pair in tasks for task in pair]))
        drawn = [(Chapters.of(videos, next(batches)), next(batches)) for videos, _ in tasks]
        with writing_outputs(folder, settings.warn) as outputs:
            lessons = []
            for number, (plan, (chapters, keyframes)) in enumerate(zip(plans, drawn, strict=True), 1):
                tell(f"Putting together {plan.folder} ({number} of {len(plans)})")
                lessons.append(plan.write(chapters, keyframes, scheduler, outputs))
            for name, text in pages(_course(editions, lessons, title, outputs)).items():
                outputs.write_text(name, text)
            private = [plan.folder for plan in plans if plan.edition.lecture.takes_data]
            tidied = tidy_site(outputs, [plan.folder for plan in plans], private)
    remove_empty_folders(folder, tidied)
    outputs.require_no_stale_files(*tidied)
    for plan in plans:
        plan.words.warn_of_english(settings.warn)
    rendered = sum(len(chapters.videos.rebuilt) for chapters, _ in drawn)
    cached = sum(len(edition.chapters) for edition in editions) - rendered
    size = sum(path.stat().st_size for path in outputs.paths.values())
    return Site(outputs.paths[INDEX], size, rendered, cached)


def default_folder(editions: Sequence[Edition]) -> Path:
    """`media/course/en-1080p`. Another choice of lectures gets another folder, and so replaces nothing."""
    names = [edition.default_folder.parent.name for edition in editions]
    longest = max((edition.default_folder.name for edition in editions), key=len)
    return Path(
        "media", "course" if tuple(names) == COURSE else file_name("-".join(["course", *names])), longest
    )


def _by_folder(editions: Sequence[Edition]) -> dict[str, Edition]:
    """`week1/talk` and `week2/Talk` become `talk` and `talk-2`, since some web hosts ignore case."""
    folders: dict[str, Edition] = {}
    for edition in editions:
        name = file_name(edition.lecture.name).lower()
        choices = (f"{name}-{number}" if number > 1 else name for number in count(1))
        folders[next(choice for choice in choices if choice not in folders)] = edition
    return folders


def _course(
    editions: Sequence[Edition], lessons: Sequence[Lesson], title: str | None, outputs: Outputs
) -> Course:
    from metric_lectures.publish.course import pictures
    from metric_lectures.publish.course.content import Course
    from metric_lectures.publish.course.transcript import ImageFile

    first, words, logo = editions[0], lessons[0].words, None
    if first.logo:
        pictures.write_logo(first.logo, first.theme, outputs.draft(LOGO))
        logo = ImageFile(LOGO, *pictures.size_of(outputs.files[LOGO]))
    is_ours = all(edition.lecture.folder in (BUNDLED / name for name in COURSE) for edition in editions)
    is_named = is_ours or words.catalogue.has(("course", "title"))
    plain_title = lessons[0].title if len(lessons) == 1 else words("lectures")
    return Course(
        title=title or (words("title") if is_named else plain_title),
        subtitle=words("subtitle") if is_ours or words.catalogue.has(("course", "subtitle")) else "",
        author=first.author or "",
        logo=logo,
        theme=first.theme,
        words=words,
        lessons=tuple(lessons),
    )
