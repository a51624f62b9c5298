"""Finished sentences on disk, shared by every render that uses the same cache."""

import hashlib
import json
import wave
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from metric_lectures.support.errors import LectureError
from metric_lectures.support.option_names import option_name

RATE = 48_000

_PROCESSING_VERSION = 1  # Raise it when the same input would now sound different.
_HEADER_BYTES = 44


def digest(*parts: object) -> str:
    text = json.dumps([_PROCESSING_VERSION, *parts], default=str, sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:32]


@dataclass(frozen=True)
class CachedSpeech:
    audio: Path
    seconds: float
    word_starts: tuple[float, ...]


@dataclass(frozen=True)
class SpeechCache:
    folder: Path

    @classmethod
    def under(cls, cache_dir: Path) -> Self:
        return cls(cache_dir.absolute() / "speech")

    def path(self, key: str) -> Path:
        return self.folder / f"{key}.wav"

    def entry(self, key: str) -> CachedSpeech | None:
        """The sentence with that key, or None if it is absent or its file is cut short."""
        try:
            with wave.open(str(self.path(key))) as wav:
                frames = wav.getnframes()
            is_whole = frames > 0 and self.path(key).stat().st_size == _HEADER_BYTES + 2 * frames
        except (OSError, EOFError, wave.Error):
            return None
        word_starts = self.note(key)
        if not is_whole or word_starts is None:
            return None
        return CachedSpeech(self.path(key), frames / RATE, tuple(word_starts))

    def ensure(self, key: str, make: Callable[[], tuple[bytes, Sequence[float]]]) -> CachedSpeech:
        """The cached sentence, for which `make` gives PCM and word times if it is absent.

        If two processes make it at once, both use the first one's, since no two syntheses are quite alike.
        """
        if entry := self.entry(key):
            return entry
        pcm, word_starts = make()
        with self._writing():
            if entry := self.entry(key):
                return entry
            self.path(key).unlink(missing_ok=True)  # New times must never be found beside an old sound.
            self._write_note(key, list(word_starts))
            partial = self.path(key).with_suffix(".part")
            with partial.open("wb") as file, wave.open(file, "wb") as wav:
                wav.setparams((1, 2, RATE, 0, "NONE", ""))
                wav.writeframes(pcm)
            partial.replace(self.path(key))
        return CachedSpeech(self.path(key), len(pcm) / 2 / RATE, tuple(word_starts))

    def note(self, key: str) -> Any:
        """What `keep_note` was given, such as the pauses of a take, or None."""
        try:
            return json.loads((self.folder / f"{key}.json").read_text(encoding="utf-8"))
        except (OSError, ValueError):
            return None

    def keep_note(self, key: str, value: object) -> None:
        with self._writing():
            self._write_note(key, value)

    def _write_note(self, key: str, value: object) -> None:
        partial = self.folder / f"{key}.part"
        partial.write_text(json.dumps(value), encoding="utf-8")
        partial.replace(partial.with_suffix(".json"))

    @contextmanager
    def _writing(self) -> Iterator[None]:
        from filelock import FileLock

        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self.folder / "lock"):
                yield
        except OSError as error:
            raise LectureError(
                f"Cannot keep speech in {self.folder}: {error.strerror}. Choose another "
                f"{option_name('cache_dir')}."
            ) from error
