"""`takes.json`, kept beside the recordings: the text that each take was made for."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from metric_lectures.narration.script import Line
from metric_lectures.support.atomic import atomic
from metric_lectures.support.errors import LectureError
from metric_lectures.support.validation import read_versioned_json

FORMAT_VERSION = 1
FILE_NAME = "takes.json"


@dataclass(frozen=True)
class _Entry:
    take: str
    sha256: str
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class _Contents:
    version: int
    takes: tuple[_Entry, ...]


class TakeLog:
    """Takes are known by their content, so copying the folder or restoring an old take loses nothing."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._entries = self._read()
        self._new: list[_Entry] = []

    def lines(self, take: str, sha256: str) -> tuple[Line, ...] | None:
        return next((e.lines for e in self._entries if (e.take, e.sha256) == (take, sha256)), None)

    def remember(self, take: str, sha256: str, lines: tuple[Line, ...]) -> None:
        if self.lines(take, sha256) is None:
            self._new.append(_Entry(take, sha256, lines))

    def save(self) -> None:
        if self._new:
            entries = dict.fromkeys([*self._read(), *self._new])  # Another render may have added some.
            contents = asdict(_Contents(FORMAT_VERSION, tuple(entries)))
            with atomic(self.path) as draft:
                draft.write_text(json.dumps(contents, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")

    def _read(self) -> tuple[_Entry, ...]:
        try:
            return read_versioned_json(_Contents, self.path, FORMAT_VERSION).takes
        except FileNotFoundError:
            return ()
        except ValueError as error:
            raise LectureError(
                f"{self.path} is damaged: {error}. Mend it, or delete it to accept every take as it is."
            ) from error
