"""How many workers this machine, or the container that we are in, has room for."""

import math
import os
from pathlib import Path

import psutil

from metric_lectures.model.edition import Edition
from metric_lectures.model.voice_choice import KOKORO, split_engine

_CGROUP = Path("/sys/fs/cgroup")
_BYTES_PER_WORKER = 600_000_000
_BYTES_FOR_KOKORO = 1_000_000_000
_BYTES_PER_PIXEL = 200  # Mostly the frames that x264 holds.


def default_workers(edition: Edition) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    memory = psutil.virtual_memory().available
    if quota := _limit("cpu.max"):
        cores = min(cores, math.ceil(quota[0] / quota[1]))
    if allowed := _limit("memory.max"):
        memory = min(memory, allowed[0])
    needed = _BYTES_PER_WORKER + _BYTES_PER_PIXEL * edition.quality.width * edition.quality.height
    if split_engine(edition.voice.voice or "")[0] == KOKORO:
        needed += _BYTES_FOR_KOKORO
    return max(1, min(cores, memory // needed))


def _limit(name: str) -> list[int]:
    try:
        return [int(word) for word in (_CGROUP / name).read_text().split()]
    except (OSError, ValueError):  # No such file, or "max".
        return []
