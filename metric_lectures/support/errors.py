"""The one error that reaches users as a message rather than a traceback."""

from collections.abc import Collection, Iterable


class LectureError(Exception):
    """A sentence or two that name the cause and the remedy."""


def unknown(kind: str, name: str, choices: Iterable[str]) -> LectureError:
    return LectureError(f"There is no {kind} '{name}'. Choose from: {', '.join(choices)}.")


def refuse_strays(given: Iterable[str], settings: Collection[str], where: str) -> None:
    for key in given:
        if key not in settings:
            raise LectureError(f"{where}: {unknown('setting', key, settings)}")
