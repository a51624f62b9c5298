"""The inside of a worker process: it takes pickled tasks on stdin and answers on stdout."""

import gc
import os
import pickle
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any, BinaryIO

import psutil

from metric_lectures.jobs.failure import describe_failure


@dataclass(frozen=True)
class Progress:
    frames: int


@dataclass(frozen=True)
class Done:
    result: Any


@dataclass(frozen=True)
class Failed:
    message: str


def serve() -> None:
    requests, answers = _private_pipes()
    tasks: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, tasks), daemon=True).start()

    def answer(message: Progress | Done | Failed) -> None:
        try:
            answers.write(pickle.dumps(message))
            answers.flush()
        except OSError:
            kill_family(os.getpid())

    while True:
        job = None
        try:
            job = pickle.loads(tasks.get())
            outcome: Done | Failed = Done(job.run(lambda frames: answer(Progress(frames))))
        except BaseException as error:  # A chapter may even call sys.exit().
            outcome = Failed(describe_failure(error, job.edition.lecture.folder if job else None))
        sys.stdout.flush()
        answer(outcome)
        gc.collect()  # Scenes are full of cycles, and the next one should not start on top of this.


def kill_family(pid: int) -> None:
    """Kill a worker, with any speech program that it has started."""
    with suppress(psutil.Error):
        worker = psutil.Process(pid)
        for process in [*worker.children(recursive=True), worker]:
            with suppress(psutil.Error):
                process.kill()


def _private_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Take over stdin and stdout, so that whatever a chapter prints goes to stderr."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return pipes


def _listen(requests: BinaryIO, tasks: SimpleQueue[bytes]) -> None:
    """The pipe closes when the parent ends, however it ends. Then so do we."""
    try:
        while True:
            tasks.put(pickle.load(requests))
    finally:
        kill_family(os.getpid())
