"""The options that commands share. Each takes its default from the lecture's `[defaults]` table.

    @click.command()
    @lecture_options("chapter", "skip", "lang", "theme", "out")
    def command(edition: Edition, out: Path | None) -> None: ...

`out`, `cache_dir` and `jobs` arrive as arguments of their own; the rest make up `edition`.
"""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource
from platformdirs import user_cache_path

from metric_lectures.cli.messages import warn
from metric_lectures.edition import Edition
from metric_lectures.errors import LectureError, unknown
from metric_lectures.lecture import MANIFEST, Lecture
from metric_lectures.narration.voices import VoiceChoice
from metric_lectures.palette import THEMES
from metric_lectures.quality import QUALITIES

Command = Callable[..., Any]

VOICE_OPTIONS = ("voice", "voice_command", "recordings", "fill_missing")
_PASSED_ON = ("out", "cache_dir", "jobs")
_TOML_KINDS: dict[type, str] = {bool: "true or false", int: "a whole number", str: "text in quotes"}
_FOLDER = {"metavar": "DIR", "type": click.Path(file_okay=False, path_type=Path)}

_OPTIONS: dict[str, dict[str, Any]] = {
    "chapter": {"metavar": "ID", "multiple": True, "help": "Make only this chapter. Repeatable."},
    "skip": {"metavar": "ID", "multiple": True, "help": "Leave this chapter out. Repeatable."},
    "lang": {"metavar": "CODE", "help": "Language; `list` shows each lecture's.  [default: en]"},
    "quality": {
        "type": click.Choice(list(QUALITIES), case_sensitive=False),
        "help": "Picture size and frame rate.  [default: 1080p]",
    },
    "theme": {"type": click.Choice(list(THEMES), case_sensitive=False), "help": "Colours.  [default: dark]"},
    "voice": {
        "metavar": "NAME|FILE.onnx|none",
        "help": "A Piper voice, or none for captions alone.  [default: the language's own]",
    },
    "voice_command": {
        "metavar": "COMMAND",
        "help": "A speech program to use instead. It gets the text on standard input and a WAV's path.",
    },
    "recordings": {**_FOLDER, "help": "Your own takes, one for each beat or each chapter."},
    "fill_missing": {"is_flag": True, "help": "Let the synthetic voice stand in for missing takes."},
    "captions": {"is_flag": True, "help": "Draw captions in the picture, even with a voice."},
    "author": {"metavar": "NAME", "help": "Your name, for the title card."},
    "logo": {
        "metavar": "FILE",
        "type": click.Path(exists=True, dir_okay=False, path_type=Path),
        "help": "Your logo, for the title card.",
    },
    "jobs": {
        "metavar": "N",
        "type": click.IntRange(min=1),
        "help": "Chapters to work on at once.  [default: as cores and memory allow]",
    },
    "out": {**_FOLDER, "help": "The exact output folder.  [default: media/LECTURE/LANG-QUALITY]"},
    "cache_dir": {
        **_FOLDER,
        "default": lambda: user_cache_path("metric-lectures", appauthor=False),
        "envvar": "METRIC_LECTURES_CACHE",
        "help": "Where speech and finished chapters are kept.  [default: your user cache]",
    },
}


def option(name: str) -> Callable[[Command], Command]:
    """One shared option by itself, for a command that takes no lecture."""
    flag = name.replace("_", "-")
    settings = _OPTIONS[name]
    return click.option(f"--{flag}/--no-{flag}" if settings.get("is_flag") else f"--{flag}", **settings)


def lecture_options(*names: str) -> Callable[[Command], Command]:
    """Give a command the LECTURE argument and the named options, and call it with an `edition`."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_edition(lecture: str, **arguments: Any) -> Any:
            found = Lecture.find(lecture)
            values = _resolved(found, {name: arguments.pop(name) for name in names})
            edition = _edition(found, values)
            for warning in edition.skip_warnings():
                warn(warning)
            passed_on = {name: values[name] for name in _PASSED_ON if name in names}
            return command(edition=edition, **passed_on, **arguments)

        decorated: Command = with_edition
        for name in reversed(names):
            decorated = option(name)(decorated)
        return click.argument("lecture", default="metrics")(decorated)

    return decorate


def _resolved(lecture: Lecture, offered: dict[str, Any]) -> dict[str, Any]:
    """What was typed, over the lecture's defaults, over ours."""
    source = click.get_current_context().get_parameter_source
    typed = {name: value for name, value in offered.items() if source(name) is not ParameterSource.DEFAULT}
    defaults = _lecture_defaults(lecture)
    if typed.keys() & {"voice", "voice_command"}:
        defaults = {name: value for name, value in defaults.items() if name not in VOICE_OPTIONS}
    if "chapter" in typed:
        defaults["skip"] = tuple(id_ for id_ in defaults.get("skip", ()) if id_ not in typed["chapter"])
    return offered | defaults | typed


def _lecture_defaults(lecture: Lecture) -> dict[str, Any]:
    defaults = {}
    for key, value in lecture.defaults.items():
        name, where = key.replace("-", "_"), f"{lecture.folder / MANIFEST}, [defaults]"
        if name not in _OPTIONS:
            raise LectureError(f"{where}: {unknown('option', key, _OPTIONS)}")
        try:
            defaults[name] = _converted(name, value, lecture.folder)
        except click.BadParameter as error:
            raise LectureError(f"{where}, {key}: {error.message}") from error
    return defaults


def _converted(name: str, value: Any, folder: Path) -> Any:
    """A TOML value as Click would give the option. Paths count from the lecture's folder."""
    settings = _OPTIONS[name]
    if settings.get("multiple"):
        ids = value if isinstance(value, list) else [value]
        if not all(isinstance(id_, str) for id_ in ids):
            raise click.BadParameter("give a list of chapter ids in quotes.")
        return tuple(ids)
    kind: type = bool if settings.get("is_flag") else int if name == "jobs" else str
    if type(value) is not kind:
        raise click.BadParameter(f"give {_TOML_KINDS[kind]}.")
    is_voice_file = name == "voice" and str(value).lower().endswith(".onnx")
    if settings.get("metavar") in ("DIR", "FILE") or is_voice_file:
        value = str(folder / Path(str(value)).expanduser())
    return settings["type"].convert(value, None, None) if "type" in settings else value


def _edition(lecture: Lecture, values: dict[str, Any]) -> Edition:
    voice = values.get("voice")
    return Edition(
        lecture,
        lang=values.get("lang") or lecture.default_language,
        quality=QUALITIES[values.get("quality") or "1080p"],
        theme=values.get("theme") or "dark",
        voice=VoiceChoice(
            "none" if voice and voice.lower() == "none" else voice,
            values.get("voice_command"),
            values.get("recordings"),
            bool(values.get("fill_missing")),
        ),
        captions=bool(values.get("captions")),
        selected=values.get("chapter", ()),
        skipped=values.get("skip", ()),
        author=values.get("author"),
        logo=values.get("logo"),
    )
