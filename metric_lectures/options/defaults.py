"""The `[defaults]` table of `lecture.toml`, which stands in for options that were not typed."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from metric_lectures.model.lecture import MANIFEST, Lecture
from metric_lectures.model.voice_choice import voice_beside
from metric_lectures.narration.voices.choosing import SILENT
from metric_lectures.options.data import SETTINGS
from metric_lectures.options.table import OPTIONS, VOICE_OPTIONS, unset
from metric_lectures.support.errors import LectureError, unknown
from metric_lectures.support.versioned_toml import refuse_escapes

_TOML_KINDS: dict[type, str] = {bool: "true or false", int: "a whole number", str: "text in quotes"}
_ITEMS = {"where": 'conditions such as "split=test"', "score": "column names in quotes"}


def with_defaults(lecture: Lecture, offered: Sequence[str], typed: dict[str, Any]) -> dict[str, Any]:
    """What was typed, over the environment, over the lecture's defaults, over ours."""
    for name in offered:
        if name not in typed and (value := os.environ.get(OPTIONS[name].get("envvar", ""))):
            typed = typed | {name: Path(value)}
    defaults = _lecture_defaults(lecture)
    if typed.keys() & {"voice", "voice_command"}:
        defaults = {name: value for name, value in defaults.items() if name not in VOICE_OPTIONS}
    if "recordings" in typed and defaults.get("voice", "").lower() == SILENT:
        del defaults["voice"]
    if "chapter" in typed:
        defaults["skip"] = tuple(id_ for id_ in defaults.get("skip", ()) if id_ not in typed["chapter"])
    return {name: unset(name) for name in offered} | defaults | typed


def _lecture_defaults(lecture: Lecture) -> dict[str, Any]:
    defaults = {}
    for key, value in lecture.defaults.items():
        name, where = key.replace("-", "_"), f"{lecture.folder / MANIFEST}, [defaults]"
        if name not in OPTIONS:
            raise LectureError(f"{where}: {unknown('option', key, OPTIONS)}")
        try:
            defaults[name] = converted(name, value, lecture.folder, where=f"{where}, {name}")
        except click.BadParameter as error:
            raise LectureError(f"{where}, {key}: {error.message}") from error
    return defaults


def converted(name: str, value: Any, folder: Path, *, where: str) -> Any:
    """A TOML value as Click would give the option. Paths count from `folder`."""
    settings = OPTIONS[name]
    if settings.get("multiple"):
        items = value if isinstance(value, list) else [value]
        if name == "score":  # A column may go by its position.
            items = [str(item) if type(item) in (int, float) else item for item in items]
        if not all(isinstance(item, str) for item in items):
            raise click.BadParameter(f"give a list of {_ITEMS.get(name, 'chapter ids in quotes')}.")
        return tuple(items)
    if name in SETTINGS and type(value) in (int, float):
        value = str(value)  # As in `threshold = 0.3` or `positive = 1`.
    kind: type = bool if settings.get("is_flag") else int if name == "jobs" else str
    if type(value) is not kind:
        raise click.BadParameter(f"give {_TOML_KINDS[kind]}.")
    if name == "story" and str(value).endswith(".toml"):
        return str(folder / Path(str(value)).expanduser())
    if name == "voice" or settings.get("metavar") in ("DIR", "FILE"):
        refuse_escapes(str(value), where)
        value = (
            voice_beside(folder, str(value))
            if name == "voice"
            else str(folder / Path(str(value)).expanduser())
        )
    return settings["type"].convert(value, None, None) if "type" in settings else value
