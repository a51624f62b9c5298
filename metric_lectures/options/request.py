"""What is to be made, and how, from the options that were given."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from metric_lectures.jobs.settings import Settings
from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import MANIFEST, Lecture
from metric_lectures.model.matrix_order import DEFAULT_MATRIX
from metric_lectures.model.own_data import DATA_LECTURE, OwnData
from metric_lectures.model.quality import QUALITIES
from metric_lectures.model.theme import find_theme
from metric_lectures.model.voice_choice import VoiceChoice
from metric_lectures.options.defaults import with_defaults
from metric_lectures.options.edition_warnings import all_warnings
from metric_lectures.options.example import OF_AN_EXAMPLE, retold
from metric_lectures.options.reading import Listener, own_data

_OF_THE_SETTINGS = ("jobs", "out", "cache_dir", "force")


def resolve(
    lecture: str | None, names: tuple[str, ...], given: dict[str, Any], settings: Settings, tell: Listener
) -> tuple[Edition, Settings]:
    """The edition and settings for the options `given`, of those `names` that the command offers."""
    found = Lecture.find(lecture or (DATA_LECTURE if given.get("data") else "metrics"))
    values = with_defaults(found, names, given)
    found = retold(found, values, tell=tell, warn=settings.warn)
    if found.example:  # These described the example, and `own_data` would refuse them.
        values = {name: value for name, value in values.items() if name not in OF_AN_EXAMPLE}
    data = own_data(found, values, tell=tell, warn=settings.warn) if "data" in names else None
    needs_chapters = "chapter" in names or "quality" in names or "data" not in names
    edition = _edition(found, values, data, needs_chapters=needs_chapters)
    for warning in all_warnings(edition):
        settings.warn(warning)
    return edition, replace(settings, **{name: values[name] for name in _OF_THE_SETTINGS if name in names})


def named_files(lecture: Lecture, names: tuple[str, ...], given: dict[str, Any]) -> tuple[Path, ...]:
    """The files that `resolve` reads: the manifests, and any story, example, scores, logo, theme or font."""
    values = with_defaults(lecture, names, given)
    story = lecture.retelling.path if lecture.retelling else None
    theme = find_theme(values.get("theme")).files
    inherited = tuple(file for base in lecture.lineage[:-1] for file in base.folder.glob("*.toml"))
    example = lecture.example.path if lecture.example else values.get("example")
    named = lecture.folder / MANIFEST, story, example, values.get("data"), values.get("logo")
    return theme + inherited + tuple(filter(None, named))


def _edition(
    lecture: Lecture, values: dict[str, Any], data: OwnData | None, *, needs_chapters: bool
) -> Edition:
    return Edition(
        lecture,
        lang=values.get("lang") or lecture.default_language,
        quality=QUALITIES[values.get("quality") or "1080p"],
        theme=find_theme(values.get("theme")),
        matrix=values.get("matrix") or DEFAULT_MATRIX,
        voice=VoiceChoice(
            values.get("voice"),
            values.get("voice_command"),
            values.get("recordings"),
            bool(values.get("fill_missing")),
        ),
        captions=bool(values.get("captions")),
        subtitles=values.get("subtitles", ()),
        selected=values.get("chapter", ()),
        skipped=values.get("skip", ()),
        author=values.get("author"),
        logo=values.get("logo"),
        title=values.get("title"),
        data=data,
        show_cases=bool(values.get("show_cases")),
        needs_chapters=needs_chapters,
    )
