import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from metric_lectures.cli import main

DOCS = Path(__file__).parents[3] / "docs"


@pytest.fixture
def cli(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(main, [str(a) for a in arguments], catch_exceptions=False)


@pytest.fixture
def follow(cli):
    """Add a page's titled code blocks to a new lecture's files, and give the lines of its `try` block."""

    def follow_page(page):
        assert cli("new", "my-lecture").exit_code == 0
        text = (DOCS / page).read_text(encoding="utf-8")
        blocks = re.findall(r'^```\w+ title="(.+?)"\n(.*?)^```', text, re.MULTILINE | re.DOTALL)
        commands = dict(blocks).get("try", "").splitlines()
        for name, code in (block for block in blocks if block[0] != "try"):
            with Path("my-lecture", name).open("a", encoding="utf-8") as file:
                file.write(f"\n{code}")
        return commands

    return follow_page
