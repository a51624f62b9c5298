"""The `[defaults]` table of `lecture.toml`, which stands in for options that were not typed."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from metric_lectures.model.lecture import MANIFEST, Lecture
from metric_lectures.model.voice_choice import SILENT
from metric_lectures.options.kinds import Location
from metric_lectures.options.table import OPTIONS
from metric_lectures.support.errors import LectureError, unknown
from metric_lectures.support.versioned_toml import refuse_escapes

_OF_THE_VOICE = ("voice", "voice_command", "recordings", "fill_missing")


def with_defaults(lecture: Lecture, offered: Sequence[str], typed: dict[str, Any]) -> dict[str, Any]:
    """What was typed, over the environment, over the lecture's defaults, over ours."""
    for name in offered:
        if name not in typed and (value := from_environment(name)):
            typed = typed | {name: value}
    defaults = _lecture_defaults(lecture)
    if typed.keys() & {"voice", "voice_command"}:
        defaults = {name: value for name, value in defaults.items() if name not in _OF_THE_VOICE}
    if "recordings" in typed and defaults.get("voice") == SILENT:
        del defaults["voice"]
    if "chapter" in typed:
        defaults["skip"] = tuple(id_ for id_ in defaults.get("skip", ()) if id_ not in typed["chapter"])
    return {name: OPTIONS[name].unset() for name in offered} | defaults | typed


def _lecture_defaults(lecture: Lecture) -> dict[str, Any]:
    """A path counts from the folder whose manifest gives it."""
    defaults = _lecture_defaults(lecture.base) if lecture.base else {}
    for key, value in lecture.own_defaults.items():
        name, where = key.replace("-", "_"), f"{lecture.folder / MANIFEST}, [defaults]"
        if name not in OPTIONS:
            raise LectureError(f"{where}: {unknown('option', key, OPTIONS)}")
        defaults[name] = parsed(name, value, lecture.folder, where=f"{where}, {key}")
    return defaults


def from_environment(name: str) -> Any:
    """None unless an environment variable stands in for the option."""
    variable = OPTIONS[name].variable
    value = variable and os.environ.get(variable)
    return parsed(name, value, Path(), where=str(variable)) if value else None


def parsed(name: str, value: object, folder: Path, *, where: str) -> Any:
    """An option's value from a file or from Python. Paths count from `folder`, and `where` opens an error."""
    kind = OPTIONS[name].kind
    if isinstance(kind, Location) and isinstance(value, str):
        refuse_escapes(value, where)
    try:
        return kind.parse(value, folder)
    except ValueError as error:
        raise LectureError(f"{where}: {error}") from error
