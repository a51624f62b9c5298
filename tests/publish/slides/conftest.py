import shutil
from pathlib import Path

import av
import numpy as np
import pytest
from click.testing import CliRunner

from metric_lectures.cli import main

TINY = Path(__file__).parents[2] / "fixtures" / "tiny"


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
