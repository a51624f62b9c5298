"""Piper voices: finding or downloading one, and speaking with it."""

from __future__ import annotations

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from metric_lectures.narration.speech_cache import SpeechCache, digest
from metric_lectures.narration.voices import espeak
from metric_lectures.narration.voices.hub import Hub, is_json
from metric_lectures.narration.voices.onnx_models import is_model, open_session
from metric_lectures.narration.voices.synthesis import SENTENCE_PAUSE
from metric_lectures.narration.voices.word_times import from_phonemes
from metric_lectures.support.errors import LectureError

if TYPE_CHECKING:
    from onnx import ModelProto
    from piper import AudioChunk, PiperVoice
    from piper.tashkeel import TashkeelDiacritizer

    from metric_lectures.narration.sound import Samples

REPOSITORY = "rhasspy/piper-voices"
# Voices whose corpus forbids commercial use, with the credit that it asks for.
NON_COMMERCIAL = {"ko_KR-kss-medium": "KSS corpus by Kyubyong Park, CC BY-NC-SA 4.0"}

_NAME = re.compile(r"(?P<locale>(?P<family>[a-z]{2,3})_[A-Z]{2})-(?P<speaker>\w+)-(?P<quality>\w+)")
_BUILT_IN_PHONEMES = ("espeak", "text", "hebrew")
# For the other kinds of phonemes: the modules that Piper imports, and how to get them.
_ADDED_PHONEMES = {
    "japanese": (["pyopenjtalk"], 'Run pip install "piper-tts[ja]"'),
    "pinyin": (
        ["g2pw", "transformers", "sentence_stream", "unicode_rbnf"],
        'Run pip install "piper-tts[zh]"',
    ),
    # Its extra needs an older pandas than ours.
    "thai": (["tltk"], 'Install "piper-tts[th]" in another environment, and call it as a voice command'),
}


@dataclass(frozen=True)
class PiperEngine:
    model: Path
    settings: Path
    lang: str
    length_scale: float
    identity: str

    @classmethod
    def find(cls, name_or_file: str, speed: float, cache: SpeechCache) -> PiperEngine:
        hub, is_file = Hub(REPOSITORY, name_or_file, cache), name_or_file.lower().endswith(".onnx")
        if is_file:
            model = Path(name_or_file).expanduser().absolute()
            if not model.is_file():
                raise LectureError(f"There is no voice file {model}.")
            settings_file = Path(f"{model}.json")
        else:
            file = f"{_folder(name_or_file)}/{name_or_file}.onnx"
            settings_file = hub.fetch(f"{file}.json", is_json)
        try:
            settings = json.loads(settings_file.read_bytes())
            lang = str(settings["espeak"]["voice"])
            scale = settings.get("inference", {}).get("length_scale", 1) / speed
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise LectureError(
                f"The voice's settings, {settings_file}, are missing or damaged. Download them again."
            ) from error
        _require_phonemes(name_or_file, str(settings.get("phoneme_type", "espeak")))
        if not is_file:
            model = hub.fetch(file, is_model)
        stat = model.stat()
        edition = stat.st_mtime_ns if is_file else model.resolve().name
        identity = digest(edition, stat.st_size, settings, scale, version("piper-tts"), espeak.GLIDE)
        return cls(model, settings_file, "zh" if lang == "cmn" else lang, scale, identity)

    @property
    def credit(self) -> str:
        corpus = NON_COMMERCIAL.get(self.model.stem)
        return f"Piper, {self.model.stem}" + (f" ({corpus})" if corpus else "")

    def synthesize(self, text: str) -> tuple[Samples, list[float]]:
        import numpy as np
        from piper import SynthesisConfig

        from metric_lectures.narration import sound

        voice = _load(self.model, self.settings)
        # Without noise in the durations, every machine arrives at the same rhythm.
        config = SynthesisConfig(length_scale=self.length_scale, noise_w_scale=0.0)
        gap = np.zeros(round(SENTENCE_PAUSE * voice.config.sample_rate), np.float32)
        chunks = list(voice.synthesize(text, config, include_alignments=True))
        parts = [part for chunk in chunks for part in (gap, chunk.audio_float_array)]
        samples = sound.resampled(np.concatenate([*parts, gap]), voice.config.sample_rate)
        if not all(chunk.phoneme_alignments for chunk in chunks):
            return samples, []
        return samples, from_phonemes(text, voice.phonemize, [_timed(chunk) for chunk in chunks])


def _timed(chunk: AudioChunk) -> list[tuple[str, float]]:
    """Each phoneme with its seconds. The first includes the pause that is put before the sentence."""
    (opening, silence), *rest = [
        (part.phoneme, float(part.num_samples) / chunk.sample_rate) for part in chunk.phoneme_alignments or ()
    ]
    return [(opening, SENTENCE_PAUSE + silence), *rest]


def _folder(name: str) -> str:
    match = _NAME.fullmatch(name)
    if not match:
        raise LectureError(
            f"'{name}' is not a voice. Give a Piper voice's name, such as en_US-ljspeech-medium, "
            "an .onnx file, a Kokoro voice, such as kokoro:af_heart, or none."
        )
    return "/".join(match.group("family", "locale", "speaker", "quality"))


def _require_phonemes(voice: str, kind: str) -> None:
    modules, remedy = _ADDED_PHONEMES.get(kind, ([], "Choose another voice"))
    if kind not in _BUILT_IN_PHONEMES and not (modules and all(map(find_spec, modules))):
        raise LectureError(
            f"The voice {voice} needs {kind} phonemes, which Piper lacks as installed. {remedy}."
        )


@cache
def _load(model: Path, settings: Path) -> PiperVoice:
    from piper import PiperConfig, PiperVoice
    from piper.patch_voice_with_alignment import add_alignment_output

    class Voice(PiperVoice):
        def phonemize(self, text: str) -> list[list[str]]:
            config, text = self.config, re.sub(r"[\[\]]", " ", text)  # Double brackets would hold phonemes.
            if config.phoneme_type != "espeak":
                return super().phonemize(text)
            if config.espeak_voice == "ar":
                text = _arabic_vowels()(text, taskeen_threshold=self.taskeen_threshold)
            return espeak.phonemes(text, config.espeak_voice, config.vowel_clusters)

    def add_lengths(graph: ModelProto) -> None:
        with suppress(ValueError):  # It gives them already, or cannot.
            add_alignment_output(graph)

    try:
        return Voice(
            open_session(model, add_lengths), PiperConfig.from_dict(json.loads(settings.read_bytes()))
        )
    except Exception as error:  # ONNX Runtime's errors share no base class.
        raise LectureError(f"{model} is damaged or not a Piper voice. Download it again.") from error


@cache
def _arabic_vowels() -> TashkeelDiacritizer:
    from piper.tashkeel import TashkeelDiacritizer

    return TashkeelDiacritizer()
