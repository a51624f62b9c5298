"""The operating system's errors as sentences."""

import errno
from collections.abc import Sequence


def describe_os_error(error: OSError, folder_options: Sequence[str] = ()) -> str:
    """`folder_options` are those with which the running command can write somewhere else."""
    file = getattr(error, "filename2", None) or error.filename  # A copy's target, before its source.
    where = f" ({file})" if file else ""
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        how = f" with {' or '.join(folder_options)}" if folder_options else ""
        return f"The disk is full{where}. Free some space, or choose another disk{how}."
    return f"{error.strerror or error}{where}."
