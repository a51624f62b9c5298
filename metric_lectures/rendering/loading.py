"""Find the chapter in a file, and set Manim up to run it."""

from __future__ import annotations

import atexit
import shutil
import sys
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import ModuleType

from manim import config

from metric_lectures.model.quality import Quality
from metric_lectures.rendering.sibling_imports import importing_from
from metric_lectures.stage.assets import find_assets_beside
from metric_lectures.stage.context import importing_chapter
from metric_lectures.stage.timing.chapter import Chapter
from metric_lectures.support.errors import LectureError

_MODULE_NAME = "_metric_lectures_chapter"


def configure(quality: Quality) -> None:
    """Make Manim quiet, and keep it from caching or writing anything in the user's folders."""
    config.pixel_width, config.pixel_height = quality.width, quality.height
    config.frame_rate = quality.fps
    config.disable_caching = True
    config.dry_run = True
    config.progress_bar = "none"
    config.verbosity = "ERROR"
    config.media_dir = str(_scratch_folder())


@contextmanager
def loaded_chapter(file: Path, quality: Quality) -> Iterator[type[Chapter]]:
    """The one `Chapter` subclass that the file defines as it is now. Run it within the block."""
    configure(quality)
    file = file.absolute()
    find_assets_beside(file)
    with importing_from(file.parent):
        yield _chapter_in(file)


def _chapter_in(file: Path) -> type[Chapter]:
    module = sys.modules[_MODULE_NAME] = ModuleType(_MODULE_NAME)
    module.__file__ = str(file)
    # Not importlib, whose bytecode cache misses a same-length edit made within a second.
    with importing_chapter():
        exec(compile(file.read_bytes(), file, "exec", dont_inherit=True), vars(module))
    defined = {
        value
        for value in vars(module).values()
        if isinstance(value, type) and issubclass(value, Chapter) and value.__module__ == _MODULE_NAME
    }
    chapters = [chapter for chapter in defined if defined.isdisjoint(chapter.__subclasses__())]
    if len(chapters) != 1:
        raise LectureError(
            f"{file.name} defines {len(chapters)} subclasses of Chapter. Give each chapter file exactly one."
        )
    return chapters[0]


@cache
def _scratch_folder() -> Path:
    """A folder for the files that Manim's text classes write. Their names are fixed, so it is not shared."""
    folder = Path(tempfile.gettempdir()) / f"metric-lectures-{uuid.uuid4().hex}"
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder
