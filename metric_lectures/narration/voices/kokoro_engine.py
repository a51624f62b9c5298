"""Kokoro's English voices: one model, and a small file for each voice."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

from metric_lectures.narration.speech_cache import SpeechCache, digest
from metric_lectures.narration.voices import espeak
from metric_lectures.narration.voices.hub import Hub, is_json
from metric_lectures.narration.voices.onnx_models import is_model, open_session
from metric_lectures.narration.voices.word_times import from_phonemes
from metric_lectures.support.errors import LectureError

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

    from metric_lectures.narration.sound import Samples

REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"

_NAME = re.compile(r"(?P<language>[a-z])[fm]_[a-z]+")
_ESPEAK_VOICES = {"a": "en-us", "b": "en"}
_STYLES = (510, 256)  # A voice is a row of floats for each number of phonemes in a sentence.
_RATE = 24_000
_LENGTHS, _SAMPLES_PER_UNIT = "/encoder/Clip_output_0", 600


@dataclass(frozen=True)
class KokoroEngine:
    model: Path
    tokenizer: Path
    styles: Path
    lang: str
    speed: float
    identity: str

    @classmethod
    def find(cls, name_or_file: str, speed: float, cache: SpeechCache) -> KokoroEngine:
        hub = Hub(REPOSITORY, f"kokoro:{name_or_file}", cache)
        named = _NAME.fullmatch(Path(name_or_file).stem.lower())
        lang = _ESPEAK_VOICES.get(named["language"] if named else "a")
        if lang is None:
            raise LectureError(f"{hub.voice} is not an English voice. Give one such as kokoro:af_heart.")
        styles = _styles_file(name_or_file, hub)
        tokenizer, model = hub.fetch("tokenizer.json", is_json), hub.fetch("onnx/model.onnx", is_model)
        contents = [sha256(file.read_bytes()).hexdigest() for file in (styles, tokenizer)]
        identity = digest(
            model.resolve().name, model.stat().st_size, contents, lang, speed, version("piper-tts")
        )
        return cls(model, tokenizer, styles, lang, speed, identity)

    @property
    def credit(self) -> str:
        return f"Kokoro, {self.styles.stem}"

    def synthesize(self, text: str) -> tuple[Samples, list[float]]:
        import numpy as np

        from metric_lectures.narration import sound

        vocabulary = json.loads(self.tokenizer.read_bytes())["model"]["vocab"]
        styles = np.fromfile(self.styles, "<f4").reshape(_STYLES)
        parts, sentences = [np.zeros(1, np.float32)], []
        for sentence in espeak.phonemes(text, self.lang):
            phonemes = [phoneme for phoneme in sentence if phoneme in vocabulary]
            if len(phonemes) >= len(styles):
                raise LectureError(f'Kokoro cannot say a sentence as long as "{text}". Make two of it.')
            inputs = {
                "input_ids": np.array([[0, *map(vocabulary.get, phonemes), 0]], np.int64),
                "style": styles[[len(phonemes)]],
                "speed": np.array([self.speed], np.float32),
            }
            samples, lengths = _session(self.model).run(None, inputs)
            parts.append(samples.ravel())
            seconds = (lengths.ravel() * _SAMPLES_PER_UNIT / _RATE).tolist()
            sentences.append(list(zip(["^", *phonemes, "$"], seconds, strict=True)))
        starts = from_phonemes(text, lambda word: espeak.phonemes(word, self.lang), sentences)
        return sound.resampled(np.concatenate(parts), _RATE), starts


def _styles_file(name_or_file: str, hub: Hub) -> Path:
    if _NAME.fullmatch(name_or_file.lower()):
        return hub.fetch(f"voices/{name_or_file.lower()}.bin", _is_voice)
    if not name_or_file.lower().endswith(".bin"):
        raise LectureError(f"'{hub.voice}' is not a voice. Give kokoro:af_heart, say, or kokoro:FILE.bin.")
    file = Path(name_or_file).expanduser().absolute()
    if not file.is_file():
        raise LectureError(f"There is no voice file {file}.")
    if not _is_voice(file):
        raise LectureError(f"{file} is damaged or not a Kokoro voice, which is 510 rows of 256 floats.")
    return file


def _is_voice(file: Path) -> bool:
    return file.stat().st_size == _STYLES[0] * _STYLES[1] * 4


@cache
def _session(model: Path) -> InferenceSession:
    try:
        return open_session(model, lambda graph: graph.graph.output.add(name=_LENGTHS))
    except Exception as error:  # ONNX Runtime's errors share no base class.
        raise LectureError(f"Kokoro's model, {model}, cannot be loaded: {error}") from error
