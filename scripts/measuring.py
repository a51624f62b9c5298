"""What a command costs as a whole process. Needs Linux or macOS."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import click

PROGRAM = (sys.executable, str(Path(__file__).resolve().with_name("render.py")))
_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float
    peak_bytes: int  # Of the largest single process.
    printed: bytes = b""

    def __str__(self) -> str:
        return f"wall {self.wall:7.1f} s   CPU {self.cpu:7.1f} s   peak {self.peak_bytes / 2**20:5.0f} MiB"


def measure(command: Sequence[str | Path], folder: Path) -> Cost:
    """Run a command in `folder`. Its cost includes that of the processes it starts."""
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as log:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=out, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        out.seek(0)
        printed = out.read()
        if process.returncode:
            log.seek(0)
            output = (printed + log.read())[-2000:].decode(errors="replace")
            raise click.ClickException(f"{' '.join(map(str, command))} failed:\n{output}")
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * _RSS_UNIT, printed)
