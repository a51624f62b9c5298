"""What `render` writes."""

import json
from pathlib import Path

import av
import numpy as np
import pysubs2
import pytest

from metric_lectures.model.timeline import Timeline


def test_a_render_writes_the_lecture_and_its_companions(rendered_desk):
    assert sorted(rendered_desk.outputs()) == [
        "chapters/01-first.mp4",
        "chapters/02-second.mp4",
        "lecture.mp4",
        "lecture.srt",
        "lecture.vtt",
        "timeline.json",
        "youtube/description.txt",
        "youtube/tags.txt",
        "youtube/thumbnail.jpg",
        "youtube/title.txt",
    ]


def test_the_lecture_and_each_chapter_are_fit_to_upload(rendered_desk, check_delivery):
    timeline = Timeline.read(rendered_desk.out / "timeline.json")
    check_delivery(rendered_desk.out / "lecture.mp4", timeline.frames, 15)
    check_delivery(rendered_desk.out / "chapters/02-second.mp4", timeline.chapters[1].frames, 15)


def test_chapter_marks_follow_the_timeline(rendered_desk):
    chapters = Timeline.read(rendered_desk.out / "timeline.json").chapters
    with av.open(str(rendered_desk.out / "lecture.mp4")) as container:
        marks = [
            (m["metadata"]["title"], round(m["start"] * m["time_base"] * 15)) for m in container.chapters()
        ]
    assert marks == [("The first chapter", 0), ("The second chapter", chapters[0].frames)]


@pytest.mark.parametrize("name", ["lecture.srt", "lecture.vtt"])
def test_subtitles_come_when_their_words_are_heard(rendered_desk, sound_of, name):
    sound = sound_of(rendered_desk.out / "lecture.mp4")
    cues = pysubs2.load(rendered_desk.out / name)
    assert [cue.plaintext for cue in cues][-2:] == ["What is this curve called?", "It is the sigmoid."]
    for cue in cues[1:]:
        start = cue.start * 48
        assert np.abs(sound[start - 4800 : start - 1600]).max() < 0.005
        assert np.abs(sound[start : start + 9600]).max() > 0.05


def test_selected_chapters_are_written_under_chapters_only(desk):
    out = desk.folder / "elsewhere"
    assert desk.rebuilt("--chapter", "second", "--out", out) == []
    assert [path.name for path in out.iterdir()] == ["chapters"]
    assert [path.name for path in out.rglob("*.mp4")] == ["02-second.mp4"]


def test_a_selected_chapter_has_subtitles_on_its_own_clock(desk):
    out = desk.folder / "elsewhere"
    desk.rebuilt("--chapter", "second", "--subtitles", "en", "--out", out)
    own, extra = ((out / f"chapters/02-second{code}.srt").read_text() for code in ("", ".en"))
    assert own == extra
    assert own.startswith("1\n00:00:00,")
    assert own.splitlines()[2] in (desk.out / "lecture.srt").read_text().splitlines()[3:]
    desk.rebuilt("--out", out)
    assert not list(out.glob("chapters/*.srt"))


def test_a_skipped_chapter_is_in_no_output(desk, check_delivery):
    done = desk.run("--skip", "first")
    assert "'first' is skipped, but 'second' builds on it" in done.stderr
    timeline = json.loads((desk.out / "timeline.json").read_text())
    assert [(chapter["id"], chapter["start_frame"]) for chapter in timeline["chapters"]] == [("second", 0)]
    assert "AUC" not in (desk.out / "lecture.srt").read_text()
    assert "chapters/01-first.mp4" not in desk.outputs()
    check_delivery(desk.out / "lecture.mp4", timeline["frames"], 15)


def test_edited_subtitles_survive_a_render(desk):
    (desk.out / "lecture.srt").write_text("mine")
    assert "lecture.new.srt" in desk.run().stderr
    assert desk.outputs()["lecture.srt"] == b"mine"
    assert b"sigmoid" in desk.outputs()["lecture.new.srt"]


def test_a_beat_is_previewed_alone_with_its_sound(desk, sound_of):
    before = desk.outputs()
    beat = Timeline.read(desk.out / "timeline.json").chapters[1].starting_at(0).beats[1]
    desk.rebuilt("--beat", "answer")
    preview = desk.out / "beats/02-second-answer.mp4"
    with av.open(str(preview)) as container:
        assert sum(1 for _ in container.decode(video=0)) == beat.frames
    whole = sound_of(desk.out / "chapters/02-second.mp4")[beat.start_frame * 3200 :]
    assert np.corrcoef(sound_of(preview)[:40_000], whole[:40_000])[0, 1] > 0.98
    assert desk.outputs().items() > before.items()


def test_without_a_voice_to_download_the_lecture_is_silent_and_kept_apart(cli, tiny, tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "no voices"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    result = cli("render", tiny, "--quality", "draft", "--theme", "light", "--jobs", "1")
    assert "could not be downloaded" in result.stderr
    assert result.stdout.strip() == "media/tiny/en-draft-light-no-voice/lecture.mp4"
    with av.open(result.stdout.strip()) as container:
        assert not container.streams.audio
        picture = [frame.to_ndarray(format="gray") for frame in container.decode(video=0)][10]
    assert np.median(picture) > 240
    captions = picture[-60:]
    assert captions.min() < 128


def test_missing_takes_stop_a_render_before_any_drawing(cli, tiny, tmp_path):
    (tmp_path / "takes").mkdir()
    result = cli("render", tiny, "--recordings", "takes", "--chapter", "second", "--cache-dir", "cache")
    assert result.exit_code == 1 and "answer" in result.stderr and "--fill-missing" in result.stderr
    assert not list(tmp_path.rglob("*.mp4"))


def test_a_locked_chapter_video_leaves_the_lecture_as_it_was(tiny, cli, monkeypatch):
    options = ("render", tiny, "--quality", "draft", "--voice", "none", "--jobs", 1, "--out", "out")
    assert cli(*options).exit_code == 0
    before, rename = Path("out/lecture.mp4").read_bytes(), Path.replace

    def as_on_windows(old, new):
        if "02-second.mp4" in (old.name, Path(new).name):
            raise PermissionError(13, "Access is denied")
        return rename(old, new)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    refused = cli(*options, "--theme", "light")
    assert Path("out/lecture.mp4").read_bytes() == before
    assert "02-second.mp4: Access is denied" in refused.stderr
