"""The options that commands share. Each takes its default from the lecture's `[defaults]` table.

    @click.command()
    @lecture_options("chapter", "skip", "lang", "theme", "out")
    def command(edition: Edition, out: Path | None) -> None: ...

`out`, `cache_dir` and `jobs` arrive as arguments of their own; the rest make up `edition`. The name "data"
brings every option of a lecture about a score file.
"""

import unicodedata
from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource
from platformdirs import user_cache_path

from metric_lectures.cli.data_options import SETTINGS, DataOptions, read_data
from metric_lectures.cli.messages import warn
from metric_lectures.edition import Edition
from metric_lectures.errors import LectureError, unknown
from metric_lectures.lecture import MANIFEST, Lecture
from metric_lectures.narration.voices import VoiceChoice
from metric_lectures.own_data import DATA_LECTURE, OwnData, takes_data
from metric_lectures.palette import THEMES
from metric_lectures.quality import QUALITIES

Command = Callable[..., Any]

VOICE_OPTIONS = ("voice", "voice_command", "recordings", "fill_missing")
_DATA_WORDS = ("unit", "positive_name", "negative_name")
_ABOUT_THE_FILE = ("label", "score", "positive", "lower_is_positive", "sheet")
_LARGEST_SCORE = 1e300  # Distances along an axis would overflow.
_PASSED_ON = ("out", "cache_dir", "jobs")
_TOML_KINDS: dict[type, str] = {bool: "true or false", int: "a whole number", str: "text in quotes"}
_FOLDER = {"metavar": "DIR", "type": click.Path(file_okay=False, path_type=Path)}


class _Words(click.ParamType):
    """One line of text that is short enough to be shown."""

    name = "text"

    def __init__(self, longest: int) -> None:
        self._longest = longest

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        text = " ".join(str(value).split())
        if not 0 < len(text) <= self._longest:
            self.fail(f"give 1 to {self._longest} characters.", param, ctx)
        if any(unicodedata.category(char) in ("Cc", "Cs") for char in text):
            self.fail("it holds a character that cannot be shown.", param, ctx)
        return text


_OPTIONS: dict[str, dict[str, Any]] = {
    "chapter": {"metavar": "ID", "multiple": True, "help": "Make only this chapter. Repeatable."},
    "skip": {"metavar": "ID", "multiple": True, "help": "Leave this chapter out. Repeatable."},
    "lang": {
        "metavar": "CODE",
        "help": "Language; `list` shows each lecture's.  [default: en; `check`: all]",
    },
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
    "author": {"metavar": "NAME", "help": "Your name, for the title cards, thumbnail and slides."},
    "logo": {
        "metavar": "FILE",
        "type": click.Path(exists=True, dir_okay=False, path_type=Path),
        "help": "Your logo, for the title cards, thumbnail and slides.",
    },
    "data": {
        "metavar": "FILE",
        "type": click.Path(path_type=Path),
        "help": f"Your labels and scores, as CSV, TSV or xlsx. LECTURE is then {DATA_LECTURE} by default.",
    },
    **SETTINGS,
    "title": {"type": _Words(100), "help": "Your own title for the lecture."},
    "unit": {"type": _Words(16), "help": "The unit of the scores, such as mg/dL."},
    "positive_name": {"type": _Words(80), "help": "What to call the positive class.  [default: its label]"},
    "negative_name": {"type": _Words(80), "help": "What to call the negative class.  [default: its label]"},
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
    if "data" in names:
        names = (*(name for name in names if name != "data"), "data", *SETTINGS, "title", *_DATA_WORDS)

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_edition(lecture: str | None, **arguments: Any) -> Any:
            found = Lecture.find(lecture or (DATA_LECTURE if arguments.get("data") else "metrics"))
            values = _resolved(found, {name: arguments.pop(name) for name in names})
            edition = _edition(found, values)
            if "data" in names:
                edition = replace(edition, data=_own_data(found, values))
            for warning in edition.skip_warnings():
                warn(warning)
            passed_on = {name: values[name] for name in _PASSED_ON if name in names}
            return command(edition=edition, **passed_on, **arguments)

        decorated: Command = with_edition
        for name in reversed(names):
            decorated = option(name)(decorated)
        return click.argument("lecture", required=False)(decorated)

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
    if name in SETTINGS and type(value) in (int, float):
        value = str(value)  # As in `threshold = 0.3` or `positive = 1`.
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
        title=values.get("title"),
    )


def _own_data(lecture: Lecture, values: dict[str, Any]) -> OwnData | None:
    """Reads the file, so that a bad one is refused before anything is drawn."""
    file, words = values["data"], {name: values[name] for name in _DATA_WORDS}
    options = DataOptions(**{name: values[name] for name in SETTINGS})
    typed = [name for name, value in vars(options).items() if value is not None and value is not False]
    if not takes_data(lecture):
        if given := [*(name for name in ("data", *_DATA_WORDS) if values[name]), *typed]:
            raise LectureError(
                f"--{given[0].replace('_', '-')} is for a lecture about a score file, which '{lecture.name}' "
                f"is not. Name {DATA_LECTURE} instead, or a folder copied from it."
            )
        return None
    if not file and (about_file := [name for name in typed if name in _ABOUT_THE_FILE]):
        raise LectureError(f"--{about_file[0].replace('_', '-')} describes a score file. Add --data FILE.")
    has_goals = any(name not in _ABOUT_THE_FILE for name in typed)
    rows = read_data(file, options) if file else None
    if rows and abs(rows.scores).max() > _LARGEST_SCORE:
        raise LectureError(f"A score beyond ±{_LARGEST_SCORE:g} cannot be drawn. Rescale the scores.")
    return OwnData(given=rows, goals=options.goals if has_goals else None, **words)
