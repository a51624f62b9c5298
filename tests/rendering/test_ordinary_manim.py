"""What a Manim user would write in any scene also works in a chapter."""

import shutil
import subprocess
import sys
import textwrap
import wave
from dataclasses import replace

import av
import manim as m
import numpy as np
import pytest
from PIL import Image

from metric_lectures.model.quality import Quality
from metric_lectures.rendering.drawing import draw_chapter
from metric_lectures.rendering.dry_run import dry_run, snapshot
from metric_lectures.rendering.loading import configure
from metric_lectures.rendering.mux import mux_chapter
from metric_lectures.stage.drawing import latex
from metric_lectures.support.errors import LectureError

SMALL = Quality("small", 320, 180, 5)


@pytest.fixture
def without_latex(monkeypatch):
    monkeypatch.setattr(latex.shutil, "which", lambda program: None)
    configure(SMALL)


def red_area(pixels):
    """How many pixels are red, and the column and row of their middle."""
    rows, columns = np.nonzero((pixels[..., 0] > 200) & (pixels[..., 1] < 60))
    return len(rows), columns.mean(), rows.mean()


def test_a_formula_keeps_its_parts_and_has_the_size_of_latex(without_latex):
    formula = m.MathTex(r"\text{recall}", "=", r"\frac{a}{", "b", "+ c}")
    word, _, above, first_below, _ = formula
    assert [len(part) for part in formula] == [6, 1, 1, 1, 3]
    assert word.get_right()[0] < above.get_left()[0] and above.get_bottom()[1] > first_below.get_top()[1]
    # Manim draws ten points as half a unit, and Computer Modern's capitals are 0.683 em tall.
    assert m.MathTex("H").height == pytest.approx(0.683 / 2, rel=0.02)


def test_splitting_a_formula_moves_nothing(without_latex):
    whole, split = m.MathTex("a = -b^2"), m.MathTex("a =", "-b", "^2")
    assert split.get_all_points() == pytest.approx(whole.get_all_points())


@pytest.mark.parametrize(
    ("kind", "source"),
    [(m.MathTex, r"\frac{\text{TP}}{\text{TP or FP}}"), (m.Tex, r"$TP$ of \textbf{TP} or FP")],
)
def test_a_word_is_coloured_wherever_it_stands(kind, source, without_latex):
    glyphs = kind(source, tex_to_color_map={"TP": m.RED}).family_members_with_points()
    assert sum(glyph.get_fill_color() == m.RED for glyph in glyphs) == 4 < len(glyphs)


def test_text_is_not_taken_for_typst_markup(without_latex):
    assert len(m.Tex(r"*a* \#b // [c] 5\% 한").family_members_with_points()) == len("*a*#b//[c]5%한")


def test_numbers_need_neither_latex_nor_the_converter(without_latex, monkeypatch):
    monkeypatch.setitem(sys.modules, "tex2typst", None)
    axes = m.Axes([0, 1, 0.5], [0, 2, 1], tips=False, axis_config={"include_numbers": True})
    assert [len(number.family_members_with_points()) for number in axes.x_axis.numbers] == [3, 3]
    assert len(m.DecimalNumber(-1234.5).family_members_with_points()) == len("-1,234.50")
    with pytest.raises(LectureError, match=r"tex2typst.*install LaTeX"):
        m.MathTex(r"\omega")


@pytest.mark.parametrize(
    ("kind", "source", "cause"),
    [
        (m.MathTex, r"\nonesuch x", r"lacks \\nonesuch"),
        (m.Tex, r"\tiny x", r"lacks \\tiny"),
        (m.MathTex, "#", "#"),
    ],
)
def test_what_typst_cannot_set_is_refused_with_a_remedy(kind, source, cause, without_latex):
    with pytest.raises(LectureError, match=f"LaTeX is not installed.*{cause}.*Maths"):
        kind(source)


def test_an_installed_latex_is_used(without_latex, monkeypatch, tmp_path):
    (svg := tmp_path / "wide.svg").write_text("<svg><g id='unique000'><path d='M0 0H30V10H0Z'/></g></svg>")
    monkeypatch.setattr(latex.shutil, "which", lambda program: program)
    monkeypatch.setattr(latex, "tex_to_svg_file", lambda *arguments: svg)
    formula = m.MathTex(r"\nonesuch")
    assert formula.width == pytest.approx(3 * formula.height)


def test_an_image_is_found_beside_the_chapter(chapter, tmp_path):
    Image.new("RGB", (4, 4), "red").save(tmp_path / "beside.png")
    file, context = chapter('self.add(m.ImageMobject("beside.png").set(height=2))')
    assert red_area(np.asarray(snapshot(dry_run(file, context, SMALL))))[0] == pytest.approx(45**2, rel=0.1)


def test_a_folder_whose_name_has_braces_can_hold_a_chapter(chapter, tmp_path):
    file, context = chapter("self.wait(1)")
    (folder := tmp_path / "week {1}").mkdir()
    assert dry_run(file.rename(folder / file.name), context, SMALL).record.frames == 5


