import json
import re
import shutil
import subprocess
from itertools import accumulate

import numpy as np
import pyloudnorm
import pytest

from metric_lectures.model.timeline import clock
from metric_lectures.narration import sound
from metric_lectures.narration.recordings.take_cutting import cut_take
from metric_lectures.narration.recordings.takes import with_recordings
from metric_lectures.narration.script import ChapterScript
from metric_lectures.narration.speech_cache import SpeechCache
from metric_lectures.narration.voices.choosing import VoiceChoice, prepare_voice
from metric_lectures.narration.voices.word_times import written_starts
from metric_lectures.support.errors import LectureError

BEATS = {
    "cut": [
        "Lower it, and it flags negatives instead.",
        "No.",
        "Wherever it goes, someone is on the wrong side.",
    ],
    "area": ["The AUC is 0.80.", "That is quite good."],
    "name": ["What is this curve called?"],
}
SHORT = {"area": BEATS["area"], "name": BEATS["name"]}


@pytest.fixture
def takes(tmp_path):
    (tmp_path / "takes").mkdir()
    return tmp_path / "takes"


@pytest.fixture
def narrate(catalogue, takes, tmp_path):
    """The utterances of each beat of the chapter `sweep`."""

    def call(beats, fill_missing=False, data=""):
        english, call.warnings = catalogue("[chapters.sweep]\n[chapters.other]"), []
        choice = VoiceChoice(recordings=takes, fill_missing=fill_missing)
        voice = prepare_voice(choice, english, tmp_path / "cache", call.warnings.append)
        script = [ChapterScript.of("sweep", "Sweep", beats.items())]
        call.voice = with_recordings(voice, script, english, call.warnings.append, data)
        return {id_: call.voice.narrator(english).speak("sweep", id_, text) for id_, text in beats.items()}

    return call


def starts_of(utterances):
    return [0, *accumulate(utterance.seconds + utterance.pause for utterance in utterances[:-1])]


def assert_same_sentences(found, beats, piper):
    """Each sentence is as long as when it was spoken, so none has lost a part or gained another's."""
    for id_, sentences in beats.items():
        lengths = [said.seconds for said in piper.speak("", "", sentences)]
        assert [said.seconds for said in found[id_]] == pytest.approx(lengths, abs=0.3)


@pytest.mark.parametrize("per_chapter", [False, True], ids=["beats", "chapter"])
@pytest.mark.parametrize(
    ("suffix", "style"),
    [
        (".wav", {"paces": [0.75], "pauses": [0.9], "rate": 11_025, "gain": 0.05}),
        (".mp3", {"paces": [1.3], "pauses": [0.2], "rate": 22_050, "beat_pause": 1.2}),
        (".m4a", {"paces": [0.8, 1.3, 1.1], "pauses": [0.3, 0.8], "rate": 32_000}),
        (".flac", {"paces": [1.25, 0.8], "pauses": [0.7, 0.25, 0.4], "rate": 88_200, "gain": 1}),
    ],
    ids=["slow", "fast", "uneven", "uneven-loud"],
)
def test_sentence_starts_are_found(record, narrate, takes, read_wav, suffix, style, per_chapter):
    if per_chapter:
        truth = record(takes / f"sweep{suffix}", BEATS.values(), **style)
    else:
        truth = [
            record(takes / "sweep" / f"{id_}{suffix}", [text], **style)[0] for id_, text in BEATS.items()
        ]
    before = {path: path.read_bytes() for path in takes.rglob("*.*")}
    beats = narrate(BEATS).values()
    for utterances, starts in zip(beats, truth, strict=True):
        assert starts_of(utterances) == pytest.approx(starts, abs=0.12)
        samples = read_wav(utterances[0].audio)
        assert np.abs(samples[:9600]).max() > 0.02, "the silence and the click before it are trimmed"
        assert pyloudnorm.Meter(48_000).integrated_loudness(samples) == pytest.approx(-19, abs=0.5)
    assert all(path.read_bytes() == content for path, content in before.items())
    assert narrate.warnings == []


def test_a_comma_that_pauses_longer_than_the_full_stop_starts_no_sentence(record, narrate, takes):
    clauses = ["Lower it,", "and it flags negatives instead.", "That is quite good."]
    (starts,) = record(takes / "sweep/cut.wav", [clauses], pauses=[0.6, 0.3])
    found = narrate({"cut": [" ".join(clauses[:2]), clauses[2]]})["cut"]
    assert starts_of(found) == pytest.approx([0, starts[2]], abs=0.12)


