"""Which file in a folder of recordings is which take."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from metric_lectures.support.errors import LectureError

SUFFIXES = (".wav", ".mp3", ".m4a", ".flac")

_OTHER_SOUND = (".aac", ".aif", ".aiff", ".ogg", ".opus", ".wma", ".mp4", ".caf", ".webm")
_LITTER = (".", "~", "__MACOSX", "@eaDir", "$RECYCLE")


class TakeFiles:
    """`sweep/intro` is also found as `sweep-intro.wav`, `Sweep_Intro.MP3` or `05-sweep/01 intro.flac`."""

    def __init__(self, folder: Path) -> None:
        paths = (path for pattern in ("*", "*/*") for path in sorted(folder.glob(pattern)))
        self._folder = folder
        self._spellings = {
            path: _spellings(path.relative_to(folder))
            for path in paths
            if path.suffix.lower() in SUFFIXES + _OTHER_SOUND
            and not any(part.startswith(_LITTER) for part in path.relative_to(folder).parts)
            and not path.is_dir()
        }
        self._claimed: dict[Path, str] = {}

    def find(self, take: str) -> Path | None:
        found = [
            path for path in self._spellings if self.is_named(path, take) and path.suffix.lower() in SUFFIXES
        ]
        # Ids such as `top-k` and `top_k` differ only in what `_plain` ignores.
        exact = [path for path in found if path.relative_to(self._folder).with_suffix("").as_posix() == take]
        if len(found) > 1 and len(exact) != 1:
            raise LectureError(f"{' and '.join(map(str, found))} are both takes of {take}. Move one away.")
        for path in exact or found:
            if self._claimed.setdefault(path, take) != take:
                raise LectureError(f"{path} could be the take of {self._claimed[path]} or {take}. Rename it.")
            return path
        return None

    def is_named(self, path: Path, take: str) -> bool:
        return _plain(take) in self._spellings[path]

    def unclaimed(self, except_chapters: Iterable[str]) -> list[Path]:
        """Sound files that no `find` has returned, other than those of the given chapters."""
        prefixes = tuple(f"{_plain(chapter)}-" for chapter in except_chapters)
        return [
            path
            for path, spellings in self._spellings.items()
            if path not in self._claimed and not any(f"{name}-".startswith(prefixes) for name in spellings)
        ]


def _spellings(relative: Path) -> set[str]:
    parts = relative.with_suffix("").parts
    unnumbered = [re.sub(r"^\d+[\s._-]+(?=\S)", "", part) for part in parts]
    return {_plain("/".join(name)) for name in (parts, unnumbered, [unnumbered[0], *parts[1:]])}


def _plain(name: str) -> str:
    return re.sub(r"[/\s._-]+", "-", unicodedata.normalize("NFC", name).casefold()).strip("-")
