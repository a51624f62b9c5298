"""Sentences into subtitle cues, for the subtitle files and the captions in the picture alike."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise, zip_longest

from metric_lectures.model.text.language import language
from metric_lectures.model.text.spoken import spoken
from metric_lectures.model.timeline import Sentence
from metric_lectures.model.wording import without_spaces
from metric_lectures.narration.subtitles.line_breaking import broken
from metric_lectures.narration.voices.word_times import written_starts
from metric_lectures.support.interpolation import interpolated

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
    cues = [
        cue for sentence in sentences for cue in _sentence_cues(_with_words(sentence, lang, fps), lang, fps)
    ]
    return _extended(cues, fps)


def phrases_of(sentences: Iterable[Sentence], lang: str, fps: int, *, is_voiced: bool) -> list[Cue]:
    """Cues of a few words, for a Short. Each comes with its first word, or else stays until it is read."""
    width, cues = language(lang).phrase_width, list[Cue]()
    for sentence in sentences:
        blocks = broken(sentence.text, lang, 2 * width, as_phrases=True)
        edges = _edges(blocks, sentence)
        edges = edges if is_voiced else readable_edges(edges, blocks, lang, fps)
        cues += [Cue(lines, *span) for lines, span in zip(blocks, pairwise(edges), strict=True)]
    return _extended(cues, fps)


def _extended(cues: list[Cue], fps: int) -> list[Cue]:
    """Extend each cue through a brief pause, so that the captions do not blink."""
    extended = []
    for cue, following in zip_longest(cues, cues[1:]):
        is_bridged = following and following.start_frame - cue.end_frame <= _LONGEST_BRIDGED_PAUSE * fps
        end = following.start_frame if is_bridged else cue.end_frame + math.floor(_LINGER * fps)
        # One frame under, as rounding both ends to milliseconds could otherwise tip it over.
        extended.append(replace(cue, end_frame=min(end, cue.start_frame + int(_LONGEST_CUE * fps) - 1)))
    return [cue for cue in extended if cue.end_frame > cue.start_frame]


def paced_for_reading(sentence: Sentence, lang: str, fps: int) -> Sentence:
    """With no voice to keep to, words move so that every cue stays long enough to be read."""
    blocks = [cue.lines for cue in _sentence_cues(sentence, lang, fps)]
    due = _edges(blocks, sentence)
    edges = readable_edges(due, blocks, lang, fps)
    return sentence.with_words(interpolated(word.start_frame, due, edges) for word in sentence.words)


def _with_words(sentence: Sentence, lang: str, fps: int) -> Sentence:
    """The sentence with estimated word times if it has none, as in the first release's timelines."""
    if sentence.words:
        return sentence
    starts = written_starts(sentence.text, partial(spoken, lang=lang), sentence.frames)
    return paced_for_reading(sentence.with_words(sentence.start_frame + at for at in starts), lang, fps)


def _sentence_cues(sentence: Sentence, lang: str, fps: int) -> list[Cue]:
    """Break a sentence into cues, and into narrower ones if slow speech would keep a cue up too long."""
    width = language(lang).width(sentence.text)
    widest = width * _LONGEST_CUE * fps / max(sentence.frames, 1)
    for _ in range(4):
        blocks = broken(sentence.text, lang, widest)
        edges = _edges(blocks, sentence)
        if sum(len(line.split()) for lines in blocks for line in lines) > len(sentence.words):
            edges = readable_edges(
                edges, blocks, lang, fps
            )  # Inside a word, as in Japanese, times are a guess.
        if all(end - start < _LONGEST_CUE * fps for start, end in pairwise(edges)):
            break
        widest = min(widest, width) * 0.8
    return [Cue(lines, *span) for lines, span in zip(blocks, pairwise(edges), strict=False)]


def _edges(blocks: Sequence[tuple[str, ...]], sentence: Sentence) -> list[int]:
    """The frame at which each cue's first word begins, and lastly the sentence's end."""
    edges, position = [sentence.start_frame], 0
    for done, lines in enumerate(blocks[:-1], 1):
        position += len(without_spaces("".join(lines)))
        latest = sentence.end_frame - (len(blocks) - done)
        edges.append(min(max(min(sentence.frame_at(position), latest), edges[-1] + 1), sentence.end_frame))
    return [*edges, sentence.end_frame]


def readable_edges(due: list[int], blocks: Sequence[tuple[str, ...]], lang: str, fps: int) -> list[int]:
    """The nearest edges that leave each cue the time to be read."""
    rules, start, end = language(lang), due[0], due[-1]
    needs = [math.ceil(rules.width(" ".join(lines)) / rules.reading_limit * fps) for lines in blocks]
    if sum(needs) - len(needs) > end - start:  # What rounding adds, the pause makes up.
        needs = [need * (end - start) // sum(needs) for need in needs]
    edges = [start]
    for done in range(1, len(blocks)):
        edges.append(min(max(min(due[done], end - sum(needs[done:])), edges[-1] + needs[done - 1]), end))
    return [*edges, end]
