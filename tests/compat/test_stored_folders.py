"""A folder of takes and an output folder, as the release left them after rendering `talk`."""

import json
import wave
from pathlib import Path

import av
import numpy as np
import pytest

RATE = 16_000
OUT = Path("output")
# Each take's sentences, as syllables, with the seconds of silence that follow.
TAKES = {"area/result.wav": [(8, 1), (4, 1)], "quiz.wav": [(5, 3), (5, 1)]}


def record_takes(folder):
    """A buzz for each syllable. Whole numbers give the same bytes, and so the same digest, on any machine."""
    time = np.arange(RATE // 4)
    syllable = (time % 100 - 50) * (200 + np.minimum(time, time[::-1])) // 10
    for name, sentences in TAKES.items():
        parts = [np.zeros(RATE // 2)]
        for syllables, pause in sentences:
            parts += [np.tile(syllable, syllables), np.zeros(RATE * pause)]
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with wave.open(str(folder / name), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(np.concatenate(parts).astype("<i2").tobytes())


def leaves(value, path=()):
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(inner, (*path, key))
    else:
        yield path, value


def test_takes_are_still_heard(run):
    record_takes(Path("takes"))
    run("render", "talk", "--recordings", "takes", "--jobs", "1", "--out", "out")
    timeline = json.loads(Path("out/timeline.json").read_bytes())
    sentences = [
        s for chapter in timeline["chapters"] for beat in chapter["beats"] for s in beat["sentences"]
    ]
    lengths = [sentence["frames"] / timeline["fps"] for sentence in sentences]
    assert lengths == pytest.approx([count / 4 for take in TAKES.values() for count, _ in take], abs=0.35)
    with av.open("out/lecture.mp4") as video:
        assert max(abs(frame.to_ndarray()).max() for frame in video.decode(audio=0)) > 0.05


def test_takes_remember_the_text_that_they_were_made_for(run, edit):
    """Only takes.json can tell that these takes say something else."""
    record_takes(Path("takes"))
    edit("talk/en.toml", "quite good", "rather poor")
    edit("talk/en.toml", "one half", "far less")
    todo = run("script", "talk", "--todo", "--recordings", "takes", "--jobs", "1").stdout
    assert "[area/result] outdated" in todo and "[quiz/answer] outdated" in todo
    assert "quiz/question" not in todo


def test_takes_keep_playing_with_their_own_subtitles_after_a_rewording(run, edit):
    record_takes(Path("takes"))
    edit("talk/en.toml", "quite good", "{@verdict}rather poor")
    result = run("render", "talk", "--recordings", "takes", "--jobs", "1", "--out", "out")
    assert "earlier words: area/result." in result.stderr
    subtitles = Path("out/lecture.srt").read_text(encoding="utf-8")
    assert "quite good" in subtitles and "rather poor" not in subtitles


def test_an_output_folder_still_tells_our_files_from_the_users(run, edit):
    """Only written.json can tell which of these files may be replaced."""
    edit(OUT / "lecture.vtt", "quite good", "splendid")
    edit("talk/en.toml", "quite good", "rather poor")
    run("render", "talk", "--voice", "none", "--jobs", "1", "--out", str(OUT))
    assert [file.name for file in OUT.rglob("*.new*")] == ["lecture.new.vtt"]
    assert "splendid" in (OUT / "lecture.vtt").read_text(encoding="utf-8")
    for name in ("lecture.srt", "lecture.new.vtt", "timeline.json"):
        assert "rather poor" in (OUT / name).read_text(encoding="utf-8")


def test_a_render_still_writes_what_readers_of_its_outputs_expect(run):
    result = run("render", "talk", "--voice", "none", "--jobs", "1")
    assert "thumbnail.py" not in result.stderr
    fresh = Path("media/talk/en-draft-light-no-voice")
    names = json.loads((OUT / ".metric-lectures/written.json").read_bytes())["files"]
    assert [name for name in names if not (fresh / name).is_file()] == []
    old, new = (dict(leaves(json.loads((folder / "timeline.json").read_bytes()))) for folder in (OUT, fresh))
    for path, value in old.items():
        is_timing = "frame" in path[-1]  # The pace may be tuned.
        assert type(new[path]) is int if is_timing else new[path] == value, path
