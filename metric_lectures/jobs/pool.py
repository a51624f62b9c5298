"""Running jobs in worker processes, none of which outlives its pool.

Each thread of the executor drives one process. `ProcessPoolExecutor` could neither say whose worker crashed
nor stop a job that is running. Workers are reused, since importing Manim takes seconds.
"""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager, suppress
from contextvars import copy_context
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TypeVar

from metric_lectures.jobs.worker import Done, Failed, Job, kill_with_children
from metric_lectures.support.errors import LectureError
from metric_lectures.support.option_names import option_name
from metric_lectures.support.threads import ONE_THREAD

# Ctrl-C reaches the whole process group. Only the parent acts on it, by killing the workers.
_BOOTSTRAP = (
    "import signal, sys; signal.signal(signal.SIGINT, signal.SIG_IGN); sys.path[:] = sys.argv[1:]; "
    "from metric_lectures.jobs.worker import serve; serve()"
)
# Left to itself, Linux's malloc strands the voice's large buffers among a scene's small ones, and a worker
# grows by half. This maps large buffers apart, in huge pages so that mapping them is cheap.
_ALLOCATOR = {
    "GLIBC_TUNABLES": ":".join(
        f"glibc.malloc.{setting}"
        for setting in (f"mmap_threshold={4 * 2**20}", f"trim_threshold={32 * 2**20}", "hugetlb=1")
    )
}

T = TypeVar("T")


class Pool:
    """Killed workers cannot tidy up after themselves, so their temporary files go in `workspace`."""

    def __init__(self, workspace: Path) -> None:
        self._workspace = workspace
        self._workers: list[_Worker] = []

    def run(
        self,
        jobs: Sequence[Job[T]],
        workers: int,
        on_news: Callable[[Job[T], Any], None],
        on_result: Callable[[Job[T], T], None],
    ) -> None:
        """Start the jobs in order, and report each result as it arrives. A failure ends them all."""
        idle: SimpleQueue[_Worker] = SimpleQueue()

        def run(job: Job[T]) -> T:
            worker = idle.get()
            try:
                return worker.run(job, partial(on_news, job))
            finally:
                idle.put(worker)

        count = min(workers, len(jobs))
        for worker in self._ready_workers(count):
            idle.put(worker)
        with ThreadPoolExecutor(count) as executor:
            futures = {}
            try:
                futures = {executor.submit(copy_context().run, run, job): job for job in jobs}
                while futures:
                    # The timeout lets Windows deliver Ctrl-C.
                    finished, _ = wait(futures, timeout=0.25, return_when=FIRST_COMPLETED)
                    for future in [future for future in futures if future in finished]:
                        on_result(futures.pop(future), future.result())
            except BaseException as error:
                executor.shutdown(wait=False, cancel_futures=True)
                if futures or not isinstance(error, LectureError):  # Else nobody is busy, and all stay warm.
                    self.close()
                raise

    def close(self) -> None:
        while self._workers:
            self._workers.pop().stop()

    def _ready_workers(self, count: int) -> list["_Worker"]:
        if not all(worker.is_alive for worker in self._workers):
            self.close()
        with _ctrl_c_held_back():
            self._workers += [_Worker(self._workspace) for _ in range(count - len(self._workers))]
        return self._workers[:count]


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Block Ctrl-C while workers start. They inherit the block, so it holds from their first moment."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


class _Worker:
    def __init__(self, workspace: Path) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _BOOTSTRAP, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=_ALLOCATOR | os.environ | ONE_THREAD | {"TMPDIR": str(workspace)},
        )
        assert self._process.stdin and self._process.stdout
        self._requests, self._answers = self._process.stdin, self._process.stdout

    def run(self, job: Job[T], on_news: Callable[[Any], None]) -> T:
        try:
            # Pickled twice, so that the imports it needs happen in the worker's main thread.
            pickle.dump(pickle.dumps(job), self._requests)
            self._requests.flush()
            while not isinstance(answer := pickle.load(self._answers), Done | Failed):
                on_news(answer.content)
        except (EOFError, BrokenPipeError, pickle.UnpicklingError):
            status = self._process.wait()
            how = f"was killed by signal {-status}" if status < 0 else f"ended with status {status}"
            answer = Failed(f"Its worker {how}. If memory ran out, try a lower {option_name('jobs')}.")
        if isinstance(answer, Failed):
            whose = f" of {job.part_of}" if job.part_of else ""
            raise LectureError(f"Chapter '{job.chapter.id}'{whose} failed. {answer.message}")
        return answer.result

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def stop(self) -> None:
        if self.is_alive:
            kill_with_children(self._process.pid)
        self._process.wait()
        for pipe in (self._requests, self._answers):
            with suppress(OSError):
                pipe.close()
