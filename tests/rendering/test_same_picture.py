"""Every raw frame must be the one that Manim's own renderer draws."""

from pathlib import Path

import manim as m
import numpy as np
import pytest
from manim.renderer.cairo_renderer import CairoRenderer

from metric_lectures import cli
from metric_lectures.model.quality import Quality
from metric_lectures.rendering import sprites
from metric_lectures.rendering.loading import configure
from metric_lectures.rendering.renderer import FrameRenderer
from metric_lectures.stage import Chapter, Dashboard, Text
from metric_lectures.stage.context import ChapterContext
from metric_lectures.stage.drawing.text import Label
from metrics_core import Cell, ten_people

SMALL = Quality("small", 640, 360, 10)
# Cairo samples an edge a little differently when a clip cuts it. A stale pixel is off by far more.
ANTIALIASING_NOISE = 20


class StockRenderer(CairoRenderer):
    def __init__(self, camera_class):
        super().__init__(camera_class=camera_class)
        self.frames = []

    def add_frame(self, frame, num_frames=1):
        self.frames += [frame] * num_frames


class Recorder:
    """Believes what it is told has changed, as the encoder does."""

    def __init__(self):
        self.frames, self.areas = [], []

    def write(self, pixels, changed, frames):
        picture = self.frames[-1].copy() if self.frames else np.zeros_like(pixels)
        for rect in changed:
            picture[rect.slices] = pixels[rect.slices]
        self.frames += [picture] * frames
        self.areas.append(sum(rect.area for rect in changed) / (SMALL.width * SMALL.height))


def run(script, base, renderer):
    type("Trial", (base,), {"construct": script})(renderer=renderer).render()


def compare(script, base=m.Scene, camera=m.Camera):
    configure(SMALL)
    stock, ours = StockRenderer(camera), Recorder()
    run(script, base, stock)
    run(script, base, FrameRenderer(ours))
    assert len(ours.frames) == len(stock.frames)
    assert any((frame != stock.frames[0]).any() for frame in stock.frames)
    for index, (got, expected) in enumerate(zip(ours.frames, stock.frames, strict=True)):
        error = np.maximum(got, expected) - np.minimum(got, expected)
        assert error.max() <= ANTIALIASING_NOISE, f"frame {index}"
        assert np.count_nonzero(error > 2) < error.size / 2000, f"frame {index}"
    return ours


def square(color, x=0.0, side=2):
    return m.Square(side, color=color, fill_opacity=0.8).shift(x * m.RIGHT)


def dots(centres):
    return (m.Circle(0.09).points + np.asarray(centres)[:, None]).reshape(-1, 3)


def fades(scene):
    label = Label("Precision 0.83", m.UP * 2, size=90)
    scene.add(square(m.BLUE))
    scene.play(m.FadeIn(label), m.FadeIn(square(m.RED, 1), shift=m.UP))
    scene.play(label.animate.set_color(m.YELLOW))
    veil = m.FullScreenRectangle(stroke_width=0).set_fill(m.BLACK, 0.7)
    scene.play(m.FadeIn(veil))
    scene.play(m.FadeOut(label), m.FadeOut(veil))
    scene.wait(0.25)


def transforms(scene):
    shape = square(m.GREEN, -3)
    scene.add(m.NumberPlane())
    scene.play(m.Create(shape))
    scene.play(m.Transform(shape, m.Star(color=m.RED).shift(3 * m.RIGHT)))
    scene.play(m.Rotate(shape, 2), m.Write(Label("ROC", m.LEFT * 3, size=200)))
    scene.play(shape.animate.shift(9 * m.RIGHT))
    scene.play(m.Succession(m.GrowFromCenter(m.Dot()), m.FadeIn(square(m.RED))), run_time=1)


