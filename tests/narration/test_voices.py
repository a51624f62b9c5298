import json
import pickle
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from threading import Barrier

import huggingface_hub
import numpy as np
import pyloudnorm
import pytest
from piper import PiperVoice
from scipy import signal

from metric_lectures.narration.speech_cache import CachedSpeech, SpeechCache
from metric_lectures.narration.voices import espeak, piper_engine
from metric_lectures.support.errors import LectureError

SENTENCES = ["The AUC is 0.80.", "That is quite good.", "What is this curve called?", "No."]
# Notes what it was given, and writes a tone.
SPEAKER = """
import json, sys, wave
print(json.dumps([sys.stdin.buffer.read().decode(), *sys.argv[2:]]), file=open(sys.argv[1], "a"))
with wave.open(sys.argv[-1].removeprefix("--out="), "wb") as wav:
    wav.setparams((1, 1, 8000, 0, "NONE", ""))
    wav.writeframes(bytes([60] * 10 + [200] * 10) * 400)
"""


@pytest.fixture
def offline(monkeypatch):
    requests = []

    def refuse(*request, **options):
        requests.append(request)
        raise ConnectionError

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", refuse)
    return requests


@pytest.fixture
def no_voices(offline, monkeypatch, tmp_path):
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    return offline


def test_speech_is_trimmed_faded_and_level(piper, read_wav):
    track = []
    for utterance in piper.speak("c", "b", SENTENCES):
        samples = read_wav(utterance.audio)
        assert len(samples) == round(utterance.seconds * 48_000)
        assert max(abs(samples[0]), abs(samples[-1])) < 1e-4
        assert np.abs(samples[:4800]).max() > 0.003
        track += [samples, np.zeros(round(utterance.pause * 48_000))]
    mono = np.concatenate(track)
    assert pyloudnorm.Meter(48_000).integrated_loudness(np.c_[mono, mono]) == pytest.approx(-16, abs=0.7)
    assert 20 * np.log10(np.abs(signal.resample_poly(mono, 8, 1)).max()) < -1.5


def test_a_downloaded_voice_needs_no_request_and_survives_pickling(piper, offline, prepare):
    voice = pickle.loads(pickle.dumps(prepare()))
    assert (offline, prepare.warnings, voice.credit) == ([], [], "Piper, en_US-ljspeech-medium")
    assert voice.narrator(prepare.catalogue).speak("c", "b", ["No."])[0].audio.is_file()


def test_preparing_imports_nothing_heavy(piper, tmp_path):
    program = (
        "import sys, metric_lectures.make.script\n"
        "from metric_lectures.narration.voices.choosing import Catalogue, Path, VoiceChoice, prepare_voice\n"
        "prepare_voice(VoiceChoice(), Catalogue(Path('en.toml'), {}), Path(), sys.exit).cache_key('c')\n"
        "sys.exit(' '.join({'piper', 'onnxruntime', 'scipy', 'av', 'manim'} & set(sys.modules)) or 0)"
    )
    result = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")


def test_the_cache_key_follows_what_changes_the_sound(piper, prepare):
    texts = ["", 'pronounce.ROC = "rock"', "voice.speed = 1.1"]
    keys = [prepare(text=text).cache_key("c") for text in texts] + [prepare("none").cache_key("c")]
    assert len(set(keys)) == 4
    assert prepare().cache_key("c") == keys[0]


@pytest.mark.parametrize(
    ("lang", "text", "cause"),
    [
        ("en", "", "en_US-ljspeech-medium could not be downloaded"),
        ("ko", "", "ko_KR-kss-medium could not be downloaded"),
        ("de", "", "no default voice"),
        ("de", 'voice.name = "de_DE-thorsten-medium"', "de_DE-thorsten-medium could not be downloaded"),
    ],
)
def test_without_its_default_voice_a_lecture_is_silent(no_voices, prepare, lang, text, cause):
    assert prepare(lang=lang, text=text).is_silent
    (warning,) = prepare.warnings
    assert cause in warning and "captions" in warning


