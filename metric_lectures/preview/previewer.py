"""Keeps the page's view up to date with the files of a lecture, and draws a beat's video when asked."""

import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from metric_lectures.jobs.file_trace import tracing_files
from metric_lectures.jobs.inputs import state_of
from metric_lectures.jobs.scheduler import Scheduler
from metric_lectures.jobs.worker import Job
from metric_lectures.make.chapters import render_chapters
from metric_lectures.model.chapter_list import ChapterEntry
from metric_lectures.model.edition import Edition
from metric_lectures.model.quality import QUALITIES
from metric_lectures.model.theme import Theme
from metric_lectures.preview.view import PageView, Shot, ViewFeed
from metric_lectures.rendering.assignment import Assignment
from metric_lectures.rendering.failure import describe_failure

_GRACE_SECONDS = 5  # Seconds that outdated work may go on. Killing it sooner would cost more: a cold worker.


@dataclass(frozen=True)
class EditionSource:
    """An edition, and the files that it was made from: the manifest, and those that the options name."""

    edition: Edition
    files: tuple[Path, ...]


def take_shots(work: Assignment, wanted: range) -> int:
    """Send each wanted shot, then the files that the chapter read. Return how many shots it has."""
    from metric_lectures.preview.shot_taker import ShotTaker

    taker = ShotTaker(wanted, work.tell)
    try:
        with tracing_files(work.chapter.folder, [work.folder.parent]) as trace:
            work.dry_run(work.context(observer=taker))
    finally:  # A chapter that fails may be mended by a change to one of those files.
        work.tell(trace.states)
    return taker.count


