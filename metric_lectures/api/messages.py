"""Notes, warnings and errors as a Python caller expects them."""

import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from metric_lectures.api.notebook import in_notebook
from metric_lectures.model.layers import reporting_fallbacks_to
from metric_lectures.support.errors import LectureError, describe_os_error
from metrics_core import ScoreFileError
from metrics_core.option_names import names_keywords

_PACKAGE = Path(__file__).parents[1]


def tell(note: str) -> None:
    # A notebook paints stderr in the colour of an error.
    print(note, file=sys.stdout if in_notebook() else sys.stderr)


def warn(message: str) -> None:
    frame, level = sys._getframe(), 1
    while frame.f_back and Path(frame.f_code.co_filename).is_relative_to(_PACKAGE):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, stacklevel=level)  # At the caller's line, not at one of ours.


@contextmanager
def one_exception() -> Iterator[None]:
    """Whatever the command line would print as an error is raised as a `LectureError`, naming keywords."""
    token = names_keywords.set(True)
    try:
        with reporting_fallbacks_to(warn):
            yield
    except (LectureError, ScoreFileError) as error:
        raise LectureError(str(error)) from None
    except OSError as error:
        raise LectureError(describe_os_error(error)) from error
    finally:
        names_keywords.reset(token)
