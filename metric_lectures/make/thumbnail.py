"""The thumbnail: the last picture of a lecture's `thumbnail.py`, with the title, author and logo added."""

from dataclasses import replace
from pathlib import Path

from metric_lectures.jobs.scheduler import Scheduler, Task, open_scheduler
from metric_lectures.jobs.settings import Settings
from metric_lectures.make.branding import check_branding
from metric_lectures.model.chapter_list import ChapterEntry
from metric_lectures.model.edition import Edition
from metric_lectures.model.quality import QUALITIES
from metric_lectures.rendering.tasks import draw_thumbnail
from metric_lectures.support.errors import LectureError
from metric_lectures.support.outputs import writing_outputs

THUMBNAIL = "youtube/thumbnail.jpg"
_SCENE = "thumbnail.py"  # Also its chapter id, which no real chapter can have.


def make_thumbnail(edition: Edition, settings: Settings) -> Path:
    """Write the thumbnail alone. Here a mistake in its scene is an error."""
    edition.lecture.require_landscape("thumbnail", "Choose a frame of each Short as you upload it.")
    check_branding(edition, settings.warn)
    folder = settings.writable_folder(edition)
    with open_scheduler(settings) as scheduler:
        picture = thumbnail_picture(edition, scheduler)
        with writing_outputs(folder, settings.warn) as outputs:
            write_branded(edition, picture, outputs.draft(THUMBNAIL))
    return outputs.paths[THUMBNAIL]


def thumbnail_picture(edition: Edition, scheduler: Scheduler) -> Path | None:
    """The scene's picture as a PNG in the cache. None if the lecture has no scene."""
    lecture = edition.lecture
    entry = ChapterEntry(_SCENE, 0, file := lecture.find_file(_SCENE), file.parent)
    if not entry.file.is_file() or any(chapter.file == entry.file for chapter in lecture.chapters):
        return None
    # Editions that differ only in what is reset here share one picture.
    alone = replace(
        edition,
        lecture=replace(lecture, chapters=(*lecture.chapters, entry)),
        selected=(_SCENE,),
        skipped=(),
        quality=QUALITIES["1080p"],
        voice=replace(edition.voice, voice=None),
        captions=False,
        author=None,
        logo=None,
    )
    try:
        drawn = scheduler.quietly.result_of(
            Task(draw_thumbnail, alone, lambda: alone.catalogue().table.get("youtube"))
        )
    except LectureError as error:
        raise LectureError(str(error).replace(f"Chapter '{_SCENE}'", "The thumbnail", 1)) from error
    return drawn.rendered[_SCENE].file


def picture_or_plain(edition: Edition, scheduler: Scheduler) -> Path | None:
    """As `thumbnail_picture`, but a mistake in the scene is only a warning, so that the video is kept."""
    try:
        return thumbnail_picture(edition, scheduler)
    except LectureError as error:
        scheduler.settings.warn(f"{error}\nA plain thumbnail takes its place.")
        return None


def write_branded(edition: Edition, picture: Path | None, target: Path) -> None:
    from metric_lectures.publish.youtube.thumbnail import write_thumbnail  # --help has no use for Pillow.

    write_thumbnail(
        target,
        picture,
        title=edition.catalogue().title,
        theme=edition.theme,
        author=edition.author,
        logo=edition.logo,
        matrix=edition.matrix,
    )
