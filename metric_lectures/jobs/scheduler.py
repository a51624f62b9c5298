"""The one driver of the pool: it orders jobs, shows their progress, and spares those that the cache has."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from math import ceil
from pathlib import Path
from typing import Any, TypeVar

from metric_lectures.jobs.beats import expected_frames
from metric_lectures.jobs.cache import RenderCache
from metric_lectures.jobs.cache_key import chapter_keys, digest, still_holds
from metric_lectures.jobs.capacity import default_workers
from metric_lectures.jobs.pool import Pool
from metric_lectures.jobs.settings import Settings, unseen
from metric_lectures.jobs.worker import Job
from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import ChapterEntry
from metric_lectures.narration.voices.choosing import PreparedVoice
from metric_lectures.rendering.assignment import Assignment
from metric_lectures.rendering.tasks import Rendered
from metric_lectures.support.atomic import require_writable

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Task:
    """A task for each chapter of an edition. `purpose` gives what else its result depends on.

    `beat`, `part_of` and `effort` are those of each `Job`. A cached result of `or_else` serves as well.
    """

    task: Callable[[Assignment], Rendered]
    edition: Edition
    purpose: Callable[[], object]
    voice: PreparedVoice | None = None
    beat: str | None = None
    part_of: str = ""
    effort: float = 1
    or_else: "Task | None" = None

    def current_keys(self, cache_dir: Path) -> dict[str, str]:
        keys = chapter_keys(self.edition, self.voice, cache_dir)
        return {id_: digest(key, self.purpose(), self.beat) for id_, key in keys.items()}

    def job(self, chapter: ChapterEntry) -> Job[Rendered]:
        return Job(self.task, self.edition, chapter, self.beat, self.part_of, self.effort)


@dataclass(frozen=True)
class Batch:
    """By chapter id, in the lecture's order. `rebuilt` are those that the cache did not have."""

    rendered: dict[str, Rendered]
    keys: dict[str, str]
    rebuilt: tuple[str, ...]


@dataclass(frozen=True)
class Scheduler:
    settings: Settings
    cache: RenderCache
    workspace: Path
    pool: Pool

    @property
    def quietly(self) -> "Scheduler":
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
        frames = {job: ceil(job.effort * expected_frames(job.edition, job.chapter, job.beat)) for job in jobs}
        results: dict[Job[T], T] = {}
        with self.settings.progress({job.name: frames[job] for job in jobs}) as progress:

            def finish(job: Job[T], result: T) -> None:
                results[job] = keep(job, result)
                progress.finish(job.name)

            self.pool.run(
                # Longest first, so that no worker is left with a long chapter when the others have finished.
                sorted(jobs, key=lambda job: -frames[job]),
                self.settings.jobs or min(default_workers(job.edition) for job in jobs),
                on_news=lambda job, news: (on_news or partial(progress.advance, job.name))(news),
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
        """One order by itself."""
        return self.fill([Task(task, edition, purpose, voice, beat)])[0]

    def fill(self, orders: Sequence[Task]) -> list[Batch]:
        """Run each order on the chapters that have changed, in one queue, so that no worker waits between."""
        keys = {order: order.current_keys(self.cache.folder) for order in orders}
        found = {order: self._find(keys[order]) for order in orders}
        for order in orders:
            if order.or_else:
                found[order] |= self._find(order.or_else.current_keys(self.cache.folder))
        jobs = {
            order.job(chapter): order
            for order in orders
            for chapter in order.edition.chapters
            if chapter.id not in found[order]
        }

        def keep(job: Job[Rendered], result: Rendered) -> Rendered:
            order, id_ = jobs[job], job.chapter.id
            holds = still_holds(id_, keys[order][id_], partial(order.current_keys, self.cache.folder))
            found[order][id_] = self.cache.keep(keys[order][id_] if holds else None, result)
            return found[order][id_]

        self.run(list(jobs), keep)
        self.cache.forget_unused()
        return [
            Batch(
                {id_: found[order][id_] for id_ in keys[order]},
                keys[order],
                tuple(job.chapter.id for job in jobs if jobs[job] is order),
            )
            for order in orders
        ]

    def _find(self, keys: dict[str, str]) -> dict[str, Rendered]:
        if self.settings.force:
            return {}
        return {id_: hit for id_, key in keys.items() if (hit := self.cache.find(key))}


@contextmanager
def open_workshop(settings: Settings) -> Iterator[Scheduler]:
    """Until the block ends, workers stay warm, the jobs' files stay, and the cache cannot be cleared."""
    require_writable(settings.cache_dir, "--cache-dir")
    cache = RenderCache(settings.cache_dir)
    with cache.workspace() as workspace, closing(Pool(workspace)) as pool:
        yield Scheduler(settings, cache, workspace, pool)
