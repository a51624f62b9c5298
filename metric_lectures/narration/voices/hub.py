"""Voice files from Hugging Face: downloaded once, and again only if damaged."""

import errno
import json
import logging
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from metric_lectures.narration.speech_cache import SpeechCache, digest
from metric_lectures.support.errors import LectureError


@dataclass(frozen=True)
class Hub:
    """`voice` is what the user asked for. `cache` remembers which files have been found whole."""

    repository: str
    voice: str
    cache: SpeechCache

    def fetch(self, file: str, is_whole: Callable[[Path], bool]) -> Path:
        from huggingface_hub import constants

        folder = Path(constants.HF_HUB_CACHE)
        # Any revision will do: fetching a second voice moves `main` to a snapshot that lacks the first.
        copies = sorted(folder.glob(f"models--{self.repository.replace('/', '--')}/snapshots/*/{file}"))
        for copy in copies:
            if self._passes(copy, is_whole):
                return copy
        from huggingface_hub import hf_hub_download  # Slow to import, and seldom needed.

        logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # It would log every retry.
        failure = f"The voice {self.voice} could not be downloaded from {self.repository} on Hugging Face"
        try:
            path = Path(hf_hub_download(self.repository, file, force_download=bool(copies)))
        except Exception as error:  # The hub passes on the errors of whichever HTTP library it uses.
            damage = f"{copies[0]} is damaged. " if copies else ""
            raise LectureError(f"{damage}{failure}: {_cause(error, file, folder)}") from error
        if not self._passes(path, is_whole):
            raise LectureError(f"{failure}: {file} arrived damaged. Try again, or from another network.")
        return path

    def _passes(self, path: Path, is_whole: Callable[[Path], bool]) -> bool:
        if not path.is_file():
            return False
        key = digest("whole", path, path.stat().st_size, path.stat().st_mtime_ns)
        if not self.cache.note(key):
            if not is_whole(path):
                return False
            self.cache.keep_note(key, True)
        return True


def is_json(path: Path) -> bool:
    try:
        return isinstance(json.loads(path.read_bytes()), dict)
    except ValueError:
        return False


def _cause(error: BaseException, file: str, folder: Path) -> str:
    """The hub wraps most failures in one that speaks of the connection, so look at what it wraps."""
    from huggingface_hub.errors import HfHubHTTPError, OfflineModeIsEnabled

    if isinstance(error, OfflineModeIsEnabled):
        return "HF_HUB_OFFLINE is set. Unset it for one render."
    if isinstance(error, HfHubHTTPError):
        if error.response.status_code == 404:
            return f"it has no {file}. Check the voice's name, or give a voice file."
        answer = f"{error.response.status_code} {error.response.reason_phrase}"
        return f"the server answered {answer}. Try again later, or give a voice file."
    if error.__cause__:
        return _cause(error.__cause__, file, folder)
    if isinstance(error, OSError) and (error.filename or error.errno in (errno.ENOSPC, errno.EDQUOT)):
        return f"{folder} cannot be written: {error.strerror}. Set HF_HOME to another folder."
    return f"{str(error).rstrip('.') or type(error).__name__}. Check the network connection."
