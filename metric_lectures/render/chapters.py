"""An edition's chapter videos: from the cache where it has them, and from workers where it does not."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from metric_lectures.jobs.cache import RenderCache, Rendered
from metric_lectures.jobs.capacity import default_workers
from metric_lectures.jobs.fingerprint import chapter_keys, digest, still_holds
from metric_lectures.jobs.pool import running
from metric_lectures.jobs.progress import RenderProgress
from metric_lectures.model.edition import NO_VOICE, Edition
from metric_lectures.model.timeline import ChapterRecord
from metric_lectures.narration.voices import PreparedVoice, prepare_voice
from metric_lectures.render.beats import expected_frames
from metric_lectures.render.job import ChapterJob
from metric_lectures.render.script import with_takes
from metric_lectures.support.atomic import require_writable


@dataclass(frozen=True)
class RenderSettings:
    """How a render goes about its work. Nothing here changes the picture or the sound."""

    cache_dir: Path
    warn: Callable[[str], None]
    out: Path | None = None
    jobs: int | None = None
    force: bool = False

    def writable_folder(self, edition: Edition) -> Path:
        """The output folder, once both it and the cache are known to be writable."""
        folder = self.out or edition.default_folder
        require_writable(folder, "--out")
        require_writable(self.cache_dir, "--cache-dir")
        return folder


@dataclass(frozen=True)
class Chapters:
    """`edition` is the one really made, which is silent if the default voice could not be had."""

    edition: Edition
    voice: PreparedVoice
    folder: Path
    keys: dict[str, str]
    rendered: dict[str, Rendered]
    rebuilt: tuple[str, ...]


@contextmanager
def rendered_chapters(
    edition: Edition, settings: RenderSettings, beat: str | None = None
) -> Iterator[Chapters]:
    """The videos are in the cache, which cannot be cleared until the block ends."""
    settings.writable_folder(edition)
    catalogue = edition.catalogue()
    for chapter in edition.chapters:
        catalogue.chapter_title(chapter.id)  # Else missed only when the chapter has been drawn.
    cache = RenderCache(settings.cache_dir)
    with cache.workspace() as workspace:
        # A forced render speaks into its workspace, and the cache adopts that speech afterwards.
        voice = _voice(edition, workspace if settings.force else cache.folder, settings)
        edition = replace(edition, voice=NO_VOICE) if voice.is_silent else edition

        def current_keys() -> dict[str, str]:
            return {id_: digest(key, beat) for id_, key in chapter_keys(edition, voice, cache.folder).items()}

        keys = current_keys()
        rendered = {
            id_: found for id_, key in keys.items() if not settings.force and (found := cache.find(key))
        }
        jobs = [
            ChapterJob(edition, chapter, voice, workspace / f"{chapter.number}.part", beat)
            for chapter in edition.chapters
            if chapter.id not in rendered
        ]

        def keep(job: ChapterJob, record: ChapterRecord) -> None:
            id_ = job.chapter.id
            key = keys[id_] if still_holds(id_, keys[id_], current_keys) else None
            rendered[id_] = cache.keep(key, record, job.video)

        if jobs:
            _run(jobs, settings.jobs or default_workers(edition.quality), workspace, keep)
        cache.adopt_speech(RenderCache(workspace))
        cache.forget_unused()
        in_order = {chapter.id: rendered[chapter.id] for chapter in edition.chapters}
        folder = settings.out or edition.default_folder
        yield Chapters(edition, voice, folder, keys, in_order, tuple(job.chapter.id for job in jobs))


def _voice(edition: Edition, cache_dir: Path, settings: RenderSettings) -> PreparedVoice:
    voice = prepare_voice(edition.voice, edition.catalogue(), cache_dir, settings.warn)
    return with_takes(voice, edition, cache_dir, settings.warn, settings.jobs)


def _run(
    jobs: list[ChapterJob], workers: int, workspace: Path, keep: Callable[[ChapterJob, ChapterRecord], None]
) -> None:
    """Longest first, so that no worker is left with a long chapter when the others have finished."""
    catalogue, fps = jobs[0].edition.catalogue(), jobs[0].edition.quality.fps
    expected = {job.chapter.stem: expected_frames(catalogue, job.chapter.id, job.beat, fps) for job in jobs}
    jobs = sorted(jobs, key=lambda job: -expected[job.chapter.stem])
    with (
        RenderProgress(expected) as progress,
        running(jobs, workers, lambda job, n: progress.advance(job.chapter.stem, n), workspace) as results,
    ):
        for job, record in results:
            keep(job, record)
            progress.finish(job.chapter.stem)
