"""Any other speech program: the text on its standard input, the WAV's path as an argument."""

from __future__ import annotations

import os
import shlex
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from metric_lectures.narration.speech_cache import digest
from metric_lectures.support.errors import LectureError
from metric_lectures.support.option_names import option_name

if TYPE_CHECKING:
    from metric_lectures.narration.sound import Samples

_WAV = "{wav}"
_PATIENCE_SECONDS = 300
_LONGEST_SENTENCE_SECONDS = 300


@dataclass(frozen=True)
class CommandEngine:
    arguments: tuple[str, ...]
    working_folder: Path
    identity: str

    @classmethod
    def parse(cls, command: str) -> CommandEngine:
        try:
            words = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
        except ValueError as error:
            raise LectureError(
                f"{option_name('voice_command')} cannot be split into words: {error}."
            ) from error
        program = shutil.which(os.path.expanduser(words[0])) if words else None  # noqa: PTH111
        if not program:
            name = words[0] if words else ""
            raise LectureError(
                f"{option_name('voice_command')}: there is no program '{name}'. Install it or give its path."
            )
        arguments = [program, *words[1:]] + ([] if _WAV in command else [_WAV])
        # Editing the script or the model that the command names makes it another voice.
        named = [*arguments, *(word.partition("=")[2] for word in arguments)]
        files = [os.stat(word) for word in named if os.path.isfile(word)]  # noqa: PTH113, PTH116
        identity = digest(arguments, [(file.st_size, file.st_mtime_ns) for file in files])
        return cls(tuple(arguments), Path.cwd(), identity)

    @property
    def credit(self) -> str:
        return Path(self.arguments[0]).stem

    def synthesize(self, text: str) -> tuple[Samples, tuple[()]]:
        from metric_lectures.narration import sound

        with tempfile.TemporaryDirectory() as folder:
            wav = Path(folder) / "sentence.wav"
            self._run(text, wav)
            if not wav.is_file():
                raise LectureError(
                    f"{option_name('voice_command')}: {self.credit} wrote no WAV file. It gets the path as "
                    f"its last argument, or wherever you write {_WAV}."
                )
            return sound.decode(wav, _LONGEST_SENTENCE_SECONDS), ()

    def _run(self, text: str, wav: Path) -> None:
        try:
            result = subprocess.run(
                [argument.replace(_WAV, str(wav)) for argument in self.arguments],
                input=f"{text}\n".encode(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                cwd=self.working_folder,
                timeout=_PATIENCE_SECONDS,
            )
        except subprocess.TimeoutExpired as error:
            raise LectureError(
                f'{option_name("voice_command")}: {self.credit} did not finish "{text}" '
                f"in {_PATIENCE_SECONDS} seconds."
            ) from error
        except OSError as error:
            raise LectureError(
                f"{option_name('voice_command')}: cannot run {self.credit}: {error.strerror}."
            ) from error
        if result.returncode:
            complaint = result.stderr.decode(errors="replace").strip().rpartition("\n")[2][:300]
            raise LectureError(
                f'{option_name("voice_command")}: {self.credit} failed on "{text}" '
                f"with exit status {result.returncode}. "
                f"{complaint}".strip()
            )
