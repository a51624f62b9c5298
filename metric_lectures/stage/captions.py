"""Subtitles drawn in the picture, in the band that everything else leaves free."""

from collections.abc import Sequence

from manim import VGroup

from metric_lectures.narration.cues import Cue
from metric_lectures.stage.layout import at, frame
from metric_lectures.stage.text import Label
from metric_lectures.stage.theme import Layer

_SIZE = 36
_LEADING = 48


class Captions(VGroup):
    def __init__(self) -> None:
        safe = frame().safe
        self.lines = [
            Label("", at(safe.x, safe.bottom + 34 + row * _LEADING), size=_SIZE) for row in range(2)
        ]
        super().__init__(*self.lines)
        self.set_z_index(Layer.HEADING)
        self.cues: Sequence[Cue] = ()

    def show_frame(self, frame: int) -> None:
        texts = next((cue.lines for cue in self.cues if cue.start_frame <= frame < cue.end_frame), ())
        for line, text in zip(self.lines, (*texts, "", ""), strict=False):
            line.set_text(text)

    def changes_between(self, start: int, end: int) -> list[int]:
        edges = {edge for cue in self.cues for edge in (cue.start_frame, cue.end_frame)}
        return sorted(edge for edge in edges if start < edge < end)
