import textwrap
from pathlib import Path

import av
import pytest
from manim import tempconfig

from metric_lectures.stage.context import ChapterContext

TINY = Path(__file__).parents[1] / "fixtures" / "tiny"


@pytest.fixture(autouse=True)
def _restore_manim_config():
    with tempconfig({}):
        yield


@pytest.fixture
def tiny():
    return TINY


@pytest.fixture
def chapter(tmp_path):
    """Writes a chapter with the given `construct`, and returns its file and a context for it."""

    def write(body):
        file = tmp_path / "chapter.py"
        head = "import manim as m\nfrom metric_lectures.stage import Chapter\n"
        head += "class Trial(Chapter):\n    def construct(self):\n"
        file.write_text(head + textwrap.indent(textwrap.dedent(body), " " * 8))
        first = ChapterContext.for_file(TINY / "first.py")
        return file, ChapterContext(first.chapter, first.catalogue, first.narrator)

    return write


@pytest.fixture
def decode():
    """Every frame of a video. The decoder raises on any fault instead of concealing it."""

    def frames(video):
        with av.open(str(video)) as container:
            container.streams.video[0].codec_context.options = {"err_detect": "+bitstream+buffer+explode"}
            decoded = list(container.decode(video=0))
        assert not any(frame.is_corrupt for frame in decoded)
        return decoded

    return frames
