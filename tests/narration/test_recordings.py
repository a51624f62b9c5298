import json
import re
import shutil
from itertools import accumulate

import numpy as np
import pyloudnorm
import pytest

from metric_lectures.narration.recordings.takes import with_recordings
from metric_lectures.narration.script import ChapterScript
from metric_lectures.narration.voices.choosing import VoiceChoice, prepare_voice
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
        sound = read_wav(utterances[0].audio)
        assert np.abs(sound[:9600]).max() > 0.02, "the silence and the click before it are trimmed"
        assert pyloudnorm.Meter(48_000).integrated_loudness(sound) == pytest.approx(-19, abs=0.5)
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
    before, fingerprint = narrate(SHORT), narrate.voice.fingerprint("sweep")
    other_fingerprint = narrate.voice.fingerprint("other")
    changed = SHORT | {"name": ["That is quite good."]}
    assert narrate(changed) == before
    record(takes / "sweep/name.wav", [changed["name"]])
    after = narrate(changed)
    assert (after["area"], after["name"][0].text, narrate.warnings) == (before["area"], *changed["name"], [])
    assert narrate.voice.fingerprint("sweep") != fingerprint
    assert narrate.voice.fingerprint("other") == other_fingerprint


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


@pytest.mark.parametrize(
    ("spoken_beats", "cause"),
    [
        ([BEATS["cut"], BEATS["area"] + BEATS["name"]], "long pauses give 2, starting at 0:01"),
        ([BEATS["cut"], BEATS["area"][:1], BEATS["area"][1:], BEATS["name"]], "long pauses give 4"),
        ([BEATS["cut"] + BEATS["area"], ["No."], BEATS["name"]], "too short for beat 2"),
    ],
)
def test_a_take_with_the_wrong_beats_is_named(record, narrate, takes, spoken_beats, cause):
    record(takes / "sweep.wav", spoken_beats)
    with pytest.raises(LectureError, match=rf"sweep\.wav cannot be split into 3 beats.*{cause}"):
        narrate(BEATS)


def test_a_cached_take_is_cut_again_if_a_piece_is_lost(record, narrate, takes):
    record(takes / "sweep.wav", SHORT.values())
    before = narrate(SHORT)
    before["area"][1].audio.write_bytes(b"RIFF")
    assert narrate(SHORT) == before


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


def test_a_take_of_the_wrong_length_is_doubted_on_every_render(record, narrate, takes):
    record(takes / "sweep" / "no.wav", [BEATS["cut"]])
    for _ in range(2):
        narrate({"no": ["No."]})
        assert "Is it the right take?" in narrate.warnings[0]
