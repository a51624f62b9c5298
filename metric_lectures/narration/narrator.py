"""What a chapter needs from any source of speech: how long each sentence lasts, and its sound."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from metric_lectures.narration.subtitles.cues import reading_seconds


@dataclass(frozen=True)
class Utterance:
    """One sentence. `audio` is a mono 48 kHz 16-bit WAV of that length; `pause` is the silence after it.

    `spoken_starts` are the seconds at which the words of its spoken form begin, if the voice tells.
    """

    text: str
    seconds: float
    pause: float
    audio: Path | None = None
    spoken_starts: tuple[float, ...] = ()


class Narrator(Protocol):
    def speak(self, chapter: str, beat: str, sentences: Sequence[str]) -> list[Utterance]:
        """One utterance for each sentence, or else those of a take that was recorded with earlier words."""
        ...


@dataclass(frozen=True)
class SilentNarrator:
    """Times each sentence by how long its caption takes to read."""

    lang: str
    reading_pace: float | None = None

    def speak(self, chapter: str, beat: str, sentences: Sequence[str]) -> list[Utterance]:
        return [
            Utterance(text, reading_seconds(text, self.lang, self.reading_pace), pause=0.1)
            for text in sentences
        ]
