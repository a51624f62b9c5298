"""Runs jobs in the pool: it orders them, shows their progress, and skips those that the cache has."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from math import ceil
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from metric_lectures.jobs.beats import expected_frames
from metric_lectures.jobs.cache import CacheKey, RenderCache
from metric_lectures.jobs.cache_key import chapter_keys, digest, title_key
from metric_lectures.jobs.capacity import default_workers
from metric_lectures.jobs.file_trace import tracing_files
from metric_lectures.jobs.inputs import Inputs
from metric_lectures.jobs.pool import Pool
from metric_lectures.jobs.settings import Settings, no_progress
from metric_lectures.jobs.worker import Job
from metric_lectures.model.chapter_list import ChapterEntry
from metric_lectures.model.edition import Edition
from metric_lectures.model.layers import report_fallback, reporting_fallbacks_to
from metric_lectures.narration.voices.choosing import PreparedVoice
from metric_lectures.rendering.assignment import Assignment
from metric_lectures.rendering.tasks import Rendered
from metric_lectures.support.atomic import require_writable
from metric_lectures.support.errors import LectureError
from metric_lectures.support.outputs import file_digest

T = TypeVar("T")


Traced = tuple[Rendered, Inputs]


@dataclass(frozen=True, eq=False)
class Task:
    """A function to run on each chapter of an edition, whose results are cached.

    `purpose` returns whatever sets these results apart from those of other tasks on the same chapter.
    `beat`, `part_of` and `effort` are passed to each `Job`. A cached result of `or_else` serves as well.
    """

    function: Callable[[Assignment], Rendered]
    edition: Edition
    purpose: Callable[[], object]
    voice: PreparedVoice | None = None
    beat: str | None = None
    part_of: str = ""
    effort: float = 1
    or_else: "Task | None" = None

    def current_keys(self) -> dict[str, CacheKey]:
        keys, purpose = chapter_keys(self.edition, self.voice), self.purpose()
        stagings, title = chapter_keys(self.edition, None, narrated=False), title_key(self.edition)
        return {
            chapter.id: CacheKey(
                file_digest(chapter.file),
                digest(stagings[chapter.id], purpose, self.beat),
                digest(keys[chapter.id], purpose, self.beat),
                title,
            )
            for chapter in self.edition.chapters
        }

    def job(self, chapter: ChapterEntry, key: CacheKey, cache: RenderCache, workspace: Path) -> Job[Traced]:
        function = partial(_with_inputs, self.function, key, cache, workspace)
        return Job(function, self.edition, chapter, self.beat, self.part_of, self.effort)


@dataclass(frozen=True)
class Batch:
    """A task's results by chapter id, in the lecture's order. `rebuilt` are those that the cache lacked.

    Each of `keys` changes whenever its chapter's result does, so whatever is derived can be keyed on them.
    """

    rendered: dict[str, Rendered]
    keys: dict[str, str]
    rebuilt: tuple[str, ...]


@dataclass(frozen=True)
class Scheduler:
    """`workspace` is a folder for this run's unfinished files."""

    settings: Settings
    cache: RenderCache
    workspace: Path
    pool: Pool
    _forgotten: set[str] = field(default_factory=set)

    @property
    def speech_root(self) -> Path:
        """A forced run speaks into its workspace, and the cache takes that speech over at the end."""
        return self.workspace if self.settings.force else self.cache.folder

    @property
    def quietly(self) -> "Scheduler":
        """The same scheduler without a progress bar, for work that only prepares the main job."""
        return replace(self, settings=replace(self.settings, progress=no_progress))

    def run(
        self,
        jobs: Sequence[Job[T]],
        keep: Callable[[Job[T], T], T] = lambda _, done: done,
        on_news: Callable[[Any], None] | None = None,
    ) -> list[T]:
        """The results in the jobs' order. Each passes through `keep` as soon as it arrives.

        Whatever a running job sends goes to `on_news`, or else counts as a number of frames drawn.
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

    def result_of(self, task: Task) -> Batch:
        return self.results_of([task])[0]

    def results_of(self, tasks: Sequence[Task]) -> list[Batch]:
        """Run each task on the chapters that have changed, in one queue, so that no worker waits between."""
        keys = {task: task.current_keys() for task in tasks}
        found = {task: self._find(task, keys[task]) for task in tasks}
        for task in tasks:
            if task.or_else:
                found[task] |= self._find(task.or_else, task.or_else.current_keys())
        jobs = {
            task.job(chapter, keys[task][chapter.id], self.cache, self.workspace): task
            for task in tasks
            for chapter in task.edition.chapters
            if chapter.id not in found[task]
        }

        def keep(job: Job[Traced], result: Traced) -> Traced:
            task, id_, (rendered, inputs) = jobs[job], job.chapter.id, result
            key = keys[task][id_] if _still_holds(task, id_, keys[task][id_], inputs) else None
            found[task][id_] = self.cache.keep(key, rendered, inputs)
            return result

        self.run(list(jobs), keep)
        self.cache.forget_unused()
        for results in found.values():
            for warning in (warning for rendered in results.values() for warning in rendered.warnings):
                report_fallback(warning)
        return [
            Batch(
                {id_: found[task][id_] for id_ in keys[task]},
                {id_: _version(key, found[task][id_]) for id_, key in keys[task].items()},
                tuple(job.chapter.id for job in jobs if jobs[job] is task),
            )
            for task in tasks
        ]

    def _find(self, task: Task, keys: dict[str, CacheKey]) -> dict[str, Rendered]:
        """A forced run first drops every result of these chapters, so that no other product stays stale."""
        for key in keys.values():
            if self.settings.force and key.source not in self._forgotten:
                self._forgotten.add(key.source)
                self.cache.forget_chapter(key)
        chapter = task.edition.lecture.chapter
        return {id_: hit for id_, key in keys.items() if (hit := self.cache.find(key, chapter(id_).folder))}


@contextmanager
def open_scheduler(settings: Settings) -> Iterator[Scheduler]:
    """Until the block ends, workers stay warm, the jobs' files stay, and the cache cannot be cleared."""
    require_writable(settings.cache_dir, "cache_dir")
    cache = RenderCache(settings.cache_dir)
    with cache.workspace() as workspace, closing(Pool(workspace)) as pool:
        yield Scheduler(settings, cache, workspace, pool)
        cache.adopt_speech(RenderCache(workspace))  # Not after a failure, which may leave half an entry.


