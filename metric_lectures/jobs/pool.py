"""Running chapter jobs in worker processes, none of which outlives the call.

Each thread of the executor drives one process. `ProcessPoolExecutor` could neither say whose worker crashed
nor stop a job that is running. Workers are reused, since importing Manim takes seconds.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from tempfile import TemporaryDirectory
from typing import Any, Protocol, TypeVar

from metric_lectures.jobs.worker import Done, Failed, kill_family
from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import ChapterEntry
from metric_lectures.support.errors import LectureError

# Ctrl-C reaches the whole process group. Only the parent acts on it, by killing the workers.
_BOOTSTRAP = (
    "import signal, sys; signal.signal(signal.SIGINT, signal.SIG_IGN); sys.path[:] = sys.argv[1:]; "
    "from metric_lectures.jobs.worker import serve; serve()"
)
# There is a worker for every core already.
_ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)


class Job(Protocol):
    """A small picklable value. What `run` returns must be picklable too."""

    @property
    def edition(self) -> Edition: ...

    @property
    def chapter(self) -> ChapterEntry: ...

    def run(self, on_frames: Callable[[int], None]) -> Any: ...


J = TypeVar("J", bound=Job)


@contextmanager
def running(
    jobs: Sequence[J],
    workers: int,
    on_frames: Callable[[J, int], None] = lambda job, frames: None,
    workspace: Path | None = None,
) -> Iterator[Iterator[tuple[J, Any]]]:
    """Start the jobs in order, and give each with its result as it finishes. A failure ends them all."""
    idle: SimpleQueue[_Worker] = SimpleQueue()

    def run(job: J) -> Any:
        worker = idle.get()
        try:
            return worker.run(job, partial(on_frames, job))
        finally:
            idle.put(worker)

    def results() -> Iterator[tuple[J, Any]]:
        while futures:
            # The timeout lets Windows deliver Ctrl-C.
            finished, _ = wait(futures, timeout=0.25, return_when=FIRST_COMPLETED)
            for future in [future for future in futures if future in finished]:
                yield futures.pop(future), future.result()

    count = max(1, min(workers, len(jobs)))
    with ThreadPoolExecutor(count) as executor, ExitStack() as stack:
        # Killed workers cannot tidy up after themselves.
        temporary = stack.enter_context(TemporaryDirectory(dir=workspace, ignore_cleanup_errors=True))
        for _ in jobs[:count]:
            worker = _Worker(temporary)
            stack.callback(worker.stop)
            idle.put(worker)
        stack.callback(executor.shutdown, wait=False, cancel_futures=True)
        futures = {executor.submit(run, job): job for job in jobs}
        yield results()


class _Worker:
    def __init__(self, temporary: str) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _BOOTSTRAP, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | _ONE_THREAD | {"TMPDIR": temporary},
        )
        assert self._process.stdin and self._process.stdout
        self._requests, self._answers = self._process.stdin, self._process.stdout

    def run(self, job: Job, on_frames: Callable[[int], None]) -> Any:
        try:
            # Pickled twice, so that the imports it needs happen in the worker's main thread.
            pickle.dump(pickle.dumps(job), self._requests)
            self._requests.flush()
            while not isinstance(answer := pickle.load(self._answers), Done | Failed):
                on_frames(answer.frames)
        except (EOFError, BrokenPipeError, pickle.UnpicklingError):
            status = self._process.wait()
            how = f"was killed by signal {-status}" if status < 0 else f"ended with status {status}"
            answer = Failed(f"Its worker {how}. If memory ran out, try a lower --jobs.")
        if isinstance(answer, Failed):
            raise LectureError(f"Chapter '{job.chapter.id}' failed. {answer.message}")
        return answer.result

    def stop(self) -> None:
        if self._process.poll() is None:
            kill_family(self._process.pid)
        self._process.wait()
        for pipe in (self._requests, self._answers):
            with suppress(OSError):
                pipe.close()
