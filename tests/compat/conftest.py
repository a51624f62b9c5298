"""What users wrote by following the manual, and what they stored, must go on working.

`released/` holds such files. `talk`, `takes` and `output` have the formats that 3433a28 released, and the
rest are from 1aa1d36. Never edit one to make a test pass. These tests use only what the manual showed, so
they also pass against a checkout of 1aa1d36 on PYTHONPATH.
"""

import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from metric_lectures.cli import main


@pytest.fixture(scope="session")
def program():
    """What the `metric-lectures` script calls."""
    return main


@pytest.fixture
def run(program, tmp_path, monkeypatch):
    """Runs a command that must succeed, in a copy of `released/`."""
    monkeypatch.chdir(shutil.copytree(Path(__file__).with_name("released"), tmp_path / "released"))

    def call(*arguments):
        result = CliRunner().invoke(program, list(arguments), catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result

    return call


@pytest.fixture
def edit():
    def replace(name, old, new):
        text = Path(name).read_text(encoding="utf-8")
        assert old in text
        Path(name).write_text(text.replace(old, new), encoding="utf-8")

    return replace