def _with_inputs(
    function: Callable[[Assignment], Rendered],
    key: CacheKey,
    cache: RenderCache,
    workspace: Path,
    work: Assignment,
) -> Traced:
    folder, title = work.chapter.folder, title_key(work.edition)
    skipped: list[str] = []
    # Only now, since the chapter's inputs may have been saved while the job waited.
    work = replace(work, earlier=cache.find_earlier(key, folder))
    ignored = [workspace, cache.speech, work.folder]
    with tracing_files(folder, ignored) as trace, reporting_fallbacks_to(skipped.append):
        rendered = function(work)
    reads_title = any(key[0] == "lecture" for key in work.used_words)
    inputs = replace(Inputs.of(trace.states, folder), title=title if reads_title else None)
    return replace(rendered, warnings=tuple(dict.fromkeys(skipped))), inputs


def _still_holds(task: Task, chapter_id: str, key: CacheKey, inputs: Inputs) -> bool:
    """If a file was saved during the render, we cannot tell which version the worker read."""
    try:
        folder = task.edition.lecture.chapter(chapter_id).folder
        return task.current_keys()[chapter_id] == key and inputs.are_unchanged(folder)
    except (LectureError, OSError):
        return False


def _version(key: CacheKey, rendered: Rendered) -> str:
    return digest(key.content, key.title, rendered.file.name, msgspec.json.encode(rendered.record))
