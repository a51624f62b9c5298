"""Which edits change which chapters' cache keys."""

import shutil
import tomllib
from dataclasses import make_dataclass, replace
from pathlib import Path

import pytest

from metric_lectures.jobs import cache_key
from metric_lectures.model.edition import NO_VOICE, Edition
from metric_lectures.model.lecture import Lecture
from metric_lectures.model.quality import QUALITIES
from metric_lectures.narration.voices.choosing import VoiceChoice, prepare_voice
from metric_lectures.support.outputs import writing_outputs

BOTH = ["first", "second"]


@pytest.fixture
def keys(tiny, tmp_path, monkeypatch):
    for name in ("metrics_core", "metric_lectures"):
        shutil.copytree(cache_key._PACKAGE.parent / name, tmp_path / name)
    monkeypatch.setattr(cache_key, "_PACKAGE", tmp_path / "metric_lectures")

    def keys(**changes):
        edition = replace(Edition(Lecture.load(tiny), voice=VoiceChoice(command="espeak-ng -w")), **changes)
        voice = prepare_voice(edition.voice, edition.catalogue(), tiny / "cache", pytest.fail)
        return cache_key.chapter_keys(edition, voice, tiny / "cache")

    return keys


def append(file, text):
    file.parent.mkdir(exist_ok=True)
    with file.open("a") as stream:
        stream.write(text)


def changed(before, after):
    return [chapter for chapter in after if before[chapter] != after[chapter]]


@pytest.mark.parametrize(
    ("file", "text", "expected"),
    [
        ("tiny/first.py", "# note", ["first"]),
        ("tiny/en.toml", 'show.extra = "x"', ["second"]),
        ("tiny/en.toml", "# note", []),
        ("tiny/en.toml", '[labels]\nx = "x"', BOTH),
        ("tiny/en.toml", '[pronounce]\nAUC = "awk"', BOTH),
        ("tiny/ko.toml", 'version = 1\n[chapters.first]\ntitle = "하나"', []),
        ("tiny/params.toml", "threshold = 0.3", BOTH),
        ("tiny/params.toml", 'version = 1\ntitle = "Run"\n[chapters.first]\nthreshold = 0.3', BOTH),
        ("tiny/lr.toml", "rate = 0.1", BOTH),
        ("tiny/helper.py", "x = 1", BOTH),
        ("tiny/widgets/dial.py", "x = 1", BOTH),
        ("tiny/pictures/cat.svg", "<svg/>", BOTH),
        ("tiny/.DS_Store", "x", []),
        ("tiny/first.py~", "x", []),
        ("tiny/cache/anything", "x", []),
        ("metrics_core/sweep.py", "# note", BOTH),
        ("metric_lectures/stage/a_new_widget.py", "# note", BOTH),
        ("metric_lectures/rendering/sound.py", "# note", BOTH),
        ("metric_lectures/publish/subtitles.py", "# note", []),
        ("metric_lectures/publish/report/one_model.py", "# note", []),
        ("metric_lectures/jobs/progress.py", "# note", []),
        ("metric_lectures/jobs/pool.py", "# note", []),
        ("metric_lectures/make/video.py", "# note", []),
    ],
)
def test_an_edit_reaches_the_chapters_that_depend_on_it(keys, tmp_path, file, text, expected):
    before = keys()
    append(tmp_path / file, text)
    assert changed(before, keys()) == expected


@pytest.mark.parametrize(
    ("choice", "expected"),
    [
        ({"theme": "light"}, BOTH),
        ({"captions": True}, BOTH),
        ({"quality": QUALITIES["1080p60"]}, BOTH),
        ({"voice": NO_VOICE}, BOTH),
        ({"voice": VoiceChoice(command="espeak-ng -s 120 -w")}, BOTH),
        ({"skipped": ("first",)}, []),
    ],
)
def test_choices(keys, choice, expected):
    assert changed(keys(), keys(**choice)) == expected


def test_a_library_upgrade_changes_every_key(keys, monkeypatch):
    before, versions = keys(), cache_key._library_versions()
    assert all(versions)
    monkeypatch.setattr(cache_key, "_library_versions", lambda: ["99", *versions[1:]])
    assert changed(before, keys()) == BOTH


def test_a_chapter_depends_on_another_that_it_imports(keys, tiny):
    append(tiny / "second.py", "from first import First\n")
    before = keys()
    append(tiny / "first.py", "# note")
    assert changed(before, keys()) == BOTH


@pytest.mark.parametrize("out", [".", "media/tiny/en-draft"])
def test_outputs_inside_the_lecture_folder_do_not_count(keys, tiny, out):
    before = keys()
    for folder in (tiny / out, tiny / out / "chapters"):
        with writing_outputs(folder, pytest.fail) as outputs:
            outputs.write_text("lecture.srt", "words")
    assert keys() == before


def test_own_files_beside_an_output_still_count(keys, tiny):
    append(tiny / "assets/table.csv", "1")
    with writing_outputs(tiny / "assets", pytest.fail) as outputs:
        outputs.write_text("explorer.html", "page")
    before = keys()
    append(tiny / "assets/table.csv", "2")
    assert changed(before, keys()) == BOTH


def test_a_quiz_changes_no_key_but_other_files_in_a_folder_of_that_name_do(keys, tiny):
    before = keys()
    append(tiny / "quiz/en.toml", "version = 1\n[questions.one]\n")
    append(tiny / "quiz/questions.py", "import second")
    assert keys() == before
    (tiny / "quiz/en.toml").unlink()
    assert changed(before, keys()) == BOTH


def test_the_keys_cover_every_layer_that_a_cached_task_may_import():
    project = tomllib.loads((cache_key._PACKAGE.parent / "pyproject.toml").read_text(encoding="utf-8"))
    [rows] = [c["layers"] for c in project["tool"]["importlinter"]["contracts"] if c["type"] == "layers"]
    own_row = next(index for index, row in enumerate(rows) if "rendering" in row)
    assert ["rendering", *rows[own_row + 1 :]] == list(cache_key.LAYERS)


def test_a_file_in_a_new_field_of_the_edition_counts_by_its_content(tiny, tmp_path):
    larger = make_dataclass("Larger", [("extra", Path, tmp_path / "extra")], bases=(Edition,), frozen=True)
    keys = []
    for text in "12":
        append(tmp_path / "extra", text)
        keys.append(cache_key.chapter_keys(larger(Lecture.load(tiny)), None, tmp_path / "cache"))
    assert changed(*keys) == BOTH
