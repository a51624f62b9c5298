"""From the user's choice of voice to a narrator.

`prepare_voice` runs once, in the parent process. Its result is small and picklable, and each worker
calls `narrator` on it. With recordings, pass it through `takes.with_recordings` first.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from metric_lectures.model.catalogue import Catalogue
from metric_lectures.model.text.language import base_language, language
from metric_lectures.model.voice_choice import SILENT, VoiceChoice, split_engine, voice_beside
from metric_lectures.narration.narrator import Narrator, SilentNarrator, Utterance
from metric_lectures.narration.speech_cache import SpeechCache, digest
from metric_lectures.narration.voices.command_engine import CommandEngine
from metric_lectures.narration.voices.kokoro_engine import KokoroEngine
from metric_lectures.narration.voices.piper_engine import NON_COMMERCIAL, PiperEngine
from metric_lectures.narration.voices.synthesis import Engine, SyntheticNarrator
from metric_lectures.support.errors import LectureError
from metric_lectures.support.option_names import option_name

Warn = Callable[[str], None]
# By chapter, beat and text, since a scene may speak one beat twice with different values.
Recorded = Mapping[tuple[str, str, tuple[str, ...]], tuple[Utterance, ...]]


@dataclass(frozen=True)
class PreparedVoice:
    choice: VoiceChoice
    cache: SpeechCache
    engine: Engine | None
    settings: str  # A digest of what the catalogue says about speech.
    recorded: Recorded = field(default_factory=dict, hash=False)

    @property
    def is_silent(self) -> bool:
        return self.engine is None and self.choice.recordings is None

    @property
    def credit(self) -> str:
        """The synthetic voice, such as "Piper, en_US-ljspeech-medium". Empty if there is none."""
        return self.engine.credit if self.engine else ""

    def cache_key(self, chapter_id: str) -> str:
        """Changes whenever the chapter's unchanged text would sound or be timed differently."""
        takes = [
            (utterance.text, utterance.audio and utterance.audio.name, utterance.pause)
            for (chapter, _, _), utterances in self.recorded.items()
            if chapter == chapter_id
            for utterance in utterances
        ]
        return digest(self.engine and self.engine.identity, self.settings, takes)

    def narrator(self, catalogue: Catalogue) -> Narrator:
        if self.is_silent:
            return SilentNarrator(catalogue.lang, catalogue.voice.reading_pace)
        if self.engine is None:
            return RecordedNarrator(self.recorded, stand_in=None)
        synthetic = SyntheticNarrator(self.engine, self.cache, catalogue.lang, catalogue.pronunciations)
        return RecordedNarrator(self.recorded, synthetic) if self.recorded else synthetic


@dataclass(frozen=True)
class RecordedNarrator:
    recorded: Recorded
    stand_in: Narrator | None

    def speak(self, chapter: str, beat: str, sentences: Sequence[str]) -> list[Utterance]:
        if utterances := self.recorded.get((chapter, beat, tuple(sentences))):
            return list(utterances)
        if self.stand_in:
            return self.stand_in.speak(chapter, beat, sentences)
        raise LectureError(
            f"There is no take of {chapter}/{beat}. Record it, or add {option_name('fill_missing')}."
        )


def prepare_voice(choice: VoiceChoice, catalogue: Catalogue, cache_dir: Path, warn: Warn) -> PreparedVoice:
    """Checks the choice, and downloads the voice if this machine does not have it yet."""
    _refuse_contradictions(choice)
    needs_engine = choice.voice != SILENT and (choice.recordings is None or choice.fill_missing)
    cache = SpeechCache.under(cache_dir)
    return PreparedVoice(
        choice,
        cache,
        find_engine(choice, catalogue, cache, warn) if needs_engine else None,
        digest(catalogue.lang, catalogue.pronunciations, catalogue.voice.reading_pace),
    )


def _refuse_contradictions(choice: VoiceChoice) -> None:
    if choice.voice is not None and choice.command is not None:
        raise LectureError(
            f"{option_name('voice')} and {option_name('voice_command')} each choose the voice. Give only one."
        )
    if choice.recordings is None:
        if choice.fill_missing:
            raise LectureError(
                f"{option_name('fill_missing')} fills the gaps in recordings. Add "
                f"{option_name('recordings')}."
            )
    elif choice.voice == SILENT:
        raise LectureError(
            f"{option_name('voice', SILENT)} makes a silent lecture. Leave it out to use the recordings."
        )
    elif not choice.recordings.is_dir():
        raise LectureError(f"There is no folder of recordings at {choice.recordings}.")


def find_engine(choice: VoiceChoice, catalogue: Catalogue, cache: SpeechCache, warn: Warn) -> Engine | None:
    if choice.command is not None:
        return CommandEngine.parse(choice.command)
    try:
        is_kokoro, name = split_engine(_default_voice(catalogue) if choice.voice is None else choice.voice)
        engine: KokoroEngine | PiperEngine
        engine = (KokoroEngine if is_kokoro else PiperEngine).find(name, catalogue.voice.speed, cache)
    except LectureError as error:
        if choice.voice is not None:
            raise
        if choice.recordings:
            raise LectureError(f"{error} A beat without a take needs a voice.") from error
        warn(f"{error} The lecture will have captions and no sound, as with {option_name('voice', SILENT)}.")
        return None
    if corpus := NON_COMMERCIAL.get(engine.model.stem):
        warn(f"The voice {engine.model.stem} is trained on the {corpus}, which forbids commercial use.")
    if base_language(engine.lang) != base_language(catalogue.lang) and choice.voice is not None:
        warn(f"The voice {choice.voice} speaks '{engine.lang}', but the lecture is in '{catalogue.lang}'.")
    return engine


def _default_voice(catalogue: Catalogue) -> str:
    name = catalogue.voice.name or language(catalogue.lang).voice
    if name is None:
        raise LectureError(
            f"The language '{catalogue.lang}' has no default voice. Choose one with {option_name('voice')}, "
            f"or name one in the [voice] table of {catalogue.path.name}."
        )
    # The name may come from the catalogue of an extended lecture. A story's counts from the lecture's folder.
    source = catalogue.file_of(("voice", "name"))
    return voice_beside((source if source.name == catalogue.path.name else catalogue.path).parent, name)
