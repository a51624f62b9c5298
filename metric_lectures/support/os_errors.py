"""The operating system's errors as sentences."""

import errno


def describe_os_error(error: OSError) -> str:
    file = getattr(error, "filename2", None) or error.filename  # A copy's target, before its source.
    where = f" ({file})" if file else ""
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return f"The disk is full{where}. Free some space, or choose another disk with --out or --cache-dir."
    return f"{error.strerror or error}{where}."
