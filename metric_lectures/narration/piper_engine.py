"""Piper voices: finding or downloading one, and speaking with it."""

from __future__ import annotations

import json
import logging
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

from metric_lectures.narration.speech_cache import digest
from metric_lectures.narration.synthesis import SENTENCE_PAUSE
from metric_lectures.narration.word_times import from_phonemes
from metric_lectures.support.errors import LectureError

if TYPE_CHECKING:
    from piper import AudioChunk, PiperVoice

    from metric_lectures.narration.sound import Samples

REPOSITORY = "rhasspy/piper-voices"

_NAME = re.compile(r"(?P<locale>(?P<family>[a-z]{2,3})_[A-Z]{2})-(?P<speaker>\w+)-(?P<quality>\w+)")
# espeak-ng's glide between two vowels. The English voice makes a consonant of it, and says "P-dar" for "PR".
_GLIDE = "ʲ"


@dataclass(frozen=True)
class PiperEngine:
    model: Path
    lang: str
    length_scale: float
    identity: str

    @classmethod
    def find(cls, name_or_file: str, speed: float = 1.0) -> PiperEngine:
        is_file = name_or_file.lower().endswith(".onnx")
        model = Path(name_or_file).expanduser().absolute() if is_file else _fetch(name_or_file)
        if not model.is_file():
            raise LectureError(f"There is no voice file {model}.")
        try:
            settings = _settings(model)
            lang = str(settings["espeak"]["voice"])
            scale = settings.get("inference", {}).get("length_scale", 1) / speed
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise LectureError(
                f"The voice's settings, {model}.json, are missing or damaged. Download them again."
            ) from error
        stat = model.stat()
        edition = stat.st_mtime_ns if is_file else model.resolve().name
        identity = digest(edition, stat.st_size, settings, scale, version("piper-tts"), _GLIDE)
        return cls(model, lang, scale, identity)

    @property
    def credit(self) -> str:
        return f"Piper, {self.model.stem}"

    def synthesize(self, text: str) -> tuple[Samples, list[float]]:
        import numpy as np
        from piper import SynthesisConfig

        from metric_lectures.narration import sound

        voice = _load(self.model)
        # Without noise in the durations, every machine arrives at the same rhythm.
        config = SynthesisConfig(length_scale=self.length_scale, noise_w_scale=0.0)
        gap = np.zeros(round(SENTENCE_PAUSE * voice.config.sample_rate), np.float32)
        # Piper would read what stands in double brackets as phonemes.
        words = [re.sub(r"[\[\]]", " ", word) for word in text.split()]
        chunks = list(voice.synthesize(" ".join(words), config, include_alignments=True))
        parts = [part for chunk in chunks for part in (chunk.audio_float_array, gap)]
        samples = sound.resampled(np.concatenate([gap, *parts]), voice.config.sample_rate)
        if not all(chunk.phoneme_alignments for chunk in chunks):
            return samples, []
        alone = [" ".join(map("".join, voice.phonemize(word))).strip() for word in words]
        return samples, from_phonemes(["", *alone], _heard(chunks))[1:]


def _heard(chunks: list[AudioChunk]) -> list[tuple[str, float]]:
    """The phonemes with their seconds. The silence before each chunk counts as a space."""
    heard, silence = [], 0.0
    for chunk in chunks:
        opening, *phonemes, closing = [
            (part.phoneme, float(part.num_samples) / chunk.sample_rate)
            for part in chunk.phoneme_alignments or ()
        ]
        heard += [(" ", silence + SENTENCE_PAUSE + opening[1]), *phonemes]
        silence = closing[1]
    return heard


def model_card(name: str) -> str:
    return f"https://huggingface.co/{REPOSITORY}/blob/main/{_folder(name)}/MODEL_CARD"


def _settings(model: Path) -> dict:
    return json.loads(Path(f"{model}.json").read_text(encoding="utf-8"))


def _folder(name: str) -> str:
    match = _NAME.fullmatch(name)
    if not match:
        raise LectureError(
            f"'{name}' is not a voice. Give a Piper voice's name, such as en_US-ljspeech-medium, "
            "an .onnx file, or none."
        )
    return "/".join(match.group("family", "locale", "speaker", "quality"))


def _fetch(name: str) -> Path:
    from huggingface_hub import constants

    file = f"{_folder(name)}/{name}.onnx"
    # Any revision will do: fetching a second voice moves `main` to a snapshot that lacks the first.
    snapshots = Path(constants.HF_HUB_CACHE) / f"models--{REPOSITORY.replace('/', '--')}" / "snapshots"
    for model in sorted(snapshots.glob(f"*/{file}")):
        if model.is_file() and Path(f"{model}.json").is_file():
            return model
    return _download(name, file)


def _download(name: str, file: str) -> Path:
    from huggingface_hub import hf_hub_download

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # It would log every retry.
    try:
        settings = Path(hf_hub_download(REPOSITORY, f"{file}.json"))
        hf_hub_download(REPOSITORY, file)
    except Exception as error:  # The hub passes on the errors of whichever HTTP library it uses.
        raise LectureError(
            f"The voice {name} could not be downloaded from {REPOSITORY} on Hugging Face. "
            "Check its name and the network connection."
        ) from error
    return settings.with_suffix("")


@cache
def _load(model: Path) -> PiperVoice:
    import onnx
    import onnxruntime
    from piper import PiperConfig, PiperVoice
    from piper.patch_voice_with_alignment import add_alignment_output

    class Voice(PiperVoice):
        def phonemize(self, text: str) -> list[list[str]]:
            sentences = super().phonemize(text)
            if not self.config.espeak_voice.startswith("en"):
                return sentences  # Elsewhere, as in Russian, the same mark tells words apart.
            return [[phoneme for phoneme in sentence if phoneme != _GLIDE] for sentence in sentences]

    options = onnxruntime.SessionOptions()
    # Chapters already run side by side, one to a core.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_cpu_mem_arena = False  # The arena would hold its peak for the rest of the render.
    options.log_severity_level = 4
    try:
        graph = onnx.load(model)
        with suppress(ValueError):  # It gives its phonemes' lengths already, or cannot.
            add_alignment_output(graph)
        session = onnxruntime.InferenceSession(
            graph.SerializeToString(), options, providers=["CPUExecutionProvider"]
        )
        return Voice(session, PiperConfig.from_dict(_settings(model)))
    except Exception as error:  # ONNX Runtime's errors share no base class.
        raise LectureError(f"{model} is damaged or not a Piper voice. Download it again.") from error
