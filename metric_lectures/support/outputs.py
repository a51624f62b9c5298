"""An output folder, in which files change together and the user's edits are never overwritten.

with writing_outputs(folder, warn) as outputs:
    outputs.write_text("youtube/title.txt", title)
    deck.save(outputs.draft("slides.pptx"))
print(outputs.paths["slides.pptx"])
"""

from __future__ import annotations

import hashlib
import json
import re
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, dataclass, field
from itertools import count
from pathlib import Path, PurePosixPath

from filelock import FileLock

from metric_lectures.support.atomic import atomic, flush_to_disk, move_with_undo, set_aside
from metric_lectures.support.errors import LectureError
from metric_lectures.support.validation import read_versioned_json

FORMAT_VERSION = 1
_BOOKKEEPING = ".metric-lectures"
_LEDGER = "written.json"
_TEXT_SUFFIXES = (".html", ".css", ".js", ".svg", ".srt", ".vtt", ".txt", ".gift", ".json", ".ipynb")


@dataclass(frozen=True)
class _Written:
    """A file as we wrote it. `recipe` is a digest of what it was made from."""

    digest: str
    size: int
    modified_ns: int
    recipe: str | None


# No file has this digest, so the file is never replaced or removed.
_UNPROVEN = _Written(digest="", size=-1, modified_ns=-1, recipe=None)


@dataclass(frozen=True)
class _Ledger:
    files: dict[str, _Written]


@dataclass
class _Change:
    ledger: dict[str, _Written]
    leaving: list[Path] = field(default_factory=list)
    arriving: list[tuple[Path, Path]] = field(default_factory=list)