def test_a_long_pause_is_kept_only_after_a_question(record, narrate, takes):
    sentences = [*BEATS["name"], *BEATS["area"]]
    record(takes / "sweep/all.wav", [sentences], pauses=[3])
    question, statement, _ = narrate({"all": sentences})["all"]
    assert question.pause > 2.7 and statement.pause <= 1.5


def test_missing_and_outdated_takes_are_listed_together(record, narrate, takes):
    record(takes / "sweep/area.wav", [BEATS["area"]])
    narrate({"area": BEATS["area"]})
    narrate({"area": ["The auc is 0.80; that is quite good!"]})
    changed = BEATS | {"area": ["The AUC is 0.08.", "That is quite good."]}
    with pytest.raises(LectureError, match=r"Missing: sweep/cut, sweep/name\.\nOutdated.*: sweep/area\."):
        narrate(changed)


def test_a_new_take_of_one_beat_mends_a_chapter_take(record, narrate, takes):
    record(takes / "sweep.wav", SHORT.values())
    before, key = narrate(SHORT), narrate.voice.cache_key("sweep")
    other_key = narrate.voice.cache_key("other")
    changed = SHORT | {"name": ["That is quite good."]}
    assert narrate(changed) == before
    record(takes / "sweep/name.wav", [changed["name"]])
    after = narrate(changed)
    assert (after["area"], after["name"][0].text, narrate.warnings) == (before["area"], *changed["name"], [])
    assert narrate.voice.cache_key("sweep") != key
    assert narrate.voice.cache_key("other") == other_key


@pytest.mark.parametrize("per_chapter", [False, True], ids=["beats", "chapter"])
def test_takes_survive_a_rewording_with_one_warning(record, narrate, takes, per_chapter):
    files = {"sweep": SHORT.values()} if per_chapter else {f"sweep/{id_}": [SHORT[id_]] for id_ in SHORT}
    for name, beats in files.items():
        record(takes / f"{name}.wav", beats)
    before = narrate(SHORT)
    log = (takes / "takes.json").read_bytes()
    after = narrate({"area": ["Its area comes to 80%, and that is good."], "fresh": ["No."]})
    assert after["area"] == before["area"]
    assert after["fresh"][0].audio.is_file() and narrate.voice.credit.startswith("Piper")
    (warning,) = narrate.warnings
    assert re.search(
        r"earlier words: sweep/area\..*\n.*New or missing: sweep/fresh\.\nLeft.*sweep/name", warning
    )
    assert (takes / "takes.json").read_bytes() == log


@pytest.mark.parametrize(
    ("text", "data_then", "data_now", "verdict"),
    [
        ("Its area is 0.91, which is good.", "", "", "outdated"),
        ("Its area is large.", "", "", "sweep/area says 0.80"),
        ("Its area is large.", "", "rows", "outdated"),
        ("Its area is 0.8.", "", "rows", "earlier words"),
        ("Its area is large.", "rows", "rows", "earlier words"),
        ("Its area is 0.80.", "rows", "other rows", "outdated"),
    ],
)
def test_a_reworded_take_plays_only_if_its_numbers_may_hold(
    record, narrate, takes, text, data_then, data_now, verdict
):
    record(takes / "sweep/area.wav", [BEATS["area"]])
    narrate({"area": BEATS["area"]}, data=data_then)
    if verdict == "outdated":
        with pytest.raises(LectureError, match="numbers or data have changed: sweep/area"):
            narrate({"area": [text]}, data=data_now)
        assert narrate({"area": [text]}, fill_missing=True, data=data_now)["area"][0].text == text
    else:
        assert [said.text for said in narrate({"area": [text]}, data=data_now)["area"]] == BEATS["area"]
        assert verdict in narrate.warnings[0]


def test_the_synthetic_voice_fills_only_the_gaps(record, narrate, takes):
    (starts,) = record(takes / "sweep/area.wav", [BEATS["area"]], paces=[0.7])
    beats = narrate(SHORT, fill_missing=True)
    assert starts_of(beats["area"]) == pytest.approx(starts, abs=0.12)
    assert beats["name"][0].audio.is_file()
    assert "Missing: sweep/name." in narrate.warnings[0]


@pytest.mark.parametrize("name", ["Sweep_Name.WAV", "05-sweep/02 name.wav", "sweep.name.flac"])
def test_names_are_forgiving_and_litter_is_ignored(record, narrate, takes, name):
    record(takes / name, [BEATS["name"]])
    for litter in ("._sweep-name.wav", ".DS_Store", "Thumbs.db", "__MACOSX/sweep.wav", "other/x.wav"):
        (takes / litter).parent.mkdir(exist_ok=True)
        (takes / litter).write_text("litter")
    assert narrate({"name": BEATS["name"]})["name"][0].seconds > 1
    assert narrate.warnings == []


