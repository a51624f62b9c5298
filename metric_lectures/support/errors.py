"""The one error that reaches users as a message rather than a traceback."""

import errno
from collections.abc import Iterable, Sequence


class LectureError(Exception):
    """A sentence or two that name the cause and the remedy."""


def unknown(kind: str, name: str, choices: Iterable[str]) -> LectureError:
    return LectureError(f"There is no {kind} '{name}'. Choose from: {', '.join(choices)}.")


def describe_os_error(error: OSError, folder_options: Sequence[str] = ()) -> str:
    """`folder_options` are those with which the running command can write somewhere else."""
    file = getattr(error, "filename2", None) or error.filename  # A copy's target, before its source.
    where = f" ({file})" if file else ""
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        how = f" with {' or '.join(folder_options)}" if folder_options else ""
        return f"The disk is full{where}. Free some space, or choose another disk{how}."
    return f"{error.strerror or error}{where}."
