"""A copy that `new --from` made of a bundled lecture still works. The copies are taken from git's history."""

import io
import json
import subprocess
import zipfile
from pathlib import Path

import av
import numpy as np
import pytest

pytestmark = pytest.mark.slow

RELEASE = "1aa1d36"
CHAPTERS = {"metrics": 12, "imbalance": 6, "multiclass": 8, "calibration": 9, "comparing": 6, "your-data": 5}
QUICKLY = ("--quality", "draft", "--voice", "none", "--out", "out")


@pytest.fixture
def copy(run, pytestconfig):
    def extract(name):
        command = ["git", "archive", "--format=zip", f"{RELEASE}:scenes/{name}"]
        try:
            done = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, check=True)
        except (FileNotFoundError, subprocess.CalledProcessError):
            pytest.skip(f"This checkout lacks git's history back to {RELEASE}. Run `git fetch --unshallow`.")
        zipfile.ZipFile(io.BytesIO(done.stdout)).extractall("copy")

    return extract


def rendered_chapters():
    timeline = json.loads(Path("out/timeline.json").read_bytes())
    with av.open("out/lecture.mp4") as video:
        assert video.streams.video[0].frames == timeline["frames"]
    return [chapter["id"] for chapter in timeline["chapters"]]


@pytest.mark.parametrize("name", CHAPTERS)
def test_a_copy_renders(name, copy, run):
    copy(name)
    assert "thumbnail.py" not in run("render", "copy", *QUICKLY).stderr
    assert len(rendered_chapters()) == CHAPTERS[name]


@pytest.mark.parametrize("name", CHAPTERS)
def test_a_copy_has_its_quiz_and_explorer_in_korean(name, copy, run):
    copy(name)
    run("quiz", "copy", "--lang", "ko", "--voice", "none", "--out", "out")
    run("explore", "copy", "--lang", "ko", "--out", "out")
    assert {"worksheet.pdf", "exercises.ipynb", "explorer.html"} <= {
        file.name for file in Path("out").rglob("*")
    }


def test_a_copy_of_the_shorts_renders(copy, run):
    copy("shorts")
    run("render", "copy", *QUICKLY)
    assert len(list(Path("out/chapters").glob("*.mp4"))) == 5


def test_a_copy_tells_its_own_story(copy, run):
    copy("metrics")
    assert "mails" in run("script", "copy", "--story", "spam").stdout


@pytest.mark.parametrize(
    ("classes", "options", "chapter"),
    [
        (2, ("--score", "p_0", "--score", "p_1", "--vocabulary", "clinical"), "comparison"),
        (3, (), "averages"),
    ],
)
def test_a_copy_takes_other_kinds_of_data(classes, options, chapter, copy, run):
    copy("your-data")
    labels = np.arange(120) % classes
    scores = np.random.default_rng(0).normal(size=(120, classes))
    scores = np.exp(scores + (np.eye(classes)[labels] if classes > 2 else labels[:, None]))
    scores /= scores.sum(axis=1, keepdims=True) if classes > 2 else 1 + scores
    header = ",".join(["label", *(f"p_{k}" for k in range(classes))])
    np.savetxt("scores.csv", np.column_stack([labels, scores]), "%g", ",", header=header, comments="")
    run("render", "copy", "--data", "scores.csv", *options, *QUICKLY)
    assert chapter in rendered_chapters()
