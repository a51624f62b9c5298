"""The inside of a worker process: it takes pickled jobs on stdin and answers on stdout."""

import gc
import os
import pickle
import sys
import threading
from collections.abc import Callable
from configparser import ConfigParser
from contextlib import suppress
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from queue import SimpleQueue
from tempfile import mkdtemp
from types import ModuleType
from typing import Any, BinaryIO, Generic, TypeVar

import psutil

from metric_lectures.model.chapter_list import ChapterEntry
from metric_lectures.model.edition import Edition
from metric_lectures.model.layers import reporting_fallbacks_to
from metric_lectures.rendering.assignment import Assignment
from metric_lectures.rendering.failure import describe_failure
from metric_lectures.support.option_names import naming_style

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Job(Generic[T]):
    """The task and its result must be picklable. `beat` is for a task that draws no more than that.

    `part_of` tells the job apart from others on a chapter of the same name. `effort` is the time that it
    takes, as a share of what the chapter's video would.
    """

    task: Callable[[Assignment], T]
    edition: Edition
    chapter: ChapterEntry
    beat: str | None = None
    part_of: str = ""
    effort: float = 1
    names_keywords: bool = field(default_factory=lambda: naming_style().get())  # As the parent's messages do.

    @property
    def name(self) -> str:
        return f"{self.chapter.stem} of {self.part_of}" if self.part_of else self.chapter.stem


@dataclass(frozen=True)
class News:
    content: Any


@dataclass(frozen=True)
class Done:
    result: Any


@dataclass(frozen=True)
class Failed:
    message: str


def serve() -> None:
    requests, answers = _private_pipes()
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, jobs), daemon=True).start()

    def answer(message: News | Done | Failed) -> None:
        try:
            answers.write(pickle.dumps(message))
            answers.flush()
        except OSError:
            kill_with_children(os.getpid())

    gc.disable()  # Manim stays for good, so no collection need search its objects, now or later.
    manim = _import_manim()
    gc.freeze()
    gc.enable()
    while True:
        job = None
        try:
            job = pickle.loads(jobs.get())
            naming_style().set(job.names_keywords)
            work = Assignment(job.edition, job.chapter, Path(mkdtemp()), lambda news: answer(News(news)))
            # What one chapter configures must not reach the next.
            with manim.tempconfig({}), reporting_fallbacks_to(_print_warning):
                outcome: Done | Failed = Done(job.task(work))
        except BaseException as error:  # A chapter may even call sys.exit().
            outcome = Failed(describe_failure(error, job.chapter.folder if job else None))
        sys.stdout.flush()
        answer(outcome)
        # Manim remembers an SVG by its file name, so it would miss an edit and not open the file again.
        manim.mobject.svg.svg_mobject.SVG_HASH_TO_MOB_MAP.clear()
        gc.collect()  # Scenes are full of cycles, and the next one should not start on top of this.


def _print_warning(message: str) -> None:
    print(f"Warning: {message}", file=sys.stderr)


def kill_with_children(pid: int) -> None:
    """Kill a worker, with any speech program that it has started."""
    with suppress(psutil.Error):
        worker = psutil.Process(pid)
        for process in [*worker.children(recursive=True), worker]:
            with suppress(psutil.Error):
                process.kill()


def _import_manim() -> ModuleType:
    """Import Manim without the `manim.cfg` files that it reads in the working folder and the user's home.

    Either could change a picture unknown to the cache, and Manim has no switch against them. It reads only
    these two with `read`.
    """
    ConfigParser.read = lambda *files, **options: []  # type: ignore[method-assign]
    try:
        return import_module("manim")
    finally:
        del ConfigParser.read  # Its base class has the real one.


def _private_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Take over stdin and stdout, so that whatever a chapter prints goes to stderr."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return pipes


def _listen(requests: BinaryIO, jobs: SimpleQueue[bytes]) -> None:
    """Queue each job that arrives. The pipe closes however the parent ends, and then this worker ends."""
    try:
        while True:
            jobs.put(pickle.load(requests))
    finally:
        kill_with_children(os.getpid())
