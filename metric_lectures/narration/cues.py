"""Sentences into subtitle cues, for the subtitle files and the captions in the picture alike."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest

from metric_lectures.model.text.language import language
from metric_lectures.model.text.spoken import spoken
from metric_lectures.model.timeline import Sentence
from metric_lectures.narration.line_breaking import broken

_LONGEST_CUE = 7.0
_SHORTEST_READING = 1.2
_LONGEST_BRIDGED_PAUSE = 1.0
_LINGER = 0.3  # No more than a chapter rests after a beat, so that a cue never reaches the next one.


@dataclass(frozen=True)
class Cue:
    lines: tuple[str, ...]
    start_frame: int
    end_frame: int


def reading_seconds(text: str, lang: str, pace: float | None = None) -> float:
    rules = language(lang)
    return max(_SHORTEST_READING, rules.width(text) / (pace or rules.reading_pace))


def cues_of(sentences: Iterable[Sentence], lang: str, fps: int) -> list[Cue]:
    """The cues of one beat's sentences, in order and without overlaps."""
    cues = [cue for sentence in sentences for cue in _sentence_cues(sentence, lang, fps)]
    lasting = []
    for cue, following in zip_longest(cues, cues[1:]):
        is_bridged = following and following.start_frame - cue.end_frame <= _LONGEST_BRIDGED_PAUSE * fps
        end = following.start_frame if is_bridged else cue.end_frame + math.floor(_LINGER * fps)
        # One frame under, as rounding both ends to milliseconds could otherwise tip it over.
        lasting.append(replace(cue, end_frame=min(end, cue.start_frame + int(_LONGEST_CUE * fps) - 1)))
    return [cue for cue in lasting if cue.end_frame > cue.start_frame]


def _sentence_cues(sentence: Sentence, lang: str, fps: int) -> list[Cue]:
    """Slow speech needs more cues than its text alone would."""
    width = language(lang).width(sentence.text)
    widest = width * _LONGEST_CUE * fps / max(sentence.frames, 1)
    for _ in range(4):
        blocks = broken(sentence.text, lang, widest)
        edges = _edges([" ".join(lines) for lines in blocks], sentence, lang, fps)
        if all(end - start < _LONGEST_CUE * fps for start, end in pairwise(edges)):
            break
        widest = min(widest, width) * 0.8
    return [Cue(lines, *span) for lines, span in zip(blocks, pairwise(edges), strict=False)]


def _edges(texts: list[str], sentence: Sentence, lang: str, fps: int) -> list[int]:
    """Cues change when their words are due, unless that would leave one too little time to be read."""
    rules, end = language(lang), sentence.start_frame + sentence.frames
    speech = [rules.width(spoken(text, lang)) + 1 for text in texts]
    needs = [math.ceil(rules.width(text) / rules.reading_limit * fps) for text in texts]
    if sum(needs) - len(needs) > sentence.frames:  # What rounding adds, the pause makes up.
        needs = [need * sentence.frames // sum(needs) for need in needs]
    edges = [sentence.start_frame]
    for done in range(1, len(texts)):
        due = sentence.start_frame + round(sentence.frames * sum(speech[:done]) / sum(speech))
        edges.append(min(max(min(due, end - sum(needs[done:])), edges[-1] + needs[done - 1]), end))
    return [*edges, end]
