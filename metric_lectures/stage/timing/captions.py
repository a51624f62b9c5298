"""Subtitles drawn in the picture, in the band that everything else leaves free."""

from collections.abc import Sequence

from manim import VGroup

from metric_lectures.model.timeline import Sentence
from metric_lectures.narration.subtitles.cues import Cue, cues_of, phrases_of
from metric_lectures.stage.drawing.styles import Style
from metric_lectures.stage.drawing.text import Label
from metric_lectures.stage.drawing.theme import Layer
from metric_lectures.stage.layout import PORTRAIT, at, frame

_SUBTITLE, _PHRASE = Style(36), Style(64, bold=True)


class Captions(VGroup):
    """Two lines. A Short's are large, and hold a few words at a time."""

    def __init__(self) -> None:
        self._is_short = frame() is PORTRAIT
        self._style, indent, leading = (_PHRASE, 58, 74) if self._is_short else (_SUBTITLE, 34, 48)
        safe = frame().safe
        self._anchors = [at(safe.x, safe.bottom + indent + row * leading) for row in range(2)]
        self._room = frame().content.width
        self.lines = [
            Label("", place, size=self._style.size, bold=self._style.bold) for place in self._anchors
        ]
        super().__init__(*self.lines)
        self.set_z_index(Layer.HEADING)
        self.cues: Sequence[Cue] = ()

    def take(self, sentences: Sequence[Sentence], lang: str, fps: int, *, is_voiced: bool) -> None:
        """Caption this beat from now on."""
        if self._is_short:
            self.cues = phrases_of(sentences, lang, fps, is_voiced=is_voiced)
        else:
            self.cues = cues_of(sentences, lang, fps)

    def show_frame(self, frame: int) -> None:
        texts = next((cue.lines for cue in self.cues if cue.start_frame <= frame < cue.end_frame), ())
        texts = (*texts, "", "")[:2]
        if texts != tuple(line.text for line in self.lines):
            # Lines are broken by counting characters, so a run of wide ones could reach an app's buttons.
            widest = max([self._room, *(self._style.width(text) for text in texts if text)])
            for line, text, anchor in zip(self.lines, texts, self._anchors, strict=True):
                line.rewrite(text, anchor, self._style.size * self._room / widest)

    def changes_between(self, start: int, end: int) -> list[int]:
        edges = {edge for cue in self.cues for edge in (cue.start_frame, cue.end_frame)}
        return sorted(edge for edge in edges if start < edge < end)
