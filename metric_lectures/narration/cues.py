"""Sentences into subtitle cues, for the subtitle files and the captions in the picture alike."""

import textwrap
from collections.abc import Iterable
from dataclasses import dataclass

from metric_lectures.narration.language import language
from metric_lectures.timeline import Sentence


@dataclass(frozen=True)
class Cue:
    lines: tuple[str, ...]
    start_frame: int
    end_frame: int


def reading_seconds(text: str, lang: str, pace: float | None = None) -> float:
    rules = language(lang)
    return max(1.2, rules.width(text) / (pace or rules.reading_pace))


def cues_of(sentences: Iterable[Sentence], lang: str, fps: int) -> list[Cue]:
    """The cues of one beat's sentences, in order and without overlaps."""
    cues = []
    for sentence in sentences:
        lines = textwrap.wrap(sentence.text, 42)
        pairs = [tuple(lines[i : i + 2]) for i in range(0, len(lines), 2)]
        edges = [sentence.start_frame + sentence.frames * i // len(pairs) for i in range(len(pairs) + 1)]
        cues += [Cue(pair, start, end) for pair, start, end in zip(pairs, edges, edges[1:], strict=False)]
    return cues
