"""An edition's chapter videos, spoken by its voice."""

from dataclasses import dataclass, replace
from functools import partial

from metric_lectures.jobs.scheduler import Batch, Scheduler, Task
from metric_lectures.make.script import gather_script
from metric_lectures.make.silence import require_no_narration
from metric_lectures.model.edition import NO_VOICE, Edition
from metric_lectures.model.timeline import Timeline
from metric_lectures.narration.recordings.takes import with_recordings
from metric_lectures.narration.voices.choosing import PreparedVoice, prepare_voice
from metric_lectures.rendering.tasks import draw_video, take_record


@dataclass(frozen=True)
class Chapters:
    """`edition` is the one really made, which is silent if the default voice could not be had."""

    edition: Edition
    voice: PreparedVoice
    videos: Batch

    @classmethod
    def of(cls, task: Task, videos: Batch) -> "Chapters":
        assert task.voice
        return cls(task.edition, task.voice, videos)

    def timeline(self) -> Timeline:
        return Timeline.of(
            (rendered.record for rendered in self.videos.rendered.values()),
            title=self.edition.catalogue().title,
            lang=self.edition.lang,
            fps=self.edition.quality.fps,
            voice_credit=self.voice.credit,
        )


def render_chapters(edition: Edition, scheduler: Scheduler, beat: str | None = None) -> Chapters:
    task = video_task(edition, scheduler, beat)
    return Chapters.of(task, scheduler.result_of(task))


def time_chapters(edition: Edition, scheduler: Scheduler) -> tuple[Edition, Timeline]:
    """The edition that `render_chapters` would make, and its timeline, without drawing anything.

    A chapter whose video is cached gives that record. The rest get a dry run, and their speech is kept.
    """
    videos = video_task(edition, scheduler)
    function = partial(take_record, voice=videos.voice)
    records = scheduler.result_of(replace(videos, function=function, purpose=lambda: "times", or_else=videos))
    return videos.edition, Chapters.of(videos, records).timeline()


def video_task(edition: Edition, scheduler: Scheduler, beat: str | None = None) -> Task:
    """Get the voice ready. Nothing is drawn until the scheduler runs the task."""
    catalogue, settings = edition.catalogue(), scheduler.settings
    # Else a missing title would be noticed only when the chapters have been drawn.
    _ = catalogue.title, [catalogue.chapter_title(chapter.id) for chapter in edition.chapters]
    voice = prepare_voice(edition.voice, catalogue, scheduler.speech_root, settings.warn)
    if edition.voice.recordings:
        voice = with_recordings(
            voice, gather_script(edition, scheduler), catalogue, settings.warn, edition.data_digest
        )
    if voice.is_silent and edition.voice != NO_VOICE:
        edition = replace(edition, voice=NO_VOICE)
        if settings.out:  # Otherwise the silent edition has a folder of its own.
            require_no_narration(settings.out)
    task = partial(draw_video, voice=voice, beat=beat)
    return Task(task, edition, lambda: "video", voice, beat)
