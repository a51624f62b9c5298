"""The files under `youtube/`: all that an upload needs besides the video and its subtitles."""

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from metric_lectures.model.edition import Edition
from metric_lectures.model.timeline import Timeline
from metric_lectures.publish.youtube import UploadTexts
from metric_lectures.render.chapters import RenderSettings
from metric_lectures.render.thumbnail_scene import thumbnail_picture
from metric_lectures.support.errors import LectureError
from metric_lectures.support.outputs import Outputs

THUMBNAIL = "youtube/thumbnail.jpg"


def write_kit(edition: Edition, timeline: Timeline, settings: RenderSettings, outputs: Outputs) -> None:
    """Nothing that is wrong with the kit costs the video."""
    _write_texts(edition, timeline, settings.warn, outputs)
    with ExitStack() as stack:
        try:
            picture = stack.enter_context(thumbnail_picture(edition, settings))
        except LectureError as error:
            settings.warn(f"{error}\nA plain thumbnail takes its place.")
            picture = None
        write_signed(edition, picture, outputs)


def write_signed(edition: Edition, picture: Path | None, outputs: Outputs) -> None:
    from metric_lectures.publish.thumbnail import write_thumbnail  # --help has no use for Pillow.

    write_thumbnail(
        outputs.draft(THUMBNAIL),
        picture,
        title=edition.catalogue().title,
        theme=edition.theme,
        author=edition.author,
        logo=edition.logo,
    )


def _write_texts(edition: Edition, timeline: Timeline, warn: Callable[[str], None], outputs: Outputs) -> None:
    texts = UploadTexts(edition.catalogue(), timeline, edition.author, warn)
    for name, text in (
        ("title", texts.title()),
        ("description", texts.description()),
        ("tags", texts.tags()),
    ):
        outputs.write_text(f"youtube/{name}.txt", f"{text}\n")
