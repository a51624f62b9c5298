"""The user's choice of who speaks."""

from dataclasses import dataclass
from pathlib import Path

KOKORO = "kokoro:"
SILENT = "none"


@dataclass(frozen=True)
class VoiceChoice:
    """`voice` is a voice's name or file, `SILENT` for silence, or None for the language's default."""

    voice: str | None = None
    command: str | None = None
    recordings: Path | None = None
    fill_missing: bool = False


def split_engine(voice: str) -> tuple[str, str]:
    """The engine's prefix, which Piper's voices lack, and the name or file after it."""
    return (KOKORO, voice[len(KOKORO) :]) if voice.lower().startswith(KOKORO) else ("", voice)


def voice_beside(folder: Path, voice: str) -> str:
    """A voice as a lecture's own files name it, where a path starts at the lecture's folder."""
    engine, name = split_engine(voice)
    is_file = name.lower().endswith(".bin" if engine else ".onnx")
    return f"{engine}{folder / Path(name).expanduser()}" if is_file else voice
