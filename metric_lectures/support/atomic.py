"""Changing files so that the change appears whole or not at all."""

import os
import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from metric_lectures.support.errors import LectureError
from metric_lectures.support.option_names import option_name


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """A path to write to, which becomes `path` if the block succeeds. It ends in `.part`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = _unused_path(path.parent)
    try:
        yield draft
        flush_to_disk(draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def move_with_undo(source: Path, target: Path, undo: ExitStack) -> None:
    """Move a file to a free place, and back again when `undo` closes."""

    def move_back() -> None:
        if not source.exists():
            target.replace(source)

    target.parent.mkdir(parents=True, exist_ok=True)
    undo.callback(move_back)  # Beforehand, so that Ctrl-C cannot come between the two.
    source.replace(target)


def set_aside(path: Path, folder: Path, undo: ExitStack) -> None:
    """Free a file's name. Windows refuses while most programs have the file open."""
    try:
        move_with_undo(path, _unused_path(folder), undo)
    except PermissionError as error:
        raise LectureError(
            f"Cannot replace {path}: {error.strerror}. Close any program that has it open, and try again. "
            "No file was changed."
        ) from error


def flush_to_disk(path: Path) -> None:
    """Some file systems report a full disk only now, and a rename may otherwise outrun the data."""
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def require_writable(folder: Path, option: str) -> None:
    """Refuse a folder that cannot be written or made, naming the option that chooses another."""
    try:
        nearest = next(path for path in (folder, *folder.absolute().parents) if os.path.lexists(path))
        # Not `tempfile`, which on Windows takes a refusal for a name in use, and can retry for hours.
        probe = _unused_path(nearest)
        probe.touch(exist_ok=False)
        probe.unlink()
    except OSError as error:
        raise LectureError(
            f"Cannot write to {folder}: {error.strerror}. Choose another folder with {option_name(option)}."
        ) from error


def _unused_path(folder: Path) -> Path:
    return folder / f".{secrets.token_hex(8)}.part"