def test_misnamed_and_doubled_takes_are_named(record, narrate, takes):
    record(takes / "sweep-nmae.wav", [BEATS["name"]])
    with pytest.raises(LectureError, match="Missing: sweep/name"):
        narrate({"name": BEATS["name"]})
    assert "sweep-nmae.wav" in narrate.warnings[0]
    for name in ("sweep-name.wav", "sweep_name.wav"):
        shutil.copy(takes / "sweep-nmae.wav", takes / name)
    with pytest.raises(LectureError, match="both takes of sweep/name"):
        narrate({"name": BEATS["name"]})


@pytest.mark.parametrize("fill_missing", [False, True])
def test_every_unusable_take_is_named(encode, narrate, takes, piper, fill_missing):
    encode(takes / "sweep/cut.wav", np.zeros(96_000))
    encode(takes / "sweep/area.flac", np.random.default_rng(0).normal(0, 0.003, 96_000))
    (takes / "sweep/name.mp3").write_text("not sound")
    with pytest.raises(
        LectureError, match=r"cut.wav is silent.\n.*area.flac is silent.\n.*mp3 cannot be read"
    ):
        narrate(BEATS, fill_missing)
    assert not (takes / "takes.json").exists()


def test_a_chapter_take_may_pause_longer_within_a_beat_than_between_beats(record, narrate, takes, piper):
    record(takes / "sweep.wav", BEATS.values(), pauses=[2.4, 0.3, 1.2], beat_pause=0.3)
    assert_same_sentences(narrate(BEATS), BEATS, piper)
    assert narrate.warnings == []


def test_words_are_timed_across_a_pause_in_their_sentence(record, narrate, takes, piper):
    clauses = ["Lower it, and it flags", "negatives instead."]
    (starts,) = record(takes / "sweep/cut.wav", [clauses], pauses=[1.5])
    truth = [
        start + at
        for start, clause in zip(starts, piper.speak("", "", clauses), strict=True)
        for at in clause.spoken_starts
    ]
    (said,) = narrate({"cut": [" ".join(clauses)]})["cut"]
    assert said.spoken_starts == pytest.approx(truth, abs=0.2)


def test_a_false_start_is_named_and_left_out(record, narrate, takes, piper):
    first, _, last = BEATS["cut"]
    beats = {"cut": [first], "side": [last]}
    (starts,) = record(takes / "sweep.wav", [[first, "Wherever it goes, someone", last]], pauses=[1])
    for _ in range(2):  # The second time, it comes from the cache.
        assert_same_sentences(narrate(beats), beats, piper)
        assert narrate.warnings == [
            f"{takes / 'sweep.wav'}: A false start at {clock(1 + starts[1])} is left out, before “{last}”"
        ]


def test_words_said_twice_in_a_sentence_are_named_and_timed_by_the_second_attempt(record, narrate, takes):
    parts = ["Lower it, and it flags negatives", "and it flags negatives instead."]
    (starts,) = record(takes / "sweep/cut.wav", [parts])
    (said,) = narrate({"cut": BEATS["cut"][:1]})["cut"]
    assert said.spoken_starts[2] == pytest.approx(starts[1], abs=0.2)
    assert "said twice at 0:01" in narrate.warnings[0]


def test_the_knock_of_a_key_is_left_out_in_silence(encode, narrate, takes, piper, read_wav):
    knock = np.random.default_rng(0).normal(0, 0.2, 6000) * np.linspace(1, 0.3, 6000)
    speech = read_wav(piper.speak("", "", BEATS["name"])[0].audio)
    encode(takes / "sweep/name.wav", np.concatenate([knock, np.pad(speech, 30_000), knock]))
    assert_same_sentences(narrate({"name": BEATS["name"]}), {"name": BEATS["name"]}, piper)
    assert narrate.warnings == []


def test_an_aside_is_named_and_kept(record, narrate, takes):
    aside = "My grandmother grew tomatoes by the garden wall."
    (starts,) = record(takes / "sweep/cut.wav", [[aside, *BEATS["cut"][::2]]])
    first, _ = narrate({"cut": BEATS["cut"][::2]})["cut"]
    assert written_starts(first.text, str, first.seconds, first.spoken_starts)[0] == pytest.approx(
        starts[1], abs=0.2
    )
    assert "outside the script are heard at 0:01" in narrate.warnings[0]