def test_a_catalogue_sets_its_reading_pace(prepare):
    voice = prepare("none", lang="de", text="voice.reading_pace = 10")
    assert voice.narrator(prepare.catalogue).speak("c", "b", ["x" * 40])[0].seconds == 4


@pytest.mark.parametrize(
    ("choice", "cause"),
    [
        ({"voice": "en_US-ljspeech-medium"}, "could not be downloaded"),
        ({"voice": "../alice"}, "is not a voice"),
        ({"voice": "absent.onnx"}, "no voice file"),
        ({"command": "no-such-speech-program"}, "no program"),
        ({"command": "say 'open"}, "cannot be split"),
        ({"command": "a", "voice": "b"}, "only one"),
        ({"fill_missing": True}, "--recordings"),
        ({"recordings": Path("absent")}, "no folder"),
        ({"recordings": Path(), "fill_missing": True}, "needs a voice"),
    ],
)
def test_a_choice_that_cannot_be_met_is_an_error(no_voices, prepare, choice, cause):
    with pytest.raises(LectureError, match=cause):
        prepare(**choice)


def test_the_korean_voice_warns_of_its_licence(piper, no_voices, prepare, tmp_path):
    """The English model stands in for the Korean one, with Korean phonemes."""
    folder = tmp_path / "hub/models--rhasspy--piper-voices/snapshots/0/ko/ko_KR/kss/medium"
    folder.mkdir(parents=True)
    shutil.copy(piper.engine.model, folder / "ko_KR-kss-medium.onnx")
    settings = json.loads(Path(f"{piper.engine.model}.json").read_bytes()) | {"espeak": {"voice": "ko"}}
    (folder / "ko_KR-kss-medium.onnx.json").write_text(json.dumps(settings))
    voice = prepare(lang="ko")
    (warning,) = prepare.warnings
    assert "CC BY-NC-SA 4.0" in warning and "commercial" in warning
    assert voice.credit == "Piper, ko_KR-kss-medium (KSS corpus by Kyubyong Park, CC BY-NC-SA 4.0)"
    assert voice.narrator(prepare.catalogue).speak("c", "b", ["양성은 4명입니다."])[0].seconds > 0.5


def test_the_glide_mark_is_dropped_in_english_alone():
    assert "".join(espeak.phonemes("P-R", "en-us")[0]) == "pˈiːˈɑːɹ"
    assert "ʲ" in espeak.phonemes("мать", "ru")[0]


