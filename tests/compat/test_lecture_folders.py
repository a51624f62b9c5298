"""Lectures that were written for the release still render, and pass `check`."""

import io
import json
import subprocess
import zipfile
from pathlib import Path

import av
import pytest

RELEASE = "3433a28"
QUICKLY = ("--quality", "draft", "--voice", "none", "--out", "out")


def rendered_chapters():
    timeline = json.loads(Path("out/timeline.json").read_bytes())
    with av.open("out/lecture.mp4") as video:
        assert video.streams.video[0].frames == timeline["frames"]
    return [chapter["id"] for chapter in timeline["chapters"]]


def test_a_released_lecture_passes_its_check(run):
    run("check", "talk", "--jobs", "1")


@pytest.mark.slow
@pytest.mark.parametrize(("name", "chapters"), [("metrics", 12), ("imbalance", 6), ("your-data", 4)])
def test_a_copy_of_a_released_lecture_still_works(name, chapters, run, pytestconfig):
    """This is the folder that `new --from` gave."""
    command = ["git", "archive", "--format=zip", f"{RELEASE}:scenes/{name}"]
    try:
        archive = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, check=True).stdout
    except (FileNotFoundError, subprocess.CalledProcessError):
        pytest.skip(f"This checkout lacks git's history back to {RELEASE}.")
    zipfile.ZipFile(io.BytesIO(archive)).extractall("copy")
    run("check", "copy")
    assert "thumbnail.py" not in run("render", "copy", *QUICKLY).stderr
    assert len(rendered_chapters()) == chapters
    run("explore", "copy", "--out", "page")
    assert list(Path("page").glob("*.html"))