def thick_strokes(scene):
    spike = m.VMobject(stroke_width=45).set_points_as_corners([[-4, 0.45, 0], [0, 0, 0], [-4, -0.45, 0]])
    capped = m.Line([3, 2, 0], [4, 3, 0], stroke_width=90, cap_style=m.CapStyleType.SQUARE)
    capped.joint_type = m.LineJointType.ROUND
    haloed = square(m.RED, 4, 1).set_stroke(m.BLUE, 60, background=True)
    scene.add(spike, capped, haloed)
    scene.play(spike.animate.shift(2 * m.DOWN), capped.animate.shift(m.LEFT * 7))
    scene.play(spike.animate.set_stroke(width=3), haloed.animate.shift(2 * m.DOWN))


def restacking(scene):
    red, green, blue = square(m.RED, -1), square(m.GREEN), square(m.BLUE, 1)
    scene.add(red, green, blue)
    for change in (
        lambda: scene.bring_to_front(red),
        lambda: green.set_z_index(2),
        lambda: scene.bring_to_back(blue.set_z_index(2)),
        lambda: green.set_z_index(-1),
    ):
        scene.wait(0.25)
        change()
    scene.play(green.animate.shift(m.UP))


def removals(scene):
    group = m.VGroup(*(square(m.TEAL, x, 1) for x in (-5, -2, 0, 2, 5)))
    scene.add(group)
    for change in (
        lambda: group.remove(group[0]),
        lambda: group[0].clear_points(),
        lambda: group[1].set_opacity(0),
        lambda: group[1].shift(m.UP).set_opacity(1),
        lambda: group[2].points.fill(np.nan),
        scene.clear,
    ):
        scene.wait(0.25)
        change()
    scene.wait(0.25)


def edits_in_place(scene):
    shape = square(m.RED)

    def edit(mobject, dt):
        mobject.points[5:7, 0] -= dt
        mobject.fill_rgbas[0, 2] += dt / 2

    scene.add(shape.add_updater(edit))
    scene.wait(1)


def gradients(scene):
    shape = square(m.RED, side=3).set_fill([m.RED, m.BLUE, m.GREEN], 1).set_stroke([m.WHITE, m.PINK], 20)
    scene.add(shape)
    scene.play(shape.animate.set_sheen_direction(m.DOWN))
    scene.play(shape.animate.shift(m.LEFT))


def images(scene):
    image = m.ImageMobject(np.random.default_rng(1).integers(0, 255, (8, 8, 3), dtype=np.uint8))
    image.set(height=3).set_opacity(0.6)
    dot = m.Dot(6 * m.LEFT, 0.3)
    scene.add(square(m.RED), image, dot)
    scene.play(dot.animate.shift(12 * m.RIGHT))
    scene.play(image.animate.shift(m.UP).rotate(0.4), run_time=0.4)
    image.pixel_array[:4] = 255
    scene.wait(0.25)
    scene.play(m.FadeOut(image), run_time=0.4)
    scene.wait(0.25)


def point_clouds(scene):
    scene.play(m.PointCloudDot(radius=1).animate.shift(m.RIGHT), run_time=0.4)


def new_background(scene):
    scene.add(square(m.RED))
    scene.wait(0.25)
    scene.camera.background_color = m.DARK_BLUE
    scene.wait(0.25)


def scattered_changes(scene):
    marks = [m.Dot([x, y, 0]) for x in np.linspace(-6.5, 6.5, 7) for y in np.linspace(-3.5, 3.5, 5)]
    scene.play(*(mark.animate.shift(m.UP * 0.3) for mark in marks), run_time=0.5)


def crowd_sweep(scene):
    centres = np.random.default_rng(2).uniform([-6, -3, 0], [6, 3, 0], (900, 3))
    left = m.VMobject(fill_color=m.RED, fill_opacity=0.8, stroke_width=1)
    right = m.VMobject(fill_color=m.BLUE, fill_opacity=1, stroke_width=0)
    line = m.Line([-1, -3.5, 0], [-1, 3.5, 0])

    def split(_):
        is_left = centres[:, 0] < line.get_x()
        left.points, right.points = dots(centres[is_left]), dots(centres[~is_left])

    scene.add(m.VGroup(left, right).add_updater(split, call_updater=True), line)
    scene.play(line.animate.shift(2 * m.RIGHT))


