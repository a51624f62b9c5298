"""The user's choice of who speaks."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class VoiceChoice:
    """`voice` is a Piper voice's name or file, "none" for silence, or None for the language's default."""

    voice: str | None = None
    command: str | None = None
    recordings: Path | None = None
    fill_missing: bool = False
