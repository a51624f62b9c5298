"""The one driver of the pool: it orders jobs, shows their progress, and spares those that the cache has."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from metric_lectures.jobs.beats import expected_frames
from metric_lectures.jobs.cache import RenderCache
from metric_lectures.jobs.capacity import default_workers
from metric_lectures.jobs.fingerprint import chapter_keys, digest, still_holds
from metric_lectures.jobs.pool import Pool
from metric_lectures.jobs.settings import Settings, unseen
from metric_lectures.jobs.worker import Job
from metric_lectures.model.edition import Edition
from metric_lectures.narration.voices import PreparedVoice
from metric_lectures.render.assignment import Assignment
from metric_lectures.render.tasks import Rendered
from metric_lectures.support.atomic import require_writable

T = TypeVar("T")


@dataclass(frozen=True)
class Batch:
    """By chapter id, in the lecture's order. `rebuilt` are those that the cache did not have."""

    rendered: dict[str, Rendered]
    keys: dict[str, str]
    rebuilt: tuple[str, ...]


@dataclass(frozen=True)
class Workshop:
    settings: Settings
    cache: RenderCache
    workspace: Path
    pool: Pool

    @property
    def quietly(self) -> "Workshop":
        """For work that is only a step on the way, and so shows no progress."""
        return replace(self, settings=replace(self.settings, progress=unseen))

    def run(
        self,
        jobs: Sequence[Job[T]],
        keep: Callable[[Job[T], T], T] = lambda _, done: done,
        on_news: Callable[[Any], None] | None = None,
    ) -> list[T]:
        """The results in the jobs' order. Each passes through `keep` as soon as it arrives.

        What a task tells goes to `on_news`, or else counts as frames drawn.
        """
        if not jobs:
            return []
        frames = {job: expected_frames(job.edition, job.chapter, job.beat) for job in jobs}
        results: dict[Job[T], T] = {}
        with self.settings.progress({job.chapter.stem: frames[job] for job in jobs}) as progress:

            def finish(job: Job[T], result: T) -> None:
                results[job] = keep(job, result)
                progress.finish(job.chapter.stem)

            self.pool.run(
                # Longest first, so that no worker is left with a long chapter when the others have finished.
                sorted(jobs, key=lambda job: -frames[job]),
                self.settings.jobs or default_workers(jobs[0].edition),
                on_news=lambda job, news: (on_news or partial(progress.advance, job.chapter.stem))(news),
                on_result=finish,
            )
        return [results[job] for job in jobs]

    def cached(
        self,
        task: Callable[[Assignment], Rendered],
        edition: Edition,
        *,
        purpose: Callable[[], object],
        voice: PreparedVoice | None = None,
        beat: str | None = None,
    ) -> Batch:
        """Run the task on each chapter that has changed. `purpose` gives what else its result depends on."""

        def current_keys() -> dict[str, str]:
            keys = chapter_keys(edition, voice, self.cache.folder)
            return {id_: digest(key, purpose(), beat) for id_, key in keys.items()}

        def keep(job: Job[Rendered], result: Rendered) -> Rendered:
            key = keys[job.chapter.id]
            return self.cache.keep(key if still_holds(job.chapter.id, key, current_keys) else None, result)

        keys = current_keys()
        found = {
            id_: hit for id_, key in keys.items() if not self.settings.force and (hit := self.cache.find(key))
        }
        jobs = [Job(task, edition, chapter, beat) for chapter in edition.chapters if chapter.id not in found]
        rebuilt = tuple(job.chapter.id for job in jobs)
        found |= zip(rebuilt, self.run(jobs, keep), strict=True)
        self.cache.forget_unused()
        return Batch({id_: found[id_] for id_ in keys}, keys, rebuilt)


@contextmanager
def open_workshop(settings: Settings) -> Iterator[Workshop]:
    """Until the block ends, workers stay warm, the jobs' files stay, and the cache cannot be cleared."""
    require_writable(settings.cache_dir, "--cache-dir")
    cache = RenderCache(settings.cache_dir)
    with cache.workspace() as workspace, closing(Pool(workspace)) as pool:
        yield Workshop(settings, cache, workspace, pool)
