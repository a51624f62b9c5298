"""A chapter's cache key: a digest of all that is known to shape it before it runs.

The other files that it turns out to read are kept beside the cached result, as its `Inputs`.
"""

import hashlib
import json
from collections.abc import Callable, Iterable
from dataclasses import fields
from functools import cache, partial
from importlib import metadata
from pathlib import Path
from typing import Any

from metric_lectures.model.catalogue import Catalogue
from metric_lectures.model.edition import Edition
from metric_lectures.model.layers import entry_at
from metric_lectures.narration.voices.choosing import PreparedVoice
from metric_lectures.support.outputs import file_digest

PACKAGE = Path(__file__).resolve().parent.parent
CORE = PACKAGE.parent / "metrics_core"
SCORE_READER = CORE / "scorefile"  # A chapter is given the rows, and their digest is in its key.
_LIBRARIES = (
    *("manim", "pycairo", "skia-pathops", "pillow", "av"),
    *("typst", "tex2typst", "svgelements", "manimgx-fonts-cjk"),
    *("numpy", "scipy", "scikit-learn"),
)
# All that a cached task can reach. The layers contract keeps these from importing any other package of ours.
LAYERS = ("rendering", "stage", "narration", "model", "support")
# A chapter is keyed on its own table alone. No chapter shows the others, and the thumbnail keys its own.
_NOT_SHARED = ("chapters", "lecture", "slides", "youtube", "explorer", "course", "presenter")
_ONLY_DESCRIBING = ("summary", "goals", "tags")


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, default=str).encode()).hexdigest()[:32]


def chapter_keys(edition: Edition, voice: PreparedVoice | None, *, narrated: bool = True) -> dict[str, str]:
    """The keys by chapter id, from the files as they are now. Unless `narrated`, what is said is left out."""
    catalogue = edition.catalogue()
    words = _words(catalogue, lambda table: {name: table[name] for name in table if name not in _NOT_SHARED})
    shared = digest(_settings(edition), words, _our_code(), _library_versions())
    return {
        chapter.id: digest(
            shared,
            chapter.id,
            file_digest(chapter.file),
            chapter.answers(catalogue.cut),
            _words(catalogue, partial(_own_words, chapter.id, narrated)),
            voice and voice.cache_key(chapter.id),
        )
        for chapter in edition.chapters
    }


def title_key(edition: Edition) -> str:
    """A digest of the title and the like. It counts only for a chapter that turns out to read one of them."""

    def shown(table: dict[str, Any]) -> object:
        about = table.get("lecture")
        if not isinstance(about, dict):
            return about
        return {name: about[name] for name in about if name not in _ONLY_DESCRIBING}

    return digest(_words(edition.catalogue(), shown))


def _own_words(chapter_id: str, narrated: bool, table: dict[str, Any]) -> object:
    words = entry_at(table, ("chapters", chapter_id))
    if narrated or not isinstance(words, dict):
        return words
    return {name: words[name] for name in words if name != "say"}


def _words(catalogue: Catalogue, part: Callable[[dict[str, Any]], object]) -> list[object]:
    """That part of each layer, since a line that does not fit gives way to the one beneath it.

    A layer with nothing there does not count, so a folder that extends a lecture shares its other chapters.
    """
    return [
        (words, layer.lang, layer.is_extension) for layer in catalogue.layers if (words := part(layer.table))
    ]


def _settings(edition: Edition) -> dict[str, object]:
    """Every field counts unless it is named here, so that a new one can never leave a stale picture."""
    keyed_otherwise = (
        "lecture",
        "voice",
        "title",
        "selected",
        "skipped",
        "subtitles",
        "show_cases",
        "hides_captions",
    )
    chosen = {
        field.name: getattr(edition, field.name)
        for field in fields(edition)
        if field.name not in keyed_otherwise
    }
    chosen["theme"] = edition.theme.digest
    chosen |= {"captions": edition.draws_captions, "data": edition.data and edition.data.digest}
    return {name: file_digest(value) if isinstance(value, Path) else value for name, value in chosen.items()}


def code_of_layer(layer: str) -> list[tuple[str, str]]:
    """The digests of one of our packages, for the `purpose` of a task that lives above `LAYERS`."""
    return _contents([PACKAGE / layer])


def is_litter(name: str) -> bool:
    """Whether a file was left by an editor, by the system or by Python."""
    return name.startswith((".", "~$", "#")) or name.endswith("~") or name == "__pycache__"


def _our_code() -> list[tuple[str, str]]:
    core = (path for path in CORE.iterdir() if path.name != SCORE_READER.name)
    return _contents([*core, *(PACKAGE / layer for layer in LAYERS)])


@cache
def _library_versions() -> list[str | None]:
    return [next((found.version for found in metadata.distributions(name=name)), None) for name in _LIBRARIES]


def _contents(paths: Iterable[Path]) -> list[tuple[str, str]]:
    """The name and digest of each file at or under these paths."""
    contents = []
    for path in sorted(path for path in paths if not is_litter(path.name)):
        if path.is_dir():
            contents += _contents(path.iterdir())
        else:
            contents.append((path.relative_to(PACKAGE.parent).as_posix(), file_digest(path)))
    return contents
