"""A catalogue that remembers what each line of a scene asked of it."""

from __future__ import annotations

import sys
import traceback
from collections.abc import Mapping
from pathlib import Path

from metric_lectures.checks.faults import ChapterFindings
from metric_lectures.model.catalogue import Catalogue
from metric_lectures.model.layers import Key
from metric_lectures.model.wording import Wording


class WatchedCatalogue(Catalogue):
    def __init__(self, catalogue: Catalogue, findings: ChapterFindings) -> None:
        vars(self).update(vars(catalogue), used=findings.used)
        self.texts: set[str] = set()
        self._offered = findings.offered
        self._beat_lines: dict[tuple[str, frozenset[str]], str] = {}

    def wording(self, chapter: str, beat: str, values: Mapping[str, object]) -> Wording:
        line = self._beat_lines[beat, frozenset(values)] = self._calling_line()
        self._note(line, ("chapters", chapter, "say", beat), values)
        return super().wording(chapter, beat, values)

    def text(self, key: Key, values: Mapping[str, object] | None = None) -> str:
        if values:
            # A question gives the same values to its beat and its key frame, and either may use them.
            asked = self._beat_lines.get((key[-1], frozenset(values))) if "keyframes" in key else None
            self._note(line := asked or self._calling_line(), key, values)
            if key[2:3] == ("keyframes",) and self.has(alt := (*key[:2], "alt", *key[3:])):
                self._note(line, alt, values)
        self.texts.add(text := super().text(key, values))
        return text

    def _note(self, line: str, key: Key, values: Mapping[str, object]) -> None:
        names, keys = self._offered.setdefault(line, (set(), set()))
        names.update(values)
        keys.add(key)

    def _calling_line(self) -> str:
        folder = str(self.path.parent)
        for frame, number in traceback.walk_stack(sys._getframe()):
            file = frame.f_code.co_filename
            if file.startswith(folder) and "site-packages" not in file.removeprefix(folder):
                return f"{Path(file).name}, line {number}"
        return "the scene"
