import json
import pickle

import numpy as np
import onnx
import pytest

from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import Lecture
from metric_lectures.model.voice_choice import VoiceChoice
from metric_lectures.narration.voices import espeak
from metric_lectures.narration.voices.choosing import prepare_voice
from metric_lectures.support.errors import LectureError

TEXT = "Many more remain. Few stay."
# Kokoro's inputs and outputs. Each phoneme is a tenth of a second of a tone, whose pitch the style sets.
STAND_IN = """
<ir_version: 8, opset_import: ["" : 17]>
kokoro (int64[1, n] input_ids, float[1, 256] style, float[1] speed) => (float[m] waveform) {
    zero = Constant <value_float = 0.0> ()
    one = Constant <value_float = 1.0> ()
    four = Constant <value_float = 4.0> ()
    unit = Constant <value_float = 600.0> ()
    shape = Shape (input_ids)
    length = Div (four, speed)
    "/encoder/Clip_output_0" = Expand (length, shape)
    units = ReduceSum <keepdims = 0> ("/encoder/Clip_output_0")
    count = Mul (units, unit)
    steps = Range (zero, count, one)
    pitch = ReduceMax <keepdims = 0> (style)
    phase = Mul (steps, pitch)
    waveform = Sin (phase)
}
"""
PHONEMES = ["".join(sentence) for sentence in espeak.phonemes(TEXT, "en-us")]


def voice_file(base):
    """Row n gives a tone of base + 10 n hertz."""
    hertz = base + 10 * np.arange(510)
    return np.repeat(hertz * 2 * np.pi / 24_000, 256).astype("<f4").tobytes()


@pytest.fixture
def published(hub):
    vocabulary = {phoneme: id_ for id_, phoneme in enumerate(sorted(set("".join(PHONEMES))), 1)}
    hub.files |= {
        "onnx/model.onnx": onnx.parser.parse_model(STAND_IN).SerializeToString(),
        "tokenizer.json": json.dumps({"model": {"vocab": vocabulary}}).encode(),
        "voices/af_heart.bin": voice_file(300),
    }
    return hub


def test_a_voice_from_the_hub_speaks_with_word_times_and_is_cached(published, prepare, read_wav):
    voice = pickle.loads(pickle.dumps(prepare("kokoro:af_heart")))
    assert (voice.credit, prepare.warnings) == ("Kokoro, af_heart", [])
    (utterance,) = voice.narrator(prepare.catalogue).speak("c", "b", [TEXT])
    track = "".join(f" {sentence} " for sentence in PHONEMES)
    starts = [index / 10 for index in range(1, len(track)) if track[index - 1] == " " != track[index]]
    # The sound is trimmed to its first word.
    assert utterance.spoken_starts == pytest.approx([0, *starts[1:]], abs=0.01)
    assert utterance.seconds == pytest.approx(len(track) / 10, abs=0.02)
    hertz = np.abs(np.fft.rfft(read_wav(utterance.audio)[:48_000])).argmax()
    assert hertz == 300 + 10 * len(PHONEMES[0])
    published.files.clear()
    assert prepare("Kokoro:AF_Heart").narrator(prepare.catalogue).speak("c", "b", [TEXT]) == [utterance]
    assert len(published.downloads) == 3


def test_a_file_beside_the_catalogue_is_a_voice_until_it_changes(published, prepare, tmp_path):
    keys = set()
    for base, speed in ((300, 1), (400, 1), (400, 2)):
        (tmp_path / "mine.bin").write_bytes(voice_file(base))
        voice = prepare(text=f'voice.name = "kokoro:mine.bin"\nvoice.speed = {speed}')
        (utterance,) = voice.narrator(prepare.catalogue).speak("c", "b", ["Few stay."])
        assert utterance.seconds == pytest.approx((len(PHONEMES[1]) + 2) / 10 / speed, abs=0.02)
        keys.add(voice.cache_key("c"))
    assert (voice.credit, len(keys)) == ("Kokoro, mine", 3)


def test_a_voice_file_counts_from_the_extended_lecture_that_names_it(published, tiny, tmp_path):
    (tiny / "mine.bin").write_bytes(voice_file(300))
    with (tiny / "en.toml").open("a") as file:
        file.write('\n[voice]\nname = "kokoro:mine.bin"\n')
    (tmp_path / "lecture.toml").write_text(f"version = 1\nextends = '{tiny}'")
    voice = prepare_voice(VoiceChoice(), Lecture.load(tmp_path).catalogue("en"), tmp_path, pytest.fail)
    assert voice.credit == "Kokoro, mine"


@pytest.mark.parametrize(
    ("voice", "cause"),
    [
        ("af_hart", "has no voices/af_hart.bin"),
        ("", "is not a voice"),
        ("../af_heart", "is not a voice"),
        ("jf_alpha", "not an English voice"),
        ("absent.bin", "no voice file"),
        ("short.bin", "not a Kokoro voice"),
    ],
)
def test_a_wrong_voice_is_refused_before_the_model_is_fetched(published, prepare, monkeypatch, voice, cause):
    monkeypatch.chdir(published.cache.parent)
    (published.cache.parent / "short.bin").write_bytes(voice_file(300)[:-4])
    with pytest.raises(LectureError, match=cause):
        prepare(f"kokoro:{voice}")
    assert published.downloads == []


def test_another_language_and_an_endless_sentence_are_named(published, prepare):
    narrator = prepare("kokoro:af_heart", lang="ko").narrator(prepare.catalogue)
    assert "the lecture is in 'ko'" in prepare.warnings[0]
    with pytest.raises(LectureError, match="Make two of it"):
        narrator.speak("c", "b", ["many more, " * 60])


@pytest.mark.parametrize("voice", ["kokoro:af_heart", "kokoro:voices/af_heart.bin"])
def test_the_output_folder_has_a_name_that_windows_allows(tiny, voice):
    assert Edition(Lecture.load(tiny), voice=VoiceChoice(voice)).default_folder.name.endswith(
        "-kokoro-af_heart"
    )


@pytest.mark.slow
def test_the_real_model_times_its_words(prepare, read_wav, tmp_path):
    """A style of zeros is a voice too."""
    np.zeros((510, 256), "<f4").tofile(tmp_path / "plain.bin")
    narrator = prepare(f"kokoro:{tmp_path / 'plain.bin'}").narrator(prepare.catalogue)
    (utterance,) = narrator.speak("c", "b", [TEXT])
    samples, start = np.abs(read_wav(utterance.audio)), utterance.spoken_starts[3]
    before, after = (samples[round((start + by) * 48_000) :][:7200].max() for by in (-0.35, 0))
    assert after > 5 * before
