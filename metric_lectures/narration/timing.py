"""A beat's speech on the clock of frames: its sentences, their words, and the places that a scene names."""

import math
from collections.abc import Sequence
from functools import partial

from metric_lectures.model.catalogue import Catalogue
from metric_lectures.model.text.spoken import spoken
from metric_lectures.model.timeline import Sentence
from metric_lectures.narration.narrator import Utterance
from metric_lectures.narration.subtitles.cues import paced_for_reading
from metric_lectures.narration.voices.word_times import written_starts


def timed_sentences(
    utterances: Sequence[Utterance], catalogue: Catalogue, frame: int, fps: int
) -> tuple[tuple[Sentence, ...], int]:
    """The sentences from that frame on, and the frame at which the last one's pause ends."""
    say = partial(spoken, lang=catalogue.lang, pronunciations=catalogue.pronunciations)
    sentences = []
    for utterance in utterances:
        starts = written_starts(utterance.text, say, utterance.seconds, utterance.spoken_starts)
        sentence = Sentence(utterance.text, frame, math.ceil(utterance.seconds * fps))
        sentence = sentence.with_words(frame + start * fps for start in starts)
        sentences.append(sentence if utterance.audio else paced_for_reading(sentence, catalogue.lang, fps))
        frame += sentence.frames + round(utterance.pause * fps)
    return tuple(sentences), frame
