import pytest
from click.testing import CliRunner

from metric_lectures.cli import main


@pytest.fixture
def cli():
    return lambda *arguments: CliRunner().invoke(main, [str(a) for a in arguments], catch_exceptions=False)


@pytest.fixture
def render(cli, tmp_path):
    """A silent draft into `out`."""
    draft = "--quality", "draft", "--voice", "none", "--jobs", "1"
    folders = "--out", tmp_path / "out", "--cache-dir", tmp_path / "cache"
    return lambda lecture, *options: cli("render", lecture, *draft, *folders, *options)
