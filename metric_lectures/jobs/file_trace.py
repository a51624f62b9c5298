"""Finding out which of the user's files a task depends on, while the task runs.

Python's audit events tell of each file that is opened and each folder that is listed. They do not tell of a
file that a compiled library opens, or that is only tested for. Those are caught by their names: a `Path` that
the user's code hands to anything counts, and so does a file name that the code quotes.
"""

from __future__ import annotations

import ast
import os
import re
import sys
import sysconfig
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache, lru_cache
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import source_from_cache
from pathlib import Path, PurePath
from types import FrameType
from typing import Any

from metric_lectures.jobs.cache_key import CORE, PACKAGE, SCORE_READER
from metric_lectures.jobs.inputs import state_of


def _prefixes(*folders: str | Path) -> tuple[str, ...]:
    return tuple(os.path.join(folder, "") for folder in folders)


# A wheel keeps the bundled lectures inside the package, and they are traced like any other.
_BUNDLED = _prefixes(PACKAGE / "_scenes")
_OURS = _prefixes(PACKAGE, CORE)
_SYSTEM = (
    "<",
    *_prefixes(sysconfig.get_path("stdlib"), os.path.dirname(os.__file__), "/proc", "/sys", "/dev"),
)
_INSTALLED = re.compile(r"[/\\](site|dist)-packages([/\\]|$)")
# These read the catalogues, the logo and the voice, of which a chapter's key has just the parts that matter.
_KEYED_READERS = _prefixes(PACKAGE / "model", PACKAGE / "narration" / "voices")
_HELPERS = _prefixes(PACKAGE / "support")  # These read only for their callers.
_COMPILED = tuple(EXTENSION_SUFFIXES)
_FILE_NAME = re.compile(r"[^\n\0]{1,250}\.[A-Za-z]\w{0,9}")

_active: FileTrace | None = None


class FileTrace:
    """`states` has each path as it was when the task first came to it."""

    def __init__(self, lecture_folder: Path, ignored: Sequence[Path]) -> None:
        self._folder, self._ignored = str(lecture_folder), _prefixes(*ignored)
        self._read: dict[str, str] = {}
        self._named: dict[str, str] = {}
        self._written: set[str] = set()
        self._local = threading.local()

    @property
    def states(self) -> dict[str, str]:
        return {path: state for path, state in self._named.items() if path not in self._written} | self._read

    def hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        if getattr(self._local, "is_busy", False):
            return  # We open files too, to take their digests.
        self._local.is_busy = True
        try:
            self._note(event, arguments, sys._getframe(2))
        finally:
            self._local.is_busy = False

    def _note(self, event: str, arguments: tuple[Any, ...], caller: FrameType) -> None:
        if isinstance(arguments[0], int):  # A file that is open already.
            return
        path = os.fsdecode(arguments[0] or ".")
        if event == "import":  # If this import fails, the module may yet be put beside the chapter.
            path = os.path.join(self._folder, f"{path.partition('.')[0]}.py")
        if not self._counts(path) or not (asker := _asker(caller)) or asker.startswith(_KEYED_READERS):
            return
        if event in ("path", "import"):
            if _is_the_users(asker):
                self._name(path)
        elif event != "open":
            if not caller.f_code.co_filename.startswith("<frozen importlib"):
                self.read(path)
        elif arguments[2] & (os.O_WRONLY | os.O_TRUNC | os.O_EXCL):
            self._written.add(path)
        elif not os.path.isdir(path):
            with suppress(ValueError):
                path = source_from_cache(path) if path.endswith(".pyc") else path
            self.read(path)

    def read(self, path: str) -> None:
        if path not in self._read and path not in self._written:
            self._read[path] = self._named.get(path) or state_of(path)
            for name in _quoted_file_names(path) if path.endswith(".py") else ():
                self._name(os.path.join(os.path.dirname(path), name))
                self._name(os.path.expanduser(name))

    def _name(self, path: str) -> None:
        if path not in self._named and self._counts(path) and not os.path.isdir(path):
            self._named[path] = state_of(path)

    def _counts(self, path: str) -> bool:
        return _is_the_users(path) and not os.path.join(path, "").startswith(self._ignored)


@contextmanager
def tracing_files(lecture_folder: Path, ignored: Sequence[Path] = ()) -> Iterator[FileTrace]:
    """Trace what the block reads, except in the `ignored` folders. A process runs one trace at a time."""
    global _active
    _install_audit_hook()
    trace, known, search_path = FileTrace(lecture_folder, ignored), set(sys.modules), list(sys.path)
    _active = trace
    Path.__str__ = _traced_str  # type: ignore[method-assign, assignment]
    try:
        yield trace
    finally:
        del Path.__str__  # Its base class has the real one.
        _active = None
        _settle_modules(trace, known)
        sys.path[:] = search_path


def _settle_modules(trace: FileTrace, known: set[str]) -> None:
    """Forget the user's new modules, so that the next chapter in this process opens them for itself.

    A package with compiled code cannot be imported twice. It stays, and counts for every later chapter.
    So does the score reader, which is in no chapter's key.
    """
    files = {name: vars(module).get("__file__") for name, module in _loaded_modules()}
    users = {name: file for name, file in files.items() if isinstance(file, str) and _is_the_users(file)}
    compiled = {name.partition(".")[0] for name, file in users.items() if file.endswith(_COMPILED)}
    for name, file in users.items():
        if name.partition(".")[0] in compiled:
            trace.read(file)
        elif name not in known:
            del sys.modules[name]
    for file in files.values():
        if isinstance(file, str) and file.startswith(_prefixes(SCORE_READER)):
            trace.read(file)


def _loaded_modules() -> list[tuple[str, Any]]:
    return [(name, module) for name, module in list(sys.modules.items()) if hasattr(module, "__dict__")]


@cache
def _install_audit_hook() -> None:
    """An audit hook cannot be removed, so one serves every trace."""

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if _active and event in ("open", "os.listdir", "os.scandir", "import"):
            _active.hear(event, arguments)

    sys.addaudithook(hook)


def _traced_str(self: PurePath) -> str:
    """Every use of a `Path` by the system or by a library goes through its text."""
    text = PurePath.__str__(self)
    if _active:
        _active.hear("path", (text,))
    return text


def _is_the_users(path: str) -> bool:
    """Whether a file belongs neither to this program, nor to Python, nor to an installed library."""
    return path.startswith(_BUNDLED) or not (path.startswith(_OURS + _SYSTEM) or _INSTALLED.search(path))


def _asker(frame: FrameType | None) -> str | None:
    """The innermost file on the stack that is the user's or ours. None while a library is being imported."""
    while frame:
        file = frame.f_code.co_filename
        if _is_the_users(file) or (file.startswith(_OURS) and not file.startswith(_HELPERS)):
            return file
        if frame.f_code.co_name == "<module>":
            return None
        frame = frame.f_back
    return __file__  # A library's own thread may be reading for the chapter.


def _quoted_file_names(source: str) -> frozenset[str]:
    try:
        return _file_names_in(Path(source).read_bytes())
    except (OSError, SyntaxError, ValueError):
        return frozenset()


@lru_cache(maxsize=256)  # A lecture's chapters import the same few modules.
def _file_names_in(code: bytes) -> frozenset[str]:
    nodes = ast.walk(ast.parse(code))
    texts = (node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str))
    return frozenset(filter(_FILE_NAME.fullmatch, texts))
