import json

import pysubs2
import pytest

from metric_lectures.model.timeline import BeatRecord, ChapterRecord, Clip, Keyframe, Sentence, Timeline
from metric_lectures.publish import subtitles
from metric_lectures.support.errors import LectureError


def chapter(name, frames, text="Hello."):
    beat = BeatRecord("hello", text, 10, 70, (Sentence(text, 10, 60),))
    return ChapterRecord(name, "제목", 0, frames, (beat,), (Keyframe("k", "Key", 79),), (Clip("c", 5, 20),))


def timeline_of(*chapters):
    return Timeline.of(chapters, title="Title", lang="en", fps=30)


def test_frames_count_from_the_start_of_the_lecture():
    timeline = timeline_of(chapter("a", 100), chapter("b", 90))
    second = timeline.chapters[1]
    assert (timeline.frames, second.start_frame, second.beats[0].start_frame) == (190, 100, 110)
    assert second.beats[0].sentences[0].start_frame == 110
    assert (second.keyframes[0].frame, second.clips[0].start_frame) == (179, 105)


def test_a_first_version_file_opens(tmp_path):
    (tmp_path / "t.json").write_text("""
        {"version": 1, "title": "Title", "lang": "en", "fps": 30, "frames": 100, "added_later": true,
         "chapters": [{"id": "a", "title": "\\uc81c\\ubaa9", "start_frame": 0, "frames": 100,
            "beats": [{"id": "hello", "text": "Hello.", "start_frame": 10, "frames": 70,
                       "sentences": [{"text": "Hello.", "start_frame": 10, "frames": 60}]}],
            "keyframes": [{"id": "k", "title": "Key", "frame": 79}],
            "clips": [{"id": "c", "start_frame": 5, "frames": 20}]}]}""")
    assert Timeline.read(tmp_path / "t.json") == timeline_of(chapter("a", 100))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda t: t.update(version=2), "Upgrade"),
        (lambda t: t.pop("version"), "no format version"),
        (lambda t: t.update(fps=0), "fps"),
        (lambda t: t.update(frames=5), "add up to 190"),
        (lambda t: t.update(chapters=None), "chapters must be a list"),
        (lambda t: t["chapters"][1].pop("title"), r"chapters\[1\].title is missing"),
        (lambda t: t["chapters"][1].update(start_frame=99), "'b' does not start"),
        (lambda t: t["chapters"][0]["beats"][0].update(frames="70"), "frames must be a whole number"),
        (lambda t: t["chapters"][0]["keyframes"][0].update(frame=100), "'k' lies outside"),
    ],
)
def test_a_damaged_timeline_is_refused_with_its_fault(tmp_path, damage, message):
    table = json.loads(timeline_of(chapter("a", 100), chapter("b", 90)).to_json())
    damage(table)
    (tmp_path / "t.json").write_text(json.dumps(table))
    with pytest.raises(LectureError, match=message):
        Timeline.read(tmp_path / "t.json")


def test_subtitle_times_run_past_an_hour():
    timeline = timeline_of(chapter("a", 3661 * 30), chapter("b", 90))
    assert "\n\n2\n01:01:01,333 --> 01:01:0" in subtitles.srt(timeline)
    assert subtitles.vtt(timeline).startswith("WEBVTT\n\n00:00:00.333 --> ")


def test_names_stay_text_in_subtitles():
    text = r"#1 <b> {n} {\an8} a < b & c --> d"
    timeline = timeline_of(chapter("a", 100, text))
    assert r"#1 &lt;b&gt; {n} {\an8} a &lt; b &amp; c --&gt; d" in subtitles.vtt(timeline)
    srt = subtitles.srt(timeline)
    assert "<b>" not in srt and "{\\" not in srt and srt.count("-->") == 1
    assert text in srt.replace("\N{WORD JOINER}", "")


def test_a_backslash_breaks_no_line_of_srt():
    text = r"Y\N, yes\no or a\h"
    (cue,) = pysubs2.SSAFile.from_string(subtitles.srt(timeline_of(chapter("a", 100, text))))
    assert cue.plaintext.replace("\N{WORD JOINER}", "") == text