@pytest.mark.parametrize(
    "script",
    [
        fades,
        transforms,
        thick_strokes,
        restacking,
        removals,
        edits_in_place,
        gradients,
        images,
        point_clouds,
        new_background,
        scattered_changes,
    ],
)
def test_frames_equal_stock(script):
    compare(script)


def test_a_sweep_through_a_crowd_redraws_only_the_dots_it_passes():
    assert max(compare(crowd_sweep).areas[1:]) < 0.15


def test_frames_equal_stock_with_no_memory_for_masks(monkeypatch):
    monkeypatch.setattr(sprites, "_MASK_BYTES", 0)
    compare(fades)


def test_masks_keep_within_their_budget_and_leave_with_their_mobjects(monkeypatch):
    monkeypatch.setattr(sprites, "_MASK_BYTES", budget := 100_000)
    configure(SMALL)
    renderer, used = FrameRenderer(Recorder()), []

    def script(scene):
        for _ in range(3):
            shapes = m.VGroup(*(square(m.RED, x, 3) for x in range(-3, 4)))
            scene.play(m.FadeIn(shapes), run_time=0.5)
            used.append(renderer._painter._view.mask_bytes)
            scene.remove(shapes).wait(0.15)
            used.append(renderer._painter._view.mask_bytes)

    run(script, m.Scene, renderer)
    assert budget / 2 < used[0] <= budget
    assert used == [used[0], 0] * 3


def test_camera_moves():
    def script(scene):
        shape = square(m.RED)
        scene.add(shape, Label("AUC", m.UP * 2, size=90))
        scene.play(scene.camera.frame.animate.scale(0.4).shift(m.UR))
        scene.play(shape.animate.set_stroke(width=40).shift(m.RIGHT))

    compare(script, m.MovingCameraScene, m.MovingCamera)


def test_the_stage_s_camera_moves_over_widgets_that_change():
    class OnStage(Chapter):
        def __init__(self, renderer):
            starter = Path(cli.__file__).parent / "starter/ch01_threshold.py"
            super().__init__(renderer=renderer, context=ChapterContext.for_file(starter))

    def script(scene):
        board = Dashboard(ten_people(), scene.region, 63)
        scene.add(Text("pinned", scene.region.part(0.2, 0.1, 1, 0)).pin())
        scene.play(scene.headline(), board.enter(0.5))
        scene.play(scene.point_at(board.matrix.around(Cell.TP)))
        scene.play(scene.look_at(board.matrix, run_time=0.6), board.threshold.glide(55, 0.6))
        scene.wait(0.2)
        scene.play(scene.point_at(board.matrix["fp.count"]))
        scene.play(board.threshold.glide(45, 0.5))
        scene.play(scene.look_at(run_time=0.6))
        scene.play(board.bars.move(scene.region.part(0.4, 0.4), 0.4), board.matrix.leave(0.4))
        scene.close(keep=[board.axis])

    assert len({frame.tobytes() for frame in compare(script, OnStage).frames}) > 30


def test_an_unfamiliar_camera_redraws_everything():
    def script(scene):
        scene.add(square(m.RED))
        scene.move_camera(phi=1, run_time=0.5)

    assert set(compare(script, m.ThreeDScene, m.ThreeDCamera).areas) == {1}


def test_far_apart_changes_are_redrawn_apart_and_stillness_not_at_all():
    def script(scene):
        corners = m.Dot([-6, 3, 0]), m.Dot([6, -3, 0])
        scene.add(square(m.RED), *corners)
        scene.play(*(dot.animate.shift(m.UP * 0.2) for dot in corners))
        scene.wait(0.5, frozen_frame=False)

    areas = compare(script).areas
    assert 0 < max(areas[1:10]) < 0.01
    assert areas[-4:] == [0] * 4
