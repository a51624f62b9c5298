"""The command line's messages, for someone who writes keywords."""

import re
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from metric_lectures.api.notebook import in_notebook
from metric_lectures.model.layers import hearing_of_fallbacks
from metric_lectures.options.table import OPTIONS
from metric_lectures.support.errors import LectureError, describe_os_error
from metrics_core import ScoreFileError
from metrics_core.option_names import names_keywords

_FLAG = re.compile(
    r"""(?<![\w'-])--(?:where "?(?P<rows>(?<=")[^"]+(?=")|\S+=\S*\w)"?|(?P<name>[a-z][a-z-]+))"""
)
_PACKAGE = Path(__file__).parents[1]


def in_keywords(message: str) -> str:
    """ "Pass --max-fpr" becomes "Pass `max_fpr`"."""

    def keyword(found: re.Match[str]) -> str:
        if found["rows"]:
            return f'where="{found["rows"]}"'
        name = found["name"].replace("-", "_")
        return f"`{name}`" if name in OPTIONS else found[0]

    return _FLAG.sub(keyword, message)


def tell(note: str) -> None:
    # A notebook paints stderr in the colour of an error.
    print(note, file=sys.stdout if in_notebook() else sys.stderr)


def warn(message: str) -> None:
    frame, level = sys._getframe(), 1
    while frame.f_back and Path(frame.f_code.co_filename).is_relative_to(_PACKAGE):
        frame, level = frame.f_back, level + 1
    warnings.warn(in_keywords(message), stacklevel=level)  # At the caller's line, not at one of ours.


@contextmanager
def one_exception() -> Iterator[None]:
    """Whatever the command line would print as an error is raised as a `LectureError`."""
    token = names_keywords.set(True)
    try:
        with hearing_of_fallbacks(warn):
            yield
    except (LectureError, ScoreFileError) as error:
        raise LectureError(in_keywords(str(error))) from None
    except OSError as error:
        raise LectureError(describe_os_error(error)) from error
    finally:
        names_keywords.reset(token)
