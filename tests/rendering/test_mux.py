"""Sound stays with the picture, however many chapters are joined."""

import wave

import av
import numpy as np
import pytest

from metric_lectures.model.timeline import ChapterRecord, Timeline
from metric_lectures.rendering.mux import join, mux_chapter
from metric_lectures.rendering.sound import PACKET_SAMPLES

TONE = 0.4 * np.sin(np.arange(9600) ** 1.5 / 900) * np.hanning(9600)


@pytest.fixture
def tone(tmp_path):
    with wave.open(str(tmp_path / "tone.wav"), "wb") as file:
        file.setparams((1, 2, 48_000, 0, "NONE", ""))
        file.writeframes((TONE * 32767).astype("<i2").tobytes())
    return tmp_path / "tone.wav"


def chapter_video(folder, frames, fps, sounds):
    picture, video = folder / "picture.mp4", folder / f"{frames}.mp4"
    with av.open(str(picture), "w") as container:
        stream = container.add_stream("libx264", fps, width=32, height=32, options={"bf": "0"})
        for number in range(frames):
            pixels = np.full((32, 32, 3), 255 if number == 0 else 0, np.uint8)
            container.mux(stream.encode(av.VideoFrame.from_ndarray(pixels, format="rgb24")))
        container.mux(stream.encode())
    mux_chapter(picture, sounds, range(frames), fps, "Title", video)
    return video


@pytest.mark.parametrize("fps", [15, 30, 60])
def test_forty_chapters_join_without_drift_or_clicks(tmp_path, tone, sound_of, fps):
    lengths = [fps // 2 + extra for extra in (1, 2, 3, 6)]
    videos = [chapter_video(tmp_path, frames, fps, [(0, tone)]) for frames in lengths]
    records = [ChapterRecord("c", "제목 <b>", 0, frames, (), (), ()) for frames in lengths]
    timeline = Timeline.of(records * 10, title="Title", lang="en", fps=fps)
    join(videos * 10, timeline, tmp_path / "lecture.mp4")

    with av.open(str(tmp_path / "lecture.mp4")) as container:
        assert [mark["metadata"]["title"] for mark in container.chapters()] == ["제목 <b>"] * 40
        frames = [(f.pts * f.time_base * fps, f.to_ndarray()[0, 0]) for f in container.decode(video=0)]
    assert [time for time, _ in frames] == list(range(timeline.frames))
    flashes = [int(time) for time, luma in frames if luma > 128]
    assert flashes == [chapter.start_frame for chapter in timeline.chapters]
    with av.open(str(tmp_path / "lecture.mp4")) as container:
        assert set(np.diff([packet.pts for packet in container.demux(audio=0) if packet.size])) == {1024}

    sound = np.concatenate([np.zeros(1000), sound_of(tmp_path / "lecture.mp4")])
    assert abs(len(sound) - 1000 - timeline.frames * 48_000 // fps) < 1600
    for flash in flashes:
        near = sound[flash * 48_000 // fps :][: len(TONE) + 2000]
        onset = np.correlate(near, TONE).argmax()
        assert abs(onset - 1000) <= 512
        near[onset : onset + len(TONE)] -= TONE
    assert np.abs(sound).max() < 0.02


def test_a_sound_that_spans_two_blocks_is_whole(tmp_path, tone, sound_of):
    sound = sound_of(chapter_video(tmp_path, 170, 30, [(151, tone)]))
    assert np.abs(sound[151 * 1600 + PACKET_SAMPLES :][: len(TONE)] - TONE).max() < 0.02


def test_no_video_has_an_edit_list(tmp_path, tone):
    video = chapter_video(tmp_path, 30, 30, [(0, tone)])
    timeline = Timeline.of([ChapterRecord("c", "C", 0, 30, (), (), ())] * 2, title="T", lang="en", fps=30)
    join([video] * 2, timeline, tmp_path / "lecture.mp4")
    for file in (video, tmp_path / "lecture.mp4"):
        header = file.read_bytes().partition(b"mdat")[0]
        assert b"moov" in header and b"elst" not in header
