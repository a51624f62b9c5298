"""From the options that commands share to an edition.

    @click.command()
    @lecture_options("chapter", "skip", "lang", "theme", "out")
    def command(edition: Edition, settings: Settings) -> None: ...

`out`, `cache_dir` and `jobs` make up `settings`, and the rest `edition`. The name "data"
brings every option of a lecture about a score file.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any

import click

from metric_lectures.cli.data_options import SETTINGS, DataOptions, read_data
from metric_lectures.cli.defaults import with_defaults
from metric_lectures.cli.messages import warn
from metric_lectures.cli.option_table import WORK_OPTIONS, Command, option
from metric_lectures.cli.progress import ProgressBar
from metric_lectures.jobs.settings import Settings
from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import Lecture
from metric_lectures.model.own_data import DATA_LECTURE, OwnData
from metric_lectures.model.quality import QUALITIES
from metric_lectures.model.voice_choice import VoiceChoice
from metric_lectures.support.errors import LectureError

_DATA_WORDS = ("unit", "positive_name", "negative_name", "score_name", "vocabulary", "context", "credit")
_ABOUT_THE_FILE = ("label", "score", "positive", "lower_is_positive", "sheet", "where", "count")
_LARGEST_SCORE = 1e300  # Distances along an axis would overflow.


def lecture_options(*names: str) -> Callable[[Command], Command]:
    """Give a command the LECTURE argument and the named options, and call it with an `edition`."""
    if "data" in names:
        names = (*(name for name in names if name != "data"), "data", *SETTINGS, "title", *_DATA_WORDS)

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_edition(lecture: str | None, **arguments: Any) -> Any:
            found = Lecture.find(lecture or (DATA_LECTURE if arguments.get("data") else "metrics"))
            values = with_defaults(found, {name: arguments.pop(name) for name in names})
            if story := values.get("story"):
                found = found.retold(story)
            edition = _edition(found, values)
            if "data" in names:
                edition = replace(edition, data=_own_data(found, values))
            for warning in edition.skip_warnings():
                warn(warning)
            passed_on = {name: values[name] for name in WORK_OPTIONS if name in names}
            settings = Settings(warn=warn, progress=ProgressBar, **passed_on)
            return command(edition=edition, settings=settings, **arguments)

        decorated: Command = with_edition
        for name in reversed(names):
            decorated = option(name)(decorated)
        return click.argument("lecture", required=False)(decorated)

    return decorate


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
    typed = [name for name, value in vars(options).items() if value != getattr(DataOptions(), name)]
    if not lecture.takes_data:
        if given := [*(name for name in ("data", *_DATA_WORDS) if values[name]), *typed]:
            raise LectureError(
                f"--{given[0].replace('_', '-')} is for a lecture about a score file, which '{lecture.name}' "
                f"is not. Name {DATA_LECTURE} instead, or a folder copied from it."
            )
        return None
    if not file and (about_file := [name for name in typed if name in _ABOUT_THE_FILE]):
        raise LectureError(f"--{about_file[0].replace('_', '-')} describes a score file. Add --data FILE.")
    has_goals = any(name not in _ABOUT_THE_FILE for name in typed)
    own = read_data(file, options) if file else OwnData()
    if any(abs(rows.scores).max() > _LARGEST_SCORE for rows in (*own.rivals, own.given) if rows):
        raise LectureError(f"A score beyond ±{_LARGEST_SCORE:g} cannot be drawn. Rescale the scores.")
    if not file and words["credit"]:
        raise LectureError("--credit names the source of a score file. Add --data FILE.")
    for name in ("positive_name", "negative_name"):
        if own.classes and words[name]:
            raise LectureError(
                f"--{name.replace('_', '-')} is about two classes. Add --positive for one against the rest."
            )
    words["chosen_score_name"] = words.pop("score_name")
    chosen = {name: value for name, value in words.items() if value}
    return replace(own, goals=options.goals if has_goals else None, **chosen)
