"""The pictures and sounds that a chapter keeps beside its file."""

import wave
from pathlib import Path
from tempfile import NamedTemporaryFile

from manim import config
from manim.utils.sounds import get_full_sound_file_path

from metric_lectures.narration.speech_cache import RATE
from metric_lectures.support.errors import LectureError

_LONGEST_SOUND_SECONDS = 30 * 60


def find_assets_beside(file: Path) -> None:
    """Have `ImageMobject`, `SVGMobject` and `add_sound` look in the file's folder."""
    folder = str(file.absolute().parent)
    config.assets_dir = "./" if "{" in folder else folder  # Manim would take the brace for a placeholder.


def sound_effect(name: str, gain: float) -> Path:
    """A copy of the sound in the narration's format, made `gain` dB louder."""
    from metric_lectures.narration.sound import UnusableSoundError, decode

    source = get_full_sound_file_path(name, config.get_dir("assets_dir"))
    try:
        samples = decode(source, _LONGEST_SOUND_SECONDS)
    except UnusableSoundError as error:
        raise LectureError(f"{source} {error}.") from error
    samples *= 10 ** (gain / 20) / max(1, abs(samples).max())  # Mixing stereo down can pass full scale.
    (folder := config.get_dir("media_dir")).mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile(suffix=".wav", dir=folder, delete=False) as file, wave.open(file, "wb") as wav:
        wav.setparams((1, 2, RATE, 0, "NONE", ""))
        wav.writeframes((samples.clip(-1, 1) * 32767).round().astype("<i2").tobytes())
    return Path(file.name)
