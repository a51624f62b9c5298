import math
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from metric_lectures.model.timeline import Sentence
from metric_lectures.narration.narrator import SilentNarrator
from metric_lectures.narration.subtitles.cues import cues_of

LINE_WIDTH = {"en": 42, "ko": 16}
READING_LIMIT = {"en": 17, "ko": 9}
WORDS = {
    "en": ["the", "threshold", "and", "of", "58.2 kg", "0.83,", "is", "precision:", "a", "w" * 95],
    "ko": ["임계값을", "58.2 kg까지", "낮추면,", "4명", "ROC", "곡선의", "수", "있습니다", "가" * 40],
}


def width(text, lang):
    return len(text) if lang == "en" else sum(1 if "가" <= char <= "힣" else 0.5 for char in text)


def texts(lang):
    return st.lists(st.sampled_from(WORDS[lang]), min_size=1, max_size=25).map(" ".join)


def lines_of(text, lang="en"):
    return [cue.lines for cue in cues_of([Sentence(text, 0, 150)], lang, 30)]


@pytest.mark.parametrize("lang", ["en", "ko"])
@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(data=st.data())
def test_cues_keep_the_limits_and_lose_no_text(lang, data):
    sentences, frame = [], 0
    for text in data.draw(st.lists(texts(lang), min_size=1, max_size=3)):
        sentences.append(Sentence(text, frame, math.ceil(len(text) * data.draw(st.floats(1, 12)))))
        frame += sentences[-1].frames + data.draw(st.integers(0, 60))
    cues = cues_of(sentences, lang, 30)
    lines = [line for cue in cues for line in cue.lines]
    assert all(len(cue.lines) <= 2 and 0 < cue.end_frame - cue.start_frame <= 7 * 30 for cue in cues)
    assert all(a.end_frame <= b.start_frame for a, b in pairwise(cues))
    assert all(width(line, lang) <= LINE_WIDTH[lang] and not line.startswith("kg") for line in lines)
    assert "".join(lines).replace(" ", "") == "".join(s.text for s in sentences).replace(" ", "")


@pytest.mark.parametrize("lang", ["en", "ko"])
@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(data=st.data(), fps=st.sampled_from([15, 30]))
def test_without_a_voice_every_cue_can_be_read(lang, data, fps):
    (utterance,) = SilentNarrator(lang).speak("", "", [data.draw(texts(lang))])
    for cue in cues_of([Sentence(utterance.text, 0, math.ceil(utterance.seconds * fps))], lang, fps):
        seconds = (cue.end_frame - cue.start_frame) / fps
        assert width(" ".join(cue.lines), lang) / seconds <= READING_LIMIT[lang]


@pytest.mark.parametrize(("lang", "text", "pace"), [("en", "x" * 60, 16), ("ko", "가나다 " * 8, 8.6)])
def test_the_silent_pace_includes_the_pause(lang, text, pace):
    (utterance,) = SilentNarrator(lang).speak("", "", [text])
    assert width(text, lang) / (utterance.seconds + utterance.pause) == pytest.approx(pace, abs=0.2)


def test_lines_break_at_phrases():
    assert lines_of("Lower it, and it flags negatives.") == [("Lower it, and it flags negatives.",)]
    assert lines_of("This person is positive, but slipped under the threshold.") == [
        ("This person is positive,", "but slipped under the threshold.")
    ]
    assert lines_of("Every metric is a question about these four counts.") == [
        ("Every metric is a question", "about these four counts.")
    ]
    assert lines_of("양성을 모두 찾을 수 있지만 거짓 경보도 늘어납니다.", "ko") == [
        ("양성을 모두 찾을 수 있지만", "거짓 경보도 늘어납니다.")
    ]


def test_a_cue_stays_through_a_short_pause_only():
    sentences = [Sentence("One.", 0, 30), Sentence("Two.", 45, 30), Sentence("Three.", 200, 30)]
    first, second, _ = cues_of(sentences, "en", 30)
    assert first.end_frame == 45
    assert 75 <= second.end_frame < 90


def test_a_cue_appears_as_its_first_word_is_said_however_fast():
    text = "This person is positive, but slipped under the threshold, so the model never raises its alarm."
    sentence = Sentence(text, 100, 120).with_words([100, 104, 108, 112, *range(170, 218, 4)])
    first, second = cues_of([sentence], "en", 30)
    assert second.lines[0].startswith("so the model")
    assert first.end_frame == second.start_frame == sentence.words[9].start_frame == 190


def test_slow_speech_gets_more_cues_rather_than_a_gap():
    cues = cues_of([Sentence("This person is positive, but slipped under the threshold.", 0, 330)], "en", 30)
    assert [cue.lines for cue in cues] == [
        ("This person is positive,",),
        ("but slipped under the threshold.",),
    ]
    assert cues[0].end_frame == cues[1].start_frame
