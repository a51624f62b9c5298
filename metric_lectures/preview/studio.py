"""Keeps the board up to date with the lecture's folder, and draws a beat's video when asked."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from metric_lectures.jobs.scheduler import Scheduler
from metric_lectures.jobs.worker import Job
from metric_lectures.make.chapters import render_chapters
from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import ChapterEntry, Lecture
from metric_lectures.preview.view import Board, View
from metric_lectures.rendering.assignment import Assignment
from metric_lectures.rendering.failure import describe_failure

_PATIENCE = 5  # Seconds that outdated work may go on. Killing it sooner would cost more: a cold worker.


def take_shots(work: Assignment, wanted: range) -> int:
    """Returns how many shots the chapter has. Pictures do not depend on the voice, so nothing is spoken."""
    from metric_lectures.preview.shot_taker import ShotTaker

    taker = ShotTaker(wanted, work.tell)
    work.dry_run(work.production(observer=taker))
    return taker.count


class Studio:
    """Pictures and videos each have a worker, so that a save never waits for speech."""

    def __init__(self, edition: Edition, for_pictures: Scheduler, for_videos: Scheduler) -> None:
        self.board = Board(View(edition.chapters[0].id, edition.lang))
        self.chosen = 0  # The index of the shot that the page shows large.
        self._edition = edition
        self._wanted = edition.chapters[0].id, edition.lang
        self._pictures, self._videos = _Turns(for_pictures), _Turns(for_videos)
        self._is_outdated = threading.Event()
        self._is_closed = False

    def show(self, chapter: str, lang: str) -> None:
        self._wanted = chapter, lang
        self._is_outdated.set()
        self._pictures.lose_patience()

    def saved(self, files: set[Path]) -> None:
        """Redraw, and turn to the chapter or language that was saved."""
        self._videos.lose_patience()
        lecture, (chapter, lang) = self._edition.lecture, self._wanted
        chapters = [entry.id for entry in self._edition.chapters if entry.file in files]
        languages = [code for code in lecture.languages if lecture.folder / f"{code}.toml" in files]
        self.show(_preferring(chapter, chapters), _preferring(lang, languages))

    def video(self, beat: str) -> bytes:
        """The beat of the chapter on show, as an MP4 with its sound."""
        chapter = self.board.view.chapter
        with self._videos.turn() as shop:
            edition = replace(self._edition, selected=(chapter,))
            return render_chapters(edition, shop, beat).videos.rendered[chapter].file.read_bytes()

    def keep_drawing(self) -> None:
        """Runs until `close`."""
        while self._is_outdated.wait() and not self._is_closed:
            self._is_outdated.clear()
            view = self.board.view
            self.board.change(
                drawing=view.drawing + 1, is_busy=True, outdated=frozenset(range(len(view.shots)))
            )
            try:
                self._draw()
            except Exception as error:  # Whatever was saved, the next save must be heard.
                if not self._is_outdated.is_set():
                    mistake = describe_failure(error, self._edition.lecture.folder)
                    self.board.change(is_busy=False, mistake=mistake)

    def close(self) -> None:
        self._is_closed = True
        self._is_outdated.set()

    def _draw(self) -> None:
        board, (chapter, lang) = self.board, self._wanted
        # The chapter or the language on show may have been renamed or removed.
        lecture = Lecture.load(self._edition.lecture.folder)
        listed = {entry.id for entry in lecture.chapters}
        self._edition = edition = replace(
            self._edition,
            lecture=lecture,
            lang=lang if lang in lecture.languages else lecture.default_language,
            selected=tuple(id_ for id_ in self._edition.selected if id_ in listed),
        )
        ids = tuple(entry.id for entry in edition.chapters)
        chapter = _preferring(chapter, ids)
        board.change(
            chapter=chapter,
            lang=edition.lang,
            title=lecture.name,
            chapters=ids,
            languages=tuple(lecture.languages),
            shots=board.view.shots if chapter == board.view.chapter else (),
        )
        # The author waits for the chosen shot, so those before it are left for a second rehearsal.
        first = min(self.chosen, len(board.view.shots))
        count = self._take(lecture.chapter(chapter), range(first, sys.maxsize))
        board.change(shots=board.view.shots[:count], mistake=None)
        if first and not self._is_outdated.is_set():
            self._take(lecture.chapter(chapter), range(first))
        board.change(is_busy=self._is_outdated.is_set())

    def _take(self, chapter: ChapterEntry, wanted: range) -> int:
        job = Job(partial(take_shots, wanted=wanted), self._edition, chapter)
        with self._pictures.turn() as shop:
            return shop.run([job], on_news=lambda news: self.board.put(*news))[0]


class _Turns:
    """Gives a workshop to one thread at a time, and ends a turn that an endless loop would keep for ever."""

    def __init__(self, shop: Scheduler) -> None:
        self._shop = shop.quietly
        self._lock = threading.Lock()
        self._finished = threading.Event()
        self._finished.set()

    @contextmanager
    def turn(self) -> Iterator[Scheduler]:
        with self._lock:
            self._finished = threading.Event()
            try:
                yield self._shop
            finally:
                self._finished.set()

    def lose_patience(self) -> None:
        threading.Thread(target=self._end_unless, args=(self._finished,), daemon=True).start()

    def _end_unless(self, finished: threading.Event) -> None:
        if not finished.wait(_PATIENCE):
            self._shop.pool.close()


def _preferring(current: str, choices: list[str] | tuple[str, ...]) -> str:
    return current if current in choices or not choices else choices[0]
