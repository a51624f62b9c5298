import numpy as np
import pytest
from PIL import Image, ImageColor, ImageSequence

from metric_lectures.export import gif
from metric_lectures.export.pacing import LOOP, paced
from metric_lectures.export.tasks import lead_ins
from metric_lectures.model.palette import PALETTES, Role
from metric_lectures.model.timeline import ChapterRecord, Clip, Keyframe


def test_the_loops_move_and_rest_on_the_final_picture(made, frames_of):
    final = np.asarray(Image.open(made / "keyframes/01-first-01-area.png").convert("L"), int)
    frames, seconds = frames_of(str(made / "clips/01-slide.mp4"))
    assert 5 <= seconds <= 20
    assert abs(frames[-15:] - final).max() < 64 < abs(frames[len(frames) // 3] - final).max()

    loop = Image.open(made / "clips/01-slide.gif")
    durations = [frame.info["duration"] for frame in ImageSequence.Iterator(loop)]
    assert loop.info["loop"] == 0 and len(durations) > 10 and durations[-1] >= 1000
    assert sum(durations) / 1000 == pytest.approx(float(seconds), abs=0.1)
    assert abs(np.asarray(loop.convert("L")) - final).max() < 16
    commonest = max(loop.convert("RGB").getcolors(1000))[1]
    assert commonest == ImageColor.getrgb(PALETTES["dark"][Role.BACKGROUND])


def test_chapters_without_clips_are_refused(run, tiny, out):
    result = run("clips", tiny, out, "--skip", "first")
    assert result.exit_code == 1 and "no clips" in result.stderr
    assert (out / "clips/01-slide.gif").exists()


def test_holds_are_cut_before_any_motion_is():
    lengths = ([1] * 100 + [300]) * 4
    cut = paced(lengths, 30, LOOP)
    assert len(cut) <= 600 and sorted(set(cut)) == list(range(len(lengths)))


@pytest.mark.parametrize(("lengths", "frames"), [([1] * 2000, 600), ([1, 1], 150), ([900], 150)])
def test_a_loop_lasts_5_to_20_seconds(lengths, frames):
    cut = paced(lengths, 30, LOOP)
    assert len(cut) == frames and cut == sorted(cut)
    assert cut[0] == 0 and set(cut[-30:]) == {len(lengths) - 1}


def test_a_clip_is_shared_among_its_key_frames_or_runs_on_to_the_next():
    keyframes = tuple(Keyframe("k", "", frame) for frame in (5, 20, 39, 50, 90))
    record = ChapterRecord("id", "", 0, 100, (), keyframes, (Clip("a", 10, 30), Clip("b", 60, 10)))
    assert lead_ins(record) == {1: range(10, 21), 2: range(20, 40), 4: range(60, 91)}


def test_a_gif_gives_up_frames_to_fit(tmp_path, monkeypatch):
    noise = np.random.default_rng(0).integers(0, 256, (40, 40, 64, 4), np.uint8)
    monkeypatch.setattr(gif, "BYTES_AT_MOST", 100_000)
    gif.write_gif(range(40), lambda cut: noise[cut], 20, ["#000000"], tmp_path / "noise.gif")
    assert (tmp_path / "noise.gif").stat().st_size < 100_000
    assert 10 <= Image.open(tmp_path / "noise.gif").n_frames < 40