def test_espeak_gets_an_ascii_path_under_a_korean_user_name(tmp_path):
    """On Windows, its C code would read any other path in the wrong code page."""
    (tmp_path / "사용자").mkdir()
    (tmp_path / "사용자/piper").symlink_to(Path(find_spec("piper").origin).parent)
    program = (
        "import os, sys; sys.path.insert(0, sys.argv[1]); from piper import espeakbridge as bridge\n"
        "start = bridge.initialize; bridge.initialize = lambda path: start(path.encode('ascii').decode())\n"
        "from metric_lectures.narration.voices import espeak\n"
        "here = os.getcwd(); assert espeak.phonemes('네', 'ko') and os.getcwd() == here"
    )
    result = subprocess.run([sys.executable, "-c", program, tmp_path / "사용자"], capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")


@pytest.mark.parametrize(
    ("kind", "remedy"),
    [("japanese", "[ja]"), ("pinyin", "[zh]"), ("thai", "voice command"), ("goruut", "another voice")],
)
def test_a_voice_with_other_phonemes_says_what_it_needs(prepare, tmp_path, kind, remedy):
    (tmp_path / "mine.onnx").touch()
    (tmp_path / "mine.onnx.json").write_text(json.dumps({"espeak": {"voice": "x"}, "phoneme_type": kind}))
    with pytest.raises(LectureError, match=f"mine.onnx needs {kind} phonemes") as error:
        prepare(str(tmp_path / "mine.onnx"))
    assert remedy in str(error.value)


def test_an_arabic_voice_gets_its_vowels_as_piper_gives_them(piper, tmp_path):
    settings = json.loads(piper.engine.settings.read_bytes()) | {"espeak": {"voice": "ar"}}
    (tmp_path / "ar.json").write_text(json.dumps(settings))
    voice, text = piper_engine._load(piper.engine.model, tmp_path / "ar.json"), "كتب الولد الدرس"
    assert voice.phonemize(text) == PiperVoice.phonemize(voice, text) != espeak.phonemes(text, "ar")


def test_a_damaged_voice_file_is_named(piper, prepare, tmp_path):
    (tmp_path / "mine.onnx").write_text("not a model")
    with pytest.raises(LectureError, match=r"mine\.onnx\.json"):
        prepare(str(tmp_path / "mine.onnx"))
    shutil.copy(f"{piper.engine.model}.json", tmp_path / "mine.onnx.json")
    with pytest.raises(LectureError, match=r"mine\.onnx is damaged"):
        prepare(str(tmp_path / "mine.onnx")).narrator(prepare.catalogue).speak("c", "b", ["No."])


@pytest.mark.parametrize("last", [[], ["--out={wav}"]])
def test_a_command_gets_the_spoken_form_once_and_no_shell(prepare, tmp_path, last):
    log = tmp_path / "log"
    command = shlex.join([sys.executable, "-c", SPEAKER, str(log)]) + " $HOME; " + " ".join(last)
    narrator = prepare(command=command, text='pronounce.ROC = "rock"').narrator(prepare.catalogue)
    first, again = narrator.speak("c", "b", ["ROC $(id) AP"] * 2)
    (call,) = map(json.loads, log.read_text().splitlines())
    assert call[:2] == ["rock $(id) A-P\n", "$HOME;"]
    assert first == again
    assert first.seconds == pytest.approx(1, abs=0.02)


@pytest.mark.parametrize(
    ("program", "cause"),
    [
        ("import sys; sys.exit('no such speaker')", "status 1. no such speaker"),
        ("pass", "wrote no WAV"),
        ("import sys; open(sys.argv[1], 'w').write('text')", "cannot be read"),
    ],
)
def test_a_failing_command_is_explained(prepare, program, cause):
    narrator = prepare(command=shlex.join([sys.executable, "-c", program])).narrator(prepare.catalogue)
    with pytest.raises(LectureError, match=cause):
        narrator.speak("c", "b", ["Hello."])


@pytest.mark.parametrize(("lang", "text"), [("en", "The AUC is 0.80."), ("ko", "4명이 58.2 kg을 넘습니다.")])
def test_espeak_speaks(prepare, read_wav, lang, text):
    voice = prepare(command=f"espeak-ng -v {lang} --stdin -w", lang=lang)
    (utterance,) = voice.narrator(prepare.catalogue).speak("c", "b", [text])
    assert 1 < utterance.seconds < 6
    assert pyloudnorm.Meter(48_000).integrated_loudness(read_wav(utterance.audio)) == pytest.approx(
        -19, abs=0.5
    )


@pytest.mark.parametrize("size", [0, 20, 44, 500])
def test_a_truncated_cache_entry_is_rebuilt(tmp_path, size):
    cache = SpeechCache(tmp_path)
    cache.ensure("key", lambda: (bytes(9600), [0.0]))
    cache.path("key").write_bytes(cache.path("key").read_bytes()[:size])
    entry = cache.ensure("key", lambda: (bytes(19_200), [0.1]))
    assert entry == cache.entry("key") == CachedSpeech(cache.path("key"), 0.2, (0.1,))


def test_two_renders_agree_on_one_sentence(tmp_path):
    both_synthesising = Barrier(2, timeout=30)

    def speak(size):
        def pcm():
            both_synthesising.wait()
            return bytes(size), [size]

        return SpeechCache(tmp_path).ensure("key", pcm)

    with ThreadPoolExecutor(2) as pool:
        assert set(pool.map(speak, [9600, 19_200])) == {SpeechCache(tmp_path).entry("key")}


@pytest.mark.parametrize("option", ["--model ", "--model="])
def test_replacing_a_commands_model_makes_another_voice(prepare, tmp_path, option):
    model, keys = tmp_path / "model", set()
    for content in ("old", "newer"):
        model.write_text(content)
        keys.add(prepare(command=f"espeak-ng {option}{shlex.quote(str(model))}").cache_key("c"))
    assert len(keys) == 2
