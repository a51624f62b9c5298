import shutil
import textwrap
from pathlib import Path

import av
import numpy as np
import pytest
from click.testing import CliRunner
from manim import tempconfig

from metric_lectures.cli import main
from metric_lectures.export.stills import StillTaker
from metric_lectures.model.edition import Edition
from metric_lectures.model.lecture import Lecture
from metric_lectures.model.quality import Quality
from metric_lectures.model.theme import find_theme
from metric_lectures.rendering.dry_run import dry_run
from metric_lectures.stage.context import ChapterContext

TINY = Path(__file__).parents[2] / "fixtures" / "tiny"
CHAPTER = """
import numpy as np
from manim import ImageMobject, Square

from metric_lectures.stage import Chapter, Glyph, Layer, Matrix, RocPlot, Role, Text, Widget
from metrics_core import ten_people

class One(Chapter):
    def construct(self):
"""


@pytest.fixture(scope="session")
def run():
    def run(command, lecture, out, *options):
        arguments = [command, lecture, "--out", out, "--quality", "draft", "--jobs", "1", *options]
        return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)

    return run


@pytest.fixture(scope="session")
def made(run, tmp_path_factory):
    """The tiny lecture's video, slides and clips, in one folder. Do not change it."""
    out = tmp_path_factory.mktemp("made")
    for command, *options in (
        ["render", "--voice", "none"],
        ["slides", "--handout", "--animated"],
        ["clips"],
    ):
        result = run(command, TINY, out, *options)
        assert result.exit_code == 0, result.output
    return out


@pytest.fixture
def out(made, tmp_path):
    return shutil.copytree(made, tmp_path / "out")


@pytest.fixture(scope="session")
def frames_of():
    def decode(video):
        with av.open(video) as container:
            assert not container.streams.audio
            frames = [frame.to_ndarray(format="gray") for frame in container.decode(video=0)]
            return np.array(frames), len(frames) / container.streams.video[0].average_rate

    return decode


@pytest.fixture
def photograph(tmp_path):
    """Draws the key frames of a `construct` into `tmp_path`, and gives the record and the album's entries."""

    def take(body, words="", theme="dark", size=(640, 360)):
        (tmp_path / "one.py").write_text(CHAPTER + textwrap.indent(body, " " * 8))
        (tmp_path / "lecture.toml").write_text('version = 1\nchapters = [{id = "one", file = "one.py"}]')
        (tmp_path / "en.toml").write_text(
            f'version = 1\n[chapters.one]\ntitle = "One"\nkeyframes.k = "K"\n{words}'
        )
        lecture, taker = Lecture.load(tmp_path), StillTaker(tmp_path)
        context = ChapterContext.of(
            Edition(lecture, theme=find_theme(theme)), lecture.chapters[0], observer=taker
        )
        with tempconfig({}):
            return dry_run(tmp_path / "one.py", context, Quality("tiny", *size, 5)).record, taker.entries

    return take
