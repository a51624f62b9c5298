import pytest

from metric_lectures.model.text.language import language
from metric_lectures.model.timeline import Sentence
from metric_lectures.narration.subtitles.cues import phrases_of, reading_seconds

FPS = 30
TEXTS = {
    "en": "So when someone boasts about accuracy, ask how much of the fraud they actually caught last year.",
    "ko": "누가 정확도를 자랑하면, 지난해에 사기를 실제로 얼마나 잡았는지 꼭 한번 물어보십시오.",
}


def hurried(lang):
    """Its words all come in the first half."""
    text = TEXTS[lang]
    frames, count = round(reading_seconds(text, lang) * FPS), len(text.split())
    return Sentence(text, 0, frames).with_words(n * frames / count / 2 for n in range(count))


@pytest.mark.parametrize("lang", TEXTS)
def test_a_spoken_phrase_is_short_and_comes_with_its_first_word(lang):
    sentence, rules, said = hurried(lang), language(lang), 0
    cues = phrases_of([sentence], lang, FPS, is_voiced=True)
    assert len(cues) > 1 and " ".join(line for cue in cues for line in cue.lines) == sentence.text
    for cue in cues:
        assert len(cue.lines) <= 2 and max(map(rules.width, cue.lines)) <= rules.phrase_width
        assert cue.start_frame == sentence.words[said].start_frame
        said += len(" ".join(cue.lines).split())


@pytest.mark.parametrize("lang", TEXTS)
def test_a_silent_phrase_stays_until_it_is_read(lang):
    rules = language(lang)
    for cue in phrases_of([hurried(lang)], lang, FPS, is_voiced=False):
        assert (
            rules.width(" ".join(cue.lines)) <= rules.reading_limit * (cue.end_frame - cue.start_frame) / FPS
        )
