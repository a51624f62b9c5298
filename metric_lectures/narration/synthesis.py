"""Narration by a speech engine, one cached sentence at a time."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from metric_lectures.model.text.spoken import spoken
from metric_lectures.narration.narrator import Utterance
from metric_lectures.narration.speech_cache import SpeechCache, digest
from metric_lectures.support.errors import LectureError

if TYPE_CHECKING:
    from metric_lectures.narration.sound import Samples

SENTENCE_PAUSE = 0.35
_WORDLESS_SECONDS = 0.5


class Engine(Protocol):
    @property
    def identity(self) -> str:
        """Changes whenever the same text would sound different."""

    @property
    def credit(self) -> str: ...

    def synthesize(self, text: str) -> Samples: ...


@dataclass(frozen=True)
class SyntheticNarrator:
    engine: Engine
    cache: SpeechCache
    lang: str
    pronunciations: Mapping[str, str]

    def speak(self, chapter: str, beat: str, sentences: Sequence[str]) -> list[Utterance]:
        return [self._utterance(text) for text in sentences]

    def _utterance(self, text: str) -> Utterance:
        speech = spoken(text, self.lang, self.pronunciations)
        if not any(char.isalnum() for char in speech):
            return Utterance(text, _WORDLESS_SECONDS, SENTENCE_PAUSE)
        key = digest(self.engine.identity, speech)
        seconds = self.cache.ensure(key, lambda: self._pcm(speech))
        return Utterance(text, seconds, SENTENCE_PAUSE, self.cache.path(key))

    def _pcm(self, speech: str) -> bytes:
        from metric_lectures.narration import sound

        try:
            return sound.mastered(sound.trimmed(sound.without_rumble(self.engine.synthesize(speech))))
        except sound.UnusableSoundError as error:
            raise LectureError(
                f'What the voice made of "{speech}" {error}. Check that it speaks this language, '
                "or choose another voice."
            ) from error
