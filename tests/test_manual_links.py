"""The manual names only pages, headings and options that exist."""

import re
from pathlib import Path

import click
import pytest

from metric_lectures.cli import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@each_page
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^#)]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_commands_take_the_options_that_they_are_shown_with():
    manual = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
    shown = re.findall(r"^metric-lectures (\w+)([^#\n]*)", manual, re.MULTILINE)
    assert shown
    for name, rest in shown:
        command = main.get_command(click.Context(main), name)
        known = {flag for parameter in command.params for flag in parameter.opts}
        assert {*re.findall(r"--[\w-]+", rest)} <= {*known, "--help"}, name + rest
