from functools import partial
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from metric_lectures.model.text.spoken import spoken
from metric_lectures.narration.voices.word_times import from_phonemes, written_starts

english = partial(spoken, lang="en")


@pytest.mark.parametrize(
    ("lang", "text", "starts"),
    [
        ("en", "The AUC is 0.85, not 4 / 5.", [0, 1, 2, 3, 7, 8, 9, 10]),
        ("en", "Class A (the rare one) has θ = 58.2kg here", [0, 1, 2, 3, 4, 5, 6, 7, 8, 12]),
        ("en", "0.5 and 0.5 and 0.5 and 0.5", [0, 3, 4, 7, 8, 11, 12]),
        ("ko", "4명이 58.2 kg을 넘습니다.", [0, 2, 5, 6]),
    ],
)
def test_a_written_word_starts_with_the_first_of_its_spoken_words(lang, text, starts):
    count = len(spoken(text, lang).split())
    assert written_starts(text, partial(spoken, lang=lang), count, range(count)) == starts


def test_words_that_the_voice_runs_together_are_told_apart():
    heard = [[(phoneme, 1.0) for phoneme in sentence] for sentence in ("^tɑp ʌvðə lɪst$", "^tɑp$")]
    alone = {"top": "tˈɑp", "of": "ʌv", "the": "ðə", "list": "lˈɪst"}
    assert from_phonemes("top of the list top", lambda word: [[*alone[word]]], heard) == [1, 5, 7, 10, 16]


@settings(max_examples=100, deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from(["A", "(F1)", "—", "0.80,", "/", "2", "kg", "…", "of", "-"]), min_size=1))
def test_every_word_gets_a_time_in_order(words):
    starts = written_starts(" ".join(words), english, 5.0)
    assert len(starts) == len(words)
    assert all(a <= b for a, b in pairwise([0, *starts, 5.0]))


def test_piper_times_a_word_where_its_sound_resumes(piper, read_wav):
    text = "The AUC is 0.85. Many more remain."
    (utterance,) = piper.speak("c", "b", [text])
    start = written_starts(text, english, utterance.seconds, utterance.spoken_starts)[4]
    samples = np.abs(read_wav(utterance.audio))
    before, after = (samples[round((start + by) * 48_000) :][:7200].max() for by in (-0.25, 0))
    assert before < 0.01 < 0.05 < after
    assert piper.speak("c", "b", [text]) == [utterance], "the times are cached with the speech"
