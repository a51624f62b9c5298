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
class LoggedTake:
    """A take, with the digest of its file and the lines that it was recorded for.

    `data` is the digest of the user's data that those lines were about. The first release did not write it.
    """

    take: str
    sha256: str
    lines: tuple[Line, ...]
    data: str = ""


@dataclass(frozen=True)
class _Contents:
    version: int
    takes: tuple[LoggedTake, ...]


class TakeLog:
    """A take is looked up by its file's digest, so a copied folder or a restored take is still known."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._entries = self._read()
        self._new: list[LoggedTake] = []

    @property
    def names(self) -> set[str]:
        return {entry.take for entry in self._entries}

    def find(self, take: str, sha256: str) -> LoggedTake | None:
        return next((entry for entry in self._entries if (entry.take, entry.sha256) == (take, sha256)), None)

    def remember(self, entry: LoggedTake) -> None:
        if entry not in self._entries:
            self._new.append(entry)

    def save(self) -> None:
        if self._new:
            entries = dict.fromkeys([*self._read(), *self._new])  # Another render may have added some.
            contents = asdict(_Contents(FORMAT_VERSION, tuple(entries)))
            with atomic(self.path) as draft:
                draft.write_text(json.dumps(contents, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")

    def _read(self) -> tuple[LoggedTake, ...]:
        try:
            return read_versioned_json(_Contents, self.path, FORMAT_VERSION).takes
        except FileNotFoundError:
            return ()
        except ValueError as error:
            raise LectureError(
                f"{self.path} is damaged: {error}. Mend it, or delete it to accept every take as it is."
            ) from error
