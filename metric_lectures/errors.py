"""The one error that reaches users as a message rather than a traceback."""

from collections.abc import Iterable


class LectureError(Exception):
    """A sentence or two that name the cause and the remedy."""


def unknown(kind: str, name: str, choices: Iterable[str]) -> LectureError:
    return LectureError(f"There is no {kind} '{name}'. Choose from: {', '.join(choices)}.")
