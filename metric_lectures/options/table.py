"""How each of the shared options is read, in the terms of Click."""

import unicodedata
from pathlib import Path
from typing import Any

import click

from metric_lectures.jobs.settings import default_cache
from metric_lectures.model.own_data import DATA_LECTURE, VOCABULARIES
from metric_lectures.model.palette import THEMES
from metric_lectures.model.quality import QUALITIES
from metric_lectures.options.data import SETTINGS

PICTURE_OPTIONS = ("data", "story", "chapter", "skip", "lang", "quality", "theme")
WORK_OPTIONS = ("jobs", "out", "cache_dir", "force")
VOICE_OPTIONS = ("voice", "voice_command", "recordings", "fill_missing")
DATA_WORDS = ("unit", "positive_name", "negative_name", "score_name", "vocabulary", "context", "credit")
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


OPTIONS: dict[str, dict[str, Any]] = {
    "chapter": {"metavar": "ID", "multiple": True, "help": "Make only this chapter. Repeatable."},
    "skip": {"metavar": "ID", "multiple": True, "help": "Leave this chapter out. Repeatable."},
    "lang": {
        "metavar": "CODE",
        "help": "Language; `list` shows each lecture's.  [default: en; `check`: all]",
    },
    "story": {"metavar": "NAME|FILE", "help": "Retell the lecture with other cases, such as spam."},
    "quality": {
        "type": click.Choice(list(QUALITIES), case_sensitive=False),
        "help": "Picture size and frame rate.  [default: 1080p]",
    },
    "theme": {"type": click.Choice(list(THEMES), case_sensitive=False), "help": "Colours.  [default: dark]"},
    "voice": {
        "metavar": "NAME|FILE|none",
        "help": "A Piper voice, kokoro:af_heart, or none for captions.  [default: the language's own]",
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
        "help": f"Your labels and scores, as for `report`. LECTURE is then {DATA_LECTURE} by default.",
    },
    **SETTINGS,
    "title": {"type": _Words(100), "help": "Your own title for the lecture."},
    "unit": {"type": _Words(16), "help": "The unit of the scores, such as mg/dL."},
    "positive_name": {"type": _Words(80), "help": "What to call the positive class.  [default: its label]"},
    "negative_name": {"type": _Words(80), "help": "What to call the negative class.  [default: its label]"},
    "score_name": {"type": _Words(80), "help": "What to call the score.  [default: its column's name]"},
    "vocabulary": {
        "type": click.Choice(VOCABULARIES, case_sensitive=False),
        "help": "With clinical, speak of patients, sensitivity and PPV.  [default: ml]",
    },
    "context": {"type": _Words(300), "help": "A sentence about your data, which opens the lecture."},
    "credit": {"type": _Words(200), "help": "The source of your data, to be shown with them."},
    "show_cases": {"is_flag": True, "help": "Your data are not private, so pages may hold single cases."},
    "jobs": {
        "metavar": "N",
        "type": click.IntRange(min=1),
        "help": "Chapters to work on at once.  [default: as cores and memory allow]",
    },
    "out": {**_FOLDER, "help": "The exact output folder.  [default: media/LECTURE/LANG-QUALITY]"},
    "cache_dir": {
        **_FOLDER,
        "default": default_cache,
        "envvar": "METRIC_LECTURES_CACHE",
        "help": "Where speech and finished chapters are kept.  [default: your user cache]",
    },
    "force": {"is_flag": True, "help": "Speak and draw everything again, whatever the cache holds."},
}


def flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def unset(name: str) -> Any:
    """The value of an option that is given nowhere."""
    settings = OPTIONS[name]
    if "default" in settings:
        return settings["default"]()
    return () if settings.get("multiple") else False if settings.get("is_flag") else None
