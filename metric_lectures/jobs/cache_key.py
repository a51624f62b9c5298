"""A chapter's cache key: a digest of the content of everything that its picture and sound depend on."""

import hashlib
import json
import os
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields
from functools import cache
from importlib import metadata
from pathlib import Path

from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import MANIFEST, ChapterEntry
from metric_lectures.narration.voices.choosing import PreparedVoice
from metric_lectures.support.errors import LectureError
from metric_lectures.support.outputs import file_digest, written_files

_PACKAGE = Path(__file__).resolve().parent.parent
_LIBRARIES = (
    *("manim", "pycairo", "skia-pathops", "pillow", "av"),
    *("typst", "svgelements", "manimgx-fonts-cjk"),
    *("numpy", "scipy", "scikit-learn"),
)
# All that a cached task can reach. The layers contract keeps these from importing any other package of ours.
LAYERS = ("rendering", "stage", "narration", "model", "support")
_IMPORT = re.compile(rb"^\s*(?:from|import)\s[^\n(]*(?:\([^)]*\))?", re.MULTILINE)


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, default=str).encode()).hexdigest()[:32]


def chapter_keys(edition: Edition, voice: PreparedVoice | None, cache_dir: Path) -> dict[str, str]:
    """By chapter id, from the files as they are now."""
    table = edition.catalogue().table
    lines = table.pop("chapters", None)
    # No chapter shows these; the thumbnail keys its own.
    for unseen in ("slides", "youtube", "explorer", "course"):
        table.pop(unseen, None)
    folder = edition.lecture.folder
    helpers = _lecture_helpers(edition, cache_dir)
    shared = digest(_settings(edition), table, _contents(helpers, folder), _our_code(), _library_versions())
    return {
        chapter.id: digest(
            shared,
            chapter.id,
            [file_digest(file) for file in _chapter_files(chapter, edition, helpers)],
            lines.get(chapter.id) if isinstance(lines, dict) else None,
            voice and voice.fingerprint(chapter.id),
        )
        for chapter in edition.chapters
    }


def still_holds(chapter_id: str, key: str, current_keys: Callable[[], dict[str, str]]) -> bool:
    """If a file was saved during the render, we cannot tell which version the worker read."""
    try:
        return current_keys()[chapter_id] == key
    except (LectureError, OSError):
        return False


def _settings(edition: Edition) -> dict[str, object]:
    """Every field counts unless it is named here, so that a new one can never leave a stale picture."""
    keyed_otherwise = ("lecture", "voice", "title", "selected", "skipped", "show_cases")
    chosen = {
        field.name: getattr(edition, field.name)
        for field in fields(edition)
        if field.name not in keyed_otherwise
    }
    chosen |= {"captions": edition.draws_captions, "data": edition.data and edition.data.digest}
    return {name: file_digest(value) if isinstance(value, Path) else value for name, value in chosen.items()}


def _lecture_helpers(edition: Edition, cache_dir: Path) -> list[Path]:
    """Whatever else in the lecture's folder a chapter might import or open."""
    lecture = edition.lecture
    accounted_for = {
        lecture.folder / MANIFEST,
        lecture.folder / "thumbnail.py",
        *lecture.catalogue_files,
        *lecture.quiz_files,
        *(chapter.file for chapter in lecture.chapters),
        cache_dir.resolve(),
    }
    if edition.voice.recordings:
        accounted_for.add(edition.voice.recordings.resolve())
    return list(_files(lecture.folder, accounted_for))


def _chapter_files(chapter: ChapterEntry, edition: Edition, helpers: list[Path]) -> list[Path]:
    """The chapter's own file, and those of other chapters that it or a helper imports."""
    others = {entry.file.stem.encode(): entry.file for entry in edition.lecture.chapters}
    files = [chapter.file]
    unread = [chapter.file, *(helper for helper in helpers if helper.suffix == ".py")]
    while unread:
        for name in re.split(rb"[\s,.()]+", b" ".join(_IMPORT.findall(unread.pop().read_bytes()))):
            if name in others and others[name] not in files:
                files.append(others[name])
                unread.append(others[name])
    return files


def code_of_layer(layer: str) -> list[tuple[str, str]]:
    """For the `purpose` of a task that lives above `LAYERS`."""
    return _contents(_files(_PACKAGE / layer, set()), _PACKAGE)


def _our_code() -> list[tuple[str, str]]:
    folders = [_PACKAGE.parent / "metrics_core", *(_PACKAGE / layer for layer in LAYERS)]
    return _contents((file for folder in folders for file in _files(folder, set())), _PACKAGE.parent)


@cache
def _library_versions() -> list[str | None]:
    return [next((found.version for found in metadata.distributions(name=name)), None) for name in _LIBRARIES]


def _contents(files: Iterable[Path], root: Path) -> list[tuple[str, str]]:
    return sorted((file.relative_to(root).as_posix(), file_digest(file)) for file in files)


def _files(root: Path, excluded: set[Path]) -> Iterator[Path]:
    """Leaves out editors' and Python's litter, virtual environments and the outputs that we wrote."""
    seen = {root.resolve()}
    for parent, folders, files in os.walk(root, followlinks=True):
        paths = [Path(parent, name) for name in sorted([*folders, *files]) if not _is_litter(name)]
        folders.clear()
        excluded = excluded | written_files(Path(parent))
        for path in paths:
            if path in excluded:
                continue
            if path.is_file():
                yield path
            elif path.is_dir() and path.resolve() not in seen and not (path / "pyvenv.cfg").exists():
                seen.add(path.resolve())
                folders.append(path.name)


def _is_litter(name: str) -> bool:
    return name.startswith((".", "~$", "#")) or name.endswith("~") or name == "__pycache__"