def test_a_sentence_of_other_words_is_named_and_shifts_no_other(record, narrate, takes):
    first, _, last = BEATS["cut"]
    (starts,) = record(takes / "sweep/cut.wav", [[first, "My grandmother grew tomatoes.", last]])
    found = narrate({"cut": [first, *BEATS["name"], last]})["cut"]
    assert starts_of(found)[2] + found[2].spoken_starts[0] == pytest.approx(starts[2], abs=0.2)
    assert f"at {clock(1 + starts[1])} do not sound like “What is this curve called?”" in narrate.warnings[0]


def test_a_beat_that_a_chapter_take_lacks_is_missing(record, narrate, takes, piper):
    record(takes / "sweep.wav", [BEATS["cut"], BEATS["name"]])
    with pytest.raises(LectureError, match=r"Missing: sweep/area\."):
        narrate(BEATS)
    assert re.search(r"sweep\.wav: A sentence is missing at 0:0\d: “The AUC", narrate.warnings[0])
    assert_same_sentences(narrate(BEATS, fill_missing=True), BEATS, piper)


def test_a_sentence_that_a_take_lacks_is_given_time_in_silence(record, narrate, takes):
    record(takes / "sweep/cut.wav", [BEATS["cut"][::2]])
    found = narrate({"cut": [BEATS["cut"][0], *BEATS["name"], BEATS["cut"][2]]})["cut"]
    assert [bool(said.audio) for said in found] == [True, False, True] and found[1].seconds > 1
    assert "A sentence is missing" in narrate.warnings[0]


def test_a_korean_take_is_aligned_without_a_korean_voice(catalogue, encode, takes, tmp_path):
    sentences = ["임계값을 낮추면 더 많은 사람이 걸립니다.", "이 곡선의 이름은 무엇일까요?"]
    parts = []
    for text in (sentences[0], "이 곡선의 이름은", sentences[1]):
        subprocess.run(
            ["espeak-ng", "-v", "ko+f3", "-s", "140", "-w", tmp_path / "part.wav", text], check=True
        )
        part = sound.decode(tmp_path / "part.wav", 60)
        parts.append(part[sound.audible(part)])
    encode(takes / "take.wav", np.concatenate([np.pad(part, 24_000) for part in parts]))
    (cut,) = cut_take(takes / "take.wav", "", [sentences], catalogue(lang="ko"), SpeechCache(tmp_path))
    assert [said.seconds for said in cut.utterances] == pytest.approx(
        [len(p) / 48e3 for p in parts[::2]], abs=0.3
    )
    assert [slip.startswith("A false start") for slip in cut.slips] == [True]


@pytest.mark.parametrize(
    ("lang", "sentences"), [("en", ["…"]), ("zz", ["", "Zork blim."]), ("en", ["No."] * 40)]
)
def test_any_text_gets_an_answer(record, catalogue, takes, tmp_path, lang, sentences):
    record(takes / "take.wav", [BEATS["name"]])
    (cut,) = cut_take(takes / "take.wav", "", [sentences], catalogue(lang=lang), SpeechCache(tmp_path))
    assert [said.text for said in cut.utterances] == sentences and cut.slips
    assert sum(said.seconds for said in cut.utterances if said.audio) > 1, "the take is still heard"


def test_a_cached_take_is_cut_again_if_a_piece_is_lost(record, narrate, takes, read_wav):
    record(takes / "sweep.wav", SHORT.values())
    before = narrate(SHORT)
    before["area"][1].audio.write_bytes(b"RIFF")
    again = narrate(SHORT)["area"][1]
    assert len(read_wav(again.audio)) / 48_000 == pytest.approx(before["area"][1].seconds, abs=0.05)


def test_the_log_is_versioned_and_never_overwritten_when_unreadable(record, narrate, takes):
    record(takes / "sweep.wav", SHORT.values())
    narrate(SHORT)
    log = takes / "takes.json"
    assert json.loads(log.read_bytes())["version"] == 1
    for content, cause in (('{"version": 2}', "Upgrade"), ('{"version": 1, "takes": [3]}', "damaged")):
        log.write_text(content)
        with pytest.raises(LectureError, match=cause):
            narrate(SHORT)
        assert log.read_text() == content


def test_a_beat_spoken_twice_has_two_takes():
    script = ChapterScript.of("sweep", "Sweep", [("step", ["One."]), ("step", ["Two."])])
    assert [line.take for line in script.lines] == ["step", "step+2"]


def test_a_take_of_the_wrong_words_is_doubted_on_every_render(record, narrate, takes):
    record(takes / "sweep" / "no.wav", [BEATS["cut"]])
    for _ in range(2):
        narrate({"no": ["My grandmother grew tomatoes by the garden wall.", "She sold them every Friday."]})
        assert re.search(r"no\.wav: .* 0:01 .*not sound like", narrate.warnings[0])
