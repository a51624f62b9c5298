"""How far a render has come, and how long it may still take."""

from __future__ import annotations

import threading
import time
from collections.abc import Mapping

from rich import progress
from rich.console import Console

from metric_lectures.jobs.settings import Progress
from metric_lectures.model.timeline import clock

_ALMOST = 0.97  # Lengths are estimates, so only a finished chapter counts in full.
_SECONDS_BEFORE_GUESSING = 2


class ProgressMeter(Progress):
    def __init__(self, expected_frames: Mapping[str, int]) -> None:
        self._expected = expected_frames
        self._drawn = dict.fromkeys(expected_frames, 0)
        self._finished: set[str] = set()
        self._first_frame_time: float | None = None
        self._lock = threading.Lock()

    def show(self) -> None:
        """Called after each change, by one thread at a time."""

    def advance(self, name: str, frames: int) -> None:
        with self._lock:
            self._first_frame_time = self._first_frame_time or time.monotonic()
            self._drawn[name] += frames
            self.show()

    def finish(self, name: str) -> None:
        self._finished.add(name)
        self.advance(name, 0)

    def status(self) -> str:
        return ", ".join(filter(None, [f"{len(self._finished)} of {len(self._drawn)}", self.time_left()]))

    def share(self) -> float:
        done = sum(
            expected if name in self._finished else min(self._drawn[name], expected * _ALMOST)
            for name, expected in self._expected.items()
        )
        return done / sum(self._expected.values())

    def time_left(self) -> str:
        """From the average pace so far, because holds and sweeps make the recent pace swing widely."""
        share, elapsed = self.share(), time.monotonic() - (self._first_frame_time or 0)
        if elapsed < _SECONDS_BEFORE_GUESSING or not 0 < share < 1:
            return ""
        return f"about {clock(round(elapsed * (1 - share) / share))} left"


class ProgressBar(ProgressMeter):
    """On stderr: a bar in a terminal, and a line for each chapter anywhere."""

    def __init__(self, expected_frames: Mapping[str, int]) -> None:
        super().__init__(expected_frames)
        self._console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
        self._bar = progress.Progress(
            progress.TextColumn("Working"),
            progress.BarColumn(),
            progress.TaskProgressColumn(),
            progress.TextColumn("{task.description}", markup=False),
            console=self._console,
            transient=True,
            refresh_per_second=4,
            disable=not self._console.is_interactive,
        )
        self._task = self._bar.add_task("", total=1)

    def __enter__(self) -> ProgressBar:
        self._bar.start()
        return self

    def __exit__(self, *error: object) -> None:
        if not self._bar.disable:
            self._bar.stop()

    def show(self) -> None:
        self._bar.update(self._task, completed=self.share(), description=self.time_left())

    def finish(self, name: str) -> None:
        super().finish(name)
        self._console.print(f"Finished {name} ({self.status()})")