ZOOM = """
    square = m.Square(1, color=m.PURE_RED, fill_opacity=1, stroke_width=0).shift(3 * m.RIGHT + m.UP)
    self.add(square)
    self.camera.frame.save_state()
    self.play(self.camera.frame.animate.scale(0.5).move_to(square))
    self.wait(0.4)
    self.play(m.Restore(self.camera.frame))
    self.wait(0.4)
"""


def assert_zooms_and_returns(frames):
    first, near, last = (red_area(frames[index]) for index in (0, 6, -1))
    assert near == pytest.approx((4 * first[0], 160, 90), rel=0.15)
    assert last == pytest.approx(first, rel=0.05) and first[1] > 220


def test_the_camera_follows_its_frame(chapter, decode, tmp_path):
    scene, _ = draw_chapter(*chapter(ZOOM), SMALL, tmp_path / "zoom.mp4")
    assert_zooms_and_returns([frame.to_ndarray(format="rgb24") for frame in decode(tmp_path / "zoom.mp4")])
    assert scene.camera.view == scene.camera.home


def test_the_camera_frame_does_not_leave_with_the_picture(chapter):
    body = "self.play(self.camera.frame.animate.scale(0.5))\nself.play(self.leave())"
    scene = dry_run(*chapter(body), SMALL)
    assert scene.camera.frame in scene.mobjects and scene.camera.zoom == pytest.approx(2)


@pytest.mark.parametrize(
    ("bases", "move"),
    [
        ("Chapter, m.MovingCameraScene", "self.camera.frame.scale(0.3).shift(m.UP)"),
        ("m.MovingCameraScene, Chapter", "self.play(self.camera.auto_zoom([m.Square()]))"),
        ("Chapter, m.ThreeDScene", "self.set_camera_orientation(phi=1, theta=0)"),
    ],
)
def test_the_heading_and_captions_stay_under_another_scene_class(bases, move, chapter):
    def picture(step):
        beat = 'with self.beat("hello", auc=1):\n    self.wait(0.4)\n    self.seen = snapshot(self)'
        file, context = chapter(f"self.open_on()\n{step}\n{beat}")
        head = "from metric_lectures.rendering.dry_run import snapshot\n"
        file.write_text(head + file.read_text().replace("Trial(Chapter)", f"Trial({bases})"))
        return np.asarray(dry_run(file, replace(context, captions=True), SMALL).seen).astype(int)

    still, moved = picture("pass"), picture(move)
    assert min(np.ptp(still[:25]), np.ptp(still[-25:])) > 100
    assert abs(moved - still).max() <= 2


def write_tone(file):
    with wave.open(str(file), "wb") as wav:
        wav.setparams((2, 2, 8000, 0, "NONE", ""))
        wav.writeframes(np.repeat(16384 * np.sin(np.arange(3200) / 2), 2).astype("<i2").tobytes())


def test_a_sound_beside_the_chapter_plays_at_its_time_and_gain(chapter, sound_of, tmp_path):
    write_tone(tmp_path / "tone.wav")
    body = 'self.add_sound("tone.wav")\nself.wait(1)\n'
    body += 'self.add_sound("tone", time_offset=0.4, gain=-6)\nself.wait(1)'
    scene, _ = draw_chapter(*chapter(body), SMALL, tmp_path / "picture.mp4")
    mux_chapter(tmp_path / "picture.mp4", scene.sounds, range(10), 5, "", tmp_path / "video.mp4")
    samples = sound_of(tmp_path / "video.mp4")
    first, between, second = (samples[start : start + 9600].std() for start in (4800, 48_000, 72_000))
    assert first > 0.3 and (between, second) == pytest.approx((0, first / 2), abs=0.04)


def test_a_file_that_is_no_sound_is_named(chapter, tmp_path):
    (tmp_path / "notes.wav").write_text("Not a sound.")
    with pytest.raises(LectureError, match=r"notes\.wav cannot be read as sound"):
        dry_run(*chapter('self.add_sound("notes.wav")'), SMALL)


def test_all_of_it_works_under_manims_own_command(tiny, decode, tmp_path):
    folder = shutil.copytree(tiny, tmp_path / "lecture")
    write_tone(folder / "tone.wav")
    Image.new("RGB", (4, 4), "blue").save(folder / "beside.png")
    head = "import manim as m\nfrom metric_lectures.stage import Chapter\n"
    head += "class Trial(Chapter):\n    def construct(self):\n"
    body = 'self.add(m.MathTex("x^2"), m.ImageMobject("beside.png"))\nself.add_sound("tone.wav")'
    (folder / "first.py").write_text(head + textwrap.indent(body + textwrap.dedent(ZOOM), " " * 8))
    options = ["--resolution", "320,180", "--fps", "5", "--disable_caching"]
    subprocess.run(
        [sys.executable, "-m", "manim", "render", folder / "first.py", *options], cwd=tmp_path, check=True
    )
    [video] = tmp_path.glob("media/videos/*/*/*.mp4")
    assert_zooms_and_returns([frame.to_ndarray(format="rgb24") for frame in decode(video)])
    with av.open(str(video)) as container:
        assert container.streams.audio
