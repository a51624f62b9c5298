"""Writing a file so that it appears whole or not at all."""

import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from metric_lectures.support.errors import LectureError


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """A path to write to, which becomes `path` if the block succeeds. It ends in `.part`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        yield draft
        flush_to_disk(draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def flush_to_disk(path: Path) -> None:
    """Some file systems report a full disk only now, and a rename may otherwise outrun the data."""
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def require_writable(folder: Path, option: str) -> None:
    """Refuse a folder that cannot be written or made, naming the option that chooses another."""
    try:
        nearest = next(path for path in (folder, *folder.absolute().parents) if os.path.lexists(path))
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise LectureError(
            f"Cannot write to {folder}: {error.strerror}. Choose another folder with {option}."
        ) from error
