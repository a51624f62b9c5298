"""An exception in a chapter, as a message that points into the lecture's own code."""

import errno
import os
import traceback
from pathlib import Path

from metric_lectures.support.errors import LectureError, describe_os_error
from metric_lectures.support.option_names import option_name

TRACEBACK_VARIABLE = "METRIC_LECTURES_TRACEBACK"
_OUT_OF_SPACE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def describe_failure(error: BaseException, lecture_folder: Path | None) -> str:
    if os.environ.get(TRACEBACK_VARIABLE):
        return "\n" + "".join(traceback.format_exception(error))
    if isinstance(error, OSError) and error.errno in _OUT_OF_SPACE:
        return describe_os_error(
            error, [option_name("cache_dir")]
        )  # Not the fault of whichever line was running.
    if isinstance(error, LectureError):
        message = str(error)
    else:
        detail = error.msg if isinstance(error, SyntaxError) else str(error)
        message = f"{type(error).__name__}: {detail}".removesuffix(": ")
    places = [place for place in _places(error) if lecture_folder and _is_within(place[0], lecture_folder)]
    if places:
        return f"{message}\n  at {places[-1][0]}, line {places[-1][1]}"
    if isinstance(error, LectureError):
        return message
    return f"{message}\n  Set {TRACEBACK_VARIABLE}=1 to see where."


def _places(error: BaseException) -> list[tuple[str, int | None]]:
    """Files and lines, outermost first."""
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno))
    return places + (_places(error.__cause__) if error.__cause__ else [])


def _is_within(filename: str, folder: Path) -> bool:
    # A virtual environment may sit inside the lecture's folder.
    path = Path(filename)
    return path.is_relative_to(folder) and "site-packages" not in path.relative_to(folder).parts