class Previewer:
    """Pictures and videos each have a worker, so that a save never waits for speech.

    `load` reads the options afresh. It is called again whenever one of its source's files has changed.
    """

    def __init__(
        self,
        source: EditionSource,
        load: Callable[[], EditionSource],
        for_pictures: Scheduler,
        for_videos: Scheduler,
    ) -> None:
        self._load = load
        self._source_files: dict[str, str] = {}
        self._must_load = False
        self._adopt(source)
        self._chapter_files: dict[str, str] = {}
        self._seen: dict[str, tuple[object, str]] = {}
        edition = source.edition
        self.feed = ViewFeed(PageView(edition.chapters[0].id, edition.lang))
        self.chosen = 0  # The index of the shot that the page shows large.
        self._edition = edition
        self._wanted = edition.chapters[0].id, edition.lang
        self._pictures, self._videos = _SharedScheduler(for_pictures), _SharedScheduler(for_videos)
        self._is_outdated = threading.Event()
        self._is_closed = False

    @property
    def theme(self) -> Theme:
        return self._edition.theme

    def show(self, chapter: str, lang: str) -> None:
        self._wanted = chapter, lang
        self._pictures.stop_soon()  # First, or the redrawing that starts next could be the one to stop.
        self._is_outdated.set()

    def saved(self, files: set[Path]) -> None:
        """Redraw, and turn to the chapter or language that was saved."""
        self._videos.stop_soon()
        lecture, (chapter, lang) = self._edition.lecture, self._wanted
        chapters = [entry.id for entry in self._edition.chapters if entry.file in files]
        languages = [code for code in lecture.languages if lecture.folder / f"{code}.toml" in files]
        self.show(_preferring(chapter, chapters), _preferring(lang, languages))

    def changed_inputs(self) -> set[Path]:
        """The files in use outside the lecture's folder that have changed. Each change is given once."""
        changed = set()
        for path, state_when_read in (self._chapter_files | self._source_files).items():
            if Path(path).resolve().is_relative_to(self._edition.lecture.folder):
                continue
            stamp = _stamp(path)
            last_stamp, last_state = self._seen.get(path, (None, state_when_read))
            if path not in self._seen or stamp != last_stamp:
                self._seen[path] = stamp, (state := state_of(path))
                if state != last_state:
                    changed.add(Path(path))
        return changed

    def video(self, beat: str) -> bytes:
        """The beat of the chapter on show, as an MP4 with its sound."""
        chapter = self.feed.view.chapter
        with self._videos.turn() as scheduler:
            edition = replace(self._edition, selected=(chapter,))
            return render_chapters(edition, scheduler, beat).videos.rendered[chapter].file.read_bytes()

    def keep_drawing(self) -> None:
        """Redraw whenever the view is outdated, until `close`."""
        while self._is_outdated.wait() and not self._is_closed:
            self._is_outdated.clear()
            view = self.feed.view
            self.feed.change(
                drawing=view.drawing + 1, is_busy=True, outdated=frozenset(range(len(view.shots)))
            )
            try:
                self._draw()
            except Exception as error:  # Whatever was saved, the next save must be heard.
                if not self._is_outdated.is_set():
                    mistake = describe_failure(error, self._edition.lecture.folder)
                    self.feed.change(is_busy=False, mistake=mistake)

    def close(self) -> None:
        self._is_closed = True
        self._is_outdated.set()

    def _draw(self) -> None:
        feed, (chapter, lang) = self.feed, self._wanted
        if self._must_load or any(state_of(path) != state for path, state in self._source_files.items()):
            self._must_load = True  # Until it succeeds, since the mistake may be mended in any file.
            self._adopt(self._load())
        # The chapter or the language on show may have been renamed or removed.
        lecture = self._source.edition.lecture
        listed = {entry.id for entry in lecture.chapters}
        if lang not in {*lecture.languages, self._source.edition.lang}:
            lang = lecture.default_language
        self._edition = edition = replace(
            self._source.edition,
            quality=QUALITIES["draft"],
            lang=lang,
            selected=tuple(id_ for id_ in self._edition.selected if id_ in listed),
        )
        ids = tuple(entry.id for entry in edition.chapters)
        chapter = _preferring(chapter, ids)
        feed.change(
            chapter=chapter,
            lang=edition.lang,
            title=lecture.name,
            chapters=ids,
            languages=tuple(lecture.languages),
            shots=feed.view.shots if chapter == feed.view.chapter else (),
        )
        # The author waits for the chosen shot, so those before it are left for a second dry run.
        first = min(self.chosen, len(feed.view.shots))
        count = self._take(lecture.chapter(chapter), range(first, sys.maxsize))
        feed.change(shots=feed.view.shots[:count], mistake=None)
        if first and not self._is_outdated.is_set():
            self._take(lecture.chapter(chapter), range(first))
        feed.change(is_busy=self._is_outdated.is_set())

    def _take(self, chapter: ChapterEntry, wanted: range) -> int:
        job = Job(partial(take_shots, wanted=wanted), self._edition, chapter)
        with self._pictures.turn() as scheduler:
            return scheduler.run([job], on_news=self._hear)[0]

    def _hear(self, news: tuple[int, Shot, bytes] | dict[str, str]) -> None:
        if isinstance(news, dict):
            self._chapter_files = news
        else:
            self.feed.put(*news)

    def _adopt(self, source: EditionSource) -> None:
        self._source, self._must_load = source, False
        self._source_files = {str(file): state_of(str(file)) for file in source.files}


class _SharedScheduler:
    """Gives a scheduler to one thread at a time, and ends a turn that an endless loop would keep for ever."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler.quietly
        self._lock = threading.Lock()
        self._ending = threading.Lock()  # The next turn must not start a worker while the pool is closing.
        self._finished = threading.Event()
        self._finished.set()

    @contextmanager
    def turn(self) -> Iterator[Scheduler]:
        with self._lock:
            with self._ending:
                self._finished = threading.Event()
            try:
                yield self._scheduler
            finally:
                self._finished.set()

    def stop_soon(self) -> None:
        threading.Thread(target=self._end_unless, args=(self._finished,), daemon=True).start()

    def _end_unless(self, finished: threading.Event) -> None:
        if not finished.wait(_GRACE_SECONDS):
            with self._ending:
                if not finished.is_set():
                    self._scheduler.pool.close()


def _stamp(path: str) -> object:
    """A cheap sign that a file may have changed."""
    try:
        stat = Path(path).stat()
    except OSError:
        return None
    return stat.st_ino, stat.st_size, stat.st_mtime_ns


def _preferring(current: str, choices: Sequence[str]) -> str:
    return current if current in choices or not choices else choices[0]
