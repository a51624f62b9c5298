"""An edition's chapter videos, spoken by its voice."""

from dataclasses import dataclass, replace
from functools import partial

from metric_lectures.jobs.cache import RenderCache
from metric_lectures.jobs.workshop import Batch, Workshop
from metric_lectures.make.script import gather_script
from metric_lectures.model.edition import NO_VOICE, Edition
from metric_lectures.narration.takes import with_recordings
from metric_lectures.narration.voices import PreparedVoice, prepare_voice
from metric_lectures.render.tasks import draw_video


@dataclass(frozen=True)
class Chapters:
    """`edition` is the one really made, which is silent if the default voice could not be had."""

    edition: Edition
    voice: PreparedVoice
    videos: Batch


def render_chapters(edition: Edition, shop: Workshop, beat: str | None = None) -> Chapters:
    catalogue, settings = edition.catalogue(), shop.settings
    for chapter in edition.chapters:
        catalogue.chapter_title(chapter.id)  # Else missed only when the chapter has been drawn.
    # A forced render speaks into its workspace, and the cache adopts that speech afterwards.
    speech = shop.workspace if settings.force else shop.cache.folder
    voice = prepare_voice(edition.voice, catalogue, speech, settings.warn)
    if edition.voice.recordings:
        voice = with_recordings(
            voice, gather_script(edition, shop), catalogue, settings.warn, edition.data_digest
        )
    edition = replace(edition, voice=NO_VOICE) if voice.is_silent else edition
    task = partial(draw_video, voice=voice, beat=beat)
    videos = shop.cached(task, edition, purpose=lambda: "video", voice=voice, beat=beat)
    shop.cache.adopt_speech(RenderCache(shop.workspace))
    return Chapters(edition, voice, videos)
