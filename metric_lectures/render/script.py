"""An edition's script. Only the scenes know its numbers, so chapters are rehearsed, and the result cached."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from metric_lectures.jobs.capacity import default_workers
from metric_lectures.jobs.fingerprint import chapter_keys, digest, still_holds
from metric_lectures.jobs.pool import running
from metric_lectures.model.edition import NO_VOICE, Edition
from metric_lectures.model.lecture import ChapterEntry
from metric_lectures.model.quality import QUALITIES
from metric_lectures.narration.narrator import SilentNarrator
from metric_lectures.narration.script import ChapterScript
from metric_lectures.narration.takes import with_recordings
from metric_lectures.narration.voices import PreparedVoice, Warn, prepare_voice


@dataclass(frozen=True)
class _ScriptJob:
    edition: Edition
    chapter: ChapterEntry

    def run(self, on_frames: Callable[[int], None]) -> list[tuple[str, list[str]]]:
        from metric_lectures.render.rehearsal import rehearse

        production = self.edition.production(self.chapter, SilentNarrator(self.edition.lang))
        record = rehearse(self.chapter.file, production, self.edition.quality).record
        return [(beat.id, [sentence.text for sentence in beat.sentences]) for beat in record.beats]


def gather_script(edition: Edition, cache_dir: Path, jobs: int | None = None) -> list[ChapterScript]:
    catalogue = edition.catalogue()
    titles = {chapter.id: catalogue.chapter_title(chapter.id) for chapter in edition.chapters}
    # The words depend on none of these, so every edition in one language shares one rehearsal.
    plain = replace(
        edition,
        quality=QUALITIES["draft"],
        theme="dark",
        captions=False,
        voice=replace(edition.voice, voice=None),
    )
    silent = prepare_voice(NO_VOICE, catalogue, cache_dir, warn=lambda message: None)

    def current_keys() -> dict[str, str]:
        return {id_: digest("script", key) for id_, key in chapter_keys(plain, silent, cache_dir).items()}

    keys = current_keys()
    beats = {id_: silent.cache.note(key) for id_, key in keys.items()}
    if rehearsals := [_ScriptJob(plain, entry) for entry in edition.chapters if beats[entry.id] is None]:
        with running(rehearsals, jobs or default_workers(plain.quality)) as results:
            for job, result in results:
                id_ = job.chapter.id
                beats[id_] = result
                if still_holds(id_, keys[id_], current_keys):
                    silent.cache.keep_note(keys[id_], result)
    return [ChapterScript.of(id_, title, beats[id_]) for id_, title in titles.items()]


def with_takes(
    voice: PreparedVoice, edition: Edition, cache_dir: Path, warn: Warn, jobs: int | None = None
) -> PreparedVoice:
    """The voice to render with. If it has recordings, missing and outdated takes are an error here."""
    if voice.choice.recordings is None:
        return voice
    return with_recordings(voice, gather_script(edition, cache_dir, jobs), edition.catalogue(), warn)
