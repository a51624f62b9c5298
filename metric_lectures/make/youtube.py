"""The files under `youtube/`: all that an upload needs besides the video and its subtitles."""

from metric_lectures.jobs.scheduler import Scheduler
from metric_lectures.make.thumbnail import THUMBNAIL, picture_or_plain, write_branded
from metric_lectures.model.edition import Edition
from metric_lectures.model.timeline import Timeline
from metric_lectures.publish.youtube.texts import UploadTexts
from metric_lectures.support.outputs import Outputs


def write_kit(edition: Edition, timeline: Timeline, scheduler: Scheduler, outputs: Outputs) -> None:
    """Write the texts and the thumbnail. A mistake in them is a warning, so that the video is kept."""
    write_texts(UploadTexts(edition.catalogue(), timeline, edition.author, scheduler.settings.warn), outputs)
    write_branded(edition, picture_or_plain(edition, scheduler), outputs.draft(THUMBNAIL))


def write_texts(texts: UploadTexts, outputs: Outputs) -> None:
    texts.warn_of_length()
    for name, text in (("title", texts.title), ("description", texts.description), ("tags", texts.tags)):
        outputs.write_text(f"{texts.folder}/{name}.txt", f"{text()}\n")
