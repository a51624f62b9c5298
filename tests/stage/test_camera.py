"""The camera and the pointer, and a chapter under Manim's own command."""

import subprocess
import sys

import av
import pytest

from metric_lectures.model.lecture import Lecture
from metric_lectures.model.quality import Quality
from metric_lectures.rendering.dry_run import dry_run
from metric_lectures.rendering.marks import MarkReader, contains
from metric_lectures.stage import Region, Text
from metric_lectures.stage.context import ChapterContext
from metric_lectures.stage.timing.pointer import Pointer


def on_screen(scene):
    return {mark.text: mark for mark in MarkReader().read(scene)}


def rings(scene):
    pointers = (mobject for mobject in scene.mobjects if isinstance(mobject, Pointer))
    drawn = (ring for pointer in pointers for ring in pointer.family_members_with_points())
    return [Region.around(ring) for ring in drawn if ring.get_stroke_width() and ring.get_stroke_opacity()]


def test_the_camera_fills_the_picture_with_its_target_and_comes_back(scene):
    left, right = scene.region.halves()
    scene.add(near := Text("near", left), Text("far", right), Text("pinned", right.part(1, 0.1, up=0)).pin())
    scene.play(scene.headline())
    before = on_screen(scene)
    scene.play(scene.look_at(near["text"]))
    away = on_screen(scene)
    assert set(before) - set(away) == {"far"}
    assert contains(scene.region, away["near"].box) and away["near"].box.width > 0.8 * scene.region.width
    assert all(away[text].box == before[text].box for text in ("pinned", scene.heading.text))
    scene.play(scene.look_at())
    assert {text: mark.box for text, mark in on_screen(scene).items()} == {
        t: m.box for t, m in before.items()
    }


def test_the_pointer_stays_on_a_moving_target_until_the_beat_ends(scene):
    left, right = scene.region.halves()
    scene.add(word := Text("word", left))
    with scene.beat("welcome") as beat:
        beat.play(scene.point_at(word["text"]))
        held = []
        scene.watch = lambda: held.append(rings(scene)[0].distance(Region.around(word["text"]).grown(12)))
        beat.play(word.move(right))
        scene.watch = lambda: None
        assert len(held) > 10 and max(held) < 1e-3
        assert contains(rings(scene)[0], Region.around(word["text"]))
    assert rings(scene) == []


def test_stock_manim_renders_the_starter(starter, tmp_path):
    file = Lecture.load(starter).chapters[0].file
    options = ["--resolution", "320,180", "--fps", "4", "--media_dir", tmp_path, "--disable_caching"]
    done = subprocess.run(
        [sys.executable, "-B", "-m", "manim", "render", file, *options],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    [video] = tmp_path.glob("videos/*/*/*.mp4")
    with av.open(str(video)) as container:
        frames = [frame.to_ndarray(format="gray") for frame in container.decode(video=0)]
    record = dry_run(file, ChapterContext.for_file(file), Quality("small", 320, 180, 4)).record
    assert len(frames) == record.frames
    assert all(frames[keyframe.frame].std() > 15 for keyframe in record.keyframes)
    assert frames[-1].std() == pytest.approx(0, abs=1)
