"""Progress in a notebook. IPython is used only if the caller has already loaded it."""

from __future__ import annotations

import sys
import time
from collections.abc import Mapping

from metric_lectures.jobs.progress import ProgressMeter

_SECONDS_BETWEEN_UPDATES = 0.5


def in_notebook() -> bool:
    ipython = sys.modules.get("IPython")
    return ipython is not None and hasattr(ipython.get_ipython(), "kernel")


class NotebookProgress(ProgressMeter):
    """A plain HTML bar, so that no widget extension is needed."""

    def __init__(self, expected_frames: Mapping[str, int]) -> None:
        super().__init__(expected_frames)
        self._shown_at = 0.0
        self._display = sys.modules["IPython"].display.display(self._bundle(), raw=True, display_id=True)

    def __enter__(self) -> NotebookProgress:
        return self

    def __exit__(self, *error: object) -> None:
        self._display.update(self._bundle(), raw=True)

    def show(self) -> None:
        if time.monotonic() - self._shown_at > _SECONDS_BETWEEN_UPDATES:
            self._shown_at = time.monotonic()
            self._display.update(self._bundle(), raw=True)

    def _bundle(self) -> dict[str, str]:
        text = f"Chapters rendered: {self.status()}"
        return {"text/plain": text, "text/html": f'<progress value="{self.share():.3f}"></progress> {text}'}