class Outputs:
    """Names are relative to the folder, with forward slashes. `paths` says where each one ended up."""

    def __init__(self, folder: Path, warn: Callable[[str], None], held: ExitStack) -> None:
        """Locks the folder against other writers until `held` closes."""
        (folder / _BOOKKEEPING).mkdir(parents=True, exist_ok=True)
        held.enter_context(FileLock(folder / _BOOKKEEPING / "lock"))
        self.folder = folder
        self.paths: dict[str, Path] = {}
        self._warn, self._held = warn, held
        self._ledger_file = folder / _BOOKKEEPING / _LEDGER
        self._drafts_folder = folder / _BOOKKEEPING / "drafts"
        self._ledger = _read_ledger(self._ledger_file)
        self._drafts: dict[str, tuple[Path, str | None]] = {}
        self._tidied: list[str] = []
        self._private: list[str] = []
        self._companions: list[Outputs] = []
        held.callback(shutil.rmtree, self._drafts_folder, ignore_errors=True)

    def along_with(self, folder: Path) -> Outputs:
        """Another folder, whose files change together with these or not at all."""
        self._companions.append(Outputs(folder, self._warn, self._held))
        return self._companions[-1]

    def draft(self, name: str, recipe: str | None = None) -> Path:
        """Where to write `name` for now. The path ends in `.part`, so tell your library the format."""
        self._drafts_folder.mkdir(exist_ok=True)
        path = self._drafts_folder / f"{hashlib.sha256(name.encode()).hexdigest()[:16]}.part"
        self._drafts[name] = path, recipe
        return path

    def write_text(self, name: str, text: str) -> None:
        self.draft(name).write_bytes(text.encode())

    def is_current(self, name: str, recipe: str) -> bool:
        """Whether `name` was drafted with this recipe and is untouched. If so, it is kept as it is."""
        place = self._place(name)
        if not self._is_ours(place) or self._ledger[place].recipe != recipe:
            return False
        self._settle(name, place)
        return True

    def write_unless_current(self, names: Sequence[str], recipe: str, write: Callable[[], object]) -> None:
        """For files that are made together. `write` drafts all of `names`."""
        if not all(self.is_current(name, recipe) for name in names):
            write()
            self._drafts |= {name: (self._drafts[name][0], recipe) for name in names}

    @property
    def files(self) -> dict[str, Path]:
        """Where to read what has been drafted or found current, until the block ends."""
        return self.paths | {name: draft for name, (draft, _) in self._drafts.items()}

    def tidy(self, name: str = "", *, is_private: bool = False) -> None:
        """Also remove the unedited files that we once wrote as or under `name`, and that are not outputs now.

        If they may hold private data, an edited file also counts as stale once we write another version.
        """
        self._tidied.append(name)
        self._private += [name] if is_private else []

    def mark_unproven(self, names: Iterable[str]) -> None:
        """Remember files that look like old outputs. Unless the ledger proves so, they count as stale."""
        unproven = (name for name in names if (self.folder / name).is_file() and not self._is_ours(name))
        self._ledger |= dict.fromkeys(unproven, _UNPROVEN)

    def require_no_stale_files(self, *names: str) -> None:
        """After the block, raise an error that lists what `tidy` could not remove under these names."""
        ledger = _read_ledger(self._ledger_file)
        stale = []
        for place, written in ledger.items():
            newer = self.paths.get(place)
            if not _is_under(place, names) or self.folder / place in self.paths.values():
                continue
            is_private = _is_under(place, self._private)
            if not newer or written == _UNPROVEN or (is_private and file_digest(newer) != written.digest):
                stale.append(f"  {self.folder / place}")
        if stale:
            opening = (
                f"The new files are in {self.folder}, but these old ones remain. They were edited, or "
                "nothing proves that metric-lectures wrote them. Delete or move them, and run this again:"
            )
            raise LectureError("\n".join([opening, *sorted(stale)]))

    def _commit(self) -> None:
        """Every old file leaves before any new one arrives, so not even a killed process mixes the two."""
        changes = [(outputs, outputs._plan()) for outputs in (self, *self._companions)]
        with ExitStack() as undo:
            for outputs, change in changes:
                for path in change.leaving:
                    set_aside(path, outputs._drafts_folder, undo)
            for outputs, change in changes:
                outputs._write_ledger(change.ledger)
                undo.callback(outputs._write_ledger, outputs._ledger)
                for draft, path in change.arriving:
                    move_with_undo(draft, path, undo)
            undo.pop_all()

    def _plan(self) -> _Change:
        change = _Change(dict(self._ledger))
        for name, (draft, recipe) in self._drafts.items():
            digest = file_digest(draft)
            place = self._place(name, digest)
            is_unchanged, path = self._holds(place, digest), self.folder / place
            if not is_unchanged:
                flush_to_disk(draft)
                change.leaving += [path] if path.is_file() else []
                change.arriving.append((draft, path))
            stat = (path if is_unchanged else draft).stat()
            change.ledger[place] = _Written(digest, stat.st_size, stat.st_mtime_ns, recipe)
            self._settle(name, place)
        for place in self._ledger:
            path = self.folder / place
            is_obsolete = _is_under(place, self._tidied) and path not in self.paths.values()
            if is_obsolete and (self._is_ours(place) or not path.exists()):
                change.leaving += [path] if path.exists() else []
                del change.ledger[place]  # If it comes back, the user has put it there.
        return change

    def _write_ledger(self, ledger: dict[str, _Written]) -> None:
        files = {place: asdict(written) for place, written in ledger.items()}
        with atomic(self._ledger_file) as draft:
            draft.write_text(json.dumps({"version": FORMAT_VERSION, "files": files}, indent=1))

    def _place(self, name: str, digest: str | None = None) -> str:
        """`name`, or else the first of `name.new`, `name.new2`… whose replacement would lose nothing."""
        wanted, place, attempts = PurePosixPath(name), name, count(1)
        while (self.folder / place).exists() and not self._is_ours(place):
            if digest and self._holds(place, digest):
                break
            attempt = next(attempts)
            place = str(wanted.with_suffix(f".new{attempt if attempt > 1 else ''}{wanted.suffix}"))
        return place

    def _settle(self, name: str, place: str) -> None:
        self.paths[name] = self.folder / place
        if place != name:
            self._warn(
                f"{self.folder / name} was edited or made by someone else, so it is kept. "
                f"The new one is beside it: {PurePosixPath(place).name}."
            )

    def _is_ours(self, place: str) -> bool:
        return place in self._ledger and self._holds(place, self._ledger[place].digest)

    def _holds(self, place: str, digest: str) -> bool:
        """Whether the file has this content. Line ends that git has changed to CRLF are no edit."""
        path, written = self.folder / place, self._ledger.get(place)
        if not path.is_file():
            return False
        stat = path.stat()
        if written and (stat.st_size, stat.st_mtime_ns) == (written.size, written.modified_ns):
            return written.digest == digest
        return file_digest(path) == digest or (
            path.suffix in _TEXT_SUFFIXES
            and hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest() == digest
        )


@contextmanager
def writing_outputs(folder: Path, warn: Callable[[str], None]) -> Iterator[Outputs]:
    """Nothing in the folder changes unless the whole block succeeds. Other writers wait their turn."""
    with ExitStack() as held:
        outputs = Outputs(folder, warn, held)
        yield outputs
        outputs._commit()


def written_files(folder: Path) -> set[Path]:
    """The outputs that we have put in a folder, if any."""
    return {folder / place for place in _read_ledger(folder / _BOOKKEEPING / _LEDGER)}


def original_name(place: str) -> str:
    """`slides.pdf`, given `slides.new2.pdf`, which was written beside an edited file."""
    return re.sub(r"\.new\d*(?=\.\w+$)", "", place)


def file_name(id_: str) -> str:
    """An id from a scene, as part of a name that every file system takes."""
    return re.sub(r"[^\w-]", "_", id_)[:50]


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _is_under(place: str, names: Iterable[str]) -> bool:
    """Each name is that of a file or a subfolder. The empty name covers the whole folder."""
    return any(not name or f"{original_name(place)}/".startswith(f"{name}/") for name in names)


def _read_ledger(path: Path) -> dict[str, _Written]:
    try:
        return read_versioned_json(_Ledger, path, FORMAT_VERSION).files
    except (FileNotFoundError, ValueError):
        return {}  # Then every file counts as the user's, and nothing is lost.
