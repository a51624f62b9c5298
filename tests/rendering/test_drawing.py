from dataclasses import replace

import numpy as np
import pytest

from metric_lectures.model.quality import QUALITIES, Quality
from metric_lectures.rendering.drawing import draw_chapter
from metric_lectures.rendering.dry_run import dry_run, snapshot
from metric_lectures.stage.context import ChapterContext, Observer
from metric_lectures.support.errors import LectureError

DRAFT = QUALITIES["draft"]

UPDATERS = """
    clock, follower, leader = m.Dot(), m.Dot(), m.Square()
    self.add(leader)
    self.play(leader.animate.shift(m.UP), m.FadeIn(m.Circle()))
    self.play(m.UpdateFromFunc(leader, lambda square: square.rotate(0.01)))
    follower.add_updater(lambda dot: dot.shift((leader.get_center() - dot.get_center()) / 10))
    self.play(m.Succession(m.Wait(0.2), m.FadeIn(follower), leader.animate.shift(m.LEFT)))
    self.add(clock.add_updater(lambda dot, dt: dot.shift(m.RIGHT * dt * (1 + dot.get_x()))))
    self.wait(0.7)
"""


def luma(frame):
    return frame.to_ndarray()[: frame.height].astype(int)


@pytest.mark.parametrize("fps", [15, 30, 60])
@pytest.mark.parametrize("count", [1, 2, 23, 31, 46])
def test_plays_and_holds_have_exactly_their_frames(chapter, decode, tmp_path, fps, count):
    file, context = chapter(f"""
        dot = m.Dot()
        self.play(dot.animate.shift(m.UP), run_time={count} / self.fps)
        self.hold({count})
        self.hold({count}, frozen=False)
    """)
    done = []
    quality = Quality("small", 128, 72, fps)
    scene, _ = draw_chapter(file, context, quality, tmp_path / "a.mp4", on_frames=done.append)
    assert len(decode(tmp_path / "a.mp4")) == scene.frame == sum(done) == 3 * count


def test_a_fade_leaves_no_ghost_while_a_longer_animation_goes_on(chapter, decode, tmp_path):
    file, context = chapter("""
        crowd = m.VGroup(*(m.Dot([x / 3, y / 3, 0]) for x in range(-18, 19) for y in range(8)))
        self.add(crowd)
        self.play(m.FadeOut(crowd, run_time=1), m.Dot(3 * m.DOWN).animate(run_time=2).shift(m.RIGHT))
    """)
    draw_chapter(file, context, DRAFT, tmp_path / "a.mp4")
    where_it_stood = luma(decode(tmp_path / "a.mp4")[DRAFT.fps + 2])[: DRAFT.height // 2]
    assert np.mean(np.abs(where_it_stood - where_it_stood[0, 0]) > 1) < 0.002


def test_a_range_of_frames_is_that_part_of_the_whole(tiny, decode, tmp_path):
    file = tiny / "first.py"
    scene, _ = draw_chapter(file, ChapterContext.for_file(file), DRAFT, tmp_path / "whole.mp4")
    whole = decode(tmp_path / "whole.mp4")
    for part in (range(3, 12), range(12, 30), range(scene.frame - 1, scene.frame)):
        again, _ = draw_chapter(
            file, ChapterContext.for_file(file), DRAFT, tmp_path / "part.mp4", frames=part
        )
        assert again.record == scene.record
        for index, frame in zip(part, decode(tmp_path / "part.mp4"), strict=True):
            assert np.abs(luma(frame) - luma(whole[index])).max() < 70


def test_a_snapshot_is_the_key_frame_and_does_not_disturb_the_video(tiny, decode, tmp_path):
    stills = {}

    class Photographer(Observer):
        def keyframe_reached(self, scene, keyframe):
            stills[keyframe.frame] = snapshot(scene), snapshot(scene, without=[scene.heading])

    file, plain, observed = tiny / "second.py", tmp_path / "plain.mp4", tmp_path / "observed.mp4"
    draw_chapter(file, ChapterContext.for_file(file), DRAFT, plain)
    draw_chapter(file, replace(ChapterContext.for_file(file), observer=Photographer()), DRAFT, observed)
    assert plain.read_bytes() == observed.read_bytes()
    ((index, (still, headless)),) = stills.items()
    shown = np.asarray(decode(plain)[index].to_image().convert("L"), int)
    assert np.abs(shown - np.asarray(still.convert("L"))).max() < 25
    top = (0, 0, DRAFT.width, 80)
    assert len(headless.crop(top).getcolors()) == 1 < len(still.crop(top).getcolors(10_000))


def test_a_dry_run_ends_as_a_render_does_even_with_updaters_that_accumulate(chapter, tmp_path):
    file, context = chapter(UPDATERS)
    dry = dry_run(file, context, DRAFT)
    drawn, _ = draw_chapter(file, context, DRAFT, tmp_path / "a.mp4")
    assert (dry.record, dry.time) == (drawn.record, drawn.time)
    for one, other in zip(dry.mobjects, drawn.mobjects, strict=True):
        np.testing.assert_allclose(one.points, other.points)
    assert snapshot(dry) == snapshot(drawn)


def test_a_dry_run_jumps_to_the_end_of_an_animation(chapter):
    file, context = chapter("""
        self.steps = []
        self.play(m.UpdateFromAlphaFunc(m.Dot(), lambda _, alpha: self.steps.append(alpha)), run_time=10)
    """)
    steps = dry_run(file, context, DRAFT).steps
    assert len(steps) <= 3 and steps[-1] == 1


def test_nothing_but_the_video_is_written_or_printed(chapter, tmp_path, monkeypatch, capfd):
    file, context = chapter("self.play(m.FadeIn(m.Typst('Hi')))")
    monkeypatch.chdir(tmp_path)
    draw_chapter(file, context, DRAFT, tmp_path / "강의 'a: b'.mp4")
    assert {path.name for path in tmp_path.iterdir()} == {"chapter.py", "강의 'a: b'.mp4"}
    assert capfd.readouterr() == ("", "")


def test_a_chapter_without_frames_is_refused(chapter, tmp_path):
    with pytest.raises(LectureError, match="no frames"):
        draw_chapter(*chapter("pass"), DRAFT, tmp_path / "a.mp4")
